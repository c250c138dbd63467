import {readRecipients, type EncryptedKind} from '../access/encrypt.ts';
import {UserError} from '../base/errors.ts';

/** Resolves a policy's recipients. `problems` names those that have no usable key. Throws if none has one. */
export async function fetchRecipients(
  kind: EncryptedKind,
  entries: readonly string[],
  fetchKeys: (login: string) => Promise<string[]>,
) {
  const logins = entries.flatMap(entry => (entry.startsWith('@') ? [entry.slice(1)] : []));
  const keys = await Promise.all(logins.map(async login => [login, await fetchKeys(login)] as const));
  const {recipients, problems} = readRecipients(entries, Object.fromEntries(keys), kind);
  if (recipients.length === 0) throw new UserError(`No recipient has a key that age can use. ${problems.join(' ')}`);
  return {recipients, problems};
}
