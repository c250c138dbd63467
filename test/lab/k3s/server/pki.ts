import {execFileSync} from 'node:child_process';
import {createPrivateKey, generateKeyPairSync, X509Certificate} from 'node:crypto';
import {isIP} from 'node:net';
import {hostname} from 'node:os';
import type {NodeCredentials} from '../agent/join.ts';
import {read, readIfPresent, readOrCreate, write} from '../files.ts';
import type {Identity} from '../identity.ts';
import {DIRECT_NAME} from '../kube.ts';
import type {Credentials} from '../kubeconfig.ts';
import type {Settings} from '../settings.ts';

const AUTHORITIES = ['server-ca', 'client-ca', 'request-header-ca', 'etcd/server-ca', 'etcd/peer-ca'];
/** The files that are identical on every server of a cluster. */
export const SHARED_FILES = ['service.key', ...AUTHORITIES.flatMap(name => [`${name}.crt`, `${name}.key`])];

const DAY_MS = 86_400_000;
const RENEW_WITHIN_DAYS = 120;
const LEAF_DAYS = process.env.CATTLE_NEW_SIGNED_CERT_EXPIRATION_DAYS || '365';
const API_NAMES = [
  'kubernetes',
  'kubernetes.default',
  'kubernetes.default.svc',
  'kubernetes.default.svc.cluster.local',
];

/** The folder server/tls. */
export class Pki {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  get serverCa(): string {
    return this.read('server-ca.crt');
  }

  read(file: string): string {
    return read(`${this.folder}/${file}`);
  }

  credentials(leaf: string, authority = 'server-ca'): Credentials {
    return {ca: this.read(`${authority}.crt`), cert: this.read(`${leaf}.crt`), key: this.read(`${leaf}.key`)};
  }

  /** Creates missing keys and certificates. Leaf certificates are renewed only here, at startup. */
  prepare(settings: Settings, {name, address}: Identity): void {
    readOrCreate(`${this.folder}/service.key`, newKey);
    for (const authority of AUTHORITIES) this.ensureAuthority(authority);

    const own = ['localhost', '127.0.0.1', name, address];
    const listed = ['tls-san', 'node-external-ip', 'advertise-address'].flatMap(flag => settings.items(flag));
    const apiNames = [...own, hostname(), ...listed, ...API_NAMES, '10.43.0.1', DIRECT_NAME];
    this.ensureLeaf('serving-kube-apiserver', 'server-ca', '/CN=kube-apiserver', apiNames);
    this.ensureLeaf('client-admin', 'client-ca', '/O=system:masters/CN=system:admin');
    this.ensureLeaf('client-kube-apiserver', 'client-ca', '/O=system:masters/CN=system:apiserver');
    this.ensureLeaf('client-auth-proxy', 'request-header-ca', '/CN=system:auth-proxy');
    this.ensureLeaf('etcd/client', 'etcd/server-ca', '/CN=etcd-client');
    this.ensureLeaf('etcd/server-client', 'etcd/server-ca', '/CN=etcd-server', own);
    this.ensureLeaf('etcd/peer-server-client', 'etcd/peer-ca', '/CN=etcd-peer', own);
  }

  nodeCredentials({name, address}: Identity): NodeCredentials {
    return {
      ca: this.serverCa,
      clientCa: this.read('client-ca.crt'),
      ...this.issue('client-ca', `/O=system:nodes/CN=system:node:${name}`, []),
      serving: this.issue('server-ca', `/CN=${name}`, ['localhost', '127.0.0.1', name, address]),
    };
  }

  private ensureAuthority(name: string): void {
    readOrCreate(`${this.folder}/${name}.crt`, () => {
      const subject = `/CN=k3s-${name.replace('/', '-')}@${Math.floor(Date.now() / 1000)}`;
      const extensions = ['basicConstraints=critical,CA:true', 'keyUsage=critical,digitalSignature,keyCertSign'];
      const {cert, key} = createCertificate(['-subj', subject, '-days', '3650'], extensions);
      write(`${this.folder}/${name}.key`, key);
      return cert;
    });
  }

  private ensureLeaf(name: string, authority: string, subject: string, names: string[] = []): void {
    const existing = readIfPresent(`${this.folder}/${name}.crt`);
    if (existing && isStillValid(existing, this.read(`${name}.key`), this.read(`${authority}.crt`), names)) return;
    const {cert, key} = this.issue(authority, subject, names);
    write(`${this.folder}/${name}.key`, key);
    write(`${this.folder}/${name}.crt`, cert, 0o644);
  }

  /** As in k3s's files, the CA certificate follows the leaf. */
  private issue(authority: string, subject: string, names: string[]): {cert: string; key: string} {
    const signer = ['-CA', `${this.folder}/${authority}.crt`, '-CAkey', `${this.folder}/${authority}.key`];
    const alternatives = names.map(name => `${isIP(name) ? 'IP' : 'DNS'}:${name}`);
    const extensions =
      names.length > 0
        ? ['extendedKeyUsage=serverAuth,clientAuth', `subjectAltName=${[...new Set(alternatives)].join(',')}`]
        : ['extendedKeyUsage=clientAuth'];
    const {cert, key} = createCertificate([...signer, '-subj', subject, '-days', LEAF_DAYS], extensions);
    return {cert: cert + this.read(`${authority}.crt`), key};
  }
}

function newKey(): string {
  const {privateKey} = generateKeyPairSync('ec', {namedCurve: 'P-256'});
  return privateKey.export({type: 'sec1', format: 'pem'}).toString();
}

function createCertificate(args: string[], extensions: string[]): {cert: string; key: string} {
  const request = ['req', '-x509', '-config', '/dev/null', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256'];
  const added = extensions.flatMap(extension => ['-addext', extension]);
  const pem = execFileSync('openssl', [...request, '-nodes', '-keyout', '-', ...args, ...added], {stdio: 'pipe'});
  const [key, cert] = pem.toString().split(/(?=-----BEGIN)/);
  return {cert: cert!, key: key!};
}

function isStillValid(pem: string, key: string, authority: string, names: string[]): boolean {
  const certificate = new X509Certificate(pem);
  return (
    Date.parse(certificate.validTo) > Date.now() + RENEW_WITHIN_DAYS * DAY_MS &&
    certificate.checkPrivateKey(createPrivateKey(key)) &&
    certificate.verify(new X509Certificate(authority).publicKey) &&
    names.every(name => (isIP(name) ? certificate.checkIP(name) : certificate.checkHost(name)))
  );
}
