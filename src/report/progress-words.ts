// The wording of a running apply, shared by the comment, the terminal and the log.
import {formatElapsed} from '../base/duration.ts';
import {targetOf, type Target} from '../config/target.ts';
import type {Action} from '../plan/plan.ts';
import type {Outcome, Timing} from '../plan/progress.ts';
import {outcomeHeadline} from './outcome-words.ts';
import {columns, type Paint} from './terminal.ts';

const MAX_HEARTBEAT_NODES = 10;

export interface Activity {
  target: Target;
  resource: string;
  action: Action;
  isRunning: boolean;
  step: string;
  elapsed: string;
}

/** The changes that are running, and then those that wait for something. */
export function activitiesOf({changes}: Outcome, {now}: Timing): Activity[] {
  return changes
    .filter(({state, step}) => state === 'running' || (state === 'waiting' && step !== undefined))
    .map(change => ({
      target: targetOf(change),
      resource: change.resource,
      action: change.action,
      isRunning: change.state === 'running',
      step: change.step ?? 'in progress',
      elapsed: formatElapsed(now - (change.since ? Date.parse(change.since) : now)),
    }))
    .sort((a, b) => Number(b.isRunning) - Number(a.isRunning));
}

/** `Applying: 1 running, 3 done (4m 10s)` */
export function progressHeadline(outcome: Outcome, {now, startedAt}: Timing): string {
  return `${outcomeHeadline(outcome)} (${formatElapsed(now - startedAt)})`;
}

/** A terminal's live view, in at most `height` lines. */
export function liveLines(outcome: Outcome, timing: Timing, height: number, paint: Paint): string[] {
  const all = activitiesOf(outcome, timing);
  const shown = all.length < height ? all : all.slice(0, Math.max(0, height - 2));
  const rows = columns(shown.map(each => [`  ${each.target}`, each.resource, each.action, each.elapsed, each.step]));
  return [
    paint(progressHeadline(outcome, timing), 'bold'),
    ...rows.map((row, index) => paint(row, shown[index]?.isRunning ? undefined : 'yellow')),
    ...(shown.length < all.length ? [paint(`  and ${all.length - shown.length} more`, 'dim')] : []),
  ].slice(0, height);
}

/** The same for a log, to show that a quiet run is alive. Each line is a subject and its text. */
export function heartbeatLines(outcome: Outcome, timing: Timing): [where: string, text: string][] {
  const nodes = activitiesOf(outcome, timing)
    .slice(0, MAX_HEARTBEAT_NODES)
    .map(({target, resource, step, elapsed}): [string, string] => [`${target} ${resource}`, `${step} (${elapsed})`]);
  return [['nodepool', progressHeadline(outcome, timing)], ...nodes];
}
