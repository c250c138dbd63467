#!/bin/sh
# Usage: service.sh ROLE await, or service.sh ROLE retire|stop ID
# await prints "active" or "crashing" or, if the service is not up after 10 seconds, "unauthorized" or "starting".
unit=$(unit_for "$1")

# An agent whose token is refused never exits. It tries again for ever, and logs each failure.
is_unauthorized() {
  journalctl --quiet --output cat --lines 200 "_SYSTEMD_INVOCATION_ID=$(systemctl show "$unit" --property InvocationID --value)" 2>/dev/null |
    grep 'Waiting to retrieve agent configuration' | tail -n 1 | grep -qiE '\b401\b|not authorized|unauthorized'
}

case $2 in
  await)
    deadline=$(($(date +%s) + 10))
    while [ "$(date +%s)" -lt $deadline ]; do
      case $(systemctl show "$unit" --property ActiveState,NRestarts,SubState | sort | tr '\n' ' ') in
        ActiveState=active\ *) echo active && exit ;;
        # This only waits for the start that is in progress, and returns as soon as it ends.
        *NRestarts=[0-3]\ SubState=start\ ) timeout 10 systemctl start "$unit" 2>/dev/null || : ;;
        *NRestarts=[0-3]\ *) sleep 0.1 ;;
        *NRestarts=*) echo crashing && exit ;;
        *) sleep 0.25 ;;
      esac
    done
    if [ "$1" = agent ] && is_unauthorized; then echo unauthorized; else echo starting; fi
    ;;
  retire)
    require_mark "$3"
    # When its etcd member is removed, k3s leaves a tombstone and exits. If restarted, it would rejoin, or bootstrap a
    # separate cluster. Until then it must come back after a reboot, as the quorum may depend on it.
    write_file "/etc/systemd/system/$unit.service.d/nodepool.conf" 644 "$(printf '[Unit]\nConditionPathExists=!%s\n[Service]\nRestart=no' "$DATA/server/db/etcd/tombstone")"
    systemctl daemon-reload
    ;;
  stop)
    require_mark "$3"
    # Disabled, as a reboot would otherwise bring a deleted Node back.
    if [ -n "$UNITS" ]; then systemctl -q disable --now "$unit"; fi
    ;;
esac
