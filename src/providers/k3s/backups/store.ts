// `nodepool backup` on k3s. It takes no lock: a server runs one step at a time, and a backup changes nothing else.
import {UserError} from '../../../base/errors.ts';
import type {BackupStore, NewBackup} from '../../../plan/backups.ts';
import {isServing, KubeApi} from '../api/kubectl.ts';
import {SERVERS} from '../config/cluster.ts';
import {refuseUnfinishedRestore} from '../diff/restore-hints.ts';
import {newestTag} from '../diff/versions.ts';
import {gatherPoolFacts, type ClusterContext} from '../observe/observe.ts';
import {isOurs, sshTargetOf, type ObservedHost} from '../observe/state.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {recordBackupExport} from '../steps/record-members.ts';
import {RemoteHost} from '../steps/remote-host.ts';
import {infoOf, storedBackupsOf} from './stored.ts';
import {takeBackup} from './take.ts';

export function backupStoreOf(context: ClusterContext): BackupStore {
  const {cluster, log} = context;
  const gatherServers = () =>
    gatherPoolFacts(
      context,
      cluster.pools.filter(pool => pool.name === SERVERS),
    );
  return {
    create: async () => createBackup(context, await gatherServers()),
    async list() {
      const listed = await gatherServers();
      const faults = listed.flatMap(({fault, facts}) => fault ?? facts?.sudoError ?? []);
      if (faults[0] && faults.length === listed.length) throw faults[0];
      for (const {message} of faults) log.warn(cluster.name, `one server's backups are not listed: ${message}`);
      return storedBackupsOf(context, listed).map(backup =>
        infoOf(cluster.name, backup.server.facts.mark?.name ?? backup.server.host.address, backup),
      );
    },
  };
}

async function createBackup(context: ClusterContext, listed: readonly ObservedHost[]): Promise<NewBackup> {
  const {cluster, owner, clock, log} = context;
  refuseUnfinishedRestore(context, listed);
  const servers = listed.flatMap(({host, facts}) =>
    facts?.mark?.stage === 'ready' && isOurs(facts.mark, owner, cluster) && facts.k3s?.datastore
      ? {host, facts, name: facts.mark.name, connection: context.connect(host, SERVERS)}
      : [],
  );
  const serving = await Promise.all(servers.map(async each => each.facts.k3s?.active && isServing(each.connection)));
  const server = servers[serving.indexOf(true)] ?? servers[0];
  if (!server) {
    throw (
      listed.flatMap(({fault, facts}) => fault ?? facts?.sudoError ?? [])[0] ??
      new UserError(`${cluster.name}: none of its servers has a datastore to back up. Apply it first.`)
    );
  }

  const {host, facts, name: node, connection} = server;
  const machine = {name: node, pool: SERVERS, role: 'server', ssh: sshTargetOf(host), hostKey: facts.hostKey} as const;
  const remote = new RemoteHost(context, connection, machine, facts);
  const version = newestTag(servers.map(each => each.facts.k3s?.version)) ?? cluster.version;
  log.info(`${cluster.name}/${SERVERS} ${node}`, 'taking a backup');
  const addresses = listed.map(each => each.host.nodeIp ?? each.facts?.routeAddress ?? each.host.address);
  const {name, manifest} = await takeBackup(context, remote, {kind: 'manual', facts, version, servers: addresses});
  return {
    info: infoOf(cluster.name, node, {name, manifest}),
    manifest,
    async openArchive() {
      const session = await connection.open(SCRIPTS.storedBackup, {args: ['send', name], as: 'root'});
      session.stderr.resume();
      return session.stdout;
    },
    async recordExport() {
      if (serving.includes(true)) await recordBackupExport(new KubeApi(cluster.name, [connection], clock, 0), name);
    },
  };
}
