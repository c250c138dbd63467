/** A failure that the user can fix. Its message says what is wrong, where, and how to fix it, and is shown without a stack trace. */
export class UserError extends Error {
  override name = 'UserError';
  /** The last output of a host or a program. It is shown verbatim below the message. */
  readonly output: string | undefined;

  constructor(message: string, options: ErrorOptions & {output?: string} = {}) {
    super(message, options);
    this.output = options.output;
  }
}

/** A safety or policy rule rejected the request. Nothing was changed. */
export class Refusal extends UserError {
  override name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A system error's message without the call and path that Node appends: `EACCES: permission denied`. */
export function briefMessageOf(error: unknown): string {
  return messageOf(error).replace(/,.*/s, '');
}

/** Node's code for a system error, such as `ENOENT`. */
export function errorCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Waits for every promise, and separates the values from the errors. Both keep their order. */
export async function settleAll<T>(work: Iterable<Promise<T>>): Promise<{values: T[]; errors: unknown[]}> {
  const results = await Promise.allSettled(work);
  return {
    values: results.flatMap(result => (result.status === 'fulfilled' ? [result.value] : [])),
    errors: results.flatMap((result): unknown[] => (result.status === 'rejected' ? [result.reason] : [])),
  };
}

/** Like `Promise.all`, but waits for every promise, and reports every failure at once. */
export async function allOrThrow<T>(work: Iterable<Promise<T>>): Promise<T[]> {
  const {values, errors} = await settleAll(work);
  throwAll(errors);
  return values;
}

/** Throws the errors as one, if there are any. */
export function throwAll(errors: readonly unknown[]): void {
  if (errors.length === 0) return;
  if (errors.length === 1) throw errors[0];
  const Kind = errors.every(error => error instanceof Refusal) ? Refusal : UserError;
  const outputs = errors.flatMap(error => (error instanceof UserError && error.output) || []);
  const message = [...new Set(errors.map(messageOf))].join('\n');
  throw new Kind(message, {output: outputs.join('\n') || undefined, cause: new AggregateError(errors)});
}

/** The single errors behind one that reports several at once. Any other error is its own only part. */
export function partsOf(error: unknown): unknown[] {
  const cause = error instanceof UserError ? error.cause : undefined;
  return cause instanceof AggregateError ? cause.errors.flatMap(partsOf) : [error];
}
