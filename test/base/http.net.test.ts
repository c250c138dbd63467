import {setTimeout} from 'node:timers/promises';
import {expect, test, vi} from 'vitest';
import {HttpClient} from '../../src/base/http.ts';
import {startHttpServer, startProxy, tunnelTo} from '../support/http.ts';
import {fakeClock} from './fake-clock.ts';

const client = (options = {}) => new HttpClient({env: {}, clock: fakeClock(), ...options});
const readText = (response: Response) => response.text();

test.each([
  ['a GET', {}, 503, 3],
  ['a GET', {}, 429, 3],
  ['a GET', {}, 403, 1],
  ['a POST', {method: 'POST'}, 503, 1],
  ['an idempotent POST', {method: 'POST', idempotent: true}, 503, 3],
])('%s (%j) that gets a %i is sent %i times', async (_name, request, status, attempts) => {
  const listener = vi.fn((_request, response) => response.writeHead(status).end('reason'));
  const {url} = await startHttpServer(listener);
  expect(await client().request(url, request)).toMatchObject({status, text: 'reason'});
  expect(listener).toHaveBeenCalledTimes(attempts);
});

test("neither a POST nor Octokit's fetch is repeated after the connection drops", async () => {
  const listener = vi.fn(request => request.socket.destroy());
  const {url} = await startHttpServer(listener);
  await expect(client().request(url, {method: 'POST'})).rejects.toThrow('other side closed');
  await expect(client().fetch(url)).rejects.toThrow('fetch failed');
  expect(listener).toHaveBeenCalledTimes(2);
});

test('a request times out if the server does not respond', async () => {
  const {url} = await startHttpServer(() => {});
  await expect(client({timeoutMs: 100}).request(url)).rejects.toThrow(/timeout/i);
});

test('a download may outlast the timeout while data keeps arriving', async () => {
  const {url} = await startHttpServer(async (_request, response) => {
    for (let sent = 0; sent < 40; sent++) await setTimeout(100, response.write('x'));
    response.end();
  });
  expect(await client({timeoutMs: 2000}).download(url, {}, readText)).toHaveLength(40);
});

test('a stalled download starts again', async () => {
  let attempts = 0;
  const {url} = await startHttpServer((_request, response) =>
    ++attempts === 1 ? response.write('a') : response.end('ab'),
  );
  expect(await client({timeoutMs: 1000}).download(url, {}, readText)).toBe('ab');
});

test.each([
  ['refuses', socket => socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n'), /refused .*HTTP 407/],
  ['accepts and closes', socket => socket.end('HTTP/1.1 200 OK\r\n\r\n'), /closed|ECONNRESET|EPIPE/],
  ['never responds', () => {}, /proxy .* failed .*Timeout/],
])('gives up after three attempts if the proxy %s', async (_name, onConnect, message) => {
  const proxy = await startProxy(onConnect);
  const http = client({env: {HTTP_PROXY: proxy.url}, timeoutMs: 1000});
  await expect(http.download('http://a.invalid', {}, readText)).rejects.toThrow(message);
  expect(proxy.targets).toHaveLength(3);
});

test('chooses the route again after a redirect', async () => {
  const far = await startHttpServer((_request, response) => response.end('far'));
  const near = await startHttpServer((_request, response) =>
    response.writeHead(302, {location: 'http://far.invalid'}).end(),
  );
  const proxy = await startProxy(tunnelTo(far.port));
  expect(await client({env: {HTTP_PROXY: proxy.url}}).download(near.url, {}, readText)).toBe('far');
  expect(proxy.targets).toEqual(['far.invalid:80']);
});
