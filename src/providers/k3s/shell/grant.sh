#!/bin/sh
# Applies the objects on its input, then prints the CA and a token. Usage: grant.sh ACCOUNT SECRET DURATION EXPIRED
system() { "$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" --request-timeout 60s --namespace kube-system "$@"; }

system delete secrets --selector "$4" >/dev/null 2>&1 </dev/null &
system apply --server-side --force-conflicts --field-manager nodepool --validate=false --filename - >/dev/null
cat "$DATA/server/tls/server-ca.crt"
system create token "$1" --bound-object-kind Secret --bound-object-name "$2" --duration "$3" --output json
wait
