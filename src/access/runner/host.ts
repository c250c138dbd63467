import type {Duplex} from 'node:stream';
import type {Connection} from '../../ssh/connection.ts';
import {quote} from '../../ssh/quote.ts';
import type {CommandRunner, RunningCommand} from './runner.ts';

export class HostRunner implements CommandRunner {
  readonly name: string;
  readonly #host: Connection;
  readonly #sudo: boolean;

  constructor(name: string, host: Connection, {sudo = false} = {}) {
    this.name = name;
    this.#host = host;
    this.#sudo = sudo;
  }

  async check(): Promise<void> {
    await this.#host.hostKey();
  }

  start(command: readonly string[]): Promise<RunningCommand> {
    return this.#host.open('"$@"', {args: command, as: this.#sudo ? 'root' : 'user'});
  }

  async attach(command: readonly string[]): Promise<number | undefined> {
    const {stdin, stdout} = process;
    const size = () => ({rows: stdout.rows, columns: stdout.columns});
    // At a terminal sudo asks for its password itself.
    const words = this.#sudo ? ['sudo', ...(command.length > 0 ? ['--', ...command] : ['-i'])] : command;
    const script = words.length > 0 ? quote(...words) : undefined;
    const terminal = await this.#host.terminal(script, {term: process.env.TERM ?? 'xterm', ...size()});
    const resize = () => terminal.resize(size());
    stdout.on('resize', resize);
    terminal.stream.on('error', () => {});
    stdin.setRawMode(true).pipe(terminal.stream).pipe(stdout);
    try {
      return await terminal.exited;
    } finally {
      stdout.off('resize', resize);
      stdin.setRawMode(false).unpipe(terminal.stream).pause();
    }
  }

  connect(port: number): Promise<Duplex> {
    return this.#host.forward('localhost', port);
  }
}
