// Debian's tinyproxy, set up as a company's would be: it tunnels only to port 443, so it never leads to a k3s peer.
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {execa} from 'execa';

export async function startProxy(folder: string, address: string, port: number) {
  const [config, log] = [join(folder, `proxy-${port}.conf`), join(folder, `proxy-${port}.log`)];
  const settings = [`Listen ${address}`, `Port ${port}`, 'ConnectPort 443', 'LogLevel Info', `LogFile "${log}"`];
  writeFileSync(config, `${settings.join('\n')}\n`);
  writeFileSync(log, '');
  const daemon = execa('tinyproxy', ['-d', '-c', config], {reject: false, killSignal: 'SIGKILL'});
  while (!readFileSync(log, 'utf8').includes('Accepting connections')) {
    if (daemon.exitCode !== null) throw new Error(`tinyproxy exited: ${(await daemon).stderr}`);
    await sleep(20);
  }
  return {
    url: `http://${address}:${port}`,
    /** Each as `GET http://host/path` or `CONNECT host:port`. */
    requests: () => readFileSync(log, 'utf8').match(/(?<=Request \(file descriptor \d+\): )\S+ \S+/g) ?? [],
    async stop() {
      daemon.kill();
      await daemon;
    },
  };
}
