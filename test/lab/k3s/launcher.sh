#!/bin/sh
# The file that a release calls "k3s". The mirror fills in the release and the architecture.
tag=@TAG@
machine=@MACHINE@

if [ "$(uname -m)" != "$machine" ]; then
  echo "$0: cannot execute binary file: Exec format error" >&2
  exit 126
fi

case ${0##*/} in
kubectl | crictl | ctr) set -- "${0##*/}" "$@" ;;
esac

# Installed by the fault harness.
if [ -x /etc/lab-breakpoint ]; then /etc/lab-breakpoint k3s "$@"; fi

case ${1:-} in
--version | -v)
  printf 'k3s version %s (00000000)\ngo version go1.24.0\n' "$tag"
  ;;
kubectl)
  shift
  if [ -z "${KUBECONFIG:-}" ] && [ -e /etc/rancher/k3s/k3s.yaml ]; then export KUBECONFIG=/etc/rancher/k3s/k3s.yaml; fi
  # Garbage collection takes a third of a short kubectl call's time.
  GOGC=off GOMEMLIMIT=200MiB exec /opt/lab/kubectl/bin/kubectl "$@"
  ;;
ctr)
  shift
  export CONTAINERD_NAMESPACE="${CONTAINERD_NAMESPACE:-k8s.io}"
  exec /opt/lab/debian/bin/ctr --address /run/k3s/containerd/containerd.sock "$@"
  ;;
*)
  # conda's Node would look for its OpenSSL settings in a folder that only root can enter.
  OPENSSL_CONF=/dev/null LAB_K3S_TAG=$tag exec /opt/lab/node/bin/node --max-semi-space-size=2 --v8-pool-size=1 /opt/lab/k3s.mjs "$@"
  ;;
esac
