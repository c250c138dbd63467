// Reboots a host once, and waits for it to come back.
import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {poll} from '../../../base/retry.ts';
import {lastLines, SshError} from '../../../ssh/errors.ts';
import type {RolloutPlan, Task} from '../diff/tasks.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {Execution} from './execution.ts';

const DEFAULT_TIMEOUT_MS = 1_200_000;
const COMMAND_MS = 30_000;
const INTERVAL_MS = 2000;
/** Failed logins are tried less often, so that they do not get this machine banned. */
const REFUSED_LOGIN_MS = 20_000;

/** The reboot was requested, so the node's state is unknown. */
export class HostNotBack extends UserError {}

/** Returns the time at which it was seen to be back, in milliseconds by the host's clock. */
export async function rebootHost(execution: Execution, task: Task<RolloutPlan>, bootId: string): Promise<number> {
  const {clock} = execution.context;
  const {machine, rebootTimeoutMs: timeoutMs = DEFAULT_TIMEOUT_MS} = task.work;
  const {connection, where, id} = execution.remoteOf(task, machine);
  let isAccepted = false;
  let state = '';

  const request = async () => {
    const args = [id, bootId, machine.role];
    const {exitCode, stderr} = await connection.run(SCRIPTS.reboot, {args, as: 'root', timeoutMs: COMMAND_MS});
    // The shutdown may kill the script, which then ends with 128 plus the signal's number.
    if (exitCode === 1) throw new UserError(`${where}: cannot reboot it: ${lastLines(stderr, 1)}`);
    isAccepted = exitCode === 0;
  };
  const check = async () => {
    const {stdout} = await connection.run(SCRIPTS.bootId, {timeoutMs: COMMAND_MS});
    const [, present, seconds] = /^(\S+) (\d+)$/m.exec(stdout) ?? [];
    state = present === bootId ? 'it has not shut down' : 'its boot id cannot be read';
    if (present && present !== bootId) return Number(seconds) * 1000;
    if (present && !isAccepted) await request();
    return undefined;
  };

  execution.log(task, 'rebooting');
  const backAt = await poll(clock, {timeoutMs, intervalMs: INTERVAL_MS}, () =>
    check().catch(async (error: unknown) => {
      if (!(error instanceof SshError) || error.kind.startsWith('sudo')) throw error;
      if (error.kind === 'host-key') throw new HostNotBack(error.message);
      state = error.reason.replace(/\.$/, '');
      // A connection to a machine that has gone down may never be closed.
      connection.disconnect();
      // PAM refuses logins while a machine is starting or stopping.
      if (error.kind === 'authentication') await clock.sleep(REFUSED_LOGIN_MS);
      return undefined;
    }),
  );
  if (backAt === undefined) {
    const hint = 'Check its console. To go on without it, give it "maintenance" in the pools file.';
    throw new HostNotBack(`${where}: it is not back ${formatDuration(timeoutMs)} after its reboot: ${state}. ${hint}`);
  }
  execution.log(task, 'waiting for k3s after the reboot');
  return backAt;
}
