/** Mounts a full file system over the folder, keeping its files. Returns a function that unmounts it. */
export async function fillDisk(host, folder: string) {
  const mount = `mkdir -p "$1"; copy=$(mktemp -d); megabytes=$(($(du -sm "$1" | cut -f 1) + 4))
    mount -t tmpfs -o size=$megabytes"m",mode=755 full $copy; cp -a "$1/." $copy || exit
    cat /dev/zero >$copy/.filler 2>/dev/null; mount --bind $copy "$1"; umount $copy`;
  await host.run(mount, {args: [folder]});
  return () => host.run('umount --lazy "$1"', {args: [folder]});
}
