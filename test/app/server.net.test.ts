import {expect, test} from 'vitest';
import {deploy, launch} from './deployment.ts';

test('does not start without its variables, and names each that is missing', async () => {
  const {exitCode, stderr} = await launch({}, {'.env': 'APP_ID=12\n'}).child;
  expect(exitCode).toBe(1);
  expect(stderr.split('\n')).toEqual([
    'The app cannot start. docs/app.md lists its variables.',
    expect.stringMatching(/^Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set\./),
    expect.stringMatching(/^WEBHOOK_SECRET is not set\./),
  ]);
});

test('acts only on signed webhooks, and logs no secret', async () => {
  const {github, app, server, start, say} = await deploy();
  const comment = github.openIssue().comment('author', '/deploy pool');
  const event = github.events.comment(comment);
  const post = async (headers: object, body = JSON.stringify(event.payload)) => {
    const usual = {'content-type': 'application/json', 'x-github-event': event.name, 'x-github-delivery': '1'};
    return (await fetch(server.url, {method: 'POST', headers: {...usual, ...headers}, body})).status;
  };
  const otherApp = github.installApp({slug: 'other'});
  expect((await otherApp.deliver(event, server.url)).status).toBe(400);
  expect(await post({})).toBe(400);
  expect(await post({'x-hub-signature-256': 'sha256=00'})).toBe(400);
  await expect(post({'x-hub-signature-256': 'sha256=00'}, ' '.repeat(26 << 20))).rejects.toThrow('fetch failed');
  expect(github.calls).toEqual([]);

  expect(await (await fetch(new URL('/ping', server.url))).text()).toBe('PONG');
  expect((await fetch(new URL('/', server.url))).status).toBe(404);
  await expect(start({PORT: new URL(server.url).port})).rejects.toThrow('(EADDRINUSE). Change HOST or PORT.');

  github.faults.fail('repos/get-collaborator-permission-level', {status: 400});
  expect((await say(github.openIssue(), 'author', '/deploy pool')).status).toBe(500);
  await server.waitForLog(/acme\/infra: GitHub failed/);
  for (const secret of [app.webhookSecret, app.privateKey.split('\n')[1], 'ghs_'])
    expect(server.log()).not.toContain(secret);
});

test('answers while GitHub is slow, and finishes that work before it stops', async () => {
  const {github, server, say} = await deploy();
  let release;
  github.faults.before('actions/create-workflow-dispatch', () => new Promise(resolve => (release = resolve)));
  expect((await say(github.openIssue(), 'author', '/deploy pool')).status).toBe(202);
  await expect.poll(() => release, {timeout: 60_000}).toBeDefined();

  server.child.kill('SIGTERM');
  await server.waitForLog(/Stopping/);
  release();
  expect((await server.child).exitCode).toBe(0);
  expect(server.log()).toContain('dispatched to pools.yml');
  expect(github.dispatches).toHaveLength(1);
});
