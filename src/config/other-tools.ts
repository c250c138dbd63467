// Another tool's file would give a page of unknown keys. One line that points to `import` helps more.
import {isRecord} from '../base/json.ts';
import {ConfigError} from './problems.ts';
import type {YamlDocument} from './yaml/document.ts';

export function refuseIniInventory(file: string, content: string): void {
  const start = content.slice(0, 16_384);
  if (/^\[[-\w:]+\][ \t]*$/m.test(start) && !/^clusters:/m.test(start)) throw pointToImport(file, 'ansible');
}

export function refuseOtherYaml({file, value}: YamlDocument): void {
  if (!isRecord(value) || 'clusters' in value) return;
  const groups = Object.entries(value).flatMap(([key, group]) => (isRecord(group) && key !== 'servers' ? [group] : []));
  if (groups.some(group => Array.isArray(group.hosts))) throw pointToImport(file, 'skypilot');
  if (groups.some(group => isRecord(group.children) || isRecord(group.hosts))) throw pointToImport(file, 'ansible');
}

function pointToImport(file: string, tool: 'skypilot' | 'ansible'): ConfigError {
  const kind = tool === 'skypilot' ? "SkyPilot's list of SSH node pools" : 'an Ansible inventory';
  const message = `this looks like ${kind}, not a pools file. Convert it: nodepool import ${tool} ${file}`;
  return new ConfigError([{file, line: 1, column: 1, message}]);
}
