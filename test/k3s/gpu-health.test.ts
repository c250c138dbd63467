import {describe, expect, test} from 'vitest';
import {healthOf, isHealthKnown} from '../../src/providers/k3s/diff/health.ts';
import {observedNodesOf} from '../../src/providers/k3s/diff/observed-nodes.ts';
import {newPlanBuilder} from '../../src/providers/k3s/diff/plan-builder.ts';
import {allTasks} from '../../src/providers/k3s/diff/tasks.ts';
import {gatherGpuFacts, gpuFactsFrom, H100} from './gpu-host.ts';
import {blank, member, planInputOf, taskPlanOf} from './observed-states.ts';

const EIGHT = Array<string>(8).fill(H100);
const GPU = 'nvidia.com/gpu';
const keys = (pool = {}) => ({pools: {work: {hosts: ['a1'], ...pool}}});

function nodeWith(facts: object, {pool = {}, node = {} as any, k3s = {}} = {}) {
  const agent = member('a1', {facts, k3s});
  Object.assign(agent.node, node, {labels: {...agent.node.labels, ...node.labels}});
  return observedNodesOf(newPlanBuilder(planInputOf(keys(pool), [member('s1'), agent])))[1]!;
}

/** Each finding's text, after a `!` if it quarantines. */
const findingsOf = (...args: Parameters<typeof nodeWith>) =>
  healthOf(nodeWith(...args)).map(({problem, quarantines}) => `${quarantines ? '!' : ''}${problem}`);

function cardFacts(answers: Record<string, string>, name = H100) {
  return gpuFactsFrom(
    `gpu-fields index,${Object.keys(answers).join()},name`,
    'gpu-exit 0',
    `gpu 0, ${Object.values(answers).join(', ')}, ${name}`,
  );
}

describe('a healthy host', () => {
  const models = [H100, 'NVIDIA A100-SXM4-80GB', 'NVIDIA L40S', 'NVIDIA GeForce RTX 4090', 'NVIDIA GB10'];

  test.each(['470.256.02', '535.230.02', '570.172.08', '590.48.01'])('has no finding with driver %s', async driver => {
    const facts = await gatherGpuFacts(models, {driver});
    expect(facts.gpus).toEqual(models);
    expect(facts.nvidia?.cards[0]).toMatchObject({driver_version: driver, 'pcie.link.width.max': '16'});
    expect(findingsOf(facts, {pool: {gpus: 5}})).toEqual([]);
  });

  test('may offer more devices than it has cards, through MIG or time-slicing', async () => {
    const offered = {capacity: {[GPU]: 14}, allocatable: {[GPU]: 14}};
    const partitioned = await gatherGpuFacts([H100, H100], {mig: 'Enabled'});
    expect(findingsOf(partitioned, {node: {...offered, labels: {[`${GPU}.count`]: '14'}}})).toEqual([]);
    const shared = await gatherGpuFacts([H100, H100]);
    expect(findingsOf(shared, {node: {...offered, labels: {[`${GPU}.count`]: '2'}}})).toEqual([]);
  });

  test.each(['[N/A]', 'N/A', '[Not Supported]', 'Not Supported', '[Unknown Error]', '[Insufficient Permissions]', ''])(
    'may answer "%s" to any field',
    async answer => {
      const {
        index: _index,
        name: _name,
        ...healthy
      } = (await gatherGpuFacts([H100], {driver: '570.1'})).nvidia!.cards[0]!;
      for (const field of Object.keys(healthy)) {
        expect(findingsOf(cardFacts({...healthy, [field]: answer} as Record<string, string>)), field).toEqual([]);
      }
    },
  );

  test('may have nvidia-smi but no card, or a driver that runs in a container', async () => {
    expect(findingsOf(await gatherGpuFacts([]))).toEqual([]);
    expect(findingsOf(await gatherGpuFacts([], {faults: ['0 no-driver']}))).toEqual([]);
    expect(findingsOf({}, {pool: {gpus: 8}, node: {labels: {[`${GPU}.count`]: '8'}}})).toEqual([]);
  });
});

describe('a missing GPU', () => {
  const missing = [expect.stringMatching(/^!only 7 of 8 GPUs found\./)];

  test('is found by the pool, the record, the PCI devices or the label', async () => {
    const facts = await gatherGpuFacts(EIGHT, {faults: ['3 absent']});
    expect(findingsOf(facts)).toEqual([]);
    expect(findingsOf(facts, {pool: {gpus: 8}})).toEqual(missing);
    expect(findingsOf({...facts, recordedGpus: 8})).toEqual(missing);
    expect(findingsOf({...facts, nvidia: {...facts.nvidia, devices: 8}})).toEqual(missing);
    expect(findingsOf(facts, {node: {labels: {[`${GPU}.count`]: '8'}}})).toEqual(missing);
    expect(findingsOf({...facts, recordedGpus: 8}, {pool: {gpus: 7}})).toEqual([]);
  });

  test('that is lost does not hide the other cards', async () => {
    const facts = await gatherGpuFacts(EIGHT, {faults: ['3 lost', '5 remap-failure']});
    expect(facts.gpus).toHaveLength(7);
    expect(findingsOf(facts)).toEqual([...missing, '!GPU 5: row remapping has failed. Have the card replaced.']);
  });

  test('is explained by a driver that is not loaded, does not match, hangs or is not installed', async () => {
    const pool = {gpus: 8};
    expect(findingsOf(await gatherGpuFacts(EIGHT, {faults: ['0 no-driver']}), {pool})).toEqual([
      expect.stringMatching(/^!no GPU of 8 answers.*couldn't communicate/),
    ]);
    const mismatched = await gatherGpuFacts(EIGHT, {faults: ['0 mismatch']});
    expect(findingsOf(mismatched)).toEqual([expect.stringMatching(/^!the loaded NVIDIA driver does not match/)]);
    expect(mismatched.rebootDue).toBe('an updated NVIDIA driver');
    expect(findingsOf(gpuFactsFrom('gpu-hung'))).toEqual([expect.stringMatching(/^!nvidia-smi hangs/)]);
    expect(findingsOf({}, {pool})).toEqual([expect.stringMatching(/^!it should have 8 GPUs, but has no nvidia-smi/)]);
  });
});

test('only fatal Xids are findings, each once', async () => {
  const kernelLog = [
    '[1.0] NVRM: Xid (PCI:0000:3b:00): 13, pid=1, name=python, Graphics Exception',
    '[2.0] NVRM: Xid (PCI:0000:3b:00): 119, pid=2, Timeout waiting for RPC from GSP',
    '[3.0] NVRM: Xid (PCI:0000:3b:00): 119, pid=3, Timeout waiting for RPC from GSP',
    '[4.0] NVRM: Xid (0000:05:00): 79, GPU has fallen off the bus.',
    '[5.0] NVRM: Xid (PCI:0000:3b:00 GPU-I:05): 94, Contained: SM',
  ];
  expect(findingsOf(await gatherGpuFacts([H100], {kernelLog}))).toEqual([
    expect.stringMatching(/^!Xid 79 \(fallen off the bus\) at PCI 0000:05:00 since/),
    expect.stringMatching(/^!Xid 119 at PCI 0000:3b:00 since/),
  ]);
});

test("finds an Xid in the journal once the kernel's buffer has forgotten it", async () => {
  const journal = ['NVRM: Xid (PCI:0000:05:00): 79, GPU has fallen off the bus.'];
  const facts = await gatherGpuFacts([H100], {
    kernelLog: ['[90210.500000] cni0: port 3 entered blocking state'],
    journal,
  });
  expect(findingsOf(facts)).toEqual([expect.stringMatching(/^!Xid 79/)]);
});

test('health is not known when the kernel log needs root', async () => {
  const sudoError = new Error('sudo asks for a password.');
  expect(isHealthKnown(nodeWith({...(await gatherGpuFacts([H100], {kernelLog: []})), sudoError}))).toBe(false);
  expect(isHealthKnown(nodeWith({...(await gatherGpuFacts([H100])), sudoError}))).toBe(true);
});

test.each([
  [{gpu_recovery_action: 'Drain and Reset'}, '!GPU 0: the driver asks for a reset'],
  [{gpu_recovery_action: 'Node Reboot'}, '!GPU 0: the driver asks for a reboot'],
  [{'reset_status.reset_required': 'Yes'}, '!GPU 0: the driver asks for a reset'],
  [{pstate: '[GPU requires reset]'}, '!GPU 0: the driver asks for a reset'],
  [{pstate: '[GPU is lost]'}, '!GPU 0: lost by the driver'],
  [{'remapped_rows.pending': 'Yes'}, 'GPU 0: a row remapping is pending'],
  [{'retired_pages.pending': 'Yes'}, 'GPU 0: a page retirement is pending'],
  [{'ecc.errors.uncorrected.volatile.total': '2'}, 'GPU 0: uncorrected ECC errors'],
  [{'clocks_throttle_reasons.hw_thermal_slowdown': 'Active'}, 'GPU 0: slowed down by heat'],
  [{'fabric.state': 'In Progress'}, 'GPU 0: not registered with the NVLink fabric'],
  [{'fabric.state': 'Completed', 'fabric.status': 'Insufficient Resources'}, '!GPU 0: rejected by the NVLink fabric'],
])('%j is a finding', (answers, start) => {
  expect(findingsOf(cardFacts(answers)).map(text => text.slice(0, start.length))).toEqual([start]);
});

test('a narrowed link is a finding, unless the card is idle or often built so', async () => {
  const facts = await gatherGpuFacts(EIGHT, {faults: ['2 narrow-link', '6 narrow-link']});
  expect(findingsOf(facts)).toEqual([expect.stringMatching(/^GPUs 2 and 6: the PCIe link is narrower/)]);
  const narrow = {pstate: 'P0', 'pcie.link.width.current': '4', 'pcie.link.width.max': '16'};
  expect(findingsOf(cardFacts(narrow, 'NVIDIA L40S'))).toHaveLength(1);
  expect(findingsOf(cardFacts({...narrow, pstate: 'P8'}, 'NVIDIA L40S'))).toEqual([]);
  expect(findingsOf(cardFacts({...narrow, 'c2c.mode': 'Enabled'}, 'NVIDIA GB10'))).toEqual([]);
  expect(findingsOf(cardFacts(narrow, 'NVIDIA GeForce RTX 4090'))).toEqual([]);
});

test('eight lanes are a finding only beside a card of the same model that has sixteen', () => {
  const findingsWith = (...cards: string[]) =>
    findingsOf(
      gpuFactsFrom(
        'gpu-fields index,pstate,pcie.link.width.max,pcie.link.width.current,name',
        'gpu-exit 0',
        ...cards.map((card, index) => `gpu ${index}, P0, 16, ${card}`),
      ),
    );
  expect(findingsWith('16, NVIDIA L40S', '8, NVIDIA L40S')).toEqual([expect.stringMatching(/^GPU 1: the PCIe link/)]);
  expect(findingsWith('8, NVIDIA RTX A6000', '8, NVIDIA RTX A6000')).toEqual([]);
  expect(findingsWith('16, NVIDIA L40S', '8, NVIDIA RTX A6000')).toEqual([]);
  expect(findingsWith('16, Tesla T4', '8, Tesla T4')).toEqual([]);
});

test('a Node that offers less than its capacity is a finding, but not just after a restart', () => {
  const capacity = {[GPU]: 8};
  expect(findingsOf({}, {node: {capacity, allocatable: {[GPU]: 7}}})).toEqual([
    expect.stringMatching(/^!its Node offers 7 of 8 nvidia.com\/gpu/),
  ]);
  expect(findingsOf({}, {node: {capacity}})).toEqual([expect.stringMatching(/^its Node offers none of its GPUs/)]);
  expect(findingsOf({}, {node: {capacity}, k3s: {secondsSinceStart: 5}})).toEqual([]);
});

test('a Node whose device plugin has not returned after a boot is a finding, unless it is meant to have no GPUs', () => {
  const after = (secondsSinceStart: number) => ({node: {hadGpus: true}, k3s: {secondsSinceStart}});
  const facts = {gpus: ['Tesla T4']};
  expect(findingsOf(facts, after(400))).toEqual([expect.stringMatching(/^its Node offers none of its GPUs/)]);
  expect(findingsOf(facts, after(200))).toEqual([]);
  expect(findingsOf({}, after(400))).toEqual([]);
  expect(findingsOf(facts, {...after(400), pool: {gpus: 0}})).toEqual([]);
});

describe('a plan', () => {
  const planWith = (facts: object, pool = {}, options = {}) =>
    taskPlanOf(keys(pool), [member('s1'), member('a1', {facts, node: {offersGpus: true}})], options);

  test('reports the findings in its scope, and changes nothing for them', async () => {
    const facts = await gatherGpuFacts(EIGHT, {faults: ['3 absent']});
    const plan = planWith(facts, {gpus: 8});
    expect(plan.findings).toEqual([
      {cluster: 'lab', pool: 'work', resource: 'a1', problem: expect.stringContaining('only 7 of 8')},
    ]);
    expect(allTasks(plan)).toEqual([]);
    expect(planWith(facts, {gpus: 8}, {targets: ['lab/servers']}).findings).toEqual([]);
    expect(planWith(facts, {gpus: 8}, {destroy: true}).findings).toEqual([]);
    expect(taskPlanOf(keys({gpus: 8}), [member('s1'), blank('a1', facts)]).findings).toHaveLength(1);
  });

  test('only notes a pending reboot', () => {
    const plan = planWith(gpuFactsFrom('reboot-due packages', 'reboot-package libc6', 'reboot-package `$(x)`'));
    expect(plan.notes).toContainEqual(
      expect.stringContaining('lab/work: a reboot is due on a1 for updated packages (libc6). Set "reboot'),
    );
    expect(allTasks(plan)).toEqual([]);
  });
});
