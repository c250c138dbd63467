import {messageOf, UserError} from '../../base/errors.ts';
import {didYouMean} from '../../base/text.ts';
import {formatEndpoint} from '../../config/host.ts';
import {listedHosts} from '../../config/listed-hosts.ts';
import type {PoolsFile} from '../../config/pools-file.ts';
import type {Target} from '../../config/target.ts';
import type {ConfigFiles} from '../../engine/workspace.ts';
import type {RuntimeContext} from '../../providers/context.ts';
import {KnownHosts, withoutHost, type HostKey} from '../../ssh/known-hosts.ts';
import type {ScanResult} from '../../ssh/openssh/connect.ts';
import {SshPool} from '../../ssh/pool.ts';
import {resolveRoute, type Route, type SshEnvironment} from '../../ssh/route.ts';
import {HostKeyTrust, replaceCommand} from '../../ssh/trust.ts';

export interface Pin extends Pick<HostKey, 'type' | 'fingerprint'> {
  /** Its name in known_hosts. */
  host: string;
  state: 'added' | 'replaced' | 'unchanged';
  /** The key is not the host's own, but that of an authority that may certify it. */
  authority?: true;
}

export interface PinResult {
  /** The new text of the known_hosts file. */
  knownHosts: string;
  pins: Pin[];
  errors: string[];
}

interface PinRequest {
  targets: readonly Target[];
  replace: readonly string[];
}

interface Hop {
  route: Route;
  where: string;
  /** What `--replace` may call it. */
  names: string[];
}

const depthOf = (route: Route): number => (route.jump ? depthOf(route.jump) + 1 : 0);

function hopsTo(route: Route, pool: string, nodeName?: string): Hop[] {
  const {address, port, user, hostname, knownAs, jump} = route;
  const endpoints = [undefined, user].flatMap(login => [undefined, port].map(at => ({address, user: login, port: at})));
  const names = [...endpoints.map(formatEndpoint), hostname, knownAs, nodeName ?? address];
  return [...(jump ? hopsTo(jump, 'jump host') : []), {route, where: `${pool} ${address}`, names}];
}

/** The targets' hosts and their jump hosts, each once. A host in maintenance may be off, so `replace` must name it. */
async function findHops(file: PoolsFile, {targets, replace}: PinRequest, env: SshEnvironment): Promise<Hop[]> {
  const hops = await Promise.all(
    listedHosts(file, targets).map(async ({host, pool}) => {
      const own = hopsTo(await resolveRoute(host, env), pool, host.name);
      const isWanted =
        host.maintenance === undefined || own.some(hop => hop.names.some(name => replace.includes(name)));
      return isWanted ? own : [];
    }),
  );
  return [...new Map(hops.flat().map(hop => [hop.route.id, hop])).values()];
}

function stateOf(key: HostKey, listed: HostKey[]): Pin['state'] {
  if (listed.length === 0) return 'added';
  return listed.some(({base64}) => base64 === key.base64) ? 'unchanged' : 'replaced';
}

/** Asks each host for its key. A key that differs from a known one is accepted only if `replace` names its host. */
export async function pinHosts(
  {file, knownHosts}: Pick<ConfigFiles, 'file' | 'knownHosts'>,
  runtime: RuntimeContext,
  {targets, replace}: PinRequest,
): Promise<PinResult> {
  const hops = await findHops(file, {targets, replace}, runtime.env);
  const names = hops.flatMap(hop => hop.names);
  const unknown = replace.find(name => !names.includes(name));
  if (unknown !== undefined) {
    const hint = didYouMean(unknown, names) || ' Name it by its address in the pools file.';
    throw new UserError(`--replace: ${JSON.stringify(unknown)} is not among the hosts to pin.${hint}`);
  }

  const result: PinResult = {knownHosts, pins: [], errors: []};
  const pinned = new KnownHosts(knownHosts);
  const trust = new HostKeyTrust(knownHosts, runtime.credentials.knownHosts);
  const taken = new Map<string, HostKey>();

  function recordAuthorities({route: {knownAs: host}}: Hop, authorities: HostKey[], isReplaced: boolean): void {
    if (result.pins.some(pin => pin.host === host && pin.authority)) return;
    const dropsKey = isReplaced && pinned.keysOf(host).length > 0;
    if (dropsKey) result.knownHosts = withoutHost(result.knownHosts, host);
    const isListed = pinned.keysOf(host, '@cert-authority').length > 0;
    const state = dropsKey ? 'replaced' : isListed ? 'unchanged' : 'added';
    for (const key of authorities) {
      if (!isListed) result.knownHosts = withLine(result.knownHosts, key.line);
      result.pins.push({host, type: key.type, fingerprint: key.fingerprint, state, authority: true});
    }
  }

  function record(hop: Hop, scanned: ScanResult): void {
    const {route, names: own} = hop;
    const isReplaced = own.some(name => replace.includes(name));
    if ('authorities' in scanned) return recordAuthorities(hop, scanned.authorities, isReplaced);
    const {key, certificateError} = scanned;
    const earlier = taken.get(route.knownAs);
    if (earlier?.base64 === key.base64) return;
    if (earlier) {
      throw new UserError(`another host is known as ${route.knownAs} too. Give one a HostKeyAlias in ~/.ssh/config.`);
    }
    if (!isReplaced && !trust.expected(route) && (certificateError || pinned.namesAuthorityOf(route.knownAs))) {
      const problem = certificateError?.message ?? 'it presents no certificate from its @cert-authority. Give it one.';
      throw new UserError(`${problem} To trust its key ${key.fingerprint} instead, run "${replaceCommand(route)}".`);
    }
    const mayChange = !trust.expected(route) || isReplaced;
    const objection = mayChange ? trust.revocationError(route, key) : trust.verifyHostKey(route, key);
    if (objection) throw objection;
    const state = stateOf(key, pinned.keysOf(route.knownAs));
    if (state === 'replaced') result.knownHosts = withoutHost(result.knownHosts, route.knownAs);
    if (state !== 'unchanged') result.knownHosts = withLine(result.knownHosts, key.line);
    taken.set(route.knownAs, key);
    result.pins.push({host: route.knownAs, type: key.type, fingerprint: key.fingerprint, state});
  }

  // A host is reached through its jump hosts, whose keys must be pinned by then.
  for (const depth of new Set(hops.map(({route}) => depthOf(route)).sort((a, b) => a - b))) {
    const level = hops.filter(({route}) => depthOf(route) === depth);
    const ssh = new SshPool({...runtime, knownHosts: result.knownHosts, maySendPassword: () => false});
    const keys = await Promise.allSettled(level.map(({route}) => ssh.scan(route)));
    ssh.close();
    for (const [index, hop] of level.entries()) {
      try {
        const key = keys[index];
        if (key?.status !== 'fulfilled') throw key?.reason;
        record(hop, key.value);
      } catch (error) {
        result.errors.push(`${hop.where}: ${messageOf(error)}`);
      }
    }
  }
  return result;
}

function withLine(text: string, line: string): string {
  const end = text.includes('\r\n') ? '\r\n' : '\n';
  return `${text}${text === '' || text.endsWith('\n') ? '' : end}${line}${end}`;
}
