import {expect, it} from 'vitest';
import {parsePolicy} from '../../src/config/policy.ts';
import {parsePoolsAndPolicy} from '../../src/engine/config.ts';
import {errorsOf} from '../support/files.ts';

const HOUR = 3_600_000;

it.each([undefined, '', '# nothing yet\n', 'approvals:\nprotect:\n'])('has its defaults in %j', content => {
  expect(parsePolicy('p.yml', content)).toMatchObject({
    approvals: {role: 'write', users: [], count: 1, self: false, expiresMs: 24 * HOUR, checks: []},
    protect: [],
    unattended: [],
    limits: {},
    allow: {gcloudFlags: [], serviceAccounts: []},
    kubeconfig: {recipients: [], expiresMs: 7 * 24 * HOUR},
  });
});

it('reads logins in any case, with or without their @', () => {
  const policy = parsePolicy('p.yml', 'approvals: {users: ["@Reviewer", 007], expires: 1h30m, self: True}');
  expect(policy.approvals).toMatchObject({users: ['reviewer', '007'], expiresMs: 1.5 * HOUR, self: true});
});

it.each([
  ['approval: {}', /1:1: unknown key "approval". Did you mean "approvals"/],
  ['approvals: {count: 0}', /1:20: "approvals.count" must be a whole number from 1 to 10, not 0/],
  ['approvals: {count: 2, users: [one]}', /more approvers than "users" lists/],
  ['approvals: {role: read}', /must be write, maintain or admin/],
  ['approvals: {self: no}', /must be true or false, not "no"/],
  ['limits: {costPerMonth: $50000}', /1:24: "limits.costPerMonth" must be a number of US dollars.*not "\$50000"/],
  ['limits: {costPerMonth: .inf}', /must be a number of US dollars/],
  ['prices: {v5p: -1}', /1:15: "prices.v5p" must be a number of US dollars, 0 or more/],
  ['prices: {v5p: }', /"prices.v5p" is missing/],
  ['prices: {v5p: {ondemand: 3}}', /unknown key "ondemand".*Did you mean "on-demand"/],
  ['prices: {v5p: {spot: cheap}}', /"prices.v5p.spot" must be a number of US dollars/],
  ['protect: lab', /"protect" must be a list/],
  ['protect: ["lab/*"]', /must be a cluster or cluster\/pool/],
  ['kubeconfig: {expires: 5m}', /at least 10m/],
  ['kubeconfig:\n  recipients:\n    - @reviewer', /3:7: YAML reserves "@"/],
  ['kubeconfig: {recipients: [ecdsa-sha2-nistp256 AAAA]}', /age supports no other kind/],
])('names the cause in %j', (content, message) => {
  expect(errorsOf(() => parsePolicy('p.yml', content))).toEqual([expect.stringMatching(message)]);
});

it('does not repeat a private key that was given as a recipient', () => {
  const [error] = errorsOf(() => parsePolicy('p.yml', 'kubeconfig: {recipients: [AGE-SECRET-KEY-1CANARY]}'));
  expect(error).toContain('is a private key');
  expect(error).not.toContain('CANARY');
});

it('is reported together with the pools file', () => {
  const errors = errorsOf(() => parsePoolsAndPolicy({path: 'a.yaml', content: ''}, {path: 'b.yml', content: 'x: 1'}));
  expect(errors.map(line => line.split(' ')[0])).toEqual(['a.yaml:1:1:', 'b.yml:1:1:']);
});
