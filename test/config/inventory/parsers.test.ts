import fc from 'fast-check';
import {dump} from 'js-yaml';
import {describe, expect, it} from 'vitest';
import {decodeText} from '../../../src/base/encoding.ts';
import {UserError} from '../../../src/base/errors.ts';
import {formatEndpoint} from '../../../src/config/host.ts';
import {parseAnsible as parseFiles} from '../../../src/providers/k3s/import/inventory/ansible.ts';
import {expandHostPattern} from '../../../src/providers/k3s/import/inventory/host-pattern.ts';
import {shellWords} from '../../../src/providers/k3s/import/inventory/shell-words.ts';
import {parseSkypilot} from '../../../src/providers/k3s/import/inventory/skypilot.ts';
import {quote} from '../../../src/ssh/quote.ts';
import {errorsOf} from '../../support/files.ts';
import {assertProperty} from '../../support/properties.ts';
import {ANSIBLE_INI, ANSIBLE_YAML, SKYPILOT} from './samples.ts';

const parseAnsible = (path, content, variables = []) => parseFiles(path, {sources: [{path, content}], variables});
const brief = ({hosts}) => hosts.map(({pool, target}) => `${pool} ${formatEndpoint(target)}`);
const ansible = (text, files = []) => parseAnsible('hosts', text, files).clusters[0];

describe("SkyPilot's file", () => {
  it("gives each host its own login or its pool's, and keeps a password as typed", () => {
    const {clusters, notes} = parseSkypilot('pools.yaml', SKYPILOT);
    expect(clusters.map(brief)).toEqual([
      ['servers ubuntu@10.0.0.1', 'workers admin@10.0.0.2', 'workers ubuntu@gpu-3.lab'],
      ['servers my-alias'],
    ]);
    expect(clusters[0].hosts.map(host => host.password)).toEqual(['hunter$2', '0123hunter', 'hunter$2']);
    expect(notes).toEqual(['pools.yaml:12:7: this host has no "ip", so it is not imported.']);
  });

  it.each([
    ['', '1:1: no pool here has a list of "hosts"'],
    [ANSIBLE_YAML, 'no pool here has a list of "hosts"'],
    ['a:\n  hosts: [10.0.0.256]', '2:11: this is not an address'],
    ['a:\n  user: -oProxyCommand\n  hosts: [h]', '2:9: this is not a login name'],
    ['a:\n  password: !hunter x\n  hosts: [h]', 'YAML reads this as an unknown tag or alias'],
    ['a:\n  password: *hunter\n  hosts: [h]', 'YAML reads this as an unknown tag or alias'],
  ])('says what is wrong, and where (%#)', (text, message) => {
    expect(errorsOf(() => parseSkypilot('pools.yaml', text))).toEqual([expect.stringContaining(message)]);
  });
});

describe('an Ansible inventory', () => {
  it('is read from nested groups, with their ranges and variables', () => {
    expect(brief(ansible(ANSIBLE_YAML))).toEqual([
      'servers ops@10.0.0.11',
      'workers ops@10.0.0.21',
      'workers ops@10.0.0.22',
      'GPU_nodes admin@gpu-08.lab:2222',
      'GPU_nodes admin@gpu-10.lab:2222',
    ]);
  });

  it('lists the variables that are not imported, and none that some host used', () => {
    expect(parseAnsible('hosts', ANSIBLE_YAML).notes).toEqual([
      'Not imported, because they are neither servers nor agents: db.lab.',
      expect.stringContaining('Secrets that are not copied: ansible_become_password and token.'),
      'Variables that are not imported, or only in part: extra_server_args and extra_service_envs.',
    ]);
  });

  it('is read from INI', () => {
    expect(ansible(ANSIBLE_INI)).toMatchObject({
      apiAddress: 'k3s.lab',
      hosts: [
        {
          target: {address: '10.0.0.11', user: 'ops', port: 2200, jump: 'jump@bastion.lab:2022'},
          password: 'hunter 2',
          version: 'v1.33.4+k3s1',
          flags: ['--disable', 'traefik'],
        },
        {pool: 'workers'},
        {pool: 'workers'},
      ],
    });
  });

  it.each(['-J a@b:2', '-o ProxyJump=a@b:2', `-o 'ProxyCommand ssh -l a -p2 -i key -qW %h:%p b'`])(
    'reads the jump host from %s',
    args => {
      const text = dump({server: {hosts: {h: {ansible_ssh_common_args: args}}}});
      expect(ansible(text).hosts[0].target.jump).toBe('a@b:2');
    },
  );

  it("follows Ansible's variable precedence", () => {
    const text = '[server]\na\n[agent]\nb ansible_user=own\nc ansible_user=own\nd\n[server:vars]\nansible_user=inline';
    const file = (of, user) => ({of, path: of, content: `ansible_user: ${user}`});
    const files = [file('group_vars/all', 'all'), file('group_vars/agent', 'group'), file('host_vars/c', 'host')];
    expect(ansible(text, files).hosts.map(({target}) => target.user)).toEqual(['all', 'own', 'host', 'group']);
  });

  it('accepts the groups that server_group and agent_group name, an empty group, and cyclic groups', () => {
    const text =
      'a: {hosts: x, children: {b: }}\nb: {children: {a: }}\nagent: {hosts: }\nall: {vars: {server_group: b}}';
    expect(brief(ansible(text))).toEqual(['servers x']);
  });

  it.each([
    ['[web]\na', 'has no hosts in a group "server" or "master"'],
    ['[server]\na password hunter', 'hosts:2:1: only name=value may follow'],
    ["[server]\na token='hunter", 'hosts:2:1: this line has an unclosed quote'],
    ['[server]\na[5:1]', 'hosts:2:1: this range is empty'],
    ['[server]\na[0:99999999999]', 'over the limit of 5,000 hosts'],
    [
      '[server]\na ansible_host="{{ a }}"\n[all:vars]\na={{ a }}{{ a }}',
      'the ansible_host of this host is not an address',
    ],
    ['[server]\na ansible_port=ssh', 'the ansible_port of this host is not a port'],
    ['$ANSIBLE_VAULT;1.1;AES256\n3031', 'hosts is encrypted'],
  ])('says what is wrong, and where (%#)', (text, message) => {
    expect(errorsOf(() => ansible(text))).toEqual([expect.stringContaining(message)]);
  });

  it('gives the same hosts in both forms', () => {
    const host = fc.record({
      name: fc.stringMatching(/^[a-z][a-z0-9]{0,8}$/),
      ansible_user: fc.stringMatching(/^[a-z0-9]{1,6}$/),
      ansible_port: fc.integer({min: 23, max: 65_535}),
      // The first letter keeps it from being a Python literal, such as "0 ", which Ansible evaluates in INI only.
      ansible_become_pass: fc.stringMatching(/^p[ -z]{0,11}$/).filter(text => !text.includes('$ANSIBLE')),
    });
    assertProperty(
      fc.property(fc.uniqueArray(host, {minLength: 1, maxLength: 4, selector: each => each.name}), hosts => {
        const lines = hosts.map(({name, ...own}) => quote(name, ...Object.entries(own).map(pair => pair.join('='))));
        const yaml = dump({server: {hosts: Object.fromEntries(hosts.map(({name, ...own}) => [name, own]))}});
        expect(ansible(`[server]\n${lines.join('\n')}`)).toEqual(ansible(yaml));
        expect(ansible(yaml).hosts.map(each => each.password)).toEqual(hosts.map(each => each.ansible_become_pass));
      }),
      100,
    );
  });
});

it.each([
  ['rack-[a:c]', {names: ['rack-a', 'rack-b', 'rack-c']}],
  ['r[1:2]n[:1]', {names: ['r1n0', 'r1n1', 'r2n0', 'r2n1']}],
  ['fd00::1', {names: ['fd00::1']}],
  ['[fd00::1]:2222', {names: ['fd00::1'], port: '2222'}],
])('expands %s', (pattern, expansion) => expect(expandHostPattern(pattern)).toEqual(expansion));

it('splits quoted words as a shell would', () => {
  assertProperty(
    fc.property(fc.array(fc.string()), words => {
      expect(shellWords(quote(...words))).toEqual(words);
    }),
  );
});

describe.each([
  ['SkyPilot', SKYPILOT, parseSkypilot],
  ['YAML', ANSIBLE_YAML, parseAnsible],
  ['INI', ANSIBLE_INI, parseAnsible],
])('the %s sample', (_, text, parse) => {
  it('is the same with CRLF, a BOM and in UTF-16', () => {
    const saved = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect(parse('file', decodeText(saved))).toEqual(parse('file', text));
  });

  it('never crashes or shows a secret, whatever is typed into it', () => {
    const typo = fc.tuple(fc.nat(text.length), fc.constantFrom(...'!*&{}[]"\'#:=\t\n\\', '{{', ': '));
    assertProperty(
      fc.property(typo, ([at, typed]) => {
        let output: string;
        try {
          output = parse('file', text.slice(0, at) + typed + text.slice(at)).notes.join('\n');
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          output = error.message;
        }
        expect(output).not.toContain('hunter');
      }),
      150,
    );
  });
});
