// Inspects a process and its descendants through /proc.
import {readdirSync, readFileSync} from 'node:fs';

/** Empty once the process has ended. */
export function readProcFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

export function processTree(pid: number): number[] {
  try {
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      thread => readProcFile(pid, `task/${thread}/children`).match(/\d+/g) ?? [],
    );
    return [pid, ...children.map(Number).flatMap(processTree)];
  } catch {
    return [];
  }
}

/** Samples ten times a second, so it can miss a short-lived process. `stop` returns one command line per line. */
export function watchCommandLines(pid: number) {
  const seen = new Set<string>();
  const sample = () => {
    for (const each of processTree(pid).slice(1)) seen.add(`${readProcFile(each, 'cmdline').replaceAll('\0', ' ')}\n`);
  };
  const timer = setInterval(sample, 100).unref();
  return {
    stop() {
      clearInterval(timer);
      return [...seen].join('');
    },
  };
}
