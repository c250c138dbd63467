// The real programs that tests and checks run, installed on first use into a cache outside the checkout.
import {existsSync, mkdirSync, rmSync, writeFileSync} from 'node:fs';
import {homedir} from 'node:os';
import {delimiter, join} from 'node:path';
import {execa} from 'execa';

export const CACHE =
  process.env.NODEPOOL_TEST_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'nodepool-action');

/** Each tool's conda-forge package, and its program. */
const TOOLS = {
  act: ['act=0.2.87', 'act'],
  actionlint: ['actionlint=1.7.12', 'actionlint'],
  age: ['age=1.3.1', 'age'],
  'age-keygen': ['age=1.3.1', 'age-keygen'],
  ansible: ['ansible-core=2.20.3', 'ansible'],
  'ansible-inventory': ['ansible-core=2.20.3', 'ansible-inventory'],
  gcloud: ['google-cloud-sdk=588.0.0', 'gcloud'],
  // Too old for network profiles and for disruption budgets.
  'old-gcloud': ['google-cloud-sdk=525.0.0', 'gcloud'],
  kubectl: ['kubernetes-client=1.34.3', 'kubectl'],
  node20: ['nodejs=20', 'node'],
  node24: ['nodejs=24', 'node'],
  ruff: ['ruff=0.16.9', 'ruff'],
  shellcheck: ['shellcheck=0.11.0', 'shellcheck'],
  zizmor: ['zizmor=1.23.1', 'zizmor'],
} as const;

export type Tool = keyof typeof TOOLS;
export const ALL_TOOLS = Object.keys(TOOLS) as Tool[];

const prefixOf = (specs: readonly string[]) => join(CACHE, 'conda', specs.join('_').replaceAll('=', '-'));

/** The program's full path. */
export function tool(name: Tool): string {
  const [spec, program] = TOOLS[name];
  return join(prefixOf([spec]), 'bin', program);
}

export function onPath(program: string): boolean {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  return folders.some(folder => existsSync(join(folder, program)));
}

/** Installs conda-forge packages into one prefix, unless they are already there, and returns the prefix. */
export async function installConda(...specs: string[]): Promise<string> {
  const prefix = prefixOf(specs);
  const stamp = join(prefix, '.installed');
  if (existsSync(stamp)) return prefix;
  if (!onPath('micromamba')) throw new Error(`${specs.join(' ')} comes from conda-forge. Put micromamba on the PATH.`);
  console.error(`Installing ${specs.join(' ')} ...`);
  rmSync(prefix, {recursive: true, force: true});
  mkdirSync(join(CACHE, 'conda'), {recursive: true});
  await execa('micromamba', ['create', '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', ...specs]);
  writeFileSync(stamp, '');
  return prefix;
}

export async function installTools(names: readonly Tool[]): Promise<void> {
  for (const name of names) await installConda(TOOLS[name][0]);
}

/** Installs the Debian package of each program that is missing. */
export async function installDebian(packageOfProgram: Record<string, string>): Promise<void> {
  const missing = [...new Set(Object.entries(packageOfProgram).flatMap(([name, deb]) => (onPath(name) ? [] : [deb])))];
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !onPath('apt-get')) throw new Error(`Install these packages: ${missing.join(' ')}`);
  console.error(`Installing ${missing.join(' ')} ...`);
  const apt = execa({env: {DEBIAN_FRONTEND: 'noninteractive'}});
  await apt`apt-get update -qq`;
  await apt`apt-get install -y -qq --no-install-recommends ${missing}`;
}
