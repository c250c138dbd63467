// Builds observed states for the diff. The host `s1` or `a2` is at the address of that name.
import {formatApplyCommand} from '../../src/cli/command-line.ts';
import {sha256} from '../../src/base/json.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {MANAGED} from '../../src/kubernetes/nodes.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import type {Operation} from '../../src/plan/operations/operation.ts';
import {resolveScope} from '../../src/plan/request.ts';
import {scopeOf} from '../../src/plan/scope.ts';
import type {K3sCluster} from '../../src/providers/k3s/config/cluster.ts';
import {allTasks} from '../../src/providers/k3s/diff/tasks.ts';
import {isBootstrapped} from '../../src/providers/k3s/observe/state.ts';
import {operationOf} from '../../src/providers/k3s/operations/index.ts';
import {SshError} from '../../src/ssh/errors.ts';

export const VERSION = 'v1.33.4+k3s1';
export const CA = sha256('ca');
const CHANNELS = {'v1.31': 'v1.31.4+k3s1', 'v1.32': 'v1.32.3+k3s1', 'v1.33': 'v1.33.7+k3s3', 'v1.34': 'v1.34.3+k3s1'};

export const ipOf = (name: string) => `10.0.${name.startsWith('s') ? 0 : 1}.${name.slice(1)}`;

/** A blank host. */
export function blank(name: string, facts = {}) {
  const machine = {
    hostKey: `SHA256:${name}`,
    hostname: name,
    machine: 'x86_64',
    systemd: true,
    freeBytes: 2 ** 40,
    gpus: [],
    backups: [],
    config: {},
    otherInterfaces: {},
  };
  return {
    name,
    facts: {
      ...machine,
      routeAddress: ipOf(name),
      addresses: [ipOf(name)],
      cgroups: {version: 2, memory: true},
      ...facts,
    },
  };
}

/** A healthy member, as an apply leaves it: a server if its name starts with `s`. */
export function member(name: string, {version = VERSION, pool = '', facts = {}, mark = {}, k3s = {}, node = {}} = {}) {
  const role = name.startsWith('s') ? 'server' : 'agent';
  const id = sha256(name).slice(0, 32);
  const home = pool || (role === 'server' ? 'servers' : 'work');
  const labels = {'nodepool-action/cluster': 'lab', 'nodepool-action/owner': 'acme', 'nodepool-action/pool': home};
  const joins = name === 's1' ? {} : {server: `https://${ipOf('s1')}:6443`};
  const settings = role === 'server' ? {'tls-san+': [name]} : {};
  return {
    ...blank(name, {
      mark: {
        formatVersion: 1,
        owner: 'acme',
        cluster: 'lab',
        ca: CA,
        id,
        stage: 'ready',
        name,
        role,
        adopted: false,
        ...mark,
      },
      k3s: {
        role,
        unit: role === 'server' ? 'k3s' : 'k3s-agent',
        version,
        active: true,
        secondsSinceStart: 999,
        invocationId: `first-start-of-${name}`,
        ca: CA,
        datastore: role === 'server' ? 'sqlite' : undefined,
        flags: {},
        own: {},
        node: joins,
        settings,
        ...k3s,
      },
      ...facts,
    }),
    record: {name, id, pool: home, ssh: {address: name}},
    node: {
      name,
      labels,
      annotations: {[MANAGED]: Object.keys(labels).join(',')},
      taints: [],
      capacity: {},
      allocatable: {},
      ready: true,
      version,
      address: ipOf(name),
      isServer: role === 'server',
      ...node,
    },
  };
}

/** Installed by another tool. */
export function foreign(name: string, k3s = {}) {
  const {record: _record, ...host} = member(name, {
    facts: {mark: undefined},
    k3s: {node: {}, settings: {}, ...k3s},
    node: {labels: {}, annotations: {}},
  });
  return host;
}

export const unreachable = host => ({...host, facts: undefined});
export const reimaged = host => ({...host, ...blank(host.name)});

/** Cordoned by an earlier apply. `holds` has the reason for `maintenance`, `quarantine` or both. */
export function held(host, holds: Record<string, string>) {
  const added = Object.entries({...holds, held: 'true'}).map(([kind, reason]) => [`nodepool-action/${kind}`, reason]);
  const annotations = {...host.node.annotations, ...Object.fromEntries(added)};
  return {...host, node: {...host.node, annotations, unschedulable: true}};
}

export function planInputOf(
  keys: object,
  hosts: any[],
  {
    targets = ['lab'],
    destroy = false,
    operation = CONVERGE as Operation,
    observed = {},
    secrets = {},
    channels = CHANNELS as object,
  } = {},
) {
  const text = JSON.stringify({
    name: 'acme',
    clusters: {lab: {provider: 'k3s', version: VERSION, servers: ['s1'], ...keys}},
  });
  const cluster = parsePoolsFile('nodepools.yaml', text).clusters[0] as K3sCluster;
  const gatherFacts = (address: string) => {
    const facts = hosts.find(host => (host.at ?? host.name) === address)?.facts;
    return facts ? {facts} : {fault: new SshError('unreachable', 'no route.', address)};
  };
  const listed = cluster.pools.flatMap(pool =>
    pool.hosts.filter(host => !host.maintenance).map(host => ({pool, host, ...gatherFacts(host.address)})),
  );
  const nodes = hosts.flatMap(host => host.node ?? []);
  const etcd = nodes.filter(node => node.isServer).length > 1;
  const members = hosts.flatMap(host => host.record ?? []);
  const apiState = {
    nodes: new Map(nodes.map(node => [node.name, {isEtcdMember: etcd && node.isServer, ...node}])),
    members,
    operator: 'none',
  };
  const departed = new Map(members.map(({name, ssh}) => [name, gatherFacts(ssh.address)]));
  const {operator = 'none', ...rest} = observed as any;
  const request = {targets, operation: destroy ? DESTROY : operation};
  const scope = scopeOf(cluster, resolveScope({path: 'nodepools.yaml', clusters: [cluster]}, request));
  return {
    cluster,
    owner: 'acme',
    locate: path => `nodepools.yaml:${path.join('.')}`,
    commandFor: (request, allowDelete) => formatApplyCommand(request, {'--allow-delete': allowDelete.join()}),
    scope,
    secrets,
    channels: new Map(Object.entries(channels)),
    observed: {
      listed,
      departed,
      apiState: isBootstrapped(listed) ? {...apiState, operator} : undefined,
      now: 0,
      ...rest,
    },
  };
}

export function taskPlanOf(...world: Parameters<typeof planInputOf>) {
  const input = planInputOf(...world);
  return operationOf(input.scope).diff(input);
}

/** Each change as `action node`. */
export function changesOf(...input: Parameters<typeof taskPlanOf>): string[] {
  return allTasks(taskPlanOf(...input))
    .map(({action, resource}) => `${action} ${resource}`)
    .sort();
}
