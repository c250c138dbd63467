// Generates the text between <!-- generated: NAME --> and <!-- end --> in the manual.
import {readFileSync} from 'node:fs';
import {load} from 'js-yaml';
import {Output} from '../../src/cli/output.ts';
import {buildProgram} from '../../src/cli/program.ts';
import {POLICY_KEYS} from '../../src/config/policy.ts';
import * as gke from '../../src/providers/gke/config/keys.ts';
import {CHIP_PRICES, PRICES_DATE, VCPU_PRICES} from '../../src/providers/gke/cost/list-prices.ts';
import {detailedHost} from '../../src/providers/k3s/config/host-keys.ts';
import * as k3s from '../../src/providers/k3s/config/keys.ts';
import {code, table} from '../../src/report/markdown.ts';
import {FILE_KEYS, schemaOf} from './schemas.ts';

/** Keys that have a table of their own. */
const KEYS_WITH_OWN_TABLE = ['clusters', 'pools', 'servers', 'hosts'];

function keyRows(schema, prefix = ''): string[][] {
  const mappings = [schema, schema.items ?? {}, ...(schema.anyOf ?? [])].filter(form => form.properties);
  return mappings.flatMap(({properties, required = []}) =>
    Object.entries(properties).flatMap(([key, value]) => {
      if (!value.description) throw new Error(`The key ${prefix}${key} has no description.`);
      const row = [code(prefix + key) + (required.includes(key) && !prefix ? ' (required)' : ''), value.description];
      return [row, ...(KEYS_WITH_OWN_TABLE.includes(key) ? [] : keyRows(value, `${prefix}${key}.`))];
    }),
  );
}

function keyTable(schema, {without = /^$/} = {}): string {
  const rows = keyRows(schema).filter(([key]) => !without.test(key));
  return table(['Key', 'Meaning'], rows);
}

function actionTable(part: 'inputs' | 'outputs', heading: string): string {
  const rows = Object.entries(load(readFileSync('action.yml', 'utf8'))[part]).map(([name, entry]) => {
    const fallback = entry.default ? ` Default: ${code(String(entry.default))}.` : '';
    return [code(name), entry.description.trim().replace(/\s+/g, ' ') + fallback];
  });
  return table([heading, 'Meaning'], rows);
}

function commandSections(parent = buildProgram(new Output()), path = 'nodepool'): string {
  const help = parent.createHelp();
  const sections = help.visibleCommands(parent).flatMap(command => {
    if (command.name() === 'help') return [];
    if (command.commands.length > 0) return commandSections(command, `${path} ${command.name()}`);
    const sentence = (words: string) => `${words[0].toUpperCase()}${words.slice(1)}.`;
    const rows = [
      ...command.registeredArguments
        .filter(each => each.description)
        .map(each => [code(each.name()), each.description]),
      ...command.options.filter(each => !each.hidden).map(each => [code(each.flags), each.description]),
    ];
    const heading = `### ${code(`${path} ${command.name()} ${command.usage().replace('[options]', '')}`)}`;
    return [heading, sentence(command.description()), ...(rows.length > 0 ? [table(['', 'Meaning'], rows)] : [])];
  });
  return sections.join('\n\n');
}

function listPrices(): string {
  const rows = Object.entries(CHIP_PRICES).map(([chip, [onDemand, spot]]) => [
    code(chip),
    onDemand.toFixed(2),
    spot?.toFixed(2) ?? 'unknown',
  ]);
  const families = new Set(Object.keys(VCPU_PRICES).map(shape => code(shape.split('-')[0])));
  return [
    `The built-in prices date from ${PRICES_DATE}, and are in US dollars a chip-hour.`,
    table(['Chip', 'On demand', 'Spot'], rows),
    `The predefined machine types of these families are priced too: ${[...families].join(', ')}.`,
  ].join('\n\n');
}

const yamlBlock = (path: string) => () => `\`\`\`yaml\n${readFileSync(path, 'utf8')}\`\`\``;
const SSH_SUBKEYS = /^`ssh\./;

export const BLOCKS: Record<string, () => string> = {
  'file keys': () => keyTable(schemaOf(FILE_KEYS)),
  'k3s cluster keys': () => keyTable(schemaOf(k3s.CLUSTER_KEYS)),
  'k3s pool keys': () => keyTable(schemaOf(k3s.POOL_KEYS), {without: SSH_SUBKEYS}),
  'host keys': () => keyTable(schemaOf({host: detailedHost}).properties.host, {without: SSH_SUBKEYS}),
  'gke cluster keys': () => keyTable(schemaOf(gke.CLUSTER_KEYS)),
  'gke pool keys': () => keyTable(schemaOf(gke.POOL_KEYS)),
  'policy keys': () => keyTable(schemaOf(POLICY_KEYS)),
  'list prices': listPrices,
  inputs: () => actionTable('inputs', 'Input'),
  outputs: () => actionTable('outputs', 'Output'),
  commands: () => commandSections(),
  'example pools file': yamlBlock('examples/nodepools.yaml'),
  'example policy': yamlBlock('examples/policy.yml'),
  'example workflow': yamlBlock('examples/workflows/nodepool.yml'),
};
