import {printable} from './log-line.ts';

const CODES = {bold: 1, dim: 2, red: 31, green: 32, yellow: 33};

export type Colour = keyof typeof CODES;

/** Makes text safe for a terminal, and colours it if colours are on. */
export type Paint = (text: string, colour?: Colour) => string;

export function painter(colours: boolean): Paint {
  return (text, colour) =>
    colours && colour ? `\u001b[${CODES[colour]}m${printable(text)}\u001b[0m` : printable(text);
}

/** Lines of left-aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const cells = rows.map(row => row.map(cell => printable(cell).replaceAll('\n', ' ')));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
  return cells.map(row =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function indent(text: string, prefix = '    '): string {
  return text.trimEnd().replace(/^/gm, prefix);
}

/** Joins groups of lines, with a blank line between those that have any. */
export function paragraphs(...groups: (readonly string[])[]): string {
  return groups
    .filter(lines => lines.length > 0)
    .map(lines => lines.join('\n'))
    .join('\n\n');
}

/** Lines that the terminal cuts off instead of wrapping, so that each takes one row and `eraseLines` finds them. */
export function unwrappedLines(lines: readonly string[]): string {
  return lines.length === 0 ? '' : `\u001b[?7l${lines.join('\n')}\u001b[?7h\n`;
}

/** Erases this many rows above the cursor. */
export function eraseLines(amount: number): string {
  return amount === 0 ? '' : `\r\u001b[${amount}A\u001b[J`;
}
