// Starts a script through launch.sh. The script, its arguments and the sudo password all travel on stdin.
import {randomBytes} from 'node:crypto';
import {readFileSync} from 'node:fs';
import {Transform, type Readable, type Writable} from 'node:stream';
import type {ClientChannel} from 'ssh2';
import {isRecord} from '../base/json.ts';
import {lastLines, SshError} from './errors.ts';
import {parseFaillock} from './faillock.ts';
import type {Login} from './handshake.ts';
import {connectionLost, type Link} from './link.ts';
import {quote} from './quote.ts';
import {accountLocked, asksForPassword, notAskedAgain, sudoDenied} from './sudo.ts';

const LAUNCHER = readFileSync(new URL('./launch.sh', import.meta.url), 'utf8');
const NOISE_KEPT = 4096;

export type Privilege = 'user' | 'root' | 'root-if-possible';

export interface SshSession {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  root: boolean;
  /** Why `root-if-possible` was not. */
  notRoot?: SshError;
  /** The exit code, or undefined if the connection was lost or the session closed. Never rejects. */
  exited: Promise<number | undefined>;
  close(): void;
}

export interface Launch {
  script: string;
  args: readonly string[];
  as: Privilege;
  /** After this long the host ends the script; 0 for never. */
  seconds: number;
  signal: AbortSignal;
  sudo: Sudo;
}

export interface Sudo {
  /** The password for this login, or why there is none to send. */
  password(login: Login): string | SshError;
  /** Told that the password was wrong; gives the error to throw. */
  rejected(): SshError;
}

/** In braces, a text that a dropped connection cuts short is a syntax error, and none of it runs. */
const whole = (...commands: string[]) => Buffer.from(`{ ${commands.join('\n')}\n}`);

/** Passes on what follows the `start` line. Before that, reports each line of ours with the text that preceded it. */
function afterStart(nonce: string, hear: (word: string, detail: string, noise: string) => void) {
  const ours = new RegExp(`${nonce}:(\\w+) ?(.*)\\r?\\n`);
  let pending = '';
  let started = false;
  const stream = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      if (started) return done(null, chunk);
      pending += chunk.toString('latin1');
      for (let match; !started && (match = ours.exec(pending));) {
        const [line, word = '', detail = ''] = match;
        const noise = pending.slice(0, match.index);
        pending = pending.slice(match.index + line.length);
        started = word === 'start';
        hear(word, detail, noise);
      }
      if (started && pending) this.push(Buffer.from(pending, 'latin1'));
      pending = started ? '' : pending.slice(-NOISE_KEPT);
      done();
    },
  });
  return {stream, noise: () => Buffer.from(pending, 'latin1').toString()};
}

/** A shell's convention for a process that a signal ended, without the number, which differs between systems. */
const KILLED = 128;

export function exitOf(channel: ClientChannel): Promise<number | undefined> {
  return new Promise(resolve =>
    channel.once('close', (code?: number | null) => {
      // sshd sends the exit code ahead of the last output, and ssh2 ends the streams of a lost connection as if whole.
      const isWhole = isRecord(channel.outgoing) && channel.outgoing.state === 'closed';
      if (isWhole) resolve(code === null ? KILLED : code);
      else resolve(undefined);
    }),
  );
}

export async function launch(link: Link, {script, args, as, seconds, signal, sudo}: Launch): Promise<SshSession> {
  const nonce = randomBytes(8).toString('hex');
  const payload = whole(
    'PATH=$PATH:/usr/local/bin:/usr/sbin:/sbin',
    `printf '\\n%s\\n' ${nonce}:start; printf '\\n%s %s\\n' ${nonce}:start "$(id -u)" >&2`,
    `set -- ${quote(...args)}`,
    `eval ${quote(script)}`,
  );
  const launcher = whole(`set -- ${nonce} ${as} ${payload.length} ${seconds}`, LAUNCHER);
  // No newline, backslash or "!", so every login shell reads it alike.
  const command = `exec sh -c 'eval "$(head -c ${launcher.length})"'`;
  const {channel, ...login} = await link.session((client, done) => client.exec(command, done));
  const {user} = link.route;

  return new Promise((resolve, reject) => {
    let password: string | undefined;
    let prompts = 0;
    let locked = false;
    let notRoot: SshError | undefined;
    let closed = () => {};
    const exited = Promise.race([exitOf(channel), new Promise<undefined>(done => (closed = () => done(undefined)))]);
    const close = () => {
      channel.destroy();
      for (const [from, to] of [
        [channel, stdout.stream],
        [channel.stderr, stderr.stream],
      ] as const) {
        from.unpipe(to).resume();
        to.end();
      }
      closed();
    };
    const fail = (error: unknown) => {
      reject(error);
      close();
    };

    function answerRefusal(said: string) {
      if (!asksForPassword(said)) goOnWith(sudoDenied(user, said));
      else goOnWith(locked ? accountLocked(user) : sudo.password(login));
    }

    /** Runs that have no password add at most one failure to those that pam_faillock counts, and the others none. */
    function answerFaillock(report: string) {
      const record = parseFaillock(report);
      const answer = sudo.password(login);
      locked = record.locked;
      if (typeof answer === 'string') goOnWith(answer);
      else if (record.sudoFailedRecently) goOnWith(locked ? accountLocked(user) : notAskedAgain(user, answer));
      else channel.write('probe\n');
    }

    function goOnWith(answer: string | SshError) {
      if (typeof answer === 'string') password = answer;
      else if (as === 'root' || answer.kind === 'sudo-wrong-password') return fail(answer);
      else notRoot = answer;
      channel.write(notRoot ? 'user\n' : 'password\n');
    }

    const stdout = afterStart(nonce, () => {});
    const stderr = afterStart(nonce, (word, detail, noise) => {
      if (word === 'refused') answerRefusal(noise);
      else if (word === 'faillock') answerFaillock(noise);
      else if (word === 'prompt' && locked) fail(accountLocked(user));
      else if (word === 'prompt' && password !== undefined && prompts++ === 0) channel.write(`${password}\n`);
      else if (word === 'prompt') fail(sudo.rejected());
      else if (word === 'ready') channel.write(payload);
      else if (word === 'start') {
        const streams = {stdin: channel, stdout: stdout.stream, stderr: stderr.stream};
        resolve({...streams, root: detail === '0', notRoot, exited, close});
      }
    });

    function neverStarted(exitCode: number | undefined): SshError {
      const said = stderr.noise().trim() || stdout.noise();
      if (exitCode === undefined) return connectionLost();
      if (/incorrect password|authentication fail/i.test(said) && prompts > 0) return sudo.rejected();
      if (password !== undefined) return sudoDenied(user, said);
      const hint = `The login shell of ${user} must be able to run sh.`;
      return new SshError('failed', `cannot run commands (exit code ${exitCode}). ${hint}\n${lastLines(said)}`.trim());
    }

    // Writing to a channel that has just closed is an error event; `exited` tells what became of the script.
    channel.on('error', () => {});
    channel.pipe(stdout.stream);
    channel.stderr.pipe(stderr.stream);
    // stderr is a stream of its own, and its last lines may be a moment behind.
    void exited.then(exitCode => setImmediate(() => reject(neverStarted(exitCode))));
    signal.addEventListener('abort', () => fail(signal.reason));
    if (signal.aborted) fail(signal.reason);
    else channel.write(launcher);
  });
}
