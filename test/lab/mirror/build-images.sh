#!/bin/bash
# Builds the pod images, the registry's files and each release's air-gap archives from the hosts' Debian root.
# Usage: build-images.sh POD_IMAGE TAG...
set -euo pipefail
umask 022
pod_image=$1
shift
lab=/run/lab
base=$lab/debian-12/base
registry=$lab/mirror/v2

add_busybox() {
  mkdir -p root/{bin,etc,root}
  mkdir -m 1777 root/tmp
  cp $base/usr/bin/busybox root/bin/
  chroot root /bin/busybox --install -s /bin
  echo 'root:x:0:0:root:/root:/bin/sh' >root/etc/passwd
}

add_rsync() {
  local file
  for file in /usr/bin/rsync $(chroot $base /lib64/ld-linux-x86-64.so.2 --list /usr/bin/rsync | grep -o '/[^ ]*'); do
    mkdir -p "root${file%/*}"
    chroot $base cat "$file" >"root$file"
    chmod 755 "root$file"
  done
}

# Usage: configure PROGRAM, with the image's files in layer.tar
configure() {
  cat >config.json <<END
{"architecture": "amd64", "os": "linux", "config": {"Env": ["PATH=/usr/bin:/bin"], $1},
 "rootfs": {"type": "layers", "diff_ids": ["sha256:$(sha256sum <layer.tar | cut -c -64)"]}}
END
}

# Usage: archive NAME >ARCHIVE, with the image's files in layer.tar
archive() {
  configure '"Cmd": ["sh", "-c", "trap exit TERM; sleep 2147483647 & wait"]'
  echo "[{\"Config\": \"config.json\", \"RepoTags\": [\"$1\"], \"Layers\": [\"layer.tar\"]}]" >manifest.json
  tar --mtime=@0 -c manifest.json config.json layer.tar
}

# Usage: blob MEDIA_TYPE FILE. Stores the file in the registry, and prints its descriptor.
blob() {
  local digest
  digest=sha256:$(sha256sum <"$2" | cut -c -64)
  cp "$2" "$registry/blobs/$digest"
  echo "{\"mediaType\": \"application/vnd.oci.image.$1\", \"digest\": \"$digest\", \"size\": $(stat -c %s "$2")}"
}

# Usage: publish NAME, with the image in config.json and layer.tar
publish() {
  cat >"$registry/manifests/$1" <<END
{"schemaVersion": 2, "mediaType": "application/vnd.oci.image.manifest.v1+json",
 "config": $(blob config.v1+json config.json), "layers": [$(blob layer.v1.tar layer.tar)]}
END
}

mkdir -p $lab/images $registry/{blobs,manifests}
cd $lab/images
add_busybox
add_rsync
tar -C root -cf layer.tar .
archive "$pod_image" >$lab/opt/pod-image.tar
publish busybox
# It also works as the pause image, which only has to sleep until it is stopped.
publish mirrored-pause

# The real k3s runs the real CoreDNS. For the stand-in, that image is busybox too.
if [ -e $lab/opt/coredns ]; then
  tar -C $lab/opt/coredns/bin -cf layer.tar coredns
  configure '"Entrypoint": ["/coredns"]'
fi
publish mirrored-coredns-coredns

# These images only prove that an archive was imported. Every host is really amd64, even if it reports arm64.
for tag in "$@"; do
  mkdir -p "$lab/mirror/$tag"
  for architecture in amd64 arm64; do
    echo "$tag $architecture" >release
    tar --mtime=@0 -cf layer.tar release
    archive "lab.invalid/airgap-$architecture:${tag/+/-}" |
      chroot $base zstd -q >"$lab/mirror/$tag/k3s-airgap-images-$architecture.tar.zst"
  done
done
rm -r $lab/images
