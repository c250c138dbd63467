#!/bin/sh
# Runs a step as a transient systemd unit, so that it survives a dropped connection. Usage: detach.sh NAME TEXT
# If run again with the same name, it waits for the step that is already running.
name=nodepool-step-$1
job=$RUN/$name
mkdir -p "$job"
chmod 700 "$job"
: >>"$RUN/step"
# A dropped connection's shell may still be running, so take a lock. Results are kept for an hour.
exec 8>>"$job/turn"
flock 8
find "$RUN" -maxdepth 1 -name 'nodepool-step-*' -mmin +60 -exec rm -rf {} + 2>/dev/null || :
running() {
  [ -e "$job/run" ] && [ ! -s "$job/status" ] && [ "$(systemctl show "$name" --property ActiveState --value)" = activating ]
}

if ! running && [ ! -e "$job/status" ]; then
  # The text may hold a token, so it goes in a file in memory and not on a command line.
  printf '%s\n' "$2" >"$job/script"
  # shellcheck disable=SC2016 # The unit's shell expands these.
  printf '%s\n' 'flock --close ../step sh ./script >out 2>errors' 'status=$?' 'rm -f script install.sh' 'echo $status >status' >"$job/run"
  systemd-run --quiet --collect --unit "$name" --property Type=oneshot --property TimeoutStartSec=900 \
    --property "WorkingDirectory=$job" --property EnvironmentFile=-/etc/environment /bin/sh "$job/run" || :
fi
while running; do sleep 0.2; done

status=1
if [ -s "$job/status" ]; then read -r status <"$job/status"; fi
cat "$job/out" || :
if [ "$status" != 0 ]; then tail -n 30 "$job/errors" | redact_tokens >&2; fi
exit "$status"
