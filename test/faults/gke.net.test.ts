// Interrupts a create, both kinds of replace and a delete at each request. One more plan and apply must finish the job.
import {expect, test} from 'vitest';
import {A, cpu, poolsFile, tpu} from '../gke/files.ts';
import {seed} from '../gke/in-memory.ts';
import {onStandIn} from '../gke/on-stand-in.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {ALL_FAULTS, labelNumberer, sample, runAllCases} from './sample.ts';

const reserved = (keys = {}) => cpu({nodes: 1, capacity: {reservation: 'research'}, ...keys});
const reservationAffinity = {
  consumeReservationType: 'SPECIFIC_RESERVATION',
  key: 'compute.googleapis.com/reservation-name',
  values: ['research'],
};

/** The file does not state it, so a replacement has to inherit it. */
const INHERITED = {diskSizeGb: 321};

/**
 * The GKE node pools behind the pool `work`: `old` before the operation, `finalPools` after it, and `temporaryPools`
 * only while it runs.
 */
const OPERATIONS = {
  create: {old: {}, wanted: {work: tpu('tpu7x-2x2x2', {slices: 2})}, finalPools: [/^work-0$/, /^work-1$/]},
  replace: {old: {work: {config: INHERITED}}, wanted: {work: cpu({capacity: 'spot'})}, finalPools: [/^work-\w+$/]},
  'replace, deleting first': {
    old: {work: {config: {reservationAffinity, ...INHERITED}}},
    wanted: {work: reserved({imageType: 'COS_CONTAINERD', maxPodsPerNode: 20})},
    finalPools: [/^work$/],
    temporaryPools: [/^work-saved-\w+$/],
  },
  delete: {old: {'work-0': {}, 'work-1': {}}, wanted: {}, finalPools: []},
};
type Operation = keyof typeof OPERATIONS;

async function prepare(operation: Operation) {
  const {old, wanted} = OPERATIONS[operation];
  const fixture = await onStandIn({fields: {currentMasterVersion: '1.34.1-gke.2037000'}});
  const {cluster} = fixture;
  cluster.compute.reservations.push({name: 'research', zone: A, machineType: 'n2-standard-4', count: 1});
  for (const [name, fields] of Object.entries(old)) seed(cluster, name, 'work', fields);
  seed(cluster, 'other', 'other');
  cluster.operations.durationMs = Infinity;
  return {...fixture, file: poolsFile({...wanted, other: cpu()})};
}

const isPoll = (line: string) => /^GET .*\/operations$/.test(line);
const isWrite = (line: string) => /^(POST|PUT|DELETE) /.test(line) && !/\/(wait|batch\/.*)$/.test(line);

/** Applies through the CLI. From the first write on, `shouldDisconnect` is called at each fault point. */
async function applyIntercepted({gke, cluster, file}, shouldDisconnect: (point: string, pid: number) => boolean) {
  const numberLabel = labelNumberer();
  let hasWritten = false;
  const flags = ['--yes', '--allow-delete', 'train/work'];
  const run = nodepool(['apply', ...flags], {cwd: scratch({'nodepools.yaml': file}), env: gke.env, detached: true});
  gke.intercept((line: string, phase: string) => {
    hasWritten ||= isWrite(line);
    // A read changes nothing, so it has one fault point. gcloud's own poll of an operation counts as part of the write.
    const isPoint = hasWritten && (isWrite(line) || (phase === 'before' && !/operations\/|batch/.test(line)));
    const label = `${phase} ${line.replace(/ .*\/(?=nodePools|operations|resourcePolicies|clusters\/\w+$)/, ' ')}`;
    if (isPoint && shouldDisconnect(numberLabel(label), run.pid)) return true;
    if (isPoll(line)) cluster.operations.finish();
    return false;
  });
  return run;
}

const FAULTS = {
  // Kills gcloud's processes too, as when the machine is lost. A surviving gcloud would only finish its request.
  SIGKILL: (pid: number) => process.kill(-pid, 'SIGKILL'),
  'a dropped connection': () => {},
};

async function expectRecovery(operation: Operation, fault: keyof typeof FAULTS, point: string): Promise<void> {
  const fixture = await prepare(operation);
  const {gke, cluster, file, apply, plan} = fixture;
  let injected = false;
  const {stderr} = await applyIntercepted(fixture, (each, pid) => {
    if (each !== point) return false;
    FAULTS[fault](pid);
    return (injected = true);
  });
  expect(injected, `${point} was never reached:\n${String(stderr)}`).toBe(true);

  // Operations that were started are still running when the next plan reads the cluster.
  let polls = 0;
  gke.intercept((line, phase) => {
    if (isPoll(line) && phase === 'before' && polls++ > 0) cluster.operations.finish();
    return false;
  });
  expect(await apply(file), `after ${fault} ${point}`).toMatchObject({failures: [], skipped: []});
  cluster.operations.finish();

  const {old, finalPools, temporaryPools = []} = OPERATIONS[operation];
  const matching = (names: RegExp[]) => names.map(name => expect.stringMatching(name));
  expect(cluster.names).toEqual(['default-pool', 'other', ...matching(finalPools)]);
  const done = (type: string) =>
    cluster.operations.all
      .filter(({operationType}) => operationType === type)
      .map(({targetLink}) => targetLink.split('/').at(-1))
      .sort();
  expect(done('CREATE_NODE_POOL')).toEqual(matching([...finalPools, ...temporaryPools]));
  expect(done('DELETE_NODE_POOL')).toEqual([...Object.keys(old), ...matching(temporaryPools)]);
  if ('work' in old) expect(cluster.state.nodePools.at(-1).config).toMatchObject(INHERITED);
  expect(await plan(file)).toMatchObject({changes: [], skipped: []});
}

const operations = Object.keys(OPERATIONS).map(name => ({name: name as Operation}));

test.for(ALL_FAULTS ? operations : sample(operations, 1))(
  '$name',
  {timeout: ALL_FAULTS ? 0 : undefined},
  async ({name}) => {
    const points: string[] = [];
    const {exitCode, stderr} = await applyIntercepted(await prepare(name), point => (points.push(point), false));
    expect(exitCode, String(stderr)).toBe(0);
    expect(points.length).toBeGreaterThan(4);

    // The number of polls depends on timing, so repeated ones are not fault points.
    const faultCases = points
      .filter(point => !/^before GET .*\)$/.test(point))
      .flatMap(point => Object.keys(FAULTS).map(fault => ({name: `${name}: ${fault} ${point}`, fault, point})));
    await runAllCases(sample(faultCases, 1), ({fault, point}) => expectRecovery(name, fault, point));
  },
);
