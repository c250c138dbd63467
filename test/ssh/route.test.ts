import {expect, test} from 'vitest';
import {resolveRoute} from '../../src/ssh/route.ts';
import {scratch} from '../support/scratch.ts';

test.each([{address: '-F'}, {address: 'a b'}, {address: 'a', user: '$HOME'}, {address: 'a', jump: 'b;c'}])(
  'refuses %j, which a ProxyCommand would misread',
  async target => {
    await expect(resolveRoute(target, {HOME: scratch()})).rejects.toThrow('is not a valid host name or user name');
  },
);

test('a host has 15 s to answer, unless the ssh config gives it another time', async () => {
  const env = {HOME: scratch({'.ssh/config': 'Host far\n  ConnectTimeout 40\n'})};
  expect(await resolveRoute({address: 'near'}, env)).toMatchObject({connectTimeoutMs: 15_000});
  expect(await resolveRoute({address: 'far'}, env)).toMatchObject({connectTimeoutMs: 40_000});
});
