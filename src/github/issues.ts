// The issues that nodepool opens. They are found by a label, which outsiders cannot set, and a key in their body.
import {z} from 'zod';
import {UserError} from '../base/errors.ts';
import {hasStatus, type Repository} from './repository.ts';

const LABEL = 'nodepool';
const KEY = /^<!-- nodepool:issue (\S+) -->/;

export interface Issue {
  number: number;
  url: string;
  key: string | undefined;
}

const issue = z
  .object({number: z.number(), html_url: z.string(), body: z.string().nullish()})
  .transform(({number, html_url: url, body}): Issue => ({number, url, key: KEY.exec(body ?? '')?.[1]}));

/** The open ones, the most recently active first. */
export function listIssues(repository: Repository): Promise<Issue[]> {
  return repository.list('GET /issues', {labels: LABEL, state: 'open', sort: 'updated'}, z.array(issue));
}

export async function findIssue(repository: Repository, key: string): Promise<Issue | undefined> {
  return (await listIssues(repository)).find(each => each.key === key);
}

const bodyOf = (key: string, text: string) => `<!-- nodepool:issue ${key} -->\n${text}`;

export const TURN_ON_ISSUES = "Turn on Issues in the repository's Settings, under General, Features.";

export async function openIssue(repository: Repository, key: string, title: string, text: string): Promise<Issue> {
  const fields = {title, body: bodyOf(key, text), labels: [LABEL]};
  try {
    return await repository.create('POST /issues', fields, issue, () => findIssue(repository, key));
  } catch (error) {
    if (!hasStatus(error, 410)) throw error;
    throw new UserError(
      `Issues are turned off, so the plan is only in the job summary and cannot be approved. ${TURN_ON_ISSUES} Then re-run this job.`,
    );
  }
}

export function editIssue(repository: Repository, number: number, key: string, text: string): Promise<void> {
  return repository.write('PATCH /issues/{number}', {number, body: bodyOf(key, text)});
}

export function closeIssue(repository: Repository, number: number): Promise<void> {
  return repository.write('PATCH /issues/{number}', {number, state: 'closed', state_reason: 'completed'});
}

export async function isIssueOpen(repository: Repository, number: number): Promise<boolean> {
  return (await repository.call('GET /issues/{number}', {number}, z.object({state: z.string()}))).state === 'open';
}
