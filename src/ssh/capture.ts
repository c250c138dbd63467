// Writes a session's input and collects its output.
import {Readable} from 'node:stream';
import {StringDecoder} from 'node:string_decoder';
import {SshError} from './errors.ts';
import {connectionLost} from './login.ts';
import type {SshSession} from './session.ts';

export interface CaptureOptions {
  input?: string | Uint8Array | Readable;
  /** For both streams together. */
  maxOutputBytes?: number;
  onLine?: (line: string, stream: 'stdout' | 'stderr') => void;
}

const DEFAULT_MAX_OUTPUT = 16 * 1024 * 1024;

export async function capture(
  session: SshSession,
  {input, maxOutputBytes = DEFAULT_MAX_OUTPUT, onLine}: CaptureOptions,
) {
  let bytes = 0;
  async function collect(name: 'stdout' | 'stderr'): Promise<string> {
    const decoder = new StringDecoder();
    let text = '';
    let partialLine = '';
    for await (const chunk of session[name] as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      if (bytes > maxOutputBytes) {
        throw new SshError('output', `a command printed more than ${maxOutputBytes} bytes, and was stopped.`);
      }
      const more = decoder.write(chunk);
      text += more;
      if (!onLine) continue;
      const [first, ...rest] = more.split('\n');
      const lines = [partialLine + first, ...rest];
      partialLine = lines.pop() ?? '';
      for (const line of lines) onLine(line.replace(/\r$/, ''), name);
    }
    if (partialLine) onLine?.(partialLine, name);
    return text + decoder.end();
  }

  const inputFailed = new Promise<never>((_, reject) => {
    if (input instanceof Readable) input.once('error', reject).pipe(session.stdin);
    else session.stdin.end(input);
  });
  try {
    const ended = Promise.all([collect('stdout'), collect('stderr'), session.exited]);
    const [stdout, stderr, exitCode] = await Promise.race([ended, inputFailed]);
    if (exitCode === undefined) throw connectionLost();
    return {exitCode, stdout, stderr};
  } finally {
    session.close();
    if (input instanceof Readable) input.destroy();
  }
}
