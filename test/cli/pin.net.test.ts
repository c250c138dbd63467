import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {makeKey, startSshd} from '../ssh/sshd.ts';
import {projectOn} from './ssh-project.ts';

const pinsIn = (cwd: string) => readFileSync(join(cwd, 'nodepools.known_hosts'), 'utf8');

test('pins a jump host and the hosts behind it, shows their fingerprints, and then has nothing to add', async () => {
  const [jump, a, b] = await Promise.all([startSshd(), startSshd(), startSshd()]);
  const {cwd, run} = projectOn([a, b], {jump, pinned: false, files: {'nodepools.known_hosts': '# ours'}});
  const {stdout, exitCode} = await run(['pin']);
  expect(exitCode).toBe(0);
  for (const {hostKeys} of [jump, a, b]) expect(stdout).toContain(`${hostKeys[0].fingerprint}  added`);
  const pinned = `# ours\n${jump.knownHosts}${a.knownHosts}${b.knownHosts}`;
  expect(pinsIn(cwd)).toBe(pinned);
  expect(a.count('publickey')).toBe(0);

  const again = JSON.parse((await run(['pin', 'gpu', '--json'])).stdout);
  expect(again.pins.map(({state}) => state)).toEqual(['unchanged', 'unchanged']);
  expect(pinsIn(cwd)).toBe(pinned);
});

test('accepts a changed key only when its host is named, and still pins the other hosts', async () => {
  const [changed, fresh, down] = await Promise.all([startSshd(), startSshd(), startSshd()]);
  await down.stop();
  const stale = `[127.0.0.1]:${changed.target.port} ${makeKey().public}\n`;
  const {cwd, run} = projectOn([changed, fresh, down], {files: {'nodepools.known_hosts': stale}});
  const {stderr, exitCode} = await run(['pin']);
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/lab\/servers 127.0.0.1: its host key has changed.*\n.*lab\/gpu 127.0.0.1: cannot connect/);
  expect(pinsIn(cwd)).toBe(stale + fresh.knownHosts);

  expect((await run(['pin', '--replace', '127.0.0.9'])).stderr).toContain('is not among the hosts to pin');
  const hint = /"nodepool (pin --replace .*?)"/.exec(stderr)[1];
  expect((await run([...hint.split(' '), 'lab/servers'])).exitCode).toBe(0);
  expect(pinsIn(cwd)).toBe(fresh.knownHosts + changed.knownHosts);
});

test("does not pin a key that contradicts the user's own known_hosts", async () => {
  const sshd = await startSshd();
  const {run} = projectOn([sshd], {pinned: false, files: {'.ssh/known_hosts': `* ${makeKey().public}`}});
  expect(await run(['pin'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('.ssh/known_hosts has SHA256:'),
  });
});
