import {writeFileSync} from 'node:fs';
import fc from 'fast-check';
import {dump} from 'js-yaml';
import {expect, test} from 'vitest';
import {SCRIPTS} from '../../src/providers/k3s/shell/scripts.ts';
import {mergeConfigs} from '../../src/providers/k3s/observe/config-files.ts';
import {parseConfigEntries} from '../../src/providers/k3s/observe/parse-config.ts';
import {CONFIG, folderHost, UNITS, unitWith} from './folder-host.ts';

const SECRET = 'a+long/to.ken==';
const UNIT = `${UNITS}/k3s-node.service`;
/** The functions that all scripts share. */
const COMMON = `{\n${SCRIPTS.bootId}\n} >/dev/null`;

const IN_YAML = {
  plain: `token: ${SECRET}`,
  quoted: `"token" : "${SECRET}" # for now`,
  folded: `token: >-\n    ${SECRET}`,
  literal: `agent-token: |\n\n  ${SECRET}\n`,
  'on the next line': `token: # below\n  '${SECRET}'`,
  'quoted over two lines': `token: "\\\n${SECRET}"`,
  'a list': `token+:\n- ${SECRET}`,
  'a flow list': `token: [\n${SECRET}\n]`,
  'an explicit key': `? token\n: ${SECRET}`,
  'the short name': `t: ${SECRET}`,
  'an anchor': `token: &shared ${SECRET}\nagent-token: *shared`,
  'an alias': `x-shared: &shared ${SECRET}\ntoken: *shared`,
  'a comment': `token: ${SECRET}\n# token: ${SECRET}`,
};

const PLACES: [string, Record<string, string>][] = [
  ...Object.entries(IN_YAML).map(([form, text]): [string, Record<string, string>] => [
    `config.yaml, as ${form}`,
    {[CONFIG]: `tls-san:\n  - it's.example.com\n${text}\ndebug: true\n`},
  ]),
  ['a flow mapping', {[CONFIG]: `{tls-san: [a, b], token: ${SECRET},\n debug: true}`}],
  ['JSON', {[CONFIG]: JSON.stringify({debug: true, token: SECRET})}],
  ['an indented file from Windows', {[CONFIG]: `\uFEFF---\r\n  token: >\r\n   ${SECRET}\r\n  debug: true\r\n`}],
  ['a drop-in', {[`${CONFIG}.d/join.YML`]: `debug: true\nagent-token: ${SECRET}`}],
  ["nodepool's own drop-in", {[`${CONFIG}.d/40-nodepool-node.yaml`]: `debug: true\ntoken:\n  ${SECRET}`}],
  ["the unit's flags", {[UNIT]: unitWith(`agent '--token' \\\n '${SECRET}' --debug`)}],
  ['a flag with a space', {[UNIT]: unitWith(`agent --debug "-t=${SECRET}" --agent-token "x ${SECRET}"`)}],
  ["the unit's variables", {[UNIT]: unitWith('agent --debug', `Environment="K3S_TOKEN=${SECRET}"`)}],
  [
    'flags in an environment file',
    {[UNIT]: unitWith('agent $FLAGS', 'EnvironmentFile=/etc/k3s.env'), '/etc/k3s.env': `FLAGS="--debug -t ${SECRET}"`},
  ],
];

test.each(PLACES)('a token in %s stays on the host, and the settings beside it are read', async (_place, files) => {
  const {facts, sent} = await folderHost({[UNIT]: unitWith('agent'), ...files}).gather();
  expect(sent).not.toContain(SECRET);
  expect(facts).toMatchObject({unreadable: [], k3s: {own: {debug: true}}});
});

test('in whatever style a file is written, its token is removed and nothing else changes', async () => {
  const text = fc.string({unit: fc.constantFrom(...'ab ab\n\t"\'#:,-[]{}|>&*!?\\'), maxLength: 30});
  const settings = fc.record({first: fc.oneof(text, fc.array(text)), last: fc.oneof(text, fc.array(text))});
  const style = fc.record({
    flowLevel: fc.constantFrom(-1, -1, 0, 1),
    lineWidth: fc.constantFrom(8, 80),
    seqNoIndent: fc.boolean(),
    quoteStyle: fc.constantFrom('single' as const, 'double' as const),
  });
  const host = folderHost({});
  const file = `${host.root}/config.yaml`;
  const property = fc.asyncProperty(settings, text, style, async ({first, last}, start, options) => {
    writeFileSync(file, dump({first, token: `${start}${SECRET}`, last}, options));
    const {stdout} = await host.run(`${COMMON}\nread_config facts "$1"; echo '# end'`, {args: [file]});
    expect(stdout).not.toContain(SECRET);
    expect(mergeConfigs(parseConfigEntries(stdout))).toEqual({first, last});
  });
  await fc.assert(property, {seed: 1, numRuns: 60});
});

test.each([
  ['below another key', {[CONFIG]: `x-common: &common\n  token: ${SECRET}\n<<: *common`}],
  ['inside a list that it is an alias of', {[CONFIG]: `x-all: [a, &one ${SECRET}]\ntoken: *one`}],
  ['under an escaped key', {[CONFIG]: `"\\x74oken": ${SECRET}`}],
  ['after an open quote', {[CONFIG]: `node-name: "a\ntoken: ${SECRET}`}],
  ['in a wrapper', {[UNIT]: `[Service]\nExecStart=/bin/sh -c 'k3s agent --token ${SECRET}'`}],
])('a file with a token %s is not sent at all', async (_place, files) => {
  const {facts, sent} = await folderHost({[UNIT]: unitWith('agent'), ...files}).gather();
  expect(sent).not.toContain(SECRET);
  expect(facts.unreadable).toHaveLength(1);
});

test.each([
  ['our own file', {'/etc/rancher/k3s/nodepool-token': `K10${'0'.repeat(64)}::node:${SECRET}`}],
  ["a server's data", {'/var/lib/rancher/k3s/server/token': `K10${'0'.repeat(64)}::server:${SECRET}\n`}],
  ...PLACES,
])('a host hides from its log a token that it has in %s', async (_place, files) => {
  const input = `-joining with ${SECRET}, and ${SECRET} again\n\ndebug: true`;
  const {stdout} = await folderHost({[UNIT]: unitWith('agent'), ...files}).run(`${COMMON}\nredact_tokens`, {input});
  expect(stdout).toBe('-joining with ***, and *** again\n\ndebug: true');
});

test("a host hides a URL's login from its log", async () => {
  const input = 'invalid proxy address "http://ops:p@ss@proxy:3128" for https://ghcr.io/v2/a@sha256:0';
  const {stdout} = await folderHost({}).run(`${COMMON}\nredact_tokens`, {input});
  expect(stdout).toBe('invalid proxy address "http://***@proxy:3128" for https://ghcr.io/v2/a@sha256:0');
});
