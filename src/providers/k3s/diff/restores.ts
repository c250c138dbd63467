// What a restore does to each listed host.
import type {FoundBackup} from '../backups/manifest.ts';
import type {K3sConfig} from '../config/settings.ts';
import {FILES} from '../observe/config-files.ts';
import {registrationOf} from './joins.ts';
import type {ObservedNode} from './observed-nodes.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {proxyChange} from './proxy.ts';
import {secretFilesOf, secretValuesOf} from './secret-files.ts';
import {checkOverridden, metadataOf, settingsOf, sharedSettingsIn} from './settings.ts';
import type {NodeRestore, Task} from './tasks.ts';
import {architectureAt, checkHostSupports} from './versions.ts';

/** `serverUrl` is undefined for the first server, which loads the backup. */
export function nodeRestoreOf(
  builder: PlanBuilder,
  node: ObservedNode,
  backup: FoundBackup,
  serverUrl: string | undefined,
): Task<NodeRestore> {
  const {machine, pool, facts} = node;
  const version = pool.version ?? builder.cluster.version;
  const installed = facts.mark?.stage === 'ready' ? facts.k3s : undefined;
  const versions = installed?.version === version ? [] : [version];
  checkHostSupports(builder, node, versions);

  const isServer = machine.role === 'server';
  const {server: _url, ...identity} = installed?.node ?? {
    ...(isServer && sharedSettingsIn(backup.settings.fromHost)),
    ...registrationOf(node),
  };
  const joinSettings: K3sConfig = {
    ...(serverUrl && {server: serverUrl}),
    'token-file': FILES.token,
    ...(isServer && {'agent-token-file': FILES.agentToken}),
  };
  const notOverridden = Object.entries(joinSettings).filter(([key]) => !(key in (installed?.flags ?? {})));
  const settings = settingsOf(builder, node, {fresh: !installed});
  if (installed) checkOverridden(builder, node, installed, settings);
  const secretFiles = secretFilesOf(builder, node, installed);

  // A container runtime is not downgraded under its containers. Otherwise they keep running.
  const stopsPods = facts.k3s !== undefined && facts.k3s.version !== version;
  const summary = [
    !installed && `install ${version} on ${machine.ssh.address}`,
    installed && versions.length > 0 && `${installed.version ?? 'no binary'} to ${version}`,
    stopsPods && 'stop its pods',
    !serverUrl ? 'load the backup' : isServer ? 'join the restored datastore' : installed ? 'rejoin' : 'join',
  ];
  return {
    pool: pool.name,
    resource: machine.name,
    action: installed ? 'restore' : 'create',
    impact: installed ? 'disruptive' : 'none',
    summary: summary.filter(Boolean).join('; '),
    values: secretValuesOf(secretFiles, installed),
    work: {
      machine,
      version,
      versions,
      architecture: architectureAt(builder, node),
      installs: !installed,
      stopsPods,
      files: {
        node: {...identity, ...Object.fromEntries(notOverridden)},
        settings,
        ...secretFiles,
        proxy: proxyChange(builder, node, {fresh: !installed}),
      },
      ...metadataOf(builder, node),
    },
    facts,
  };
}
