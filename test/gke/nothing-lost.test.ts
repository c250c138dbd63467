import fc from 'fast-check';
import {expect, test} from 'vitest';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {ApiError} from '../stand-ins/gke/errors.ts';
import {A, onReservation, poolsFile} from './files.ts';
import {applyInMemory, diffOf, importOf, seed} from './in-memory.ts';

const ACCOUNT = 'nodes@acme-ml.iam.gserviceaccount.com';
const policy = `allow: {serviceAccounts: [${ACCOUNT}]}`;

/** Each setting as the API has it, under the name that a plan would give it if it were lost. */
const SETTINGS = {
  'disk.size': {config: {diskSizeGb: 300}},
  'disk.type': {config: {diskType: 'pd-ssd'}},
  'disk.kmsKey': {config: {bootDiskKmsKey: 'projects/acme-ml/locations/us-east5/keyRings/r/cryptoKeys/k'}},
  localSsd: {config: {ephemeralStorageLocalSsdConfig: {localSsdCount: 2}}},
  tags: {config: {tags: ['web']}},
  labels: {config: {labels: {team: 'ml', 'iam.gke.io/note': 'x'}}},
  resourceLabels: {config: {resourceLabels: {team: 'ml'}}},
  imageStreaming: {config: {gcfsConfig: {enabled: true}}},
  secureBoot: {config: {shieldedInstanceConfig: {enableSecureBoot: true}}},
  sandbox: {config: {sandboxConfig: {type: 'GVISOR'}}},
  serviceAccount: {config: {serviceAccount: ACCOUNT}},
  scopes: {config: {oauthScopes: ['https://www.googleapis.com/auth/bigquery']}},
  workloadIdentity: {config: {workloadMetadataConfig: {mode: 'GCE_METADATA'}}},
  gvnic: {config: {gvnic: {enabled: true}}},
  kubelet: {config: {kubeletConfig: {cpuManagerPolicy: 'static', cpuCfsQuota: false, podPidsLimit: '4096'}}},
  sysctls: {config: {linuxNodeConfig: {sysctls: {'net.core.somaxconn': '4096'}}}},
  maxRunDuration: {config: {maxRunDuration: '7200s'}},
  networks: {networkConfig: {additionalNodeNetworkConfigs: [{network: 'data', subnetwork: 'east'}]}},
  privateNodes: {networkConfig: {enablePrivateNodes: true}},
  podRange: {networkConfig: {podRange: 'more-pods'}},
  maxPodsPerNode: {maxPodsConstraint: {maxPodsPerNode: '32'}},
  autoRepair: {management: {autoRepair: false, autoUpgrade: true}},
  autoUpgrade: {maintenancePolicy: {exclusionUntilEndOfSupport: {enabled: true}}},
  'rollout.maxUnavailable': {upgradeSettings: {maxSurge: 3, maxUnavailable: 2}},
  version: {version: '1.32.9-gke.900'},
  // These have no key.
  minCpuPlatform: {config: {minCpuPlatform: 'Intel Ice Lake'}},
  threadsPerCore: {config: {advancedMachineFeatures: {threadsPerCore: '1'}}},
  confidentialNodes: {config: {confidentialNodes: {enabled: true}}},
  // And these are unknown to nodepool.
  'config.metadata.startup': {config: {metadata: {startup: 'true'}}},
  'config.gpuDirectConfig': {config: {gpuDirectConfig: {gpuDirectStrategy: 'RDMA'}}},
  'networkConfig.quantum': {networkConfig: {quantum: true}},
  futurePolicy: {futurePolicy: {steps: [1, 2]}},
};

const SHAPES = {
  cpu: {initialNodeCount: 3, config: {machineType: 'n2-standard-4'}},
  autoscaled: {
    autoscaling: {enabled: true, totalMinNodeCount: 1, totalMaxNodeCount: 5},
    config: {machineType: 'n2-standard-4'},
  },
  tpu: {
    initialNodeCount: 2,
    placementPolicy: {type: 'COMPACT', tpuTopology: '2x2x2'},
    config: {machineType: 'ct5p-hightpu-4t'},
  },
};

const merge = (parts: object[]) =>
  parts.reduce(
    (all, part) => ({
      ...all,
      ...part,
      config: {...all.config, ...part.config},
      networkConfig: {...all.networkConfig, ...part.networkConfig},
    }),
    {},
  );

const contains = (whole, part): boolean =>
  typeof part === 'object'
    ? Object.entries(part).every(([key, value]) => contains(whole?.[key], value))
    : part === (whole ?? false);

const scenario = fc.record({
  settings: fc.subarray(Object.keys(SETTINGS)),
  shape: fc.constantFrom(...Object.keys(SHAPES)),
  slices: fc.integer({min: 1, max: 3}),
  isReserved: fc.boolean(),
  /** The user may delete the keys that the import wrote, since omitting a key changes nothing. */
  trimsFile: fc.boolean(),
  edit: fc.constantFrom(
    {capacity: 'spot'},
    {capacity: 'spot', replace: 'delete-first'},
    {capacity: 'spot', machineType: 't2a-standard-4'},
    {podRange: 'new', replace: 'delete-first'},
  ),
  faults: fc.array(fc.record({at: fc.nat(7), kind: fc.constantFrom('refusal', 'stockout', 'stop')}), {
    minLength: 1,
    maxLength: 2,
  }),
});

test('import, adoption and a replacement that fails at any step lose no setting unnamed, and at most one slice', async () => {
  const property = fc.asyncProperty(
    scenario,
    async ({settings, shape, slices, isReserved, trimsFile, edit, faults}) => {
      fc.pre(!(shape === 'tpu' && edit.machineType));
      const cluster = new Cluster();
      const {machineType} = SHAPES[shape].config;
      cluster.compute.reservations.push({
        name: 'r',
        zone: A,
        machineType,
        count: slices * (SHAPES[shape].initialNodeCount ?? 1),
      });
      const parts = [
        SHAPES[shape],
        {config: isReserved ? onReservation('r') : {}},
        ...settings.map(name => SETTINGS[name]),
      ];
      for (let index = 0; index < slices; index++)
        seed(cluster, `work-${index}`, undefined, structuredClone(merge(parts)));

      const {pools, withKeys} = importOf(cluster);
      const adoption = await applyInMemory(cluster, withKeys(), {policy});
      expect(adoption.changes.map(({action, state}) => `${action} ${state}`)).toEqual(
        Array(slices + 1).fill('adopt done'),
      );

      const [name, imported] = Object.entries(pools).at(-1);
      const {device, capacity, labels, adopt, zones} = imported;
      const kept = trimsFile
        ? {device, machineType: imported.machineType, slices: imported.slices, capacity, labels, adopt, zones}
        : imported;
      const file = poolsFile({'default-pool': pools['default-pool'], [name]: {...kept, ...edit}});
      const named = diffOf(cluster, file, {policy}).changes.flatMap(change => change.drops ?? []);

      const working = () =>
        cluster.state.nodePools.filter(
          pool =>
            pool.name.startsWith('work') &&
            ['RUNNING', 'RECONCILING'].includes(pool.status) &&
            cluster.compute.runningNodes(pool.name) > 0,
        );
      for (const {at, kind} of [...faults, {at: Infinity, kind: 'none'}]) {
        const stop = new AbortController();
        let requests = 0;
        await applyInMemory(cluster, file, {
          policy,
          stop: stop.signal,
          onSleep: () => expect(working().length).toBeGreaterThanOrEqual(slices - 1),
          onRequest() {
            const isNow = requests++ === at;
            cluster.stock = () => (isNow && kind === 'stockout' ? 0 : Infinity);
            if (isNow && kind === 'stop') stop.abort();
            if (isNow && kind === 'refusal') throw new ApiError(400, 'Refused.');
          },
        });
        expect(working().length).toBeGreaterThanOrEqual(slices - 1);
      }

      expect(diffOf(cluster, file, {policy})).toMatchObject({changes: [], problems: []});
      expect([working().length, cluster.names.length]).toEqual([slices, slices + 1]);
      for (const pool of working()) {
        const lost = settings.filter(setting => !(setting in edit) && !contains(pool, SETTINGS[setting]));
        expect(lost.filter(setting => !named.some(drop => drop.startsWith(setting)))).toEqual([]);
        // Only another machine type, or a setting that nodepool does not know, is a reason to lose one.
        if (!edit.machineType)
          expect(lost.filter(setting => !/^(config|networkConfig)\.|^future/.test(setting))).toEqual([]);
        expect(pool).toMatchObject(
          shape === 'autoscaled'
            ? {autoscaling: SHAPES.autoscaled.autoscaling}
            : {initialNodeCount: SHAPES[shape].initialNodeCount},
        );
      }
    },
  );
  await fc.assert(property, {seed: 15, numRuns: Number(process.env.RUNS ?? 80)});
}, 600_000);
