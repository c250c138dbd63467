import {expect, it} from 'vitest';
import {Redactor} from '../../src/base/redactor.ts';
import {readCredentials} from '../../src/config/credentials.ts';
import {errorsOf} from '../support/files.ts';

const read = (inputs, redactor = new Redactor()) => readCredentials(name => inputs[name], redactor);

it('keeps passwords as typed, except for a final newline', () => {
  expect(read({'sudo-password': ' a $b \n', 'sudo-passwords': 'lab: 0123\n10.0.0.1: no'})).toMatchObject({
    sudoPassword: ' a $b ',
    sudoPasswords: {lab: '0123', '10.0.0.1': 'no'},
  });
});

it('reads secrets as people write them, and redacts their values but not their names', () => {
  const redactor = new Redactor();
  const secrets = '\uFEFFPLAIN: 0123\r\nQUOTED: "a: #b\\n"\r\nBLOCK: |\r\n  first line\r\n  second line\r\nUNSET:\r\n';
  expect(read({secrets}, redactor).secrets).toEqual({
    PLAIN: '0123',
    QUOTED: 'a: #b',
    BLOCK: 'first line\nsecond line',
    UNSET: '',
  });
  expect(redactor.redact('QUOTED is a: #b, BLOCK has a second line')).toBe('QUOTED is ***, BLOCK has a ***');
});

it('takes what toJSON gives for a missing secret as no value', () => {
  const redactor = new Redactor();
  expect(read({secrets: 'MISSING: null\nWORD: "NULL"'}, redactor).secrets).toEqual({MISSING: '', WORD: 'NULL'});
  expect(redactor.redact('{"before": null}')).toBe('{"before": null}');
  expect(read({secrets: 'QUOTED: "null"', 'sudo-passwords': 'lab: null'})).toMatchObject({
    secrets: {QUOTED: 'null'},
    sudoPasswords: {lab: 'null'},
  });
});

it.each(['A: "CANARY', 'CANARY', 'A: [CANARY]', 'A: CANARY\nA: CANARY'])('does not quote the secrets %j', secrets => {
  const errors = errorsOf(() => read({secrets})).join();
  expect(errors).toContain('secrets (NODEPOOL_SECRETS) is not a YAML mapping');
  expect(errors).not.toContain('CANARY');
});

it('redacts each secret, plain and encoded', () => {
  const redactor = new Redactor();
  const key = '-----BEGIN KEY-----\nfirst-line-of-key\n-----END KEY-----';
  read({'ssh-key': key, 'sudo-passwords': `lab: 'p"a ss'`, 'k3s-mirror': 'https://me:letmein@mirror.test'}, redactor);
  const output = ['first-line-of-key', 'p"a ss', 'p%22a%20ss', 'p\\"a ss', btoa('p"a ss'), 'letmein', 'lab'];
  expect(redactor.redact(output.join('|'))).toBe('***|***|***|***|***|***|lab');
});

it('does not quote sudo-passwords that it cannot parse', () => {
  const errors = errorsOf(() => read({'sudo-passwords': 'lab: "CANARY'})).join();
  expect(errors).toContain('is not a YAML mapping');
  expect(errors).not.toContain('CANARY');
});
