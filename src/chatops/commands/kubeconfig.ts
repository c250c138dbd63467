// Kubeconfigs: an encrypted artifact for people, and a file for later steps of the job.
import {writeJobKubeconfig} from '../../access/job.ts';
import {messageOf, Refusal} from '../../base/errors.ts';
import {HOUR_MS} from '../../base/local-time.ts';
import {grantsFor} from '../../config/grants.ts';
import {hasKubeconfigReaders} from '../../config/policy.ts';
import {covers, splitTarget} from '../../config/target.ts';
import {changedClusters} from '../../engine/apply.ts';
import {noGrantsReason} from '../../engine/grants.ts';
import type {Workspace} from '../../engine/workspace.ts';
import type {ClusterAccess} from '../../plan/cluster-client.ts';
import {text} from '../../report/markdown.ts';
import {appliedTargets, claimsOfPull} from '../request/commit-status.ts';
import {readPolicy} from '../request/config-revision.ts';
import {fileOfDefaultBranch, type RequestOrigin} from '../request/origin.ts';
import {proposedFile, resolveTypedTargets, type PlanRequest} from '../request/plan-request.ts';
import {withClusters, type PlanSession, type ClusterSession} from '../request/plan-session.ts';
import {mergedKnownHosts} from '../request/pull-request-change.ts';
import {type ActionJob, type JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';
import {uploadArtifacts} from './kubeconfig-artifacts.ts';

/** The post step revokes the token. If it never runs, the token expires with the longest possible hosted job. */
const JOB_TOKEN_MS = 6 * HOUR_MS;

type ApprovedConfig = Pick<PlanRequest, 'origin' | 'sources'>;

/** Returns Markdown. The apply is already done, so a failure here is reported but does not change the result. */
export async function deliverAfterApply(job: ActionJob, reporter: Reporter, session: PlanSession): Promise<string> {
  const {scope} = session.planRequest;
  const {leavesTargets} = scope.operation;
  if (leavesTargets === 'unchanged') return '';
  const clusters = changedClusters(session.planned.plan).filter(
    name => leavesTargets !== 'removed' || !scope.targets.includes(name),
  );
  if (clusters.length === 0) return '';
  await warnOnFailure(job, writeForJob(job, session.planRequest, session, clusters));
  try {
    return await uploadArtifacts(job, reporter, session.planRequest.origin, session.workspace, clusters);
  } catch (error) {
    job.runtime.log.warn('kubeconfig', messageOf(error));
    const retry = `\`/deploy pool kubeconfig ${clusters[0]}\` tries again.`;
    return `**No kubeconfig was uploaded:** ${text(reporter.redact(messageOf(error)))} ${retry}`;
  }
}

/** `forJob` also writes a kubeconfig for the job's later steps. A comment gets only the artifact. */
export async function deliverKubeconfig(
  job: ActionJob,
  reporter: Reporter,
  origin: RequestOrigin,
  words: string[],
  forJob: boolean,
) {
  const config = await readApprovedConfig(job, origin);
  const {file, policy} = config.sources;
  const clusters = [...new Set(resolveTypedTargets([file], words).map(target => splitTarget(target).cluster))];
  if (!forJob && !hasKubeconfigReaders(policy)) {
    throw new Refusal(
      'Anyone who can read the repository can download an artifact, so a kubeconfig is only uploaded encrypted. ' +
        `List who may open it under "kubeconfig.recipients" or "kubeconfig.grants" in ${policy.path}, on ${origin.defaultBranch}.`,
    );
  }
  return withClusters(job, config, async (session): Promise<JobResult> => {
    if (forJob) await writeForJob(job, config, session, clusters);
    else for (const cluster of clusters) requireReaders(session.workspace, cluster);
    const uploaded = uploadArtifacts(job, reporter, origin, session.workspace, clusters).then(markdown =>
      reporter.reply(markdown),
    );
    // Artifact names are unique within a run. A second job whose upload fails must still get its kubeconfig.
    await (forJob ? warnOnFailure(job, uploaded) : uploaded);
    return 'no-changes';
  });
}

/** Refuses a comment's request for a cluster that no recipient and no grant covers. */
function requireReaders(workspace: Workspace, cluster: string): void {
  const {path, kubeconfig} = workspace.policy;
  if (kubeconfig.recipients.length > 0) return;
  if (!workspace.client(cluster).grants) throw new Refusal(noGrantsReason(workspace, cluster));
  if (grantsFor(kubeconfig.grants, workspace.cluster(cluster)).length === 0) {
    throw new Refusal(`No grant in ${path} covers ${cluster}. Add it to a grant's "clusters".`);
  }
}

/** Uses only a pull request's applied targets. Otherwise it could issue a kubeconfig for a server of its choosing. */
async function readApprovedConfig(job: ActionJob, origin: RequestOrigin): Promise<ApprovedConfig> {
  const policy = await readPolicy(job.files, origin.tip.sha, job.inputs);
  const {pull} = origin;
  const applied = pull
    ? appliedTargets(pull.pullChange, claimsOfPull(await job.state.read(), pull.pullChange, pull.number))
    : [];
  if (!pull || applied.length === 0) {
    return {origin, sources: {file: fileOfDefaultBranch(origin), policy, knownHosts: origin.tip.knownHosts}};
  }
  const allApplied = pull.pullChange.changed.every(target => applied.some(each => covers(each, target)));
  const knownHosts = allApplied ? mergedKnownHosts(pull.pullChange) : origin.tip.knownHosts;
  return {origin, sources: {file: proposedFile(pull.pullChange, applied), policy, knownHosts}};
}

async function writeForJob(
  job: ActionJob,
  {sources}: ApprovedConfig,
  session: ClusterSession,
  clusters: readonly string[],
): Promise<void> {
  const {runner, runtime} = job;
  const {path, owner} = sources.file;
  const accesses: ClusterAccess[] = [];
  for (const name of clusters) {
    const access = await session.workspace.client(name).grantAccess(JOB_TOKEN_MS);
    if (access.user.kind === 'token') runtime.redactor.add(access.user.token);
    accesses.push(access);
    const grants = accesses.flatMap(({cluster, user}) => {
      return user.kind === 'token' ? [{cluster: session.workspace.cluster(cluster), grant: user.grant}] : [];
    });
    runner.registerCleanup({
      access: {path, owner, knownHosts: sources.knownHosts, destinations: [...session.gate.used], grants},
    });
  }
  const {credentials} = runtime;
  const kubeconfig = await writeJobKubeconfig(accesses, {owner, folder: runner.temp, credentials, cli: runner.cli});
  runner.registerCleanup({kubeconfig});
  runner.output('kubeconfig', kubeconfig);
}
