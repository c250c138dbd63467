// What a server publishes: token files and a kubeconfig for its administrator, and role labels on its Node.
import {chmodSync, rmSync, symlinkSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {CONTROL_PLANE_LABEL, ETCD_LABEL, MEMBER_ADDRESS, MEMBER_NAME} from '../controllers/nodes.ts';
import {ADMIN_KUBECONFIG, TAG, write} from '../files.ts';
import {NODES} from '../kube.ts';
import {kubeconfig} from '../kubeconfig.ts';
import {retry} from '../retry.ts';
import {fullToken} from '../tokens.ts';
import type {Server} from './server.ts';

/** k3s's Node is Ready about a second before it has the etcd label. */
const ETCD_LABEL_DELAY_MS = 2000;

export function publishAccess({folder, pki, token, agentPassword, settings, port}: Server): void {
  write(`${folder}/token`, `${fullToken(pki.serverCa, `server:${token.password}`)}\n`);
  for (const link of ['node-token', 'agent-token']) {
    rmSync(`${folder}/${link}`, {force: true});
    symlinkSync(`${folder}/token`, `${folder}/${link}`);
  }
  if (agentPassword !== token.password) {
    write(`${folder}/agent-token`, `${fullToken(pki.serverCa, `node:${agentPassword}`)}\n`);
  }
  chmodSync(folder, 0o700);

  const file = settings.text('write-kubeconfig') || ADMIN_KUBECONFIG;
  write(file, kubeconfig(`https://127.0.0.1:${port}`, pki.credentials('client-admin')));
  chmodSync(file, Number.parseInt(settings.text('write-kubeconfig-mode') || '600', 8));
}

export async function publishRoles(server: Server): Promise<void> {
  const {name, address} = server.identity;
  const hasMasterLabel = Number(TAG.split('.')[1]) < 34;
  const labels = {
    [CONTROL_PLANE_LABEL]: 'true',
    ...(hasMasterLabel && {'node-role.kubernetes.io/master': 'true'}),
    ...(server.usesEtcd && {[ETCD_LABEL]: 'true'}),
  };
  const annotations = server.usesEtcd ? {[MEMBER_NAME]: server.memberName, [MEMBER_ADDRESS]: address} : {};
  if (server.usesEtcd) await sleep(ETCD_LABEL_DELAY_MS);
  await retry('Waiting to set the role labels', 500, () => {
    return server.kube.patch(`${NODES}/${name}`, {metadata: {labels, annotations}});
  });
}
