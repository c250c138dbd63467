import {deviceIn} from '../config/pool.ts';
import {workloadPolicyName} from '../devices/device.ts';
import {textOf, valueAt} from '../fields/field.ts';
import type {NodePool} from '../observe/replies.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import type {ResolvedPoolSpec} from './pool-spec.ts';

const SUPER_SLICE_POLICY = /-ss-placement-policy$/;

/** Checks the resource policy of a new node pool, and plans its creation if it is the device's own. */
export function planPlacement(builder: GkePlanBuilder, pool: ResolvedPoolSpec, template: NodePool | undefined): void {
  const name = textOf(valueAt(pool.settings.placement, 'policy'));
  const old = template?.placementPolicy.policyName ?? '';
  const refuse = (key: string, text: string) => builder.refuse(pool.name, [key], text);
  if (SUPER_SLICE_POLICY.test(old) && name !== old && !pool.placement)
    refuse(
      'device',
      `xpk's super-slicing jobs select nodes by the policy ${old}, which is for another shape. Name the new policy with "placement: {policy: NAME}".`,
    );
  if (!name) return;

  builder.query.policies = true;
  const policies = builder.input.prerequisites?.policies;
  const device = deviceIn(pool);
  const topology = device?.placement === 'workload-policy' ? device.topology : undefined;
  if (policies?.has(name)) {
    if (topology === undefined || policies.get(name) === topology) return;
    return refuse(
      'device',
      `the resource policy ${name} exists, but is not a workload policy for ${topology}. Delete it, and the next plan will create the right one.`,
    );
  }
  if (!device || !topology || name !== workloadPolicyName(device)) {
    if (policies)
      refuse(
        'placement',
        `there is no resource policy ${name} in the cluster's region. Create it, or change "placement".`,
      );
    return;
  }
  if (builder.changes.some(change => change.resource === name)) return;
  const summary = `a workload policy for ${topology}`;
  builder.add({pool: null, resource: name, action: 'create', impact: 'none', summary}, 'prepare', [
    {kind: 'workload-policy', name, topology},
  ]);
}
