// Pauses a host just before each change to it, so that a fault can be injected at an exact point. The points come from
// the commands that the hosts run: nothing here lists the product's steps.
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {text} from 'node:stream/consumers';
import type {Fleet, Host} from '../lab/index.ts';
import {labelNumberer} from './sample.ts';

export interface Point {
  label: string;
  host: Host;
  /** The node that the command acts on. For kubectl, this can differ from the host. */
  node: Host;
  /** The command is part of a step that runs under systemd, and so does not depend on the SSH connection. */
  inSystemdStep: boolean;
}

const INSTALL = `
cat >/etc/lab-breakpoint
chmod 755 /etc/lab-breakpoint
echo "$1" >/etc/lab-breakpoint.url
for program in cp curl mv rm systemctl systemd-run; do
  printf '#!/bin/sh\\n/etc/lab-breakpoint %s "$@"\\nexec /usr/bin/%s "$@"\\n' $program $program >/usr/local/sbin/$program
  chmod 755 /usr/local/sbin/$program
done`;

const VARYING = /[0-9a-f]{64}|\d{14}-[0-9a-f]{4}|(?<=\/kubelet\/pods\/)\S+|\b\d{10}\b|\d+(?=\.part)/g;

/** A stable label for a command: no flags, and no values that differ between runs. */
function labelOf([program, ...args]: string[]): string {
  if (program === 'systemd-run' || program === 'curl') return program;
  const words = args.filter(word => !/^-|^\d+s$|k3s\.yaml$|^(merge|\/dev\/stdin|kube-system)$/.test(word));
  const kept = {mv: words.slice(-1), cp: words.slice(-1), rm: words.slice(0, 1)}[program] ?? words.slice(0, 4);
  return [program, ...kept].join(' ').replace(VARYING, 'X');
}

export async function installBreakpoints(lab: Pick<Fleet, 'gateway' | 'hosts'>) {
  let onCommand = async (_host: Host, _words: string[]) => {};
  const server = createServer(async (request, response) => {
    const host = lab.hosts.find(({address}) => address === request.socket.remoteAddress);
    await onCommand(host, (await text(request).catch(() => '')).split(' '));
    response.end();
  });
  await once(server.listen(0, lab.gateway), 'listening');
  const url = `http://${lab.gateway}:${(server.address() as AddressInfo).port}`;
  const input = readFileSync(new URL('./breakpoint.sh', import.meta.url));
  const installOn = (host: Host) => host.run(INSTALL, {input, args: [url]});
  await Promise.all(lab.hosts.map(installOn));

  return {
    /** For a host that was re-imaged. */
    installOn,
    /** From now on, a host pauses at each point until `onBreakpoint` has finished. */
    watch(onBreakpoint: (point: Point) => unknown) {
      const numberLabel = labelNumberer();
      const latest = new Map<Host, string>();
      onCommand = async (host, [context, ...command]) => {
        if (command.length === 0) return;
        const label = `${host.name}: ${labelOf(command)}`;
        const node = lab.hosts.find(({name}) => name === label.match(/\bh\d+\b/g).at(-1));
        // A retry of a conflicting write or of a drain is not a new point.
        if (command[0] === 'k3s' && latest.get(node) === label) return;
        latest.set(node, label);
        await onBreakpoint({label: numberLabel(label), host, node, inSystemdStep: context === 'inside'});
      };
    },
    close: () => server.close().closeAllConnections(),
  };
}
