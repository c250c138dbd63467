import {join} from 'node:path';
import {expect, test} from 'vitest';
import {findOwnContext} from '../../src/access/own-context.ts';
import {scratch} from '../support/scratch.ts';

/** Each file maps a context's name to its cluster entry. */
function find(...files: Record<string, string>[]) {
  const paths = files.map(file => {
    const contexts = Object.entries(file).map(([name, cluster]) => ({name, context: {cluster}}));
    return join(scratch({config: JSON.stringify({contexts})}), 'config');
  });
  return findOwnContext('lab', paths);
}

test("finds nodepool's context for the cluster, under any name and in any of the files", async () => {
  expect(await find({prod: 'nodepool/acme/prod'}, {mine: 'nodepool/acme/lab'})).toBe('mine');
  expect(await find({other: 'nodepool/other/lab', lab: 'nodepool/acme/lab'})).toBe('lab');
});

test("never picks another tool's context, even one that hides nodepool's", async () => {
  expect(await find({lab: 'minikube', 'nodepool/acme/lab': 'nodepool/acme/lab'})).toBe('nodepool/acme/lab');
  expect(await find({lab: 'minikube'}, {lab: 'nodepool/acme/lab'})).toBeUndefined();
});

test("does not guess between two owners' clusters", async () => {
  await expect(find({a: 'nodepool/a/lab', b: 'nodepool/b/lab'})).rejects.toThrow('nodepool/a/lab or nodepool/b/lab');
});
