import {writeSync} from 'node:fs';
import {messageOf} from '../../../src/base/errors.ts';

export function log(level: 'info' | 'warning' | 'error' | 'fatal', message: string): void {
  const time = new Date().toISOString().replace(/\.\d+/, '');
  writeSync(2, `time="${time}" level=${level} msg=${JSON.stringify(message)}\n`);
}

export function fatal(error: unknown): never {
  log('fatal', messageOf(error));
  process.exit(1);
}

/** When one of its components fails, k3s logs an error, not a fatal one, and exits. */
export function shutDown(cause: string): never {
  log('error', `Shutdown request received: ${JSON.stringify(cause)}`);
  process.exit(1);
}
