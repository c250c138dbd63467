// Mistakes in the flags of scoped kubeconfigs. Each is refused before any cluster is contacted.
import {expect, test} from 'vitest';
import {poolsFile} from '../gke/files.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';

const FILES = {'nodepools.yaml': poolsFile({}), '.github/nodepool.yml': 'kubeconfig: {expires: 1d}'};

async function errorOf(line: string, files: Record<string, string>) {
  const cwd = scratch(files);
  const {stderr, exitCode} = await nodepool(line.split(' '), {cwd, env: {HOME: cwd, KUBECONFIG: ''}});
  expect(exitCode).toBe(1);
  return stderr;
}

test.each([
  ['--role view', '--role and --namespace need --user'],
  ['--user ada', '--role is missing. Write view, edit or admin.'],
  ['--user ada --role edit --namespace=', "--namespace must be a namespace's name"],
  ['--expires 2d', 'longer than the 1d that "kubeconfig.expires" allows at .github/nodepool.yml:1:23'],
  ['--revoke --namespace ml', 'cannot be used with'],
  ['--revoke --user=', '--user must be a name'],
  ['--user ada --role view', 'train: grants do not apply to a gke cluster'],
  ['--expires 1h', 'train: grants do not apply to a gke cluster'],
  ['--list', 'train: grants do not apply to a gke cluster'],
])('kubeconfig %s', async (flags, message) => {
  expect(await errorOf(`kubeconfig train ${flags}`, FILES)).toContain(message);
});

test.each([
  ['lab/pod/ml/web', 'There is no nodepools.yaml, and nodepool wrote no context for "lab"'],
  ['lab/pod/ml/web --file pools.yaml', 'There is no pools.yaml'],
  ['lab/gpu --kubeconfig mine', '--kubeconfig is for pods'],
])('exec %s, with no pools file', async (words, message) => {
  expect(await errorOf(`exec ${words} -- true`, {})).toContain(message);
});
