#!/bin/sh
# Reboots the host, unless it has booted since the plan was made. Usage: reboot.sh ID BOOT_ID ROLE
require_mark "$1"
read -r boot </proc/sys/kernel/random/boot_id
[ "$boot" = "$2" ] || exit 0
# A reboot ends the connection that holds a server's share of the lock. lock.sh keeps that share for its holder.
if [ "$3" = server ] && [ -s "$RUN/lock" ]; then write_file "$RESERVED_LOCK" 600 "$boot $(cat "$RUN/lock")"; fi
if ! systemctl reboot; then
  # The shutdown may have killed systemctl, or an earlier request may have begun it.
  [ "$(systemctl is-system-running)" != stopping ] || exit 0
  rm -f "$RESERVED_LOCK"
  exit 1
fi
