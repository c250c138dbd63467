// Runs the real host scripts on a folder that stands for a host's root, with a systemctl that only shows its files.
import {chmodSync, mkdirSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {execa} from 'execa';
import {parseHostFacts} from '../../src/providers/k3s/observe/host-facts.ts';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';
import {scratch} from '../support/scratch.ts';

export const CONFIG = '/etc/rancher/k3s/config.yaml';
export const UNITS = '/etc/systemd/system';

const SYSTEMCTL = `#!/bin/sh
if [ "$1" = show ]; then exec cat "$ROOT/shown"; fi
for file in "$ROOT${UNITS}/$2" "$ROOT${UNITS}/$2.d"/*.conf; do
  [ -e "$file" ] || continue
  case $file in *.conf) echo ;; esac
  echo "# $file" && grep '' "$file"
done`;

export const unitWith = (words: string, ...lines: string[]) =>
  ['[Service]', ...lines, `ExecStart=/usr/local/bin/k3s ${words}`, ''].join('\n');

/** `files` are by absolute path. The file `/shown` is what `systemctl show` prints. */
export function folderHost(files: Record<string, string>) {
  const root = scratch({'bin/systemctl': SYSTEMCTL, shown: 'ActiveState=active\n', 'var/lib/.keep': ''});
  chmodSync(join(root, 'bin/systemctl'), 0o755);
  const inRoot = (text: string) =>
    text.replace(/(?<![\w./])\/(etc|usr\/local|usr\/lib|opt|srv|var\/lib|run\/nodepool)\b/g, `${root}$&`);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(root + path), {recursive: true});
    writeFileSync(root + path, inRoot(text));
  }
  const env = {ROOT: root, PATH: `${root}/bin:${process.env.PATH}`};
  const run = (script: string, {args = [] as string[], input = ''} = {}) =>
    execa('sh', ['-c', inRoot(script), 'sh', ...args], {env, input, reject: false});
  return {
    root,
    run,
    /** `sent` is all that left the host, decoded. */
    async gather(...args: string[]) {
      const {stdout, stderr} = await run(SCRIPTS.gatherFacts, {args});
      const decode = (text: string) => Buffer.from(text, 'base64').toString();
      const report = stdout
        .replace(
          /^((?:config [^\t\n]*|mark) )(\S*)$/gm,
          (_line, name, text) => name + Buffer.from(decode(text).replaceAll(root, '')).toString('base64'),
        )
        .replaceAll(root, '');
      const sent = stderr + report.replace(/(?<=^config [^\t\n]* )\S+$/gm, decode);
      return {facts: parseHostFacts(report, 'lab h1'), sent};
    },
  };
}
