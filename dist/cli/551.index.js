export const id = 551;
export const ids = [551,283];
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

/***/ 3551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDoctor: () => (/* binding */ runDoctor)
});

// EXTERNAL MODULE: ./src/providers/finding.ts
var finding = __webpack_require__(7291);
// EXTERNAL MODULE: ./src/providers/index.ts + 262 modules
var providers = __webpack_require__(9312);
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
    const [environment, secrets, reviews] = await Promise.all([
        forEachJob(checkEnvironment),
        forEachJob(checkSecrets),
        checkReviews(context).catch(asUnchecked),
    ]);
    return { environment, secrets, reviews };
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

;// CONCATENATED MODULE: ./src/cli/doctor/policy.ts
// Checks that the people whom the policy names can open what is uploaded for them.








async function checkPolicy(workspace, github) {
    const { policy } = workspace;
    const { path, kubeconfig, backup } = policy;
    const none = (0,finding/* warning */.$e)(`There are no recipients, so no kubeconfig is uploaded. Add "@login" to "kubeconfig.recipients" in ${path}.`);
    const grantees = [...new Set(kubeconfig.grants.map(({ to }) => to))];
    return (0,finding/* findingsOf */.WX)('policy', {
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
                keys[login] = await (0,people/* fetchSshKeys */.ri)(github, login);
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
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(6774);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(3243);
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
    steps: schemas/* array */.YOg(call).default([]),
    strategy: schemas/* object */.Ikc({ matrix: mapping }).catch({ matrix: {} }),
});
const workflow = schemas/* object */.Ikc({
    on: schemas/* union */.KCZ([schemas/* string */.YjP().transform(event => [event]), schemas/* array */.YOg(schemas/* string */.YjP()), mapping.transform(Object.keys)]).catch([]),
    'run-name': schemas/* string */.YjP().catch(''),
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), job),
});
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
/** The job's uses of nodepool, or of a fork of it: its steps, or the job itself if it calls a reusable workflow. */
function nodepoolCallsIn(each) {
    return [each, ...each.steps].filter(({ uses }) => /nodepool/i.test(uses));
}

;// CONCATENATED MODULE: ./src/cli/doctor/workflows.ts
// The jobs of this checkout's workflows that give nodepool credentials.





async function readCredentialJobs(root) {
    const folder = (0,external_node_path_.join)(root, WORKFLOWS_FOLDER);
    const names = (await (0,promises_.readdir)(folder).catch(() => [])).filter(isWorkflowFileName).sort();
    const files = await Promise.all(names.map(async (name) => ({ name, content: (await (0,base_files/* readTextIfExists */.TP)((0,external_node_path_.join)(folder, name))) ?? '' })));
    return files.flatMap(({ name, content }) => {
        const workflow = parseWorkflow(content);
        if (!workflow && content.includes('/nodepool-action@')) {
            throw new errors/* UserError */.yo(`${(0,external_node_path_.join)(folder, name)} is not a valid workflow, so GitHub does not run it. Check it with actionlint.`);
        }
        return Object.entries(workflow?.jobs ?? {}).flatMap(([key, job]) => {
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
function secretsIn(inputs) {
    const names = Array.from(JSON.stringify(inputs).matchAll(/\bsecrets\.(\w+)/g), ([, name = '']) => name.toUpperCase());
    return [...new Set(names)].filter(name => name !== 'GITHUB_TOKEN');
}

;// CONCATENATED MODULE: ./src/cli/doctor/doctor.ts







async function runDoctor(workspace) {
    const { file, policy, runtime } = workspace;
    const checkout = await (0,cli_checkout/* readCheckout */.b)(runtime.env);
    const github = await (0,github_client.connectToGitHub)(checkout, runtime);
    const groups = await Promise.all([
        ...file.clusters.map(async (cluster) => (0,providers/* providerOf */.l)(cluster).doctor?.(cluster, workspace.contextOf(cluster)) ?? []),
        checkPolicy(workspace, github),
        checkGitHub(checkout.root, github, policy).then(results => (0,finding/* findingsOf */.WX)('GitHub', results), (error) => (0,finding/* findingsOf */.WX)('GitHub', { workflow: (0,finding/* asFailure */.h_)(error) })),
    ]);
    return groups.flat();
}
async function checkGitHub(root, github, policy) {
    const jobs = await readCredentialJobs(root);
    if (jobs.length === 0) {
        return {
            workflow: [(0,finding/* unchecked */.VJ)('No job in .github/workflows gives nodepool credentials. "nodepool init" writes one.')],
        };
    }
    return typeof github === 'string' ? { settings: [(0,finding/* unchecked */.VJ)(github)] } : checkRepository(github, jobs, policy);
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
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13);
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
    return (0,_github_people_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchSshKeys */ .ri)(github, login);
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
    const { failed, stdout } = await (0,execa__WEBPACK_IMPORTED_MODULE_7__/* .execa */ .Ho)('gh', ['auth', 'token', '--hostname', host], options);
    return failed ? undefined : stdout.trim();
}


/***/ }),

/***/ 8280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ri: () => (/* binding */ fetchSshKeys)
/* harmony export */ });
/* unused harmony exports fetchRole, fetchPushers */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7597);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(651);



const permission = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), role_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() });
/** A comment's `author_association` is no permission, so this is asked every time. */
async function fetchRole(repository, login) {
    const reply = await repository.find('GET /collaborators/{login}/permission', { login }, permission);
    return reply ? roleFrom(reply.role_name, reply.permission) : 'none';
}
async function fetchSshKeys(repository, login) {
    const keys = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).transform(({ key }) => key));
    return (await repository.find('GET /users/{login}/keys', { login, per_page: 100 }, keys)) ?? [];
}
const activities = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ activity_type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), actor: _repository_js__WEBPACK_IMPORTED_MODULE_0__/* .account */ .ct }));
/** Who pushed to a branch since it was made; its commits' authors can be forged. Undefined if `head` is not on record. */
async function fetchPushers(repository, branch, head) {
    const creation = (all) => all.findIndex(each => each.activity_type === 'branch_creation');
    const parameters = { ref: `refs/heads/${branch}`, direction: 'desc' };
    const all = await repository.list('GET /activity', parameters, activities, fetched => creation(fetched) >= 0);
    const since = creation(all) < 0 ? all : all.slice(0, creation(all) + 1);
    return since.some(({ after }) => after === head) ? since.map(({ actor }) => actor) : undefined;
}


/***/ }),

/***/ 651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LN: () => (/* binding */ Repository),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   ct: () => (/* binding */ account),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* unused harmony export timestamp */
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
/** A route such as `GET /pulls/{number}` is relative to the repository, unless it is a user's. */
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
        const full = path.startsWith('/users/') ? route : `${method} /repos/${this.owner}/${this.repo}${path}`;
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
const timestamp = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().transform(Date.parse).pipe(zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig());


/***/ })

};
