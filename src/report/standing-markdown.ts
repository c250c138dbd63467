// What a thread and `status` say about an approval that stands for its deferred changes.
import {changesLeftIn, outcomeOf, type StandingApproval} from '../approval/standing.ts';
import {formatLocalTime} from '../base/local-time.ts';
import {count, list} from '../base/text.ts';
import {blocks, clip, code, text, type SizeLimit} from './markdown.ts';
import {outcomeMarkdown} from './outcome-markdown.ts';
import {deferralReason} from './outcome-words.ts';

export const NO_RESUME_WORKFLOW =
  'No scheduled workflow has "command: resume", so nothing continues a deferred change by itself. ' +
  '"nodepool init --resume" writes one.';

export function approvedBy(logins: readonly string[]): string {
  return logins.length > 0 ? `Approved by ${text(list([...new Set(logins)]))}` : 'Unattended';
}

export function standsSentence({since}: StandingApproval, standsMs: number): string {
  const until = formatLocalTime(Date.parse(since) + standsMs, 'UTC');
  return (
    `The approval stands until ${until}: \`resume\` applies what is left once it may run, and updates this comment. ` +
    '`/deploy pool stop` ends it.'
  );
}

/** The comment as it is between two applies. `state` is Markdown. */
export function standingMarkdown(standing: StandingApproval, state: string, limit: SizeLimit): string {
  const footer = blocks(state, `${approvedBy(standing.approvals.map(({login}) => login))}.`);
  return outcomeMarkdown(outcomeOf(standing), {...limit, footer});
}

export function obstacleMarkdown({obstacle}: StandingApproval): string | undefined {
  return obstacle && `**Not resumed yet:** ${text(clip(obstacle, 2000))}`;
}

/** One line for `status`. */
export function standingLine(standing: StandingApproval): string {
  const {planId, thread, obstacle} = standing;
  const left = count(changesLeftIn(standing).length, 'change');
  const reason = obstacle ?? deferralReason(outcomeOf(standing));
  return `${left} of plan ${code(planId)}${thread ? ` on #${thread}` : ', unattended'}. ${text(clip(reason, 500))}`;
}
