import {randomBytes} from 'node:crypto';
import {chmod, readFile, realpath, rename, rm, stat, writeFile} from 'node:fs/promises';
import {decodeText} from './encoding.ts';
import {briefMessageOf, errorCodeOf, messageOf, UserError} from './errors.ts';

/** Returns undefined only if the file does not exist. An unreadable file is an error. */
export async function readFileIfExists(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (error) {
    if (errorCodeOf(error) === 'ENOENT' || errorCodeOf(error) === 'ENOTDIR') return undefined;
    const cause = {EISDIR: 'it is a folder. Name a file', EACCES: 'permission denied'}[errorCodeOf(error) ?? ''];
    throw new UserError(`Cannot read ${path}: ${cause ?? messageOf(error)}.`, {cause: error});
  }
}

export async function readTextIfExists(path: string): Promise<string | undefined> {
  const bytes = await readFileIfExists(path);
  return bytes && decodeText(bytes);
}

/** Writes atomically, following a symbolic link. Without `mode`, an existing file keeps its mode. */
export async function replaceFile(
  path: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
  mode?: number,
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const finalMode = mode ?? (await stat(target).catch(() => undefined))?.mode;
  const temporary = `${target}.${randomBytes(6).toString('hex')}.tmp`;
  try {
    await writeFile(temporary, content, {mode: finalMode, flag: 'wx', flush: true});
    if (finalMode !== undefined) await chmod(temporary, finalMode);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, {force: true});
    if (error instanceof UserError) throw error;
    throw new UserError(`Cannot write ${path}: ${briefMessageOf(error)}.`, {cause: error});
  }
}
