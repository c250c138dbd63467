import {z} from 'zod';
import {roleFrom, type Role} from '../approval/roles.ts';
import type {Repository} from './repository.ts';

const permission = z.object({
  permission: z.string(),
  role_name: z.string().optional(),
  user: z.object({permissions: z.object({maintain: z.boolean().optional()}).optional()}).nullish(),
});

/** A comment's `author_association` is no permission, so this is asked every time. */
export async function fetchRole(repository: Repository, login: string): Promise<Role> {
  const reply = await repository.find('GET /collaborators/{login}/permission', {login}, permission);
  return reply ? roleFrom(reply.role_name, reply.permission, reply.user?.permissions?.maintain) : 'none';
}

export async function fetchSshKeys(repository: Repository, login: string): Promise<string[]> {
  const keys = z.array(z.object({key: z.string()}).transform(({key}) => key));
  return (await repository.find('GET /users/{login}/keys', {login, per_page: 100}, keys)) ?? [];
}
