#!/bin/sh
# Prints etcd's members as JSON. k3s lists them without a token only on loopback, and with bind-address the kubeconfig
# names another address. A k3s from before mid-2024 then does not listen on loopback at all, and this prints null.
get() { "$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" --request-timeout 60s get --raw "$@"; }

loopback=https://127.0.0.1:$(sed -n 's/^ *server: .*:\([0-9]*\)$/\1/p' "$CONFIG/k3s.yaml")
if get /db/info --server "$loopback"; then exit; fi
if get /readyz >/dev/null 2>&1 && ! get /ping --server "$loopback" >/dev/null 2>&1; then echo null; else exit 1; fi
