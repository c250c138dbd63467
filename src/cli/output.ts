import type {Log} from '../base/log.ts';
import {Redactor} from '../base/redactor.ts';
import type {Failure} from '../plan/progress.ts';
import {neutralise} from '../report/log-line.ts';
import {failureText} from '../report/outcome-text.ts';
import {painter, type Paint} from '../report/terminal.ts';

/** Results go to stdout and everything else to stderr, with secrets redacted from both. */
export class Output {
  readonly redactor = new Redactor();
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

  /** Shows the failure, and makes the command end with exit code 1. */
  fail(failure: Failure): void {
    this.printError(paint => failureText(failure, paint));
    process.exitCode = 1;
  }

  #write(stream: NodeJS.WriteStream, text: string): void {
    if (text !== '') stream.write(`${this.redactor.redact(text)}\n`);
  }

  #painterFor(stream: NodeJS.WriteStream): Paint {
    const paint = painter(stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb');
    // The command line runs in workflow steps too, where a line of a host's log could be read as a workflow command.
    return (text, colour) => paint(neutralise(this.redactor.redact(text)), colour);
  }
}
