// The wording of the jobs that a plan disturbs, shared by the Markdown and terminal renderers.
import {groupBy} from '../base/group-by.ts';
import {count} from '../base/text.ts';
import {covers, targetOf, type Target} from '../config/target.ts';
import type {Change, Job} from '../plan/plan.ts';
import type {Style} from './style.ts';

export interface JobGroup {
  target: Target;
  waits: boolean;
  /** Null for the changes whose jobs could not be read. */
  jobs: Job[] | null;
  /** Whether `rollout.jobs: wait` would protect them. */
  canBeProtected: boolean;
}

/** The disturbed jobs of each target: those that are interrupted first, then those that are waited for. */
export function jobGroupsOf(changes: readonly Change[], allowEvict: readonly Target[] = []): JobGroup[] {
  const disturbing = changes.filter(({jobs}) => jobs === null || (jobs?.length ?? 0) > 0);
  const byRule = groupBy(disturbing, change => `${targetOf(change)} ${change.onJobs} ${change.jobs === null}`);
  const groups = [...byRule.values()].flatMap(([first, ...others]): JobGroup[] => {
    if (!first) return [];
    const target = targetOf(first);
    const waits = first.onJobs === 'wait' && !allowEvict.some(each => covers(each, target));
    const jobs = first.jobs === null ? null : distinctJobs([first, ...others].flatMap(change => change.jobs ?? []));
    return [{target, waits, jobs, canBeProtected: first.onJobs === 'evict'}];
  });
  return groups.sort((a, b) => Number(a.waits) - Number(b.waits));
}

/** Two changes to one node list the same jobs. */
export function distinctJobs(jobs: readonly Job[]): Job[] {
  return [...new Map(jobs.map(job => [`${job.namespace}/${job.name}`, job])).values()];
}

/** `ml/train-0 (8 H100, running 2d 4h) on big-box` */
export function describeJob({namespace, name, node, accelerators, age}: Job, style: Style): string {
  const facts = [accelerators, age === null ? 'starting' : `running ${age}`].filter(Boolean).join(', ');
  return `${style.name(`${namespace}/${name}`)} (${style.prose(facts)}) on ${style.name(node)}`;
}

export function jobsLead({target, waits, jobs}: JobGroup, {name, strong}: Style): string {
  if (jobs)
    return `${strong(`${waits ? 'Waits for' : 'Interrupts'} ${count(jobs.length, 'job')}`)} in ${name(target)}:`;
  const effect = waits ? 'Its changes wait until they can be.' : 'Any that are running will be interrupted.';
  return `${strong('Jobs are unknown')} in ${name(target)}, as its pods could not be read. ${effect}`;
}

/** How to get the other behaviour. `request` is what takes the flag: `the approval`, `the apply command`. */
export function jobsAdvice({target, waits, canBeProtected}: JobGroup, {name}: Style, request: string): string {
  if (waits) return `To interrupt jobs instead, add ${name(`--allow-evict ${target}`)} to ${request}.`;
  return canBeProtected ? `To wait for jobs instead, set ${name('rollout: {jobs: wait}')} on this pool.` : '';
}
