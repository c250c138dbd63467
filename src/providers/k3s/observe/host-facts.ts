// Gathers a host's facts with a single read-only command.
import {X509Certificate} from 'node:crypto';
import {isIP} from 'node:net';
import {posix} from 'node:path';
import {z} from 'zod';
import type {JsonObject} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {BACKUP_NAME} from '../../../plan/backups.ts';
import type {Connection} from '../../../ssh/connection.ts';
import {lastLines, SshError} from '../../../ssh/errors.ts';
import type {Privilege} from '../../../ssh/session.ts';
import type {StoredBackup} from '../backups/manifest.ts';
import type {K3sConfig} from '../config/settings.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {FILES, isWrittenByUs, parseYaml} from './config-files.ts';
import {fileText, first, line, present} from './fact-lines.ts';
import {GPU_LINES, gpuFactsOf, hasDriverMismatch, type GpuFacts} from './gpu-facts.ts';
import {hostSettingsOf, SETTINGS_LINES, type HostSettings, type UnreadableFile} from './host-settings.ts';
import {checksum, parseMark, type Mark, type NodeRole} from './mark.ts';
import {NETWORK_LINES, networkFactsOf, type NetworkFacts} from './network-facts.ts';

export interface HostFacts extends GpuFacts, NetworkFacts {
  /** The SSH host key's fingerprint. */
  hostKey: string;
  /** Why the facts were gathered without root. Much of another tool's k3s install is then unreadable. */
  sudoError?: SshError;
  hostname: string;
  /** `uname -m` */
  machine: string;
  /** The address of the default route's interface, which k3s uses by default. */
  routeAddress?: string;
  addresses: string[];
  /** Interface names by address, excluding the default route's interface. */
  otherInterfaces: Record<string, string>;
  systemd: boolean;
  /** The kernel's random id for this boot. */
  bootId?: string;
  /** Why it needs a reboot, such as `updated packages (libc6)`. */
  rebootDue?: string;
  cgroups: {version: 1 | 2; memory: boolean};
  /** The data folder that its k3s has or, without k3s, will get. */
  dataDir?: string;
  /** On the fuller of the data folder's disk and that of /var/lib. */
  freeBytes: number;
  /** The data folder, if its disk is the fuller one. */
  fullestFolder?: string;
  firewall?: Firewall;
  /** The system's id and version, such as `ubuntu 26.04`, if AppArmor is on. */
  appArmorSystem?: string;
  /** Settings from files in /etc/rancher/k3s that nodepool did not write. A new k3s would read them too. */
  config: K3sConfig;
  /** The files whose settings are missing from these facts. */
  unreadable?: UnreadableFile[];
  mark?: Mark;
  /** Empty without root. */
  backups: StoredBackup[];
  /** The name of the backup whose restore has not finished. */
  restoring?: string;
  /** The backup of the data that this restore replaces, or `none` if there was no data. */
  undoBackup?: string;
  k3s?: K3sInstallation;
  /** The unit or binary of a k3s that does not have the official installer's layout. */
  unsupportedK3s?: string;
}

export interface Firewall {
  name: string;
  /** The address ranges and interfaces from which it accepts everything, or `all`. Undefined without root. */
  allows?: string[];
}

export interface K3sInstallation {
  role: NodeRole;
  /** Without `.service`. */
  unit: string;
  /** The program that the unit starts, if that is not the binary which nodepool would upgrade. */
  otherBinary?: string;
  /** The version of the binary on disk, which may differ from the running one. */
  version?: string;
  active: boolean;
  /** Neither running nor starting. */
  stopped: boolean;
  secondsSinceStart: number;
  /** systemd's id for the current start of the service. */
  invocationId?: string;
  /** Its files have changed since it started. */
  restartDue: boolean;
  ca?: string;
  /** Undefined if it has no data, and without root. */
  datastore?: 'sqlite' | 'etcd';
  /** Settings from the unit's command line, which no file can override. */
  flags: K3sConfig;
  /** All settings except those from the pools file. */
  own: K3sConfig;
  node: K3sConfig;
  settings: K3sConfig;
  /** The values of the pools file's secrets. They are never shown. */
  secrets?: K3sConfig;
  /** It exists, and only root can read it. */
  hasUnreadableRegistries?: boolean;
  registries?: {ours: boolean; content: JsonObject};
  /** When the first of its certificates expires. */
  certificatesExpireAt?: number;
  wellKnownToken: boolean;
}

const file = z.string().transform(fileText);

const freeBytes = z
  .string()
  .regex(/^\d+ \d+$/)
  .transform(text => text.split(' ').reduce((product, factor) => product * Number(factor), 1));

const factsReport = z.object({
  hostname: first(line),
  machine: first(line),
  systemd: present,
  cgroups: first(line).default('1'),
  disk: first(freeBytes),
  'staging-disk': first(freeBytes).optional(),
  'data-dir': first(z.string()).optional(),
  default: z.array(z.string()).default([]),
  ...GPU_LINES,
  ...NETWORK_LINES,
  boot: first(line).optional(),
  'reboot-due': first(z.enum(['packages', 'kernel'])).optional(),
  'reboot-package': z.array(z.string()).default([]),
  firewall: first(line).optional(),
  'firewall-allows': z.array(line).default([]),
  apparmor: first(line).optional(),
  mark: first(file).optional(),
  binary: first(line).optional(),
  units: first(line),
  age: first(z.string().regex(/^-?\d+$/)).default('0'),
  ActiveState: first(line).optional(),
  InvocationID: first(line).optional(),
  version: first(line).optional(),
  ca: first(checksum.or(z.literal(''))).optional(),
  datastore: first(z.enum(['sqlite', 'etcd', ''])).optional(),
  backup: z.array(z.string()).default([]),
  restoring: first(line).default(''),
  'restart-due': present,
  ...SETTINGS_LINES,
  registries: first(file).optional(),
  'registries-unreadable': present,
  certificate: z.array(z.string()).default([]),
  'well-known-token': present,
  end: first(z.string()),
});

type FactsReport = z.output<typeof factsReport>;

/** `dataDir` is the folder whose disk is measured on a host without k3s. */
export async function gatherFacts(
  host: Connection,
  as: Privilege = 'root-if-possible',
  dataDir = '',
): Promise<HostFacts> {
  const options = {as, args: [dataDir], repeatable: true, timeoutMs: 360_000, maxOutputBytes: 2 ** 20};
  const {stdout, stderr, exitCode, sudoError} = await host.run(SCRIPTS.gatherFacts, options);
  if (exitCode !== 0) throw new SshError('failed', `cannot gather facts: ${lastLines(stderr, 3)}`, host.where);
  const {fingerprint} = await host.hostKey();
  return {...parseHostFacts(stdout, host.where), hostKey: fingerprint, sudoError};
}

export function parseHostFacts(output: string, where: string): Omit<HostFacts, 'hostKey'> {
  const lines = new Map<string, string[]>();
  for (const [, name = '', value = ''] of output.matchAll(/^(\S+) ?(.*)$/gm)) {
    if (!lines.get(name)?.push(value)) lines.set(name, [value]);
  }
  const parsed = factsReport.safeParse(Object.fromEntries(lines));
  if (!parsed.success) {
    throw new SshError('failed', `cannot parse the host fact "${String(parsed.error.issues[0]?.path[0])}".`, where);
  }
  const report = parsed.data;
  const settings = hostSettingsOf(report);
  const mark = report.mark === undefined ? undefined : parseMark(report.mark, where);
  const k3s = installationOf(report, settings, mark);
  const gpuFacts = gpuFactsOf(report);
  const [restoring = '', undoBackup] = report.restoring.split(' ');
  const stagingBytes = report['staging-disk'];
  return {
    hostname: report.hostname,
    machine: report.machine,
    ...addressesOf(output, report.default),
    systemd: report.systemd,
    cgroups: {version: report.cgroups.startsWith('2') ? 2 : 1, memory: report.cgroups.split(' ').includes('memory')},
    dataDir: report['data-dir'],
    freeBytes: Math.min(report.disk, stagingBytes ?? Infinity),
    fullestFolder: stagingBytes !== undefined && report.disk <= stagingBytes ? report['data-dir'] : undefined,
    ...gpuFacts,
    ...networkFactsOf(report),
    bootId: report.boot || undefined,
    rebootDue: rebootDueOf(report, gpuFacts),
    firewall: firewallOf(report),
    appArmorSystem: report.apparmor?.trim(),
    config: settings.inForce(name => !name.includes('-nodepool')),
    unreadable: [...settings.unreadable, ...(mark ? [] : unreadableRegistries(report))],
    mark,
    backups: report.backup.flatMap(storedBackupOf),
    restoring: BACKUP_NAME.exec(restoring)?.[0],
    undoBackup: undoBackup || undefined,
    k3s,
    unsupportedK3s: k3s
      ? undefined
      : report.units
        ? `the unit ${report.units.replaceAll(' ', ' and ')}`
        : report.binary,
  };
}

/** On a host that nodepool manages, the pools file's `registries` can replace such a file. */
function unreadableRegistries({registries}: FactsReport): UnreadableFile[] {
  return registries && !parseYaml(registries) ? [{path: FILES.registries, reason: 'it is not valid YAML'}] : [];
}

function rebootDueOf(report: FactsReport, gpuFacts: GpuFacts): string | undefined {
  const packages = report['reboot-package'].filter(name => /^[\w.+:~-]{1,80}$/.test(name));
  const named = packages.length > 0 ? ` (${list(packages, {max: 3})})` : '';
  const causes = [
    report['reboot-due'] === 'packages' && `updated packages${named}`,
    report['reboot-due'] === 'kernel' && 'a new kernel',
    hasDriverMismatch(gpuFacts) && 'an updated NVIDIA driver',
  ];
  return list(causes.flatMap(cause => cause || [])) || undefined;
}

function addressesOf(
  output: string,
  routes: string[],
): Pick<HostFacts, 'routeAddress' | 'addresses' | 'otherInterfaces'> {
  const found = [...output.matchAll(/^\d+: (\S+)\s+inet6? ([0-9a-f.:]+)/gm)]
    .map(([, device = '', address = '']) => ({device, address}))
    .filter(({address}) => isIP(address) !== 0);
  // ip lists routes by their metric, and an interface's IPv4 addresses first.
  const device = /\bdev (\S+)/.exec(routes[0] ?? '')?.[1];
  return {
    routeAddress: found.find(each => each.device === device)?.address,
    addresses: found.map(each => each.address),
    otherInterfaces: Object.fromEntries(
      found.filter(each => ![device, 'lo'].includes(each.device)).map(each => [each.address, each.device]),
    ),
  };
}

/** A folder that someone else put among the backups is ignored. */
function storedBackupOf(text: string): StoredBackup[] {
  const [, name = '', manifest] = /^(\S+) ?(.+)?$/.exec(text) ?? [];
  return BACKUP_NAME.test(name) ? [{name, manifest}] : [];
}

function firewallOf(report: FactsReport): Firewall | undefined {
  const [name, wasRead] = report.firewall?.split(' ') ?? [];
  return name ? {name, allows: wasRead ? report['firewall-allows'] : undefined} : undefined;
}

function installationOf(report: FactsReport, settings: HostSettings, mark?: Mark): K3sInstallation | undefined {
  const unit = report.units;
  if (!/^\w[-\w.]*$/.test(unit)) return undefined;
  const ours = (path: string) => settings.ofFile(posix.basename(path));
  const {program, flags} = settings;
  const fromPoolsFile = [FILES.settings, FILES.secrets].map(path => posix.basename(path));
  const expiries = report.certificate.flatMap(expiryOf);
  return {
    role: settings.role ?? mark?.role ?? (unit === 'k3s' ? 'server' : 'agent'),
    unit,
    otherBinary: program === 'k3s' || program === (report.binary ?? '/usr/local/bin/k3s') ? undefined : program,
    version: report.version,
    active: report.ActiveState === 'active',
    stopped: report.ActiveState === 'inactive' || report.ActiveState === 'failed',
    secondsSinceStart: Number(report.age),
    invocationId: report.InvocationID || undefined,
    restartDue: report['restart-due'],
    ca: report.ca || undefined,
    datastore: report.datastore || undefined,
    flags,
    own: settings.inForce(name => !fromPoolsFile.includes(name)),
    node: ours(FILES.node),
    settings: ours(FILES.settings),
    secrets: ours(FILES.secrets),
    hasUnreadableRegistries: report['registries-unreadable'],
    registries:
      report.registries === undefined
        ? undefined
        : {ours: isWrittenByUs(report.registries), content: parseYaml(report.registries) ?? {}},
    certificatesExpireAt: expiries.length > 0 ? Math.min(...expiries) : undefined,
    wellKnownToken: report['well-known-token'],
  };
}

function expiryOf(base64: string): number[] {
  try {
    return [Date.parse(new X509Certificate(Buffer.from(base64, 'base64')).validTo)];
  } catch {
    // k3s rewrites its certificates as it starts.
    return [];
  }
}
