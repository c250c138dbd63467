// Formats the `nodepool apply` commands that messages suggest.
import {operationFlags} from '../plan/operations/index.ts';
import type {OperationRequest} from '../plan/request.ts';
import {quote} from '../ssh/quote.ts';

/** `options` maps a flag to its values. Empty values are left out. */
export function formatApplyCommand(
  {targets, operation}: OperationRequest,
  options: Record<string, string | readonly string[] | undefined>,
): string {
  const flags = Object.entries(options).flatMap(([flag, values]) =>
    [values ?? []].flat().flatMap(value => (value ? [flag, value] : [])),
  );
  return quote('nodepool', 'apply', ...targets, ...operationFlags(operation), ...flags);
}
