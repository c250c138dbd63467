import {painter} from '../../src/report/terminal.ts';

const paint = painter(process.stdout.isTTY && !process.env.NO_COLOR);

export function narrate(text: string): void {
  console.log(`\n${paint(text, 'bold')}`);
}

/** Prints a comment or a file, without the markup that GitHub would hide. */
export function printQuoted(text: string): void {
  const visible = text
    .replace(/<!--.*?-->\n*|<\/details>\n*/gs, '')
    .replace(/<details><summary>(.*?)<\/summary>/g, '▸ $1');
  console.log(paint(visible.trim()).replace(/^/gm, '  │ '));
}

export function printLogLine(line: string): void {
  console.log(paint(`    ${line}`, 'dim'));
}
