import {Option, type Command} from 'commander';
import type {ProviderOption} from '../providers/option.ts';
import {repeated} from './repeated.ts';

export function toOption({flags, description, kind}: ProviderOption): Option {
  const option = new Option(flags, description).makeOptionMandatory(kind === 'required');
  return kind === 'repeated' ? option.argParser(repeated) : option;
}

/** Two providers may offer the same flag. The first one's help is shown. */
export function addProviderOptions(command: Command, options: readonly ProviderOption[]): Command {
  for (const option of options.map(toOption)) {
    if (!command.options.some(({long}) => long === option.long)) command.addOption(option);
  }
  return command;
}
