#!/bin/sh
# Puts a file where a later step finds it, under its checksum. Usage: stage.sh CHECKSUM ACTION ARGUMENT...
# find: exits with 3 unless the file is there, and prints how many of its bytes an earlier transfer has left.
# download URL [NAME=VALUE...], and receive OFFSET SIZE: print how many bytes there are whenever that changes, and exit
# with 4 if the result has another checksum. receive reads the file's bytes from OFFSET on.
sum=$1 action=$2
file=$STAGED/$sum
part=$file.$$.part
# Longer than the client waits, which has gone if it has not ended the transfer by then.
STALL_SECONDS=180

find_longest_part() {
  longest=/dev/null bytes=0
  for each in "$file".*.part; do
    if [ -f "$each" ] && size=$(wc -c <"$each") && [ "$size" -gt "$bytes" ]; then longest=$each bytes=$size; fi
  done
}

# Usage: watch_part PID. Ends the transfer if it stalls, or if a later one has taken its part over.
watch_part() {
  last=-1 idle=0
  while [ $idle -lt $STALL_SECONDS ] && size=$(wc -c <"$part"); do
    if [ "$size" = "$last" ]; then idle=$((idle + 1)); else idle=0 last=$size && echo "$size"; fi
    sleep 1 >/dev/null
  done
  kill "$1"
}

# Usage: transfer COMMAND... Appends the command's output to the part.
transfer() {
  exec 3<&0
  "$@" <&3 >>"$part" &
  writer=$!
  watch_part $writer 2>/dev/null &
  watcher=$!
  status=0
  wait $writer || status=$?
  kill $watcher 2>/dev/null || :
  # After an error, such as a full disk, the part would only take up space.
  if [ $status -gt 0 ] && [ $status -lt 128 ]; then rm -f "$part"; fi
  [ $status = 0 ] || exit 1
}

if [ -f "$file" ] && [ "$(checksum "$file")" = "$sum" ]; then exit 0; fi
if [ "$action" = find ]; then
  find_longest_part
  echo "$bytes"
  exit 3
fi

mkdir -p "$STAGED"
# A backup holds the cluster's keys.
umask 077
if [ "$action" = receive ]; then
  # The writer of a dropped connection may still have the old part open, so this one continues in a copy.
  find_longest_part
  head -c "$3" "$longest" >"$part.new" || { rm -f "$part.new" "$file".*.part && exit 1; }
  rm -f "$file".*.part
  mv "$part.new" "$part"
  transfer cat
  # The input also ends when the connection does.
  [ "$(wc -c <"$part")" -ge "$4" ] || fail 'only a part of it arrived.'
else
  url=$3
  shift 3
  for variable in "$@"; do export "${variable?}"; done
  : >"$part"
  if has curl; then
    transfer curl --fail --silent --show-error --location --connect-timeout 10 --speed-time 30 --speed-limit 1000 "$url"
  else
    transfer wget --quiet --tries 1 --timeout 30 --output-document - "$url"
  fi
fi
if [ "$(checksum "$part")" != "$sum" ]; then
  rm -f "$part"
  echo 'what arrived does not match its checksum.' >&2
  exit 4
fi
mv -f "$part" "$file"
rm -f "$file".*.part*
