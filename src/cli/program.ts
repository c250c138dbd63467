import {Command} from 'commander';
import manifest from '../../package.json' with {type: 'json'};
import {addApply} from './commands/apply.ts';
import {addBackup} from './commands/backup.ts';
import {addDevices} from './commands/devices.ts';
import {addDoctor} from './commands/doctor.ts';
import {addExec} from './commands/exec.ts';
import {addForward} from './commands/forward.ts';
import {addImport} from './commands/import.ts';
import {addInit} from './commands/init.ts';
import {addKubeconfig} from './commands/kubeconfig.ts';
import {addPin} from './commands/pin.ts';
import {addPlan} from './commands/plan.ts';
import {addStatus} from './commands/status.ts';
import {addSync} from './commands/sync.ts';
import {addTunnel} from './commands/tunnel.ts';
import {addUpgrade} from './commands/upgrade.ts';
import {addValidate} from './commands/validate.ts';
import {examples} from './help.ts';
import type {Output} from './output.ts';
import {Session} from './session.ts';

/** In the order that help lists them. */
const COMMANDS: ((program: Command, session: Session) => void)[] = [
  addInit,
  addImport,
  addValidate,
  addPin,
  addDoctor,
  addPlan,
  addApply,
  addStatus,
  addUpgrade,
  addBackup,
  addDevices,
  addKubeconfig,
  addTunnel,
  addExec,
  addSync,
  addForward,
];

const CREDENTIALS = `
Credentials come from ssh-agent, ~/.ssh and gcloud's login, or from these environment variables:
  NODEPOOL_SSH_KEY, NODEPOOL_SSH_KEY_PASSPHRASE     the text of one or more private keys
  NODEPOOL_SSH_CERTIFICATE                          the text of their certificates
  NODEPOOL_SUDO_PASSWORD, NODEPOOL_SUDO_PASSWORDS   one password, or YAML from a target or address to its own
  NODEPOOL_SECRETS                                  YAML from the name in each {secret: NAME} to its value
  NODEPOOL_KNOWN_HOSTS                              known_hosts text
  NODEPOOL_BACKUP_KEY                               the text of the private key that opens a backup file
  NODEPOOL_K3S_MIRROR                               a URL or folder in place of k3s's download sites`;

export function buildProgram(output: Output): Command {
  const program = new Command('nodepool')
    .description('Plan and apply Kubernetes node pools, on your own machines (k3s) or on GKE.')
    .version(manifest.version)
    .option('-f, --file <path>', 'the pools file (default: nodepools.yaml)')
    .option('--policy <path>', 'the policy (default: .github/nodepool.yml)')
    .configureHelp({showGlobalOptions: true})
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', CREDENTIALS)
    .addHelpText(
      'after',
      examples(
        ['init', 'write the initial files'],
        ['pin', "record the hosts' keys"],
        ['apply', 'show the plan, confirm, and apply it'],
        ['kubeconfig lab --merge', 'use the cluster with kubectl'],
      ),
    );
  const session = new Session(program, output);
  for (const add of COMMANDS) add(program, session);
  return program;
}
