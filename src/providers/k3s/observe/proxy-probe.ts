// A node with a mistyped proxy is Ready all the same, and fails only at its next image pull. So the proxy is tried first.
import {list} from '../../../base/text.ts';
import {bareHostOf} from '../../../base/url.ts';
import type {Connection} from '../../../ssh/connection.ts';
import type {ProxyKeys} from '../config/proxy.ts';
import {SCRIPTS} from '../shell/scripts.ts';

const DEFAULT_PORTS: Record<string, string> = {'http:': '80', 'https:': '443', 'socks5:': '1080'};

/** Undefined if the host can connect to each of the proxies. */
export async function proxyProblem(host: Connection, {http, https}: ProxyKeys): Promise<string | undefined> {
  const closed: string[] = [];
  for (const url of new Set([http, https].flatMap(each => each ?? []))) {
    const {port, protocol} = new URL(url);
    const args = [bareHostOf(url), port || (DEFAULT_PORTS[protocol] ?? '')];
    if ((await host.output(SCRIPTS.probe, {args, repeatable: true})).trim()) closed.push(url);
  }
  const hint = 'Check the cluster\'s "proxy", the host\'s DNS and the firewall.';
  return closed.length > 0 ? `${host.where}: cannot connect to the proxy ${list(closed)}. ${hint}` : undefined;
}
