// How plans, progress, results and the status show jobs, values and health.
import {describe, expect, it} from 'vitest';
import {Progress} from '../../src/plan/progress.ts';
import {outcomeMarkdown} from '../../src/report/outcome-markdown.ts';
import {outcomeText} from '../../src/report/outcome-text.ts';
import {planMarkdown} from '../../src/report/plan-markdown.ts';
import {planText} from '../../src/report/plan-text.ts';
import {liveLines} from '../../src/report/progress-words.ts';
import {statusMarkdown, statusText} from '../../src/report/status.ts';
import {painter} from '../../src/report/terminal.ts';
import {change, job, planOf, poolSummary} from '../support/plans.ts';

const paint = painter(false);
const unfolded = (markdown: string) => markdown.replace(/<details>.*?<\/details>/gs, '');
const TRAINING = [job('ml/train-0', 'big-box')];
const JOB_LINE = '  ml/train-0 (8 H100, running 2d 4h) on big-box';

describe('a plan', () => {
  const upgrading = more => planOf([change('upgrade lab/gpu big-box', {jobs: TRAINING, ...more})]);

  it.each([
    [
      {onJobs: 'evict'},
      `Interrupts 1 job in lab/gpu:\n${JOB_LINE}\nTo wait for jobs instead, set "rollout: {jobs: wait}"`,
    ],
    [
      {onJobs: 'wait'},
      `Waits for 1 job in lab/gpu:\n${JOB_LINE}\nTo interrupt jobs instead, add "--allow-evict lab/gpu"`,
    ],
    [{}, `Interrupts 1 job in lab/gpu:\n${JOB_LINE}\n\nPlan `],
    [{onJobs: 'evict', jobs: null}, 'Jobs are unknown in lab/gpu, as its pods could not be read. Any that are running'],
    [{onJobs: 'wait', jobs: null}, 'could not be read. Its changes wait until they can be.'],
  ])('says what happens to the jobs of %j', (more, expected) => {
    expect(planText(upgrading(more), paint)).toContain(expected);
  });

  it('does not promise to wait for jobs that --allow-evict names', () => {
    expect(planText(upgrading({onJobs: 'wait'}), paint, ['lab'])).toContain('Interrupts 1 job');
  });

  it('shows dropped settings, deletions, jobs, values and findings in that order, with nothing folded', () => {
    const values = [{key: 'version', before: 'v1.33', after: 'v1.34'}];
    const changes = [
      ...['a', 'b', 'c', 'd'].map(node => change(`upgrade lab/gpu ${node}`, {values})),
      change('replace train/a100 a100', {drops: ['sandbox: gvisor'], jobs: TRAINING}),
      change('update train/a100 a100', {jobs: TRAINING, values: [{key: 'spot', before: null, after: 'true'}]}),
    ];
    const findings = [{cluster: 'lab', pool: 'gpu', resource: 'a', problem: 'a GPU is missing'}];
    const shown = unfolded(planMarkdown(planOf(changes, {findings, pools: [poolSummary('lab/gpu', 4, 4)]})));
    const positions = [
      ', 1 unhealthy node\n**Drops 1 setting** of `train/a100` (`a100`): `sandbox: gvisor`.',
      '**Replaces** `train/a100`',
      '**Interrupts 1 job** in `train/a100`:\n- `ml/train-0` (8 H100, running 2d 4h) on `big-box`\n\n',
      '| `train/a100` | spot | *not set* | `true` | `a100` |',
      '| `lab/gpu` | version | `v1.33` | `v1.34` | 4 nodes |',
      '**Unhealthy**\n- `lab/gpu` `a`: a GPU is missing',
    ].map(part => shown.indexOf(part));
    expect(positions).not.toContain(-1);
    expect(positions).toEqual(positions.toSorted((a, b) => a - b));
  });

  it('names every one of 2,000 jobs in full, and their number in a comment', () => {
    const changes = Array.from({length: 2000}, (_, n) =>
      change(`upgrade lab/gpu n${n}`, {jobs: [job(`ml/j${n}`, `n${n}`)]}),
    );
    const plan = planOf(changes);
    expect(planMarkdown(plan, {maxBytes: 900_000}).match(/`ml\/j\d+`/g)).toHaveLength(2000);
    const comment = planMarkdown(plan);
    expect(Buffer.byteLength(comment)).toBeLessThan(60_000);
    expect(unfolded(comment)).toContain('**Interrupts 2,000 jobs** in `lab/gpu`:\n- `ml/j0`');
  });

  it('does not say "No changes" when some are held back', () => {
    const skipped = [{cluster: 'lab', pool: 'gpu', resource: 'a', reason: 'b is off', heldBack: 'change kubelet-arg'}];
    expect(planText(planOf([], {skipped}), paint)).toBe(
      'Held back lab/gpu a: change kubelet-arg. Reason: b is off\n\nNothing can be applied now: 1 change held back.',
    );
  });
});

describe('an apply', () => {
  function start() {
    const changes = ['a', 'b', 'c', 'd'].map(node => change(`upgrade lab/gpu ${node}`));
    const clock = {time: 0, now: () => clock.time, sleep: async () => {}};
    return {changes, clock, progress: new Progress(planOf(changes), new AbortController().signal, {clock})};
  }

  it('shows only what is in progress, with its step and elapsed time', () => {
    const {changes, clock, progress} = start();
    progress.finish(changes[0]);
    progress.pause(changes[1], 'waiting for the job ml/train-0');
    clock.time = 200_000;
    progress.begin(changes[2]);
    clock.time = 250_000;
    progress.step(changes[2], 'draining');
    const [outcome, timing] = [progress.snapshot(), progress.timing()];
    const headline = 'Applying: 1 running, 1 waiting, 1 left to do, 1 done (4m 10s)';
    expect(liveLines(outcome, timing, 20, paint)).toEqual([
      headline,
      '  lab/gpu  c  upgrade  50s     draining',
      '  lab/gpu  b  upgrade  4m 10s  waiting for the job ml/train-0',
    ]);
    expect(liveLines(outcome, timing, 2, paint)).toEqual([headline, '  and 2 more']);
    expect(unfolded(outcomeMarkdown(outcome, {timing}))).toContain(
      '| `lab/gpu` | `c` | upgrade | draining | 50s |\n| `lab/gpu` | `b` | upgrade | waiting for the job ml/train-0 | 4m 10s |\n\n',
    );
  });

  it('shows how far each new value has got, with nothing folded', () => {
    const values = [{key: 'version', before: 'v1.33', after: 'v1.34'}];
    const changes = ['a', 'b', 'c'].map(node => change(`upgrade lab/gpu ${node}`, {values}));
    const progress = new Progress(planOf(changes), new AbortController().signal);
    progress.finish(changes[0]);
    progress.fail(changes[1], new Error('It is not Ready.'));
    expect(unfolded(outcomeMarkdown(progress.outcome()))).toContain(
      '| `lab/gpu` | version | `v1.33` | `v1.34` | 1 failed, 1 left to do, 1 done |',
    );
  });

  it.each([
    [['finish', 'fail'], 'Versions are now mixed in lab: 1 of 4 upgrades done. Not finished: b, c and d.'],
    [['fail'], 'Versions may now be mixed in lab: 0 of 4 upgrades done. Not finished: a, b, c and d.'],
    [['defer', 'defer', 'defer', 'defer'], undefined],
    [['finish', 'finish', 'finish', 'finish'], undefined],
  ])('that ends with %j says whether versions are mixed', (calls, expected) => {
    const {changes, progress} = start();
    calls.forEach((call, index) => progress[call](changes[index], 'a reason'));
    expect(/^Versions.*/m.exec(outcomeText(progress.outcome(), paint))?.[0]).toBe(expected);
  });
});

it("the status totals the accelerators, and does not offer an unhealthy node's as free", () => {
  const shared = {pool: 'gpu', state: 'Ready', healthy: true, version: 'v1', machine: 'm', nodes: 1};
  const node = (name: string, more) => ({...shared, name, accelerators: '8 H100', ...more});
  const resources = [
    node('a', {usage: {inUse: 6, free: 2}, driver: '570', rebootDue: 'a new kernel'}),
    node('b', {usage: {inUse: 0, free: 7}, driver: '570', healthy: false, findings: ['a GPU is missing']}),
    node('c', {state: 'NotReady', healthy: false, reason: 'the disk is full'}),
    node('d', {state: 'NotReady', reason: 'it is off', maintenance: 'RMA 4411'}),
  ];
  const status: any = {errors: [], clusters: [{cluster: 'lab', warnings: [], resources}]};
  expect(statusText(status, paint))
    .toBe(`POOL     NAME  STATE     VERSION  MACHINE  ACCELERATORS  IN USE  FREE  DRIVER  HEALTH
lab/gpu  a     Ready     v1       m        8 H100        6       2     570     reboot due
lab/gpu  b     Ready     v1       m        8 H100        0       7     570     1 finding
lab/gpu  c     NotReady  v1       m        8 H100
lab/gpu  d     NotReady  v1       m        8 H100                              maintenance

Unhealthy lab/gpu b: a GPU is missing
Unhealthy lab/gpu c: the disk is full
Reboot due lab/gpu a: a new kernel
In maintenance lab/gpu d: RMA 4411

H100: 6 in use, 2 free, 7 idle on nodes that are unhealthy or in maintenance.
1 of 3 healthy, 1 in maintenance.`);
  expect(statusMarkdown(status)).toContain(
    '**Unhealthy**\n- `lab/gpu` `b`: a GPU is missing\n- `lab/gpu` `c`: the disk',
  );
});
