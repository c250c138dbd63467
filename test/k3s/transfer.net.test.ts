// Uploads and downloads through a real sshd, with a scratch folder as the host's staging folder.
import {createHash, randomBytes} from 'node:crypto';
import {readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {setTimeout} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {download, isStaged, skipBytes, upload} from '../../src/providers/k3s/steps/transfer.ts';
import {listen} from '../ssh/relay.ts';
import {connectTo, LONG_POLL, startSshd} from '../ssh/sshd.ts';
import {scratch} from '../support/scratch.ts';

const MIB = 2 ** 20;
const CONTENT = randomBytes(4 * MIB);
const sha256 = createHash('sha256').update(CONTENT).digest('hex');

async function stagingHost() {
  const sshd = await startSshd();
  const connection = connectTo(sshd);
  const folder = scratch();
  const [lines, offsets] = [[] as string[], [] as number[]];
  const run = async (script: string, options) =>
    connection.run(script.replace(/^STAGED=.*/m, `STAGED=${folder}`), await options());
  const clock = {now: () => Date.now() * 100, sleep: setTimeout};
  const log = (line: string) => lines.push(line);
  const transfer = {remote: {where: 'lab/gpu a1', run}, name: 'k3s', sha256, clock, log};
  const open = async (offset: number, afterEachMib) => {
    async function* chunks() {
      for (let at = offset; at < CONTENT.length; at += MIB) {
        yield CONTENT.subarray(at, at + MIB);
        if (at + MIB < CONTENT.length) await afterEachMib((at + MIB) / MIB);
      }
    }
    offsets.push(offset / MIB);
    return Readable.from(chunks());
  };
  return {
    sshd,
    folder,
    lines,
    offsets,
    transfer,
    send: (afterEachMib = async (_sent: number): Promise<unknown> => undefined, options = {}) =>
      upload({...transfer, ...options}, {bytes: CONTENT.length, open: offset => open(offset, afterEachMib)}),
    untilReported: (mib: number) => expect.poll(() => lines, LONG_POLL).toContain(`sending k3s: ${mib}.0 of 4.0 MiB`),
    expectStaged() {
      expect(readdirSync(folder)).toEqual([sha256]);
      expect(readFileSync(join(folder, sha256)).equals(CONTENT)).toBe(true);
    },
  };
}

test('a slow upload reports what has arrived, and outlasts the time that a stall may take', async () => {
  const host = await stagingHost();
  expect(await isStaged(host.transfer)).toBe(false);
  await host.send(sent => Promise.all([host.untilReported(sent), setTimeout(1500)]), {stallMs: 4000});
  host.expectStaged();
  expect(statSync(join(host.folder, sha256)).mode & 0o777).toBe(0o600);
  expect(await isStaged(host.transfer)).toBe(true);
});

test('a stalled upload says where it stopped, and the next one sends only the rest', async () => {
  const host = await stagingHost();
  await expect(host.send(() => new Promise(() => {}), {stallMs: 3000})).rejects.toThrow(
    'lab/gpu a1: sending k3s stalled at 1.0 of 4.0 MiB: nothing arrived for 3s.',
  );
  await host.send();
  expect(host.offsets).toEqual([0, 1]);
  expect(host.lines).toContain('sending k3s: resuming at 1.0 of 4.0 MiB');
  host.expectStaged();
});

test('an upload resumes after each dropped connection', async () => {
  const host = await stagingHost();
  await host.send(async sent => {
    if (sent > 2) return;
    await host.untilReported(sent);
    host.sshd.cut();
    await new Promise(() => {});
  });
  expect(host.offsets).toEqual([0, 1, 2]);
  host.expectStaged();
});

test('a damaged part is sent again, and a file with another checksum is not kept', async () => {
  const host = await stagingHost();
  writeFileSync(join(host.folder, `${sha256}.1.part`), Buffer.alloc(MIB));
  await host.send();
  expect(host.offsets).toEqual([1, 0]);
  await expect(host.send(undefined, {sha256: '0'.repeat(64)})).rejects.toThrow(
    'cannot store k3s: what arrived does not match its checksum.',
  );
  host.expectStaged();
});

test("a host's failed download keeps an upload's part, and a finished one removes it", async () => {
  const host = await stagingHost();
  const serve = async (body: Buffer) => {
    const head = Buffer.from(`HTTP/1.1 200 OK\r\nContent-Length: ${CONTENT.length}\r\n\r\n`);
    return `http://127.0.0.1:${await listen(socket => socket.once('data', () => socket.end(Buffer.concat([head, body]))))}`;
  };
  writeFileSync(join(host.folder, `${sha256}.1.part`), CONTENT.subarray(0, MIB));
  expect(await download(host.transfer, await serve(CONTENT.subarray(0, 100)))).toContain('curl: (18)');
  expect(readdirSync(host.folder)).toEqual([`${sha256}.1.part`]);
  expect(await download(host.transfer, await serve(CONTENT))).toBeUndefined();
  host.expectStaged();
});

test.each([0, 2, 3, 4, 6])('a source that cannot seek skips %i bytes', async offset => {
  const rest = await skipBytes(Readable.from([Buffer.from('abc'), Buffer.from('def')]), offset).toArray();
  expect(rest.join('')).toBe('abcdef'.slice(offset));
});

test("a failed download does not show the password of the host's proxy", async () => {
  const host = await stagingHost();
  const failure = await download(host.transfer, 'https://127.0.0.1:1', [
    'https_proxy=http://ops:hun#ter/2@127.0.0.1:1',
    'no_proxy=',
    'NO_PROXY=',
  ]);
  expect(failure).toContain('curl: (5)');
  expect(failure).not.toContain('hun#ter');
});
