import {writeSync} from 'node:fs';
import type {Flag} from './flags.ts';
import {fatal} from './log.ts';
import {Settings, UsageError} from './settings.ts';

/** The settings of `server` or `agent`. Like k3s, it parses every flag before it acts on --help. */
export function parseCommand(role: 'server' | 'agent', flags: readonly Flag[], args: readonly string[]): Settings {
  const wantsHelp = args.includes('--help');
  const help = `NAME:\n   k3s ${role}\n\nOPTIONS:\n${flags.map(({name}) => `   --${name} value\n`).join('')}`;
  try {
    const options = {readsConfig: !wantsHelp, skipsUnknownKeys: role === 'server'};
    const settings = new Settings(
      flags,
      args.filter(arg => arg !== '--help'),
      options,
    );
    if (!wantsHelp) return settings;
    writeSync(1, help);
    process.exit(0);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    writeSync(1, `Incorrect Usage: ${error.message}\n\n${help}`);
    fatal(`Error: ${error.message}`);
  }
}
