import type {Command} from 'commander';
import {execOnAll, execPiped, exitCodeOf, inLoginShell} from '../../access/runner/exec.ts';
import type {CommandRunner} from '../../access/runner/runner.ts';
import {UserError} from '../../base/errors.ts';
import {count, list} from '../../base/text.ts';
import {openNodeLogs} from '../exec/node-logs.ts';
import {addExecFlags, runOnTarget, TARGET_HELP, type ExecFlags} from '../exec/run.ts';
import {onlyRunner, type ExecTarget} from '../exec/target.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

interface Flags extends ExecFlags {
  login?: boolean;
  logDir?: string;
}

const NOT_FOUND = 127;

export function addExec(program: Command, session: Session): void {
  addExecFlags(program.command('exec'))
    .description('run a command on nodes or in a pod')
    .usage('[options] <target> -- [command...]')
    .showHelpAfterError("A command's own flags go after --, as in: nodepool exec lab -- ls -l")
    .argument('<target>')
    .argument('[command...]', 'a program and its arguments, or one argument of shell text (default: a shell)')
    .option('-l, --login', 'run it in a login shell, which reads ~/.profile')
    .option('--log-dir <folder>', "also append each node's output to NODE.log there")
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
    .action((target: string, words: string[], flags: Flags) => exec(session, target, words, flags));
}

function exec(session: Session, target: string, words: string[], flags: Flags): Promise<void> {
  const {stdin, stdout, stderr} = process;
  const atTerminal = stdin.isTTY && stdout.isTTY;
  const isShell = words.length === 0;
  if (isShell && flags.logDir !== undefined) throw new UserError('--log-dir needs a command. Name one after --.');
  if (isShell && !atTerminal) throw new UserError('A shell needs a terminal. Name a command after --.');
  const plain = words.length === 1 ? ['sh', '-c', ...words] : words;
  const command = flags.login && !isShell ? inLoginShell(plain) : plain;

  async function run(resolved: ExecTarget): Promise<number[]> {
    const isSingleNode = atTerminal ? resolved.runners.length === 1 || isShell : !resolved.isGroup;
    if (!isSingleNode || flags.logDir !== undefined) return fanOut(session, resolved.runners, command, flags);
    const runner = onlyRunner(resolved, target, 'A shell');
    if (atTerminal) return [exitCodeOf(runner, await runner.attach(command))];
    return [await execPiped(runner, command, {stdin: stdin.isTTY ? undefined : stdin, stdout, stderr})];
  }

  return runOnTarget(session, target, flags, async resolved => {
    const exitCodes = await run(resolved);
    if (exitCodes.includes(NOT_FOUND) && !flags.login && !isShell) {
      const hint = 'Exit code 127 means that a command was not found. If ~/.profile puts it on the PATH, add --login.';
      session.output.printError(paint => paint(hint, 'yellow'));
    }
    return Math.max(...exitCodes);
  });
}

/** Runs the command on every node, and returns their exit codes. */
async function fanOut({output}: Session, runners: CommandRunner[], command: string[], flags: Flags): Promise<number[]> {
  const width = Math.max(...runners.map(({name}) => name.length)) + 1;
  const log = flags.logDir === undefined ? undefined : openNodeLogs(flags.logDir, runners);
  const show = (runner: CommandRunner, lines: string[], stream: 'stdout' | 'stderr') => {
    log?.(runner, `${output.redactor.redact(lines.join('\n'))}\n`);
    output[stream === 'stdout' ? 'print' : 'printError'](paint => {
      const prefix = paint(`${runner.name}:`.padEnd(width), 'dim');
      return lines.map(line => `${prefix} ${paint(line)}`).join('\n');
    });
    return output.drain();
  };
  const results = await execOnAll(runners, command, show, flags.parallel);
  for (const {error} of results) if (error) output.fail({message: error});
  const failed = results.flatMap(({name, exitCode, error}) =>
    exitCode === 0 ? [] : error ? name : `${name} (${exitCode})`,
  );
  if (failed.length > 0) {
    output.fail({
      message: `The command failed on ${failed.length} of ${count(results.length, 'node')}: ${list(failed, {max: 20})}.`,
    });
  }
  return results.map(({exitCode}) => exitCode);
}
