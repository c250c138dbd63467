// Ranges of hosts, written as in Ansible: `gpu-[01:12].lab`, `rack-[a:c]`, `10.0.0.[10:30:2]`.

/** In one pools file, or one inventory. */
export const MAX_HOSTS = 5000;

// An IPv6 address in brackets never matches: it has a `::`, or seven colons.
const RANGE = /\[(?:(\d*):(\d+)|([a-z]):([a-z]))(?::(\d+))?\]/i;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Text without a range gives itself. An `error` completes a sentence that starts with "this range". */
export function expandRanges(pattern: string): {names: string[]} | {error: string} {
  let names = [''];
  let rest = pattern;
  for (let range = RANGE.exec(rest); range; range = RANGE.exec(rest)) {
    const values = valuesOf(range);
    if (values.length === 0) return {error: 'is empty. Write it as [01:12] or [a:f], lowest first.'};
    if (names.length * values.length > MAX_HOSTS) return {error: 'is over the limit of 5,000 hosts.'};
    const before = rest.slice(0, range.index);
    names = names.flatMap(name => values.map(value => name + before + value));
    rest = rest.slice(range.index + range[0].length);
  }
  return {names: names.map(name => name + rest)};
}

export function hasRange(text: string): boolean {
  return RANGE.test(text);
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
