// A setting that cannot be read must not be taken for one that is absent.
import {list} from '../../../base/text.ts';
import type {HostFacts} from '../observe/host-facts.ts';
import type {UnreadableFile} from '../observe/host-settings.ts';

const needsRoot = ({reason}: UnreadableFile) => reason === 'denied' || reason === 'variables';
const isWrittenByNodepool = ({path}: UnreadableFile) => /-nodepool[^/]*$/.test(path);

/** Without root, a file that needs it is no problem yet: an apply has root, and makes its plan again. */
export function unreadableProblem({unreadable = [], sudoError}: HostFacts): string | undefined {
  // An apply writes a damaged file of nodepool's again.
  const file = unreadable.find(each => !isWrittenByNodepool(each) && !(sudoError && needsRoot(each)));
  if (!file) return undefined;
  const reason = needsRoot(file) ? 'root cannot open it' : file.reason;
  return `cannot read k3s's settings in ${file.path}: ${reason}. Correct that on the host.`;
}

/** Environment files are left out, because k3s's installer makes every one of them private. */
export function unreadableWarning({unreadable = [], sudoError}: HostFacts): string | undefined {
  const paths = unreadable.filter(each => each.reason === 'denied' && !isWrittenByNodepool(each)).map(({path}) => path);
  if (!sudoError || paths.length === 0) return undefined;
  return `cannot read k3s's settings in ${list(paths, {max: 3})} without root, so a plan with root may differ.`;
}
