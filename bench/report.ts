import {cpus} from 'node:os';
import {table} from '../src/report/markdown.ts';
import {largeBackup} from './backup.ts';
import {createSlices, planSlices} from './gke.ts';
import {noChangeApply, install, planAgainstSsh, planRunningCluster, planScaling} from './k3s.ts';
import {planLargeUpgrade} from './large-plan.ts';
import {restartAmongManyNodes, upgradeTwoPools} from './rollout.ts';
import {refuseAtLimits, validateScaling} from './validate.ts';

const BENCHMARKS = {
  'Plan 50 hosts': planAgainstSsh,
  'Plan a running cluster of 50 hosts, with GPU health': planRunningCluster,
  'Plan 240 hosts against 24': planScaling,
  'No-change apply, 3 nodes': noChangeApply,
  'Install 3 nodes': install,
  'Upgrade a server and two pools of two': upgradeTwoPools,
  'Restart 10 of 500 nodes': restartAmongManyNodes,
  'Plan an upgrade of 2,000 nodes': planLargeUpgrade,
  'Back up a datastore of 500 MB': largeBackup,
  'No-change plan of 200 GKE slices': planSlices,
  'Create 64 GKE slices': createSlices,
  'Validate 5,000 hosts against 500': validateScaling,
  'Refuse a file over a limit': refuseAtLimits,
};

const filters = process.argv.slice(2).map(filter => filter.toLowerCase());
const lines = [];
for (const [title, measure] of Object.entries(BENCHMARKS)) {
  if (filters.length > 0 && !filters.some(filter => title.toLowerCase().includes(filter))) continue;
  console.error(`${title} ...`);
  for (const [index, {label, value, limit, unit = ''}] of (await measure()).entries()) {
    const missedMarker = value <= limit ? '' : ' **missed**';
    if (missedMarker) process.exitCode = 1;
    lines.push([
      index === 0 ? title : '',
      label,
      `${Number(value.toFixed(2))}${unit}${missedMarker}`,
      `${limit}${unit}`,
    ]);
  }
}
console.log(`Node ${process.version}, ${cpus().length} cores (${cpus()[0].model})\n`);
console.log(table(['Work', 'Measured', 'Result', 'At most'], lines));
