// The parts of the GKE API's responses that we read. Google's JSON omits fields that are zero, false or empty.
import {z} from 'zod';

const text = z.string().default('');
const texts = z.array(z.string()).default([]);
const flag = z.boolean().default(false);
/** 64-bit numbers come as strings. */
export const amount = z.coerce.number().default(0);
const switched = z.object({enabled: flag}).prefault({});

const nodeConfig = z.object({
  machineType: text,
  labels: z.record(z.string(), z.string()).default({}),
  taints: z.array(z.object({key: z.string(), value: text, effect: text})).default([]),
  tags: texts,
  diskSizeGb: amount,
  diskType: text,
  imageType: text,
  serviceAccount: z.string().default('default'),
  oauthScopes: texts,
  accelerators: z
    .array(
      z.object({
        acceleratorType: z.string(),
        acceleratorCount: amount,
        gpuDriverInstallationConfig: z.object({gpuDriverVersion: text}).prefault({}),
        gpuPartitionSize: text,
        gpuSharingConfig: z.object({gpuSharingStrategy: text, maxSharedClientsPerGpu: amount}).prefault({}),
      }),
    )
    .default([]),
  spot: flag,
  preemptible: flag,
  flexStart: flag,
  reservationAffinity: z.object({consumeReservationType: text, values: texts}).prefault({}),
});

const parsedPool = z.object({
  name: z.string(),
  status: text,
  statusMessage: text,
  conditions: z.array(z.object({message: text})).default([]),
  version: text,
  locations: texts,
  initialNodeCount: amount,
  instanceGroupUrls: texts,
  config: nodeConfig.prefault({}),
  autoscaling: z
    .object({
      enabled: flag,
      autoprovisioned: flag,
      minNodeCount: amount,
      maxNodeCount: amount,
      totalMinNodeCount: amount,
      totalMaxNodeCount: amount,
      locationPolicy: text,
    })
    .prefault({}),
  autopilotConfig: switched,
  management: z.object({autoRepair: flag, autoUpgrade: flag}).prefault({}),
  upgradeSettings: z.object({maxSurge: amount, maxUnavailable: amount, strategy: text}).prefault({}),
  placementPolicy: z.object({type: text, tpuTopology: text, policyName: text}).prefault({}),
  networkConfig: z
    .object({
      acceleratorNetworkProfile: text,
      additionalNodeNetworkConfigs: z.array(z.object({network: text, subnetwork: text})).default([]),
    })
    .prefault({}),
  nodeDrainConfig: z.object({respectPdbDuringNodePoolDeletion: flag}).prefault({}),
});

/** `raw` is all that GKE reported, including settings that this release does not know. */
export const nodePool = z
  .record(z.string(), z.unknown())
  .transform((raw): unknown => ({...raw, raw}))
  .pipe(parsedPool.extend({raw: z.record(z.string(), z.unknown())}));

/** What a new node pool gets unless its own flags say otherwise. */
const nodeConfigDefaults = z
  .object({
    gcfsConfig: switched,
    loggingConfig: z.object({variantConfig: z.object({variant: text}).prefault({})}).prefault({}),
    nodeKubeletConfig: z.object({insecureKubeletReadonlyPortEnabled: flag}).prefault({}),
  })
  .prefault({});

export const cluster = z.object({
  currentMasterVersion: z.string(),
  locations: texts,
  nodePools: z.array(nodePool).default([]),
  autopilot: switched,
  networkConfig: z
    .object({network: text, subnetwork: text, datapathProvider: text, defaultEnablePrivateNodes: flag})
    .prefault({}),
  privateClusterConfig: z.object({enablePrivateNodes: flag}).prefault({}),
  ipAllocationPolicy: z.object({clusterSecondaryRangeName: text}).prefault({}),
  defaultMaxPodsConstraint: z.object({maxPodsPerNode: amount}).prefault({}),
  nodePoolDefaults: z.object({nodeConfigDefaults}).prefault({}),
  releaseChannel: z.object({channel: z.string().default('UNSPECIFIED')}).prefault({}),
  workloadIdentityConfig: z.object({workloadPool: text}).prefault({}),
  autoscaling: z
    .object({
      enableNodeAutoprovisioning: flag,
      resourceLimits: z.array(z.object({resourceType: text, minimum: amount, maximum: amount})).default([]),
    })
    .prefault({}),
  endpoint: text,
  masterAuth: z.object({clusterCaCertificate: text}).prefault({}),
  controlPlaneEndpointsConfig: z
    .object({
      dnsEndpointConfig: z.object({endpoint: text, allowExternalTraffic: flag}).prefault({}),
      ipEndpointsConfig: z
        .object({enabled: flag, enablePublicEndpoint: flag, authorizedNetworksConfig: switched})
        .optional(),
    })
    .prefault({}),
});

export const operation = z.object({
  name: z.string(),
  operationType: text,
  status: text,
  targetLink: text,
  startTime: text,
  statusMessage: text,
  error: z.object({code: amount, message: text}).optional(),
  progress: z.object({metrics: z.array(z.object({name: text, intValue: amount})).default([])}).prefault({}),
});

export const serverConfig = z.object({
  validNodeVersions: texts,
  channels: z.array(z.object({channel: text, validVersions: texts})).default([]),
});

export type NodePool = z.output<typeof nodePool>;
export type LiveCluster = z.output<typeof cluster>;
export type GkeOperation = z.output<typeof operation>;
