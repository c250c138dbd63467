// Kubeconfigs: an encrypted artifact for people, and a file for later steps of the job.
import {encrypt, openCommand, readRecipients} from '../../access/encrypt.ts';
import {writeJobKubeconfig} from '../../access/job.ts';
import {kubeconfigText} from '../../access/kubeconfig.ts';
import {messageOf, Refusal, UserError} from '../../base/errors.ts';
import type {Policy} from '../../config/policy.ts';
import {covers, splitTarget} from '../../config/target.ts';
import {changedClusters} from '../../engine/apply.ts';
import {revokeUnusedGrant} from '../../engine/kubeconfig.ts';
import {fetchSshKeys} from '../../github/people.ts';
import type {ClusterAccess} from '../../plan/cluster-client.ts';
import {blocks, text} from '../../report/markdown.ts';
import {deliveryMarkdown} from '../../report/replies.ts';
import {appliedTargets, claimsOfPull} from '../request/commit-status.ts';
import {isDefaultFile, readPolicy} from '../request/config-revision.ts';
import {fileOfDefaultBranch, type Place} from '../request/origin.ts';
import {proposedFile, resolveTyped, type PlanRequest} from '../request/plan-request.ts';
import {reaching, type Look, type Reach} from '../request/plan-session.ts';
import {mergedKnownHosts} from '../request/pull-request-change.ts';
import {runUrl, type Job, type Result} from '../run/job.ts';
import {tolerate, type Reporter} from '../run/reporter.ts';

/** The post step revokes the token. This bounds it if that step never runs: no hosted job lasts longer. */
const JOB_TOKEN_MS = 6 * 3_600_000;

type Origin = Pick<PlanRequest, 'place' | 'sources'>;

/** Gives Markdown. The apply has happened, so a failure here is told and changes no result. */
export async function deliverAfterApply(job: Job, reporter: Reporter, look: Look): Promise<string> {
  const {scope} = look.subject;
  const {leavesTargets} = scope.operation;
  if (leavesTargets === 'unchanged') return '';
  const clusters = changedClusters(look.planned.plan).filter(
    name => leavesTargets !== 'removed' || !scope.targets.includes(name),
  );
  if (clusters.length === 0) return '';
  await tolerate(job, writeForJob(job, look.subject, look, clusters));
  try {
    return await uploadArtifacts(job, reporter, look.subject, look, clusters);
  } catch (error) {
    job.runtime.log.warn('kubeconfig', messageOf(error));
    const retry = `\`/deploy pool kubeconfig ${clusters[0]}\` tries again.`;
    return `**No kubeconfig was uploaded:** ${text(reporter.hide(messageOf(error)))} ${retry}`;
  }
}

/** `forJob` is for a workflow's own step; a comment gets the artifact alone. */
export async function giveKubeconfig(job: Job, reporter: Reporter, place: Place, words: string[], forJob: boolean) {
  const origin = await approvedOrigin(job, place);
  const {file, policy} = origin.sources;
  const clusters = [...new Set(resolveTyped([file], words).map(target => splitTarget(target).cluster))];
  if (!forJob && policy.kubeconfig.recipients.length === 0) {
    throw new Refusal(
      'Anyone who can read the repository can download an artifact, so a kubeconfig is only uploaded encrypted. ' +
        `List who may open it under "kubeconfig.recipients" in ${policy.path}, on ${place.defaultBranch}.`,
    );
  }
  return reaching(job, origin, async (reach): Promise<Result> => {
    if (forJob) await writeForJob(job, origin, reach, clusters);
    const uploaded = uploadArtifacts(job, reporter, origin, reach, clusters).then(markdown => reporter.say(markdown));
    // A run takes an artifact's name only once, which must not cost a second job its kubeconfig.
    await (forJob ? tolerate(job, uploaded) : uploaded);
    return 'no-changes';
  });
}

/** Of a pull request only what has been applied counts, or it could hand out a kubeconfig for a server of its own. */
async function approvedOrigin(job: Job, place: Place): Promise<Origin> {
  const policy = await readPolicy(job.files, place.tip.sha, job.inputs);
  const {pull} = place;
  const applied = pull
    ? appliedTargets(pull.proposal, claimsOfPull(await job.state.read(), pull.proposal, pull.number))
    : [];
  if (!pull || applied.length === 0) {
    return {place, sources: {file: fileOfDefaultBranch(place), policy, knownHosts: place.tip.knownHosts}};
  }
  const allApplied = pull.proposal.changed.every(target => applied.some(each => covers(each, target)));
  const knownHosts = allApplied ? mergedKnownHosts(pull.proposal) : place.tip.knownHosts;
  return {place, sources: {file: proposedFile(pull.proposal, applied), policy, knownHosts}};
}

async function grant(job: Job, {workspace}: Reach, cluster: string, expiresMs: number): Promise<ClusterAccess> {
  const access = await workspace.client(cluster).grantAccess(expiresMs);
  if (access.user.kind === 'token') job.runtime.redactor.add(access.user.token);
  return access;
}

async function writeForJob(job: Job, {sources}: Origin, reach: Reach, clusters: readonly string[]): Promise<void> {
  const {runner, runtime} = job;
  const {path, owner} = sources.file;
  const accesses: ClusterAccess[] = [];
  for (const name of clusters) {
    accesses.push(await grant(job, reach, name, JOB_TOKEN_MS));
    const grants = accesses.flatMap(({cluster, user}) => {
      return user.kind === 'token' ? [{cluster: reach.workspace.cluster(cluster), grant: user.grant}] : [];
    });
    runner.leave({access: {path, owner, knownHosts: sources.knownHosts, destinations: [...reach.gate.used], grants}});
  }
  const {credentials} = runtime;
  const kubeconfig = await writeJobKubeconfig(accesses, {owner, folder: runner.temp, credentials, cli: runner.cli});
  runner.leave({kubeconfig});
  runner.output('kubeconfig', kubeconfig);
}

async function uploadArtifacts(
  job: Job,
  reporter: Reporter,
  origin: Origin,
  reach: Reach,
  clusters: readonly string[],
) {
  const {policy} = origin.sources;
  if (policy.kubeconfig.recipients.length === 0) return '';
  const {recipients, problems} = await recipientsOf(job, policy);
  if (recipients.length === 0) throw new UserError(`No recipient has a key that age can use. ${problems.join(' ')}`);

  const ids: number[] = [];
  const deliveries: string[] = [];
  for (const cluster of clusters) {
    const label = isDefaultFile(job.inputs) ? cluster : `${origin.place.name}-${cluster}`;
    const artifact = `kubeconfig-${label}`;
    const access = await grant(job, reach, cluster, policy.kubeconfig.expiresMs);
    const token = access.user.kind === 'token' ? access.user : undefined;
    try {
      ids.push(
        await job.runner.upload(
          artifact,
          `${artifact}.age`,
          await encrypt(kubeconfigText([access], origin.sources.file.owner), recipients),
        ),
      );
    } catch (error) {
      await revokeUnusedGrant(reach.workspace, access);
      throw error;
    }
    job.runner.output('artifact-id', ids.join());
    const {owner, repo} = job.repository;
    const command = openCommand({repository: `${owner}/${repo}`, runId: job.run.run, cluster: label});
    const url = `${runUrl(job)}/artifacts/${ids.at(-1)}`;
    deliveries.push(deliveryMarkdown({artifact, url, openCommand: command, expiresAt: token?.expiresAt}));
  }
  return blocks(...deliveries, ...reporter.hide(problems).map(text));
}

async function recipientsOf(job: Job, {kubeconfig}: Policy) {
  const logins = kubeconfig.recipients.flatMap(entry => (entry.startsWith('@') ? [entry.slice(1)] : []));
  const keys = await Promise.all(
    logins.map(async login => [login, await fetchSshKeys(job.repository, login)] as const),
  );
  return readRecipients(kubeconfig.recipients, Object.fromEntries(keys));
}
