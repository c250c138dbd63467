// The command line takes what the release took, and prints what it printed.
import {once} from 'node:events';
import {createServer} from 'node:net';
import {Encrypter, generateIdentity, identityToRecipient} from 'age-encryption';
import {load} from 'js-yaml';
import {expect, onTestFinished, test} from 'vitest';
import {stopTunnels} from '../../src/access/tunnel/configure.ts';
import {NO_GITHUB} from '../cli/findings.ts';
import {projectOn} from '../cli/ssh-project.ts';
import {freePort, startSshd} from '../ssh/sshd.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';
import {fixture, jsonFixture, outputPattern, repositoryFiles} from './fixtures.ts';
import {gkeProject, usageOf} from './setup.ts';

const jsonOf = ({stdout}) => JSON.parse(stdout);

/** Findings may be added, and come in any order. */
const includingAll = (items: object[]) => expect.arrayContaining(items.map(item => expect.objectContaining(item)));

test.concurrent.for<any>(jsonFixture('cli/commands.json'))('$name keeps its arguments and flags', async released => {
  const {name, positionals, flags} = await usageOf(released.name);
  expect([name, positionals.slice(0, released.positionals.length)]).toEqual([released.name, released.positionals]);
  expect(positionals.slice(released.positionals.length), 'a new required argument').not.toContain('<');
  // A flag may gain a short form.
  const spellings = flags.flatMap(flag => [flag, flag.replace(/^-\w, /, '')]);
  expect(spellings).toEqual(expect.arrayContaining(released.flags));
});

test('validate --json, of files that use every key', async () => {
  const printed = jsonOf(await nodepool(['validate', '--json'], {cwd: scratch(repositoryFiles('every-key'))}));
  expect(printed).toMatchObject(outputPattern('every-key/validate.json'));
  expect(printed.clusters).toEqual(jsonFixture('every-key/validate.json').clusters);
});

test('validate --json, of an invalid file', async () => {
  const result = await nodepool(['validate', '--json'], {
    cwd: scratch({'nodepools.yaml': fixture('cli/invalid.yaml')}),
  });
  expect([result.exitCode, jsonOf(result)]).toMatchObject([1, outputPattern('cli/validate-invalid.json')]);
});

test('devices --json', async () => {
  const byName = output => ({...output, devices: Object.fromEntries(output.devices.map(each => [each.name, each]))});
  expect(byName(jsonOf(await nodepool(['devices', '--json'])))).toMatchObject(byName(jsonFixture('cli/devices.json')));
});

test('GKE: doctor, plan and apply --json, and the labels of a new pool', async () => {
  const {gke, json} = await gkeProject();
  const doctor = outputPattern('gke/doctor.json');
  expect(await json('doctor')).toMatchObject({...doctor, findings: includingAll(doctor.findings)});
  expect(await json('plan')).toMatchObject(outputPattern('gke/plan.json'));
  expect(await json('apply', '--yes')).toMatchObject(outputPattern('gke/apply.json'));
  expect(gke.cluster.pool('cpu').config.labels).toMatchObject(jsonFixture('gke/node-pool.json').config.labels);
});

test('GKE: a pool with the released labels is ours and needs no change; status and upgrade --json', async () => {
  const {gke, json} = await gkeProject();
  gke.cluster.seed(jsonFixture('gke/node-pool.json'));
  expect((await json('plan')).changes).toEqual([]);
  expect(await json('status')).toMatchObject(outputPattern('gke/status.json'));
  gke.cluster.state.currentMasterVersion = '1.34.1-gke.2037000';
  expect(await json('upgrade')).toMatchObject(outputPattern('gke/upgrade.json'));
});

test('k3s: upgrade --json', async () => {
  const cwd = scratch({'nodepools.yaml': fixture('k3s/nodepools.yaml')});
  const env = {NODEPOOL_K3S_MIRROR: scratch({'channels/v1.33': 'v1.33.7+k3s3'})};
  expect(jsonOf(await nodepool(['upgrade', '--json'], {cwd, env}))).toMatchObject(outputPattern('k3s/upgrade.json'));
});

test('k3s: pin --json, and the checks of doctor --json', async () => {
  const hosts = await Promise.all([startSshd(), startSshd()]);
  const {run, options} = projectOn(hosts, {pinned: false});
  const released = jsonFixture('k3s/pin.json');
  const pins = hosts.map(({target, hostKeys}, index) => ({
    ...released.pins[index],
    host: `[127.0.0.1]:${target.port}`,
    fingerprint: hostKeys[0].fingerprint,
  }));
  expect(jsonOf(await run(['pin', '--json']))).toMatchObject({...released, pins});

  // The states would depend on the machine that runs the tests, so only the checks' names are compared.
  await Promise.all(hosts.map(host => host.stop()));
  const env = {...options.env, ...NO_GITHUB, NODEPOOL_K3S_MIRROR: scratch()};
  const checks = jsonFixture('k3s/doctor.json').findings.map(({subject, check}) => ({subject, check}));
  expect(jsonOf(await run(['doctor', '--json'], {env})).findings).toEqual(includingAll(checks));
});

const releasedKubeconfig = (): any => load(fixture('k3s/tunnel-kubeconfig.yaml'));
const tunnelIn = kubeconfig => JSON.parse(kubeconfig.users[0].user.exec.env[0].value);

test('a tunnel kubeconfig is decrypted with all that its tunnel needs', async () => {
  const identity = await generateIdentity();
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(identity));
  const cwd = scratch({identity, 'lab.age': await encrypter.encrypt(fixture('k3s/tunnel-kubeconfig.yaml'))});
  const {stdout} = await nodepool(['kubeconfig', '--decrypt', 'lab.age', '-i', 'identity'], {cwd, env: {HOME: cwd}});

  const [printed, released]: any[] = [load(String(stdout)), releasedKubeconfig()];
  const {port} = tunnelIn(printed);
  released.clusters[0].cluster.server = `https://127.0.0.1:${port}`;
  expect(printed).toMatchObject({...released, users: [{name: released.users[0].name}]});
  expect(tunnelIn(printed)).toMatchObject({...tunnelIn(released), port});
});

test("a tunnel kubeconfig's exec plugin opens the tunnel, and gives kubectl the token", async () => {
  const [sshd, apiPort] = [await startSshd(), await freePort()];
  const api = createServer(socket => socket.end().on('error', () => {}));
  await once(api.listen(apiPort, '127.0.0.1'), 'listening');
  onTestFinished(() => void api.close());

  // The recorded cluster is gone and its token has an expiry, so those values are this test's own.
  const kubeconfig = releasedKubeconfig();
  const local = {servers: [sshd.target], knownHosts: sshd.knownHosts, apiPort, port: await freePort()};
  const tunnel = {...tunnelIn(kubeconfig), ...local, expiresAt: '2999-01-01T00:00:00Z'};
  const {apiVersion, args, env} = kubeconfig.users[0].user.exec;
  env[0].value = JSON.stringify(tunnel);
  onTestFinished(() => stopTunnels(kubeconfig.users));

  const variables = {[env[0].name]: env[0].value, HOME: scratch(), NODEPOOL_SSH_KEY: sshd.key.text};
  const credential = jsonOf(await nodepool(args.slice(1), {env: variables}));
  expect(credential).toMatchObject({apiVersion, kind: 'ExecCredential', status: {token: tunnel.token}});
});
