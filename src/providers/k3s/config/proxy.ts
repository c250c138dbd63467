// A cluster's `proxy`. No error here quotes a value, as a proxy's URL may hold a password.
import {isIP} from 'node:net';
import {z} from 'zod';
import {isRecord} from '../../../base/json.ts';
import {parseEndpoint} from '../../../config/host.ts';
import {section} from '../../../config/values.ts';

export type ProxyKeys = {http?: string; https?: string; noProxy?: string[]};

const URL_FORM = 'must be a URL with a host and no path, such as http://proxy.example.com:3128.';
const HAS_LOGIN =
  "has a user or password, and the pools file must not contain secrets. Set such a proxy in each host's /etc/environment.";
const ENTRY_FORM = 'must be a name, a domain such as .example.com, an IP address or a CIDR range, one for each item.';

const url = z.string(URL_FORM).superRefine((value, context) => {
  const [, authority = ''] = /^(?:https?|socks5):\/\/([^/]+)\/?$/.exec(value) ?? [];
  if (value.includes('@')) context.addIssue({code: 'custom', message: HAS_LOGIN});
  else if (!parseEndpoint(authority) || !URL.canParse(value)) context.addIssue({code: 'custom', message: URL_FORM});
});

/** Whether Go, and so k3s and containerd, understands it as an item of NO_PROXY. */
export function isNoProxyEntry(entry: string): boolean {
  const [, network, prefix] = /^([\da-f.:]+)\/(\d{1,3})$/i.exec(entry) ?? [];
  if (network) return isIP(network) !== 0 && Number(prefix) <= (isIP(network) === 4 ? 32 : 128);
  return entry === '*' || (!entry.includes('@') && parseEndpoint(entry.replace(/^\*?\./, '')) !== undefined);
}

const keys = section({
  http: url.optional().describe('The proxy for `http://` requests, such as `http://proxy.example.com:3128`.'),
  https: url.optional().describe('The proxy for `https://` requests, which include most image pulls.'),
  noProxy: z
    .array(z.string(ENTRY_FORM).refine(isNoProxyEntry, ENTRY_FORM), 'must be a list: [a, b], or one "- item" per line.')
    .optional()
    .describe("Names, domains, addresses and ranges that are reached directly, besides the cluster's own."),
}).refine(({http, https}) => Boolean(http ?? https), 'needs "http", "https" or both.');

export const proxy = z.preprocess((value, context) => {
  if (!isRecord(value)) context.addIssue({code: 'custom', message: 'must be a mapping with http, https and noProxy.'});
  return value;
}, keys);
