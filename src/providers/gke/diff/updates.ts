// In-place changes to a node pool. gcloud accepts one group of flags per call, so each edit is a separate step.
import {sameJson} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {formatTaint, type Labels} from '../../../config/labels.ts';
import type {Impact} from '../../../plan/plan.ts';
import type {PoolStep} from '../change.ts';
import type {GkePool} from '../config/pool.ts';
import {markOf, marksFor} from '../marks.ts';
import {isAddedByGke, settingsOf, taintsOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import type {GkePlanInput} from './plan-builder.ts';
import {identityFlag, labelsFlag, rolloutFlags, booleanFlag, taintsFlag, valueFlag} from './flags.ts';

export interface PoolEdit {
  description: string;
  /** What workloads will notice. */
  effect: keyof typeof IMPACT_OF;
  step: PoolStep;
}

export const IMPACT_OF = {
  'in place': 'none',
  'evicts pods': 'disruptive',
  'recreates nodes': 'disruptive',
  'removes nodes': 'destructive',
} satisfies Record<string, Impact>;

export function update(live: NodePool, description: string, effect: PoolEdit['effect'], flags: string[]): PoolEdit {
  return {description, effect, step: {kind: 'update', pool: live.name, flags}};
}

// An update replaces all labels or taints, so those that GKE added are sent again. gVisor's cannot be sent, and GKE
// keeps them.
const isResent = (key: string) => !key.startsWith('sandbox.gke.io/');

export function labelEdits({owner, cluster}: GkePlanInput, pool: GkePool, live: NodePool): PoolEdit[] {
  const now = live.config.labels;
  const retained = Object.entries(now).filter(([key]) => isAddedByGke(key) || key.startsWith('nodepool-action/'));
  const wanted: Labels = {...Object.fromEntries(retained), ...pool.labels, ...marksFor(owner, cluster, pool)};
  if (sameJson(wanted, now)) return [];
  const own = [...new Set([...Object.keys(now), ...Object.keys(wanted)])]
    .filter(key => !key.startsWith('nodepool-action/'))
    .sort();
  const changed = own
    .filter(key => now[key] !== wanted[key])
    .map(key => (key in wanted ? `${key}=${wanted[key]}` : `-${key}`));
  const mark = `${owner}/${cluster.name}/${pool.name}`;
  const description = [
    markOf(live) !== mark && `mark as ${mark}${markOf(live) && ` (was ${markOf(live)})`}`,
    changed.length > 0 && `labels ${changed.join(' ')}`,
  ];
  const sent = Object.fromEntries(Object.entries(wanted).filter(([key]) => isResent(key)));
  return [update(live, description.filter(Boolean).join(', ') || 'labels', 'in place', labelsFlag(sent))];
}

export function rolloutEdits({cluster}: GkePlanInput, {rollout}: GkePool, live: NodePool): PoolEdit[] {
  const now = settingsOf(live, cluster.project).rollout;
  if (sameJson({...now, ...rollout}, now)) return [];
  return [update(live, 'rollout', 'in place', rolloutFlags(rollout, now))];
}

/** `version` is what the node pool runs when these edits are applied, after any upgrade. */
export function settingEdits({cluster}: GkePlanInput, pool: GkePool, live: NodePool, version: string): PoolEdit[] {
  const now = settingsOf(live, cluster.project);
  const changed = <T>(wanted: T | undefined, actual: T) =>
    wanted === undefined || sameJson(wanted, actual) ? undefined : wanted;
  const edit = (description: string, effect: PoolEdit['effect'], flags: string[]) =>
    flags.length > 0 ? [update(live, description, effect, flags)] : [];
  const onOff = (name: string, on: boolean | undefined) => (on === undefined ? [] : [`${name} ${on ? 'on' : 'off'}`]);

  const [autoUpgrade, autoRepair] = [
    changed(pool.autoUpgrade, now.autoUpgrade),
    changed(pool.autoRepair, now.autoRepair),
  ];
  const machineType = changed(pool.machineType, now.machineType);
  const [diskSize, diskType] = [changed(pool.disk?.size, now.disk.size), changed(pool.disk?.type, now.disk.type)];
  const machine = [
    machineType && `${now.machineType} to ${machineType}`,
    diskSize && `${diskSize} GB disk`,
    diskType && `${diskType} disk`,
  ];
  const [identity, gvnic] = [changed(pool.workloadIdentity, now.workloadIdentity), changed(pool.gvnic, now.gvnic)];
  // gcloud sends a version with every image change, and it defaults to the control plane's.
  const imageFlags = [`--image-type=${pool.imageType}`, `--cluster-version=${version}`];
  const image: PoolEdit = {
    description: `image ${pool.imageType}`,
    effect: 'recreates nodes',
    step: {kind: 'upgrade', pool: live.name, flags: imageFlags},
  };
  return [
    ...taintEdits(pool, live),
    ...edit(`tags ${list(pool.tags ?? []) || 'removed'}`, 'in place', valueFlag('tags', changed(pool.tags, now.tags))),
    ...edit([...onOff('auto-upgrade', autoUpgrade), ...onOff('auto-repair', autoRepair)].join(', '), 'in place', [
      ...booleanFlag('enable-autoupgrade', autoUpgrade),
      ...booleanFlag('enable-autorepair', autoRepair),
    ]),
    ...edit(machine.filter(Boolean).join(', '), 'recreates nodes', [
      ...valueFlag('machine-type', machineType),
      ...valueFlag('disk-size', diskSize),
      ...valueFlag('disk-type', diskType),
    ]),
    ...(changed(pool.imageType, now.imageType) ? [image] : []),
    ...edit(onOff('gVNIC', gvnic).join(), 'recreates nodes', booleanFlag('enable-gvnic', gvnic)),
    ...edit(onOff('Workload Identity', identity).join(), 'recreates nodes', identityFlag(identity)),
  ];
}

function taintEdits(pool: GkePool, live: NodePool): PoolEdit[] {
  const now = taintsOf(live);
  const retained = now.filter(({key}) => isAddedByGke(key) && !pool.taints.some(taint => taint.key === key));
  const wanted = [...retained, ...pool.taints];
  const [before, after] = [now.map(formatTaint), wanted.map(formatTaint)];
  const added = after.filter(taint => !before.includes(taint));
  const changed = [...added, ...before.filter(taint => !after.includes(taint)).map(taint => `-${taint}`)];
  if (changed.length === 0) return [];
  const effect = added.some(taint => taint.endsWith(':NoExecute')) ? 'evicts pods' : 'in place';
  return [update(live, `taints ${changed.join(' ')}`, effect, taintsFlag(wanted.filter(({key}) => isResent(key))))];
}
