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

  attach(command: readonly string[]): Promise<number | undefined> {
    const {stdin, stdout} = process;
    // At a terminal sudo asks for its password itself.
    const words = this.#sudo ? ['sudo', ...(command.length > 0 ? ['--', ...command] : ['-i'])] : command;
    const script = words.length > 0 ? quote(...words) : undefined;
    return this.#host.attach(script, {stdin, stdout, term: process.env.TERM ?? 'xterm'});
  }

  connect(port: number): Promise<Duplex> {
    return this.#host.forward('localhost', port);
  }
}
