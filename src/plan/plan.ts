import {canonicalJson, sha256, type JsonObject} from '../base/json.ts';
import {compareNames} from '../base/text.ts';
import type {JobRule} from '../config/jobs.ts';
import {targetOf} from '../config/target.ts';

export const ACTIONS = [
  'create',
  'adopt',
  'update',
  'resize',
  'upgrade',
  'repair',
  'restart',
  'reboot',
  'restore',
  'replace',
  'delete',
] as const;
export type Action = (typeof ACTIONS)[number];

/** `disruptive`: pods restart or move. `destructive`: a node or pool goes, with its local data. */
export const IMPACTS = ['none', 'disruptive', 'destructive'] as const;
export type Impact = (typeof IMPACTS)[number];

/** A pod whose work is lost if it is interrupted, such as a training run. */
export interface Job {
  namespace: string;
  name: string;
  node: string;
  /** Such as `8 H100`. */
  accelerators: string | null;
  /** Null until its kubelet has started it. */
  startedAt: string | null;
  /** Such as `2d 4h`, when it was read. */
  age: string | null;
}

/** A setting's old and new value, as text. Null means that it is not set. */
export interface ChangedValue {
  key: string;
  before: string | null;
  after: string | null;
}

export interface Change<Details extends JsonObject = JsonObject> {
  cluster: string;
  /** Null for a change to the whole cluster. */
  pool: string | null;
  /** The node's name, or the GKE pool's. */
  resource: string;
  action: Action;
  impact: Impact;
  summary: string;
  /** The data that a destructive change deletes, to follow "and": `the 2 local volumes on it`. */
  loses?: string;
  /** The jobs that it would interrupt or wait for. Null if they could not be read, and absent if it disturbs no pod. */
  jobs?: Job[] | null;
  /** The pool's `rollout.jobs`. Absent if the change disturbs no pod, or cannot wait. */
  onJobs?: JobRule;
  values?: ChangedValue[];
  /** The live settings that the change cannot keep, each with its value. */
  drops?: string[];
  /** A destructive change that the policy's `protect` allows, because there is no data left to protect. */
  ignoresProtect?: boolean;
  /** Everything that will run, and nothing that varies between two reads of the same state. The id covers it. */
  details: Details;
}

/** In US dollars an hour. Reserved nodes count as 0, since they are billed whether they run or not. */
export interface PoolCost {
  before: number;
  after: number;
  /** At the autoscaling maximum, on the most expensive step of the fallback. Null if a step has no price. */
  most: number | null;
}

/** What a plan adds to a pool's cost, in US dollars an hour. Null if that depends on an unknown price. */
export interface CostChange {
  expected: number | null;
  /** Also counts a higher autoscaling maximum, and a fallback. An unknown saving counts as none. */
  most: number | null;
}

/** A pool at a glance: one row of the plan's table. */
export interface PoolSummary {
  cluster: string;
  pool: string;
  /** What one change of this pool acts on. */
  unit: 'node' | 'slice' | 'pool';
  /** `most` is an autoscaled pool's maximum. */
  nodes: {before: number; after: number; most?: number};
  /** `kind` follows the number: `H100`, `v5p chips`. */
  accelerators: {kind: string; before: number; after: number}[];
  /** What workloads will notice, such as `one node drained at a time`; or `none`. */
  impact: string;
  /** What is tried after a stockout, in order, such as `spot in us-east5-a`. */
  fallback?: string[];
  /** When the `--wake` that keeps it awake ends. Never part of the plan id. */
  awakeUntil?: string;
  /** Null if unknown. Absent, like the fields below, if the provider does not bill for nodes. Never part of the plan id. */
  cost?: PoolCost | null;
  costChange?: CostChange;
  reservedNodes?: {before: number; after: number};
  /** The prices that are unknown, such as `b200 (spot)`. */
  unpriced?: string[];
}

/** A resource that the plan could not read, such as an unreachable host. The apply is then incomplete. */
export interface Skipped {
  cluster: string;
  pool: string;
  resource: string;
  reason: string;
  /** The summary of a change that is due, and that this plan leaves out. */
  heldBack?: string;
  /** The cluster's own record shows that no change is due on it. */
  upToDate?: true;
}

/** Something wrong with a node's hardware or system, such as a missing GPU. It is never part of the plan id. */
export interface HealthFinding {
  cluster: string;
  pool: string;
  resource: string;
  /** What is wrong, and what fixes it. */
  problem: string;
}

/** When a target's disruptive and destructive changes may run. Of this, only `windows` is part of the plan id. */
export interface TargetSchedule {
  cluster: string;
  pool: string | null;
  /** Such as `Sat 22:00-06:00 (Europe/Berlin)`. */
  windows: string[];
  /** Whether they had to wait when the plan was made. */
  waits: boolean;
  /** When they may begin. Null if they need not wait, or if that time never comes. */
  notBefore: string | null;
  /** The same in words, in the window's time zone. */
  when: string;
}

export interface ClusterPlan<C extends Change = Change> {
  changes: C[];
  /** Every pool in scope, changed or not, whether the file lists it or it exists only on the cluster. */
  pools: PoolSummary[];
  skipped: Skipped[];
  warnings: string[];
  /** Advice that needs no action now, and is shown less prominently than a warning. */
  notes?: string[];
  findings?: HealthFinding[];
  /** Absent if no window or freeze applies. */
  schedule?: TargetSchedule[];
}

export interface Plan extends ClusterPlan {
  formatVersion: 1;
  id: string;
}

export const PLAN_ID = /^[0-9a-f]{32}$/;

export function assemblePlan(owner: string, parts: readonly ClusterPlan[]): Plan {
  const changes = parts.flatMap(part => part.changes).sort(compareChanges);
  const schedule = parts.flatMap(part => part.schedule ?? []);
  return {
    formatVersion: 1,
    id: planIdOf(owner, fingerprintsOf({changes, schedule})),
    warnings: [...new Set(parts.flatMap(part => part.warnings))],
    notes: [...new Set(parts.flatMap(part => part.notes ?? []))],
    findings: parts.flatMap(part => part.findings ?? []),
    changes,
    pools: parts.flatMap(part => part.pools).sort((a, b) => compareNames(targetOf(a), targetOf(b))),
    skipped: parts.flatMap(part => part.skipped),
    ...(schedule.length > 0 && {schedule}),
  };
}

export function planIdOf(owner: string, fingerprints: readonly string[]): string {
  return sha256(canonicalJson([owner, fingerprints.toSorted()])).slice(0, 32);
}

/** A hash of each change, and of each window that they obey. */
export function fingerprintsOf({changes, schedule = []}: Pick<ClusterPlan, 'changes' | 'schedule'>): string[] {
  const windowed = schedule.filter(({windows}) => windows.length > 0);
  return [
    ...changes.map(fingerprintOf),
    ...windowed.map(({cluster, pool, windows}) => sha256(canonicalJson({cluster, pool, windows}))),
  ];
}

/** What a change will do, without its wording. */
export type ChangeIdentity = Pick<Change, 'cluster' | 'pool' | 'resource' | 'action' | 'impact' | 'details'>;

export function identityOf({cluster, pool, resource, action, impact, details}: ChangeIdentity): ChangeIdentity {
  return {cluster, pool, resource, action, impact, details};
}

export function fingerprintOf(change: ChangeIdentity): string {
  return sha256(canonicalJson(identityOf(change)));
}

/** The changes that are due, but that the plan leaves out. */
export function heldBackChanges({skipped}: Pick<ClusterPlan, 'skipped'>): Skipped[] {
  return skipped.filter(each => each.heldBack !== undefined);
}

/** A reboot is due whatever the pools file says, so it is no difference between the file and the cluster. */
export function isUpkeep({action}: Pick<Change, 'action'>): boolean {
  return action === 'reboot';
}

function compareChanges(a: Change, b: Change): number {
  return (
    compareNames(targetOf(a), targetOf(b)) ||
    compareNames(a.resource, b.resource) ||
    ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action)
  );
}
