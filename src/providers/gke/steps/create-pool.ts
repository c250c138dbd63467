import {UserError} from '../../../base/errors.ts';
import type {Step} from '../change.ts';
import {troubleOf} from '../observe/pool-facts.ts';
import {explainShortage, operate} from './operate.ts';
import type {Site} from './site.ts';

/** An old pool may be deleted on the strength of this, so the new one is read again, whatever its operation says. */
export async function createPool(site: Site, {pool, flags, beta}: Extract<Step, {kind: 'create'}>): Promise<void> {
  site.say(`creating ${pool}`);
  const command = [
    ...(beta ? ['beta'] : []),
    'container',
    'node-pools',
    'create',
    pool,
    `--cluster=${site.cluster.gkeName}`,
    ...flags,
  ];
  await operate(site, {pool, command, type: 'CREATE_NODE_POOL'});

  const made = (await site.live.next()).nodePools.find(({name}) => name === pool);
  if (!made) throw new UserError(`${site.where}: GKE reported ${pool} as made, but does not list it. Plan again.`);
  if (made.status.includes('ERROR'))
    throw new UserError(`${site.where}: ${pool} is in ${made.status}: ${explainShortage(troubleOf(made))}`);
}
