#!/bin/sh
# Usage: service.sh UNIT await, or service.sh UNIT retire|stop ID
# await prints "active", "crashing", or "starting" if some seconds were not enough.
unit=$1
case $2 in
  await)
    deadline=$(($(date +%s) + 10))
    while [ "$(date +%s)" -lt $deadline ]; do
      case $(systemctl show "$unit" --property ActiveState,NRestarts,SubState | sort | tr '\n' ' ') in
        ActiveState=active\ *) echo active && exit ;;
        # This only joins the start that is under way, and returns the moment that it ends.
        *NRestarts=[0-3]\ SubState=start\ ) timeout 10 systemctl start "$unit" 2>/dev/null || : ;;
        *NRestarts=[0-3]\ *) sleep 0.1 ;;
        *NRestarts=*) echo crashing && exit ;;
        *) sleep 0.25 ;;
      esac
    done
    echo starting
    ;;
  retire)
    require_mark "$3"
    # When its etcd member is removed, k3s leaves a tombstone and exits. Started again, it would rejoin, or found a
    # cluster of its own. Until then it must come back after a reboot, as the quorum may depend on it.
    write_file "$RETIRED" 644 "$(printf '[Unit]\nConditionPathExists=!%s\n[Service]\nRestart=no' "$DATA/server/db/etcd/tombstone")"
    systemctl daemon-reload
    ;;
  stop)
    require_mark "$3"
    # Disabled, as a reboot would otherwise bring a deleted Node back.
    if [ -n "$UNITS" ]; then systemctl -q disable --now "$unit"; fi
    ;;
esac
