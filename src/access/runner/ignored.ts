// What an upload leaves out: what .skyignore lists, or else what git ignores.
import {existsSync, statSync} from 'node:fs';
import {basename, join} from 'node:path';

export interface Exclusions {
  flags: string[];
  /** For rsync's stdin. */
  input: string;
}

/** rsync reads a backslash as an escape only in a pattern that has a wildcard. */
const literal = (path: string) => (/[*?[]/.test(path) ? path.replace(/[*?[\\]/g, '\\$&') : path);
const byPatternsIn = (file: string) => ({flags: [`--filter=dir-merge,- ${file}`], input: ''});

/** `source` is absolute, and ends in a slash if the folder's contents are meant. */
export async function exclusionsFor(source: string): Promise<Exclusions> {
  if (!statSync(source).isDirectory()) return {flags: [], input: ''};
  if (existsSync(join(source, '.skyignore'))) return byPatternsIn('.skyignore');
  // rsync's patterns have no "!" and are anchored differently, so git is asked wherever it can answer.
  const listing = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const {execa} = await import('execa');
  const git = await execa('git', listing, {cwd: source, reject: false});
  const paths = git.failed ? [] : git.stdout.split('\0').filter(Boolean);
  // An ignored folder is still uploaded if the user names it.
  if (git.failed || paths.includes('./')) return byPatternsIn('.gitignore');
  const root = source.endsWith('/') ? '/' : `/${basename(source)}/`;
  return {flags: ['--from0', '--exclude-from=-'], input: paths.map(path => `${literal(root + path)}\0`).join('')};
}
