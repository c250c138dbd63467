#!/bin/sh
# Prints the lines of k3s's log that explain a failure. Usage: journal.sh ROLE
# k3s logs hundreds of lines at each start, and keeps logging after a fatal error.
unit=$(unit_for "$1")
since=0
if [ -e "$RUN/started" ]; then since=$(stat -c %Y "$RUN/started"); fi
log=$(journalctl --unit "$unit" --since "@$since" --lines 5000 --no-pager --quiet --output cat)

# Usage: last_distinct COUNT PATTERN. Lines that differ only in their numbers count as one.
last_distinct() {
  printf '%s\n' "$log" | grep -E "$2" | tail -n 300 |
    awk '{ key = $0; gsub(/[0-9]+/, "", key); line[NR] = $0; last[key] = NR; keys[NR] = key }
      END { for (i = 1; i <= NR; i++) if (last[keys[i]] == i) print line[i] }' | tail -n "$1"
}

{
  # Prefer fatal errors, then other errors, then the last lines.
  last_distinct 5 'level=fatal|"level":"(fatal|panic)"|Shutdown request received|^(F[0-9]{4} |panic: |Error: )|: Failed (at step|to execute)' | grep . ||
    last_distinct 15 'level=error|^E[0-9]{4} |Waiting to retrieve|not a member of' | grep . ||
    last_distinct 15 .
} | redact_tokens | cut -c 1-600
