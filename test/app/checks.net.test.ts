import {expect, test} from 'vitest';
import {deploy, exampleFor, GROWN, LAB, WORKFLOW} from './deployment.ts';

const STATUS = 'nodepool/apply';

test('checks pull requests, forks and merge groups, and sets their status', async () => {
  const {github, deliver} = await deploy();
  const pulls = [
    github.openPull({'nodepools.yaml': GROWN}),
    github.openPull({'nodepools.yaml': `${GROWN}# from a fork\n`}, {as: 'stranger', fork: true}),
    github.openPull({'README.md': 'More'}),
    github.openPull({'nodepools.yaml': {symlink: 'elsewhere'}}),
  ];
  const [own, fork, docs] = pulls;
  const deliveries = await Promise.all(pulls.map(pull => deliver(github.events.pullRequest(pull))));
  const resultOf = (sha: string) => [
    ...github.checks(sha).map(check => check.conclusion),
    github.status(sha, STATUS).state,
  ];
  expect(pulls.map(({head}) => resultOf(head).join(' '))).toEqual([
    'success pending',
    'success pending',
    'success success',
    'failure failure',
  ]);
  expect(github.checks(own.head)[0]).toMatchObject({name: 'nodepool/validate', title: 'Valid, 1 target changes'});
  expect(github.checks(own.head)[0].summary).toContain('| `lab/gpu` | changed | adds host 10.0.0.22 |');
  expect(github.checks(fork.head)[0].summary).toContain('A fork gets no live plan');

  const groups = [own, docs].map(pull => github.events.mergeGroup(pull));
  await Promise.all(groups.map(deliver));
  expect(groups.map(({sha}) => resultOf(sha).join(' '))).toEqual(['success failure', 'success success']);

  // A plan with no changes leaves this status.
  github.setStatus(own.head, STATUS, 'success');
  await deliveries[0].redeliver();
  expect(resultOf(own.head)).toEqual(['success', 'success']);
  await deliver(groups[0]);
  expect(github.status(groups[0].sha, STATUS).state).toBe('success');

  const event = github.events.pullRequest(fork);
  const {repository, sender} = event.payload;
  const payload = {action: 'rerequested', check_run: {head_sha: fork.head, pull_requests: []}, repository, sender};
  await deliver({...event, name: 'check_run', payload});
  expect(github.checks(fork.head)).toHaveLength(2);
});

test('annotates every problem once, through a lost reply, a failed delivery and two redeliveries at once', async () => {
  const {github, deliver} = await deploy();
  const unknown = Array.from({length: 160}, (_, index) => `key${index}: 1\n`).join('');
  const pull = github.openPull({'nodepools.yaml': LAB + unknown, '.github/nodepool.yml': '\nprotekt: [lab]'});
  github.faults.fail('checks/update', {after: true});
  github.faults.fail('checks/update', {nth: 2, status: 400});
  const {status, redeliver} = await deliver(github.events.pullRequest(pull));
  expect([status, github.checks(pull.head)[0].annotations.length]).toEqual([500, 100]);

  await Promise.all([redeliver(), redeliver()]);
  const [{annotations, ...check}, ...others] = github.checks(pull.head);
  expect([check.conclusion, check.title, others]).toEqual(['failure', '161 problems', []]);
  const positions = annotations.map(each => [each.path, each.start_line, each.start_column].join(':'));
  expect([positions.length, new Set(positions).size, positions[0]]).toEqual([161, 161, '.github/nodepool.yml:2:1']);
  expect(annotations[0].message).toContain('Did you mean "protect"?');
  expect(github.statuses(pull.head).map(({state}) => state)).toEqual(['failure']);
});

test('checks the files that the default branch uses, and writes no check if a read fails', async () => {
  const {github, deliver} = await deploy({'nodepools.yaml': null, [WORKFLOW]: null});
  const check = async files => {
    const pull = github.openPull(files);
    await deliver(github.events.pullRequest(pull));
    return Object.fromEntries(github.checks(pull.head).map(({name, conclusion}) => [name, conclusion]));
  };
  expect(await check({'README.md': 'No pools here'})).toEqual({});
  expect(await check({'nodepools.yaml': LAB})).toEqual({'nodepool/validate': 'success'});

  github.commit({
    'nodepools.yaml': LAB,
    'edge.yaml': `name: edge\n${LAB}`,
    [WORKFLOW]: exampleFor('nodepools.yaml'),
    '.github/workflows/edge.yml': exampleFor('edge.yaml'),
  });
  expect(await check({'edge.yaml': 'name: [', '.github/workflows/edge.yml': null})).toEqual({
    'nodepool/validate': 'success',
    'nodepool/validate/edge': 'failure',
  });
  github.faults.fail('repos/compare-commits', {status: 400, times: 2});
  expect(await check({'README.md': 'More'})).toEqual({});
});

test('has a pull request planned, hands over an approval in a review, and sends a stop to its own job', async () => {
  const {github, deliver, say} = await deploy();
  const [pull, fork] = [{}, {fork: true}].map(how => github.openPull({'nodepools.yaml': GROWN}, how));
  const line = `/deploy pool approve ${'ab'.repeat(16)}`;
  for (const each of [pull, fork, github.openPull({'README.md': 'More'})])
    await deliver(github.events.pullRequest(each));
  const reviews = [pull.review('reviewer', line), pull.review('stranger', line), pull.review('admin', 'Fine')];
  for (const review of reviews) await deliver(github.events.review(pull, review));
  const {comment} = await say(pull, 'author', '/deploy pool stop');
  const number = String(pull.number);
  expect(github.dispatches.map(({inputs}) => inputs)).toEqual([
    {'pull-request': number, stop: 'false'},
    {'pull-request': number, 'review-id': String(reviews[0].id), stop: 'false'},
    {'comment-id': String(comment.id), stop: 'true'},
  ]);
});
