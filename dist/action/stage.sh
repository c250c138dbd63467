#!/bin/sh
# Puts a release's file where a later step finds it, under its checksum. Usage: stage.sh CHECKSUM SOURCE
# SOURCE is a URL, "-" for the input, or empty to ask whether the file is there already.
file=$STAGED/$1
if [ -f "$file" ] && [ "$(checksum "$file")" = "$1" ]; then exit 0; fi
[ -n "$2" ] || exit 3

mkdir -p "$STAGED"
part=$file.$$.part
rm -f "$file".*.part
trap 'rm -f "$part"' EXIT
trap 'exit 1' HUP INT TERM PIPE
if [ "$2" = - ]; then
  cat >"$part"
elif has curl; then
  curl --fail --silent --show-error --location --connect-timeout 10 --speed-time 30 --speed-limit 1000 --output "$part" "$2"
else
  wget --quiet --tries 1 --timeout 30 --output-document "$part" "$2"
fi
[ "$(checksum "$part")" = "$1" ] || fail "the downloaded file does not match the release's checksum."
mv -f "$part" "$file"
