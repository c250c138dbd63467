// npm run generate [-- --check]: writes the JSON Schemas, and the tables and examples in the manual.
import {existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {ROOT} from '../test/support/product.ts';
import {policySchema, poolsSchema} from './generate/schemas.ts';
import {BLOCKS} from './generate/tables.ts';

process.chdir(ROOT);

function renderPage(page: string): string {
  return readFileSync(page, 'utf8').replace(
    /(<!-- generated: (.+?) -->\n).*?(<!-- end -->)/gs,
    (_all, start, name, end) => {
      if (!BLOCKS[name])
        throw new Error(`${page} uses the block "${name}", which scripts/generate/tables.ts does not define.`);
      return `${start}${BLOCKS[name]()}\n${end}`;
    },
  );
}

const pages = ['README.md', ...readdirSync('docs').map(name => `docs/${name}`)].filter(path => path.endsWith('.md'));
const outputs = [
  ['schemas/nodepools.schema.json', `${JSON.stringify(poolsSchema(), null, 2)}\n`],
  ['schemas/policy.schema.json', `${JSON.stringify(policySchema(), null, 2)}\n`],
  ...pages.map(page => [page, renderPage(page)]),
];

for (const [path, content] of outputs) {
  if (existsSync(path) && readFileSync(path, 'utf8') === content) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is out of date. Run "npm run generate".`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), {recursive: true});
    writeFileSync(path, content);
  }
}
