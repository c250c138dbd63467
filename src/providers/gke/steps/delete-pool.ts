import {UserError} from '../../../base/errors.ts';
import type {Step} from '../change.ts';
import {markOf} from '../marks.ts';
import {operate} from './operate.ts';
import type {Site} from './site.ts';

/** The plan may be an hour old by now, so the pool's mark is read again first. */
export async function deletePool(site: Site, {pool, mark}: Extract<Step, {kind: 'delete'}>): Promise<void> {
  const live = (await site.live.next()).nodePools.find(({name}) => name === pool);
  if (!live) return;
  if (markOf(live) !== mark)
    throw new UserError(`${site.where}: ${pool} has changed hands since the plan, so it was not deleted. Plan again.`);

  site.say(`deleting ${pool}`);
  const command = ['container', 'node-pools', 'delete', pool, `--cluster=${site.cluster.gkeName}`];
  await operate(site, {pool, command, type: 'DELETE_NODE_POOL'});
}
