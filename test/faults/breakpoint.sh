#!/bin/sh
# Runs on a host before any program that can change it. Reports the command to the harness, and waits for its reply.
# Usage: breakpoint.sh PROGRAM ARGUMENT...
case $PWD in
/run/nodepool/*) context=inside ;;
*) if [ -n "${SUDO_USER:-}" ]; then context=between; else exit 0; fi ;;
esac

# Temporary files, links and caches do not count.
removes_something() {
  for path in "$@"; do
    case $path in
    /run/* | /tmp/* | /var/lib/nodepool/staged/* | /var/lib/cni) ;;
    /*) if [ -e "$path" ] && [ ! -L "$path" ]; then return 0; fi ;;
    esac
  done
  return 1
}

case " $* " in
' rm '*) removes_something "$@" || exit 0 ;;
' systemctl'*' start '* | ' systemctl'*' stop '* | ' systemctl'*' enable '* | ' systemctl'*' disable '*)
  # Outside a step, "systemctl start" only waits for a start that is already in progress.
  [ $context = inside ] || exit 0
  ;;
' systemctl reboot '*) ;;
' k3s '*' patch '* | ' k3s '*' apply '* | ' k3s '*' create '* | ' k3s '*' delete '* | ' k3s '*' drain '* | ' k3s etcd-snapshot save '*) ;;
' systemctl '* | ' k3s '*) exit 0 ;;
esac
/usr/bin/curl --silent --data-raw "$context $*" "$(cat /etc/lab-breakpoint.url)" </dev/null >/dev/null 2>&1 || :
