import type {Command} from 'commander';
import {count, list} from '../../base/text.ts';
import type {PoolsFile} from '../../config/pools-file.ts';
import {ConfigError} from '../../config/problems.ts';
import {policyWarnings} from '../../plan/safety.ts';
import {poolTargets} from '../../plan/scope.ts';
import {PROVIDERS} from '../../providers/index.ts';
import {readConfigFiles} from '../config-files.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';
import {serialiseInvalid, serialiseValid} from '../validate-json.ts';

export function addValidate(program: Command, session: Session): void {
  program
    .command('validate')
    .description('check the pools file and the policy, without connecting to anything')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', examples(['validate -f prod.yaml', 'check a file other than nodepools.yaml']))
    .action(async ({json}: {json?: boolean}) => {
      const {output} = session;
      const {file, policy} = await readConfigFiles(session.files).catch((error: unknown) => {
        if (error instanceof ConfigError) {
          output.result(json, serialiseInvalid(error.problems), () => '');
        }
        throw error;
      });
      const warnings = [
        ...policyWarnings(file, policy),
        ...PROVIDERS.flatMap(provider => provider.policyWarnings?.(policy) ?? []),
      ];
      for (const warning of warnings) output.printError(paint => paint(warning, 'yellow'));
      const result = serialiseValid(file, warnings);
      output.result(json, result, paint => paint(`${file.path} is valid: ${contentsOf(file)}.`));
    });
}

function contentsOf({clusters}: PoolsFile): string {
  const pools = clusters.flatMap(cluster => cluster.pools);
  const hosts = pools.reduce((sum, pool) => sum + (pool.hosts?.length ?? 0), 0);
  const parts = [count(clusters.length, 'cluster'), count(poolTargets(clusters).length, 'pool')];
  return list(hosts > 0 ? [...parts, count(hosts, 'host')] : parts);
}
