// The released pools file and policy.
import {CORE_SCHEMA, load, mergeTag} from 'js-yaml';
import {expect, test} from 'vitest';
import {parsePolicy} from '../../src/config/policy.ts';
import {fixture, jsonFixture} from './fixtures.ts';

const isMapping = value => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every key that a JSON Schema names, by its path in the schema, unless one of `values` has it. */
function unusedKeys(schema, values: any[], path = ''): string[] {
  const {properties = {}, additionalProperties, items, anyOf = []} = schema;
  const provider = properties.provider?.const;
  const mappings = values.filter(value => isMapping(value) && (!provider || value.provider === provider));
  const children = mappings.flatMap(mapping => Object.values(mapping));
  return [
    ...Object.entries(properties).flatMap(([key, child]) => {
      const used = mappings.filter(mapping => key in mapping).map(mapping => mapping[key]);
      return used.length === 0 ? [`${path}/${key}`] : unusedKeys(child, used, `${path}/${key}`);
    }),
    ...(isMapping(additionalProperties) ? unusedKeys(additionalProperties, children, `${path}/*`) : []),
    ...(items ? unusedKeys(items, values.filter(Array.isArray).flat(), `${path}/[]`) : []),
    ...anyOf.flatMap(option => unusedKeys(option, values, path)),
  ];
}

test.each([
  ['nodepools.yaml', 'nodepools.schema.json', 'gvnic: true', '/clusters/*/pools/*/gvnic'],
  ['policy.yml', 'policy.schema.json', 'self: true', '/approvals/self'],
])('%s uses every key of the released %s', (file, schema, sampleLine, sampleKey) => {
  const unusedIn = (yaml: string) =>
    unusedKeys(jsonFixture(`schemas/${schema}`), [load(yaml, {schema: CORE_SCHEMA.withTags(mergeTag)})]);
  const yaml = fixture(`every-key/${file}`);
  expect(unusedIn(yaml)).toEqual([]);
  expect(unusedIn(yaml.replace(sampleLine, ''))).toEqual([sampleKey]);
});

test('each key of the policy means what it did', () => {
  expect(parsePolicy('policy.yml', fixture('every-key/policy.yml'))).toMatchObject(
    jsonFixture('every-key/policy.json'),
  );
});
