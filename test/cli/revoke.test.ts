import {expect, test} from 'vitest';
import {revoke} from '../../src/cli/kubeconfig/grants.ts';
import {parsePolicy} from '../../src/config/policy.ts';

function clusterWith(policy = '') {
  const [revoked, printed] = [[], []];
  const issued = [null, 'octocat', 'octocat', 'vic'].map((user, index) => ({id: `g${index}`, user}));
  const grants = {list: async () => issued, revoke: async ids => revoked.push(...ids)};
  const workspace: any = {policy: parsePolicy('p.yml', policy), client: () => ({grants}), cluster: name => ({name})};
  const output = {printError: render => printed.push(render(String)), log: {warn: (_at, text) => printed.push(text)}};
  return {revoked, printed, run: flags => revoke({output} as any, workspace, 'lab', flags)};
}

test.each([
  [{user: '@Octocat'}, ['g1', 'g2']],
  [{id: 'g0'}, ['g0']],
])('revokes only the grants of %j', async (flags, ids) => {
  const {run, revoked} = clusterWith();
  await run(flags);
  expect(revoked).toEqual(ids);
});

test('a mistyped name is an error, not a revocation', async () => {
  const {run, revoked} = clusterWith();
  await expect(run({user: 'octcat'})).rejects.toThrow('so nothing was revoked. Did you mean "octocat"?');
  expect(revoked).toEqual([]);
});

test('warns of the access that the policy still gives the person', async () => {
  const {run, printed} = clusterWith('kubeconfig: {recipients: ["@Vic"], grants: [{to: "@vic", role: view}]}');
  await run({user: 'vic'});
  expect(printed).toEqual([
    expect.stringContaining('may hold the shared admin kubeconfig'),
    'Revoked 1 grant of vic on lab.',
    expect.stringContaining('p.yml still has a grant for vic'),
  ]);
});
