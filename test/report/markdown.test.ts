import fc from 'fast-check';
import {micromark} from 'micromark';
import {gfm, gfmHtml} from 'micromark-extension-gfm';
import {describe, expect, it} from 'vitest';
import {UserError} from '../../src/base/errors.ts';
import {Progress} from '../../src/plan/progress.ts';
import {neutralise} from '../../src/report/log-line.ts';
import {code, fenced, table, text} from '../../src/report/markdown.ts';
import {outcomeMarkdown} from '../../src/report/outcome-markdown.ts';
import {planMarkdown} from '../../src/report/plan-markdown.ts';
import {change, poolSummary, planOf} from '../support/plans.ts';
import {assertProperty} from '../support/properties.ts';

const html = markdown =>
  micromark(markdown, {allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()]});
const tagsOf = markdown => html(markdown).match(/(?<=<)[a-z!][^\s>]*/g) ?? [];

const PIECES = [
  ' @team',
  '#12',
  '<img src=x>',
  '<!--',
  '[a](b)',
  '`',
  '```',
  '**',
  '_',
  '|',
  '\\',
  '\n',
  '\r',
  ' ',
  'a',
];
const MORE = [
  'http://a.test',
  'www.a.test',
  '# ',
  '- ',
  '1. ',
  '> ',
  '---',
  '::error::',
  '##[error]',
  '\u001b[2J',
  '\0',
];
const hostile = fc.string({unit: fc.constantFrom(...PIECES, ...MORE)}).map(value => `${value}z`);
const forHostile = check => assertProperty(fc.property(hostile, check));

describe('hostile text', () => {
  it('stays prose, with no mention or reference', () => {
    forHostile(value => {
      expect(tagsOf(text(value))).toEqual(['p']);
      expect(html(text(value))).not.toMatch(/@team|#12/);
    });
  });

  it('stays in its code span, its fence and its cell', () => {
    forHostile(value => {
      expect(tagsOf(code(value))).toEqual(['p', 'code']);
      expect(tagsOf(`${fenced(value)}\n\nafter`)).toEqual(['pre', 'code', 'p']);
      expect(tagsOf(table(['a', 'b'], [[code(value), text(value)]])).slice(5)).toEqual([
        'tbody',
        'tr',
        'td',
        'code',
        'td',
      ]);
    });
  });

  it('is never a workflow command', () => {
    forHostile(value => {
      for (const line of neutralise(value).split(/[\r\n]/)) expect(line).not.toMatch(/^\s*::|##\[|\p{Cc}/u);
    });
  });
});

describe('a plan comment', () => {
  it('does not call a shrink a replacement', () => {
    const plan = planOf([change('resize train/cpu cpu', {impact: 'destructive'})]);
    expect(planMarkdown(plan, {maxBytes: 60_000})).toContain('**Deletes nodes of** `train/cpu`');
  });

  it('puts the highest impact first', () => {
    const slices = [0, 1, 2, 3].map(n => change(`create train/v5p v5p-${n}`));
    const upgrades = ['a', 'b', 'c'].map(node => change(`upgrade lab/gpu ${node}`, {summary: 'v1.33 to v1.34'}));
    const deletion = change('delete lab/gpu old-box', {loses: 'the 2 local volumes on it'});
    const plan = planOf([...slices, ...upgrades, deletion], {
      pools: [
        poolSummary('train/v5p', 0, 64, {unit: 'slice', accelerators: [{kind: 'v5p chips', before: 0, after: 256}]}),
        poolSummary('lab/gpu', 4, 3, {
          accelerators: [{kind: 'H100', before: 32, after: 24}],
          impact: 'one node drained at a time',
        }),
      ],
    });
    expect(planMarkdown(plan, {footer: `Approve ${plan.id}`}).split('\n\n<details>')[0]).toBe(
      `### Node pool plan: 4 to create, 3 to upgrade, 1 to delete
**Deletes** \`lab/gpu\` node \`old-box\`, and the 2 local volumes on it.

| Pool | Change | Nodes | Accelerators | Impact |
|---|---|---|---|---|
| \`lab/gpu\` | upgrade 3, delete 1 | 4 → 3 | 32 → 24 H100 | one node drained at a time |
| \`train/v5p\` | create 4 slices | 0 → 64 | 0 → 256 v5p chips | none |

**Details**
- \`lab/gpu\` (\`a\`, \`b\` and \`c\`): v1.33 to v1.34

Approve ${plan.id}`,
    );
  });

  it('fits 5,000 nodes, with its id, every deleted target and a link to the rest', () => {
    const targets = Array.from({length: 1000}, (_, n) => `lab/pool-${n}`);
    const changes = targets.flatMap(target => [1, 2, 3, 4, 5].map(n => change(`delete ${target} node-${n}`)));
    const plan = planOf(changes, {warnings: targets.map(target => `${target} ${'é'.repeat(500)}`)});
    const comment = planMarkdown(plan, {fullUrl: 'https://github.test/run'});
    expect(Buffer.byteLength(comment)).toBeLessThan(60_000);
    expect(targets.filter(target => !comment.includes(`\`${target}\``))).toEqual([]);
    expect(comment).toContain(plan.id);
    expect(comment).toContain('[Read it in full](https://github.test/run)');
  });
});

it("shows a failure first, with the host's last lines", () => {
  const [a, b, c] = ['a', 'b', 'c'].map(node => change(`create lab/gpu ${node}`));
  const progress = new Progress(planOf([a, b, c]), new AbortController().signal);
  progress.finish(a);
  progress.fail(b, new UserError('k3s did not start.', {output: 'fatal: @team no space'}));
  expect(outcomeMarkdown(progress.outcome())).toContain(
    '### Apply failed: 1 failed, 1 left to do, 1 done\n\n**Failed:** lab/gpu b: k3s did not start.\n\n```text\nfatal: @team no space\n```',
  );
});
