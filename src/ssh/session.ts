// Starts a script through launch.sh. The script, its arguments and the sudo password all travel on stdin.
import {randomBytes} from 'node:crypto';
import {Transform, type Readable, type Writable} from 'node:stream';
import {lastLines, SshError} from './errors.ts';
import {parseFaillock} from './faillock.ts';
import type {Link} from './link.ts';
import {connectionLost, type SshLogin} from './login.ts';
import {quote} from './quote.ts';
import {readScript} from './read-script.ts';
import {accountLocked, asksForPassword, sudoNotRetried, sudoDenied} from './sudo.ts';

const LAUNCHER = readScript(new URL('./launch.sh', import.meta.url));
const MAX_PREAMBLE_LENGTH = 4096;

export type Privilege = 'user' | 'root' | 'root-if-possible';

export interface SshSession {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** Why a `root-if-possible` script runs as the login user. */
  sudoError?: SshError;
  /** The exit code, or undefined if the connection was lost or the session closed. Never rejects. */
  exited: Promise<number | undefined>;
  close(): void;
}

export interface LaunchOptions {
  script: string;
  args: readonly string[];
  as: Privilege;
  /** The host kills the script after this long. 0 means no timeout. */
  timeoutSeconds: number;
  signal: AbortSignal;
  sudo: Sudo;
}

export interface Sudo {
  /** The password for this login, or why there is none to send. */
  password(login: SshLogin): string | SshError;
  /** Called when sudo rejects the password. Returns the error to throw. */
  rejected(): SshError;
}

/** If a dropped connection truncates a brace group, it is a syntax error, and none of it runs. */
const braceGroup = (...commands: string[]) => Buffer.from(`{ ${commands.join('\n')}\n}`);

/** Passes on what follows the `start` line. Before that, reports each control line with the text that preceded it. */
function stripPreamble(nonce: string, onControlLine: (word: string, preamble: string) => void) {
  const controlLine = new RegExp(`${nonce}:(\\w+)\\r?\\n`);
  let pending = '';
  let started = false;
  const stream = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      if (started) return done(null, chunk);
      pending += chunk.toString('latin1');
      for (let match; !started && (match = controlLine.exec(pending));) {
        const [line, word = ''] = match;
        const preamble = pending.slice(0, match.index);
        pending = pending.slice(match.index + line.length);
        started = word === 'start';
        onControlLine(word, preamble);
      }
      if (started && pending) this.push(Buffer.from(pending, 'latin1'));
      pending = started ? '' : pending.slice(-MAX_PREAMBLE_LENGTH);
      done();
    },
  });
  return {stream, preamble: () => Buffer.from(pending, 'latin1').toString()};
}

export async function launch(
  link: Link,
  {script, args, as, timeoutSeconds, signal, sudo}: LaunchOptions,
): Promise<SshSession> {
  const nonce = randomBytes(8).toString('hex');
  const payload = braceGroup(
    'PATH=$PATH:/usr/local/bin:/usr/sbin:/sbin',
    `printf '\\n%s\\n' ${nonce}:start; printf '\\n%s\\n' ${nonce}:start >&2`,
    `set -- ${quote(...args)}`,
    `eval ${quote(script)}`,
  );
  const launcher = braceGroup(`set -- ${nonce} ${as} ${payload.length} ${timeoutSeconds}`, LAUNCHER);
  // No newline, backslash or "!", so every login shell reads it alike.
  const command = `exec sh -c 'eval "$(head -c ${launcher.length})"'`;
  const {login, remote} = await link.session(async current => ({login: current, remote: await current.exec(command)}));
  const channel = remote.stream;
  const {user} = link.route;

  return new Promise((resolve, reject) => {
    let password: string | undefined;
    let prompts = 0;
    let locked = false;
    let sudoError: SshError | undefined;
    let closed = () => {};
    const exited = Promise.race([remote.exited, new Promise<undefined>(done => (closed = () => done(undefined)))]);
    const close = () => {
      channel.destroy();
      for (const [from, to] of [
        [channel, stdout.stream],
        [remote.stderr, stderr.stream],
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

    function answerRefusal(output: string) {
      if (!asksForPassword(output)) continueWith(sudoDenied(user, output));
      else continueWith(locked ? accountLocked(user) : sudo.password(login));
    }

    /** A run without a password adds at most one failure to pam_faillock's count. A run with the right one adds none. */
    function answerFaillock(report: string) {
      const record = parseFaillock(report);
      const answer = sudo.password(login);
      locked = record.locked;
      if (typeof answer === 'string') continueWith(answer);
      else if (record.sudoFailedRecently) continueWith(locked ? accountLocked(user) : sudoNotRetried(user, answer));
      else channel.write('probe\n');
    }

    function continueWith(answer: string | SshError) {
      if (typeof answer === 'string') password = answer;
      else if (as === 'root' || answer.kind === 'sudo-wrong-password') return fail(answer);
      else sudoError = answer;
      channel.write(sudoError ? 'user\n' : 'password\n');
    }

    const stdout = stripPreamble(nonce, () => {});
    const stderr = stripPreamble(nonce, (word, preamble) => {
      if (word === 'refused') answerRefusal(preamble);
      else if (word === 'faillock') answerFaillock(preamble);
      else if (word === 'prompt' && locked) fail(accountLocked(user));
      else if (word === 'prompt' && password !== undefined && prompts++ === 0) channel.write(`${password}\n`);
      else if (word === 'prompt') fail(sudo.rejected());
      else if (word === 'ready') channel.write(payload);
      else if (word === 'start') {
        const streams = {stdin: channel, stdout: stdout.stream, stderr: stderr.stream};
        resolve({...streams, sudoError, exited, close});
      }
    });

    function startupError(exitCode: number | undefined): SshError {
      const output = stderr.preamble().trim() || stdout.preamble();
      if (exitCode === undefined) return connectionLost();
      if (/incorrect password|authentication fail/i.test(output) && prompts > 0) return sudo.rejected();
      if (password !== undefined) return sudoDenied(user, output);
      const hint = `The login shell of ${user} must be able to run sh.`;
      return new SshError(
        'failed',
        `cannot run commands (exit code ${exitCode}). ${hint}\n${lastLines(output)}`.trim(),
      );
    }

    // Writing to a channel that has just closed is an error event; `exited` reports the script's outcome.
    channel.on('error', () => {});
    channel.pipe(stdout.stream);
    remote.stderr.pipe(stderr.stream);
    // stderr is a separate stream, and its last lines may arrive slightly later.
    void exited.then(exitCode => setImmediate(() => reject(startupError(exitCode))));
    signal.addEventListener('abort', () => fail(signal.reason));
    if (signal.aborted) fail(signal.reason);
    else channel.write(launcher);
  });
}
