// What a plan's changes do, with the nodes that get the same change counted together.
import {groupBy} from '../base/group-by.ts';
import {count, list} from '../base/text.ts';
import type {Target} from '../config/target.ts';
import type {Action, ChangedValue} from '../plan/plan.ts';
import type {PlanRow} from './plan-words.ts';
import type {Style} from './style.ts';

const MAX_NAMED = 3;

/** The table's row or the list of deletions already says all about any other action. */
const EXPLAINED_ACTIONS: Action[] = ['update', 'upgrade', 'repair', 'reboot', 'restore', 'replace'];

export interface Shared<T> {
  target: Target;
  unit: PlanRow['unit'];
  item: T;
  resources: string[];
}

function shareAmong<T>(rows: readonly PlanRow[], itemsOf: (change: PlanRow['changes'][number]) => T[]): Shared<T>[] {
  return rows.flatMap(({target, unit, changes}) => {
    const pairs = changes.flatMap(change => itemsOf(change).map(item => ({item, resource: change.resource})));
    return [...groupBy(pairs, ({item}) => JSON.stringify(item)).values()].flatMap(group => {
      const resources = [...new Set(group.map(({resource}) => resource))];
      return group.slice(0, 1).map(({item}) => ({target, unit, item, resources}));
    });
  });
}

export function changedValuesOf(rows: readonly PlanRow[]): Shared<ChangedValue>[] {
  return shareAmong(rows, ({values = []}) => values);
}

/** The summaries of the changes that have no values to show. */
export function reasonsOf(rows: readonly PlanRow[]): Shared<string>[] {
  return shareAmong(rows, ({action, summary, values = []}) =>
    values.length === 0 && EXPLAINED_ACTIONS.includes(action) ? [summary] : [],
  );
}

export function dropsOf(rows: readonly PlanRow[]): Shared<string[]>[] {
  return shareAmong(rows, ({drops = []}) => (drops.length > 0 ? [drops] : []));
}

export function dropSentence(drop: Shared<string[]>, style: Style): string {
  const lead = style.strong(`Drops ${count(drop.item.length, 'setting')}`);
  return `${lead} of ${style.name(drop.target)} (${describeResources(drop, style)}): ${list(drop.item.map(style.name))}.`;
}

/** `big-box and small-box`, or `12 nodes`. */
export function describeResources({resources, unit}: Shared<unknown>, {name}: Style): string {
  return resources.length > MAX_NAMED ? count(resources.length, unit ?? 'resource') : list(resources.map(name));
}
