import {UserError} from '../base/errors.ts';
import {count} from '../base/text.ts';

export interface Position {
  file: string;
  line: number;
  column: number;
}

export interface Problem extends Position {
  message: string;
}

const MAX_SHOWN = 100;

/** `nodepools.yaml:12:7` */
export function formatPosition({file, line, column}: Position): string {
  return `${file}:${line}:${column}`;
}

/** Everything that is wrong with a file, in the order of its lines. */
export class ConfigError extends UserError {
  override name = 'ConfigError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
    const lines = sorted.slice(0, MAX_SHOWN).map(problem => `${formatPosition(problem)}: ${problem.message}`);
    if (sorted.length > MAX_SHOWN) lines.push(`... and ${count(sorted.length - MAX_SHOWN, 'more problem')}.`);
    super(lines.join('\n'));
    this.problems = sorted;
  }
}
