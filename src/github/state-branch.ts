// The state record's branch. It only ever moves by fast-forward, which makes each write a compare-and-swap.
import {z} from 'zod';
import {EMPTY_STATE, formatState, parseState, STATE_BRANCH, STATE_FILE, type State} from '../approval/state.ts';
import {messageOf, Refusal, UserError} from '../base/errors.ts';
import {sameJson} from '../base/json.ts';
import {poll, retry} from '../base/retry.ts';
import {listActivity} from './activity.ts';
import {Files} from './files.ts';
import {commitSingleFile, findBranch, moveBranch} from './git.ts';
import type {Repository} from './repository.ts';

const MAX_RETRIES = 24;
const inline = z.object({content: z.string(), encoding: z.string()});

interface StateRevision {
  /** Undefined until the branch exists. */
  sha: string | undefined;
  state: State;
}

class BranchNotMoved extends UserError {
  /** Another run wrote first. Otherwise a rule refused the push, and would refuse a retry too. */
  readonly lostRace: boolean;

  constructor(cause: unknown, lostRace: boolean) {
    const hint = `If a ruleset or branch protection covers ${STATE_BRANCH}, exclude that branch from it.`;
    super(`The branch ${STATE_BRANCH} could not be moved. ${hint}`, {output: messageOf(cause)});
    this.lostRace = lostRace;
  }
}

export class StateBranch {
  readonly #repository: Repository;
  #latest: StateRevision | undefined;
  #exists: boolean;
  #deletion: Promise<string | undefined> | undefined;

  /** `exists`: the branch is known to be there, so a 404 is GitHub lagging behind its own write. */
  constructor(repository: Repository, {exists = false} = {}) {
    this.#repository = repository;
    this.#exists = exists;
  }

  /** The state as last fetched. Only `update` is guaranteed to act on the newest. */
  async read(): Promise<State> {
    return (this.#latest ?? (await this.#fetch())).state;
  }

  /** The newest, which `read` then returns too. */
  async refresh(): Promise<State> {
    return (await this.#fetch()).state;
  }

  /** If the branch is missing because it was deleted, says so and how to restore it. Its claims are then unknown. */
  async describeDeletion(): Promise<string | undefined> {
    if ((this.#latest ?? (await this.#fetch())).sha !== undefined) return undefined;
    this.#deletion ??= listActivity(this.#repository, STATE_BRANCH, fetched => fetched.length > 0).then(([last]) => {
      if (last?.type !== 'branch_deletion') return undefined;
      const {owner, repo} = this.#repository;
      return (
        `The branch ${STATE_BRANCH} was deleted by ${last.actor.login}, with its claims and used approvals, so nothing ` +
        `is applied. Restore it: gh api repos/${owner}/${repo}/git/refs -f ref=refs/heads/${STATE_BRANCH} -f sha=${last.before}`
      );
    });
    return this.#deletion;
  }

  /** The newest, in a single call. */
  peek(): Promise<State> {
    return this.#stateAt(STATE_BRANCH);
  }

  /** Applies `change` to the newest state, and retries if another run writes first. */
  async update(message: string, change: (state: State) => State): Promise<void> {
    // Exponential backoff with full jitter, so that competing runs do not collide again.
    const delaysMs = Array.from({length: MAX_RETRIES}, (_, index) => Math.random() * Math.min(3000, 200 * 2 ** index));
    const retryIf = (error: unknown) => error instanceof BranchNotMoved && error.lostRace;
    await retry(this.#repository.clock, {delaysMs, retryIf}, async () => {
      const {sha: parent, state: before} = await this.#fetch();
      const state = change(before);
      if (sameJson(state, before)) return;
      const deletion = await this.describeDeletion();
      if (deletion) throw new Refusal(deletion);
      const sha = await commitSingleFile(this.#repository, {
        parent,
        path: STATE_FILE,
        text: formatState(state),
        message,
      });
      const rejection = await moveBranch(this.#repository, STATE_BRANCH, sha, parent ? 'fast-forward' : 'create');
      if (rejection) throw new BranchNotMoved(rejection, await this.#lostRace(rejection, parent));
      [this.#latest, this.#exists] = [{sha, state}, true];
    });
  }

  /** A ruleset's refusal can be a bare 422, so unless GitHub names a race, the branch must be seen to have moved. */
  async #lostRace(rejection: unknown, parent: string | undefined): Promise<boolean> {
    if (/already exists|not a fast.forward/i.test(messageOf(rejection))) return true;
    const moved = await poll(this.#repository.clock, {timeoutMs: 2000, intervalMs: 1000}, async () => {
      return (await findBranch(this.#repository, STATE_BRANCH)) !== parent || undefined;
    });
    return moved ?? false;
  }

  async #fetch(): Promise<StateRevision> {
    const polling = {timeoutMs: this.#exists ? 10_000 : 0, intervalMs: 1000};
    const sha = await poll(this.#repository.clock, polling, () => findBranch(this.#repository, STATE_BRANCH));
    if (sha === undefined && this.#exists)
      throw new UserError(`The branch ${STATE_BRANCH} was deleted during this run.`);
    this.#exists = sha !== undefined;
    if (!this.#latest || this.#latest.sha !== sha)
      this.#latest = {sha, state: sha ? await this.#stateAt(sha) : EMPTY_STATE};
    return this.#latest;
  }

  async #stateAt(ref: string): Promise<State> {
    const {content, encoding} = await this.#repository.call('GET /contents/{path}', {path: STATE_FILE, ref}, inline);
    // Past 1 MB the contents API leaves the content out.
    const bytes =
      encoding === 'base64' ? Buffer.from(content, 'base64') : await new Files(this.#repository).read(ref, STATE_FILE);
    return parseState(bytes?.toString() ?? '');
  }
}
