import {isIP, isIPv6} from 'node:net';
import {z} from 'zod';
import {expandRanges} from './host-range.ts';
import type {Labels, Taint} from './labels.ts';
import {expecting, section, show, text, textAs, integer} from './values.ts';

/** How to reach a machine. What is left out comes from `~/.ssh/config`. */
export type SshTarget = {address: string; user?: string; port?: number; jump?: string};

export type SshSettings = Omit<SshTarget, 'address'>;

export type Host = SshTarget & {
  /** The node's name, if it is not to be the hostname. */
  name?: string;
  nodeIp?: string;
  /** With dual stack, its address of the other family. */
  secondaryNodeIp?: string;
  /** These two are its own, without its pool's. */
  labels?: Labels;
  taints?: Taint[];
  /** Why it is out of service. */
  maintenance?: string;
  /** Its own, or else its pool's or cluster's. Undefined if the file states none. */
  dataDir?: string;
};

// Neither may start with a dash or hold shell metacharacters, as both can end up in a ProxyCommand.
const USER = /^\w[-\w.@]{0,127}$/;
const HOSTNAME = /^\w[-\w.]{0,252}$/;
const MAX_ENDPOINT_LENGTH = 512;
const NODE_NAME = /^(?=.{1,63}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;

export function isNodeName(name: string): boolean {
  return NODE_NAME.test(name);
}

export function isAddress(address: string): boolean {
  // Digits and dots alone are a mistyped IPv4 address, which a resolver would read as some other one.
  return /^[\d.]+$|:/.test(address) ? isIP(address) !== 0 && !address.includes('%') : HOSTNAME.test(address);
}

/** Reads `[user@]host[:port]`. An IPv6 address needs brackets only before a port. */
export function parseEndpoint(source: string): SshTarget | undefined {
  const at = source.lastIndexOf('@');
  const user = at < 0 ? undefined : source.slice(0, at);
  const rest = source.slice(at + 1);
  const match = isIPv6(rest) ? [rest, rest] : /^(?:\[([^\]]+)\]|([^:]+))(?::(\d{1,5}))?$/.exec(rest);
  const address = match?.[1] ?? match?.[2];
  const port = match?.[3] === undefined ? undefined : Number(match[3]);
  if (address === undefined || !isAddress(address) || (user !== undefined && !USER.test(user))) return undefined;
  if (port !== undefined && (port < 1 || port > 65_535)) return undefined;
  return {address, ...(user !== undefined && {user}), ...(port !== undefined && {port})};
}

export function formatEndpoint({user, address, port}: SshTarget): string {
  const host = port === undefined ? address : `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  return user === undefined ? host : `${user}@${host}`;
}

/** `[user@]host[:port]`, which may have ranges in it. `what` describes it in errors. */
export function endpointsAs(what: string) {
  return text(what).transform((input, context): SshTarget[] => {
    const refuse = (message: string) => {
      context.addIssue({code: 'custom', message});
      return z.NEVER;
    };
    if (input.length > MAX_ENDPOINT_LENGTH) return refuse(expecting(what).error({input}));
    const expansion = expandRanges(input);
    if ('error' in expansion) return refuse(`has the range ${show(input)}, which ${expansion.error}`);
    const targets = expansion.names.map(parseEndpoint);
    const invalid = expansion.names[targets.indexOf(undefined)];
    if (invalid === undefined) return targets.flatMap(target => target ?? []);
    if (invalid !== input) return refuse(`has a range that gives ${show(invalid)}, which is not ${what}.`);
    const hint = /\[\w+(-|,|\.\.)[-\w,.]+\]/.test(input) ? ' Write a range as [01:12].' : '';
    return refuse(expecting(what).error({input}) + hint);
  });
}

const jump = textAs('user@host:port, a comma-separated list of those, or none', chain => {
  const hops = chain.split(',').map(hop => hop.trim());
  return hops.every(parseEndpoint) ? hops.join(',') : undefined;
});

export const ssh = section({
  user: text('a login name', USER).optional().describe('The login name.'),
  port: integer(1, 65_535).optional().describe('The SSH port. Default: 22.'),
  jump: jump.optional().describe('A jump host, as `user@host:port`; several, separated by commas; or `none`.'),
})
  .optional()
  .describe('How to log in. A host overrides its pool, a pool its cluster, and all of them `~/.ssh/config`.');

export function nodeIpsOf({nodeIp, secondaryNodeIp}: Host): string[] {
  return [nodeIp, secondaryNodeIp].flatMap(address => address ?? []);
}

/** A key that is equal for two targets that reach the same machine, whatever the login. */
export function endpointOf({address, port, jump}: SshTarget): string {
  return `${address.toLowerCase()} ${port ?? 22} ${jump ?? ''}`;
}
