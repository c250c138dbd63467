#!/bin/sh
# Stops k3s and all its pods. Stopping the service alone leaves the pods running.
[ "$(id -u)" -eq 0 ] || exec sudo "$0" "$@"

# Reads process ids, and prints them with those of all their descendants.
with_descendants() {
  while read -r pid; do
    echo "$pid"
    pgrep -P "$pid" | with_descendants
  done
}

for unit_file in /etc/systemd/system/k3s*.service; do
  if [ -s "$unit_file" ]; then systemctl stop "${unit_file##*/}"; fi
done

pgrep -f "^${K3S_DATA_DIR:-/var/lib/rancher/k3s}/data/[^/]*/bin/containerd-shim" | with_descendants | sort -n |
  xargs -r kill -KILL

cut -d ' ' -f 2 /proc/self/mounts | grep -E '^(/run/k3s|/var/lib/kubelet/(pods|plugins)|/run/netns/cni-)' | sort -r |
  while read -r path; do
    umount --lazy "$path" && rm -rf "$path"
  done
ip link delete cni0 2>/dev/null
rm -rf /var/lib/cni
