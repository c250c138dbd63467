// What a plan shows of the changes that it makes, and of those that it leaves out.
import {describe, expect, test} from 'vitest';
import {MANAGED} from '../../src/kubernetes/nodes.ts';
import {foreign, member, taskPlanOf, unreachable, VERSION} from './observed-states.ts';

const [s1, a1, a2] = ['s1', 'a1', 'a2'].map(name => member(name));
const work = (hosts: unknown[], keys = {}) => ({pools: {work: {hosts, ...keys}}});
const PODS = {config: {'kubelet-arg': ['max-pods=60']}};

function offWith(...args: string[]) {
  const annotations = {...a1.node.annotations, 'k3s.io/node-args': JSON.stringify(['agent', ...args])};
  return unreachable(member('a1', {node: {ready: false, annotations}}));
}

const heldBack = (...input: Parameters<typeof taskPlanOf>) =>
  Object.fromEntries(taskPlanOf(...input).skipped.map(each => [each.resource, each.heldBack]));

describe('an agent that is switched off', () => {
  test('holds back a new setting, for itself and for its pool', () => {
    const change = 'change kubelet-arg';
    expect(heldBack(work(['a1', 'a2'], PODS), [s1, offWith(), a2])).toEqual({a1: change, a2: change});
  });

  test('holds back nothing if it last ran with what the file asks for', () => {
    const config = {...PODS.config, debug: true, 'vpn-auth-file': '/etc/vpn'};
    const host = offWith('--kubelet-arg', 'max-pods=60', '--debug', 'true', '--vpn-auth-file', '********');
    expect(heldBack(work(['a1'], {config}), [s1, host])).toStrictEqual({a1: undefined});
  });

  test('holds back nothing if a value that it ran with starts with a dash', () => {
    const keys = work(['a1'], {config: {'kubelet-arg': ['--max-pods=60']}});
    expect(heldBack(keys, [s1, offWith('--kubelet-arg', '--max-pods=60')])).toStrictEqual({a1: undefined});
    expect(heldBack(keys, [s1, offWith('--kubelet-arg', '--max-pods', '60')])).toStrictEqual({a1: undefined});
    expect(heldBack(keys, [s1, offWith('--kubelet-arg', '--max-pods', '600')]).a1).toBe('change kubelet-arg');
    const short = work(['a1'], {config: {'kubelet-arg': ['-v=2']}});
    expect(heldBack(short, [s1, offWith('--kubelet-arg', '-v', '2')])).toStrictEqual({a1: undefined});
  });

  test('holds back its upgrade and its labels', () => {
    const keys = {version: '1.33.5', ...work(['a1'], {labels: {team: 'ml'}})};
    expect(heldBack(keys, [s1, offWith()]).a1).toBe(`${VERSION} to v1.33.5+k3s1; set its labels and taints`);
  });

  test('holds back its join if the cluster does not have it', () => {
    expect(heldBack(work(['a1']), [s1])).toEqual({a1: 'join the cluster'});
  });
});

describe("an update's values", () => {
  const valuesOf = (...input: Parameters<typeof taskPlanOf>) =>
    taskPlanOf(...input)
      .updates.at(-1)
      .values.map(({key, before, after}) => `${key}: ${before} > ${after}`);

  test("are the old and new version and settings, under the file's keys", () => {
    const annotations = {[MANAGED]: `${a1.node.annotations[MANAGED]},old:NoSchedule`};
    const taints = ['old', 'theirs'].map(key => ({key, effect: 'NoSchedule'}));
    const host = member('a1', {
      k3s: {settings: {'kubelet-arg': ['max-pods=30'], debug: true}},
      node: {annotations, taints},
    });
    const keys = work(['a1'], {...PODS, labels: {team: 'ml'}, taints: ['gpu=yes:NoSchedule']});
    expect(valuesOf({version: '1.33.5', ...keys}, [s1, host])).toEqual([
      `version: ${VERSION} > v1.33.5+k3s1`,
      'config.debug: true > null',
      'config.kubelet-arg: max-pods=30 > max-pods=60',
      'labels.team: null > ml',
      'taints: old:NoSchedule > gpu=yes:NoSchedule',
    ]);
  });

  test('hide what may be a secret of the host', () => {
    const registries = content => ({mirrors: {'docker.io': {endpoint: [content]}}});
    const host = foreign('s1', {
      own: {'kube-apiserver-arg': ['oidc-client-secret=hunter2']},
      registries: {content: {...registries('https://me:hunter2@old'), configs: {old: {auth: {password: 'hunter2'}}}}},
    });
    const keys = {adopt: true, serverConfig: {'kube-apiserver-arg': ['v=2']}, registries: registries('https://new')};
    expect(valuesOf(keys, [host]).slice(0, 2)).toEqual([
      'serverConfig.kube-apiserver-arg: oidc-client-secret=(hidden) > v=2',
      'registries.mirrors.docker.io.endpoint: (hidden) > https://new',
    ]);
  });

  test.each([
    ['system-default-registry', 'compass.example.com'],
    ['image-credential-provider-bin-dir', '/opt/providers'],
    ['kube-apiserver-arg', 'oidc-issuer-url=https://vault.example.com'],
  ])('show %s: %s, which only resembles a secret', (key, value) => {
    expect(valuesOf({serverConfig: {[key]: value}}, [member('s1')])).toEqual([expect.stringContaining(`> ${value}`)]);
  });
});
