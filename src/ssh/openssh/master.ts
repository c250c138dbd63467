// One `ssh -M` process: it holds a connection, and other ssh processes open channels through its control socket.
import {spawn, type ChildProcessWithoutNullStreams} from 'node:child_process';
import {EventEmitter} from 'node:events';
import {readFileSync} from 'node:fs';
import {connect} from 'node:net';
import {text} from 'node:stream/consumers';
import type {SshError} from '../errors.ts';
import {forwardingFailed, forwardingForbidden} from '../login.ts';
import type {SshEnvironment} from '../route.ts';
import {controlPathIn} from './arguments.ts';

const SCRIPT = readFileSync(new URL('./master.sh', import.meta.url), 'utf8');
const MAX_LOG_LENGTH = 256 * 1024;
const READY = 'debug1: Entering interactive session';
/** A ProxyCommand's daemon may keep ssh's stderr open for good. */
const DRAIN_MS = 1000;

export class Master extends EventEmitter<{close: []}> {
  readonly controlPath: string;
  readonly env: SshEnvironment;
  /** Whether it logged in. If not, it has exited, and its log is complete. */
  readonly ready: Promise<boolean>;
  /** The text of its known_hosts file, once it has exited. */
  readonly knownHosts: Promise<string>;
  readonly #process: ChildProcessWithoutNullStreams;
  #log = '';

  /** Removes the folder when it ends. */
  constructor(folder: string, args: string[], env: SshEnvironment) {
    super();
    this.controlPath = controlPathIn(folder);
    this.env = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('NODEPOOL_')));
    // Detached, so that Ctrl-C reaches only nodepool, which needs its connections to stop cleanly.
    this.#process = spawn('/bin/sh', ['-c', SCRIPT, 'sh', folder, ...args], {env: this.env, detached: true});
    const {stdin, stdout, stderr} = this.#process;
    stdin.on('error', () => {});
    this.knownHosts = text(stdout).catch(() => '');
    this.#process.once('exit', () => {
      this.emit('close');
      setTimeout(() => stderr.destroy(), DRAIN_MS).unref();
    });
    this.ready = new Promise(resolve => {
      this.#process.once('error', error => ((this.#log += error.message), resolve(false)));
      this.#process.once('close', () => resolve(false));
      stderr.setEncoding('utf8').on('data', (chunk: string) => {
        const recent = this.#log.slice(1 - READY.length) + chunk;
        this.#log = (this.#log + chunk).slice(-MAX_LOG_LENGTH);
        // A host's banner is in the log too, so the control socket has the last word.
        if (recent.includes(READY)) void this.answers().then(answers => answers && resolve(true));
      });
    });
  }

  get log(): string {
    return this.#log;
  }

  /** A master greets whoever connects to its socket, for as long as it has its connection. */
  answers(): Promise<boolean> {
    return new Promise(resolve => {
      const socket = connect(this.controlPath);
      socket.once('data', () => (resolve(true), socket.destroy()));
      socket.on('error', () => {}).once('close', () => resolve(false));
    });
  }

  /** Only the master learns why the host refused to forward. */
  forwardingError(address: string, port: number): SshError {
    const [, kind, reason = 'refused'] = [...this.#log.matchAll(/: open failed: ([a-z ]+): (.*)/g)].at(-1) ?? [];
    return kind === 'administratively prohibited'
      ? forwardingForbidden(address, port)
      : forwardingFailed(address, port, reason);
  }

  stop(): void {
    this.#process.stdin.destroy();
    this.emit('close');
  }
}
