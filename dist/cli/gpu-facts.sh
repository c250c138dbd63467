#!/bin/sh
# Prepended to gather-facts.sh: the facts about a host's NVIDIA GPUs.

GPU_FIELDS='pci.bus_id pstate gpu_recovery_action reset_status.reset_required ecc.errors.uncorrected.volatile.total
  remapped_rows.pending remapped_rows.failure retired_pages.pending clocks_throttle_reasons.hw_thermal_slowdown
  pcie.link.width.current pcie.link.width.max fabric.state fabric.status mig.mode.current c2c.mode'

# Usage: query_gpus FIELDS OPTION... Leaves nvidia-smi's exit code in $code, and its output in $answer.
query_gpus() {
  query=$1
  shift
  code=0
  answer=$(timeout -s KILL 30 nvidia-smi "--query-gpu=$query" --format=csv,noheader "$@" 2>&1) || code=$?
}

print_answer() {
  while read -r row; do printf 'gpu %s\n' "$row"; done <<END
$answer
END
}

read_gpus() {
  # One unknown field fails the whole query, and each driver knows different ones.
  known=$(timeout -s KILL 30 nvidia-smi --help-query-gpu) || :
  fields=index,driver_version
  for field in $GPU_FIELDS; do
    case $known in *"\"$field\""*) fields=$fields,$field ;; esac
  done
  query_gpus "$fields,name"
  if [ $code = 2 ]; then query_gpus name; fi
  printf 'gpu-fields %s\ngpu-exit %s\n' "$query" $code
  print_answer
  # One lost card can fail the query for all of them, but each of the others still answers alone.
  case $answer in *'Unable to determine the device handle'*) ;; *) return 0 ;; esac
  index=0
  while [ $index -lt 32 ] && [ $code != 6 ]; do
    query_gpus "$query" -i $index
    if [ $code = 0 ]; then print_answer; fi
    index=$((index + 1))
  done
}

# The kernel's buffer forgets old messages, and the journal may not keep the kernel's, so both are read.
report_xids() {
  {
    timeout 4 journalctl --dmesg --quiet --output cat || :
    dmesg || :
  } 2>/dev/null </dev/null | awk '
    match($0, /NVRM: Xid \([^)]*\): [0-9]+/) {
      xid = substr($0, RSTART + 10, RLENGTH - 10)
      if (!seen[xid]++ && ++count <= 500) print "xid", xid
    }
    END { if (NR) print "kernel-log" }'
}

report_gpus() {
  if [ -r "$GPU_COUNT" ] && read -r most <"$GPU_COUNT"; then printf 'gpu-record %s\n' "$most"; fi
  has nvidia-smi || return 0
  # A card that is bound to another driver, as for a virtual machine, is not missing. Nor is a virtual function a card.
  for device in /sys/bus/pci/drivers/nvidia/*:*; do
    if [ -e "$device" ] && [ ! -e "$device/physfn" ]; then echo "gpu-device ${device##*/}"; fi
  done
  # On a broken GPU, nvidia-smi blocks in the driver and cannot be killed, so the timeout is on the reader.
  (
    exec 2>/dev/null </dev/null
    read_gpus &
  ) | timeout 25 cat || printf '\ngpu-hung\n'
  report_xids
}
