import {UserError} from '../base/errors.ts';
import {list} from '../base/text.ts';
import type {PoolsFile} from '../config/pools-file.ts';
import {covers, parseNodeTarget, splitTarget, targetOf, type NodeTarget} from '../config/target.ts';
import {FLAG_OPERATIONS, operationFlags} from './operations/index.ts';
import type {Operation} from './operations/operation.ts';
import type {Outcome} from './progress.ts';
import {normaliseTargets, resolveTargets, type Scope} from './scope.ts';

/** Some targets and one operation, as a user typed them. No targets means all of them. */
export interface OperationRequest {
  targets: string[];
  operation: Operation;
}

/** Checks the targets against the file. A node is dropped if its pool or cluster is a target too. */
export function resolveScope(file: Pick<PoolsFile, 'path' | 'clusters'>, request: OperationRequest): Scope {
  const {targets: words, operation} = request;
  const typedNodes = words.flatMap(word => parseNodeTarget(word) ?? []);
  const [first] = typedNodes;
  if (!first) return {targets: resolveTargets(file, words), operation};
  if (!operation.acceptsNodes) {
    const flags = FLAG_OPERATIONS.filter(each => each.acceptsNodes).flatMap(operationFlags);
    throw new UserError(
      `${formatNode(first)} is one node, which only ${list(flags, {conjunction: 'or'})} can target. Name its pool: ${first.pool}`,
    );
  }
  const otherWords = words.filter(word => !parseNodeTarget(word));
  const whole = otherWords.length > 0 ? resolveTargets(file, otherWords) : [];
  const nodes = typedNodes.filter(({pool}) => !whole.some(target => covers(target, pool)));
  const pools = typedNodes.flatMap(({pool}) => resolveTargets(file, [pool]));
  return {targets: normaliseTargets([...whole, ...pools]), nodes, operation};
}

/** The scope's targets under their full names, nodes included. Typed again, they resolve to the same scope. */
export function fullTargetsOf({targets, nodes = []}: Scope): string[] {
  const whole = targets.filter(target => !nodes.some(({pool}) => pool === target));
  return [...new Set([...whole, ...nodes.map(formatNode)])].sort();
}

/**
 * The request for what a run that ended early has left. Most operations find that out by planning again. One that acts
 * on nodes whatever their state must name them, or it would repeat those that are done.
 */
export function remainingRequest(request: OperationRequest, {changes, skipped}: Outcome): OperationRequest {
  if (!request.operation.acceptsNodes) return request;
  const left = [...changes.filter(change => change.state !== 'done'), ...skipped].map(each => {
    const [target, node] = [targetOf(each), `${targetOf(each)}/${each.resource}`];
    return splitTarget(target).pool !== undefined && parseNodeTarget(node) ? node : target;
  });
  return left.length > 0 ? {...request, targets: [...new Set(left)]} : request;
}

function formatNode({pool, node}: NodeTarget): string {
  return `${pool}/${node}`;
}
