// The situations in which the fixtures were recorded, for today's build to answer in.
import {onTestFinished} from 'vitest';
import {NO_GITHUB} from '../cli/findings.ts';
import {startTeam} from '../e2e/team.ts';
import {startGke} from '../stand-ins/gke/index.ts';
import {startResourceManager} from '../stand-ins/resource-manager.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {repositoryFiles} from './fixtures.ts';

async function emptyGke() {
  const gke = await startGke({warm: true});
  onTestFinished(() => gke.close());
  return gke;
}

/** The command line, in a folder with the GKE fixtures' pools file. */
export async function gkeProject() {
  const gke = await emptyGke();
  const cwd = scratch(repositoryFiles('gke'));
  const env = {...gke.env, ...NO_GITHUB, ...(await startResourceManager(gke))};
  async function json(...args: string[]) {
    const {stdout, stderr} = await nodepool([...args, '--json'], {cwd, env});
    if (stdout === '') throw new Error(String(stderr));
    return JSON.parse(String(stdout));
  }
  return {gke, json};
}

/** Pull request 1, which adds the GKE fixtures' pool to a cluster that has none. */
export async function gkePullRequest() {
  const gke = await emptyGke();
  const files = repositoryFiles('gke');
  const withoutPools = files['nodepools.yaml'].replace(/ +pools:.*/s, '');
  const team = await startTeam({...files, 'nodepools.yaml': withoutPools}, {env: gke.env});
  return {...team, gke, pull: team.github.openPull(files)};
}

/** What a command's help says that it takes, without the names of values: `-f, --file <>` and `[...]`. */
export async function usageOf(command: string) {
  const help = String((await nodepool([...command.split(' ').slice(1), '--help'])).stdout);
  const withoutNames = (text: string) => text.replace(/([<[])[^>\]]*?(\.\.\.)?([>\]])/g, '$1$2$3');
  const [, name, positionals = ''] = /^Usage: (.*?) \[options\] ?(.*)$/m.exec(help) ?? [];
  return {
    name,
    positionals: withoutNames(positionals),
    flags: Array.from(help.matchAll(/^ {2}((?:-\w, )?--[-\w]+(?: [<[]\S+)?)/gm), ([, flag]) => withoutNames(flag)),
  };
}
