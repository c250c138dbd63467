import {readFileSync} from 'node:fs';
import {execa} from 'execa';
import {expect, test} from 'vitest';
import {scratch} from '../support/scratch.ts';

const common = readFileSync(new URL('../../src/providers/k3s/shell/common.sh', import.meta.url), 'utf8');
const SECRET = 'a+long/to.ken==';

test.each([
  ['our own file', {'nodepool-token': `K10${'0'.repeat(64)}::node:${SECRET}`}, ''],
  ["a server's data", {'server/token': `K10${'0'.repeat(64)}::server:${SECRET}\n`}, ''],
  ['config.yaml', {'config.yaml': `debug: true\ntoken: "${SECRET}" # for now\n`}, ''],
  ['a drop-in', {'config.yaml.d/join.yaml': `agent-token: ${SECRET}`}, ''],
  ["the unit's flags", {}, `ExecStart={ argv[]=k3s agent --token ${SECRET} --debug ; }`],
])('a host hides a token that it has in %s', async (_place, files, unit) => {
  const script = `${common}\nCONFIG=$1 DATA=$1 unit=$2\nsystemctl() { echo "$unit"; }\nredact_tokens`;
  const input = `-joining with ${SECRET}, and ${SECRET} again\n\ndebug: true`;
  const {stdout} = await execa('sh', ['-c', script, 'sh', scratch(files), unit], {input});
  expect(stdout).toBe('-joining with ***, and *** again\n\ndebug: true');
});
