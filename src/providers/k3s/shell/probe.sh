#!/bin/sh
# Prints the ports that this host cannot connect to. Usage: probe.sh ADDRESS PORT...
has bash || exit 0
address=$1
shift
for port in "$@"; do
  # shellcheck disable=SC2016 # bash expands these.
  timeout 5 bash -c ': <"/dev/tcp/$0/$1"' "$address" "$port" 2>/dev/null || echo "$port" &
done
wait
