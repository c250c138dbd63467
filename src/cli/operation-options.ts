// The operations' flags, which `plan` and `apply` share.
import {Option, type Command} from 'commander';
import {UserError} from '../base/errors.ts';
import {CONVERGE} from '../plan/operations/converge.ts';
import {FLAG_OPERATIONS} from '../plan/operations/index.ts';
import type {OperationRequest} from '../plan/request.ts';
import {repeated} from './repeated.ts';

export function addOperationOptions(command: Command): Command {
  for (const {name, flagHelp, parameter} of FLAG_OPERATIONS) {
    const others = FLAG_OPERATIONS.map(operation => operation.name).filter(other => other !== name);
    command.addOption(
      new Option(`--${name}${parameter ? ` <${parameter.name.toLowerCase()}>` : ''}`, flagHelp).conflicts(others),
    );
  }
  return command.option(
    '-i, --identity <file>',
    'the SSH or age key that opens the backup file of --restore',
    repeated,
  );
}

export function requestOf(targets: string[], options: object): OperationRequest {
  const given = new Map<string, unknown>(Object.entries(options));
  const operation = FLAG_OPERATIONS.find(({name}) => given.has(name)) ?? CONVERGE;
  const argument = given.get(operation.name);
  if (typeof argument === 'string') return {targets, operation: {...operation, argument}};
  if (given.has('identity')) throw new UserError('--identity is for --restore. Hosts are reached with your SSH keys.');
  return {targets, operation};
}
