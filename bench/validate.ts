import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {labYaml} from '../test/support/files.ts';
import {nodepool} from '../test/support/product.ts';
import {cli, createConfigFolder, ratio, seconds, timed, type Measurement} from './measure.ts';

const SMALL_HEAP = {NODE_OPTIONS: '--max-old-space-size=256'};

const repeatLines = (count: number, line: (index: number) => string) =>
  Array.from({length: count}, (_, n) => line(n)).join('');
const withHosts = (count: number) =>
  labYaml(
    `pools:\n  work:\n    hosts:\n${repeatLines(count - 1, n => `      - {address: h${n}.example.com, name: node-${n}}\n`)}`,
  );

function folderWithYaml(yaml: string): string {
  const folder = createConfigFolder({});
  writeFileSync(join(folder, 'nodepools.yaml'), yaml);
  return folder;
}

export async function validateScaling(): Promise<Measurement[]> {
  const [many, few] = [5000, 500].map(withHosts).map(folderWithYaml);
  const validate = (folder: string) => timed(() => cli(['validate'], folder, SMALL_HEAP));
  return [{...(await ratio(validate(many), ['500, both in a 256 MiB heap', validate(few)])), limit: 11}];
}

const GKE = 'clusters:\n  train:\n    provider: gke\n    project: acme-ml\n    location: us-east5\n    pools:\n';
const OVER_THE_LIMIT = {
  '1 MiB': `${labYaml()}${repeatLines(200_000, n => `# ${n}\n`)}`,
  '5,000 hosts': withHosts(5001),
  '1,000': GKE + repeatLines(1001, n => `      p${n}: {machineType: n2-standard-4, nodes: 1}\n`),
  '200,000 YAML nodes': `x-0: &a0 [a]\n${repeatLines(10, n => `x-${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]\n`)}${labYaml()}`,
};

export async function refuseAtLimits(): Promise<Measurement[]> {
  let slowest = 0;
  for (const [limit, yaml] of Object.entries(OVER_THE_LIMIT)) {
    const cwd = folderWithYaml(yaml);
    const refuse = async () => {
      const {stderr} = await nodepool(['validate'], {cwd, env: SMALL_HEAP});
      if (!String(stderr).includes(limit))
        throw new Error(`The error does not mention the limit of ${limit}: ${String(stderr)}`);
    };
    slowest = Math.max(slowest, await seconds(refuse));
  }
  return [{label: 'The slowest of the four limits, in a 256 MiB heap', value: slowest, limit: 3, unit: ' s'}];
}
