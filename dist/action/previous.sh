#!/bin/sh
# Keeps the settings and the binary that a revert goes back to. Usage: previous.sh ID ACTION [PATH...]
# save: copies the paths, of which "k3s" is the binary, unless copies exist.
# restore: puts the copies back, and prints "binary" or "settings" for each. drop: removes the copies.
require_mark "$1"
action=$2
shift 2

save() {
  rm -rf "$PREVIOUS.new"
  mkdir -p "$PREVIOUS.new"
  chmod 700 "$PREVIOUS.new"
  find_config_file
  for each in "$@"; do
    path=$(locate_file "$each")
    if [ "$path" = k3s ]; then path=$K3S; fi
    echo "$path" >>"$PREVIOUS.new/paths"
    if [ -e "$path" ]; then cp -p "$path" "$PREVIOUS.new/"; fi
  done
  sync "$PREVIOUS.new"/*
  mv "$PREVIOUS.new" "$PREVIOUS"
  sync "${PREVIOUS%/*}"
}

restore() {
  while read -r path; do
    copy=$PREVIOUS/${path##*/}
    if cmp -s "$copy" "$path" || { [ ! -e "$copy" ] && [ ! -e "$path" ]; }; then continue; fi
    : >"$RUN/restart-due"
    if [ -e "$copy" ]; then
      cp -p "$copy" "$path.new"
      sync "$path.new"
      mv -f "$path.new" "$path"
      if has restorecon; then restorecon "$path" || :; fi
    else
      rm "$path"
    fi
    sync "${path%/*}"
    if [ "$path" = "$K3S" ]; then echo binary; else echo settings; fi
  done <"$PREVIOUS/paths"
}

# The rename comes first, so that an interruption leaves all of the copies or none.
drop() {
  rm -rf "$PREVIOUS.new"
  if [ -d "$PREVIOUS" ]; then mv "$PREVIOUS" "$PREVIOUS.new"; fi
  rm -rf "$PREVIOUS.new"
}

case $action in
  save) [ -d "$PREVIOUS" ] || save "$@" ;;
  restore) if [ -d "$PREVIOUS" ]; then restore; fi ;;
  drop) drop ;;
esac
