import {randomBytes} from 'node:crypto';
import {existsSync, renameSync} from 'node:fs';
import {readIfPresent, readOrCreate} from '../files.ts';
import {HttpClient} from '../http.ts';
import {resolveIdentity, type Identity} from '../identity.ts';
import {Kube, LOCAL_API} from '../kube.ts';
import {log} from '../log.ts';
import type {Settings} from '../settings.ts';
import {parseToken, type Token} from '../tokens.ts';
import {Etcd} from './etcd.ts';
import {Pki} from './pki.ts';

/** The etcd that stands in for SQLite listens here, so that the usual etcd ports stay closed. */
export const SQLITE_URLS = {client: 'https://127.0.0.1:2399', peer: 'https://127.0.0.1:2398'};

/** State shared by the components of a running server. */
export class Server {
  readonly settings: Settings;
  readonly identity: Identity;
  readonly folder: string;
  readonly pki: Pki;
  readonly token: Token;
  readonly agentPassword: string;
  readonly usesEtcd: boolean;
  readonly mustJoin: boolean;
  isApiReady = false;
  /** Each server's address and port, from the latest list of Nodes. */
  apiServers: string[] = [];
  private clients: {kube?: Kube; etcd?: Etcd} = {};

  private constructor(settings: Settings, token: string, agentToken: string) {
    this.settings = settings;
    this.identity = resolveIdentity(settings);
    this.folder = `${settings.dataDir}/server`;
    this.pki = new Pki(`${this.folder}/tls`);
    this.discardRemovedMember();

    // Once etcd has data on disk, cluster-init and server are ignored.
    const hasEtcdData = existsSync(`${this.etcdFolder}/member/wal`);
    // A join needs a configured token: server/token does not count. Without one it starts a new cluster on SQLite.
    this.mustJoin = !hasEtcdData && settings.text('server') !== '' && token !== '';
    this.usesEtcd = hasEtcdData || this.mustJoin || settings.isOn('cluster-init') || settings.isOn('cluster-reset');

    const known = token || readIfPresent(`${this.folder}/token`)?.trim();
    if (!known && !hasEtcdData && settings.text('server')) throw new Error('K3S_TOKEN is required to join a cluster');
    this.token = parseToken(
      known || readOrCreate(`${this.folder}/cred/password`, () => randomBytes(16).toString('hex')),
    );
    this.agentPassword = agentToken ? parseToken(agentToken).password : this.token.password;
  }

  static async create(settings: Settings): Promise<Server> {
    return new Server(settings, await settings.secret('token'), await settings.secret('agent-token'));
  }

  get port(): number {
    return Number(this.settings.text('https-listen-port') || 6443);
  }

  get etcdFolder(): string {
    return `${this.folder}/db/etcd`;
  }

  get resetFlag(): string {
    return `${this.folder}/db/reset-flag`;
  }

  get memberName(): string {
    return readOrCreate(`${this.etcdFolder}/name`, () => `${this.identity.name}-${randomBytes(4).toString('hex')}`);
  }

  get peerUrl(): string {
    return `https://${this.identity.address}:2380`;
  }

  get datastoreUrl(): string {
    return this.usesEtcd ? 'https://127.0.0.1:2379' : SQLITE_URLS.client;
  }

  get kube(): Kube {
    return (this.clients.kube ??= new Kube(new HttpClient(LOCAL_API, this.pki.credentials('client-admin'))));
  }

  get etcd(): Etcd {
    return (this.clients.etcd ??= new Etcd(this.datastoreUrl, this.pki));
  }

  private discardRemovedMember(): void {
    if (!existsSync(`${this.etcdFolder}/tombstone`)) return;
    log('info', 'tombstone file has been detected, removing data dir to rejoin the cluster');
    renameSync(this.etcdFolder, `${this.etcdFolder}-backup-${Date.now()}`);
  }
}
