import {expect, test} from 'vitest';
import {proxyFor} from '../../src/base/proxy.ts';

const PROXY = 'http://proxy.invalid:3128';

test("uses the variable for the URL's scheme, and prefers lower case", () => {
  const url = new URL('https://a.invalid');
  expect(proxyFor(url, {HTTP_PROXY: PROXY})).toBeUndefined();
  expect(proxyFor(url, {https_proxy: PROXY, HTTPS_PROXY: 'other.invalid'})).toBe(PROXY);
  expect(proxyFor(url, {https_proxy: '', HTTPS_PROXY: 'proxy.invalid:3128'})).toBe(PROXY);
});

test('does not quote an invalid proxy URL, which may hold a password', () => {
  const env = {HTTPS_PROXY: 'http://me:secret@'};
  expect(() => proxyFor(new URL('https://a.invalid'), env)).toThrow(/^HTTPS_PROXY is not a valid URL$/);
});

test.each([
  ['localhost:8080', '', true],
  ['127.0.0.2', '', true],
  ['[::1]', '', true],
  ['a.invalid', '*', true],
  ['api.a.invalid', 'b.invalid, A.invalid', true],
  ['api.a.invalid', '.a.invalid', true],
  ['api.a.invalid', '*.a.invalid', true],
  ['data.invalid', 'a.invalid', false],
  ['a.invalid', 'a.invalid:443', true],
  ['a.invalid', 'a.invalid:8443', false],
  ['10.1.2.3', '10.0.0.0/8', true],
  ['10.1.2.3', '10.0.0.0/16,10.0.0.0/99,fd00::/8', false],
  ['[fd00::1]', 'fd00::/8', true],
])('%s with NO_PROXY=%j is direct: %s', (host, NO_PROXY, isDirect) => {
  expect(proxyFor(new URL(`https://${host}`), {HTTPS_PROXY: PROXY, NO_PROXY})).toBe(isDirect ? undefined : PROXY);
});
