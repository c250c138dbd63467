// Users and repositories, as replies and webhooks show them.
import {baseRole} from '../model/access.ts';
import type {User} from '../model/records.ts';
import {WEB_URL, type State} from '../model/state.ts';

export const nodeId = (prefix: string, id: number | string) =>
  `${prefix}_${Buffer.from(String(id)).toString('base64url')}`;

/** The `NAME_url` fields that GitHub puts on everything. */
export const links = (base: string, names: string) =>
  Object.fromEntries(names.split(/\s+/).map(name => [`${name}_url`, `${base}/${name}`]));

export const association = (user: User) => (baseRole(user) === 'none' ? 'NONE' : 'COLLABORATOR');

export function userShape(state: State, {id, login, type}: User) {
  const url = `${state.url}/users/${encodeURIComponent(login)}`;
  return {
    login,
    id,
    node_id: nodeId(type === 'Bot' ? 'BOT' : 'U', id),
    type,
    url,
    html_url: type === 'Bot' ? `${WEB_URL}/apps/${login.replace('[bot]', '')}` : `${WEB_URL}/${login}`,
    gravatar_id: '',
    site_admin: false,
    ...links(url, 'avatar followers following gists starred subscriptions organizations repos events received_events'),
  };
}

const REPOSITORY_LINKS = `archive assignees blobs branches collaborators comments commits compare contents contributors
  deployments downloads events forks git_commits git_refs git_tags issue_comment issue_events issues keys labels languages
  merges milestones notifications pulls releases stargazers statuses subscribers subscription tags teams trees hooks
  git ssh clone svn`;
const REPOSITORY_COUNTS =
  'forks forks_count stargazers_count watchers watchers_count size subscribers_count network_count';

export function repositoryShape(state: State, fork?: User) {
  const owner = fork ?? state.user(state.identity.owner);
  const fullName = `${owner.login}/${state.identity.repo}`;
  const url = `${state.url}/repos/${fullName}`;
  const open = fork ? 0 : state.threads.filter(thread => !thread.closedAt).length;
  return {
    id: 700_000 + owner.id,
    node_id: nodeId('R', 700_000 + owner.id),
    name: state.identity.repo,
    full_name: fullName,
    owner: userShape(state, owner),
    private: state.identity.private,
    visibility: state.identity.private ? 'private' : 'public',
    fork: Boolean(fork),
    default_branch: state.identity.defaultBranch,
    url,
    html_url: `${WEB_URL}/${fullName}`,
    ...links(url, REPOSITORY_LINKS),
    ...Object.fromEntries(REPOSITORY_COUNTS.split(' ').map(name => [name, 0])),
    ...{open_issues: open, open_issues_count: open, archived: false, disabled: false},
    ...{description: null, homepage: null, language: null, license: null, mirror_url: null},
    ...{has_issues: state.settings.hasIssues, has_projects: false, has_wiki: false, has_pages: false},
    ...{has_downloads: false, has_discussions: false},
    ...{created_at: state.createdAt, updated_at: state.createdAt, pushed_at: state.activity.at(-1)!.at},
  };
}

/** The App behind a bot's login. */
export function appShape(state: State, login: string) {
  const slug = login.replace('[bot]', '');
  const app = state.apps.find(each => each.slug === slug);
  const id = app?.id ?? 15368;
  return {
    ...{id, slug, name: slug, node_id: nodeId('A', id), description: null},
    ...{external_url: WEB_URL, html_url: `${WEB_URL}/apps/${slug}`},
    owner: userShape(state, state.user(state.identity.owner)),
    ...{created_at: state.createdAt, updated_at: state.createdAt, permissions: {metadata: 'read'}, events: []},
  };
}
