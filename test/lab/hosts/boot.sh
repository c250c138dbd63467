#!/bin/bash
# PID 1 of a host until systemd takes over. Does the job of a boot loader and an initramfs.
set -euo pipefail
umask 022
: "${DISK:?}" "${ADDRESS:?}" "${GATEWAY:?}" "${BRIDGE:?}" "${VETH:?}" "${KIND:?}" "${DEBIAN:?}"
lab=/run/lab
layers=$lab/debian-$DEBIAN

set_up_network() {
  # /proc is still the lab's. The MAC address is derived from the IP address, so peers' ARP caches survive a reboot.
  local lab_network=/proc/1/ns/net hardware_address
  printf -v hardware_address '02:77:00:00:01:%02x' "${ADDRESS##*.}"
  ip -batch - <<END
link set lo up
link add eth0 address $hardware_address type veth peer name $VETH netns $lab_network
address add $ADDRESS/24 dev eth0
link set eth0 up
route add default via $GATEWAY
END
  nsenter --net=$lab_network ip link set "$VETH" master "$BRIDGE" up
  echo 'network is up'
}

mount_root() {
  mkdir -p "$DISK"/{work,root,var-lib}
  mount -t overlay overlay -o "lowerdir=$layers/custom:$layers/base,upperdir=$DISK/upper,workdir=$DISK/work" "$DISK/root"
  cd "$DISK/root"
  # containerd keeps its overlays under /var/lib, and an overlay cannot be the upper layer of another.
  mount --bind "$DISK/var-lib" var/lib
  mount --rbind $lab/opt opt/lab
  mount -o remount,bind,ro opt/lab
  mount -t tmpfs -o mode=755 tmpfs run
  mkdir run/sshd
}

# The kernel is shared with the machine, so only this host's network sysctls are writable.
mount_kernel() {
  local file
  mount -t proc proc proc
  mount --bind proc/sys/net proc/sys/net
  mount --rbind proc/sys proc/sys
  mount -o remount,bind,ro proc/sys
  for file in sysrq-trigger irq bus; do
    if [ -e proc/$file ]; then mount --bind -o ro proc/$file proc/$file; fi
  done
  cat /proc/sys/kernel/random/uuid >"$DISK/boot_id"
  mount --bind -o ro "$DISK/boot_id" proc/sys/kernel/random/boot_id
  mount -t sysfs -o ro sysfs sys
  # The stand-in GPUs are listed here.
  mkdir -p "$DISK/pci-drivers"
  if [ -d sys/bus/pci/drivers ]; then mount --bind "$DISK/pci-drivers" sys/bus/pci/drivers; fi
}

mount_devices() {
  mount -t tmpfs -o mode=755 tmpfs dev
  cp -a /dev/{null,zero,full,random,urandom,tty,fd,stdin,stdout,stderr} dev/
  mkdir dev/pts
  mkdir -m 1777 dev/shm
  mount -t devpts -o newinstance,ptmxmode=666,mode=620,gid=5 devpts dev/pts
  ln -s pts/ptmx dev/ptmx
  # kubelet must be able to open it, and a FIFO here would hang systemd.
  ln -s null dev/kmsg
}

mount_cgroups() {
  local controllers folder
  if [ -e /sys/fs/cgroup/cgroup.controllers ]; then
    mount -t cgroup2 cgroup2 sys/fs/cgroup
    return
  fi
  mount -t tmpfs -o mode=755 tmpfs sys/fs/cgroup
  while IFS=: read -r _ controllers _; do
    folder=sys/fs/cgroup/${controllers#name=}
    case $controllers in
    '') mkdir sys/fs/cgroup/unified && mount -t cgroup2 cgroup2 sys/fs/cgroup/unified ;;
    name=*) mkdir "$folder" && mount -t cgroup -o "none,$controllers" cgroup "$folder" ;;
    *) mkdir "$folder" && mount -t cgroup -o "$controllers" cgroup "$folder" ;;
    esac
  done </proc/self/cgroup
  # Otherwise systemd mounts the controllers that the machine has left unused, for the whole machine.
  mount -o remount,ro sys/fs/cgroup
}

# kubelet requires these sysctl values, so private files that contain them are mounted over the real ones.
fake_kubelet_sysctls() {
  local setting name
  for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
    kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000; do
    name=${setting%=*}
    echo "${setting#*=}" >"$DISK/${name##*/}"
    if [ -e "proc/sys/$name" ]; then mount --bind "$DISK/${name##*/}" "proc/sys/$name"; fi
  done
}

switch_root() {
  hostname --file etc/hostname
  pivot_root . mnt
  cd /
  hash -r
  umount --lazy /mnt
  mount --make-rshared /
}

set_up_network
mount_root
mount_kernel
mount_devices
if [ "$KIND" = full ]; then
  mount_cgroups
  fake_kubelet_sysctls
  init=(/lib/systemd/systemd)
else
  init=(/bin/sh -c '/usr/sbin/sshd -D -e & wait')
fi
switch_root

dropped_capabilities=-sys_module,-sys_time,-sys_rawio,-syslog,-audit_control,-audit_read,-mac_admin,-mac_override,-wake_alarm
exec setpriv --bounding-set=$dropped_capabilities env -i container=lab "${init[@]}"
