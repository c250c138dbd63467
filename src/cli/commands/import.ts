import type {Command} from 'commander';
import {PROVIDERS} from '../../providers/index.ts';
import {examples} from '../help.ts';
import {importSession, type ImportOptions} from '../import/session.ts';
import {addProviderOptions} from '../provider-options.ts';
import type {Session} from '../session.ts';

export function addImport(program: Command, session: Session): void {
  const importers = PROVIDERS.flatMap(provider => provider.importers ?? []);
  const parent = program
    .command('import')
    .description('print a pools file for clusters that another tool created')
    .addHelpText('after', examples(...importers.map(importer => importer.example)));
  for (const importer of importers) {
    const command = parent
      .command(importer.name)
      .description(importer.description)
      .argument(`<${importer.argument.name}>`, importer.argument.description)
      .option('--into <path>', 'add to this pools file, or create it, instead of printing')
      .option('--name <name>', "a new file's name, which marks its nodes (default: the repository's)")
      .option('--cluster <name>', "the cluster's name in the pools file")
      .action((argument: string, options: ImportOptions) =>
        importer.run(argument, options, importSession(session, options)),
      );
    addProviderOptions(command, importer.options);
  }
}
