// Paths as seen from inside a lab.
export const LAB = '/run/lab';
export const HOME = `${LAB}/home`;
export const KEY_FILE = `${LAB}/id_ed25519`;
export const MIRROR_FOLDER = `${LAB}/mirror`;
/** One file per address, so that concurrent tests never write the same file. */
export const KNOWN_HOSTS_FOLDER = `${LAB}/known_hosts`;
/** Lists the lab's cgroup in each hierarchy, one per line. */
export const CGROUPS_FILE = `${LAB}/cgroups`;
/** Every host sees this folder as /opt/lab. */
export const SHARED_FOLDER = `${LAB}/opt`;

/** The last word is unchanged by any quoting, so a leak of the password can always be detected. */
export const SUDO_PASSWORD = `pa$$ 'word' "$HOME" \\n canary7Qx2Lm9zW4`;
export const POD_IMAGE = 'lab.invalid/busybox:1';
