// Works out the settings of a host's k3s from its unit, its environment and its config files.
import {posix} from 'node:path';
import {z} from 'zod';
import {UserError} from '../../../base/errors.ts';
import type {K3sConfig} from '../config/settings.ts';
import {LIST_FLAG, mergeConfigs, parseFlags, valuesOf} from './config-files.ts';
import {fileText} from './fact-lines.ts';
import {role, type NodeRole} from './mark.ts';
import {parseConfigEntries} from './parse-config.ts';

const escaped = z.string().transform(text => text.replace(/%(25|0A|0D)/g, character => decodeURIComponent(character)));

export const SETTINGS_LINES = {
  config: z.array(z.string()).default([]),
  argument: z.array(escaped).default([]),
  variable: z.array(escaped).default([]),
  unreadable: z.array(z.string().max(5000)).default([]),
};

type SettingsReport = z.output<z.ZodObject<typeof SETTINGS_LINES>>;

/** A file whose settings are unknown. `denied` and `variables` are a config file and an environment file that need root. */
export type UnreadableFile = {path: string; reason: 'denied' | 'variables' | (string & {})};

export interface HostSettings {
  /** The program that the unit starts. */
  program?: string;
  role?: NodeRole;
  flags: K3sConfig;
  unreadable: UnreadableFile[];
  /** One config file's settings. A key keeps its `+`, so that they compare with what nodepool would write there. */
  ofFile: (name: string) => K3sConfig;
  /** The merged settings of the config files whose names pass the test, over the variables and under the flags. */
  inForce: (test: (name: string) => boolean) => K3sConfig;
}

export function hostSettingsOf(report: SettingsReport): HostSettings {
  const unreadable = report.unreadable.map((text): UnreadableFile => {
    const [path = '', reason = ''] = text.split('\t');
    return {path, reason};
  });
  const files = report.config.map(text => {
    const [, path = '', printed = ''] = /^(.*?) (\t.*|\S*)$/.exec(text) ?? [];
    const name = posix.basename(path);
    try {
      return {name, entries: parseConfigEntries(fileText(printed))};
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      unreadable.push({path, reason: error.message});
      return {name, entries: []};
    }
  });
  const entriesOf = (test: (name: string) => boolean) => files.flatMap(file => (test(file.name) ? file.entries : []));
  const [program, ...words] = report.argument;
  const commandAt = words.findIndex(word => role.safeParse(word).success);
  const flags = parseFlags(words.filter((_word, index) => index !== commandAt));
  const variables = report.variable.map(text => ({[text.replace(/=.*/s, '')]: text.replace(/^[^=]*=/, '')}));
  return {
    program,
    role: role.safeParse(words[commandAt]).data,
    flags,
    unreadable,
    ofFile: name => Object.fromEntries(entriesOf(each => each === name).flatMap(entry => Object.entries(entry))),
    inForce: test => withFlags(mergeConfigs([...variables, ...entriesOf(test)]), flags),
  };
}

function withFlags(config: K3sConfig, flags: K3sConfig): K3sConfig {
  const added = Object.entries(flags).map(([key, value]): K3sConfig => {
    if (!LIST_FLAG.test(key)) return {[key]: [value].flat().at(-1) ?? []};
    return {[key in config ? `${key}+` : key]: value};
  });
  return Object.fromEntries(
    Object.entries(mergeConfigs([config, ...added])).filter(([, value]) => valuesOf(value).length > 0),
  );
}
