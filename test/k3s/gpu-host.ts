// Runs the real facts script against the lab's stand-in nvidia-smi, in a folder instead of on a host.
import {chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {execa} from 'execa';
import {onTestFinished} from 'vitest';
import {parseHostFacts} from '../../src/providers/k3s/observe/host-facts.ts';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';

export const H100 = 'NVIDIA H100 80GB HBM3';

const FUNCTIONS = SCRIPTS.gatherFacts.slice(0, SCRIPTS.gatherFacts.indexOf('await_steps()'));

/** The facts that a host's report of these lines gives, without those of its machine and its k3s. */
export function gpuFactsFrom(...lines: string[]) {
  const report = [...lines, 'hostname a1', 'machine x86_64', 'disk 10 4096', 'units ', 'end'].join('\n');
  const {gpus, gpuFault, gpuHung, recordedGpus, nvidia, rebootDue} = parseHostFacts(report, 'lab a1');
  return {gpus, gpuFault, gpuHung, recordedGpus, nvidia, rebootDue};
}

/** `faults` are lines such as `3 lost`, `kernelLog` is what dmesg prints, and `journal` what journalctl does. */
export async function gatherGpuFacts(
  models: string[],
  {
    driver = '590.48.01',
    mig = 'Disabled',
    faults = [] as string[],
    kernelLog = ['Linux version 6.1.0'],
    journal = [],
  } = {},
) {
  const root = mkdtempSync(join(tmpdir(), 'nodepool-'));
  onTestFinished(() => rmSync(root, {recursive: true}));
  const write = (path: string, lines: string[]) =>
    writeFileSync(join(root, path), lines.map(line => `${line}\n`).join(''), {mode: 0o755});
  mkdirSync(join(root, 'etc'));
  write('etc/lab-gpus', models);
  write('etc/lab-gpu-driver', [`${driver} ${mig}`]);
  write('etc/lab-gpu-faults', faults);
  write('kernel-log', kernelLog);
  write('dmesg', ['#!/bin/sh', 'cat "$LAB_GPU_ROOT/kernel-log"']);
  write('journal', journal);
  write('journalctl', ['#!/bin/sh', 'grep . "$LAB_GPU_ROOT/journal"']);
  copyFileSync(new URL('../lab/gpus/nvidia-smi.sh', import.meta.url), join(root, 'nvidia-smi'));
  chmodSync(join(root, 'nvidia-smi'), 0o755);
  const env = {LAB_GPU_ROOT: root, PATH: `${root}:${process.env.PATH}`};
  const {stdout} = await execa('sh', ['-c', `${FUNCTIONS}\nreport_gpus`], {env});
  // These two describe the machine that runs the test.
  return gpuFactsFrom(...stdout.split('\n').filter(line => !/^gpu-(device|record) /.test(line)));
}
