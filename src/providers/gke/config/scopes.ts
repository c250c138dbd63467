// GKE reports scopes as URLs, so gcloud's aliases are expanded to URLs before they are compared.
import {listOf, textAs} from '../../../config/values.ts';

const PREFIX = 'https://www.googleapis.com/auth/';

const ALIASES = new Map(
  Object.entries({
    bigquery: 'bigquery',
    'cloud-platform': 'cloud-platform',
    'compute-ro': 'compute.readonly',
    'compute-rw': 'compute',
    datastore: 'datastore',
    'gke-default':
      'devstorage.read_only logging.write monitoring service.management.readonly servicecontrol trace.append',
    'logging-write': 'logging.write',
    monitoring: 'monitoring',
    'monitoring-read': 'monitoring.read',
    'monitoring-write': 'monitoring.write',
    pubsub: 'pubsub',
    'service-control': 'servicecontrol',
    'service-management': 'service.management.readonly',
    'sql-admin': 'sqlservice.admin',
    'storage-full': 'devstorage.full_control',
    'storage-ro': 'devstorage.read_only',
    'storage-rw': 'devstorage.read_write',
    trace: 'trace.append',
    'userinfo-email': 'userinfo.email',
  }),
);

/** What xpk gives the nodes of each kind of device. */
export const DEVICE_SCOPES = {
  TPU: ['storage-full', 'gke-default', 'cloud-platform'],
  GPU: ['cloud-platform'],
  CPU: ['storage-full', 'gke-default', 'cloud-platform'],
};

export function scopeUrls(scope: string): string[] | undefined {
  if (scope.startsWith(PREFIX) && /^[-\w.]+$/.test(scope.slice(PREFIX.length))) return [scope];
  return ALIASES.get(scope)
    ?.split(' ')
    .map(name => PREFIX + name);
}

/** The inverse of `scopeUrls`: `gke-default` if all of its scopes are there, and an alias for each URL that has one. */
export function scopeAliases(urls: readonly string[]): string[] {
  const remaining = new Set(urls);
  const aliases: string[] = [];
  for (const alias of ['gke-default', ...ALIASES.keys()]) {
    const covered = scopeUrls(alias) ?? [];
    if (!covered.every(url => remaining.has(url))) continue;
    for (const url of covered) remaining.delete(url);
    aliases.push(alias);
  }
  return [...aliases, ...remaining];
}

export const scopes = listOf(
  textAs(`an alias such as cloud-platform or gke-default, or ${PREFIX}NAME`, scopeUrls),
).transform(urls => [...new Set(urls.flat())].sort());
