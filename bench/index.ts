// npm run bench [-- WORD...]: measures each row beside its baseline, in a lab. Words pick rows by their titles.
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
