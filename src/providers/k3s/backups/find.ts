// Finds the backup that a restore names, on a server or in an encrypted file, and verifies it.
import {z} from 'zod';
import {UserError} from '../../../base/errors.ts';
import {didYouMean} from '../../../base/text.ts';
import {SERVERS} from '../config/cluster.ts';
import {backedUpSettingsOf} from '../diff/settings.ts';
import {newestTag} from '../diff/versions.ts';
import type {ClusterContext} from '../observe/observe.ts';
import type {ObservedHost} from '../observe/state.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {parseManifest, type FoundBackup} from './manifest.ts';
import {storedBackupsOf, type BackupOnServer} from './stored.ts';
import {snapshotFolderOf} from './take.ts';

const READ_TIMEOUT_MS = 900_000;

export async function findBackup(
  context: ClusterContext,
  listed: readonly ObservedHost[],
  reference: string,
): Promise<FoundBackup> {
  const {name: cluster} = context.cluster;
  const all = storedBackupsOf(context, listed);
  const stored = all.find(({name}) => name === reference);
  if (stored) return stored.manifest ? verifyStored(context, stored, stored.manifest) : describeOld(context, stored);

  const file = await context.findBackupFile(reference);
  if (file) return {...parseManifest(file.manifest, reference), source: file};
  const unread = listed.flatMap(({pool, fault, facts}) => (pool.name === SERVERS && (fault ?? facts.sudoError)) || []);
  const hint =
    didYouMean(
      reference,
      all.map(({name}) => name),
    ) || ` "nodepool backup ${cluster} --list" shows those on its servers.`;
  const problem = `${cluster}: there is no backup ${JSON.stringify(reference)}, on its servers or as a file or artifact.${hint}`;
  throw new UserError([problem, ...unread.map(({message}) => message)].join('\n'));
}

function accessTo(context: ClusterContext, {name, server}: BackupOnServer) {
  const connection = context.connect(server.host, SERVERS);
  return {
    what: `${connection.where}: the backup ${name}`,
    source: server.host,
    run: (action: string, ...args: string[]) =>
      connection.run(SCRIPTS.storedBackup, {
        args: [action, name, ...args],
        as: 'root',
        repeatable: true,
        timeoutMs: READ_TIMEOUT_MS,
      }),
  };
}

async function verifyStored(context: ClusterContext, stored: BackupOnServer, text: string): Promise<FoundBackup> {
  const {what, source, run} = accessTo(context, stored);
  const manifest = parseManifest(text, what);
  if ((await run('checksum')).stdout.trim() === manifest.sha256) return {...manifest, name: stored.name, source};
  throw new UserError(`${what} is truncated or was altered: its checksum does not match. Use another backup.`);
}

const oldBackup = z.tuple([z.enum(['sqlite', 'etcd']), z.coerce.number().positive()], z.string());

/** A backup from release 1.0.0 has no manifest. Its data shows the version, and the rest is as its server is now. */
async function describeOld(context: ClusterContext, stored: BackupOnServer): Promise<FoundBackup> {
  const {what, source, run} = accessTo(context, stored);
  const {facts} = stored.server;
  const {stdout} = await run('describe-old', snapshotFolderOf(facts));
  const [datastore, dataBytes, ...versions] = oldBackup.safeParse(stdout.trim().split('\n')).data ?? [];
  const version = newestTag(versions);
  if (!datastore || !dataBytes || !version || !facts.mark?.ca) {
    throw new UserError(
      `${what} is incomplete: its snapshot or its database is missing or damaged. Use another backup.`,
    );
  }
  const {owner, cluster, ca} = facts.mark;
  const settings = facts.k3s ? backedUpSettingsOf(facts.k3s) : {fromFile: {}, fromHost: {}};
  return {
    name: stored.name,
    owner,
    cluster,
    ca,
    version,
    servers: [],
    settings,
    datastore,
    dataBytes,
    sha256: null,
    source,
  };
}
