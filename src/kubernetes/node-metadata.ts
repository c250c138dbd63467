// Reconciles the labels and taints from the pools file, and leaves all others alone.
import {sameJson} from '../base/json.ts';
import {CLUSTER_LABEL, formatTaint, OWNER_LABEL, POOL_LABEL, type Labels, type Taint} from '../config/labels.ts';
import {CORDONED, hasOurCordon, MANAGED, type KubeNode, type NodeTaint} from './nodes.ts';

export type NodeMetadata = {labels: Labels; taints: Taint[]};

const taintKeyOf = ({key, effect}: NodeTaint) => `${key}:${effect}`;

/** Label keys, and taints as `key:Effect`. No label key has a colon. */
function managedText({labels, taints}: NodeMetadata): string {
  return [...Object.keys(labels), ...taints.map(taintKeyOf)].sort().join(',');
}

export function missingTaints(node: KubeNode, {taints}: NodeMetadata): Taint[] {
  return taints.filter(taint => !node.taints.some(each => formatTaint(each) === formatTaint(taint)));
}

/** The labels that change, and the taints that the file's replace, if those change. nodepool's own labels are left out. */
export function metadataChanges(node: KubeNode, wanted: NodeMetadata) {
  const {metadata, spec} = patchOf(node, wanted) ?? {};
  const labels = Object.entries(metadata?.labels ?? {})
    .filter(([key]) => ![OWNER_LABEL, CLUSTER_LABEL, POOL_LABEL].includes(key))
    .map(([key, after]) => ({key, before: node.labels[key] ?? null, after}));
  const ours = new Set([...(node.annotations[MANAGED]?.split(',') ?? []), ...wanted.taints.map(taintKeyOf)]);
  return {labels, taints: spec?.taints && node.taints.filter(taint => ours.has(taintKeyOf(taint)))};
}

/**
 * The merge patch that gives a Node the wanted metadata, or undefined if it has it. `uncordon` also removes our
 * cordon.
 */
export function patchOf(node: KubeNode, wanted: NodeMetadata, {uncordon = false} = {}) {
  const managed = node.annotations[MANAGED]?.split(',') ?? [];
  const dropped = managed.filter(key => Object.hasOwn(node.labels, key) && !Object.hasOwn(wanted.labels, key));
  const labels = Object.fromEntries<string | null>([
    ...dropped.map((key): [string, null] => [key, null]),
    ...Object.entries(wanted.labels).filter(([key, value]) => node.labels[key] !== value),
  ]);

  const isWanted = (taint: NodeTaint) => wanted.taints.some(each => formatTaint(each) === formatTaint(taint));
  const ours = new Set([...managed, ...wanted.taints.map(taintKeyOf)]);
  const kept = node.taints.filter(taint => isWanted(taint) || !ours.has(taintKeyOf(taint)));
  const taints = [...kept, ...missingTaints(node, wanted)];

  const retaint = !sameJson(taints, node.taints);
  const lift = uncordon && hasOurCordon(node);
  const recorded = node.annotations[MANAGED] === managedText(wanted);
  if (Object.keys(labels).length === 0 && !retaint && !lift && recorded) return undefined;
  return {
    metadata: {
      labels,
      annotations: {[MANAGED]: managedText(wanted), ...(lift && {[CORDONED]: null})},
      // A patch replaces the entire list of taints, so it must not have changed since it was read.
      ...(retaint && {resourceVersion: node.resourceVersion}),
    },
    spec: {...(retaint && {taints}), ...(lift && {unschedulable: null})},
  };
}
