// One attempt to reach a host through the system's OpenSSH, either to log in or to see its key.
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {messageOf} from '../../base/errors.ts';
import {serveAgent} from '../agent.ts';
import {SshError} from '../errors.ts';
import type {AuthOptions} from '../keyring.ts';
import {KnownHosts, type HostKey} from '../known-hosts.ts';
import {notForwarded, timedOut} from '../login-errors.ts';
import type {Route, SshEnvironment} from '../route.ts';
import {fingerprintsOf, type HostKeyTrust, type TrustedKeys} from '../trust.ts';
import {identityOptions, masterArguments, trustOptions} from './arguments.ts';
import {
  connectionError,
  hostCertificateError,
  loginError,
  messagesIn,
  presentedKeyIn,
  refusedHostKey,
} from './diagnose.ts';
import {hasOpenSsh, needsMissingOpenSsh} from './installed.ts';
import {OpenSshLogin} from './login.ts';
import {Master} from './master.ts';

export interface OpenSshAttempt {
  route: Route;
  env: SshEnvironment;
  trust: HostKeyTrust;
  jump: OpenSshLogin | undefined;
  /** Why ssh2 will not do, such as "its host certificate". */
  reason: string;
  /** Receives a function that aborts the attempt. */
  onStart: (abort: () => void) => void;
}

/** What a host presents: a key, or a valid certificate from one of its trusted authorities. */
export type ScanResult = {key: HostKey; certificateError?: SshError} | {authorities: HostKey[]};

/** Starts a master in a private folder, and waits until it has logged in or exited. */
async function startMaster(attempt: OpenSshAttempt, optionsIn: (folder: string) => string[] | Promise<string[]>) {
  const {route, env, jump, reason, onStart} = attempt;
  if (!hasOpenSsh(env)) throw new SshError('settings', needsMissingOpenSsh(reason));
  let folder: string | undefined;
  let master: Master;
  try {
    folder = mkdtempSync(join(tmpdir(), 'nodepool-ssh-'));
    master = new Master(folder, masterArguments(folder, route, await optionsIn(folder), jump?.master.controlPath), env);
  } catch (error) {
    if (folder) rmSync(folder, {recursive: true, force: true});
    throw new SshError('settings', `cannot prepare ssh's temporary folder: ${messageOf(error)}. Check TMPDIR.`);
  }
  onStart(() => master.stop());
  let hasTimedOut = false;
  const timer = setTimeout(() => ((hasTimedOut = true), master.stop()), route.connectTimeoutMs);
  const isReady = await master.ready.finally(() => clearTimeout(timer));
  if (hasTimedOut) throw timedOut(route);
  if (!isReady && jump && master.log.includes('Stdio forwarding request failed')) {
    throw notForwarded(route, jump.master.forwardingError(route.hostname, route.port));
  }
  return {master, isReady};
}

function hostKeyError({route, trust}: OpenSshAttempt, log: string): SshError {
  const key = presentedKeyIn(log);
  return (
    (key &&
      (trust.revocationError(route, key) ?? hostCertificateError(log, route) ?? trust.verifyHostKey(route, key))) ??
    new SshError('host-key', `ssh could not verify its host key: ${messagesIn(log)}`)
  );
}

export async function logInWithOpenSsh(attempt: OpenSshAttempt, auth: AuthOptions): Promise<OpenSshLogin> {
  const {route, trust} = attempt;
  const trusted = trust.trustedKeys(route);
  let stopAgent = () => {};
  const {master, isReady} = await startMaster(attempt, async folder => {
    const keys = [...auth.givenKeys, ...auth.decryptedKeys];
    const ownAgent = keys.length > 0 ? join(folder, 'agent') : undefined;
    if (ownAgent) stopAgent = await serveAgent(ownAgent, keys, auth.agent);
    const identities = identityOptions(folder, route, auth, ownAgent ?? auth.agent);
    return ['StrictHostKeyChecking=yes', ...trustOptions(folder, trusted), ...identities];
  }).finally(() => stopAgent());

  const {log} = master;
  const hostKey = presentedKeyIn(log);
  if (isReady && hostKey) return new OpenSshLogin(master, hostKey, fingerprintsOf(trusted));
  master.stop();
  if (isReady || refusedHostKey(log)) throw hostKeyError(attempt, log);
  throw loginError(log, route, auth) ?? connectionError(log, route);
}

/** Offers no credential. ssh adds a key that it has no reason to trust to the temporary known_hosts file. */
export async function scanWithOpenSsh(attempt: OpenSshAttempt, trusted: TrustedKeys): Promise<ScanResult> {
  const {route} = attempt;
  const options = ['StrictHostKeyChecking=accept-new', 'PreferredAuthentications=none', 'IdentityAgent=none'];
  const {master} = await startMaster(attempt, folder => [...options, ...trustOptions(folder, trusted)]);
  master.stop();
  // Each line gets the host's name, whichever ssh wrote it under.
  const lines = (await master.knownHosts).replace(/^[^@\s]\S*/gm, '*');
  const keys = new KnownHosts(lines).keysOf(route.knownAs);
  const {log} = master;
  if (refusedHostKey(log)) {
    // ssh does not record a key that differs from a known one.
    if (trusted.keys.length > 0) return scanWithOpenSsh(attempt, {...trusted, keys: []});
    throw hostKeyError(attempt, log);
  }
  const presented = presentedKeyIn(log);
  if (!presented || !log.includes('debug1: SSH2_MSG_NEWKEYS received')) throw connectionError(log, route);
  // A key that ssh added counts whatever the log says.
  const key = keys[trusted.keys.length] ?? keys.find(each => each.fingerprint === presented.fingerprint);
  return key ? {key, certificateError: hostCertificateError(log, route)} : {authorities: trusted.authorities};
}
