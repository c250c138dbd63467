// Turns a task plan into the plan's changes, each with the checksums of the files that it will install.
import {allOrThrow} from '../../base/errors.ts';
import {sha256, type JsonObject} from '../../base/json.ts';
import {lossOf} from '../../kubernetes/drain.ts';
import type {Workloads} from '../../kubernetes/workloads.ts';
import type {Change} from '../../plan/plan.ts';
import {disruptionsOf} from './diff/disruptions.ts';
import {allTasks, freshInstallsOf, installsOf, removalsOf, type TaskPlan, type Task} from './diff/tasks.ts';
import {jobsOf} from './jobs.ts';
import type {Releases} from './releases/releases.ts';

export type Changes = ReadonlyMap<Task<unknown>, Change>;

export async function changesOf(
  cluster: string,
  taskPlan: TaskPlan,
  releases: Releases,
  workloads: Workloads | undefined,
  now: number,
): Promise<Changes> {
  const downloads = new Map<Task<unknown>, JsonObject>();
  const joins = new Set(freshInstallsOf(taskPlan));
  const installer = joins.size > 0 ? releases.installer().then(sha256) : Promise.resolve(undefined);
  const fetches = installsOf(taskPlan).map(async task => {
    const {versions, architecture} = task.work;
    const files = await Promise.all(versions.map(version => releases.release(version, architecture)));
    downloads.set(task, {releases: files, installer: joins.has(task) ? await installer : undefined});
  });
  await allOrThrow<unknown>([installer, ...fetches]);

  const leaving = new Map<Task<unknown>, string>(removalsOf(taskPlan).map(({task, removal}) => [task, removal.name]));
  const disruptions = disruptionsOf(taskPlan);
  const jobsAt = (task: Task<unknown>): Pick<Change, 'jobs' | 'onJobs'> => {
    const disruption = disruptions.get(task);
    if (!disruption) return {};
    const {node, cannotWait, waitsForJobsMs} = disruption;
    const rule = waitsForJobsMs === undefined ? 'evict' : 'wait';
    return {
      jobs: workloads ? jobsOf(task, workloads.pods.get(node) ?? [], now) : null,
      onJobs: cannotWait ? undefined : rule,
    };
  };
  const changes = allTasks(taskPlan).map((task): [Task<unknown>, Change] => {
    const {pool, resource, action, impact, summary, values, ignoresProtect, work} = task;
    const node = leaving.get(task);
    const loses = workloads && node && impact === 'destructive' ? lossOf(node, workloads) : task.loses;
    return [
      task,
      {
        cluster,
        pool,
        resource,
        action,
        impact,
        summary,
        values,
        loses,
        ignoresProtect,
        ...jobsAt(task),
        details: {...work, ...downloads.get(task)},
      },
    ];
  });
  return new Map(changes);
}
