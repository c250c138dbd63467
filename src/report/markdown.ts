// Markdown builders. Every value in a comment goes through one of these, so that it is escaped.
import {printable} from './log-line.ts';
import type {Style} from './style.ts';

const oneLine = (value: string) => printable(value).replace(/\s+/g, ' ').trim();

/** Prose that cannot become formatting, HTML, a link, a mention or a reference to an issue. */
export function text(value: string): string {
  return oneLine(value)
    .replace(/(?<![A-Za-z0-9])@(?=\w)|#(?=\d)|\bGH-(?=\d)/gi, '$&\u2060')
    .replace(/[\\`*_[\]<>|~&$]|^[-+=#]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

function fenceFor(value: string, minLength: number): string {
  return '`'.repeat((value.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), minLength));
}

export function code(value: string): string {
  const line = oneLine(value) || ' ';
  const fence = fenceFor(line, 1);
  return line.includes('`') ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

export function fenced(value: string, language = 'text'): string {
  const lines = printable(value).trimEnd();
  const fence = fenceFor(lines, 3);
  return `${fence}${language}\n${lines}\n${fence}`;
}

/** The cells are Markdown already. Rows past `maxItems` are only counted. */
export function table(head: readonly string[], rows: readonly (readonly string[])[], maxItems = Infinity): string {
  const line = (cells: readonly string[]) => `| ${cells.map(cell => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
  const shown = truncateList(rows, maxItems, rest => [`and ${rest} more`, ...head.slice(1).map(() => '')]);
  return [line(head), `|${'---|'.repeat(head.length)}`, ...shown.map(line)].join('\n');
}

/** `summary` is plain text and `body` is Markdown. */
export function details(summary: string, body: string): string {
  const html = oneLine(summary).replace(/[&<>]/g, character => `&#${character.charCodeAt(0)};`);
  return `<details><summary>${html.replace(/[@]/g, '@\u2060')}</summary>\n\n${body}\n\n</details>`;
}

/** The items are Markdown already. */
export function bullets(items: readonly string[], maxItems = Infinity): string {
  return truncateList(items, maxItems, rest => `and ${rest} more`)
    .map(item => `- ${item}`)
    .join('\n');
}

/** Bullets under a bold title, or nothing if there are none. */
export function section(title: string, items: readonly string[], maxItems: number): string {
  return items.length === 0 ? '' : `**${title}**\n${bullets(items, maxItems)}`;
}

export const MARKDOWN: Style = {
  name: value => code(clip(value, 400)),
  prose: value => text(clip(value, 400)),
  strong: value => `**${text(value)}**`,
};

export function truncateList<T>(items: readonly T[], maxItems: number, more: (rest: number) => T): readonly T[] {
  return items.length > maxItems ? [...items.slice(0, maxItems), more(items.length - maxItems)] : items;
}

export function clip(value: string, maxItems: number): string {
  return value.length > maxItems ? `${value.slice(0, maxItems)}…` : value;
}

/** Joins the non-empty blocks with blank lines. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export interface SizeLimit {
  /** Default: what a comment can hold, less a margin. */
  maxBytes?: number;
  /** A link to the full report, shown if this one is shortened. */
  fullUrl?: string;
}

export interface MarkdownOptions extends SizeLimit {
  /** Markdown that says what to do next. It is never shortened. */
  footer?: string;
}

/** The fullest rendering that fits. `render` is told how many items each of its lists may show. */
export function fit({maxBytes = 58_000, fullUrl}: SizeLimit, render: (maxItems: number) => string): string {
  const full = render(Infinity);
  if (Buffer.byteLength(full) <= maxBytes) return full;
  const notice = `\n\n*Shortened to fit.${fullUrl ? ` [Read it in full](${fullUrl}).` : ''}*`;
  const limit = maxBytes - Buffer.byteLength(notice);
  for (const maxItems of [1000, 200, 50, 20, 5, 1]) {
    const shorter = render(maxItems);
    if (Buffer.byteLength(shorter) <= limit) return shorter + notice;
  }
  // Cutting at a line's end cannot leave a code span open, which would turn what it holds into Markdown.
  const bare = Buffer.from(render(0));
  return (
    (bare.length <= limit ? bare : bare.subarray(0, Math.max(0, bare.lastIndexOf('\n', limit)))).toString() + notice
  );
}
