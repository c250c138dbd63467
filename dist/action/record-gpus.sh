#!/bin/sh
# Records how many GPUs a host has, so that a card which is gone after a reboot is missed. Usage: record-gpus.sh ID COUNT
require_mark "$1"
write_file "$GPU_COUNT" 644 "$2
"
