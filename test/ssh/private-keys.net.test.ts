import {expect, test} from 'vitest';
import {parsePrivateKeys} from '../../src/ssh/private-keys.ts';
import {makeKey} from './sshd.ts';

const publicKeys = (text: string, passphrase?: string) =>
  parsePrivateKeys(text, 'the key', passphrase).map(key => `${key.type} ${key.getPublicSSH().toString('base64')}`);

test.each([
  ['ed25519', []],
  ['ecdsa', ['-m', 'PEM']],
  ['ecdsa', ['-m', 'PKCS8']],
  ['rsa', ['-b', '2048', '-m', 'PEM']],
  ['rsa', ['-b', '2048', '-m', 'PKCS8']],
])('reads an %s key (%j) with a passphrase, however its lines were mangled', (type, flags) => {
  const key = makeKey(type, {passphrase: 'open up', flags});
  for (const end of ['\n', '\r\n', '\n    ', ' ', '\\n']) {
    expect(publicKeys(key.text.trim().replaceAll('\n', end), 'open up')).toEqual([key.public]);
  }
  expect(() => publicKeys(key.text)).toThrow('the key is protected by a passphrase. Set the ssh-key-passphrase input');
  expect(() => publicKeys(key.text, 'wrong')).toThrow('the key cannot be decrypted with the ssh-key-passphrase input');
});

test('names the cause when the text is no usable key', () => {
  const key = makeKey();
  const putty =
    'PuTTY-User-Key-File-3: ssh-ed25519\r\nEncryption: none\r\nPrivate-Lines: 1\r\nAAAA\r\nPrivate-MAC: 00\r\n';
  expect(() => publicKeys(key.public)).toThrow('the key holds a public key');
  expect(() => publicKeys('~/.ssh/id_ed25519')).toThrow('the key holds a path');
  expect(() => publicKeys(key.text + key.text.slice(0, 200))).toThrow('the key holds no complete private key');
  expect(() => publicKeys(key.text + putty)).toThrow(/^key 2 of the key is in PuTTY's format. .*puttygen/);
  expect(() => publicKeys(key.text.replace(/\n.*\n/, '\n'))).toThrow('the key cannot be read');
});
