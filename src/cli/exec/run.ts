// What exec, sync and forward share.
import {constants} from 'node:os';
import type {Command} from 'commander';
import {thisProgram} from '../self.ts';
import type {Session} from '../session.ts';
import {SIGNALS} from '../stop.ts';
import {withExecTarget, type ExecOptions, type ExecTarget} from './target.ts';

export type ExecFlags = Omit<ExecOptions, 'cli'>;

export const TARGET_HELP = '\nA target is a cluster, a pool, cluster/pool/node, or cluster/pod/namespace/name.';

export function addExecFlags(command: Command): Command {
  return command
    .option('--sudo', 'on hosts, run as root')
    .option('-c, --container <name>', "one of a pod's containers");
}

/** Resolves on a signal or a closed stdout, with the exit code that a shell would report. */
function waitForInterrupt(): Promise<number> {
  return new Promise(resolve => {
    for (const signal of SIGNALS) process.once(signal, () => resolve(128 + constants.signals[signal]));
    process.stdout.once('error', () => resolve(128 + constants.signals.SIGPIPE));
  });
}

/** `work` returns the exit code. Ctrl-C interrupts it, but a pod's token is still revoked. */
export async function runOnTarget(
  session: Session,
  target: string,
  flags: ExecFlags,
  work: (resolved: ExecTarget) => Promise<number>,
) {
  let wasInterrupted = false;
  process.exitCode = await session.withWorkspace(workspace =>
    withExecTarget(workspace, target, {...flags, cli: thisProgram()}, resolved =>
      Promise.race([work(resolved), waitForInterrupt().finally(() => (wasInterrupted = true))]),
    ),
  );
  // Interrupted work may still hold ports, pipes or a retry timer, which would keep the process alive.
  if (wasInterrupted) process.exit();
}
