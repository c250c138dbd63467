#!/bin/sh
# Prints a server's CA checksum, its token and its agents' token, one a line.
ca_checksum
for file in "$DATA/server/token" "$DATA/server/agent-token"; do
  if [ ! -e "$file" ]; then file=$DATA/server/token; fi
  printf '%s\n' "$(cat "$file")"
done
