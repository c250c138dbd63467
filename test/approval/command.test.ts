import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {formatCommand, parseComment} from '../../src/approval/command.ts';
import {NAME, RESERVED_NAMES} from '../../src/config/names.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {BACKUP, SAMPLE_OPERATIONS} from '../support/operations.ts';
import {assertProperty} from '../support/properties.ts';

const ID = '3f9c0a7be1d24c58a6b07e91c4d2f830';
const plan = (targets: string[] = [], more = {}) => ({kind: 'plan', targets, operation: CONVERGE, ...more});
const approval = (more = {}) => ({kind: 'approve', id: ID, targets: [], operation: CONVERGE, allowDelete: [], ...more});

test.each([
  ['/deploy pool', plan()],
  ['  \r\n/DEPLOY  Pool\r\nPlease have a look', plan()],
  ['/deploy\u00a0pool lab/gpu, train', plan(['lab/gpu', 'train'])],
  ['/deploy pool --destroy lab --in prod', plan(['lab'], {operation: DESTROY, in: 'prod'})],
  ['/deploy pool lab \u2014destroy', plan(['lab'], {operation: DESTROY})],
  [
    '/deploy pool lab/gpu/box-1 lab/cpu/10.0.0.31 --restart',
    plan(['lab/gpu/box-1', 'lab/cpu/10.0.0.31'], {operation: RESTART}),
  ],
  ['/deploy gpu --restart', plan(['gpu'], {operation: RESTART, short: true})],
  [`/deploy pool approve ${ID} lab/gpu/a --restart`, approval({targets: ['lab/gpu/a'], operation: RESTART})],
  ['/deploy gpu', plan(['gpu'], {short: true})],
  [`/deploy pool approve ${ID.toUpperCase()}`, approval()],
  [`/deploy pool approve ${ID} --allow-delete a/b, c lab`, approval({allowDelete: ['a/b', 'c'], targets: ['lab']})],
  [`/deploy pool approve ${ID} --allow-delete=a --allow-delete b`, approval({allowDelete: ['a', 'b']})],
  [`/deploy pool approve ${ID}\n--allow-delete lab`, approval()],
  [
    `/deploy pool approve ${'ab'.repeat(16)} --allow-evict lab/gpu,train`,
    {
      kind: 'approve',
      id: 'ab'.repeat(16),
      targets: [],
      operation: CONVERGE,
      allowDelete: [],
      allowEvict: ['lab/gpu', 'train'],
    },
  ],
  ['/deploy pool status lab', {kind: 'status', targets: ['lab']}],
  ['/deploy pool kubeconfig lab', {kind: 'kubeconfig', cluster: 'lab'}],
  ['/deploy pool unlock lab/gpu --in=prod', {kind: 'unlock', target: 'lab/gpu', in: 'prod'}],
  ['/deploy pool stop', {kind: 'stop'}],
  ['/deploy pool help', {kind: 'help'}],
  ['/deploy', {kind: 'help'}],
])('reads %j', (body, command) => {
  expect(parseComment(body)).toEqual(command);
});

test.each([
  '',
  'LGTM',
  '/deployment pool',
  `> /deploy pool approve ${ID}`,
  `Do not do this:\n/deploy pool approve ${ID}`,
  `<!--\n/deploy pool approve ${ID}\n-->`,
  '/deploy web --canary',
  '/deploy My_Service',
])('takes no command from %j', body => {
  expect(parseComment(body)).toBeUndefined();
});

test.each([
  ['/deploy pool approve', 'full id'],
  [`/deploy pool approve ${ID.slice(0, 8)}`, 'full id'],
  [`/deploy approve ${ID}`, 'starts with "/deploy pool approve"'],
  [`/deploy pool approve ${ID} --allow-delete`, '--allow-delete needs a value'],
  [`/deploy pool approve ${ID} --allow-delete --destroy`, '--allow-delete needs a value'],
  [`/deploy pool approve ${ID} Thanks!`, '"Thanks!" is not a cluster or cluster/pool'],
  ['/deploy pool --destory', 'Did you mean "--destroy"?'],
  ['/deploy pool --restrat', 'Did you mean "--restart"?'],
  ['/deploy pool lab --restart --destroy', '--destroy and --restart cannot be combined'],
  [
    '/deploy pool lab/gpu/a',
    '"lab/gpu/a" is one node, which only --restart or --reboot can target. Name its pool: lab/gpu',
  ],
  ['/deploy pool lab/gpu/a --destroy', 'is one node'],
  [`/deploy pool approve ${ID} --restart --allow-delete lab/gpu/a`, 'is one node'],
  ['/deploy pool status --restart', 'is not an option of this command'],
  ['/deploy pool --destroy=false', '--destroy takes no value'],
  ['/deploy pool --allow-delete lab', 'is not an option of this command'],
  ['/deploy pool ../x', 'is not a cluster or cluster/pool'],
  ['/deploy pool --in ../x', 'is not a pools file\'s "name"'],
  ['/deploy pool kubeconfig', 'Name one cluster'],
  ['/deploy pool unlock a b', 'Name one target'],
])('explains what is wrong with %j', (body, message) => {
  expect(parseComment(body)).toEqual({kind: 'mistake', message: expect.stringContaining(message)});
});

describe('for any comment', () => {
  const name = fc.stringMatching(/^[a-z0-9][-a-z0-9]{0,8}$/).filter(x => NAME.test(x) && !RESERVED_NAMES.includes(x));
  const target = fc.array(name, {minLength: 1, maxLength: 2}).map(parts => parts.join('/'));
  const targets = fc.array(target, {maxLength: 3});
  const kind = (word: string) => ({kind: fc.constant(word), in: fc.option(name, {nil: undefined})});
  const command = fc.oneof(
    fc.record({...kind('plan'), targets, operation: fc.constantFrom(...SAMPLE_OPERATIONS)}),
    fc.record({
      ...kind('approve'),
      id: fc.constant(ID),
      targets,
      operation: fc.constantFrom(...SAMPLE_OPERATIONS),
      allowDelete: targets,
    }),
    fc.record({...kind('status'), targets}),
    fc.record({...kind('kubeconfig'), cluster: name}),
    fc.record({...kind('unlock'), target}),
    fc.record(kind('stop')),
  );

  test('a printed command is read back as itself, whatever follows its line', () => {
    assertProperty(
      fc.property(command, fc.string({unit: 'binary'}), (each, trailingText) => {
        expect(parseComment(`${formatCommand(each)}\n${trailingText}`)).toEqual(each);
      }),
    );
  });

  test('what is read holds only names, and reads the same when printed', () => {
    const known = fc.constantFrom('pool', 'approve', 'unlock', ID, '--in', '--destroy', '--allow-delete', ',', 'a,');
    const words = fc.array(fc.oneof(known, known, target, fc.string({unit: 'binary'})), {maxLength: 6});
    assertProperty(
      fc.property(words, rest => {
        const read = parseComment(['/deploy pool', ...rest].join(' '));
        if (read.kind === 'mistake') return;
        expect(formatCommand(read)).toMatch(/^[-a-z0-9/, ]+$/);
        if (read.kind !== 'plan') expect(parseComment(formatCommand(read))).toEqual(read);
      }),
      1000,
    );
  });
});

test.each(['../lab.age', '$(id)', `${BACKUP},${BACKUP}`])("--restore takes only a backup's name, not %s", argument => {
  expect(parseComment(`/deploy pool lab --restore ${argument}`)).toEqual({
    kind: 'mistake',
    message: expect.stringContaining("--restore takes a backup's name"),
  });
});

test.each(['`LINE`', '```text\nLINE\n```', '```\r\nLINE', '``` LINE ```'])(
  'an approval pasted as %j gets a hint',
  form => {
    const body = form.replace('LINE', `/deploy pool approve ${'ab'.repeat(16)}`);
    expect(parseComment(body)).toEqual({kind: 'mistake', message: expect.stringContaining('in backticks')});
  },
);
