import {execFileSync} from 'node:child_process';
import {existsSync, renameSync, rmSync} from 'node:fs';
import {stop} from '../children.ts';
import {ETCD_BIN, write} from '../files.ts';
import {log} from '../log.ts';
import {checkBootstrapData} from './bootstrap.ts';
import {startMember, waitForQuorum} from './datastore.ts';
import {publishAccess} from './publish.ts';
import type {Server} from './server.ts';

/** `k3s server --cluster-reset`: leaves this server as etcd's only member, with a snapshot's data if one is named. */
export async function resetCluster(server: Server): Promise<void> {
  const snapshot = server.settings.text('cluster-reset-restore-path');
  if (server.settings.text('server')) {
    throw new Error(
      'cannot perform cluster-reset while server URL is set - remove server from configuration before resetting',
    );
  }
  if (!snapshot && existsSync(server.resetFlag)) {
    throw new Error(
      'Managed etcd cluster membership was previously reset, please remove the cluster-reset flag and start k3s ' +
        `normally. If you need to perform another cluster reset, you must first manually delete ${server.resetFlag}`,
    );
  }

  if (snapshot) restore(server, snapshot);
  rmSync(`${server.etcdFolder}/name`, {force: true});
  write(server.resetFlag, '');
  server.pki.prepare(server.settings, server.identity);
  startMember(server, ['--force-new-cluster', `--initial-cluster=${server.memberName}=${server.peerUrl}`]);
  await waitForQuorum(server);
  for (const member of await server.etcd.members()) await server.etcd.updatePeerUrl(member, server.peerUrl);
  await checkBootstrapData(server);
  server.pki.prepare(server.settings, server.identity);
  publishAccess(server);

  log(
    'info',
    'Managed etcd cluster membership has been reset, restart without --cluster-reset flag now. ' +
      'Backup and delete ${datadir}/server/db on each peer etcd server and rejoin the nodes',
  );
  await stop();
}

function restore({etcdFolder, peerUrl}: Server, snapshot: string): void {
  if (existsSync(etcdFolder)) renameSync(etcdFolder, `${etcdFolder}-old-${Math.floor(Date.now() / 1000)}`);
  const cluster = [`--initial-cluster=default=${peerUrl}`, `--initial-advertise-peer-urls=${peerUrl}`];
  execFileSync(`${ETCD_BIN}/etcdctl`, ['snapshot', 'restore', snapshot, `--data-dir=${etcdFolder}`, ...cluster]);
}
