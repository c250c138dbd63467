import type {Identity} from '../identity.ts';
import {fieldOf, SECRETS, type Kube, type Secret} from '../kube.ts';
import {log} from '../log.ts';
import {retry} from '../retry.ts';
import {sha256} from '../tokens.ts';
import type {Server} from './server.ts';

const secretOf = (node: string) => `${node}.node-password.k3s`;

/** The first password presented for a node name is the only one accepted, until that Node is deleted. */
export async function acceptsPassword(kube: Kube, {name, password}: Identity): Promise<boolean> {
  const hash = sha256(password);
  await kube.createIfMissing(SECRETS, {metadata: {name: secretOf(name)}, immutable: true, stringData: {hash}});
  return fieldOf(await kube.http.json<Secret>(`${SECRETS}/${secretOf(name)}`), 'hash') === hash;
}

/** k3s lets a server's own node start first, and only logs a mismatch. */
export async function checkOwnPassword({kube, identity}: Server): Promise<void> {
  if (await retry('Waiting to store the node password', 500, () => acceptsPassword(kube, identity))) return;
  log('warning', `Deferred node password secret validation failed for node ${identity.name}: hash does not match`);
}

export function deleteNodePassword(kube: Kube, node: string): Promise<void> {
  return kube.remove(`${SECRETS}/${secretOf(node)}`);
}
