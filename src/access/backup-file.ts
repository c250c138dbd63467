// A backup as one age-encrypted file: the manifest on one line, then the archive. Both directions are streamed.
import {createHash} from 'node:crypto';
import {createReadStream} from 'node:fs';
import {open} from 'node:fs/promises';
import {Readable} from 'node:stream';
import {finished} from 'node:stream/promises';
import type {Decrypter} from 'age-encryption';
import {z} from 'zod';
import {briefMessageOf, messageOf, UserError} from '../base/errors.ts';
import {replaceFile} from '../base/files.ts';
import {parseVersionedRecord} from '../base/records.ts';
import type {BackupContent} from '../plan/backups.ts';
import {withDecrypter, type DecryptionKeys} from './decrypt.ts';
import {encrypterFor, type Recipient} from './encrypt.ts';
import {PRIVATE_MODE} from './files.ts';

const MAX_MANIFEST_BYTES = 60_000;
const NEWLINE = 10;
const envelope = z.object({formatVersion: z.literal(1), bytes: z.int(), sha256: z.string()});

type Chunks = AsyncIterable<Uint8Array>;

/** Nothing is left at `path` unless the whole archive arrived and matched its manifest. */
export async function writeBackupFile(path: string, backup: BackupContent, recipients: readonly Recipient[]) {
  const damaged = new UserError(`${path} was not written: the backup did not arrive complete. Try again.`);
  async function* plaintext() {
    yield Buffer.from(`${backup.manifest}\n`);
    yield* verified(await backup.openArchive(), envelope.parse(JSON.parse(backup.manifest)), damaged);
  }
  await replaceFile(path, await encrypterFor(recipients).encrypt(webStreamOf(plaintext())), PRIVATE_MODE);
}

/** Decrypts the whole file once, to verify it. `source` names it in errors. */
export async function readBackupFile(path: string, source: string, keys: DecryptionKeys): Promise<BackupContent> {
  await refuseOtherFormats(path, source);
  const decrypt = (decrypter: Decrypter) => decrypter.decrypt(webStreamOf(createReadStream(path)));
  const {decrypter, plaintext} = await withDecrypter(source, keys, async decrypter => ({
    decrypter,
    plaintext: await decrypt(decrypter),
  }));
  const damaged = (cause: string) =>
    new UserError(`${source} is truncated or was altered (${cause}). Copy it again, or use another backup.`);
  try {
    const {manifest, archive} = await splitManifest(plaintext);
    const expected = parseVersionedRecord(envelope, manifest, {
      what: source,
      damagedHint: 'It is not a backup that nodepool wrote.',
    });
    await finished(Readable.from(verified(archive, expected, damaged('its checksum does not match'))).resume());
    return {
      manifest,
      openArchive: async () => Readable.from((await splitManifest(await decrypt(decrypter))).archive),
    };
  } catch (error) {
    throw error instanceof UserError ? error : damaged(messageOf(error));
  }
}

async function refuseOtherFormats(path: string, source: string): Promise<void> {
  const start = await readStart(path).catch((error: unknown) => {
    throw new UserError(`Cannot read ${source}: ${briefMessageOf(error)}.`);
  });
  if (start.startsWith('age-encryption.org/')) return;
  if (start.startsWith('PK')) throw new UserError(`${source} is a zip file. Unzip it, and name the .age file in it.`);
  throw new UserError(`${source} is not a backup file. Name one that "nodepool backup --output" wrote.`);
}

async function readStart(path: string): Promise<string> {
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(32))).buffer.toString('latin1');
  } finally {
    await file.close();
  }
}

/** age decrypts in chunks of 64 KiB, so the first one holds the whole manifest. */
async function splitManifest(plaintext: Chunks): Promise<{manifest: string; archive: Chunks}> {
  const chunks = plaintext[Symbol.asyncIterator]();
  const result = await chunks.next();
  const first = result.done ? new Uint8Array() : result.value;
  const end = Math.max(0, first.subarray(0, MAX_MANIFEST_BYTES).indexOf(NEWLINE));
  async function* archive() {
    yield first.subarray(end + 1);
    yield* {[Symbol.asyncIterator]: () => chunks};
  }
  return {manifest: Buffer.from(first.subarray(0, end)).toString(), archive: archive()};
}

async function* verified(chunks: Chunks, {sha256}: {sha256: string}, mismatch: UserError): Chunks {
  const hash = createHash('sha256');
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  if (hash.digest('hex') !== sha256) throw mismatch;
}

/** Node's Readable.toWeb counts its buffer in chunks instead of bytes, and would read a large file into memory. */
function webStreamOf(chunks: Chunks): ReadableStream<Uint8Array> {
  const iterator = chunks[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const next = await iterator.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    async cancel() {
      await iterator.return?.();
    },
  });
}
