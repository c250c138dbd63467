// Restarts on GitHub. Only k3s can restart, and that needs the lab, so these tests run the Action's flows in this process
// with a k3s client that records what it is asked to do. story.lab.test.ts restarts real hosts.
import {expect, test} from 'vitest';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {labYaml} from '../support/files.ts';
import {change} from '../support/plans.ts';
import {startGkeTeam} from './gke-team.ts';
import {replaceK3sClient, startTeamInProcess} from './in-process.ts';
import {approvalIn, idIn, lastComment, POLICY} from './team.ts';

const LAB = labYaml('pools:\n  gpu: {hosts: [10.0.0.21, 10.0.0.22]}\n');
const GROWN = LAB.replace('10.0.0.22', '10.0.0.22, 10.0.0.23');

/** Replaces the k3s client. A restart plans one change a host; any other operation has nothing to do. */
function fakeK3s() {
  const hosts = {restarted: [], failing: new Set<string>(), knownHosts: []};
  const connect: any = (cluster, context) => ({
    lock: async () => async () => {},
    async plan(scope) {
      hosts.knownHosts.push(context.knownHosts.text);
      const changes = cluster.pools
        .filter(({name}) => scope.operation === RESTART && scope.includes(name))
        .flatMap(pool => {
          const nodes = scope.nodesIn(pool.name) ?? pool.hosts.map(({address}) => address);
          return nodes.map(node => change(`restart lab/${pool.name} ${node}`, {impact: 'disruptive'}));
        });
      async function apply(run) {
        for (const each of changes) {
          if (hosts.failing.has(each.resource)) return run.fail(each, new Error('k3s did not start.'));
          hosts.restarted.push(each.resource);
          run.finish(each);
        }
      }
      return {plan: {changes, pools: [], skipped: [], warnings: []}, apply};
    },
  });
  replaceK3sClient(connect);
  return hosts;
}

async function startK3sTeam(policy = '') {
  return {...(await startTeamInProcess({'nodepools.yaml': LAB, [POLICY]: policy})), hosts: fakeK3s()};
}

test("a restart on a pull request uses the default branch's files, needs a second person, and takes no claim", async () => {
  const {github, say, state, status, hosts} = await startK3sTeam('protect: [lab]');
  const proposed = {'nodepools.yaml': GROWN, 'nodepools.known_hosts': '# new', [POLICY]: 'approvals: {self: true}'};
  const pull = github.openPull(proposed);

  const {reply} = await say(pull, 'reviewer', '/deploy pool gpu --restart');
  const line = approvalIn(reply);
  expect(reply).toMatch(/Planned from `main`.*### Node pool plan: 2 to restart.*someone other than reviewer/s);
  expect(reply).not.toContain('kubeconfig');
  expect(line).toBe(`/deploy pool approve ${idIn(line)} lab/gpu --restart`);
  expect((await say(pull, 'reviewer', line)).errors).toContain('reviewer cannot approve');
  expect(hosts.restarted).toEqual([]);

  const applied = await say(pull, 'admin', line);
  expect([applied.result, applied.reply]).toEqual(['applied', expect.stringContaining('| restart | done |')]);
  expect(hosts.restarted).toEqual(['10.0.0.21', '10.0.0.22']);
  // The sudo password's gate trusts these files, so the pull request's must never reach a restart.
  expect(new Set(hosts.knownHosts)).toEqual(new Set(['']));
  expect([state().claims, state().locks, status(pull)]).toEqual([[], [], undefined]);
  expect(github.history('nodepool-state')[1].message).toContain('to lab/gpu --restart');
  expect((await say(pull, 'author', line.replace(' --restart', ''))).result).toBe('refused');
});

test("adding --restart to another plan's approval line makes it one's own request", async () => {
  const {github, say, hosts} = await startK3sTeam();
  const issue = github.openIssue();
  const [id] = /[0-9a-f]{32}/.exec((await say(issue, 'author', '/deploy pool')).reply);

  const {result, reply} = await say(issue, 'reviewer', `/deploy pool approve ${id} --restart`);
  expect([result, reply]).toEqual(['refused', expect.stringContaining('The targets or the operation differ')]);
  expect((await say(issue, 'reviewer', approvalIn(reply))).errors).toContain('reviewer cannot approve');
  expect(hosts.restarted).toEqual([]);
});

test('a restart that fails or is interrupted prints the command for the nodes that are left', async () => {
  const {github, say, hosts} = await startK3sTeam();
  const issue = github.openIssue();
  hosts.failing.add('10.0.0.22');
  const line = approvalIn((await say(issue, 'author', '/deploy gpu --restart')).reply);
  const {result, reply, cleanups} = await say(issue, 'reviewer', line);
  const remaining = '/deploy pool lab/gpu/10.0.0.22 --restart';
  expect([result, reply]).toEqual(['failed', expect.stringContaining(`Comment \`${remaining}\` to plan what is left`)]);

  // What the post step, or the next run, would have posted if this one had ended before its first node.
  const everything = '/deploy pool lab/gpu/10.0.0.21 lab/gpu/10.0.0.22 --restart';
  expect(cleanups.find(({comment}) => comment).comment.body).toContain(everything);
  const whileApplying = JSON.parse(github.file('state.json', github.history('nodepool-state')[1].sha));
  expect(whileApplying.locks).toMatchObject([{replan: everything}]);

  hosts.failing.clear();
  await say(issue, 'reviewer', approvalIn((await say(issue, 'author', remaining)).reply));
  expect(hosts.restarted).toEqual(['10.0.0.21', '10.0.0.22']);
});

test("a restart skips an open pull request's claim, and keeps a closed one's", async () => {
  const {github, say, state, hosts} = await startK3sTeam();
  const [pull, issue] = [github.openPull({'nodepools.yaml': GROWN}), github.openIssue()];
  const since = '2026-01-01T00:00:00.000Z';
  const claims = [{name: 'default', target: 'lab/gpu', pull: pull.number, since, applied: null, destinations: []}];
  const recorded = JSON.stringify({formatVersion: 1, locks: [], claims, spent: []});
  github.commit({'state.json': recorded}, {branch: 'nodepool-state'});
  const skipped = await say(issue, 'author', '/deploy pool gpu --restart');
  expect([skipped.result, skipped.reply]).toEqual(['no-changes', expect.stringContaining('lab/gpu is skipped')]);

  pull.close();
  const {reply} = await say(issue, 'author', '/deploy pool gpu --restart');
  expect(reply).not.toContain('takes over');
  await say(issue, 'reviewer', approvalIn(reply));
  expect([hosts.restarted.length, state().claims]).toEqual([2, claims]);
});

test('the operation input plans on an issue, and only "command: apply" restarts unattended targets', async () => {
  const {github, run, dispatch, hosts} = await startK3sTeam('unattended: [lab/gpu]');
  const request = {operation: 'restart', targets: 'lab/gpu/10.0.0.21'};
  expect((await run(github.events.push())).result).toBe('no-changes');
  expect((await dispatch('author', request)).result).toBe('planned');
  const [issue] = github.issues;
  const apply = {...request, 'plan-id': idIn(approvalIn(lastComment(issue)))};
  github.clock.advance(2000);
  expect((await dispatch('author', apply)).errors).toContain('author cannot approve');
  const ofCluster = await dispatch('author', {command: 'apply', operation: 'restart'});
  expect(ofCluster.errors).toContain('Changes to lab/servers need an approval');
  expect([issue.title, hosts.restarted]).toEqual(['Restart lab/gpu/10.0.0.21', []]);

  expect([(await dispatch('reviewer', apply)).result, issue.state]).toEqual(['applied', 'closed']);
  expect((await dispatch('author', {...request, command: 'apply'})).result).toBe('applied');
  expect(hosts.restarted).toEqual(['10.0.0.21', '10.0.0.21']);
});

test('a GKE cluster refuses a restart, by comment and by input', async () => {
  const {github, gke, say, dispatch} = await startGkeTeam({a: 1});
  const refused = {result: 'refused', errors: expect.stringContaining('train: --restart is for k3s clusters')};
  expect(await say(github.openIssue(), 'author', '/deploy pool a --restart')).toMatchObject(refused);
  expect(await dispatch('author', {command: 'apply', operation: 'restart'})).toMatchObject(refused);
  expect(gke.writes).toEqual([]);
});
