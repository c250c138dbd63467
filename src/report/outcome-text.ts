import {targetOf} from '../config/target.ts';
import type {Failure, Outcome} from '../plan/progress.ts';
import {outcomeHeadline} from './outcome-words.ts';
import {warningLines} from './plan-text.ts';
import {columns, indent, paragraphs, type Paint} from './terminal.ts';

/** Renders everything except the failures, which go to stderr. */
export function outcomeText(outcome: Outcome, paint: Paint): string {
  const undone = outcome.changes.filter(change => change.state !== 'done');
  const left = columns(undone.map(change => [`  ${change.action}`, targetOf(change), change.resource]));
  const ended = outcome.result === 'applied' || outcome.result === 'no-changes';
  return paragraphs(
    ...outcome.notes.map(note => [paint(note)]),
    warningLines({skipped: outcome.skipped, warnings: []}, paint),
    left.length > 0 ? ['Not done:', ...left] : [],
    [paint(`${outcomeHeadline(outcome)}.`, ended ? 'green' : 'red')],
  );
}

export function failureText({message, output}: Failure, paint: Paint): string {
  return paint(message, 'red') + (output?.trim() ? `\n${paint(indent(output), 'dim')}` : '');
}
