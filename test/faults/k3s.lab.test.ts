// Interrupts an install, an upgrade, a removal and a destroy at each fault point. One more plan and apply must finish
// the job.
import {setTimeout} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {
  dependsOnConnection,
  faultCasesOf,
  faultPointsOf,
  runWithFault,
  type FaultCase,
  type FaultPoint,
} from './k3s-faults.ts';
import {startLifecycle, LIFECYCLES, type Operation} from './k3s-lifecycle.ts';
import {ALL_FAULTS, sample, reportCase} from './sample.ts';
import type {Point} from './breakpoints.ts';

const LIFECYCLE_TIMEOUT_MS = 600_000;

/** The one-server lifecycle covers a server's own steps. With three, only a power cut during an etcd change is new. */
const affectsEtcd = (fault: string, faultPoint: FaultPoint) =>
  fault === (faultPoint.targetsOtherNode ? 'a power cut of that node' : 'a power cut') &&
  (dependsOnConnection(faultPoint) ? /systemd-run|systemctl|kubectl (patch node|delete)/ : /etcd-snapshot/).test(
    faultPoint.label,
  );

type Lifecycle = Awaited<ReturnType<typeof startLifecycle>>;

async function withLifecycle(work: (lifecycle: Lifecycle) => Promise<void>): Promise<void> {
  const lifecycle = await startLifecycle();
  try {
    // Fault points are discovered outside any test, so no other timeout applies.
    const timeout = setTimeout(LIFECYCLE_TIMEOUT_MS, undefined, {ref: false}).then(() =>
      expect.fail('The lifecycle timed out.'),
    );
    await Promise.race([work(lifecycle), timeout]);
  } finally {
    await lifecycle.end();
  }
}

/** Runs an operation with no fault, to discover its fault points. */
async function discoverPoints(lifecycle: Lifecycle, operation: Operation): Promise<FaultPoint[]> {
  const points: Point[] = [];
  lifecycle.breakpoints.watch(point => points.push(point));
  lifecycle.write(operation);
  await lifecycle.cluster.apply(...(operation.flags ?? []));
  const faultPoints = faultPointsOf(points.filter(({node}) => !operation.equivalentNodes?.includes(node.name)));
  await lifecycle.expectDone(operation);
  return faultPoints;
}

async function expectRecovery(
  lifecycle: Lifecycle,
  operation: Operation,
  faultCase: FaultCase | undefined,
): Promise<void> {
  lifecycle.write(operation);
  let log = '';
  try {
    if (faultCase) log = await runWithFault(lifecycle, operation.flags ?? [], faultCase);
    const {exitCode, all} = await lifecycle.cluster.run(['apply', '--yes', ...(operation.flags ?? [])]);
    log += `\n--- recovery apply ---\n${String(all)}`;
    expect(exitCode).toBe(0);
    await lifecycle.expectDone(operation);
    if (faultCase) reportCase(faultCase);
  } catch (error) {
    error.message += `\n${log}`;
    if (faultCase) reportCase(faultCase, error);
    error.message = `${faultCase?.name ?? operation.name}: ${error.message}`;
    throw error;
  }
}

for (const [title, operations] of Object.entries(LIFECYCLES).slice(0, ALL_FAULTS ? undefined : 1)) {
  const points: FaultPoint[][] = [];
  await withLifecycle(async lifecycle => {
    for (const operation of operations) points.push(await discoverPoints(lifecycle, operation));
  });
  test(`${title}: a run with no fault discovers the fault points of each operation`, () => {
    for (const [index, {name}] of operations.entries()) expect(points[index].length, name).toBeGreaterThan(10);
  });

  const faultCases = operations.map(({name}, index) =>
    sample(faultCasesOf(`${title}, ${name}`, points[index], title === 'one server' ? undefined : affectsEtcd), 1),
  );

  // Each round takes a new cluster through its lifecycle, with the next fault case of each operation.
  for (let round = 0; faultCases.some(each => each[round]); round++) {
    const chosen = faultCases.map(each => each.at(round));
    test.concurrent(chosen.flatMap(faultCase => faultCase?.name ?? []).join('; '), () =>
      withLifecycle(async lifecycle => {
        for (const [index, operation] of operations.entries()) {
          // An operation with no fault case runs only to set up the next one.
          if (chosen[index] ?? chosen[index + 1]) await expectRecovery(lifecycle, operation, chosen[index]);
        }
      }),
    );
  }
}
