// npm run check [-- NAME...]: runs every CI check other than the tests.
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {execa} from 'execa';
import {ROOT} from '../test/support/product.ts';
import {installTools, tool} from '../test/support/tools.ts';

const run = execa({cwd: ROOT, stdio: 'inherit', preferLocal: true});

async function listTrackedFiles(...patterns: string[]): Promise<string[]> {
  const {stdout} = await execa({cwd: ROOT, lines: true})`git ls-files -- ${patterns} :!dist`;
  return stdout;
}

const CHECKS: Record<string, () => Promise<unknown>> = {
  format: () => run`prettier --check --log-level warn .`,
  lint: () => run`oxlint --type-aware`,
  types: () => run`tsc --noEmit`,
  async shell() {
    await installTools(['shellcheck']);
    await run`${tool('shellcheck')} --external-sources --source-path=SCRIPTDIR ${await listTrackedFiles('*.sh', '.ci/run')}`;
  },
  async python() {
    await installTools(['ruff']);
    await run`${tool('ruff')} check --quiet --no-cache --line-length 120 ${await listTrackedFiles('*.py')}`;
  },
  async workflows() {
    await installTools(['actionlint', 'shellcheck', 'zizmor']);
    const files = await listTrackedFiles('.github/workflows/*.yml', 'examples/workflows/*.yml');
    await run`${tool('actionlint')} -shellcheck ${tool('shellcheck')} ${files}`;
    await run`${tool('zizmor')} --offline --quiet --config .github/zizmor.yml ${files}`;
  },
  generated: () => run`node scripts/run.js scripts/generate.ts --check`,
  async dist() {
    const fresh = mkdtempSync(join(tmpdir(), 'nodepool-dist-'));
    try {
      await run`node scripts/bundle.js --out ${fresh}`;
      const {failed} = await run({reject: false})`diff --recursive --brief dist ${fresh}`;
      if (failed) throw new Error('dist/ does not match the source. Run "npm run bundle" and commit it.');
    } finally {
      rmSync(fresh, {recursive: true});
    }
  },
};

const requested = process.argv.slice(2);
for (const name of requested.length > 0 ? requested : Object.keys(CHECKS)) {
  try {
    if (!CHECKS[name]) throw new Error(`Unknown check. The checks are ${Object.keys(CHECKS).join(', ')}.`);
    await CHECKS[name]();
    console.log(`${name}: ok`);
  } catch (error) {
    console.error(`${name}: ${error.shortMessage?.split(':')[0] ?? error.message}`);
    process.exitCode = 1;
  }
}
