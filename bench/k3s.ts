import {execa} from 'execa';
import {poll, systemClock} from '../src/base/clock.ts';
import {nodesOn, startOf, VERSION} from '../test/k3s/lab-cluster.ts';
import {startHosts, withLabConfig, type Fleet, type Host} from '../test/lab/index.ts';
import {cli, folderWith, peakMemory, ratio, seconds, timed, type Finding} from './measure.ts';

async function onHosts<T>(amount: number, work: (lab: Fleet) => Promise<T>, {light = false} = {}): Promise<T> {
  const lab = await startHosts(amount, {light});
  try {
    return await work(lab);
  } finally {
    await lab.stop();
  }
}

function clusterOf(hosts: Host[]): string {
  const [server, ...agents] = hosts.map(host => host.address);
  const pools = {work: {hosts: agents}};
  return folderWith({
    lab: withLabConfig({provider: 'k3s', version: VERSION, ssh: {user: 'ops'}, servers: [server], pools}),
  });
}

const ssh = (host: Host, command: string) => execa('ssh', [`ops@${host.address}`, command]);

/** As each host counts them: sshd runs `~/.ssh/rc` before every command. */
async function sessionsOf(hosts: Host[], work: () => Promise<unknown>) {
  const rc = '/home/ops/.ssh/rc';
  await Promise.all(hosts.map(host => host.run(`echo 'echo "$SSH_CONNECTION" >>/tmp/sessions' >${rc}`)));
  await work();
  const logs = await Promise.all(hosts.map(host => host.run(`cat /tmp/sessions; rm ${rc} /tmp/sessions`)));
  const lines = logs.map(log => log.trim().split('\n'));
  return {connections: Math.max(...lines.map(each => new Set(each).size)), commands: lines.map(each => each.length)};
}

export function planAgainstSsh(): Promise<Finding[]> {
  const measure = async ({hosts, env}: Fleet) => {
    const folder = clusterOf(hosts);
    const plan = () => cli(['plan'], folder, env);
    const everywhere = timed(() => Promise.all(hosts.map(host => ssh(host, 'true'))));
    const time = await ratio(timed(plan), ['`ssh HOST true` on all at once', everywhere]);
    const {connections, commands} = await sessionsOf(hosts, plan);
    return [
      {...time, most: 0.7},
      {what: 'Connections to a host', figure: connections, most: 1},
      {what: 'Commands on a host', figure: Math.max(...commands), most: 1},
    ];
  };
  return onHosts(50, measure, {light: true});
}

export function planScaling(): Promise<Finding[]> {
  const measure = async ({hosts, env}: Fleet) => {
    const [many, few] = [hosts, hosts.slice(0, 24)].map(clusterOf).map(folder => () => cli(['plan'], folder, env));
    return [
      {...(await ratio(timed(many), ['24', timed(few)], 3)), most: 11},
      {...(await peakMemory(many())), most: 300},
    ];
  };
  return onHosts(240, measure, {light: true});
}

export function applyNothing(): Promise<Finding[]> {
  return onHosts(3, async ({hosts, env}) => {
    const folder = clusterOf(hosts);
    const apply = () => cli(['apply', '--yes'], folder, env);
    await apply();
    const starts = await Promise.all(hosts.map(startOf));
    const getNodes = timed(() => ssh(hosts[0], 'sudo k3s kubectl get nodes'));
    const time = await ratio(timed(apply), ['`ssh SERVER k3s kubectl get nodes`', getNodes]);
    const {commands} = await sessionsOf(hosts, apply);
    const restarted = (await Promise.all(hosts.map(startOf))).filter((start, index) => start !== starts[index]);
    return [
      {...time, most: 4},
      {what: 'Commands on the server', figure: commands[0], most: 3},
      {what: 'Restarts', figure: restarted.length, most: 0},
    ];
  });
}

/** k3s's installer run on each host with no SSH, no checks and a token chosen beforehand. */
async function startDirectly([server, ...agents]: Host[]): Promise<void> {
  const env = {K3S_TOKEN: 'benchmark'};
  await server.installK3s({role: 'server', version: VERSION, env});
  const joining = {...env, K3S_URL: `https://${server.address}:6443`};
  await Promise.all(agents.map(agent => agent.installK3s({role: 'agent', version: VERSION, env: joining})));
  const registered = async () => Object.keys(await nodesOn(server)).length > agents.length || undefined;
  await poll(systemClock, {timeoutMs: 120_000, intervalMs: 50}, registered);
  await server.kubectl('wait', '--for=condition=Ready', 'node', '--all', '--timeout=2m');
  await server.kubectl('rollout', 'status', 'deployment/coredns', '--namespace', 'kube-system', '--timeout=2m');
}

export async function install(): Promise<Finding[]> {
  const ours = () => onHosts(3, ({hosts, env}) => seconds(() => cli(['apply', '--yes'], clusterOf(hosts), env)));
  const direct = () => onHosts(3, ({hosts}) => seconds(() => startDirectly(hosts)));
  return [{...(await ratio(ours, ['the installer run directly on the hosts', direct], 9)), most: 1.3}];
}
