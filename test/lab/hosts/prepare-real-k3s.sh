#!/bin/sh
# Runs before each start of the real k3s, and configures it for the lab. Usage: prepare-real-k3s.sh UNIT
set -eu
data=/var/lib/rancher/k3s
containerd=$data/agent/etc/containerd
settings=/etc/rancher/k3s/config.yaml.d/90-lab.yaml
mirror=$(cat /etc/lab-mirror)
gateway=${mirror#http://}
mkdir -p ${settings%/*} $containerd/certs.d/_default $containerd/config-v3.toml.d $data/data/cni

# If the host has no name server, k3s gives its pods a public one.
echo "nameserver ${gateway%:*}" >/etc/lab-resolv.conf
{
  echo 'resolv-conf: /etc/lab-resolv.conf'
  echo 'kubelet-arg+:'
  # The lab's root may lack CAP_SYS_RESOURCE. A host's disk is memory, which the hosts share.
  printf -- '- %s\n' oom-score-adj=0 fail-swap-on=false
  if [ ! -e /sys/fs/cgroup/cgroup.controllers ]; then echo '- fail-cgroupv1=false'; fi
  # The lab has no images for these.
  if [ "$1" = k3s ]; then echo 'disable+: [traefik, metrics-server, local-storage]'; fi
} >$settings

printf '%s\n' "server = \"$mirror\"" >$containerd/certs.d/_default/hosts.toml
printf '%s\n' 'version = 3' "[plugins.'io.containerd.cri.v1.runtime']" 'restrict_oom_score_adj = true' >$containerd/config-v3.toml.d/lab.toml

# k3s looks for its commands in this folder first, which lets the fault harness see them.
cat >$data/data/cni/kubectl <<'END'
#!/bin/bash
if [ -x /etc/lab-breakpoint ]; then /etc/lab-breakpoint k3s kubectl "$@"; fi
PATH=${PATH#*:} exec kubectl "$@"
END
sed 's/k3s kubectl "/k3s "/;s/exec kubectl/exec k3s-etcd-snapshot/' $data/data/cni/kubectl >$data/data/cni/k3s-etcd-snapshot
chmod 755 $data/data/cni/kubectl $data/data/cni/k3s-etcd-snapshot
