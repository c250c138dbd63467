export const id = 283;
export const ids = [283];
export const modules = {

/***/ 7698:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ hasRole),
/* harmony export */   v: () => (/* binding */ roleFrom)
/* harmony export */ });
const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
/** A custom role counts as its base. `permission` shows maintain as write, so only `canMaintain` tells them apart. */
function roleFrom(roleName, permission, canMaintain = false) {
    if (permission === 'write' && canMaintain)
        return 'maintain';
    return ROLES.find(role => role === roleName) ?? ROLES.find(role => role === permission) ?? 'none';
}
function hasRole(role, minimum) {
    return ROLES.indexOf(role) >= ROLES.indexOf(minimum);
}


/***/ }),

/***/ 2283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   connectToGitHub: () => (/* binding */ connectToGitHub),
/* harmony export */   fetchKeysFromGitHub: () => (/* binding */ fetchKeysFromGitHub)
/* harmony export */ });
/* harmony import */ var _octokit_core__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4730);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9735);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2053);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6065);
/* harmony import */ var _github_people_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8280);
/* harmony import */ var _github_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(651);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2788);








const GH_TIMEOUT_MS = 30_000;
/** Returns the repository's API client, or the reason why there is none. */
async function connectToGitHub({ remote }, { env, clock, redactor }) {
    const [owner = remote?.owner, repo = remote?.repo] = env.GITHUB_REPOSITORY?.match(/[-\w.]+/g) ?? [];
    if (!owner || !repo)
        return 'Cannot determine the repository. Add the git remote "origin", or set GITHUB_REPOSITORY.';
    // A token for github.com must not go to whichever host a remote names.
    if (!env.GITHUB_API_URL && !env.GITHUB_REPOSITORY && !/^(ssh\.)?github\.com\b/.test(remote?.host ?? '')) {
        return `The remote is at ${remote?.host}. For GitHub Enterprise, set GITHUB_API_URL; for an alias, GITHUB_REPOSITORY.`;
    }
    const baseUrl = env.GITHUB_API_URL?.replace(/\/+$/, '') || 'https://api.github.com';
    if (!URL.canParse(baseUrl))
        return 'GITHUB_API_URL is not a URL. Correct it.';
    const token = env.GH_TOKEN || env.GITHUB_TOKEN || (await fetchGhToken(new URL(baseUrl).hostname.replace(/^api\./, ''), env));
    if (!token)
        return 'There is no token for GitHub. Run "gh auth login", or set GH_TOKEN.';
    redactor.add(token);
    const octokit = new (_octokit_core__WEBPACK_IMPORTED_MODULE_5__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_6__/* .retry */ .L))({
        auth: token,
        baseUrl,
        userAgent: 'nodepool',
        request: { fetch: new _base_http_js__WEBPACK_IMPORTED_MODULE_1__/* .HttpClient */ .Q({ env, clock }).fetch },
        // Someone is waiting at a terminal, so the plugin's 14 seconds of backoff are too long.
        retry: { retries: 2, retryAfterBaseValue: 250 },
    });
    return new _github_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .Repository */ .LN(octokit, { owner, repo }, clock);
}
async function fetchKeysFromGitHub(login, runtime) {
    const github = await connectToGitHub(await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_4__/* .readCheckout */ .b)(runtime.env), runtime);
    if (typeof github === 'string')
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Cannot fetch the keys of @${login}. ${github}`);
    return (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchSshKeys */ .K)(github, login);
}
async function fetchGhToken(host, env) {
    const withoutSecrets = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('NODEPOOL_')));
    const options = {
        env: withoutSecrets,
        extendEnv: false,
        stdin: 'ignore',
        timeout: GH_TIMEOUT_MS,
        reject: false,
    };
    const { failed, stdout } = await (0,execa__WEBPACK_IMPORTED_MODULE_7__.execa)('gh', ['auth', 'token', '--hostname', host], options);
    return failed ? undefined : stdout.trim();
}


/***/ }),

/***/ 8280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ fetchSshKeys),
/* harmony export */   r: () => (/* binding */ fetchRole)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7597);
/* harmony import */ var _approval_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7698);


const permission = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    permission: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    role_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    user: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ permissions: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ maintain: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional() }).optional() }).nullish(),
});
/** A comment's `author_association` is no permission, so this is asked every time. */
async function fetchRole(repository, login) {
    const reply = await repository.find('GET /collaborators/{login}/permission', { login }, permission);
    return reply ? (0,_approval_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleFrom */ .v)(reply.role_name, reply.permission, reply.user?.permissions?.maintain) : 'none';
}
async function fetchSshKeys(repository, login) {
    const keys = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).transform(({ key }) => key));
    return (await repository.find('GET /users/{login}/keys', { login, per_page: 100 }, keys)) ?? [];
}


/***/ }),

/***/ 651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ Repository),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* unused harmony exports account, graphqlAuthor, timestamp */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7428);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7597);
/* harmony import */ var _base_clock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4031);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4758);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3659);
/* harmony import */ var _base_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7435);
// One repository's API, through any Octokit. Every response is validated, and every failure becomes a UserError.





const CREATE_RETRY_DELAYS_MS = [1000, 4000, 9000];
class GitHubError extends _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo {
    name = 'GitHubError';
    status;
    /** The message without the hint about a workflow's permissions. */
    summary;
    lacksPermission;
    constructor(what, cause) {
        const status = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(cause) && typeof cause.status === 'number' ? cause.status : 0;
        const reason = (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(cause).replace(/ - https:\/\/\S+$/, '');
        const summary = `GitHub failed ${what}${status ? ` (${status})` : ''}: ${reason.slice(0, 300)}`;
        const lacksPermission = /not accessible/i.test(reason);
        super(summary + (lacksPermission ? permissionHint(what) : ''), { cause });
        this.lacksPermission = lacksPermission;
        this.summary = summary;
        this.status = status;
    }
}
const PERMISSIONS = [
    [/\/actions\//, 'actions'],
    [/\/check-runs/, 'checks'],
    [/\/status/, 'statuses'],
    [/\/pulls/, 'pull-requests'],
    [/\/issues|GraphQL/, 'issues and pull-requests'],
    [/./, 'contents'],
];
function permissionHint(what) {
    const permission = PERMISSIONS.find(([path]) => path.test(what))?.[1];
    return `. Give the job ${what.startsWith('GET') ? 'read' : 'write'} access to ${permission}, under "permissions".`;
}
function hasStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** A route such as `GET /pulls/{number}` is relative to the repository, unless it is a user's or an App's. */
class Repository {
    owner;
    repo;
    clock;
    #octokit;
    #skew = 0;
    constructor(octokit, { owner, repo }, clock = _base_clock_js__WEBPACK_IMPORTED_MODULE_0__/* .systemClock */ .m) {
        this.owner = owner;
        this.repo = repo;
        this.clock = clock;
        this.#octokit = octokit;
    }
    /** The time by GitHub's clock, which stamps the comments that it is compared with. */
    now() {
        return this.clock.now() + this.#skew;
    }
    async call(route, parameters, reply) {
        return parseReply(route, reply, (await this.#send(route, parameters)).data);
    }
    /** An idempotent write whose response is not needed. */
    async write(route, parameters) {
        await this.#send(route, parameters);
    }
    /** Undefined on a 404, and on nothing else. */
    async find(route, parameters, reply) {
        try {
            return await this.call(route, parameters, reply);
        }
        catch (error) {
            if (hasStatus(error, 404))
                return undefined;
            throw error;
        }
    }
    /** Fetches every page of a list, or stops as soon as `isComplete` holds. */
    async list(route, parameters, page, isComplete) {
        const items = [];
        for (let cursor = {}; cursor && !isComplete?.(items);) {
            const { data, headers } = await this.#send(route, { ...parameters, per_page: 100, ...cursor });
            items.push(...parseReply(route, page, data));
            const next = /<([^>]+)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
            cursor = next === undefined ? undefined : Object.fromEntries(new URL(next).searchParams);
        }
        return items;
    }
    /** A write that is not idempotent. A 5xx may come after it took effect, so `lookUp` runs before each retry. */
    async create(route, parameters, reply, lookUp) {
        let serverError;
        const policy = { delaysMs: CREATE_RETRY_DELAYS_MS, retryIf: (error) => error === serverError };
        return (0,_base_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L5)(this.clock, policy, async (attempt) => {
            if (serverError) {
                const created = await lookUp();
                if (created !== undefined)
                    return created;
                // The last attempt only checks: nothing would follow to find out whether its write took effect.
                if (attempt > CREATE_RETRY_DELAYS_MS.length)
                    throw serverError;
            }
            return this.call(route, { ...parameters, request: { retries: 0 } }, reply).catch((error) => {
                if (error instanceof GitHubError && error.status >= 500)
                    serverError = error;
                throw error;
            });
        });
    }
    async graphql(query, variables, reply) {
        const what = 'a GraphQL request';
        const data = await this.#octokit.graphql(query, variables).catch((error) => {
            throw new GitHubError(what, error);
        });
        return parseReply(what, reply, data);
    }
    async #send(route, parameters) {
        const [method, path = ''] = route.split(' ');
        const full = /^\/(users|app)\//.test(path) ? route : `${method} /repos/${this.owner}/${this.repo}${path}`;
        const response = await this.#octokit.request(full, parameters).catch((error) => {
            throw new GitHubError(full, error);
        });
        this.#skew = Date.parse(response.headers.date ?? '') - this.clock.now() || 0;
        return response;
    }
}
function parseReply(what, reply, data) {
    const parsed = reply.safeParse(data);
    if (parsed.success)
        return parsed.data;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`GitHub's reply to ${what} does not match its API description.`, {
        output: zod__WEBPACK_IMPORTED_MODULE_4__/* .prettifyError */ .S1(parsed.error),
    });
}
/** A user, as REST replies and webhooks name one. A deleted account is null, and shown by GitHub as `ghost`. */
const account = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() })
    .nullish()
    .transform(user => ({
    login: user?.login ?? 'ghost',
    isBot: user?.type === 'Bot' || (user?.login ?? '').endsWith('[bot]'),
}));
/** GraphQL leaves "[bot]" off an author's login, and not off the viewer's. */
const graphqlAuthor = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ __typename: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })
    .nullable()
    .transform((author) => {
    const isBot = author?.__typename === 'Bot';
    return { login: `${author?.login ?? 'ghost'}${isBot ? '[bot]' : ''}`, isBot };
});
const timestamp = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().transform(Date.parse).pipe(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig());


/***/ })

};
