// What a comment says about the kubeconfigs that a run uploaded.
import {describeScope, type GrantScope} from '../config/grants.ts';
import {blocks, code, fenced, fit, text, truncateList} from './markdown.ts';

/** This text shares a comment with an apply's outcome, and is never shortened to make room for it. */
const MAX_BYTES = 30_000;

export interface KubeconfigDelivery {
  id: number;
  artifact: string;
  url: string;
  openCommand: string;
  expiresAt: string | undefined;
  /** Absent for the shared admin kubeconfig. */
  scope?: GrantScope;
}

export function deliveriesMarkdown(
  deliveries: readonly KubeconfigDelivery[],
  notes: readonly string[],
  runUrl: string,
): string {
  const parts = deliveries.map(deliveryMarkdown);
  return fit({maxBytes: MAX_BYTES}, maxItems =>
    blocks(
      ...truncateList(parts, maxItems, rest => `${rest} more are among [the run's artifacts](${runUrl}).`),
      ...truncateList(notes.map(text), maxItems, rest => `${rest} more problems are in [the run's log](${runUrl}).`),
    ),
  );
}

function deliveryMarkdown({artifact, url, openCommand, expiresAt, scope}: KubeconfigDelivery): string {
  const expiry = expiresAt ? ` Its token works until ${text(expiresAt)}.` : '';
  const link = `[${text(artifact)}](${url})`;
  const lead = scope
    ? `**Kubeconfig for ${code(scope.user)}:** ${link} grants ${text(describeScope(scope))}. It is encrypted to them alone`
    : `**Kubeconfig:** ${link} is encrypted to the policy's recipients`;
  const howTo = `To open it, with the path of your own private key after \`-i\`:\n${fenced(openCommand, 'sh')}`;
  return `${lead}, and kept for a day.${expiry} ${howTo}`;
}
