import {z} from 'zod';
import {lastPart} from '../gcloud/address.ts';
import type {Gcloud} from '../gcloud/gcloud.ts';
import {amount} from './replies.ts';

/** The capacity of a reservation in one zone, or of one of its blocks or sub-blocks. */
export interface ReservationCapacity {
  /** As written in a pools file. */
  path: string;
  zone: string;
  /** Set for a specific reservation, where `free` counts VMs. */
  machineType?: string;
  /** The GPUs that a specific reservation attaches to each VM, if any. */
  gpus?: {type: string; count: number};
  /** Set for an aggregate reservation, where `free` counts chips: `ct5p`, `nvidia-l4`. */
  chipType?: string;
  free: number;
  /** Its status, if that prevents using it now. */
  unusableState?: string;
}

const accelerators = z.object({acceleratorType: z.string(), acceleratorCount: amount});
const chips = z.array(z.object({accelerator: accelerators.optional()})).default([]);
const counted = {status: z.string().default('READY'), count: amount, inUseCount: amount};

const reservation = z.object({
  name: z.string(),
  zone: z.string(),
  status: counted.status,
  specificReservation: z
    .object({
      ...counted,
      instanceProperties: z
        .object({machineType: z.string(), guestAccelerators: z.array(accelerators).default([])})
        .optional(),
    })
    .optional(),
  aggregateReservation: z.object({reservedResources: chips, inUseResources: chips}).optional(),
});

const part = z.object({
  resource: z.object({...counted, healthInfo: z.object({healthStatus: z.string().optional()}).optional()}),
});

/** Strips any block and sub-block from a reservation's path. */
export function parentReservation(path: string): string {
  return path.replace(/\/reservationBlocks\/.*/, '');
}

export async function listReservations(gcloud: Gcloud, project: string): Promise<ReservationCapacity[]> {
  const all = await gcloud.read(['compute', 'reservations', 'list', `--project=${project}`], z.array(reservation));
  return all.flatMap(each => capacitiesOf(each.name, each));
}

/** The capacity of the reservation in a path, followed by that of its block or sub-block if the path names one. */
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
  // A large block nearly always has a degraded host, so only a sub-block's health matters: a slice needs all of it.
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
  if (specific) {
    const {machineType, guestAccelerators: [gpu] = []} = specific.instanceProperties ?? {};
    const gpus = gpu && {type: lastPart(gpu.acceleratorType), count: gpu.acceleratorCount};
    return [{...common, machineType, gpus, free: specific.count - specific.inUseCount}];
  }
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
