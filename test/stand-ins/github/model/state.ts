import {randomBytes} from 'node:crypto';
import {join} from 'node:path';
import {Git} from './git.ts';
import type * as Records from './records.ts';

export const ACTIONS_BOT = 'github-actions[bot]';
/**
 * The base of web links. @actions/artifact treats any host but github.com, *.ghe.com and *.localhost as GHES, and
 * fails.
 */
export const WEB_URL = 'https://github.localhost';

export const isoSeconds = (time: number) => new Date(time).toISOString().replace(/\.\d+Z$/, 'Z');

export interface Identity {
  owner: string;
  repo: string;
  defaultBranch: string;
  private: boolean;
}

/** The state of one repository, with its users, tokens and workflow runs. */
export class State {
  url = '';
  clockOffset = 0;
  readonly folder: string;
  readonly identity: Identity;
  readonly git: Git;
  readonly createdAt = isoSeconds(Date.now());
  readonly refs = new Map<string, string>();
  readonly users = new Map<string, Records.User>();
  readonly tokens = new Map<string, Records.Token>();
  readonly labels = new Map<string, {id: number; color: string; description: string}>();
  readonly threads: Records.Thread[] = [];
  readonly comments: Records.CommentRecord[] = [];
  readonly activity: Records.Activity[] = [];
  readonly statuses: Records.Status[] = [];
  readonly checks: Records.Check[] = [];
  readonly runs: Records.RunRecord[] = [];
  readonly artifacts: Records.Artifact[] = [];
  readonly dispatches: Records.Dispatch[] = [];
  readonly apps: Records.AppRecord[] = [];
  readonly calls: Records.Call[] = [];
  /** Requests that the stand-in does not support, and its own replies that violate GitHub's OpenAPI description. */
  readonly violations: string[] = [];
  readonly settings: Records.Settings = {
    actionsMayCreatePulls: true,
    hasIssues: true,
    defaultWorkflowPermissions: 'read',
    secrets: [],
    environments: {},
    protection: {},
    rules: {},
  };
  // GitHub's ids exceed 32 bits.
  #lastId = 5_000_000_000;

  constructor(folder: string, identity: Identity) {
    this.folder = folder;
    this.identity = identity;
    this.git = new Git(join(folder, 'repository.git'));
    this.user(identity.owner).type = 'Organization';
    this.user(ACTIONS_BOT).id = 41898282;
  }

  get fullName() {
    return `${this.identity.owner}/${this.identity.repo}`;
  }
  get api() {
    return `${this.url}/repos/${this.fullName}`;
  }
  get web() {
    return `${WEB_URL}/${this.fullName}`;
  }

  nextId = () => ++this.#lastId;
  now = () => Date.now() + this.clockOffset;
  timestamp = () => isoSeconds(this.now());

  findUser = (login: string) => this.users.get(login.toLowerCase());

  /** Returns the account. A new one is created with no role in the repository. */
  user(login: string): Records.User {
    const type = login.endsWith('[bot]') ? 'Bot' : 'User';
    const user = this.findUser(login) ?? {id: 1000 + this.users.size, login, type, role: 'none', sshKeys: []};
    this.users.set(login.toLowerCase(), user);
    return user;
  }

  issueToken(token: Records.Token): string {
    const text = `${token.user.type === 'Bot' ? 'ghs' : 'ghp'}_${randomBytes(18).toString('hex')}`;
    this.tokens.set(text, token);
    return text;
  }
}
