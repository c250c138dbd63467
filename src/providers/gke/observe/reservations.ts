import {z} from 'zod';
import {lastPart} from '../gcloud/address.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {amount} from './replies.ts';

/** A reservation in one zone, or a block or sub-block of one. */
export interface ReservationCapacity {
  /** As a pools file names it. */
  path: string;
  zone: string;
  /** What a specific reservation holds, by the VM. */
  machineType?: string;
  /** What an aggregate one holds, by the chip: `ct5p`, `nvidia-l4`. */
  chipType?: string;
  free: number;
  /** Why it cannot be used now. */
  unusableState?: string;
}

const chips = z
  .array(z.object({accelerator: z.object({acceleratorType: z.string(), acceleratorCount: amount}).optional()}))
  .default([]);
const counted = {status: z.string().default('READY'), count: amount, inUseCount: amount};

const reservation = z.object({
  name: z.string(),
  zone: z.string(),
  status: counted.status,
  specificReservation: z
    .object({...counted, instanceProperties: z.object({machineType: z.string()}).optional()})
    .optional(),
  aggregateReservation: z.object({reservedResources: chips, inUseResources: chips}).optional(),
});

const part = z.object({
  resource: z.object({...counted, healthInfo: z.object({healthStatus: z.string().optional()}).optional()}),
});

/** The reservation itself, for a path that may go on to a block. */
export function parentReservation(path: string): string {
  return path.replace(/\/reservationBlocks\/.*/, '');
}

export async function listReservations(gcloud: Gcloud, project: string): Promise<ReservationCapacity[]> {
  const all = await gcloud.read(['compute', 'reservations', 'list', `--project=${project}`], z.array(reservation));
  return all.flatMap(each => capacitiesOf(each.name, each));
}

/** The reservation that a path names, then the block or sub-block if it goes on to one. */
export async function describeReservation(
  gcloud: Gcloud,
  ownProject: string,
  zone: string,
  path: string,
): Promise<ReservationCapacity[]> {
  const [, project = ownProject, name = '', block, subBlock] =
    /^(?:projects\/(.+)\/reservations\/)?([^/]+)(?:\/reservationBlocks\/([^/]+))?(?:\/reservationSubBlocks\/(.+))?$/.exec(
      path,
    ) ?? [];
  const target = [name, `--project=${project}`, `--zone=${zone}`];
  const capacities = capacitiesOf(
    parentReservation(path),
    await gcloud.read(['compute', 'reservations', 'describe', ...target], reservation),
  );
  if (!block) return capacities;

  const command = [
    'compute',
    'reservations',
    subBlock ? 'sub-blocks' : 'blocks',
    'describe',
    ...target,
    `--block-name=${block}`,
  ];
  const {resource} = await gcloud.read(subBlock ? [...command, `--sub-block-name=${subBlock}`] : command, part);
  // A large block nearly always has some degraded host. A slice needs all of its sub-block.
  const degraded = subBlock && resource.healthInfo?.healthStatus === 'DEGRADED' ? 'DEGRADED' : undefined;
  return [
    ...capacities,
    {
      path,
      zone,
      free: resource.count - resource.inUseCount,
      unusableState: degraded ?? unusableStateOf(resource.status),
    },
  ];
}

function capacitiesOf(path: string, found: z.output<typeof reservation>): ReservationCapacity[] {
  const common = {path, zone: lastPart(found.zone), unusableState: unusableStateOf(found.status)};
  const {specificReservation: specific, aggregateReservation: aggregate} = found;
  if (specific)
    return [
      {...common, machineType: specific.instanceProperties?.machineType, free: specific.count - specific.inUseCount},
    ];
  return (aggregate?.reservedResources ?? []).flatMap(({accelerator}) => {
    if (!accelerator) return [];
    const used = aggregate?.inUseResources.find(
      each => each.accelerator?.acceleratorType === accelerator.acceleratorType,
    );
    const free = accelerator.acceleratorCount - (used?.accelerator?.acceleratorCount ?? 0);
    return [{...common, chipType: lastPart(accelerator.acceleratorType), free}];
  });
}

function unusableStateOf(status: string): string | undefined {
  return ['READY', 'UPDATING'].includes(status) ? undefined : status;
}
