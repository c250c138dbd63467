#!/bin/sh
# A stand-in for k3s's installer, with the same inputs, files and rule for restarting. systemd only.
set -euf

info() { echo '[INFO] ' "$@"; }

fatal() {
  echo '[ERROR] ' "$@" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Usage: write_file MODE PATH <CONTENT
write_file() {
  as_root install -m "$1" /dev/null "$2"
  as_root tee "$2" >/dev/null
}

quoted() {
  printf "'%s'" "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"
}

# A "server" key in config.yaml does not affect the default role.
default_role() {
  if [ -z "${K3S_URL:-}" ]; then
    echo server
  elif [ -n "${K3S_TOKEN:-}${K3S_TOKEN_FILE:-}" ]; then
    echo agent
  else
    fatal "Defaulted k3s exec command to 'agent' because K3S_URL is defined, but K3S_TOKEN or K3S_TOKEN_FILE is not defined."
  fi
}

choose_paths() {
  case ${INSTALL_K3S_NAME:-}:$1 in
  :server) unit=k3s ;;
  :*) unit=k3s-$1 ;;
  *) unit=k3s-$INSTALL_K3S_NAME ;;
  esac
  bin_dir=${INSTALL_K3S_BIN_DIR:-/usr/local/bin}
  if [ -z "${INSTALL_K3S_BIN_DIR:-}" ] && ! as_root test -w "$bin_dir" && [ -d /opt/bin ]; then bin_dir=/opt/bin; fi
  unit_file=${INSTALL_K3S_SYSTEMD_DIR:-/etc/systemd/system}/$unit.service
}

fingerprint() {
  as_root sha256sum "$bin_dir/k3s" "$unit_file" "$unit_file.env" 2>&1 || true
}

choose_release() {
  version=${INSTALL_K3S_VERSION:-}
  if [ -z "$version" ]; then
    info "Finding release for channel ${INSTALL_K3S_CHANNEL:=stable}"
    channel=${INSTALL_K3S_CHANNEL_URL:-https://update.k3s.io/v1-release/channels}/$INSTALL_K3S_CHANNEL
    version=$(curl -sSL -o /dev/null -w '%{url_effective}' "$channel" | sed 's|.*/||')
  fi
  info "Using $version as release"
  release=${INSTALL_K3S_ARTIFACT_URL:-https://github.com/k3s-io/k3s/releases/download}/$(echo "$version" | sed 's/+/%2B/')
}

download_binary() {
  case $(uname -m) in
  x86_64 | amd64) arch=amd64 asset=k3s ;;
  aarch64 | arm64) arch=arm64 asset=k3s-arm64 ;;
  *) fatal "Unsupported architecture $(uname -m)" ;;
  esac
  choose_release
  download=$(mktemp)
  trap 'rm -f "$download"' EXIT
  curl -sfL -o "$download" "$release/sha256sum-$arch.txt" || fatal 'Download failed'
  expected=$(awk -v asset=$asset '$2 == asset { print $1 }' "$download")
  if [ -x "$bin_dir/k3s" ] && [ "$(sha256sum <"$bin_dir/k3s")" = "$expected  -" ]; then
    info 'Skipping binary downloaded, installed k3s matches hash'
    return
  fi
  info "Downloading binary $release/$asset"
  curl -sfL -o "$download" "$release/$asset" || fatal 'Download failed'
  [ "$(sha256sum <"$download")" = "$expected  -" ] || fatal "Download sha256 does not match $expected"
  info "Installing k3s to $bin_dir/k3s"
  as_root install -m 755 "$download" "$bin_dir/k3s"
}

provide_binary() {
  case ${INSTALL_K3S_BIN_DIR_READ_ONLY:-}:${INSTALL_K3S_SKIP_DOWNLOAD:-} in
  true:* | *:true | *:binary)
    info 'Skipping k3s download and verify'
    [ -x "$bin_dir/k3s" ] || fatal "Executable k3s binary not found at $bin_dir/k3s"
    ;;
  *) download_binary ;;
  esac
}

# On Red Hat-like systems, adds a repository and installs the policy from it. A failure leaves the repository behind.
install_selinux_policy() {
  case ${INSTALL_K3S_SKIP_SELINUX_RPM:-}:${INSTALL_K3S_SKIP_DOWNLOAD:-} in true:* | *:true | *:selinux) return ;; esac
  [ -d /usr/share/selinux ] && [ -r /etc/redhat-release ] || return 0
  printf '%s\n' '[rancher-k3s-common-stable]' 'name=Rancher K3s Common (stable)' 'baseurl=https://rpm.lab.invalid/k3s/stable' |
    write_file 644 /etc/yum.repos.d/rancher-k3s-common.repo
  as_root dnf install -y k3s-selinux
}

link_commands() {
  [ "${INSTALL_K3S_SYMLINK:-}" != skip ] || return 0
  for name in kubectl crictl ctr; do
    if [ "${INSTALL_K3S_SYMLINK:-}" = force ] || ! { [ -e "$bin_dir/$name" ] || command -v $name >/dev/null; }; then
      as_root ln -sf k3s "$bin_dir/$name"
    fi
  done
}

write_scripts() {
  info "Creating killall script $bin_dir/k3s-killall.sh"
  write_file 755 "$bin_dir/k3s-killall.sh" <<'END_OF_SCRIPT'
@killall.sh@
END_OF_SCRIPT
  info "Creating uninstall script $bin_dir/$unit-uninstall.sh"
  sed "s|@BIN_DIR@|$bin_dir|; s|@UNIT_FILE@|$unit_file|" <<'END_OF_SCRIPT' | write_file 755 "$bin_dir/$unit-uninstall.sh"
@uninstall.sh@
END_OF_SCRIPT
}

# Both files are rewritten from scratch, so a setting that this run does not repeat is lost.
write_service() {
  as_root systemctl disable "$unit" >/dev/null 2>&1 || true
  info "env: Creating environment file $unit_file.env"
  export -p | sed -nE 's/^export ((K3S|CONTAINERD)_|(NO|HTTPS?)_PROXY|(no|https?)_proxy)/\1/p' | write_file 600 "$unit_file.env"

  info "systemd: Creating service file $unit_file"
  command_line=$(
    printf '%s/k3s \\\n    %s \\\n' "$bin_dir" "$1"
    shift
    for argument in "$@"; do printf '\t%s \\\n' "$(quoted "$argument")"; done
  )
  write_file 644 "$unit_file" <<END
[Unit]
Description=Lightweight Kubernetes
Wants=network-online.target
After=network-online.target

[Install]
WantedBy=multi-user.target

[Service]
Type=${INSTALL_K3S_TYPE:-notify}
EnvironmentFile=-/etc/default/%N
EnvironmentFile=-/etc/sysconfig/%N
EnvironmentFile=-$unit_file.env
KillMode=process
Delegate=yes
TasksMax=infinity
TimeoutStartSec=0
Restart=always
RestartSec=5s
ExecStart=$command_line

END
}

enable_and_start() {
  [ "${INSTALL_K3S_SKIP_ENABLE:-}" != true ] || return 0
  info "systemd: Enabling $unit unit"
  as_root systemctl enable "$unit_file" >/dev/null
  [ "${INSTALL_K3S_SKIP_START:-}" != true ] || return 0
  if [ "$(fingerprint)" = "$before" ] && [ "${INSTALL_K3S_FORCE_RESTART:-}" != true ]; then
    info 'No change detected so skipping service start'
    return
  fi
  info "systemd: Starting $unit"
  as_root systemctl restart "$unit"
}

main() {
  command -v systemctl >/dev/null || fatal 'Can not find systemd or openrc to use as a process supervisor for k3s'
  case ${K3S_URL:-https://} in
  https://*) ;;
  *) fatal "Only https:// URLs are supported for K3S_URL (have $K3S_URL)" ;;
  esac
  # Split INSTALL_K3S_EXEC as a shell would: honour quotes, and treat other special characters literally.
  eval "set -- $(printf '%s' "${INSTALL_K3S_EXEC:-}" | tr '\n' ' ' | sed 's/[^[:alnum:][:space:]"'\''.,:/+@~^-]/\\&/g') \"\$@\""
  case ${1:-} in
  '' | -*)
    role=$(default_role)
    set -- "$role" "$@"
    ;;
  esac

  choose_paths "$1"
  before=$(fingerprint)
  provide_binary
  install_selinux_policy
  if [ "${INSTALL_K3S_BIN_DIR_READ_ONLY:-}" != true ]; then
    link_commands
    write_scripts
  fi
  write_service "$@"
  enable_and_start
}

main "$@"
