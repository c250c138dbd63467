// Holds: the cordons that outlast a run. A rollout lifts only its own cordon, so it never lifts one of these.
import {CORDONED, hasOurCordon, type KubeNode} from './nodes.ts';

/** Each of these annotations holds the reason. */
const ANNOTATIONS = {maintenance: 'nodepool-action/maintenance', quarantine: 'nodepool-action/quarantine'};
/** This annotation records that a hold set the cordon. Without it, the Node was cordoned by someone else. */
const HELD = 'nodepool-action/held';

export type HoldKind = keyof typeof ANNOTATIONS;

/** The reason, if the Node has this hold. */
export function holdOf(node: KubeNode | undefined, kind: HoldKind): string | undefined {
  return node?.annotations[ANNOTATIONS[kind]];
}

export function isQuarantined(node: KubeNode | undefined): boolean {
  return holdOf(node, 'quarantine') !== undefined;
}

/** False if someone has uncordoned the Node since. */
export function isHoldInForce(node: KubeNode, kind: HoldKind): boolean {
  return holdOf(node, kind) !== undefined && node.unschedulable && !hasOurCordon(node);
}

export function hasForeignCordon(node: KubeNode): boolean {
  return node.unschedulable && !hasOurCordon(node) && !(HELD in node.annotations);
}

/** The merge patch that sets a hold, or lifts it if `reason` is null. A hold takes over the cordon of a drain. */
export function holdPatchOf(node: KubeNode, kind: HoldKind, reason: string | null) {
  const hasOther = Object.entries(ANNOTATIONS).some(([other, key]) => other !== kind && key in node.annotations);
  const takes = reason !== null && !hasForeignCordon(node);
  const releases = reason === null && !hasOther && HELD in node.annotations;
  return {
    metadata: {
      // Whose cordon it is was decided from this version of the Node.
      resourceVersion: node.resourceVersion,
      annotations: {
        [ANNOTATIONS[kind]]: reason,
        ...(takes && {[HELD]: 'true', [CORDONED]: null}),
        ...(releases && {[HELD]: null}),
      },
    },
    spec: {...(takes && {unschedulable: true}), ...(releases && !hasOurCordon(node) && {unschedulable: null})},
  };
}
