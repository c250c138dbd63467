import {list} from '../base/text.ts';
import type {Target} from '../config/target.ts';
import {heldBackChanges, type Impact, type Plan} from '../plan/plan.ts';
import {changedValuesOf, describeResources, dropSentence, dropsOf} from './change-words.ts';
import {costSuffix} from './cost-words.ts';
import {describeJob, jobGroupsOf, jobsAdvice, jobsLead, type JobGroup} from './job-words.ts';
import {
  fallbackSentences,
  headline,
  lossesOf,
  overviewCells,
  planRows,
  unhealthySuffix,
  type Loss,
  type PlanRow,
} from './plan-words.ts';
import {scheduleSentences} from './schedule-words.ts';
import {PLAIN} from './style.ts';
import {columns, paragraphs, type Colour, type Paint} from './terminal.ts';
import {warningLines} from './warnings.ts';

const COLOURS: Record<Impact, Colour> = {none: 'green', disruptive: 'yellow', destructive: 'red'};

/** A terminal shows the end of its output, so the details come first and the losses last. */
export function planText(plan: Plan, paint: Paint, allowEvict: readonly Target[] = []): string {
  const rows = planRows(plan);
  const [titles = [], ...cells] = overviewCells(rows);
  const overview = columns([titles.map(title => title.toUpperCase()), ...cells]);
  const conclusion = rows.length > 0 ? `Plan ${plan.id}: ${headline(plan)}${costSuffix(plan)}` : describeEmpty(plan);
  return paragraphs(
    ...rows.map(row => poolDetail(row, paint)),
    rows.length > 0 ? overview : [],
    valueLines(rows).map(line => paint(line)),
    fallbackSentences(rows, PLAIN).map(line => paint(line)),
    scheduleSentences(plan, PLAIN).map(line => paint(line, 'yellow')),
    (plan.notes ?? []).map(note => paint(note, 'dim')),
    warningLines(plan, paint),
    dropsOf(rows).map(drop => paint(dropSentence(drop, PLAIN), 'red')),
    lossesOf(rows).map(loss => paint(lossSentence(loss), 'red')),
    ...jobGroupsOf(plan.changes, allowEvict).map(group => jobLines(group, paint)),
    [paint(`${conclusion}${unhealthySuffix(plan)}.`, 'bold')],
  );
}

function describeEmpty(plan: Plan): string {
  if (heldBackChanges(plan).length > 0) return `Nothing can be applied now: ${headline(plan)}`;
  return plan.skipped.length > 0 ? `No changes planned, and ${plan.skipped.length} skipped` : 'No changes';
}

function valueLines(rows: readonly PlanRow[]): string[] {
  return columns(
    changedValuesOf(rows).map(each => {
      const {key, before, after} = each.item;
      const change = `${before ?? '(not set)'} → ${after ?? '(not set)'}`;
      return [each.target, `${key}: ${change}, on ${describeResources(each, PLAIN)}`];
    }),
  );
}

function jobLines(group: JobGroup, paint: Paint): string[] {
  const lines = [jobsLead(group, PLAIN), ...(group.jobs ?? []).map(job => `  ${describeJob(job, PLAIN)}`)];
  const advice = jobsAdvice(group, {...PLAIN, name: value => `"${value}"`}, 'the apply command');
  return [...lines.map(line => paint(line, group.waits ? 'yellow' : 'red')), ...(advice ? [paint(advice)] : [])];
}

function poolDetail({target, changes}: PlanRow, paint: Paint): string[] {
  const lines = columns(changes.map(({action, resource, summary}) => [action, resource, summary]));
  return [paint(target, 'bold'), ...changes.map(({impact}, index) => paint(`  ${lines[index]}`, COLOURS[impact]))];
}

function lossSentence({verb, target, noun, changes}: Loss): string {
  const names = changes.map(({resource, loses}) => (loses ? `${resource} (with ${loses})` : resource));
  return `${verb} ${target}${noun && ` ${noun}`} ${list(names)}.`;
}
