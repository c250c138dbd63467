import {randomBytes} from 'node:crypto';
import {chmod, readFile, realpath, rename, rm, stat, writeFile} from 'node:fs/promises';
import {decodeText} from './encoding.ts';
import {briefMessageOf, errorCodeOf, messageOf, UserError} from './errors.ts';

/** Undefined only if there is no such file: one that cannot be read is an error. */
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

/** Writes all of it or nothing, through a link if the path is one. Without `mode`, a file keeps the mode it had. */
export async function replaceFile(path: string, content: string | Uint8Array, mode?: number): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const kept = mode ?? (await stat(target).catch(() => undefined))?.mode;
  const temporary = `${target}.${randomBytes(6).toString('hex')}.tmp`;
  try {
    await writeFile(temporary, content, {mode: kept, flag: 'wx', flush: true});
    if (kept !== undefined) await chmod(temporary, kept);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, {force: true});
    throw new UserError(`Cannot write ${path}: ${briefMessageOf(error)}.`, {cause: error});
  }
}
