import type {Output} from './output.ts';

export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Asks `work` to stop gracefully at the time limit or the first Ctrl-C. A second Ctrl-C exits at once. */
export async function untilStopped<T>(
  output: Output,
  limitMs: number | undefined,
  work: (stop: AbortSignal) => Promise<T>,
): Promise<T> {
  const stopping = new AbortController();
  const stop = (cause: string) => {
    output.printError(paint =>
      paint(`${cause}: finishing the work in progress. Ctrl-C now ends the run at once.`, 'yellow'),
    );
    stopping.abort();
  };
  const onSignal = (signal: NodeJS.Signals) => {
    if (!stopping.signal.aborted) stop('Stopping');
    else if (signal === 'SIGINT') process.exit(130);
  };
  const timer = limitMs === undefined ? undefined : setTimeout(stop, limitMs, 'The time limit is reached');
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await work(stopping.signal);
  } finally {
    clearTimeout(timer);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
