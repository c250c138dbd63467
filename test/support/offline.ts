/** Wraps a command so that it runs in its own network namespace, with loopback and no uplink. Needs no root. */
export function offline(command: readonly string[]): [string, string[]] {
  const flags = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  // The caller's certificates are of no use here, and each start of Node 20 would parse them all.
  const script = 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec env -u NODE_EXTRA_CA_CERTS "$@"';
  return ['unshare', [...flags, 'sh', '-c', script, 'sh', ...command]];
}
