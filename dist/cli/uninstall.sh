#!/bin/sh
# Removes k3s with its data, and last of all the mark. Usage: uninstall.sh ID CA
if [ ! -e "$MARK" ] && [ -z "$UNITS" ]; then exit 0; fi
require_mark "$1"
# A restore that was interrupted may have left temporary keys.
found=$([ -e "$RESTORING" ] || ca_checksum)
if [ -n "$found" ] && [ -n "$2" ] && [ "$found" != "$2" ]; then fail 'its k3s belongs to another cluster than its mark says.'; fi
# Both of the installer's own units are removed below. Any other is a second node, which would lose its binary and config.
case $UNITS in
  'k3s k3s-agent' | 'k3s-agent k3s') ;;
  *' '*) fail "it has several units of k3s ($UNITS), which share their files, so nothing was removed. Remove the other units, and apply again." ;;
esac

# In an agent's dataDir, a folder named "server" is someone else's.
owns_server_folder() { [ "$DATA" = "$DEFAULT_DATA" ] || grep -qF '"role":"server"' "$MARK"; }

remove_server_data() {
  rm -rf "$DATA"/server/db/etcd "$DATA"/server/db/etcd-* "$DATA"/server/db/state.db* "$DATA"/server/db/snapshots "$DATA"/server/db/reset-flag \
    "$DATA"/server/tls/*.crt "$DATA"/server/tls/*.key "$DATA"/server/tls/dynamic-cert.json "$DATA"/server/tls/etcd
  for name in db tls cred etc manifests static token node-token agent-token kine.sock; do rm -rf "$DATA/server/$name"; done
  rm -rf "$DATA"/server/db-damaged-* "$DATA"/server/tls-[0-9]*
  rmdir "$DATA/server" 2>/dev/null || :
}

# Usage: remove_unpacked FOLDER. Removes the programs that k3s has unpacked there.
remove_unpacked() {
  for name in current previous; do
    if [ -L "$1/data/$name" ]; then rm "$1/data/$name"; fi
  done
  for unpacked in "$1"/data/*/bin/containerd-shim-runc-v2; do
    if [ -e "$unpacked" ]; then rm -rf "${unpacked%/bin/*}"; fi
  done
  rm -rf "$1/data/cni" "$1/data/.lock"
  rmdir "$1/data" 2>/dev/null || :
}

# A folder that the user chose or linked may be a disk with other data, so only what k3s puts there is removed, by name.
remove_data_by_name() {
  if owns_server_folder; then remove_server_data; fi
  # If storage is itself a link, it may lead to a disk that holds other nodes' volumes too.
  if [ ! -L "$DATA/storage" ]; then rm -rf "$DATA"/storage/pvc-*; fi
  for name in containerd etc images pod-manifests; do rm -rf "$DATA/agent/$name"; done
  rm -rf "$DATA"/agent/*.crt "$DATA"/agent/*.key "$DATA"/agent/*.kubeconfig
  remove_unpacked "$DATA"
  rmdir "$DATA/agent" "$DATA/storage" 2>/dev/null || :
}

is_data_elsewhere() {
  for folder in "$DATA" "$DATA/server" "$DATA/server/db" "$DATA/server/tls" "$DATA/agent"; do
    if [ -L "$folder" ]; then return 0; fi
  done
  [ "$DATA" != "$DEFAULT_DATA" ]
}

stop_pods_or_fail() {
  stop_pods
  [ -z "$(pod_mounts)" ] || fail "its pods' volumes are still mounted, so nothing was removed. Reboot it, and apply again."
}

# k3s's script is missing if another tool wrote the unit, and does not know a renamed one. It also stops early at any
# other k3s*.service, even a masked one.
lacks_usable_script() {
  case $UNIT in k3s*) ;; *) return 0 ;; esac
  for other in /etc/systemd/system/k3s*.service; do
    if [ -e "$other" ] && [ "${other##*/}" != "$UNIT.service" ]; then return 0; fi
  done
  [ ! -f "${K3S%/*}/$UNIT-uninstall.sh" ] && grep -qF '"adopted":true' "$MARK"
}

# The unit goes last, so that a second attempt comes here too.
remove_without_script() {
  systemctl -q disable "$UNIT"
  stop_pods_or_fail
  if ! is_data_elsewhere; then rm -rf --one-file-system "$DATA" || :; fi
  # A k3s command that is not told of the data folder unpacks itself into the default one.
  remove_unpacked "$DEFAULT_DATA"
  rm -rf --one-file-system /run/k3s /run/flannel /var/lib/kubelet || :
  for name in kubectl crictl ctr; do
    case $(readlink "${K3S%/*}/$name") in k3s | "$K3S") rm "${K3S%/*}/$name" ;; esac
  done
  for folder in $UNIT_FOLDERS; do rm -f "$folder/$UNIT.service.env" "$folder/$UNIT.service"; done
  systemctl daemon-reload
}

find_config_file
remove_cilium
data_link=$(readlink "$DATA") || :
if is_data_elsewhere; then
  stop_pods_or_fail
  remove_data_by_name
fi
rm -f "$CONFIG_FILE".d/*-nodepool*.yaml
if [ -n "$UNIT" ] && lacks_usable_script; then remove_without_script; fi
for name in $(printf '%s\n' k3s k3s-agent "$UNIT" | sort -u); do
  # Its exit code is unreliable, so the result is checked below. It would remove all of a K3S_DATA_DIR.
  if [ -f "${K3S%/*}/$name-uninstall.sh" ]; then env -u K3S_DATA_DIR sh "${K3S%/*}/$name-uninstall.sh" >&2 || :; fi
done
# Restore the administrator's link, which decides where a later install keeps its data.
if [ -n "$data_link" ] && [ ! -L "$DATA" ]; then ln -s "$data_link" "$DATA"; fi
datastore=
if owns_server_folder; then datastore=$DATA/server/db; fi
for leftover in "$datastore" "$DATA/agent/kubelet.kubeconfig" /etc/systemd/system/k3s.service /etc/systemd/system/k3s-agent.service "/etc/systemd/system/$UNIT.service"; do
  if [ -e "$leftover" ] && [ ! -c "$leftover" ]; then fail "$leftover is still there: k3s's uninstall script is missing, or stopped early. Remove k3s by hand."; fi
done
rm -rf "$K3S" "$K3S.new" "${K3S%/*}/k3s-killall.sh" "$CONFIG" "$DATA/agent/images" /etc/rancher/node /var/lib/nodepool "$RUN/restart-due"
remove_selinux_repository || :
for folder in /etc/systemd/system/k3s*.service.d "/etc/systemd/system/$UNIT.service.d"; do
  rm -f "$folder/nodepool.conf" "$folder/$PROXY_DROP_IN"
  rmdir "$folder" 2>/dev/null || :
done
sync -f /etc
rm -rf "${MARK%/*}"
