// How an Ansible inventory writes hosts: `gpu-[01:12].lab`, `rack-[a:c]`, `10.0.0.[10:30:2]:2222`.
import {MAX_HOSTS} from '../../../../config/host.ts';

const RANGE = /\[(?:(\d*):(\d+)|([a-z]):([a-z]))(?::(\d+))?\]/i;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export type HostExpansion = {names: string[]; port?: string} | {error: string};

export function expandHostPattern(pattern: string): HostExpansion {
  const [, bracketed, plain, port] =
    /^(?:\[([\da-f:.]*:[\da-f:.]*:[\da-f:.]*)\]|((?:[^:[\]]|\[[^\]]*\])+)):(\d+)$/i.exec(pattern) ?? [];
  if (bracketed) return {names: [bracketed], port};
  let names = [''];
  let rest = plain ?? pattern;
  for (let range = RANGE.exec(rest); range; range = RANGE.exec(rest)) {
    const values = valuesOf(range);
    if (values.length === 0) return {error: 'this range is empty. Write it as [01:12] or [a:f], lowest first.'};
    if (names.length * values.length > MAX_HOSTS) return {error: 'this range is over the limit of 5,000 hosts.'};
    const before = rest.slice(0, range.index);
    names = names.flatMap(name => values.map(value => name + before + value));
    rest = rest.slice(range.index + range[0].length);
  }
  names = names.map(name => name + rest);
  return /^[-\w.:]+$/.test(names[0] ?? '')
    ? {names, port}
    : {error: 'this is not a host or a range of hosts. Correct it.'};
}

function valuesOf([, first = '', last, firstLetter = '', lastLetter = '', stride = '1']: RegExpExecArray): string[] {
  const [from, to] = last ? [Number(first), Number(last)] : [LETTERS.indexOf(firstLetter), LETTERS.indexOf(lastLetter)];
  const step = Number(stride);
  const length = step > 0 ? Math.min(MAX_HOSTS + 1, Math.floor((to - from) / step) + 1) : 0;
  const width = first.startsWith('0') ? first.length : 0;
  return Array.from({length}, (_, index) => from + index * step).map(value =>
    last ? String(value).padStart(width, '0') : LETTERS.charAt(value),
  );
}
