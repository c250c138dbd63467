import fc from 'fast-check';
import {describe, expect, it} from 'vitest';
import {formatDuration, parseDuration} from '../../src/base/duration.ts';
import {formatEndpoint, parseEndpoint} from '../../src/config/host.ts';
import {ConfigError} from '../../src/config/problems.ts';
import {compareK3sVersions, formatK3sVersion, parseK3sVersion} from '../../src/providers/k3s/config/version.ts';
import {labYaml, pools} from '../support/files.ts';
import {assertProperty} from '../support/properties.ts';

const maybe = arbitrary => fc.option(arbitrary, {nil: undefined});

describe('a host', () => {
  it('reads back as it was written', () => {
    const address = fc.oneof(fc.ipV4(), fc.ipV6(), fc.domain());
    const user = maybe(fc.stringMatching(/^[a-z_][-a-z0-9_.]{0,12}$/));
    const endpoints = fc.record({address, user, port: maybe(fc.integer({min: 1, max: 65_535}))});
    assertProperty(
      fc.property(endpoints, each => {
        expect(parseEndpoint(formatEndpoint(each))).toEqual(each);
      }),
    );
  });

  it('never holds what a shell or ssh would act on', () => {
    const hostile = fc.string({unit: fc.constantFrom(...'ab1.-@:[]%$`;|& \'"\n'.split('')), maxLength: 6});
    assertProperty(
      fc.property(hostile, source => {
        const {address = 'a', user = 'a'} = parseEndpoint(source) ?? {};
        expect(`${address} ${user}`).toMatch(/^[\w:][-\w.:]* \w[-\w.@]*$/);
      }),
    );
  });
});

describe('a k3s version', () => {
  it('reads back as it was written', () => {
    const part = fc.nat(999);
    const candidate = fc.oneof(part, fc.constant(Infinity));
    const versions = fc.record({major: part, minor: part, patch: part, candidate, build: part});
    assertProperty(
      fc.property(versions, each => {
        expect(parseK3sVersion(formatK3sVersion(each))).toEqual(each);
      }),
    );
  });

  it('sorts by number, with a candidate before its release and the k3s build last', () => {
    const tags = ['1.9.9+k3s1', '1.33.9+k3s1', '1.33.10-rc2+k3s1', '1.33.10+k3s1', '1.33.10+k3s2', '1.33.10+k3s10'];
    const sorted = tags.map(parseK3sVersion);
    const shuffled = fc.shuffledSubarray(sorted, {minLength: tags.length});
    assertProperty(
      fc.property(shuffled, each => {
        expect(each.toSorted(compareK3sVersions)).toEqual(sorted);
      }),
    );
  });
});

it('reads a duration back as it was written', () => {
  assertProperty(
    fc.property(fc.nat(10 ** 8), seconds => parseDuration(formatDuration(seconds * 1000)) === seconds * 1000),
  );
});

it('answers any value at any key with a value or a ConfigError', () => {
  const keys = ['ssh', 'gpu', 'gone', 'registries', 'serverConfig', 'pools', 'access', '__proto__', 'constructor'];
  const poolKeys = ['hosts', 'labels', 'taints', 'rollout', 'config', 'version', 'renamedFrom'];
  const lines = fc.oneof(
    fc.tuple(fc.constantFrom(...keys), fc.json()).map(([key, json]) => `${key}: ${json}`),
    fc.tuple(fc.constantFrom(...poolKeys), fc.json()).map(([key, json]) => `pools: {a: {${key}: ${json}}}`),
  );
  assertProperty(
    fc.property(lines, line => {
      try {
        return pools(labYaml(line)).clusters.length === 1;
      } catch (error) {
        return error instanceof ConfigError && error.problems.every(({line, column}) => line > 0 && column > 0);
      }
    }),
  );
});
