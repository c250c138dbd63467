import {targetOf} from '../config/target.ts';
import type {ChangeOutcome, Failure, Outcome} from '../plan/progress.ts';
import {truncateList, blocks, clip, code, details, fenced, fit, table, text, type MarkdownOptions} from './markdown.ts';
import {failuresOf, outcomeHeadline, STATE_WORDS, stateTally} from './outcome-words.ts';
import {warningsMarkdown} from './plan-markdown.ts';
import {byTarget} from './plan-words.ts';

const MAX_FAILURES = 10;
const MAX_OUTPUT = 4000;

/** Renders an apply's progress or its final outcome. */
export function outcomeMarkdown(outcome: Outcome, {footer, ...limit}: MarkdownOptions = {}): string {
  const failures = failuresOf(outcome).map(failureMarkdown);
  const pools = [...byTarget(outcome.changes)].map(([target, changes]) => [code(target), stateTally(changes)]);
  return fit(limit, maxItems =>
    blocks(
      `### ${outcomeHeadline(outcome)}`,
      ...truncateList(failures, Math.min(maxItems, MAX_FAILURES), rest => `And ${rest} more failed.`),
      pools.length > 0 && table(['Pool', 'Changes'], pools, maxItems),
      warningsMarkdown({skipped: outcome.skipped, warnings: []}, maxItems),
      ...outcome.notes.slice(0, maxItems).map(note => noteMarkdown(clip(note, MAX_OUTPUT))),
      footer,
      pools.length > 0 && details(`Each change of plan ${outcome.id}`, changeTable(outcome.changes, maxItems)),
    ),
  );
}

export function failureMarkdown({message, output}: Failure): string {
  const [first = '', ...rest] = message.split('\n');
  const more = [clip(rest.join('\n'), MAX_OUTPUT), output?.slice(-MAX_OUTPUT)].filter(Boolean).join('\n');
  return blocks(`**Failed:** ${text(clip(first, 1000))}`, more && fenced(more));
}

function noteMarkdown(note: string): string {
  const [first = '', ...rest] = note.split('\n');
  return rest.length === 0 ? text(first) : `${text(first)}\n${fenced(rest.join('\n'))}`;
}

function changeTable(changes: readonly ChangeOutcome[], maxItems: number): string {
  const order = Object.keys(STATE_WORDS);
  const rows = changes
    .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
    .map(change => [code(targetOf(change)), code(change.resource), change.action, STATE_WORDS[change.state]]);
  return table(['Pool', 'Name', 'Action', 'State'], rows, maxItems);
}
