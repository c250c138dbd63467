#!/bin/sh
# Reads paths of the API all at once, and prints each answer on one line. Usage: read.sh PATH...
# The answers go through pipes and not files, so that it works on a host whose disk is full.

read_one() {
  {
    error=$("$K3S" kubectl --kubeconfig "$CONFIG/k3s.yaml" --request-timeout 60s get --raw "$1" 2>&1 >&3 </dev/null) ||
      case $error in
        *'(NotFound)'*) echo null ;;
        *) printf '%s\n' "${error:-kubectl failed.}" >&2 ;;
      esac
  } 3>&1 | tr -d '\n'
  echo
}

read_all() {
  [ $# -gt 0 ] || return 0
  (shift && read_all "$@") | { read_one "$1" && cat; }
}

{ errors=$(read_all "$@" 2>&1 >&4); } 4>&1
if [ -n "$errors" ]; then fail "$(printf '%s\n' "$errors" | uniq | tail -n 3)"; fi
