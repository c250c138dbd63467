// The JSON Schemas of the pools file and the policy, generated from the zod schemas that validate them.
import {z} from 'zod';
import {nameKey} from '../../src/config/names.ts';
import {POLICY_KEYS} from '../../src/config/policy.ts';
import {owner} from '../../src/config/pools-file.ts';
import {PROVIDERS} from '../../src/providers/index.ts';

/** The schema of a mapping with these keys, as it is written in a file. */
export function schemaOf(keys: Record<string, z.ZodType>) {
  return z.toJSONSchema(z.strictObject(keys), {io: 'input', target: 'draft-7'});
}

export const FILE_KEYS = {
  name: owner,
  clusters: z
    .record(nameKey, z.union(PROVIDERS.map(provider => z.strictObject(provider.keys))))
    .describe('The clusters, by name.'),
};

export const poolsSchema = () => ({
  title: 'nodepool: the pools file',
  ...schemaOf(FILE_KEYS),
  patternProperties: {'^x-': {}},
});
export const policySchema = () => ({title: 'nodepool: the policy', ...schemaOf(POLICY_KEYS)});
