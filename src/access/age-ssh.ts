// age's ssh-ed25519 and ssh-rsa stanzas, which the age program has and its JavaScript library lacks.
import {
  createHash,
  createPrivateKey,
  createPublicKey,
  hkdfSync,
  privateDecrypt,
  publicEncrypt,
  randomBytes,
} from 'node:crypto';
import {chacha20poly1305} from '@noble/ciphers/chacha.js';
import {ed25519, x25519} from '@noble/curves/ed25519.js';
import {Stanza, type Identity, type Recipient} from 'age-encryption';
import type {ParsedKey} from 'ssh2';
import {UserError} from '../base/errors.ts';

const MIN_RSA_BITS = 2048;

const unpadded = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64').replace(/=+$/, '');
const labelOf = (type: string) => `age-encryption.org/v1/${type}`;
const tagOf = (wire: Buffer) => unpadded(createHash('sha256').update(wire).digest().subarray(0, 4));
const oaep = {oaepHash: 'sha256', oaepLabel: Buffer.from(labelOf('ssh-rsa'))};

function derive(secret: Uint8Array, salt: Uint8Array): Uint8Array {
  return new Uint8Array(hkdfSync('sha256', secret, salt, labelOf('ssh-ed25519'), 32));
}

/** The cipher that wraps a file key for an Ed25519 key, derived from the shared secret. */
function cipherFor(wire: Buffer, ephemeral: Uint8Array, shared: Uint8Array) {
  const tweaked = x25519.getSharedSecret(derive(new Uint8Array(), wire), shared);
  const key = derive(tweaked, Buffer.concat([ephemeral, montgomeryOf(wire)]));
  return chacha20poly1305(key, new Uint8Array(12));
}

const montgomeryOf = (wire: Buffer) => ed25519.utils.toMontgomery(wire.subarray(-32));

/** Throws a `UserError` that completes the sentence "The key ...". */
export function sshRecipient(key: ParsedKey): Recipient {
  const wire = key.getPublicSSH();
  const head = [key.type, tagOf(wire)];
  if (key.type === 'ssh-rsa') {
    const rsa = createPublicKey(key.getPublicPEM());
    const bits = rsa.asymmetricKeyDetails?.modulusLength ?? 0;
    if (bits < MIN_RSA_BITS) throw new UserError(`is an RSA key of ${bits} bits, and age needs ${MIN_RSA_BITS}`);
    return {wrapFileKey: fileKey => [new Stanza(head, publicEncrypt({key: rsa, ...oaep}, fileKey))]};
  }
  // A point that is not on the curve fails here, while its owner can still be named.
  x25519.getSharedSecret(randomBytes(32), montgomeryOf(wire));
  return {
    wrapFileKey(fileKey) {
      const ephemeralSecret = randomBytes(32);
      const ephemeral = x25519.getPublicKey(ephemeralSecret);
      const cipher = cipherFor(wire, ephemeral, x25519.getSharedSecret(ephemeralSecret, montgomeryOf(wire)));
      return [new Stanza([...head, unpadded(ephemeral)], cipher.encrypt(fileKey))];
    },
  };
}

export function sshIdentity(key: ParsedKey): Identity {
  const wire = key.getPublicSSH();
  return {
    unwrapFileKey(stanzas) {
      const stanza = stanzas.find(({args}) => args[0] === key.type && args[1] === tagOf(wire));
      if (!stanza) return null;
      const privateKey = createPrivateKey(key.getPrivatePEM());
      if (key.type === 'ssh-rsa') return privateDecrypt({key: privateKey, ...oaep}, stanza.body);
      const seed = Buffer.from(privateKey.export({format: 'jwk'}).d ?? '', 'base64url');
      const ephemeral = Buffer.from(stanza.args[2] ?? '', 'base64');
      const shared = x25519.getSharedSecret(ed25519.utils.toMontgomerySecret(seed), ephemeral);
      return cipherFor(wire, ephemeral, shared).decrypt(stanza.body);
    },
  };
}
