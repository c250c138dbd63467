import {formatDuration} from '../../../base/duration.ts';
import {poll} from '../../../base/retry.ts';
import type {KubeNode} from '../../../kubernetes/nodes.ts';
import {ApiUnavailable} from '../api/kubectl.ts';
import {isUp} from '../pod-network.ts';
import type {Execution} from './execution.ts';
import {WATCH_INTERVAL_MS} from './node-watch.ts';
import type {RemoteHost} from './remote-host.ts';

const START_MS = 600_000;
const READY_MS = 300_000;
/** A kubelet posts a changed status within 10 seconds. Early 1.32 releases post none if nothing has changed. */
const STATUS_UPDATE_MS = 15_000;
/** A kubelet usually reports within moments of its service starting. */
const FIRST_PAUSES_MS = [0, 50, 100, 200];

/** k3s tells systemd when it is up, which for a server means that its API answers. */
export async function awaitService({context}: Execution, remote: RemoteHost): Promise<void> {
  const state = await poll(context.clock, {timeoutMs: START_MS, intervalMs: 0}, async () => {
    const output = await remote.service();
    return output === 'starting' ? undefined : output;
  });
  if (state === 'active') return;
  if (state === 'unauthorized') throw await remote.failure('the servers refuse its token (401 Unauthorized).');
  throw await remote.failure(
    state ? 'k3s keeps failing to start.' : `k3s did not start within ${formatDuration(START_MS)}.`,
  );
}

export interface ExpectedNode {
  name: string;
  version: string | undefined;
  since: number;
  /** The release that its Node showed before the restart. */
  versionBefore?: string;
  /** A missing CNI is a failure even with `flannel-backend: none`, because the CNI has already been installed. */
  needsCni?: boolean;
}

/**
 * A Node stays Ready for a while after its kubelet exits, so only a heartbeat after `since` counts. The new kubelet
 * sends that before it posts its status, and until then the Node shows what it had before the restart.
 */
export async function awaitNode(
  execution: Execution,
  remote: RemoteHost,
  {name, version, since, versionBefore, needsCni}: ExpectedNode,
): Promise<KubeNode> {
  await awaitService(execution, remote);
  const ownCni = execution.taskPlan.network.ownCni && !needsCni;
  let last: KubeNode | undefined;
  let heardAt = Infinity;
  const {clock} = execution.context;
  const pausesMs = [...FIRST_PAUSES_MS];
  const waiting = poll(clock, {timeoutMs: READY_MS, intervalMs: 0}, async () => {
    const {node, heartbeatAt} = await execution.watch.read(name, {heartbeat: since > 0});
    last = node;
    if (heartbeatAt >= since) heardAt = Math.min(heardAt, clock.now());
    // A status is stamped in whole seconds. In the second of the restart, only another release proves that it is new.
    const hasOtherRelease = versionBefore !== undefined && node?.version !== versionBefore;
    const earliest = hasOtherRelease ? since - (since % 1000) : since;
    const hasPosted = since === 0 || Date.parse(node?.reportedAt ?? '') >= earliest;
    const isNew = heartbeatAt >= since && (hasPosted || clock.now() - heardAt >= STATUS_UPDATE_MS);
    if (isNew && last && isUp(last, {ownCni}) && (version ?? last.version) === last.version) return last;
    // k3s may crash after it has reported that it is up.
    await Promise.all([awaitService(execution, remote), clock.sleep(pausesMs.shift() ?? WATCH_INTERVAL_MS)]);
    return undefined;
  });
  const node = await waiting.catch(async (error: unknown) => {
    throw error instanceof ApiUnavailable ? await remote.failure(`it has restarted, and ${error.message}`) : error;
  });
  if (node) return node;
  const state = last
    ? `is ${last.ready ? 'not reporting, or still' : 'not Ready,'} at ${last.version}`
    : 'has not registered';
  throw await remote.failure(`after ${formatDuration(READY_MS)}, its Node ${state}.`);
}

/** A `since` that nothing which the node has reported so far can satisfy. */
export async function afterLastReport({watch}: Execution, name: string): Promise<number> {
  const {node, heartbeatAt} = await watch.read(name, {heartbeat: true});
  return Math.max(heartbeatAt || 0, Date.parse(node?.reportedAt ?? '') || 0) + 1;
}

export function describeReadiness({ready}: KubeNode): string {
  return ready ? 'Ready' : 'waiting for a CNI';
}
