import {join} from 'node:path';
import {execa} from 'execa';
import {expect, onTestFinished, test} from 'vitest';
import {kubeconfigText} from '../../src/access/kubeconfig.ts';
import {startHosts} from '../lab/index.ts';
import {scratch} from '../support/scratch.ts';
import {tool} from '../support/tools.ts';
import {poolsFile, tpu} from './files.ts';
import {onStandIn} from './on-stand-in.ts';

test("updates xpk's ConfigMap on a real API server, which kubectl reaches with gcloud alone", async () => {
  const lab = await startHosts(1);
  onTestFinished(() => lab.stop());
  const [host] = lab.hosts;
  await host.installK3s({role: 'server'});
  // GKE's API server accepts Google's access tokens. Here gcloud is given a token that the lab's API server accepts.
  await host.kubectl('create', 'serviceaccount', 'google');
  await host.kubectl(
    'create',
    'clusterrolebinding',
    'google',
    '--clusterrole=cluster-admin',
    '--serviceaccount=default:google',
  );
  const token = (await host.kubectl('create', 'token', 'google')).trim();
  const [, clusterCaCertificate] = /certificate-authority-data: (\S+)/.exec(
    await host.run('cat /etc/rancher/k3s/k3s.yaml'),
  );
  const {gke, cluster, apply, plan, open} = await onStandIn({
    token,
    fields: {endpoint: `${host.address}:6443`, masterAuth: {clusterCaCertificate}},
  });

  const file = poolsFile({v5p: tpu('v5p-2x2x2', {slices: 2})}, {xpk: true});
  const kubeconfig = join(
    scratch({config: kubeconfigText([await open(file).client('train').grantAccess(0)])}),
    'config',
  );
  const recorded = async () => {
    const args = [
      '--kubeconfig',
      kubeconfig,
      'get',
      'configmap',
      'train-resources-configmap',
      '--ignore-not-found',
      '-o=jsonpath={.data}',
    ];
    return JSON.parse((await execa(tool('kubectl'), args, {env: gke.env})).stdout || 'null');
  };

  expect(await apply(file)).toMatchObject({failures: [], result: 'applied'});
  expect(await recorded()).toEqual({'v5p-16': '4'});
  expect((await plan(file)).changes).toEqual([]);

  cluster.stockouts.add('g2-standard-12');
  expect((await apply(poolsFile({l4: tpu('l4-1'), v6e: tpu('v6e-4')}, {xpk: true}))).result).toBe('failed');
  expect(await recorded()).toEqual({'v6e-4': '1'});

  expect((await apply(file, {destroy: true})).result).toBe('applied');
  expect(await recorded()).toBeNull();
});
