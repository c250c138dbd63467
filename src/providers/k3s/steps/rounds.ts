import type {Task, Update} from '../diff/tasks.ts';
import {compareTags} from '../diff/versions.ts';

/** One restart of one node. */
export interface NodeRestart {
  /** The release that it gets; undefined to keep its own. */
  version?: string;
  /** It serves nothing now, so there is nothing to drain or to guard. */
  isDown: boolean;
  isLast: boolean;
}

/**
 * A round for each release, so that the whole cluster has reached one minor before any node goes on to the next.
 * What is down is restarted in the first, and what only has new settings in the last.
 */
export function roundsOf(updates: readonly Task<Update>[]): Map<Task<Update>, NodeRestart>[] {
  const restarting = updates.filter(({work}) => work.restart);
  const releases = [...new Set(restarting.flatMap(({work}) => work.versions))].sort(compareTags);
  const rounds = releases.length > 0 ? releases : [undefined];
  return rounds.map((release, index) => {
    const restarts = restarting.flatMap((task): [Task<Update>, NodeRestart][] => {
      const {versions, restart} = task.work;
      const version = versions.find(each => each === release);
      const isDown = restart === 'repair' && index === 0;
      const isDue = restart === 'rolling' && versions.length === 0 && index === rounds.length - 1;
      return version || isDown || isDue ? [[task, {version, isDown, isLast: version === versions.at(-1)}]] : [];
    });
    return new Map(restarts);
  });
}
