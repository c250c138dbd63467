// The pure diff against the stand-in's cluster, with no gcloud in between: steps' flags become requests here.
import {parsePolicy} from '../../src/config/policy.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import {assemblePlan} from '../../src/plan/plan.ts';
import {Progress} from '../../src/plan/progress.ts';
import {scopeOf} from '../../src/plan/scope.ts';
import {STAGES} from '../../src/providers/gke/change.ts';
import {diff} from '../../src/providers/gke/diff/diff.ts';
import * as replies from '../../src/providers/gke/observe/replies.ts';
import {applyChanges} from '../../src/providers/gke/steps/apply-changes.ts';
import {VERSIONS, type Cluster} from '../stand-ins/gke/cluster.ts';
import {A, marks} from './files.ts';

export function seed(cluster: Cluster, name: string, pool: string | undefined, {config = {}, ...fields} = {}) {
  const labels = pool ? marks(pool) : {};
  return cluster.seed({
    name,
    initialNodeCount: 1,
    locations: [A],
    ...fields,
    config: {machineType: 'n2-standard-4', labels, ...config},
  });
}

export function diffOf(cluster: Cluster, text: string, {targets, except, destroy = false, ...options} = {}) {
  const input = planInputOf(cluster, text, options);
  const scope = {targets: targets ?? [input.cluster.name], except, operation: destroy ? DESTROY : CONVERGE};
  const {plan, problems} = diff(input, scopeOf(input.cluster, scope));
  return {...plan, problems};
}

export function planInputOf(
  cluster: Cluster,
  text: string,
  {policy = '', release = 588, reservations = [], xpkResources, observed = {}} = {},
) {
  const file = parsePoolsFile('nodepools.yaml', text);
  const [wanted] = file.clusters;
  const sizes = [...cluster.compute.sizes].flatMap(([pool, zones]) =>
    Object.entries(zones).map(([zone, size]) => [`${zone}/gke-${pool}-grp`, size]),
  );
  const policies = new Map(cluster.compute.policies.map(each => [each.name, each.workloadPolicy?.acceleratorTopology]));
  const operations = cluster.operations.all.map(each => replies.operation.parse(each));
  return {
    owner: file.owner,
    cluster: wanted,
    policy: parsePolicy('policy.yml', policy),
    locate: path => file.locate(['clusters', wanted.name, ...path]),
    observed: {cluster: replies.cluster.parse(cluster.state), operations, groupSizes: new Map(sizes), ...observed},
    prerequisites: {
      gcloud: {release, beta: false},
      versions: VERSIONS,
      reservations,
      policies,
      extraArgsErrors: new Map(),
    },
    xpkResources,
  };
}

/** Runs the first `maxSteps` steps of a plan, as an interrupted run would. */
export function runPlan(cluster: Cluster, {changes}, maxSteps = Infinity): void {
  const steps = STAGES.flatMap(stage => changes.flatMap(({details}) => (details.stage === stage ? details.steps : [])));
  for (const step of steps.slice(0, maxSteps)) {
    send(cluster, step);
    cluster.operations.finish();
  }
}

/** Applies a plan with the product's own steps. In place of gcloud, creations and deletions go straight to the cluster. */
export async function applyInMemory(cluster: Cluster, text: string) {
  const gcloud = {
    read: async (args: string[], schema) =>
      schema.parse(args.includes('operations') ? cluster.operations.all : cluster.state),
    async change([, , kind, pool, ...flags]: string[]) {
      const {name} = send(cluster, {kind, pool, flags});
      cluster.operations.finish();
      return name;
    },
  };
  const warnings: string[] = [];
  const log = {info() {}, warn: (where: string, message: string) => void warnings.push(`${where}: ${message}`)};
  const plan = assemblePlan('acme', [diffOf(cluster, text)]);
  const progress = new Progress(plan, new AbortController().signal);
  const clock = {now: Date.now, async sleep() {}};
  await applyChanges(plan.changes, planInputOf(cluster, text), gcloud, {log, clock}, progress);
  return {...progress.outcome(), warnings};
}

function send(cluster: Cluster, {kind, pool, name, topology, flags = []}) {
  const flag = Object.fromEntries(flags.map(each => /^--([^=]+)=?(.*)$/.exec(each).slice(1)));
  const read = (key: string, convert = (value: string): unknown => value) =>
    key in flag ? convert(flag[key]) : undefined;
  const items = (value: string) => value.split(',').filter(Boolean);
  const on = (key: string) => (key in flag ? true : `no-${key}` in flag ? false : undefined);
  const defined = (value: object) => JSON.parse(JSON.stringify(value));

  const labels = read('node-labels', value => Object.fromEntries(items(value).map(item => item.split('='))));
  const taints = read('node-taints', value =>
    items(value)
      .map(item => item.split(/[=:]/))
      .map(([key, value, effect]) => ({key, value, effect: effect.replace(/\B[A-Z]/g, '_$&').toUpperCase()})),
  );
  const [tags, locations, nodes] = [read('tags', items), read('node-locations', items), read('num-nodes', Number)];
  const scaling = on('enable-autoscaling');
  const autoscaling = {
    enabled: scaling,
    minNodeCount: read('min-nodes', Number),
    maxNodeCount: read('max-nodes', Number),
  };
  const management = defined({autoRepair: on('enable-autorepair'), autoUpgrade: on('enable-autoupgrade')});
  const machine = {
    machineType: flag['machine-type'],
    diskSizeGb: read('disk-size', Number),
    workloadMetadataConfig: read('workload-metadata', mode => ({mode})),
  };
  const shared = {
    locations,
    upgradeSettings: read('max-surge-upgrade', surge => ({
      maxSurge: Number(surge),
      maxUnavailable: read('max-unavailable-upgrade', Number),
    })),
    nodeDrainConfig: read('respect-pdb-during-node-pool-deletion', () => ({respectPdbDuringNodePoolDeletion: true})),
  };

  if (kind === 'workload-policy')
    return cluster.compute.addPolicy('us-east5', {name, workloadPolicy: {acceleratorTopology: topology}});
  if (kind === 'delete') return cluster.delete(pool);
  if (kind === 'resize') return cluster.resize(pool, nodes);
  if (kind === 'upgrade')
    return cluster.updateCluster({desiredNodePoolId: pool, desiredNodeVersion: flag['cluster-version']});
  if (kind === 'update') {
    if (scaling !== undefined)
      return cluster.updateCluster({desiredNodePoolId: pool, desiredNodePoolAutoscaling: autoscaling});
    if (Object.keys(management).length > 0)
      return cluster.setManagement(pool, {...cluster.pool(pool).management, ...management});
    return cluster.update(
      pool,
      defined({...shared, ...machine, labels: labels && {labels}, taints: taints && {taints}, tags: tags && {tags}}),
    );
  }
  const reservationAffinity = read('reservation-affinity', kind => ({
    consumeReservationType: kind === 'none' ? 'NO_RESERVATION' : 'SPECIFIC_RESERVATION',
    values: read('reservation', items),
  }));
  return cluster.create(
    defined({
      ...shared,
      name: pool,
      version: flag['node-version'],
      initialNodeCount: nodes,
      autoscaling,
      management: {autoRepair: true, autoUpgrade: true, ...management},
      placementPolicy: {
        type: flag['placement-type'],
        tpuTopology: flag['tpu-topology'],
        policyName: flag['placement-policy'],
      },
      config: {...machine, labels, taints, tags, reservationAffinity, spot: on('spot'), flexStart: on('flex-start')},
    }),
  );
}
