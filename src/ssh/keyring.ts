// The keys to log in with. Each is read once per run, because decrypting one takes most of a second.
import {existsSync, readFileSync} from 'node:fs';
import {Socket} from 'node:net';
import ssh2, {type AnyAuthMethod, type ParsedKey} from 'ssh2';
import {messageOf} from '../base/errors.ts';
import type {Credentials} from '../config/credentials.ts';
import {SshError} from './errors.ts';
import {parsePrivateKeys} from './private-keys.ts';
import type {Route} from './route.ts';

export interface AuthOptions {
  methods: AnyAuthMethod[];
  /** Where the keys came from, and why others were unusable. Both appear in the error if no key is accepted. */
  sources: string[];
  problems: string[];
}

interface KeySource {
  source: string;
  keys: ParsedKey[];
  problem?: string;
  agent?: string;
}

const INPUT = 'the ssh-key input (NODEPOOL_SSH_KEY)';
const AGENT_TIMEOUT_MS = 10_000;
const publicKeyOf = (key: ParsedKey) => key.getPublicSSH().toString('base64');

/** ssh2 has no timeout for an agent, and the open socket would keep the process alive. */
function createAgent(socket: string, configureSocket: (stream: Socket) => void) {
  const agent = ssh2.createAgent(socket);
  const open = agent.getStream?.bind(agent);
  agent.getStream = done =>
    open?.((error, stream) => {
      if (stream instanceof Socket) configureSocket(stream);
      done(error, stream);
    });
  return agent;
}

function listAgentKeys(socket: string): Promise<KeySource> {
  return new Promise(resolve => {
    const found = {source: 'ssh-agent', keys: [], agent: socket};
    const unavailable = {...found, problem: `ssh-agent does not answer at ${socket}.`};
    createAgent(socket, stream => stream.setTimeout(AGENT_TIMEOUT_MS, () => stream.destroy())).getIdentities(
      (error, keys) => {
        // An agent gives parsed keys, whatever else its type allows.
        resolve(error ? unavailable : {...found, keys: keys as ParsedKey[]});
      },
    );
  });
}

/** An agent that lists only one key, so that we choose which keys are offered, and in what order. */
function singleKeyAgent(socket: string, key: ParsedKey) {
  // No timeout of its own: the agent may be prompting its user, who has until the handshake times out.
  const agent = createAgent(socket, stream => stream.unref());
  agent.getIdentities = done => done(undefined, [key]);
  return agent;
}

/** IdentityFile may name the public key itself, when only an agent has the private one. */
function readPublicKeys(files: string[]): string[] {
  const publicFiles = files.map(file => file.replace(/(\.pub)?$/, '.pub')).filter(file => existsSync(file));
  return publicFiles.map(file => readFileSync(file, 'utf8').split(/\s+/)[1] ?? '');
}

export class Keyring {
  readonly #credentials: Credentials;
  readonly #keyFiles = new Map<string, KeySource>();
  readonly #agents = new Map<string, Promise<KeySource>>();

  constructor(credentials: Credentials) {
    this.#credentials = credentials;
  }

  #read(source: string, text: () => string): KeySource {
    const known = this.#keyFiles.get(source);
    if (known) return known;
    const found: KeySource = {source, keys: []};
    try {
      found.keys = parsePrivateKeys(text(), source, this.#credentials.sshKeyPassphrase);
    } catch (error) {
      found.problem = messageOf(error).replace(/\.?$/, '.');
    }
    this.#keyFiles.set(source, found);
    return found;
  }

  async #agentKeys({agent, identityFiles, identitiesOnly}: Route): Promise<KeySource[]> {
    if (!agent) return [];
    const listing = this.#agents.get(agent) ?? listAgentKeys(agent);
    this.#agents.set(agent, listing);
    const found = await listing;
    const named = readPublicKeys(identityFiles);
    const preferred = found.keys.filter(key => named.includes(publicKeyOf(key)));
    return [{...found, keys: identitiesOnly && named.length > 0 ? preferred : [...preferred, ...found.keys]}];
  }

  /** The likeliest keys come first, because sshd disconnects after six attempts. */
  async authOptionsFor(route: Route): Promise<AuthOptions> {
    const {sshKey} = this.#credentials;
    const given = sshKey ? [this.#read(INPUT, () => sshKey)] : [];
    if (given[0]?.problem) throw new SshError('settings', given[0].problem);
    const files = route.identityFiles
      .filter(file => !file.endsWith('.pub') && (route.hasExplicitIdentities || existsSync(file)))
      .map(file => this.#read(file, () => readFileSync(file, 'utf8')));
    const agent = await this.#agentKeys(route);
    const all = route.hasExplicitIdentities ? [...given, ...files, ...agent] : [...given, ...agent, ...files];

    const methods = new Map<string, AnyAuthMethod>();
    const username = route.user;
    for (const {keys, agent: socket} of all) {
      for (const key of keys) {
        if (methods.has(publicKeyOf(key))) continue;
        const method = socket
          ? {type: 'agent' as const, agent: singleKeyAgent(socket, key)}
          : {type: 'publickey' as const, key};
        methods.set(publicKeyOf(key), {...method, username});
      }
    }
    return {
      methods: [...methods.values()],
      sources: all.filter(({keys}) => keys.length > 0).map(({source}) => source),
      problems: all.flatMap(({problem}) => problem ?? []),
    };
  }
}
