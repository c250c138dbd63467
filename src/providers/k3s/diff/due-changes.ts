// What is due on a host that cannot be reached, as far as its Node shows.
import {z} from 'zod';
import {list} from '../../../base/text.ts';
import {holdOf} from '../../../kubernetes/holds.ts';
import {patchOf} from '../../../kubernetes/node-metadata.ts';
import type {K3sNode} from '../api/nodes.ts';
import {configOf} from '../config/host-settings.ts';
import {settingNameOf, type K3sConfig} from '../config/settings.ts';
import {parseFlags, valuesOf} from '../observe/config-files.ts';
import type {ObservedHost} from '../observe/state.ts';
import type {PlanBuilder} from './plan-builder.ts';
import {metadataOf} from './settings.ts';
import {compareTags} from './versions.ts';

/** k3s records here the flags that it last started with, including those from its config files. */
const NODE_ARGS = 'k3s.io/node-args';
/** k3s writes this in place of a secret. */
const OMITTED = '********';

/** Undefined if nothing is known to be due. A setting that was only removed from the file cannot be seen. */
export function dueChangeOf(builder: PlanBuilder, listed: ObservedHost, node: K3sNode): string | undefined {
  const version = listed.pool.version ?? builder.cluster.version;
  const keys = settingsMissingFrom(node, configOf(listed));
  const due = [
    compareTags(node.version, version) < 0 && `${node.version} to ${version}`,
    keys.length > 0 && `change ${list(keys)}`,
    patchOf(node, metadataOf(builder, listed)) && 'set its labels and taints',
    holdOf(node, 'maintenance') !== undefined && 'end its maintenance',
  ];
  return due.filter(Boolean).join('; ') || undefined;
}

function settingsMissingFrom(node: K3sNode, config: K3sConfig): string[] {
  const words = argsOf(node);
  if (!words) return [];
  const flags = parseFlags(words);
  return Object.entries(config).flatMap(([typed, value]) => {
    const key = settingNameOf(typed);
    const running = valuesOf(flags[key]);
    // k3s splits each word that starts with a dash at its "=", even if that word is a value.
    const isSplit = (each: string) => each.startsWith('-') && `${words.join('=')}=`.includes(`--${key}=${each}=`);
    return running.includes(OMITTED) || valuesOf(value).every(each => running.includes(each) || isSplit(each))
      ? []
      : key;
  });
}

function argsOf({annotations}: K3sNode): string[] | undefined {
  try {
    return z.array(z.string()).parse(JSON.parse(annotations[NODE_ARGS] ?? ''));
  } catch {
    return undefined;
  }
}
