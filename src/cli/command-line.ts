// Formats the `nodepool apply` commands that messages suggest.
import {operationFlags} from '../plan/operations/index.ts';
import type {OperationRequest} from '../plan/request.ts';
import {quote} from '../ssh/quote.ts';

/** `options` maps a flag to its values. Empty values are left out, and `true` is a flag with no value. */
export function formatApplyCommand(
  {targets, operation}: OperationRequest,
  options: Record<string, boolean | string | readonly string[] | undefined>,
): string {
  const flags = Object.entries(options).flatMap(([flag, values]) =>
    [values ?? []].flat().flatMap(value => (value === true ? [flag] : value ? [flag, value] : [])),
  );
  return quote('nodepool', 'apply', ...targets, ...operationFlags(operation), ...flags);
}
