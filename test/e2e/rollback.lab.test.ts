// From GitHub: an upgrade and its rollback by pull requests, and a restore from the nightly backup's artifact.
import {generateIdentity, identityToRecipient} from 'age-encryption';
import {expect, onTestFinished, test} from 'vitest';
import {deployWeb, nodesOn} from '../k3s/lab-cluster.ts';
import {expectWebRuns, uidOfWeb} from '../k3s/restoring.ts';
import {IS_REAL_K3S, labConfig, NEWEST_VERSION, PREVIOUS_VERSION, startHosts, VERSION} from '../lab/index.ts';
import {approvalIn, POLICY, startTeam} from './team.ts';

/** 1.33 with the stand-in, whose newest release is 1.34. */
const OLD = IS_REAL_K3S ? PREVIOUS_VERSION : VERSION;

test(`a pull request rolls ${NEWEST_VERSION} back to ${OLD}, and an artifact restores a lost server`, async () => {
  const lab = await startHosts(2);
  onTestFinished(() => lab.stop());
  const [server, agent] = lab.hosts;
  const poolsAt = (version: string) => ({
    'nodepools.yaml': `name: acme
clusters:
  lab:
    provider: k3s
    version: ${version}
    serverConfig: ${JSON.stringify(labConfig())}
    ssh: {user: ops}
    servers: [${server.address}]
    pools:
      work: {hosts: [${agent.address}], config: ${JSON.stringify(labConfig())}}
`,
  });
  const key = await generateIdentity();
  const files = {
    ...poolsAt(OLD),
    'nodepools.known_hosts': lab.hosts.map(host => host.knownHosts).join(''),
    [POLICY]: `backup: {recipients: [${await identityToRecipient(key)}], keep: 14d}`,
  };
  const inputs = {'ssh-key': lab.env.NODEPOOL_SSH_KEY, 'k3s-mirror': lab.mirror.url};
  const {github, run, say, plan, status} = await startTeam(files, {inputs});
  const approve = async (thread, approval, more?) => {
    const applied = await say(thread, 'reviewer', approval, more);
    expect(applied.result, applied.log).toBe('applied');
    return applied.reply;
  };
  const expectNodesAt = async (version: string) =>
    expect(Object.values(await nodesOn(server))).toMatchObject(Array(2).fill({version, ready: true, cordoned: false}));

  const issue = github.openIssue();
  await approve(issue, await plan(issue));
  await deployWeb(server, {replicas: 2, minAvailable: 0});
  const web = await uidOfWeb(server);

  const upgrade = github.openPull(poolsAt(NEWEST_VERSION));
  const upgraded = await approve(upgrade, await plan(upgrade));
  const [rollbackLine] = /^\/deploy pool lab --restore \S+-before-upgrade$/m.exec(upgraded) ?? [];
  expect(rollbackLine, upgraded).toBeDefined();
  await expectNodesAt(NEWEST_VERSION);
  upgrade.merge();

  const revert = upgrade.revert();
  expect((await say(revert, 'author', '/deploy pool')).reply).toContain(rollbackLine);
  const {reply} = await say(revert, 'author', rollbackLine);
  expect(reply).toContain('Volumes are not restored');
  const approval = approvalIn(reply);
  expect((await say(revert, 'reviewer', approval.replace(' --allow-delete lab', ''))).result).toBe('refused');
  await approve(revert, approval);
  expect(status(revert)).toBe('success');
  await expectNodesAt(OLD);
  await expectWebRuns(server, 2);
  revert.merge();

  const permissions = {actions: 'read', contents: 'read'} as const;
  const nightly = await run(github.events.schedule(), {inputs: {command: 'backup'}, permissions});
  expect(nightly.result, nightly.log).toBe('no-changes');
  const {backup} = nightly.outputs;
  expect(github.artifacts).toMatchObject([{name: `backup-${backup}`, retentionDays: 14}]);

  await server.reimage({keepHostKey: true});
  const outage = github.openIssue();
  const request = `/deploy pool lab --restore ${backup}`;
  expect((await say(outage, 'author', request)).reply).toContain('Set the backup-key input');
  const wrongKey = {inputs: {'backup-key': await generateIdentity()}};
  expect((await say(outage, 'author', request, wrongKey)).reply).toContain('cannot be decrypted with the backup-key');
  const withKey = {inputs: {'backup-key': key}};
  await approve(outage, await plan(outage, `lab --restore ${backup}`, withKey), withKey);
  await expectNodesAt(OLD);
  expect(await uidOfWeb(server)).toBe(web);
  expect((await say(outage, 'author', '/deploy pool')).result).toBe('no-changes');
}, 1_200_000);
