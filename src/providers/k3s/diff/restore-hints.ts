// The messages that name the line which restores a cluster.
import {UserError} from '../../../base/errors.ts';
import {ageOf} from '../../../plan/backups.ts';
import {RESTORE} from '../../../plan/operations/restore.ts';
import {tryParseManifest} from '../backups/manifest.ts';
import {storedBackupsOf, type BackupOnServer} from '../backups/stored.ts';
import {isOurs, type ObservedHost} from '../observe/state.ts';
import type {PlanInput} from './plan-builder.ts';

type HintInput = Pick<PlanInput, 'owner' | 'cluster' | 'commandFor'>;

export function restoreCommand({cluster, commandFor}: HintInput, backup: string): string {
  return commandFor({targets: [cluster.name], operation: {...RESTORE, argument: backup}}, [cluster.name]);
}

/** The newest backup on a server that can bring the cluster to `version`. One without a manifest may be able to. */
export function backupAt(input: HintInput, listed: readonly ObservedHost[], version: string) {
  const all = storedBackupsOf(input, listed);
  const isAtVersion = (backup: BackupOnServer) => tryParseManifest(backup)?.version === version;
  return all.find(isAtVersion) ?? all.find(({manifest}) => manifest === undefined);
}

/** It ends with the command, so it must end a message. */
export function restoreHint(input: PlanInput): string {
  const {cluster, observed} = input;
  const backup = backupAt(input, observed.listed, cluster.version);
  const which = backup
    ? `the backup from ${ageOf(backup.name, observed.now)} ago`
    : 'a backup, with its file or its name in place of BACKUP';
  return `To restore ${which}: ${restoreCommand(input, backup?.name ?? 'BACKUP')}`;
}

export function lostServersHint(input: PlanInput): string {
  return `If its servers are lost, list new or re-imaged hosts in their place. ${restoreHint(input)}`;
}

export function lostQuorumHint(input: PlanInput): string {
  return (
    'Bring more than half of its servers back. If they are lost, list only hosts that answer in "servers", and restore ' +
    `it. "nodepool backup ${input.cluster.name}" can still save a surviving server's data. ${restoreHint(input)}`
  );
}

/** Its servers may hold different data, so nothing but a restore or a destroy may touch the cluster. */
export function refuseUnfinishedRestore(input: HintInput, listed: readonly ObservedHost[]): void {
  const {owner, cluster} = input;
  const backup = listed.find(({facts}) => facts?.restoring && isOurs(facts.mark, owner, cluster))?.facts?.restoring;
  if (!backup) return;
  const command = restoreCommand(input, backup);
  throw new UserError(`${cluster.name}: a restore is running or was interrupted. To finish it: ${command}`);
}
