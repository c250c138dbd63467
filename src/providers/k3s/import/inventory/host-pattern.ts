// How an Ansible inventory writes hosts: a name or a range, with an optional port, as in `10.0.0.[10:30:2]:2222`.
import {expandRanges} from '../../../../config/host-range.ts';

export type HostExpansion = {names: string[]; port?: string} | {error: string};

export function expandHostPattern(pattern: string): HostExpansion {
  const [, bracketed, plain, port] =
    /^(?:\[([\da-f:.]*:[\da-f:.]*:[\da-f:.]*)\]|((?:[^:[\]]|\[[^\]]*\])+)):(\d+)$/i.exec(pattern) ?? [];
  if (bracketed) return {names: [bracketed], port};
  const expansion = expandRanges(plain ?? pattern);
  if ('error' in expansion) return {error: `this range ${expansion.error}`};
  return /^[-\w.:]+$/.test(expansion.names[0] ?? '')
    ? {...expansion, port}
    : {error: 'this is not a host or a range of hosts. Correct it.'};
}
