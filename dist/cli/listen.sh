#!/bin/sh
# Listens on ports until stdin closes, so that peers can probe them before k3s is installed. Usage: listen.sh PORT...
has systemd-socket-activate || exit 0
listeners=
for port in "$@"; do
  # This fails for a port that is in use, which then already has a listener.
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
