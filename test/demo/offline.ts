import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {differenceOf} from '../../src/engine/difference.ts';
import {differenceMarkdown} from '../../src/report/difference-markdown.ts';
import {ROOT} from '../support/product.ts';
import {narrate, printQuoted} from './output.ts';

const EXAMPLE = 'examples/nodepools.yaml';

/** What the demo can show on any machine. */
export function showOfflinePlan(missingRequirements: string[]): void {
  narrate('The whole demo cannot run on this machine:');
  for (const requirement of missingRequirements) console.log(`  - ${requirement}`);
  narrate(`Here instead is the offline plan that a pull request adding ${EXAMPLE} gets:`);
  const file = parsePoolsFile(EXAMPLE, readFileSync(join(ROOT, EXAMPLE)));
  printQuoted(differenceMarkdown(differenceOf({file: undefined}, {file})));
}
