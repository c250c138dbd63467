import type {ConnectContext} from '../context.ts';
import type {K3sCluster} from './config/cluster.ts';
import type {ClusterContext} from './observe/observe.ts';

export function clusterContextOf(cluster: K3sCluster, context: ConnectContext): ClusterContext {
  const {owner, policy, log, clock, timeOfDay, redactor, env, ssh, commandFor, findBackupFile} = context;
  const connect: ClusterContext['connect'] = (host, pool) => ssh.host(host, `${cluster.name}/${pool}`);
  return {
    owner,
    locate: path => context.locate(path),
    policy,
    log,
    clock,
    timeOfDay,
    redactor,
    cluster,
    secrets: context.credentials.secrets,
    env,
    connect,
    commandFor,
    findBackupFile,
  };
}
