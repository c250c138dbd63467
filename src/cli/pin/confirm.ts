import {columns, indent} from '../../report/terminal.ts';
import {askYesOrNo, canAsk} from '../ask.ts';
import type {Output} from '../output.ts';
import type {HostKeyScan} from './scan.ts';

/** Shows the keys that are in no known_hosts file, and returns whether the user trusts them. */
export async function confirmHostKeys(
  {untrustedKeys}: HostKeyScan,
  accepted: boolean | undefined,
  output: Output,
): Promise<boolean> {
  if (untrustedKeys.length === 0) return true;
  const rows = columns(untrustedKeys.map(({host, type, fingerprint}) => [host, type, fingerprint]));
  const check = 'Compare each with "ssh-keygen -lf /etc/ssh/ssh_host_ed25519_key.pub" on its host.';
  output.printError(paint =>
    paint(`These host keys are new to this machine. ${check}\n${indent(rows.join('\n'), '  ')}`),
  );
  return accepted ?? (canAsk() && (await askYesOrNo('Trust them?')));
}
