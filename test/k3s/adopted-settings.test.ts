// A host's units and files, read as systemd and k3s read them.
import {expect, test} from 'vitest';
import {k3sKeys} from '../../src/providers/k3s/import/cluster-keys.ts';
import {settingsText} from '../../src/providers/k3s/observe/config-files.ts';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';
import {CONFIG, folderHost, UNITS, unitWith} from './folder-host.ts';
import {blank, changesOf, foreign, member, taskPlanOf} from './observed-states.ts';

const UNIT = `${UNITS}/k3s.service`;
const factsOf = async (files: Record<string, string>) =>
  (await folderHost({[UNIT]: unitWith('server'), ...files}).gather()).facts;

/** A server of another tool's, with the settings that these files give it. */
async function serverWith(files: Record<string, string>) {
  const {k3s, unreadable, dataDir} = await factsOf(files);
  const server = foreign('s1', {own: k3s?.own, flags: k3s?.flags, otherBinary: k3s?.otherBinary});
  return {...server, facts: {...server.facts, unreadable, dataDir}};
}

const REPEATED = 'service-cidr: 10.143.0.0/16\nsecrets-encryption: true\ndisable: traefik\ndisable: servicelb\n';

test.each([
  ['a repeated key', REPEATED, {'service-cidr': '10.143.0.0/16', 'secrets-encryption': true, disable: 'servicelb'}],
  ['repeated additions', 'disable+: a\ndisable: b\ndisable+: c\ndisable+: [d]', {disable: ['b', 'c', 'd']}],
  [
    'YAML 1.1',
    'a1: yes\na2: Off\na3: 0644\na4: "0644"\na5: 1_000',
    {a1: true, a2: false, a3: 420, a4: '0644', a5: 1000},
  ],
  ['times and versions', 'a1: 12:30\na2: 2024-01-02\na3: 1.2.3', {a1: '12:30', a2: '2024-01-02', a3: '1.2.3'}],
  ['anchors', 'node-ip: &ip 10.0.0.1\ntls-san: [*ip]', {'node-ip': '10.0.0.1', 'tls-san': ['10.0.0.1']}],
  ['a mapping under an unknown key', 'x-notes: {a: b}\ndisable: {}\ndebug: true', {debug: true}],
  ['an emptied key', 'node-name: a\nnode-name:', {}],
  ['only comments', '---\n# nothing yet\n', {}],
  ['a second document', 'debug: true\n---\ndebug: false', {debug: true}],
  ['brackets at the margin', 'tls-san: [\na, # first\n"b#c"\n]', {'tls-san': ['a', 'b#c']}],
  ['a block with quotes', 'kubelet-arg:\n- >-\n  a="b\n  # c\n- d', {'kubelet-arg': ['a="b # c', 'd']}],
])('reads a config file with %s', async (_what, text, own) => {
  const facts = await factsOf({[CONFIG]: text});
  expect([facts.unreadable, facts.k3s?.own]).toEqual([[], own]);
});

test('a setting beside a repeated key cannot be changed on the live cluster, and new servers inherit it', async () => {
  const server = await serverWith({[CONFIG]: REPEATED});
  expect(() => taskPlanOf({adopt: true, serverConfig: {'service-cidr': '10.43.0.0/16'}}, [server])).toThrow(
    '"service-cidr" cannot change on a live cluster',
  );
  const {joins} = taskPlanOf({adopt: true, servers: ['s1', 's2', 's3']}, [server, blank('s2'), blank('s3')]);
  expect(joins[0].work.files.node).toMatchObject({'service-cidr': '10.143.0.0/16', disable: 'servicelb'});
});

test.each([
  [{[CONFIG]: 'debug: true\ntls-san: *nowhere'}, `${CONFIG}: it is not valid YAML at line 2.`],
  [{[`${CONFIG}.d/a.yml`]: '- debug'}, `${CONFIG}.d/a.yml: it is not a plain YAML mapping`],
  [{[CONFIG]: 'kubelet-arg:\n- a: b'}, `${CONFIG}: an item of "kubelet-arg" is not text.`],
  [{[CONFIG]: 'node-label+: {a: b}'}, `${CONFIG}: "node-label+" is a mapping.`],
  [{'/etc/rancher/k3s/registries.yaml': 'mirrors: ['}, '/etc/rancher/k3s/registries.yaml: it is not valid YAML.'],
  [{[UNIT]: unitWith('server --node-name %m')}, 'k3s.service: it has a % specifier'],
  [{[UNIT]: unitWith('server -c https://example.com/k3s.yaml')}, 'k3s.service: its config file is not an absolute'],
])('refuses settings that it cannot read, and names the file (%#)', async (files, message) => {
  const server = await serverWith(files);
  expect(() => taskPlanOf({adopt: true}, [server])).toThrow(`cannot read k3s's settings in ${message}`);
});

test('an unreadable file stops changes to a node but not its removal, and only warns if root could read it', () => {
  const agentWith = (reason: string, facts = {}) =>
    member('a1', {facts: {unreadable: [{path: CONFIG, reason}], ...facts}});
  const keys = {pools: {work: {hosts: ['a1']}}};
  const hosts = [member('s1'), agentWith('it is not valid YAML')];
  expect(() => taskPlanOf(keys, hosts)).toThrow(`lab/work a1: cannot read k3s's settings in ${CONFIG}`);
  expect(changesOf(keys, hosts, {destroy: true})).toEqual(['delete a1', 'delete s1']);
  const {warnings} = taskPlanOf(keys, [member('s1'), agentWith('denied', {sudoError: {reason: 'no sudo.'}})]);
  expect(warnings.join('\n')).toContain(`cannot read k3s's settings in ${CONFIG} without root`);
});

test("reads a unit's arguments whole, and imports them so", async () => {
  const words = [
    `server --etcd-snapshot-schedule-cron '0 */6 * * *' \\`,
    '# --disable traefik \\',
    `\t'--kubelet-arg' 'a=it'\\''s ; 5%%' "--kubelet-arg=b=\\x41\\s$$1" --node-name=%N-\${RACK} $MORE \\`,
    '',
  ];
  const {k3s} = await factsOf({
    [UNIT]: unitWith('server --replaced'),
    [`${UNIT}.d/override.conf`]: unitWith(
      words.join('\n'),
      'Environment=RACK=r1 "MORE=--disable servicelb"',
      'ExecStart=',
    ),
  });
  const config = {
    'etcd-snapshot-schedule-cron': '0 */6 * * *',
    'kubelet-arg': ["a=it's ; 5%", 'b=A $1'],
    disable: 'servicelb',
  };
  expect(k3s?.flags).toEqual({...config, 'node-name': 'k3s-r1'});
  const nodes = [{target: {address: 's1'}, pool: 'servers', version: 'v1.33.4+k3s1', settings: k3s?.own}];
  expect(k3sKeys({name: 'lab', nodes}, []).serverConfig).toEqual(config);
});

test('flags override files, which override environment files, which override the unit', async () => {
  const {k3s} = await factsOf({
    [UNIT]: unitWith(
      'server --config /srv/ignored.yaml --disable traefik --snapshotter native',
      'Environment=K3S_NODE_NAME=unit K3S_SELINUX=true K3S_CONFIG_FILE=/srv/k3s.yaml',
      'EnvironmentFile=-/etc/default/missing',
      'EnvironmentFile=-/etc/default/%N',
    ),
    '/etc/default/k3s': `# K3S_DEBUG=true\n K3S_NODE_NAME = 'file'\nK3S_RESOLV_CONF=/a\nK3S_KUBECONFIG_MODE="644"\n`,
    [CONFIG]: 'docker: true',
    '/srv/k3s.yaml': 'resolv-conf: /b\nsnapshotter: zfs\ndisable: a',
    '/srv/k3s.yaml.d/10.yaml': 'disable: servicelb',
    '/srv/k3s.yaml.d/20.yaml.bak': 'disable: b',
  });
  expect(k3s?.own).toEqual({
    config: '/srv/ignored.yaml',
    selinux: 'true',
    'node-name': 'file',
    'write-kubeconfig-mode': '644',
    'resolv-conf': '/b',
    snapshotter: 'native',
    disable: ['servicelb', 'traefik'],
  });
});

test.each([
  ['k3s-node', 'agent'],
  ['k3s-edge.1', 'server'],
  ['k3s', 'agent'],
  ['kubernetes', 'agent'],
])('finds %s.service running as the %s, beside a unit that only takes snapshots', async (unit, role) => {
  const {facts} = await folderHost({
    '/usr/local/bin/k3s': '',
    [`${UNITS}/${unit}.service`]: unitWith(`\\\n    ${role} \\\n`),
    [`${UNITS}/k3s-snapshot.service`]: `[Unit]\nDescription=Back up the k3s server\n${unitWith('etcd-snapshot save')}`,
  }).gather();
  expect(facts.k3s).toMatchObject({unit, role});
});

const EDGE = `${UNITS}/k3s-edge.service`;

test.each([
  ['its command in a drop-in', {[EDGE]: '[Service]\nType=notify', [`${EDGE}.d/a.conf`]: unitWith('agent')}],
  ['its command in a variable', {[EDGE]: unitWith('$ARGS', 'EnvironmentFile=/etc/args'), '/etc/args': 'ARGS=agent'}],
  [
    'a masked unit beside it',
    {[EDGE]: unitWith('agent'), [UNIT]: '', '/usr/lib/systemd/system/k3s.service': unitWith('server')},
  ],
])('finds a unit with %s', async (_what, files) => {
  const {facts} = await folderHost(files).gather();
  expect([facts.unreadable, facts.k3s]).toMatchObject([[], {unit: 'k3s-edge', role: 'agent'}]);
});

test('finds a unit of another name that only its drop-in connects with k3s', async () => {
  const unit = `${UNITS}/kubernetes.service`;
  const files = {[unit]: '[Service]\nType=notify', [`${unit}.d/a.conf`]: unitWith('--data-dir /data/k3s agent')};
  const {facts} = await folderHost({...files, '/usr/local/bin/k3s': ''}).gather();
  expect(facts.k3s).toMatchObject({unit: 'kubernetes', role: 'agent'});
});

test.each([
  [
    'a drop-in that wraps k3s',
    {[EDGE]: unitWith('agent'), [`${EDGE}.d/a.conf`]: '[Service]\nExecStart=\nExecStart=/bin/nice k3s agent'},
  ],
  ['a command in a file that cannot be read', {[EDGE]: unitWith('$ARGS', 'EnvironmentFile=/etc/none')}],
])('does not lose sight of a node with %s', async (_what, files) => {
  expect((await folderHost(files).gather()).facts.k3s?.unit).toBe('k3s-edge');
});

test.each(['$ARGS', 'etcd-snapshot save --name server', 'kubectl -n agent port-forward svc/a 80'])(
  'a unit that runs "k3s %s" is not a second node',
  async words => expect((await factsOf({[EDGE]: unitWith(words)})).k3s?.unit).toBe('k3s'),
);

test("a node's only unit is unreadable, not missing, if it is empty", async () => {
  expect(await factsOf({[UNIT]: ''})).toMatchObject({k3s: {unit: 'k3s'}, unreadable: [{path: 'k3s.service'}]});
});

test('says what a k3s that no unit starts directly needs', async () => {
  const wrapper = '[Service]\nExecStart=/opt/start-k3s.sh';
  const {facts} = await folderHost({'/usr/local/bin/k3s': '', [`${UNITS}/kubernetes.service`]: wrapper}).gather();
  const host = blank('s1', {unsupportedK3s: facts.unsupportedK3s});
  expect(() => taskPlanOf({adopt: true}, [host])).toThrow('Give it exactly one systemd unit that starts k3s directly');
});

const WRAPPED = [
  `/bin/sh -c 'exec /usr/local/bin/k3s agent -d /b'`,
  '/bin/sh -c "k3s --data-dir /b server; sync"',
  '/bin/bash -ec "cd /b && /opt/k3s/k3s agent"',
  '/usr/bin/ip netns exec k3s /usr/local/bin/k3s agent',
].map(command => `[Service]\nExecStart=${command}\n`);

test.each(WRAPPED)('a unit that starts a node through another program is a second node (%#)', async unit => {
  expect((await factsOf({[EDGE]: unit})).unsupportedK3s).toBe('the unit k3s-edge and k3s');
});

test.each(WRAPPED)('names the only node if another program starts it, and not a helper beside it (%#)', async unit => {
  const {facts} = await folderHost({[EDGE]: unit, [`${UNITS}/k3s-helper.service`]: unitWith('$ARGS')}).gather();
  expect(facts.unreadable).toEqual([{path: 'k3s-edge.service', reason: 'it starts k3s through another program'}]);
});

test('ignores the variables that the unit unsets', async () => {
  const lines = [
    'Environment=K3S_NODE_NAME=a K3S_DEBUG=true K3S_SELINUX=true',
    'UnsetEnvironment=K3S_NODE_NAME K3S_DEBUG=true K3S_SELINUX=false',
  ];
  expect((await factsOf({[UNIT]: unitWith('server', ...lines)})).k3s?.own).toEqual({selinux: 'true'});
});

test.each([
  '/bin/tar -czf /srv/k3s.tgz -C /var/lib/rancher/k3s server agent',
  `/bin/sh -c 'pgrep -f "k3s server" || systemctl restart k3s'`,
  `/bin/sh -c 'pgrep -f "/usr/local/bin/k3s agent" || echo k3s agent is down'`,
  `/bin/sh -c 'until k3s kubectl get --raw /readyz; do echo "Waiting; k3s server is down"; sleep 2; done'`,
  '/usr/bin/curl -d "k3s server failed on %H" https://ntfy.example.com/a',
  '/usr/bin/logger k3s server failed',
])('a unit that only mentions a node is not a second one: %s', async command => {
  expect((await factsOf({[`${UNITS}/k3s-helper.service`]: `[Service]\nExecStart=${command}\n`})).k3s?.unit).toBe('k3s');
});

test('reads a command whose last line is continued at the end of the file', async () => {
  const facts = await factsOf({[UNIT]: unitWith("\\\n  server \\\n  '--debug' \\")});
  expect([facts.unreadable, facts.k3s?.flags]).toEqual([[], {debug: true}]);
});

test("takes a flag's value that starts with a dash for a value", async () => {
  const words = "server --debug '--kubelet-arg' '--max-pods=250' --etcd-s3-secret-key -abc --selinux";
  const {k3s} = await factsOf({[UNIT]: unitWith(words)});
  expect(k3s?.flags).toEqual({
    debug: true,
    'kubelet-arg': '--max-pods=250',
    'etcd-s3-secret-key': '-abc',
    selinux: true,
  });
});

test('keeps every value of a list flag', async () => {
  const {k3s} = await factsOf({[UNIT]: unitWith('server --node-external-dns a --node-external-dns b')});
  expect(k3s?.own).toEqual({'node-external-dns': ['a', 'b']});
});

test('refuses a unit whose binary an upgrade would miss', async () => {
  const server = await serverWith({[UNIT]: '[Service]\nExecStart=/bin/k3s server'});
  expect(() => taskPlanOf({adopt: true}, [server])).toThrow('k3s.service starts /bin/k3s');
});

test('a host that nodepool installed is read without awk or base64', async () => {
  const host = folderHost({
    '/etc/nodepool/mark.json': JSON.stringify(member('a1').facts.mark),
    [`${UNITS}/k3s-agent.service`]: unitWith('agent'),
    [`${UNITS}/k3s-agent.service.env`]: 'HTTP_PROXY=http://proxy\n',
    [`${CONFIG}.d/40-nodepool-node.yaml`]:
      '# Written by nodepool from its pools file.\ntoken-file: "/a"\ntls-san+: ["b"]\n',
    '/shown': `ExecStart={ path=k3s ; argv[]=/usr/local/bin/k3s agent ; pid=1 }\nEnvironmentFiles=${UNITS}/k3s-agent.service.env (ignore_errors=yes)\n`,
  });
  const {stdout, stderr} = await host.run(`set -x\n${SCRIPTS.gatherFacts}`);
  expect(stdout).toMatch(
    /^argument agent\n[^]*^config \S+40-nodepool-node.yaml \t# Written by .*\ttls-san\+: \["b"\]$/m,
  );
  expect(stderr).not.toMatch(/^\++ (awk -v want|systemctl cat|base64)/m);
});

test.for(['two  words', 'größe', 'a\\b %s'])(
  "the value %j in nodepool's own file is read back as it was written",
  async value => {
    const {k3s} = await factsOf({[`${CONFIG}.d/50-nodepool.yaml`]: settingsText({'node-label': [value], debug: true})});
    expect(k3s?.settings).toEqual({'node-label': [value], debug: true});
  },
);

test("a file of nodepool's that a crash has filled with zeros is unreadable, not empty", async () => {
  const path = `${CONFIG}.d/50-nodepool.yaml`;
  expect((await factsOf({[path]: '\0'.repeat(64)})).unreadable).toMatchObject([{path}]);
});

test('a mark that was saved with tabs and CRLF is still read', async () => {
  const {mark} = member('a1').facts;
  const text = JSON.stringify(mark, null, '\t').replaceAll('\n', '\r\n');
  expect((await folderHost({'/etc/nodepool/mark.json': text}).gather()).facts.mark).toMatchObject({id: mark.id});
});

test('a server whose settings add to a list is read back as it was written, and is not restarted', async () => {
  const {k3s} = await factsOf({[`${CONFIG}.d/50-nodepool.yaml`]: settingsText({'tls-san+': ['s1']})});
  expect(k3s?.settings).toEqual({'tls-san+': ['s1']});
  expect(changesOf({}, [member('s1', {k3s: {settings: k3s?.settings}})])).toEqual([]);
});
