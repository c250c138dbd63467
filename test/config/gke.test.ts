import {expect, test} from 'vitest';
import {parsePoolsFile} from '../../src/engine/config.ts';

const read = (pools: string, keys = '') =>
  parsePoolsFile(
    'nodepools.yaml',
    `clusters:\n  train:\n    provider: gke\n    project: acme-ml\n    location: us-east5\n    pools:\n      ${pools}\n    ${keys}\n`,
  ).clusters[0];
const SLICE = 'device: v5p-128, zones: [us-east5-a]';

test('fills in what a pool takes from its device and its cluster', () => {
  const cluster = read(
    'a: {device: n2-standard-4-8, version: 1.30, capacity: {reservation: projects/acme-ml/reservations/r}}',
    'pathways: true\n    workloadIdentity: true',
  );
  expect(cluster).toMatchObject({
    gkeName: 'train',
    pools: [
      {
        machineType: 'n2-standard-4',
        nodes: 8,
        version: '1.30',
        capacity: {reservations: ['r']},
        workloadIdentity: true,
      },
      {name: 'cpu-np', nodes: {min: 1, max: 20}, workloadIdentity: true},
    ],
  });
});

test.each([
  ['a: {device: v5p-3x4x4}', /^nodepools.yaml:7:19: .*cannot be "v5p-3x4x4". A v5p topology is 2x2x1/],
  ['a: {device: h100-80gb-9}', /Did you mean "h100-80gb-8"/],
  [`a: {${SLICE}, nodes: 8}`, /^nodepools.yaml:7:56: a v5p-128 slice \(4x4x4\) has exactly 16 nodes/],
  [`a: {${SLICE}, nodes: {min: 4, max: 16}}`, /has exactly 16 nodes/],
  ['a: {device: v5p-128}', /must all be in one zone/],
  ['a: {device: l4-1, zones: [us-east1-b]}', /us-east1-b is outside the cluster's region/],
  ['a: {device: l4-1, machineType: n2-standard-4}', /"device" sets the machine type/],
  ['a: {device: l4-1, labels: {node-role.kubernetes.io/gpu: x}}', /GKE does not let a pool set the label/],
  ['a: {device: l4-1, imageType: UBUNTU_CONTAINERD, accelerator: {driver: latest}}', /only for COS images/],
  ['a: {nodes: 1}', /needs a "device"/],
  ['a: {device: l4-1, capacity: spots}', /must be on-demand, spot, preemptible, flex-start or \{reservation: NAME\}/],
  ['a: {device: l4-1, capacity: flex-start, nodes: 2}', /flex-start nodes are created only when/],
  ['a: {device: l4-1, nodes: {min: 3, max: 2}}', /"min" above its "max"/],
  ['a: {device: l4-1, extraArgs: [--no-enable-gvnic]}', /Use the key "gvnic"/],
  ['a: {device: l4-1, nodes: {min: 1}}', /has no "max"/],
  ['a: {device: l4-1, nodes: {min: 1, totalMax: 4}}', /has limits per zone and in total/],
  ['a: {device: l4-1, nodes: {totalMin: 5, totalMax: 4}}', /"totalMin" above its "totalMax"/],
  [`a: {${SLICE}, nodes: {totalMax: 16}}`, /has exactly 16 nodes/],
  [`a: {${SLICE}, topology: 4x4x4}`, /"device" sets the topology/],
  ['a: {machineType: n2-standard-4, topology: 2x4}', /n2-standard-4 has no TPUs/],
  ['a: {machineType: ct6e-standard-4t, topology: 4x4}', /a 4x4 slice must all be in one zone/],
  ['a: {machineType: ct6e-standard-4t, topology: 4x4, zones: [us-east5-a], nodes: 3}', /has exactly 4 nodes/],
  [`a: {${SLICE}, fallback: [{zones: [us-east5-a, us-east5-b]}]}`, /must all be in one zone/],
  ['a: {device: l4-1, fallback: [{zones: [us-west1-a]}]}', /outside the cluster's region/],
  ['a: {device: l4-1, fallback: [{}]}', /is empty. Give it a "capacity"/],
  ['a: {device: l4-1, capacity: {reservation: r}, reservationAffinity: any}', /names the reservation already/],
  ['a: {device: l4-1, queued: true, nodes: 2}', /"queued" needs autoscaling/],
  ['a: {device: l4-1, rollout: {blueGreen: true, maxSurge: 2}}', /with "blueGreen"/],
  ['a: {device: l4-1, maxRunDuration: 5}', /a time from 30s to 120d/],
  ['a: {device: l4-1, resourceLabels: {Team: x}}', /lower-case letters/],
  ['a: {device: l4-1, kubelet: {cpuCfsQuota: false}}', /Did you mean "cpuCFSQuota"/],
  ['a: {device: l4-1, autoUpgrade: held}', /must be true, false or hold/],
  ['a: {device: l4-1, secureBoot: true, extraArgs: [--shielded-secure-boot]}', /the same as the key "secureBoot"/],
  ['a: {device: l4-1, extraArgs: [--project=other]}', /--project is not a setting of the pool/],
  ['a: {device: l4-1, extraArgs: [--labels, a=b]}', /must be --flag or --flag=value/],
  [`${'n'.repeat(38)}: {device: l4-1, slices: 11}`, /GKE cannot name a pool "n{38}-10"/],
  ['a: {device: l4-1, slices: 2}\n      a-1: {device: l4-1}', /"a-1" would belong to both a and a-1/],
  ['a: {device: l4-1, slices: 1000}\n      b: {device: l4-1}', /1,001 GKE node pools, over the limit of 1,000/],
])('refuses %s', (pools, message) => {
  expect(() => read(pools)).toThrow(message);
});
