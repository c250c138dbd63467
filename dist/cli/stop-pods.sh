#!/bin/sh
# Prepended to the scripts that stop a host's pods, which outlive k3s's service.

# k3s's documentation asks for this before its scripts run: with Cilium's leftovers, they can cut the host off the network.
remove_cilium() {
  [ -e /sys/class/net/cilium_host ] || return 0
  for link in cilium_host cilium_net cilium_vxlan; do ip link delete $link 2>/dev/null || :; done
  remove_rules cilium
}

# Usage: remove_rules PATTERN
remove_rules() {
  for program in iptables ip6tables; do
    if has $program-save; then $program-save | grep -ivE "$1" | $program-restore || :; fi
  done
}

# Prints the ids of the shims of k3s's containerd, and of every process below them.
pod_processes() {
  ps -e -ww -o pid= -o ppid= -o args= | awk '
    { parent[$1] = $2 }
    $3 ~ /containerd-shim/ && index($0, " /run/k3s/containerd/containerd.sock") { shim[$1] }
    END { for (pid in parent) for (at = pid; at + 0 > 1; at = (at in parent) ? parent[at] : 0) if (at in shim) { print pid; break } }'
}

pod_mounts() {
  awk '$2 ~ "^/(run/k3s/|run/netns/cni-|var/lib/kubelet/(pods|plugins))" { print $2 }' /proc/self/mounts | sort -r
}

# k3s's script is missing where another tool wrote the unit. It stops only units named k3s*, and its older releases
# know only the default data folder.
stop_pods() {
  remove_cilium
  if [ -f "${K3S%/*}/k3s-killall.sh" ]; then
    sh "${K3S%/*}/k3s-killall.sh" >&2 || :
    case ${UNIT:-k3s} in k3s*) if [ "$DATA" = "$DEFAULT_DATA" ]; then return; fi ;; esac
  fi
  for each in $UNITS; do systemctl stop "$each"; done
  for pid in $(pod_processes); do kill -KILL "$pid" 2>/dev/null || :; done
  # The kernel writes a space in a path as \040.
  pod_mounts | while read -r path; do umount -l "$(printf '%b' "$path")" || :; done
  for link in cni0 flannel.1 flannel-v6.1 flannel-wg flannel-wg-v6 kube-ipvs0; do ip link delete $link 2>/dev/null || :; done
  remove_rules 'KUBE-|CNI-|flannel'
  rm -rf /var/lib/cni
}
