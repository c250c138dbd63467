// Kubeconfigs: an encrypted artifact for people, and a file for later steps of the job.
import {writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {encrypt, openCommand} from '../../access/encrypt.ts';
import {writeJobKubeconfig} from '../../access/job.ts';
import {kubeconfigText} from '../../access/kubeconfig.ts';
import {messageOf, Refusal} from '../../base/errors.ts';
import {covers, splitTarget} from '../../config/target.ts';
import {changedClusters} from '../../engine/apply.ts';
import {revokeUnusedGrant} from '../../engine/kubeconfig.ts';
import {fetchRecipients} from '../../engine/recipients.ts';
import {fetchSshKeys} from '../../github/people.ts';
import type {ClusterAccess} from '../../plan/cluster-client.ts';
import {blocks, text} from '../../report/markdown.ts';
import {deliveryMarkdown} from '../../report/replies.ts';
import {appliedTargets, claimsOfPull} from '../request/commit-status.ts';
import {isDefaultFile, readPolicy} from '../request/config-revision.ts';
import {fileOfDefaultBranch, type RequestOrigin} from '../request/origin.ts';
import {proposedFile, resolveTypedTargets, type PlanRequest} from '../request/plan-request.ts';
import {withClusters, type PlanSession, type ClusterSession} from '../request/plan-session.ts';
import {mergedKnownHosts} from '../request/pull-request-change.ts';
import {runUrl, type ActionJob, type JobResult} from '../run/job.ts';
import {warnOnFailure, type Reporter} from '../run/reporter.ts';

/** The post step revokes the token. If it never runs, the token expires with the longest possible hosted job. */
const JOB_TOKEN_MS = 6 * 3_600_000;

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
    return await uploadArtifacts(job, reporter, session.planRequest, session, clusters);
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
  if (!forJob && policy.kubeconfig.recipients.length === 0) {
    throw new Refusal(
      'Anyone who can read the repository can download an artifact, so a kubeconfig is only uploaded encrypted. ' +
        `List who may open it under "kubeconfig.recipients" in ${policy.path}, on ${origin.defaultBranch}.`,
    );
  }
  return withClusters(job, config, async (session): Promise<JobResult> => {
    if (forJob) await writeForJob(job, config, session, clusters);
    const uploaded = uploadArtifacts(job, reporter, config, session, clusters).then(markdown =>
      reporter.reply(markdown),
    );
    // Artifact names are unique within a run. A second job whose upload fails must still get its kubeconfig.
    await (forJob ? warnOnFailure(job, uploaded) : uploaded);
    return 'no-changes';
  });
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

async function grantAccess(
  job: ActionJob,
  {workspace}: ClusterSession,
  cluster: string,
  expiresMs: number,
): Promise<ClusterAccess> {
  const access = await workspace.client(cluster).grantAccess(expiresMs);
  if (access.user.kind === 'token') job.runtime.redactor.add(access.user.token);
  return access;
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
    accesses.push(await grantAccess(job, session, name, JOB_TOKEN_MS));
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

async function uploadArtifacts(
  job: ActionJob,
  reporter: Reporter,
  config: ApprovedConfig,
  session: ClusterSession,
  clusters: readonly string[],
) {
  const {policy} = config.sources;
  if (policy.kubeconfig.recipients.length === 0) return '';
  const {recipients, problems} = await fetchRecipients('kubeconfig', policy.kubeconfig.recipients, login =>
    fetchSshKeys(job.repository, login),
  );

  const ids: number[] = [];
  const deliveries: string[] = [];
  for (const cluster of clusters) {
    const label = isDefaultFile(job.inputs) ? cluster : `${config.origin.name}-${cluster}`;
    const artifact = `kubeconfig-${label}`;
    const access = await grantAccess(job, session, cluster, policy.kubeconfig.expiresMs);
    const token = access.user.kind === 'token' ? access.user : undefined;
    try {
      const path = join(job.runner.temp, `${artifact}.age`);
      await writeFile(path, await encrypt(kubeconfigText([access], config.sources.file.owner), recipients));
      ids.push(await job.runner.upload(artifact, path, 1));
    } catch (error) {
      await revokeUnusedGrant(session.workspace, access);
      throw error;
    }
    job.runner.output('artifact-id', ids.join());
    const {owner, repo} = job.repository;
    const command = openCommand({repository: `${owner}/${repo}`, runId: job.run.run, cluster: label});
    const url = `${runUrl(job)}/artifacts/${ids.at(-1)}`;
    deliveries.push(deliveryMarkdown({artifact, url, openCommand: command, expiresAt: token?.expiresAt}));
  }
  return blocks(...deliveries, ...reporter.redact(problems).map(text));
}
