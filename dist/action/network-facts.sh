#!/bin/sh
# Prepended to gather-facts.sh: the facts about a host's proxy and its IPv6 route.

report_network() {
  if [ -r "$PROXY" ]; then
    while read -r row; do
      case $row in
        # Someone may have added a password by hand.
        HTTP_PROXY=*@* | HTTPS_PROXY=*@*) echo "proxy ${row%%=*}=(hidden)" ;;
        *@*) ;;
        *) printf 'proxy %s\n' "$row" ;;
      esac
    done <"$PROXY"
  fi
  if [ -r /etc/environment ]; then
    while read -r row || [ -n "$row" ]; do
      case $row in
        # The URL may hold a password, so it is not printed.
        HTTP_PROXY=*[0-9A-Za-z]* | HTTPS_PROXY=*[0-9A-Za-z]* | http_proxy=*[0-9A-Za-z]* | https_proxy=*[0-9A-Za-z]*) echo system-proxy ;;
        NO_PROXY=* | no_proxy=*) printf 'system-no-proxy %s\n' "${row#*=}" ;;
      esac
    done </etc/environment
  fi
  if [ -z "$UNITS" ] && has ip && [ -z "$(ip -6 route show default 2>/dev/null)" ]; then echo no-ipv6-route; fi
}
