// A Ready node may still be unable to run pods. A ready CoreDNS proves image pulls, the pod network and API access.
import {z} from 'zod';
import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import {COREDNS_PODS, COREDNS_SELECTOR, coreDnsPods, WARNING_EVENTS, warningEvents} from '../api/coredns.ts';
import type {Task} from '../diff/tasks.ts';
import type {Execution} from './execution.ts';
import {WATCH_INTERVAL_MS} from './node-watch.ts';
import {recordDnsVerified} from './record-members.ts';

const TIMEOUT_MS = 300_000;
/** CoreDNS normally starts within this time, so events are not read before then. */
const NORMAL_START_MS = 10_000;
/** The kubelet backs off after each failed pull, so the rest of the timeout would allow only two more. */
const MAX_FAILED_PULLS = 3;

/** In an install, the first server's change is done only once this has passed. */
export async function awaitDns(execution: Execution): Promise<void> {
  const {taskPlan} = execution;
  if (!taskPlan.awaitsDns) return;
  const tasks = [...taskPlan.dns, ...taskPlan.joins.filter(task => task.work.bootstraps)];
  await execution.attemptEach<Task<unknown>>(tasks, 1, async task => {
    execution.log(task, 'waiting for CoreDNS');
    if (taskPlan.dns.length > 0) await replaceStuckPods(execution);
    if (!(await awaitReadyPod(execution))) return;
    await recordDnsVerified(execution);
    execution.finish(task, 'CoreDNS runs');
  });
}

/** Replaces CoreDNS's pods, and waits for a new one. False if the run was stopped first. */
export async function restartDns(execution: Execution, task: Task<unknown>): Promise<boolean> {
  const deployment = ['deployments', '--namespace', 'kube-system', '--selector', COREDNS_SELECTOR];
  if (!(await execution.api.kubectl(['get', ...deployment, '--output', 'name'])).trim()) return true;
  execution.log(task, 'restarting CoreDNS');
  await deletePods(execution);
  if (!(await awaitReadyPod(execution))) return false;
  await recordDnsVerified(execution);
  return true;
}

/** A new pod starts at once, whereas the old one might be in back-off for minutes. */
async function replaceStuckPods(execution: Execution): Promise<void> {
  if (!(await readPods(execution)).some(pod => pod.ready)) await deletePods(execution);
}

async function deletePods(execution: Execution): Promise<void> {
  const pods = ['pods', '--namespace', 'kube-system', '--selector', COREDNS_SELECTOR];
  await execution.api.kubectl(['delete', ...pods, '--wait=false']);
}

async function readPods({api}: Execution) {
  const [pods] = await api.read([COREDNS_PODS], z.tuple([coreDnsPods]));
  return pods;
}

/** False if the run was stopped first. */
async function awaitReadyPod(execution: Execution): Promise<boolean> {
  const {api, context} = execution;
  const startedAt = context.clock.now();
  let events: z.output<typeof warningEvents> = [];
  const result = await poll(context.clock, {timeoutMs: TIMEOUT_MS, intervalMs: WATCH_INTERVAL_MS}, async () => {
    const pods = await readPods(execution);
    if (pods.some(pod => pod.ready)) return 'runs';
    if (execution.halted) return 'stopped';
    if (context.clock.now() - startedAt < NORMAL_START_MS) return undefined;
    const [all] = await api.read([WARNING_EVENTS], z.tuple([warningEvents]));
    events = all.filter(event => pods.some(pod => pod.name === event.about));
    const failedPulls = events.filter(event => /failed to pull image/i.test(event.message));
    return failedPulls.reduce((sum, event) => sum + event.count, 0) >= MAX_FAILED_PULLS ? 'no image' : undefined;
  });
  if (result === 'runs' || result === 'stopped') return result === 'runs';

  const {podRanges} = execution.taskPlan.network;
  const cause = {
    'no image':
      'its nodes cannot pull images. Let them reach the registry, name a mirror in "registries", or set "airgap: true".',
    timeout: `CoreDNS is not ready after ${formatDuration(TIMEOUT_MS)}. Check that the hosts' firewalls accept traffic from ${podRanges.join(' and ')}, and see "kubectl logs --namespace kube-system --selector ${COREDNS_SELECTOR}".`,
  }[result ?? 'timeout'];
  const output = [...new Set(events.map(event => event.message.slice(0, 600)))].slice(-5).join('\n') || undefined;
  throw new UserError(
    `${context.cluster.name}: k3s is installed, but has not run a pod: ${cause} Then plan and apply again.`,
    {output},
  );
}
