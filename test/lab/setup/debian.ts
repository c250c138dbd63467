// The Debian releases that a lab host can run. The suite and package list are the cache key of each root file system,
// so changing them rebuilds it.
const ON_EVERY_HOST = [
  ...['systemd', 'systemd-sysv', 'dbus', 'openssh-server', 'sudo', 'iproute2', 'iptables', 'nftables', 'procps'],
  ...['curl', 'ca-certificates', 'openssl', 'rsync', 'zstd', 'zsh', 'fish', 'tcsh'],
];

export const DEBIAN = {
  /** The stand-in k3s and the pod image always take their programs from this release. */
  12: {
    suite: 'bookworm',
    packages: [...ON_EVERY_HOST, 'containerd', 'runc', 'containernetworking-plugins', 'busybox-static'],
  },
  13: {suite: 'trixie', packages: [...ON_EVERY_HOST, 'sudo-rs', 'ufw', 'firewalld', 'dnf']},
};

export type DebianVersion = keyof typeof DEBIAN;
