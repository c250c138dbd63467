// A pull request's reviews, and whether they satisfy GitHub's own review rules.
import {z} from 'zod';
import {count, list} from '../base/text.ts';
import {graphqlAuthor, timestamp, type Account, type Repository} from './repository.ts';

export interface Review {
  id: number;
  body: string;
  author: Account;
  at: number;
  edited: boolean;
}

const REVIEWS = `query($owner: String!, $repo: String!, $pull: Int!, $cursor: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $pull) {
    reviews(first: 100, after: $cursor, states: [APPROVED, COMMENTED]) {
      pageInfo { hasNextPage endCursor }
      nodes { fullDatabaseId body submittedAt lastEditedAt author { __typename login } }
    }
  } }
}`;

const ofPull = <T>(schema: z.ZodType<T>) =>
  z.object({repository: z.object({pullRequest: schema})}).transform(reply => reply.repository.pullRequest);

const review = z
  .object({
    fullDatabaseId: z.coerce.number(),
    body: z.string(),
    submittedAt: timestamp,
    lastEditedAt: z.string().nullable(),
    author: graphqlAuthor,
  })
  .transform(({fullDatabaseId: id, body, submittedAt: at, lastEditedAt, author}): Review => {
    return {id, body, at, author, edited: lastEditedAt !== null};
  });

const pageInfo = z.object({hasNextPage: z.boolean(), endCursor: z.string().nullable()});
const page = ofPull(z.object({reviews: z.object({pageInfo, nodes: z.array(review)})}));

/** The reviews that can carry an approval: not those that are dismissed, unsent, or request changes. */
export async function listReviews(repository: Repository, pull: number): Promise<Review[]> {
  const {owner, repo} = repository;
  const all: Review[] = [];
  let cursor: string | null = null;
  do {
    const {reviews}: z.output<typeof page> = await repository.graphql(REVIEWS, {owner, repo, pull, cursor}, page);
    all.push(...reviews.nodes);
    cursor = reviews.pageInfo.hasNextPage ? reviews.pageInfo.endCursor : null;
  } while (cursor !== null);
  return all;
}

const DECISION = `query($owner: String!, $repo: String!, $pull: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $pull) {
    isDraft reviewDecision
    latestOpinionatedReviews(first: 100, writersOnly: true) { nodes { state author { __typename login } } }
  } }
}`;

const decision = ofPull(
  z.object({
    isDraft: z.boolean(),
    reviewDecision: z.string().nullable(),
    latestOpinionatedReviews: z.object({nodes: z.array(z.object({state: z.string(), author: graphqlAuthor}))}),
  }),
);

const reviewRule = z.object({
  required_approving_review_count: z.number().default(0),
  require_code_owner_review: z.boolean().default(false),
  require_last_push_approval: z.boolean().default(false),
  required_reviewers: z.array(z.unknown()).default([]),
});

/** Why a pull request does not pass the review rules of its base, or undefined if it does. */
export async function fetchUnmetReviews(
  repository: Repository,
  {number: pull, base}: {number: number; base: string},
): Promise<string | undefined> {
  const {owner, repo} = repository;
  const reply = await repository.graphql(DECISION, {owner, repo, pull}, decision);
  const by = (wanted: string) =>
    reply.latestOpinionatedReviews.nodes.filter(({state}) => state === wanted).map(({author}) => author);
  const objectors = by('CHANGES_REQUESTED').map(({login}) => login);
  if (reply.isDraft) return 'the pull request is a draft';
  if (objectors.length > 0) return `${list(objectors)} requested changes`;
  if (reply.reviewDecision === 'APPROVED') return undefined;
  if (reply.reviewDecision !== null) return 'a required review is missing';

  // There is no decision if no review is required, but also under some rulesets.
  const rules = z.array(z.object({type: z.string(), parameters: reviewRule.optional()}));
  const all = await repository.list('GET /rules/branches/{branch}', {branch: base}, rules);
  const required = all.flatMap(({type, parameters}) => (type === 'pull_request' && parameters) || []);
  const approvals = by('APPROVED').filter(({isBot}) => !isBot).length;
  const missing = Math.max(0, ...required.map(rule => rule.required_approving_review_count)) - approvals;
  if (missing > 0) return `it needs ${count(missing, 'more approving review')}`;
  const isUnverifiable = required.some(
    rule => rule.require_code_owner_review || rule.require_last_push_approval || rule.required_reviewers.length > 0,
  );
  if (!isUnverifiable) return undefined;
  return `a ruleset on ${base} says who must review, and GitHub does not report whether they have. Require at least one approval in it, or use branch protection`;
}
