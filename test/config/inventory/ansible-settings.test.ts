import {dump} from 'js-yaml';
import {describe, expect, it} from 'vitest';
import {k3sKeys} from '../../../src/providers/k3s/import/cluster-keys.ts';
import {clusterFromInventory} from '../../../src/providers/k3s/import/inventory-clusters.ts';
import {parseAnsible} from '../../../src/providers/k3s/import/inventory/ansible.ts';
import {holdsSecret, isSecretName} from '../../../src/providers/k3s/looks-secret.ts';
import {errorsOf} from '../../support/files.ts';
import {TEMPLATE_INVENTORY, TEMPLATES} from './templates.ts';

const parse = (content: string, variables = []) =>
  parseAnsible('hosts', {sources: [{path: 'hosts', content}], variables});
const forAll = (content: string) => ({of: 'group_vars/all', path: 'all.yml', content});

/** Imports the inventory offline, with these variables for every host. */
function imported(variables: object, ...files) {
  const inventory = parse(TEMPLATE_INVENTORY, [forAll(dump(variables)), ...files]);
  const notes = [...inventory.notes];
  const keys = k3sKeys(clusterFromInventory(inventory, inventory.clusters[0], '1.33.4', notes), notes);
  expect(JSON.stringify([keys, notes])).not.toMatch(/hunter|\ufffd/);
  return {keys, notes: notes.join('\n')};
}

describe('Jinja', () => {
  it.each(TEMPLATES)('evaluates %j', (template, result) => {
    const variables = forAll(dump({result: template, server_config_yaml: 'text: {{ result | to_json }}'}));
    expect(parse(TEMPLATE_INVENTORY, [variables]).clusters[0].hosts[0].config).toEqual({text: result});
  });

  it('keeps the flags around a conditional', () => {
    const flags = '{% if other_cni is defined %} --flannel-backend=none {% endif %} --tls-san {{ vip }} --disable a';
    const {keys, notes} = imported({extra_server_args: flags, vip: '192.0.2.200'});
    expect(keys.serverConfig).toEqual({'tls-san': '192.0.2.200', disable: 'a'});
    expect(notes).not.toContain('extra_server_args');
  });

  it.each([
    ['--tls-san {{ ansible_default_ipv4.address }}', 'tls-san'],
    ['--tls-san a --tls-san={{ from_a_role }}', 'tls-san'],
    ["--tls-san {{ lookup('pipe', 'hostname') }}", 'tls-san'],
    ["--tls-san {{ ansible_fqdn | default('a') }}", 'tls-san'],
    ["--tls-san {{ balancer | regex_replace('\\d', '') }}", 'tls-san'],
    ["--tls-san {{ ''.constructor.constructor('return 1')() }}", 'tls-san'],
    ['--tls-san {{ token | upper }}', 'tls-san'],
    ["--tls-san {{ hostvars['w1'].token }}", 'tls-san'],
    ['--tls-san {{ extra_server_args }}', 'tls-san'],
    ['{% macro m() %}{{ m() }}{% endmacro %} --tls-san {{ m() }}', 'tls-san'],
    ['{% if ansible_eth1 is defined %} --selinux {% else %} --tls-san "a" {% endif %}', 'selinux and tls-san'],
    ["{% if balancer is version('1', '>') %} --selinux {% endif %}", 'selinux'],
    ["{{ '--selinux' if ansible_os_family == 'RedHat' else '' }}", 'selinux'],
    ['{% for each in ansible_all_ipv4_addresses %} --tls-san {{ each }} {% endfor %}', 'tls-san'],
    ["{% if ansible_x %}{% set balancer = 'a' %}{% endif %} --tls-san {{ balancer }}", 'tls-san'],
    ['--node-label a={{ ansible_machine }}', 'node-label'],
    ['--node-ip {{ ansible_eth1.ipv4.address }}', 'node-ip'],
  ])('names what it leaves out of %s, and keeps the other flags', (template, names) => {
    const {keys, notes} = imported({extra_server_args: `--disable a ${template} --cluster-domain b`});
    expect(keys.serverConfig).toEqual({disable: 'a', 'cluster-domain': 'b'});
    expect(notes).toContain(`because only Ansible can evaluate it: ${names}.`);
  });

  it('names every flag of a template that is not valid', () => {
    const {keys, notes} = imported({extra_server_args: '--disable a {% if true %} --selinux'});
    expect(keys.serverConfig).toBeUndefined();
    expect(notes).toContain('evaluate it: disable and selinux.');
  });

  it('names the keys in an undecided part of a config file', () => {
    const config = 'debug: true\n{% if ansible_x %}\ndisable:\n  - "a"\nselinux: true\n{% endif %}\n{{ more }}\n';
    const {keys, notes} = imported({server_config_yaml: config});
    expect(keys.serverConfig).toEqual({debug: true});
    expect(notes).toContain('evaluate it: disable and selinux.');
    expect(notes).toMatch(/only in part: .*server_config_yaml/);
  });

  it('does not take a variable for undefined if an encrypted file may set it', () => {
    const flags = '--disable a {% if cni is not defined %} --selinux {% endif %}';
    const {keys, notes} = imported({extra_server_args: flags}, forAll('$ANSIBLE_VAULT;1.1;AES256\n3031'));
    expect(keys.serverConfig).toEqual({disable: 'a'});
    expect(notes).toContain('evaluate it: selinux.');
  });
});

it("takes a flag's value that starts with a dash for a value", () => {
  const flags = '--kubelet-arg --max-pods=250 --selinux -t -hunter --etcd-s3-secret-key --hunter --lb-server-port -1';
  const undecided = '{% if ansible_x %} --token --hunter {% endif %}';
  const {keys} = imported({extra_server_args: `${flags} ${undecided} {{ '--vpn-auth a' if ansible_x }} --disable a`});
  expect(keys.serverConfig).toEqual({
    'kubelet-arg': '--max-pods=250',
    selinux: true,
    'lb-server-port': '-1',
    disable: 'a',
  });
});

it.each([
  '{% if ansible_x %}--etcd-s3-secret-key{% else %}--etcd-s3-access-key{% endif %} --hunter',
  "{{ '--token' if ansible_x else '--agent-token' }} -hunter",
  "{{ '--kubelet-arg a=b' if ansible_x }}",
])('leaves out a secret after an undecided flag, and keeps the next flag: %s', flags => {
  expect(imported({extra_server_args: `${flags} --selinux`}).keys.serverConfig).toEqual({selinux: true});
});

it.each([
  "{{ '--token ' ~ token if token else '' }}",
  "{{ '' if ansible_hostname == 'a' else '--token ' + token }}",
  "{{ '--token=' ~ token }}",
  "{{ '--token' ~ ' ' ~ token }}",
  "{{ ansible_x ~ ' --token ' ~ token }}",
  "{{ '--token %s' % token }}",
  "{{ ['--token', token] | join(' ') }}",
  "{{ ['--kubelet-arg'] | product(ansible_x) | map('join', '=') | join(' ') }}",
  "{{ ansible_x | map('regex_replace', '^', '--kubelet-arg ') | join(' ') }}",
  "--kubelet-arg {{ ansible_x | join(' --kubelet-arg ') }}",
  "{{ ansible_x | ternary('--debug --agent-token a', '') }}",
])('keeps or names the flag after an undecided flag that has its value: %s', flag => {
  const kept = imported({extra_server_args: `${flag} --secrets-encryption ${flag} --disable=a`});
  expect(kept.keys.serverConfig).toEqual({'secrets-encryption': true, disable: 'a'});
  const {notes} = imported({extra_server_args: `${flag} {{ '--tls-san ' ~ ansible_fqdn }}`});
  expect(notes).toMatch(/evaluate it: .*tls-san\./);
});

it.each([
  "{{ '--agent-token' if ansible_x else '--token a' }} -hunter",
  "{{ '--token ' if ansible_x else '--agent-token ' }} --hunter=a",
  "{{ '--token' if ansible_x }} -hunter",
  "{{ ansible_x | ternary('--token', '--agent-token') | trim }} -hunter",
  "{{ ansible_x ~ ' --token' }} -hunter",
  "{{ [ansible_x, '--token'] | join(' ') }} -hunter",
])('takes the word after an expression that may end in a flag for a secret: %s', flags => {
  expect(imported({extra_server_args: `${flags} --disable a`}).keys.serverConfig).toEqual({disable: 'a'});
});

it("names a word that may be an undecided flag's value, and does not import it", () => {
  const flags = "{{ '--kubelet-arg' if ansible_x else '--kube-proxy-arg' }} --v=2 --disable a";
  const {keys, notes} = imported({extra_server_args: flags});
  expect(keys.serverConfig).toEqual({disable: 'a'});
  expect(notes).toContain('evaluate it: kube-proxy-arg, kubelet-arg and v.');
});

it('names the settings that are not text, and keeps the others', () => {
  const config = 'disable: [a, null]\nnode-label: {a: b}\nkubelet-arg:\n- max-pods=60\n- eviction-hard: a\ndebug:\n';
  const {keys, notes} = imported({server_config_yaml: config});
  expect(keys.serverConfig).toEqual({disable: ['a']});
  expect(notes).toContain('because it is neither text nor a list of text: kubelet-arg and node-label.');
});

it.each([
  ['0644', 420],
  ['"0644"', '0644'],
  ['{{ file_mode }}', 420],
  ['1_000', 1000],
])('gives %s in a config file the value that the host has', (written, value) => {
  const {keys} = imported({server_config_yaml: `write-kubeconfig-mode: ${written}`});
  expect(keys.serverConfig).toEqual({'write-kubeconfig-mode': value});
});

it('gives each host its name and nodeIp', () => {
  const flags = '--node-name {{ inventory_hostname }} --node-ip {{ private_ip }}';
  const {keys, notes} = imported({extra_server_args: flags, extra_agent_args: flags});
  expect(keys).toMatchObject({
    servers: [{address: '192.0.2.11', name: 'cp1.lab', nodeIp: '10.9.0.11'}],
    pools: {workers: {hosts: ['1', '2'].map(n => ({address: `w${n}`, name: `w${n}`, nodeIp: `10.9.0.2${n}`}))}},
  });
  expect(notes).not.toContain('node-ip');
});

it("takes both addresses of a dual-stack host, and the API's port", () => {
  const {keys} = imported({extra_server_args: '--node-ip 10.9.0.11,fd00::11', api_endpoint: 'lb.lab', api_port: 8443});
  expect(keys).toMatchObject({servers: [{nodeIp: ['10.9.0.11', 'fd00::11']}], apiAddress: 'lb.lab:8443'});
});

it.each([
  [{extra_server_args: '--node-ip 10.9.0.11,10.9.0.12 --data-dir big'}, 'cannot set it: data-dir and node-ip.'],
  [{extra_server_args: '--node-name a --with-node-id'}, 'cannot set it: node-name and with-node-id.'],
  [{extra_agent_args: '--kubelet-arg node-ip={{ private_ip }}'}, 'differs between hosts: kubelet-arg.'],
  [{api_endpoint: 'lb.lab', api_port: 'https'}, 'The API endpoint is not imported'],
  [{api_endpoint: 'lb.lab:8443'}, 'The API endpoint is not imported'],
  [{api_endpoint: '{{ ansible_fqdn }}'}, /only in part: .*api_endpoint/],
  [{extra_service_envs: ['HTTP_PROXY=http://proxy.lab']}, /only in part: .*extra_service_envs/],
  [{ansible_port: "{{ lookup('env', 'PORT') }}"}, 'Compare "ssh" in the result with ansible_port.'],
  [{registries_config_yaml: 'configs: {r.lab: {auth: {password: hunter}}}'}, 'because it contains credentials'],
])('warns that it leaves out %j', (variables, warning) => {
  const {keys, notes} = imported(variables);
  expect(notes).toMatch(warning);
  expect(keys).toEqual(imported({}).keys);
});

describe('secrets', () => {
  it('are not seen in ordinary values', () => {
    const mirrors = {'vault.example.com:5000': {endpoint: ['https://cache.compass.example.com/token']}};
    const {keys} = imported({
      compass_host: 'compass.example.com',
      extra_server_args: '--tls-san {{ compass_host }} --tls-san vault.example.com --secrets-encryption',
      registries_config_yaml: dump({mirrors}),
    });
    expect(keys.serverConfig).toEqual({
      'tls-san': ['compass.example.com', 'vault.example.com'],
      'secrets-encryption': true,
    });
    expect(keys.registries).toEqual({mirrors});
  });

  it('are withheld wherever a template finds them', () => {
    const flags = '--tls-san {{ db.password }} --cluster-domain {{ db.host }} --kubelet-arg {{ db | to_json }}';
    const {keys} = imported({db: {host: 'a', password: 'hunter'}, extra_server_args: flags});
    expect(keys.serverConfig).toEqual({'cluster-domain': 'a'});
  });

  it.each(['k3s_token', 'dbpass', 'ansible_become_pass', 'etcd-s3-access-key', 'vpn-auth', 'apiKey', 'vault_file'])(
    'go by the name %s',
    name => expect(isSecretName(name)).toBe(true),
  );

  it.each([
    ['oidc-client-secret=a', true],
    ['name=tailscale,joinKey=a', true],
    ['postgres://k3s:a@db/k3s', true],
    ['{"password":"a"}', true],
    ['bot:a@proxy:3128', true],
    ['http://bot:a/b@proxy:3128', true],
    ['Proxy-Authorization: a', true],
    ['authorization-key=a', true],
    ['authorization_value=a', true],
    ['authorization-webhook-token=a', true],
    ['authorization-mode=Node,RBAC', false],
    ['authorization_modes=Node', false],
    ['authorization-config=/etc/authz.yaml', false],
    ['authorization-webhook-version=v1', false],
    ['r.example.com:5000/pause:3.6@sha256:00', false],
    ['oidc-issuer-url=https://vault.example.com:8200/passport', false],
    ['token-auth-file=/etc/tokens.csv', false],
    ['feature-gates=KubeletCredentialProviders=true', false],
  ])('in %s: %s', (value, expected) => expect(holdsSecret(value)).toBe(expected));
});

it.each([
  ['#!/bin/sh\necho {}', 'nodepool runs no script or plugin'],
  ['plugin: amazon.aws.aws_ec2', 'nodepool runs no script or plugin'],
  ['server:\n  hosts: [a, b]', 'hosts:2:3: this must be a mapping'],
  ['server:\n  hosts: {a: {token: !hunter x}}', 'unknown tag or alias'],
  ['server: &a {children: {b: *a}}', 'over the limit of 200,000 YAML nodes'],
  ['server: {hosts: a, vars: {agent_group: "{{ ansible_x }}"}}', 'Only Ansible can evaluate agent_group'],
])('refuses %j', (text, message) => {
  expect(errorsOf(() => parse(text))).toEqual([expect.stringContaining(message)]);
});
