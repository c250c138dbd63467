#!/bin/sh
# Answers on ports until its input ends, so that peers can try them before k3s is there. Usage: listen.sh PORT...
has systemd-socket-activate || exit 0
listeners=
for port in "$@"; do
  # A port that is taken has its listener already.
  timeout 120 systemd-socket-activate --accept --listen "$port" true >/dev/null 2>&1 </dev/null &
  listeners="$listeners $!"
done
for port in "$@"; do
  tries=0
  until is_listening "$port"; do
    tries=$((tries + 1))
    [ $tries -lt 100 ] || break
    sleep 0.05
  done
done
echo listening
cat >/dev/null
# shellcheck disable=SC2086 # A list of numbers.
kill $listeners 2>/dev/null || :
wait
