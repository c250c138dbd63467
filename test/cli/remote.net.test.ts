import {randomBytes} from 'node:crypto';
import {once} from 'node:events';
import {chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync} from 'node:fs';
import {connect, createServer} from 'node:net';
import {join} from 'node:path';
import {buffer} from 'node:stream/consumers';
import {setTimeout} from 'node:timers/promises';
import {execa} from 'execa';
import {describe, expect, onTestFinished, test} from 'vitest';
import {listen, passOn} from '../ssh/relay.ts';
import {freePort, LONG_POLL, startSshd} from '../ssh/sshd.ts';
import {scratch} from '../support/scratch.ts';
import {projectOn} from './ssh-project.ts';
import {atTerminal} from './terminal.ts';

const startSeveral = (count: number) => Promise.all(Array.from({length: count}, () => startSshd()));
const filesIn = (folder: string) =>
  readdirSync(folder, {recursive: true, withFileTypes: true})
    .filter(entry => entry.isFile())
    .map(entry => join(entry.parentPath, entry.name).slice(folder.length + 1))
    .sort();

describe('exec', () => {
  test('fans out over a pool, prefixes each line, and fails if any node does', async () => {
    const [server, a, b, down] = await startSeveral(4);
    writeFileSync(join(a.home, 'note'), 'one\ntwo');
    await down.stop();
    const {stdout, stderr, exitCode} = await projectOn([server, a, b, down]).run([
      'exec',
      'gpu',
      '--',
      'cat ~/note || exit 7',
    ]);
    expect({stdout, exitCode}).toEqual({stdout: 'n1: one\nn1: two', exitCode: 7});
    expect(stderr).toMatch(/n2: cat: .*No such file/);
    expect(stderr).toMatch(/cannot connect.*\n.*The command failed on 2 of 3 nodes: n2 \(7\) and n3\./);
    expect(server.count('Connection from')).toBe(0);
  });

  test('on one node passes arguments, bytes and the exit code as they are', async () => {
    const input = randomBytes(3_000_000);
    const args = [
      'exec',
      'lab/servers/n0',
      '--',
      'sh',
      '-c',
      'cat; printf "<%s>" "$@" >&2; exit 9',
      'sh',
      '-f',
      'a  b',
      '$HOME',
    ];
    const {stdout, stderr, exitCode} = await projectOn(await startSeveral(1)).run(args, {
      input,
      encoding: 'buffer',
      stripFinalNewline: false,
    });
    expect([input.equals(stdout), Buffer.from(stderr).toString(), exitCode]).toEqual([true, '<-f><a  b><$HOME>', 9]);
  });

  test('gives one node a terminal', async () => {
    const {options} = projectOn(await startSeveral(1));
    const args = ['exec', 'lab', '--', 'tty; printf Name:; read name; echo "hello $name"; exit 3'];
    const {stdout, exitCode} = await atTerminal(args, options, {'Name:': 'you\r'});
    expect({stdout, exitCode}).toEqual({stdout: expect.stringMatching(/^\/dev\/pts[^]*hello you/), exitCode: 3});
  });

  test('--login reads the profile, and is suggested when a command is not found', async () => {
    const [host] = await startSeveral(1);
    writeFileSync(join(host.home, '.profile'), 'PATH=$HOME:$PATH\n');
    writeFileSync(join(host.home, 'torchrun'), '#!/bin/sh\nprintf "<%s>" "$@"\n', {mode: 0o755});
    const {run} = projectOn([host]);
    const missing = await run(['exec', 'lab', '--', 'torchrun', 'a  b']);
    expect([missing.exitCode, missing.stderr]).toEqual([127, expect.stringContaining('add --login')]);
    const found = await run(['exec', 'lab', '--login', '--', 'torchrun', 'a  b', '$HOME']);
    expect([found.exitCode, found.stdout], String(found.stderr)).toEqual([0, 'n0: <a  b><$HOME>']);
  });

  test('--parallel limits the nodes that run at once, and --log-dir gives each a file', async () => {
    const {run, options} = projectOn(await startSeveral(3));
    const turn = join(scratch(), 'turn');
    const command = `mkdir ${turn} && sleep 0.3 && rmdir ${turn} && echo out && sleep 0.1 && echo err >&2`;
    const {exitCode, stderr} = await run(['exec', 'lab', '--parallel', '1', '--log-dir', 'logs/a', '--', command]);
    const folder = join(options.cwd, 'logs/a');
    expect([exitCode, filesIn(folder)], String(stderr)).toEqual([0, ['n0.log', 'n1.log', 'n2.log']]);
    expect(readFileSync(join(folder, 'n1.log'), 'utf8')).toBe('out\nerr\n');
    expect((await run(['exec', 'lab', '--parallel', '0', '--', 'true'])).stderr).toContain(
      '--parallel must be a whole number',
    );
    expect((await run(['exec', 'lab', '--log-dir', 'logs/a/n0.log', '--', 'true'])).stderr).toContain(
      'Cannot write logs',
    );
  });

  test('a pool waits for a reader that does not read', async () => {
    const [host] = await startSeveral(1);
    const written = () => Number(readFileSync(join(host.home, 'count'), 'utf8'));
    const command =
      'for n in $(seq 40); do echo $n >next; mv next count; yes "$(seq -s " " 200)" | head -c 1000000; done';
    const running = projectOn([host]).run(['exec', 'lab', '--', `cd; ${command}`], {buffer: false});
    await once(running.stdout.pause(), 'readable');
    for (let before = 0; before !== written(); await setTimeout(1000)) before = written();
    expect(written()).toBeLessThan(20);
    running.stdout.removeAllListeners('readable').resume();
    expect([(await running).exitCode, written()]).toEqual([0, 40]);
  });

  test('exits when its stdout is closed', async () => {
    const running = projectOn(await startSeveral(1)).run(['exec', 'lab/servers/n0', '--', 'yes'], {buffer: false});
    await once(running.stdout, 'data');
    running.stdout.destroy();
    expect((await running).exitCode).toBe(141);
  });
});

describe('sync', () => {
  test('shows its progress at a terminal', async () => {
    const {options} = projectOn(await startSeveral(1));
    writeFileSync(join(options.cwd, 'weights'), randomBytes(2_000_000));
    const {stdout, exitCode} = await atTerminal(['sync', 'weights', 'lab:~/'], {
      ...options,
      env: {...options.env, TERM: 'xterm'},
    });
    expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/n0: 100%, 2\.00M at \S+B\/s.*copied/s)]);
  });

  test('uploads to every node what git does not ignore, and downloads it again, with ~ and spaces', async () => {
    const [server, a, b] = await startSeveral(3);
    const kept = ['.gitignore', "it's $HOME.txt", 'keep.log', 'src/.gitignore', 'src/a/out/x'];
    const files = Object.fromEntries(
      [...kept, 'drop [1].log', 'a/out/x', 'src/cache', 'private'].map(name => [`my code/${name}`, name]),
    );
    Object.assign(files, {'my code/.gitignore': '*.log\n!keep.log\na/out\n', 'my code/src/.gitignore': 'cache'});
    const {cwd, run} = projectOn([server, a, b], {files});
    await execa('git', ['init', '-q'], {cwd});
    writeFileSync(join(cwd, '.git/info/exclude'), 'private');

    expect(await run(['sync', 'my code', 'lab/gpu:~/new folder/deep/'])).toMatchObject({
      exitCode: 0,
      stdout: '',
      stderr: '',
    });
    for (const {home} of [a, b]) expect(filesIn(join(home, 'new folder/deep/my code'))).toEqual(kept);
    expect((await run(['sync', 'lab/gpu/n2:~/new folder/deep/my code/', '~/back/here'])).exitCode).toBe(0);
    expect(filesIn(join(cwd, 'back/here'))).toEqual(kept);
  });

  test('prefers .skyignore, and reads .gitignore outside a repository too', async () => {
    const [sshd] = await startSeveral(1);
    const code = {'.gitignore': 'a\n.*', a: '', b: ''};
    const {run} = projectOn([sshd]);
    await run(['sync', `${scratch(code)}/`, `lab:${sshd.home}/git`]);
    await run(['sync', `${scratch({...code, '.skyignore': 'b\n.*'})}/`, `lab:${sshd.home}/sky`]);
    expect([filesIn(join(sshd.home, 'git')), filesIn(join(sshd.home, 'sky'))]).toEqual([['b'], ['a']]);
  });

  test('leaves the mode of the folder that takes the files, and gives new files their own', async () => {
    const [sshd] = await startSeveral(1);
    const code = scratch({secret: '', script: ''});
    const modes = {'.': 0o777, secret: 0o600, script: 0o700};
    for (const [name, mode] of Object.entries(modes)) chmodSync(join(code, name), mode);
    chmodSync(sshd.home, 0o750);
    await projectOn([sshd]).run(['sync', `${code}/`, 'lab:~/']);
    expect(Object.keys(modes).map(name => statSync(join(sshd.home, name)).mode & 0o777)).toEqual([0o750, 0o600, 0o700]);
  });

  test('retries when the connection breaks midway', async () => {
    const [sshd] = await startSeveral(1);
    let connections = 0;
    const port = await listen(client => {
      const server = passOn(client, sshd.target.port);
      const isFirst = ++connections === 1;
      client.on('data', () => isFirst && client.bytesRead > 1e6 && client.destroy());
      client.on('close', () => server.destroy());
    });
    const through = (text: string) => text.replace(`:${sshd.target.port}`, `:${port}`);
    const data = randomBytes(8e6);
    const {run} = projectOn([{...sshd, endpoint: through(sshd.endpoint), knownHosts: through(sshd.knownHosts)}], {
      files: {data},
    });
    expect(await run(['sync', 'data', 'lab:~'])).toMatchObject({
      exitCode: 0,
      stderr: 'n0: the connection failed; trying again',
    });
    expect(readFileSync(join(sshd.home, 'data')).equals(data)).toBe(true);
  });

  test('says when the host has no rsync', async () => {
    const bin = scratch();
    for (const name of ['sh', 'head', 'id', 'mkdir']) symlinkSync(`/usr/bin/${name}`, join(bin, name));
    const sshd = await startSshd({config: [`ForceCommand PATH=${bin}; eval "$SSH_ORIGINAL_COMMAND"`]});
    const {stderr} = await projectOn([sshd]).run(['sync', 'nodepools.yaml', 'lab:']);
    expect(stderr).toMatch(/^[^\n]*n0: rsync is not installed there. Install it.$/);
  });

  test('does not retry a permanent failure', async () => {
    const {run} = projectOn(await startSeveral(1));
    for (const [from, to, message] of [
      ['lab:~/absent', '.', 'No such file'],
      ['nodepools.yaml', 'lab:/dev/null/a/b', 'Not a directory'],
    ]) {
      const {stderr, exitCode} = await run(['sync', from, to]);
      expect({stderr, exitCode}).toEqual({stderr: expect.stringContaining(message), exitCode: 1});
      expect(stderr).not.toContain('trying again');
    }
  });
});

test('forward carries connections, also after a drop, until it is interrupted', async () => {
  const [sshd] = await startSeveral(1);
  const remote = await freePort();
  const echo = createServer({allowHalfOpen: true}, socket => socket.pipe(socket)).listen(remote, '127.0.0.1');
  onTestFinished(() => void echo.close());
  const {run} = projectOn([sshd]);
  expect((await run(['forward', 'lab', `${remote}`])).stderr).toContain(
    `Cannot listen on port ${remote}: it is in use`,
  );

  const running = run(['forward', 'lab', `:${remote}`]);
  onTestFinished(() => void running.kill());
  const local = Number(/^127.0.0.1:(\d+) -> n0:/.exec(String(await once(running.stdout, 'data')))[1]);
  const data = randomBytes(5e6);
  const echoes = async () => data.equals(await buffer(connect(local, '127.0.0.1').end(data)));
  expect(await echoes()).toBe(true);
  sshd.cut();
  await expect.poll(echoes, LONG_POLL).toBe(true);
  running.kill('SIGINT');
  expect((await running).exitCode).toBe(130);
});

test('says what is wrong with a target or a path before it does anything', async () => {
  const {run} = projectOn(await startSeveral(2));
  const cases = {
    'exec lab/gpu/n9 -- true': 'lab/gpu has no reachable node "n9". Did you mean "n1"?',
    'exec lab/pod/default -- true': 'is not a valid target',
    'exec lab': 'A shell needs a terminal',
    'sync lab:/etc/hostname .': 'A download takes one node, and lab has 2',
    'sync absent lab:': 'There is no absent to copy',
    'sync a b': 'One side must be TARGET:PATH',
    'forward lab/gpu 80:http': 'is not LOCAL:REMOTE',
  };
  for (const [command, message] of Object.entries(cases)) {
    expect(await run(command.split(' '))).toMatchObject({exitCode: 1, stderr: expect.stringContaining(message)});
  }
});
