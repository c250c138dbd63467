import {execaSync} from 'execa';
import {onPath} from '../../support/tools.ts';

/** The lab's requirements that this machine does not meet, each with a hint. Empty if the lab can run. */
export function missingLabRequirements(): string[] {
  if (process.platform !== 'linux') return ['it needs Linux (use a Debian or Ubuntu virtual machine)'];
  const isRoot = process.getuid?.() === 0;
  const requirements: [met: boolean, message: string][] = [
    [isRoot, 'it needs root (run the command as: sudo -E env "PATH=$PATH" COMMAND)'],
    [process.arch === 'x64', 'it needs an x86-64 processor (use such a machine)'],
    [onPath('micromamba'), 'it needs micromamba (install it and put it on the PATH)'],
    [onPath('mmdebstrap') || onPath('apt-get'), 'it needs mmdebstrap (install it, or use Debian or Ubuntu)'],
    [
      !isRoot || canMakeNamespaces(),
      'it needs namespaces and mounts (use a virtual machine or a privileged container)',
    ],
  ];
  return requirements.filter(([met]) => !met).map(([, message]) => message);
}

function canMakeNamespaces(): boolean {
  const flags = ['--net', '--mount', '--pid', '--uts', '--ipc', '--cgroup', '--fork', '--mount-proc'];
  return !execaSync('unshare', [...flags, 'true'], {reject: false}).failed;
}
