import {UserError} from '../base/errors.ts';
import {didYouMean, list} from '../base/text.ts';
import type {Cluster} from '../config/cluster.ts';
import type {Policy} from '../config/policy.ts';
import {knownHostsPath, type PoolsFile} from '../config/pools-file.ts';
import type {ClusterClient} from '../plan/cluster-client.ts';
import {scopeOf, type ClusterScope, type Scope} from '../plan/scope.ts';
import type {ConnectContext, RuntimeContext} from '../providers/context.ts';
import {providerOf} from '../providers/index.ts';
import {SshPool} from '../ssh/pool.ts';

/** The parsed configuration from the user's repository. */
export interface ConfigFiles {
  file: PoolsFile;
  policy: Policy;
  /** The text of the pools file's known_hosts; empty if there is none. */
  knownHosts: string;
}

/** The files of one run, and its connections to the clusters that they name. */
export class Workspace {
  readonly file: PoolsFile;
  readonly policy: Policy;
  readonly knownHosts: string;
  readonly runtime: RuntimeContext;
  readonly ssh: SshPool;
  readonly timeOfDay: () => number;
  readonly #clients = new Map<string, ClusterClient>();

  /** `maySendPassword` is asked before each use of a sudo password. */
  constructor(
    {file, policy, knownHosts}: ConfigFiles,
    runtime: RuntimeContext,
    maySendPassword: (destination: string) => boolean = () => true,
  ) {
    this.file = file;
    this.policy = policy;
    this.knownHosts = knownHosts;
    this.runtime = runtime;
    this.timeOfDay = runtime.timeOfDay ?? (() => runtime.clock.now());
    this.ssh = new SshPool({...runtime, knownHosts, maySendPassword});
  }

  cluster(name: string): Cluster {
    const cluster = this.file.clusters.find(each => each.name === name);
    if (cluster) return cluster;
    const names = this.file.clusters.map(each => each.name);
    const hint = didYouMean(name, names) || ` It has ${list(names, {max: 12}) || 'none'}.`;
    throw new UserError(`${this.file.path} has no cluster ${JSON.stringify(name.slice(0, 80))}.${hint}`);
  }

  client(name: string): ClusterClient {
    const cluster = this.cluster(name);
    const client = this.#clients.get(name) ?? providerOf(cluster).connect(cluster, this.contextOf(cluster));
    this.#clients.set(name, client);
    return client;
  }

  /** The clusters that a scope covers, each with its part of the scope. */
  clustersIn(scope: Scope): {cluster: Cluster; part: ClusterScope}[] {
    return this.file.clusters.flatMap(cluster => {
      const part = scopeOf(cluster, scope);
      return part ? [{cluster, part}] : [];
    });
  }

  contextOf(cluster: Cluster): ConnectContext {
    const {file, policy, ssh} = this;
    return {
      ...this.runtime,
      timeOfDay: this.timeOfDay,
      owner: file.owner,
      locate: path => file.locate(['clusters', cluster.name, ...path]),
      policy,
      ssh,
      knownHosts: {path: knownHostsPath(file.path), text: this.knownHosts},
    };
  }

  /** The process cannot end until this is called. */
  close(): void {
    this.ssh.close();
  }
}
