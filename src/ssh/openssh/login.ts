// Commands, terminals and port forwards over a master's connection. Each is one ssh process.
import {spawn, type ChildProcessWithoutNullStreams} from 'node:child_process';
import {once} from 'node:events';
import {PassThrough, type Duplex, type Readable} from 'node:stream';
import {messageOf} from '../../base/errors.ts';
import {SshError} from '../errors.ts';
import type {PresentedKey} from '../known-hosts.ts';
import {connectionLost, SessionRefused, type Channel, type SshLogin, type Terminal} from '../login.ts';
import {streamOf} from '../process-stream.ts';
import {clientArguments, forwardFlags} from './arguments.ts';
import type {Master} from './master.ts';

/** With -v, ssh's last line of its own, printed once the host has opened the channel. */
const OPENED = /debug1: \S+ master session id: \d+\r?\n/;

/** The remote command's stderr, or undefined if ssh exits without opening its channel. */
function waitUntilOpen({stderr}: ChildProcessWithoutNullStreams): Promise<Readable | undefined> {
  let head = '';
  return new Promise(resolve => {
    stderr.once('close', () => resolve(undefined));
    stderr.on('data', function collect(chunk: Buffer) {
      head += chunk.toString('latin1');
      if (!OPENED.test(head)) return;
      const rest = new PassThrough();
      rest.write(head.replace(/(debug1: |OpenSSH_)[^\n]*\n/g, ''), 'latin1');
      resolve(stderr.off('data', collect).pipe(rest));
    });
  });
}

export class OpenSshLogin implements SshLogin {
  readonly master: Master;
  readonly hostKey: PresentedKey;
  readonly verifiedBy: string[];

  constructor(master: Master, hostKey: PresentedKey, verifiedBy: string[]) {
    this.master = master;
    this.hostKey = hostKey;
    this.verifiedBy = verifiedBy;
  }

  exec(command: string): Promise<Channel> {
    const args = [...clientArguments(this.master.controlPath, '-v', '-T'), command];
    return this.#open(args, () => new SessionRefused());
  }

  async attach(command: string | undefined, {stdin, stdout, term}: Terminal): Promise<number | undefined> {
    const args = [...clientArguments(this.master.controlPath, '-q', '-tt'), ...(command ? [command] : [])];
    const ssh = spawn('ssh', args, {env: {...this.master.env, TERM: term}, stdio: [stdin, stdout, stdout]});
    await once(ssh, 'exit');
    return this.#confirmExit(ssh.exitCode);
  }

  async forward(address: string, port: number): Promise<Duplex> {
    const args = clientArguments(this.master.controlPath, '-v', ...forwardFlags(address, port));
    const {stream, stderr} = await this.#open(args, () => this.master.forwardingError(address, port));
    stderr.resume();
    return stream;
  }

  onClose(listener: () => void): void {
    this.master.once('close', listener);
  }

  disconnect(): void {
    this.master.stop();
  }

  async #open(args: string[], refusal: () => SshError): Promise<Channel> {
    const ssh = spawn('ssh', args, {env: this.master.env, detached: true});
    await once(ssh, 'spawn').catch((error: unknown) => {
      throw new SshError('failed', `cannot start ssh: ${messageOf(error)}.`);
    });
    const stream = streamOf(ssh);
    const exited = new Promise<number | null>(resolve => ssh.once('exit', resolve)).then(code =>
      this.#confirmExit(code),
    );
    ssh.stdout.once('end', () => stream.push(null));
    stream.once('end', () => void exited.then(() => stream.destroy()));
    const stderr = await waitUntilOpen(ssh);
    if (stderr) return {stream, stderr, exited};
    stream.destroy();
    throw (await this.#isConnected()) ? refusal() : connectionLost();
  }

  /** ssh exits with 255 for a lost connection, as a command may, and with the command's code if only output was lost. */
  async #confirmExit(code: number | null): Promise<number | undefined> {
    return (await this.#isConnected()) ? (code ?? undefined) : undefined;
  }

  async #isConnected(): Promise<boolean> {
    const answers = await this.master.answers();
    if (!answers) this.disconnect();
    return answers;
  }
}
