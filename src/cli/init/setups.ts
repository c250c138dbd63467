import type {PoolsFile} from '../../config/pools-file.ts';
import {PROVIDERS} from '../../providers/index.ts';
import type {Setup} from '../../providers/setup.ts';

/** The providers that `init` can set up. The first is the default. */
export const SETUPS = PROVIDERS.flatMap(({name, setup}) => (setup ? [{name, setup}] : []));

/** The setups of the providers that the file uses, or the default setup if it uses none yet. */
export function setupsFor({clusters}: PoolsFile): Setup[] {
  const used = SETUPS.filter(({name}) => clusters.some(({provider}) => provider === name));
  return (used.length > 0 ? used : SETUPS.slice(0, 1)).map(({setup}) => setup);
}
