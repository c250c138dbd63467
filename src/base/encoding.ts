import iconv from 'iconv-lite';

/** A file's text, without its byte-order mark. Windows PowerShell and Notepad save UTF-16, in which ASCII has zero bytes. */
export function decodeText(bytes: Uint8Array): string {
  return iconv.decode(bytes, bytes.subarray(0, 4).includes(0) ? 'utf-16' : 'utf-8');
}

/** Encodes an edited text in the original's encoding. Returns undefined if the original does not round-trip. */
export function encodeLike(original: Uint8Array, text: string): Buffer | undefined {
  const before = decodeText(original);
  const format = (['utf-8', 'utf-16le', 'utf-16be'] as const)
    .flatMap(encoding => [false, true].map(addBOM => ({encoding, addBOM})))
    .find(({encoding, addBOM}) => iconv.encode(before, encoding, {addBOM}).equals(original));
  return format && iconv.encode(text, format.encoding, format);
}
