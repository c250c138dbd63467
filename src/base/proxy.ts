// Chooses a request's proxy from HTTP_PROXY, HTTPS_PROXY and NO_PROXY, as curl, gh and kubectl do.
import {BlockList, isIP} from 'node:net';
import {bareHostOf} from './url.ts';

const LOOPBACK = ['localhost', '127.0.0.0/8', '::1'];

/** The proxy's URL, or undefined for a direct connection. Loopback addresses are always reached directly. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): string | undefined {
  const name = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const proxy = env[name] || env[name.toUpperCase()];
  const exclusions = (env.no_proxy || env.NO_PROXY || '').toLowerCase().match(/[^\s,]+/g) ?? [];
  if (!proxy || [...LOOPBACK, ...exclusions].some(entry => matches(url, entry))) return undefined;
  const withScheme = proxy.includes('://') ? proxy : `http://${proxy}`;
  // The value is not quoted, because it may hold a password.
  if (!URL.canParse(withScheme)) throw new Error(`${name.toUpperCase()} is not a valid URL`);
  return withScheme;
}

/** An entry is `*`, an IP address, a CIDR range, or a domain with its subdomains. It may have a port. */
function matches(url: URL, entry: string): boolean {
  const host = bareHostOf(url);
  if (entry === '*' || entry === host) return true;
  const [, network, prefix] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network) return isInRange(host, network, Number(prefix));
  const domain = entry.replace(/^\*?\.?/, '');
  const port = url.port || (url.protocol === 'https:' ? 443 : 80);
  return [url.hostname, `${url.hostname}:${port}`].some(name => name === domain || name.endsWith(`.${domain}`));
}

function isInRange(host: string, network: string, prefix: number): boolean {
  const version = isIP(host);
  if (version === 0 || version !== isIP(network) || prefix > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const range = new BlockList();
  range.addSubnet(network, prefix, family);
  return range.check(host, family);
}
