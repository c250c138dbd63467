// The login defaults in ansible.cfg and in Ansible's environment variables.
import {stat} from 'node:fs/promises';
import {dirname, join, resolve} from 'node:path';
import {readTextIfExists} from '../../../base/files.ts';
import {list} from '../../../base/text.ts';
import {ConfigError} from '../../../config/problems.ts';
import {homeOf} from '../../../ssh/route.ts';
import type {AnsibleVariables} from './inventory/ansible-groups.ts';

const LOGIN_SETTINGS = [
  {key: 'defaults.remote_user', env: 'ANSIBLE_REMOTE_USER', variable: 'ansible_user'},
  {key: 'defaults.remote_port', env: 'ANSIBLE_REMOTE_PORT', variable: 'ansible_port'},
  {key: 'defaults.private_key_file', env: 'ANSIBLE_PRIVATE_KEY_FILE', variable: 'ansible_private_key_file'},
  {key: 'ssh_connection.ssh_args', env: 'ANSIBLE_SSH_ARGS', variable: 'ansible_ssh_args'},
  {key: 'ssh_connection.ssh_common_args', env: 'ANSIBLE_SSH_COMMON_ARGS', variable: 'ansible_ssh_common_args'},
  {key: 'ssh_connection.ssh_extra_args', env: 'ANSIBLE_SSH_EXTRA_ARGS', variable: 'ansible_ssh_extra_args'},
];

/** These change what Ansible reads from an inventory. */
const UNSUPPORTED = /\.(hash_behaviour|precedence|(inventory_)?ignore_(extensions|patterns)|become_password_file)$/;

/** Returns the defaults as variables, which any variable of the inventory overrides. */
export async function readAnsibleDefaults(
  inventoryFolder: string,
  env: NodeJS.ProcessEnv,
  notes: string[],
): Promise<AnsibleVariables> {
  const {path = '', text = ''} = (await findConfig(inventoryFolder, env, notes)) ?? {};
  const settings = parseConfig(path, text);
  const keyFile = settings.get('defaults.private_key_file');
  if (keyFile && !keyFile.startsWith('~')) settings.set('defaults.private_key_file', resolve(dirname(path), keyFile));

  const ignored = [...settings.keys()].filter(key => UNSUPPORTED.test(key)).map(key => key.replace(/.*\./, ''));
  if (ignored.length > 0) notes.push(`${path}: the import does not follow ${list(ignored)}. Check the result.`);
  return Object.fromEntries(
    LOGIN_SETTINGS.flatMap(setting => {
      const value = env[setting.env] ?? settings.get(setting.key);
      return value ? [[setting.variable, value]] : [];
    }),
  );
}

/** Ansible's search order, plus the inventory's folder, as an import often runs in another repository. */
async function findConfig(inventoryFolder: string, env: NodeJS.ProcessEnv, notes: string[]) {
  const stated = env.ANSIBLE_CONFIG?.replace(/^~(?=\/)/, () => homeOf(env));
  const nearby = ['.', inventoryFolder].map(folder => join(folder, 'ansible.cfg'));
  const statedFile = stated && (await stat(stated).catch(() => undefined))?.isDirectory() ? 'ansible.cfg' : '';
  const paths = [...nearby, join(homeOf(env), '.ansible.cfg'), '/etc/ansible/ansible.cfg'];
  for (const path of new Set(stated ? [join(stated, statedFile), ...paths] : paths)) {
    const text = await readTextIfExists(path);
    if (text === undefined) continue;
    const isUntrusted = path !== stated && nearby.includes(path) && (await stat(dirname(path))).mode & 0o002;
    if (!isUntrusted) return {path, text};
    notes.push(`${path} is ignored, as in Ansible, because its folder is world-writable. Name it in ANSIBLE_CONFIG.`);
  }
  return undefined;
}

/** Python's configparser format, as `section.key`. An indented line continues the value above it. */
function parseConfig(file: string, text: string): Map<string, string> {
  const settings = new Map<string, string>();
  let section: string | undefined;
  let last: {key: string; indent: number} | undefined;
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const line = typed.replace(/^\s*#.*|(^|\s);.*/, '').trim();
    if (line === '') continue;
    const indent = typed.search(/\S/);
    const [, header, name, value = ''] = /^(?:\[(.+)\]|([^=:]+)[=:](.*))/.exec(line) ?? [];
    if (last && indent > last.indent) {
      settings.set(last.key, `${settings.get(last.key)} ${line}`.trim());
    } else if (header !== undefined) {
      [section, last] = [header, undefined];
    } else if (name !== undefined && section !== undefined) {
      last = {key: `${section}.${name.trim().toLowerCase()}`, indent};
      settings.set(last.key, value.trim().replace(/^(["'])(.*)\1$/, '$2'));
    } else {
      const message = 'this is not a setting. Write name = value, below a [section].';
      throw new ConfigError([{file, line: index + 1, column: 1, message}]);
    }
  }
  return settings;
}
