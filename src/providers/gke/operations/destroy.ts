// Deletes the node pools that carry our labels. The cluster stays, and so does any node pool that is not yet adopted.
import {DESTROY} from '../../../plan/operations/destroy.ts';
import {checkRemainingPools} from '../diff/checks.ts';
import {planRemoval} from '../diff/remove.ts';
import {planXpkResources} from '../diff/xpk-resources.ts';
import type {GkeOperationHandler} from './handler.ts';

export const destroy: GkeOperationHandler = {
  operation: DESTROY,
  desiredPools: () => [],

  planChanges(builder, assignments, scope) {
    for (const assignment of assignments) {
      for (const member of assignment.surplus) planRemoval(builder, assignment, member, 'retire');
    }
    checkRemainingPools(builder, assignments, []);
    planXpkResources(builder, scope, assignments, []);
    return [];
  },
};
