import {describe, expect, it} from 'vitest';
import {parsePoolsFile} from '../../src/engine/config.ts';

const HEAD = 'clusters:\n  lab:\n    provider: k3s\n    version: 1.34.3\n';
const parse = (text: string) => parsePoolsFile('nodepools.yaml', HEAD + text).clusters[0].pools;
const POOL = '    servers: [s1]\n    pools:\n      gpu:\n        hosts:';
const hostsOf = (...items: string[]) => parse(POOL + items.map(item => `\n          - ${item}`).join(''))[1].hosts;

describe('a range of hosts', () => {
  it.each([
    ['gpu-[08:10].example.com', ['gpu-08.example.com', 'gpu-09.example.com', 'gpu-10.example.com']],
    ['gpu-[9:10]', ['gpu-9', 'gpu-10']],
    ['10.0.0.[10:30:10]', ['10.0.0.10', '10.0.0.20', '10.0.0.30']],
    ['r[a:b]-[1:2]', ['ra-1', 'ra-2', 'rb-1', 'rb-2']],
    ['fd00::[1:2]', ['fd00::1', 'fd00::2']],
    ['"[fd00::1:2]:22"', ['fd00::1:2']],
    ['"[fd00::[1:2]]:22"', ['fd00::1', 'fd00::2']],
  ])('expands %s', (item, addresses) => {
    expect(hostsOf(item).map(host => host.address)).toEqual(addresses);
  });

  it('gives each host the login, the port and the keys of its item', () => {
    expect(hostsOf("{address: 'ops@g[1:2]:2222', ssh: {jump: door}}")).toEqual(
      ['g1', 'g2'].map(address => ({address, user: 'ops', port: 2222, jump: 'door'})),
    );
  });

  it('adds the keys of a mapping to its host in the range, in either order', () => {
    const items = ['ops@g[1:3]:2222', '{address: g2, name: big}'];
    const expected = ['g1', 'g2', 'g3'].map(address => ({address, user: 'ops', port: 2222}));
    Object.assign(expected[1], {name: 'big'});
    expect(hostsOf(...items)).toEqual(expected);
    expect(hostsOf(...items.toReversed())).toEqual(expected);
  });

  it('counts as its servers', () => {
    expect(parse("    servers: ['s[1:3]']")[0].hosts).toHaveLength(3);
    expect(() => parse("    servers: ['s[1:4]']")).toThrow('lab has 4 servers');
  });

  it.each([
    [['g[12:01]'], /:9:13: .* has the range "g\[12:01\]", which is empty\. .* lowest first/],
    [['g[1:99999999999]'], 'over the limit of 5,000 hosts'],
    [['g[1:100]-[1:100]'], 'over the limit of 5,000 hosts'],
    [['g[1:3000]', 'h[1:3000]'], ':10:13: the file is over the limit of 5,000 hosts'],
    [['10.0.0.[250:260]'], 'has a range that gives "10.0.0.256"'],
    [['g[01-12]'], 'Write a range as [01:12].'],
    [["{address: 'g[1:2]', name: big}"], '"hosts.name" in lab/gpu cannot be shared by a range of 2 hosts'],
    [["{address: 'g[1:2]', nodeIp: 10.0.0.1}"], '"hosts.nodeIp" in lab/gpu cannot be shared'],
    [['g[1:3]', 'g2'], 'g2 is listed on line 9 too'],
    [['g[1:3]', '{address: g2, name: a}', '{address: g2, name: b}'], 'g2 is listed on line 10 too'],
    [['{address: g[1:2]}'], 'Put the host in quotes'],
    [['[01:12].example.com'], 'Put the host in quotes'],
  ])('refuses %j', (items, message) => {
    expect(() => hostsOf(...items)).toThrow(message);
  });

  it('explains why it needs quotes in a flow list', () => {
    expect(() => parse(`${POOL} [gpu-[01:12].example.com]`)).toThrow(/:8:\d+: YAML reads this range's brackets/);
  });
});
