import {count, list} from '../base/text.ts';
import {targetOf} from '../config/target.ts';
import type {Change, Plan, Skipped} from '../plan/plan.ts';
import {blocks, bullets, clip, code, details, fit, table, text, type MarkdownOptions} from './markdown.ts';
import {headline, lossesOf, PLAN_COLUMNS, planRows, type Loss, type PlanRow} from './plan-words.ts';

const MAX_NAMED = 8;

/** However large the plan, its id and every deleted target are shown. */
export function planMarkdown(plan: Plan, {footer, ...limit}: MarkdownOptions = {}): string {
  const rows = planRows(plan);
  const losses = lossesOf(rows);
  const id = rows.length > 0 && !footer?.includes(plan.id) && `Plan ${code(plan.id)}`;
  return fit(limit, maxItems => {
    const heading = `### Node pool plan: ${headline(plan)}`;
    if (maxItems === 0) return blocks(heading, `Plan ${code(plan.id)}`, footer, lossList(losses));
    const lossLines = losses.length > maxItems ? lossList(losses) : blocks(...losses.map(lossSentence));
    return blocks(
      `${heading}\n${lossLines}`.trimEnd(),
      rows.length > 0 && overview(rows, Math.max(maxItems, 20)),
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

function lossList(losses: readonly Loss[]): string {
  const targets = [...new Set(losses.map(loss => code(loss.target)))];
  return targets.length === 0 ? '' : `**Deletes or replaces** nodes of ${targets.join(', ')}.`;
}

function overview(rows: readonly PlanRow[], maxItems: number): string {
  const cells = rows.map(row => [code(row.target), ...row.cells.map(cell => text(clip(cell, 200)))]);
  return table(PLAN_COLUMNS, cells, maxItems);
}

/** Lists the skipped resources and the warnings. */
export function warningsMarkdown(
  {skipped, warnings}: {skipped: Skipped[]; warnings: string[]},
  maxItems: number,
): string {
  const skips = skipped.map(each => `${code(targetOf(each))} ${code(each.resource)}: ${text(clip(each.reason, 500))}`);
  const warns = warnings.map(warning => text(clip(warning, 1000)));
  return blocks(
    skips.length > 0 && `**Skipped**\n${bullets(skips, maxItems)}`,
    warns.length > 0 && `**${warns.length === 1 ? 'Warning' : 'Warnings'}**\n${bullets(warns, maxItems)}`,
  );
}

function poolDetail({target, changes}: PlanRow, maxItems: number): string {
  const rows = changes.map(each => [code(each.resource), each.action, each.impact, text(clip(each.summary, 1000))]);
  const body = table(['Name', 'Action', 'Impact', 'Detail'], rows, maxItems);
  return details(`${target}: ${count(changes.length, 'change')}`, body);
}
