// A lab is a set of namespaces with no uplink that contains the client and every host. Killing its PID 1 stops them
// all.
import {spawn} from 'node:child_process';
import {existsSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {userInfo} from 'node:os';
import {join} from 'node:path';
import {execa} from 'execa';
import {systemClock} from '../../../src/base/clock.ts';
import {UserError} from '../../../src/base/errors.ts';
import {poll} from '../../../src/base/retry.ts';
import {CACHE} from '../../support/tools.ts';
import {cgroupsFor, createCgroup, delegateControllers, removeCgroups} from './cgroups.ts';
import {provisionLab} from './provision.ts';
import {installLab} from './install.ts';
import {withLock} from './lock.ts';
import {missingLabRequirements} from './requirements.ts';
import {argumentsOf, initOf} from './processes.ts';

const LABS = join(CACHE, 'labs');

export class Lab {
  readonly name: string;
  /** The state files that processes outside the lab need. Everything else is in the lab's tmpfs. */
  readonly folder: string;

  constructor(name: string) {
    if (!/^\w[\w.-]*$/.test(name))
      throw new UserError(`"${name}" is not a valid lab name. Use letters, digits and dashes.`);
    this.name = name;
    this.folder = join(LABS, name);
  }

  /** The lab's PID 1, if it is up. */
  get pid(): number | undefined {
    const pid = Number(this.read('pid'));
    return argumentsOf(pid).includes(this.folder) ? initOf(pid) : undefined;
  }

  /** An `attached` lab stops when this process exits, even if it is killed. */
  async up(lifetime: 'attached' | 'detached'): Promise<void> {
    const missingRequirements = missingLabRequirements();
    if (missingRequirements.length > 0)
      throw new UserError(`The lab cannot run here: ${missingRequirements.join('; ')}.`);
    const installed = await installLab();
    mkdirSync(LABS, {recursive: true});
    await withLock(`${LABS}.lock`, async () => {
      if (this.pid)
        throw new UserError(
          `The lab "${this.name}" is already up. Stop it with "npm run lab -- down", or set LAB_NAME.`,
        );
      await removeStaleLabs();
      await this.start(lifetime);
    });
    try {
      await provisionLab(this, installed);
    } catch (error) {
      await this.down();
      throw error;
    }
  }

  async down(): Promise<void> {
    const {pid} = this;
    if (pid) process.kill(pid, 'SIGKILL');
    await removeCgroups(this.read('cgroups').split('\n').filter(Boolean));
    rmSync(this.folder, {recursive: true, force: true});
  }

  /** Wraps a command so that it runs inside the lab. */
  enter(command: readonly string[], directory = '/'): [string, string[]] {
    const {pid} = this;
    if (!pid) throw new UserError(`The lab "${this.name}" is not up. Start it with: npm run lab -- up --hosts 3`);
    const namespaces = ['--net', '--mount', '--pid', '--uts', '--ipc'];
    // nsenter ignores Ctrl-C, so that the caller waits until the command has stopped.
    const inside = ['env', '--default-signal=INT', `--chdir=${directory}`, '--', ...command];
    return ['env', ['--ignore-signal=INT', 'nsenter', `--target=${pid}`, ...namespaces, ...inside]];
  }

  /** Runs a step of the set-up inside the lab. */
  async prepare(...command: string[]): Promise<void> {
    await execa(...this.enter(command), {env: {PATH: `${process.env.PATH}:/usr/sbin:/sbin`}, stdin: 'ignore'});
  }

  read(file: string): string {
    const path = join(this.folder, file);
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  private async start(lifetime: 'attached' | 'detached'): Promise<void> {
    const cgroups = cgroupsFor(this.name);
    mkdirSync(this.folder);
    writeFileSync(join(this.folder, 'cgroups'), cgroups.map(folder => `${folder}\n`).join(''));
    for (const folder of cgroups) {
      createCgroup(folder);
      delegateControllers(folder);
    }

    const log = openSync(join(this.folder, 'log'), 'a');
    const unshare = ['unshare', '--net', '--mount', '--pid', '--uts', '--ipc', '--mount-proc', '--kill-child'];
    const script = ['bash', join(import.meta.dirname, 'init-lab.sh'), this.folder, userInfo().homedir];
    const parentDeath = ['--pdeathsig', lifetime === 'attached' ? 'KILL' : 'clear'];
    const child = spawn('setpriv', [...parentDeath, ...unshare, ...script], {
      cwd: '/',
      detached: true,
      stdio: ['ignore', log, log],
    });
    child.unref();
    writeFileSync(join(this.folder, 'pid'), String(child.pid));

    const isReady = () => existsSync(join(this.folder, 'ready'));
    await poll(systemClock, {timeoutMs: 60_000, intervalMs: 10}, async () => {
      return isReady() || child.exitCode !== null || undefined;
    });
    if (!isReady()) throw new Error(`The lab did not start:\n${this.read('log')}`);
  }
}

/** A lab whose owner was killed leaves its folder and its empty cgroups. */
async function removeStaleLabs(): Promise<void> {
  for (const lab of readdirSync(LABS).map(name => new Lab(name))) if (!lab.pid) await lab.down();
}
