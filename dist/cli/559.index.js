export const id = 559;
export const ids = [559,283];
export const modules = {

/***/ 7942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ sshIdentity),
/* harmony export */   a: () => (/* binding */ sshRecipient)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _noble_ciphers_chacha_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5631);
/* harmony import */ var _noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9103);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7526);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
// age's ssh-ed25519 and ssh-rsa stanzas, which the age program has and its JavaScript library lacks.





const MIN_RSA_BITS = 2048;
const unpadded = (bytes) => Buffer.from(bytes).toString('base64').replace(/=+$/, '');
const labelOf = (type) => `age-encryption.org/v1/${type}`;
const tagOf = (wire) => unpadded((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(wire).digest().subarray(0, 4));
const oaep = { oaepHash: 'sha256', oaepLabel: Buffer.from(labelOf('ssh-rsa')) };
function derive(secret, salt) {
    return new Uint8Array((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hkdfSync)('sha256', secret, salt, labelOf('ssh-ed25519'), 32));
}
/** The cipher that wraps a file key for an Ed25519 key, derived from the shared secret. */
function cipherFor(wire, ephemeral, shared) {
    const tweaked = _noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__/* .x25519 */ .TU.getSharedSecret(derive(new Uint8Array(), wire), shared);
    const key = derive(tweaked, Buffer.concat([ephemeral, montgomeryOf(wire)]));
    return (0,_noble_ciphers_chacha_js__WEBPACK_IMPORTED_MODULE_4__/* .chacha20poly1305 */ .ix)(key, new Uint8Array(12));
}
const montgomeryOf = (wire) => _noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__/* .ed25519 */ .ev.utils.toMontgomery(wire.subarray(-32));
/** Throws a `UserError` that completes the sentence "The key ...". */
function sshRecipient(key) {
    const wire = key.getPublicSSH();
    const head = [key.type, tagOf(wire)];
    if (key.type === 'ssh-rsa') {
        const rsa = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(key.getPublicPEM());
        const bits = rsa.asymmetricKeyDetails?.modulusLength ?? 0;
        if (bits < MIN_RSA_BITS)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`is an RSA key of ${bits} bits, and age needs ${MIN_RSA_BITS}`);
        return { wrapFileKey: fileKey => [new age_encryption__WEBPACK_IMPORTED_MODULE_1__/* .Stanza */ .Qd(head, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.publicEncrypt)({ key: rsa, ...oaep }, fileKey))] };
    }
    // A point that is not on the curve fails here, while its owner can still be named.
    _noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__/* .x25519 */ .TU.getSharedSecret((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(32), montgomeryOf(wire));
    return {
        wrapFileKey(fileKey) {
            const ephemeralSecret = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(32);
            const ephemeral = _noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__/* .x25519 */ .TU.getPublicKey(ephemeralSecret);
            const cipher = cipherFor(wire, ephemeral, _noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__/* .x25519 */ .TU.getSharedSecret(ephemeralSecret, montgomeryOf(wire)));
            return [new age_encryption__WEBPACK_IMPORTED_MODULE_1__/* .Stanza */ .Qd([...head, unpadded(ephemeral)], cipher.encrypt(fileKey))];
        },
    };
}
function sshIdentity(key) {
    const wire = key.getPublicSSH();
    return {
        unwrapFileKey(stanzas) {
            const stanza = stanzas.find(({ args }) => args[0] === key.type && args[1] === tagOf(wire));
            if (!stanza)
                return null;
            const privateKey = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(key.getPrivatePEM());
            if (key.type === 'ssh-rsa')
                return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.privateDecrypt)({ key: privateKey, ...oaep }, stanza.body);
            const seed = Buffer.from(privateKey.export({ format: 'jwk' }).d ?? '', 'base64url');
            const ephemeral = Buffer.from(stanza.args[2] ?? '', 'base64');
            const shared = _noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__/* .x25519 */ .TU.getSharedSecret(_noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__/* .ed25519 */ .ev.utils.toMontgomerySecret(seed), ephemeral);
            return cipherFor(wire, ephemeral, shared).decrypt(stanza.body);
        },
    };
}


/***/ }),

/***/ 1943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kc: () => (/* binding */ encrypterFor),
/* harmony export */   rZ: () => (/* binding */ readRecipients)
/* harmony export */ });
/* unused harmony exports encrypt, openCommand */
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7526);
/* harmony import */ var ssh2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5472);
/* harmony import */ var ssh2__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ssh2__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _age_ssh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7942);
// GitHub has no secret artifacts, so a kubeconfig or a backup is encrypted to the people who may read it.





const SUPPORTED_KEYS = 'an Ed25519 key ("ssh-keygen -t ed25519") or an age key';
/** The recipient, or the end of a sentence that says what is wrong with the key. */
function parseRecipient(text) {
    const [type = '', base64] = text.trim().split(/\s+/);
    if (type.startsWith('sk-'))
        return { problem: 'is on a security key, which can only sign' };
    if (type.startsWith('ecdsa-'))
        return { problem: 'is an ECDSA key, which age cannot encrypt to' };
    try {
        if (type.startsWith('age1')) {
            new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Encrypter */ .T7().addRecipient(type);
            return { recipient: type };
        }
        if (type !== 'ssh-ed25519' && type !== 'ssh-rsa')
            return { problem: 'is of a kind that age cannot encrypt to' };
        const key = ssh2__WEBPACK_IMPORTED_MODULE_1___default().utils.parseKey(`${type} ${base64}`);
        if (key instanceof Error)
            throw key;
        return { recipient: (0,_age_ssh_js__WEBPACK_IMPORTED_MODULE_3__/* .sshRecipient */ .a)(key) };
    }
    catch (error) {
        return { problem: error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo ? error.message : 'is damaged or truncated' };
    }
}
/**
 * Reads a list of recipients. `keysOfLogin` has the SSH keys of each `@login`, without the `@`.
 * `problems` names each entry that yields no key, and why.
 */
function readRecipients(entries, keysOfLogin, kind = 'kubeconfig') {
    const recipients = [];
    const problems = [];
    for (const [index, entry] of entries.entries()) {
        const login = entry.startsWith('@') ? entry.slice(1) : undefined;
        const keys = login === undefined ? [entry] : Object.hasOwn(keysOfLogin, login) ? keysOfLogin[login] : [];
        const read = (keys ?? []).map(parseRecipient);
        const keyProblems = read.flatMap(key => ('problem' in key ? key.problem : []));
        recipients.push(...read.flatMap(key => ('recipient' in key ? key.recipient : [])));
        if (keyProblems.length < read.length)
            continue;
        if (login === undefined) {
            const subject = {
                kubeconfig: `Kubeconfig recipient ${index + 1}`,
                grant: "The grant's key",
                backup: `Backup recipient ${index + 1}`,
            }[kind];
            problems.push(`${subject} ${keyProblems[0]}. List ${SUPPORTED_KEYS} instead.`);
        }
        else {
            const cause = keyProblems.length > 0 ? `their key ${keyProblems[0]}` : 'they have no SSH key on GitHub';
            problems.push(`${login} cannot open the ${kind === 'backup' ? kind : 'kubeconfig'}: ${cause}. They need ${SUPPORTED_KEYS}.`);
        }
    }
    return { recipients, problems };
}
function encrypterFor(recipients) {
    const encrypter = new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Encrypter */ .T7();
    for (const recipient of recipients)
        encrypter.addRecipient(recipient);
    return encrypter;
}
function encrypt(text, recipients) {
    return encrypterFor(recipients).encrypt(text);
}
/** One shell line that fetches a run's artifact and leaves `<cluster>.kubeconfig`, which only its owner can read. */
function openCommand(artifact) {
    const { repository, runId, cluster } = artifact;
    const encryptedFile = quote(`kubeconfig-${cluster}.age`);
    const download = quote('gh', 'run', 'download', String(runId), '-R', repository, '-n', `kubeconfig-${cluster}`);
    const decrypt = `age -d -i ~/.ssh/id_ed25519 -o ${quote(`${cluster}.kubeconfig`)} ${encryptedFile}`;
    return `(umask 077; rm -f ${encryptedFile}; ${download} && ${decrypt})`;
}


/***/ }),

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

/***/ 559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDoctor: () => (/* binding */ runDoctor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/providers/finding.ts
var finding = __webpack_require__(7291);
// EXTERNAL MODULE: ./src/providers/index.ts + 280 modules
var providers = __webpack_require__(3025);
// EXTERNAL MODULE: ./src/cli/checkout.ts
var cli_checkout = __webpack_require__(2788);
// EXTERNAL MODULE: ./src/cli/github-client.ts
var github_client = __webpack_require__(2283);
// EXTERNAL MODULE: ./src/access/encrypt.ts
var encrypt = __webpack_require__(1943);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/config/grants.ts
var config_grants = __webpack_require__(303);
// EXTERNAL MODULE: ./src/config/policy.ts + 1 modules
var config_policy = __webpack_require__(3179);
// EXTERNAL MODULE: ./src/engine/grants.ts
var engine_grants = __webpack_require__(1219);
// EXTERNAL MODULE: ./src/github/people.ts
var people = __webpack_require__(8280);
// EXTERNAL MODULE: ./src/plan/safety.ts
var safety = __webpack_require__(3945);
// EXTERNAL MODULE: ./src/plan/schedule.ts
var schedule = __webpack_require__(4830);
// EXTERNAL MODULE: ./src/approval/roles.ts
var roles = __webpack_require__(7698);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(7597);
// EXTERNAL MODULE: ./src/github/repository.ts
var github_repository = __webpack_require__(651);
;// CONCATENATED MODULE: ./src/github/git.ts
// Branches and commits.


const object = schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }).transform(({ sha }) => sha);
const reference = schemas/* object */.Ikc({ object }).transform(ref => ref.object);
async function fetchDefaultBranch(repository) {
    return (await repository.call('GET', {}, schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP() }))).default_branch;
}
function fetchHead(repository, branch) {
    return repository.call('GET /git/ref/{ref}', { ref: `heads/${branch}` }, reference);
}
function findBranch(repository, branch) {
    return repository.find('GET /git/ref/{ref}', { ref: `heads/${branch}` }, reference);
}
async function fetchMergeBase(repository, base, head) {
    const parameters = { basehead: `${base}...${head}`, per_page: 1 };
    const comparison = z.object({ merge_base_commit: object });
    return (await repository.call('GET /compare/{basehead}', parameters, comparison)).merge_base_commit;
}
async function fetchFirstParent(repository, sha) {
    return (await repository.call('GET /git/commits/{sha}', { sha }, z.object({ parents: z.array(object) }))).parents[0];
}
/** A commit that holds this one text file and nothing else. */
async function commitSingleFile(repository, { parent, path, text, message }) {
    const entries = [{ path, mode: '100644', type: 'blob', content: text }];
    const tree = await repository.call('POST /git/trees', { tree: entries }, object);
    return repository.call('POST /git/commits', { message, tree, parents: parent ? [parent] : [] }, object);
}
/** A commit that differs from its parent in one file. */
async function commitEdit(repository, { parent, path, bytes, message }) {
    const base = await repository.call('GET /git/commits/{sha}', { sha: parent }, z.object({ tree: object }));
    const sha = await repository.call('POST /git/blobs', { content: bytes.toString('base64'), encoding: 'base64' }, object);
    const entries = [{ path, mode: '100644', type: 'blob', sha }];
    const tree = await repository.call('POST /git/trees', { base_tree: base.tree, tree: entries }, object);
    return repository.call('POST /git/commits', { message, tree, parents: [parent] }, object);
}
/** Returns GitHub's error if the branch already exists (`create`) or has moved (`fast-forward`). */
async function moveBranch(repository, branch, sha, how) {
    try {
        if (how === 'create')
            await repository.write('POST /git/refs', { ref: `refs/heads/${branch}`, sha });
        else
            await repository.write('PATCH /git/refs/{ref}', { ref: `heads/${branch}`, sha, force: how === 'force' });
        return undefined;
    }
    catch (error) {
        if (hasStatus(error, 409, 422))
            return error;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/github/issues.ts
// The issues that nodepool opens. They are found by a label, which outsiders cannot set, and a key in their body.



const LABEL = 'nodepool';
const KEY = /^<!-- nodepool:issue (\S+) -->/;
const issue = schemas/* object */.Ikc({ number: schemas/* number */.aig(), html_url: schemas/* string */.YjP(), body: schemas/* string */.YjP().nullish() })
    .transform(({ number, html_url: url, body }) => ({ number, url, key: KEY.exec(body ?? '')?.[1] }));
/** The open ones, the most recently active first. */
function listIssues(repository) {
    return repository.list('GET /issues', { labels: LABEL, state: 'open', sort: 'updated' }, z.array(issue));
}
async function findIssue(repository, key) {
    return (await listIssues(repository)).find(each => each.key === key);
}
const bodyOf = (key, text) => `<!-- nodepool:issue ${key} -->\n${text}`;
const TURN_ON_ISSUES = "Turn on Issues in the repository's Settings, under General, Features.";
async function openIssue(repository, key, title, text) {
    const fields = { title, body: bodyOf(key, text), labels: [LABEL] };
    try {
        return await repository.create('POST /issues', fields, issue, () => findIssue(repository, key));
    }
    catch (error) {
        if (!hasStatus(error, 410))
            throw error;
        throw new UserError(`Issues are turned off, so the plan is only in the job summary and cannot be approved. ${TURN_ON_ISSUES} Then re-run this job.`);
    }
}
function editIssue(repository, number, key, text) {
    return repository.write('PATCH /issues/{number}', { number, body: bodyOf(key, text) });
}
function closeIssue(repository, number) {
    return repository.write('PATCH /issues/{number}', { number, state: 'closed', state_reason: 'completed' });
}
async function isIssueOpen(repository, number) {
    return (await repository.call('GET /issues/{number}', { number }, z.object({ state: z.string() }))).state === 'open';
}

;// CONCATENATED MODULE: ./src/github/settings.ts
// How a repository is set up. Much of it is shown only to administrators.


const environment = schemas/* object */.Ikc({
    deployment_branch_policy: schemas/* object */.Ikc({ protected_branches: schemas/* boolean */.zMY() }).nullish(),
});
/** Undefined if there is no such environment. */
async function fetchDeploymentBranches(repository, name) {
    const found = await repository.find('GET /environments/{name}', { name }, environment);
    if (!found)
        return undefined;
    if (!found.deployment_branch_policy)
        return 'any';
    if (found.deployment_branch_policy.protected_branches)
        return 'protected';
    const policies = schemas/* object */.Ikc({
        branch_policies: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), type: schemas/* string */.YjP().default('branch') })),
    });
    const page = policies.transform(reply => reply.branch_policies);
    return repository.list('GET /environments/{name}/deployment-branch-policies', { name }, page);
}
/** Of an environment, or else of the repository itself. */
function fetchSecretNames(repository, name) {
    const secrets = schemas/* object */.Ikc({ secrets: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })) });
    const page = secrets.transform(reply => reply.secrets.map(secret => secret.name));
    return name === undefined
        ? repository.list('GET /actions/secrets', {}, page)
        : repository.list('GET /environments/{name}/secrets', { name }, page);
}
const reviews = schemas/* object */.Ikc({ required_approving_review_count: schemas/* number */.aig().default(0) }).optional();
/** Whether a change reaches the branch only with someone's review, by a ruleset or by classic protection. */
async function needsReview(repository, branch) {
    const rules = schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), parameters: reviews }));
    const all = await repository.list('GET /rules/branches/{branch}', { branch }, rules);
    if (all.some(({ type, parameters }) => type === 'pull_request' && parameters?.required_approving_review_count))
        return true;
    const summary = schemas/* object */.Ikc({
        protected: schemas/* boolean */.zMY(),
        protection: schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY().optional() }).optional(),
    });
    const found = await repository.call('GET /branches/{branch}', { branch }, summary);
    if (!found.protected || found.protection?.enabled === false)
        return false;
    try {
        const protection = schemas/* object */.Ikc({ required_pull_request_reviews: reviews });
        const classic = await repository.call('GET /branches/{branch}/protection', { branch }, protection);
        return Boolean(classic.required_pull_request_reviews?.required_approving_review_count);
    }
    catch (error) {
        // Users who are not administrators also get a 404, with another message.
        if ((0,github_repository/* hasStatus */.Ro)(error, 404) && /not protected/i.test(String(error)))
            return false;
        throw error;
    }
}
async function hasIssues(repository) {
    return (await repository.call('GET', {}, schemas/* object */.Ikc({ has_issues: schemas/* boolean */.zMY() }))).has_issues;
}

;// CONCATENATED MODULE: ./src/cli/doctor/repository.ts
// Checks whether the repository's settings enforce approvals, or let any writer reach the credentials.









async function checkRepository(repository, jobs, { approvals }) {
    let branch;
    try {
        branch = await fetchDefaultBranch(repository);
    }
    catch (error) {
        return { settings: asUnchecked(error, `Check that the token has access to ${repository.owner}/${repository.repo}.`) };
    }
    const context = { repository, branch, bypass: approvals.self && approvals.count === 1 ? finding/* warning */.$e : finding/* failed */.gz };
    const forEachJob = async (check) => {
        const results = (await Promise.all(jobs.map(job => check(context, job).catch(asUnchecked)))).flat();
        return [...new Map(results.map(result => [result.message, result])).values()];
    };
    const [environment, secrets, reviews, issues, approvers] = await Promise.all([
        forEachJob(checkEnvironment),
        forEachJob(checkSecrets),
        checkReviews(context).catch(asUnchecked),
        checkIssues(repository).catch(asUnchecked),
        checkApprovers(repository, approvals).catch(asUnchecked),
    ]);
    return { environment, secrets, reviews, issues, approvers };
}
function asUnchecked(error, hint = "Run this with an administrator's token.") {
    if (!(error instanceof errors/* UserError */.yo))
        throw error;
    const reason = (error instanceof github_repository/* GitHubError */.y_ ? error.summary : error.message).replace(/\.$/, '');
    return [(0,finding/* unchecked */.VJ)(`${reason}. ${(0,github_repository/* hasStatus */.Ro)(error, 401, 403, 404) ? hint : 'Try again later.'}`)];
}
async function checkEnvironment({ repository, branch, bypass }, job) {
    const { environment: name } = job;
    const exposed = "so any writer's branch can use its credentials";
    if (name === undefined)
        return [bypass(`${job.name} has no "environment", ${exposed}. Add "environment: nodepool".`)];
    if (name.includes('${{'))
        return [(0,finding/* unchecked */.VJ)(`${job.name} computes its environment. Check that only ${branch} may use it.`)];
    const deployers = await fetchDeploymentBranches(repository, name);
    const hint = `limit it to the branch ${branch}, under Settings, Environments, "Selected branches and tags".`;
    if (deployers === undefined)
        return [bypass(`There is no environment ${name}. Add it, and ${hint}`)];
    if (deployers === 'any')
        return [bypass(`The environment ${name} allows every branch, ${exposed}. Edit it and ${hint}`)];
    if (deployers === 'protected') {
        return [
            bypass(`The environment ${name} allows any protected branch, and every branch if none is protected. Edit it and ${hint}`),
        ];
    }
    const others = deployers
        .filter(each => each.name !== branch || each.type !== 'branch')
        .map(each => `${each.type} ${each.name}`);
    if (others.length > 0)
        return [bypass(`The environment ${name} also allows the ${(0,base_text/* list */.p_)(others, { max: 5 })}. Edit it and ${hint}`)];
    if (deployers.length === 0)
        return [(0,finding/* failed */.gz)(`The environment ${name} allows no branch. Edit it and ${hint}`)];
    return [(0,finding.ok)(`Only ${branch} may use the environment ${name}.`)];
}
async function checkSecrets({ repository, bypass }, job) {
    const { environment, secrets, keySecret } = job;
    const subject = `repo:${repository.owner}/${repository.repo}:environment:${environment ?? 'nodepool'}`;
    const google = job.usesGoogle
        ? [(0,finding/* unchecked */.VJ)(`Google's IAM settings were not checked. Let only ${subject} use the service account.`)]
        : [];
    if (secrets.length === 0)
        return google;
    const repositorySecrets = await fetchSecretNames(repository);
    const exists = environment !== undefined && (await fetchDeploymentBranches(repository, environment)) !== undefined;
    const environmentSecrets = exists ? await fetchSecretNames(repository, environment) : [];
    const set = (secret) => `gh secret set ${secret} --env ${environment ?? 'nodepool'}`;
    const problems = secrets.flatMap(secret => {
        if (repositorySecrets.includes(secret)) {
            return bypass(`Any writer can read the repository's secret ${secret}. Move it: ${set(secret)}; gh secret delete ${secret}`);
        }
        if (secret !== keySecret || environmentSecrets.includes(secret))
            return [];
        return (0,finding/* failed */.gz)(`${secret} is not set, unless the organisation shares it with every writer. Run: ${set(secret)} < KEY`);
    });
    return [
        ...(0,finding/* orElse */.NW)(problems, (0,finding.ok)("None of nodepool's secrets is a repository secret. Organisation secrets were not checked.")),
        ...google,
    ];
}
async function checkReviews({ repository, branch, bypass }) {
    if (await needsReview(repository, branch))
        return [(0,finding.ok)(`A change to ${branch} needs a review.`)];
    const hint = 'Require a pull request with an approval, under Settings, Rules.';
    return [bypass(`Any writer can change the policy and the workflow on ${branch} unreviewed. ${hint}`)];
}
async function checkIssues(repository) {
    if (await hasIssues(repository))
        return [];
    return [(0,finding/* failed */.gz)(`Issues are turned off, so a plan of the default branch cannot be approved. ${TURN_ON_ISSUES}`)];
}
async function checkApprovers(repository, { role, users, targets }) {
    const results = [];
    for (const login of new Set([...users, ...targets.flatMap(rule => rule.users)])) {
        if ((0,roles/* hasRole */.h)(await (0,people/* fetchRole */.r)(repository, login), role))
            continue;
        results.push((0,finding/* warning */.$e)(`The policy lists ${login}, who cannot approve without the ${role} role. Grant it, or correct the login.`));
    }
    return results;
}

;// CONCATENATED MODULE: ./src/cli/doctor/policy.ts
// Checks that the people whom the policy names can open what is uploaded for them.










async function checkPolicy(workspace, github) {
    const { policy } = workspace;
    const { path, kubeconfig, backup } = policy;
    const none = (0,finding/* warning */.$e)(`There are no recipients, so no kubeconfig is uploaded. Add "@login" to "kubeconfig.recipients" in ${path}.`);
    const grantees = [...new Set(kubeconfig.grants.map(({ to }) => to))];
    return (0,finding/* findingsOf */.WX)('policy', {
        file: (0,safety/* emptyPolicyWarnings */.Ny)(policy).map(each => (0,finding/* warning */.$e)(each)),
        windows: (0,schedule/* shortWindowWarnings */.i)(policy).map(each => (0,finding/* warning */.$e)(each)),
        recipients: (0,config_policy/* hasKubeconfigReaders */.ox)(policy)
            ? await checkRecipients('kubeconfig', kubeconfig.recipients, github)
            : [none],
        grants: [...grantWarnings(workspace).map(finding/* warning */.$e), ...(await checkRecipients('grant', grantees, github))],
        'backup recipients': await checkRecipients('backup', backup.recipients, github),
    });
}
/** The grants that limit less than they seem to. */
function grantWarnings(workspace) {
    const { file, policy } = workspace;
    const { grants } = policy.kubeconfig;
    const unsupported = file.clusters.filter(cluster => (0,config_grants/* grantsFor */.vj)(grants, cluster).length > 0 && !workspace.client(cluster.name).grants);
    return [
        ...unsupported.map(({ name }) => (0,engine_grants/* noGrantsReason */.PT)(workspace, name)),
        ...grants.flatMap((grant, index) => {
            const reason = whyUnlimited(grant, policy);
            return reason ? [`${policy.locate(['kubeconfig', 'grants', index])}: ${reason}`] : [];
        }),
    ];
}
function whyUnlimited({ to, user, role, namespaces }, { kubeconfig }) {
    if (role === 'admin' && namespaces.length === 0)
        return undefined;
    if (kubeconfig.recipients.some(recipient => recipient.toLowerCase() === to.toLowerCase())) {
        return `${user} can also open the shared admin kubeconfig. Remove them from "kubeconfig.recipients".`;
    }
    if (role === 'view' || (namespaces.length > 0 && !namespaces.includes('kube-system')))
        return undefined;
    return `with ${role} in kube-system, ${user} can become a cluster admin. List other "namespaces".`;
}
async function checkRecipients(kind, entries, github) {
    const keys = {};
    const unknown = [];
    for (const login of entries.flatMap(entry => /^@(.+)/.exec(entry)?.[1] ?? [])) {
        try {
            if (typeof github === 'string')
                unknown.push((0,finding/* unchecked */.VJ)(`@${login}: ${github}`));
            else
                keys[login] = await (0,people/* fetchSshKeys */.K)(github, login);
        }
        catch (error) {
            unknown.push(...asUnchecked(error, 'Check the token.'));
        }
    }
    const readable = entries.filter(entry => !entry.startsWith('@') || Object.hasOwn(keys, entry.slice(1)));
    const { problems } = (0,encrypt/* readRecipients */.rZ)(readable, keys, kind);
    const good = readable.length - problems.length;
    return [
        ...problems.map(finding/* failed */.gz),
        ...unknown,
        ...(good > 0
            ? [(0,finding.ok)(`${(0,base_text/* count */.U9)(good, 'recipient')} can open ${kind === 'grant' ? 'their own kubeconfig' : `the ${kind}`}.`)]
            : []),
    ];
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(6774);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(3243);
// EXTERNAL MODULE: ./src/config/pools-file.ts + 1 modules
var pools_file = __webpack_require__(8757);
;// CONCATENATED MODULE: ./src/github/workflow.ts
// Parses the parts of a GitHub Actions workflow file that say how it uses nodepool.




const WORKFLOWS_FOLDER = '.github/workflows';
const mapping = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
/** A step, or a job that calls a reusable workflow. */
const call = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default(''), with: mapping.catch({}) });
const job = call.extend({
    environment: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).transform(({ name }) => name)])
        .optional()
        .catch(undefined),
    if: schemas/* string */.YjP().catch(''),
    /** A list of labels, or a group, is read as `self-hosted`. */
    'runs-on': schemas/* string */.YjP().default('ubuntu-latest').catch('self-hosted'),
    permissions: mapping.optional().catch(undefined),
    steps: schemas/* array */.YOg(call).default([]),
    strategy: schemas/* object */.Ikc({ matrix: mapping }).catch({ matrix: {} }),
});
const events = schemas/* union */.KCZ([schemas/* string */.YjP().transform(event => [event]), schemas/* array */.YOg(schemas/* string */.YjP()), mapping.transform(Object.keys)]);
const dispatchable = schemas/* object */.Ikc({ workflow_dispatch: schemas/* object */.Ikc({ inputs: mapping }) });
const workflow = schemas/* object */.Ikc({ on: schemas/* unknown */.L5J().optional(), 'run-name': schemas/* string */.YjP().catch(''), jobs: schemas/* record */.g1P(schemas/* string */.YjP(), job) })
    .transform(({ on, ...rest }) => ({
    ...rest,
    on: events.safeParse(on).data ?? [],
    /** The names of the inputs that it can be dispatched with. GitHub refuses any other. */
    inputs: Object.keys(dispatchable.safeParse(on).data?.workflow_dispatch.inputs ?? {}),
}));
function isWorkflowFileName(name) {
    return /\.ya?ml$/.test(name);
}
/** Returns undefined if the text is not a workflow, which GitHub does not run either. */
function parseWorkflow(text) {
    try {
        return workflow.safeParse((0,js_yaml/* load */.Hh)(text)).data;
    }
    catch {
        return undefined;
    }
}
function hasAutoplan(inputs) {
    return inputs.autoplan === true || inputs.autoplan === 'true';
}
/** The job's uses of nodepool, or of a fork of it: its steps, or the job itself if it calls a reusable workflow. */
function nodepoolCallsIn(each) {
    return [each, ...each.steps].filter(({ uses }) => /nodepool/i.test(uses));
}
/** Every use of nodepool in a workflow, with its job and the inputs that it is given. */
function nodepoolCallsOf({ jobs }) {
    return Object.values(jobs).flatMap(each => nodepoolCallsIn(each).map(({ with: given }) => ({ job: each, given })));
}
/** A path that only a run can work out is taken to match. */
function resumesOnSchedule(parsed, poolsPath) {
    const isOfFile = (file) => {
        const path = typeof file === 'string' && file !== '' ? external_node_path_.posix.normalize(file) : pools_file/* DEFAULT_POOLS_PATH */.It;
        return path.includes('${{') || (0,pools_file/* yamlVariantsOf */.Lx)(path).includes(poolsPath);
    };
    const calls = nodepoolCallsOf(parsed);
    return parsed.on.includes('schedule') && calls.some(({ given }) => given.command === 'resume' && isOfFile(given.file));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(4377);
// EXTERNAL MODULE: ./src/config/target.ts
var target = __webpack_require__(5165);
// EXTERNAL MODULE: ./src/plan/plan.ts
var plan = __webpack_require__(8720);
;// CONCATENATED MODULE: ./src/approval/standing.ts
// Standing approvals: what a deferred apply leaves on the state branch for `resume`. A writer can forge one, so it only
// says where to look. The approvals are read from GitHub again, and the fingerprints must hash to the approved id.



const identity = {
    cluster: schemas/* string */.YjP(),
    pool: schemas/* string */.YjP().nullable(),
    resource: schemas/* string */.YjP(),
    action: schemas/* enum */.k5n(plan/* ACTIONS */.kl),
    impact: schemas/* enum */.k5n(plan/* IMPACTS */.wD),
};
const optionalText = schemas/* string */.YjP().nullable();
const standing_job = schemas/* object */.Ikc({
    namespace: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    node: schemas/* string */.YjP(),
    accelerators: optionalText,
    startedAt: optionalText,
    age: optionalText,
});
/** What the thread's comment shows of a change. */
const trackedChange = schemas/* object */.Ikc({
    ...identity,
    state: schemas/* enum */.k5n(['waiting', 'deferred', 'done']).catch('waiting'),
    step: schemas/* string */.YjP().optional(),
    waitsFor: schemas/* enum */.k5n(['time', 'jobs', 'change']).optional(),
    values: schemas/* array */.YOg(schemas/* object */.Ikc({ key: schemas/* string */.YjP(), before: optionalText, after: optionalText })).optional(),
    evicted: schemas/* array */.YOg(standing_job).optional(),
    mayBeCordoned: schemas/* boolean */.zMY().optional(),
});
const standingApproval = schemas/* looseObject */._H3({
    /** The pools file's `name`. */
    name: schemas/* string */.YjP(),
    planId: schemas/* string */.YjP(),
    /** The apply that wrote it. */
    holder: schemas/* string */.YjP(),
    fingerprints: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** The approved changes that a provider needs whole, to recognise what is left of them. */
    kept: schemas/* array */.YOg(schemas/* object */.Ikc({ ...identity, details: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* json */.Pq9()) })),
    /** The request, and the targets that it resolved to. */
    operation: schemas/* string */.YjP(),
    targets: schemas/* array */.YOg(schemas/* string */.YjP()),
    resolvedTargets: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** A hash of each changed target's definition. */
    definitions: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    /** The targets that had a window. */
    windowed: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** Both are absent for an unattended apply. */
    thread: schemas/* number */.aig().optional(),
    comment: schemas/* number */.aig().optional(),
    /** The pull request whose changes these are, and its last head that had these definitions. */
    pull: schemas/* object */.Ikc({ number: schemas/* number */.aig(), head: schemas/* string */.YjP() }).optional(),
    approvals: schemas/* array */.YOg(schemas/* object */.Ikc({ key: schemas/* string */.YjP(), login: schemas/* string */.YjP(), at: schemas/* number */.aig(), commentId: schemas/* number */.aig().optional() })),
    /** Who added `--now`. */
    overriddenBy: schemas/* string */.YjP().optional(),
    /** The earliest of its approvals, or the start of an unattended apply. */
    since: iso/* datetime */.w$(),
    changes: schemas/* array */.YOg(trackedChange),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Why the last attempt to resume changed nothing. */
    obstacle: schemas/* string */.YjP().optional(),
});
/** Its reasons to wait may have been updated, but no apply has run since. */
function isSameRecord(a, b) {
    return a.holder === b?.holder;
}
function isIntact({ name, planId, fingerprints }) {
    return planIdOf(name, fingerprints) === planId;
}
function standing_changesLeftIn({ changes }) {
    return changes.filter(({ state }) => state !== 'done');
}
function targetsLeftIn(standing) {
    return [...new Set(standing_changesLeftIn(standing).map(targetOf))];
}
function standing_outcomeOf(standing) {
    const { planId: id, notes } = standing;
    const changes = standing.changes.map(change => ({ ...change, summary: '' }));
    const result = standing_changesLeftIn(standing).length > 0 ? 'deferred' : 'applied';
    return { formatVersion: 1, id, result, changes, skipped: [], errors: [], notes, warnings: [] };
}

// EXTERNAL MODULE: ./src/base/local-time.ts
var local_time = __webpack_require__(2554);
// EXTERNAL MODULE: ./src/report/markdown.ts
var markdown = __webpack_require__(4285);
// EXTERNAL MODULE: ./src/report/job-words.ts
var job_words = __webpack_require__(9349);
// EXTERNAL MODULE: ./src/report/outcome-words.ts
var outcome_words = __webpack_require__(7870);
// EXTERNAL MODULE: ./src/report/plan-words.ts
var plan_words = __webpack_require__(6040);
// EXTERNAL MODULE: ./src/report/progress-words.ts
var progress_words = __webpack_require__(9471);
;// CONCATENATED MODULE: ./src/report/value-markdown.ts

const value_markdown_VALUE_COLUMNS = (/* unused pure expression or super */ null && (['Pool', 'Setting', 'From', 'To']));
function value_markdown_valueCells(target, { key, before, after }) {
    const shown = (value) => (value === null ? '*not set*' : MARKDOWN.name(value || '""'));
    return [code(target), MARKDOWN.prose(key), shown(before), shown(after)];
}

// EXTERNAL MODULE: ./src/report/warnings.ts
var warnings = __webpack_require__(2741);
;// CONCATENATED MODULE: ./src/report/outcome-markdown.ts










const MAX_FAILURES = 10;
const MAX_ACTIVITIES = 20;
const MAX_OUTPUT = 4000;
/** Renders an apply's final outcome or, given its `timing`, its progress. */
function outcome_markdown_outcomeMarkdown(outcome, { footer, timing, ...limit } = {}) {
    const failures = failuresOf(outcome).map(failureMarkdown);
    const pools = [...byTarget(outcome.changes)].map(([target, changes]) => [code(target), stateTally(changes)]);
    const evicted = evictedJobs(outcome).map(job => describeJob(job, MARKDOWN));
    const deferred = outcome.changes.filter(({ state }) => state === 'deferred').map(deferredLine);
    return fit(limit, maxItems => blocks(`### ${timing ? progressHeadline(outcome, timing) : outcomeHeadline(outcome)}`, ...truncateList(failures, Math.min(maxItems, MAX_FAILURES), rest => `And ${rest} more failed.`), ...mixedVersions(outcome, MARKDOWN).slice(0, maxItems), timing && activityTable(outcome, timing, Math.min(maxItems, MAX_ACTIVITIES)), section('Deferred', deferred, Math.min(maxItems, MAX_ACTIVITIES)), section(`Interrupted ${count(evicted.length, 'job')}`, evicted, maxItems), pools.length > 0 && table(['Pool', 'Changes'], pools, maxItems), valuesTable(outcome, maxItems), warningsMarkdown({ skipped: outcome.skipped }, maxItems), ...outcome.notes.slice(0, maxItems).map(note => noteMarkdown(clip(note, MAX_OUTPUT))), footer, pools.length > 0 && details(`Each change of plan ${outcome.id}`, changeTable(outcome.changes, maxItems))));
}
function failureMarkdown({ message, output }) {
    const [first = '', ...rest] = message.split('\n');
    const more = [clip(rest.join('\n'), MAX_OUTPUT), output?.slice(-MAX_OUTPUT)].filter(Boolean).join('\n');
    return blocks(`**Failed:** ${text(clip(first, 1000))}`, more && fenced(more));
}
function activityTable(outcome, timing, maxItems) {
    const rows = activitiesOf(outcome, timing).map(({ target, resource, action, step, elapsed }) => {
        return [code(target), code(resource), action, text(clip(step, 300)), elapsed];
    });
    return rows.length === 0 ? '' : table(['Pool', 'Name', 'Action', 'Step', 'Elapsed'], rows, maxItems);
}
/** How far each new value has got, so that a partial apply shows which versions and settings are where. */
function valuesTable({ changes }, maxItems) {
    const pairs = changes.flatMap(change => (change.values ?? []).map(value => ({ change, value })));
    const groups = groupBy(pairs, ({ change, value }) => JSON.stringify([targetOf(change), value]));
    const rows = [...groups.values()].flatMap(group => {
        const tally = stateTally(group.map(({ change }) => change));
        return group.slice(0, 1).map(({ change, value }) => [...valueCells(targetOf(change), value), tally]);
    });
    return rows.length === 0 ? '' : table([...VALUE_COLUMNS, 'State'], rows, maxItems);
}
function deferredLine(change) {
    return `${change.action} ${code(targetOf(change))} ${code(change.resource)}: ${text(clip(change.step ?? '', 500))}`;
}
function noteMarkdown(note) {
    const [first = '', ...rest] = note.split('\n');
    return rest.length === 0 ? text(first) : `${text(first)}\n${fenced(rest.join('\n'))}`;
}
function changeTable(changes, maxItems) {
    const order = Object.keys(STATE_WORDS);
    const rows = changes
        .toSorted((a, b) => order.indexOf(shownStateOf(a)) - order.indexOf(shownStateOf(b)))
        .map(change => [code(targetOf(change)), code(change.resource), change.action, STATE_WORDS[shownStateOf(change)]]);
    return table(['Pool', 'Name', 'Action', 'State'], rows, maxItems);
}

;// CONCATENATED MODULE: ./src/report/standing-markdown.ts
// What a thread and `status` say about an approval that stands for its deferred changes.






const NO_RESUME_WORKFLOW = 'No scheduled workflow has "command: resume", so nothing continues a deferred change by itself. ' +
    '"nodepool init --resume" writes one.';
function approvedBy(logins) {
    return logins.length > 0 ? `Approved by ${text(list([...new Set(logins)]))}` : 'Unattended';
}
function standsSentence({ since }, standsMs) {
    const until = formatLocalTime(Date.parse(since) + standsMs, 'UTC');
    return (`The approval stands until ${until}: \`resume\` applies what is left once it may run, and updates this comment. ` +
        '`/deploy pool stop` ends it.');
}
/** The comment as it is between two applies. `state` is Markdown. */
function standingMarkdown(standing, state, limit) {
    const footer = blocks(state, `${approvedBy(standing.approvals.map(({ login }) => login))}.`);
    return outcomeMarkdown(outcomeOf(standing), { ...limit, footer });
}
function obstacleMarkdown({ obstacle }) {
    return obstacle && `**Not resumed yet:** ${text(clip(obstacle, 2000))}`;
}
/** One line for `status`. */
function standingLine(standing) {
    const { planId, thread, obstacle } = standing;
    const left = count(changesLeftIn(standing).length, 'change');
    const reason = obstacle ?? deferralReason(outcomeOf(standing));
    return `${left} of plan ${code(planId)}${thread ? ` on #${thread}` : ', unattended'}. ${text(clip(reason, 500))}`;
}

;// CONCATENATED MODULE: ./src/cli/doctor/workflows.ts
// This checkout's workflows: the jobs that give nodepool credentials, and whether their parts fit together.








async function readWorkflows(root) {
    const folder = (0,external_node_path_.join)(root, WORKFLOWS_FOLDER);
    const names = (await (0,promises_.readdir)(folder).catch(() => [])).filter(isWorkflowFileName).sort();
    const files = await Promise.all(names.map(async (name) => ({ name, content: (await (0,base_files/* readTextIfExists */.TP)((0,external_node_path_.join)(folder, name))) ?? '' })));
    return files.flatMap(({ name, content }) => {
        const workflow = parseWorkflow(content);
        if (!workflow && content.includes('/nodepool-action@')) {
            throw new errors/* UserError */.yo(`${(0,external_node_path_.join)(folder, name)} is not a valid workflow, so GitHub does not run it. Check it with actionlint.`);
        }
        return workflow ? [{ ...workflow, name }] : [];
    });
}
function credentialJobsIn(workflows) {
    return workflows.flatMap(({ name, jobs }) => {
        return Object.entries(jobs).flatMap(([key, job]) => {
            const { environment, steps } = job;
            const ours = nodepoolCallsIn(job);
            const secrets = secretsIn(ours.map(each => each.with));
            const [keySecret] = secretsIn(ours.map(each => each.with['ssh-key']));
            const usesGoogle = steps.some(({ uses }) => uses.startsWith('google-github-actions/auth@'));
            const hasCredentials = ours.length > 0 && (secrets.length > 0 || usesGoogle || environment !== undefined);
            return hasCredentials ? [{ name: `${name}'s job ${key}`, environment, secrets, keySecret, usesGoogle }] : [];
        });
    });
}
/** A plan or a review is handed to the default branch through inputs, which must be declared and passed on. */
function checkHandOver(workflow) {
    const { name, on, inputs } = workflow;
    const calls = nodepoolCallsOf(workflow);
    const takesReviews = calls.length > 0 && on.includes('pull_request_review');
    const autoplans = calls.filter(({ given }) => hasAutoplan(given));
    if (!takesReviews && autoplans.length === 0)
        return [];
    const missing = ['pull-request', ...(takesReviews ? ['review-id'] : [])].filter(input => !inputs.includes(input) || !calls.some(({ given }) => given[input]));
    const cannotDispatch = autoplans.some(({ job, given }) => !given['comment-id'] && job.permissions && job.permissions.actions !== 'write');
    const reviewers = calls.filter(({ job, given }) => given.command !== 'stop' && mayRunOn(job, /review/));
    const cannotHandOver = reviewers.every(({ job }) => job.permissions && job.permissions.actions !== 'write');
    const receivers = calls.filter(({ given }) => given['pull-request']);
    const isSkipped = receivers.length > 0 && !receivers.some(({ job }) => mayRunOn(job, /workflow_dispatch|inputs/));
    return [
        missing.length > 0 &&
            `${name} needs the workflow_dispatch input ${(0,base_text/* list */.p_)(missing)}, passed to the job with the credentials.`,
        cannotDispatch && `${name}'s job with autoplan needs the permission "actions: write".`,
        !cannotDispatch &&
            takesReviews &&
            cannotHandOver &&
            `${name} needs a job whose "if" lets it run for a review, with the permission "actions: write".`,
        isSkipped && `In ${name}, the "if" of the job with the credentials skips workflow_dispatch.`,
    ].flatMap(problem => (problem ? (0,finding/* failed */.gz)(`${problem} Compare it with nodepool's examples/workflows.`) : []));
}
/** False only if the job's `if` picks events by name, with no negation, and has no sign of this one. */
function mayRunOn(job, sign) {
    return !/github\.event_name\s*==/.test(job.if) || job.if.includes('!') || sign.test(job.if);
}
function checkStopJob(workflow) {
    const { name, on } = workflow;
    const calls = nodepoolCallsOf(workflow);
    const takesComments = on.includes('issue_comment') || calls.some(({ given }) => given['comment-id']);
    const isSelfHosted = calls.some(({ job }) => !/^(ubuntu|macos|windows)-/.test(job['runs-on']));
    if (!takesComments || !isSelfHosted || calls.some(({ given }) => given.command === 'stop'))
        return [];
    return [
        (0,finding/* warning */.$e)(`In ${name}, "/deploy pool stop" may wait for the runner that the apply is using. Add the stop job from nodepool's examples/workflows.`),
    ];
}
/** `poolsPath` is relative to the repository's root. */
function checkResume(workflows, { file, policy }, poolsPath) {
    const { approvals, windows, freezes, sleep } = policy;
    const waitsForJobs = file.clusters.some(({ pools }) => pools.some(({ rollout }) => rollout?.jobs === 'wait'));
    const canDefer = waitsForJobs || windows.length > 0 || freezes.length > 0;
    if (sleep.length === 0 && (approvals.standsMs === 0 || !canDefer))
        return [];
    const resuming = workflows.find(workflow => resumesOnSchedule(workflow, poolsPath));
    return [resuming ? (0,finding.ok)(`${resuming.name} resumes deferred changes.`) : (0,finding/* warning */.$e)(NO_RESUME_WORKFLOW)];
}
function secretsIn(inputs) {
    const names = Array.from(JSON.stringify(inputs).matchAll(/\bsecrets\.(\w+)/g), ([, name = '']) => name.toUpperCase());
    return [...new Set(names)].filter(name => name !== 'GITHUB_TOKEN');
}

;// CONCATENATED MODULE: ./src/cli/doctor/doctor.ts
// Checks access and set-up. It changes nothing.








async function runDoctor(workspace) {
    const { file, runtime } = workspace;
    const checkout = await (0,cli_checkout/* readCheckout */.b)(runtime.env);
    const github = await (0,github_client.connectToGitHub)(checkout, runtime);
    const groups = await Promise.all([
        ...file.clusters.map(async (cluster) => (0,providers/* providerOf */.l)(cluster).doctor?.(cluster, workspace.contextOf(cluster)) ?? []),
        checkPolicy(workspace, github),
        checkGitHub(checkout.root, github, workspace).then(results => (0,finding/* findingsOf */.WX)('GitHub', results), (error) => (0,finding/* findingsOf */.WX)('GitHub', { workflow: (0,finding/* asFailure */.h_)(error) })),
    ]);
    return groups.flat();
}
async function checkGitHub(root, github, workspace) {
    const workflows = await readWorkflows(root);
    const jobs = credentialJobsIn(workflows);
    if (jobs.length === 0) {
        return {
            workflow: [(0,finding/* unchecked */.VJ)('No job in .github/workflows gives nodepool credentials. "nodepool init" writes one.')],
        };
    }
    return {
        workflow: workflows.flatMap(each => [...checkHandOver(each), ...checkStopJob(each)]),
        resume: checkResume(workflows, workspace, (0,external_node_path_.relative)(root, workspace.file.path).replaceAll(external_node_path_.sep, '/')),
        ...(typeof github === 'string'
            ? { settings: [(0,finding/* unchecked */.VJ)(github)] }
            : await checkRepository(github, jobs, workspace.policy)),
    };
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
