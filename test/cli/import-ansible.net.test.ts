import {execa} from 'execa';
import {dump} from 'js-yaml';
import {expect, test} from 'vitest';
import {TEMPLATE_INVENTORY, TEMPLATES} from '../config/inventory/templates.ts';
import {pools} from '../support/files.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';

function project(files: Record<string, string>) {
  const cwd = scratch(files);
  const env = {HOME: cwd, LC_ALL: 'C.UTF-8'};
  return {
    ansible: (program: 'ansible' | 'ansible-inventory', ...args: string[]) =>
      execa(tool(program), args, {cwd, env, stdin: 'ignore'}),
    run: (path: string) => nodepool(['import', 'ansible', path, '--offline', '--k3s-version', '1.33.4'], {cwd, env}),
  };
}

const user = (name: string) => `ansible_user: ${name}\n`;

test('finds the hosts and logins in an inventory folder that the real ansible-inventory finds', async () => {
  const {ansible, run} = project({
    'inventory/10-servers.yml': `server:
  hosts: {dropped: }
  hosts:
    cp: {ansible_host: 192.0.2.1, ansible_port: 23, ansible_port: 2201}
  vars: {ansible_user: first, ansible_user: last}
`,
    'inventory/20-agents.ini': `[agent]
w[1:5]
[zone_a]
w1
[zone_b]
w1
[zone_a:vars]
ansible_group_priority=5
ansible_port=2202 # a comment
[zone_b:vars]
ansible_port=2203
`,
    'inventory/30-more/ungrouped': `w2 ansible_host=192.0.2.2 ansible_port='2204 ' ansible_user="'quoted'"\n`,
    'inventory/30-more/hosts.json': '{"agent": {"hosts": {"w6": {"ansible_port": 2205}}}}',
    'inventory/README.md': '[agent]\nignored',
    'inventory/20-agents.ini.bak': '[agent]\nignored',
    'inventory/group_vars/agent.yml': user('agents'),
    'inventory/group_vars/agent.yaml': user('shadowed'),
    'inventory/host_vars/w3/deep/er.yml': user('first') + user('nested'),
    'inventory/host_vars/w3/notes.txt': user('ignored'),
    'inventory/host_vars/w4.yml': user('inventory'),
    'host_vars/w4.yml': user('playbook'),
    'group_vars/all.yml': user('everyone'),
  });
  const listed = JSON.parse((await ansible('ansible-inventory', '-i', 'inventory', '--list')).stdout);
  const expected = ['server', 'agent'].map(group =>
    listed[group].hosts.map(name => {
      const {ansible_host: address = name, ansible_user: user, ansible_port: port} = listed._meta.hostvars[name];
      return {address, user, port};
    }),
  );
  expect(expected.map(hosts => hosts.length)).toEqual([1, 6]);

  const {stdout, stderr, exitCode} = await run('inventory');
  expect(exitCode, stderr).toBe(0);
  const imported = pools(stdout).clusters[0].pools;
  expect(imported.map(pool => pool.hosts.map(({address, user, port}) => ({address, user, port})))).toEqual(expected);
});

test("the real Ansible gives the results that the importer's template tests expect", async () => {
  const {ansible} = project({
    'hosts.yml': TEMPLATE_INVENTORY,
    'group_vars/all.yml': dump({results: TEMPLATES.map(([template]) => template)}),
  });
  // The debug module runs here, and contacts no host.
  const {stdout} = await ansible('ansible', '-i', 'hosts.yml', 'server', '-m', 'debug', '-a', 'var=results');
  expect(JSON.parse(stdout.slice(stdout.indexOf('{'))).results).toEqual(TEMPLATES.map(([, result]) => result));
});
