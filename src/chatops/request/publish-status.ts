// Writes the derived commit status. Several runs may write it at once, and GitHub keeps whichever comes last.
import {sameJson} from '../../base/json.ts';
import {ConfigError} from '../../config/problems.ts';
import {fetchPull, type Pull} from '../../github/pulls.ts';
import {fetchStatuses, setStatus} from '../../github/statuses.ts';
import {runUrl, type ActionJob} from '../run/job.ts';
import type {Reporter} from '../run/reporter.ts';
import {commitStatusOf, statusContext, type CommitStatus} from './commit-status.ts';
import {readPolicy, sameRevision, type ConfigPaths} from './config-revision.ts';
import {readChangeOfPull, type PullWithChange} from './origin.ts';
import {validatePullRequestChange, type PullRequestChange} from './pull-request-change.ts';

type StatusReader = Pick<ActionJob, 'repository' | 'files' | 'state'> & {inputs: ConfigPaths};

/** Checks the commits' files, which never change. The result derives the status from the state as it was last read. */
async function prepareStatus(
  {files, state, inputs}: StatusReader,
  pullChange: PullRequestChange,
  pull: number | undefined,
): Promise<() => Promise<CommitStatus>> {
  const asProblem = (error: unknown) => {
    if (error instanceof ConfigError) return error;
    throw error;
  };
  const validation = await validatePullRequestChange(files, inputs, pullChange).catch(asProblem);
  if (validation instanceof ConfigError) return () => Promise.resolve(['failure', validation.message]);
  const read = await readPolicy(files, pullChange.tip.sha, inputs).catch(asProblem);
  const policy = read instanceof ConfigError ? undefined : read;
  return async () => {
    const deletion = await state.describeDeletion();
    return deletion ? ['pending', deletion] : commitStatusOf({pullChange, pull, state: await state.read(), policy});
  };
}

/** The state is read again after each write, so whichever run writes last leaves the status that is true. */
export async function publishStatus(
  reader: StatusReader,
  {pullChange, number}: Pick<PullWithChange, 'pullChange' | 'number'>,
  write: (status: CommitStatus) => Promise<void>,
): Promise<void> {
  const deriveStatus = await prepareStatus(reader, pullChange, number);
  let written: CommitStatus | undefined;
  for (;;) {
    await reader.state.refresh();
    const status = await deriveStatus();
    if (sameJson(status, written)) return;
    await write(status);
    written = status;
  }
}

/** Sets the status of this run's commit. `detail` is what the run knows: why it is pending, or that it failed. */
export async function reportStatus(job: ActionJob, reporter: Reporter, pull: PullWithChange, detail?: CommitStatus) {
  await reporter.followStatus(write =>
    publishStatus(job, pull, derived =>
      write(detail && (detail[0] === 'failure' || derived[0] === 'pending') ? detail : derived),
    ),
  );
}

/** The same for the pull request's present head, which may have moved while this run planned or applied. */
export async function reportPresentStatus(
  job: ActionJob,
  reporter: Reporter,
  pull: PullWithChange,
  detail?: CommitStatus,
) {
  const latest = await fetchPull(job.repository, pull.number);
  if (latest.head === pull.head) return reportStatus(job, reporter, pull, detail);
  const present = {...latest, pullChange: await readChangeOfPull(job, latest)};
  await reportStatus(job, reporter, pull, detail);
  trackPullStatus(job, reporter, present);
  const isSame = sameRevision(present.pullChange.head, pull.pullChange.head);
  return reportStatus(job, reporter, present, isSame ? detail : undefined);
}

/** Sets the status of another pull request, whose claim or verdict this run has ended. */
export async function refreshStatusOf(job: ActionJob, number: number): Promise<void> {
  const pull = await fetchPull(job.repository, number);
  if (pull.state === 'merged') return;
  const pullChange = await readChangeOfPull(job, pull);
  const key = {sha: pull.head, context: statusContext(job.inputs, pullChange.name)};
  await publishStatus(job, {number, pullChange}, ([state, text]) =>
    setStatus(job.repository, key, state, job.runtime.redactor.redact(text), runUrl(job)),
  );
}

export function trackPullStatus(
  job: ActionJob,
  reporter: Reporter,
  {head, pullChange}: Pick<Pull, 'head'> & {pullChange: PullRequestChange},
): void {
  reporter.trackStatus({sha: head, context: statusContext(job.inputs, pullChange.name)});
}

/** Nobody can comment on a merge group, so its status must not be left pending. */
export async function fetchMergeGroupStatus(
  reader: StatusReader,
  pullChange: PullRequestChange,
  pullNumber: number | undefined,
): Promise<CommitStatus> {
  const deriveStatus = await prepareStatus(reader, pullChange, pullNumber);
  const [state, description] = await deriveStatus();
  if (state !== 'pending') return [state, description];
  // The first release kept no verdicts, so a plan that found nothing to do left only a green status.
  const pull = pullNumber === undefined ? undefined : await fetchPull(reader.repository, pullNumber);
  const statuses = pull && (await fetchStatuses(reader.repository, pull.head));
  return statuses?.get(statusContext(reader.inputs, pullChange.name)) === 'success'
    ? ['success', 'Nothing left to apply']
    : ['failure', `${description} on the pull request`];
}
