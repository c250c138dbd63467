#!/bin/sh
# Runs before each start of the real k3s, and configures it for the lab. Usage: prepare-real-k3s.sh UNIT
set -eu
command=$(systemctl show "$1" --property ExecStart --value)
flag() { printf '%s\n' "$command" | sed -nE "s/.* --$1[= ]([^ ]+).*/\1/p"; }
config=${K3S_CONFIG_FILE:-$(flag config)}
config=${config:-/etc/rancher/k3s/config.yaml}
data=$(flag data-dir)
data=${data:-$(grep -hs '^data-dir:' "$config" "$config".d/* | tail -n 1 | tr -d '" ' | cut -d : -f 2)}
data=${data:-${K3S_DATA_DIR:-/var/lib/rancher/k3s}}
containerd=$data/agent/etc/containerd
settings=$config.d/90-lab.yaml
mirror=$(cat /etc/lab-mirror)
gateway=${mirror#http://}
mkdir -p "${settings%/*}" "$containerd/certs.d/_default" "$containerd/config-v3.toml.d" "$data/data/cni"

# If the host has no name server, k3s gives its pods a public one.
echo "nameserver ${gateway%:*}" >/etc/lab-resolv.conf
{
  echo 'resolv-conf: /etc/lab-resolv.conf'
  echo 'kubelet-arg+:'
  # The lab's root may lack CAP_SYS_RESOURCE. A host's disk is memory, which the hosts share.
  printf -- '- %s\n' oom-score-adj=0 fail-swap-on=false
  if [ ! -e /sys/fs/cgroup/cgroup.controllers ]; then echo '- fail-cgroupv1=false'; fi
  # The lab has no images for these.
  case $command in *' server '*) echo 'disable+: [traefik, metrics-server, local-storage]' ;; esac
} >"$settings"

printf '%s\n' "server = \"$mirror\"" >"$containerd/certs.d/_default/hosts.toml"
printf '%s\n' 'version = 3' "[plugins.'io.containerd.cri.v1.runtime']" 'restrict_oom_score_adj = true' >"$containerd/config-v3.toml.d/lab.toml"

# k3s looks for its commands in this folder first, which lets the fault harness see them.
cat >"$data/data/cni/kubectl" <<'END'
#!/bin/bash
if [ -x /etc/lab-breakpoint ]; then /etc/lab-breakpoint k3s kubectl "$@"; fi
PATH=${PATH#*:} exec kubectl "$@"
END
sed 's/k3s kubectl "/k3s "/;s/exec kubectl/exec k3s-etcd-snapshot/' "$data/data/cni/kubectl" >"$data/data/cni/k3s-etcd-snapshot"
chmod 755 "$data/data/cni/kubectl" "$data/data/cni/k3s-etcd-snapshot"
