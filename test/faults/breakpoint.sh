#!/bin/sh
# Runs on a host before a program that can change it, tells the harness, and waits for its leave to go on.
# Usage: breakpoint.sh PROGRAM ARGUMENT...
case $PWD in
/run/nodepool/*) place=inside ;;
*) if [ -n "${SUDO_USER:-}" ]; then place=between; else exit 0; fi ;;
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
  # Between steps, a start only waits for one that is under way.
  [ $place = inside ] || exit 0
  ;;
' k3s '*' patch '* | ' k3s '*' apply '* | ' k3s '*' create '* | ' k3s '*' delete '* | ' k3s '*' drain '* | ' k3s etcd-snapshot save '*) ;;
' systemctl '* | ' k3s '*) exit 0 ;;
esac
/usr/bin/curl --silent --data-raw "$place $*" "$(cat /etc/lab-breakpoint.url)" </dev/null >/dev/null 2>&1 || :
