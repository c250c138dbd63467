// The folder in which a node keeps its data. An uninstall deletes k3s's files in it, whose names are as common as `data`.
import {z} from 'zod';
import {show, text} from './values.ts';

const PATH = 'an absolute path of letters, digits, "-", "_" and ".", such as /data/k3s';
const PLAIN = /^(?=.{2,200}$)(\/\w[-\w.]*)+\/?$/;

/** Neither these nor anything below them. */
const RESERVED =
  /^\/(bin|boot|dev|etc|lib\w*|proc|run|sbin|sys|tmp|usr|var\/(lock|run|tmp|lib\/(kubelet|nodepool)))(\/|$)/;

/** Folders that other programs share. A folder below one is fine. */
const SHARED = /^\/(home|media|mnt|opt|root|srv|var|(home|var)\/[^/]+|var\/lib\/(containerd|docker|rancher))$/;

/** Why `path` cannot be a data folder. It completes a sentence that starts with the key's name. */
export function dataDirProblem(path: string): string | undefined {
  if (!PLAIN.test(path)) return `must be ${PATH}, not ${show(path)}.`;
  const folder = path.replace(/\/$/, '');
  if (RESERVED.test(folder)) return `cannot be ${folder}, which the system uses. Choose a folder such as /data/k3s.`;
  if (!SHARED.test(folder) || /k3s[^/]*$/.test(folder)) return undefined;
  return `cannot be ${folder}, which other programs keep their files in. Write ${folder}/k3s.`;
}

export const dataDir = text(PATH)
  .transform((path, context) => {
    const message = dataDirProblem(path);
    if (message) context.addIssue({code: 'custom', message});
    return message ? z.NEVER : path.replace(/\/$/, '');
  })
  .optional()
  .describe("k3s's data folder, fixed once the node exists. Default: `/var/lib/rancher/k3s`.");
