#!/bin/sh
# A stand-in for nvidia-smi: no arguments, --list-gpus and --query-gpu. /etc/lab-gpus lists one model per line.
set -eu
fields='' format=''

refuse() {
  echo "$1"
  exit 2
}

uuid_of() {
  printf 'GPU-%.8s-0000-0000-0000-%012d' "$(cat /etc/machine-id)" "$1"
}

# Usage: value_of FIELD INDEX MODEL
value_of() {
  case $1 in
  index) echo "$2" ;;
  name | gpu_name) echo "$3" ;;
  uuid | gpu_uuid) uuid_of "$2" ;;
  count) wc -l </etc/lab-gpus ;;
  driver_version) echo 570.133.20 ;;
  memory.total) case $format in *nounits*) echo 81559 ;; *) echo '81559 MiB' ;; esac ;;
  *) return 1 ;;
  esac
}

describe() {
  if [ -z "$fields" ]; then
    echo "GPU $1: $2 (UUID: $(uuid_of "$1"))"
    return
  fi
  row=''
  for field in $fields; do row="$row, $(value_of "$field" "$1" "$2")"; done
  echo "${row#, }"
}

for argument in "$@"; do
  case $argument in
  -L | --list-gpus) ;;
  --query-gpu=*) fields=$(echo "${argument#*=}" | tr , ' ') ;;
  --format=csv*) format=$argument ;;
  *) refuse "ERROR: Option $argument is not recognized. Please run 'nvidia-smi -h'." ;;
  esac
done

if [ -n "$fields" ]; then
  [ -n "$format" ] || refuse '"--format=" switch is missing. Please run '\''nvidia-smi -h'\'' for help.'
  for field in $fields; do
    value_of "$field" 0 model >/dev/null || refuse "Field \"$field\" is not a valid field to query."
  done
  case $format in *noheader*) ;; *) echo "$fields" | sed 's/ /, /g' ;; esac
fi

index=0
while read -r model; do
  describe $index "$model"
  index=$((index + 1))
done </etc/lab-gpus
