// The scenario that both demos run: the real Action bundle against the GitHub stand-in.
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {execa} from 'execa';
import {startGitHub, type GitHub, type Pull, type RunOptions} from '../stand-ins/github/index.ts';
import {tool} from '../support/tools.ts';
import {printLogLine, narrate, printQuoted} from './output.ts';

export interface Scenario extends Pick<RunOptions, 'inputs' | 'env'> {
  /** The pull request's title. */
  title: string;
  /** Files already on the default branch, besides the policy. */
  before?: Record<string, string>;
  /** Files that the pull request adds or changes. */
  files: Record<string, string>;
  /** The last step. Receives the path of the decrypted kubeconfig. */
  useKubeconfig(kubeconfig: string): Promise<void>;
}

export async function runScenario(scenario: Scenario): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'nodepool-demo-'));
  const identity = join(folder, 'key.txt');
  await execa(tool('age-keygen'), ['-o', identity]);
  const {stdout: recipient} = await execa(tool('age-keygen'), ['-y', identity]);
  const policy = `kubeconfig: {recipients: [${recipient}]}\n`;
  const github = await startGitHub({files: {...scenario.before, '.github/nodepool.yml': policy}});
  try {
    const pull = github.openPull(scenario.files, {title: scenario.title});
    narrate(`author opens a pull request, "${scenario.title}", with this nodepools.yaml:`);
    printQuoted(scenario.files['nodepools.yaml']);

    const plan = await comment(github, pull, 'author', '/deploy pool', scenario);
    await comment(github, pull, 'reviewer', /^\/deploy pool approve .*$/m.exec(plan)[0], scenario);

    const [artifact] = github.artifacts;
    const [[name, input]] = Object.entries(artifact.files);
    const kubeconfig = join(folder, 'kubeconfig');
    narrate(
      `reviewer downloads the artifact ${artifact.name} and decrypts it: age -d -i key.txt -o kubeconfig ${name}`,
    );
    await execa(tool('age'), ['-d', '-i', identity, '-o', kubeconfig], {input});
    await scenario.useKubeconfig(kubeconfig);
  } finally {
    await github.close();
    rmSync(folder, {recursive: true});
  }
}

/** Posts a comment, runs the Action on it, and returns the Action's replies. */
async function comment(
  github: GitHub,
  pull: Pull,
  login: string,
  body: string,
  {inputs, env}: Scenario,
): Promise<string> {
  narrate(`${login} comments:`);
  printQuoted(body);
  const event = github.events.comment(pull.comment(login, body));
  const earlierComments = pull.comments.length;
  const onLine = (line: string) => line.startsWith('::') || printLogLine(line);
  const run = await github.run(event, {inputs, env, onLine});

  const replies = pull.comments.slice(earlierComments);
  for (const reply of replies) {
    narrate(`${reply.author} replies:`);
    printQuoted(reply.body);
  }
  if (run.exitCode !== 0) throw new Error(`The Action failed with result "${run.outputs.result}":\n${run.log}`);
  return replies.map(reply => reply.body).join('\n');
}
