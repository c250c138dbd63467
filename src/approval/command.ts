// Parses a slash command from a comment, and formats one for users to copy.
import {didYouMean, list} from '../base/text.ts';
import {NAME} from '../config/names.ts';
import {isTarget, parseNodeTarget, type Target} from '../config/target.ts';
import {CONVERGE} from '../plan/operations/converge.ts';
import {FLAG_OPERATIONS, operationFlags, withArgument} from '../plan/operations/index.ts';
import type {Operation} from '../plan/operations/operation.ts';
import {PLAN_ID} from '../plan/plan.ts';
import type {OperationRequest} from '../plan/request.ts';

/** `in` selects a pools file by its `name`. */
export type Command = {in?: string} & (
  | ({kind: 'plan'; /** Typed without `pool`, so it may be meant for another tool. */ short?: true} & OperationRequest)
  | ({kind: 'approve'; id: string; allowDelete: Target[]; allowEvict?: Target[]; now?: true} & OperationRequest)
  | {kind: 'status'; targets: string[]}
  | {kind: 'kubeconfig'; cluster: string}
  | {kind: 'unlock'; target: string}
  | {kind: 'stop'}
  | {kind: 'help'}
  | {kind: 'mistake'; message: string}
);

const VERBS = ['approve', 'status', 'kubeconfig', 'unlock', 'stop', 'help'] as const;
type Verb = (typeof VERBS)[number] | 'plan';

const OPERATION_FLAGS = FLAG_OPERATIONS.flatMap(operationFlags);

const SWITCHES = ['--now', ...FLAG_OPERATIONS.filter(({parameter}) => !parameter).flatMap(operationFlags)];

const FLAGS: Record<Verb, string[]> = {
  plan: ['--in', ...OPERATION_FLAGS],
  approve: ['--in', ...OPERATION_FLAGS, '--allow-delete', '--allow-evict', '--now'],
  status: ['--in'],
  kubeconfig: ['--in'],
  unlock: ['--in'],
  stop: ['--in'],
  help: ['--in'],
};

/** Copying the line from a plan can bring its code fence along. */
const QUOTED_APPROVAL = /^\s*`+(\w*\r?\n)?\s*\/deploy pool approve [0-9a-f]{32}\b/i;

class CommandSyntaxError extends Error {}

const quoted = (word: string) => JSON.stringify(word.slice(0, 80));

/** Parses the command on a comment's first line. Returns undefined if the comment is not for nodepool. */
export function parseComment(body: string): Command | undefined {
  const [first, second, ...rest] = wordsOf(body);
  if (QUOTED_APPROVAL.test(body)) {
    return {
      kind: 'mistake',
      message: 'An approval in backticks does not count. Post the line by itself, without them.',
    };
  }
  if (first?.toLowerCase() !== '/deploy') return undefined;
  if (second === undefined) return {kind: 'help'};
  if (second.toLowerCase() !== 'pool') return parseShort(second, rest);
  const verb = VERBS.find(each => each === rest[0]?.toLowerCase());
  return verb ? parse(verb, rest.slice(1)) : parse('plan', rest);
}

export function formatCommand(command: Exclude<Command, {kind: 'mistake'}>): string {
  const words = ['/deploy pool', command.kind !== 'plan' && command.kind];
  if ('id' in command) words.push(command.id);
  if ('cluster' in command) words.push(command.cluster);
  if ('target' in command) words.push(command.target);
  if ('targets' in command) words.push(...command.targets);
  if ('operation' in command) words.push(...operationFlags(command.operation));
  if ('allowDelete' in command && command.allowDelete.length > 0) {
    words.push('--allow-delete', command.allowDelete.join(','));
  }
  if ('allowEvict' in command && command.allowEvict?.length) words.push('--allow-evict', command.allowEvict.join(','));
  if ('now' in command && command.now) words.push('--now');
  if (command.in) words.push('--in', command.in);
  return words.filter(Boolean).join(' ');
}

/** A restart applies nothing of a pull request, so it is planned from the default branch wherever it is requested. */
export function ignoresPullRequest(command: Command): boolean {
  return 'operation' in command && command.operation.leavesTargets === 'unchanged';
}

function wordsOf(body: string): string[] {
  const [line = ''] = body.trimStart().split(/[\r\n]/, 1);
  // Phone keyboards turn two hyphens into a dash.
  return line.split(/\s+/).flatMap(word => word.replace(/^[\u2013\u2014]/, '--') || []);
}

function parseShort(second: string, rest: string[]): Command | undefined {
  if (second.toLowerCase() === 'approve' && PLAN_ID.test(rest[0] ?? '')) {
    return {kind: 'mistake', message: 'An approval starts with "/deploy pool approve". Copy the line from the plan.'};
  }
  const command = parse('plan', [second, ...rest]);
  return command.kind === 'plan' && command.targets.length > 0 ? {...command, short: true} : undefined;
}

function parse(verb: Verb, words: string[]): Command {
  try {
    const {operands, flags} = split(verb, words);
    const name = flags.get('--in')?.at(-1);
    if (name !== undefined && !NAME.test(name))
      throw new CommandSyntaxError(`${quoted(name)} is not a pools file's "name".`);
    return {...build(verb, operands, flags), ...(name !== undefined && {in: name})};
  } catch (error) {
    if (error instanceof CommandSyntaxError) return {kind: 'mistake', message: error.message};
    throw error;
  }
}

function split(verb: Verb, words: string[]): {operands: string[]; flags: Map<string, string[]>} {
  const operands: string[] = [];
  const flags = new Map<string, string[]>();
  const queue = words.toReversed();
  for (let word = queue.pop(); word !== undefined; word = queue.pop()) {
    if (!word.startsWith('-')) {
      operands.push(...word.split(',').filter(Boolean));
      continue;
    }
    const [, flag = word, attached] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    if (!FLAGS[verb].includes(flag)) {
      throw new CommandSyntaxError(`${quoted(flag)} is not an option of this command.${didYouMean(flag, FLAGS[verb])}`);
    }
    const isSwitch = SWITCHES.includes(flag);
    if (isSwitch && attached !== undefined) throw new CommandSyntaxError(`${flag} takes no value.`);
    let value = isSwitch ? 'true' : (attached ?? queue.pop() ?? '');
    while (value.endsWith(',') && queue.at(-1)?.startsWith('-') === false) value += queue.pop();
    const values = value.split(',').filter(Boolean);
    if (values.length === 0 || value.startsWith('-')) throw new CommandSyntaxError(`${flag} needs a value after it.`);
    flags.set(flag, [...(flags.get(flag) ?? []), ...values]);
  }
  return {operands, flags};
}

function build(verb: Verb, operands: string[], flags: Map<string, string[]>): Command {
  const operation = operationIn(flags);
  switch (verb) {
    case 'plan':
      return {kind: verb, targets: targetsIn(operands, operation), operation};
    case 'approve': {
      const [id = '', ...targets] = operands;
      if (!PLAN_ID.test(id.toLowerCase())) {
        throw new CommandSyntaxError(
          "An approval needs the plan's full id, 32 hex digits. Copy the line from the plan.",
        );
      }
      const allowDelete = targetsIn(flags.get('--allow-delete') ?? []);
      const allowEvict = targetsIn(flags.get('--allow-evict') ?? []);
      const consent = {
        allowDelete,
        ...(allowEvict.length > 0 && {allowEvict}),
        ...(flags.has('--now') && {now: true as const}),
      };
      return {kind: verb, id: id.toLowerCase(), targets: targetsIn(targets, operation), operation, ...consent};
    }
    case 'status':
      return {kind: verb, targets: targetsIn(operands)};
    case 'kubeconfig':
      return {kind: verb, cluster: onlyOne(operands, 'Name one cluster: /deploy pool kubeconfig CLUSTER')};
    case 'unlock':
      return {kind: verb, target: onlyOne(operands, 'Name one target: /deploy pool unlock TARGET')};
    case 'stop':
    case 'help':
      return {kind: verb};
  }
}

function operationIn(flags: Map<string, string[]>): Operation {
  const given = FLAG_OPERATIONS.filter(({name}) => flags.has(`--${name}`));
  if (given.length > 1)
    throw new CommandSyntaxError(`${list(given.flatMap(operationFlags))} cannot be combined. Give one of them.`);
  const [operation = CONVERGE] = given;
  if (!operation.parameter) return operation;
  const complete = withArgument(operation, flags.get(`--${operation.name}`)?.join());
  if (!complete) throw new CommandSyntaxError(`--${operation.name} takes ${operation.parameter.expected}.`);
  return complete;
}

function targetsIn(words: string[], operation: Operation = CONVERGE): string[] {
  const wrong = words.find(word => !isTarget(word) && !(operation.acceptsNodes && parseNodeTarget(word)));
  if (wrong === undefined) return words;
  const node = parseNodeTarget(wrong);
  if (node) {
    const flags = list(FLAG_OPERATIONS.filter(each => each.acceptsNodes).flatMap(operationFlags), {conjunction: 'or'});
    throw new CommandSyntaxError(
      `${quoted(wrong)} is one node, which only ${flags} can target. Name its pool: ${node.pool}`,
    );
  }
  throw new CommandSyntaxError(
    `${quoted(wrong)} is not a cluster or cluster/pool. Put any other text on the next line.`,
  );
}

function onlyOne(operands: string[], usage: string): string {
  const [only, ...others] = targetsIn(operands);
  if (only === undefined || others.length > 0) throw new CommandSyntaxError(usage);
  return only;
}
