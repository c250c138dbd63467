export const id = 393;
export const ids = [393];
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





const LEAST_RSA_BITS = 2048;
const unpadded = (bytes) => Buffer.from(bytes).toString('base64').replace(/=+$/, '');
const labelOf = (type) => `age-encryption.org/v1/${type}`;
const tagOf = (wire) => unpadded((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(wire).digest().subarray(0, 4));
const oaep = { oaepHash: 'sha256', oaepLabel: Buffer.from(labelOf('ssh-rsa')) };
function derive(secret, salt) {
    return new Uint8Array((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hkdfSync)('sha256', secret, salt, labelOf('ssh-ed25519'), 32));
}
/** The cipher that seals a file key for an Ed25519 key, from the secret that the two sides share. */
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
        if (bits < LEAST_RSA_BITS)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`is an RSA key of ${bits} bits, and age needs ${LEAST_RSA_BITS}`);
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

/***/ 5393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  examine: () => (/* binding */ examine)
});

// EXTERNAL MODULE: ./node_modules/age-encryption/dist/index.js + 35 modules
var dist = __webpack_require__(7526);
// EXTERNAL MODULE: ./node_modules/ssh2/lib/index.js
var lib = __webpack_require__(5472);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/access/age-ssh.ts
var age_ssh = __webpack_require__(7942);
;// CONCATENATED MODULE: ./src/access/encrypt.ts
// GitHub has no secret artifacts, so a kubeconfig is encrypted to the people who may read it.





const MEND = 'an Ed25519 key ("ssh-keygen -t ed25519") or an age key';
/** The recipient, or the end of a sentence that says what is wrong with the key. */
function readKey(text) {
    const [type = '', base64] = text.trim().split(/\s+/);
    if (type.startsWith('sk-'))
        return { fault: 'is on a security key, which can only sign' };
    if (type.startsWith('ecdsa-'))
        return { fault: 'is an ECDSA key, which age cannot encrypt to' };
    try {
        if (type.startsWith('age1')) {
            new dist/* Encrypter */.T7().addRecipient(type);
            return { recipient: type };
        }
        if (type !== 'ssh-ed25519' && type !== 'ssh-rsa')
            return { fault: 'is of a kind that age cannot encrypt to' };
        const key = lib_default().utils.parseKey(`${type} ${base64}`);
        if (key instanceof Error)
            throw key;
        return { recipient: (0,age_ssh/* sshRecipient */.a)(key) };
    }
    catch (error) {
        return { fault: error instanceof errors/* UserError */.yo ? error.message : 'is damaged or cut short' };
    }
}
/**
 * Reads the policy's `kubeconfig.recipients`. `keysOfLogin` has the SSH keys of each `@login`, without the `@`.
 * `problems` names each entry that yields no key, and why.
 */
function readRecipients(entries, keysOfLogin) {
    const recipients = [];
    const problems = [];
    for (const [index, entry] of entries.entries()) {
        const login = entry.startsWith('@') ? entry.slice(1) : undefined;
        const keys = login === undefined ? [entry] : Object.hasOwn(keysOfLogin, login) ? keysOfLogin[login] : [];
        const read = (keys ?? []).map(readKey);
        const faults = read.flatMap(key => ('fault' in key ? key.fault : []));
        recipients.push(...read.flatMap(key => ('recipient' in key ? key.recipient : [])));
        if (faults.length < read.length)
            continue;
        if (login === undefined)
            problems.push(`Kubeconfig recipient ${index + 1} ${faults[0]}. List ${MEND} instead.`);
        else {
            const cause = faults.length > 0 ? `their key ${faults[0]}` : 'they have no SSH key on GitHub';
            problems.push(`${login} cannot open the kubeconfig: ${cause}. They need ${MEND}.`);
        }
    }
    return { recipients, problems };
}
function encrypt(text, recipients) {
    const encrypter = new Encrypter();
    for (const recipient of recipients)
        encrypter.addRecipient(recipient);
    return encrypter.encrypt(text);
}
/** One shell line that fetches a run's artifact and leaves `<cluster>.kubeconfig`, which only its owner can read. */
function openCommand(artifact) {
    const { repository, runId, cluster } = artifact;
    const sealed = quote(`kubeconfig-${cluster}.age`);
    const download = quote('gh', 'run', 'download', String(runId), '-R', repository, '-n', `kubeconfig-${cluster}`);
    const decrypt = `age -d -i ~/.ssh/id_ed25519 -o ${quote(`${cluster}.kubeconfig`)} ${sealed}`;
    return `(umask 077; rm -f ${sealed}; ${download} && ${decrypt})`;
}

// EXTERNAL MODULE: ./src/base/words.ts
var words = __webpack_require__(7184);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(7597);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./src/base/clock.ts
var base_clock = __webpack_require__(4031);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(3659);
;// CONCATENATED MODULE: ./src/github/repository.ts
// One repository's API, through any Octokit. Every reply is parsed, and every failure says what it means.




class GitHubError extends errors/* UserError */.yo {
    name = 'GitHubError';
    status;
    constructor(what, cause) {
        const status = (0,json/* isRecord */.u4)(cause) && typeof cause.status === 'number' ? cause.status : 0;
        const said = (0,errors/* messageOf */.bD)(cause).replace(/ - https:\/\/\S+$/, '');
        super(`GitHub failed ${what}${status ? ` (${status})` : ''}: ${said.slice(0, 300)}${mendFor(what, said)}`, { cause });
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
function mendFor(what, said) {
    if (!/not accessible/i.test(said))
        return '';
    const permission = PERMISSIONS.find(([path]) => path.test(what))?.[1];
    return `. Give the job ${what.startsWith('GET') ? 'read' : 'write'} access to ${permission}, under "permissions".`;
}
function repository_hasStatus(error, ...statuses) {
    return error instanceof GitHubError && statuses.includes(error.status);
}
/** A route such as `GET /pulls/{number}` is relative to the repository, unless it is a user's. */
class Repository {
    owner;
    repo;
    clock;
    #octokit;
    #skew = 0;
    constructor(octokit, { owner, repo }, clock = base_clock/* systemClock */.m) {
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
    /** A write whose reply does not matter, and that does no harm if it is repeated. */
    async write(route, parameters) {
        await this.#send(route, parameters);
    }
    /** Undefined on a 404, and on nothing else. */
    async find(route, parameters, reply) {
        try {
            return await this.call(route, parameters, reply);
        }
        catch (error) {
            if (repository_hasStatus(error, 404))
                return undefined;
            throw error;
        }
    }
    /** Every page of a list, or those up to one that is `enough`. */
    async list(route, parameters, page, enough) {
        const items = [];
        for (let cursor = {}; cursor && !enough?.(items);) {
            const { data, headers } = await this.#send(route, { ...parameters, per_page: 100, ...cursor });
            items.push(...parseReply(route, page, data));
            const next = /<([^>]+)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
            cursor = next === undefined ? undefined : Object.fromEntries(new URL(next).searchParams);
        }
        return items;
    }
    /** A write that must not double. A 5xx may come after it took effect, so `lookUp` is asked before each new try. */
    async create(route, parameters, reply, lookUp) {
        for (let attempt = 1;; attempt++) {
            try {
                return await this.call(route, { ...parameters, request: { retries: 0 } }, reply);
            }
            catch (error) {
                if (!(error instanceof GitHubError) || error.status < 500)
                    throw error;
                await this.clock.sleep(attempt * attempt * 1000);
                const made = await lookUp();
                if (made !== undefined)
                    return made;
                if (attempt === 3)
                    throw error;
            }
        }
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
    throw new errors/* UserError */.yo(`GitHub's reply to ${what} is not what its API describes.`, {
        output: core_errors/* prettifyError */.S1(parsed.error),
    });
}
/** A user, as REST replies and webhooks name one. A deleted account is null, and shown by GitHub as `ghost`. */
const account = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() })
    .nullish()
    .transform(user => ({
    login: user?.login ?? 'ghost',
    isBot: user?.type === 'Bot' || (user?.login ?? '').endsWith('[bot]'),
}));
const timestamp = schemas/* string */.YjP().transform(Date.parse).pipe(schemas/* number */.aig());

;// CONCATENATED MODULE: ./src/github/people.ts



const permission = schemas/* object */.Ikc({ permission: schemas/* string */.YjP(), role_name: schemas/* string */.YjP().optional() });
/** A comment's `author_association` is no permission, so this is asked every time. */
async function roleOf(repository, login) {
    const reply = await repository.find('GET /collaborators/{login}/permission', { login }, permission);
    return reply ? roleFrom(reply.role_name, reply.permission) : 'none';
}
async function sshKeysOf(repository, login) {
    const keys = schemas/* array */.YOg(schemas/* object */.Ikc({ key: schemas/* string */.YjP() }).transform(({ key }) => key));
    return (await repository.find('GET /users/{login}/keys', { login, per_page: 100 }, keys)) ?? [];
}
const activities = schemas/* array */.YOg(schemas/* object */.Ikc({ activity_type: schemas/* string */.YjP(), after: schemas/* string */.YjP(), actor: account }));
/** Who pushed to a branch since it was made; its commits' authors can be forged. Undefined if `head` is not on record. */
async function pushersOf(repository, branch, head) {
    const creation = (all) => all.findIndex(each => each.activity_type === 'branch_creation');
    const parameters = { ref: `refs/heads/${branch}`, direction: 'desc' };
    const all = await repository.list('GET /activity', parameters, activities, sofar => creation(sofar) >= 0);
    const since = creation(all) < 0 ? all : all.slice(0, creation(all) + 1);
    return since.some(({ after }) => after === head) ? since.map(({ actor }) => actor) : undefined;
}

// EXTERNAL MODULE: ./src/commands/checkout.ts
var commands_checkout = __webpack_require__(1448);
;// CONCATENATED MODULE: ./src/commands/doctor/finding.ts

const ok = (message) => ({ state: 'ok', message });
const warning = (message) => ({ state: 'warning', message });
const failed = (message) => ({ state: 'failed', message });
const unchecked = (message) => ({ state: 'unchecked', message });
/** For `catch`: a fault that the user can mend is a failure, and a bug stays a bug. */
function asFailure(error) {
    if (error instanceof errors/* UserError */.yo)
        return failed((0,errors/* messageOf */.bD)(error));
    throw error;
}
/** The faults, or else the one line that says that there are none. */
function orElse(faults, otherwise) {
    return faults.length > 0 ? [...faults] : [otherwise];
}
function findingsOf(subject, verdicts) {
    return Object.entries(verdicts).flatMap(([check, all]) => [all].flat().map(verdict => ({ subject, check, ...verdict })));
}

// EXTERNAL MODULE: ./src/gke/gcloud/errors.ts
var gcloud_errors = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/gke/gcloud/features.ts
var features = __webpack_require__(8025);
// EXTERNAL MODULE: ./src/gke/gcloud/gcloud.ts + 1 modules
var gcloud_gcloud = __webpack_require__(2124);
// EXTERNAL MODULE: ./src/gke/observe/operations.ts
var operations = __webpack_require__(9294);
// EXTERNAL MODULE: ./src/gke/observe/world.ts
var observe_world = __webpack_require__(1234);
;// CONCATENATED MODULE: ./src/gke/permissions.ts

const SITE = 'https://cloudresourcemanager.googleapis.com/';
/** Which of the permissions gcloud's account lacks on a project. gcloud has no command that asks this. */
async function lackedPermissions(gcloud, project, permissions, env) {
    const override = env.CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDRESOURCEMANAGER;
    // A token that is meant for other endpoints does not go to Google's public ones.
    if (!override && env.CLOUDSDK_API_ENDPOINT_OVERRIDES_CONTAINER) {
        throw new Error("gcloud's endpoints are overridden, but not Cloud Resource Manager's");
    }
    const response = await fetch(new URL(`v1/projects/${project}:testIamPermissions`, override ?? SITE), {
        method: 'POST',
        headers: { authorization: `Bearer ${await gcloud.accessToken()}`, 'content-type': 'application/json' },
        body: JSON.stringify({ permissions }),
        signal: AbortSignal.timeout(30_000),
    });
    if (!response.ok)
        throw new Error(`Cloud Resource Manager answered ${response.status}`);
    const held = schemas/* object */.Ikc({ permissions: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) }).parse(await response.json()).permissions;
    return permissions.filter(permission => !held.includes(permission));
}

;// CONCATENATED MODULE: ./src/commands/doctor/gcloud.ts
// Whether gcloud is there, is logged in, and may manage a GKE cluster's pools.









async function checkGcloud(cluster, surroundings) {
    const gcloud = new gcloud_gcloud/* Gcloud */.p({ ...surroundings, where: cluster.name });
    const steps = {
        gcloud: async () => checkVersion(cluster, await gcloud.installation()),
        login: () => checkLogin(gcloud, cluster),
        'read access': () => checkReading(gcloud, cluster),
        'write access': () => checkWriting(gcloud, cluster, surroundings.env),
    };
    const verdicts = {};
    let isStuck = false;
    for (const [check, step] of Object.entries(steps)) {
        const verdict = isStuck ? unchecked('Mend what failed above.') : await step().catch(asFailure);
        isStuck ||= verdict.state === 'failed';
        verdicts[check] = verdict;
    }
    return findingsOf(cluster.name, verdicts);
}
function checkVersion({ pools }, installation) {
    if (!installation.beta && pools.some(pool => pool.hostMaintenanceInterval)) {
        return failed('"hostMaintenanceInterval" needs the beta component. Run "gcloud components install beta".');
    }
    const newest = features/* FEATURES */.Gv.findLast(feature => !(0,features/* supports */.xY)(installation, feature));
    return newest
        ? warning(`${(0,features/* needsNewer */.L_)(installation, newest)}. Update gcloud.`)
        : ok(`Release ${installation.release}.`);
}
/** Only Google can say whether a token is good, so this asks it something. */
async function checkLogin(gcloud, cluster) {
    await (0,operations/* listOperations */.RT)(gcloud, cluster).catch((error) => {
        if (!(error instanceof gcloud_errors/* GcloudError */.N$) || ['login', 'passing'].includes(error.kind))
            throw error;
    });
    return ok('Google accepts it.');
}
async function checkReading(gcloud, cluster) {
    const world = await (0,observe_world/* observe */.lB)(gcloud, cluster);
    if (world.cluster.autopilot.enabled)
        return failed(`${cluster.gkeName} is an Autopilot cluster. Use a Standard one.`);
    return world.sizesUnread ? failed(world.sizesUnread) : ok('The cluster, its operations and its sizes can be read.');
}
async function checkWriting(gcloud, { project }, env) {
    const mend = 'The account needs roles/container.clusterAdmin.';
    const nodes = "Its right to act as the nodes' service account (roles/iam.serviceAccountUser) shows only in an apply.";
    try {
        const lacked = await lackedPermissions(gcloud, project, ['container.clusters.update', 'container.operations.get'], env);
        return lacked.length > 0 ? failed(`It lacks ${(0,words/* list */.p_)(lacked)}. ${mend}`) : ok(`It may change pools. ${nodes}`);
    }
    catch (error) {
        return unchecked(`IAM could not be asked: ${(0,errors/* messageOf */.bD)(error)}. ${mend}`);
    }
}

// EXTERNAL MODULE: ./src/config/pools-file.ts + 1 modules
var pools_file = __webpack_require__(8757);
// EXTERNAL MODULE: ./src/k3s/observe.ts + 2 modules
var observe = __webpack_require__(7284);
// EXTERNAL MODULE: ./src/k3s/releases/mirror.ts
var mirror = __webpack_require__(4955);
// EXTERNAL MODULE: ./src/k3s/releases/releases.ts
var releases_releases = __webpack_require__(6734);
// EXTERNAL MODULE: ./src/ssh/errors.ts
var ssh_errors = __webpack_require__(6079);
// EXTERNAL MODULE: ./src/ssh/route.ts
var route = __webpack_require__(3863);
// EXTERNAL MODULE: ./src/ssh/known-hosts.ts
var known_hosts = __webpack_require__(2979);
// EXTERNAL MODULE: ./src/commands/site.ts
var commands_site = __webpack_require__(2399);
// EXTERNAL MODULE: ./src/config/k3s-cluster.ts + 1 modules
var k3s_cluster = __webpack_require__(6016);
// EXTERNAL MODULE: ./src/k3s/diff/settings.ts
var settings = __webpack_require__(8310);
// EXTERNAL MODULE: ./src/k3s/host/ports.ts
var ports = __webpack_require__(1722);
;// CONCATENATED MODULE: ./src/commands/doctor/network.ts
// Whether a k3s cluster's hosts reach each other, and its servers forward ports.







const isServer = ({ pool }) => pool.name === k3s_cluster/* SERVERS */.Vp;
const portOf = ({ pool, facts }) => (0,settings/* apiPortOf */.Tb)(pool.config, facts.k3s);
async function checkPorts(cluster, reached, listed) {
    if (listed === 1)
        return [ok(`${cluster.name} has one host, which needs none.`)];
    // With no bash to probe or no systemd to listen, a closed port would look open.
    const canTell = async ({ connection, facts }) => facts.systemd &&
        (await connection.run('command -v bash && command -v systemd-socket-activate').catch(() => undefined))?.exitCode ===
            0;
    const able = await Promise.all(reached.map(canTell));
    const hosts = reached.filter((_, index) => able[index]);
    const servers = hosts.filter(isServer);
    const tried = servers.length > 0 && hosts.length > 1 ? hosts.length : 0;
    const faults = await Promise.all(servers.map(server => blockedFrom(server, hosts).catch(asFailure)));
    const left = `${(0,words/* count */.U9)(listed - tried, 'host')} could not be tried. That takes a login, bash and systemd, there and on a server.`;
    const fine = ok(`${(0,words/* count */.U9)(tried, 'host')} reach the servers' TCP ports. UDP 8472, which pods need, cannot be probed.`);
    return [...(tried > 0 ? orElse(faults.flat(), fine) : []), ...(tried < listed ? [unchecked(left)] : [])];
}
async function blockedFrom(server, hosts) {
    const { host, facts, connection } = server;
    const address = String(host.nodeIp ?? facts.k3s?.own['node-ip'] ?? facts.routeAddress ?? host.address).replace(/,.*/, '');
    const peers = (servers) => hosts.filter(each => each !== server && isServer(each) === servers).map(each => each.connection);
    const blocked = [
        ...(await (0,ports/* findBlocked */.g2)(connection, { address, ports: [portOf(server), ...ports/* ETCD_PORTS */.kp] }, peers(true))),
        ...(await (0,ports/* findBlocked */.g2)(connection, { address, ports: [portOf(server)] }, peers(false))),
    ];
    const mend = 'Open that in the firewall, or give the server a "nodeIp" that its peers can reach.';
    return blocked.map(({ from, ports }) => failed(`${from.where}: cannot reach port ${(0,words/* list */.p_)(ports.map(String))} of ${address}. ${mend}`));
}
async function checkForwarding({ access }, reached) {
    const servers = reached.filter(isServer);
    if (servers.length === 0)
        return [unchecked('No server could be logged in to.')];
    const tries = servers.map(async (server) => {
        try {
            (await server.connection.forward('127.0.0.1', portOf(server))).destroy();
            return [];
        }
        catch (error) {
            if (!(error instanceof ssh_errors/* SshError */.DZ) || error.kind !== 'forwarding')
                return [unchecked((0,errors/* messageOf */.bD)(error))];
            // Before k3s is there, a closed port shows that sshd was willing.
            if (!error.reason.includes('forbids'))
                return [];
            return [
                access === 'tunnel'
                    ? failed(error.message)
                    : warning(`${error.message} Only "access: tunnel" and "nodepool forward" need it.`),
            ];
        }
    });
    return orElse((await Promise.all(tries)).flat(), ok(`Allowed on ${(0,words/* count */.U9)(servers.length, 'server')}.`));
}

;// CONCATENATED MODULE: ./src/commands/doctor/hosts.ts
// Whether a k3s cluster's hosts can be logged in to, and would take k3s.











/** A look passes these in order, and stops at the first that fails. */
const STAGES = ['connection', 'host keys', 'login keys', 'sudo'];
function stageOf(fault) {
    const kind = fault instanceof ssh_errors/* SshError */.DZ ? fault.kind : undefined;
    if (kind === 'host-key')
        return 'host keys';
    if (kind === 'authentication' || kind === 'settings')
        return 'login keys';
    return kind?.startsWith('sudo') ? 'sudo' : 'connection';
}
async function checkHosts(workspace, cluster) {
    const site = (0,commands_site/* siteOf */.z)(workspace, cluster);
    const all = await (0,observe/* lookAtPools */.s)(site, cluster.pools);
    const reached = all.flatMap(({ pool, host, facts }) => facts ? [{ pool, host, facts, connection: site.connect(host, pool.name) }] : []);
    const [unpinned, ports, forwarding, mirror] = await Promise.all([
        checkPinned(workspace, reached),
        checkPorts(cluster, reached, all.length),
        checkForwarding(cluster, reached),
        checkMirror(workspace, cluster, reached).catch(asFailure),
    ]);
    return findingsOf(cluster.name, {
        connection: verdictsAt('connection', all, 'answered'),
        'host keys': [...verdictsAt('host keys', all, 'showed a known key'), ...unpinned],
        'login keys': verdictsAt('login keys', all, 'took a key'),
        sudo: verdictsAt('sudo', all, 'gave root'),
        system: checkSystems(reached),
        ports,
        'TCP forwarding': forwarding,
        mirror,
    });
}
function verdictsAt(stage, all, deed) {
    const faults = all.flatMap(({ fault, facts }) => fault ?? facts?.notRoot ?? []);
    const own = faults.filter(fault => stageOf(fault) === stage).map(fault => failed(fault.message));
    const untried = faults.filter(fault => STAGES.indexOf(stageOf(fault)) < STAGES.indexOf(stage)).length;
    const passed = all.length - own.length - untried;
    return [
        ...own,
        ...(untried > 0 ? [unchecked(`${(0,words/* count */.U9)(untried, 'host')} did not get this far. Mend what failed above.`)] : []),
        ...(passed > 0 ? [ok(`${(0,words/* count */.U9)(passed, 'host')} ${deed}.`)] : []),
    ];
}
async function checkPinned({ file, knownHosts, surroundings }, reached) {
    const known = new known_hosts/* KnownHosts */.BV(`${knownHosts}\n${surroundings.credentials.knownHosts ?? ''}`);
    const routes = await Promise.all(reached.map(({ host }) => (0,route/* resolveRoute */.i)(host, surroundings.env)));
    const names = routes.map(route => route.knownAs).filter(name => known.keysOf(name).length === 0);
    const mend = `A runner would refuse to connect. Run "nodepool pin", and commit ${(0,pools_file/* knownHostsPath */.Ks)(file.path)}.`;
    return names.length > 0 ? [warning(`Only this machine knows the key of ${(0,words/* list */.p_)(names, { most: 5 })}. ${mend}`)] : [];
}
function checkSystems(reached) {
    if (reached.length === 0)
        return [unchecked('No host could be looked at.')];
    const faults = reached.flatMap(({ facts, connection }) => [
        !facts.systemd && 'it does not run systemd. Use a system that does.',
        facts.systemd &&
            !facts.cgroups.memory &&
            'it has no memory cgroup. Boot it with cgroup_memory=1 cgroup_enable=memory.',
        !(0,releases_releases/* architectureOf */.N)(facts.machine) && `there is no k3s for ${facts.machine}. Use an amd64 or Arm machine.`,
    ].flatMap(fault => (fault ? failed(`${connection.where}: ${fault}`) : [])));
    return orElse(faults, ok(`${(0,words/* count */.U9)(reached.length, 'host')} can run k3s.`));
}
async function checkMirror({ surroundings }, cluster, reached) {
    const { credentials, env, clock } = surroundings;
    const releases = new releases_releases/* Releases */.h(new mirror/* Mirror */.Y(credentials.k3sMirror, env, clock), cluster.airgap);
    const versions = [...new Set(cluster.pools.map(pool => pool.version ?? cluster.version))];
    const architectures = [...new Set(reached.flatMap(({ facts }) => (0,releases_releases/* architectureOf */.N)(facts.machine) ?? []))];
    await releases.installer();
    for (const version of versions) {
        for (const architecture of architectures.length > 0 ? architectures : ['amd64']) {
            await releases.release(version, architecture);
        }
    }
    const source = credentials.k3sMirror ? 'The mirror has' : "k3s's own sites have";
    return ok(`${source} the installer, and the checksums of ${(0,words/* list */.p_)(versions)}.`);
}

// EXTERNAL MODULE: ./node_modules/@octokit/core/dist-src/index.js + 13 modules
var dist_src = __webpack_require__(5194);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 134 modules
var execa = __webpack_require__(13);
;// CONCATENATED MODULE: ./src/commands/doctor/reach-github.ts



const TIMEOUT_MS = 30_000;
/** The repository's API, or why there is no way to it. */
async function reachGitHub({ remote }, { env, redactor }) {
    const [owner = remote?.owner, repo = remote?.repo] = env.GITHUB_REPOSITORY?.match(/[-\w.]+/g) ?? [];
    if (!owner || !repo)
        return 'There is no repository to ask. Add the git remote "origin", or set GITHUB_REPOSITORY.';
    // A token for github.com must not go to whichever host a remote names.
    if (!env.GITHUB_API_URL && !env.GITHUB_REPOSITORY && !/^(ssh\.)?github\.com\b/.test(remote?.host ?? '')) {
        return `The remote is at ${remote?.host}. For GitHub Enterprise, set GITHUB_API_URL; for an alias, GITHUB_REPOSITORY.`;
    }
    const baseUrl = env.GITHUB_API_URL?.replace(/\/+$/, '') || 'https://api.github.com';
    if (!URL.canParse(baseUrl))
        return 'GITHUB_API_URL is not a URL. Correct it.';
    const token = env.GH_TOKEN || env.GITHUB_TOKEN || (await tokenOfGh(new URL(baseUrl).hostname.replace(/^api\./, ''), env));
    if (!token)
        return 'There is no token for GitHub. Run "gh auth login", or set GH_TOKEN.';
    redactor.add(token);
    const timed = (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    return new Repository(new dist_src/* Octokit */.E({ auth: token, baseUrl, userAgent: 'nodepool', request: { fetch: timed } }), {
        owner,
        repo,
    });
}
async function tokenOfGh(host, env) {
    const own = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('NODEPOOL_')));
    const options = { env: own, extendEnv: false, stdin: 'ignore', timeout: TIMEOUT_MS, reject: false };
    const { failed, stdout } = await (0,execa/* execa */.Ho)('gh', ['auth', 'token', '--hostname', host], options);
    return failed ? undefined : stdout.trim();
}

;// CONCATENATED MODULE: ./src/github/git.ts
// Branches and commits.


const object = schemas/* object */.Ikc({ sha: schemas/* string */.YjP() }).transform(({ sha }) => sha);
const reference = schemas/* object */.Ikc({ object }).transform(ref => ref.object);
async function defaultBranchOf(repository) {
    return (await repository.call('GET', {}, schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP() }))).default_branch;
}
function tipOf(repository, branch) {
    return repository.call('GET /git/ref/{ref}', { ref: `heads/${branch}` }, reference);
}
function findBranch(repository, branch) {
    return repository.find('GET /git/ref/{ref}', { ref: `heads/${branch}` }, reference);
}
async function mergeBase(repository, base, head) {
    const parameters = { basehead: `${base}...${head}`, per_page: 1 };
    const comparison = z.object({ merge_base_commit: object });
    return (await repository.call('GET /compare/{basehead}', parameters, comparison)).merge_base_commit;
}
/** A commit that holds this one text file and nothing else. */
async function commitAlone(repository, { parent, path, text, message }) {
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
/** Gives GitHub's objection if the branch exists after all (`create`), or has moved on (`fast-forward`). */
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
async function deployersOf(repository, name) {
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
function secretNamesOf(repository, name) {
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
        // Those who are no administrators get a 404 as well, in other words.
        if (repository_hasStatus(error, 404) && /not protected/i.test(String(error)))
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/commands/doctor/repository.ts
// Whether the repository's settings make approvals binding, or leave the credentials within any writer's reach.






async function checkRepository(repository, jobs, { approvals }) {
    let branch;
    try {
        branch = await defaultBranchOf(repository);
    }
    catch (error) {
        return { settings: cannotTell(error, `Check that the token is good for ${repository.owner}/${repository.repo}.`) };
    }
    const examination = { repository, branch, loophole: approvals.self && approvals.count === 1 ? warning : failed };
    const forEachJob = async (check) => {
        const verdicts = (await Promise.all(jobs.map(job => check(examination, job).catch(cannotTell)))).flat();
        return [...new Map(verdicts.map(verdict => [verdict.message, verdict])).values()];
    };
    const [environment, secrets, reviews] = await Promise.all([
        forEachJob(checkEnvironment),
        forEachJob(checkSecrets),
        checkReviews(examination).catch(cannotTell),
    ]);
    return { environment, secrets, reviews };
}
function cannotTell(error, mend = "Run this with an administrator's token.") {
    if (!(error instanceof errors/* UserError */.yo))
        throw error;
    const said = (0,errors/* messageOf */.bD)(error).replace(/\. Give the job.*|\.$/, '');
    return [unchecked(`${said}. ${repository_hasStatus(error, 401, 403, 404) ? mend : 'Try again later.'}`)];
}
async function checkEnvironment({ repository, branch, loophole }, job) {
    const { environment: name } = job;
    const exposed = "so any writer's branch can use its credentials";
    if (name === undefined)
        return [loophole(`${job.name} has no "environment", ${exposed}. Add "environment: nodepool".`)];
    if (name.includes('${{'))
        return [unchecked(`${job.name} computes its environment. Check that only ${branch} may use it.`)];
    const deployers = await deployersOf(repository, name);
    const mend = `limit it to the branch ${branch}, under Settings, Environments, "Selected branches and tags".`;
    if (deployers === undefined)
        return [loophole(`There is no environment ${name}. Add it, and ${mend}`)];
    if (deployers === 'any')
        return [loophole(`The environment ${name} is open, ${exposed}. Edit it and ${mend}`)];
    if (deployers === 'protected') {
        return [loophole(`The environment ${name} takes any protected branch, and all while none is. Edit it and ${mend}`)];
    }
    const others = deployers
        .filter(each => each.name !== branch || each.type !== 'branch')
        .map(each => `${each.type} ${each.name}`);
    if (others.length > 0)
        return [loophole(`The environment ${name} also takes the ${(0,words/* list */.p_)(others, { most: 5 })}. Edit it and ${mend}`)];
    if (deployers.length === 0)
        return [failed(`The environment ${name} takes no branch. Edit it and ${mend}`)];
    return [ok(`Only ${branch} may use the environment ${name}.`)];
}
async function checkSecrets({ repository, loophole }, job) {
    const { environment, secrets, keySecret } = job;
    const subject = `repo:${repository.owner}/${repository.repo}:environment:${environment ?? 'nodepool'}`;
    const google = job.usesGoogle
        ? [unchecked(`Google's side is not visible. Let only ${subject} use the service account.`)]
        : [];
    if (secrets.length === 0)
        return google;
    const open = await secretNamesOf(repository);
    const exists = environment !== undefined && (await deployersOf(repository, environment)) !== undefined;
    const guarded = exists ? await secretNamesOf(repository, environment) : [];
    const set = (secret) => `gh secret set ${secret} --env ${environment ?? 'nodepool'}`;
    const faults = secrets.flatMap(secret => {
        if (open.includes(secret)) {
            return loophole(`Any writer can read the repository's secret ${secret}. Move it: ${set(secret)}; gh secret delete ${secret}`);
        }
        if (secret !== keySecret || guarded.includes(secret))
            return [];
        return failed(`${secret} is not set, unless the organisation shares it with every writer. Run: ${set(secret)} < KEY`);
    });
    return [
        ...orElse(faults, ok("None of nodepool's is among the repository's own. The organisation's were not read.")),
        ...google,
    ];
}
async function checkReviews({ repository, branch, loophole }) {
    if (await needsReview(repository, branch))
        return [ok(`A change to ${branch} needs a review.`)];
    const mend = 'Require a pull request with an approval, under Settings, Rules.';
    return [loophole(`Any writer can change the policy and the workflow on ${branch} unreviewed. ${mend}`)];
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/yaml/document.ts + 2 modules
var yaml_document = __webpack_require__(9314);
;// CONCATENATED MODULE: ./src/commands/doctor/workflows.ts
// The jobs of this checkout's workflows that give nodepool credentials.




const step = schemas/* object */.Ikc({ uses: schemas/* string */.YjP().default(''), with: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}) });
const job = schemas/* object */.Ikc({
    environment: schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).transform(({ name }) => name)]).optional(),
    steps: schemas/* array */.YOg(step).default([]),
});
const workflow = schemas/* object */.Ikc({ jobs: schemas/* record */.g1P(schemas/* string */.YjP(), job) });
async function readCredentialJobs(root) {
    const folder = (0,external_node_path_.join)(root, '.github', 'workflows');
    const names = (await (0,promises_.readdir)(folder).catch(() => [])).filter(name => /\.ya?ml$/.test(name)).sort();
    const files = await Promise.all(names.map(async (name) => ({ name, content: await (0,promises_.readFile)((0,external_node_path_.join)(folder, name)) })));
    return files.flatMap(({ name, content }) => {
        if (!content.includes('/nodepool-action@'))
            return [];
        const jobs = workflow.safeParse(new yaml_document/* YamlDocument */.J((0,external_node_path_.join)(folder, name), content).value).data?.jobs ?? {};
        return Object.entries(jobs).flatMap(([key, { environment, steps }]) => {
            const ours = steps.filter(({ uses }) => uses.includes('/nodepool-action@'));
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

;// CONCATENATED MODULE: ./src/commands/doctor/doctor.ts
// Checks access and set-up. It changes nothing.










async function examine(workspace) {
    const { file, policy, surroundings } = workspace;
    const checkout = await (0,commands_checkout/* readCheckout */.b)(surroundings.env);
    const github = await reachGitHub(checkout, surroundings);
    const groups = await Promise.all([
        ...file.clusters.map(cluster => cluster.provider === 'k3s' ? checkHosts(workspace, cluster) : checkGcloud(cluster, surroundings)),
        checkRecipients(policy, github).then(recipients => findingsOf('policy', { recipients })),
        checkGitHub(checkout.root, github, policy).then(verdicts => findingsOf('GitHub', verdicts), (error) => findingsOf('GitHub', { workflow: asFailure(error) })),
    ]);
    return groups.flat();
}
async function checkRecipients({ path, kubeconfig }, github) {
    if (kubeconfig.recipients.length === 0) {
        return [
            warning(`There are none, so no kubeconfig is uploaded. Add "@login" to "kubeconfig.recipients" in ${path}.`),
        ];
    }
    const keys = {};
    const unknown = [];
    for (const login of kubeconfig.recipients.flatMap(entry => /^@(.+)/.exec(entry)?.[1] ?? [])) {
        try {
            if (typeof github === 'string')
                unknown.push(unchecked(`@${login}: ${github}`));
            else
                keys[login] = await sshKeysOf(github, login);
        }
        catch (error) {
            unknown.push(...cannotTell(error, 'Check the token.'));
        }
    }
    const readable = kubeconfig.recipients.filter(entry => !entry.startsWith('@') || Object.hasOwn(keys, entry.slice(1)));
    const { problems } = readRecipients(readable, keys);
    const good = readable.length - problems.length;
    return [
        ...problems.map(failed),
        ...unknown,
        ...(good > 0 ? [ok(`${(0,words/* count */.U9)(good, 'recipient')} can open the kubeconfig.`)] : []),
    ];
}
async function checkGitHub(root, github, policy) {
    const jobs = await readCredentialJobs(root);
    if (jobs.length === 0) {
        return {
            workflow: [unchecked('No job in .github/workflows gives nodepool credentials. "nodepool init" writes one.')],
        };
    }
    return typeof github === 'string' ? { settings: [unchecked(github)] } : checkRepository(github, jobs, policy);
}


/***/ })

};
