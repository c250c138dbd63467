// What a plan's comment says about who must approve it, and what else is missing.
import {describeMissing, findAuthor, requirementsOf} from '../../approval/requirements.ts';
import {messageOf} from '../../base/errors.ts';
import {sameJson} from '../../base/json.ts';
import {list} from '../../base/text.ts';
import type {Cluster} from '../../config/cluster.ts';
import type {Policy} from '../../config/policy.ts';
import {targetOf} from '../../config/target.ts';
import type {Pull} from '../../github/pulls.ts';
import {fetchUnmetReviews} from '../../github/reviews.ts';
import type {Plan} from '../../plan/plan.ts';
import type {ApprovalPrompt} from '../../report/replies.ts';
import type {ActionJob} from '../run/job.ts';
import {fetchAuthors} from './authors.ts';
import type {PlanRequest} from './plan-request.ts';

export async function describeApprovers(
  job: ActionJob,
  planRequest: PlanRequest,
  plan: Plan,
  askedBy: readonly string[],
): Promise<Omit<ApprovalPrompt, 'command'>> {
  const {origin, sources} = planRequest;
  const {policy} = sources;
  // This is only advice: an approval looks everything up again, and is refused if it cannot.
  const unknown = (error: unknown) => {
    job.runtime.log.warn('nodepool', messageOf(error));
    return undefined;
  };
  const authors = (await fetchAuthors(job, planRequest, askedBy).catch(unknown)) ?? [];
  const reviews = await fetchUnmetPolicyReviews(job, policy, origin.pull).catch(unknown);
  const conditions = reviews ? [`GitHub's review rules must pass too, and ${reviews}.`] : [];

  const all = requirementsOf(policy, plan.changes.map(targetOf), authors, clustersOf(planRequest));
  const [first] = all;
  if (
    !first ||
    all.some(
      ({users, count, targets}) => users.length > 0 || count !== first.count || !sameJson(targets, first.targets),
    )
  )
    return {approvers: undefined, conditions: [...describeMissing(policy, all, []), ...conditions]};
  const logins = new Set(
    all.flatMap(each => each.authors.map(({login}) => login)).filter(each => !each.endsWith('[bot]')),
  );
  const barred = [...logins].map(login => (login === origin.pull?.author ? 'the author' : login));
  const isShared = [...logins].some(login => all.some(each => !findAuthor(each, login)));
  const mutual = "It holds several people's changes. Their approvals count too, but only for each other's.";
  return {
    approvers: {count: first.count, otherThan: list(barred, {max: 8})},
    conditions: [...(isShared ? [mutual] : []), ...conditions],
  };
}

/** A plan of the default branch has no pull request to review. */
export async function fetchUnmetPolicyReviews(
  job: ActionJob,
  {approvals}: Policy,
  pull: Pull | undefined,
): Promise<string | undefined> {
  return pull && approvals.reviews ? fetchUnmetReviews(job.repository, pull) : undefined;
}

/** The planned clusters, with the default branch's former names too, which a pull request cannot take away. */
export function clustersOf({origin, sources}: PlanRequest): Cluster[] {
  const onTip = origin.tip.file?.clusters ?? [];
  return sources.file.clusters.map(cluster => {
    const old = onTip.find(({name}) => name === cluster.name);
    const pools = [...cluster.pools, ...(old?.pools ?? [])].map(pool => {
      return {...pool, renamedFrom: pool.renamedFrom ?? old?.pools.find(({name}) => name === pool.name)?.renamedFrom};
    });
    return {...cluster, renamedFrom: cluster.renamedFrom ?? old?.renamedFrom, pools};
  });
}
