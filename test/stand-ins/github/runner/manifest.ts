// Reads action.yml as the runner does.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {load} from 'js-yaml';
import {entryPoint, ROOT} from '../../../support/product.ts';

interface Manifest {
  inputs?: Record<string, {default?: unknown}>;
  runs: {main: string; post?: string; 'post-if'?: string};
}

/** The steps' commands and INPUT_* variables for the action in `folder`, which defaults to the product. */
export function readAction(folder: string | undefined, given: Record<string, string>, token: string) {
  const {inputs = {}, runs} = load(readFileSync(join(folder ?? ROOT, 'action.yml'), 'utf8')) as Manifest;
  const unknown = Object.keys(given).filter(name => !Object.hasOwn(inputs, name));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown.join(', ')}.`);
  if (!/^(always\(\))?$/.test(runs['post-if'] ?? '')) throw new Error('The runner supports only always() as post-if.');

  const variables = Object.entries(inputs).map(([name, input]) => {
    const fallback = `${(input.default ?? '') as string}`.replace(/\$\{\{\s*github\.token\s*\}\}/, token);
    if (fallback.includes('${{')) throw new Error(`The runner cannot evaluate the default of ${name}.`);
    return [`INPUT_${name.replaceAll(' ', '_').toUpperCase()}`, given[name] ?? fallback];
  });
  const command = (script: string) => (folder ? [entryPoint('action')[0], join(folder, script)] : entryPoint('action'));
  return {
    main: command(runs.main),
    post: runs.post && command(runs.post),
    inputs: Object.fromEntries(variables) as Record<string, string>,
  };
}
