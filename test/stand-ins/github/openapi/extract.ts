// Extracts schemas/extract.json from GitHub's OpenAPI description, which is too large (398 MB) to depend on.
//   npm install --prefix /tmp/openapi @octokit/openapi
//   node scripts/run.js test/stand-ins/github/openapi/extract.ts /tmp/openapi/node_modules/@octokit/openapi
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';

const OPERATIONS = Object.entries({
  actions: `create-workflow-dispatch download-artifact get-artifact get-github-actions-default-workflow-permissions-repository
    get-reviews-for-run get-workflow-run get-workflow-run-attempt list-artifacts-for-repo list-environment-secrets
    list-jobs-for-workflow-run list-jobs-for-workflow-run-attempt list-repo-secrets list-workflow-run-artifacts
    list-workflow-runs list-workflow-runs-for-repo`,
  apps: 'create-installation-access-token get-authenticated get-repo-installation',
  checks: 'create list-for-ref update',
  git: `create-blob create-commit create-ref create-tree delete-ref get-blob get-commit get-ref get-tree
    list-matching-refs update-ref`,
  issues: `add-labels create create-comment create-label delete-comment get get-comment get-label list-comments
    list-for-repo remove-label update update-comment`,
  pulls: 'create get list list-commits list-files update',
  reactions: 'create-for-issue-comment delete-for-issue-comment list-for-issue-comment',
  repos: `compare-commits create-commit-status get get-all-environments get-branch get-branch-protection get-branch-rules
    get-collaborator-permission-level get-combined-status-for-ref get-commit get-content get-environment
    list-activities list-branches list-commit-statuses-for-ref list-deployment-branch-policies
    list-pull-requests-associated-with-commit`,
  users: 'get-authenticated get-by-username list-public-keys-for-user',
}).flatMap(([group, names]) => names.split(/\s+/).map(name => `${group}/${name}`));

const DOCUMENTATION_KEYS = new Set(['description', 'title', 'summary', 'example', 'examples', 'discriminator']);

const folder = process.argv[2];
if (!folder) throw new Error('Give the folder of an installed @octokit/openapi.');
const read = (name: string) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
const description = read('generated/api.github.com.json');
const follow = (node: any) => (node.$ref ? at(node.$ref) : node);
const at = (pointer: string) => pointer.split('/').reduce((node, key) => (key === '#' ? node : node[key]), description);
const schemas: Record<string, unknown> = {};

/** Converts an OpenAPI 3.0 schema for ajv and strips its documentation. Referenced schemas are added to `schemas`. */
function convert(node: any): any {
  if (Array.isArray(node)) return node.map(convert);
  if (typeof node !== 'object' || node === null) return node;
  if (node.$ref) {
    const name = node.$ref.split('/').at(-1);
    if (!(name in schemas)) {
      schemas[name] = {};
      schemas[name] = convert(at(node.$ref));
    }
    return {$ref: name};
  }
  const {nullable, properties, ...rest} = node;
  const kept = Object.entries(rest).filter(([key]) => !DOCUMENTATION_KEYS.has(key) && !key.startsWith('x-'));
  const schema = Object.fromEntries(kept.map(([key, value]) => [key, convert(value)]));
  if (properties) schema.properties = Object.fromEntries(Object.entries(properties).map(([k, v]) => [k, convert(v)]));
  return nullable ? {anyOf: [{type: 'null'}, schema]} : schema;
}

const jsonOf = (message: any) => convert(follow(message).content?.['application/json']?.schema) ?? null;
// The description's own text says that `created` is a range in search syntax, such as ">=2026-01-01".
delete description.components.parameters.created.schema.format;
const operations: Record<string, unknown> = {};
for (const [path, methods] of Object.entries<any>(description.paths)) {
  for (const [method, operation] of Object.entries<any>(methods)) {
    if (!OPERATIONS.includes(operation.operationId)) continue;
    const parameters = (operation.parameters ?? []).map(follow);
    const query = parameters.filter((parameter: any) => parameter.in === 'query');
    const successes = Object.entries(operation.responses).filter(([status]) => Number(status) < 400);
    operations[operation.operationId] = {
      method: method.toUpperCase(),
      path,
      query: Object.fromEntries(query.map((parameter: any) => [parameter.name, convert(parameter.schema)])),
      body: operation.requestBody ? jsonOf(operation.requestBody) : null,
      replies: Object.fromEntries(successes.map(([status, reply]) => [status, jsonOf(reply)])),
    };
  }
}
const missing = OPERATIONS.filter(id => !(id in operations));
if (missing.length > 0) throw new Error(`The description has no ${missing.join(', ')}.`);

const credit = {
  source: `GitHub's REST API description, from @octokit/openapi ${read('package.json').version}`,
  license: readFileSync(join(folder, 'LICENSE'), 'utf8'),
};
const lines = (entries: object) =>
  Object.entries(entries)
    .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`)
    .join(',\n');
writeFileSync(
  new URL('./schemas/extract.json', import.meta.url),
  `{"credit": {\n${lines(credit)}\n}, "operations": {\n${lines(operations)}\n}, "schemas": {\n${lines(schemas)}\n}}\n`,
);
