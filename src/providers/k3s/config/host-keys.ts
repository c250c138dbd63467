// The keys of one item in a list of hosts.
import {isIP, isIPv6, SocketAddress} from 'node:net';
import {z} from 'zod';
import {dataDir} from '../../../config/data-dir.ts';
import {endpointsAs, isNodeName, ssh, type Host} from '../../../config/host.ts';
import {labels, taints} from '../../../config/labels.ts';
import {expecting, section, text} from '../../../config/values.ts';
import type {Path} from '../../../config/yaml/spans.ts';
import {k3sConfig, type K3sConfig} from './settings.ts';

export type K3sHost = Host & {
  /** Its own, without its pool's. */
  config?: K3sConfig;
  /** For each key of `config`, where the cluster's mapping has it. */
  configPaths?: Record<string, Path>;
};

const REASON = /^(?=.*\S)[^\p{C}\p{Zl}\p{Zp}]{1,200}$/u;
const FLAG = /^(true|false|yes|no|on|off)$/i;
const NODE_NAME = 'a node name of up to 63 lower-case letters, digits, dashes and dots';

const endpoints = endpointsAs('an address, DNS name or ssh-config alias, or user@host:port');

const ipAddress = text('an IP address')
  .refine(address => !address.includes(','), {
    error: "has a comma. For dual stack, write a list: [10.0.0.11, 'fd00::11'].",
    abort: true,
  })
  .refine(address => isIP(address) !== 0, expecting('an IP address'));

/** As `ip` and the API report it: `FD00:0::1` is `fd00::1`. */
const canonical = (address: string) =>
  isIPv6(address) ? new SocketAddress({address, family: 'ipv6'}).address : address;

const ipAddresses = z
  .array(ipAddress.transform(canonical))
  .refine(
    all => all.length > 0 && new Set(all.map(isIP)).size === all.length,
    'must list one address, or one IPv4 and one IPv6 address.',
  );

export const detailedHost = section({
  address: endpoints.describe('An address, DNS name or ssh-config alias; `user@host:port` and ranges work too.'),
  name: text(NODE_NAME)
    .refine(isNodeName, expecting(NODE_NAME))
    .optional()
    .describe("The node's name. Default: its hostname in lower case."),
  nodeIp: z
    .union([ipAddress, ipAddresses], expecting('an IP address, or a list of an IPv4 and an IPv6 address'))
    .optional()
    .describe(
      "The address that its peers use, or a list of two for dual stack. Default: that of the host's default route.",
    ),
  maintenance: text('a reason of up to 200 characters on one line', REASON)
    .refine(
      reason => !FLAG.test(reason),
      'must be a reason, such as "RMA 4411". To end the maintenance, remove the key.',
    )
    .optional()
    .describe('Why it is out of service. It is drained, left cordoned and not contacted until the key is removed.'),
  config: k3sConfig.optional().describe("Keys of k3s's `config.yaml`, added to its pool's."),
  labels: labels.describe("Kubernetes labels, added to its pool's."),
  taints: taints.describe("Taints, added to its pool's."),
  dataDir,
  ssh,
}).transform(({address: targets, ssh: login, ...keys}, context): K3sHost[] => {
  for (const key of targets.length > 1 ? (['name', 'nodeIp'] as const) : []) {
    const message = `cannot be shared by a range of ${targets.length} hosts. List one of them again, as a mapping with this key.`;
    if (key in keys) context.addIssue({code: 'custom', path: [key], message});
  }
  const {name, nodeIp: addresses = [], ...others} = keys;
  const [nodeIp, secondaryNodeIp] = [addresses].flat();
  const node = {...(name && {name}), ...(nodeIp && {nodeIp}), ...(secondaryNodeIp && {secondaryNodeIp}), ...others};
  return targets.map(target => ({...login, ...target, ...node}));
});

/** A range gives several hosts. */
export const hostItem = z.union([endpoints, detailedHost], expecting('an address, or a mapping with "address"'));
