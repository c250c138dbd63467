import {describe, expect, test} from 'vitest';
import {UserError} from '../../src/base/errors.ts';
import {CORDONED} from '../../src/kubernetes/nodes.ts';
import {UNVERIFIED} from '../../src/kubernetes/verification.ts';
import {wantedChart} from '../../src/providers/k3s/api/gpu-operator.ts';
import {DEFAULT_DATA_DIR} from '../../src/providers/k3s/diff/data-dir.ts';
import {compareTags, minorOf} from '../../src/providers/k3s/diff/versions.ts';
import {roundsOf} from '../../src/providers/k3s/steps/rounds.ts';
import {taskPlanOf, blank, changesOf, foreign, member, reimaged, unreachable} from './observed-states.ts';

const work = (hosts: unknown[], keys = {}) => ({pools: {work: {hosts, ...keys}}});
const [s1, s2, s3, a1, a2] = ['s1', 's2', 's3', 'a1', 'a2'].map(name => member(name));
const THREE = {servers: ['s1', 's2', 's3']};
const apiDown = {observed: {apiState: undefined, apiError: new UserError('No API answers.')}};

describe('creating a cluster', () => {
  test('the first server bootstraps the cluster, with etcd if there are more, and the others join through it', () => {
    const {joins} = taskPlanOf(
      {...THREE, ...work(['a1'])},
      ['s1', 's2', 's3', 'a1'].map(name => blank(name)),
    );
    const via = 'https://10.0.0.1:6443';
    expect(joins.map(({work}) => work.bootstraps ?? work.files.node?.server)).toEqual(['etcd', via, via, via]);
  });

  test('a server whose bootstrap was interrupted bootstraps again, wherever it is listed', () => {
    const partlyInstalled = member('s2', {mark: {stage: 'pending', ca: null}});
    const {joins} = taskPlanOf(THREE, [
      blank('s1'),
      {...partlyInstalled, node: undefined, record: undefined},
      blank('s3'),
    ]);
    expect(joins.filter(({work}) => work.bootstraps).map(task => task.resource)).toEqual(['s2']);
  });

  test.each([
    ['an unreachable host', THREE, [blank('s1'), blank('s2')], 'cannot create the cluster while a host is unreachable'],
    [
      'agents with no surviving server',
      work(['a1']),
      [reimaged(s1), a1],
      'none of its listed servers still has its data',
    ],
    ['an unreachable server', work(['a1']), [unreachable(s1), a1], 's1: no route.'],
    ['two CAs', work(['a1']), [s1, member('a1', {mark: {ca: 'x'}, k3s: {ca: 'x'}})], 'their CAs differ'],
    ['an unknown architecture', {}, [blank('s1', {machine: 'riscv64'})], 'no build for riscv64'],
    ['a hostname that is no node name', {}, [blank('s1', {hostname: 'my_box'})], 'Give the host a "name"'],
    ['one machine listed twice', work(['a1', 'a2']), [s1, a1, {facts: a1.facts, name: 'a2'}], 'are one machine'],
  ])('refuses %s', (_what, keys, hosts, message) => {
    expect(() => taskPlanOf(keys, hosts)).toThrow(message);
  });

  test('a problem that can be fixed on the host blocks the apply, and does not change the plan', () => {
    const lacking = taskPlanOf({}, [blank('s1', {systemd: false, freeBytes: 0})]);
    expect(lacking.blockers).toEqual([expect.stringContaining('systemd'), expect.stringContaining('0 MiB are free')]);
    expect(lacking.joins[0].work).toEqual(taskPlanOf({}, [blank('s1')]).joins[0].work);
    expect(taskPlanOf({}, [blank('s1', {cgroups: {version: 2, memory: false}})]).blockers[0]).toContain(
      'memory cgroup',
    );
  });

  test('the pod network follows a nodeIp to another interface', () => {
    const host = blank('s1', {addresses: ['192.168.1.2'], otherInterfaces: {'192.168.1.2': 'eth1'}});
    const {joins} = taskPlanOf({servers: [{address: 's1', nodeIp: '192.168.1.2'}]}, [host]);
    expect(joins[0].work.files.node).toMatchObject({'node-ip': '192.168.1.2', 'flannel-iface': 'eth1'});
  });

  test("a server's certificate names the API's address and its own", () => {
    const {joins} = taskPlanOf({apiAddress: 'api.example.com', serverConfig: {'tls-san': 'extra'}}, [blank('s1')]);
    expect(joins[0].work.files.settings).toEqual({'tls-san+': ['extra', 'api.example.com', 's1']});
  });
});

describe('ownership', () => {
  test("another owner's host is refused without adopt, and a destroy leaves it alone", () => {
    const theirs = {...member('s1', {mark: {owner: 'them'}})};
    expect(() => taskPlanOf({}, [theirs])).toThrow('belongs to the cluster lab of the owner them');
    expect(changesOf({adopt: true}, [theirs])).toEqual(['adopt s1']);
    expect(changesOf({adopt: true}, [theirs], {destroy: true, ...apiDown})).toEqual([]);
  });

  test('a copied mark is refused while its node runs, and replaces that node only as a deletion', () => {
    const copyOf = (original, facts = {}) => ({...blank('a2', {mark: original.facts.mark, ...facts})});
    const stoppedClone = {k3s: {...a1.facts.k3s, active: false, stopped: true}};
    for (const facts of [{}, stoppedClone, {k3s: a1.facts.k3s}, {addresses: a1.facts.addresses}]) {
      expect(() => taskPlanOf(work(['a2']), [s1, a1, copyOf(a1, facts)])).toThrow(
        '/etc/nodepool/mark.json is that of the node a1',
      );
    }
    const off = unreachable(member('a1', {node: {ready: false}}));
    expect(taskPlanOf(work(['a2']), [s1, off, copyOf(a1)]).joins).toMatchObject([
      {action: 'replace', impact: 'destructive'},
    ]);
    expect(changesOf(work(['a1']), [s1, member('a1', {facts: {k3s: undefined}})])).toEqual(['repair a1']);
  });

  test('a mark left behind under another k3s does not make that ours', () => {
    const reused = member('s1', {k3s: {ca: 'x'}});
    expect(() => taskPlanOf({}, [reused])).toThrow('another CA than when it was marked');
    expect(() => taskPlanOf({}, [reused], {destroy: true, ...apiDown})).toThrow(
      'If the CA was rotated, set "adopt: true" and apply, then destroy.',
    );
    expect(changesOf({adopt: true}, [reused])).toEqual(['adopt s1']);
  });

  test('settings that an adopted node has already cost no restart, and others do', () => {
    const host = foreign('s1', {own: {disable: ['traefik', 'servicelb'], 'tls-san': 'api'}});
    expect(changesOf({adopt: true, apiAddress: 'api', serverConfig: {disable: 'traefik'}}, [host])).toEqual([
      'adopt s1',
    ]);
    expect(changesOf({adopt: true, serverConfig: {debug: true}}, [host])).toEqual(['adopt s1', 'update s1']);
  });

  test.each([
    [{serverConfig: {snapshotter: 'native'}}, {flags: {snapshotter: 'btrfs'}}, 'on its command line, which wins'],
    [{}, {own: {'datastore-endpoint': 'set'}}, 'its k3s sets datastore-endpoint'],
    [{}, {own: {'datastore-endpoint': 'set'}}, 'its k3s sets datastore-endpoint'],
    [{servers: [{address: 's1', name: 'other'}]}, {}, 'an adopted node keeps its name'],
  ])('refuses an adoption with %j and %j', (keys, k3s, message) => {
    expect(() => taskPlanOf({adopt: true, ...keys}, [foreign('s1', k3s)])).toThrow(message);
  });

  test('a Node that nobody recorded is left alone, and its name cannot be taken', () => {
    expect(taskPlanOf({}, [s1, foreign('a1')])).toMatchObject({
      removals: [],
      warnings: [expect.stringContaining('left alone')],
    });
    expect(() => taskPlanOf(work([{address: 'a2', name: 'a1'}]), [s1, foreign('a1'), blank('a2')])).toThrow(
      'another node named "a1"',
    );
  });
});

describe('members', () => {
  test.each([
    ['nothing', work(['a1']), [s1, a1], []],
    ['a host taken out', {}, [s1, a1], ['delete a1']],
    ['a new address', work(['a9']), [s1, {...a1, at: 'a9'}], ['update a1']],
    ['a new hostname', work(['a1']), [s1, member('a1', {facts: {hostname: 'else'}})], []],
    ['a new name', work([{address: 'a1', name: 'big'}]), [s1, a1], ['replace big']],
    ['a move between pools', {pools: {other: {hosts: ['a1']}}}, [s1, a1], ['update a1']],
    ['a re-imaged host', work(['a1']), [s1, reimaged(a1)], ['repair a1']],
    [
      'a re-imaged host with a new hostname',
      work(['a1']),
      [s1, {...a1, ...blank('a1', {hostname: 'b1'})}],
      ['create b1', 'delete a1'],
    ],
    ['a NotReady node', work(['a1']), [s1, member('a1', {node: {ready: false}})], ['repair a1']],
    ['a deleted Node', work(['a1']), [s1, {...a1, node: undefined}], ['repair a1']],
    ['a lost record', work(['a1']), [s1, {...a1, record: undefined}], ['update a1']],
    ['a restart that is due', work(['a1']), [s1, member('a1', {k3s: {restartDue: true}})], ['repair a1']],
    ['a cordon of ours', work(['a1']), [s1, member('a1', {node: {annotations: {[CORDONED]: 'true'}}})], ['repair a1']],
    [
      'an interrupted removal, listed again',
      work(['a1']),
      [s1, member('a1', {mark: {stage: 'removing'}})],
      ['replace a1'],
    ],
    ['a departed host that is unreachable', {}, [s1, unreachable(a1)], []],
    ['the same in "gone"', {gone: ['a1']}, [s1, unreachable(a1)], ['delete a1']],
    ['a host in "gone" that answers', {gone: ['a1'], ...work(['a1'])}, [s1, a1], []],
    ['an etcd member whose Node was deleted', THREE, [s1, s2, {...s3, node: undefined}], ['replace s3']],
    [
      'agents that become servers',
      {servers: ['s1', 'a1', 'a2']},
      [s1, a1, a2],
      ['replace a1', 'replace a2', 'update s1'],
    ],
  ])('plans for %s', (_what, keys, hosts, changes) => {
    expect(changesOf(keys, hosts)).toEqual(changes);
  });

  test("a machine is wiped only if its mark has the record's id", () => {
    const other = member('a1', {mark: {id: 'f'.repeat(32)}, node: {ready: false}});
    expect(taskPlanOf({}, [s1, other]).removals[0].work.machine).toBeUndefined();
    expect(taskPlanOf({}, [s1, a1]).removals[0].work.machine?.ssh).toEqual({address: 'a1'});
  });

  test('taking the name of a node in "gone" is destructive', () => {
    const {joins} = taskPlanOf({gone: ['a1'], ...work([{address: 'a2', name: 'a1'}])}, [
      s1,
      unreachable(a1),
      blank('a2'),
    ]);
    expect(joins).toMatchObject([{action: 'replace', impact: 'destructive'}]);
  });

  test('a pool target neither deletes a host that moves away, nor takes one', () => {
    const moved = {pools: {work: {hosts: []}, other: {hosts: ['a1']}}};
    expect(changesOf(moved, [s1, a1], {targets: ['lab/work']})).toEqual([]);
    expect(() => taskPlanOf(moved, [s1, a1], {targets: ['lab/other']})).toThrow('plan both: lab/work lab/other');
    expect(changesOf(moved, [s1, a1], {targets: ['lab/other'], destroy: true})).toEqual([]);
  });

  test('a destroy keeps the servers while a member is unreachable', () => {
    const {removals, skipped} = taskPlanOf(work(['a1', 'a2']), [s1, a1, unreachable(a2)], {destroy: true});
    expect([removals, skipped].map(each => each.map(({resource}) => resource))).toEqual([['a1'], ['a2', 's1']]);
  });

  test('with no API, only the servers are started', () => {
    const stopped = member('s1', {k3s: {active: false}});
    expect(changesOf(work(['a2']), [stopped, a1, blank('a2')], apiDown)).toEqual(['repair s1']);
    expect(() => taskPlanOf({}, [s1], apiDown)).toThrow('No API answers.');
    expect(() => taskPlanOf(THREE, [stopped], apiDown)).toThrow('Bring more than half of its servers back');
  });

  test('with the API down, etcd may be waiting for a server that the file no longer lists', () => {
    const advice = /If a server was being removed and is off, start it.*restore it/;
    const planOf = k3s => taskPlanOf({}, [member('s1', {k3s})], apiDown);
    expect(() => planOf({datastore: 'etcd'})).toThrow(advice);
    expect(planOf({datastore: 'etcd', active: false}).warnings.join()).toMatch(advice);
    expect(planOf({datastore: 'sqlite', active: false}).warnings.join()).not.toContain('being removed');
  });

  test('maxUnavailable is a count or a share of the pool, less what is unreachable', () => {
    const hosts = [1, 2, 3, 4, 5, 6].map(number => member(`a${number}`));
    const keys = work(
      hosts.map(host => host.name),
      {config: {debug: true}, rollout: {maxUnavailable: '50%'}},
    );
    expect(taskPlanOf(keys, [s1, ...hosts]).updates[0].work.maxUnavailable).toBe(3);
    expect(taskPlanOf(keys, [s1, unreachable(hosts[0]), ...hosts.slice(1)]).updates[0].work.maxUnavailable).toBe(2);
  });

  test('only several servers cannot change the settings that they must share', () => {
    const serverConfig = {disable: ['servicelb']};
    expect(changesOf({serverConfig}, [s1])).toEqual(['update s1']);
    expect(() => taskPlanOf({...THREE, serverConfig}, [s1, s2, s3])).toThrow(
      'whether servicelb is disabled cannot change',
    );
    expect(
      changesOf({...THREE, serverConfig: {disable: ['traefik'], 'cluster-cidr': '10.42.0.0/16'}}, [s1, s2, s3]),
    ).toHaveLength(3);
  });
});

describe('versions', () => {
  const at = (version: string, ...names: string[]) => names.map(name => member(name, {version}));
  const paths = (...input: Parameters<typeof taskPlanOf>) =>
    taskPlanOf(...input).updates.map(({work}) => work.versions.join(' '));

  test('only etcd members stop at the release that etcd 3.6 needs', () => {
    expect(paths({version: '1.34.3'}, [s1])).toEqual(['v1.34.3+k3s1']);
    const both = 'v1.33.7+k3s3 v1.34.3+k3s1';
    expect(paths({version: '1.34.3', ...THREE, ...work(['a1'])}, [s1, s2, s3, a1])).toEqual([
      both,
      both,
      both,
      'v1.34.3+k3s1',
    ]);
    const channels = {'v1.33': 'v1.33.5+k3s1'};
    expect(() => taskPlanOf({version: '1.34.3', ...THREE}, [s1, s2, s3], {channels})).toThrow(
      'etcd must pass through v1.33.7+k3s3',
    );
  });

  test('etcd members stop at v1.36.2 or later on their way to the etcd 3.7 of 1.37', () => {
    const at = (version: string) => ['s1', 's2', 's3'].map(name => member(name, {version}));
    const [keys, channels] = [{version: '1.37.1', ...THREE}, {'v1.36': 'v1.36.5+k3s1'}];
    expect(paths(keys, at('v1.36.1+k3s1'), {channels})).toEqual(Array(3).fill('v1.36.5+k3s1 v1.37.1+k3s1'));
    expect(paths(keys, at('v1.36.2+k3s1'), {channels})).toEqual(Array(3).fill('v1.37.1+k3s1'));
    expect(paths({version: '1.37.1'}, at('v1.36.1+k3s1').slice(0, 1), {channels})).toEqual(['v1.37.1+k3s1']);
    expect(() => taskPlanOf(keys, at('v1.35.3+k3s1'), {channels: {'v1.36': 'v1.36.1+k3s1'}})).toThrow(
      'etcd must pass through v1.36.2+k3s1 or a later 1.36',
    );
  });

  test('an agent stops only where it would fall more than three minors behind its servers', () => {
    const keys = {version: '1.34.3', ...work(['a1'])};
    const agentPath = (server: string, agent: string) => paths(keys, [...at(server, 's1'), ...at(agent, 'a1')]).at(-1);
    expect(agentPath('v1.31.4+k3s1', 'v1.31.4+k3s1')).toBe('v1.34.3+k3s1');
    expect(agentPath('v1.30.2+k3s1', 'v1.30.2+k3s1')).toBe('v1.33.7+k3s3 v1.34.3+k3s1');
    // The channel's release would be newer than its server.
    expect(agentPath('v1.33.4+k3s1', 'v1.30.2+k3s1')).toBe('v1.33.4+k3s1 v1.34.3+k3s1');
    expect(agentPath('v1.34.3+k3s1', 'v1.30.2+k3s1')).toBe('v1.34.3+k3s1');
  });

  test('no round of any upgrade leaves an agent ahead of its server, or too far behind', () => {
    const tag = (minor: number, patch: number) => `v1.${minor}.${patch}+k3s1`;
    const minors = [25, 26, 27, 28, 29, 30, 31, 32, 33, 34];
    const channels = Object.fromEntries(minors.map(minor => [`v1.${minor}`, tag(minor, 9)]));
    const cases = minors.flatMap(server => [0, 1, 2, 3].flatMap(lag => [31, 33, 34].map(to => [server, lag, to])));
    for (const [server, lag, to] of cases) {
      const now = {s1: tag(server, 2), a1: tag(server - lag, 1)};
      if (server - lag > to) continue;
      const keys = {version: tag(34, 3), ...work(['a1'], {version: tag(to, 1)})};
      const {updates} = taskPlanOf(keys, [...at(now.s1, 's1'), ...at(now.a1, 'a1')], {channels});
      for (const [task, {version}] of roundsOf(updates).flatMap(round => [...round])) {
        now[task.resource] = version;
        expect(compareTags(now.a1, now.s1)).toBeLessThanOrEqual(0);
        expect(minorOf(now.s1) - minorOf(now.a1)).toBeLessThanOrEqual(3);
      }
      expect(now).toEqual({s1: tag(34, 3), a1: tag(to, 1)});
    }
  });

  test('1.35 needs cgroup v2', () => {
    const old = member('s1', {version: 'v1.34.3+k3s1', facts: {cgroups: {version: 1, memory: true}}});
    expect(() => taskPlanOf({version: '1.35.0'}, [old])).toThrow('it has cgroup v1');
    expect(paths({version: '1.35.0', serverConfig: {'kubelet-arg': ['fail-cgroupv1=false']}}, [old])).toEqual([
      'v1.35.0+k3s1',
    ]);
  });

  test('an unreachable node may not be left more than three minors behind', () => {
    const hosts = [...at('v1.34.3+k3s1', 's1'), unreachable(at('v1.31.4+k3s1', 'a1')[0])];
    expect(() => taskPlanOf({version: '1.35.0', ...work(['a1'])}, hosts)).toThrow('a1 would be left on v1.31.4+k3s1');
  });

  test('a server does not leave while the others change their minor', () => {
    const keys = {version: '1.34.3', servers: ['s1', 's2', 's4']};
    expect(() => taskPlanOf(keys, [s1, s2, s3, blank('s4')])).toThrow('s3 would be on v1.33.4+k3s1 until it leaves');
  });

  test('a lower k3s build is a downgrade too', () => {
    expect(() => taskPlanOf({version: '1.33.7'}, at('v1.33.7+k3s3', 's1'))).toThrow('cannot be downgraded');
  });

  test('each minor is a round, with repairs in the first and settings in the last', () => {
    const held = {version: '1.31.4', hosts: ['a2', 'a3'], config: {debug: true}};
    const old = {version: 'v1.31.4+k3s1', pool: 'held'};
    const hosts = [...at(old.version, 's1', 'a1'), member('a2', old), member('a3', {...old, k3s: {active: false}})];
    const rounds = roundsOf(taskPlanOf({pools: {work: {hosts: ['a1']}, held}}, hosts).updates);
    expect(
      rounds.map(round =>
        [...round].map(([task, nodeRestart]) => `${task.resource} ${nodeRestart.version ?? 'as is'}`),
      ),
    ).toEqual([
      ['s1 v1.32.3+k3s1', 'a3 as is'],
      ['s1 v1.33.4+k3s1', 'a1 v1.33.4+k3s1', 'a2 as is'],
    ]);
  });
});

describe('GPUs', () => {
  const gpus = ['NVIDIA GeForce RTX 4090', 'Tesla T4', 'NVIDIA L40S'];
  const host = (offersGpus: boolean) => member('s1', {facts: {gpus}, node: {offersGpus}});

  test.each([
    ['none', false, ['create gpu-operator']],
    ['none', true, []],
    ['foreign', false, []],
    [{chart: wantedChart({}, DEFAULT_DATA_DIR), installed: true}, true, []],
    [{chart: wantedChart({}, DEFAULT_DATA_DIR), installed: false}, true, ['repair gpu-operator']],
    [{chart: wantedChart({}, DEFAULT_DATA_DIR), installed: true}, false, ['repair gpu-operator']],
    [{chart: wantedChart({values: {a: 1}}, DEFAULT_DATA_DIR), installed: true}, true, ['update gpu-operator']],
  ])('the operator is planned by what runs and what is offered (%#)', (operator, offered, changes) => {
    expect(changesOf({}, [host(offered)], {observed: {operator}})).toEqual(changes);
  });

  const ours = {chart: wantedChart({}, DEFAULT_DATA_DIR), installed: true};
  const capacity = {'nvidia.com/gpu': 3};
  const annotations = {[UNVERIFIED]: '{}'};

  test.each([
    ['theirs, after a boot', 'none', {}, 200, []],
    ['theirs, after a restart', 'none', {capacity}, 30, []],
    ['theirs, in an unfinished rollout', 'none', {annotations}, 999, []],
    ['theirs, long gone', 'none', {}, 999, ['create']],
    ['theirs, long gone, with a leftover cordon', 'none', {annotations: {[CORDONED]: 'true'}}, 999, ['create']],
    ['ours, after a boot', ours, {}, 200, []],
    ['ours, in an unfinished rollout', ours, {capacity, annotations}, 999, []],
    ['ours, long after a boot', ours, {}, 400, ['repair']],
    ['ours, long after a restart', ours, {capacity}, 200, ['repair']],
  ])('a device plugin that is away is given time to return: %s', (_, operator, node, secondsSinceStart, actions) => {
    const away = member('s1', {facts: {gpus}, k3s: {secondsSinceStart}, node: {hadGpus: true, ...node}});
    expect(taskPlanOf({}, [away], {observed: {operator}}).gpus.map(task => task.action)).toEqual(actions);
  });

  const booted = (secondsSinceStart: number) =>
    member('s1', {facts: {gpus}, k3s: {secondsSinceStart}, node: {hadGpus: true}});

  test('a plan says when it leaves out the operator only to wait for a device plugin', () => {
    expect(taskPlanOf({}, [booted(200)], {observed: {operator: 'none'}}).warnings).toContainEqual(
      expect.stringContaining('the GPU operator is not planned, as a device plugin may still return on s1.'),
    );
  });

  test('a change to an operator that has been in use does not depend on the time since a boot', () => {
    const [early, late] = [200, 400].map(
      seconds => taskPlanOf({gpu: {values: {a: 1}}}, [booted(seconds)], {observed: {operator: ours}}).gpus,
    );
    expect(early).toMatchObject([{action: 'update', work: {canReinstall: false}}]);
    expect(late).toEqual(early);
  });

  test('the impact of its install counts the nodes of every pool that it restarts', () => {
    const hosts = [host(false), blank('a1', {gpus})];
    const taskOf = (keys, options = {}) => taskPlanOf({...work(['a1']), ...keys}, hosts, options).gpus[0];
    expect(taskOf({}, {targets: ['lab/work']})).toMatchObject({impact: 'disruptive', work: {restarts: ['a1', 's1']}});
    expect(taskOf({gpu: {values: {toolkit: {enabled: false}}}})).toMatchObject({impact: 'none', work: {restarts: []}});
    expect(taskPlanOf({}, [blank('s1', {gpus})]).gpus[0].impact).toBe('none');
  });

  test("setting one toolkit variable keeps the others, such as k3s's socket", () => {
    const env = [{name: 'CONTAINERD_RUNTIME_CLASS', value: 'mine'}];
    expect(wantedChart({values: {toolkit: {env}}}, DEFAULT_DATA_DIR).values.toolkit).toMatchObject({
      env: [{name: 'CONTAINERD_CONFIG'}, {name: 'CONTAINERD_SOCKET'}, ...env],
    });
  });

  test('warns if no node would take the operator itself', () => {
    const servers = {hosts: ['s1'], taints: ['a=b:NoSchedule']};
    expect(taskPlanOf({servers}, [host(false)]).warnings).toContainEqual(
      expect.stringContaining('every node has a taint'),
    );
  });

  test('GPU models are shown by their short names', () => {
    expect(taskPlanOf({}, [host(true)]).pools[0].accelerators.map(({kind}) => kind)).toEqual([
      'RTX 4090',
      'T4',
      'L40S',
    ]);
  });
});
