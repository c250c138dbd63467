// An SSH server that answers for thousands of hosts, which the lab has no room for. It runs no script: it replies to
// the two that a plan sends.
import {once} from 'node:events';
import type {AddressInfo} from 'node:net';
import {createServer} from 'node:net';
import ssh2 from 'ssh2';

export interface FleetReplies {
  facts(address: string): string;
  /** The Kubernetes API's response for a path. */
  api(url: URL): unknown;
}

/** Every address of 127.1.0.0/16 is a host. */
export async function serveFleet(replies: FleetReplies) {
  const key = ssh2.utils.generateKeyPairSync('ecdsa', {bits: 256});
  const listener = createServer(socket => {
    const server = new ssh2.Server({hostKeys: [key.private]}, client => {
      client.on('error', () => {}).on('authentication', attempt => attempt.accept());
      client.on('session', accept =>
        accept().on('exec', (acceptExec, _reject, {command}) => {
          void answer(acceptExec(), command, socket.localAddress, replies).catch(() => {});
        }),
      );
    });
    server.injectSocket(socket);
  });
  await once(listener.listen({port: 0, host: '0.0.0.0', backlog: 4096}), 'listening');
  const {port} = listener.address() as AddressInfo;
  return {port, knownHosts: `[127.1.*]:${port} ${key.public}\n`, close: () => listener.close()};
}

async function receive(channel, size: string): Promise<string> {
  // The client sends nothing until it is asked, so all that arrives belongs to this message.
  let bytes = Buffer.alloc(0);
  while (bytes.length < Number(size)) {
    const chunk = channel.read();
    if (chunk) bytes = Buffer.concat([bytes, chunk]);
    else await once(channel, 'readable');
  }
  return String(bytes);
}

/** The host's side of src/ssh/launch.sh. */
async function answer(channel, command: string, address: string, replies: FleetReplies): Promise<void> {
  const [, nonce, size] = /set -- (\w+) \S+ (\d+)/.exec(await receive(channel, /head -c (\d+)/.exec(command)[1]));
  channel.stderr.write(`\n${nonce}:ready\n`);
  const paths = /^set -- (.*)$/m.exec(await receive(channel, size))[1].match(/\/api[^' ]+/g);
  channel.stderr.write(`\n${nonce}:start\n`);
  const lines = paths?.map(path => `${JSON.stringify(replies.api(new URL(path, 'https://api')))}\n`);
  channel.write(`\n${nonce}:start\n${lines?.join('') ?? replies.facts(address)}`, () => {
    channel.exit(0);
    channel.end();
  });
}
