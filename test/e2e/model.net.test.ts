// Two people push, revert, comment, stop, close, merge and cancel at random, while runs overlap. The Action runs in this
// process, against the GitHub stand-in and a cluster that is only each pool's size.
//   MODEL_RUNS=200 MODEL_SEED=7 npm test -- test/e2e/model.net.test.ts
import fc from 'fast-check';
import {expect, onTestFinished, test, vi} from 'vitest';
import {ApplyMonitor} from '../../src/chatops/run/apply-monitor.ts';
import {providerOf} from '../../src/providers/index.ts';
import {change} from '../support/plans.ts';
import {pools} from './gke-team.ts';
import {startTeamInProcess} from './in-process.ts';
import {plain} from './team.ts';

const [RUNS, SEED] = [Number(process.env.MODEL_RUNS ?? 10), Number(process.env.MODEL_SEED ?? 1)];
const PEOPLE = ['author', 'reviewer'];
const POOLS = ['a', 'b'];
const START = {a: 1, b: 1};

const arbitraryStep = (kinds: string[]) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    thread: fc.nat(2),
    person: fc.constantFrom(...PEOPLE),
    pools: fc.subarray(POOLS, {minLength: 1}),
  });
const INTERRUPTIONS = ['stop', 'stop', 'cancel', 'push', 'revert', 'readme', 'close', 'merge', 'plan'];
/** `during` happens inside an approval's run: before its nth call to GitHub, or else during its first change. */
const step = fc.record({
  main: arbitraryStep([
    ...Array(7).fill('approve'),
    'push',
    'push',
    'commit',
    'revert',
    'readme',
    'plan',
    'stop',
    'close',
    'merge',
  ]),
  during: fc.option(arbitraryStep(INTERRUPTIONS), {freq: 4}),
  nth: fc.option(fc.integer({min: 1, max: 36}), {freq: 3}),
});

const otherThan = (person: string) => PEOPLE.find(each => each !== person);
const sizesIn = (text: string): Record<string, number> =>
  Object.fromEntries([...text.matchAll(/(\w): \{.*nodes: (\d+)/g)].map(([, pool, size]) => [pool, Number(size)]));

async function startModel(seen: Set<string>) {
  const {github, run, status, state} = await startTeamInProcess(pools(START));
  const live = {...START};
  const sizesAt = (ref: string) => sizesIn(github.file('nodepools.yaml', ref));
  /** Every size is written once, so it names its author. */
  const origins = new Map<number, {person: string}>();
  const pulls = [];
  const issue = github.openIssue();
  const violations: string[] = [];
  let applying: {thread: any; stopped?: 'before' | 'during'; onChange?: () => Promise<void>};

  const connect = cluster => ({
    lock: async () => async () => {},
    grantAccess: () => Promise.reject(new Error('This cluster has no API.')),
    async plan(scope) {
      const due = cluster.pools.filter(({name, nodes}) => scope.includes(name) && nodes !== live[name]);
      const changes = due.map(({name, nodes}) =>
        change(`resize train/${name} ${name}`, {details: {from: live[name], to: nodes}}),
      );
      async function apply(progress) {
        const current = applying;
        for (const each of changes) {
          // A running apply learns of a stop by polling.
          if (current.stopped === 'during') await vi.waitFor(() => expect(progress.stop.aborted).toBe(true), 30_000);
          if (progress.stop.aborted) return void seen.add('an apply that ends early');
          if (current.stopped) violations.push(`${each.pool} was changed after a stop`);
          checkApprovers(each.details.to, current.thread);
          await current.onChange?.();
          live[each.pool] = each.details.to;
          progress.finish(each);
        }
      }
      return {plan: {changes, pools: [], skipped: [], warnings: []}, apply};
    },
  });
  vi.spyOn(providerOf({provider: 'gke'}), 'connect').mockImplementation(connect as any);

  /** A size is the change of whoever wrote it until it has been live once. After that, restoring it corrects drift. */
  const wasLive = new Set([1]);
  function checkApprovers(size: number, thread) {
    const {message} = github.history('nodepool-state').find(each => each.message.startsWith('Apply '));
    const approvers = /approved by (.*)\./.exec(message)[1].split(' and ');
    const author = wasLive.has(size) ? undefined : origins.get(size).person;
    if (approvers.every(each => each === author || (thread !== issue && each === thread.author)))
      violations.push(`${approvers.join()} approved their own change to ${size}`);
    wasLive.add(size);
    seen.add(thread === issue ? 'an apply on an issue' : 'an apply on a pull request');
  }

  const say = (thread, person: string, body: string, stop?: AbortSignal) =>
    run(github.events.comment(thread.comment(person, body)), {}, stop);
  const check = (pull, action: string) => run(github.events.pullRequest(pull, action));
  const approvalLine = thread =>
    thread.comments
      .flatMap(
        ({author, body}) => (author.endsWith('[bot]') && /^\/deploy pool approve .*$/m.exec(plain(body))?.[0]) || [],
      )
      .at(-1);
  function withNewSizes(sizes, names: string[], person: string) {
    const written = names.map(name => [name, origins.set(origins.size + 2, {person}).size + 1]);
    return pools({...sizes, ...Object.fromEntries(written)});
  }
  const bases = new Map();
  async function pullAt(index: number, names: string[]) {
    if (!pulls[index] || pulls[index].merged) {
      const [as, base] = [PEOPLE[index], sizesAt('main')];
      pulls[index] = github.openPull(withNewSizes(base, names, as), {as});
      bases.set(pulls[index], base);
      await check(pulls[index], 'opened');
    }
    return pulls[index];
  }
  async function update(pull) {
    const [base, head, tip] = [bases.get(pull), sizesAt(pull.head), sizesAt('main')];
    if (POOLS.every(name => base[name] === tip[name])) return;
    const merged = Object.fromEntries(POOLS.map(name => [name, head[name] === base[name] ? tip[name] : head[name]]));
    pull.updateBranch({resolved: {...pools(merged), [`note-${pull.number}`]: String(origins.size)}});
    bases.set(pull, tip);
    await check(pull, 'synchronize');
  }

  let cancel = new AbortController();
  async function act({kind, thread: index, person, pools: names}, during?, nth?: number) {
    const thread = index === 2 ? issue : await pullAt(index, names);
    const pull = thread === issue ? undefined : thread;
    const push = async files => {
      if (pull?.state !== 'open') return;
      pull.push(files);
      await check(pull, 'synchronize');
    };
    switch (kind) {
      case 'push':
        return pull && push(withNewSizes(sizesAt(pull.head), names, pull.author));
      case 'revert':
        return pull && push(pools(bases.get(pull)));
      case 'readme':
        return pull && push({[`note-${pull.number}`]: pull.head});
      case 'commit':
        github.commit(withNewSizes(sizesAt('main'), names, person), {as: person});
        return run(github.events.push());
      case 'plan':
        return say(thread, person, '/deploy pool');
      case 'cancel':
        return cancel.abort('The run was cancelled.');
      case 'close':
        if (!pull) return;
        if (pull.state === 'open') pull.close();
        else pull.reopen();
        return check(pull, pull.state === 'open' ? 'reopened' : 'closed');
      case 'merge':
        if (pull?.state !== 'open') return;
        await update(pull);
        pull.merge({as: person});
        return run(github.events.push());
      case 'stop': {
        await say(thread, person, '/deploy pool stop');
        expect(thread.comments.some(({body}) => /^### Stopp(ed|ing)/.test(body))).toBe(true);
        if (applying?.thread !== thread) return;
        applying.stopped ??= state().locks.some(lock => lock.replan) ? 'during' : 'before';
        return void seen.add(`a stop ${applying.stopped} an apply`);
      }
      case 'approve': {
        if (pull?.state === 'open') await update(pull);
        await say(thread, pull?.author ?? otherThan(person), '/deploy pool');
        // Most approvals are the second person's, or little would ever be applied.
        const approver = pull && names.length + ((nth ?? 1) % 3) > 1 ? otherThan(pull.author) : person;
        return approve(
          thread,
          approver,
          during && {...during, thread: during.kind === 'plan' ? during.thread : index},
          nth,
        );
      }
    }
  }

  async function approve(thread, person: string, during?, nth?: number) {
    const line = approvalLine(thread);
    if (!line) return;
    let interruption: Promise<unknown> | undefined;
    const interrupt = async () => {
      await (interruption ??= act(during).catch(error => violations.push(String(error))));
    };
    applying = {thread, onChange: during && interrupt};
    cancel = new AbortController();
    if (during && nth) github.faults.before(undefined, interrupt, {nth});
    await say(thread, person, line, cancel.signal);
    await interruption;
    github.faults.clear();
    applying = undefined;
  }

  /** Green means that the cluster has the pull request's version of every pool that it changes, and nothing it withdrew. */
  const written = new Map<number, number>();
  function checkStatuses() {
    for (const pull of pulls.filter(each => each?.state === 'open')) {
      const [base, head] = [bases.get(pull), sizesAt(pull.head)];
      for (const name of POOLS.filter(each => head[each] !== base[each])) written.set(head[name], pull.number);
      if (status(pull) !== 'success') continue;
      seen.add('a green status');
      const isOwn = (name: string) => head[name] !== base[name] || written.get(live[name]) === pull.number;
      const isTakenOver = (name: string) =>
        state().claims.some(claim => claim.target === `train/${name}` && claim.pull !== pull.number);
      const wrong = POOLS.filter(
        name => isOwn(name) && live[name] !== head[name] && (head[name] !== base[name] || !isTakenOver(name)),
      );
      if (wrong.length > 0) violations.push(`#${pull.number} is green, but ${wrong.join()} differs`);
    }
  }

  /** With no administrator and no `unlock`, each pull request in turn becomes green and is merged. */
  async function finish() {
    const open = pulls.filter(pull => pull?.state === 'open');
    // Each may claim a pool that the other needs.
    open[1]?.close();
    for (const pull of open) {
      if (pull.state !== 'open') pull.reopen();
      await update(pull);
      await say(pull, pull.author, '/deploy pool');
      for (const person of [otherThan(pull.author), pull.author])
        if (status(pull) !== 'success') await approve(pull, person);
      expect(status(pull), plain(pull.comments.at(-1).body)).toBe('success');
      checkStatuses();
      pull.merge();
    }
    await say(issue, 'author', '/deploy pool');
    for (const person of PEOPLE)
      if (POOLS.some(name => live[name] !== sizesAt('main')[name])) await approve(issue, person);
    expect(live, plain(issue.comments.at(-1).body)).toEqual(sizesAt('main'));
  }

  await run(github.events.push());
  return {act, checkStatuses, finish, violations};
}

test(
  'a stop stops, nobody approves their own change, green is true, and two people can reach it',
  {timeout: 0},
  async () => {
    // oxlint-disable-next-line typescript/unbound-method
    const {start} = ApplyMonitor.prototype;
    vi.spyOn(ApplyMonitor.prototype, 'start').mockImplementation(function (progress) {
      start.call(this, progress, [150]);
    });
    onTestFinished(() => void vi.restoreAllMocks());
    const seen = new Set<string>();
    const property = fc.asyncProperty(fc.array(step, {minLength: 5, maxLength: 8}), async steps => {
      const model = await startModel(seen);
      for (const {main, during, nth} of steps) {
        await model.act(main, during, nth);
        model.checkStatuses();
        expect(model.violations).toEqual([]);
      }
      await model.finish();
      expect(model.violations).toEqual([]);
    });
    await fc.assert(property, {seed: SEED, numRuns: RUNS, endOnFailure: true});
    // The sequences must reach the situations that the checks are about.
    expect([...seen].sort()).toEqual([
      'a green status',
      'a stop before an apply',
      'a stop during an apply',
      'an apply on a pull request',
      'an apply on an issue',
      'an apply that ends early',
    ]);
  },
);
