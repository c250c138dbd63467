import type {GitHubEvent} from '../model/records.ts';
import type {State} from '../model/state.ts';
import {repositoryShape, userShape} from '../shapes/accounts.ts';

/** Builds an event with the fields common to all payloads. By default its run is on the head of the default branch. */
export function envelope(state: State, name: string, actor: string, payload: object, at: Partial<GitHubEvent> = {}) {
  const ref = at.ref ?? `refs/heads/${state.identity.defaultBranch}`;
  const repository = repositoryShape(state);
  const common = {repository, organization: repository.owner, sender: userShape(state, state.user(actor))};
  return {name, actor, ref, sha: state.refs.get(ref)!, ...at, payload: {...payload, ...common}} as GitHubEvent;
}
