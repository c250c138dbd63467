import type {IssuedGrant} from '../plan/grants.ts';
import {columns, type Paint} from './terminal.ts';

export function grantsText(grants: readonly IssuedGrant[], paint: Paint): string {
  const rows = grants.map(({id, user, role, namespaces, issuedAt, expiresAt}) => [
    user ?? '(shared)',
    role,
    namespaces.join() || '(all)',
    issuedAt,
    expiresAt,
    id,
  ]);
  const lines = columns([['USER', 'ROLE', 'NAMESPACES', 'ISSUED', 'EXPIRES', 'ID'], ...rows]);
  return lines.map((line, index) => paint(line, index === 0 ? 'dim' : undefined)).join('\n');
}
