// Plans the files that may hold secrets. They are compared here, so a plan sends a host neither a value nor a hash.
import {sameJson, valueAt, type JsonObject} from '../../../base/json.ts';
import {list} from '../../../base/text.ts';
import {SECRETS_INPUT, valueOf} from '../../../config/secrets.ts';
import type {ChangedValue} from '../../../plan/plan.ts';
import {FILES} from '../observe/config-files.ts';
import type {K3sInstallation} from '../observe/host-facts.ts';
import {secretUsesIn, withValues, type SecretFile, type SecretUse} from '../secrets.ts';
import type {ObservedNode} from './observed-nodes.ts';
import {refuse, type PlanBuilder} from './plan-builder.ts';
import {checkOverridden} from './settings.ts';
import type {NodeConfigFiles} from './tasks.ts';
import {HIDDEN} from '../looks-secret.ts';

type SecretFiles = Pick<NodeConfigFiles, SecretFile>;

/** The files that must be written. `k3s` is undefined for a new install. */
export function secretFilesOf(builder: PlanBuilder, node: ObservedNode, k3s: K3sInstallation | undefined): SecretFiles {
  const wanted = {registries: builder.cluster.registries, secrets: node.pool.secrets};
  checkValues(builder, wanted);
  if (!k3s) return wanted;
  return {registries: registriesChange(builder, node, k3s), secrets: s3KeysChange(builder, node, k3s)};
}

/** Undefined if the server has the keys already, which an adopted one may have in a file of its own. */
function s3KeysChange(builder: PlanBuilder, node: ObservedNode, k3s: K3sInstallation): JsonObject | undefined {
  const wanted = node.pool.secrets ?? {};
  const keys = Object.entries(wanted).map(([key, ref]) => [key, valueOf(ref, builder.secrets) ?? ''] as const);
  checkOverridden(builder, node, k3s, Object.fromEntries(keys));
  if (node.facts.unreadable?.some(({path, reason}) => path === FILES.secrets && reason === 'denied')) {
    builder.warnings.push(`${node.where}: its S3 keys were not checked, as only root can read them.`);
    return undefined;
  }
  const present = k3s.secrets ?? {};
  const isOwn = Object.keys(present).length === 0 && keys.every(([key, value]) => k3s.own[key] === value);
  return isOwn || sameJson(Object.fromEntries(keys), present) ? undefined : wanted;
}

/** Undefined if registries.yaml is up to date, or if nodepool did not write it and the pools file has no registries. */
function registriesChange(builder: PlanBuilder, node: ObservedNode, k3s: K3sInstallation): JsonObject | undefined {
  const {registries: present} = k3s;
  const wanted = builder.cluster.registries ?? {};
  const isWanted = Object.keys(wanted).length > 0;
  if (k3s.hasUnreadableRegistries) {
    if (isWanted) builder.warnings.push(`${node.where}: its registries were not checked, as only root can read them.`);
    return undefined;
  }
  if (!isWanted) return present?.ours ? {} : undefined;
  return sameJson(withValues('registries', wanted, builder.secrets), present?.content) ? undefined : wanted;
}

function checkValues(builder: PlanBuilder, files: SecretFiles): void {
  for (const {keys, ref} of usesOf(files).filter(use => valueOf(use.ref, builder.secrets) === undefined)) {
    const hint = `Add it to ${SECRETS_INPUT}. In a workflow: ${ref.secret}: \${{ toJSON(secrets.${ref.secret}) }}`;
    refuse(builder, `${builder.locate(keys)}: the secret ${ref.secret} has no value. ${hint}`);
  }
}

/** `keys` lead to it in the pools file. */
function usesOf({registries = {}, secrets = {}}: SecretFiles): (SecretUse & {file: SecretFile; keys: string[]})[] {
  const inFile = (file: SecretFile, content: JsonObject, key: string) =>
    secretUsesIn(file, content).map(use => ({...use, file, keys: [key, ...use.path]}));
  return [...inFile('registries', registries, 'registries'), ...inFile('secrets', secrets, 'serverConfig')];
}

/** Each secret that the files give to a host, and each S3 key that they take away. */
export function secretValuesOf(files: SecretFiles, k3s?: K3sInstallation): ChangedValue[] {
  const present = {registries: k3s?.registries?.content, secrets: k3s?.secrets};
  const removed = files.secrets ? Object.keys(present.secrets ?? {}).filter(key => !files.secrets?.[key]) : [];
  return [
    ...usesOf(files).map(({file, path, keys, ref}) => ({
      key: keys.join('.'),
      before: valueAt(present[file], path) === undefined ? null : HIDDEN,
      after: `the secret ${ref.secret}`,
    })),
    ...removed.map(key => ({key: `serverConfig.${key}`, before: HIDDEN, after: null})),
  ];
}

/** For a task's summary, such as `write the secret S3_KEY`. Empty if the files have none. */
export function describeSecrets(files: SecretFiles): string {
  const names = [...new Set(usesOf(files).map(({ref}) => ref.secret))];
  return names.length > 0 ? `write the ${names.length > 1 ? 'secrets' : 'secret'} ${list(names)}` : '';
}
