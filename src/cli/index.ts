#!/usr/bin/env node
import '../base/dirname-shim.ts';
import '../base/heap-growth.ts';
import {errorCodeOf, UserError} from '../base/errors.ts';
import {failureOf} from '../plan/progress.ts';
import {Output} from './output.ts';
import {buildProgram} from './program.ts';

const output = new Output();

// A closed pipe, as with `| head`, must not abort an apply half way.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', error => {
    if (errorCodeOf(error) !== 'EPIPE') process.exitCode = 1;
  });
}

try {
  await buildProgram(output).parseAsync();
} catch (error) {
  const isBug = !(error instanceof UserError) && error instanceof Error;
  if (!isBug) output.fail(failureOf(error));
  else if (process.env.NODEPOOL_DEBUG) output.fail({message: error.stack ?? error.message});
  else
    output.fail({
      message: `Unexpected error: ${error.message}. NODEPOOL_DEBUG=1 prints the stack trace for a bug report.`,
    });
}
