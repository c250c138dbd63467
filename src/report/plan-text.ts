import {list} from '../base/text.ts';
import {targetOf} from '../config/target.ts';
import type {Impact, Plan, Skipped} from '../plan/plan.ts';
import {headline, lossesOf, PLAN_COLUMNS, planRows, type Loss, type PlanRow} from './plan-words.ts';
import {columns, paragraphs, type Colour, type Paint} from './terminal.ts';

const COLOURS: Record<Impact, Colour> = {none: 'green', disruptive: 'yellow', destructive: 'red'};

/** A terminal shows the end of its output, so the details come first and the deletions last. */
export function planText(plan: Plan, paint: Paint): string {
  const rows = planRows(plan);
  const overview = columns([PLAN_COLUMNS.map(name => name.toUpperCase()), ...rows.map(r => [r.target, ...r.cells])]);
  const noChanges = plan.skipped.length > 0 ? `No changes planned, and ${plan.skipped.length} skipped.` : 'No changes.';
  return paragraphs(
    ...rows.map(row => poolDetail(row, paint)),
    rows.length > 0 ? overview : [],
    warningLines(plan, paint),
    (plan.notes ?? []).map(note => paint(note, 'dim')),
    lossesOf(rows).map(loss => paint(lossSentence(loss), 'red')),
    [paint(rows.length > 0 ? `Plan ${plan.id}: ${headline(plan)}.` : noChanges, 'bold')],
  );
}

function poolDetail({target, changes}: PlanRow, paint: Paint): string[] {
  const lines = columns(changes.map(({action, resource, summary}) => [action, resource, summary]));
  return [paint(target, 'bold'), ...changes.map(({impact}, index) => paint(`  ${lines[index]}`, COLOURS[impact]))];
}

function lossSentence({verb, target, noun, changes}: Loss): string {
  const names = changes.map(({resource, loses}) => (loses ? `${resource} (with ${loses})` : resource));
  return `${verb} ${target}${noun && ` ${noun}`} ${list(names)}.`;
}

export function warningLines({skipped = [], warnings}: {skipped?: Skipped[]; warnings: string[]}, paint: Paint) {
  return [
    ...skipped.map(each => `Skipped ${targetOf(each)} ${each.resource}: ${each.reason}`),
    ...warnings.map(warning => `Warning: ${warning}`),
  ].map(line => paint(line, 'yellow'));
}
