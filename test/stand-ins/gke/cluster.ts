// One GKE cluster and what the API does to its node pools. It has no I/O, so pure tests use it too.
import {Compute} from './compute.ts';
import {ensure} from './errors.ts';
import {Operations} from './operations.ts';
import {addDerivedFields, checkLabels, checkPool, checkVersion, sliceSize, withDefaults} from './pool-rules.ts';
import {updatedFields} from './updates.ts';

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
  /** How many VMs a pool can get in a zone, unless its machine type is out of stock. */
  stock: (pool, zone: string) => number = () => Infinity;
  /** Pools whose next upgrade stops half way, leaving `version` at the new one. */
  readonly failingUpgrades = new Set<string>();
  /** Pools whose next update fails, and changes nothing. */
  readonly failingUpdates = new Set<string>();
  /** By pool: a number that changes whenever its nodes are recreated. */
  readonly generations = new Map<string, number>();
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
      ipAllocationPolicy: {useIpAliases: true, clusterSecondaryRangeName: 'pods'},
      defaultMaxPodsConstraint: {maxPodsPerNode: '110'},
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
    this.generations.set(pool.name, 0);
    return pool;
  }

  /** Resizes a pool without an operation, as the autoscaler or a manual change would. */
  setSize(pool, nodes: number): void {
    this.compute.sizes.set(pool.name, Object.fromEntries(pool.locations.map(zone => [zone, nodes])));
    this.compute.shortfalls.delete(pool.name);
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
    const capacityError = this.#fill(pool, nodes);
    this.state.nodePools.push(Object.assign(pool, {status: 'PROVISIONING'}));
    this.generations.set(pool.name, this.operations.all.length + 1);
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
      this.compute.shortfalls.delete(name);
    };
    return this.operations.start({type: 'DELETE_NODE_POOL', pool: name, end});
  }

  /** An UpdateNodePoolRequest. Each field that it has replaces the whole of the pool's. */
  update(name: string, {name: _path, ...request}) {
    const pool = this.pool(name);
    ensure(!request.locations || !sliceSize(pool), 'The locations of a multi-host TPU node pool cannot be changed.');
    checkLabels(request.labels?.labels);
    const {fields, recreatesNodes} = updatedFields(pool, request);
    if (this.failingUpdates.delete(name)) return this.#change(pool, 'UPGRADE_NODES', {}, () => 'Internal error.');
    if (recreatesNodes) return this.#roll(pool, fields);
    return this.#change(pool, 'UPGRADE_NODES', fields, () => {
      if (request.locations) this.setSize(pool, Math.max(...Object.values(this.compute.sizes.get(name))));
    });
  }

  setManagement(name: string, management) {
    return this.#change(this.pool(name), 'SET_NODE_POOL_MANAGEMENT', {management});
  }

  resize(name: string, nodes = 0) {
    const pool = this.pool(name);
    ensure(!sliceSize(pool), `Unimplemented: Multi-host TPU pool (${name}) manual resize is not supported.`, 501);
    return this.#change(pool, 'SET_NODE_POOL_SIZE', {}, () => this.#fill(pool, nodes));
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
      return this.operations.start({
        type: 'UPDATE_CLUSTER',
        end: () => addDerivedFields(Object.assign(pool, {autoscaling})),
      });
    }
    const version = desiredNodeVersion === '-' ? this.state.currentMasterVersion : desiredNodeVersion;
    if (version !== pool.version) checkVersion(version, this.state, VERSIONS);
    const config = {...pool.config, imageType: desiredImageType ?? pool.config.imageType};
    return this.#roll(pool, {version, config});
  }

  /** Recreates the nodes. Surge nodes, or the second set of a blue-green upgrade, need room in the reservation. */
  #roll(pool, fields) {
    const {maxSurge = 0, strategy} = pool.upgradeSettings;
    const end = () => {
      const errors = Object.entries(this.compute.sizes.get(pool.name)).map(([zone, size]) => {
        const extra = strategy === 'BLUE_GREEN' ? size : Math.min(maxSurge, size);
        return extra > 0 && this.compute.capacityError(pool, zone, size + extra);
      });
      if (errors.some(Boolean)) return errors.find(Boolean) as string;
      if (this.failingUpgrades.delete(pool.name))
        return 'Not all instances running in IGM after 35m. Expected 2, running 1.';
      this.generations.set(pool.name, this.operations.all.length + 1);
    };
    return this.#change(pool, 'UPGRADE_NODES', fields, end, this.compute.runningNodes(pool.name));
  }

  #change(pool, type: string, fields, then: () => string | undefined | void = () => {}, nodes?: number) {
    checkPool({...pool, ...fields}, this.state, this.#region);
    this.operations.ensureCanStart(pool.name);
    const {status} = pool;
    pool.status = 'RECONCILING';
    const end = () => {
      addDerivedFields(Object.assign(pool, fields, {status}));
      return then();
    };
    return this.operations.start({type, pool: pool.name, end, nodes});
  }

  /** Sets the groups' target size, and creates the VMs that there is capacity for. Returns the error if some are missing. */
  #fill(pool, nodes: number): string | undefined {
    const results = pool.locations.map((zone: string) => {
      const had = Math.min(nodes, this.compute.runningNodes(pool.name, zone));
      const refusal = nodes > had && this.compute.capacityError(pool, zone, nodes);
      const stock = refusal || this.stockouts.has(pool.config.machineType) ? 0 : this.stock(pool, zone);
      // A multi-host slice gets all of its VMs or none.
      const running = Math.max(had, sliceSize(pool) && stock < nodes ? 0 : Math.min(nodes, stock));
      const stockout = `Google Compute Engine: Not all instances running in IGM after 35m. Expected ${nodes}, running ${running}.\nCurrent errors: [GCE_STOCKOUT]: The zone 'projects/${this.project}/zones/${zone}' does not have enough resources available to fulfill the request.`;
      return {zone, missing: nodes - running, error: refusal || stockout};
    });
    this.setSize(pool, nodes);
    this.compute.shortfalls.set(pool.name, Object.fromEntries(results.map(({zone, missing}) => [zone, missing])));
    return results.find(({missing}) => missing > 0)?.error;
  }
}
