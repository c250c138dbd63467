// Cuts off an install, an upgrade, a removal and a destroy at each point. One more plan and apply must finish each.
import {setTimeout} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {beginLife, LIVES, type Operation} from './k3s-life.ts';
import {ALL_FAULTS, sample, tell} from './sample.ts';
import type {Point} from './tripwires.ts';

/** What takes a while after the command has been given, and so is also cut in the middle. */
const LASTING = /systemctl start|kubectl drain/;
const MIDDLE_MS = 500;
const LIFE_MS = 600_000;

interface Moment extends Pick<Point, 'label' | 'inside'> {
  during: boolean;
  /** A server is doing something to another node. */
  remote: boolean;
}

/** The end of a connection does not reach into a step under systemd, so each such step is one point for it. */
const isExposed = ({inside, during}: Moment) => !inside || during;

/** A run gives up on a silent host after two minutes. Killing it leaves the same, sooner. */
async function cutPower(run, host): Promise<void> {
  await host.powerOff();
  run.kill('SIGKILL');
  await host.boot();
}

const FAULTS = {
  SIGKILL: {at: isExposed, strike: async run => run.kill('SIGKILL')},
  'a dropped connection': {at: isExposed, strike: (_run, {host}: Point) => host.cutSsh()},
  'a power cut': {at: () => true, strike: (run, {host}: Point) => cutPower(run, host)},
  'a power cut of that node': {at: ({remote}: Moment) => remote, strike: (run, {node}: Point) => cutPower(run, node)},
  'a reboot that the run sits out': {at: ({during}: Moment) => during, strike: (_run, {host}: Point) => host.reboot()},
};

/** One server covers what a server does by itself. Three add the loss of one while etcd's members or data change. */
const concernsEtcd = (fault: string, moment: Moment) =>
  fault === (moment.remote ? 'a power cut of that node' : 'a power cut') &&
  (isExposed(moment) ? /systemd-run|systemctl|kubectl (patch node|delete)/ : /etcd-snapshot/).test(moment.label);

interface Cut {
  name: string;
  fault: keyof typeof FAULTS;
  moments: Moment[];
}

type Life = Awaited<ReturnType<typeof beginLife>>;

async function living(work: (life: Life) => Promise<void>): Promise<void> {
  const life = await beginLife();
  try {
    // A rehearsal is no test, and has no other time limit.
    const tooLong = setTimeout(LIFE_MS, undefined, {ref: false}).then(() => expect.fail('It took too long.'));
    await Promise.race([work(life), tooLong]);
  } finally {
    await life.end();
  }
}

/** Runs an operation with no fault, to learn its points. */
async function rehearse(life: Life, operation: Operation): Promise<Moment[]> {
  const points: Point[] = [];
  life.tripwires.watch(point => points.push(point));
  life.write(operation);
  await life.cluster.apply(...(operation.flags ?? []));
  const moments = points
    .filter(({node}) => !operation.twins?.includes(node.name))
    .flatMap(({label, inside, host, node}) =>
      (LASTING.test(label) ? [false, true] : [false]).map(during => ({label, inside, during, remote: host !== node})),
    );
  await life.expectDone(operation);
  return moments;
}

async function cutOff({cluster, tripwires}: Life, {flags = []}: Operation, {fault, moments}: Cut): Promise<string> {
  const strikes = new Map<Moment, Promise<unknown>>();
  tripwires.watch(point => {
    const here = moments.filter(({label}) => label === point.label);
    for (const moment of here) {
      strikes.set(
        moment,
        setTimeout(moment.during ? MIDDLE_MS : 0).then(() => FAULTS[fault].strike(run, point)),
      );
    }
    return strikes.get(here.find(({during}) => !during));
  });
  const run = cluster.run(['apply', '--yes', ...flags]);
  const {all, signal} = await run;
  const log = String(all);
  await Promise.all(strikes.values());
  tripwires.watch(() => {});
  expect(
    moments.filter(moment => !strikes.has(moment)),
    `points that were never reached:\n${log}`,
  ).toEqual([]);
  // What is cut in the middle may be over by then, but not the run.
  if (/SIGKILL|power/.test(fault)) expect(signal, `the run was over:\n${log}`).toBe('SIGKILL');
  return log;
}

async function survive(life: Life, operation: Operation, cut: Cut | undefined): Promise<void> {
  life.write(operation);
  let log = '';
  try {
    if (cut) log = await cutOff(life, operation, cut);
    const {exitCode, all} = await life.cluster.run(['apply', '--yes', ...(operation.flags ?? [])]);
    log += `\n--- and then ---\n${String(all)}`;
    expect(exitCode).toBe(0);
    await life.expectDone(operation);
    if (cut) tell(cut);
  } catch (error) {
    if (cut) tell(cut, error);
    error.message = `${cut?.name ?? operation.name}: ${error.message}\n${log}`;
    throw error;
  }
}

function cutsOf(title: string, operation: Operation, all: Moment[]): Cut[] {
  return (Object.keys(FAULTS) as Cut['fault'][]).flatMap(fault => {
    const moments = all.filter(each => FAULTS[fault].at(each) && (title === 'one server' || concernsEtcd(fault, each)));
    const lead = `${title}, ${operation.name}: ${fault}`;
    // A run connects again and goes on, so one run can meet them all.
    if (fault === 'a dropped connection' && moments.length > 0)
      return {name: `${lead} at each of ${moments.length} points`, fault, moments};
    return moments.map(each => ({
      name: `${lead} ${each.during ? 'during' : 'at'} ${each.label}`,
      fault,
      moments: [each],
    }));
  });
}

for (const [title, operations] of Object.entries(LIVES).slice(0, ALL_FAULTS ? undefined : 1)) {
  const points: Moment[][] = [];
  await living(async life => {
    for (const operation of operations) points.push(await rehearse(life, operation));
  });
  test(`${title}: a run with no fault shows the points of each operation`, () => {
    for (const [index, {name}] of operations.entries()) expect(points[index].length, name).toBeGreaterThan(10);
  });

  const cuts = operations.map((operation, index) => sample(cutsOf(title, operation, points[index]), 1));

  // A round takes a new cluster through its life, with the next cut of each operation.
  for (let round = 0; cuts.some(each => each[round]); round++) {
    const chosen = cuts.map(each => each.at(round));
    test.concurrent(chosen.flatMap(cut => cut?.name ?? []).join('; '), () =>
      living(async life => {
        for (const [index, operation] of operations.entries()) {
          // One with no cut is run only to give the next its starting point.
          if (chosen[index] ?? chosen[index + 1]) await survive(life, operation, chosen[index]);
        }
      }),
    );
  }
}
