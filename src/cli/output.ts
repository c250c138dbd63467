import type {Log} from '../base/log.ts';
import {Redactor} from '../base/redactor.ts';
import type {Failure} from '../plan/progress.ts';
import {neutralise} from '../report/log-line.ts';
import {failureText} from '../report/outcome-text.ts';
import {eraseLines, painter, unwrappedLines, type Paint} from '../report/terminal.ts';

const DEFAULT_ROWS = 24;

/** Results go to stdout and everything else to stderr, with secrets redacted from both. */
export class Output {
  readonly redactor = new Redactor();
  readonly canRedraw = process.stderr.isTTY && process.env.TERM !== 'dumb';
  /** The lines that stay at the bottom of the terminal, below whatever is printed. */
  #liveView: string[] = [];
  readonly #paintStdout = this.#painterFor(process.stdout);
  readonly #paintStderr = this.#painterFor(process.stderr);

  readonly log: Log = {
    info: (where, text) => this.printError(paint => `${paint(`${where}:`, 'dim')} ${paint(text)}`),
    warn: (where, text) => this.printError(paint => paint(`${where}: ${text}`, 'yellow')),
  };

  /** Prints `value` as JSON or, without `--json`, as `render` formats it. */
  result(json: boolean | undefined, value: unknown, render: (paint: Paint) => string): void {
    // Redacting value by value keeps the JSON valid, whatever characters a secret contains.
    const redact = (_key: string, item: unknown) => (typeof item === 'string' ? this.redactor.redact(item) : item);
    if (json) process.stdout.write(`${JSON.stringify(value, redact, 2)}\n`);
    else this.print(render);
  }

  print(render: (paint: Paint) => string): void {
    this.#write(process.stdout, render(this.#paintStdout));
  }

  printError(render: (paint: Paint) => string): void {
    this.#write(process.stderr, render(this.#paintStderr));
  }

  /** Resolves once the readers of stdout and stderr have caught up. */
  async drain(): Promise<void> {
    for (const stream of [process.stdout, process.stderr])
      if (stream.writableNeedDrain) await new Promise(resolve => stream.write('', resolve));
  }

  /** Shows the failure, and makes the command end with exit code 1. */
  fail(failure: Failure): void {
    this.printError(paint => failureText(failure, paint));
    process.exitCode = 1;
  }

  /** Replaces the live view. `rows` is how many lines the terminal can redraw. */
  setLiveView(render: (paint: Paint, rows: number) => string[]): void {
    if (!this.canRedraw) return;
    const lines = render(this.#paintStderr, Math.max(1, (process.stderr.rows || DEFAULT_ROWS) - 1));
    if (lines.join('\n') === this.#liveView.join('\n')) return;
    const erase = eraseLines(this.#liveView.length);
    this.#liveView = lines;
    process.stderr.write(erase + unwrappedLines(lines));
  }

  #write(stream: NodeJS.WriteStream, text: string): void {
    if (text === '') return;
    const hasView = this.#liveView.length > 0;
    if (hasView) process.stderr.write(eraseLines(this.#liveView.length));
    stream.write(`${this.redactor.redact(text)}\n`);
    if (hasView) process.stderr.write(unwrappedLines(this.#liveView));
  }

  #painterFor(stream: NodeJS.WriteStream): Paint {
    const paint = painter(stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
    // The command line runs in workflow steps too, where a line of a host's log could be read as a workflow command.
    return (text, colour) => paint(neutralise(this.redactor.redact(text)), colour);
  }
}
