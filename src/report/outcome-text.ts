import {count} from '../base/text.ts';
import {targetOf} from '../config/target.ts';
import type {Failure, Outcome} from '../plan/progress.ts';
import {describeJob} from './job-words.ts';
import {evictedJobs, mixedVersions, outcomeHeadline} from './outcome-words.ts';
import {PLAIN} from './style.ts';
import {columns, indent, paragraphs, type Paint} from './terminal.ts';
import {warningLines} from './warnings.ts';

/** Renders everything except the failures, which go to stderr. */
export function outcomeText(outcome: Outcome, paint: Paint): string {
  const undone = outcome.changes.filter(change => change.state !== 'done');
  const left = columns(
    undone.map(change => [`  ${change.action}`, targetOf(change), change.resource, change.step ?? '']),
  );
  const evicted = evictedJobs(outcome).map(job => paint(`  ${describeJob(job, PLAIN)}`));
  const ended = outcome.result === 'applied' || outcome.result === 'no-changes';
  return paragraphs(
    ...outcome.notes.map(note => [paint(note)]),
    warningLines({skipped: outcome.skipped}, paint),
    evicted.length > 0 ? [`Interrupted ${count(evicted.length, 'job')}:`, ...evicted] : [],
    left.length > 0 ? ['Not done:', ...left.map(line => paint(line))] : [],
    mixedVersions(outcome, PLAIN).map(line => paint(line, 'yellow')),
    [paint(`${outcomeHeadline(outcome)}.`, ended ? 'green' : outcome.result === 'deferred' ? 'yellow' : 'red')],
  );
}

export function failureText({message, output}: Failure, paint: Paint): string {
  return paint(message, 'red') + (output?.trim() ? `\n${paint(indent(output), 'dim')}` : '');
}
