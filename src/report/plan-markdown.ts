import {count, list} from '../base/text.ts';
import type {Change, Plan} from '../plan/plan.ts';
import {changedValuesOf, describeResources, dropSentence, dropsOf, reasonsOf} from './change-words.ts';
import {costSuffix} from './cost-words.ts';
import {describeJob, jobGroupsOf, jobsAdvice, jobsLead, type JobGroup} from './job-words.ts';
import {
  blocks,
  bullets,
  clip,
  code,
  details,
  fit,
  MARKDOWN,
  section,
  table,
  text,
  type MarkdownOptions,
} from './markdown.ts';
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
import {VALUE_COLUMNS, valueCells} from './value-markdown.ts';
import {warningsMarkdown} from './warnings.ts';

const MAX_NAMED = 8;
/** Past this many, a pool's jobs are folded, so that the approval line stays in sight. */
const MAX_UNFOLDED_JOBS = 20;
const MAX_REASONS = 10;

/** However large the plan, its id and every target that loses nodes, settings or jobs are shown. */
export function planMarkdown(plan: Plan, {footer, ...limit}: MarkdownOptions = {}): string {
  const rows = planRows(plan);
  const losses = lossesOf(rows);
  const drops = dropsOf(rows);
  const jobGroups = jobGroupsOf(plan.changes);
  const briefDrops = targetList('**Drops settings** of', drops);
  const briefLosses = targetList('**Deletes or replaces** nodes of', losses);
  const briefJobs = briefJobsOf(jobGroups);
  const id = rows.length > 0 && !footer?.includes(plan.id) && `Plan ${code(plan.id)}`;
  return fit(limit, maxItems => {
    const heading = `### Node pool plan: ${headline(plan)}${text(costSuffix(plan))}${unhealthySuffix(plan)}`;
    if (maxItems === 0) return blocks(heading, `Plan ${code(plan.id)}`, footer, briefLosses, briefDrops, briefJobs);
    const lossLines = blocks(
      drops.length > maxItems ? briefDrops : blocks(...drops.map(drop => dropSentence(drop, MARKDOWN))),
      losses.length > maxItems ? briefLosses : blocks(...losses.map(lossSentence)),
      jobGroups.length > maxItems ? briefJobs : blocks(...jobGroups.map(group => jobsMarkdown(group, maxItems))),
    );
    return blocks(
      `${heading}\n${lossLines}`.trimEnd(),
      rows.length > 0 && overview(rows, Math.max(maxItems, 20)),
      valuesTable(rows, maxItems),
      section('When', scheduleSentences(plan, MARKDOWN), maxItems),
      ...fallbackSentences(rows, MARKDOWN).slice(0, maxItems),
      reasonList(rows, Math.min(maxItems, MAX_REASONS)),
      warningsMarkdown(plan, maxItems),
      id,
      footer,
      ...rows.slice(0, maxItems).map(row => poolDetail(row, maxItems)),
      ...(plan.notes ?? []).slice(0, maxItems).map(note => `<sub>${text(clip(note, 500))}</sub>`),
    );
  });
}

function lossSentence({verb, target, noun, changes}: Loss): string {
  const start = `**${verb}** ${code(target)}${noun && ` ${noun}`}`;
  const [only] = changes;
  if (only && changes.length === 1) {
    return `${start} ${code(only.resource)}${only.loses ? `, and ${text(clip(only.loses, 200))}` : ''}.`;
  }
  const named = ({resource, loses}: Change) => code(resource) + (loses ? ` (with ${text(clip(loses, 200))})` : '');
  const dataFirst = changes.toSorted((a, b) => Number(Boolean(b.loses)) - Number(Boolean(a.loses)));
  return `${start} ${list(dataFirst.map(named), {max: MAX_NAMED})}.`;
}

function targetList(lead: string, items: readonly {target: string}[]): string {
  const targets = [...new Set(items.map(({target}) => code(target)))];
  return targets.length === 0 ? '' : `${lead} ${targets.join(', ')}.`;
}

function briefJobsOf(groups: readonly JobGroup[]): string {
  const interrupted = groups.filter(({waits}) => !waits);
  const awaited = groups.filter(({waits}) => waits);
  return blocks(targetList('**Interrupts jobs** in', interrupted), targetList('**Waits for jobs** in', awaited));
}

function jobsMarkdown(group: JobGroup, maxItems: number): string {
  const lines = (group.jobs ?? []).map(job => describeJob(job, MARKDOWN));
  const isFolded = lines.length > MAX_UNFOLDED_JOBS && maxItems > MAX_UNFOLDED_JOBS;
  const [shown, folded] = isFolded ? [lines.slice(0, MAX_UNFOLDED_JOBS), lines.slice(MAX_UNFOLDED_JOBS)] : [lines, []];
  return blocks(
    `${jobsLead(group, MARKDOWN)}\n${bullets(shown, maxItems)}`.trimEnd(),
    isFolded && details(count(folded.length, 'more job'), bullets(folded, maxItems)),
    jobsAdvice(group, MARKDOWN, 'the approval'),
  );
}

function valuesTable(rows: readonly PlanRow[], maxItems: number): string {
  const cells = changedValuesOf(rows).map(each => [
    ...valueCells(each.target, each.item),
    describeResources(each, MARKDOWN),
  ]);
  return cells.length === 0 ? '' : table([...VALUE_COLUMNS, 'On'], cells, maxItems);
}

function reasonList(rows: readonly PlanRow[], maxItems: number): string {
  const lines = reasonsOf(rows).map(
    each => `${code(each.target)} (${describeResources(each, MARKDOWN)}): ${MARKDOWN.prose(each.item)}`,
  );
  return section('Details', lines, maxItems);
}

function overview(rows: readonly PlanRow[], maxItems: number): string {
  const [titles = [], ...body] = overviewCells(rows);
  const cells = body.map(([target = '', ...rest]) => [code(target), ...rest.map(cell => text(clip(cell, 200)))]);
  return table(titles, cells, maxItems);
}

function poolDetail({target, changes}: PlanRow, maxItems: number): string {
  const rows = changes.map(each => [code(each.resource), each.action, each.impact, text(clip(each.summary, 1000))]);
  const body = table(['Name', 'Action', 'Impact', 'Detail'], rows, maxItems);
  return details(`${target}: ${count(changes.length, 'change')}`, body);
}
