import {groupBy} from '../base/group-by.ts';
import {count} from '../base/text.ts';
import {targetOf} from '../config/target.ts';
import type {ChangeOutcome, Failure, Outcome, Timing} from '../plan/progress.ts';
import {describeJob} from './job-words.ts';
import {blocks, clip, code, details, fenced, fit, MARKDOWN, section, table, text, truncateList} from './markdown.ts';
import type {MarkdownOptions} from './markdown.ts';
import {
  evictedJobs,
  failuresOf,
  mixedVersions,
  outcomeHeadline,
  shownStateOf,
  STATE_WORDS,
  stateTally,
} from './outcome-words.ts';
import {byTarget} from './plan-words.ts';
import {activitiesOf, progressHeadline} from './progress-words.ts';
import {VALUE_COLUMNS, valueCells} from './value-markdown.ts';
import {warningsMarkdown} from './warnings.ts';

const MAX_FAILURES = 10;
const MAX_ACTIVITIES = 20;
const MAX_OUTPUT = 4000;

/** Renders an apply's final outcome or, given its `timing`, its progress. */
export function outcomeMarkdown(
  outcome: Outcome,
  {footer, timing, ...limit}: MarkdownOptions & {timing?: Timing} = {},
): string {
  const failures = failuresOf(outcome).map(failureMarkdown);
  const pools = [...byTarget(outcome.changes)].map(([target, changes]) => [code(target), stateTally(changes)]);
  const evicted = evictedJobs(outcome).map(job => describeJob(job, MARKDOWN));
  const deferred = outcome.changes.filter(({state}) => state === 'deferred').map(deferredLine);
  return fit(limit, maxItems =>
    blocks(
      `### ${timing ? progressHeadline(outcome, timing) : outcomeHeadline(outcome)}`,
      ...truncateList(failures, Math.min(maxItems, MAX_FAILURES), rest => `And ${rest} more failed.`),
      ...mixedVersions(outcome, MARKDOWN).slice(0, maxItems),
      timing && activityTable(outcome, timing, Math.min(maxItems, MAX_ACTIVITIES)),
      section('Deferred', deferred, Math.min(maxItems, MAX_ACTIVITIES)),
      section(`Interrupted ${count(evicted.length, 'job')}`, evicted, maxItems),
      pools.length > 0 && table(['Pool', 'Changes'], pools, maxItems),
      valuesTable(outcome, maxItems),
      warningsMarkdown({skipped: outcome.skipped}, maxItems),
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

function activityTable(outcome: Outcome, timing: Timing, maxItems: number): string {
  const rows = activitiesOf(outcome, timing).map(({target, resource, action, step, elapsed}) => {
    return [code(target), code(resource), action, text(clip(step, 300)), elapsed];
  });
  return rows.length === 0 ? '' : table(['Pool', 'Name', 'Action', 'Step', 'Elapsed'], rows, maxItems);
}

/** How far each new value has got, so that a partial apply shows which versions and settings are where. */
function valuesTable({changes}: Outcome, maxItems: number): string {
  const pairs = changes.flatMap(change => (change.values ?? []).map(value => ({change, value})));
  const groups = groupBy(pairs, ({change, value}) => JSON.stringify([targetOf(change), value]));
  const rows = [...groups.values()].flatMap(group => {
    const tally = stateTally(group.map(({change}) => change));
    return group.slice(0, 1).map(({change, value}) => [...valueCells(targetOf(change), value), tally]);
  });
  return rows.length === 0 ? '' : table([...VALUE_COLUMNS, 'State'], rows, maxItems);
}

function deferredLine(change: ChangeOutcome): string {
  return `${change.action} ${code(targetOf(change))} ${code(change.resource)}: ${text(clip(change.step ?? '', 500))}`;
}

function noteMarkdown(note: string): string {
  const [first = '', ...rest] = note.split('\n');
  return rest.length === 0 ? text(first) : `${text(first)}\n${fenced(rest.join('\n'))}`;
}

function changeTable(changes: readonly ChangeOutcome[], maxItems: number): string {
  const order = Object.keys(STATE_WORDS);
  const rows = changes
    .toSorted((a, b) => order.indexOf(shownStateOf(a)) - order.indexOf(shownStateOf(b)))
    .map(change => [code(targetOf(change)), code(change.resource), change.action, STATE_WORDS[shownStateOf(change)]]);
  return table(['Pool', 'Name', 'Action', 'State'], rows, maxItems);
}
