import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {differenceOf} from '../../src/engine/difference.ts';
import {differenceMarkdown} from '../../src/report/difference-markdown.ts';
import {ROOT} from '../support/product.ts';
import {narrate, printQuoted} from './output.ts';

const EXAMPLE = 'examples/nodepools.yaml';

/** The fallback for machines that cannot run the lab. */
export function showOfflinePlan(missingRequirements: string[]): void {
  narrate('The full demo cannot run on this machine:');
  for (const requirement of missingRequirements) console.log(`  - ${requirement}`);
  narrate(`Instead, here is the offline plan for a pull request that adds ${EXAMPLE}:`);
  const file = parsePoolsFile(EXAMPLE, readFileSync(join(ROOT, EXAMPLE), 'utf8'));
  printQuoted(differenceMarkdown(differenceOf({file: undefined}, {file})));
}
