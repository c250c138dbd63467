// npm run demo [-- gke]: takes a pull request from its first comment to a kubeconfig, using dist/action.
import {join} from 'node:path';
import {ROOT} from '../support/product.ts';
import {installDebian, installTools} from '../support/tools.ts';
import {showOfflinePlan} from './offline.ts';

async function runK3sDemo(): Promise<void> {
  const {missingLabRequirements, runInNewLab} = await import('../lab/index.ts');
  const missingRequirements = missingLabRequirements();
  if (missingRequirements.length > 0) return showOfflinePlan(missingRequirements);
  await installDebian({git: 'git'});
  await installTools(['node24', 'age', 'kubectl']);
  process.exitCode = await runInNewLab([process.execPath, join(ROOT, 'scripts/run.js'), 'test/demo/k3s.ts']);
}

const [scenario = 'k3s'] = process.argv.slice(2);
if (scenario === 'k3s') await runK3sDemo();
else if (scenario === 'gke') await (await import('./gke.ts')).runGkeDemo();
else {
  console.error(`There is no demo "${scenario}". Run "npm run demo" for k3s, or "npm run demo -- gke".`);
  process.exitCode = 1;
}
