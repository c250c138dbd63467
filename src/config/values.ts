// The value schemas that the pools file and the policy share. Each error completes a sentence that starts with the key's name.
import {z} from 'zod';
import {DURATION, parseDuration} from '../base/duration.ts';
import {isRecord} from '../base/json.ts';
import {didYouMean, list} from '../base/text.ts';

export function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isRecord(value)) return 'a mapping';
  return JSON.stringify(typeof value === 'string' ? value.slice(0, 80) : value);
}

/** zod's options for a value that must be `what`. */
export function expecting(what: string): {error: (issue: {input?: unknown}) => string} {
  return {
    error: ({input}) =>
      input === undefined || input === null ? `is missing. Write ${what}.` : `must be ${what}, not ${show(input)}.`,
  };
}

/** Text, kept as typed even if it looks like a number or a boolean. */
export function text(what = 'text', pattern?: RegExp) {
  const scalar = z.union([z.string(), z.number(), z.boolean()], expecting(what)).transform(String);
  return pattern ? scalar.refine(value => pattern.test(value), expecting(what)) : scalar;
}

/** Text that `read` turns into a value, or into undefined if it is not `what`. */
export function textAs<T>(what: string, read: (text: string) => T | undefined) {
  return text(what).transform((input, context) => {
    const value = read(input);
    if (value === undefined) context.addIssue({code: 'custom', message: expecting(what).error({input})});
    return value ?? z.NEVER;
  });
}

export function oneOf<const Word extends string>(...words: Word[]) {
  const {error} = expecting(list(words, {conjunction: 'or'}));
  return z.enum(words, {
    error: issue => error(issue) + (typeof issue.input === 'string' ? didYouMean(issue.input, words) : ''),
  });
}

export const flag = z.preprocess(
  value => (typeof value === 'string' && /^(true|false)$/i.test(value) ? /true/i.test(value) : value),
  z.boolean(expecting('true or false')),
);

export function integer(min: number, max: number) {
  const options = expecting(`a whole number from ${min} to ${max}`);
  return z.preprocess(
    value => (typeof value === 'string' && /^(0|[1-9]\d*)$/.test(value) ? Number(value) : value),
    z.int(options).min(min, options).max(max, options),
  );
}

/** In milliseconds. */
export const duration = textAs('a time with its unit, such as 90s, 10m, 24h or 7d', value => {
  return parseDuration(value) || undefined;
}).meta({pattern: DURATION.source});

/** In milliseconds. Zero needs no unit. */
export const durationOrZero = textAs('0, or a time with its unit, such as 90s or 10m', value => {
  return value === '0' ? 0 : parseDuration(value);
}).meta({pattern: `^0$|${DURATION.source}`});

export function listOf<Item extends z.ZodType>(item: Item) {
  return z.array(item, expecting('a list: [a, b], or one "- item" per line'));
}

/** A mapping with fixed keys. A key with an empty value counts as left out. */
export function section<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  const {error} = expecting(`a mapping with ${list(Object.keys(shape))}`);
  const isGiven = ([key, value]: [string, unknown]) => value !== null || !Object.hasOwn(shape, key);
  return z.preprocess(
    value => (isRecord(value) ? Object.fromEntries(Object.entries(value).filter(isGiven)) : value),
    // An issue does not list the known keys, so its message passes them to `Field`, which suggests the closest.
    z.strictObject(shape, {
      error: issue => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : error(issue)),
    }),
  );
}

/** A mapping whose keys the user chooses. */
export function mappingOf<Value extends z.ZodType>(key: z.ZodType<string, string>, value: Value) {
  return z.record(key, value, expecting('a mapping: one "key: value" per line'));
}
