#!/bin/sh
# Holds this server's share of the cluster's lock. Usage: lock.sh HOLDER
# It prints "held" with the last holder, or "busy" with the present one.
mkdir -p "$RUN"
exec 9>>"$RUN/lock"
chmod 600 "$RUN/lock"
if ! flock --wait 1 9; then
  echo "busy $(head -c 600 "$RUN/lock")"
  exit 0
fi
last=$(head -c 600 "$RUN/lock")
printf '%s' "$1" >"$RUN/lock"
echo "held $last"
# The holder sends a heartbeat byte. Without it, a connection that died unnoticed would hold the lock for hours.
while [ -n "$(timeout --foreground 90 head -c 1 9>&-)" ]; do :; done
