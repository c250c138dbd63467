// Decides whether a node pool's settings have to be saved before it is deleted. See `observe/saved-settings.ts`.
import {sameJson, sha256} from '../../../base/json.ts';
import {CLUSTER_LABEL, OWNER_LABEL, POOL_LABEL} from '../../../config/labels.ts';
import type {PoolStep} from '../change.ts';
import type {GkePool} from '../config/pool.ts';
import {flagsFor} from '../fields/index.ts';
import {labelsFlag} from '../gcloud/flags.ts';
import type {NodePool} from '../observe/replies.ts';
import {decodeSettings, encodeSettings, SAVED_LABEL, SAVED_METADATA} from '../observe/saved-settings.ts';
import {holdsSleeper} from '../observe/sleeping-slices.ts';
import type {PoolAssignment} from './assignment.ts';
import {describeCapacity} from './replace-reasons.ts';
import {createFlags} from './create-flags.ts';
import {GkePlanBuilder} from './plan-builder.ts';
import {resolvePoolSpec, type ResolvedPoolSpec} from './pool-spec.ts';
import {inheritVersion} from './versions.ts';

/** An organisation's policies may demand these of every node pool, even an empty one. */
const COPIED_KEYS = ['serviceAccount', 'disk.kmsKey', 'secureBoot', 'privateNodes', 'confidentialNodes'];

/** Whether a later run could create these node pools again as they are planned now, if one were deleted. */
export function survivesDeletion(builder: GkePlanBuilder, pool: GkePool, templates: readonly NodePool[]): boolean {
  const scratch = new GkePlanBuilder(builder.input);
  const flagsFrom = (template?: NodePool) => {
    const spec = resolvePoolSpec(scratch, pool, template);
    const {version} = inheritVersion(scratch, pool, template);
    return createFlags(scratch, spec, version, describeCapacity(spec.capacity));
  };
  // Several slices are never all deleted at once, so each can stand in for the others if they are alike.
  const [first, ...others] =
    templates.length > 1 ? templates.map(flagsFrom) : [flagsFrom(), ...templates.map(flagsFrom)];
  return others.every(flags => sameJson(flags, first));
}

/** The steps to run before the deletion, and after the creation. */
export function savingSteps(
  builder: GkePlanBuilder,
  {name: pool, saved}: PoolAssignment,
  live: NodePool,
  spec: ResolvedPoolSpec,
): {before: PoolStep[]; after: PoolStep[]} {
  // An earlier attempt has saved them, and this plan deletes that node pool last.
  if (saved.some(({config}) => config.labels[SAVED_LABEL] === live.name)) return {before: [], after: []};
  const {owner, cluster} = builder.input;
  const name = `${live.name.slice(0, 28)}-saved-${sha256(live.name).slice(0, 5)}`;
  const settings = encodeSettings(live, typeof spec.nodes === 'number' ? spec.nodes : undefined);
  return {
    before: [{kind: 'save', pool: name, flags: holderFlags(builder, pool, live, spec, settings)}],
    after: [{kind: 'delete', pool: name, mark: `${owner}/${cluster.name}/${pool}`}],
  };
}

/** Creates the empty node pool that holds the encoded `settings` of `live`. */
export function holderFlags(
  {input: {owner, cluster}}: GkePlanBuilder,
  pool: string,
  live: NodePool,
  spec: ResolvedPoolSpec,
  settings: string,
): string[] {
  const labels = {[OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: pool, [SAVED_LABEL]: live.name};
  const copied = Object.fromEntries(COPIED_KEYS.map(key => [key, spec.settings[key]]));
  return [
    `--machine-type=${copied.confidentialNodes ? 'n2d-standard-2' : 'e2-small'}`,
    '--num-nodes=0',
    ...labelsFlag(labels),
    ...flagsFor(copied),
    `--metadata=${SAVED_METADATA}=${settings}`,
  ];
}

/** The node pools that an earlier run deleted and did not get to create again. */
export function findOrphans(builder: GkePlanBuilder, {name, saved}: PoolAssignment): NodePool[] {
  const existing = builder.input.observed.cluster.nodePools;
  return saved.flatMap(holder => {
    const settings = decodeSettings(holder);
    const isOrphan = settings && !existing.some(live => live.name === settings.name);
    // A sleeping slice whose settings are sound is listed in its holder's place.
    if (!settings || (isOrphan && holdsSleeper(holder)))
      builder.refuse(
        name,
        [],
        `the settings that were saved in ${holder.name} cannot be read. Use the release of nodepool that saved them, or delete that node pool to go on without them.`,
      );
    return isOrphan ? settings : [];
  });
}
