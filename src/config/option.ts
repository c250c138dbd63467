import {z} from 'zod';
import {UserError} from '../base/errors.ts';

/** Validates a flag's value with the schema of the corresponding key in a file. */
export function parseOption<T>(what: string, schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new UserError(`${what} ${result.error.issues[0]?.message}`);
}

/** A list from a repeated flag, or from one answer with spaces or commas. */
export function splitWords<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((typed: string | string[] | undefined) => String(typed ?? '').match(/[^\s,]+/g) ?? [], schema);
}
