// npm run bench [-- WORD...]: runs each benchmark and its baseline in a lab. WORDs filter the benchmarks by title.
import {join} from 'node:path';
import {missingLabRequirements, runInNewLab} from '../test/lab/index.ts';
import {ROOT} from '../test/support/product.ts';
import {installTools} from '../test/support/tools.ts';

const missingRequirements = missingLabRequirements();
if (missingRequirements.length > 0) {
  console.error(`The benchmarks run in the lab, and ${missingRequirements.join('; ')}.`);
  process.exitCode = 1;
} else {
  await installTools(['gcloud']);
  const runner = [process.execPath, join(ROOT, 'scripts/run.js'), 'bench/report.ts'];
  process.exitCode = await runInNewLab([...runner, ...process.argv.slice(2)]);
}
