// In-place changes to a node pool. gcloud accepts one group of flags per call, so each edit is a separate step.
import {groupBy} from '../../../base/group-by.ts';
import {sameJson} from '../../../base/json.ts';
import {formatWeeklyHours} from '../../../base/weekly-hours.ts';
import {formatTaint, type Labels, type Taint} from '../../../config/labels.ts';
import type {ChangedValue, Impact} from '../../../plan/plan.ts';
import type {PoolStep} from '../change.ts';
import type {GkePool} from '../config/pool.ts';
import {differingFields, liveSettings, type FieldChange} from '../fields/index.ts';
import {ROLLOUT_GROUP} from '../fields/lifecycle.ts';
import {MACHINE_UPDATE} from '../fields/machine.ts';
import {SYSTEM_GROUP, SYSTEM_PATHS} from '../fields/system-config.ts';
import {unknownSettings} from '../fields/unknown.ts';
import {labelsFlag, taintsFlag, valueFlag} from '../gcloud/flags.ts';
import {CORDON_LABEL, JOBS_LABEL, markOf, marksFor} from '../marks.ts';
import {isGkeLabel, isGkeTaint, taintsOf} from '../observe/pool-facts.ts';
import type {NodePool} from '../observe/replies.ts';
import {AWAKE_LABEL, splitSleepLabels} from '../sleep-marks.ts';
import type {GkePlanInput} from './plan-builder.ts';
import {changed, changedValueOf, describeChange} from './replace-reasons.ts';

export interface PoolEdit {
  description: string;
  /** What workloads will notice. */
  effect: keyof typeof IMPACT_OF;
  step: PoolStep;
  values?: ChangedValue[];
  drops?: string[];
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
const isOurs = (key: string) => key.startsWith('nodepool-action/');

export function resentLabelsFlag(labels: Labels): string[] {
  return labelsFlag(Object.fromEntries(Object.entries(labels).filter(([key]) => isResent(key))));
}

/** The labels of the user's that differ from the file. */
export function labelValues(pool: GkePool, {config: {labels: now}}: NodePool): ChangedValue[] {
  const keys = [...Object.keys(now).filter(key => !isOurs(key) && !isGkeLabel(key)), ...Object.keys(pool.labels)];
  return [...new Set(keys)]
    .sort()
    .filter(key => now[key] !== pool.labels[key])
    .map(key => ({key: `labels.${key}`, before: now[key] ?? null, after: pool.labels[key] ?? null}));
}

export function labelEdits({owner, cluster}: GkePlanInput, pool: GkePool, live: NodePool): PoolEdit[] {
  // The cordon's label comes and goes while changes wait, which must not alter them.
  const {[CORDON_LABEL]: _cordon, ...now} = splitSleepLabels(live.config.labels).others;
  const retained = Object.entries(now).filter(
    ([key]) => isGkeLabel(key) || (isOurs(key) && ![JOBS_LABEL, AWAKE_LABEL].includes(key)),
  );
  const wanted: Labels = {...Object.fromEntries(retained), ...pool.labels, ...marksFor(owner, cluster, pool)};
  if (sameJson(wanted, now)) return [];
  const values = labelValues(pool, live);
  const words = values.map(
    ({key, after}) => `${after === null ? '-' : ''}${key.slice('labels.'.length)}${after === null ? '' : `=${after}`}`,
  );
  const mark = `${owner}/${cluster.name}/${pool.name}`;
  const description = [
    markOf(live) !== mark && `mark as ${mark}${markOf(live) && ` (was ${markOf(live)})`}`,
    words.length > 0 && `labels ${words.join(' ')}`,
    markOf(live) === mark && now[JOBS_LABEL] !== wanted[JOBS_LABEL] && `rollout.jobs ${wanted[JOBS_LABEL] ?? 'evict'}`,
    now[AWAKE_LABEL] !== wanted[AWAKE_LABEL] && `awake ${pool.awake ? formatWeeklyHours(pool.awake) : 'always'}`,
  ];
  const text = description.filter(Boolean).join(', ') || 'labels';
  return [{...update(live, text, 'in place', resentLabelsFlag(wanted)), values}];
}

/** The user's taints, if they differ from the file's. */
export function taintValues(pool: GkePool, live: NodePool): ChangedValue[] {
  const own = (taints: Taint[]) =>
    taints.filter(taint => !retainedTaints(pool, live).some(({key}) => key === taint.key));
  const [before, after] = [own(taintsOf(live)).map(formatTaint).sort(), pool.taints.map(formatTaint).sort()];
  return sameJson(before, after) ? [] : [changed('taints', before, after)];
}

function retainedTaints(pool: GkePool, live: NodePool): Taint[] {
  return taintsOf(live).filter(({key}) => isGkeTaint(live, key) && !pool.taints.some(taint => taint.key === key));
}

export function taintEdits(pool: GkePool, live: NodePool): PoolEdit[] {
  const values = taintValues(pool, live);
  if (values.length === 0) return [];
  const wanted = [...retainedTaints(pool, live), ...pool.taints];
  const [before, after] = [taintsOf(live).map(formatTaint), wanted.map(formatTaint)];
  const added = after.filter(taint => !before.includes(taint));
  const words = [...added, ...before.filter(taint => !after.includes(taint)).map(taint => `-${taint}`)];
  const effect = added.some(taint => taint.endsWith(':NoExecute')) ? 'evicts pods' : 'in place';
  const flags = taintsFlag(wanted.filter(({key}) => isResent(key)));
  return [{...update(live, `taints ${words.join(' ')}`, effect, flags), values}];
}

/** The edits of the table's fields. `version` is what the node pool runs by then, after any upgrade. */
export function fieldEdits(pool: GkePool, live: NodePool, version: string): {rollout: PoolEdit[]; others: PoolEdit[]} {
  const changes = differingFields(pool, live);
  const all = {...liveSettings(live), ...Object.fromEntries(changes.map(({field, after}) => [field.key, after]))};
  // GKE rejects 0 for both surge values, so the one that the file omits gives way.
  if (pool.rollout?.maxSurge === 0 && all['rollout.maxUnavailable'] === 0) all['rollout.maxUnavailable'] = 1;

  const groups = groupBy(changes, ({field}) => field.update?.group ?? field.key);
  const {machineType} = live.config;
  if (pool.machineType !== machineType && !groups.has(MACHINE_UPDATE.group)) groups.set(MACHINE_UPDATE.group, []);

  const editOf = (group: string, members: FieldChange[]): PoolEdit => {
    const values = members.map(changedValueOf);
    const flags = [
      ...new Set(members.flatMap(({field, after}) => (field.update?.toFlags ?? field.toFlags)(after, all))),
    ];
    if (group === MACHINE_UPDATE.group && pool.machineType !== machineType) {
      values.unshift({key: 'machineType', before: machineType, after: pool.machineType});
      flags.unshift(...valueFlag('machine-type', pool.machineType));
    }
    const effect = members[0]?.field.update?.effect ?? MACHINE_UPDATE.effect;
    const edit = {...update(live, values.map(describeChange).join(', '), effect, flags), values};
    if (group === SYSTEM_GROUP)
      return {
        ...edit,
        drops: unknownSettings(live).filter(setting => SYSTEM_PATHS.some(path => setting.startsWith(path))),
      };
    if (group !== 'image') return edit;
    // gcloud sends a version with every image change, and it defaults to the control plane's.
    return {...edit, step: {kind: 'upgrade', pool: live.name, flags: [...flags, `--cluster-version=${version}`]}};
  };
  const editsWhere = (isWanted: (group: string) => boolean) =>
    [...groups].flatMap(([group, members]) => (isWanted(group) ? editOf(group, members) : []));
  return {
    rollout: editsWhere(group => group === ROLLOUT_GROUP),
    // The autoscaler's settings go with the sizes.
    others: editsWhere(group => group !== ROLLOUT_GROUP && group !== 'autoscaling'),
  };
}
