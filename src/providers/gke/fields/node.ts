// The fields of a node's image, identity and networks.
import type {Json} from '../../../base/json.ts';
import {DEVICE_SCOPES, scopeAliases, scopeUrls} from '../config/scopes.ts';
import {tpuFamilyOf} from '../devices/tpu.ts';
import {lastPart} from '../gcloud/address.ts';
import {booleanFlag, valueFlag} from '../gcloud/flags.ts';
import {
  entriesIn,
  IN_PLACE,
  listIn,
  NONE,
  number,
  pairs,
  RECREATES,
  text,
  textOf,
  toggle,
  valueAt,
  type PoolField,
  type Settings,
} from './field.ts';

const textsIn = (value: Json | undefined) => listIn(value).map(textOf);
const urlsOf = (scopes: readonly string[]) => scopes.flatMap(scope => scopeUrls(scope) ?? [scope]);

/** GKE adds these for a cluster that has logging and monitoring. */
const ADDED_SCOPES = urlsOf(['logging-write', 'monitoring']);

/** gcloud refuses either flag without the other. */
const shielded = {
  flags: ['shielded-secure-boot', 'shielded-integrity-monitoring'],
  allowedInExtraArgs: true,
  toFlags: (_value: Json, all: Settings) => [
    ...booleanFlag('shielded-secure-boot', all.secureBoot === true),
    ...booleanFlag('shielded-integrity-monitoring', all.integrityMonitoring !== false),
  ],
} satisfies Partial<PoolField>;

const tagsFlag = (tags: Json) => valueFlag('tags', textsIn(tags));
const resourceLabelsFlag = (labels: Json) => valueFlag('labels', pairs(Object.fromEntries(entriesIn(labels))));

export const NODE_FIELDS: PoolField[] = [
  {
    key: 'tags',
    flags: ['tags'],
    paths: ['config.tags'],
    read: ({config}) => config.tags.toSorted(),
    toFlags: tags => (listIn(tags).length > 0 ? tagsFlag(tags) : []),
    gkeDefault: () => [],
    update: {...IN_PLACE, toFlags: tagsFlag},
  },
  {
    key: 'resourceLabels',
    flags: ['labels'],
    allowedInExtraArgs: true,
    paths: ['config.resourceLabels'],
    read: ({raw}) =>
      Object.fromEntries(entriesIn(valueAt(raw, 'config.resourceLabels')).filter(([key]) => !key.startsWith('goog-'))),
    toFlags: labels => (entriesIn(labels).length > 0 ? resourceLabelsFlag(labels) : []),
    gkeDefault: () => ({}),
    update: {...RECREATES, toFlags: resourceLabelsFlag},
  },
  text('imageType', 'image-type', 'config.imageType', {
    read: ({config}) => config.imageType.toUpperCase() || undefined,
    gkeDefault: () => 'COS_CONTAINERD',
    update: {...RECREATES, group: 'image'},
    fits: ({machineType}) => !tpuFamilyOf(machineType),
  }),
  toggle('imageStreaming', 'enable-image-streaming', 'config.gcfsConfig.enabled', {
    allowedInExtraArgs: true,
    gkeDefault: ({cluster}) => cluster.nodePoolDefaults.nodeConfigDefaults.gcfsConfig.enabled,
    update: RECREATES,
  }),
  toggle('secureBoot', 'shielded-secure-boot', 'config.shieldedInstanceConfig.enableSecureBoot', shielded),
  toggle('integrityMonitoring', '', 'config.shieldedInstanceConfig.enableIntegrityMonitoring', {
    ...shielded,
    keyless: true,
    gkeDefault: () => true,
  }),
  text('sandbox', 'sandbox', 'config.sandboxConfig', {
    allowedInExtraArgs: true,
    read: ({raw}) => textOf(valueAt(raw, 'config.sandboxConfig.type')).toLowerCase() || NONE,
    toFlags: type => (type === NONE ? [] : valueFlag('sandbox', pairs({type}))),
  }),
  text('serviceAccount', 'service-account', 'config.serviceAccount', {
    read: ({config}) => config.serviceAccount,
    toFlags: account => (account === 'default' ? [] : valueFlag('service-account', textOf(account))),
    gkeDefault: () => 'default',
  }),
  {
    key: 'scopes',
    flags: ['scopes'],
    paths: ['config.oauthScopes'],
    read: ({config}) => config.oauthScopes.toSorted(),
    toFlags: scopes => valueFlag('scopes', textsIn(scopes)),
    gkeDefault: () => ['gke-default'],
    preset: ({device}) => device && DEVICE_SCOPES[device.kind],
    outlivesDevice: true,
    inFile: scopes => ['scopes', scopeAliases(textsIn(scopes))],
    isSame(wanted, actual) {
      const [asked, held] = [urlsOf(textsIn(wanted)), textsIn(actual)];
      return (
        asked.every(scope => held.includes(scope)) &&
        held.every(scope => asked.includes(scope) || ADDED_SCOPES.includes(scope))
      );
    },
  },
  toggle('workloadIdentity', 'workload-metadata', 'config.workloadMetadataConfig', {
    flags: ['workload-metadata', 'workload-metadata-from-node'],
    read: ({raw}) => valueAt(raw, 'config.workloadMetadataConfig.mode') === 'GKE_METADATA',
    toFlags: on => valueFlag('workload-metadata', on ? 'GKE_METADATA' : 'GCE_METADATA'),
    gkeDefault: ({cluster}) => cluster.workloadIdentityConfig.workloadPool !== '',
    update: RECREATES,
  }),
  {
    key: 'networks',
    flags: ['additional-node-network', 'accelerator-network-profile'],
    paths: ['networkConfig.acceleratorNetworkProfile', 'networkConfig.additionalNodeNetworkConfigs'],
    read: ({networkConfig}) =>
      networkConfig.acceleratorNetworkProfile
        ? 'auto'
        : networkConfig.additionalNodeNetworkConfigs.map(({network, subnetwork}) => ({
            network: lastPart(network),
            subnetwork: lastPart(subnetwork),
          })),
    toFlags: networks =>
      networks === 'auto'
        ? ['--accelerator-network-profile=auto']
        : listIn(networks).map(each => `--additional-node-network=${pairs(Object.fromEntries(entriesIn(each)))}`),
    gkeDefault: () => [],
    preset: ({device}) => (device?.networkProfile ? 'auto' : undefined),
    machineBound: true,
  },
  toggle('gvnic', 'enable-gvnic', 'config.gvnic.enabled', {
    preset: ({device}) => device && true,
    update: RECREATES,
    machineBound: true,
  }),
  toggle('privateNodes', 'enable-private-nodes', 'networkConfig.enablePrivateNodes', {
    allowedInExtraArgs: true,
    gkeDefault: ({cluster}) =>
      cluster.networkConfig.defaultEnablePrivateNodes || cluster.privateClusterConfig.enablePrivateNodes,
    update: RECREATES,
  }),
  text('podRange', 'pod-ipv4-range', 'networkConfig.podRange', {
    flags: ['pod-ipv4-range', 'create-pod-ipv4-range'],
    allowedInExtraArgs: true,
    gkeDefault: ({cluster}) => cluster.ipAllocationPolicy.clusterSecondaryRangeName || NONE,
  }),
  number('maxPodsPerNode', 'max-pods-per-node', 'maxPodsConstraint.maxPodsPerNode', {
    read: ({raw}) => Number(valueAt(raw, 'maxPodsConstraint.maxPodsPerNode')) || undefined,
    gkeDefault: ({cluster}) => cluster.defaultMaxPodsConstraint.maxPodsPerNode || 110,
    preset: ({device}) => device?.maxPodsPerNode,
    outlivesDevice: true,
  }),
];
