import {count, list} from '../base/text.ts';
import type {Difference, TargetDifference} from '../plan/difference.ts';
import {atMost, blocks, clip, code, fit, table, text, type MarkdownOptions} from './markdown.ts';
import {cautions} from './plan-markdown.ts';

const KIND_WORDS = {
  removed: '**removed**, so deleted',
  unmanaged: 'no longer managed',
  changed: 'changed',
  added: 'added',
};

/** `3 targets change`, for a status line. */
export function differenceHeadline({targets}: Difference): string {
  return targets.length === 0 ? 'no changes' : count(targets.length, 'target changes', 'targets change');
}

/** The offline plan: what the file asks for, before any cluster has been looked at. */
export function differenceMarkdown(difference: Difference, {footer, ...room}: MarkdownOptions = {}): string {
  const order = Object.keys(KIND_WORDS);
  const targets = difference.targets.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  const removed = targets.filter(({kind}) => kind === 'removed').map(({target}) => code(target));
  return fit(room, most => {
    const rows = targets.map(target => row(target, most));
    return blocks(
      `### Node pool file: ${differenceHeadline(difference)}`,
      removed.length > 0 && `**Deletes** ${list(removed)}.`,
      rows.length > 0 && table(['Target', 'Change', 'Detail'], rows, most),
      cautions({skipped: [], warnings: difference.warnings}, most),
      footer,
    );
  });
}

function row({target, kind, lines}: TargetDifference, most: number): string[] {
  const shown = atMost(lines, Math.min(most, 30), rest => `and ${rest} more`);
  return [code(target), KIND_WORDS[kind], shown.map(line => text(clip(line, 300))).join('<br>')];
}
