#!/bin/sh
# Asks nvidia-smi about each card. gpu-facts.sh runs it as $QUERY_GPUS, in a shell of its own.

GPU_FIELDS='pci.bus_id pstate gpu_recovery_action reset_status.reset_required ecc.errors.uncorrected.volatile.total
  remapped_rows.pending remapped_rows.failure retired_pages.pending clocks_throttle_reasons.hw_thermal_slowdown
  pcie.link.width.current pcie.link.width.max fabric.state fabric.status mig.mode.current c2c.mode'

# Usage: query_gpus FIELDS OPTION... Leaves nvidia-smi's exit code in $code, and its output in $answer.
query_gpus() {
  query=$1
  shift
  code=0
  answer=$(nvidia-smi "--query-gpu=$query" --format=csv,noheader "$@" 2>&1) || code=$?
}

print_answer() {
  while read -r row; do printf 'gpu %s\n' "$row"; done <<END
$answer
END
}

# One unknown field fails the whole query, and each driver knows different ones.
known=$(nvidia-smi --help-query-gpu) || :
fields=index,driver_version
for field in $GPU_FIELDS; do
  case $known in *"\"$field\""*) fields=$fields,$field ;; esac
done
query_gpus "$fields,name"
if [ $code = 2 ]; then query_gpus name; fi
printf 'gpu-fields %s\ngpu-exit %s\n' "$query" $code
print_answer
# One lost card can fail the query for all of them, but each of the others still answers alone.
case $answer in *'Unable to determine the device handle'*) ;; *) exit 0 ;; esac
index=0
while [ $index -lt 32 ] && [ $code != 6 ]; do
  query_gpus "$query" -i $index
  if [ $code = 0 ]; then print_answer; fi
  index=$((index + 1))
done
