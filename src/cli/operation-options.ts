// The operations' flags, which `plan` and `apply` share.
import {Option, type Command} from 'commander';
import {CONVERGE} from '../plan/operations/converge.ts';
import {FLAG_OPERATIONS} from '../plan/operations/index.ts';
import type {OperationRequest} from '../plan/request.ts';

export function addOperationOptions(command: Command): Command {
  for (const {name, flagHelp} of FLAG_OPERATIONS) {
    const others = FLAG_OPERATIONS.map(operation => operation.name).filter(other => other !== name);
    command.addOption(new Option(`--${name}`, flagHelp).conflicts(others));
  }
  return command;
}

export function requestOf(targets: string[], options: object): OperationRequest {
  return {targets, operation: FLAG_OPERATIONS.find(({name}) => name in options) ?? CONVERGE};
}
