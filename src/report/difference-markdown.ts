import {count, list} from '../base/text.ts';
import type {Difference, TargetDifference} from '../plan/difference.ts';
import {truncateList, blocks, clip, code, fit, table, text, type MarkdownOptions} from './markdown.ts';
import {warningsMarkdown} from './warnings.ts';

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

/** The offline plan: the changes to the file, computed without contacting any cluster. */
export function differenceMarkdown(difference: Difference, {footer, ...limit}: MarkdownOptions = {}): string {
  const order = Object.keys(KIND_WORDS);
  const targets = difference.targets.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  const removed = targets.filter(({kind}) => kind === 'removed').map(({target}) => code(target));
  return fit(limit, maxItems => {
    const rows = targets.map(target => row(target, maxItems));
    return blocks(
      `### Node pool file: ${differenceHeadline(difference)}`,
      removed.length > 0 && `**Deletes** ${list(removed)}.`,
      rows.length > 0 && table(['Target', 'Change', 'Detail'], rows, maxItems),
      warningsMarkdown({warnings: difference.warnings}, maxItems),
      footer,
    );
  });
}

function row({target, kind, lines}: TargetDifference, maxItems: number): string[] {
  const shown = truncateList(lines, Math.min(maxItems, 30), rest => `and ${rest} more`);
  return [code(target), KIND_WORDS[kind], shown.map(line => text(clip(line, 300))).join('<br>')];
}
