import {execa, type Options} from 'execa';
import {quote} from '../../src/ssh/quote.ts';
import {entryPoint} from '../support/product.ts';

/** Runs the command line at a real terminal, and types each answer once its question has been shown. */
export function atTerminal(args: string[], options: Options, answers: Record<string, string> = {}) {
  const command = `stty rows 24 cols 200; exec ${quote(...entryPoint('cli'), ...args)}`;
  const running = execa('script', ['-qec', command, '/dev/null'], {
    ...options,
    env: {...options.env, SHELL: '/bin/sh'},
    reject: false,
  });
  const waiting = Object.entries(answers);
  let shown = '';
  running.stdout.on('data', chunk => {
    shown += chunk;
    if (waiting.length > 0 && shown.includes(waiting[0][0])) running.stdin.write(waiting.shift()[1]);
  });
  return running;
}
