// The wording of a plan, shared by the Markdown and terminal renderers.
import {groupBy} from '../base/group-by.ts';
import {count} from '../base/text.ts';
import {targetOf, type Target} from '../config/target.ts';
import {
  ACTIONS,
  heldBackChanges,
  type Action,
  type Change,
  type Impact,
  type Plan,
  type PoolSummary,
} from '../plan/plan.ts';
import {costCell} from './cost-words.ts';
import type {Style} from './style.ts';

const PLAN_COLUMNS = ['Pool', 'Change', 'Nodes', 'Accelerators', 'Impact'];

export interface PlanRow {
  target: Target;
  unit: PoolSummary['unit'] | undefined;
  changes: Change[];
  /** The cells after the first, up to the impact. */
  cells: string[];
  cost: string | undefined;
  fallback: string[] | undefined;
}

const WORST_FIRST: Impact[] = ['destructive', 'disruptive', 'none'];
const IMPACT_WORDS = {destructive: 'local data is lost', disruptive: 'pods restart or move', none: 'none'};

export function byTarget<T extends {cluster: string; pool: string | null}>(items: readonly T[]): Map<Target, T[]> {
  return groupBy(items, targetOf);
}

function tally(changes: readonly Change[]): [Action, number][] {
  const amounts = ACTIONS.map((action): [Action, number] => [action, changes.filter(c => c.action === action).length]);
  return amounts.filter(([, amount]) => amount > 0);
}

/** `4 to create, 3 to upgrade, 1 to delete` */
export function headline(plan: Plan): string {
  const parts = tally(plan.changes).map(([action, amount]) => `${amount} to ${action}`);
  const heldBack = heldBackChanges(plan).length;
  if (heldBack > 0) parts.push(`${count(heldBack, 'change')} held back`);
  return parts.join(', ') || 'no changes';
}

/** `, 2 unhealthy nodes`, to follow the headline. */
export function unhealthySuffix({findings = []}: Plan): string {
  const nodes = new Set(findings.map(each => `${targetOf(each)}/${each.resource}`));
  return nodes.size > 0 ? `, ${count(nodes.size, 'unhealthy node')}` : '';
}

function worstImpactOf(changes: readonly Change[]): Impact {
  return WORST_FIRST.find(impact => changes.some(change => change.impact === impact)) ?? 'none';
}

/** A row for each target that changes, highest impact first. */
export function planRows(plan: Plan): PlanRow[] {
  const summaries = new Map(plan.pools.map(summary => [targetOf(summary), summary]));
  const rows = [...byTarget(plan.changes)].map(([target, changes]): PlanRow => {
    const summary = summaries.get(target);
    const cells = [
      changeCell(changes, summary),
      summary ? nodesCell(summary) : '',
      summary?.accelerators.map(({kind, before, after}) => `${fromTo(before, after)} ${kind}`).join(', ') ?? '',
      summary?.impact ??
        (changes.some(({action}) => action === 'restore') ? 'later changes are lost' : undefined) ??
        IMPACT_WORDS[worstImpactOf(changes)],
    ];
    return {
      target,
      unit: summary?.unit,
      changes,
      cells,
      cost: summary && costCell(summary),
      fallback: summary?.fallback,
    };
  });
  return rows.sort(
    (a, b) => WORST_FIRST.indexOf(worstImpactOf(a.changes)) - WORST_FIRST.indexOf(worstImpactOf(b.changes)),
  );
}

/** The overview's titles, and then each row's cells. It has a Cost column if any of its pools is billed for. */
export function overviewCells(rows: readonly PlanRow[]): string[][] {
  const hasCost = rows.some(({cost}) => cost !== undefined);
  const withCost = (cells: string[], cost = '') => (hasCost ? [...cells, cost] : cells);
  return [withCost(PLAN_COLUMNS, 'Cost'), ...rows.map(row => withCost([row.target, ...row.cells], row.cost))];
}

export function fallbackSentences(rows: readonly PlanRow[], {name, prose}: Style): string[] {
  return rows.flatMap(({target, fallback}) =>
    fallback ? [`After a stockout, ${name(target)} falls back to ${fallback.map(prose).join(', then ')}.`] : [],
  );
}

function changeCell(changes: readonly Change[], summary: PoolSummary | undefined): string {
  if (!summary) return changes.map(({action, resource}) => `${action} ${resource}`).join(', ');
  const amountOf = (amount: number) => (summary.unit === 'node' ? amount : count(amount, summary.unit));
  return tally(changes)
    .map(([action, amount]) => `${action} ${amountOf(amount)}`)
    .join(', ');
}

function nodesCell({nodes: {before, after, most}}: PoolSummary): string {
  return fromTo(before, after) + (most === undefined ? '' : ` (up to ${most})`);
}

function fromTo(before: number, after: number): string {
  return before === after ? String(after) : `${before} → ${after}`;
}

const LOSS_VERBS = ['Deletes', 'Deletes nodes of', 'Replaces'] as const;

export interface Loss {
  verb: (typeof LOSS_VERBS)[number];
  target: Target;
  /** `node`, `slices` ...; empty for a change to the whole cluster. */
  noun: string;
  changes: Change[];
}

/** The destructive changes, grouped by target and by whether they delete, shrink or replace. */
export function lossesOf(rows: readonly PlanRow[]): Loss[] {
  return rows.flatMap(({target, unit, changes: all}) =>
    LOSS_VERBS.flatMap(verb => {
      const changes = all.filter(change => change.impact === 'destructive' && lossVerb(change) === verb);
      const noun = unit ? `${unit}${changes.length > 1 ? 's' : ''}` : '';
      return changes.length > 0 ? [{verb, target, noun, changes}] : [];
    }),
  );
}

function lossVerb({action}: Change): Loss['verb'] {
  return action === 'delete' ? 'Deletes' : action === 'resize' ? 'Deletes nodes of' : 'Replaces';
}
