import {createHash, randomBytes} from 'node:crypto';
import {once} from 'node:events';
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:net';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {text} from 'node:stream/consumers';
import {setTimeout} from 'node:timers/promises';
import {describe, expect, onTestFinished, test} from 'vitest';
import {connectTo, credentialsFor, freePort, LONG_POLL, poolWith, startCertifiedSshd, startSshd} from './sshd.ts';
import {attachInTerminal} from './terminal.ts';

describe.each([
  ['ssh2', startSshd],
  ['OpenSSH', startCertifiedSshd],
] as const)('over %s', (_, start) => {
  test('runs a script with its arguments, and gives both streams and the exit code', async () => {
    const host = connectTo(await start());
    const args = ["it's", '', '$(id) `id` \\ !', 'two\nlines', 'é'];
    const result = await host.run('printf "<%s>" "$@"; echo oops >&2; exit 3', {args});
    expect(result).toMatchObject({exitCode: 3, stdout: args.map(arg => `<${arg}>`).join(''), stderr: 'oops\n'});
    await expect(host.output('echo why >&2; exit 4')).rejects.toMatchObject({
      message: 'lab/gpu 127.0.0.1: a command failed with exit code 4.',
      output: 'why',
    });
  });

  test('keeps the script and its arguments off every command line', async () => {
    const host = connectTo(await start());
    const secret = randomBytes(12).toString('hex');
    const commandLines = await host.output('cat /proc/[0-9]*/cmdline 2>/dev/null; :', {args: [secret]});
    expect(commandLines).toContain('head -c');
    expect(commandLines).not.toContain(secret);
  });

  test('passes binary input unchanged, from a buffer or a stream, and an empty one otherwise', async () => {
    const host = connectTo(await start());
    const data = randomBytes(5_000_000);
    const digest = `${createHash('sha256').update(data).digest('hex')}  -\n`;
    expect(await host.output('sha256sum', {input: data})).toBe(digest);
    expect(await host.output('sha256sum', {input: Readable.from([data.subarray(0, 7), data.subarray(7)])})).toBe(
      digest,
    );
    expect(await host.output('wc -c')).toBe('0\n');
    expect(await host.output('echo unread', {input: data})).toBe('unread\n');
  });

  test('fails when its input does', async () => {
    const host = connectTo(await start());
    const input = new Readable({read: () => void input.destroy(new Error('the download broke'))});
    await expect(host.run('cat', {input})).rejects.toThrow('the download broke');
  });

  test('leaves out what the login shell prints', async () => {
    const sshd = await start({config: ['ForceCommand printf Hi; seq 9999 >&2; eval "$SSH_ORIGINAL_COMMAND"']});
    expect(await connectTo(sshd).run('printf out; printf err >&2')).toMatchObject({stdout: 'out', stderr: 'err'});
  });

  test('says what a login that runs no commands printed', async () => {
    const sshd = await start({config: ['ForceCommand echo Please log in as ubuntu; exit 142']});
    await expect(connectTo(sshd).run('true')).rejects.toThrow(
      /cannot run commands \(exit code 142\).*\nPlease log in as/,
    );
  });

  test('streams whole lines', async () => {
    const lines: string[] = [];
    const onLine = (line: string, stream: string) => lines.push(`${stream} ${line}`);
    await connectTo(await start()).run('printf o; sleep 0.1; printf "ne\\r\\ntwo"; echo three >&2', {onLine});
    expect(lines.sort()).toEqual(['stderr three', 'stdout one', 'stdout two']);
  });

  test('ends a script at its deadline, on the host too', async () => {
    const sshd = await start();
    const host = connectTo(sshd);
    await expect(host.run('echo $$ >~/pid; exec sleep 600', {timeoutMs: 3000})).rejects.toMatchObject({
      kind: 'timeout',
      message: 'lab/gpu 127.0.0.1: a command did not finish within 3s.',
    });
    const pid = readFileSync(join(sshd.home, 'pid'), 'utf8').trim();
    await expect.poll(() => existsSync(`/proc/${pid}`), LONG_POLL).toBe(false);
  });

  test('stops endless output, and the connection goes on working', async () => {
    const host = connectTo(await start());
    await expect(host.run('yes', {maxOutputBytes: 100_000})).rejects.toMatchObject({kind: 'output'});
    await expect(host.run('yes >&2')).rejects.toMatchObject({kind: 'output'});
    expect(await host.output('echo fine')).toBe('fine\n');
  });

  test('runs many commands at once on one connection, though sshd allows few sessions', async () => {
    const sshd = await start({config: ['MaxSessions 3']});
    const pool = poolWith({...credentialsFor(sshd), knownHosts: sshd.knownHosts});
    const numbers = Array.from({length: 30}, (_, index) => String(index));
    const echo = (number: string) => pool.host(sshd.target, `lab/p${number}`).output('printf $1', {args: [number]});
    expect(await Promise.all(numbers.map(echo))).toEqual(numbers);
    expect(sshd.count('Accepted publickey')).toBe(1);
  });

  test('after a drop, repeats only a script that may be repeated, and connects again for the next', async () => {
    const sshd = await start();
    const host = connectTo(sshd);
    const interrupted = (name: string, repeatable: boolean) =>
      host.output('[ -e ~/"$1" ] && exit; touch ~/"$1"; echo waiting; exec sleep 5', {
        args: [name],
        repeatable,
        onLine: sshd.cut,
      });
    await expect(interrupted('once', false)).rejects.toMatchObject({
      kind: 'unreachable',
      message: 'lab/gpu 127.0.0.1: the connection was lost.',
    });
    expect(await interrupted('twice', true)).toBe('');
    expect(sshd.count('Accepted publickey')).toBe(3);
  });

  test('a long-lived session holds its lock until it is closed or its connection ends', async () => {
    const sshd = await start();
    const host = connectTo(sshd);
    const isFree = async () => (await host.run('flock -n ~/lock true')).exitCode === 0;
    for (const end of ['close', 'cut']) {
      const session = await host.open('exec 9>~/lock; flock 9; echo held; cat');
      expect(String(await once(session.stdout, 'data'))).toBe('held\n');
      expect(await isFree()).toBe(false);
      if (end === 'close') session.close();
      else sshd.cut();
      expect(await session.exited).toBeUndefined();
      await expect.poll(isFree, LONG_POLL).toBe(true);
    }
  });

  test('forwards TCP, and tells a closed port from an sshd that forbids it', async () => {
    const port = await freePort();
    const server = createServer(socket => socket.pipe(socket)).listen(port, '127.0.0.1');
    onTestFinished(() => void server.close());
    const host = connectTo(await start());
    expect(await text((await host.forward('127.0.0.1', port)).end('echo'))).toBe('echo');
    await expect(host.forward('127.0.0.1', 1)).rejects.toThrow(
      'cannot reach 127.0.0.1 port 1 from there (Connection refused)',
    );
    const strict = connectTo(await start({config: ['AllowTcpForwarding no']}));
    await expect(strict.forward('127.0.0.1', port)).rejects.toThrow(/sshd forbids forwarding .* AllowTcpForwarding/);
  });

  test('does not take an exit code for success when the output was cut short', async () => {
    const sshd = await start();
    const script = '(sleep 1; echo half; sleep 3; echo rest) & exit 0';
    await expect(connectTo(sshd).run(script, {onLine: sshd.cut})).rejects.toThrow('the connection was lost');
  });

  test('gives the exit code of a script that closes its output long before it ends, even 255', async () => {
    const session = await connectTo(await start()).open('exec >&- 2>&-; sleep 0.5; exit 255');
    session.stdin.end();
    expect(await Promise.all([text(session.stdout), text(session.stderr), session.exited])).toEqual(['', '', 255]);
  });

  test('keeps the output of a script that ends before anything reads it', async () => {
    const session = await connectTo(await start()).open('seq 20000');
    await setTimeout(300);
    expect((await text(session.stdout)).split('\n')).toHaveLength(20_001);
  });

  test('gives a script a terminal of the right size', async () => {
    const sshd = await start();
    writeFileSync(join(sshd.home, "it's"), 'found');
    const script = `stty size; trap 'stty size; cat ~/it?s; exit 5' WINCH; echo waiting; while sleep 0.1; do :; done`;
    const {stdout, exitCode} = await attachInTerminal(sshd, script);
    expect(stdout).toMatch(/31 97\r+\nwaiting\r+\n31 100\r+\nfound/);
    expect(exitCode).toBe(5);
    const refused = await attachInTerminal(await start({config: ['PermitTTY no']}), 'true');
    expect(refused.stdout).toMatch(/sshd refused to allocate a terminal|PTY allocation request failed/);
  });
});
