// The only list of operations. The command line's flags, the comments' flags and the input `operation` come from it.
import {CONVERGE} from './converge.ts';
import {DESTROY} from './destroy.ts';
import type {Operation} from './operation.ts';
import {RESTART} from './restart.ts';

export const OPERATIONS: readonly Operation[] = [CONVERGE, DESTROY, RESTART];

/** The operations that a flag asks for. */
export const FLAG_OPERATIONS = OPERATIONS.filter(operation => operation.flagHelp !== undefined);

export function findOperation(name: string): Operation | undefined {
  return OPERATIONS.find(operation => operation.name === name);
}

/** The words that ask for the operation in a command: `['--restart']`, or none for the default. */
export function operationFlags({name, flagHelp}: Operation): string[] {
  return flagHelp === undefined ? [] : [`--${name}`];
}
