#!/bin/sh
# A stand-in for nvidia-smi: no arguments, --list-gpus, --help-query-gpu, --query-gpu and -i. Like the real one, it is a
# single process. change-gpus.sh describes the files that it reads.
set -eu
root=${LAB_GPU_ROOT:-}
read -r driver mig <"$root/etc/lab-gpu-driver"
branch=${driver%%.*}
fields='' format='' only='' faults=' '
for file in "$root/etc/lab-gpu-faults" "$root/run/lab-gpu-faults"; do
  if [ -e "$file" ]; then while read -r slot fault; do faults="$faults$slot:$fault "; done <"$file"; fi
done

# Usage: quit CODE LINE...
quit() {
  code=$1
  shift
  printf '%s\n' "$@"
  exit "$code"
}

has_fault() { case $faults in *" $slot:$1 "*) ;; *) return 1 ;; esac; }

# The fields that this driver knows. A slash separates a field's names.
known='count driver_version name/gpu_name uuid/gpu_uuid pci.bus_id/gpu_bus_id pcie.link.gen.current pcie.link.gen.max
  pcie.link.width.current pcie.link.width.max index pstate memory.total ecc.errors.uncorrected.volatile.total
  retired_pages.pending mig.mode.current'
thermal=clocks_throttle_reasons.hw_thermal_slowdown
if [ "$branch" -ge 535 ]; then
  known="$known clocks_event_reasons.hw_thermal_slowdown/$thermal fabric.state fabric.status"
else
  known="$known $thermal"
fi
if [ "$branch" -ge 570 ]; then known="$known gpu_recovery_action remapped_rows.pending remapped_rows.failure c2c.mode"; fi
if [ "$branch" -ge 535 ] && [ "$branch" -lt 580 ]; then known="$known reset_status.reset_required"; fi

# Sets what a healthy, idle card of $model answers.
read_card() {
  ecc=0 pending=No failure=No partitioned=$mig state=N/A status=N/A c2c='[N/A]' pstate=P0 width=16 generation=4 action=None
  case $model in
  *GeForce*) ecc='[N/A]' pending='[N/A]' failure='[N/A]' partitioned='[N/A]' pstate=P8 generation=1 ;;
  *GB10) ecc='[N/A]' pending='[N/A]' failure='[N/A]' partitioned='[N/A]' pstate=P8 generation=1 width=1 c2c=Enabled ;;
  *\ L4*) partitioned='[N/A]' pstate=P8 generation=1 ;;
  *HBM3 | *H200 | *B200) state=Completed status=Success ;;
  esac
  if has_fault remap-pending; then pending=Yes ecc=1; fi
  if has_fault remap-failure; then failure=Yes; fi
  if has_fault narrow-link; then width=4; fi
  if [ "$partitioned" = Enabled ]; then pending='[N/A]' failure='[N/A]'; fi
}

# Usage: read_field FIELD. Leaves the answer in $value.
read_field() {
  case $1 in
  index) value=$index ;;
  count) value=$count ;;
  name | gpu_name) value=$model ;;
  uuid | gpu_uuid) value=GPU-00000000-0000-0000-0000-0000000000$bus ;;
  pci.bus_id | gpu_bus_id) value=00000000:$bus:00.0 ;;
  driver_version) value=$driver ;;
  memory.total) case $format in *nounits*) value=81559 ;; *) value='81559 MiB' ;; esac ;;
  pstate) value=$pstate ;;
  pcie.link.gen.current) value=$generation ;;
  pcie.link.gen.max) value=4 ;;
  pcie.link.width.current) value=$width ;;
  pcie.link.width.max) value=16 ;;
  gpu_recovery_action) value=$action ;;
  reset_status.reset_required) value=No ;;
  ecc.*) value=$ecc ;;
  remapped_rows.pending) value=$pending ;;
  remapped_rows.failure) value=$failure ;;
  retired_pages.pending) value='[N/A]' ;;
  clocks_*) value='Not Active' ;;
  fabric.state) value=$state ;;
  fabric.status) value=$status ;;
  mig.mode.current) value=$partitioned ;;
  c2c.mode) value=$c2c ;;
  esac
}

# Usage: each_card COMMAND. An absent card has no index, so the cards after it move up.
each_card() {
  slot=0 index=0
  while read -r model; do
    bus=$((slot + 10))
    if ! has_fault absent; then
      if [ "${only:-$index}" = "$index" ]; then "$1"; fi
      index=$((index + 1))
    fi
    slot=$((slot + 1))
  done <"$root/etc/lab-gpus"
}

check_card() {
  if has_fault lost; then
    quit 15 "Unable to determine the device handle for GPU 0000:$bus:00.0: GPU is lost.  Reboot the system to recover this GPU"
  fi
}

print_card() {
  read_card
  row=''
  for field in ${fields:-uuid}; do
    read_field "$field"
    row="$row, $value"
  done
  if [ -n "$fields" ]; then echo "${row#, }"; else echo "GPU $index: $model (UUID: $value)"; fi
}

print_help() {
  printf '%s\n\n' 'List of valid properties to query for the switch "--query-gpu":'
  for names in $known; do
    case $names in */*) printf '"%s" or "%s"\n\n' "${names%/*}" "${names#*/}" ;; *) printf '"%s"\n\n' "$names" ;; esac
  done
}

case $faults in
*:mismatch\ *) quit 18 'Failed to initialize NVML: Driver/library version mismatch' "NVML library version: $branch.200" ;;
*:no-driver\ *) quit 9 "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver." ;;
esac

while [ $# -gt 0 ]; do
  case $1 in
  -L | --list-gpus) ;;
  -i) only=$2 && shift ;;
  --help-query-gpu) print_help && exit ;;
  --query-gpu=*) fields=${1#*=} ;;
  --format=csv*) format=$1 ;;
  *) quit 2 "ERROR: Option $1 is not recognized. Please run 'nvidia-smi -h'." ;;
  esac
  shift
done
IFS=", /
"
valid=' '
for field in $known; do valid="$valid$field "; done
for field in $fields; do
  case $valid in *" $field "*) ;; *) quit 2 "Field \"$field\" is not a valid field to query." ;; esac
done
if [ -n "$fields" ] && [ -z "$format" ]; then quit 2 "\"--format=\" switch is missing. Please run 'nvidia-smi -h' for help."; fi

each_card check_card
count=$index
if [ "${only:-0}" -ge "$count" ]; then quit 6 'No devices were found'; fi
case $format in '' | *noheader*) ;; *) echo "$fields" | sed 's/,/, /g' ;; esac
each_card print_card
