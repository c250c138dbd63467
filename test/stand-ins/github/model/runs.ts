import type {Attempt, GitHubEvent, RunRecord} from './records.ts';
import type {State} from './state.ts';

function queueAttempt(state: State, run: RunRecord, actor: string): Attempt {
  const times = {startedAt: state.timestamp(), updatedAt: state.timestamp()};
  const number = run.attempts.length + 1;
  const attempt = {number, actor: state.user(actor), status: 'queued', conclusion: null, ...times};
  run.attempts.push(attempt);
  return attempt;
}

export function queueRun(state: State, event: GitHubEvent, workflow = 'nodepool.yml'): RunRecord {
  const run = {id: state.nextId(), number: state.runs.length + 1, workflow, event, attempts: [], approvals: []};
  state.runs.push(run);
  queueAttempt(state, run, event.actor);
  return run;
}

/** Starts the queued attempt, or a re-run. */
export function startAttempt(state: State, run: RunRecord, actor = run.event.actor): Attempt {
  const last = run.attempts.at(-1)!;
  if (last.status !== 'queued' && last.status !== 'completed') throw new Error(`Run ${run.id} is still running.`);
  return Object.assign(last.status === 'queued' ? last : queueAttempt(state, run, actor), {status: 'in_progress'});
}

export function completeAttempt(state: State, attempt: Attempt, conclusion: string): void {
  Object.assign(attempt, {status: 'completed', conclusion, updatedAt: state.timestamp()});
}
