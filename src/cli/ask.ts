import {createInterface} from 'node:readline/promises';
import {UserError} from '../base/errors.ts';

export function canAsk(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** Asks on stderr, so that stdout holds only the result. Ctrl-C and Ctrl-D end the command. */
export async function ask(question: string): Promise<string> {
  return (await readAnswer(question, process.stderr)).trim();
}

/** Any answer other than y or yes means no. */
export async function askYesOrNo(question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await ask(`${question} [y/N] `));
}

/** Asks without echoing the input. */
export async function askSecret(question: string): Promise<string> {
  const answer = readAnswer('', undefined);
  process.stderr.write(question);
  return answer.finally(() => process.stderr.write('\n'));
}

async function readAnswer(question: string, output: NodeJS.WriteStream | undefined): Promise<string> {
  const terminal = createInterface({input: process.stdin, output, terminal: true});
  const closed = new AbortController();
  terminal.once('close', () => closed.abort());
  try {
    return await terminal.question(question, {signal: closed.signal});
  } catch (error) {
    throw new UserError('Cancelled. Nothing was changed.', {cause: error});
  } finally {
    terminal.close();
  }
}
