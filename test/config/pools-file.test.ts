import {describe, expect, it} from 'vitest';
import {errorsOf, labYaml, pools} from '../support/files.ts';

const problems = yaml => errorsOf(() => pools(yaml));
const lab = more => pools(labYaml(more)).clusters[0];

describe('a k3s cluster', () => {
  it('gets its defaults', () => {
    expect(pools(labYaml()).owner).toBe('default');
    expect(lab()).toMatchObject({access: 'direct', gpu: {}, airgap: false, adopt: false, gone: [], channel: 'stable'});
    expect(lab().pools[0]).toEqual({
      name: 'servers',
      hosts: [{address: '10.0.0.11'}],
      labels: {},
      taints: [],
      config: {},
      rollout: {
        maxUnavailable: {count: 1},
        drain: {timeoutMs: 600_000, emptyDir: 'delete', unmanaged: 'block', onTimeout: 'fail'},
      },
    });
  });

  it('lets a host override its pool, and a pool its cluster', () => {
    const {pools} = lab(`ssh: {user: ops, port: 22, jump: gate}
pools:
  gpu:
    ssh: {port: 2200}
    hosts: [a, root@b:23, {address: c, name: big, ssh: {user: admin, jump: none}}, "[fd00::1]:24"]`);
    expect(pools[1].hosts).toEqual([
      {address: 'a', user: 'ops', port: 2200, jump: 'gate'},
      {address: 'b', user: 'root', port: 23, jump: 'gate'},
      {address: 'c', user: 'admin', port: 2200, jump: 'none', name: 'big'},
      {address: 'fd00::1', user: 'ops', port: 24, jump: 'gate'},
    ]);
  });

  it('accepts a pool definition for its servers', () => {
    const yaml = labYaml().replace('[10.0.0.11]', '{hosts: [a], taints: [x:NoSchedule], rollout: {drain: false}}');
    expect(pools(yaml).clusters[0].pools[0]).toMatchObject({
      hosts: [{address: 'a'}],
      taints: [{key: 'x', value: '', effect: 'NoSchedule'}],
      rollout: {drain: false},
    });
  });

  it('reads a short version as the first build of that release', () => {
    expect(pools(labYaml().replace('v1.34.3+k3s1', '1.34.3')).clusters[0].version).toBe('v1.34.3+k3s1');
  });
});

describe('errors', () => {
  it('come all at once, in order, each with its position and a hint', () => {
    const yaml = `clusters:
  lab:
    provider: k3s
    version: 1.30
    ssh: {usr: ops, port: abc}
    servers: [10.0.0.11, 10.0.0.12]
    pools:
      gpu:
        hosts: [10.0.0.11, 10.0.0.256]
        Labels: {a: b}
        rollout: {drain: {timeout: 10}}
      status: {}
`;
    expect(problems(yaml)).toEqual([
      'nodepools.yaml:4:14: "version" in lab must be an exact k3s release, such as v1.34.3+k3s1, not "1.30". That names a minor version: add the patch number.',
      'nodepools.yaml:5:11: unknown key "usr" in "ssh" in lab. Did you mean "user"?',
      'nodepools.yaml:5:27: "ssh.port" in lab must be a whole number from 1 to 65535, not "abc".',
      'nodepools.yaml:6:5: lab has 2 servers, and an even number tolerates no more failures than one server fewer. List 1, 3, 5 or 7 hosts in "servers".',
      'nodepools.yaml:9:17: 10.0.0.11 is listed on line 6 too. A host can be in only one pool: remove one.',
      'nodepools.yaml:9:28: an item of "hosts" in lab/gpu must be an address, DNS name or ssh-config alias, or user@host:port, not "10.0.0.256".',
      'nodepools.yaml:10:9: unknown key "Labels" in lab/gpu. Did you mean "labels"?',
      'nodepools.yaml:11:36: "rollout.drain.timeout" in lab/gpu must be a time with its unit, such as 90s, 10m, 24h or 7d, not "10".',
      'nodepools.yaml:12:7: "status" cannot name a pool, as commands use that word. Choose another.',
      'nodepools.yaml:12:7: lab/status has no "hosts". List its hosts, or write "hosts: []" to remove them all.',
    ]);
  });

  it.each([
    ['', /1:1: the file has no "clusters"/],
    ['- a', /1:1: the file must be a mapping/],
    ['clusters:\n  lab: {provider: k3z}', /2:19: "provider" in lab must be k3s or gke, not "k3z". Did you mean "k3s"/],
    ['clusters:\n  lab: {provider: k3s, servers: [a]}', /2:3: "version" in lab is missing. Write an exact k3s/],
    [labYaml().replace('lab', '../etc'), /2:3: "..\/etc" cannot name a cluster/],
    [labYaml().replace('    version', '\tversion'), /4:1: a tab indents this line/],
    [labYaml().replace('provider: ', 'provider:\u00a0'), /3:14: this is a no-break space/],
    [`\`\`\`yaml\n${labYaml()}\`\`\`\n`, /1:1: this is a Markdown fence/],
    [labYaml('version: 1.33.4'), /6:5: this key is written twice/],
    [`${labYaml()}---\nclusters: {}`, /6:1: the file holds several YAML documents/],
    [`${labYaml()}<<<<<<< HEAD\na: b\n=======\n>>>>>>> main\n`, /6:1: the file has a merge conflict/],
    [labYaml('ssh: {password: hunter2}'), /unknown key "password" in "ssh" in lab. The file holds no secret/],
    [labYaml('serverConfig: {token: x}'), /6:20: the key "serverConfig.token" in lab cannot be set here/],
    [labYaml('pools: {a: {hosts: ["-oProxyCommand=x"]}}'), /must be an address/],
    [labYaml('pools: {a: {hosts: ["a;b@c"]}}'), /must be an address/],
    [labYaml('pools: {a: {hosts: [b], labels: {nodepool-action/pool: x}}}'), /nodepool sets itself/],
    [labYaml('pools: {a: {hosts: [b], taints: [x=y:NoWay]}}'), /must be key=value:Effect/],
    [labYaml('pools: {a: {hosts: [b], version: 1.35.0}}'), /cannot be newer than its servers/],
    [labYaml('pools: {a: {hosts: [b], version: 1.30.0}}'), /at most 3 minor versions behind/],
    [labYaml('pools: {a: {hosts: [b]}, c: {hosts: [], renamedFrom: a}}'), /"a" is still in use/],
    [labYaml('pools: {a: {hosts: [{address: b, name: x}, {address: c, name: x}]}}'), /is named "x" too/],
    ['my-pool:\n  user: ops\n  hosts: [10.0.0.1]', /nodepool import skypilot nodepools.yaml/],
    ['k3s_cluster:\n  children:\n    server: {hosts: {a: }}', /nodepool import ansible nodepools.yaml/],
    ['[master]\n10.0.0.1\n\n[node]\n10.0.0.2\n', /nodepool import ansible nodepools.yaml/],
  ])('name the cause in %j', (yaml, message) => {
    expect(problems(yaml)).toEqual([expect.stringMatching(message)]);
  });

  it('point at the anchor that a bad value came from', () => {
    const yaml = `x-common: &common\n  labels: {a: "b c"}\n${labYaml('pools: {gpu: {<<: *common, hosts: [b]}}')}`;
    expect(problems(yaml)).toEqual([expect.stringMatching(/^nodepools.yaml:2:16: "labels.a" in lab\/gpu must be/)]);
  });

  it.each(['hunter2\n   hosts: [', '!hunter2', '*hunter2'])('do not quote the source of %j', value => {
    expect(problems(`pool:\n  password: ${value}`)).toEqual([expect.not.stringContaining('hunter2')]);
  });
});

describe('files as people save them', () => {
  const clean = labYaml('pools:\n  gpu:\n    hosts: [b]\n    labels: {team: ml}\n');
  const utf16 = Buffer.from(`\uFEFF${clean}`, 'utf16le');

  it.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${clean}`)],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['UTF-16', utf16],
    ['big-endian UTF-16', Buffer.from(utf16).swap16()],
    ['UTF-16 with no mark', utf16.subarray(2)],
    ['document markers', `---\n${clean}...\n`],
    ['empty values', `name:\n${clean}        taints:\n        rollout:\n          drain:\n    ssh:\n      user:\n`],
    ['a merge key', `x-ml: &ml {labels: {team: ml}}\n${labYaml('pools: {gpu: {<<: *ml, hosts: [b]}}')}`],
  ])('gives the same result with %s', (_form, content) => {
    expect(pools(content).clusters).toEqual(pools(clean).clusters);
  });

  it('keeps text that looks like a number or a boolean as typed', () => {
    const labels = '{cuda: 12.10, agent: 007, ready: true, big: True, n: 1e3, hex: 0x1F, v: 1.5, 010: no, empty: }';
    expect(lab(`pools: {a: {hosts: [b], labels: ${labels}}}`).pools[1].labels).toEqual({
      ...{cuda: '12.10', agent: '007', ready: 'true', big: 'True', n: '1e3', hex: '0x1F', v: '1.5'},
      '010': 'no',
      empty: '',
    });
  });
});

describe('limits', () => {
  const hosts = amount => Array.from({length: amount}, (_, index) => `h${index}`).join(', ');

  it('refuses a file over 1 MiB', () => {
    expect(problems(`${labYaml()}#${'x'.repeat(1024 * 1024)}`)).toEqual([expect.stringContaining('limit of 1 MiB')]);
  });

  it('accepts 5,000 hosts and no more', () => {
    expect(problems(labYaml(`pools: {a: {hosts: [${hosts(4999)}]}}`))).toEqual([]);
    expect(problems(labYaml(`pools: {a: {hosts: [${hosts(5000)}]}}`))).toEqual([expect.stringContaining('5,000')]);
  });

  it('refuses an alias bomb and a cycle', () => {
    const levels = Array.from({length: 10}, (_, n) => `x-${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
    for (const yaml of [`x-0: &a0 [a]\n${levels.join('\n')}\n`, 'x-loop: &a [*a]\n']) {
      expect(problems(yaml + labYaml())).toEqual([expect.stringContaining('200,000 YAML nodes')]);
    }
  });
});
