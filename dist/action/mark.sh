#!/bin/sh
# Writes a host's mark. Usage: mark.sh EXPECTED MARK
# EXPECTED is what the plan saw: "blank", "k3s:" and its CA's checksum, or the id of a mark.
if ! printf '%s' "$2" | cmp -s - "$MARK"; then
  case $1 in
    blank) if [ -e "$MARK" ] || [ -n "$UNITS" ]; then fail 'it is no longer blank. Is it listed twice?'; fi ;;
    k3s:*) if [ -e "$MARK" ] || [ "k3s:$(ca_checksum)" != "$1" ]; then fail 'its k3s is not the one that the plan saw.'; fi ;;
    *) require_mark "$1" ;;
  esac
  write_file "$MARK" 644 "$2"
fi
