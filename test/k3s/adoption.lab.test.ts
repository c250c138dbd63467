// Clusters as other tools lay them out. SkyPilot's is in test/cli/import.lab.test.ts.
import {expect, onTestFinished, test} from 'vitest';
import {adoptAndUpgrade, NEWER, OLDER, untilReady} from './adopting.ts';
import {labCluster, nodesOn} from './lab-cluster.ts';
import {restoreFlags} from './restoring.ts';

const tokenOf = async server => (await server.run('cat /var/lib/rancher/k3s/server/token')).trim();
const urlOf = server => `https://${server.address}:6443`;
const version = OLDER;

const LAYOUTS = {
  async k3sup(server, agent) {
    await server.installK3s({version, role: 'server', args: ['--tls-san', server.address, '--disable', 'traefik']});
    const args = ['--server', urlOf(server), '--token', await tokenOf(server), '--node-name', 'worker'];
    await agent.installK3s({version, role: 'agent', args});
  },
  // Its token is in the unit's env file alone, which k3s's installer would overwrite.
  async 'k3s-ansible'(server, agent) {
    await server.run('mkdir -p /etc/rancher/k3s; cat >/etc/rancher/k3s/config.yaml', {
      input: 'service-cidr: 10.99.0.0/16\n',
    });
    await server.installK3s({version, role: 'server', env: {K3S_TOKEN: 'a+long/token='}});
    await agent.installK3s({
      version,
      role: 'agent',
      args: ['--server', urlOf(server)],
      env: {K3S_TOKEN: 'a+long/token='},
    });
  },
};

test.each(Object.keys(LAYOUTS))(
  "adopts %s's cluster with no restart, and keeps its names, flags and tokens through an upgrade",
  async tool => {
    const cluster = await labCluster(2);
    onTestFinished(() => cluster.stop());
    const [server, agent] = cluster.hosts;
    await LAYOUTS[tool](server, agent);
    await untilReady(server, 2);
    const keys = {version, servers: [server], pools: {work: {hosts: [agent]}}};

    cluster.write(keys);
    expect((await cluster.run(['plan'])).stderr).toContain(
      'it runs a k3s that nodepool did not install. Set "adopt: true"',
    );
    cluster.write({...keys, adopt: true, serverConfig: tool === 'k3sup' ? {disable: ['traefik']} : {}});
    const warnings = await adoptAndUpgrade(cluster, () => cluster.write({...keys, version: NEWER}));
    expect(warnings).toEqual([]);
    if (tool === 'k3sup') {
      // A rollback keeps the other tool's units, and with them the agent's name and token.
      const [{name}] = JSON.parse(String((await cluster.run(['backup', 'lab', '--list', '--json'])).stdout)).backups;
      cluster.write(keys);
      await cluster.apply(...restoreFlags(name));
      expect(await nodesOn(server)).toMatchObject({h1: {version, ready: true}, worker: {version, ready: true}});
      expect(await cluster.changes()).toEqual([]);
      return;
    }

    // New servers must take on the settings that only the adopted one's own files state.
    const more = await cluster.lab.add(2);
    cluster.write({...keys, version: NEWER, servers: [server, ...more].map(host => host.address)});
    await cluster.apply();
    expect(await more[0].run('cat /etc/rancher/k3s/config.yaml.d/*')).toContain('10.99.0.0/16');
  },
);
