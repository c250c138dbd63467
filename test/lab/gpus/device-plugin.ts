// A stand-in for NVIDIA's device plugin. It speaks the kubelet's v1beta1 gRPC API, so the Node's capacity and
// allocatable are the kubelet's own. Usage: device-plugin.mjs [FILE], where it exits once FILE is gone.
import {once} from 'node:events';
import {existsSync, globSync, readFileSync, rmSync} from 'node:fs';
import {connect, createServer, type ServerHttp2Stream} from 'node:http2';
import {createConnection} from 'node:net';
import {setTimeout as sleep} from 'node:timers/promises';
import {readGpus} from './state.ts';

/** The kubelet's `root-dir` does not move this folder. */
const FOLDER = '/var/lib/kubelet/device-plugins';
const ENDPOINT = 'nvidia-gpu.sock';
const SOCKET = `${FOLDER}/${ENDPOINT}`;
/** Feature discovery, the toolkit and this plugin: all are critical pods, so none can preempt another. */
const PODS_NEEDED = 3;
const POLL_MS = 250;

/** A length-delimited protobuf field of less than 128 bytes. */
function field(number: number, ...parts: (string | Buffer)[]): Buffer {
  const content = Buffer.concat(parts.map(part => Buffer.from(part)));
  return Buffer.concat([Buffer.of((number << 3) | 2, content.length), content]);
}

function message(...fields: Buffer[]): Buffer {
  const framed = Buffer.concat([Buffer.alloc(5), ...fields]);
  framed.writeUInt32BE(framed.length - 5, 1);
  return framed;
}

async function listAndWatch(stream: ServerHttp2Stream): Promise<void> {
  let sent: Buffer | undefined;
  while (!stream.destroyed) {
    const devices = readGpus().map(({slot, healthy}) =>
      field(1, field(1, `GPU-${slot}`), field(2, healthy ? 'Healthy' : 'Unhealthy')),
    );
    const list = message(...devices);
    if (!sent?.equals(list)) stream.write(list);
    sent = list;
    await sleep(POLL_MS);
  }
}

/** Returns the function that stops it. */
async function serve(): Promise<() => void> {
  const server = createServer();
  const sessions: {destroy(): void}[] = [];
  server.on('session', session => sessions.push(session));
  server.on('stream', (stream: ServerHttp2Stream, {':path': path = ''}) => {
    stream.on('error', () => {}).resume();
    stream.respond({':status': 200, 'content-type': 'application/grpc'}, {waitForTrailers: true});
    stream.on('wantTrailers', () => stream.sendTrailers({'grpc-status': '0'}));
    if (path.endsWith('/ListAndWatch')) void listAndWatch(stream);
    // The kubelet allocates for one container at a time, which needs no device files here.
    else stream.end(path.endsWith('/Allocate') ? message(field(1)) : message());
  });
  rmSync(SOCKET, {force: true});
  await once(server.listen(SOCKET), 'listening');
  return () => {
    for (const session of sessions) session.destroy();
    server.close();
  };
}

async function register(): Promise<boolean> {
  const session = connect('http://localhost', {createConnection: () => createConnection(`${FOLDER}/kubelet.sock`)});
  session.on('error', () => {});
  const request = session.request({
    ':method': 'POST',
    ':path': '/v1beta1.Registration/Register',
    'content-type': 'application/grpc',
  });
  let accepted = false;
  request.on('trailers', trailers => (accepted = trailers['grpc-status'] === '0')).on('error', () => {});
  request.end(message(field(1, 'v1beta1'), field(2, ENDPOINT), field(3, 'nvidia.com/gpu'))).resume();
  await new Promise(resolve => request.on('close', resolve));
  session.destroy();
  return accepted;
}

/** A kubelet admits its pods again when it starts, and rejects those beyond `max-pods`. */
function isAdmitted(): boolean {
  const files = globSync('/etc/rancher/k3s/{config.yaml,config.yaml.d/*.yaml}').sort();
  const limits = files.flatMap(file => [...readFileSync(file, 'utf8').matchAll(/max-pods=(\d+)/g)]);
  return Number(limits.at(-1)?.[1] ?? 110) >= PODS_NEEDED;
}

const [lifeline = '/'] = process.argv.slice(2);
let stop: (() => void) | undefined;
while (existsSync(lifeline)) {
  const isBroken = existsSync('/etc/lab-gpus-broken');
  // A kubelet that starts removes every socket in the folder, and the plugins then register again.
  if (isBroken || !existsSync(SOCKET)) {
    stop?.();
    stop = undefined;
  }
  if (!stop && !isBroken && existsSync(`${FOLDER}/kubelet.sock`) && isAdmitted()) {
    stop = await serve();
    if (!(await register())) rmSync(SOCKET, {force: true});
  }
  await sleep(POLL_MS);
}
stop?.();
