// Webhook payloads as GitHub sends them. Each is a snapshot that later changes do not affect.
import type {GitHubEvent, ReviewRecord} from '../model/records.ts';
import {NO_COMMIT, testMerge, branchHead} from '../model/refs.ts';
import type {State} from '../model/state.ts';
import {userShape} from '../shapes/accounts.ts';
import {pushedCommitShape} from '../shapes/commits.ts';
import {commentShape, issueShape, pullShape} from '../shapes/threads.ts';
import type {Comment, Pull} from '../fixtures/threads.ts';
import {dispatchEvent, type DispatchOptions} from './dispatch.ts';
import {envelope} from './envelope.ts';

export class Events {
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  comment({record}: Comment, action: 'created' | 'edited' | 'deleted' = 'created'): GitHubEvent {
    const sender = {created: record.user, edited: record.edit?.by, deleted: record.deletedBy}[action] ?? record.user;
    return envelope(this.#state, 'issue_comment', sender.login, {
      action,
      issue: issueShape(this.#state, record.thread),
      comment: commentShape(this.#state, record),
      ...(action === 'edited' && {changes: {body: {from: record.edit?.from ?? record.body}}}),
    });
  }

  pullRequest({record}: Pull, action = 'opened', {as}: {as?: string} = {}): GitHubEvent {
    const {number, pull} = record;
    const payload = {
      action,
      number,
      pull_request: pullShape(this.#state, record),
      ...(action === 'synchronize' && {before: this.#state.git.commit(pull.head).parents[0], after: pull.head}),
    };
    const at = pull.merge
      ? {ref: `refs/heads/${pull.base}`, sha: pull.merge.sha}
      : {ref: `refs/pull/${number}/merge`, sha: testMerge(this.#state, record) ?? pull.head};
    const actor = as ?? (pull.merge?.by ?? record.user).login;
    return envelope(this.#state, 'pull_request', actor, payload, {...at, fork: Boolean(pull.fork)});
  }

  /** Like a pull_request event, it runs on the pull request's merge commit. */
  review(pull: Pull, {id, user, body, state, submittedAt}: ReviewRecord): GitHubEvent {
    const event = this.pullRequest(pull, 'submitted', {as: user.login});
    const review = {
      id,
      user: userShape(this.#state, user),
      body: body || null,
      state: state.toLowerCase(),
      submitted_at: submittedAt,
    };
    return {...event, name: 'pull_request_review', payload: {...event.payload, review}};
  }

  /** Adds the pull request to the merge queue, on a queue branch. */
  mergeGroup({record}: Pull): GitHubEvent {
    const state = this.#state;
    const sha = testMerge(state, record);
    if (!sha) throw new Error(`#${record.number} has conflicts, so it cannot be queued.`);
    const {base} = record.pull;
    const ref = `refs/heads/gh-readonly-queue/${base}/pr-${record.number}-${branchHead(state, base)}`;
    state.refs.set(ref, sha);
    const group = {
      ...{head_sha: sha, head_ref: ref, head_commit: pushedCommitShape(state, sha)},
      ...{base_sha: branchHead(state, base), base_ref: `refs/heads/${base}`},
    };
    return envelope(state, 'merge_group', record.user.login, {action: 'checks_requested', merge_group: group}, {ref});
  }

  dispatch(options?: DispatchOptions): GitHubEvent {
    return dispatchEvent(this.#state, options);
  }

  /** The actor is whoever last changed the workflow's cron line. */
  schedule({as = 'admin', cron = '17 5 * * 1'} = {}): GitHubEvent {
    const event = envelope(this.#state, 'schedule', as, {schedule: cron});
    delete event.payload.sender;
    return event;
  }

  /** The branch's latest push. */
  push({branch = this.#state.identity.defaultBranch} = {}): GitHubEvent {
    const state = this.#state;
    const push = state.activity.findLast(each => each.ref === `refs/heads/${branch}` && each.after !== NO_COMMIT);
    if (!push) throw new Error(`Nothing was pushed to ${branch}.`);
    const {ref, before, after, actor, type} = push;
    const commits = before === NO_COMMIT ? [after] : state.git.between(before, after);
    const payload = {
      ...{ref, before, after, base_ref: null, compare: `${state.web}/compare/${before}...${after}`},
      ...{created: before === NO_COMMIT, deleted: false, forced: type === 'force_push', pusher: {name: actor.login}},
      commits: commits.map(sha => pushedCommitShape(state, sha)),
      head_commit: pushedCommitShape(state, after),
    };
    return envelope(state, 'push', actor.login, payload, {ref, sha: after});
  }
}
