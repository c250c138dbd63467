// YAML as Ansible loads it: the last of a repeated key wins, `yes` and `off` are booleans, and it has two tags of its own.
import {defineScalarTag, NOT_RESOLVED} from 'js-yaml';
import {YamlDocument} from '../../../../config/yaml/document.ts';
import {AS_TYPED} from '../../../../config/yaml/scalars.ts';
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
  defineScalarTag('!vault', {identify, resolve: () => UNKNOWN}),
  // Such a value is not a template, so each opening delimiter becomes an expression that prints it.
  defineScalarTag('!unsafe', {identify, resolve: source => source.replace(/\{(?=[{%#])/g, "{{ '{' }}")}),
);

export function readAnsibleYaml(file: string, text: string): YamlDocument {
  return new YamlDocument(file, text, {schema: SCHEMA, allowsRepeatedKeys: true, allowsAnySize: true});
}
