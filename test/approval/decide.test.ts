import {describe, expect, test} from 'vitest';
import {decide} from '../../src/approval/decide.ts';
import {roleFrom} from '../../src/approval/roles.ts';
import {parsePolicy} from '../../src/config/policy.ts';
import {change} from '../support/plans.ts';

const HOUR = 3_600_000;
const NOW = 100 * HOUR;
const POSTED_PLAN = {planId: 'p', commentId: 10, at: NOW - 50 * HOUR, edited: false};
const DELETING = {id: 'p', changes: [change('delete lab/gpu old'), change('replace train/v5p v5p-0')]};

function by(login: string, more = {}) {
  const defaults = {
    planId: 'p',
    isBot: false,
    role: 'write',
    edited: false,
    spent: false,
    allowDelete: [],
    allowEvict: [],
  };
  return {key: `comment:${login}`, commentId: 20, at: NOW, login, ...defaults, ...more};
}

/** The last approval is the one that started the run. */
function decision(approvals, {policy = '', ...more} = {}) {
  return decide({
    policy: parsePolicy('policy.yml', policy || undefined),
    now: NOW,
    plan: {id: 'p', changes: [change('create lab/gpu box')]},
    approvals,
    postedPlans: [POSTED_PLAN],
    authors: [{people: ['Author', 'pusher'].map(login => ({login, reason: 'pushed'}))}],
    triggers: approvals.slice(-1).map(({key}) => key),
    unmetChecks: [],
    ...more,
  });
}

const refused = (reason: string) => ({kind: 'refused', reason: expect.stringContaining(reason)});

test('one writer who is not an author is enough by default', () => {
  expect(decision([by('reviewer')])).toMatchObject({kind: 'approved', by: ['reviewer']});
});

test.each([
  ['a bot', by('ci[bot]', {isBot: true, role: 'admin'}), {}, 'ci[bot] is a bot'],
  ['a reader', by('reader', {role: 'triage'}), {}, 'does not have the write role'],
  ['too low a role', by('reviewer'), {policy: 'approvals:\n  role: maintain'}, '"approvals.role" in policy.yml:2:'],
  ['someone not listed', by('admin', {role: 'admin'}), {policy: 'approvals: {users: [a, b]}'}, 'approved by a or b.'],
  ['a listed user with no role', by('a', {role: 'read'}), {policy: 'approvals: {users: [a]}'}, 'the write role'],
  ['the author, in another case', by('AUTHOR'), {}, 'other than author and pusher.'],
  ['a pusher', by('pusher', {role: 'admin'}), {}, 'pusher cannot approve a change of their own'],
  ['the only listed user as author', by('author'), {policy: 'approvals: {users: [author]}'}, 'Nobody in the policy'],
  ['an edited approval', by('reviewer', {edited: true}), {}, 'was edited'],
  ['a spent approval', by('reviewer', {spent: true}), {}, 'was used by an earlier apply'],
  ['an old approval', by('reviewer', {at: NOW - 25 * HOUR}), {}, 'expired after 1d'],
  ['one older than the policy allows', by('reviewer', {at: NOW - HOUR}), {policy: 'approvals: {expires: 30m}'}, '30m'],
  ['an approval of another plan', by('reviewer', {planId: 'q'}), {}, 'Nobody has approved this plan'],
  ['a plan that was never shown', by('reviewer'), {postedPlans: [{...POSTED_PLAN, planId: 'q'}]}, 'was not shown here'],
  ['a comment that came before the plan', by('reviewer', {commentId: 9}), {}, 'was not shown here before'],
  [
    'a run older than the plan',
    by('x', {commentId: undefined, at: NOW - 1}),
    {postedPlans: [{...POSTED_PLAN, at: NOW}]},
    'shown',
  ],
  ['an edited plan', by('reviewer'), {postedPlans: [{...POSTED_PLAN, edited: true}]}, 'that showed plan p was edited'],
  ['unnamed deletions', by('reviewer'), {plan: DELETING}, 'add: --allow-delete lab/gpu,train/v5p'],
  ['half the deletions', by('x', {allowDelete: ['lab', 'train/v5']}), {plan: DELETING}, 'does not name train/v5p'],
])('refuses %s', (_name, approval, more, reason) => {
  expect(decision([approval], more)).toEqual(refused(reason));
});

test('self lets an author approve, and users are matched in any case', () => {
  expect(decision([by('Author')], {policy: 'approvals: {self: true, users: ["@AUTHOR"]}'}).kind).toBe('approved');
});

test("an earlier approval that was never used counts, whoever's comment starts the run", () => {
  expect(decision([by('reviewer'), by('author')])).toMatchObject({kind: 'approved', by: ['reviewer']});
});

describe('with several approvers', () => {
  const policy = 'approvals: {count: 2}';

  test('one person is one approval, however often they give it', () => {
    const reason =
      'Approved by A. It needs 1 more approval. Anyone with the write role can approve, other than author, pusher and a.';
    expect(decision([by('a'), by('A')], {policy})).toEqual({kind: 'waiting', awaits: 'approvals', unmet: [], reason});
  });

  test('each must name the deletions', () => {
    const names = {allowDelete: ['lab/gpu', 'train']};
    expect(decision([by('a'), by('b', names)], {policy, plan: DELETING}).kind).toBe('waiting');
    expect(decision([by('a', names), by('b', names)], {policy, plan: DELETING})).toMatchObject({by: ['a', 'b']});
  });

  test('one who has since lost the role no longer counts', () => {
    expect(decision([by('a', {role: 'none'}), by('b')], {policy}).kind).toBe('waiting');
  });

  test('a bad approval is refused though a good one is waiting', () => {
    expect(decision([by('a'), by('author')], {policy})).toEqual(refused('of their own'));
  });
});

test('an approved plan waits for its checks', () => {
  expect(decision([by('reviewer')], {policy: 'approvals:\n  checks: [ci]', unmetChecks: ['ci']})).toEqual({
    kind: 'waiting',
    awaits: 'rules',
    unmet: [expect.stringMatching(/requires ci to pass first\.$/)],
    reason: expect.stringMatching(/policy\.yml:2:\d+ requires ci to pass/),
  });
});

describe('unattended', () => {
  const decideUnattended = (policy: string, more = {}, allowDelete = []) =>
    decision([], {policy, unattended: {allowDelete, allowEvict: []}, ...more});

  test('is only for the targets that the policy lists', () => {
    expect(decideUnattended('unattended: [lab]')).toEqual({
      kind: 'approved',
      by: [],
      counted: [],
      allowEvict: [],
      unagreed: [],
    });
    expect(decideUnattended('unattended: [lab/cpu]')).toEqual(refused('Changes to lab/gpu need an approval'));
    const ofCluster = {plan: {id: 'p', changes: [change('update lab operator')]}};
    expect(decideUnattended('unattended: [lab/gpu]', ofCluster)).toEqual(refused('Changes to lab need'));
  });

  test('still needs its deletions named', () => {
    expect(decideUnattended('unattended: [lab, train]', {plan: DELETING})).toEqual(
      refused('The workflow does not name'),
    );
    expect(decideUnattended('unattended: [lab, train]', {plan: DELETING}, ['lab', 'train']).kind).toBe('approved');
  });

  test('does nothing for a pull request', () => {
    expect(decision([by('author')], {policy: 'unattended: [lab]'}).kind).toBe('refused');
  });
});

test('a custom role counts as its base, and maintain is not mistaken for write', () => {
  const roles = [roleFrom('deployer', 'write'), roleFrom('maintain', 'write'), roleFrom(undefined, 'other')];
  expect(roles).toEqual(['write', 'maintain', 'none']);
});

describe('--allow-evict', () => {
  const waiting = (words: string) => change(words, {onJobs: 'wait'});
  const plan = {id: 'p', changes: [waiting('upgrade lab/gpu a'), waiting('upgrade lab/cpu b')]};
  const two = {plan, policy: 'approvals: {count: 2}', knownTargets: ['lab', 'lab/cpu', 'lab/gpu']};

  test('covers only what as many people name as must approve', () => {
    expect(decision([by('a', {allowEvict: ['lab']}), by('b', {allowEvict: ['lab/gpu']})], two)).toMatchObject({
      kind: 'approved',
      allowEvict: ['lab/gpu'],
      unagreed: [expect.stringContaining('--allow-evict lab/cpu, and only a did')],
    });
  });

  test('is not granted by one person twice, by an author, or by an approval that is used', () => {
    const evict = {allowEvict: ['lab']};
    const others = [by('A', {...evict, key: 'again'}), by('author', evict), by('c', {...evict, spent: true})];
    expect(decision([by('a', evict), ...others, by('b')], two)).toMatchObject({kind: 'approved', allowEvict: []});
  });

  test("is withdrawn by the same person's later approval", () => {
    const approvals = [by('a', {allowEvict: ['lab']}), by('a', {key: 'later', commentId: 21})];
    expect(decision(approvals, {plan})).toMatchObject({kind: 'approved', allowEvict: []});
  });

  test('with a mistyped target is refused, and that approval never counts', () => {
    const mistyped = by('a', {allowEvict: ['lab/gpus']});
    expect(decision([by('b'), by('c'), mistyped], two)).toEqual(refused('Did you mean "lab/gpu"?'));
    expect(decision([mistyped, by('b')], two).kind).toBe('waiting');
  });
});

describe('approvals.targets', () => {
  const policy = 'approvals:\n  targets:\n    train/v5p: {users: [Ann, bob], count: 2}\nunattended: [train]';
  const planOf = (...words: string[]) => ({id: 'p', changes: words.map(each => change(each))});
  const slices = {policy, plan: planOf('create train/v5p v5p-0')};

  test('replaces the general rule for its target, and only for it', () => {
    expect(decision([by('carl')], slices)).toEqual(refused('"approvals.targets" in policy.yml:3:'));
    expect(decision([by('ann')], slices)).toEqual({
      kind: 'waiting',
      awaits: 'approvals',
      unmet: [],
      reason: 'Approved by ann. train/v5p needs 1 more approval. It can be approved by bob.',
    });
    expect(decision([by('ann'), by('bob')], slices).kind).toBe('approved');
    expect(decision([by('carl')], {policy}).kind).toBe('approved');
  });

  test('reaches a change to the whole cluster, and a renamed pool', () => {
    expect(decision([by('carl')], {policy, plan: planOf('update train operator')}).kind).toBe('waiting');
    const clusters = [{name: 'train', pools: [{name: 'big', renamedFrom: 'v5p'}]}];
    expect(decision([by('carl')], {policy, clusters, plan: planOf('resize train/big a')}).kind).toBe('refused');
  });

  test('outranks unattended', () => {
    const unattended = {allowDelete: [], allowEvict: []};
    expect(decision([], {...slices, unattended})).toEqual(refused('Changes to train/v5p need an approval'));
  });

  test("lets only the target's own approvers interrupt its jobs", () => {
    const plan = {id: 'p', changes: [change('upgrade train/v5p a', {onJobs: 'wait'}), change('create lab/gpu b')]};
    const evict = {allowEvict: ['train']};
    expect(decision([by('carl', evict), by('ann', evict), by('bob')], {policy, plan})).toMatchObject({allowEvict: []});
    expect(decision([by('ann', evict), by('bob', evict)], {policy, plan})).toMatchObject({allowEvict: ['train/v5p']});
  });

  test('that nobody could meet is refused with its line', () => {
    expect(() => parsePolicy('p', 'approvals:\n  count: 2\n  targets:\n    lab: {users: [a, A]}')).toThrow(
      /^p:4:\d+: .*asks for more approvers than "users" lists/,
    );
    expect(() => parsePolicy('p', 'approvals: {targets: {a/b/c: {count: 1}}}')).toThrow('a cluster or cluster/pool');
  });
});

test("two people's changes in one plan each need the other's approval", () => {
  const authors = ['ann', 'bob'].map(login => ({people: [{login, reason: 'changed it'}], targets: ['lab/gpu']}));
  expect(decision([by('ann')], {authors})).toEqual(refused("counts only for other people's changes"));
  expect(decision([by('ann'), by('bob')], {authors}).kind).toBe('approved');
  expect(decision([by('carl')], {authors}).kind).toBe('approved');
});
