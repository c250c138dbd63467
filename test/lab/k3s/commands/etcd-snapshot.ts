import {execFileSync} from 'node:child_process';
import {existsSync, mkdirSync, rmSync, statSync} from 'node:fs';
import {basename} from 'node:path';
import {ETCD_BIN, filesIn, read} from '../files.ts';
import {SNAPSHOT_FLAGS} from '../flags.ts';
import {log} from '../log.ts';
import {Etcd} from '../server/etcd.ts';
import {Pki} from '../server/pki.ts';
import {Settings} from '../settings.ts';
import {printTable} from './table.ts';

const ENDPOINT = 'https://127.0.0.1:2379';

/** `k3s etcd-snapshot save | ls | delete | prune`. Like k3s's, each needs a running server with embedded etcd. */
export async function etcdSnapshot(args: string[]): Promise<void> {
  const settings = new Settings(SNAPSHOT_FLAGS, args);
  const [action = '', ...names] = settings.operands;
  const server = `${settings.dataDir}/server`;
  if (!existsSync(`${server}/token`)) throw new Error(`open ${server}/token: no such file or directory`);
  if (!existsSync(`${server}/db/etcd/name`)) throw new Error('etcd datastore disabled');
  const pki = new Pki(`${server}/tls`);
  await new Etcd(ENDPOINT, pki).members();

  const folder = settings.text('dir') || `${server}/db/snapshots`;
  const prefix = settings.text('name') || 'on-demand';
  const snapshots = filesIn(folder, /-\d+$/).sort((one, other) => timeOf(one) - timeOf(other));
  // The lab has no S3. As in k3s, every action fails if the bucket cannot be reached.
  if (settings.isOn('etcd-s3')) throw new Error('failed to initialize S3 client');
  if (action === 'save') {
    const node = read(`${server}/db/etcd/name`).replace(/-[^-]*$/, '');
    mkdirSync(folder, {recursive: true, mode: 0o700});
    save(pki, `${folder}/${prefix}-${node}-${Math.floor(Date.now() / 1000)}`);
  } else if (['ls', 'list', 'l'].includes(action)) {
    list(snapshots);
  } else if (action === 'delete') {
    if (names.length === 0) throw new Error('no snapshots given for removal');
    remove(snapshots.filter(file => names.includes(basename(file))));
  } else if (action === 'prune') {
    const kept = Number(settings.text('snapshot-retention') || 5);
    if (kept > 0) remove(snapshots.filter(file => basename(file).startsWith(prefix)).slice(0, -kept));
  } else throw new Error(`No help topic for '${action}'`);
}

const timeOf = (file: string) => Number(/\d+$/.exec(file)![0]);

function save({folder}: Pki, file: string): void {
  const tls = [
    `--cacert=${folder}/etcd/server-ca.crt`,
    `--cert=${folder}/etcd/client.crt`,
    `--key=${folder}/etcd/client.key`,
  ];
  execFileSync(`${ETCD_BIN}/etcdctl`, [`--endpoints=${ENDPOINT}`, ...tls, 'snapshot', 'save', file], {stdio: 'pipe'});
  log('info', `Snapshot ${basename(file)} saved.`);
}

function list(files: string[]): void {
  const rows = files.map(file => {
    const created = new Date(timeOf(file) * 1000).toISOString().replace('.000', '');
    return [basename(file), `file://${file}`, String(statSync(file).size), created];
  });
  printTable(['Name', 'Location', 'Size', 'Created'], rows);
}

function remove(files: string[]): void {
  for (const file of files) {
    rmSync(file);
    log('info', `Snapshot ${basename(file)} deleted.`);
  }
}
