// The required status turns green without an administrator, on hosts that need a sudo password and with one host down.
import {expect, onTestFinished, test} from 'vitest';
import {untilReady} from '../k3s/adopting.ts';
import {nodesOn} from '../k3s/lab-cluster.ts';
import {startHosts, SUDO_PASSWORD, VERSION, withLabConfig} from '../lab/index.ts';
import {approvalIn, lastComment, startTeam, STATUS} from './team.ts';

test('an adoption that needs a sudo password is cleared to merge, and a pool grows past a host that is down', async () => {
  const lab = await startHosts(3);
  onTestFinished(() => lab.stop());
  const [server, agent, added] = lab.hosts;
  await server.installK3s({version: VERSION, role: 'server'});
  const token = (await server.run('cat /var/lib/rancher/k3s/server/token')).trim();
  const args = ['--server', `https://${server.address}:6443`, '--token', token];
  await agent.installK3s({version: VERSION, role: 'agent', args});
  await untilReady(server, 2);

  const fileWith = (...hosts) => {
    const pools = {work: {hosts: hosts.map(({address}) => address)}};
    const keys = {provider: 'k3s', version: VERSION, adopt: true, ssh: {user: 'pw'}, servers: [server.address], pools};
    return {'nodepools.yaml': JSON.stringify({name: 'acme', clusters: {lab: withLabConfig(keys)}})};
  };
  const inputs = {'ssh-key': lab.env.NODEPOOL_SSH_KEY, 'sudo-password': SUDO_PASSWORD, 'k3s-mirror': lab.mirror.url};
  const {github, run, say, plan, status} = await startTeam({'nodepools.known_hosts': lab.knownHosts}, {inputs});

  const adoption = github.openPull(fileWith(agent));
  const {result, log} = await say(adoption, 'author', '/deploy pool');
  expect([result, github.status(adoption.head, STATUS)], log).toMatchObject([
    'waiting',
    {state: 'success', description: 'To be approved after the merge: lab'},
  ]);
  adoption.merge();
  await run(github.events.push());
  const [issue] = github.issues;
  const line = approvalIn(lastComment(issue));
  expect((await say(issue, 'author', line)).errors).toContain('they changed lab on main');
  const adopted = await say(issue, 'reviewer', line);
  expect(adopted.result, adopted.log).toBe('applied');

  await agent.powerOff();
  const growth = github.openPull(fileWith(agent, added));
  const grown = await say(growth, 'reviewer', await plan(growth));
  expect([grown.result, status(growth)], grown.log).toEqual(['incomplete', 'success']);
  expect(Object.keys(await nodesOn(server))).toEqual(['h1', 'h2', 'h3']);

  // A label is due on the host that is down.
  growth.push({'nodepools.yaml': fileWith(agent, added)['nodepools.yaml'].replace('"hosts"', '"labels":{"a":"b"},$&')});
  const labelled = await say(growth, 'reviewer', await plan(growth));
  expect([labelled.result, status(growth)], labelled.log).toEqual(['incomplete', 'failure']);
}, 900_000);
