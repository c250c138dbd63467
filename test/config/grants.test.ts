import {expect, test} from 'vitest';
import {grantsFor} from '../../src/config/grants.ts';
import {parsePolicy} from '../../src/config/policy.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {unmatchedPolicyTargets} from '../../src/plan/safety.ts';
import {errorsOf, labYaml} from '../support/files.ts';

const HOUR = 3_600_000;
const policyWith = (...grants: string[]) =>
  parsePolicy('p.yml', `kubeconfig:\n  expires: 2h\n  grants:\n${grants.map(keys => `    - {${keys}}\n`).join('')}`);

test("a grant is named after its login, and lasts as long as the policy's other kubeconfigs", () => {
  const {grants} = policyWith(
    'to: "@Ada", role: edit, namespaces: [ml, ml]',
    'to: "@ada", role: view, expires: 30d, user: Ada.CI',
  ).kubeconfig;
  expect(grants).toEqual([
    {to: '@Ada', user: 'ada', role: 'edit', namespaces: ['ml'], clusters: [], expiresMs: 2 * HOUR},
    {to: '@ada', user: 'ada.ci', role: 'view', namespaces: [], clusters: [], expiresMs: 720 * HOUR},
  ]);
});

test('a grant to a key is named after the key, whatever its comment', () => {
  const keys = ['AAAAone laptop', 'AAAAone', 'AAAAtwo'].map(key => `to: ssh-ed25519 ${key}, role: view`);
  const [first, same, other] = policyWith(...keys).kubeconfig.grants.map(({user}) => user);
  expect(first).toMatch(/^key-[0-9a-f]{8}$/);
  expect([same === first, other === first]).toEqual([true, false]);
});

test.each([
  ['to: "@a"', /"kubeconfig.grants.role" is missing. Write view, edit or admin/],
  ['role: view', /"kubeconfig.grants.to" is missing/],
  ['to: "@a", role: veiw', /4:24: .*Did you mean "view"/],
  ['to: ada, role: view', /must be an age key/],
  ['to: AGE-SECRET-KEY-1CANARY, role: view', /^(?!.*CANARY).*is a private key/],
  ['to: "@a", role: edit, namespace: ml', /unknown key "namespace".*Did you mean "namespaces"/],
  ['to: "@a", role: edit, namespaces: []', /namespaces" is empty/],
  ['to: "@a", role: edit, namespaces: ', /namespaces" is empty/],
  ['to: "@a", role: edit, clusters: ', /clusters" is empty/],
  ['to: "@a", role: edit, namespaces: ["*"]', /must be a namespace's name/],
  ['to: "@a", role: edit, expires: 1m', /at least 10m/],
  ['to: "@a", role: edit, expires: 99999d', /at most 3650d/],
  ['to: "@a", role: edit, user: ../a', /must be a name of up to 63/],
])('refuses the grant {%s}', (keys, message) => {
  expect(errorsOf(() => policyWith(keys))).toEqual([expect.stringMatching(message)]);
});

test('"clusters" limits a grant, follows a rename, and is reported if it matches nothing', () => {
  const policy = policyWith('to: "@all", role: view', 'to: "@one", role: view, clusters: [lab, lap]');
  const usersOf = cluster => grantsFor(policy.kubeconfig.grants, cluster).map(({user}) => user);
  expect(usersOf({name: 'prod'})).toEqual(['all']);
  expect(usersOf({name: 'lab'})).toEqual(['all', 'one']);
  expect(usersOf({name: 'new', renamedFrom: 'lab'})).toEqual(['all', 'one']);
  expect(unmatchedPolicyTargets(parsePoolsFile('nodepools.yaml', labYaml('')), policy)).toEqual([
    expect.stringMatching(/^p.yml:5:48: "kubeconfig.grants" names lap, .*Did you mean "lab"/),
  ]);
});
