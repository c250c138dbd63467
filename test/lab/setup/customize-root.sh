#!/bin/bash
# Writes the layer that turns plain Debian into a lab host. Usage: customize-root.sh FOLDER SUDO_PASSWORD real|stand-in
set -euo pipefail
umask 022
layers=$1 password=$2 k3s=$3
lab=/run/lab

add_users() {
  local user
  chroot . useradd --create-home --uid 1000 --shell /bin/bash ops
  chroot . useradd --create-home --uid 1001 --shell /bin/bash pw
  printf '%s\n' "ops:$password" "pw:$password" | chroot . chpasswd --crypt-method SHA512
  printf '%s\n' 'ops ALL=(ALL) NOPASSWD:ALL' 'pw ALL=(ALL) ALL' >etc/sudoers.d/lab
  chmod 440 etc/sudoers.d/lab
  for user in root:0 home/ops:1000 home/pw:1001; do
    install -d -m 700 -o "${user#*:}" -g "${user#*:}" "${user%:*}/.ssh"
    install -m 600 -o "${user#*:}" -g "${user#*:}" $lab/id_ed25519.pub "${user%:*}/.ssh/authorized_keys"
  done
}

remove_build_machine_settings() {
  rm -f etc/ssh/ssh_host_* etc/resolv.conf
  : >etc/resolv.conf
  # sudo looks up the host's name, whatever a test has set it to, and there is no DNS.
  echo 'Defaults !fqdn' >>etc/sudoers.d/lab
}

# The hosts share the machine's kernel, so mask the units that would configure it, and those that only slow the boot.
trim_boot() {
  local unit
  rm -f etc/systemd/system/timers.target.wants/* etc/systemd/system/multi-user.target.wants/{containerd,e2scrub_reap,firewalld,ufw}.service
  for unit in systemd-{sysctl,modules-load,binfmt,pstore,remount-fs,logind,random-seed,update-utmp,sysusers}.service \
    systemd-{update-utmp-runlevel,journal-flush,journal-catalog-update,firstboot,repart,machine-id-commit}.service \
    proc-sys-fs-binfmt_misc.automount sys-kernel-{debug,tracing,config}.mount sys-fs-fuse-connections.mount \
    dev-hugepages.mount systemd-journald-audit.socket getty.target console-getty.service modprobe@.service \
    ldconfig.service systemd-tmpfiles-clean.timer; do
    ln -sf /dev/null "etc/systemd/system/$unit"
  done
  ln -sf /lib/systemd/system/multi-user.target etc/systemd/system/default.target
  # Otherwise sshd answers a moment before users may log in.
  ln -sf /dev/null etc/tmpfiles.d/systemd-nologin.conf
  sed -i '/pam_motd\|pam_systemd/d' etc/pam.d/{sshd,common-session}
  mkdir -p etc/systemd/journald.conf.d
  printf '%s\n' '[Journal]' Storage=volatile ReadKMsg=no Audit= RuntimeMaxUse=32M >etc/systemd/journald.conf.d/lab.conf
}

# These apply only once the installer has written a unit, so a host is still blank.
prepare_for_real_k3s() {
  local unit
  # The second folder applies to every unit whose name starts with "k3s-". The third is for a renamed unit.
  for unit in k3s k3s- kubernetes; do
    mkdir -p usr/lib/systemd/system/$unit.service.d
    printf '%s\n' '[Service]' "ExecStartPre=/bin/sh /opt/lab/prepare-real-k3s.sh %N" >usr/lib/systemd/system/$unit.service.d/lab.conf
  done
}

mkdir "$layers"/{custom,work,root}
mount -t overlay overlay -o "lowerdir=$layers/base,upperdir=$layers/custom,workdir=$layers/work" "$layers/root"
cd "$layers/root"
mkdir opt/lab
# k3s brings its own container runtime. The stand-in finds this one in /opt/lab.
rm -f usr/bin/{containerd*,ctr} usr/*bin/runc lib/systemd/system/containerd.service
add_users
remove_build_machine_settings
trim_boot
if [ "$k3s" = real ]; then prepare_for_real_k3s; fi
