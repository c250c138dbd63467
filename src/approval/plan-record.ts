// The hidden first line of a plan comment. Nothing is ever applied from it: the plan is always computed again, and the
// record only says which plan was shown and who requested it.
import {z} from 'zod';
import {tryParseVersionedRecord} from '../base/records.ts';
import {planDigest} from '../plan/compare.ts';
import {CONVERGE} from '../plan/operations/converge.ts';
import {DESTROY} from '../plan/operations/destroy.ts';
import {formatOperation} from '../plan/operations/index.ts';
import {PLAN_ID} from '../plan/plan.ts';
import type {OperationRequest} from '../plan/request.ts';

const planRecord = z.object({
  formatVersion: z.literal(1),
  /** The pools file's path. */
  file: z.string(),
  id: z.string().regex(PLAN_ID),
  targets: z.array(z.string()),
  destroy: z.boolean(),
  /** Set for an operation that `destroy` cannot express. */
  operation: z.string().optional(),
  askedBy: z.array(z.string()),
  /** Whether applying the plan closes the issue that it is on. */
  closes: z.boolean().optional(),
  /** The run that made the plan, and the environment reviews which that run had by then. */
  run: z.object({id: z.number(), reviews: z.array(z.string())}).optional(),
  /** A hash of the health findings and held-back changes that it showed, which the id does not cover. */
  concerns: z.string().optional(),
  digest: planDigest.optional(),
});

export type PlanRecord = z.output<typeof planRecord>;

const MAX_BYTES = 12_000;

export type StoredRequest = Pick<PlanRecord, 'targets' | 'destroy' | 'operation'>;

/** Format 1 of a request. An issue's key is a hash of it, so it must not change for an operation that was released. */
export function serialiseRequest({targets, operation}: OperationRequest): StoredRequest {
  const fitsFlag = operation === CONVERGE || operation === DESTROY;
  return {targets, destroy: operation === DESTROY, ...(!fitsFlag && {operation: formatOperation(operation)})};
}

export function formatRecord(record: PlanRecord): string {
  const encode = (value: PlanRecord) => Buffer.from(JSON.stringify(value)).toString('base64');
  const whole = encode(record);
  return `<!-- nodepool:plan ${whole.length <= MAX_BYTES ? whole : encode({...record, digest: undefined})} -->`;
}

/** The record must start the comment, so text that a bot quotes does not count. The plan id must be visible too. */
export function parseRecord(body: string): PlanRecord | undefined {
  const [line = '', encoded = ''] = /^<!-- nodepool:plan ([A-Za-z0-9+/=]+) -->/.exec(body) ?? [];
  const record = tryParseVersionedRecord(planRecord, Buffer.from(encoded, 'base64').toString());
  return record && body.includes(record.id, line.length) ? record : undefined;
}
