import {load} from 'js-yaml';
import type {GitHubEvent} from '../model/records.ts';
import {resolve} from '../model/refs.ts';
import {notFound, refuse} from '../model/errors.ts';
import type {State} from '../model/state.ts';
import {envelope} from './envelope.ts';

interface Declaration {
  type?: string;
  required?: boolean;
  default?: unknown;
  options?: unknown[];
}

function declaredInputs(state: State, workflow: string, ref: string): Record<string, Declaration> {
  const fileAt = (name: string) => state.git.entryAt(resolve(state, name)!, `.github/workflows/${workflow}`);
  if (!fileAt('HEAD')) notFound();
  const file = fileAt(ref);
  const {on = {}} = file ? (load(state.git.content(file.sha).toString()) as any) : {};
  const triggers = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on);
  if (!triggers.includes('workflow_dispatch')) refuse(422, "Workflow does not have 'workflow_dispatch' trigger");
  return on.workflow_dispatch?.inputs ?? {};
}

/** Evaluates the workflow's `run-name`. The only supported expression is a plain `inputs.NAME`. */
export function runTitle(state: State, workflow: string, ref: string, inputs: Record<string, string>) {
  const file = state.git.entryAt(resolve(state, ref)!, `.github/workflows/${workflow}`)!;
  const template: string | undefined = (load(state.git.content(file.sha).toString()) as any)['run-name'];
  return template?.replace(/\$\{\{\s*inputs\.([\w-]+)\s*\}\}/g, (_, name) => inputs[name] ?? '');
}

/** The payload's inputs: validated against the workflow file, with defaults applied, and converted to strings. */
export function dispatchInputs(state: State, workflow: string, ref: string, given: Record<string, unknown>) {
  const declared = declaredInputs(state, workflow, ref);
  const unexpected = Object.keys(given).filter(name => !Object.hasOwn(declared, name));
  if (unexpected.length > 0) refuse(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  if (JSON.stringify(given).length > 65_535) refuse(422, 'inputs are too large.');
  const inputs: Record<string, string> = {};
  for (const [name, {type, required, options, default: fallback}] of Object.entries(declared)) {
    if (name in given && typeof given[name] !== 'string' && typeof given[name] !== type)
      refuse(422, `Invalid value for input '${name}'`);
    const value = `${(given[name] ?? fallback ?? (type === 'boolean' ? false : '')) as string}`;
    if (value === '' && required) refuse(422, `Required input '${name}' not provided`);
    if (value === '') continue;
    const allowed = type === 'boolean' ? ['true', 'false'] : options?.map(String);
    if (allowed && !allowed.includes(value))
      refuse(422, `Provided value '${value}' for input '${name}' not in the list of allowed values`);
    inputs[name] = value;
  }
  return inputs;
}

export interface DispatchOptions {
  inputs?: Record<string, string>;
  as?: string;
  /** A branch, or a full ref. */
  ref?: string;
  workflow?: string;
}

export function dispatchEvent(state: State, options: DispatchOptions = {}): GitHubEvent {
  const {inputs = {}, as = 'author', ref: name = state.identity.defaultBranch, workflow = 'nodepool.yml'} = options;
  const ref = name.startsWith('refs/') ? name : `refs/heads/${name}`;
  if (!state.refs.has(ref)) throw new Error(`There is no ${ref} to dispatch on.`);
  return envelope(state, 'workflow_dispatch', as, {inputs, ref, workflow: `.github/workflows/${workflow}`}, {ref});
}
