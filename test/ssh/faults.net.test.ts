import {createHash, randomBytes} from 'node:crypto';
import {once} from 'node:events';
import {connect} from 'node:net';
import {text} from 'node:stream/consumers';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Upstream} from '../../src/access/tunnel/upstream.ts';
import {scratch} from '../support/scratch.ts';
import {listen, relayTo} from './relay.ts';
import {connectTo, LONG_POLL, poolWith, startSshd, type Sshd} from './sshd.ts';

function behind(jump: Sshd, target: Sshd['target'], knownHosts = '') {
  const pool = poolWith({sshKey: jump.key.text, knownHosts: jump.knownHosts + knownHosts});
  return pool.host({...target, jump: jump.endpoint}, 'lab');
}

test.each(['aes128-gcm@openssh.com', 'aes256-ctr', 'chacha20-poly1305@openssh.com'])(
  'a transfer both ways through a jump host survives many changes of %s keys',
  async cipher => {
    const config = ['RekeyLimit 256K', `Ciphers ${cipher}`, 'LogLevel DEBUG1'];
    const jump = await startSshd({config});
    const sshd = await startSshd({config, key: jump.key});
    const input = randomBytes(2_500_000).toString('hex');
    const digest = (data: string) => createHash('sha256').update(data).digest('hex');
    expect(digest(await behind(jump, sshd.target, sshd.knownHosts).output('cat', {input}))).toBe(digest(input));
    expect(sshd.count('SSH2_MSG_NEWKEYS received')).toBeGreaterThan(2);
  },
);

test('notices at once that a host behind a jump host has disconnected', async () => {
  const jump = await startSshd();
  const sshd = await startSshd({key: jump.key});
  const host = behind(jump, sshd.target, sshd.knownHosts);
  const running = host.run('echo waiting; sleep 5', {onLine: sshd.cut, timeoutMs: 10_000});
  await expect(running).rejects.toThrow('the connection was lost');
  expect(await host.output('echo back')).toBe('back\n');
  expect(jump.count('Accepted publickey')).toBe(1);
});

test('gives up on a host behind a jump host that disconnects during the handshake', {timeout: 20_000}, async () => {
  const jump = await startSshd();
  const port = await listen(socket => socket.resume().end('SSH-2.0-OpenSSH_9.2\r\n'));
  await expect(behind(jump, {...jump.target, port}).hostKey()).rejects.toThrow(
    'cannot connect: the host closed the connection',
  );
});

test('keeps a connection whose keep-alives are stuck in a queue, until the host stops responding', async () => {
  const sshd = await startSshd();
  const relay = await relayTo(sshd);
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  onTestFinished(() => void vi.useRealTimers());
  const host = poolWith(relay.credentials).host(relay.target, 'lab');
  const session = await host.open('while echo alive; do sleep 0.05; done');
  relay.stall();
  for (let seconds = 0; seconds < 120; seconds += 10) {
    expect(await Promise.race([once(session.stdout, 'data'), session.exited])).toBeDefined();
    vi.advanceTimersByTime(10_000);
  }
  vi.advanceTimersByTime(40_000);
  session.stdout.resume();
  expect(await session.exited).toBeUndefined();
});

test('reports that sshd is throttling connections', async () => {
  const sshd = await startSshd({config: ['MaxStartups 1']});
  const idler = connect(sshd.target.port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void idler.destroy());
  await once(idler, 'data');
  await expect(connectTo(sshd).hostKey()).rejects.toMatchObject({
    kind: 'unreachable',
    message: expect.stringMatching(/sshd is throttling new connections.* MaxStartups/),
  });

  // The words of OpenSSH 9.8 and later.
  const port = await listen(socket => socket.resume().end('Not allowed at this time\r\n'));
  await expect(poolWith({}).host({address: '127.0.0.1', port}, 'lab').hostKey()).rejects.toThrow('PerSourcePenalties');
});

test('gives up on a port or a login shell that prints without end', async () => {
  const port = await listen(socket => {
    const timer = setInterval(() => socket.write('hello\r\n'.repeat(100)), 5);
    socket.resume().on('close', () => clearInterval(timer));
  });
  const env = {HOME: scratch({'.ssh/config': 'ConnectTimeout 1'})};
  const noisyPort = poolWith({}, {env}).host({address: '127.0.0.1', port}, 'lab');
  await expect(noisyPort.hostKey()).rejects.toMatchObject({kind: 'unreachable'});
  const host = connectTo(await startSshd({config: ['ForceCommand yes']}));
  await expect(host.run('true', {timeoutMs: 1000})).rejects.toMatchObject({kind: 'timeout'});
});

test("a tunnel's clients share one new connection when the old one has died unnoticed", async () => {
  const sshd = await startSshd();
  const relay = await relayTo(sshd);
  const env = {HOME: scratch({'.ssh/config': 'ConnectTimeout 3'})};
  const server = poolWith(relay.credentials, {env}).host(relay.target, 'lab');
  const upstream = new Upstream([server], await listen(socket => socket.end('api')));
  await server.hostKey();
  relay.stall();
  const replies = [1, 2, 3].map(async () => text(await upstream.open()));
  expect(await Promise.all(replies)).toEqual(['api', 'api', 'api']);
  await expect.poll(() => sshd.count('Accepted publickey'), LONG_POLL).toBe(2);
});
