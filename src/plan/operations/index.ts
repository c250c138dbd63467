// The only list of operations. The command line's flags, the comments' flags and the input `operation` come from it.
import {CONVERGE} from './converge.ts';
import {DESTROY} from './destroy.ts';
import type {Operation} from './operation.ts';
import {REBOOT} from './reboot.ts';
import {RESTART} from './restart.ts';
import {RESTORE} from './restore.ts';
import {WAKE} from './wake.ts';

export const OPERATIONS: readonly Operation[] = [CONVERGE, DESTROY, RESTART, REBOOT, RESTORE, WAKE];

/** The operations that a flag asks for. */
export const FLAG_OPERATIONS = OPERATIONS.filter(operation => operation.flagHelp !== undefined);

export function findOperation(name: string): Operation | undefined {
  return OPERATIONS.find(operation => operation.name === name);
}

/** The words that ask for the operation in a command: `['--restore', NAME]`, or none for the default. */
export function operationFlags({name, flagHelp, argument}: Operation): string[] {
  return flagHelp === undefined ? [] : [`--${name}`, ...(argument === undefined ? [] : [argument])];
}

/** The operation as the input `operation` spells it: `restore NAME`. */
export function formatOperation({name, argument}: Operation): string {
  return argument === undefined ? name : `${name} ${argument}`;
}

/** The operation with this argument, if it takes such a one. */
export function withArgument(operation: Operation, argument: string | undefined): Operation | undefined {
  if (argument === undefined) return operation.parameter ? undefined : operation;
  return operation.parameter?.pattern.test(argument) ? {...operation, argument} : undefined;
}

/** Reads what `formatOperation` writes, with or without the dashes of its flag. */
export function parseOperation(text: string): Operation | undefined {
  const [, name = '', argument] = /^(?:--)?(\S+)(?:\s+(.+))?$/s.exec(text) ?? [];
  const operation = findOperation(name);
  return operation && withArgument(operation, argument);
}
