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
import {PORTABLE_COMMAND} from '../../access/tunnel/spec.ts';
import {UserError} from '../../base/errors.ts';
import {readFileIfExists} from '../../base/files.ts';
import {list} from '../../base/text.ts';
import {describeScope} from '../../config/grants.ts';
import {grantStoreOf} from '../../engine/grants.ts';
import {issueKubeconfig} from '../../engine/kubeconfig.ts';
import type {Workspace} from '../../engine/workspace.ts';
import {askSecret, canAsk} from '../ask.ts';
import {examples} from '../help.ts';
import {listGrants, parseLifetime, parseScope, revoke, type GrantFlags} from '../kubeconfig/grants.ts';
import {repeated} from '../repeated.ts';
import {thisProgram} from '../self.ts';
import type {Session} from '../session.ts';

interface KubeconfigFlags extends GrantFlags {
  output?: string;
  merge?: boolean;
  use?: boolean;
  skypilot?: boolean;
  list?: boolean;
  revoke?: boolean;
  decrypt?: string;
  identity?: string[];
}

/** The flags that only make sense when a kubeconfig is handed out. */
const ISSUING_FLAGS = ['output', 'merge', 'skypilot', 'decrypt', 'role', 'namespace', 'expires'];

export function addKubeconfig(program: Command, session: Session): void {
  program
    .command('kubeconfig')
    .description('print, write, merge, decrypt, list or revoke kubeconfigs')
    .argument('[cluster]')
    .option('-o, --output <file>', 'write it to a separate file')
    .addOption(new Option('--merge', 'add it to ~/.kube/config, or to $KUBECONFIG').conflicts('output'))
    .option('--use', 'with --merge, make it the current context')
    .option('--skypilot', 'add the context ssh-<cluster>, for "sky launch --infra ssh"')
    .option('--user <name>', 'give this person an account of their own; or list or revoke only their grants')
    .option('--role <role>', 'with --user: view, edit or admin')
    .option('-n, --namespace <name>', 'limit the role to a namespace; may be repeated (default: all)', repeated)
    .option('--expires <time>', "how long it works, such as 8h (default: the policy's kubeconfig.expires)")
    .addOption(new Option('--list', 'list the grants that still work').conflicts([...ISSUING_FLAGS, 'revoke']))
    .option('--json', 'with --list, print them as JSON')
    .addOption(
      new Option(
        '--revoke',
        'revoke every token that nodepool issued for the cluster, or those of --user or --id',
      ).conflicts(ISSUING_FLAGS),
    )
    .addOption(new Option('--id <id>', 'with --revoke, one grant that --list shows').conflicts('user'))
    .addOption(
      new Option(
        '--decrypt <file>',
        'open an artifact (.age or .zip; - for stdin) instead of asking the cluster',
      ).conflicts(['user', 'role', 'namespace', 'expires']),
    )
    .option('-i, --identity <file>', 'the SSH or age key to decrypt with', repeated)
    .addHelpText(
      'after',
      examples(
        ['kubeconfig lab --merge --use', 'then: kubectl get nodes'],
        ['kubeconfig --decrypt kubeconfig-lab.age --merge', 'the same, from an artifact'],
        ['kubeconfig lab --user ada --role edit -n ml -o ada.yaml', 'for one person'],
        ['kubeconfig lab --revoke --user ada', 'after their laptop was lost'],
      ),
    )
    .action(async (cluster: string | undefined, options: KubeconfigFlags) => {
      if (options.json && !options.list) throw new UserError('--json is for --list.');
      if (options.use && !options.merge) throw new UserError('--use is for --merge.');
      if (options.id !== undefined && !options.revoke) throw new UserError('--id is for --revoke.');
      if (options.decrypt !== undefined) {
        if (cluster) throw new UserError('--decrypt takes no cluster: the file names its own.');
        return deliver(session, await decryptKubeconfig(session, options.decrypt, options.identity), options);
      }
      if (options.identity) throw new UserError('--identity is for --decrypt. Hosts are reached with your SSH keys.');
      if (!cluster) throw new UserError('Name a cluster, or an artifact with --decrypt.');
      return session.withWorkspace(async workspace => {
        if (options.list) return listGrants(session, workspace, cluster, options);
        if (options.revoke) return revoke(session, workspace, cluster, options);
        return issue(session, workspace, cluster, options);
      });
    });
}

async function issue(session: Session, workspace: Workspace, cluster: string, options: KubeconfigFlags): Promise<void> {
  const [scope, expiresMs] = [parseScope(options), parseLifetime(options, workspace.policy)];
  // A kubeconfig that holds no token would silently ignore the lifetime.
  if (expiresMs !== undefined) grantStoreOf(workspace, cluster);
  const {user} = await issueKubeconfig(workspace, {cluster, scope, expiresMs}, config =>
    deliver(session, config, options, scope !== undefined),
  );
  if (user.kind !== 'token' || !(options.merge || options.output || process.stdout.isTTY)) return;
  const lead = scope ? `It grants ${scope.user} ${describeScope(scope)}, and works` : 'It works';
  session.output.printError(paint => paint(`${lead} until ${user.expiresAt}.`));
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

async function deliver(
  {output}: Session,
  plain: Kubeconfig,
  options: KubeconfigFlags,
  isForOthers = false,
): Promise<void> {
  const config = options.skypilot ? withSkypilotContexts(plain) : plain;
  // The paths of this installation and this file mean nothing on another person's machine.
  const cli = isForOthers && !options.merge ? PORTABLE_COMMAND : thisProgram();
  if (options.merge) {
    const {file, contexts} = await mergeKubeconfig(config, process.env, cli, options);
    const next = options.use ? `It is now the current context. Try: kubectl` : `Try: kubectl --context ${contexts[0]}`;
    output.printError(paint => paint(`Added ${list(contexts)} to ${file}. ${next} get pods`));
  } else if (options.output !== undefined) {
    const file = resolve(options.output);
    const before = await editKubeconfig(file, present => {
      if (present.clusters.every(({name}) => config.clusters.some(own => own.name === name))) {
        return configureTunnels(config, {cli, file: isForOthers ? undefined : file});
      }
      throw new UserError(`${file} holds other clusters. Name another file, or use --merge with KUBECONFIG set to it.`);
    });
    await stopTunnels(before.users);
    output.printError(paint => paint(`Wrote ${file}. Try: kubectl --kubeconfig ${options.output} get pods`));
  } else {
    // The token is the result, so it bypasses the redactor.
    process.stdout.write(formatKubeconfig(await configureTunnels(config, {cli})));
  }
}
