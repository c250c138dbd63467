// The systems that a lab host can run.
const ON_EVERY_HOST = [
  ...['systemd', 'systemd-sysv', 'dbus', 'openssh-server', 'sudo', 'iproute2', 'iptables', 'nftables', 'procps'],
  ...['curl', 'ca-certificates', 'openssl', 'rsync', 'zstd', 'zsh', 'fish', 'tcsh'],
];

export const DEBIAN = {
  /** The stand-in k3s and the pods' image take their programs from this one, whichever a host runs. */
  12: {
    suite: 'bookworm',
    packages: [...ON_EVERY_HOST, 'containerd', 'runc', 'containernetworking-plugins', 'busybox-static'],
  },
  13: {suite: 'trixie', packages: [...ON_EVERY_HOST, 'sudo-rs', 'ufw', 'firewalld', 'dnf']},
};

export type DebianVersion = keyof typeof DEBIAN;
