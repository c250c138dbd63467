// Both datastores are a real etcd. The one that stands in for SQLite is in db/kine, and state.db holds only the keys.
import {existsSync, mkdirSync, renameSync, rmSync} from 'node:fs';
import {exitAfter, startChild} from '../children.ts';
import {ETCD_BIN, readIfPresent, write} from '../files.ts';
import {fatal, log, shutDown} from '../log.ts';
import {retry} from '../retry.ts';
import {SQLITE_HEADER} from './bootstrap.ts';
import {Etcd, type Member} from './etcd.ts';
import {SQLITE_URLS, type Server} from './server.ts';

/** How long a removed server keeps running before it loses its leases and systemd restarts it. */
const EXIT_AFTER_REMOVAL_MS = 15_000;

/** `peers` are the members of the cluster to join, if there is one. */
export async function startDatastore(server: Server, peers?: Member[]): Promise<void> {
  if (!server.usesEtcd) startSqlite(server);
  else if (peers) startMember(server, await joinArguments(server, peers));
  else {
    migrateFromSqlite(server);
    startMember(server, [`--initial-cluster=${server.memberName}=${server.peerUrl}`]);
  }
  await waitForQuorum(server);
  if (server.usesEtcd) await retry('Failed to test data store connection', 1000, () => checkMembership(server));
}

export async function waitForQuorum(server: Server): Promise<void> {
  await retry('Waiting for etcd server to become available', 50, () => server.etcd.getPrefix('/bootstrap'));
}

function startSqlite(server: Server): void {
  const db = `${server.folder}/db`;
  // Unlike SQLite, an etcd that was killed while it created its log never gets a leader. Until state.db holds the keys,
  // there is nothing to keep.
  if ((readIfPresent(`${db}/state.db`) ?? SQLITE_HEADER) === SQLITE_HEADER) {
    rmSync(`${db}/kine`, {recursive: true, force: true});
    write(`${db}/state.db`, SQLITE_HEADER);
  }
  startEtcd(server, `${db}/kine`, [
    `--listen-client-urls=${SQLITE_URLS.client}`,
    `--advertise-client-urls=${SQLITE_URLS.client}`,
    `--listen-peer-urls=${SQLITE_URLS.peer}`,
    `--initial-advertise-peer-urls=${SQLITE_URLS.peer}`,
    `--initial-cluster=default=${SQLITE_URLS.peer}`,
    '--heartbeat-interval=50',
    '--election-timeout=250',
  ]);
}

function migrateFromSqlite({folder, etcdFolder}: Server): void {
  if (!existsSync(`${folder}/db/state.db`)) return;
  log('info', 'Migrating content from sqlite to etcd');
  mkdirSync(etcdFolder, {recursive: true});
  if (!existsSync(`${etcdFolder}/member`)) renameSync(`${folder}/db/kine/member`, `${etcdFolder}/member`);
  rmSync(`${folder}/db/kine`, {recursive: true, force: true});
  renameSync(`${folder}/db/state.db`, `${folder}/db/state.db.migrated`);
}

export function startMember(server: Server, args: string[]): void {
  const clientUrl = `https://${server.identity.address}:2379`;
  startEtcd(server, server.etcdFolder, [
    `--name=${server.memberName}`,
    `--listen-client-urls=${clientUrl},${server.datastoreUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${server.peerUrl}`,
    `--initial-advertise-peer-urls=${server.peerUrl}`,
    '--listen-metrics-urls=http://127.0.0.1:2381',
    '--pre-vote',
    '--heartbeat-interval=200',
    ...args,
    ...server.settings.componentArgs('etcd-arg'),
  ]);
}

function startEtcd(server: Server, dataFolder: string, args: string[]): void {
  const tls = `${server.pki.folder}/etcd`;
  const common = [
    `--data-dir=${dataFolder}`,
    '--logger=zap',
    '--log-level=warn',
    '--client-cert-auth',
    `--trusted-ca-file=${tls}/server-ca.crt`,
    `--cert-file=${tls}/server-client.crt`,
    `--key-file=${tls}/server-client.key`,
    '--peer-client-cert-auth',
    `--peer-trusted-ca-file=${tls}/peer-ca.crt`,
    `--peer-cert-file=${tls}/peer-server-client.crt`,
    `--peer-key-file=${tls}/peer-server-client.key`,
  ];
  startChild(`${ETCD_BIN}/etcd`, [...common, ...args], {
    // An etcd leader transfers its leadership before it stops.
    stopsGracefully: server.usesEtcd,
    onExit(output) {
      if (!output.includes('permanently removed from the cluster')) exitAfter('etcd', output);
      write(`${dataFolder}/tombstone`, '');
      log('info', 'this node has been removed from the cluster please restart k3s to rejoin the cluster');
      setTimeout(() => fatal('leaderelection lost'), EXIT_AFTER_REMOVAL_MS);
    },
  });
}

/** A new member starts as a learner, and a voting member promotes it. */
async function joinArguments(server: Server, peers: Member[]): Promise<string[]> {
  const {memberName, peerUrl} = server;
  if (peers.some(({name}) => name !== memberName && name?.replace(/-[^-]*$/, '') === server.identity.name)) {
    rmSync(`${server.etcdFolder}/name`);
    shutDown('etcd cluster join failed: duplicate node name found, please use a unique name for this node');
  }

  const isOurs = (member: Member) => member.peerURLs.includes(peerUrl) && (member.name ?? memberName) === memberName;
  const voters = peers.filter(peer => !peer.isLearner).flatMap(peer => peer.clientURLs ?? []);
  let attempt = 0;
  const members = await retry('Waiting for other members to finish joining etcd cluster', 500, async () => {
    const etcd = new Etcd(voters[attempt++ % voters.length]!, server.pki);
    const present = await etcd.members();
    return present.some(isOurs) ? present : etcd.addLearner(peerUrl);
  });
  const cluster = members.map(member => `${isOurs(member) ? memberName : member.name}=${member.peerURLs[0]}`);
  log('info', `Starting etcd to join cluster with members [${cluster.join(' ')}]`);
  return [`--initial-cluster=${cluster.join(',')}`, '--initial-cluster-state=existing'];
}

/** This check fails forever for a member whose address has changed. */
async function checkMembership({etcd, memberName, peerUrl}: Server): Promise<void> {
  const members = await etcd.members();
  const migrated = members.find(member => member.peerURLs.includes(SQLITE_URLS.peer));
  if (migrated) return etcd.updatePeerUrl(migrated, peerUrl);
  if (members.some(member => member.name === memberName && member.peerURLs.includes(peerUrl))) return;
  const found = members.map(member => `${member.name}=${member.peerURLs[0]}`).join(' ');
  throw new Error(
    `this server is not a member of the etcd cluster. Found [${found}], expect: ${memberName}=${peerUrl}`,
  );
}
