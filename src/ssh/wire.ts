// SSH's binary encoding (RFC 4251), in which keys, certificates and agent messages are written.

export function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** Each value, preceded by its length. */
export function strings(...values: (Buffer | string)[]): Buffer {
  return Buffer.concat(values.flatMap(value => [uint32(Buffer.byteLength(value)), Buffer.from(value)]));
}

/** The type that a key or certificate names first, such as `ssh-ed25519`. */
export function typeOf(blob: Buffer): string {
  return blob.length < 4 ? '' : blob.toString('latin1', 4, 4 + blob.readUInt32BE(0));
}

/** Reading past the end throws a RangeError. */
export class WireReader {
  #rest: Buffer;

  constructor(bytes: Buffer) {
    this.#rest = bytes;
  }

  get isAtEnd(): boolean {
    return this.#rest.length === 0;
  }

  uint32(): number {
    return this.#take(4).readUInt32BE();
  }

  uint64(): number {
    return Number(this.#take(8).readBigUInt64BE());
  }

  string(): Buffer {
    return this.#take(this.uint32());
  }

  #take(length: number): Buffer {
    if (length > this.#rest.length) throw new RangeError('The data is truncated.');
    const bytes = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return bytes;
  }
}
