// Writes a commit's check run. Writing again with the same key adds only what an earlier attempt left out.
import {z} from 'zod';
import type {Problem} from '../config/problems.ts';
import type {Repository} from '../github/repository.ts';
import {printable} from '../report/log-line.ts';
import {clip} from '../report/markdown.ts';

export interface Check {
  sha: string;
  name: string;
  key: string;
  conclusion: 'success' | 'failure';
  title: string;
  summary: string;
  problems: readonly Problem[];
}

const ANNOTATIONS_PER_CALL = 50;
const MAX_ANNOTATIONS = 500;

const checkRun = z
  .object({
    id: z.number(),
    external_id: z.string().nullable(),
    html_url: z.string(),
    output: z.object({annotations_count: z.number()}),
  })
  .transform(run => ({id: run.id, key: run.external_id, url: run.html_url, annotated: run.output.annotations_count}));
const page = z.object({check_runs: z.array(checkRun)}).transform(reply => reply.check_runs);

export function listChecks(repository: Repository, sha: string, name?: string) {
  return repository.list('GET /commits/{sha}/check-runs', {sha, check_name: name, filter: 'all'}, page);
}

export async function writeCheck(repository: Repository, check: Check): Promise<{url: string; isNew: boolean}> {
  const {sha, name, key, conclusion, title, summary} = check;
  const annotations = check.problems.slice(0, MAX_ANNOTATIONS).map(annotationOf);
  const outputFrom = (first: number) => ({
    title,
    summary,
    annotations: annotations.slice(first, first + ANNOTATIONS_PER_CALL),
  });
  const find = async () => (await listChecks(repository, sha, name)).find(each => each.key === key);

  const earlier = await find();
  const fields = {name, head_sha: sha, external_id: key, status: 'completed', conclusion, output: outputFrom(0)};
  const {id, url} = earlier ?? (await repository.create('POST /check-runs', fields, checkRun, find));
  // GitHub appends annotations, so repeating a call would duplicate them.
  for (let done = earlier?.annotated ?? ANNOTATIONS_PER_CALL; done < annotations.length; done += ANNOTATIONS_PER_CALL) {
    await repository.create('PATCH /check-runs/{id}', {id, output: outputFrom(done)}, checkRun, async () => {
      const found = await find();
      return found && found.annotated > done ? found : undefined;
    });
  }
  return {url, isNew: !earlier};
}

function annotationOf({file, line, column, message}: Problem) {
  return {
    path: file,
    start_line: line,
    end_line: line,
    start_column: column,
    end_column: column,
    annotation_level: 'failure',
    message: clip(printable(message), 2000),
  };
}
