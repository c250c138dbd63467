// YAML as Ansible loads it: the last of a repeated key wins, `yes` and `off` are booleans, `0644` is octal, and it has
// two tags of its own.
import {defineScalarTag, mergeTag, NOT_RESOLVED} from 'js-yaml';
import {YamlDocument} from '../../../../config/yaml/document.ts';
import {AS_TYPED} from '../../../../config/yaml/scalars.ts';
import {K3S_SCALARS} from '../../observe/parse-config.ts';
import {UNKNOWN} from './inventory.ts';

const identify = () => false;
const SCHEMA = AS_TYPED.withTags(
  defineScalarTag('tag:yaml.org,2002:bool', {
    implicit: true,
    identify,
    resolve(source) {
      if (/^([Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/.test(source)) return true;
      return /^([Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/.test(source) ? false : NOT_RESOLVED;
    },
  }),
  defineScalarTag('tag:yaml.org,2002:int', {
    implicit: true,
    identify,
    resolve(source) {
      const value = Number(source.replace(/^0(?=[0-7]+$)/, '0o'));
      return /^(0[0-7]*|-?[1-9]\d*)$/.test(source) && Number.isSafeInteger(value) ? value : NOT_RESOLVED;
    },
  }),
  defineScalarTag('!vault', {identify, resolve: () => UNKNOWN}),
  // Such a value is not a template, so each opening delimiter becomes an expression that prints it.
  defineScalarTag('!unsafe', {identify, resolve: source => source.replace(/\{(?=[{%#])/g, "{{ '{' }}")}),
);

const EMBEDDED_SCHEMA = K3S_SCALARS.withTags(mergeTag);

const OPTIONS = {allowsRepeatedKeys: true, allowsAnySize: true};

export function readAnsibleYaml(file: string, text: string): YamlDocument {
  return new YamlDocument(file, text, {...OPTIONS, schema: SCHEMA});
}

/** The text of a variable that becomes one of k3s's files. Its scalars get the values that k3s gives them. */
export function readEmbeddedYaml(name: string, text: string): unknown {
  return new YamlDocument(name, text, {...OPTIONS, schema: EMBEDDED_SCHEMA}).value;
}
