import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';
import {expect, onTestFinished, test} from 'vitest';
import {labCluster} from '../k3s/lab-cluster.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {certify, makeKey} from './sshd.ts';

test('a host that has and takes only certificates goes through install, tunnel and sync', async () => {
  const cluster = await labCluster(1);
  onTestFinished(() => cluster.stop());
  const [host] = cluster.hosts;
  const [authority, key] = [makeKey(), makeKey()];
  const hostKey = {public: await host.run('cat /etc/ssh/ssh_host_ed25519_key.pub')};
  await host.run(
    `cd /etc/ssh; echo "$1" >authority.pub; echo "$2" >host-cert.pub
    printf '%s\\n' 'AuthorizedKeysFile none' 'TrustedUserCAKeys /etc/ssh/authority.pub' \\
      'HostCertificate /etc/ssh/host-cert.pub' 'LogLevel VERBOSE' >sshd_config.d/certificates.conf
    systemctl restart ssh`,
    {args: [authority.public, certify(hostKey, authority, host.address, '-h').text]},
  );
  writeFileSync(join(cluster.cwd, 'nodepools.known_hosts'), `@cert-authority * ${authority.public}\n`);
  // This user's sudo asks for a password.
  cluster.write({servers: [host], ssh: {user: 'pw'}, access: 'tunnel'});
  const env = {
    NODEPOOL_SSH_KEY: key.text,
    NODEPOOL_SSH_CERTIFICATE: certify(key, authority, 'pw').text,
    NODEPOOL_KNOWN_HOSTS: '',
  };
  async function run(...args: string[]) {
    const {exitCode, all} = await cluster.run(args, env);
    expect(exitCode, String(all)).toBe(0);
    return String(all);
  }

  await run('apply', '--yes');

  const folder = scratch({'from/a file': 'copied'});
  const kubeconfig = join(folder, 'kubeconfig');
  await run('kubeconfig', 'lab', '-o', kubeconfig);
  const options = {env: {...env, NODEPOOL_TUNNEL_IDLE: '1s'}};
  const nodes = await execa(tool('kubectl'), ['--kubeconfig', kubeconfig, 'get', 'nodes', '-o', 'name'], options);
  expect(nodes.stdout).toBe(`node/${host.name}`);

  await run('sync', `${folder}/from/`, 'lab/servers:data/');
  expect(await host.run('cat ~pw/data/"a file"')).toBe('copied');
  const log = await host.run('journalctl --unit ssh --output cat');
  const logins = [...log.matchAll(/^(Accepted|Failed) \w+ for .* ssh2: (\S+)/gm)];
  expect(new Set(logins.map(([, result, type]) => `${result} ${type}`))).toEqual(new Set(['Accepted ED25519-CERT']));
});
