import {z} from 'zod';
import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import {HOUR_MS} from '../../../base/local-time.ts';
import {locationFlags} from '../gcloud/address.ts';
import {GcloudError, isStockout} from '../gcloud/errors.ts';
import {failureOf, isOnPool, progressOf} from '../observe/operations.ts';
import type {GkeOperation} from '../observe/replies.ts';
import {RunStopped, type GkeStepContext} from './context.ts';

const BUSY_TIMEOUT_MS = HOUR_MS;
const OPERATION_TIMEOUT_MS = 5 * HOUR_MS;
const MAX_TRANSIENT_FAILURES = 3;

/** `clusters resize` and `clusters upgrade` print `[]` in place of their operation. */
const started = z.union([
  z.object({name: z.string()}).transform(({name}) => name),
  z.array(z.unknown()).transform(() => ''),
]);

export interface GkeOperationRequest {
  pool: string;
  command: string[];
  /**
   * The type of the operation that the command starts. It identifies the operation if gcloud does not print its name.
   */
  type: string;
}

/**
 * Starts an operation once GKE accepts it, and waits until it ends. gcloud's exit code is unreliable for both success
 * and failure, so the operation's own result decides.
 */
export async function runGkeOperation(context: GkeStepContext, request: GkeOperationRequest): Promise<void> {
  const ended = await waitForEnd(context, await start(context, request));
  const failure = failureOf(ended);
  if (failure) throw new UserError(`${context.where}: ${explainShortage(failure)}`);
}

/** Adds the cause and a hint to GKE's error text if it reports a stockout or an exceeded quota. */
export function explainShortage(text: string): string {
  const sentence = text.replace(/\.?$/, '.');
  if (isStockout(text) && !/reservation/i.test(text)) {
    return `Google has no capacity for this machine type (a stockout): ${sentence} Try again later, in another zone, or with a reservation.`;
  }
  return /quota/i.test(text)
    ? `the project is out of quota: ${sentence} Request a quota increase, or use fewer nodes.`
    : text;
}

async function start(context: GkeStepContext, request: GkeOperationRequest): Promise<string> {
  const {cluster, gcloud, poller, clock, stop, where} = context;
  const deadline = clock.now() + BUSY_TIMEOUT_MS;
  for (let waits = 0, failures = 0; ;) {
    const known = new Set(poller.latest.map(({name}) => name));
    const isOurs = (each: GkeOperation) =>
      !known.has(each.name) && isOnPool(each, request.pool) && each.operationType === request.type;
    const findOurs = async () => (await poller.next()).findLast(isOurs)?.name;
    try {
      const name = await gcloud.change([...request.command, ...locationFlags(cluster), '--async'], started, stop);
      if (name === undefined) throw new RunStopped();
      const found = name || ((await findOurs()) ?? (await findOurs()));
      if (found) return found;
      throw new UserError(
        `${where}: GKE accepted the request, but lists no operation for it. Plan again to see what is left.`,
      );
    } catch (error) {
      if (!(error instanceof GcloudError)) throw error;
      if (error.kind === 'busy' && clock.now() < deadline) {
        await waitUntilNotBusy(context, error.reason, waits++, deadline);
        continue;
      }
      if (error.kind === 'busy')
        throw new UserError(`${where}: GKE was still busy after ${formatDuration(BUSY_TIMEOUT_MS)}: ${error.reason}`);
      // gcloud also fails if GKE accepted the request but the response, or gcloud's own poll of the operation, was
      // lost.
      const found = await findOurs();
      if (found) return found;
      if (error.kind === 'transient' && ++failures < MAX_TRANSIENT_FAILURES) continue;
      const reason = error.kind === 'refused' ? explainShortage(error.reason) : error.explanation;
      throw new UserError(`${where}: ${reason}`, {cause: error});
    }
  }
}

async function waitUntilNotBusy(
  {poller, clock, stop, logInfo}: GkeStepContext,
  reason: string,
  waits: number,
  deadline: number,
) {
  if (waits === 0) logInfo(`waiting for GKE: ${reason}`);
  const other = /operation-[-\w]*\w/.exec(reason)?.[0];
  const earliest = clock.now() + (other ? 0 : Math.min(30_000, 1000 * 2 ** waits));
  while (!stop.aborted && clock.now() < deadline) {
    const running = (await poller.next()).some(({name, status}) => name === other && status !== 'DONE');
    if (!running && clock.now() >= earliest) return;
  }
}

async function waitForEnd({poller, clock, where, logInfo}: GkeStepContext, name: string): Promise<GkeOperation> {
  const deadline = clock.now() + OPERATION_TIMEOUT_MS;
  let reported: number | undefined;
  for (let seen = poller.latest; clock.now() < deadline; seen = await poller.next()) {
    const operation = seen.find(each => each.name === name);
    if (operation?.status === 'DONE') return operation;
    const progress = operation && progressOf(operation);
    if (progress && progress.done !== reported) logInfo(`recreating nodes: ${progress.done} of ${progress.total} done`);
    reported = progress?.done;
  }
  throw new UserError(
    `${where}: ${name} has not finished after ${formatDuration(OPERATION_TIMEOUT_MS)}. It is still running in GKE. Plan again once it has finished.`,
  );
}
