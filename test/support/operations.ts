import {OPERATIONS, withArgument} from '../../src/plan/operations/index.ts';

export const BACKUP = '20260314020000-9f3c-manual';

/** Every operation, with an argument if it takes one. */
export const SAMPLE_OPERATIONS = OPERATIONS.map(operation => withArgument(operation, operation.parameter && BACKUP));
