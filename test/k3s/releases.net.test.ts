import {text} from 'node:stream/consumers';
import {expect, test} from 'vitest';
import {systemClock} from '../../src/base/clock.ts';
import {sha256} from '../../src/base/json.ts';
import {Mirror} from '../../src/providers/k3s/releases/mirror.ts';
import {Releases} from '../../src/providers/k3s/releases/releases.ts';
import {startHttpServer, startProxy, tunnelTo} from '../support/http.ts';
import {nodepool} from '../support/product.ts';
import {scratch} from '../support/scratch.ts';

const TAG = 'v1.34.3+k3s1';
const FILES = {
  'channels/stable': `${TAG}\n`,
  'channels/odd': '<html>',
  'install.sh': '<html>Sign in to the network</html>',
  [`${TAG}/k3s`]: 'binary',
  [`${TAG}/sha256sum-amd64.txt`]: `${sha256('images')}  k3s-airgap-images-amd64.tar.zst\n${sha256('binary')}  k3s\n`,
};
const releasesOf = (source: string, env = {}) => new Releases(new Mirror(source, env, systemClock), false);

test('a mirror with a password is tried again after a transient failure, and is not named to hosts', async () => {
  const seen: string[] = [];
  const {port} = await startHttpServer((request, response) => {
    seen.push(request.headers.authorization);
    response.writeHead(seen.length === 1 ? 503 : 200).end(FILES[decodeURIComponent(request.url.slice(1))]);
  });
  const releases = releasesOf(`http://me:p%40ss@127.0.0.1:${port}/`);
  const {binary} = await releases.release(TAG, 'amd64');
  expect(await Promise.all([1, 2].map(async () => text(await releases.stream(binary))))).toEqual(['binary', 'binary']);
  await releases.closeDownloads();
  expect(seen).toEqual(Array(3).fill(`Basic ${btoa('me:p@ss')}`));
  expect(releases.urlForHosts(binary)).toBeUndefined();
});

test('goes through the proxy that the environment names', async () => {
  const mirror = await startHttpServer((_request, response) => response.end(TAG));
  const proxy = await startProxy(tunnelTo(mirror.port));
  expect(await releasesOf('http://mirror.invalid', {HTTP_PROXY: proxy.url}).newest('stable')).toBe(TAG);
});

test.each(['http', 'https'])(
  'gives up on an %s mirror after three attempts if the proxy closes on CONNECT',
  async scheme => {
    const proxy = await startProxy(socket => socket.destroy());
    await expect(releasesOf(`${scheme}://mirror.invalid`, {HTTP_PROXY: proxy.url}).newest('stable')).rejects.toThrow(
      /^Cannot fetch .*channels\/stable: the connection to the proxy 127.0.0.1:\d+ failed/,
    );
    expect(proxy.targets).toHaveLength(3);
  },
);

test('refuses a web page in place of the installer or a channel', async () => {
  const releases = releasesOf(scratch(FILES));
  await expect(releases.installer()).rejects.toThrow("is not k3s's installer");
  await expect(releases.newest('odd')).rejects.toThrow('names no release');
  await expect(releases.release(TAG, 'arm64')).rejects.toThrow(`add ${TAG}/sha256sum-arm64.txt to the mirror`);
});

test("upgrade raises a cluster's version to its channel's, and never lowers it", async () => {
  const cluster = (version: string, host: string) => `{provider: k3s, version: ${version}, servers: [${host}]}`;
  const cwd = scratch({
    'nodepools.yaml': `clusters:\n  old: ${cluster('1.33.4', 'a')}\n  new: ${cluster('1.35.0', 'b')}\n`,
  });
  const {stdout} = await nodepool(['upgrade'], {cwd, env: {NODEPOOL_K3S_MIRROR: scratch(FILES)}});
  expect(stdout).toContain(TAG);
  expect(stdout).not.toContain('1.35.0');
});
