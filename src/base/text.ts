import {distance} from 'fastest-levenshtein';

/** `1 node`, `3 nodes`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}

/** `a, b and c`; past `max` items, `a, b and 7 more`. */
export function list(items: readonly string[], {max = Infinity, conjunction = 'and'} = {}): string {
  const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** ` Did you mean "x"?`, or nothing when no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  let best: string | undefined;
  let limit = Math.min(3, Math.ceil(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= limit) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < limit) [best, limit] = [candidate, edits];
  }
  return best === undefined ? '' : ` Did you mean "${best}"?`;
}

/** An order that does not depend on the machine's locale, with `v5p-2` before `v5p-10`. */
export function compareNames(a: string, b: string): number {
  const padded = (name: string) => name.replace(/\d+/g, digits => digits.padStart(12, '0'));
  const [left, right] = padded(a) === padded(b) ? [a, b] : [padded(a), padded(b)];
  return left < right ? -1 : Number(left > right);
}
