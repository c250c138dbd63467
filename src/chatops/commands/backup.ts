// The `backup` command: backs up each cluster, and uploads the result as an encrypted artifact.
import {rm} from 'node:fs/promises';
import {join} from 'node:path';
import type {Recipient} from '../../access/encrypt.ts';
import {Refusal} from '../../base/errors.ts';
import {DAY_MS} from '../../base/local-time.ts';
import {splitTarget} from '../../config/target.ts';
import {backupStoreOf, exportBackup} from '../../engine/backups.ts';
import {fetchRecipients} from '../../engine/recipients.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {fetchSshKeys} from '../../github/people.ts';
import {RESTORE} from '../../plan/operations/restore.ts';
import {uploadedBackupMarkdown} from '../../report/backups.ts';
import {blocks, text} from '../../report/markdown.ts';
import {artifactNameOf} from '../request/backup-artifacts.ts';
import {readPolicy} from '../request/config-revision.ts';
import {fileOfDefaultBranch, type RequestOrigin} from '../request/origin.ts';
import {resolveTypedTargets} from '../request/plan-request.ts';
import {withClusters} from '../request/plan-session.ts';
import {ignore, runUrl, type ActionJob, type JobResult} from '../run/job.ts';
import type {Reporter} from '../run/reporter.ts';

export async function backUpClusters(job: ActionJob, reporter: Reporter, origin: RequestOrigin): Promise<JobResult> {
  const file = fileOfDefaultBranch(origin);
  const policy = await readPolicy(job.files, origin.tip.sha, job.inputs);
  if (policy.backup.recipients.length === 0) {
    throw new Refusal(
      'Anyone who can read the repository can download an artifact, so a backup is only uploaded encrypted. ' +
        `List who may open it under "backup.recipients" in ${policy.path}, on ${origin.defaultBranch}.`,
    );
  }
  const fetchKeys = (login: string) => fetchSshKeys(job.repository, login);
  const {recipients, problems} = await fetchRecipients('backup', policy.backup.recipients, fetchKeys);
  for (const problem of problems) job.runtime.log.warn(policy.path, problem);

  const {targets} = job.inputs;
  const named = new Set(resolveTypedTargets([file], targets).map(target => splitTarget(target).cluster));
  const sources = {file, policy, knownHosts: origin.tip.knownHosts};
  return withClusters(job, {origin, sources}, async ({workspace}) => {
    const clusters = [...named].filter(name => targets.length > 0 || workspace.client(name).backups);
    if (clusters.length === 0) return ignore(job, `${file.path} has no cluster that nodepool can back up.`);
    const uploads = [];
    // One cluster that cannot be backed up must not cost the others their backups.
    for (const cluster of clusters) {
      try {
        uploads.push(await backUpCluster(job, workspace, cluster, recipients));
      } catch (error) {
        job.runner.fail(error);
      }
    }
    if (uploads.length === 0) return 'failed';
    job.runner.output('artifact-id', uploads.map(({id}) => id).join());
    job.runner.output('backup', uploads.map(({name}) => name).join());
    await reporter.reply(blocks(...uploads.map(({markdown}) => markdown), ...reporter.redact(problems).map(text)));
    return uploads.length < clusters.length ? 'incomplete' : 'no-changes';
  });
}

async function backUpCluster(job: ActionJob, workspace: Workspace, cluster: string, recipients: Recipient[]) {
  const backup = await backupStoreOf(workspace, cluster).create();
  const {info} = backup;
  const artifact = artifactNameOf(info.name);
  const path = join(job.runner.temp, `${artifact}.age`);
  const days = Math.ceil(workspace.policy.backup.keepMs / DAY_MS);
  let id = 0;
  const deliver = async () => void (id = await job.runner.upload(artifact, path, days));
  await exportBackup(workspace, backup, {path, recipients, deliver}).finally(() => rm(path, {force: true}));
  job.runtime.log.info(cluster, `uploaded the backup ${info.name}`);

  const request = {targets: [cluster], operation: {...RESTORE, argument: info.name}};
  const restoreCommand = workspace.runtime.commandFor(request, [cluster]);
  const url = `${runUrl(job)}/artifacts/${id}`;
  return {id, name: info.name, markdown: uploadedBackupMarkdown({info, url, days, restoreCommand})};
}
