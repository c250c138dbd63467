// The operations that the GKE provider supports.
import type {ClusterScope} from '../../../plan/scope.ts';
import {converge} from './converge.ts';
import {destroy} from './destroy.ts';
import type {GkeOperationHandler} from './handler.ts';
import {sleep} from './sleep.ts';
import {wake} from './wake.ts';

export const HANDLERS: readonly GkeOperationHandler[] = [converge, destroy, wake, sleep];

export function handlerFor({operation}: ClusterScope): GkeOperationHandler {
  const handler = HANDLERS.find(each => each.operation.name === operation.name);
  if (!handler) throw new Error(`The GKE provider has no handler for the operation "${operation.name}".`);
  return handler;
}
