// Fails each GitHub API call of a plan and of an apply in turn. The cluster has one node, and the change is a label.
import {readFileSync} from 'node:fs';
import {afterAll, beforeAll, expect, test} from 'vitest';
import {approvalIn, POLICY, startTeam} from '../e2e/team.ts';
import {nodesOn, readyCluster, VERSION, type LabCluster} from '../k3s/lab-cluster.ts';
import {withLabConfig} from '../lab/index.ts';
import type {Call, GitHub} from '../stand-ins/github/index.ts';
import {ALL_FAULTS, labelNumberer, sample, runAllCases} from './sample.ts';

let cluster: LabCluster;
let labels = 0;
beforeAll(async () => void (cluster = await readyCluster(1)));
afterAll(() => cluster.stop());

const FAULTS = {
  'a 502 after it took effect': (github: GitHub, nth: number) => github.faults.fail(undefined, {nth, after: true}),
  // A persistent 5xx has the same result, but only after about 15 seconds of retries for each call.
  'a refusal': (github: GitHub, nth: number) => github.faults.fail(undefined, {nth, status: 403}),
  'an outage from then on': (github: GitHub, nth: number) =>
    github.faults.fail(undefined, {nth, status: 401, times: Infinity}),
};

async function openPull() {
  const {lab, hosts} = cluster;
  const label = `v${++labels}`;
  const fileWith = (labels: object) => {
    const keys = {provider: 'k3s', version: VERSION, servers: {hosts: [`ops@${hosts[0].address}`], labels}};
    return {'nodepools.yaml': JSON.stringify({name: 'acme', clusters: {lab: withLabConfig(keys)}})};
  };
  const policy = `kubeconfig: {recipients: ["${readFileSync(`${lab.keyFile}.pub`, 'utf8').trim()}"]}`;
  const team = await startTeam(
    {...fileWith({}), 'nodepools.known_hosts': lab.knownHosts, [POLICY]: policy},
    {inputs: {'ssh-key': lab.env.NODEPOOL_SSH_KEY}},
  );
  const isApplied = async () => (await nodesOn(hosts[0])).h1.labels.round === label;
  return {...team, pull: team.github.openPull(fileWith({round: label})), isApplied};
}

type Team = Awaited<ReturnType<typeof openPull>>;

/** Each flow does its setup, then returns a function that starts the run to inject faults into. */
const FLOWS = {
  plan: async ({say, pull}: Team) => {
    return () => say(pull, 'author', '/deploy pool');
  },
  apply: async ({say, plan, pull}: Team) => {
    const line = await plan(pull);
    return () => say(pull, 'reviewer', line);
  },
};

async function expectRecovery(flow: keyof typeof FLOWS, fault: keyof typeof FAULTS, nth: number): Promise<void> {
  const team = await openPull();
  const {github, pull, say, state, status, isApplied} = team;
  const run = await FLOWS[flow](team);
  FAULTS[fault](github, nth);
  const faultedRun = await run();
  github.faults.clear();

  expect([401, 403, 502], 'the fault was injected').toContain(faultedRun.calls[nth - 1]?.status);
  expect(faultedRun.log, 'no stack trace').not.toMatch(/^\s+at .*:\d+/m);
  if (await isApplied()) expect(state().spent, 'no change without spending the approval').not.toEqual([]);
  else expect(faultedRun.result, faultedRun.log).not.toBe('applied');
  if (fault.includes('502')) {
    expect(faultedRun.result, faultedRun.log).toBe(flow === 'plan' ? 'planned' : 'applied');
    expect(faultedRun.replies, 'no duplicate reply').toHaveLength(1);
  }

  const planned = await say(pull, 'author', '/deploy pool');
  if (flow === 'plan') return expect(planned.result, planned.log).toBe('planned');
  const last = planned.result === 'planned' ? await say(pull, 'reviewer', approvalIn(planned.reply)) : planned;
  expect([await isApplied(), status(pull), state().locks], faultedRun.log + last.log).toEqual([true, 'success', []]);
  const stillRunning = pull.comments.filter(({body, minimized}) => body.includes('### Applying') && !minimized);
  expect(stillRunning, 'no stale progress comment').toEqual([]);
}

const isRead = ({method, body}: Call) => method === 'GET' || /^\s*query/.test(body?.query ?? '');

test.for(Object.keys(FLOWS) as (keyof typeof FLOWS)[])('%s', {timeout: ALL_FAULTS ? 0 : undefined}, async flow => {
  const cleanRun = await (await FLOWS[flow](await openPull()))();
  expect(cleanRun.exitCode, cleanRun.log).toBe(0);
  expect(cleanRun.calls.length).toBeGreaterThan(10);
  const numberLabel = labelNumberer();
  const faultCases = cleanRun.calls.flatMap((call, index) => {
    const label = numberLabel(call.operation);
    // All reads share the same retry code, so testing the first one covers the rest.
    const faults = Object.keys(FAULTS).filter(fault => !fault.includes('502') || !isRead(call) || index === 0);
    return faults.map(fault => ({name: `${flow}: ${fault} at ${label}`, fault, nth: index + 1}));
  });
  await runAllCases(sample(faultCases, 2), ({fault, nth}) => expectRecovery(flow, fault, nth));
});
