#!/bin/sh
# Checks whether a k3s binary accepts some flags. It starts nothing. Usage: check-settings.sh CHECKSUM ROLE FLAG...
# CHECKSUM names a staged binary, or is empty for the installed one.
# Prints a line for each rejected flag: its position, "server" if a server accepts it or else "-", and k3s's reason.
# If any is rejected, it also prints the flags that k3s's help lists.
binary=$K3S role=$2
if [ -n "$1" ]; then
  binary=$STAGED/$1
  chmod 755 "$binary"
fi
shift 2

# k3s parses every flag before it acts on --help, and that covers the flags which its help leaves out.
if "$binary" "$role" "$@" --help >/dev/null 2>&1; then exit 0; fi
# A binary that does not run at all is reported by the step that installs it.
help=$("$binary" "$role" --help 2>/dev/null) || exit 0

position=0
for flag in "$@"; do
  if ! output=$("$binary" "$role" "$flag" --help 2>&1); then
    other=-
    if "$binary" server "$flag" --help >/dev/null 2>&1; then other=server; fi
    printf 'refused %s %s %s\n' $position $other "$(printf '%s\n' "$output" | sed -n 's/^Incorrect Usage[:.] *//p')"
  fi
  position=$((position + 1))
done
printf '%s\n' "$help" | sed -nE 's/^ +--([-a-z0-9]+).*/known \1/p'
