// Builds dist/: node scripts/bundle.js [--out FOLDER]
import {mkdir, readdir, rm, writeFile} from 'node:fs/promises';
import {dirname, join, resolve} from 'node:path';
import {parseArgs} from 'node:util';
import ncc from '@vercel/ncc';
import {licencesText} from './licences.js';

const root = resolve(import.meta.dirname, '..');
const {out = join(root, 'dist')} = parseArgs({options: {out: {type: 'string'}}}).values;

// Without these ssh2 falls back to JavaScript, and the bundle runs on any platform.
const NATIVE_ADDONS = ['cpu-features', './crypto/build/Release/sshcrypto.node'];
// iconv-lite reads these only for encodings that nodepool never asks for, but Node would parse them at every start.
const CJK_TABLES = (await readdir(join(root, 'node_modules/iconv-lite/encodings/tables'))).map(
  name => `./tables/${name}`,
);

for (const entry of ['action', 'cli']) {
  const {code, assets} = await ncc(join(root, 'src', entry, 'index.ts'), {
    externals: [...NATIVE_ADDONS, ...CJK_TABLES],
    transpileOnly: true,
    cache: false,
    quiet: true,
  }).catch(error => {
    // Left uncaught, it would print ncc's own source, which is one line of several megabytes.
    console.error(error.message);
    process.exit(1);
  });
  delete assets['pagent.exe'];

  const folder = join(out, entry);
  await rm(folder, {recursive: true, force: true});
  for (const [name, {source}] of Object.entries({...assets, 'index.js': {source: code}})) {
    await mkdir(dirname(join(folder, name)), {recursive: true});
    await writeFile(join(folder, name), source, {mode: entry === 'cli' && name === 'index.js' ? 0o755 : 0o644});
  }
}
await writeFile(join(out, 'licenses.txt'), licencesText(root));
