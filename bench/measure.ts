import {mkdtempSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {processTree, readProcFile} from '../test/support/processes.ts';
import {nodepool} from '../test/support/product.ts';

export interface Measurement {
  label: string;
  value: number;
  limit: number;
  unit?: string;
}

export type Baseline = [name: string, seconds: () => Promise<number>];

export async function seconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export const timed = (work: () => Promise<unknown>) => () => seconds(work);

const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** The ratio of the median times. Runs alternate, so that load on the machine affects both sides equally. */
export async function ratio(ours: () => Promise<number>, baseline: Baseline, runs = 5) {
  const pairs = [];
  for (let run = 0; run < runs; run++) pairs.push([await ours(), await baseline[1]()]);
  const [ourMedian, baselineMedian] = [0, 1].map(side => median(pairs.map(pair => pair[side])));
  return {
    label: `${ourMedian.toFixed(2)} s against ${baselineMedian.toFixed(2)} s for ${baseline[0]}`,
    value: ourMedian / baselineMedian,
    unit: '×',
  };
}

/** Creates a folder with a pools file for these clusters. It is removed with the lab's other temporary files. */
export function createConfigFolder(clusters: object): string {
  const folder = mkdtempSync(join(process.env.HOME ?? tmpdir(), 'bench-'));
  writeFileSync(join(folder, 'nodepools.yaml'), JSON.stringify({clusters}));
  return folder;
}

/** Runs the CLI, and throws if it fails. */
export const cli = (args: string[], cwd: string, env = {}) => nodepool(args, {cwd, env, reject: true});

/** The peak resident memory of a process and its descendants together, sampled 20 times a second. */
export async function peakMemory(child: Promise<unknown> & {pid?: number}) {
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, residentKiB(child.pid))), 50);
  await child.finally(() => clearInterval(sampler));
  return {label: 'Peak resident memory, child processes included', value: Math.round(peak / 1024), unit: ' MiB'};
}

function residentKiB(pid: number): number {
  const sizes = processTree(pid).map(each => Number(/^VmRSS:\s*(\d+)/m.exec(readProcFile(each, 'status'))?.[1] ?? 0));
  return sizes.reduce((sum, size) => sum + size, 0);
}
