// Reads the JSON records that an earlier run stored. Each has a `formatVersion`.
import type {z} from 'zod';
import {UserError} from './errors.ts';
import {isRecord} from './json.ts';

const LATEST_FORMAT_VERSION = 1;

export interface RecordErrors {
  /** Names the record and where it is stored. Each error starts with it. */
  what: string;
  /** What to do about a record that is not valid. */
  damagedHint: string;
  newerHint?: string;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined if the record is damaged or in a newer format. */
export function tryParseVersionedRecord<T>(schema: z.ZodType<T>, text: string): T | undefined {
  return schema.safeParse(parseJson(text)).data;
}

/** Errors never quote the record, which may hold a token. */
export function parseVersionedRecord<T>(
  schema: z.ZodType<T>,
  text: string,
  {what, damagedHint, newerHint = 'Upgrade nodepool.'}: RecordErrors,
): T {
  const value = parseJson(text);
  if (isRecord(value) && typeof value.formatVersion === 'number' && value.formatVersion > LATEST_FORMAT_VERSION) {
    throw new UserError(`${what} was written by a newer release of nodepool. ${newerHint}`);
  }
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new UserError(`${what} is damaged. ${damagedHint}`);
  return parsed.data;
}
