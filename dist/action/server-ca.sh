#!/bin/sh
# Prints the checksum of the CA that a k3s server presents, or nothing if none answers. Usage: server-ca.sh URL
if has curl; then
  pem=$(curl --fail --silent --insecure --noproxy '*' --max-time 5 "$1/cacerts") || exit 0
else
  pem=$(wget --quiet --no-check-certificate --no-proxy --tries 1 --timeout 5 --output-document - "$1/cacerts") || exit 0
fi
printf '%s\n' "$pem" | sha256sum | cut -c 1-64
