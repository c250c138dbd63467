// Uses GitHub's OpenAPI description to match a request to its operation, and to validate requests and replies.
import {readFileSync} from 'node:fs';
import {Ajv, type ValidateFunction} from 'ajv';
import formats from 'ajv-formats';

export interface Operation {
  id: string;
  method: string;
  path: string;
  query: Record<string, object>;
  body: object | null;
  replies: Record<string, object | null>;
}

const extract = JSON.parse(readFileSync(new URL('./schemas/extract.json', import.meta.url), 'utf8'));

function validator(coerceTypes: boolean): Ajv {
  const ajv = new Ajv({strict: false, validateSchema: false, inlineRefs: false, code: {optimize: false}, coerceTypes});
  formats.default(ajv).addFormat('repo.nwo', true);
  for (const [name, schema] of Object.entries<object>(extract.schemas)) ajv.addSchema(schema, name);
  return ajv;
}
const exact = validator(false);
const coercing = validator(true);

const PARAMS_WITH_SLASHES = new Set(['ref', 'path', 'branch', 'base', 'head']);
const capture = (_: string, name: string) => `(?<${name}>${PARAMS_WITH_SLASHES.has(name) ? '.*' : '[^/]+'})`;

// Longest first, so that commits/{ref}/status is tried before commits/{ref}.
const operations = Object.entries<Omit<Operation, 'id'>>(extract.operations)
  .map(([id, operation]) => ({id, ...operation}))
  .sort((a, b) => b.path.split('/').length - a.path.split('/').length)
  .map(operation => {
    const pattern = operation.path.replaceAll('.', '\\.').replace(/\{(\w+)\}/g, capture);
    return {operation, pattern: new RegExp(`^${pattern}$`)};
  });

// Octokit drops the slash before an empty last parameter, as in the contents of the top folder.
export const findOperation = (method: string, path: string) =>
  findExactly(method, path) ?? findExactly(method, `${path}/`);

function findExactly(method: string, path: string) {
  for (const {operation, pattern} of operations) {
    const match = operation.method === method && pattern.exec(path);
    if (!match) continue;
    const entries = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return {operation, params: Object.fromEntries(entries) as Record<string, string>};
  }
  return undefined;
}

function validationError(validate: ValidateFunction, value: unknown, name: string): string | undefined {
  return validate(value) ? undefined : exact.errorsText(validate.errors, {dataVar: name});
}

export function validateRequest(operation: Operation, query: Record<string, string>, body: unknown) {
  for (const [name, value] of Object.entries(query)) {
    const problem = operation.query[name] && validationError(coercing.compile(operation.query[name]), value, name);
    if (problem) return problem;
  }
  return operation.body ? validationError(exact.compile(operation.body), body ?? {}, 'body') : undefined;
}

export function validateReply(operation: Operation, status: number, body: unknown) {
  const schema = operation.replies[status];
  if (schema === undefined) return `status ${status} is not described`;
  return schema ? validationError(exact.compile(schema), body, 'reply') : undefined;
}
