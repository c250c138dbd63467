#!/bin/sh
# Holds this server's share of the cluster's lock. Usage: lock.sh HOLDER
# It prints "held" with the last holder, or "busy" with the present one.

# A run that reboots this server keeps its share: until the shutdown, and then for long enough to connect again.
honour_reservation() {
  read -r boot </proc/sys/kernel/random/boot_id
  read -r reserved_in holder <"$RESERVED_LOCK" || :
  if [ "$reserved_in" = "$boot" ]; then
    if [ "$holder" = "$1" ]; then return; fi
    if [ -n "$(find "$RESERVED_LOCK" -mmin -5)" ]; then
      echo "busy $holder"
      exit 0
    fi
  elif [ "$holder" != "$1" ]; then
    # The holder may be pausing after a refused login, or waiting for a connection to time out. A client waits a minute.
    for _ in $(seq 90); do
      [ -n "$(find "$RESERVED_LOCK" -mmin -120 2>/dev/null)" ] || break
      sleep 0.5
    done
  fi
  has_reservation_ended=yes
}

has_reservation_ended=
if [ -e "$RESERVED_LOCK" ]; then honour_reservation "$1"; fi
mkdir -p "$RUN"
exec 9>>"$RUN/lock"
chmod 600 "$RUN/lock"
if ! flock --wait 1 9; then
  echo "busy $(head -c 600 "$RUN/lock")"
  exit 0
fi
if [ -n "$has_reservation_ended" ]; then rm -f "$RESERVED_LOCK"; fi
last=$(head -c 600 "$RUN/lock")
printf '%s' "$1" >"$RUN/lock"
echo "held $last"
# The holder sends a heartbeat byte. Without it, a connection that died unnoticed would hold the lock for hours.
while [ -n "$(timeout --foreground 90 head -c 1 9>&-)" ]; do :; done
