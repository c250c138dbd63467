// What exec, sync and forward share.
import {constants} from 'node:os';
import type {Command} from 'commander';
import {thisProgram} from '../self.ts';
import type {Session} from '../session.ts';
import {SIGNALS} from '../stop.ts';
import {withExecTarget, type ExecOptions, type ExecTarget} from './target.ts';

export type ExecFlags = Omit<ExecOptions, 'cli'>;

export const TARGET_HELP = '\nA place is a cluster, a pool, cluster/pool/node, or cluster/pod/namespace/name.';

export function addExecFlags(command: Command): Command {
  return command
    .option('--sudo', 'on hosts, work as root')
    .option('-c, --container <name>', "one of a pod's containers");
}

/** Gives the exit code that a shell would: for a signal, or for a reader of the output that has gone. */
function interruption(): Promise<number> {
  return new Promise(resolve => {
    for (const signal of SIGNALS) process.once(signal, () => resolve(128 + constants.signals[signal]));
    process.stdout.once('error', () => resolve(128 + constants.signals.SIGPIPE));
  });
}

/** `work` gives the exit code. Ctrl-C cuts it short, but a pod's token is still revoked. */
export async function runOnTarget(
  session: Session,
  target: string,
  flags: ExecFlags,
  work: (found: ExecTarget) => Promise<number>,
) {
  let wasInterrupted = false;
  process.exitCode = await session.withWorkspace(workspace =>
    withExecTarget(workspace, target, {...flags, cli: thisProgram()}, found =>
      Promise.race([work(found), interruption().finally(() => (wasInterrupted = true))]),
    ),
  );
  // What was cut short still holds ports, pipes or a pause before its next try.
  if (wasInterrupted) process.exit();
}
