/** A flag that a provider adds to a command, in commander's notation: `--project <id>`. */
export interface ProviderOption {
  flags: string;
  description: string;
  kind?: 'required' | 'repeated';
}

/** The values of a command's flags, by their names in camel case. The provider validates them. */
export type OptionValues = Readonly<Record<string, unknown>>;

/** A command line after `nodepool`, and what it does. */
export type HelpExample = [command: string, does: string];

export const ACCEPT_HOST_KEYS: ProviderOption = {
  flags: '--accept-host-keys',
  description: 'trust the keys of unknown hosts without asking',
};
