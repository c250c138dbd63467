#!/bin/sh
# Prepended to gather-facts.sh: the facts about a host's NVIDIA GPUs.

# The journal is slow to read, so it is asked only if the kernel's buffer has lost the start of this boot.
report_xids() {
  dmesg 2>/dev/null </dev/null | awk '
    function scan() {
      lines++
      if (!match($0, /NVRM: Xid \([^)]*\): [0-9]+/)) return
      xid = substr($0, RSTART + 10, RLENGTH - 10)
      if (!seen[xid]++ && ++count <= 500) print "xid", xid
    }
    NR == 1 { isWhole = /^\[ *0\.0+\]/ }
    { scan() }
    END {
      journal = "timeout 4 journalctl --dmesg --quiet --output cat 2>/dev/null"
      while (!isWhole && (journal | getline) > 0) scan()
      if (lines) print "kernel-log"
    }'
}

report_gpus() {
  if [ -r "$GPU_COUNT" ] && read -r most <"$GPU_COUNT"; then printf 'gpu-record %s\n' "$most"; fi
  has nvidia-smi || return 0
  # A card that is bound to another driver, as for a virtual machine, is not missing. Nor is a virtual function a card.
  for device in /sys/bus/pci/drivers/nvidia/*:*; do
    if [ -e "$device" ] && [ ! -e "$device/physfn" ]; then echo "gpu-device ${device##*/}"; fi
  done
  # On a broken GPU, nvidia-smi blocks in the driver and cannot be killed, so the timeout is on the shell that waits for it.
  # shellcheck disable=SC2153 # scripts.ts sets it.
  { timeout -s KILL 25 sh -c "$QUERY_GPUS" || printf '\ngpu-hung\n'; } 2>/dev/null </dev/null
  report_xids
}
