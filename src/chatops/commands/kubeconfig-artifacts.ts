// Uploads encrypted kubeconfigs: one that the policy's recipients share, and one for each grant.
import {writeFile} from 'node:fs/promises';
import {join} from 'node:path';
import {encrypt, openCommand, readRecipients, type Recipient} from '../../access/encrypt.ts';
import {kubeconfigText} from '../../access/kubeconfig.ts';
import {messageOf, UserError} from '../../base/errors.ts';
import {memoize} from '../../base/memoize.ts';
import {grantsFor, type PolicyGrant} from '../../config/grants.ts';
import {noGrantsReason} from '../../engine/grants.ts';
import {issueAccess, revokeUnusedGrant} from '../../engine/kubeconfig.ts';
import {fetchRecipients} from '../../engine/recipients.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {fetchSshKeys} from '../../github/people.ts';
import {deliveriesMarkdown, type KubeconfigDelivery} from '../../report/deliveries.ts';
import {isDefaultFile} from '../request/config-revision.ts';
import type {RequestOrigin} from '../request/origin.ts';
import {runUrl, type ActionJob} from '../run/job.ts';
import type {Reporter} from '../run/reporter.ts';

interface Artifact {
  cluster: string;
  /** Its name, after `kubeconfig-`. */
  label: string;
  /** Absent for the shared admin kubeconfig. */
  grant?: PolicyGrant;
}

/** Returns Markdown. One person's failure costs nobody else their kubeconfig, so it throws only if all failed. */
export async function uploadArtifacts(
  job: ActionJob,
  reporter: Reporter,
  origin: RequestOrigin,
  workspace: Workspace,
  clusters: readonly string[],
): Promise<string> {
  const prefix = isDefaultFile(job.inputs) ? '' : `${origin.name}-`;
  const {artifacts, notes} = listArtifacts(workspace, clusters, prefix);
  const fetchKeys = memoize((login: string) => fetchSshKeys(job.repository, login));
  const deliveries: KubeconfigDelivery[] = [];
  const errors: unknown[] = [];
  for (const artifact of artifacts) {
    const {cluster, grant} = artifact;
    try {
      const {recipients, problems} = grant
        ? await fetchGrantee(grant, fetchKeys)
        : await fetchRecipients('kubeconfig', workspace.policy.kubeconfig.recipients, fetchKeys);
      notes.push(...problems);
      deliveries.push(await upload(job, workspace, artifact, recipients));
      job.runner.output('artifact-id', deliveries.map(({id}) => id).join());
    } catch (error) {
      errors.push(error);
      const note = `No kubeconfig of ${cluster} for ${grant?.user ?? "the policy's recipients"}: ${messageOf(error)}`;
      notes.push(note);
      if (artifacts.length > 1) job.runtime.log.warn('kubeconfig', note);
    }
  }
  if (deliveries.length === 0 && errors.length > 0) throw errors[0];
  return deliveriesMarkdown(deliveries, reporter.redact([...new Set(notes)]), runUrl(job));
}

function listArtifacts(workspace: Workspace, clusters: readonly string[], prefix: string) {
  const {kubeconfig} = workspace.policy;
  const artifacts: Artifact[] = [];
  const notes: string[] = [];
  for (const cluster of clusters) {
    if (kubeconfig.recipients.length > 0) artifacts.push({cluster, label: prefix + cluster});
    const grants = grantsFor(kubeconfig.grants, workspace.cluster(cluster));
    if (grants.length > 0 && !workspace.client(cluster).grants) {
      notes.push(noGrantsReason(workspace, cluster));
      continue;
    }
    for (const grant of grants) {
      // A cluster's name has no dot, so this is never the name of another cluster's artifact.
      const stem = `${prefix}${cluster}.${grant.user}`;
      let label = stem;
      for (let number = 2; artifacts.some(other => other.label === label); number++) label = `${stem}.${number}`;
      artifacts.push({cluster, label, grant});
    }
  }
  return {artifacts, notes};
}

async function fetchGrantee({to}: PolicyGrant, fetchKeys: (login: string) => Promise<string[]>) {
  const login = to.startsWith('@') ? to.slice(1) : undefined;
  const read = readRecipients([to], login ? {[login]: await fetchKeys(login)} : {}, 'grant');
  if (read.recipients.length === 0) throw new UserError(read.problems.join(' '));
  return read;
}

async function upload(
  job: ActionJob,
  workspace: Workspace,
  artifact: Artifact,
  recipients: readonly Recipient[],
): Promise<KubeconfigDelivery> {
  const name = `kubeconfig-${artifact.label}`;
  const {cluster, grant} = artifact;
  const access = await issueAccess(workspace, {cluster, scope: grant, expiresMs: grant?.expiresMs});
  const token = access.user.kind === 'token' ? access.user : undefined;
  if (token) job.runtime.redactor.add(token.token);
  try {
    const path = join(job.runner.temp, `${name}.age`);
    await writeFile(path, await encrypt(kubeconfigText([access], workspace.file.owner), recipients));
    const id = await job.runner.upload(name, path, 1);
    const {owner, repo} = job.repository;
    return {
      id,
      artifact: name,
      url: `${runUrl(job)}/artifacts/${id}`,
      openCommand: openCommand({repository: `${owner}/${repo}`, runId: job.run.run, cluster: artifact.label}),
      expiresAt: token?.expiresAt,
      scope: grant,
    };
  } catch (error) {
    await revokeUnusedGrant(workspace, access);
    throw error;
  }
}
