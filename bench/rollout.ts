import {NODES} from '../src/kubernetes/nodes.ts';
import {PREVIOUS_VERSION, VERSION, type Fleet, type Host} from '../test/lab/index.ts';
import {configFor, withHosts} from './k3s.ts';
import {cli, ratio, seconds, type Measurement} from './measure.ts';

const DOWNLOAD = 'curl -fsS -o /usr/local/bin/k3s.new "$1" && chmod 755 /usr/local/bin/k3s.new';
const RESTART = 'mv /usr/local/bin/k3s.new /usr/local/bin/k3s && systemctl restart "$1"';
const DRAIN = 'k3s kubectl drain "$1" --ignore-daemonsets --delete-emptydir-data';
const AWAIT_AND_UNCORDON = `
until [ "$(k3s kubectl get node "$1" --output 'jsonpath={.status.nodeInfo.kubeletVersion} {.status.conditions[?(@.type=="Ready")].status}')" = "$2 True" ]; do sleep 0.4; done
k3s kubectl uncordon "$1"`;

/** The baseline: no SSH, no plan, no lock and no backup. */
async function upgradeDirectly({hosts, mirror}: Fleet): Promise<void> {
  const [server, ...agents] = hosts;
  await Promise.all(hosts.map(host => host.run(DOWNLOAD, {args: [`${mirror.url}/${VERSION}/k3s`]})));
  const upgradeInTurn = async (pool: Host[]) => {
    for (const host of pool) {
      await server.run(DRAIN, {args: [host.name]});
      await host.run(RESTART, {args: [host === server ? 'k3s' : 'k3s-agent']});
      await server.run(AWAIT_AND_UNCORDON, {args: [host.name, VERSION]});
    }
  };
  await upgradeInTurn([server]);
  await Promise.all([agents.slice(0, 2), agents.slice(2)].map(upgradeInTurn));
}

export async function upgradeTwoPools(): Promise<Measurement[]> {
  const applyVersion = ({hosts, env}: Fleet, version: string) => {
    const [a, b] = [hosts.slice(1, 3), hosts.slice(3)].map(pool => ({hosts: pool.map(host => host.address)}));
    return cli(['apply', '--yes'], configFor(hosts, {version, parallelPools: 2, pools: {a, b}}), env);
  };
  const onNewCluster = (upgrade: (lab: Fleet) => Promise<unknown>) => () =>
    withHosts(5, async lab => {
      await applyVersion(lab, PREVIOUS_VERSION);
      return seconds(() => upgrade(lab));
    });
  const ours = onNewCluster(lab => applyVersion(lab, VERSION));
  return [{...(await ratio(ours, ['a plain script on the hosts', onNewCluster(upgradeDirectly)], 7)), limit: 1.25}];
}

const COUNT_SSH_BYTES = `nft add table ip bench
nft add chain ip bench output '{ type filter hook output priority 0; }'
nft add rule ip bench output tcp sport 22 counter`;

/** Ten real agents, among Nodes that no kubelet serves. */
export function restartAmongManyNodes(): Promise<Measurement[]> {
  return withHosts(11, async ({hosts, env}) => {
    const [server] = hosts;
    const folder = configFor(hosts);
    await cli(['apply', '--yes'], folder, env);
    const items = Array.from({length: 500 - hosts.length}, (_, index) => ({
      apiVersion: 'v1',
      kind: 'Node',
      metadata: {name: `idle-${index}`, annotations: {padding: 'x'.repeat(13_000)}},
      spec: {unschedulable: true},
    }));
    await server.run('k3s kubectl create --filename -', {
      input: JSON.stringify({apiVersion: 'v1', kind: 'List', items}),
    });

    await server.run(COUNT_SSH_BYTES);
    await cli(['apply', '--yes', '--restart', 'lab/work'], folder, env);
    const sent = Number(/bytes (\d+)/.exec(await server.run('nft list table ip bench'))[1]);
    const list = Number(await server.run(`k3s kubectl get --raw ${NODES} | wc -c`));
    const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
    return [
      {
        label: `${megabytes(sent)} from the server, against ${megabytes(list)} for one list`,
        value: sent / list,
        unit: '×',
        limit: 4,
      },
    ];
  });
}
