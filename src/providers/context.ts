import type {Clock} from '../base/clock.ts';
import type {Log} from '../base/log.ts';
import type {Redactor} from '../base/redactor.ts';
import type {Credentials} from '../config/credentials.ts';
import type {ProviderContext} from '../plan/cluster-client.ts';
import type {SshPool} from '../ssh/pool.ts';

/** What a front supplies, whichever files it works on. */
export interface RuntimeContext extends Pick<ProviderContext, 'commandFor' | 'findBackupFile'> {
  credentials: Credentials;
  env: NodeJS.ProcessEnv;
  log: Log;
  clock: Clock;
  /** By default, the clock's. */
  timeOfDay?: () => number;
  redactor: Redactor;
}

/** All that a provider is given to reach one cluster of a pools file. */
export interface ConnectContext extends ProviderContext, Omit<RuntimeContext, 'timeOfDay'> {
  /** Checks host keys, and sends a sudo password only where that is allowed. */
  ssh: SshPool;
  /** The pools file's known_hosts. The text is empty if there is no such file. */
  knownHosts: {path: string; text: string};
}
