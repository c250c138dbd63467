import {expect, test} from 'vitest';
import {quote} from '../../src/ssh/quote.ts';
import {SUDO_PASSWORD} from '../lab/layout.ts';
import {CLUSTER_CREDENTIAL, findLeaks, secretsIn} from './canaries.ts';

const ENCODINGS = {
  'shell quoting': quote,
  JSON: JSON.stringify,
  'a URL': encodeURIComponent,
  Markdown: (text: string) => text.replace(/\W/g, '\\$&'),
  hex: (text: string) => Buffer.from(text).toString('hex'),
  base64: (text: string) => btoa(text),
  'base64, one byte in': (text: string) => btoa(`a${text}z`),
  'base64, two bytes in': (text: string) => btoa(`ab${text}z`),
};

test.each(Object.entries(ENCODINGS))('a canary is found in %s', (_name, encode) => {
  const secrets = secretsIn({'sudo-password': SUDO_PASSWORD, file: 'not/a/credential.yaml'});
  const sinks = {log: `said ${encode(SUDO_PASSWORD)}`, plan: encode('not/a/credential.yaml')};
  expect(findLeaks(secrets, sinks)).toEqual([expect.stringMatching(/^A secret is in log: said/)]);
});

test("a cluster's own tokens are detected by pattern", () => {
  const sinks = {
    join: `K10${'a'.repeat(64)}::server:abc`,
    grant: 'eyJhbGciOiJSUzI1NiJ9.eyJhdWQiOlsiaHR0cHM6.c2ln',
    hidden: `K10${'a'.repeat(64)}::***`,
  };
  expect(findLeaks([], sinks, [CLUSTER_CREDENTIAL]).map(line => /in (\w+)/.exec(line)[1])).toEqual(['join', 'grant']);
});
