import assert from 'node:assert/strict';
import {execa} from 'execa';
import {systemClock} from '../src/base/clock.ts';
import {poll} from '../src/base/retry.ts';
import {nodesOn, startOf, VERSION} from '../test/k3s/lab-cluster.ts';
import {startHosts, withLabConfig, type Fleet, type Host} from '../test/lab/index.ts';
import {
  cli,
  createConfigFolder,
  peakMemory,
  ratio,
  seconds,
  timed,
  type Baseline,
  type Measurement,
} from './measure.ts';

const JOINS_AT_ONCE = 10;

export async function withHosts<T>(count: number, work: (lab: Fleet) => Promise<T>, {light = false} = {}): Promise<T> {
  const lab = await startHosts(count, {light});
  try {
    return await work(lab);
  } finally {
    await lab.stop();
  }
}

export function configFor(hosts: Host[], keys = {}): string {
  const [server, ...agents] = hosts.map(host => host.address);
  const pools = {work: {hosts: agents}};
  return createConfigFolder({
    lab: withLabConfig({provider: 'k3s', version: VERSION, ssh: {user: 'ops'}, servers: [server], pools, ...keys}),
  });
}

const ssh = (host: Host, command: string) => execa('ssh', [`ops@${host.address}`, command]);

const sshToAll = (hosts: Host[]): Baseline => [
  '`ssh HOST true` on all at once',
  timed(() => Promise.all(hosts.map(host => ssh(host, 'true')))),
];

/** Counts SSH connections and commands on the hosts themselves: sshd runs `~/.ssh/rc` before every command. */
async function countSshSessions(hosts: Host[], work: () => Promise<unknown>) {
  const rc = '/home/ops/.ssh/rc';
  await Promise.all(hosts.map(host => host.run(`echo 'echo "$SSH_CONNECTION" >>/tmp/sessions' >${rc}`)));
  await work();
  const logs = await Promise.all(hosts.map(host => host.run(`cat /tmp/sessions; rm ${rc} /tmp/sessions`)));
  const lines = logs.map(log => log.trim().split('\n'));
  return {connections: Math.max(...lines.map(each => new Set(each).size)), commands: lines.map(each => each.length)};
}

export function planAgainstSsh(): Promise<Measurement[]> {
  const measure = async ({hosts, env}: Fleet) => {
    const folder = configFor(hosts);
    const plan = () => cli(['plan'], folder, env);
    const time = await ratio(timed(plan), sshToAll(hosts));
    const {connections, commands} = await countSshSessions(hosts, plan);
    return [
      {...time, limit: 0.7},
      {label: 'Connections to a host', value: connections, limit: 1},
      {label: 'Commands on a host', value: Math.max(...commands), limit: 1},
    ];
  };
  return withHosts(50, measure, {light: true});
}

/** Every agent runs k3s and has eight stand-in GPUs. */
export function planRunningCluster(): Promise<Measurement[]> {
  return withHosts(50, async ({hosts, env}) => {
    const agents = hosts.slice(1);
    await Promise.all(agents.map(agent => agent.addGpus(Array(8).fill('NVIDIA H100 80GB HBM3'))));
    const run = (args: string[], among = hosts) => cli(args, configFor(among, {gpu: false}), env);
    // All hosts share this machine's cores, which too many joins at once would starve.
    for (let count = JOINS_AT_ONCE; count <= hosts.length; count += JOINS_AT_ONCE) {
      await run(['apply', '--yes'], hosts.slice(0, count));
    }
    await agents[0].failGpu('remap-failure');
    const {changes, findings} = JSON.parse(String((await run(['plan', '--json'])).stdout));
    assert.deepEqual([changes, findings.map(({resource}) => resource)], [[], [agents[0].name]]);

    const plan = () => run(['plan']);
    const time = await ratio(timed(plan), sshToAll(hosts));
    const {commands} = await countSshSessions(agents, plan);
    return [
      {...time, limit: 0.7},
      {label: 'Commands on an agent', value: Math.max(...commands), limit: 1},
    ];
  });
}

export function planScaling(): Promise<Measurement[]> {
  const measure = async ({hosts, env}: Fleet) => {
    const [many, few] = [hosts, hosts.slice(0, 24)].map(configFor).map(folder => () => cli(['plan'], folder, env));
    return [
      {...(await ratio(timed(many), ['24', timed(few)], 3)), limit: 11},
      {...(await peakMemory(many())), limit: 300},
    ];
  };
  return withHosts(240, measure, {light: true});
}

export function noChangeApply(): Promise<Measurement[]> {
  return withHosts(3, async ({hosts, env}) => {
    const folder = configFor(hosts);
    const apply = () => cli(['apply', '--yes'], folder, env);
    await apply();
    const starts = await Promise.all(hosts.map(startOf));
    const getNodes = timed(() => ssh(hosts[0], 'sudo k3s kubectl get nodes'));
    const time = await ratio(timed(apply), ['`ssh SERVER k3s kubectl get nodes`', getNodes]);
    const {commands} = await countSshSessions(hosts, apply);
    const restarted = (await Promise.all(hosts.map(startOf))).filter((start, index) => start !== starts[index]);
    return [
      {...time, limit: 4},
      {label: 'Commands on the server', value: commands[0], limit: 3},
      {label: 'Restarts', value: restarted.length, limit: 0},
    ];
  });
}

/** The baseline: k3s's installer run on each host, with no SSH, no checks and a fixed token. */
async function installDirectly([server, ...agents]: Host[]): Promise<void> {
  const env = {K3S_TOKEN: 'benchmark'};
  await server.installK3s({role: 'server', version: VERSION, env});
  const agentEnv = {...env, K3S_URL: `https://${server.address}:6443`};
  await Promise.all(agents.map(agent => agent.installK3s({role: 'agent', version: VERSION, env: agentEnv})));
  const registered = async () => Object.keys(await nodesOn(server)).length > agents.length || undefined;
  await poll(systemClock, {timeoutMs: 120_000, intervalMs: 50}, registered);
  await server.kubectl('wait', '--for=condition=Ready', 'node', '--all', '--timeout=2m');
  await server.kubectl('rollout', 'status', 'deployment/coredns', '--namespace', 'kube-system', '--timeout=2m');
}

export async function install(): Promise<Measurement[]> {
  const ours = () => withHosts(3, ({hosts, env}) => seconds(() => cli(['apply', '--yes'], configFor(hosts), env)));
  const direct = () => withHosts(3, ({hosts}) => seconds(() => installDirectly(hosts)));
  return [{...(await ratio(ours, ['the installer run directly on the hosts', direct], 9)), limit: 1.3}];
}
