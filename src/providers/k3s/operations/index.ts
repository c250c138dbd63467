// The operations that k3s supports.
import type {ClusterScope} from '../../../plan/scope.ts';
import {converge} from './converge.ts';
import {destroy} from './destroy.ts';
import type {K3sOperation} from './operation.ts';
import {reboot} from './reboot.ts';
import {restart} from './restart.ts';
import {restore} from './restore.ts';

export const K3S_OPERATIONS: readonly K3sOperation[] = [converge, destroy, restart, reboot, restore];

export function operationOf({operation}: ClusterScope): K3sOperation {
  const found = K3S_OPERATIONS.find(each => each.operation.name === operation.name);
  if (!found) throw new Error(`k3s does not support the operation "${operation.name}".`);
  return found;
}
