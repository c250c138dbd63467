import {OPERATIONS, withArgument} from '../../src/plan/operations/index.ts';

export const BACKUP = '20260314020000-9f3c-manual';

const ARGUMENTS = {restore: BACKUP, wake: '4h'};

/** Every operation, with an argument if it takes one. */
export const SAMPLE_OPERATIONS = OPERATIONS.map(operation => withArgument(operation, ARGUMENTS[operation.name]));
