// The bot's short comments.
import {formatCommand, type Command} from '../approval/command.ts';
import {FLAG_OPERATIONS} from '../plan/operations/index.ts';
import type {Failure} from '../plan/progress.ts';
import {blocks, bullets, clip, code, fenced, section, table, text} from './markdown.ts';
import {failureMarkdown} from './outcome-markdown.ts';

type HelpRow = [command: string, description: string];

const HELP: HelpRow[] = [
  ['[TARGET...]', "Plans what this pull request changes; on an issue, the default branch's file"],
  ...FLAG_OPERATIONS.map(({name, flagHelp, parameter, needsOneCluster}): HelpRow => [
    `${needsOneCluster ? 'CLUSTER' : '[TARGET...]'} --${name}${parameter ? ` ${parameter.name}` : ''}`,
    `Plans to ${flagHelp}`,
  ]),
  [
    'approve ID ...',
    'Approves that plan, and applies it once it has enough approvals. Copy the whole line from the plan',
  ],
  ['stop', 'Voids earlier approvals, and stops the running apply once the nodes in progress are finished'],
  ['status [TARGET...]', 'Shows nodes, pools, locks and claims, and sets the commit status'],
  ['kubeconfig CLUSTER', "Uploads kubeconfigs, encrypted to the policy's recipients and to each grant's holder"],
  ['unlock TARGET', "Releases a pull request's claim"],
];

export function helpMarkdown(): string {
  const rows = HELP.map(([command, description]) => [code(`/deploy pool ${command}`), description]);
  return blocks(
    '### Node pool commands',
    table(['Comment', 'What it does'], rows),
    'A target is `cluster` or `cluster/pool`. With several pools files, `--in NAME` picks one. ' +
      'Only the first line of a comment is read, and commands need write access.',
  );
}

/** A heading and plain text, a paragraph for each line. */
export function noticeMarkdown(heading: string, message: string): string {
  const lines = message.split('\n').map(line => text(clip(line, 2000)));
  return blocks(`### ${heading}`, lines.length > 4 ? bullets(lines, 20) : blocks(...lines));
}

export function syntaxErrorMarkdown(message: string): string {
  return blocks(noticeMarkdown('Not understood', message), '`/deploy pool help` lists the commands.');
}

export function errorMarkdown(failure: Failure, runUrl: string): string {
  return blocks(failureMarkdown(failure), `[The run's log](${runUrl})`);
}

/** `problems` has one problem per line. */
export function problemsMarkdown(problems: string): string {
  return blocks('### Node pool file: not valid', fenced(clip(problems, 12_000)));
}

export interface ApprovalPrompt {
  command: Extract<Command, {kind: 'approve'}>;
  /** How many must approve, and who may not: `the author`. Undefined if it takes `conditions` to say who. */
  approvers: {count: number; otherThan: string} | undefined;
  /** Sentences about what the apply still needs. */
  conditions: string[];
}

export function approvalFooter({command, approvers, conditions}: ApprovalPrompt): string {
  const {count, otherThan} = approvers ?? {};
  const [who, verb] =
    count === undefined || count === 1
      ? [count ? 'someone' : 'each approver', 'comments']
      : [`${count} people`, 'each comment'];
  const subject = otherThan ? `${who} other than ${text(otherThan)}` : who;
  return blocks(
    section('Before it is applied', conditions.map(text), 20),
    `To apply exactly this, ${subject} ${verb}:\n${fenced(formatCommand(command))}`,
  );
}

export function interruptedMarkdown(runUrl: string, replan = '/deploy pool'): string {
  return blocks(
    '### Apply interrupted',
    `[The run](${runUrl}) was cancelled or crashed before it could report. Its lock is released. ` +
      `To finish, comment ${code(replan)} and approve the new plan.`,
  );
}
