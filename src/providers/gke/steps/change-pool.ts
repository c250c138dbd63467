import type {Step} from '../change.ts';
import {flagOf} from '../config/extra-args.ts';
import {operate} from './operate.ts';
import type {Site} from './site.ts';

export async function changePool(
  site: Site,
  {kind, pool, flags}: Extract<Step, {kind: 'update' | 'resize' | 'upgrade'}>,
): Promise<void> {
  const {gkeName} = site.cluster;
  const isUpdate = kind === 'update';
  site.say(`${kind} ${(isUpdate ? flags.map(flagOf) : flags).join(' ')}`);
  const subject = isUpdate
    ? ['node-pools', kind, pool, `--cluster=${gkeName}`]
    : ['clusters', kind, gkeName, `--node-pool=${pool}`];
  const type = kind === 'resize' ? 'SET_NODE_POOL_SIZE' : 'UPGRADE_NODES';
  await operate(site, {pool, command: ['container', ...subject, ...flags], type});
}
