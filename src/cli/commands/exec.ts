import type {Command} from 'commander';
import {execOnAll, execPiped, exitCodeOf} from '../../access/runner/exec.ts';
import type {CommandRunner} from '../../access/runner/runner.ts';
import {UserError} from '../../base/errors.ts';
import {count, list} from '../../base/text.ts';
import {addExecFlags, runOnTarget, TARGET_HELP, type ExecFlags} from '../exec/run.ts';
import {onlyRunner} from '../exec/target.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

export function addExec(program: Command, session: Session): void {
  addExecFlags(program.command('exec'))
    .description('run a command on nodes or in a pod')
    .usage('[options] <target> -- [command...]')
    .showHelpAfterError("A command's own flags go after --, as in: nodepool exec lab -- ls -l")
    .argument('<target>')
    .argument('[command...]', 'a program and its arguments, or one argument of shell text (default: a shell)')
    .addHelpText('after', TARGET_HELP)
    .addHelpText(
      'after',
      examples(
        ['exec lab/gpu -- nvidia-smi -L', 'on every node of a pool'],
        ["exec lab --sudo -- 'dmesg | tail -3'", 'shell text, as root'],
        ['exec lab/gpu/big-box', 'a shell on one node'],
        ['exec lab/pod/default/trainer -- ls /data', 'in a pod'],
      ),
    )
    .action((target: string, words: string[], flags: ExecFlags) => {
      const {stdin, stdout, stderr} = process;
      const atTerminal = stdin.isTTY && stdout.isTTY;
      if (words.length === 0 && !atTerminal) throw new UserError('A shell needs a terminal. Name a command after --.');
      const command = words.length === 1 ? ['sh', '-c', ...words] : words;
      return runOnTarget(session, target, flags, async resolved => {
        const isSingleNode = atTerminal ? resolved.runners.length === 1 || words.length === 0 : !resolved.isGroup;
        if (!isSingleNode) return fanOut(session, resolved.runners, command);
        const runner = onlyRunner(resolved, target, 'A shell');
        if (atTerminal) return exitCodeOf(runner, await runner.attach(command));
        return execPiped(runner, command, {stdin: stdin.isTTY ? undefined : stdin, stdout, stderr});
      });
    });
}

/** Runs the command on every node, and returns the highest exit code. */
async function fanOut({output}: Session, runners: CommandRunner[], command: string[]): Promise<number> {
  const width = Math.max(...runners.map(({name}) => name.length)) + 1;
  const results = await execOnAll(runners, command, (name, line, stream) =>
    output[stream === 'stdout' ? 'print' : 'printError'](
      paint => `${paint(`${name}:`.padEnd(width), 'dim')} ${paint(line)}`,
    ),
  );
  for (const {error} of results) if (error) output.fail({message: error});
  const failed = results.flatMap(({name, exitCode, error}) =>
    exitCode === 0 ? [] : error ? name : `${name} (${exitCode})`,
  );
  if (failed.length > 0) {
    output.fail({
      message: `The command failed on ${failed.length} of ${count(results.length, 'node')}: ${list(failed, {max: 20})}.`,
    });
  }
  return Math.max(...results.map(({exitCode}) => exitCode));
}
