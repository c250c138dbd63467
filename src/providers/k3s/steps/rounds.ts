import type {Task, Update} from '../diff/tasks.ts';
import {compareTags, minorOf} from '../diff/versions.ts';

/** One restart of one node. */
export interface NodeRestart {
  /** The release to install. Undefined keeps the current one. */
  version?: string;
  /** The node is already out of service, so it needs no drain and no quorum check. */
  isDown: boolean;
  isLast: boolean;
}

/**
 * A round for each release, so that all servers have reached one minor before any node goes on to the next.
 * Nodes that are down restart in the first round, and nodes with only new settings in the last.
 */
export function roundsOf(updates: readonly Task<Update>[]): Map<Task<Update>, NodeRestart>[] {
  const restarting = updates.filter(({work}) => work.restart);
  const servers = restarting.filter(({work}) => work.machine.role === 'server');
  const roundOf = ({work}: Task<Update>, version: string) =>
    work.machine.role === 'server' ? version : agentRoundOf(version, servers);
  const releases = [...new Set(restarting.flatMap(task => task.work.versions.map(each => roundOf(task, each))))].sort(
    compareTags,
  );
  const rounds = releases.length > 0 ? releases : [undefined];
  return rounds.map((release, index) => {
    const restarts = restarting.flatMap((task): [Task<Update>, NodeRestart][] => {
      const {versions, restart} = task.work;
      const version = versions.findLast(each => roundOf(task, each) === release);
      const isDown = restart === 'repair' && index === 0;
      const isDue = restart === 'rolling' && versions.length === 0 && index === rounds.length - 1;
      return version || isDown || isDue ? [[task, {version, isDown, isLast: version === versions.at(-1)}]] : [];
    });
    return new Map(restarts);
  });
}

/** A pool may be pinned to an earlier patch than the one with which the servers reach that minor. It follows them. */
function agentRoundOf(version: string, servers: readonly Task<Update>[]): string {
  const behind = servers.filter(({facts}) => compareTags(facts?.k3s?.version ?? version, version) < 0);
  const reaching = behind.flatMap(({work}) => work.versions);
  return reaching.find(each => minorOf(each) === minorOf(version) && compareTags(each, version) >= 0) ?? version;
}
