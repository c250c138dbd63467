// The tokens with which nodes join, as a running server has them.
import {z} from 'zod';
import {UserError} from '../../../base/errors.ts';
import {FILES} from '../observe/config-files.ts';
import {checksum, type NodeRole} from '../observe/mark.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {Execution} from './execution.ts';
import type {HostFile} from './remote-host.ts';

const token = z.string().regex(/^K10[0-9a-f]{64}::\w+:\S+$/);
const joinSecrets = z.tuple([checksum, token, token]).transform(([ca, server, agent]) => ({ca, server, agent}));
export type JoinSecrets = z.output<typeof joinSecrets>;

const passwordOf = (full: string) => full.replace(/^K10\w+::\w+:/, '');

export function tokenFilesOf(role: NodeRole, {server, agent}: JoinSecrets): HostFile[] {
  if (role === 'agent') return [[FILES.token, '600', agent]];
  // On a server, k3s expects the agent token as a bare password.
  return [
    [FILES.token, '600', server],
    [FILES.agentToken, '600', passwordOf(agent)],
  ];
}

export async function readSecrets({api, context}: Execution): Promise<JoinSecrets> {
  const lines = (await api.script(SCRIPTS.secrets, [])).trim().split('\n');
  for (const line of lines.slice(1)) {
    context.redactor.add(line);
    // Redacting the well-known default password would garble the warning about it.
    if (passwordOf(line) !== 'mytoken') context.redactor.add(passwordOf(line));
  }
  const parsed = joinSecrets.safeParse(lines);
  if (!parsed.success)
    throw new UserError(`${context.cluster.name}: its server's token is not in the form that k3s writes.`);
  return parsed.data;
}
