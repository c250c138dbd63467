// Delivery of scoped kubeconfigs, with a scripted k3s client. The lab tests what their tokens can do.
import {Decrypter, generateIdentity, identityToRecipient} from 'age-encryption';
import {expect, test} from 'vitest';
import {k3sAccess} from '../access/accesses.ts';
import {labYaml} from '../support/files.ts';
import {replaceK3sClient, startTeamInProcess} from './in-process.ts';
import {POLICY} from './team.ts';

const HOUR = 3_600_000;

async function newKey() {
  const [identity, decrypter] = [await generateIdentity(), new Decrypter()];
  decrypter.addIdentity(identity);
  return {to: await identityToRecipient(identity), open: bytes => decrypter.decrypt(bytes, 'text')};
}

async function askForKubeconfig(kubeconfig: object) {
  const issued = [];
  replaceK3sClient(() => ({
    grantAccess: async () => k3sAccess('lab', 'token-of-shared'),
    grants: {
      async issue({user, role, namespaces}, expiresMs) {
        issued.push([user, role, namespaces, expiresMs]);
        return {...k3sAccess('lab', `token-of-${user}-${role}`), namespace: namespaces[0]};
      },
    },
  }));
  const files = {'nodepools.yaml': labYaml(''), [POLICY]: JSON.stringify({kubeconfig})};
  const {github, say, uploads} = await startTeamInProcess(files);
  return {
    ...(await say(github.openPull({'README.md': 'x'}), 'author', '/deploy pool kubeconfig lab')),
    uploads,
    issued,
  };
}

test('each grant is an artifact that only its holder opens, and one who has no key holds nobody up', async () => {
  const [admin, ada, vic] = [await newKey(), await newKey(), await newKey()];
  const {reply, uploads, issued} = await askForKubeconfig({
    recipients: [admin.to],
    grants: [
      {to: '@reviewer', role: 'admin'},
      {to: ada.to, user: 'ada', role: 'edit', namespaces: ['ml'], expires: '2h'},
      {to: ada.to, user: 'ada', role: 'view'},
      {to: vic.to, user: 'vic', role: 'view'},
      {to: vic.to, user: 'vic', role: 'admin', clusters: ['other']},
    ],
  });
  expect(issued).toEqual([
    ['ada', 'edit', ['ml'], 2 * HOUR],
    ['ada', 'view', [], 168 * HOUR],
    ['vic', 'view', [], 168 * HOUR],
  ]);
  async function openedBy({open}) {
    const texts = [...uploads].map(async ([name, bytes]) => [name, /token: (.*)/.exec(await open(bytes))[1]]);
    return (await Promise.allSettled(texts)).flatMap(each => (each.status === 'fulfilled' ? each.value : []));
  }
  expect(await openedBy(admin)).toEqual(['kubeconfig-lab', 'token-of-shared']);
  expect(await openedBy(vic)).toEqual(['kubeconfig-lab.vic', 'token-of-vic-view']);
  expect(await openedBy(ada)).toEqual([
    'kubeconfig-lab.ada',
    'token-of-ada-edit',
    'kubeconfig-lab.ada.2',
    'token-of-ada-view',
  ]);
  expect(await ada.open(uploads.get('kubeconfig-lab.ada'))).toContain('namespace: ml');
  expect(reply).toMatch(/Kubeconfig for `ada`:.*grants edit in ml.*\n```sh\n.* -n kubeconfig-lab.ada /);
  expect(reply).toContain('No kubeconfig of lab for reviewer: reviewer cannot open the kubeconfig');
  expect(reply).not.toContain('token-of');
});

test('grants alone issue no shared admin kubeconfig', async () => {
  const {uploads} = await askForKubeconfig({grants: [{to: (await newKey()).to, user: 'ada', role: 'view'}]});
  expect([...uploads.keys()]).toEqual(['kubeconfig-lab.ada']);
});

test.each([
  [{to: '@reviewer', role: 'view'}, 'reviewer cannot open the kubeconfig'],
  [{to: '@reviewer', role: 'view', clusters: ['other']}, 'No grant in .github/nodepool.yml covers lab'],
])('says why %j gives nobody a kubeconfig', async (grant, reason) => {
  const {reply, errors, issued} = await askForKubeconfig({grants: [grant]});
  expect([reply, errors, issued]).toEqual([expect.stringContaining(reason), expect.stringContaining(reason), []]);
});
