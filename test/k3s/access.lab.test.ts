// Grants, through the provider itself, as the Action revokes one at a time.
import {readFileSync} from 'node:fs';
import {get} from 'node:https';
import {join} from 'node:path';
import {expect, onTestFinished, test} from 'vitest';
import {systemClock} from '../../src/base/clock.ts';
import {Redactor} from '../../src/base/redactor.ts';
import {readCredentials, variableOf} from '../../src/config/credentials.ts';
import {parsePolicy} from '../../src/config/policy.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {Workspace} from '../../src/engine/workspace.ts';
import {silentLog} from '../support/log.ts';
import {readyCluster, until} from './lab-cluster.ts';

const HOUR = 3_600_000;

function statusWith({server, certificateAuthority, user}): Promise<number | undefined> {
  const options = {ca: certificateAuthority, headers: {authorization: `Bearer ${user.token}`}};
  return new Promise((resolve, reject) => {
    get(`${server}/api/v1/secrets`, options, response => resolve(response.resume().statusCode)).on('error', reject);
  });
}

test('each grant is an admin token that verifies the CA, expires, is revoked by itself, and is pruned', async () => {
  const cluster = await readyCluster(1);
  onTestFinished(() => cluster.stop());
  const [server] = cluster.hosts;
  const redactor = new Redactor();
  const providerOf = () => {
    const file = parsePoolsFile('nodepools.yaml', readFileSync(join(cluster.cwd, 'nodepools.yaml'), 'utf8'));
    const credentials = readCredentials(input => cluster.lab.env[variableOf(input)], redactor);
    const runtime = {credentials, env: {HOME: cluster.cwd}, log: silentLog, clock: systemClock, redactor};
    const workspace = new Workspace({file, policy: parsePolicy('policy.yml'), knownHosts: ''}, runtime);
    onTestFinished(() => workspace.close());
    return workspace.client('lab');
  };
  const provider = providerOf();
  const grants = async () =>
    (await server.kubectl('get', 'secrets', '-A', '-l', 'nodepool-action/grant', '-o', 'name')).match(/\w{16}/g);

  const [one, other]: any[] = [await provider.grantAccess(HOUR), await provider.grantAccess(HOUR)];
  expect(one.server).toBe(`https://${server.address}:6443`);
  expect((Date.parse(one.user.expiresAt) - Date.now()) / HOUR).toBeCloseTo(1, 0);
  expect(redactor.redact(one.user.token)).toBe('***');
  expect(await statusWith(one)).toBe(200);

  await provider.revokeAccess(one.user.grant);
  await until(async () => (await statusWith(one)) === 401);
  expect(await statusWith(other)).toBe(200);

  await server.kubectl(
    'label',
    '--overwrite',
    '-n',
    'kube-system',
    'secret',
    `nodepool-grant-${other.user.grant}`,
    'nodepool-action/expires=1',
  );
  const third: any = await provider.grantAccess(HOUR);
  expect(await grants()).toEqual([third.user.grant]);
  await provider.revokeAccess();
  expect(await grants()).toBeNull();

  cluster.write({servers: [server], apiAddress: 'api.lab.invalid'});
  await expect(providerOf().grantAccess(HOUR)).rejects.toThrow(
    'the certificate of its API does not name api.lab.invalid',
  );
  await cluster.apply();
  expect((await providerOf().grantAccess(HOUR)).server).toBe('https://api.lab.invalid:6443');
});
