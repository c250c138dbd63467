import {execFileSync} from 'node:child_process';
import {readGpus} from '../../gpus/state.ts';
import {GPUS_ANNOTATION, TOOLKIT_ANNOTATION} from '../controllers/gpu-operator.ts';
import {readIfPresent, write} from '../files.ts';
import {HttpClient} from '../http.ts';
import type {Identity} from '../identity.ts';
import {DIRECT_NAME, Kube, LOCAL_API, NODES, type KubeNode} from '../kube.ts';
import {fatal} from '../log.ts';
import {repeat, retry} from '../retry.ts';
import type {Settings} from '../settings.ts';
import {sha256} from '../tokens.ts';
import type {NodeCredentials} from './join.ts';
import {startKubelet} from './kubelet.ts';

const SECRET_FLAG = /^(-t|--(token|agent-token|datastore-endpoint|etcd-s3-(access|secret)-key|vpn-auth))$/;
const SECRET_VARIABLE = /^K3S_(TOKEN|AGENT_TOKEN|DATASTORE_ENDPOINT|VPN_AUTH)$/;
const OMITTED = '********';

/** Starts the kubelet, waits for its Node to register, and sets k3s's labels and annotations on it. */
export async function startNode(role: string, settings: Settings, identity: Identity, credentials: NodeCredentials) {
  startKubelet(settings, identity, credentials);
  const {ca, cert, key} = credentials;
  const kube = new Kube(new HttpClient(LOCAL_API, {ca, cert, key, servername: DIRECT_NAME}));
  const path = `${NODES}/${identity.name}`;
  const metadata = {labels: labelsOf(settings), annotations: annotationsOf(role, settings, identity)};
  await retry(`Waiting for node ${identity.name} to register`, 100, () => kube.patch(path, {metadata}));
  reportGpus(kube, path, `${settings.dataDir}/agent/etc/containerd/nvidia-toolkit`);
}

/** The kubelet sets labels only when it registers. k3s sets them again at each start, and never removes one. */
function labelsOf(settings: Settings): Record<string, string> {
  const pairs = settings.items('node-label').map(label => [...label.split('='), ''].slice(0, 2));
  return {'node.kubernetes.io/instance-type': 'k3s', ...Object.fromEntries(pairs)};
}

function annotationsOf(role: string, settings: Settings, {name, addresses}: Identity): Record<string, string> {
  const words = [role, ...settings.args].flatMap(arg => /^(--.*?)=(.*)$/s.exec(arg)?.slice(1) ?? [arg]);
  const args = JSON.stringify(words.map((word, index) => (SECRET_FLAG.test(words[index - 1] ?? '') ? OMITTED : word)));
  const names = Object.keys(process.env).filter(variable => variable.startsWith('K3S_'));
  const variables = names.sort().map(key => [key, SECRET_VARIABLE.test(key) ? OMITTED : process.env[key]]);
  const env = JSON.stringify(Object.fromEntries(variables));
  return {
    'k3s.io/hostname': name,
    'k3s.io/internal-ip': addresses.join(),
    'k3s.io/node-args': args,
    'k3s.io/node-env': env,
    'k3s.io/node-config-hash': sha256(args + env),
  };
}

/** Does the job of the real GPU Operator's pods: configures containerd, starts the device plugin, and detects GPUs. */
function reportGpus(kube: Kube, path: string, toolkitFile: string): void {
  let reported: string | null | undefined;
  repeat('Failed to report the GPUs', 1000, async () => {
    const gpus = readGpus();
    if (gpus.length > 0 && readIfPresent(toolkitFile) === undefined) {
      if (!(await kube.find<KubeNode>(path))?.metadata.annotations?.[TOOLKIT_ANNOTATION]) return;
      write(toolkitFile, '');
      // The toolkit sends containerd a SIGHUP, and k3s exits when its containerd does.
      fatal('containerd exited: signal: hangup');
    }
    const models = gpus.map(gpu => gpu.model).join('\n') || null;
    if (models === reported) return;
    if (models) execFileSync('sh', ['/opt/lab/change-gpus.sh', 'start-device-plugin', toolkitFile]);
    await kube.patch(path, {metadata: {annotations: {[GPUS_ANNOTATION]: models}}});
    reported = models;
  });
}
