// The values of the policy's `prices` and `limits.costPerMonth`.
import {z} from 'zod';
import {expecting, mappingOf, section} from './values.ts';

export type PricedCapacity = 'on-demand' | 'spot' | 'flex-start';

/** In US dollars an hour. A plain number is for every capacity. */
export type Price = number | Partial<Record<PricedCapacity, number>>;

const AMOUNT = 'a number of US dollars, 0 or more, without "$" or commas';

export const dollars = z.preprocess(
  value => (typeof value === 'string' && /^\d+(\.\d+)?$/.test(value) ? Number(value) : value),
  z.number(expecting(AMOUNT)).min(0, expecting(AMOUNT)),
);

const byCapacity = section({
  'on-demand': dollars.optional(),
  spot: dollars.optional(),
  'flex-start': dollars.optional(),
});

export const prices = mappingOf(
  z.string(),
  z.union([dollars, byCapacity], expecting(`${AMOUNT}, or a mapping such as {on-demand: 9.50, spot: 3.00}`)),
);
