// An oxlint plugin: a folder of src/ imports only from the folders after it in this list, and only the
// registry imports from a provider's folder.
import {dirname, relative, resolve, sep} from 'node:path';

const LAYERS = [
  ['action', 'app', 'cli'],
  ['chatops'],
  ['engine'],
  ['providers'],
  ['kubernetes'],
  ['github'],
  ['access'],
  ['ssh'],
  ['report'],
  ['approval'],
  ['plan'],
  ['config'],
  ['base'],
];
const PURE = ['report', 'approval', 'plan', 'config'];
const SOURCE = resolve(import.meta.dirname, '../src');

const folderOf = path => relative(SOURCE, path).split(sep)[0];
const depthOf = folder => LAYERS.findIndex(layer => layer.includes(folder));

const REGISTRY = resolve(SOURCE, 'providers/index.ts');
/** The folders of a provider that do no I/O. */
const PURE_IN_PROVIDER = ['config', 'devices', 'diff'];

/** For a file in a provider's folder, the provider's name and the file's first folder there. */
function locateInProvider(path) {
  const [folder, provider, area] = relative(SOURCE, path).split(sep);
  return folder === 'providers' && area !== undefined ? {provider, area} : {};
}

function providerViolation(file, target) {
  const [from, to] = [locateInProvider(file), locateInProvider(target)];
  if (from.provider && target === REGISTRY) return 'A provider may not import the registry.';
  if (!to.provider || to.provider === from.provider || (file === REGISTRY && to.area === 'index.ts')) return undefined;
  return `providers/${to.provider}/ is private. Use the Provider interface, through providers/index.ts.`;
}

function importViolation(file, imported) {
  const from = folderOf(file);
  if (from === '..') return undefined;
  if (depthOf(from) < 0) return `${from}/ is not listed in LAYERS in scripts/layers.js.`;
  if (imported.startsWith('@actions/') && from !== 'action') return 'Only action/ imports @actions/*.';
  if (imported === 'probot' && from !== 'app') return 'Only app/ imports probot.';
  const {area} = locateInProvider(file);
  if (
    (PURE.includes(from) || PURE_IN_PROVIDER.includes(area)) &&
    /^(execa|ssh2|node:(fs|child_process|http))/.test(imported)
  )
    return `${area ?? from}/ may not do I/O.`;
  if (!imported.startsWith('.') || imported.endsWith('/package.json')) return undefined;
  const target = resolve(dirname(file), imported);
  const to = folderOf(target);
  if (to !== from && depthOf(to) <= depthOf(from)) return `${from}/ may not import from ${to}/.`;
  return providerViolation(file, target);
}

const order = {
  create(context) {
    const check = ({source}) => {
      const message = typeof source?.value === 'string' && importViolation(context.filename, source.value);
      if (message) context.report({node: source, message});
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default {meta: {name: 'layers'}, rules: {order}};
