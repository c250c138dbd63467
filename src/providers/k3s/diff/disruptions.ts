// Which tasks disturb the pods of a node, and so its jobs.
import {parseK3sVersion} from '../config/version.ts';
import {removalsOf, rolloutsOf, type JobWait, type Task, type Tasks, type Update} from './tasks.ts';

export interface Disruption extends JobWait {
  node: string;
  /** It runs whatever the pool's rule for jobs says. */
  cannotWait?: boolean;
}

export type Disruptions = ReadonlyMap<Task<unknown>, Disruption>;

export function disruptionsOf(tasks: Tasks): Disruptions {
  const disruptions = new Map<Task<unknown>, Disruption>();
  const add = (task: Task<JobWait & {machine: {name: string}}>) =>
    disruptions.set(task, {node: task.work.machine.name, waitsForJobsMs: task.work.waitsForJobsMs});
  // Containers outlive a restart of k3s, so a restart with no drain disturbs none.
  rolloutsOf(tasks)
    .filter(({work, taintsOutPods}) => work.drain || work.bootId !== undefined || taintsOutPods)
    .forEach(add);
  tasks.updates.filter(mayRestartContainers).forEach(add);
  for (const {task, removal} of removalsOf(tasks).filter(each => each.removal.machine)) {
    const {name, waitsForJobsMs, removeFirst} = removal;
    disruptions.set(task, removeFirst ? {node: name, cannotWait: true} : {node: name, waitsForJobsMs});
  }
  for (const task of tasks.holds.filter(({work}) => work.drain)) {
    disruptions.set(task, {node: task.work.name, waitsForJobsMs: task.work.waitsForJobsMs});
  }
  const immediate = [
    // The pods of a node that is down never report their end, so its repair cannot wait for them.
    ...tasks.updates.filter(task => task.work.restart === 'repair' && disruptions.has(task)),
    ...tasks.adoptions.filter(task => task.impact === 'disruptive'),
    ...tasks.nodeRestores.filter(task => task.work.stopsPods),
  ];
  for (const task of immediate) disruptions.set(task, {node: task.work.machine.name, cannotWait: true});
  return disruptions;
}

/** The kubelet of another minor may restart every container. */
function mayRestartContainers({work, facts}: Task<Update>): boolean {
  const minorOf = (tag = '') => parseK3sVersion(tag)?.minor;
  return work.versions.some(tag => minorOf(tag) !== minorOf(facts?.k3s?.version));
}
