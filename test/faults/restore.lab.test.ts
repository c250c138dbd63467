// Interrupts a restore at each fault point. Running the same command again must finish it.
import {expect, test} from 'vitest';
import {deployWeb, labCluster, VERSION} from '../k3s/lab-cluster.ts';
import {backUpToFile, expectRestored, FROM_FILE, uidOfWeb} from '../k3s/restoring.ts';
import {PREVIOUS_VERSION} from '../lab/index.ts';
import {installBreakpoints, type Point} from './breakpoints.ts';
import {faultPointsOf, FAULTS, runWithFault, type FaultCase} from './k3s-faults.ts';
import {ALL_FAULTS, runAllCases, sample, shareOf} from './sample.ts';

/** Only a cluster's first restore changes this file on the first server. Each case must meet that step too. */
const RESET_NODE_FILE = `file=/etc/rancher/k3s/config.yaml.d/40-nodepool-node.yaml
[ -e /root/node-file ] || cat $file >/root/node-file
cat /root/node-file >$file`;

/**
 * `damage` brings the cluster into the state that each restore starts from. A case spends much of its time waiting, so
 * `clusters` share the cases.
 */
const SCENARIOS = {
  'SQLite onto a blank server': {
    servers: 1,
    clusters: 1,
    version: VERSION,
    damage: async ({cluster, breakpoints}) => {
      await cluster.hosts[0].reimage({keepHostKey: true});
      await breakpoints.installOn(cluster.hosts[0]);
    },
  },
  'a rollback of three servers': {
    servers: 3,
    clusters: 2,
    version: PREVIOUS_VERSION,
    damage: async ({cluster, write}) => {
      await cluster.hosts[0].run(RESET_NODE_FILE);
      write(VERSION);
      await cluster.apply();
      write(PREVIOUS_VERSION);
    },
  },
};

const SHARES = Object.entries(SCENARIOS).flatMap(([title, scenario]) =>
  Array.from({length: scenario.clusters}, (_, share) => ({title, share, ...scenario})),
);

test.concurrent.for(SHARES.slice(0, ALL_FAULTS ? undefined : 1))(
  '$title, share $share: an interrupted restore is finished by the same command',
  {timeout: ALL_FAULTS ? 0 : 900_000},
  async ({title, share, clusters, servers: count, version, damage}, {onTestFinished}) => {
    const cluster = await labCluster(count + 1);
    const breakpoints = await installBreakpoints(cluster.lab);
    onTestFinished(async () => {
      breakpoints.close();
      await cluster.stop();
    });
    const [servers, agents] = [cluster.hosts.slice(0, count), cluster.hosts.slice(count)];
    const rollout = {drain: false};
    const write = (tag: string) =>
      cluster.write({version: tag, servers: {hosts: servers, rollout}, pools: {work: {hosts: agents, rollout}}});
    write(version);
    await cluster.apply();
    await deployWeb(servers[0], {replicas: 1, minAvailable: 0});
    const expected = {servers, agents, version, web: await uidOfWeb(servers[0])};
    await backUpToFile(cluster);

    const points: Point[] = [];
    await damage({cluster, breakpoints, write});
    breakpoints.watch(point => points.push(point));
    await cluster.apply(...FROM_FILE);
    breakpoints.watch(() => {});
    await expectRestored(cluster, expected);
    // The third server goes through the same steps as the second.
    const faultPoints = faultPointsOf(points.filter(({node}) => count === 1 || node !== servers[2]));
    expect(faultPoints.length).toBeGreaterThan(10);

    const cases = (['SIGKILL', 'a power cut'] as const).flatMap(fault =>
      faultPoints.filter(FAULTS[fault].appliesTo).map((each): FaultCase => ({
        name: `restore, ${title}: ${fault} ${each.during ? 'during' : 'at'} ${each.label}`,
        fault,
        faultPoints: [each],
      })),
    );
    await runAllCases(shareOf(sample(cases, 1), share, clusters), async faultCase => {
      await damage({cluster, breakpoints, write});
      const log = await runWithFault({cluster, breakpoints}, FROM_FILE, faultCase);
      const {exitCode, all} = await cluster.run(['apply', '--yes', ...FROM_FILE]);
      expect(exitCode, `${log}\n--- second run ---\n${String(all)}`).toBe(0);
      await expectRestored(cluster, expected);
    });
  },
);
