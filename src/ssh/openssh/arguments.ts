// ssh's command lines. They hold only paths, and the files behind them only public keys.
import {existsSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {AuthOptions} from '../keyring.ts';
import {quote} from '../quote.ts';
import type {Route} from '../route.ts';
import type {TrustedKeys} from '../trust.ts';

/** Whatever ~/.ssh/config says, the master never prompts, forwards, forks or runs anything. */
const MASTER_OPTIONS = [
  'BatchMode=yes',
  'ControlMaster=yes',
  'ControlPersist=no',
  'ClearAllForwardings=yes',
  'ForwardAgent=no',
  'ForwardX11=no',
  'Tunnel=no',
  'PermitLocalCommand=no',
  'RemoteCommand=none',
  'AddKeysToAgent=no',
  'ConnectionAttempts=1',
  'ServerAliveInterval=10',
  'ServerAliveCountMax=3',
  'LogLevel=DEBUG1',
  'FingerprintHash=sha256',
];

/** The folder's known_hosts file is the only source of trust. */
const TRUST_OPTIONS = [
  'GlobalKnownHostsFile=/dev/null',
  'NoHostAuthenticationForLocalhost=no',
  'VerifyHostKeyDNS=no',
  'CheckHostIP=no',
  'UpdateHostKeys=no',
  'HashKnownHosts=no',
];

/** An older ssh rejects these, so they are passed only to one that has printed them. */
const NEWER_OPTIONS = [
  'KnownHostsCommand=none',
  'ForkAfterAuthentication=no',
  'GSSAPIKeyExchange=no',
  'GSSAPIDelegateCredentials=no',
];

const withoutTokens = (text: string) => text.replaceAll('%', '%%');
const pathOption = (name: string, path: string) => `${name}="${withoutTokens(path).replace(/["\\]/g, '\\$&')}"`;
const asArguments = (options: string[]) => options.flatMap(option => ['-o', option]);

export const controlPathIn = (folder: string) => join(folder, 'control');

function write(folder: string, name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** An ssh that uses a master's connection. If the master is gone, the ProxyCommand keeps it from making its own. */
export function clientArguments(controlPath: string, ...flags: string[]): string[] {
  const options = asArguments([pathOption('ControlPath', controlPath), 'ProxyCommand=false']);
  return ['-F', '/dev/null', '-e', 'none', ...options, ...flags, '--', 'host'];
}

export const forwardFlags = (address: string, port: number) => ['-W', `[${address}]:${port}`];

/** The file serves one host, so its lines match any name. ssh still checks a certificate against the real one. */
export function trustOptions(folder: string, {keys, authorities, revoked}: TrustedKeys): string[] {
  const lines = [
    ...keys.map(key => `* ${key.type} ${key.base64}\n`),
    ...authorities.map(key => `@cert-authority * ${key.type} ${key.base64}\n`),
    ...revoked.map(key => `@revoked * ${key.type} ${key.base64}\n`),
  ];
  return [pathOption('UserKnownHostsFile', write(folder, 'known_hosts', lines.join(''))), ...TRUST_OPTIONS];
}

/** ssh offers a CertificateFile before any plain key, so a host that takes only certificates sees no failed attempt. */
export function identityOptions(folder: string, route: Route, auth: AuthOptions, agent: string | undefined): string[] {
  const certificates = auth.offeredCertificates.map(
    ({file, line}, index) => file ?? write(folder, `${index}-cert.pub`, line),
  );
  // Naming the public keys lets ssh use them under IdentitiesOnly.
  const given = auth.givenKeys.map((key, index) =>
    write(folder, `key-${index}.pub`, `${key.type} ${key.getPublicSSH().toString('base64')}\n`),
  );
  // ssh looks for its default keys in the password file's home, not in $HOME, and only if no other key is named.
  const defaults = route.hasExplicitIdentities ? [] : route.identityFiles.filter(file => existsSync(file));
  return [
    ...certificates.map(file => pathOption('CertificateFile', file)),
    ...[...given, ...defaults].map(file => pathOption('IdentityFile', file)),
    ...(route.hasExplicitIdentities ? [] : ['IdentityFile=none']),
    agent ? pathOption('IdentityAgent', agent) : 'IdentityAgent=none',
  ];
}

/** ssh's own ProxyJump would check the jump host's key by the user's rules, so each hop has a master of ours. */
function proxyOptions(route: Route, jumpControlPath: string | undefined): string[] {
  if (!jumpControlPath) return route.proxyCommand ? [] : ['ProxyCommand=none'];
  const command = quote('ssh', ...clientArguments(jumpControlPath, ...forwardFlags(route.hostname, route.port)));
  return [`ProxyCommand=${withoutTokens(command)}`, 'ProxyUseFdpass=no'];
}

export function masterArguments(folder: string, route: Route, options: string[], jumpControlPath?: string): string[] {
  const all = [
    ...options,
    ...MASTER_OPTIONS,
    ...NEWER_OPTIONS.filter(option => route.optionNames.includes(option.replace(/=.*/, '').toLowerCase())),
    ...proxyOptions(route, jumpControlPath),
    pathOption('ControlPath', controlPathIn(folder)),
  ];
  const destination = ['-l', route.user, '-p', String(route.port), '--', route.address];
  return [...route.configFlags, '-N', '-T', ...asArguments(all), ...destination];
}
