// One step's process, and the command files that it writes for the runner.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {mkdtempSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {createInterface} from 'node:readline';
import {setTimeout as sleep} from 'node:timers/promises';
import {watchCommandLines} from '../../../support/processes.ts';

const FILES = ['GITHUB_OUTPUT', 'GITHUB_STATE', 'GITHUB_ENV', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
const MAX_SUMMARY_BYTES = 2 ** 20;
/** How long the runner waits for a leftover child process to close the step's output streams. */
const OUTPUT_GRACE = 5000;

/** `name=value` lines, and `name<<END` blocks. */
function parseAssignments(text: string): Record<string, string> {
  const values: Record<string, string> = {};
  const lines = text.split('\n');
  for (let at = 0; at < lines.length; at++) {
    if (lines[at] === '') continue;
    const [, name, sign, rest] = /^(.+?)(=|<<)(.*)$/s.exec(lines[at]!) ?? [];
    const end = sign === '<<' ? lines.indexOf(rest!, at + 1) : at;
    if (!name || end < 0) throw new Error(`The runner cannot read this line of a command file: ${lines[at]}`);
    values[name] = sign === '<<' ? lines.slice(at + 1, end).join('\n') : rest!;
    at = end;
  }
  return values;
}

export type Step = ReturnType<typeof startStep>;

export function startStep(command: string[], env: Record<string, string | undefined>, onLine: (line: string) => void) {
  const folder = mkdtempSync(join(env.RUNNER_TEMP!, '..', 'step-'));
  const files = Object.fromEntries(FILES.map(name => [name, join(folder, name)]));
  for (const path of Object.values(files)) writeFileSync(path, '');
  const read = (name: string) => readFileSync(files[name]!, 'utf8');

  // Use a separate process group, so that the step can be killed with all its descendants.
  const child = spawn(command[0]!, command.slice(1), {
    cwd: env.GITHUB_WORKSPACE,
    env: {...env, ...files},
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true,
  });
  for (const input of [child.stdout, child.stderr]) createInterface({input, crlfDelay: Infinity}).on('line', onLine);
  const commandLines = watchCommandLines(child.pid);
  const closed = new Promise(resolve => child.on('close', resolve));

  async function finish() {
    const [exitCode] = (await once(child, 'exit')) as [number | null];
    await Promise.race([closed, sleep(OUTPUT_GRACE, undefined, {ref: false})]);
    const summary = read('GITHUB_STEP_SUMMARY');
    const fits = Buffer.byteLength(summary) <= MAX_SUMMARY_BYTES;
    if (!fits) onLine('::error::$GITHUB_STEP_SUMMARY upload aborted, supports content up to a size of 1024k');
    return {
      exitCode,
      outputs: parseAssignments(read('GITHUB_OUTPUT')),
      state: parseAssignments(read('GITHUB_STATE')),
      exported: parseAssignments(read('GITHUB_ENV')),
      summary: fits ? summary : '',
      commandLines: commandLines.stop(),
    };
  }
  const finished = finish();

  function killAll(): void {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }

  /** SIGINT, then SIGTERM, to the entry process alone; then the whole tree is killed. */
  async function interrupt([afterInterrupt, afterTerminate]: readonly [number, number]): Promise<void> {
    const endsWithin = (time: number) => Promise.race([finished.then(() => true), sleep(time, false, {ref: false})]);
    if (!child.kill('SIGINT') || (await endsWithin(afterInterrupt))) return;
    if (!child.kill('SIGTERM') || (await endsWithin(afterTerminate))) return;
    killAll();
  }

  return {finished, interrupt, killAll};
}
