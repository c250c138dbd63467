import {z} from 'zod';
import {roleFrom, type Role} from '../approval/roles.ts';
import {account, type Account, type Repository} from './repository.ts';

const permission = z.object({permission: z.string(), role_name: z.string().optional()});

/** A comment's `author_association` is no permission, so this is asked every time. */
export async function fetchRole(repository: Repository, login: string): Promise<Role> {
  const reply = await repository.find('GET /collaborators/{login}/permission', {login}, permission);
  return reply ? roleFrom(reply.role_name, reply.permission) : 'none';
}

export async function fetchSshKeys(repository: Repository, login: string): Promise<string[]> {
  const keys = z.array(z.object({key: z.string()}).transform(({key}) => key));
  return (await repository.find('GET /users/{login}/keys', {login, per_page: 100}, keys)) ?? [];
}

const activities = z.array(z.object({activity_type: z.string(), after: z.string(), actor: account}));

/** Who pushed to a branch since it was made; its commits' authors can be forged. Undefined if `head` is not on record. */
export async function fetchPushers(
  repository: Repository,
  branch: string,
  head: string,
): Promise<Account[] | undefined> {
  const creation = (all: z.output<typeof activities>) =>
    all.findIndex(each => each.activity_type === 'branch_creation');
  const parameters = {ref: `refs/heads/${branch}`, direction: 'desc'};
  const all = await repository.list('GET /activity', parameters, activities, fetched => creation(fetched) >= 0);
  const since = creation(all) < 0 ? all : all.slice(0, creation(all) + 1);
  return since.some(({after}) => after === head) ? since.map(({actor}) => actor) : undefined;
}
