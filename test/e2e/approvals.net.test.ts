// Approvals by comment, from the plan to the change.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {expect, test} from 'vitest';
import {ROOT} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {pools, startGkeTeam} from './gke-team.ts';
import {approvalIn, idIn, lastComment, POLICY, STATUS} from './team.ts';

const HOUR = 3_600_000;

test('a plan is approved, applied once and within its budget of calls, and the kubeconfig opens with age', async () => {
  const key = join(scratch(), 'key');
  await execa('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  const policy = `approvals: {checks: [${STATUS}]}\nkubeconfig: {recipients: ["@reviewer"]}`;
  const {github, gke, run, say, status, state, sizes} = await startGkeTeam({old: 1}, policy);
  github.user('reviewer', {role: 'write', sshKeys: [readFileSync(`${key}.pub`, 'utf8').trim()]});
  github.settings.protection.main = {checks: [STATUS]};
  const pull = github.openPull(pools({old: 1, cpu: 2}));

  let written;
  const betweenSteps = ({outputs}) => (written = JSON.parse(readFileSync(outputs['plan-file'], 'utf8')));
  const planned = await say(pull, 'author', '/deploy cpu', {betweenSteps});
  const line = approvalIn(planned.reply);
  expect(planned.outputs).toMatchObject({result: 'planned', 'has-changes': 'true', 'plan-id': idIn(line)});
  expect(written).toMatchObject({id: idIn(line), changes: [{pool: 'cpu', action: 'create'}]});
  expect(planned.reply).toContain('### Node pool plan: 1 to create');
  expect([status(pull), gke.writes, planned.comment.reactions]).toEqual(['pending', [], ['eyes', '+1']]);
  expect(planned.apiCalls.length).toBeLessThanOrEqual(25);

  gke.cluster.state.nodePools.reverse();
  github.clock.advance(HOUR);
  const applied = await say(pull, 'reviewer', line);
  expect([applied.result, applied.conclusion, status(pull)]).toEqual(['applied', 'success', 'success']);
  expect(sizes()).toEqual({old: 1, cpu: 2});
  expect(applied.replies).toHaveLength(1);
  expect(applied.reply).toMatch(/Applied 1 change.*gh run download.*Approved by reviewer/s);
  expect(applied.apiCalls.length).toBeLessThanOrEqual(60);
  expect(state()).toMatchObject({locks: [], claims: [{target: 'train/cpu', pull: pull.number}]});
  expect(github.history('nodepool-state')[1].message).toContain(`at ${pull.head}, approved by reviewer`);

  const [{id, name, retentionDays, files}] = github.artifacts;
  expect([String(id), name, retentionDays]).toEqual([applied.outputs['artifact-id'], 'kubeconfig-train', 1]);
  const {stdout} = await execa(tool('age'), ['-d', '-i', key], {input: files['kubeconfig-train.age']});
  expect(stdout).toContain('server: https://127.0.0.1:1');

  // With the pool gone again the same plan is possible, and only the spent approval prevents it.
  gke.cluster.delete('cpu');
  const writes = gke.writes.length;
  expect((await applied.rerun()).outputs.result).toBe('refused');
  expect([lastComment(pull), gke.writes.length]).toEqual([expect.stringContaining('used by an earlier apply'), writes]);

  pull.push({'README.md': 'More'});
  await run(github.events.pullRequest(pull, 'synchronize'));
  expect(status(pull)).toBe('success');
  pull.push(pools({old: 1, cpu: 3}));
  await run(github.events.pullRequest(pull, 'synchronize'));
  expect(status(pull)).toBe('pending');
});

test('nothing changes for an approval that does not count', async () => {
  const {github, gke, plan, say, answer, run, state} = await startGkeTeam({old: 1});
  github.user('pusher', {role: 'write'});
  const pull = github.openPull({...pools({cpu: 1}), [POLICY]: 'approvals: {self: true}'});
  pull.push({'README.md': 'More'}, {as: 'pusher', author: 'author'});
  const line = await plan(pull);
  expect(line).toMatch(/ --allow-delete train\/old$/);
  const refusal = async (ended: Promise<{result: string}>) => [(await ended).result, lastComment(pull)].join(' ');

  expect(await refusal(say(pull, 'author', line))).toMatch(/^refused.*own.*other than author and pusher/s);
  expect(await refusal(say(pull, 'pusher', line))).toMatch(/^refused.*pusher cannot approve/s);
  expect(await refusal(say(pull, 'reviewer', line.split(' --')[0]))).toMatch(/^refused.*does not name train\/old/s);

  const forged = pull.comment('reviewer', 'Looks fine');
  forged.edit('author', line, {withinTheSecond: true});
  expect(await refusal(answer(pull, forged))).toMatch(/^refused.*approval by reviewer was edited/s);

  const withdrawn = pull.comment('reviewer', line);
  const event = github.events.comment(withdrawn);
  withdrawn.delete();
  expect(await refusal(run(event))).toMatch(/^refused.*was deleted/s);

  const late = pull.comment('admin', line);
  github.clock.advance(25 * HOUR);
  expect(await refusal(answer(pull, late))).toMatch(/^refused.*expired after 1d/s);
  expect([gke.writes, state().spent]).toEqual([[], []]);
});

test("a plan counts only as the bot's own, unedited comment on that thread", async () => {
  const {github, gke, plan, say} = await startGkeTeam();
  const [pull, twin] = [github.openPull(pools({cpu: 1})), github.openPull(pools({cpu: 1}))];
  const line = await plan(pull);
  const shown = pull.comments.at(-1);

  twin.comment('author', shown.body);
  expect((await say(twin, 'reviewer', line)).reply).toContain('was not shown here before reviewer approved it');

  shown.edit('author', shown.body.replace('1 to create', 'nothing much'));
  const {result, reply} = await say(pull, 'reviewer', line);
  expect(reply).toMatch(/was edited, so it cannot be approved.*Node pool plan: 1 to create/s);
  expect([result, approvalIn(reply), gke.writes]).toEqual(['refused', line, []]);
});

test('a push between plan and approval gets the new plan, with its changed and dropped entries', async () => {
  const {github, gke, plan, say} = await startGkeTeam();
  const pull = github.openPull(pools({a: 1, b: 1}));
  const line = await plan(pull);
  const first = pull.comments.at(-1);
  pull.push(pools({a: 9}));

  const {result, reply, outputs} = await say(pull, 'reviewer', line);
  expect(reply).toMatch(/Changed: create `train\/a`.*No longer planned: create `train\/b`/s);
  expect([result, gke.writes, first.minimized?.toLowerCase()]).toEqual(['refused', [], 'outdated']);
  expect(idIn(approvalIn(reply))).toBe(outputs['plan-id']);
  expect(approvalIn(reply)).not.toBe(line);
});

test("the default branch's policy decides: who, how many, which checks, and what is protected or too large", async () => {
  const approvals = 'approvals: {role: maintain, users: [admin, carol, reviewer], count: 2, checks: [ci]}';
  const policy = `${approvals}\nprotect: [train/old]\nlimits: {nodesPerPool: 4}\n`;
  const {github, plan, say, sizes} = await startGkeTeam({old: 1}, policy);
  github.user('carol', {role: 'maintain'});
  const oversized = github.openPull({...pools({cpu: 9}), [POLICY]: ''});
  expect((await say(oversized, 'author', '/deploy pool')).reply).toMatch(
    /nodepool\.yml:2:11: train\/old is protected.*nodepool\.yml:3:\d+: a pool may have 4 nodes/s,
  );

  const pull = github.openPull(pools({old: 1, cpu: 1}));
  const line = await plan(pull);
  expect(lastComment(pull)).toContain('It needs 2 approvals. It can be approved by admin, carol or reviewer.');
  expect((await say(pull, 'reviewer', line)).reply).toContain('reviewer does not have the maintain role');
  const first = await say(pull, 'carol', line);
  expect([first.result, first.exitCode, first.reply]).toEqual([
    'waiting',
    0,
    expect.stringContaining('1 more approval'),
  ]);
  const second = await say(pull, 'admin', line);
  expect([second.reply, sizes()]).toEqual([expect.stringContaining('requires ci (not reported) to pass'), {old: 1}]);

  github.setCheck(pull.head, 'ci', 'success');
  expect((await second.rerun()).outputs.result).toBe('applied');
  expect([lastComment(pull), sizes()]).toEqual([
    expect.stringContaining('Approved by carol and admin'),
    {old: 1, cpu: 1},
  ]);
});

test('a plan of 2,000 nodes fits in a comment, with its id, every deleted target and a link to the rest', async () => {
  const names = Array.from({length: 300}, (_, index) => `a-pool-that-will-be-deleted-${index}`);
  const {github, say} = await startGkeTeam(Object.fromEntries(names.map(name => [name, 1])));
  const pull = github.openPull(pools({v5p: 'device: v5p-128, slices: 125, zones: [us-east5-a], capacity: spot'}));
  for (let index = 0; index < 450; index++) pull.comment('reviewer', 'Chatter');

  const {reply, outputs, summary, apiCalls, id} = await say(pull, 'author', '/deploy pool');
  expect(reply).toContain('125 to create, 300 to delete');
  expect(names.filter(name => !reply.includes(`\`train/${name}\``))).toEqual([]);
  expect(idIn(approvalIn(reply))).toBe(outputs['plan-id']);
  expect(reply).toContain(`[Read it in full](${github.webUrl}/actions/runs/${id})`);
  expect(summary).toContain('0 → 2000');
  expect(summary).toContain('v5p-124');
  expect(apiCalls.length).toBeLessThanOrEqual(25);
});

test('the example workflow validates, plans and applies under act', async () => {
  const {github, gke, status, sizes} = await startGkeTeam();
  const workflow = readFileSync(join(ROOT, 'examples/workflows/nodepool.yml'), 'utf8');
  const pull = github.openPull(pools({cpu: 1}));
  const act = async (event, job: string) => {
    const {exitCode, log, calls} = await github.runWorkflow(workflow, event, {job, env: gke.env});
    expect(exitCode, log).toBe(0);
    return calls;
  };
  const comment = (login: string, body: string) => act(github.events.comment(pull.comment(login, body)), 'deploy');

  await act(github.events.pullRequest(pull), 'check');
  expect(status(pull)).toBe('pending');
  expect(await comment('reviewer', 'Looks good')).toEqual([]);
  await comment('author', '/deploy pool');
  await comment('reviewer', approvalIn(lastComment(pull)));
  expect([sizes(), status(pull)]).toEqual([{cpu: 1}, 'success']);
});
