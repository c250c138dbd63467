#!/bin/bash
# PID 1 of a lab. Usage: init-lab.sh STATE_FOLDER ROOT_HOME
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin
state=$1 root_home=$2
lab=/run/lab

hide_callers_credentials() {
  local folder
  for folder in {"$root_home","${HOME:-$root_home}"}/{.ssh,.kube}; do
    if [ -d "$folder" ]; then mount -t tmpfs -o mode=700 tmpfs "$folder"; fi
  done
  # OpenSSH takes the home folder from the password file, not from $HOME.
  awk -F: -v OFS=: -v home=$lab/ssh-home '$3 == 0 { $6 = home } { print }' /etc/passwd >$lab/passwd
  mount --bind $lab/passwd /etc/passwd
}

# Only ssh reads these settings, as they are not in $HOME. The product has only what a test gives it.
set_up_ssh_client() {
  ssh-keygen -q -t ed25519 -N '' -C lab -f $lab/id_ed25519
  cat >$lab/ssh-home/.ssh/config <<END
IdentityFile $lab/id_ed25519
UserKnownHostsFile $lab/known_hosts/%h
StrictHostKeyChecking yes
UpdateHostKeys no
END
  mount --bind /dev/null /etc/ssh/ssh_config
  if [ -d /etc/ssh/ssh_config.d ]; then mount -t tmpfs tmpfs /etc/ssh/ssh_config.d; fi
}

set_up_network() {
  ip link set lo up
  # With forwarding on and no uplink, hosts get "unreachable" at once instead of waiting for a timeout.
  echo 1 >/proc/sys/net/ipv4/ip_forward
}

mount -t tmpfs -o mode=755 tmpfs /run
mkdir -p $lab/{home,ssh-home/.ssh,known_hosts,networks,opt,mirror} /run/sshd
cp "$state/cgroups" $lab/cgroups
hide_callers_credentials
set_up_ssh_client
set_up_network
touch "$state/ready"

# While it waits, the shell reaps the orphans that are reparented to PID 1.
while true; do
  sleep infinity &
  wait
done
