import {hostname, userInfo} from 'node:os';
import {InvalidArgumentError, Option, type Command} from 'commander';
import {MAX_TIMER_MS, parseDuration} from '../../base/duration.ts';
import {Refusal} from '../../base/errors.ts';
import {groupBy} from '../../base/group-by.ts';
import {isTarget, type Target} from '../../config/target.ts';
import {applyPlan, PlanChanged} from '../../engine/apply.ts';
import {removeKubeconfigContext} from '../../engine/kubeconfig.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {evictableTargets, refuseUnknownEvictions, targetsWaitingForJobs} from '../../plan/eviction.ts';
import {PLAN_ID, type Plan} from '../../plan/plan.ts';
import type {Outcome, Progress} from '../../plan/progress.ts';
import {remainingRequest, type OperationRequest} from '../../plan/request.ts';
import {refuseUnnamedDeletions} from '../../plan/safety.ts';
import {providerOf} from '../../providers/index.ts';
import {outcomeText} from '../../report/outcome-text.ts';
import {failuresOf} from '../../report/outcome-words.ts';
import {planText} from '../../report/plan-text.ts';
import {warningLines} from '../../report/warnings.ts';
import {quote} from '../../ssh/quote.ts';
import {askYesOrNo, canAsk} from '../ask.ts';
import {examples} from '../help.ts';
import {addOperationOptions, requestOf} from '../operation-options.ts';
import {showProgress} from '../progress.ts';
import type {Session} from '../session.ts';
import {untilStopped} from '../stop.ts';
import {applyCommandLine, planRequest} from './plan.ts';

interface ApplyFlags {
  planId?: string;
  yes?: boolean;
  allowDelete?: Target[];
  allowEvict?: Target[];
  now?: boolean;
  /** In milliseconds. */
  timeLimit?: number;
  json?: boolean;
}

export function addApply(program: Command, session: Session): void {
  addOperationOptions(program.command('apply'))
    .description('make a new plan, ask for confirmation, and apply it')
    .argument('[target...]', 'cluster, cluster/pool or pool (default: all)')
    .addOption(new Option('--plan-id <id>', 'apply only if the plan has this id').argParser(planId).conflicts('yes'))
    .option('-y, --yes', 'apply without asking for confirmation')
    .option('--allow-delete <targets>', 'comma-separated targets whose nodes may be deleted or replaced', targetList)
    .option('--allow-evict <targets>', 'comma-separated targets whose jobs are interrupted, not waited for', targetList)
    .option('--now', "override the policy's windows and freezes")
    .option('--time-limit <time>', 'start no further nodes after this time, such as 45m', timeLimit)
    .option('--json', 'print the outcome as JSON')
    .addHelpText(
      'after',
      examples(
        ['apply', 'show the plan and ask'],
        ['apply --plan-id ID', 'apply exactly what "nodepool plan" showed'],
        ['apply lab/gpu --destroy --allow-delete lab/gpu', "drain and remove a pool's nodes"],
        ['apply lab/gpu --allow-evict lab/gpu', 'do not wait for running jobs'],
        ['apply lab --restart', 'restart k3s on every node, one after another'],
        ['apply lab --restore lab.age --allow-delete lab', 'put a cluster back as it was in a backup'],
      ),
    )
    .action((words: string[], options: ApplyFlags) =>
      session.withWorkspace(workspace => apply(session, workspace, words, options)),
    );
}

async function apply(session: Session, workspace: Workspace, words: string[], options: ApplyFlags): Promise<void> {
  const {output} = session;
  const {allowDelete = [], allowEvict = [], now} = options;
  const request = requestOf(words, options);
  const planned = await planRequest(workspace, request);
  const {plan} = planned;
  refuseUnknownEvictions(allowEvict, evictableTargets(workspace.file.clusters, plan));
  const hasChanges = plan.changes.length > 0;
  output.printError(paint =>
    hasChanges
      ? planText(now ? {...plan, schedule: undefined} : plan, paint, allowEvict)
      : warningLines({...plan, skipped: []}, paint).join('\n'),
  );

  if (options.planId && options.planId !== plan.id) throw new PlanChanged(options.planId, plan);
  refuseUnnamedDeletions(plan, allowDelete);
  if (hasChanges && !options.planId && !options.yes)
    await confirm(applyCommandLine(session, words, planned, {allowEvict, now}));

  let endProgress: (() => void) | undefined;
  const beforeFirstChange = async (progress: Progress) => void (endProgress = showProgress(output, progress));
  const outcome = await untilStopped(output, options.timeLimit, stop =>
    applyPlan(workspace, planned, {allowDelete, allowEvict, now, holder: holderName(), stop, beforeFirstChange}),
  ).finally(() => endProgress?.());
  if (request.operation.leavesTargets === 'removed' && ['applied', 'no-changes'].includes(outcome.result)) {
    for (const {cluster, part} of workspace.clustersIn(planned.scope)) {
      if (part.isWholeCluster && providerOf(cluster).ownsCluster)
        await removeKubeconfigContext(workspace, cluster.name);
    }
  }
  for (const failure of failuresOf(outcome)) output.fail(failure);
  output.result(options.json, outcome, paint => outcomeText(outcome, paint));
  if (['failed', 'incomplete', 'deferred'].includes(outcome.result)) printRemainder(session, request, outcome, options);
  if (outcome.result === 'applied') printFirstUse(session, plan);
  if (outcome.result === 'incomplete') process.exitCode = 1;
  if (outcome.result === 'deferred') process.exitCode = 3;
}

/** For each cluster that the apply has installed or adopted. */
function printFirstUse({output, files}: Session, {changes, pools}: Plan): void {
  for (const [cluster, own] of groupBy(changes, change => change.cluster)) {
    const isInstalled =
      own.some(({action}) => action === 'create') &&
      pools.every(each => each.cluster !== cluster || each.nodes.before === 0);
    if (!isInstalled && !own.some(({action}) => action === 'adopt')) continue;
    const command = quote(
      'nodepool',
      'kubeconfig',
      cluster,
      '--merge',
      '--use',
      ...(files.file ? ['--file', files.file] : []),
    );
    output.printError(paint => paint(`To use it with kubectl: ${command}`));
  }
}

function printRemainder(session: Session, request: OperationRequest, outcome: Outcome, options: ApplyFlags): void {
  // After a failure the next plan may delete something else, so its deletions are to be named again.
  const isSameLoss = request.operation.needsOneCluster || outcome.result === 'deferred';
  const consent = {
    allowDelete: isSameLoss ? options.allowDelete : [],
    allowEvict: options.allowEvict,
    now: options.now,
  };
  const command = session.applyCommand(remainingRequest(request, outcome), consent);
  session.output.printError(paint => paint(`To do what is left: ${command}`));
  const busy = targetsWaitingForJobs(outcome);
  if (busy.length > 0)
    session.output.printError(paint => paint(`To interrupt the jobs instead, add: --allow-evict ${busy.join(',')}`));
  if (outcome.changes.some(({waitsFor}) => waitsFor === 'time'))
    session.output.printError(paint => paint('To override the window or freeze, add: --now'));
}

async function confirm(commandLine: string): Promise<void> {
  if (!canAsk()) {
    throw new Refusal(`Cannot ask for confirmation without a terminal. Add --yes, or run: ${commandLine}`);
  }
  if (!(await askYesOrNo('Apply this plan?'))) throw new Refusal('Cancelled. Nothing was changed.');
}

function holderName(): string {
  try {
    return `${userInfo().username} on ${hostname()}`;
  } catch {
    // A container's user may have no name.
    return `a user on ${hostname()}`;
  }
}

function planId(value: string): string {
  if (PLAN_ID.test(value.toLowerCase())) return value.toLowerCase();
  throw new InvalidArgumentError('A plan\'s id is 32 hex digits, as "nodepool plan" prints it.');
}

function targetList(value: string, earlier: Target[] = []): Target[] {
  const targets = value.split(',').map(target => target.trim());
  if (targets.every(isTarget)) return [...earlier, ...targets];
  throw new InvalidArgumentError('Write each as cluster or cluster/pool, separated by commas.');
}

function timeLimit(value: string): number {
  const ms = parseDuration(value);
  if (ms && ms <= MAX_TIMER_MS) return ms;
  throw new InvalidArgumentError('Write a time with its unit, such as 45m or 2h, of up to 24d.');
}
