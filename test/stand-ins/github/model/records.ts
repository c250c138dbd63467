// The stand-in's data model. Times are ISO 8601 strings in whole seconds, as in GitHub's API.
export type BaseRole = 'admin' | 'maintain' | 'write' | 'triage' | 'read' | 'none';
export type Role = BaseRole | {name: string; base: BaseRole};
export type Permissions = Record<string, 'read' | 'write' | 'none'>;

export interface User {
  id: number;
  login: string;
  type: 'User' | 'Bot' | 'Organization';
  role: Role;
  sshKeys: string[];
}

export interface Token {
  user: User;
  permissions: Permissions;
  runId?: number;
  expired(): boolean;
}

export interface PullRecord {
  branch: string;
  /** The fork's owner. */
  fork?: User;
  head: string;
  base: string;
  /** The head of the base branch when the pull request was last updated. The branch may have moved since. */
  baseSha: string;
  draft: boolean;
  reviews?: ReviewRecord[];
  merge?: {sha: string; by: User};
}

export interface ReviewRecord {
  id: number;
  user: User;
  body: string;
  state: 'APPROVED' | 'CHANGES_REQUESTED' | 'COMMENTED' | 'DISMISSED';
  submittedAt: string;
  lastEditedAt?: string;
}

export interface Thread {
  id: number;
  number: number;
  title: string;
  body: string | null;
  user: User;
  labels: string[];
  stateReason: string | null;
  createdAt: string;
  updatedAt: string;
  closedAt: string | null;
  pull?: PullRecord;
}
export type PullThread = Thread & {pull: PullRecord};

export interface CommentRecord {
  id: number;
  thread: Thread;
  user: User;
  body: string;
  createdAt: string;
  updatedAt: string;
  edit?: {at: string; by: User; from: string};
  deletedBy?: User;
  minimized?: string;
  reactions: {id: number; user: User; content: string; createdAt: string}[];
}

export interface Activity {
  id: number;
  ref: string;
  before: string;
  after: string;
  type: string;
  actor: User;
  at: string;
}

export interface Status {
  id: number;
  sha: string;
  context: string;
  state: string;
  description: string | null;
  targetUrl: string | null;
  creator: string;
  createdAt: string;
}

export interface Check {
  id: number;
  sha: string;
  name: string;
  creator: string;
  /** Each workflow run has a check suite of its own. */
  suite?: number;
  status: string;
  conclusion: string | null;
  startedAt: string;
  completedAt: string | null;
  externalId?: string;
  detailsUrl?: string;
  title?: string;
  summary?: string;
  text?: string;
  annotations: Record<string, unknown>[];
}

export interface GitHubEvent {
  name: string;
  payload: Record<string, any>;
  actor: string;
  ref: string;
  sha: string;
  fork?: boolean;
  /** Set if GitHub has already queued the run. */
  runId?: number;
}

export interface Attempt {
  number: number;
  actor: User;
  status: string;
  conclusion: string | null;
  startedAt: string;
  updatedAt: string;
}

export interface RunRecord {
  id: number;
  number: number;
  workflow: string;
  /** From the workflow's `run-name`. */
  title?: string;
  event: GitHubEvent;
  attempts: Attempt[];
  approvals: {user: User; environment: string}[];
}

export interface Artifact {
  id: number;
  name: string;
  runId: number;
  attempt: number;
  retentionDays: number;
  createdAt: string;
  files: Record<string, Buffer>;
  bytes: Buffer;
}

export interface Dispatch {
  workflow: string;
  ref: string;
  inputs: Record<string, string>;
  actor: string;
  runId: number;
  event: GitHubEvent;
}

export interface Call {
  operation: string;
  method: string;
  path: string;
  body: any;
  /** Undefined until the call is answered. */
  status?: number;
  runId?: number;
}

export interface AppRecord {
  id: number;
  slug: string;
  installationId: number;
  publicKey: string;
  permissions: Permissions;
}

export interface BranchRules {
  reviews?: number;
  /** Logins, one of which must approve: what CODEOWNERS resolves to. */
  codeOwners?: string[];
  /** Restricts creations and updates. */
  restricted?: boolean;
  checks?: string[];
}

export interface Environment {
  branches?: 'protected' | string[];
  reviewers?: string[];
  preventSelfReview?: boolean;
  secrets?: string[];
}

export interface Settings {
  actionsMayCreatePulls: boolean;
  hasIssues: boolean;
  defaultWorkflowPermissions: 'read' | 'write';
  secrets: string[];
  environments: Record<string, Environment>;
  /** Classic branch protection, by branch. */
  protection: Record<string, BranchRules>;
  /** Rulesets, by branch. */
  rules: Record<string, BranchRules>;
}
