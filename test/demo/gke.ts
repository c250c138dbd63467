// The GKE demo: the real gcloud, against a stand-in for Google's APIs. It needs no root.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {startGke} from '../stand-ins/gke/index.ts';
import {offline} from '../support/offline.ts';
import {ROOT} from '../support/product.ts';
import {installDebian, installTools, tool} from '../support/tools.ts';
import {narrate, printQuoted} from './output.ts';
import {runScenario} from './scenario.ts';

const OFFLINE_VARIABLE = 'NODEPOOL_DEMO_IS_OFFLINE';

const BEFORE = `name: demo
clusters:
  train:
    provider: gke
    project: acme-ml
    location: us-east5
`;

const AFTER = `${BEFORE}    pools:
      v5p:
        device: v5p-128
        slices: 4
        zones: [us-east5-a]
        capacity: {reservation: research}
      notebooks:
        device: l4-1
        nodes: 2
        zones: [us-east5-a]
        capacity: spot
        fallback: [{capacity: on-demand}]
`;

/** Installs the tools, then restarts the demo in a network namespace where gcloud can reach only loopback. */
export async function runGkeDemo(): Promise<void> {
  if (process.env[OFFLINE_VARIABLE]) return runWithoutNetwork();
  await installDebian({git: 'git', ip: 'iproute2'});
  await installTools(['node24', 'age', 'gcloud']);
  const restart = offline([process.execPath, join(ROOT, 'scripts/run.js'), 'test/demo/index.ts', 'gke']);
  const {exitCode = 1} = await execa(...restart, {
    cwd: ROOT,
    env: {[OFFLINE_VARIABLE]: '1'},
    stdio: 'inherit',
    reject: false,
  });
  process.exitCode = exitCode;
}

async function runWithoutNetwork(): Promise<void> {
  narrate(
    "Starting a stand-in for Google's APIs, with a GKE cluster and a reservation of 256 v5p chips. gcloud is real. " +
      'The zone has run out of spot GPUs.',
  );
  const gke = await startGke();
  gke.cluster.operations.durationMs = 2000;
  gke.cluster.stock = ({config}) => (config.spot ? 0 : Infinity);
  gke.cluster.compute.reservations.push({
    name: 'research',
    zone: 'us-east5-a',
    machineType: 'ct5p-hightpu-4t',
    count: 64,
    aggregate: true,
  });
  try {
    await runScenario({
      title: 'Add four v5p slices, and GPUs for notebooks',
      before: {'nodepools.yaml': BEFORE},
      files: {'nodepools.yaml': AFTER},
      env: gke.env,
      async useKubeconfig(kubeconfig) {
        narrate('The kubeconfig contains no credentials. It uses the gcloud login of whoever runs kubectl:');
        printQuoted(readFileSync(kubeconfig, 'utf8'));
        narrate('$ gcloud container node-pools list');
        const clusterFlags = ['--cluster=train', '--project=acme-ml', '--location=us-east5'];
        await execa(tool('gcloud'), ['container', 'node-pools', 'list', ...clusterFlags], {
          env: gke.env,
          stdio: 'inherit',
        });
      },
    });
  } finally {
    await gke.close();
  }
}
