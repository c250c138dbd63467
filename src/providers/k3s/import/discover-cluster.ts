// Finds out over SSH what an inventory's hosts run. It changes nothing on them.
import {readFile} from 'node:fs/promises';
import {UserError} from '../../../base/errors.ts';
import {list} from '../../../base/text.ts';
import type {Credentials} from '../../../config/credentials.ts';
import {endpointOf, formatEndpoint, parseEndpoint} from '../../../config/host.ts';
import {formatTaint} from '../../../config/labels.ts';
import {parsePoolsFileWith, type PoolsFile} from '../../../config/pools-file.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {EVERYTHING} from '../../../plan/scope.ts';
import {parsePrivateKeys} from '../../../ssh/private-keys.ts';
import {homeOf} from '../../../ssh/route.ts';
import type {ConnectContext, RuntimeContext} from '../../context.ts';
import {readK3sCluster, SERVERS, type K3sCluster} from '../config/cluster.ts';
import type {K3sConfig} from '../config/settings.ts';
import {clusterContextOf} from '../context.ts';
import {throwIfProblems, type PlanBuilder} from '../diff/plan-builder.ts';
import {gpuTasks} from '../diff/gpus.ts';
import {discoverNodes, type ObservedNode} from '../diff/observed-nodes.ts';
import {valuesOf} from '../observe/config-files.ts';
import {observe} from '../observe/observe.ts';
import type {DiscoveredCluster, DiscoveredNode} from './cluster-keys.ts';
import {GPU_NOTE} from './inventory-clusters.ts';
import {WORKERS, type Inventory, type InventoryCluster, type InventoryHost} from './inventory/inventory.ts';
import {identityOf} from './settings.ts';

const OFFLINE = 'To import without connecting to the hosts, add --offline --k3s-version VERSION.';

/** A pools file that is used only to connect to the hosts. Its version and roles are placeholders. */
export function provisionalFile({clusters}: Inventory, owner: string): PoolsFile<K3sCluster> {
  const entries = clusters.map(({name, hosts}): [string, unknown] => {
    const [first, ...others] = hosts.map(({target: {address, ...ssh}}) => ({address, ssh}));
    return [
      name,
      {provider: 'k3s', version: '0.0.0', adopt: true, servers: [first], pools: {[WORKERS]: {hosts: others}}},
    ];
  });
  const text = JSON.stringify({name: owner, clusters: Object.fromEntries(entries)});
  return parsePoolsFileWith<K3sCluster>('the inventory', text, [{name: 'k3s', readCluster: readK3sCluster}]);
}

/** The user's credentials plus, for this command only, the keys and sudo passwords that the inventory names. */
export async function loadInventoryCredentials(
  {clusters}: Inventory,
  {credentials, env}: RuntimeContext,
): Promise<Credentials> {
  const hosts = clusters.flatMap(cluster => cluster.hosts);
  const keys = [...new Set(hosts.flatMap(host => host.keyFile ?? []))].map(async path => {
    try {
      const text = await readFile(
        path.replace(/^~(?=\/)/, () => homeOf(env)),
        'utf8',
      );
      return parsePrivateKeys(text, path, credentials.sshKeyPassphrase).length > 0 ? text : '';
    } catch {
      // ssh-agent may hold the key. If not, the login error lists the keys that were tried.
      return '';
    }
  });
  const hasOwn = credentials.sudoPassword !== undefined || Object.keys(credentials.sudoPasswords).length > 0;
  const passwords = hosts.flatMap(({target, password}): [string, string][] =>
    password ? [[target.address, password]] : [],
  );
  return {
    ...credentials,
    sshKey: [credentials.sshKey, ...(await Promise.all(keys))].filter(Boolean).join('\n') || undefined,
    sudoPasswords: hasOwn ? credentials.sudoPasswords : Object.fromEntries(passwords),
  };
}

export async function discoverCluster(
  cluster: K3sCluster,
  context: ConnectContext,
  listed: InventoryCluster,
  notes: string[],
): Promise<DiscoveredCluster> {
  const {name} = listed;
  const clusterContext = clusterContextOf(cluster, context);
  const {observed} = await observe(clusterContext);
  const builder: PlanBuilder = {
    ...clusterContext,
    scope: EVERYTHING,
    observed,
    channels: new Map(),
    problems: [],
    warnings: [],
    notes: [],
    skipped: [],
  };
  const observedNodes = discoverNodes(builder);
  throwIfProblems(builder);
  const sshErrors = observed.listed.flatMap(({fault}) => fault?.message ?? []);
  if (!observed.apiState) {
    const cause = observed.apiError?.message ?? `${name}: none of its reachable hosts runs k3s.`;
    throw new UserError([...sshErrors, `${cause} ${OFFLINE}`].join('\n'), {output: observed.apiError?.output});
  }

  const running = observedNodes.filter(observedNode => observedNode.facts.k3s);
  const unclaimed = new Map(
    [...observed.apiState.nodes].filter(([node]) => !running.some(observedNode => observedNode.name === node)),
  );
  const byEndpoint = new Map(observedNodes.map(observedNode => [endpointOf(observedNode.host), observedNode]));
  const nodes = listed.hosts.flatMap(host => {
    const observedNode = byEndpoint.get(endpointOf(host.target));
    if (observedNode?.facts.k3s) return [nodeOf(host, observedNode)];
    const {address} = host.target;
    const node = observedNode
      ? undefined
      : [...unclaimed.values()].find(each => [each.name, each.address].includes(address));
    const state = observedNode ? 'does not run k3s' : 'is unreachable';
    const consequence = node
      ? 'Plans skip it until it is reachable'
      : 'It is not imported. Add it to a pool to join it to the cluster';
    notes.push(`${name}: ${formatEndpoint(host.target)} ${state}. ${consequence}.`);
    unclaimed.delete(node?.name ?? '');
    return node ? [{target: host.target, pool: poolOf(host, node.isServer), version: node.version}] : [];
  });
  if (unclaimed.size > 0) {
    notes.push(
      `${name}: nodes that are not in the inventory are not imported: ${list([...unclaimed.keys()], {max: 10})}.`,
    );
  }

  const marked = running.find(observedNode => observedNode.ownership === 'to-adopt' && observedNode.facts.mark)?.facts
    .mark;
  if (marked)
    notes.push(
      `${name}: nodepool manages it already, as ${marked.cluster} of ${marked.owner}. An apply transfers its ownership to this file.`,
    );

  const getsOperator = gpuTasks(builder, running).length > 0;
  if (getsOperator) notes.push(`${name}: ${GPU_NOTE}`);
  const apiName = parseEndpoint(listed.apiAddress ?? '')?.address ?? '';
  const isInCertificate = nodes.every(
    ({pool, settings}) => pool !== SERVERS || valuesOf(settings?.['tls-san']).includes(apiName),
  );
  if (listed.apiAddress && !isInCertificate) {
    notes.push(
      `${name}: the API server's certificate does not include ${apiName}. Setting "apiAddress" restarts the servers.`,
    );
  }
  return {
    name,
    nodes,
    apiAddress: isInCertificate ? listed.apiAddress : undefined,
    gpu: getsOperator ? false : undefined,
  };
}

function poolOf({pool}: InventoryHost, isServer: boolean): string {
  return isServer ? SERVERS : pool === SERVERS ? WORKERS : pool;
}

function nodeOf(host: InventoryHost, {facts: {k3s, gpus}, kubeNode: node, name, where}: ObservedNode): DiscoveredNode {
  if (!node)
    throw new UserError(`${where}: the cluster has no node "${name}". Start k3s on the host, or uninstall it.`);
  return {
    target: host.target,
    pool: poolOf(host, k3s?.role === 'server'),
    version: node.version,
    settings: withoutRemovedMetadata(withCurrentAddress({...k3s?.own, ...k3s?.settings}, node), node),
    registries: k3s?.registries?.content,
    hasGpus: gpus.length > 0 || node.offersGpus,
  };
}

/** A `nodeIp` other than the node's address would make the first plan restart it. */
function withCurrentAddress(settings: K3sConfig, {address}: KubeNode): K3sConfig {
  const {nodeIp} = identityOf(settings).keys;
  const isCurrent = nodeIp === undefined || [nodeIp].flat()[0] === address;
  return isCurrent ? settings : {...settings, 'node-ip': address ?? []};
}

/** k3s applies labels and taints only when a node first joins, so they may have been removed since. */
function withoutRemovedMetadata(settings: K3sConfig, node: KubeNode): K3sConfig {
  const present = [...Object.entries(node.labels).map(pair => pair.join('=')), ...node.taints.map(formatTaint)];
  const kept = (key: string) =>
    valuesOf(settings[key])
      .flatMap(value => value.split(','))
      .filter(value => present.includes(value));
  return {...settings, 'node-label': kept('node-label'), 'node-taint': kept('node-taint')};
}
