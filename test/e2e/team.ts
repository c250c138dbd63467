// A repository on the GitHub stand-in, with helpers for what its users do.
import {onTestFinished} from 'vitest';
import {
  startGitHub,
  type Comment,
  type Files,
  type GitHubEvent,
  type Issue,
  type Pull,
  type RunOptions,
  type RunResult,
} from '../stand-ins/github/index.ts';

export const POLICY = '.github/nodepool.yml';
export const STATUS = 'nodepool/apply';

export type Team = Awaited<ReturnType<typeof startTeam>>;

/** `defaults` applies to every run. */
export async function startTeam(files: Files, defaults: RunOptions = {}) {
  const github = await startGitHub({files});
  onTestFinished(() => github.close());
  const optionsFor = (more: RunOptions = {}) => ({...defaults, ...more, inputs: {...defaults.inputs, ...more.inputs}});
  const start = (event: GitHubEvent, more?: RunOptions) => github.start(event, optionsFor(more));
  const run = async (event: GitHubEvent, more?: RunOptions) => withResult(await start(event, more).finished);

  /** Runs the Action for a comment. `reply` is everything that the bot then posted on the thread. */
  async function answer(thread: Pull | Issue, comment: Comment, more?: RunOptions) {
    const earlier = new Set(thread.comments.map(({id}) => id));
    const ended = await run(github.events.comment(comment), more);
    const replies = thread.comments.filter(({id}) => !earlier.has(id));
    return {...ended, comment, replies, reply: plain(replies.map(({body}) => body).join('\n'))};
  }
  const say = (thread: Pull | Issue, login: string, body: string, more?: RunOptions) =>
    answer(thread, thread.comment(login, body), more);

  /** Plans as the author, and returns the line that approves it. */
  async function plan(thread: Pull | Issue, words = '', more?: RunOptions) {
    const {reply, log} = await say(thread, 'author', `/deploy pool ${words}`, more);
    return approvalIn(reply, log);
  }

  return {
    github,
    start,
    run,
    answer,
    say,
    plan,
    dispatch: (as: string, inputs: Record<string, string>, more?: RunOptions) =>
      run(github.events.dispatch({as}), {...more, inputs}),
    status: (pull: Pull, context = STATUS) => github.status(pull.head, context)?.state,
    state: () =>
      github.branches().includes('nodepool-state')
        ? JSON.parse(github.file('state.json', 'nodepool-state'))
        : {locks: [], claims: [], spent: []},
  };
}

function withResult(run: RunResult) {
  const errors = run.annotations.filter(({level}) => level === 'error').map(({message}) => message);
  const apiCalls = run.calls.filter(({operation}) => !operation.startsWith('artifacts/'));
  return {...run, result: run.outputs.result, errors: errors.join('\n'), apiCalls};
}

export function approvalIn(markdown: string, log = ''): string {
  const line = /^\/deploy pool approve .*$/m.exec(markdown)?.[0];
  if (!line) throw new Error(`There is no approval line in:\n${markdown}\n${log}`);
  return line;
}

export const idIn = (line: string) => line.split(' ')[3];

/** Markdown without its escapes. */
export const plain = (markdown: string) => markdown.replace(/\\(.)|\u2060/g, '$1');

export const lastComment = (thread: Pull | Issue) => plain(thread.comments.at(-1).body);
