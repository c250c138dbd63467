// What is still needed after `init`: the secrets and the repository's settings.
import {BlockList, isIPv4} from 'node:net';
import {listedHosts} from '../../config/listed-hosts.ts';
import type {PoolsFile} from '../../config/pools-file.ts';
import type {Checkout} from '../checkout.ts';
import {setupsFor} from './setups.ts';

export interface SetupState {
  file: PoolsFile;
  checkout: Checkout;
  isSolo: boolean;
  hasRecipients: boolean;
  isPinned: boolean;
  hasOwnRunner: boolean;
  /** What is to be committed, as shell words. */
  paths: string;
}

export function nextSteps(state: SetupState): string[] {
  const {file, checkout, isSolo, isPinned, paths} = state;
  const branch = checkout.defaultBranch;
  const hosts = listedHosts(
    file,
    file.clusters.map(({name}) => name),
  ).map(({host}) => host);
  const setups = setupsFor(file);
  return [
    file.clusters.length === 0 && `Describe your machines in ${file.path}, then record their keys:\nnodepool pin`,
    hosts.length > 0 && !isPinned && "Record the hosts' keys:\nnodepool pin",
    hosts.some(host => !host.user) &&
      `Give each host in ${file.path} a login, as user@host: a runner has no ~/.ssh/config.`,
    !state.hasOwnRunner &&
      hosts.some(({address, jump}) => !jump && isPrivate(address)) &&
      'GitHub\'s runners cannot reach private addresses. Name a runner of yours in the deploy job\'s "runs-on", or a jump host in "ssh".',
    !state.hasRecipients && 'List who may open the kubeconfig in the policy\'s "recipients", such as "@login".',
    !checkout.isRepository && 'Make this folder a git repository, with its remote on GitHub.',
    (!isSolo || setups.some(setup => setup.needsEnvironment)) &&
      `In the repository's Settings, under Environments, add "nodepool" and limit it to the branch ${branch}.`,
    ...setups.map(setup => setup.credentialsStep(isSolo ? undefined : 'nodepool')),
    `Push to ${branch}. The plan is then posted on an issue, with the comment that approves it.\n` +
      `git add ${paths}\ngit commit -m "Add nodepool"\ngit push`,
    !isSolo && `Require pull request reviews on ${branch}, under Settings and Rules. Approvals bind only then.`,
  ].flatMap(step => step || []);
}

function isPrivate(address: string): boolean {
  const ranges = new BlockList();
  ranges.addSubnet('10.0.0.0', 8);
  ranges.addSubnet('100.64.0.0', 10);
  ranges.addSubnet('172.16.0.0', 12);
  ranges.addSubnet('192.168.0.0', 16);
  return isIPv4(address) && ranges.check(address);
}
