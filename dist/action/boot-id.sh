#!/bin/sh
# Prints the id of this boot, and the time. It needs no root.
read -r boot </proc/sys/kernel/random/boot_id
echo "$boot $(date +%s)"
