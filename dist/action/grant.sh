#!/bin/sh
# Applies the objects on its input, then prints the CA and a token. Meanwhile it deletes the grants that have expired.
# Usage: grant.sh ACCOUNT SECRET DURATION KINDS EXPIRED
kubectl() { "$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" --request-timeout 60s "$@"; }

kubectl delete "$4" --all-namespaces --selector "$5" --wait=false >/dev/null 2>&1 </dev/null &
kubectl apply --server-side --force-conflicts --field-manager nodepool --validate=false --filename - >/dev/null
cat "$DATA/server/tls/server-ca.crt"
kubectl create token "$1" --namespace kube-system --bound-object-kind Secret --bound-object-name "$2" --duration "$3" --output json
wait
