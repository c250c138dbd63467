import {onTestFinished, vi} from 'vitest';
import {scratch} from '../support/scratch.ts';

/** Until the test ends, the user's ssh config gives up on this host after 2 s, where each run would wait 15 s twice. */
export function shortenConnectTimeout({address}: {address: string}): void {
  vi.stubEnv('HOME', scratch({'.ssh/config': `Host ${address}\n  ConnectTimeout 2\n`}));
  onTestFinished(() => void vi.unstubAllEnvs());
}
