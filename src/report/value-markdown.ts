// A changed value as a table's row, in the plan and in the apply's report.
import type {Target} from '../config/target.ts';
import type {ChangedValue} from '../plan/plan.ts';
import {code, MARKDOWN} from './markdown.ts';

export const VALUE_COLUMNS = ['Pool', 'Setting', 'From', 'To'];

export function valueCells(target: Target, {key, before, after}: ChangedValue): string[] {
  const shown = (value: string | null) => (value === null ? '*not set*' : MARKDOWN.name(value || '""'));
  return [code(target), MARKDOWN.prose(key), shown(before), shown(after)];
}
