import {targetOf} from '../config/target.ts';
import type {PlanComparison} from '../plan/compare.ts';
import type {Change} from '../plan/plan.ts';
import {bullets, clip, code, text} from './markdown.ts';

const MAX_ITEMS = 15;

/** Lists how the current plan differs from an approved one. */
export function planComparisonMarkdown({added, altered, dropped}: PlanComparison): string {
  const line = (word: string) => (change: Change) =>
    `${word}: ${change.action} ${code(targetOf(change))} ${code(change.resource)}, ${text(clip(change.summary, 200))}`;
  const gone = dropped.map(key => {
    const [target = '', resource = '', action = ''] = clip(key, 300).split(' ');
    return `No longer planned: ${text(action)} ${code(target)} ${code(resource)}`;
  });
  return bullets([...added.map(line('New')), ...altered.map(line('Changed')), ...gone], MAX_ITEMS);
}
