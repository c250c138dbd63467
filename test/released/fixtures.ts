// Reads what release 1.0.0 wrote. See format-1/README.md.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect} from 'vitest';

export const FIXTURES = join(import.meta.dirname, 'format-1');

export const fixture = (path: string) => readFileSync(join(FIXTURES, path), 'utf8');
export const jsonFixture = (path: string) => JSON.parse(fixture(path));

/** The fields that must keep only their type: text for people, and a change's `details`, which the manual lets change. */
const UNPINNED = {
  message: expect.any(String),
  summary: expect.any(String),
  warnings: expect.any(Array),
  details: expect.any(Object),
};

/** A released JSON output as a pattern for `toMatchObject`, which allows fields to be added. */
export function outputPattern(path: string, unpinned: Record<string, unknown> = {}) {
  const matchers = new Map(Object.entries({...UNPINNED, ...unpinned}));
  return JSON.parse(fixture(path), (key, value) => matchers.get(key) ?? value);
}

/** A folder of fixtures as the files of a repository. */
export function repositoryFiles(folder: 'every-key' | 'gke'): Record<string, string> {
  return {
    'nodepools.yaml': fixture(`${folder}/nodepools.yaml`),
    '.github/nodepool.yml': fixture(`${folder}/policy.yml`),
    ...(folder === 'every-key' && {'nodepools.known_hosts': fixture('every-key/nodepools.known_hosts')}),
  };
}
