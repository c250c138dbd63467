import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {differenceOf} from '../../src/engine/difference.ts';
import {differenceMarkdown} from '../../src/report/difference-markdown.ts';
import {ROOT} from '../support/product.ts';
import {narrate, quote} from './narrator.ts';

const EXAMPLE = 'examples/nodepools.yaml';

/** What the demo can show on any machine. */
export function showOfflinePlan(obstacles: string[]): void {
  narrate('The whole demo cannot run on this machine:');
  for (const obstacle of obstacles) console.log(`  - ${obstacle}`);
  narrate(`Here instead is the offline plan that a pull request adding ${EXAMPLE} gets:`);
  const file = parsePoolsFile(EXAMPLE, readFileSync(join(ROOT, EXAMPLE)));
  quote(differenceMarkdown(differenceOf({file: undefined}, {file})));
}
