// npm test [-- SUITE | FILE...] [-t NAME]: installs what the suites need, then runs them. The net and lab suites run in
// network namespaces with no uplink.
import {existsSync, mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {parseArgs} from 'node:util';
import {execa} from 'execa';
import {offline} from '../test/support/offline.ts';
import {ROOT} from '../test/support/product.ts';
import {ALL_TOOLS, installDebian, installTools, onPath} from '../test/support/tools.ts';

type Run = (command: string[]) => Promise<unknown>;
interface Suite {
  /** Why the suite cannot run on this machine, if it cannot. */
  missingRequirements(): Promise<string[]>;
  run: Run;
}

const spawn = (file: string, args: string[]) => execa(file, args, {cwd: ROOT, stdio: 'inherit'});

async function installPrograms() {
  const debian = {ssh: 'openssh-client', sshd: 'openssh-server', ip: 'iproute2', git: 'git', rsync: 'rsync'};
  await installDebian({...debian, unzip: 'unzip', script: 'bsdutils'});
  await installTools(ALL_TOOLS);
}

const SUITES: Record<string, Suite> = {
  unit: {missingRequirements: async () => [], run: ([file, ...args]) => spawn(file, args)},
  net: {
    missingRequirements: async () => [
      ...(process.platform === 'linux' ? [] : ['it needs Linux']),
      ...(onPath('micromamba') ? [] : ['it needs micromamba']),
    ],
    async run(command) {
      await installPrograms();
      await spawn(...offline(command));
    },
  },
  lab: {
    missingRequirements: async () => (await import('../test/lab/index.ts')).missingLabRequirements(),
    async run(command) {
      await installPrograms();
      const {runInNewLab} = await import('../test/lab/index.ts');
      if ((await runInNewLab(command)) !== 0) throw new Error('The lab suite failed.');
    },
  },
};

const {values, positionals} = parseArgs({options: {name: {type: 'string', short: 't'}}, allowPositionals: true});
const suiteOf = (selector: string) =>
  selector in SUITES ? selector : (/\.(net|lab)\.test\.ts$/.exec(selector)?.[1] ?? 'unit');
const reports = mkdtempSync(join(tmpdir(), 'nodepool-reports-'));
const total = {passed: 0, failed: 0, skipped: 0};

for (const [name, suite] of Object.entries(SUITES)) {
  const selectors = positionals.filter(selector => suiteOf(selector) === name);
  if (positionals.length > 0 && selectors.length === 0) continue;
  const missingRequirements = await suite.missingRequirements();
  if (missingRequirements.length > 0) {
    console.error(`Skipping the ${name} suite: ${missingRequirements.join('; ')}`);
    total.skipped++;
    continue;
  }
  const report = join(reports, `${name}.json`);
  const vitest = [process.execPath, join(ROOT, 'node_modules/vitest/vitest.mjs'), 'run', '--project', name];
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
  const filters = [...selectors.filter(selector => selector !== name), ...(values.name ? ['-t', values.name] : [])];
  const error = await suite.run([...vitest, ...reporters, ...filters]).catch((error: Error) => error);
  if (existsSync(report)) {
    const counts = JSON.parse(readFileSync(report, 'utf8'));
    total.passed += counts.numPassedTests;
    total.failed += counts.numFailedTests;
    if (!values.name) total.skipped += counts.numPendingTests + counts.numTodoTests;
  } else console.error(error);
  if (error instanceof Error) total.failed ||= 1;
}

rmSync(reports, {recursive: true});
console.log(`${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exitCode = total.failed > 0 || (total.skipped > 0 && process.env.CI) ? 1 : 0;
