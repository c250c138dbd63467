import type {Command} from 'commander';
import type {Target} from '../../config/target.ts';
import {planPools, refuseUnknownPools, type PlanResult} from '../../engine/plan.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {heldBackChanges} from '../../plan/plan.ts';
import {resolveScope, type OperationRequest} from '../../plan/request.ts';
import {deletedTargets} from '../../plan/safety.ts';
import {planText} from '../../report/plan-text.ts';
import {examples} from '../help.ts';
import {addOperationOptions, requestOf} from '../operation-options.ts';
import type {Session} from '../session.ts';

interface PlanFlags {
  detailedExitcode?: boolean;
  json?: boolean;
}

export function addPlan(program: Command, session: Session): void {
  addOperationOptions(program.command('plan'))
    .description('read the clusters and show what an apply would change')
    .argument('[target...]', 'cluster, cluster/pool or pool (default: all)')
    .option('--detailed-exitcode', 'exit with 2 if there are changes, held back or not')
    .option('--json', 'print the plan as JSON')
    .addHelpText(
      'after',
      examples(
        ['plan lab/gpu', 'plan one pool'],
        ['plan lab --destroy', "plan a cluster's removal"],
        ['plan lab/gpu/big-box --restart', "plan one node's restart"],
      ),
    )
    .action((words: string[], options: PlanFlags) =>
      session.withWorkspace(async workspace => {
        const planned = await planRequest(workspace, requestOf(words, options));
        const {plan} = planned;
        session.output.result(options.json, plan, paint => planText(plan, paint));
        if (plan.changes.length > 0 && !options.json)
          session.output.print(paint => paint(`To apply it: ${applyCommandLine(session, words, planned)}`));
        if (options.detailedExitcode && plan.changes.length + heldBackChanges(plan).length > 0) process.exitCode = 2;
      }),
    );
}

export async function planRequest(workspace: Workspace, request: OperationRequest): Promise<PlanResult> {
  const planned = await planPools(workspace, resolveScope(workspace.file, request));
  refuseUnknownPools(workspace, planned.plan, planned.scope.targets);
  return planned;
}

/** The command that applies exactly this plan. */
export function applyCommandLine(
  session: Session,
  words: string[],
  {plan, scope}: PlanResult,
  overrides: {allowEvict?: readonly Target[]; now?: boolean} = {},
): string {
  const consent = {planId: plan.id, allowDelete: deletedTargets(plan), ...overrides};
  return session.applyCommand({targets: words, operation: scope.operation}, consent);
}
