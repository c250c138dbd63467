#!/bin/sh
# Starts a script on a host, as the user or as root. session.ts implements the client side of the protocol.
# Control lines go to stderr and start with a nonce, which sets them apart from whatever the login shell prints.
# The client sends nothing until it is asked, so no reader can take bytes that were meant for the next one.
nonce=$1 privilege=$2 size=$3 seconds=$4

# shellcheck disable=SC2016 # The shell that sudo starts expands these.
receive='if [ $# -gt 2 ]; then kill -USR1 "$3"; LC_ALL=$4; fi; printf "\n%s:ready\n" "$1" >&2; eval "$(head -c "$2")"'
set -- sh -c "$receive" sh "$nonce" "$size"
if [ "$seconds" -gt 0 ] && command -v timeout >/dev/null; then
  # shellcheck disable=SC2016
  set -- sh -c 'exec timeout -k 5 "$@"' sh "$seconds" "$@"
fi

# shellcheck disable=SC3067 # Every sh on Linux has -O. It spares most users a process.
if [ "$privilege" = user ] || { [ -O /proc/1 ] && [ "$(id -u)" = 0 ]; }; then exec "$@"; fi

# With sudo 1.9.9 even -n counts as a failed login, so where those are counted the client decides whether to try it.
answer=probe
if rules=$(grep -hs '^[^#]*pam_faillock' /etc/pam.d/*) || [ -n "$rules" ]; then
  {
    printf '\n%s\n' "$(grep -hs '^[^#]*=' /etc/security/faillock.conf)" "$rules" "$(date '+now %F %T')"
    PATH=$PATH:/usr/sbin:/sbin LC_ALL=C faillock --user "$(id -un)" 2>/dev/null | grep ' V$' | sort | tail -n 20
    printf '%s:faillock\n' "$nonce"
  } >&2
  read -r answer
fi

# -n first: a prompt that goes unanswered counts as a failed login, and a few of those lock the account.
if [ "$answer" = probe ]; then
  # A script may exit with the same code as a sudo that refuses, so the shell that sudo starts sends a signal first.
  # It also puts the locale back, which is changed only for sudo's own messages.
  started='' locale=${LC_ALL:-}
  trap 'started=started' USR1
  LC_ALL=C sudo -n "$@" $$ "$locale"
  status=$?
  case $started$status in 1 | 126 | 127) ;; *) exit $status ;; esac
  printf '\n%s:refused\n' "$nonce" >&2
  read -r answer
fi
case $answer in
  user) exec "$@" ;;
  password) exec sudo -S -p "$nonce:prompt
" "$@" ;;
esac
exit 1
