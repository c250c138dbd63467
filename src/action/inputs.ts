// Parses the step's inputs once, and reports all errors together.
import {posix} from 'node:path';
import {parseDuration} from '../base/duration.ts';
import {UserError} from '../base/errors.ts';
import {didYouMean, list} from '../base/text.ts';
import {COMMANDS, type Inputs} from '../chatops/run/job.ts';
import {DEFAULT_POLICY_PATH} from '../config/policy.ts';
import {DEFAULT_POOLS_PATH} from '../config/pools-file.ts';
import {isTarget, parseNodeTarget} from '../config/target.ts';
import {CONVERGE} from '../plan/operations/converge.ts';
import {DESTROY} from '../plan/operations/destroy.ts';
import {OPERATIONS, parseOperation} from '../plan/operations/index.ts';
import {PLAN_ID} from '../plan/plan.ts';

/** On these events `command: auto` runs fixed commands, none of which takes an operation. */
const EVENTS_WITHOUT_OPERATION = ['push', 'schedule'];
const OPERATION_NAMES = OPERATIONS.map(({name}) => name);
const OPERATION_FORMS = OPERATIONS.map(({name, parameter}) => (parameter ? `${name} ${parameter.name}` : name));
const CHOICES: Record<string, readonly string[]> = {command: COMMANDS, operation: OPERATION_NAMES};

export function readInputs(read: (name: string) => string, event: string): Inputs & {timeLimitMs: number | undefined} {
  const problems: string[] = [];
  /** A workflow passes an empty string for an input that its event lacks. */
  function input<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = read(name).trim();
    const value = text === '' ? undefined : parse(text);
    if (text !== '' && value === undefined) {
      const hint = CHOICES[name]?.includes(text) ? '' : didYouMean(text, CHOICES[name] ?? []);
      problems.push(`The ${name} input is ${JSON.stringify(text.slice(0, 200))}, but must be ${expected}.${hint}`);
    }
    return value;
  }
  const targets = (name: string, acceptsNodes = false) => {
    const expected = acceptsNodes
      ? 'clusters, cluster/pool or cluster/pool/node names'
      : 'clusters or cluster/pool names';
    return input(name, expected, text => parseTargets(text, acceptsNodes)) ?? [];
  };
  const path = (name: string) => input(name, 'a path inside the repository', parsePath);

  const named = input('operation', list(OPERATION_FORMS, {conjunction: 'or'}), parseOperation);
  const destroy = input('destroy', 'true or false', parseFlag) ?? false;
  const operation = named ?? (destroy ? DESTROY : CONVERGE);
  const inputs = {
    command:
      input('command', list(COMMANDS, {conjunction: 'or'}), text => COMMANDS.find(each => each === text)) ?? 'auto',
    file: path('file') ?? DEFAULT_POOLS_PATH,
    policy: path('policy') ?? DEFAULT_POLICY_PATH,
    targets: targets('targets', true),
    operation,
    planId: input('plan-id', "a plan's id of 32 hex digits", text => PLAN_ID.exec(text.toLowerCase())?.[0]),
    allowDelete: targets('allow-delete'),
    allowEvict: targets('allow-evict'),
    now: input('now', 'true or false', parseFlag) ?? false,
    commentId: input('comment-id', "a comment's number", parseNumber),
    pullNumber: input('pull-request', "a pull request's number", parseNumber),
    reviewId: input('review-id', "a review's number", parseNumber),
    autoplan: input('autoplan', 'true or false', parseFlag) ?? false,
    timeLimitMs: input('time-limit', 'a duration such as 50m or 5h30m', text => parseDuration(text) || undefined),
  };
  if (inputs.reviewId !== undefined && read('pull-request').trim() === '') {
    problems.push('The review-id input needs the pull-request input too.');
  }
  if (inputs.now && read('plan-id').trim() === '') {
    problems.push('The now input is part of an approval, so it needs the plan-id input too.');
  }
  if (destroy && operation !== DESTROY) {
    problems.push(`The destroy input is true, but the operation input is ${operation.name}. Give one of them.`);
  }
  if (operation !== CONVERGE && !['auto', 'plan', 'apply'].includes(inputs.command)) {
    problems.push(`The ${named ? 'operation' : 'destroy'} input goes with plan and apply, not with ${inputs.command}.`);
  }
  if (named && named !== CONVERGE && inputs.command === 'auto' && EVENTS_WITHOUT_OPERATION.includes(event)) {
    problems.push(
      `On a ${event} event, "command: auto" would ignore the operation input. Set the command input to plan or apply.`,
    );
  }
  const node = inputs.targets.find(target => parseNodeTarget(target));
  const isOperationValid = named !== undefined || read('operation').trim() === '';
  if (node && !operation.acceptsNodes && isOperationValid) {
    const names = OPERATIONS.filter(each => each.acceptsNodes).map(({name}) => `"operation: ${name}"`);
    problems.push(
      `The targets input names the node ${node}, which only ${list(names, {conjunction: 'or'})} can target.`,
    );
  }
  if (problems.length > 0) throw new UserError(problems.join('\n'));
  return inputs;
}

function parseTargets(text: string, acceptsNodes: boolean): string[] | undefined {
  const words = text.split(/[\s,]+/).filter(Boolean);
  return words.length > 0 && words.every(word => isTarget(word) || (acceptsNodes && parseNodeTarget(word)))
    ? words
    : undefined;
}

function parsePath(text: string): string | undefined {
  const path = posix.normalize(text);
  return /^(\/|\.\.(\/|$)|\.$)|\/$/.test(path) ? undefined : path;
}

function parseNumber(text: string): number | undefined {
  return /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}

function parseFlag(text: string): boolean | undefined {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
}
