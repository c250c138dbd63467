import {randomBytes} from 'node:crypto';
import {existsSync, readFileSync, readdirSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {Readable} from 'node:stream';
import {buffer} from 'node:stream/consumers';
import {generateIdentity, identityToRecipient} from 'age-encryption';
import {expect, test} from 'vitest';
import {readBackupFile, writeBackupFile} from '../../src/access/backup-file.ts';
import {encrypt} from '../../src/access/encrypt.ts';
import {sha256} from '../../src/base/json.ts';
import {scratch} from '../support/scratch.ts';

const identity = await generateIdentity();
const recipients = [await identityToRecipient(identity)];
const archive = randomBytes(200_000);
const manifestOf = (fields = {}) =>
  JSON.stringify({formatVersion: 1, bytes: archive.length, sha256: sha256(archive), ...fields});

async function written({manifest = manifestOf(), content = archive} = {}) {
  const path = join(scratch(), 'lab.age');
  await writeBackupFile(path, {manifest, openArchive: async () => Readable.from([content])}, recipients);
  return path;
}

const read = (path: string, backupKey = identity) =>
  readBackupFile(path, 'lab.age', {files: [], credentials: {backupKey}, env: undefined});

test('a file gives back its manifest and its archive, and only its owner can read it', async () => {
  const path = await written();
  const backup = await read(path);
  expect(backup.manifest).toBe(manifestOf());
  expect(sha256(await buffer(await backup.openArchive()))).toBe(sha256(archive));
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('an archive that arrives incomplete leaves no file', async () => {
  const folder = scratch();
  const backup = {manifest: manifestOf(), openArchive: async () => Readable.from([archive.subarray(0, 1000)])};
  await expect(writeBackupFile(join(folder, 'a'), backup, recipients)).rejects.toThrow('did not arrive complete');
  expect(readdirSync(folder)).toEqual([]);
});

const CHUNK = 65_536 + 16;

test.each([
  ['cut in a chunk', bytes => bytes.subarray(0, -1000)],
  ['cut between chunks', bytes => bytes.subarray(0, bytes.indexOf('\n', bytes.indexOf('\n--- ') + 1) + 17 + CHUNK)],
  ['with one bit changed', bytes => bytes.map((byte, index) => (index === 100_000 ? byte ^ 1 : byte))],
  ['with bytes added', bytes => Buffer.concat([bytes, Buffer.from('\r\n')])],
])('a file %s is refused', async (_title, change) => {
  const path = await written();
  writeFileSync(path, change(readFileSync(path)));
  await expect(read(path)).rejects.toThrow('lab.age is truncated or was altered');
});

test.each([
  ['a newer format', () => encrypt(`${manifestOf({formatVersion: 2})}\n`, recipients), 'by a newer release'],
  ['another encrypted file', () => encrypt('apiVersion: v1\n', recipients), 'not a backup that nodepool wrote'],
  ['another archive', () => encrypt(`${manifestOf()}\nother`, recipients), 'its checksum does not match'],
  ['a cut header', async () => (await encrypt('x', recipients)).subarray(0, 60), 'lab.age is damaged'],
  ['a zip file', async () => 'PK\x03\x04', 'Unzip it'],
  ['an empty file', async () => '', 'is not a backup file'],
])('%s is named as the cause', async (_title, content, message) => {
  const path = join(scratch(), 'lab.age');
  writeFileSync(path, await content());
  await expect(read(path)).rejects.toThrow(message);
});

test('a wrong key is named, and not shown', async () => {
  const [path, other] = [await written(), await generateIdentity()];
  const error = await read(path, other).catch(thrown => thrown);
  expect(error.message).toContain('lab.age cannot be decrypted with the backup-key input');
  expect([error.message.includes(other), existsSync(path)]).toEqual([false, true]);
});

test('a key file opens it as Windows saves it', async () => {
  const text = `# created: today\r\n${identity}\r\n`;
  const folder = scratch({utf8: `\ufeff${text}`, utf16: Buffer.from(`\ufeff${text}`, 'utf16le')});
  for (const name of ['utf8', 'utf16']) {
    const keys = {files: [join(folder, name)], credentials: {}, env: {}};
    expect((await readBackupFile(await written(), 'lab.age', keys)).manifest).toBe(manifestOf());
  }
});
