import {chmodSync} from 'node:fs';
import {join} from 'node:path';
import {expect, it} from 'vitest';
import {readInventory} from '../../../src/providers/k3s/import/read-inventory.ts';
import {scratch} from '../../support/scratch.ts';

function project() {
  const home = scratch({
    'old/hosts': '[server]\na\n[agent]\nb ansible_user=own ansible_port=22',
    'old/ansible.cfg': `[defaults]
remote_user = ops ; not root
REMOTE_PORT: 2222
private_key_file = keys/lab
hash_behaviour = merge
[ssh_connection]
ssh_args = -o ControlMaster=auto
  -o ProxyJump=gate
`,
    '.ansible.cfg': '[defaults]\nremote_user = home\n[ssh_connection]\nssh_args = -C -o ControlPersist=60s',
    'other/ansible.cfg': '[defaults]\nremote_user = other',
    'broken.cfg': 'remote_user = ops',
  });
  async function read(env = {}) {
    const {clusters, notes} = await readInventory('ansible', join(home, 'old/hosts'), {HOME: home, ...env});
    return {hosts: clusters[0].hosts, targets: clusters[0].hosts.map(host => host.target), notes};
  }
  return {home, read};
}

it('takes default logins from ansible.cfg, and names the settings that it does not follow', async () => {
  const {home, read} = project();
  const {hosts, targets, notes} = await read();
  expect(targets).toEqual([
    {address: 'a', user: 'ops', port: 2222, jump: 'gate'},
    {address: 'b', user: 'own', jump: 'gate'},
  ]);
  expect(hosts[0].keyFile).toBe(join(home, 'old/keys/lab'));
  expect(notes).toEqual([expect.stringContaining('does not follow hash_behaviour')]);
});

it("prefers ANSIBLE_CONFIG, and Ansible's environment variables", async () => {
  const {targets} = await project().read({ANSIBLE_CONFIG: '~/other', ANSIBLE_REMOTE_PORT: '2200'});
  expect(targets[0]).toEqual({address: 'a', user: 'other', port: 2200});
});

it('refuses a file that it cannot parse', async () => {
  await expect(project().read({ANSIBLE_CONFIG: '~/broken.cfg'})).rejects.toThrow('broken.cfg:1:1: this is not');
});

it('ignores the file in a world-writable folder', async () => {
  const {home, read} = project();
  chmodSync(join(home, 'old'), 0o777);
  const {targets, notes} = await read();
  expect(targets[0]).toEqual({address: 'a', user: 'home'});
  expect(notes).toEqual([expect.stringContaining('world-writable')]);
});
