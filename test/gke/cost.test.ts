import {describe, expect, it} from 'vitest';
import {parsePolicy} from '../../src/config/policy.ts';
import {assemblePlan} from '../../src/plan/plan.ts';
import {refuseAgainstPolicy} from '../../src/plan/safety.ts';
import {priceOfNode, unmatchedPrices} from '../../src/providers/gke/cost/node-price.ts';
import {allDevices} from '../../src/providers/gke/devices/catalogue.ts';
import {statusOf} from '../../src/providers/gke/status.ts';
import {planMarkdown} from '../../src/report/plan-markdown.ts';
import {planText} from '../../src/report/plan-text.ts';
import {statusMarkdown, statusText} from '../../src/report/status.ts';
import {painter} from '../../src/report/terminal.ts';
import {Cluster} from '../stand-ins/gke/cluster.ts';
import {change, planOf, poolSummary} from '../support/plans.ts';
import {A, cpu, poolsFile, tpu} from './files.ts';
import {clusterWith, diffOf, planInputOf} from './in-memory.ts';

const paint = painter(false);
const policyOf = (text = '') => parsePolicy('policy.yml', text);
const RESERVED = {capacity: {reservation: 'r'}};
/** One dollar for a node-hour, and so $730 for a node-month. */
const ROUND = 'prices: {n2-standard-4: {on-demand: 1, spot: 0.25}, n2-standard-8: 2}\n';
const unlisted = (keys = {}) => cpu({machineType: 'g4-standard-48', ...keys});

function planFrom(before: object, after: object, {policy = ROUND, ...options} = {}) {
  const cluster = new Cluster();
  cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'ct5p-hightpu-4t', count: 4});
  const {problems, ...plan} = diffOf(clusterWith(before, {}, cluster), poolsFile(after), {policy, ...options});
  expect(problems).toEqual([]);
  return assemblePlan('acme', [plan]);
}

describe("a node's price", () => {
  const t4s = {type: 'nvidia-tesla-t4', count: 2};
  const H100 = 'h100-80gb: {on-demand: 9.50, spot: 3.00}';

  it.each([
    ['n2-standard-32', 'on-demand', '', 1.5539],
    ['e2-medium', 'spot', '', 0.0201],
    ['e2-medium', 'preemptible', '', 0.0201],
    ['ct5p-hightpu-4t', 'on-demand', '', 16.8],
    ['ct6e-standard-1t', 'flex-start', '', 2.7],
    ['a3-highgpu-8g', 'on-demand', '', 88.49],
    ['a2-ultragpu-4g', 'on-demand', '', 20.2752],
    ['g2-standard-48', 'on-demand', '', 4.0017],
    ['g2-standard-4', 'on-demand', '', 0.7068],
    ['ct5p-hightpu-4t', 'spot', 'v5p: 3.10', 12.4],
    ['a3-highgpu-8g', 'spot', H100, 24],
    ['a3-highgpu-8g', 'flex-start', H100, 76],
    ['a3-highgpu-8g', 'on-demand', `${H100}, a3-highgpu-8g: 50`, 50],
    ['a3-highgpu-8g', 'on-demand', 'h100-80gb: {spot: 3}', 88.49],
    ['g2-standard-4', 'on-demand', 'l4: 0.5', 0.5],
    ['a4-highgpu-8g', 'on-demand', 'b200: 0', 0],
  ])('of %s, %s, with {%s} is %d', (machineType, capacity, prices, hourly) => {
    expect(priceOfNode({machineType, capacity}, policyOf(`prices: {${prices}}`))).toEqual({
      hourly: expect.closeTo(hourly, 3),
    });
  });

  it('adds attached GPUs to their machine, and is unknown if either is', () => {
    const priceOf = (machineType, capacity) => priceOfNode({machineType, capacity, accelerator: t4s}, policyOf());
    expect(priceOf('n1-standard-8', 'on-demand').hourly).toBeCloseTo(0.38 + 0.7);
    expect(priceOf('n1-standard-8', 'spot')).toEqual({hourly: null, unpriced: 't4 (spot)'});
    expect(priceOf('custom-8-30720', 'on-demand')).toEqual({hourly: null, unpriced: 'custom-8-30720 (on-demand)'});
  });

  it('is known for every device but those that the manual names, and is lower on spot', () => {
    const prices = allDevices().map(({machineType}) =>
      ['on-demand', 'spot'].map(capacity => priceOfNode({machineType, capacity}, policyOf())),
    );
    expect(new Set(prices.map(([onDemand, spot]) => onDemand.unpriced ?? spot.unpriced).filter(Boolean))).toEqual(
      new Set([
        ...['tpu7', 'tpu7x', 'b200', 'gb200'].map(chip => `${chip} (on-demand)`),
        ...['v4', 'v5litepod', 'v5p', 'v6e', 'h200-141gb'].map(chip => `${chip} (spot)`),
      ]),
    );
    expect(prices.filter(([onDemand, spot]) => spot.hourly !== null && spot.hourly >= onDemand.hourly)).toEqual([]);
  });

  it('warns of a name in the policy that prices nothing', () => {
    const policy =
      'prices: {h100: 1, v5p-128: 1, v5e: 1, v5pp: 1, t4: 1, tpu7x: 1, c4d-standard-8: 1, tpu7x-standard-4t: 1}';
    expect(unmatchedPrices(policyOf(policy)).map(line => /Did you mean "(.*)"/.exec(line)?.[1])).toEqual([
      'h100-80gb',
      'v5p',
      'v5litepod',
      'v5p',
    ]);
    expect(planFrom({}, {}, {policy}).warnings[0]).toMatch(/^policy.yml:1:\d+: "prices" names h100, which is neither/);
  });
});

describe('a plan', () => {
  const B = 'us-east5-b';
  const web = (keys = {}) => ({web: cpu({nodes: 2, ...keys})});
  const slices = (keys = {}) => ({v5p: tpu('v5p-16', {slices: 2, ...keys})});

  // prettier-ignore
  it.each([
    ['creates', {}, web(), [0, 2, 2], '$0 → $1,460/month', 'estimated +$1,460 a month'],
    ['deletes', web(), {}, [2, 0, 0], '$1,460 → $0/month', 'estimated -$1,460 a month'],
    ['relabels', web(), web({labels: {a: 'b'}}), [2, 2, 2], '$1,460/month', '1 to update'],
    ['adds a zone', web(), web({zones: [A, B]}), [2, 4, 4], '$1,460 → $2,920/month', 'estimated +$1,460 a month'],
    ['changes the machine', web(), web({machineType: 'n2-standard-8'}), [2, 4, 4], '$1,460 → $2,920/month', '+$1,460 a month'],
    ['moves to spot', web(), web({capacity: 'spot'}), [2, 0.5, 0.5], '$1,460 → $365/month', 'estimated -$1,095 a month'],
    ['autoscales', {}, web({nodes: {min: 0, max: 10}}), [0, 0, 10], '$0/month (up to $7,300/month)', '+$0 a month (up to +$7,300)'],
    ['may fall back', {}, web({capacity: 'spot', fallback: [{capacity: 'on-demand', zones: [A, B]}]}), [0, 0.5, 4], '$0 → $365/month (up to $2,920/month)', '+$365 a month (up to +$2,920)'],
    ['uses a reservation', {}, slices(RESERVED), [0, 0, 0], 'already paid for', '2 to create'],
    ['leaves a reservation', slices(RESERVED), slices(), [0, 67.2, 67.2], 'already paid for → $49,056/month', '+$49,056 a month'],
    ['overflows a reservation', {}, slices({...RESERVED, slices: 3, fallback: [{capacity: 'on-demand'}]}), [0, 33.6, 100.8], '$0 → $24,528/month (4 nodes already paid for; up to $73,584/month)', '(up to +$73,584)'],
    ['may fall back to an unknown price', {}, {gpu: tpu('h200-141gb-8', {fallback: [{capacity: 'spot'}]})}, [0, 84.80688, null], '$0 → $61,909/month (may rise by an unknown amount)', '+$61,909 a month, cost unknown for 1 pool'],
    ['has no price', {}, {web: unlisted()}, null, 'unknown', '1 to create, cost unknown for 1 pool'],
    ['has no price, and no nodes yet', {}, {web: unlisted({nodes: {min: 0, max: 2}})}, null, 'unknown', 'cost unknown for 1 pool'],
  ])('that %s shows its cost', (_what, before, after, amounts, cell, heading) => {
    const plan = planFrom(before, after);
    expect(plan.pools[0].cost).toEqual(amounts && {before: amounts[0], after: amounts[1], most: amounts[2]});
    const markdown = planMarkdown(plan).replaceAll('\\', '');
    expect(markdown).toContain(`| ${cell} |\n`);
    expect(markdown).toContain(`${heading}\n`);
    expect(planText(plan, paint)).toContain(`  ${cell}\n`);
    expect(planText(plan, paint)).toContain(`${heading}.`);
  });

  it('shows its fallback unfolded, and says what its figures rest on', () => {
    const v5p = tpu('v5p-128', {slices: 4, fallback: [{zones: [B]}]});
    const markdown = planMarkdown(planFrom({}, {v5p, big: unlisted()}, {policy: ''}));
    // Two bare dollar signs in a line would be read as mathematics.
    expect(markdown).toContain('5 to create, estimated +\\$784,896 a month, cost unknown for 1 pool\n');
    expect(markdown.split('<details>')[0]).toContain(
      `After a stockout, \`train/v5p\` falls back to on-demand in ${B}.`,
    );
    expect(markdown).toContain('train/big: there is no price for rtx-pro-6000 (on-demand).');
    expect(markdown).toMatch(/Costs are estimates from US list prices of \w+ 20\d\d/);
  });

  it('does not guess the cost of nodes that it could not count', () => {
    const observed = {groupSizes: new Map(), sizesError: 'The sizes cannot be read.'};
    const nodes = {min: 0, max: 9};
    expect(planFrom(web({nodes}), web({nodes, labels: {a: 'b'}}), {observed}).pools[0].cost).toBeNull();
  });

  it('keeps its id when prices change', () => {
    const [listed, own] = ['', ROUND].map(policy => planFrom({}, web(), {policy}));
    expect(listed.pools[0].cost).not.toEqual(own.pools[0].cost);
    expect(listed.id).toBe(own.id);
  });

  it('of machines that nobody bills for has no Cost column', () => {
    const plan = planOf([change('create lab/gpu a')], {pools: [poolSummary('lab/gpu', 0, 1)]});
    expect(planMarkdown(plan)).not.toMatch(/cost/i);
  });

  const range = (min: number, max: number) => web({nodes: {min, max}});
  const v100s = (count: number, keys = {}) =>
    web({machineType: 'n1-standard-8', accelerator: {type: 'nvidia-tesla-v100', count}, ...keys});

  // prettier-ignore
  it.each([
    ['adds exactly the limit', {}, web(), undefined],
    ['adds more', {}, web({nodes: 3}), 'policy.yml:2:24: a plan may add $1,460 a month, and this one could add an estimated $2,190, in train/web.'],
    ['adds more over two pools', {}, {...web(), api: cpu({nodes: 1})}, '$2,190, in train/api and train/web.'],
    ['moves nodes between pools', web({nodes: 9}), {api: cpu({nodes: 10})}, undefined],
    ['only relabels a large pool', range(0, 90), web({nodes: {min: 0, max: 90}, labels: {a: 'b'}}), undefined],
    ['raises a maximum', range(0, 90), range(0, 93), '$2,190'],
    ['raises a minimum', range(0, 90), range(3, 90), '$2,190'],
    ['pays for nodes with an unused maximum', range(0, 90), {...range(0, 1), api: cpu({nodes: 3})}, '$2,190'],
    ['fills a reservation', {}, slices(RESERVED), undefined],
    ['may fall back from a reservation', {}, slices({...RESERVED, fallback: [{capacity: 'on-demand'}]}), '$49,056'],
    ['adds a node of unknown price', {web: unlisted({nodes: 1})}, {web: unlisted({nodes: 2})}, 'the cost of train/web is unknown: there is no price for rtx-pro-6000 (on-demand).'],
    ['may fall back to an unknown price', {}, {gpu: tpu('h200-141gb-8', {nodes: {min: 0, max: 1}, fallback: [{capacity: 'spot'}]})}, 'no price for h200-141gb (spot)'],
    ['moves to a larger machine of unknown price', {web: unlisted({nodes: 2})}, {web: unlisted({nodes: 2, machineType: 'g4-standard-384'})}, 'the cost of train/web is unknown'],
    ['attaches more GPUs of unknown price', v100s(1), v100s(8), 'no price for v100 (on-demand)'],
    ['replaces nodes of unknown price with their like', v100s(1), v100s(1, {secureBoot: true}), undefined],
    ['removes a node of unknown price', {web: unlisted({nodes: 2})}, {web: unlisted({nodes: 1})}, undefined],
    ['pays for nodes with an unknown saving', {old: unlisted()}, web({nodes: 3}), '$2,190'],
  ])('that %s meets the limit, or is refused', (_what, before, after, refusal) => {
    const policy = `${ROUND}limits: {costPerMonth: 1460}`;
    const plan = planFrom(before, after, {policy});
    const check = () => refuseAgainstPolicy(plan, [], policyOf(policy));
    expect(plan.changes).not.toEqual([]);
    if (refusal) expect(check).toThrow(refusal);
    else expect(check).not.toThrow();
  });
});

it('the status shows the cost of each node pool, and says what its total leaves out', () => {
  const pools = {web: cpu({nodes: 2}), big: unlisted(), v5p: tpu('v5p-16', RESERVED)};
  const cluster = new Cluster();
  cluster.compute.reservations.push({name: 'r', zone: A, machineType: 'ct5p-hightpu-4t', count: 2});
  const input = planInputOf(clusterWith(pools, {}, cluster), poolsFile(pools), {policy: ROUND});
  const status = {errors: [], clusters: [statusOf(input, input.cluster, input.observed)]};
  expect(Object.fromEntries(status.clusters[0].resources.map(({pool, cost}) => [pool, cost]))).toEqual({
    web: 2,
    big: null,
    v5p: 0,
  });
  const text = statusText(status, paint);
  for (const row of [/web .* \$1,460\/month\n/, /big .* unknown\n/, /v5p .* already paid for\n/])
    expect(text).toMatch(row);
  const total = '$1,460 a month, not counting reserved nodes and 1 node pool of unknown cost.';
  expect(text).toContain(`Estimated cost: ${total}`);
  expect(statusMarkdown(status)).toContain(`Estimated cost: \\${total}`);
});
