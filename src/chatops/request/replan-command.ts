// The comments that messages suggest, such as the one that plans what an apply has left.
import {formatCommand} from '../../approval/command.ts';
import type {Outcome} from '../../plan/progress.ts';
import {remainingRequest, type OperationRequest} from '../../plan/request.ts';

/** A longer list of nodes would crowd the outcome out of its comment. */
const MAX_LENGTH = 4000;

/** `fileName` is the pools file's `name`, unless it is the default file. */
export function commentFor(fileName: string | undefined): (request: OperationRequest) => string {
  return request => formatCommand({kind: 'plan', ...request, in: fileName});
}

export function replanCommand(request: OperationRequest, outcome: Outcome, fileName: string | undefined): string {
  const remaining = remainingRequest(request, outcome);
  return commentFor(fileName)(fitsInComment(remaining) ? remaining : request);
}

export function fitsInComment(request: OperationRequest): boolean {
  return commentFor(undefined)(request).length <= MAX_LENGTH;
}
