#!/bin/sh
# Runs ssh until it exits or stdin closes. stdin closes however nodepool ends, so not even SIGKILL leaves a connection,
# a ProxyCommand or the folder behind. This script leads a process group of its own.
# Usage: master.sh FOLDER SSH_ARGUMENT...
folder=$1
shift

# The known_hosts file is printed because a scan has ssh write the host's key to it.
trap 'trap "" TERM PIPE; kill -s TERM -- "-$$"; cat "$folder/known_hosts"; rm -rf "$folder"' EXIT
trap exit HUP INT TERM

exec 3<&0
{
  read -r _ <&3
  kill $$
} >/dev/null 2>&1 &
ssh "$@" >/dev/null 3<&- &
wait $!
