// A provider is one folder and one entry in the registry. This builds the product with a third one, and uses it.
import {cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {execa} from 'execa';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {startTeam} from '../e2e/team.ts';
import {ROOT} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';

const BUILD_INPUTS = ['src', 'scripts', 'examples', 'action.yml', 'package.json', 'package-lock.json', 'tsconfig.json'];
const fork = mkdtempSync(join(tmpdir(), 'nodepool-fork-'));
const inFork = execa({cwd: fork, preferLocal: true, reject: false, all: true});

beforeAll(async () => {
  for (const name of [...BUILD_INPUTS, '.oxlintrc.json']) cpSync(join(ROOT, name), join(fork, name), {recursive: true});
  symlinkSync(join(ROOT, 'node_modules'), join(fork, 'node_modules'));
  cpSync(join(import.meta.dirname, 'folder'), join(fork, 'src/providers/folder'), {recursive: true});
  const registry = join(fork, 'src/providers/index.ts');
  const entries = readFileSync(registry, 'utf8').replace(/(?<=PROVIDERS.* = \[.*)\]/, ', folder]');
  writeFileSync(registry, `import {folder} from './folder/index.ts';\n${entries}`);
  await execa('node', ['scripts/bundle.js'], {cwd: fork});
});
afterAll(() => rmSync(fork, {recursive: true}));

const poolsFile = (path, pool) => ({
  'nodepools.yaml': `clusters:\n  disk:\n    provider: folder\n    path: ${path}\n    pools:\n      cpu: {${pool}}\n`,
});

test('it compiles, and the linter keeps its folder private', async () => {
  expect(await inFork`tsc --noEmit`).toMatchObject({exitCode: 0, all: ''});
  expect((await inFork`oxlint src/providers`).exitCode).toBe(0);

  const violations = [
    ['src/engine/a.ts', '../providers/folder/index.ts', 'providers/folder/ is private'],
    ['src/providers/gke/b.ts', '../k3s/index.ts', 'providers/k3s/ is private'],
    ['src/providers/folder/c.ts', '../index.ts', 'A provider may not import the registry'],
  ];
  for (const [file, imported, message] of violations) {
    writeFileSync(join(fork, file), `export * from '${imported}';\n`);
    expect(await inFork`oxlint ${file}`).toMatchObject({exitCode: 1, all: expect.stringContaining(message)});
    rmSync(join(fork, file));
  }
});

test('the command line validates, plans, applies and destroys its pools', async () => {
  const path = scratch();
  const cli = (pool, ...args) =>
    execa('node', [join(fork, 'dist/cli/index.js'), ...args], {cwd: scratch(poolsFile(path, pool)), reject: false});

  expect((await cli('nodes: 2, node: 2', 'validate')).stderr).toContain(
    'nodepools.yaml:6:23: unknown key "node" in disk/cpu. Did you mean "nodes"?',
  );
  expect(JSON.parse((await cli('nodes: 2', 'validate', '--json')).stdout).clusters).toEqual([
    {provider: 'folder', name: 'disk', path, pools: [{name: 'cpu', nodes: 2}]},
  ]);

  const {id} = JSON.parse((await cli('nodes: 2', 'plan', '--json')).stdout);
  expect((await cli('nodes: 2', 'apply', '--plan-id', id)).exitCode).toBe(0);
  expect(readdirSync(join(path, 'cpu'))).toEqual(['cpu-0', 'cpu-1']);
  expect((await cli('nodes: 2', 'plan', '--detailed-exitcode')).exitCode).toBe(0);
  expect((await cli('nodes: 2', 'status')).stdout).toMatch(/cpu-1 +Ready/);

  expect((await cli('nodes: 2', 'plan', '--restart')).stderr).toContain('disk: --restart is for k3s clusters');
  expect((await cli('nodes: 2', 'apply', 'disk', '--destroy', '--yes')).stderr).toContain('--allow-delete disk/cpu');
  expect((await cli('nodes: 2', 'apply', 'disk', '--destroy', '--yes', '--allow-delete', 'disk')).exitCode).toBe(0);
  expect(readdirSync(join(path, 'cpu'))).toEqual([]);
});

test("the Action shows a pull request's difference, plans it, and applies it once a second person approves", async () => {
  const path = scratch();
  const {github, run, plan, say, status} = await startTeam(poolsFile(path, 'nodes: 0'), {action: fork});
  const pull = github.openPull(poolsFile(path, 'nodes: 1'));

  const opened = await run(github.events.pullRequest(pull, 'opened'));
  expect([opened.summary, status(pull)]).toEqual([expect.stringContaining('nodes: 0 → 1'), 'pending']);

  const approval = await plan(pull);
  expect([(await say(pull, 'author', approval)).result, readdirSync(path)]).toEqual(['refused', []]);
  expect([(await say(pull, 'reviewer', approval)).result, status(pull)]).toEqual(['applied', 'success']);
  expect(readdirSync(join(path, 'cpu'))).toEqual(['cpu-0']);
});
