// npm run lab -- up | run | down
import {spawn} from 'node:child_process';
import {openSync} from 'node:fs';
import {join} from 'node:path';
import {Command, InvalidArgumentError, Option} from 'commander';
import {systemClock} from '../../src/base/clock.ts';
import {UserError} from '../../src/base/errors.ts';
import {poll} from '../../src/base/retry.ts';
import {ROOT} from '../support/product.ts';
import {MAX_HOSTS} from './hosts/network.ts';
import {DEBIAN} from './setup/debian.ts';
import {Lab} from './setup/lab.ts';
import {labEnvironment, runInLab} from './setup/run.ts';

const namedLab = () => new Lab(process.env.LAB_NAME || 'lab');

function parseCount(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_HOSTS) return Number(text);
  throw new InvalidArgumentError(`Give a number from 0 to ${MAX_HOSTS}.`);
}

async function up(options: {hosts: number; light?: boolean; debian: string}): Promise<void> {
  const lab = namedLab();
  await lab.up('detached');
  const log = openSync(join(lab.folder, 'log'), 'a');
  const script = [process.execPath, 'scripts/run.js', 'test/lab/setup/daemon.ts'];
  const daemon = spawn(...lab.enter([...script, lab.folder, JSON.stringify(options)], ROOT), {
    detached: true,
    env: labEnvironment(),
    stdio: ['ignore', log, log],
  });
  daemon.unref();

  await poll(systemClock, {timeoutMs: 600_000, intervalMs: 50}, async () => {
    return lab.read('env') !== '' || daemon.exitCode !== null || undefined;
  });
  if (!lab.read('env')) {
    const output = lab.read('log');
    await lab.down();
    throw new UserError(`The hosts did not start:\n${output}`);
  }
  console.log(`The lab "${lab.name}" is up. Hosts: ${JSON.parse(lab.read('env')).LAB_HOSTS || 'none'}`);
}

async function run(command: string[]): Promise<void> {
  const lab = namedLab();
  // npm runs its scripts in the package's folder, and keeps the caller's in INIT_CWD.
  const directory = (process.env.npm_lifecycle_event === 'lab' && process.env.INIT_CWD) || process.cwd();
  process.exitCode = await runInLab(lab, command, directory, JSON.parse(lab.read('env') || '{}'));
}

const program = new Command('npm run lab --')
  .description('Throwaway hosts with systemd, sshd and a mirror of k3s. LAB_NAME picks one of several labs.')
  .enablePositionalOptions();
program
  .command('up')
  .description('start a lab')
  .option('--hosts <count>', 'number of hosts', parseCount, 3)
  .option('--light', 'hosts with sshd alone, and no systemd')
  .addOption(new Option('--debian <version>', "the hosts' Debian version").choices(Object.keys(DEBIAN)).default('12'))
  .action(up);
program.command('run <command...>').description('run a command inside the lab').passThroughOptions().action(run);
program
  .command('down')
  .description('stop the lab and everything that runs in it')
  .action(() => namedLab().down());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
