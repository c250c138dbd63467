// Reads user certificates (OpenSSH's PROTOCOL.certkeys), to explain a refusal. Only the host verifies them.
import {list} from '../base/text.ts';
import {SshError} from './errors.ts';
import {strings, WireReader} from './wire.ts';

export interface Certificate {
  /** Names it in errors. */
  source: string;
  /** As in a `-cert.pub` file. */
  line: string;
  /** Where ssh can read it, unless it came from the input or the agent. */
  file?: string;
  publicKey: Buffer;
  principals: string[];
  validFromMs: number;
  validUntilMs: number;
}

export const CERTIFICATE_INPUT = 'the ssh-certificate input (NODEPOOL_SSH_CERTIFICATE)';
const SUFFIX = '-cert-v01@openssh.com';
const USER_CERTIFICATE = 1;

/** How many fields its public key has. A security key adds its application. */
function keyFieldCount(type: string): number {
  return (type.includes('ed25519') ? 1 : 2) + (type.startsWith('sk-') ? 1 : 0);
}

/** Undefined for anything but a whole user certificate. */
export function parseCertificate(blob: Buffer, source: string): Certificate | undefined {
  try {
    const reader = new WireReader(blob);
    const [type, _nonce] = [reader.string().toString(), reader.string()];
    if (!type.endsWith(SUFFIX)) return undefined;
    const keyType = type.replace(SUFFIX, type.startsWith('sk-') ? '@openssh.com' : '');
    const publicKey = strings(keyType, ...Array.from({length: keyFieldCount(type)}, () => reader.string()));
    const [_serial, kind, _id] = [reader.uint64(), reader.uint32(), reader.string()];
    const principals: string[] = [];
    for (const names = new WireReader(reader.string()); !names.isAtEnd;) principals.push(names.string().toString());
    const [validFromMs, validUntilMs] = [reader.uint64() * 1000, reader.uint64() * 1000];
    const [_options, _extensions, _reserved, _authority, _signature] = Array.from({length: 5}, () => reader.string());
    if (kind !== USER_CERTIFICATE) return undefined;
    return {source, line: `${type} ${blob.toString('base64')}\n`, publicKey, principals, validFromMs, validUntilMs};
  } catch {
    return undefined;
  }
}

export function parseCertificateLine(line: string, source: string): Certificate | undefined {
  return parseCertificate(Buffer.from(line.trim().split(/\s+/)[1] ?? '', 'base64'), source);
}

/** One certificate a line. The error quotes nothing, because the text may be a private key. */
export function parseCertificateInput(text: string): Certificate[] {
  const lines = text.split(/[\r\n]+/).filter(line => line.trim());
  const certificates = lines.flatMap(line => parseCertificateLine(line, CERTIFICATE_INPUT) ?? []);
  if (certificates.length === lines.length) return certificates;
  const hint = 'Give the whole text of the file that ends in "-cert.pub", with each certificate on one line.';
  throw new SshError('settings', `${CERTIFICATE_INPUT} holds something other than a user certificate. ${hint}`);
}

export const hasExpired = ({validUntilMs}: Certificate, now: number) => validUntilMs <= now;
const formatTime = (ms: number) => new Date(Math.min(ms, 8.64e15)).toISOString().replace('.000', '');

/** The likeliest reason that a host refused the certificate. */
export function explainRefusal(certificate: Certificate, user: string, now: number): string {
  const {source, principals, validFromMs, validUntilMs} = certificate;
  const subject = `The certificate in ${source}`;
  if (hasExpired(certificate, now)) return `${subject} expired at ${formatTime(validUntilMs)}. Get a new one.`;
  if (validFromMs > now) return `${subject} is not valid until ${formatTime(validFromMs)}.`;
  if (principals.includes(user)) {
    return `${subject} was not accepted. Check that the host's TrustedUserCAKeys lists its authority.`;
  }
  const names = principals.length > 0 ? `is for ${list(principals, {max: 5})}` : 'names no principal';
  return `${subject} ${names}, not ${user}. Check ssh.user, or get a certificate with a principal that the host accepts.`;
}
