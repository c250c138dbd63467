import {existsSync, rmSync} from 'node:fs';
import {startContainerd} from '../agent/containerd.ts';
import {startNode} from '../agent/node.ts';
import {initService, notifyReady} from '../children.ts';
import {startControllers} from '../controllers/index.ts';
import {TAG} from '../files.ts';
import {SERVER_FLAGS} from '../flags.ts';
import {log} from '../log.ts';
import {exemptClusterRanges} from '../proxy.ts';
import type {Settings} from '../settings.ts';
import {parseCommand} from '../usage.ts';
import {checkBootstrapData, fetchBootstrapData, loadKeysFromSqlite} from './bootstrap.ts';
import {startApiServer, startControllerManager, startScheduler} from './control-plane.ts';
import {startDatastore} from './datastore.ts';
import {installPackagedObjects} from './manifests.ts';
import {checkOwnPassword} from './node-passwords.ts';
import {publishAccess, publishRoles} from './publish.ts';
import {resetCluster} from './reset.ts';
import {Server} from './server.ts';
import {startSupervisor} from './supervisor.ts';

const UNSUPPORTED_FLAGS = ['datastore-endpoint', 'disable-etcd', 'disable-apiserver', 'disable-controller-manager'];

export async function runServer(args: string[]): Promise<void> {
  const settings = parseCommand('server', SERVER_FLAGS, args);
  initService('server');
  validateSettings(settings);
  exemptClusterRanges(settings);
  log('info', `Starting k3s ${TAG} (00000000)`);
  const server = await Server.create(settings);
  if (settings.isOn('cluster-reset')) return resetCluster(server);
  rmSync(server.resetFlag, {force: true});

  const peers = server.mustJoin ? await fetchBootstrapData(server) : undefined;
  loadKeysFromSqlite(server);
  server.pki.prepare(settings, server.identity);
  await startSupervisor(server);
  const runsPods = !settings.isOn('disable-agent');
  const containerd = runsPods && startContainerd(settings, settings.text('flannel-backend'));

  await startDatastore(server, peers);
  await checkBootstrapData(server);
  publishAccess(server);
  await startApiServer(server);
  startControllerManager(server);
  if (!settings.isOn('disable-scheduler')) startScheduler(server);
  await installPackagedObjects(server);
  startControllers(server);
  log('info', 'k3s is up and running');
  // As with k3s, the service is active a moment before the server's own Node exists.
  notifyReady();

  if (!runsPods) return;
  await Promise.all([containerd, checkOwnPassword(server)]);
  await startNode('server', settings, server.identity, server.pki.nodeCredentials(server.identity));
  await publishRoles(server);
}

function validateSettings(settings: Settings): void {
  const restorePath = settings.text('cluster-reset-restore-path');
  if (restorePath && !settings.isOn('cluster-reset')) {
    throw new Error('invalid flag use; --cluster-reset required with --cluster-reset-restore-path');
  }
  const tokenFile = `${settings.dataDir}/server/token`;
  if (restorePath && !settings.text('token') && !existsSync(tokenFile)) {
    throw new Error(`${tokenFile} does not exist, please pass --token to complete the restoration`);
  }
  if (restorePath && !existsSync(restorePath)) throw new Error(`etcd: snapshot path does not exist: ${restorePath}`);
  for (const flag of UNSUPPORTED_FLAGS) {
    if (!['', 'false'].includes(settings.text(flag))) throw new Error(`The lab's stand-in does not support --${flag}.`);
  }
}
