// Parses a config file as k3s does: as YAML 1.1 in the dialect of Go's yaml.v2, into a list in which a key may repeat.
import {
  boolYaml11Tag,
  defineMappingTag,
  defineScalarTag,
  FAILSAFE_SCHEMA,
  loadAll,
  NOT_RESOLVED,
  nullYaml11Tag,
  YAMLException,
} from 'js-yaml';
import {UserError} from '../../../base/errors.ts';
import {isScalar} from '../../../base/json.ts';
import {settingNameOf, type K3sConfig} from '../config/settings.ts';
import {LIST_FLAG, SHORT_FLAGS} from './config-files.ts';

class Mapping {
  readonly entries: [key: unknown, value: unknown][] = [];
}

const mappingTag = defineMappingTag<Mapping>('tag:yaml.org,2002:map', {
  create: () => new Mapping(),
  addPair({entries}, key, value) {
    entries.push([key, value]);
    return '';
  },
  has: () => false,
  keys: () => [],
  get: () => undefined,
  identify: () => false,
});

/** Unlike in YAML 1.1 proper, `1e3` is a number, and `12:30` and dates are text. */
function numberOf(source: string): number | typeof NOT_RESOLVED {
  const [, sign, digits = ''] = /^([-+]?)([\d.].*)$/.exec(source.replace(/(?!^)_/g, '')) ?? [];
  const size = digits ? Number(digits.replace(/^0(?=[0-7]+$)/, '0o')) : Number.NaN;
  // A longer number would lose digits here, and k3s gets them all.
  if (!(size <= Number.MAX_SAFE_INTEGER)) return NOT_RESOLVED;
  return sign === '-' ? -size : size;
}

const numberTags = ['int', 'float'].map(name =>
  defineScalarTag(`tag:yaml.org,2002:${name}`, {implicit: true, resolve: numberOf, identify: () => false}),
);

export const K3S_SCALARS = FAILSAFE_SCHEMA.withTags(nullYaml11Tag, boolYaml11Tag, numberTags);
const schema = K3S_SCALARS.withTags(mappingTag);

/**
 * One config for each entry, for `mergeConfigs`. A key with no value is an empty list. Throws a `UserError` whose
 * message is the reason, and quotes none of the file's values.
 */
export function parseConfigEntries(text: string): K3sConfig[] {
  const document = firstDocumentOf(text) ?? new Mapping();
  if (!(document instanceof Mapping)) throw new UserError('it is not a YAML mapping');
  return document.entries.flatMap(([written, value]): K3sConfig[] => {
    // k3s does not follow a merge key.
    if (!isScalar(written) || written === '<<') return [];
    const key = String(written).replace(/^\w(?=\+?$)/, letter => SHORT_FLAGS[letter] ?? letter);
    if (isScalar(value)) return [{[key]: value}];
    if (value instanceof Mapping) {
      // No flag takes a mapping. Unless it was meant for a list, its key is one that k3s skips as unknown.
      if (!LIST_FLAG.test(settingNameOf(key)) || value.entries.length === 0) return [];
      throw new UserError(`${JSON.stringify(key)} is a mapping. Write it as a list of text`);
    }
    const items: unknown[] = Array.isArray(value) ? value.filter(item => item !== null) : [];
    if (!items.every(isScalar)) throw new UserError(`an item of ${JSON.stringify(key)} is not text. Quote it`);
    return [{[key]: items}];
  });
}

function firstDocumentOf(text: string): unknown {
  try {
    return loadAll(text, {schema})[0];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    throw new UserError(`it is not valid YAML${error.mark ? ` at line ${error.mark.line + 1}` : ''}`);
  }
}
