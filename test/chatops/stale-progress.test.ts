import {expect, test} from 'vitest';
import {parseProgressRun, progressMarker} from '../../src/chatops/run/stale-progress.ts';
import {fixture} from '../released/fixtures.ts';

test('a progress comment is recognised by its marker, whatever its wording', () => {
  expect(parseProgressRun(`${progressMarker(42)}\n### Any other heading`)).toBe(42);
});

test("the first release's progress comment, which has no marker, is recognised too", () => {
  expect(parseProgressRun(fixture('github/progress-comment.md'))).toBe(5_000_000_011);
});

test('a quoted marker and a plan comment are not progress comments', () => {
  expect(parseProgressRun(`### Refused\n${progressMarker(42)}`)).toBeUndefined();
  expect(parseProgressRun(fixture('github/plan-comment.md'))).toBeUndefined();
});
