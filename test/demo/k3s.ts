// The k3s demo. It runs inside a lab.
import {execa} from 'execa';
import {IS_REAL_K3S, labConfig, NEEDS_CGROUP_V1_SETTING, NEWEST_VERSION, startHosts} from '../lab/index.ts';
import {tool} from '../support/tools.ts';
import {narrate} from './output.ts';
import {runScenario} from './scenario.ts';

const k3s = IS_REAL_K3S ? 'the real binary from LAB_K3S_DIR' : 'a stand-in that runs real Kubernetes components';
narrate(`Booting three hosts with real systemd, sshd and sudo. Their k3s is ${k3s}.`);
const lab = await startHosts(3);
const [server, ...agents] = lab.hosts.map(host => host.address);

const config = (key: string) => (NEEDS_CGROUP_V1_SETTING ? `${key}: ${JSON.stringify(labConfig())}\n` : '');
const pools = `name: demo
clusters:
  lab:
    provider: k3s
    version: ${NEWEST_VERSION}
    ssh: {user: ops}
    servers: [${server}]
${config('    serverConfig')}    pools:
      workers:
        hosts: [${agents.join(', ')}]
        labels: {team: research}
${config('        config')}`;

try {
  await runScenario({
    title: 'Add the lab cluster',
    files: {'nodepools.yaml': pools, 'nodepools.known_hosts': lab.knownHosts},
    inputs: {'ssh-key': lab.env.NODEPOOL_SSH_KEY, 'k3s-mirror': lab.mirror.url},
    async useKubeconfig(kubeconfig) {
      narrate('$ kubectl --kubeconfig kubeconfig get nodes');
      await execa(tool('kubectl'), ['--kubeconfig', kubeconfig, 'get', 'nodes'], {stdio: 'inherit'});
    },
  });
} finally {
  await lab.stop();
}
