import type {PoolsFile} from '../../config/pools-file.ts';
import {PROVIDERS} from '../../providers/index.ts';
import type {Setup} from '../../providers/setup.ts';

/** The providers that `init` can set up. The first is the default. */
export const SETUPS = PROVIDERS.flatMap(({name, setup}) => (setup ? [{name, setup}] : []));

/** Those of the file's providers, or the default one if the file has no such cluster yet. */
export function setupsFor({clusters}: PoolsFile): Setup[] {
  const used = SETUPS.filter(({name}) => clusters.some(({provider}) => provider === name));
  return (used.length > 0 ? used : SETUPS.slice(0, 1)).map(({setup}) => setup);
}
