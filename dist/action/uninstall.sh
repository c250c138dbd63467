#!/bin/sh
# Removes k3s with its data, and last of all the mark. Usage: uninstall.sh ID CA
if [ ! -e "$MARK" ] && [ -z "$UNITS" ]; then exit 0; fi
require_mark "$1"
# A restore that was interrupted may have left temporary keys.
found=$([ -e "$RESTORING" ] || ca_checksum)
if [ -n "$found" ] && [ -n "$2" ] && [ "$found" != "$2" ]; then fail 'its k3s belongs to another cluster than its mark says.'; fi

# k3s's script removes a link and leaves what it points to. That may be a disk with other data, so only what k3s
# puts there is removed, by name.
remove_behind_links() {
  sh "${K3S%/*}/k3s-killall.sh" >&2 || :
  rm -rf "$DATA"/server/db/etcd "$DATA"/server/db/etcd-* "$DATA"/server/db/state.db* "$DATA"/server/db/snapshots "$DATA"/server/db/reset-flag \
    "$DATA"/server/tls/*.crt "$DATA"/server/tls/*.key "$DATA"/server/tls/dynamic-cert.json "$DATA"/server/tls/etcd
  # If storage is itself a link, it may lead to a disk that holds other nodes' volumes too.
  if [ ! -L "$DATA/storage" ]; then rm -rf "$DATA"/storage/pvc-*; fi
  for name in db tls cred etc manifests static token node-token agent-token kine.sock; do rm -rf "$DATA/server/$name"; done
  for name in containerd etc images pod-manifests; do rm -rf "$DATA/agent/$name"; done
  rm -rf "$DATA"/server/db-damaged-* "$DATA"/server/tls-[0-9]* "$DATA"/agent/*.crt "$DATA"/agent/*.key "$DATA"/agent/*.kubeconfig
  for unpacked in "$DATA"/data/*/bin/containerd-shim-runc-v2; do
    if [ -e "$unpacked" ]; then rm -rf "${unpacked%/bin/*}"; fi
  done
  rm -rf "$DATA/data/cni" "$DATA/data/current" "$DATA/data/previous" "$DATA/data/.lock"
  rmdir "$DATA/server" "$DATA/agent" "$DATA/data" "$DATA/storage" 2>/dev/null || :
}

remove_cilium
data_link=$(readlink "$DATA") || :
for folder in "$DATA" "$DATA/server" "$DATA/server/db" "$DATA/server/tls" "$DATA/agent"; do
  if [ -L "$folder" ] && [ -f "${K3S%/*}/k3s-killall.sh" ]; then
    remove_behind_links
    break
  fi
done
for script in "${K3S%/*}"/k3s-uninstall.sh "${K3S%/*}"/k3s-agent-uninstall.sh; do
  # Its exit code is unreliable, so the result is checked below.
  if [ -f "$script" ]; then sh "$script" >&2 || :; fi
done
# Restore the administrator's link, which decides where a later install keeps its data.
if [ -n "$data_link" ] && [ ! -L "$DATA" ]; then ln -s "$data_link" "$DATA"; fi
# Only k3s's script knows how to unmount pods' volumes, so the data of a k3s that has run is never removed here.
for leftover in "$DATA/server/db" "$DATA/agent/kubelet.kubeconfig" /etc/systemd/system/k3s.service /etc/systemd/system/k3s-agent.service; do
  if [ -e "$leftover" ]; then fail "$leftover is still there: k3s's uninstall script is missing, or stopped early. Remove k3s by hand."; fi
done
rm -rf "$K3S" "$K3S.new" "$CONFIG" "$DATA/agent/images" /etc/rancher/node /var/lib/nodepool "$RUN/restart-due" "$RETIRED"
remove_selinux_repository || :
rmdir "${RETIRED%/*}" 2>/dev/null || :
sync -f /etc
rm -rf "${MARK%/*}"
