// What must hold for any cluster that another tool has made.
import {expect} from 'vitest';
import {IS_REAL_K3S, NEWEST_VERSION, PREVIOUS_VERSION, VERSION} from '../lab/index.ts';
import {nodesOn, startOf, until, type LabCluster} from './lab-cluster.ts';

/** What the other tool installed, and what nodepool upgrades that to. */
export const [OLDER, NEWER] = [IS_REAL_K3S ? PREVIOUS_VERSION : VERSION, NEWEST_VERSION];

export const untilReady = (server, count: number) =>
  until(async () => Object.values(await nodesOn(server)).filter(node => node.ready).length === count);

/**
 * The first two hosts are the server and the agent, and the pools file adopts them. `askForNewer` rewrites it for the
 * upgrade. Gives the warnings of the adoption.
 */
export async function adoptAndUpgrade(cluster: LabCluster, askForNewer: () => void): Promise<string[]> {
  const [server, agent] = cluster.hosts;
  const each = (read: (host) => Promise<string>) => Promise.all([server, agent].map(read));
  const units = () => each(host => host.run('cat /etc/systemd/system/k[3u]*.service*'));
  const identities = async () => Object.entries(await nodesOn(server)).map(([name, {uid}]) => [name, uid]);
  const [starts, unitsBefore, nodesBefore] = [await each(startOf), await units(), await identities()];

  const {changes, warnings} = await cluster.apply();
  expect(changes.map(({action, impact}) => `${action} ${impact}`)).toEqual(['adopt none', 'adopt none']);
  expect(await each(startOf)).toEqual(starts);

  askForNewer();
  const {notes} = await cluster.apply();
  expect(Object.values(await nodesOn(server))).toMatchObject(Array(2).fill({ready: true, version: NEWER}));
  expect([await units(), await identities()]).toEqual([unitsBefore, nodesBefore]);
  const archive = `/var/lib/nodepool/backups/${/--restore (\S+)/.exec(notes[0])![1]}/backup.tar.gz`;
  expect(await server.run('tar -tzf "$1"', {args: [archive]})).toMatch(/^token\nagent-token\n[^]*db\/state\.db/);
  return warnings;
}
