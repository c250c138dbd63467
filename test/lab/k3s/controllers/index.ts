// k3s elects one server to run its controllers. Here every server runs them, since each step is idempotent.
import {NODES, type KubeNode} from '../kube.ts';
import {repeat} from '../retry.ts';
import type {Server} from '../server/server.ts';
import {setUpGpuNodes} from './gpu-operator.ts';
import {HELM_CHARTS, installChart, type HelmChart} from './helm-charts.ts';
import {apiServersAmong, reconcileNode} from './nodes.ts';

export function startControllers(server: Server): void {
  const {kube, etcd} = server;
  const charts = server.settings.isOn('disable-helm-controller') ? [] : [HELM_CHARTS];

  onChange(server, [NODES], async () => {
    const nodes = await kube.list<KubeNode>(NODES);
    server.apiServers = apiServersAmong(nodes, server.port);
    await Promise.all(nodes.map(node => reconcileNode(server, node)));
  });
  for (const path of charts) {
    onChange(server, [NODES, path], async () => {
      const present = await kube.list<HelmChart>(path);
      for (const chart of present) await installChart(kube, chart);
      await setUpGpuNodes(kube, present);
    });
  }
  if (!server.usesEtcd) return;
  repeat('Failed to manage etcd learners', 1000, async () => {
    for (const member of await etcd.members()) if (member.isLearner) await etcd.promote(member);
  });
}

/** Reconciles soon after any event in the collections, and retries until it succeeds. It watches instead of polling. */
function onChange({kube}: Server, collections: string[], reconcile: () => Promise<void>): void {
  let seen = 0;
  let handled = 0;
  for (const path of collections) {
    repeat(`Failed to watch ${path}`, 400, async () => {
      const events = await kube.http.open(`${path}?watch=true&timeoutSeconds=300`, {timeoutMs: 310_000});
      seen++;
      for await (const _ of events) seen++;
    });
  }
  repeat('Failed to reconcile', 200, async () => {
    const upTo = seen;
    if (upTo !== handled) await reconcile();
    handled = upTo;
  });
}
