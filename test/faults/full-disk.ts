/** Mounts a full file system over the folder, keeping its files. Returns a function that unmounts it. */
export async function fillDisk(host, folder: string) {
  const mount = `mkdir -p "$1"; copy=$(mktemp -d); mount -t tmpfs -o size=4m,mode=755 full $copy; cp -a "$1/." $copy
    cat /dev/zero >$copy/.filler 2>/dev/null; mount --bind $copy "$1"; umount $copy`;
  await host.run(mount, {args: [folder]});
  return () => host.run('umount --lazy "$1"', {args: [folder]});
}
