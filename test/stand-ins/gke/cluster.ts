// One GKE cluster and what the API does to its node pools. It has no I/O, so pure tests use it too.
import {Compute} from './compute.ts';
import {ensure} from './errors.ts';
import {Operations} from './operations.ts';
import {
  addOwnLabelsAndTaints,
  checkLabels,
  checkPool,
  checkSize,
  checkVersion,
  sliceSize,
  withDefaults,
} from './pool-rules.ts';

export const VERSIONS = [
  '1.34.1-gke.2037000',
  '1.33.10-gke.200',
  '1.33.9-gke.900',
  '1.32.10-gke.100',
  '1.32.9-gke.1100',
  '1.32.9-gke.900',
  '1.31.9-gke.100',
  '1.30.9-gke.100',
];

export interface ClusterOptions {
  project?: string;
  location?: string;
  name?: string;
  /** Fields of the API's Cluster, over the defaults. */
  fields?: object;
}

export class Cluster {
  readonly project: string;
  readonly location: string;
  /** The API's Cluster. Tests may change it. */
  readonly state;
  readonly operations: Operations;
  readonly compute: Compute;
  /** Machine types that are out of stock. */
  readonly stockouts = new Set<string>();
  /** Pools whose next upgrade stops half way, leaving `version` at the new one. */
  readonly failingUpgrades = new Set<string>();
  readonly #region: string;

  constructor({project = 'acme-ml', location = 'us-east5', name = 'train', fields}: ClusterOptions = {}) {
    this.project = project;
    this.location = location;
    this.#region = location.split('-').slice(0, 2).join('-');
    // Links name the project by its number.
    const link = `https://container.googleapis.com/v1/projects/123456789012/${location === this.#region ? 'locations' : 'zones'}/${location}`;
    this.state = {
      name,
      location,
      zone: location,
      selfLink: `${link}/clusters/${name}`,
      status: 'RUNNING',
      currentMasterVersion: VERSIONS[1],
      currentNodeVersion: VERSIONS[1],
      locations: location === this.#region ? [`${location}-a`, `${location}-b`] : [location],
      releaseChannel: {channel: 'REGULAR'},
      workloadIdentityConfig: {workloadPool: `${project}.svc.id.goog`},
      endpoint: '127.0.0.1:1',
      masterAuth: {clusterCaCertificate: btoa('no certificate')},
      nodePools: [],
      ...fields,
    };
    this.operations = new Operations({link, location, cluster: name});
    this.compute = new Compute(project, this.state);
    this.seed({name: 'default-pool', initialNodeCount: 1});
  }

  get names(): string[] {
    return this.state.nodePools.map(({name}) => name).sort();
  }

  get serverConfig() {
    const channels = [
      {channel: 'RAPID', defaultVersion: VERSIONS[0], validVersions: VERSIONS.slice(0, 2)},
      {channel: 'REGULAR', defaultVersion: VERSIONS[2], validVersions: VERSIONS},
    ];
    return {
      channels,
      defaultClusterVersion: VERSIONS[2],
      validMasterVersions: VERSIONS,
      validNodeVersions: VERSIONS,
      validImageTypes: ['COS_CONTAINERD', 'UBUNTU_CONTAINERD'],
    };
  }

  pool(name: string) {
    const pool = this.state.nodePools.find(each => each.name === name);
    ensure(pool, `Not found: node pool "${name}" not found.`, 404);
    return pool;
  }

  /** Adds an existing pool, given as the API's NodePool. It skips validation and starts no operation. */
  seed(requested) {
    const pool = {status: 'RUNNING', ...withDefaults(requested, this.state)};
    this.state.nodePools.push(pool);
    this.setSize(pool, pool.initialNodeCount ?? 0);
    return pool;
  }

  /** Resizes a pool without an operation, as the autoscaler or a manual change would. */
  setSize(pool, nodes: number): void {
    this.compute.sizes.set(pool.name, Object.fromEntries(pool.locations.map(zone => [zone, nodes])));
    pool.instanceGroupUrls = pool.locations.map(zone => this.compute.groupUrl(pool.name, zone));
  }

  create(requested) {
    const pool = withDefaults(requested, this.state);
    ensure(!this.names.includes(pool.name), `Already exists: node pool "${pool.name}".`, 409);
    const {policyName, type} = pool.placementPolicy ?? {};
    if (policyName) {
      const policy = this.compute.policies.find(({name}) => name === policyName);
      ensure(policy, `Resource policy ${policyName} was not found.`);
      ensure(
        !type && !pool.placementPolicy.tpuTopology,
        'A workload policy excludes a placement type and a TPU topology.',
      );
      // GKE reports these fields even though the request did not set them.
      if (pool.config.machineType.startsWith('tpu'))
        Object.assign(pool.placementPolicy, {type: 'COMPACT', tpuTopology: policy.workloadPolicy.acceleratorTopology});
    }
    checkLabels(requested.config?.labels);
    checkVersion(pool.version, this.state, VERSIONS);
    checkPool(pool, this.state, this.#region);
    this.operations.ensureCanStart(pool.name);

    const nodes = pool.initialNodeCount ?? 0;
    const capacityError = this.#capacityError(pool, nodes);
    this.state.nodePools.push(Object.assign(pool, {status: 'PROVISIONING'}));
    this.setSize(pool, capacityError ? 0 : nodes);
    const end = () => {
      Object.assign(
        pool,
        capacityError
          ? {status: 'ERROR', conditions: [{code: 'GCE_STOCKOUT', message: capacityError}]}
          : {status: 'RUNNING'},
      );
      return capacityError;
    };
    return this.operations.start({type: 'CREATE_NODE_POOL', pool: pool.name, end});
  }

  delete(name: string) {
    const pool = this.pool(name);
    this.operations.ensureCanStart(name);
    pool.status = 'STOPPING';
    const end = () => {
      this.state.nodePools.splice(this.state.nodePools.indexOf(pool), 1);
      this.compute.sizes.delete(name);
    };
    return this.operations.start({type: 'DELETE_NODE_POOL', pool: name, end});
  }

  /** An UpdateNodePoolRequest. Labels, taints and tags replace the whole set. */
  update(
    name: string,
    {name: _path, labels, taints, tags, locations, upgradeSettings, nodeDrainConfig, diskSizeGb, ...config},
  ) {
    const pool = this.pool(name);
    const known = ['machineType', 'diskType', 'bootDisk', 'gvnic', 'workloadMetadataConfig'];
    for (const field of Object.keys(config)) ensure(known.includes(field), `The stand-in cannot update ${field}.`);
    ensure(!locations || !sliceSize(pool), 'The locations of a multi-host TPU node pool cannot be changed.');
    checkLabels(labels?.labels);
    const sets = {
      ...(labels && {labels: labels.labels}),
      ...(taints && {taints: taints.taints}),
      ...(tags && {tags: tags.tags}),
    };
    const fields = {
      ...(locations && {locations}),
      ...(upgradeSettings && {upgradeSettings}),
      ...(nodeDrainConfig && {nodeDrainConfig}),
    };
    const changed = {
      ...fields,
      config: {...pool.config, ...config, ...sets, ...(diskSizeGb && {diskSizeGb: Number(diskSizeGb)})},
    };
    return this.#change(pool, 'UPGRADE_NODES', changed, () => {
      addOwnLabelsAndTaints(pool);
      if (locations) this.setSize(pool, Math.max(...Object.values(this.compute.sizes.get(name))));
    });
  }

  setManagement(name: string, management) {
    return this.#change(this.pool(name), 'SET_NODE_POOL_MANAGEMENT', {management});
  }

  resize(name: string, nodes = 0) {
    const pool = this.pool(name);
    checkSize(pool, nodes);
    return this.#change(
      pool,
      'SET_NODE_POOL_SIZE',
      {},
      () => this.#capacityError(pool, nodes) ?? this.setSize(pool, nodes),
    );
  }

  /** A ClusterUpdate. Autoscaling is an operation on the whole cluster. */
  updateCluster({
    desiredNodePoolId: name,
    desiredNodePoolAutoscaling: autoscaling,
    desiredNodeVersion,
    desiredImageType,
  }) {
    ensure(name, 'The stand-in does not change the control plane.');
    const pool = this.pool(name);
    if (autoscaling) {
      checkPool({...pool, autoscaling}, this.state, this.#region);
      this.operations.ensureCanStart();
      return this.operations.start({type: 'UPDATE_CLUSTER', end: () => void Object.assign(pool, {autoscaling})});
    }
    const version = desiredNodeVersion === '-' ? this.state.currentMasterVersion : desiredNodeVersion;
    if (version !== pool.version) checkVersion(version, this.state, VERSIONS);
    const config = {...pool.config, imageType: desiredImageType ?? pool.config.imageType};
    return this.#change(pool, 'UPGRADE_NODES', {version, config}, () => {
      if (this.failingUpgrades.delete(name))
        return 'Not all instances running in IGM after 35m. Expected 2, running 1.';
    });
  }

  #change(pool, type: string, fields, then: () => string | undefined | void = () => {}) {
    checkPool({...pool, ...fields}, this.state, this.#region);
    this.operations.ensureCanStart(pool.name);
    const {status} = pool;
    pool.status = 'RECONCILING';
    const end = () => {
      Object.assign(pool, fields, {status});
      return then();
    };
    return this.operations.start({type, pool: pool.name, end});
  }

  #capacityError(pool, nodes: number): string | undefined {
    const [zone] = pool.locations;
    if (nodes > 0 && this.stockouts.has(pool.config.machineType)) {
      return `Google Compute Engine: Not all instances running in IGM after 35m.\nCurrent errors: [GCE_STOCKOUT]: The zone 'projects/${this.project}/zones/${zone}' does not have enough resources available to fulfill the request.`;
    }
    return pool.locations.map(each => this.compute.capacityError(pool, each, nodes)).find(Boolean);
  }
}
