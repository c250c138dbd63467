// Validates a pool's settings with the k3s binary. An agent crashes on an unknown key, and a server ignores it.
import {allOrThrow, UserError} from '../../base/errors.ts';
import {didYouMean} from '../../base/text.ts';
import {endpointOf} from '../../config/host.ts';
import type {Connection} from '../../ssh/connection.ts';
import type {K3sPool} from './config/cluster.ts';
import type {K3sHost} from './config/host-keys.ts';
import {configOf} from './config/host-settings.ts';
import type {Install, Task, TaskPlan} from './diff/tasks.ts';
import {settingPath} from './diff/settings.ts';
import {valuesOf} from './observe/config-files.ts';
import type {ClusterContext} from './observe/observe.ts';
import type {ObservedState} from './observe/state.ts';
import {SCRIPTS} from './shell/scripts.ts';
import {settingNameOf} from './config/settings.ts';

/** One pool's settings with those of a host, and one release that will start with them. */
interface SettingsCheck {
  pool: K3sPool;
  host: K3sHost;
  version: string;
  /** The host's task, which will run that release. */
  task: Task<Install>;
}

export function settingsChecks({cluster}: ClusterContext, {joins, updates, nodeRestores}: TaskPlan): SettingsCheck[] {
  // Repairing a server must not be blocked by a key that it has always ignored.
  const affected = updates.filter(({work}) => {
    return work.restart && (work.machine.role === 'agent' || work.files.settings || work.versions.length > 0);
  });
  const listed = new Map(cluster.pools.flatMap(pool => pool.hosts.map(host => [endpointOf(host), {pool, host}])));
  const checks = [...joins, ...affected, ...nodeRestores].flatMap(task => {
    const {machine, versions} = task.work;
    const node = listed.get(endpointOf(machine.ssh));
    if (!node || Object.keys(configOf(node)).length === 0) return [];
    const releases = versions.length > 0 ? versions : [task.facts?.k3s?.version ?? []].flat();
    return releases.slice(machine.role === 'server' ? -1 : 0).map(version => ({...node, version, task}));
  });
  const keyOf = ({pool, host, version}: SettingsCheck) => JSON.stringify([pool.name, host.configPaths, version]);
  return [...new Map(checks.map(check => [keyOf(check), check])).values()];
}

/**
 * At plan time, runs the checks whose release is already installed on some host. The apply runs the rest after
 * staging.
 */
export async function checkWithInstalledReleases(
  context: ClusterContext,
  observed: ObservedState,
  taskPlan: TaskPlan,
): Promise<void> {
  const checks = settingsChecks(context, taskPlan).map(async check => {
    const holder = observed.listed.find(({facts}) => facts?.k3s?.version === check.version);
    if (holder) await checkSettings(context, context.connect(holder.host, holder.pool.name), check);
  });
  await allOrThrow(checks);
}

/** `staged` is the checksum of a staged binary to run in place of the installed one. */
export async function checkSettings(
  context: ClusterContext,
  host: Connection,
  check: SettingsCheck,
  staged = '',
): Promise<void> {
  const {version, task} = check;
  const {role} = task.work.machine;
  const settings = Object.entries(configOf(check)).flatMap(([key, values]) => {
    return valuesOf(values).map(value => ({key, name: settingNameOf(key), value}));
  });
  const args = [staged, role, ...settings.map(({name, value}) => `--${name}=${value}`)];
  const output = await host.output(SCRIPTS.checkSettings, {args, as: 'root-if-possible', repeatable: true});

  const known = [...output.matchAll(/^known (\S+)$/gm)].map(([, name = '']) => name);
  const problems = [...output.matchAll(/^refused (\d+) (\S+) ?(.*)$/gm)].flatMap(
    ([, position, takenBy, reason = '']) => {
      const setting = settings[Number(position)];
      if (!setting) return [];
      const {key, name} = setting;
      const where = context.locate(settingPath(check, key));
      if (takenBy === 'server')
        return `${where}: "${name}" is a setting of k3s servers, and an agent does not start with it. Move it to "serverConfig".`;
      if (!reason.includes('not defined'))
        return `${where}: k3s ${version} refuses the value of "${name}": ${reason.slice(0, 200)}`;
      return `${where}: k3s ${version} has no ${role} setting "${name}".${didYouMean(name, known) || ` See "k3s ${role} --help".`}`;
    },
  );
  if (problems.length > 0) throw new UserError([...new Set(problems)].join('\n'));
}
