import {existsSync} from 'node:fs';
import {initService, notifyReady} from '../children.ts';
import {TAG} from '../files.ts';
import {AGENT_FLAGS} from '../flags.ts';
import {resolveIdentity} from '../identity.ts';
import {log} from '../log.ts';
import {retry} from '../retry.ts';
import {parseToken} from '../tokens.ts';
import {parseServerUrl} from '../trust.ts';
import {parseCommand} from '../usage.ts';
import {LoadBalancer} from './load-balancer.ts';
import {startContainerd} from './containerd.ts';
import {join, supervisorClient} from './join.ts';
import {startNode} from './node.ts';

export async function runAgent(args: string[]): Promise<void> {
  const settings = parseCommand('agent', AGENT_FLAGS, args);
  initService('agent');
  const folder = `${settings.dataDir}/agent`;
  const token = await settings.secret('token');
  if (!token && !existsSync(`${folder}/client-kubelet.crt`)) throw new Error('--token is required');
  if (!settings.text('server')) throw new Error('--server is required');
  log('info', `Starting k3s agent ${TAG} (00000000)`);

  const identity = resolveIdentity(settings);
  const balancer = await LoadBalancer.start(parseServerUrl(settings.text('server')), folder);
  const credentials = await join(identity, parseToken(token), folder);
  const supervisor = supervisorClient(credentials);
  balancer.watchServers(supervisor);
  const config = await retry('Waiting to retrieve agent configuration', 500, () => supervisor.json('/v1-k3s/config'));
  await startContainerd(settings, config['flannel-backend']);
  await startNode('agent', settings, identity, credentials);
  log('info', 'k3s agent is up and running');
  notifyReady();
}
