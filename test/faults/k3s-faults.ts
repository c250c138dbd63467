// The faults that can interrupt an apply on the lab, and a run with one of them.
import {setTimeout} from 'node:timers/promises';
import {expect} from 'vitest';
import type {LabCluster} from '../k3s/lab-cluster.ts';
import type {installBreakpoints, Point} from './breakpoints.ts';

/** Commands that take a while, and so are also interrupted midway. */
const LONG_RUNNING = /systemctl start|kubectl drain/;
const MID_COMMAND_DELAY_MS = 500;

export interface FaultPoint extends Pick<Point, 'label' | 'inSystemdStep'> {
  during: boolean;
  /** The command runs on a server but acts on another node. */
  targetsOtherNode: boolean;
}

/** A step that runs under systemd survives a lost connection, so it counts as one point for connection faults. */
export const dependsOnConnection = ({inSystemdStep, during}: FaultPoint) => !inSystemdStep || during;

/** A run would wait two minutes for an unreachable host. Killing it leaves the same state sooner. */
async function cutPower(run, host): Promise<void> {
  await host.powerOff();
  run.kill('SIGKILL');
  await host.boot();
}

export const FAULTS = {
  SIGKILL: {appliesTo: dependsOnConnection, inject: async run => run.kill('SIGKILL')},
  'a dropped connection': {appliesTo: dependsOnConnection, inject: (_run, {host}: Point) => host.cutSsh()},
  'a power cut': {appliesTo: () => true, inject: (run, {host}: Point) => cutPower(run, host)},
  'a power cut of that node': {
    appliesTo: ({targetsOtherNode}: FaultPoint) => targetsOtherNode,
    inject: (run, {node}: Point) => cutPower(run, node),
  },
  'a reboot that the run sits out': {
    appliesTo: ({during}: FaultPoint) => during,
    inject: (_run, {host}: Point) => host.reboot(),
  },
};

export interface FaultCase {
  name: string;
  fault: keyof typeof FAULTS;
  faultPoints: FaultPoint[];
}

export function faultPointsOf(points: Point[]): FaultPoint[] {
  return points.flatMap(({label, inSystemdStep, host, node}) =>
    (LONG_RUNNING.test(label) ? [false, true] : [false]).map(during => ({
      label,
      inSystemdStep,
      during,
      targetsOtherNode: host !== node,
    })),
  );
}

/** Each fault at each of the points that it applies to, and that `isWanted` accepts. */
export function faultCasesOf(
  title: string,
  all: FaultPoint[],
  isWanted = (_fault: string, _point: FaultPoint) => true,
): FaultCase[] {
  return (Object.keys(FAULTS) as FaultCase['fault'][]).flatMap(fault => {
    const faultPoints = all.filter(each => FAULTS[fault].appliesTo(each) && isWanted(fault, each));
    const prefix = `${title}: ${fault}`;
    // A run reconnects and continues, so a single run can cover every point.
    if (fault === 'a dropped connection' && faultPoints.length > 0)
      return {name: `${prefix} at each of ${faultPoints.length} points`, fault, faultPoints};
    return faultPoints.map(each => ({
      name: `${prefix} ${each.during ? 'during' : 'at'} ${each.label}`,
      fault,
      faultPoints: [each],
    }));
  });
}

export async function runWithFault(
  {cluster, breakpoints}: {cluster: LabCluster; breakpoints: Awaited<ReturnType<typeof installBreakpoints>>},
  flags: string[],
  {fault, faultPoints}: FaultCase,
): Promise<string> {
  const injections = new Map<FaultPoint, Promise<unknown>>();
  breakpoints.watch(point => {
    const here = faultPoints.filter(({label}) => label === point.label);
    for (const faultPoint of here) {
      injections.set(
        faultPoint,
        setTimeout(faultPoint.during ? MID_COMMAND_DELAY_MS : 0).then(() => FAULTS[fault].inject(run, point)),
      );
    }
    return injections.get(here.find(({during}) => !during));
  });
  const run = cluster.run(['apply', ...(flags.includes('--plan-id') ? [] : ['--yes']), ...flags]);
  const {all, signal} = await run;
  const log = String(all);
  await Promise.all(injections.values());
  breakpoints.watch(() => {});
  expect(
    faultPoints.filter(faultPoint => !injections.has(faultPoint)),
    `points that were never reached:\n${log}`,
  ).toEqual([]);
  // A command that is interrupted midway may have finished by then, but the run must still be going.
  if (/SIGKILL|power/.test(fault)) expect(signal, `the run ended before the fault:\n${log}`).toBe('SIGKILL');
  return log;
}
