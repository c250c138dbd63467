import {resolve} from 'node:path';
import {buffer} from 'node:stream/consumers';
import {Option, type Command} from 'commander';
import {editKubeconfig} from '../../access/files.ts';
import {
  formatKubeconfig,
  isEntryName,
  parseKubeconfig,
  withSkypilotContexts,
  type Kubeconfig,
} from '../../access/kubeconfig.ts';
import {mergeKubeconfig} from '../../access/merge.ts';
import {configureTunnels, stopTunnels} from '../../access/tunnel/configure.ts';
import {UserError} from '../../base/errors.ts';
import {readFileIfExists} from '../../base/files.ts';
import {list} from '../../base/text.ts';
import {issueKubeconfig, removeKubeconfigContext} from '../../engine/kubeconfig.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {askSecret, canAsk} from '../ask.ts';
import {examples} from '../help.ts';
import {repeated} from '../repeated.ts';
import {thisProgram} from '../self.ts';
import type {Session} from '../session.ts';

interface KubeconfigFlags {
  output?: string;
  merge?: boolean;
  skypilot?: boolean;
  revoke?: boolean;
  decrypt?: string;
  identity?: string[];
}

export function addKubeconfig(program: Command, session: Session): void {
  program
    .command('kubeconfig')
    .description('print, write, merge, decrypt or revoke a kubeconfig')
    .argument('[cluster]')
    .option('-o, --output <file>', 'write it to a separate file')
    .addOption(new Option('--merge', 'add it to ~/.kube/config, or to $KUBECONFIG').conflicts('output'))
    .option('--skypilot', 'add the context ssh-<cluster>, for "sky launch --infra ssh"')
    .addOption(
      new Option('--revoke', 'revoke every token that nodepool issued for the cluster').conflicts([
        'output',
        'merge',
        'skypilot',
        'decrypt',
      ]),
    )
    .option('--decrypt <file>', 'open an artifact (.age or .zip; - for stdin) instead of asking the cluster')
    .option('-i, --identity <file>', 'the SSH or age key to decrypt with', repeated)
    .addHelpText(
      'after',
      examples(
        ['kubeconfig lab --merge', 'then: kubectl --context lab get nodes'],
        ['kubeconfig --decrypt kubeconfig-lab.age --merge', 'the same, from an artifact'],
        ['kubeconfig lab --revoke', 'after a laptop was lost'],
      ),
    )
    .action(async (cluster: string | undefined, options: KubeconfigFlags) => {
      if (options.decrypt !== undefined) {
        if (cluster) throw new UserError('--decrypt takes no cluster: the file names its own.');
        return deliver(session, await decryptKubeconfig(session, options.decrypt, options.identity), options);
      }
      if (options.identity) throw new UserError('--identity is for --decrypt. Hosts are reached with your SSH keys.');
      if (!cluster) throw new UserError('Name a cluster, or an artifact with --decrypt.');
      return session.withWorkspace(async workspace => {
        if (options.revoke) return revoke(session, workspace, cluster);
        const {user} = await issueKubeconfig(workspace, cluster, config => deliver(session, config, options));
        const isShown = options.merge || options.output || process.stdout.isTTY;
        if (user.kind === 'token' && isShown)
          session.output.printError(paint => paint(`It works until ${user.expiresAt}.`));
      });
    });
}

async function decryptKubeconfig(session: Session, file: string, files: string[] = []): Promise<Kubeconfig> {
  const bytes = file === '-' ? await buffer(process.stdin) : await readFileIfExists(file);
  if (!bytes) throw new UserError(`There is no ${file}. Check the path after --decrypt.`);
  // Imported lazily: every kubectl call through a tunnel starts this program, and does not need the ciphers.
  const {decrypt} = await import('../../access/decrypt.ts');
  const askPassphrase = canAsk() ? (source: string) => askSecret(`Passphrase for ${source}: `) : undefined;
  const config = parseKubeconfig(await decrypt(bytes, file, {...session.runtime(), files, askPassphrase}), file);
  const names = [...config.clusters, ...config.users].map(({name}) => name);
  if (names.length > 0 && names.every(isEntryName)) return config;
  throw new UserError(`${file} holds no kubeconfig that nodepool wrote. Open it with "age -d".`);
}

async function deliver({output}: Session, plain: Kubeconfig, options: KubeconfigFlags): Promise<void> {
  const config = options.skypilot ? withSkypilotContexts(plain) : plain;
  const cli = thisProgram();
  if (options.merge) {
    const {file, contexts} = await mergeKubeconfig(config, process.env, cli);
    output.printError(paint =>
      paint(`Added ${list(contexts)} to ${file}. Try: kubectl --context ${contexts[0]} get nodes`),
    );
  } else if (options.output !== undefined) {
    const file = resolve(options.output);
    const before = await editKubeconfig(file, present => {
      if (present.clusters.every(({name}) => config.clusters.some(own => own.name === name))) {
        return configureTunnels(config, {cli, file});
      }
      throw new UserError(`${file} holds other clusters. Name another file, or use --merge with KUBECONFIG set to it.`);
    });
    await stopTunnels(before.users);
    output.printError(paint => paint(`Wrote ${file}. Try: kubectl --kubeconfig ${options.output} get nodes`));
  } else {
    // The token is the result, so it bypasses the redactor.
    process.stdout.write(formatKubeconfig(await configureTunnels(config, {cli})));
  }
}

async function revoke({output}: Session, workspace: Workspace, cluster: string): Promise<void> {
  await workspace.client(cluster).revokeAccess();
  await removeKubeconfigContext(workspace, cluster);
  output.printError(paint => paint(`Every token that nodepool issued for ${cluster} is revoked.`));
}
