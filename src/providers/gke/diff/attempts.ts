// How one new node pool is created: with the pool's own capacity and zones, and then with each step of its `fallback`.
import {sameJson} from '../../../base/json.ts';
import type {CreateAttempt, CreateStep} from '../change.ts';
import {describeNodes, isPerZone, zoneSizeFor} from '../config/node-count.ts';
import {sliceSizeOf, variantsOf, type GkePool} from '../config/pool.ts';
import {nodeCountOf} from '../observe/cluster.ts';
import type {NodePool} from '../observe/replies.ts';
import {checkCreation} from './checks.ts';
import {createFlags} from './create-flags.ts';
import {networksFor} from './networks.ts';
import type {GkePlanBuilder} from './plan-builder.ts';
import {resolvePoolSpec, type ResolvedPoolSpec} from './pool-spec.ts';
import {describeCapacity} from './replace-reasons.ts';
import type {ReservationTracker} from './reservation-tracker.ts';
import {inheritVersion} from './versions.ts';

export interface CreationRequest {
  pool: GkePool;
  name: string;
  template?: NodePool;
  /** The node pool that keeps running until the new one does, and whose pods the new one must have room for. */
  succeeds?: NodePool;
  /** The zones of the slices that stay. */
  siblingZones?: readonly string[];
}

export interface Creation {
  step: CreateStep;
  /** That of the first attempt. */
  spec: ResolvedPoolSpec;
  /** The template's settings that any attempt would lose. */
  drops: string[];
  /** The same without its version. A wake goes ahead even if GKE has withdrawn that. */
  settingDrops: string[];
  description: string;
  /** To follow the description. Empty without a fallback. */
  fallbackText: string;
  mayChangeZones: boolean;
}

export function planCreation(builder: GkePlanBuilder, tracker: ReservationTracker, request: CreationRequest): Creation {
  const {pool, name, template, siblingZones} = request;
  const {version, drops: versionDrops} = inheritVersion(builder, pool, template);
  const all = variantsOf(pool).map((variant, step) => ({
    step,
    spec: startingSize(builder, resolvePoolSpec(builder, variant, template), request),
  }));
  // A job that spans slices needs them all in one zone.
  const beside = all.filter(({spec}) => sameJson(spec.zones, siblingZones));
  const steps = beside.length > 0 ? beside : all;
  // A reservation that is known to be full is a stockout that need not be waited for.
  const usable = steps.filter(({spec}, index) => index === steps.length - 1 || !tracker.isFull(spec, zoneSizeOf(spec)));
  if (usable[0] !== steps[0])
    builder.note(pool.name, `its reservation has no room for ${name}, so the fallback is used.`);

  const attempts = usable.map(({step, spec}, index) => {
    checkCreation(builder, spec, step === 0 ? [] : ['fallback', step - 1]);
    const {capacity, zones} = spec;
    // Only the first attempt is sure to run, so only it uses up reserved nodes.
    const nodes = index === 0 ? zoneSizeOf(spec) : 0;
    const reservation =
      typeof capacity === 'string' ? undefined : tracker.take(spec, capacity.reservations, zones, nodes);
    const capacityText = describeCapacity(reservation ? {reservations: [reservation]} : capacity);
    const attempt: CreateAttempt = {
      flags: createFlags(builder, spec, version, reservation),
      beta: spec.settings.hostMaintenanceInterval ? true : undefined,
      startsLike: startsLike(spec, request.succeeds),
      source: all.length > 1 ? {step, text: `${capacityText} in ${zones.join(', ')}`} : undefined,
    };
    const wantsProfile = template?.networkConfig.acceleratorNetworkProfile && spec.settings.networks === 'auto';
    const losesProfile = wantsProfile && networksFor(builder, spec, version) !== 'auto';
    return {spec, attempt, capacityText, drops: [...spec.drops, ...(losesProfile ? ['networks: auto'] : [])]};
  });
  const [first, ...rest] = attempts;
  if (!first) throw new Error('A creation has at least one attempt.');

  const {nodes, zones, device, machineType} = first.spec;
  const where = `in ${zones.length > 1 && isPerZone(nodes) ? 'each of ' : ''}${zones.join(', ')}`;
  const settingDrops = [...new Set(attempts.flatMap(({drops}) => drops))];
  const fallback = rest.map(({attempt}) => attempt);
  return {
    step: {kind: 'create', pool: name, ...first.attempt, fallback: fallback.length > 0 ? fallback : undefined},
    spec: {...first.spec, alternatives: rest.map(({spec}) => spec)},
    drops: [...versionDrops, ...settingDrops],
    settingDrops,
    description: [device ?? machineType, `${describeNodes(nodes)} ${where}`, first.capacityText, version].join(', '),
    fallbackText:
      fallback.length > 0 ? `; after a stockout: ${fallback.map(({source}) => source?.text).join(', then ')}` : '',
    mayChangeZones: rest.some(({spec}) => !sameJson(spec.zones, zones)),
  };
}

function zoneSizeOf({nodes, zones, startNodes}: ResolvedPoolSpec): number {
  return zoneSizeFor(nodes, zones.length, startNodes);
}

/** Flex-start and queued node pools must start empty. */
function followsOldSize({nodes, capacity, settings}: ResolvedPoolSpec): boolean {
  return typeof nodes === 'object' && capacity !== 'flex-start' && !settings.queued;
}

function startingSize(builder: GkePlanBuilder, spec: ResolvedPoolSpec, {succeeds}: CreationRequest): ResolvedPoolSpec {
  if (!succeeds || !followsOldSize(spec)) return spec;
  const {observed} = builder.input;
  const running = nodeCountOf(observed, succeeds);
  if (running === undefined && observed.sizesError)
    builder.warn(
      spec.name,
      `the size of ${succeeds.name} cannot be read, so its replacement starts at its minimum. ${observed.sizesError}`,
    );
  if (running === undefined) return spec;
  const wanted = running > 0 ? (sliceSizeOf(spec) ?? running) : 0;
  return {...spec, startNodes: zoneSizeFor(spec.nodes, spec.zones.length, wanted) * spec.zones.length};
}

function startsLike(spec: ResolvedPoolSpec, old: NodePool | undefined): CreateAttempt['startsLike'] {
  if (!old || spec.startNodes === undefined || typeof spec.nodes === 'number') return undefined;
  return {of: old.name, limits: spec.nodes, whole: sliceSizeOf(spec) ? true : undefined};
}
