#!/bin/sh
# Removes k3s and its data, but not /etc/rancher/node, the Node or the etcd member. Continues after any error.
[ "$(id -u)" -eq 0 ] || exec sudo "$0" "$@"
bin_dir=@BIN_DIR@
unit_file=@UNIT_FILE@

"$bin_dir/k3s-killall.sh"
systemctl disable "${unit_file##*/}"
systemctl reset-failed "${unit_file##*/}"
rm -f "$unit_file" "$unit_file.env"
trap 'rm -f "$0"' EXIT

if ls "${unit_file%/*}"/k3s*.service >/dev/null 2>&1; then
  echo 'Additional k3s services installed, skipping uninstall of k3s'
  exit 0
fi

for name in kubectl crictl ctr; do
  if [ -L "$bin_dir/$name" ]; then rm -f "$bin_dir/$name"; fi
done
rm -rf /etc/rancher/k3s /run/k3s "${K3S_DATA_DIR:-/var/lib/rancher/k3s}" /var/lib/kubelet
rm -f "$bin_dir/k3s" "$bin_dir/k3s-killall.sh"
