// The Action, with a host that has and takes only certificates.
import {expect, test} from 'vitest';
import {sha256} from '../../src/base/json.ts';
import {startTeam} from '../e2e/team.ts';
import {scratch} from '../support/scratch.ts';
import {certify, LONG_POLL, startCertifiedSshd} from './sshd.ts';

const VERSION = 'v1.34.3+k3s1';

test('a plan logs in with the ssh-certificate input, and says when that has expired or a secret does not exist', async () => {
  const sshd = await startCertifiedSshd();
  const checksums = `${sha256('binary')}  k3s\n${sha256('binary')}  k3s-arm64\n`;
  const mirror = scratch({
    'install.sh': '#!/bin/sh\n',
    [`${VERSION}/sha256sum-amd64.txt`]: checksums,
    [`${VERSION}/sha256sum-arm64.txt`]: checksums,
  });
  const inputs = {
    'ssh-key': sshd.key.text,
    'ssh-certificate': sshd.certificate.text.replace('\n', '\r\n'),
    'k3s-mirror': mirror,
    secrets: 'PULL: null',
  };
  const {github, say} = await startTeam({'nodepools.known_hosts': sshd.knownHosts}, {inputs});
  const registries = {configs: {'ghcr.io': {auth: {username: 'robot', password: {secret: 'PULL'}}}}};
  const lab = {provider: 'k3s', version: VERSION, servers: [sshd.endpoint], registries};
  const pull = github.openPull({'nodepools.yaml': JSON.stringify({clusters: {lab}})});

  const planned = await say(pull, 'author', '/deploy pool');
  expect(planned.reply).toContain('the secret PULL has no value');
  expect([sshd.count('Accepted publickey'), sshd.count('Failed publickey')]).toEqual([1, 0]);
  await expect.poll(() => sshd.count('Disconnected from user'), LONG_POLL).toBe(1);

  const expired = certify(sshd.key, sshd.authority, sshd.target.user, '-V', '20200101:20200102');
  const refused = await say(pull, 'author', '/deploy pool', {inputs: {'ssh-certificate': expired.text}});
  expect(refused.reply).toContain('(NODEPOOL_SSH_CERTIFICATE) expired at 2020-01-0');
});
