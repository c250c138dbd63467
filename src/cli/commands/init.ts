import {existsSync} from 'node:fs';
import {mkdir, writeFile} from 'node:fs/promises';
import {dirname, join, relative, sep} from 'node:path';
import type {Command} from 'commander';
import {briefMessageOf, UserError} from '../../base/errors.ts';
import {readTextIfExists} from '../../base/files.ts';
import {name} from '../../config/names.ts';
import {parseOption} from '../../config/option.ts';
import {DEFAULT_POLICY_PATH, hasKubeconfigReaders} from '../../config/policy.ts';
import {knownHostsPath, yamlVariantsOf, type PoolsFile} from '../../config/pools-file.ts';
import {parsePoolsAndPolicy} from '../../engine/config.ts';
import {ACCEPT_HOST_KEYS} from '../../providers/option.ts';
import {indent, paragraphs} from '../../report/terminal.ts';
import {quote} from '../../ssh/quote.ts';
import {readCheckout} from '../checkout.ts';
import {readPoolsFile} from '../config-files.ts';
import {examples} from '../help.ts';
import {initialPolicy, initialPools} from '../init/files.ts';
import {nextSteps} from '../init/next-steps.ts';
import {askAboutCluster, askAboutPeople, askAboutResume, type InitOptions} from '../init/questions.ts';
import {SETUPS, setupsFor} from '../init/setups.ts';
import {initialWorkflow, resumeWorkflow} from '../init/workflow.ts';
import {confirmHostKeys} from '../pin/confirm.ts';
import {scanHostKeys} from '../pin/scan.ts';
import {addProviderOptions} from '../provider-options.ts';
import {repeated} from '../repeated.ts';
import type {Session} from '../session.ts';

const WORKFLOW_PATH = '.github/workflows/nodepool.yml';
const RESUME_PATH = '.github/workflows/nodepool-resume.yml';

export function addInit(program: Command, session: Session): void {
  const command = program
    .command('init')
    .description('write the pools file, the policy and the workflow, unless they exist')
    .option('--solo <login>', 'you work alone, and approve your own plans')
    .option('--recipient <login-or-key>', 'who may open the kubeconfig; may be repeated', repeated)
    .option('--name <name>', "the file's name, which marks its nodes (default: the repository's)")
    .option('--cluster <name>', "the cluster's name (default for your own machines: lab)");
  addProviderOptions(command, [...SETUPS.flatMap(({setup}) => setup.options), ACCEPT_HOST_KEYS])
    .option('--runs-on <label>', 'the runner that can reach the hosts (default: ubuntu-latest)')
    .option('--resume', 'also write the hourly workflow that finishes deferred changes')
    .option('--no-resume', 'do not ask about that workflow')
    .option('--offline', 'contact neither the hosts nor the stable channel')
    .addHelpText('after', examples(['init', 'answer a few questions'], ...SETUPS.map(({setup}) => setup.example)))
    .action((options: InitOptions) => init(session, options));
}

async function init(session: Session, options: InitOptions): Promise<void> {
  const checkout = await readCheckout(process.env);
  const inRoot = (path: string) => relative('.', join(checkout.root, path));
  const existing = (path: string) => yamlVariantsOf(path).find(each => existsSync(each)) ?? path;
  const fromRoot = (path: string) => relative(checkout.root, path).replaceAll(sep, '/');
  const poolsPath = (await readPoolsFile(session.files)).path;
  const policyPath = session.files.policy ?? existing(inRoot(DEFAULT_POLICY_PATH));
  const [oldPools, oldPolicy] = [await readTextIfExists(poolsPath), await readTextIfExists(policyPath)];

  const answers = {
    name: parseOption('--name', name, options.name ?? checkout.suggestedName),
    ...(oldPolicy !== undefined ? {recipients: []} : await askAboutPeople(session, options)),
    cluster: oldPools !== undefined ? undefined : await askAboutCluster(session, options),
  };
  const pools = {path: poolsPath, content: oldPools ?? initialPools(answers)};
  const policyFile = {path: policyPath, content: oldPolicy ?? initialPolicy(answers)};
  const {file, policy} = parsePoolsAndPolicy(pools, policyFile);
  const mayHaveHosts = file.clusters.length === 0 || file.clusters.some(({pools}) => pools.some(pool => pool.hosts));
  const repository = {
    ...checkout,
    setups: setupsFor(file),
    poolsPath: fromRoot(poolsPath),
    policyPath: fromRoot(policyPath),
  };
  const workflow = {
    path: existing(inRoot(WORKFLOW_PATH)),
    content: initialWorkflow({...repository, runsOn: options.runsOn}),
  };
  const keysPath = knownHostsPath(poolsPath);
  const keys =
    oldPools !== undefined || options.offline || existsSync(keysPath)
      ? undefined
      : await scanAndConfirmKeys(session, file, options);

  const hourly = {path: existing(inRoot(RESUME_PATH)), content: resumeWorkflow(workflow.content)};
  const resumes = existsSync(hourly.path) || (await askAboutResume(options));
  const workflows = resumes ? [workflow, hourly] : [workflow];

  const files = [pools, ...(keys?.text ? [{path: keysPath, content: keys.text}] : []), policyFile, ...workflows];
  const report: string[] = [];
  for (const {path, content} of files) {
    report.push((await create(path, content)) ? `Wrote ${path}.` : `Kept ${path} as it is: init never overwrites.`);
  }
  const steps = nextSteps({
    file,
    checkout,
    isSolo: policy.approvals.self,
    hasRecipients: hasKubeconfigReaders(policy),
    isPinned: keys?.isComplete ?? (oldPools !== undefined && existsSync(keysPath)),
    hasOwnRunner: options.runsOn !== undefined,
    paths: quote(poolsPath, ...(mayHaveHosts ? [keysPath] : []), policyPath, ...workflows.map(({path}) => path)),
  });
  const numbered = steps.map((step, index) => `${index + 1}. ${indent(step, '     ').trimStart()}`);
  const offer = '"nodepool init --resume" adds an hourly workflow that finishes deferred changes by itself.';
  const closing = [...(resumes ? [] : [offer]), '"nodepool doctor" checks the set-up.'];
  session.output.print(paint => paint(paragraphs(report, ['Still to do:', ...numbered], closing)));
}

/** Undefined if the user does not trust the keys. `nodepool pin` can record them later. */
async function scanAndConfirmKeys(session: Session, file: PoolsFile, {acceptHostKeys}: InitOptions) {
  const scan = await scanHostKeys(file, '', session.runtime());
  for (const error of scan.errors) session.output.printError(paint => paint(error, 'yellow'));
  const trusted = await confirmHostKeys(scan, acceptHostKeys, session.output);
  return trusted ? {text: scan.knownHosts, isComplete: scan.errors.length === 0} : undefined;
}

/** Returns false, and writes nothing, if the file exists. */
async function create(path: string, content: string): Promise<boolean> {
  if (existsSync(path)) return false;
  try {
    await mkdir(dirname(path), {recursive: true});
    await writeFile(path, content, {flag: 'wx'});
    return true;
  } catch (error) {
    throw new UserError(`Cannot write ${path}: ${briefMessageOf(error)}.`, {cause: error});
  }
}
