import {generateKeyPairSync} from 'node:crypto';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {readSettings} from '../../src/app/settings.ts';
import {scratch} from '../support/scratch.ts';

const pem = ({privateKey}) => privateKey.export({type: 'pkcs8', format: 'pem'});
const KEY = pem(generateKeyPairSync('rsa', {modulusLength: 2048}));
const REQUIRED = {APP_ID: '12', PRIVATE_KEY: KEY, WEBHOOK_SECRET: 'a long secret'};

test("has Probot's defaults", () => {
  expect(readSettings(REQUIRED)).toMatchObject({host: 'localhost', port: 3000, baseUrl: 'https://api.github.com'});
});

test('takes the key as text, on one line, in base64 or from a file', () => {
  const forms = [
    {PRIVATE_KEY: KEY.replaceAll('\n', '\\n')},
    {PRIVATE_KEY: Buffer.from(KEY).toString('base64')},
    {PRIVATE_KEY: '', PRIVATE_KEY_PATH: join(scratch({key: KEY}), 'key')},
  ];
  expect(forms.map(form => readSettings({...REQUIRED, ...form}).privateKey)).toEqual([KEY, KEY, KEY]);
});

test.each([
  [{GHE_HOST: 'git.example.com'}, 'https://git.example.com/api/v3'],
  [{GHE_HOST: 'git.example.com:8080', GHE_PROTOCOL: 'http'}, 'http://git.example.com:8080/api/v3'],
  [{GITHUB_API_URL: 'https://api.example.com/'}, 'https://api.example.com'],
])('finds the API from %o', (variables, url) => {
  expect(readSettings({...REQUIRED, ...variables}).baseUrl).toBe(url);
});

test.each([
  [{APP_ID: 'Iv1.abc'}, 'APP_ID is not a number'],
  [{PRIVATE_KEY: KEY.slice(0, 200) + KEY.slice(-100)}, 'PRIVATE_KEY is not the text of an RSA private key'],
  [{PRIVATE_KEY: pem(generateKeyPairSync('ed25519'))}, 'PRIVATE_KEY is not the text of an RSA private key'],
  [{PRIVATE_KEY: '', PRIVATE_KEY_PATH: 'missing.pem'}, 'PRIVATE_KEY_PATH does not name a readable file'],
  [{WEBHOOK_SECRET: ' '}, 'WEBHOOK_SECRET is not set'],
  [{WEBHOOK_SECRET: 'development'}, 'anyone can sign with'],
  [{PORT: '65536'}, 'PORT is not a port'],
  [{WEBHOOK_PATH: 'hooks'}, 'WEBHOOK_PATH must start with'],
  [{GHE_HOST: 'https://git.example.com'}, 'GHE_HOST must be a bare host'],
  [{GITHUB_API_URL: 'api.example.com'}, 'GITHUB_API_URL must be an address'],
])('refuses invalid setting %#', (variables, message) => {
  expect(() => readSettings({...REQUIRED, ...variables})).toThrow(message);
});
