import {mkdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {describe, expect, it} from 'vitest';
import {labYaml} from '../support/files.ts';
import {entryPoint, nodepool, ROOT} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';

const run = (args, files = {'nodepools.yaml': labYaml()}, options = {}) =>
  nodepool(args, {cwd: scratch(files), ...options});

describe('validate', () => {
  it('summarises a valid file, and prints nothing on stderr', async () => {
    const example = readFileSync(join(ROOT, 'examples/nodepools.yaml'));
    expect(await run(['validate'], {'nodepools.yml': example})).toMatchObject({
      exitCode: 0,
      stdout: 'nodepools.yml is valid: 2 clusters, 4 pools and 5 hosts.',
      stderr: '',
    });
  });

  it('reports the problems of both files, as text and as JSON', async () => {
    const files = {'a.yaml': labYaml('acess: tunnel'), '.github/nodepool.yml': 'protect: lab'};
    const {exitCode, stdout, stderr} = await run(['validate', '--json', '-f', 'a.yaml'], files);
    expect(exitCode).toBe(1);
    expect(stderr.split('\n')).toEqual([
      '.github/nodepool.yml:1:10: "protect" must be a list: [a, b], or one "- item" per line, not "lab".',
      'a.yaml:6:5: unknown key "acess" in lab. Did you mean "access"?',
    ]);
    expect(JSON.parse(stdout)).toMatchObject({
      valid: false,
      problems: [{line: 1}, {file: 'a.yaml', line: 6, column: 5}],
    });
  });

  it("finds the repository's policy from a folder inside it", async () => {
    const folder = scratch({'infra/nodepools.yaml': labYaml(), '.github/nodepool.yml': 'protect: [lap]'});
    mkdirSync(join(folder, '.git'));
    const {stderr} = await nodepool(['validate'], {cwd: join(folder, 'infra')});
    expect(stderr).toContain('../.github/nodepool.yml:1:11: "protect" names lap');
  });
});

it.each([
  [['plan', '-f', 'missing.yaml'], 'There is no missing.yaml. Name the pools file with --file'],
  [['plan', '-f', '.'], 'Cannot read .: it is a folder.'],
  [['plan', '--policy', 'missing.yml'], 'There is no missing.yml.'],
  [['plan', 'lap'], 'nodepools.yaml has no cluster or pool "lap". Did you mean "lab"?'],
  [['apply', '--plan-id', 'abc'], "A plan's id is 32 hex digits"],
  [['apply', '--yes', '--plan-id', 'a'.repeat(32)], 'cannot be used with'],
  [['apply', '--time-limit', '10'], 'Write a time with its unit'],
  [['aply'], 'Did you mean apply?'],
])('%j fails with a plain message', async (args, message) => {
  const {exitCode, stdout, stderr} = await run(args);
  expect({exitCode, stdout}).toEqual({exitCode: 1, stdout: ''});
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it('has examples in its help', async () => {
  expect((await run(['--help'])).stdout).toMatch(/Examples:\n {2}nodepool init/);
  expect((await run(['apply', '--help'])).stdout).toMatch(/--file <path>[^]*Examples:\n {2}nodepool apply/);
});

it('uses colour only at a terminal, and not with NO_COLOR', async () => {
  const cwd = scratch();
  const atTerminal = async env => {
    const command = `${entryPoint('cli').join(' ')} validate`;
    return (await execa('script', ['-qec', command, '/dev/null'], {cwd, env, reject: false})).stdout;
  };
  expect(await atTerminal({TERM: 'xterm', NO_COLOR: ''})).toContain('\u001b[31mThere is no nodepools.yaml');
  expect(await atTerminal({TERM: 'xterm', NO_COLOR: '1'})).toMatch(/^There is no nodepools.yaml/);
  expect((await nodepool(['validate'], {cwd, env: {TERM: 'xterm'}})).stderr).toMatch(/^There is no nodepools.yaml/);
});
