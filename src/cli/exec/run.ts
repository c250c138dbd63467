// What exec, sync and forward share.
import {constants} from 'node:os';
import type {Command} from 'commander';
import {parseOption} from '../../config/option.ts';
import {integer} from '../../config/values.ts';
import {readPoolsFile} from '../config-files.ts';
import {thisProgram} from '../self.ts';
import type {Session} from '../session.ts';
import {SIGNALS} from '../stop.ts';
import {withOwnKubeconfig} from './own-kubeconfig.ts';
import {parsePodTarget, withExecTarget, type ExecOptions, type ExecTarget} from './target.ts';

export type ExecFlags = Omit<ExecOptions, 'cli'> & {parallel?: number};

export const TARGET_HELP = '\nA target is a cluster, a pool, cluster/pool/node, or cluster/pod/namespace/name.';

export function addKubeconfigFlag(command: Command): Command {
  return command.option('--kubeconfig <file>', 'reach a pod with this kubeconfig, without the pools file or SSH');
}

export function addExecFlags(command: Command): Command {
  return addKubeconfigFlag(command)
    .option('--sudo', 'on hosts, run as root')
    .option('-c, --container <name>', "one of a pod's containers")
    .option('--parallel <n>', 'how many nodes at a time', value => parseOption('--parallel', integer(1, 1000), value));
}

/** Resolves on a signal or a closed stdout, with the exit code that a shell would report. */
function waitForInterrupt(): Promise<number> {
  return new Promise(resolve => {
    for (const signal of SIGNALS) process.once(signal, () => resolve(128 + constants.signals[signal]));
    process.stdout.once('error', () => resolve(128 + constants.signals.SIGPIPE));
  });
}

/** A file that was named with `--file` and is missing is an error, not a reason to use other credentials. */
async function hasNoPoolsFile({files}: Session): Promise<boolean> {
  return files.file === undefined && (await readPoolsFile(files)).text === undefined;
}

/** `work` returns the exit code. Ctrl-C interrupts it, but a pod's token is still revoked. */
export async function runOnTarget(
  session: Session,
  target: string,
  flags: ExecFlags,
  work: (resolved: ExecTarget) => Promise<number>,
) {
  let wasInterrupted = false;
  const options = {...flags, cli: thisProgram()};
  const interruptible = (resolved: ExecTarget) =>
    Promise.race([work(resolved), waitForInterrupt().finally(() => (wasInterrupted = true))]);
  const podTarget = parsePodTarget(target, options);
  process.exitCode =
    podTarget && (flags.kubeconfig !== undefined || (await hasNoPoolsFile(session)))
      ? await withOwnKubeconfig(podTarget, options, interruptible)
      : await session.withWorkspace(workspace => withExecTarget(workspace, target, options, interruptible));
  // Interrupted work may still hold ports, pipes or a retry timer, which would keep the process alive.
  if (wasInterrupted) process.exit();
}
