/** A failure that the user can mend. Its message says what, where and how, and is shown without a stack trace. */
export class UserError extends Error {
  override name = 'UserError';
  /** What a host or a program printed last. It is shown as it is, below the message. */
  readonly output: string | undefined;

  constructor(message: string, options: ErrorOptions & {output?: string} = {}) {
    super(message, options);
    this.output = options.output;
  }
}

/** Nothing is broken, but a rule says no. Nothing was changed. */
export class Refusal extends UserError {
  override name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A system error's message without the call and path that Node ends it with: `EACCES: permission denied`. */
export function briefMessageOf(error: unknown): string {
  return messageOf(error).replace(/,.*/s, '');
}

/** Node's code for a system error, such as `ENOENT`. */
export function errorCodeOf(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** Lets everything finish, and parts what succeeded from what failed. Both keep their order. */
export async function settleAll<T>(work: Iterable<Promise<T>>): Promise<{values: T[]; errors: unknown[]}> {
  const results = await Promise.allSettled(work);
  return {
    values: results.flatMap(result => (result.status === 'fulfilled' ? [result.value] : [])),
    errors: results.flatMap((result): unknown[] => (result.status === 'rejected' ? [result.reason] : [])),
  };
}

/** Like `Promise.all`, but lets everything finish, and reports every failure at once. */
export async function allOrThrow<T>(work: Iterable<Promise<T>>): Promise<T[]> {
  const {values, errors} = await settleAll(work);
  if (errors.length === 1) throw errors[0];
  if (errors.length > 1) {
    const Kind = errors.every(error => error instanceof Refusal) ? Refusal : UserError;
    const outputs = errors.flatMap(error => (error instanceof UserError && error.output) || []);
    throw new Kind([...new Set(errors.map(messageOf))].join('\n'), {output: outputs.join('\n') || undefined});
  }
  return values;
}
