export const id = 279;
export const ids = [279];
export const modules = {

/***/ 77942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ sshIdentity),
/* harmony export */   a: () => (/* binding */ sshRecipient)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _noble_ciphers_chacha_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75631);
/* harmony import */ var _noble_curves_ed25519_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29103);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67526);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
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

/***/ 2902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readBackupFile: () => (/* binding */ readBackupFile),
  _: () => (/* binding */ writeBackupFile)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:stream/promises"
var external_node_stream_promises_ = __webpack_require__(46466);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(27597);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
// EXTERNAL MODULE: ./src/base/records.ts
var records = __webpack_require__(82331);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/age-encryption/dist/index.js + 35 modules
var dist = __webpack_require__(67526);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/ssh/private-keys.ts
var private_keys = __webpack_require__(19666);
// EXTERNAL MODULE: ./src/ssh/route.ts
var route = __webpack_require__(33863);
// EXTERNAL MODULE: ./src/access/age-ssh.ts
var age_ssh = __webpack_require__(77942);
;// CONCATENATED MODULE: ./src/access/decrypt.ts
// Decrypts an artifact without the age program.









const DEFAULT_KEY_FILES = ['.ssh/id_ed25519', '.ssh/id_rsa', '.config/age/keys.txt', '.config/sops/age/keys.txt'];
const MAX_BYTES = (/* unused pure expression or super */ null && (1024 * 1024));
/** A browser downloads an artifact as a zip file. */
function unwrap(bytes, source) {
    try {
        if (bytes.toString('latin1', 0, 2) === 'PK') {
            const files = unzipSync(bytes, { filter: file => file.name.endsWith('.age') && file.originalSize < MAX_BYTES });
            const [only] = Object.values(files);
            if (only)
                return only;
        }
        if (bytes.includes('-----BEGIN AGE ENCRYPTED FILE-----'))
            return armor.decode(bytes.toString());
    }
    catch (error) {
        throw new UserError(`${source} is damaged (${messageOf(error)}). Download it again.`);
    }
    if (bytes.toString('latin1', 0, 19) === 'age-encryption.org/')
        return bytes;
    throw new UserError(`${source} is not encrypted with age. Name the artifact's .age file, or its zip file.`);
}
async function readKeyTexts({ files, credentials, env }) {
    const named = files.length > 0;
    const given = [
        { source: 'the backup-key input (NODEPOOL_BACKUP_KEY)', text: credentials.backupKey ?? '' },
        { source: 'NODEPOOL_SSH_KEY', text: credentials.sshKey ?? '' },
    ];
    const texts = named ? [] : given.filter(({ text }) => text !== '');
    const defaults = env ? DEFAULT_KEY_FILES.map(file => (0,external_node_path_.join)((0,route/* homeOf */.l)(env), file)) : [];
    for (const source of named ? files : defaults) {
        const text = await (0,base_files/* readTextIfExists */.TP)(source);
        if (text !== undefined)
            texts.push({ source, text });
        else if (named)
            throw new errors/* UserError */.yo(`There is no ${source}. Check the path after --identity.`);
    }
    return texts;
}
async function identitiesIn({ source, text }, keys) {
    const ageKeys = text.match(/\bAGE-SECRET-KEY-\S+/g);
    if (ageKeys)
        return ageKeys;
    try {
        return (0,private_keys/* parsePrivateKeys */.P)(text, source, keys.credentials.sshKeyPassphrase).map(age_ssh/* sshIdentity */.T);
    }
    catch (error) {
        if (!keys.askPassphrase || !(error instanceof private_keys/* PassphraseError */.b))
            throw error;
        return (0,private_keys/* parsePrivateKeys */.P)(text, source, await keys.askPassphrase(source)).map(age_ssh/* sshIdentity */.T);
    }
}
/** Calls `open` with each key in turn, until one is among the file's recipients. */
async function withDecrypter(source, keys, open) {
    const texts = await readKeyTexts(keys);
    const problems = [];
    for (const text of texts) {
        const decrypter = new dist/* Decrypter */.Hz();
        try {
            for (const identity of await identitiesIn(text, keys))
                decrypter.addIdentity(identity);
        }
        catch (error) {
            problems.push(error instanceof errors/* UserError */.yo ? error.message : `${text.source} holds a damaged age key.`);
            continue;
        }
        try {
            return await open(decrypter);
        }
        catch (error) {
            if (/no identity matched/.test((0,errors/* messageOf */.bD)(error)))
                continue;
            throw new errors/* UserError */.yo(`${source} is damaged (${(0,errors/* messageOf */.bD)(error)}). Download it again.`);
        }
    }
    const sources = texts.map(text => text.source);
    const tried = texts.length > 0 ? `cannot be decrypted with ${(0,base_text/* list */.p_)(sources, { conjunction: 'or' })}` : 'needs a key';
    const hint = `${keys.env ? 'Use --identity to name' : 'Set that input to'} the private key of one of its recipients.`;
    throw new errors/* UserError */.yo([`${source} ${tried}. ${hint}`, ...problems].join('\n'));
}
async function decrypt(bytes, source, keys) {
    const ciphertext = unwrap(bytes, source);
    return withDecrypter(source, keys, decrypter => decrypter.decrypt(ciphertext, 'text'));
}

// EXTERNAL MODULE: ./src/access/encrypt.ts
var encrypt = __webpack_require__(51943);
// EXTERNAL MODULE: ./src/access/files.ts
var files = __webpack_require__(46749);
;// CONCATENATED MODULE: ./src/access/backup-file.ts
// A backup as one age-encrypted file: the manifest on one line, then the archive. Both directions are streamed.












const MAX_MANIFEST_BYTES = 60_000;
const NEWLINE = 10;
const envelope = schemas/* object */.Ikc({ formatVersion: schemas/* literal */.euz(1), bytes: schemas/* int */.Whr(), sha256: schemas/* string */.YjP() });
/** Nothing is left at `path` unless the whole archive arrived and matched its manifest. */
async function writeBackupFile(path, backup, recipients) {
    const damaged = new errors/* UserError */.yo(`${path} was not written: the backup did not arrive complete. Try again.`);
    async function* plaintext() {
        yield Buffer.from(`${backup.manifest}\n`);
        yield* verified(await backup.openArchive(), envelope.parse(JSON.parse(backup.manifest)), damaged);
    }
    await (0,base_files/* replaceFile */.fR)(path, await (0,encrypt/* encrypterFor */.Kc)(recipients).encrypt(webStreamOf(plaintext())), files/* PRIVATE_MODE */.gQ);
}
/** Decrypts the whole file once, to verify it. `source` names it in errors. */
async function readBackupFile(path, source, keys) {
    await refuseOtherFormats(path, source);
    const decrypt = (decrypter) => decrypter.decrypt(webStreamOf((0,external_node_fs_.createReadStream)(path)));
    const { decrypter, plaintext } = await withDecrypter(source, keys, async (decrypter) => ({
        decrypter,
        plaintext: await decrypt(decrypter),
    }));
    const damaged = (cause) => new errors/* UserError */.yo(`${source} is truncated or was altered (${cause}). Copy it again, or use another backup.`);
    try {
        const { manifest, archive } = await splitManifest(plaintext);
        const expected = (0,records/* parseVersionedRecord */.y)(envelope, manifest, {
            what: source,
            damagedHint: 'It is not a backup that nodepool wrote.',
        });
        await (0,external_node_stream_promises_.finished)(external_node_stream_.Readable.from(verified(archive, expected, damaged('its checksum does not match'))).resume());
        return {
            manifest,
            openArchive: async () => external_node_stream_.Readable.from((await splitManifest(await decrypt(decrypter))).archive),
        };
    }
    catch (error) {
        throw error instanceof errors/* UserError */.yo ? error : damaged((0,errors/* messageOf */.bD)(error));
    }
}
async function refuseOtherFormats(path, source) {
    const start = await readStart(path).catch((error) => {
        throw new errors/* UserError */.yo(`Cannot read ${source}: ${(0,errors/* briefMessageOf */.LK)(error)}.`);
    });
    if (start.startsWith('age-encryption.org/'))
        return;
    if (start.startsWith('PK'))
        throw new errors/* UserError */.yo(`${source} is a zip file. Unzip it, and name the .age file in it.`);
    throw new errors/* UserError */.yo(`${source} is not a backup file. Name one that "nodepool backup --output" wrote.`);
}
async function readStart(path) {
    const file = await (0,promises_.open)(path);
    try {
        return (await file.read(Buffer.alloc(32))).buffer.toString('latin1');
    }
    finally {
        await file.close();
    }
}
/** age decrypts in chunks of 64 KiB, so the first one holds the whole manifest. */
async function splitManifest(plaintext) {
    const chunks = plaintext[Symbol.asyncIterator]();
    const result = await chunks.next();
    const first = result.done ? new Uint8Array() : result.value;
    const end = Math.max(0, first.subarray(0, MAX_MANIFEST_BYTES).indexOf(NEWLINE));
    async function* archive() {
        yield first.subarray(end + 1);
        yield* { [Symbol.asyncIterator]: () => chunks };
    }
    return { manifest: Buffer.from(first.subarray(0, end)).toString(), archive: archive() };
}
async function* verified(chunks, { sha256 }, mismatch) {
    const hash = (0,external_node_crypto_.createHash)('sha256');
    for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
    }
    if (hash.digest('hex') !== sha256)
        throw mismatch;
}
/** Node's Readable.toWeb counts its buffer in chunks instead of bytes, and would read a large file into memory. */
function webStreamOf(chunks) {
    const iterator = chunks[Symbol.asyncIterator]();
    return new ReadableStream({
        async pull(controller) {
            const next = await iterator.next();
            if (next.done)
                controller.close();
            else
                controller.enqueue(next.value);
        },
        async cancel() {
            await iterator.return?.();
        },
    });
}


/***/ }),

/***/ 51943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kc: () => (/* binding */ encrypterFor),
/* harmony export */   kK: () => (/* binding */ openCommand),
/* harmony export */   rZ: () => (/* binding */ readRecipients),
/* harmony export */   w: () => (/* binding */ encrypt)
/* harmony export */ });
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67526);
/* harmony import */ var ssh2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85472);
/* harmony import */ var ssh2__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ssh2__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
/* harmony import */ var _ssh_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29038);
/* harmony import */ var _age_ssh_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77942);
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
        if (login === undefined)
            problems.push(`${kind === 'backup' ? 'Backup' : 'Kubeconfig'} recipient ${index + 1} ${keyProblems[0]}. List ${SUPPORTED_KEYS} instead.`);
        else {
            const cause = keyProblems.length > 0 ? `their key ${keyProblems[0]}` : 'they have no SSH key on GitHub';
            problems.push(`${login} cannot open the ${kind}: ${cause}. They need ${SUPPORTED_KEYS}.`);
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
    const encryptedFile = (0,_ssh_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .h)(`kubeconfig-${cluster}.age`);
    const download = (0,_ssh_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .h)('gh', 'run', 'download', String(runId), '-R', repository, '-n', `kubeconfig-${cluster}`);
    const decrypt = `age -d -i ~/.ssh/id_ed25519 -o ${(0,_ssh_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .h)(`${cluster}.kubeconfig`)} ${encryptedFile}`;
    return `(umask 077; rm -f ${encryptedFile}; ${download} && ${decrypt})`;
}


/***/ }),

/***/ 46749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UU: () => (/* binding */ readKubeconfig),
/* harmony export */   gQ: () => (/* binding */ PRIVATE_MODE)
/* harmony export */ });
/* unused harmony exports kubeconfigPaths, editKubeconfig */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_clock_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84031);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26774);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23659);
/* harmony import */ var _ssh_route_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33863);
/* harmony import */ var _kubeconfig_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26811);
// The user's own kubeconfig files.









const PRIVATE_MODE = 0o600;
/** The files that kubectl reads, in its order. */
function kubeconfigPaths(env) {
    const [first, ...rest] = (env.KUBECONFIG ?? '')
        .split(delimiter)
        .filter(Boolean)
        .map(path => resolve(path));
    return [first ?? join(homeOf(env), '.kube', 'config'), ...rest];
}
async function readKubeconfig(file) {
    return (0,_kubeconfig_js__WEBPACK_IMPORTED_MODULE_7__/* .parseKubeconfig */ .DU)((await (0,_base_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readTextIfExists */ .TP)(file)) ?? '', file);
}
/** The lock that kubectl takes to write the file. */
async function lock(file) {
    const path = `${file}.lock`;
    const acquired = await poll(systemClock, { timeoutMs: 10_000, intervalMs: 50 }, async () => {
        try {
            await mkdir(dirname(file), { recursive: true, mode: 0o700 });
            await writeFile(path, '', { flag: 'wx' });
            return path;
        }
        catch (error) {
            if (errorCodeOf(error) === 'EEXIST')
                return undefined;
            throw new UserError(`Cannot write ${file}: ${briefMessageOf(error)}.`);
        }
    });
    if (!acquired)
        throw new UserError(`${file} is locked. If no kubectl is writing to it, remove ${path}.`);
    return acquired;
}
/** Edits the file atomically, and keeps a backup. Returns its previous content. */
async function editKubeconfig(file, edit) {
    const lockFile = await lock(file);
    try {
        const text = await readTextIfExists(file);
        const before = parseKubeconfig(text ?? '', file);
        const after = await edit(before);
        if (sameJson(before, after))
            return before;
        if (text)
            await replaceFile(`${file}.nodepool-backup`, text, PRIVATE_MODE);
        await replaceFile(file, formatKubeconfig(after), PRIVATE_MODE);
        return before;
    }
    finally {
        await rm(lockFile, { force: true });
    }
}


/***/ }),

/***/ 26811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DU: () => (/* binding */ parseKubeconfig),
/* harmony export */   F: () => (/* binding */ kubeconfigText),
/* harmony export */   hS: () => (/* binding */ formatKubeconfig),
/* harmony export */   y4: () => (/* binding */ buildKubeconfig)
/* harmony export */ });
/* unused harmony exports entryName, isEntryName, SKYPILOT_PREFIX, withSkypilotContexts */
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27597);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34758);
/* harmony import */ var _tunnel_spec_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35230);
// Kubeconfigs as data. One is built from values, and never taken from a host.




const fields = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
const entries = (entry) => zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(entry)
    .nullish()
    .transform(found => found ?? []);
const kubeconfig = zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({
    apiVersion: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().default('v1'),
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('Config').default('Config'),
    'current-context': zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    clusters: entries(zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), cluster: fields.nullish() })),
    users: entries(zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), user: fields.nullish() })),
    contexts: entries(zod__WEBPACK_IMPORTED_MODULE_3__/* .looseObject */ ._H3({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), context: fields.nullish() })),
});
/** kubectl reads YAML 1.1, where a bare `yes` is true. */
const KUBECTL_SCHEMA = js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .CORE_SCHEMA */ .OU.withTags(js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .boolYaml11Tag */ .iE, js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .mergeTag */ .LJ);
function parseKubeconfig(text, source) {
    try {
        return kubeconfig.parse(/^\s*[^\s#]/m.test(text) ? (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .load */ .Hh)(text, { schema: KUBECTL_SCHEMA }) : {});
    }
    catch {
        // The parser's own message could quote a token.
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${source} is not a kubeconfig that can be read. Check it with "kubectl config view".`);
    }
}
function formatKubeconfig(config) {
    return (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .dump */ .Bh)(config, { lineWidth: -1, noRefs: true, skipInvalid: true });
}
/** The name of a cluster's `clusters` and `users` entries. A context is ours if it points at one. */
function entryName(owner, cluster) {
    return `nodepool/${owner}/${cluster}`;
}
const isEntryName = (name) => /^nodepool\/[^/]+\/[^/]+$/.test(name);
function entriesOf({ server, certificateAuthority, user, tunnel }, name) {
    const authority = certificateAuthority && {
        'certificate-authority-data': Buffer.from(certificateAuthority).toString('base64'),
    };
    const cluster = { server, ...authority };
    if (user.kind === 'exec') {
        const { command, args, installHint } = user;
        const exec = { apiVersion: _tunnel_spec_js__WEBPACK_IMPORTED_MODULE_2__/* .EXEC_API */ .XS, command, args, installHint, provideClusterInfo: true };
        return { cluster, user: { exec } };
    }
    if (!tunnel)
        return { cluster, user: { token: user.token } };
    const { servers, port: apiPort, knownHosts } = tunnel;
    const tunneled = (0,_tunnel_spec_js__WEBPACK_IMPORTED_MODULE_2__/* .tunnelEntries */ .JM)(_tunnel_spec_js__WEBPACK_IMPORTED_MODULE_2__/* .PORTABLE_COMMAND */ .Os, {
        formatVersion: 1,
        name,
        port: (0,_tunnel_spec_js__WEBPACK_IMPORTED_MODULE_2__/* .randomPort */ .bP)(),
        servers: servers.map(({ address, user: login, port, jump }) => ({ address, user: login, port, jump })),
        apiPort,
        knownHosts,
        token: user.token,
        expiresAt: user.expiresAt,
    });
    return { cluster: { ...cluster, server: tunneled.server }, user: tunneled.user };
}
/** A context for each cluster, named after it. The first is the current one. */
function buildKubeconfig(accesses, owner) {
    const config = kubeconfig.parse({ 'current-context': accesses[0]?.cluster });
    for (const access of accesses) {
        const name = entryName(owner, access.cluster);
        const { cluster, user } = entriesOf(access, name);
        config.clusters.push({ name, cluster });
        config.users.push({ name, user });
        config.contexts.push({ name: access.cluster, context: { cluster: name, user: name } });
    }
    return config;
}
/** For another machine: a tunnel runs the `nodepool` on its reader's PATH. */
function kubeconfigText(accesses, owner) {
    return formatKubeconfig(buildKubeconfig(accesses, owner));
}
const SKYPILOT_PREFIX = 'ssh-';
/** `sky launch --infra ssh` takes only contexts named `ssh-...`, and `--infra k8s` only others, so both are kept. */
function withSkypilotContexts(config) {
    const aliases = config.contexts.map(entry => ({ ...entry, name: SKYPILOT_PREFIX + entry.name }));
    return { ...config, contexts: [...config.contexts, ...aliases] };
}


/***/ }),

/***/ 35230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JM: () => (/* binding */ tunnelEntries),
/* harmony export */   Os: () => (/* binding */ PORTABLE_COMMAND),
/* harmony export */   XS: () => (/* binding */ EXEC_API),
/* harmony export */   bP: () => (/* binding */ randomPort),
/* harmony export */   yr: () => (/* binding */ tunnelOf)
/* harmony export */ });
/* unused harmony exports TUNNEL_VARIABLE, parseTunnel */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27597);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34758);
/* harmony import */ var _base_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82331);
// A tunnel's settings are stored in its kubeconfig, as an environment variable of the exec plugin.




const TUNNEL_VARIABLE = 'NODEPOOL_TUNNEL';
/** The version that the most clients understand, SkyPilot's Python client and gcloud's plugin among them. */
const EXEC_API = 'client.authentication.k8s.io/v1beta1';
const PORTABLE_COMMAND = ['nodepool'];
const port = zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(1).max(65_535);
const tunnel = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    formatVersion: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    /** Of its `clusters` and `users` entries. */
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Where it listens, on loopback. */
    port,
    servers: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ address: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), user: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), port: port.optional(), jump: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() }))
        .min(1),
    apiPort: port,
    knownHosts: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    // kubectl does not run the plugin of a user that has a token, so the plugin hands it over.
    token: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    expiresAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The kubeconfig that it was written to. */
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Holds the SSH key, for the steps of a job that have none in their environment. */
    keyFile: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
/** Below the ports that systems give to outgoing connections, and below Kubernetes' node ports. */
const randomPort = () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(20_000, 30_000);
function tunnelEntries([command, ...args], spec) {
    const exec = {
        apiVersion: EXEC_API,
        command,
        args: [...args, 'tunnel'],
        env: [{ name: TUNNEL_VARIABLE, value: JSON.stringify(spec) }],
        interactiveMode: 'Never',
        installHint: 'This cluster is reached through an SSH tunnel. Install nodepool, or run "nodepool kubeconfig" again.',
    };
    // k3s's certificate names 127.0.0.1, so the cluster's CA is checked as usual.
    return { server: `https://127.0.0.1:${spec.port}`, user: { exec } };
}
function parseTunnel(text) {
    if (!text)
        throw new UserError('kubectl runs this command itself, for a cluster with "access: tunnel".');
    return parseVersionedRecord(tunnel, text, {
        what: `This kubeconfig's ${TUNNEL_VARIABLE}`,
        damagedHint: 'Get a new one with "nodepool kubeconfig".',
    });
}
const pluginUser = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ exec: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ env: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), value: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })) }) });
/** The tunnel of a kubeconfig's user, if it has one. */
function tunnelOf(user) {
    const variable = pluginUser.safeParse(user).data?.exec.env.find(({ name }) => name === TUNNEL_VARIABLE);
    return variable && (0,_base_records_js__WEBPACK_IMPORTED_MODULE_2__/* .tryParseVersionedRecord */ .J)(tunnel, variable.value);
}


/***/ }),

/***/ 45279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main),
  post: () => (/* binding */ post)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 12 modules
var core = __webpack_require__(3894);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(61351);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 9 modules
var schemas = __webpack_require__(27597);
// EXTERNAL MODULE: ./src/base/clock.ts
var base_clock = __webpack_require__(84031);
// EXTERNAL MODULE: ./src/base/duration.ts
var duration = __webpack_require__(5937);
// EXTERNAL MODULE: ./src/base/errors.ts
var base_errors = __webpack_require__(34758);
;// CONCATENATED MODULE: ./src/base/redactor.ts
/** The forms in which a secret can appear in output: verbatim, line by line, and in the common encodings. */
function variantsOf(secret) {
    const lines = secret.split(/[\r\n]+/).map(line => line.trim());
    // A key's armour and its short last line are not secret, and redacting them would mask unrelated text.
    const parts = lines.length > 1 ? lines.filter(line => line.length >= 8 && !line.startsWith('-----')) : lines;
    const encoded = [
        Buffer.from(secret).toString('base64').replace(/=+$/, ''),
        encodeURIComponent(Buffer.from(secret).toString()),
        JSON.stringify(secret).slice(1, -1),
    ];
    return [secret, ...parts, ...encoded].filter(variant => variant.trim() !== '');
}
/** Holds every secret of a run. All text passes through it before it reaches a log, a comment or a file. */
class Redactor {
    #variants = [];
    #onSecret;
    /** `onSecret` is called with each new one-line variant, so that the Action can have the runner mask it too. */
    constructor(onSecret = () => { }) {
        this.#onSecret = onSecret;
    }
    add(secret) {
        if (!secret?.trim())
            return;
        const added = [...new Set(variantsOf(secret))].filter(variant => !this.#variants.includes(variant));
        this.#variants = [...this.#variants, ...added].sort((a, b) => b.length - a.length);
        for (const variant of added)
            if (!/[\r\n]/.test(variant))
                this.#onSecret(variant);
    }
    redact(text) {
        return this.#variants
            .reduce((rest, variant) => rest.replaceAll(variant, '***'), text)
            .replace(/\b(K10[0-9a-f]{64}::)\S+/g, '$1***');
    }
}

;// CONCATENATED MODULE: ./src/approval/roles.ts
const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
/** A custom role counts as its base permission. */
function roleFrom(roleName, permission) {
    return ROLES.find(role => role === roleName) ?? ROLES.find(role => role === permission) ?? 'none';
}
function hasRole(role, minimum) {
    return ROLES.indexOf(role) >= ROLES.indexOf(minimum);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
;// CONCATENATED MODULE: ./src/base/retry.ts
/** The delays for retrying at once, up to `retries` times. */
function noDelays(retries) {
    return Array.from({ length: retries }, () => 0);
}
/** Runs `operation` until it succeeds or the policy gives up, and then throws its last error. */
async function retry(clock, { delaysMs, retryIf = () => true, onRetry }, operation) {
    for (let attempt = 1;; attempt++) {
        try {
            return await operation(attempt);
        }
        catch (error) {
            const delayMs = delaysMs[attempt - 1];
            if (delayMs === undefined || !retryIf(error, attempt))
                throw error;
            onRetry?.(error);
            if (delayMs > 0)
                await clock.sleep(delayMs);
        }
    }
}
/** Calls `check` until it returns a value. Returns undefined on timeout. */
async function poll(clock, { timeoutMs, intervalMs }, check) {
    const deadline = clock.now() + timeoutMs;
    for (;;) {
        const result = await check();
        if (result !== undefined || clock.now() >= deadline)
            return result;
        await clock.sleep(Math.min(intervalMs, Math.max(0, deadline - clock.now())));
    }
}

;// CONCATENATED MODULE: ./src/github/repository.ts
// One repository's API, through any Octokit. Every response is validated, and every failure becomes a UserError.





const CREATE_RETRY_DELAYS_MS = [1000, 4000, 9000];
class GitHubError extends base_errors/* UserError */.yo {
    name = 'GitHubError';
    status;
    /** The message without the hint about a workflow's permissions. */
    summary;
    lacksPermission;
    constructor(what, cause) {
        const status = (0,json/* isRecord */.u4)(cause) && typeof cause.status === 'number' ? cause.status : 0;
        const reason = (0,base_errors/* messageOf */.bD)(cause).replace(/ - https:\/\/\S+$/, '');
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
        return retry(this.clock, policy, async (attempt) => {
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
    throw new base_errors/* UserError */.yo(`GitHub's reply to ${what} does not match its API description.`, {
        output: errors/* prettifyError */.S1(parsed.error),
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
async function fetchRole(repository, login) {
    const reply = await repository.find('GET /collaborators/{login}/permission', { login }, permission);
    return reply ? roleFrom(reply.role_name, reply.permission) : 'none';
}
async function fetchSshKeys(repository, login) {
    const keys = schemas/* array */.YOg(schemas/* object */.Ikc({ key: schemas/* string */.YjP() }).transform(({ key }) => key));
    return (await repository.find('GET /users/{login}/keys', { login, per_page: 100 }, keys)) ?? [];
}
const activities = schemas/* array */.YOg(schemas/* object */.Ikc({ activity_type: schemas/* string */.YjP(), after: schemas/* string */.YjP(), actor: account }));
/** Who pushed to a branch since it was made; its commits' authors can be forged. Undefined if `head` is not on record. */
async function fetchPushers(repository, branch, head) {
    const creation = (all) => all.findIndex(each => each.activity_type === 'branch_creation');
    const parameters = { ref: `refs/heads/${branch}`, direction: 'desc' };
    const all = await repository.list('GET /activity', parameters, activities, fetched => creation(fetched) >= 0);
    const since = creation(all) < 0 ? all : all.slice(0, creation(all) + 1);
    return since.some(({ after }) => after === head) ? since.map(({ actor }) => actor) : undefined;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/host.ts
var config_host = __webpack_require__(61242);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/config/names.ts


/** Names become label values, file names and parts of branch names, so they are DNS labels. */
const NAME = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const NAME_RULE = 'up to 63 lower-case letters, digits and dashes, with no dash at either end';
/** Words that would be ambiguous in a target or a comment command. */
const RESERVED_NAMES = ['servers', 'pod', 'pool', 'approve', 'stop', 'status', 'kubeconfig', 'help', 'unlock'];
const names_name = (0,values/* text */.Qq)(`a name of ${NAME_RULE}`, NAME);
/** The key of a cluster or pool, for the JSON Schema. `namedEntries` checks the same rule with better messages. */
const nameKey = schemas/* string */.YjP().regex(NAME, (0,values/* expecting */.Kk)(NAME_RULE));
/** The clusters or pools of a mapping. */
function namedEntries(field, kind) {
    const entries = field.entries();
    for (const [key, value] of entries) {
        const subject = `${JSON.stringify(key.slice(0, 80))} cannot name a ${kind}`;
        if (!NAME.test(key))
            value.problem(`${subject}. Use ${NAME_RULE}.`, 'key');
        if (RESERVED_NAMES.includes(key))
            value.problem(`${subject}, as commands use that word. Choose another.`, 'key');
    }
    checkRenames(entries, kind);
    return entries;
}
function checkRenames(entries, kind) {
    const taken = new Set(entries.map(([key]) => key));
    for (const [, value] of entries) {
        const field = value.at('renamedFrom');
        const old = names_name.safeParse(field.value).data;
        if (old === undefined)
            continue;
        if (taken.has(old) || RESERVED_NAMES.includes(old)) {
            field.problem(`"${old}" is still in use as the name or old name of a ${kind}. Remove one of the two.`);
        }
        taken.add(old);
    }
}
const renamedFrom = names_name.optional().describe('Its former name, so that a rename deletes nothing.');
/** Derives a valid name from other text, such as the name of a folder or of another tool's pool. */
function nameFrom(source, taken = []) {
    const plain = source.toLowerCase().replace(/[^a-z0-9]+/g, '-');
    const stem = plain.slice(0, 58).replace(/^-|-$/g, '') || 'default';
    for (let number = 1;; number++) {
        const candidate = number === 1 ? stem : `${stem}-${number}`;
        if (!taken.includes(candidate) && !RESERVED_NAMES.includes(candidate))
            return candidate;
    }
}

;// CONCATENATED MODULE: ./src/config/target.ts


function isTarget(text) {
    const parts = text.split('/');
    return parts.length <= 2 && parts.every(part => NAME.test(part));
}
/** Reads `cluster/pool/node`. */
function parseNodeTarget(text) {
    const [, pool, node] = /^([^/]+\/[^/]+)\/([^/]+)$/.exec(text) ?? [];
    return pool && node && isTarget(pool) && (0,config_host/* isAddress */.PW)(node) ? { pool, node } : undefined;
}
function target_targetOf({ cluster, pool }) {
    return pool ? `${cluster}/${pool}` : cluster;
}
function splitTarget(target) {
    const [cluster = '', pool] = target.split('/');
    return { cluster, pool };
}
/** Whether `inner` is `outer` itself, or a pool of it. */
function covers(outer, inner) {
    return inner === outer || inner.startsWith(`${outer}/`);
}
function overlaps(a, b) {
    return covers(a, b) || covers(b, a);
}

// EXTERNAL MODULE: ./src/access/backup-file.ts + 1 modules
var backup_file = __webpack_require__(2902);
;// CONCATENATED MODULE: ./src/engine/backups.ts


function backupStoreOf(workspace, cluster) {
    const { backups } = workspace.client(cluster);
    if (backups)
        return backups;
    const { provider } = workspace.cluster(cluster);
    throw new base_errors/* Refusal */.P_(`${cluster}: nodepool takes no backups of a ${provider} cluster. Its provider keeps the datastore.`);
}
async function exportBackup(workspace, backup, to) {
    await (0,backup_file/* writeBackupFile */._)(to.path, backup, to.recipients);
    await to.deliver?.();
    // The record only silences a note in plans, and the API may be down, so a failure is just a warning.
    await backup.recordExport().catch((error) => {
        workspace.runtime.log.warn(backup.info.cluster, `the export was not recorded: ${(0,base_errors/* messageOf */.bD)(error)}`);
    });
}

// EXTERNAL MODULE: ./src/access/encrypt.ts
var encrypt = __webpack_require__(51943);
;// CONCATENATED MODULE: ./src/engine/recipients.ts


/** Resolves a policy's recipients. `problems` names those that have no usable key. Throws if none has one. */
async function fetchRecipients(kind, entries, fetchKeys) {
    const logins = entries.flatMap(entry => (entry.startsWith('@') ? [entry.slice(1)] : []));
    const keys = await Promise.all(logins.map(async (login) => [login, await fetchKeys(login)]));
    const { recipients, problems } = (0,encrypt/* readRecipients */.rZ)(entries, Object.fromEntries(keys), kind);
    if (recipients.length === 0)
        throw new base_errors/* UserError */.yo(`No recipient has a key that age can use. ${problems.join(' ')}`);
    return { recipients, problems };
}

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/plan/backups.ts

/** The UTC time, four random hex digits and, except in release 1.0.0, why it was taken. */
const BACKUP_NAME = /^\d{14}-[0-9a-f]{4}(-[-a-z]{1,30})?$/;
function createdAtOf(name) {
    return name.replace(/^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d).*/, '$1-$2-$3T$4:$5:$6Z');
}
/** `5 minutes`, `3 hours`, `12 days`. */
function backups_ageOf(name, now) {
    const minutes = Math.max(0, Math.floor((now - Date.parse(createdAtOf(name))) / 60_000));
    if (minutes < 120)
        return (0,base_text/* count */.U9)(minutes, 'minute');
    return minutes < 48 * 60 ? (0,base_text/* count */.U9)(Math.floor(minutes / 60), 'hour') : (0,base_text/* count */.U9)(Math.floor(minutes / 1440), 'day');
}

;// CONCATENATED MODULE: ./src/plan/operations/restore.ts

const RESTORE = {
    name: 'restore',
    flagHelp: 'put a k3s cluster back as it was in a backup, discarding every change since',
    parameter: { name: 'BACKUP', pattern: BACKUP_NAME, expected: "a backup's name, such as 20260314020000-9f3c-manual" },
    verb: 'Restore',
    leavesTargets: 'as-backup',
    acceptsNodes: false,
    needsOneCluster: true,
};

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/report/log-line.ts

/** Text without escape sequences, control characters and direction overrides, which could hide or redraw a screen. */
function log_line_printable(text) {
    return (0,external_node_util_.stripVTControlCharacters)(text)
        .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
        .replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '');
}
/** Text that an Actions runner cannot read as a command: `::` counts at a line's start, and `##[` anywhere in it. */
function neutralise(text) {
    return log_line_printable(text)
        .replace(/^([^\S\n]*)::/gm, '$1: :')
        .replaceAll('##[', '## [');
}

;// CONCATENATED MODULE: ./src/report/markdown.ts
// Markdown builders. Every value in a comment goes through one of these, so that it is escaped.

const oneLine = (value) => log_line_printable(value).replace(/\s+/g, ' ').trim();
/** Prose that cannot become formatting, HTML, a link, a mention or a reference to an issue. */
function markdown_text(value) {
    return oneLine(value)
        .replace(/(?<![A-Za-z0-9])@(?=\w)|#(?=\d)|\bGH-(?=\d)/gi, '$&\u2060')
        .replace(/[\\`*_[\]<>|~&$]|^[-+=#]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}
function fenceFor(value, minLength) {
    return '`'.repeat((value.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), minLength));
}
function code(value) {
    const line = oneLine(value) || ' ';
    const fence = fenceFor(line, 1);
    return line.includes('`') ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
function fenced(value, language = 'text') {
    const lines = log_line_printable(value).trimEnd();
    const fence = fenceFor(lines, 3);
    return `${fence}${language}\n${lines}\n${fence}`;
}
/** The cells are Markdown already. Rows past `maxItems` are only counted. */
function table(head, rows, maxItems = Infinity) {
    const line = (cells) => `| ${cells.map(cell => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
    const shown = truncateList(rows, maxItems, rest => [`and ${rest} more`, ...head.slice(1).map(() => '')]);
    return [line(head), `|${'---|'.repeat(head.length)}`, ...shown.map(line)].join('\n');
}
/** `summary` is plain text and `body` is Markdown. */
function details(summary, body) {
    const html = oneLine(summary).replace(/[&<>]/g, character => `&#${character.charCodeAt(0)};`);
    return `<details><summary>${html.replace(/[@]/g, '@\u2060')}</summary>\n\n${body}\n\n</details>`;
}
/** The items are Markdown already. */
function bullets(items, maxItems = Infinity) {
    return truncateList(items, maxItems, rest => `and ${rest} more`)
        .map(item => `- ${item}`)
        .join('\n');
}
function truncateList(items, maxItems, more) {
    return items.length > maxItems ? [...items.slice(0, maxItems), more(items.length - maxItems)] : items;
}
function clip(value, maxItems) {
    return value.length > maxItems ? `${value.slice(0, maxItems)}…` : value;
}
/** Joins the non-empty blocks with blank lines. */
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** The fullest rendering that fits. `render` is told how many items each of its lists may show. */
function fit({ maxBytes = 58_000, fullUrl }, render) {
    const full = render(Infinity);
    if (Buffer.byteLength(full) <= maxBytes)
        return full;
    const notice = `\n\n*Shortened to fit.${fullUrl ? ` [Read it in full](${fullUrl}).` : ''}*`;
    const limit = maxBytes - Buffer.byteLength(notice);
    for (const maxItems of [1000, 200, 50, 20, 5, 1]) {
        const shorter = render(maxItems);
        if (Buffer.byteLength(shorter) <= limit)
            return shorter + notice;
    }
    // Cutting at a line's end cannot leave a code span open, which would turn what it holds into Markdown.
    const bare = Buffer.from(render(0));
    return ((bare.length <= limit ? bare : bare.subarray(0, Math.max(0, bare.lastIndexOf('\n', limit)))).toString() + notice);
}

;// CONCATENATED MODULE: ./src/report/terminal.ts

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
function painter(colours) {
    return (text, colour) => colours && colour ? `\u001b[${CODES[colour]}m${printable(text)}\u001b[0m` : printable(text);
}
/** Lines of left-aligned columns. */
function terminal_columns(rows) {
    const cells = rows.map(row => row.map(cell => printable(cell).replaceAll('\n', ' ')));
    const widths = [];
    for (const row of cells)
        row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, cell.length)));
    return cells.map(row => row
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd());
}
function indent(text, prefix = '    ') {
    return text.trimEnd().replace(/^/gm, prefix);
}
/** Joins groups of lines, with a blank line between those that have any. */
function terminal_paragraphs(...groups) {
    return groups
        .filter(lines => lines.length > 0)
        .map(lines => lines.join('\n'))
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/report/backups.ts



function sizeOf(bytes) {
    return bytes === null ? '' : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
function backupListText(cluster, backups, now, paint) {
    if (backups.length === 0)
        return paint(`The servers of ${cluster} have no backups.`);
    const rows = backups.map(({ name, version, datastore, bytes, server }) => {
        return [name, ageOf(name, now), version ?? '', datastore ?? '', sizeOf(bytes), server];
    });
    const lines = columns([['NAME', 'AGE', 'VERSION', 'DATASTORE', 'SIZE', 'SERVER'], ...rows]);
    return lines.map(line => paint(line)).join('\n');
}
/** The line of `status` about a cluster's backups, if its provider takes any. */
function backups_backupStatusLines({ cluster, backups }) {
    if (!backups)
        return [];
    const { newest, exported } = backups;
    const stored = newest ? `its newest backup is ${newest.age} old (${newest.name})` : 'its servers have no backup';
    const copied = exported ? `The last one to leave its machines is ${exported.age} old` : 'None has left its machines';
    return [`${cluster}: ${stored}.${exported === undefined ? '' : ` ${copied}.`}`];
}
function uploadedBackupMarkdown({ info, url, days, restoreCommand }) {
    const what = `[${code(info.name)}](${url}), ${sizeOf(info.bytes)}`;
    const lead = `**Backup of ${code(info.cluster)}:** ${what}, is encrypted and kept for ${days} ${days === 1 ? 'day' : 'days'}.`;
    return `${lead} To restore it, comment on an issue:\n${fenced(restoreCommand)}`;
}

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
    const comparison = schemas/* object */.Ikc({ merge_base_commit: object });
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
    const base = await repository.call('GET /git/commits/{sha}', { sha: parent }, schemas/* object */.Ikc({ tree: object }));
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

;// CONCATENATED MODULE: ./src/github/artifacts.ts


const artifact = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    expired: schemas/* boolean */.zMY(),
    workflow_run: schemas/* object */.Ikc({
        id: schemas/* number */.aig(),
        repository_id: schemas/* number */.aig(),
        head_repository_id: schemas/* number */.aig(),
        head_branch: schemas/* string */.YjP().nullable(),
        head_sha: schemas/* string */.YjP(),
    }),
});
/**
 * The oldest unexpired artifact of this name that a run on `branch` uploaded. Any pull request's run, a fork's too, can
 * upload an artifact of any name, so the others are not trusted.
 */
async function findArtifact(repository, name, branch) {
    const page = schemas/* object */.Ikc({ artifacts: schemas/* array */.YOg(artifact) }).transform(reply => reply.artifacts);
    const all = await repository.list('GET /actions/artifacts', { name }, page);
    const [found] = all
        .filter(({ expired, workflow_run: run }) => {
        return !expired && run.head_branch === branch && run.head_repository_id === run.repository_id;
    })
        .sort((a, b) => a.id - b.id);
    if (!found)
        return undefined;
    // A run for a tag has the tag's name as its branch, so its commit must be on the branch too.
    const { id: run, head_sha: sha } = found.workflow_run;
    const base = await fetchMergeBase(repository, await fetchHead(repository, branch), sha);
    return base === sha ? { id: found.id, run } : undefined;
}

;// CONCATENATED MODULE: ./src/chatops/request/backup-artifacts.ts
// The backups that `command: backup` uploaded, as the source of a restore.



/** A backup's name is unique, so this needs no cluster, and survives a cluster's rename. */
const artifactNameOf = (backup) => `backup-${backup}`;
async function readBackupArtifact({ repository, runner, runtime }, defaultBranch, backup) {
    const name = artifactNameOf(backup);
    const artifact = await findArtifact(repository, name, defaultBranch);
    if (!artifact)
        return undefined;
    const source = `The artifact ${name}`;
    const { backupKey, sshKeyPassphrase } = runtime.credentials;
    if (!backupKey) {
        throw new base_errors/* UserError */.yo(`${source} is encrypted. Set the backup-key input to the private key of one of its recipients.`);
    }
    const folder = await runner.download(artifact);
    const { readBackupFile } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 2902));
    const keys = { files: [], credentials: { backupKey, sshKeyPassphrase }, env: undefined };
    return readBackupFile((0,external_node_path_.join)(folder, `${name}.age`), source, keys);
}

;// CONCATENATED MODULE: ./src/config/problems.ts


const MAX_SHOWN = 100;
/** `nodepools.yaml:12:7` */
function formatPosition({ file, line, column }) {
    return `${file}:${line}:${column}`;
}
/** Everything that is wrong with a file, in the order of its lines. */
class ConfigError extends base_errors/* UserError */.yo {
    name = 'ConfigError';
    problems;
    constructor(problems) {
        const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
        const lines = sorted.slice(0, MAX_SHOWN).map(problem => `${formatPosition(problem)}: ${problem.message}`);
        if (sorted.length > MAX_SHOWN)
            lines.push(`... and ${(0,base_text/* count */.U9)(sorted.length - MAX_SHOWN, 'more problem')}.`);
        super(lines.join('\n'));
        this.problems = sorted;
    }
}

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/config/yaml/scalars.ts

/** A tag that takes a scalar only if its value prints as exactly what was typed. */
function lossless(name, read) {
    return (0,js_yaml/* defineScalarTag */.Gf)(`tag:yaml.org,2002:${name}`, {
        implicit: true,
        identify: () => false,
        resolve(source) {
            const value = read(source);
            return value !== undefined && String(value) === source ? value : js_yaml/* NOT_RESOLVED */.Hg;
        },
    });
}
/**
 * YAML in which nothing typed is lost: `3` and `true` are a number and a boolean, but `12.10`, `007` and `True` stay
 * text. Where text is meant, `String(value)` is therefore always what the file says.
 */
const AS_TYPED = js_yaml/* FAILSAFE_SCHEMA */.uH.withTags(js_yaml/* nullCoreTag */.DX, lossless('bool', source => source === 'true'), lossless('int', source => (/^-?\d+$/.test(source) ? Number(source) : undefined)), lossless('float', source => (/^-?\d+\.\d+$/.test(source) ? Number(source) : undefined)), js_yaml/* mergeTag */.LJ);

;// CONCATENATED MODULE: ./src/config/yaml/spans.ts

/** Indexes the first document. An alias and a merge key lead to their anchor's text, which is what a user must fix. */
function indexSpans(source, events) {
    const anchors = new Map();
    let next = 1;
    function read() {
        const event = events[next++];
        if (!event || !('anchorStart' in event))
            return { start: -1 };
        const anchor = source.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return anchors.get(anchor) ?? { start: event.anchorStart };
        const span = event.type === js_yaml/* EVENT_ID */.hy.SCALAR
            ? { start: event.valueStart, scalar: event }
            : { start: event.start, children: event.type === js_yaml/* EVENT_ID */.hy.MAPPING ? readPairs() : readItems() };
        if (event.anchorStart >= 0)
            anchors.set(anchor, span);
        return span;
    }
    function atEnd() {
        const ended = (events[next]?.type ?? js_yaml/* EVENT_ID */.hy.POP) === js_yaml/* EVENT_ID */.hy.POP;
        if (ended)
            next++;
        return ended;
    }
    function readItems() {
        const items = new Map();
        while (!atEnd())
            items.set(String(items.size), read());
        return items;
    }
    function readPairs() {
        const pairs = new Map();
        while (!atEnd()) {
            const key = read();
            const name = key.scalar ? (0,js_yaml/* getScalarValue */.KE)(source, key.scalar) : '';
            const isList = events[next]?.type === js_yaml/* EVENT_ID */.hy.SEQUENCE;
            const value = read();
            if (name !== '<<')
                pairs.set(name, { ...value, keyStart: key.start });
            else
                for (const merged of isList ? (value.children?.values() ?? []) : [value])
                    mergeInto(pairs, merged);
        }
        return pairs;
    }
    return read();
}
function mergeInto(pairs, merged) {
    for (const [name, span] of merged.children ?? [])
        if (!pairs.has(name))
            pairs.set(name, span);
}
/** The spans from the root down the path, as far as it exists. */
function spansAlong(root, path) {
    const spans = [root];
    for (const step of path) {
        const child = spans.at(-1)?.children?.get(String(step));
        if (!child)
            break;
        spans.push(child);
    }
    return spans;
}

;// CONCATENATED MODULE: ./src/config/yaml/document.ts




const MAX_BYTES = 1024 * 1024;
const MAX_NODES = 200_000;
/** One YAML document: its value, and where each part of that value is written. */
class YamlDocument {
    file;
    text;
    /** Null for a file that holds nothing but comments. */
    value;
    #root;
    #lineStarts;
    constructor(file, content) {
        this.file = file;
        if (Buffer.byteLength(content) > MAX_BYTES) {
            throw new ConfigError([{ file, line: 1, column: 1, message: 'the file is over the limit of 1 MiB. Split it.' }]);
        }
        this.text = content;
        this.value = this.#load();
    }
    /** The spans from the root down the path, as far as it exists. */
    spans(path) {
        this.#root ??= indexSpans(this.text, (0,js_yaml/* parseEvents */.PH)(this.text, {}));
        return spansAlong(this.#root, path);
    }
    /** The position of a scalar. For anything else, that of its key, or of the nearest ancestor's. */
    locate(path, part = 'value') {
        const spans = this.spans(path);
        const { scalar, start = 0, keyStart = start } = spans.at(-1) ?? {};
        const atValue = part === 'value' && spans.length > path.length && scalar && start >= 0;
        return this.#positionOf(atValue ? start : keyStart);
    }
    #load() {
        const documents = this.#construct().filter(document => document !== null);
        if (documents.length > 1) {
            const second = [...this.text.matchAll(/^---/gm)].at(-1)?.index ?? 0;
            throw this.#error(second, 'the file holds several YAML documents. Remove this "---" and join them.');
        }
        if (exceedsNodeLimit(documents[0], MAX_NODES)) {
            throw this.#error(0, 'the file is over the limit of 200,000 YAML nodes once its aliases expand. Split it.');
        }
        return documents[0] ?? null;
    }
    #construct() {
        try {
            const options = { source: this.text, schema: AS_TYPED, maxTotalMergeKeys: MAX_NODES };
            return (0,js_yaml/* constructFromEvents */.fw)((0,js_yaml/* parseEvents */.PH)(this.text, {}), options);
        }
        catch (error) {
            if (!(error instanceof js_yaml/* YAMLException */.tB))
                throw error;
            // The exception's message quotes the source, which may be another tool's file with a password in it.
            throw this.#error(...explainSyntax(this.text, error.mark?.position ?? 0, error.reason));
        }
    }
    #error(offset, message) {
        return new ConfigError([{ ...this.#positionOf(offset), message }]);
    }
    #positionOf(offset) {
        this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), match => match.index + match[0].length)];
        let [low, high] = [0, this.#lineStarts.length - 1];
        while (low < high) {
            const middle = Math.ceil((low + high) / 2);
            if ((this.#lineStarts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return { file: this.file, line: low + 1, column: Math.max(0, offset - (this.#lineStarts[low] ?? 0)) + 1 };
    }
}
/** Parses an edited text, to compare it with the intended value. Undefined if the edit broke it. */
function valueIfValid(file, text) {
    try {
        return new YamlDocument(file, text).value;
    }
    catch (error) {
        if (error instanceof ConfigError)
            return undefined;
        throw error;
    }
}
/** Counts with a budget, so that an alias bomb or a cycle costs no more than a file at the limit. */
function exceedsNodeLimit(root, budget) {
    const waiting = [root];
    let seen = 1;
    while (waiting.length > 0 && seen <= budget) {
        const value = waiting.pop();
        if (typeof value !== 'object' || value === null)
            continue;
        const children = Object.values(value);
        seen += children.length * (Array.isArray(value) ? 1 : 2);
        for (const child of children)
            waiting.push(child);
    }
    return seen > budget;
}
const SYNTAX_CAUSES = [
    [/^<{7} /m, 'the file has a merge conflict. Resolve it.'],
    [/(?<=^ *)\t(?=[ \t]*[^\s#])/m, 'a tab indents this line, which YAML does not allow. Indent with spaces.'],
    [/(?<=^ *|[-:])\u00a0/m, 'this is a no-break space, probably pasted from a web page. Use plain spaces.'],
    [/^```/m, 'this is a Markdown fence, pasted along with the YAML. Remove it, and the one at the end.'],
];
function explainSyntax(text, offset, reason) {
    if (reason.includes('duplicated mapping key'))
        return [offset, 'this key is written twice here. Remove one.'];
    if (reason.includes('maxTotalMergeKeys'))
        return [offset, 'merge keys expand past the limit of 200,000 YAML nodes.'];
    for (const [pattern, message] of SYNTAX_CAUSES) {
        const match = pattern.exec(text);
        if (match)
            return [match.index, message];
    }
    if (text[offset] === '@')
        return [offset, 'YAML reserves "@" at the start of a value. Put the value in quotes.'];
    // These reasons quote the value, which may be a password.
    if (/\b(tag|alias|anchor)\b/.test(reason)) {
        return [offset, 'YAML reads this as an unknown tag or alias. Put a value that starts with !, * or & in quotes.'];
    }
    return [offset, `this is not valid YAML (${reason}). Check the indentation, quotes and brackets here.`];
}

;// CONCATENATED MODULE: ./src/config/yaml/field.ts



/**
 * One value in a document that is being parsed. Each is validated separately and an invalid one is undefined, so
 * that parsing continues and every problem is reported at once.
 */
class Field {
    document;
    value;
    path;
    /** The enclosing cluster or pool, as messages name it, such as `lab/gpu`. */
    #scope;
    #problems;
    constructor(document, value, path, problems, scope) {
        this.document = document;
        this.value = value ?? undefined;
        this.path = path;
        this.#problems = problems;
        this.#scope = scope;
    }
    /** Returns the result of `read`, or throws all the problems that it reported. */
    static read(document, read) {
        const problems = [];
        const result = read(new Field(document, document.value, [], problems));
        if (problems.length > 0)
            throw new ConfigError(problems);
        return result;
    }
    at(...steps) {
        const value = steps.reduce(childOf, this.value);
        return new Field(this.document, value, [...this.path, ...steps], this.#problems, this.#scope);
    }
    /** The same field, with messages about what is below it ending in `in <scope>`. */
    within(scope) {
        return new Field(this.document, this.value, this.path, this.#problems, scope);
    }
    get line() {
        return this.document.locate(this.path).line;
    }
    problem(message, part = 'value') {
        this.#problems.push({ ...this.document.locate(this.path, part), message });
    }
    parse(schema) {
        const result = schema.safeParse(this.value);
        for (const issue of result.error?.issues ?? [])
            this.#report(issue);
        return result.data;
    }
    /** Returns a mapping's valid keys. Those in `nested` are left for the caller to parse field by field. */
    keys(shape, ...nested) {
        const valid = {};
        if (this.#isMapping()) {
            for (const [key] of this.entries())
                if (!Object.hasOwn(shape, key))
                    this.unknownKey(key, Object.keys(shape));
            for (const [key, schema] of Object.entries(shape)) {
                const value = nested.some(name => name === key) ? undefined : this.at(key).parse(schema);
                if (value !== undefined)
                    valid[key] = value;
            }
        }
        return valid;
    }
    entries() {
        return this.#isMapping() ? Object.keys(this.value ?? {}).map(key => [key, this.at(key)]) : [];
    }
    items() {
        if (Array.isArray(this.value))
            return this.value.map((_item, index) => this.at(index));
        if (this.value !== undefined)
            this.problem(`${this.#subject()} must be a list: [a, b], or one "- item" per line.`);
        return [];
    }
    unknownKey(key, known) {
        const parent = this.#subject();
        const where = parent === 'the file' ? '' : ` in ${parent}`;
        const hint = /password|token|secret|identity|private/i.test(key)
            ? ' The file holds no secret: credentials are inputs of the Action, or NODEPOOL_* variables.'
            : (0,base_text/* didYouMean */.au)(key, known) || ` The keys here are ${(0,base_text/* list */.p_)(known)}.`;
        this.at(key).problem(`unknown key ${JSON.stringify(key.slice(0, 80))}${where}.${hint}`, 'key');
    }
    #isMapping() {
        if (this.value === undefined || (0,json/* isRecord */.u4)(this.value))
            return true;
        this.problem(`${this.#subject()} must be a mapping: one "key: value" per line, indented below it.`);
        return false;
    }
    /** `"ssh.port" in lab/gpu`, or just `lab/gpu` for the scope itself. */
    #subject() {
        const depth = this.#scope ? scopeDepth(this.path, this.#scope) : 0;
        const keys = this.path.slice(depth).filter(step => typeof step === 'string');
        if (keys.length === 0)
            return this.#scope ?? 'the file';
        const name = `${typeof this.path.at(-1) === 'number' ? 'an item of ' : ''}${JSON.stringify(keys.join('.'))}`;
        return this.#scope ? `${name} in ${this.#scope}` : name;
    }
    #report(issue) {
        const field = this.at(...issue.path.map(step => (typeof step === 'number' ? step : String(step))));
        // Of a union's alternatives, the one with the right type has the errors that are worth showing.
        const relevant = issue.code === 'invalid_union' && issue.errors.find(issues => !issues.some(isWrongType));
        if (relevant) {
            for (const inner of relevant)
                field.#report(inner);
        }
        else if (issue.code === 'unrecognized_keys') {
            for (const key of issue.keys)
                field.unknownKey(key, issue.message.split(' '));
        }
        else if (issue.code === 'invalid_key') {
            field.problem(`the key ${field.#subject()} ${issue.issues[0]?.message}`, 'key');
        }
        else {
            field.problem(`${field.#subject()} ${issue.message}`);
        }
    }
}
function isWrongType(issue) {
    return issue.path.length === 0 && ['invalid_type', 'invalid_value', 'invalid_union'].includes(issue.code);
}
/** How many steps of a path lead to the scope: `clusters.lab`, `clusters.lab.servers` or `clusters.lab.pools.gpu`. */
function scopeDepth(path, scope) {
    if (!scope.includes('/'))
        return 2;
    return path[2] === 'pools' ? 4 : 3;
}
function childOf(value, step) {
    return typeof value === 'object' && value !== null && Object.hasOwn(value, step)
        ? Reflect.get(value, step)
        : undefined;
}

;// CONCATENATED MODULE: ./src/config/policy.ts





const DEFAULT_POLICY_PATH = '.github/nodepool.yml';
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const GITHUB_LOGIN = '[A-Za-z0-9][-\\w]{0,38}';
const RECIPIENT = new RegExp(`^(@${GITHUB_LOGIN}|age1[02-9ac-hj-np-z]{58}|ssh-(ed25519|rsa) +AAAA[A-Za-z0-9+/]+=*( .*)?)$`);
const targets = (0,values/* listOf */.c3)((0,values/* text */.Qq)().refine(isTarget, (0,values/* expecting */.Kk)('a cluster or cluster/pool'))).optional();
const recipient = (0,values/* text */.Qq)()
    .transform(key => key.trim())
    .superRefine((key, context) => {
    if (RECIPIENT.test(key))
        return;
    // The value is never quoted, as it may be a private key.
    const message = /AGE-SECRET-KEY|PRIVATE KEY/.test(key)
        ? 'is a private key. Replace it with its public key, and treat it as leaked.'
        : 'must be an age key (age1...), an ssh-ed25519 or ssh-rsa public key, or "@login". age supports no other kind.';
    context.addIssue({ code: 'custom', message });
});
const POLICY_KEYS = {
    approvals: (0,values/* section */.uW)({
        role: (0,values/* oneOf */.yL)('write', 'maintain', 'admin').optional().describe('The minimum role of an approver. Default: `write`.'),
        users: (0,values/* listOf */.c3)((0,values/* text */.Qq)('a GitHub login (teams are not supported)', new RegExp(`^@?${GITHUB_LOGIN}$`)))
            .optional()
            .describe('If given, only these logins may approve. They need the role too.'),
        count: (0,values/* integer */.nd)(1, 10).optional().describe('How many people must approve. Default: 1.'),
        self: values/* flag */.Jt.optional().describe("Whether a change's own author may approve it. Default: `false`."),
        expires: values/* duration */.p0.optional().describe('How long an approval counts. Default: `24h`.'),
        checks: (0,values/* listOf */.c3)((0,values/* text */.Qq)()).optional().describe('Names of checks or statuses that must be green before an apply.'),
    })
        .refine(({ users = [], count = 1 }) => users.length === 0 || users.length >= count, 'asks for more approvers than "users" lists. Lower "count", or list more.')
        .optional()
        .describe('Who may approve a plan.'),
    protect: targets.describe('Targets that no plan may delete or replace.'),
    unattended: targets.describe('Targets that the default branch applies with no approval.'),
    limits: (0,values/* section */.uW)({
        nodesPerPool: (0,values/* integer */.nd)(0, 1_000_000).optional().describe('The maximum number of nodes that a pool may grow to.'),
    })
        .optional()
        .describe('Bounds on what a plan may ask for.'),
    allow: (0,values/* section */.uW)({
        gcloudFlags: (0,values/* listOf */.c3)((0,values/* text */.Qq)('a flag without its value, such as --enable-image-streaming', /^(--)?[a-z][-a-z0-9]*$/))
            .optional()
            .describe("The flags that a GKE pool's `extraArgs` may hold."),
        serviceAccounts: (0,values/* listOf */.c3)((0,values/* text */.Qq)("a service account's address", /^[-\w.]+@[-\w.]+$|^default$/))
            .optional()
            .describe("The accounts that a GKE pool's `serviceAccount` may name."),
    })
        .optional()
        .describe('What a pools file may ask of GKE.'),
    kubeconfig: (0,values/* section */.uW)({
        recipients: (0,values/* listOf */.c3)(recipient).optional().describe('age keys, SSH public keys, or `"@login"` for a user\'s keys.'),
        expires: values/* duration */.p0
            .refine(ms => ms >= HOUR / 6, 'must be at least 10m, the minimum lifetime of a Kubernetes token.')
            .optional()
            .describe("How long a kubeconfig's token works. Default: `7d`."),
    })
        .optional()
        .describe('Who can open the kubeconfig artifact.'),
    backup: (0,values/* section */.uW)({
        recipients: (0,values/* listOf */.c3)(recipient).optional().describe('Who can open a backup: the same forms as for a kubeconfig.'),
        keep: values/* duration */.p0
            .refine(ms => ms >= DAY && ms <= 400 * DAY, 'must be from 1d to 400d, the limits of a GitHub artifact.')
            .optional()
            .describe("How long a backup's artifact is kept, up to the repository's own limit. Default: `30d`."),
    })
        .optional()
        .describe('Backups that leave the machines.'),
};
/** Without content, returns the defaults. Throws a `ConfigError` with every problem of the file. */
function parsePolicy(path, content) {
    const document = new YamlDocument(path, content ?? '');
    const keys = Field.read(document, root => root.keys(POLICY_KEYS));
    const { role = 'write', users = [], count = 1, self = false, expires = 24 * HOUR, checks = [] } = keys.approvals ?? {};
    const logins = users.map(user => user.replace(/^@/, '').toLowerCase());
    return {
        path,
        approvals: { role, users: logins, count, self, expiresMs: expires, checks },
        protect: keys.protect ?? [],
        unattended: keys.unattended ?? [],
        limits: keys.limits ?? {},
        allow: {
            gcloudFlags: keys.allow?.gcloudFlags?.map(name => name.replace(/^(--)?/, '--')) ?? [],
            serviceAccounts: keys.allow?.serviceAccounts ?? [],
        },
        kubeconfig: { recipients: keys.kubeconfig?.recipients ?? [], expiresMs: keys.kubeconfig?.expires ?? 7 * 24 * HOUR },
        backup: { recipients: keys.backup?.recipients ?? [], keepMs: keys.backup?.keep ?? 30 * DAY },
        locate: at => (content === undefined ? path : formatPosition(document.locate(at))),
    };
}

;// CONCATENATED MODULE: ./src/config/other-tools.ts
// Another tool's file would give a page of unknown keys. One line that points to `import` helps more.


function refuseIniInventory(file, content) {
    const start = content.slice(0, 16_384);
    if (/^\[[-\w:]+\][ \t]*$/m.test(start) && !/^clusters:/m.test(start))
        throw pointToImport(file, 'ansible');
}
function refuseOtherYaml({ file, value }) {
    if (!(0,json/* isRecord */.u4)(value) || 'clusters' in value)
        return;
    const groups = Object.entries(value).flatMap(([key, group]) => ((0,json/* isRecord */.u4)(group) && key !== 'servers' ? [group] : []));
    if (groups.some(group => Array.isArray(group.hosts)))
        throw pointToImport(file, 'skypilot');
    if (groups.some(group => (0,json/* isRecord */.u4)(group.children) || (0,json/* isRecord */.u4)(group.hosts)))
        throw pointToImport(file, 'ansible');
}
function pointToImport(file, tool) {
    const kind = tool === 'skypilot' ? "SkyPilot's list of SSH node pools" : 'an Ansible inventory';
    const message = `this looks like ${kind}, not a pools file. Convert it: nodepool import ${tool} ${file}`;
    return new ConfigError([{ file, line: 1, column: 1, message }]);
}

;// CONCATENATED MODULE: ./src/config/pools-file.ts








const DEFAULT_OWNER = 'default';
const DEFAULT_POOLS_PATH = 'nodepools.yaml';
const owner = names_name.optional().describe('Who owns these pools. It marks every node. Default: `default`.');
/** Throws a `ConfigError` with every problem of the file. */
function parsePoolsFileWith(path, content, readers) {
    const providerName = (0,values/* oneOf */.yL)(...readers.map(reader => reader.name));
    refuseIniInventory(path, content);
    const document = new YamlDocument(path, content);
    refuseOtherYaml(document);
    return Field.read(document, root => {
        for (const [key] of root.entries()) {
            if (!['name', 'clusters'].includes(key) && !key.startsWith('x-'))
                root.unknownKey(key, ['name', 'clusters']);
        }
        if (root.value === undefined || ((0,json/* isRecord */.u4)(root.value) && !('clusters' in root.value))) {
            root.problem('the file has no "clusters". Add them, or run "nodepool init" for a file to start from.');
        }
        const onHost = duplicateHostChecker();
        const clusters = namedEntries(root.at('clusters'), 'cluster').flatMap(([key, entry]) => {
            const field = entry.within(key);
            const provider = field.at('provider').parse(providerName);
            const reader = readers.find(each => each.name === provider);
            return reader ? [reader.readCluster(key, field, onHost)] : [];
        });
        const locate = (at) => formatPosition(document.locate(at));
        return { path, owner: root.at('name').parse(owner) ?? DEFAULT_OWNER, clusters, locate };
    });
}
/** Where a pools file's host keys are kept: `nodepools.known_hosts` for `nodepools.yaml`. */
function knownHostsPath(poolsPath) {
    return `${poolsPath.replace(/\.ya?ml$/i, '')}.known_hosts`;
}
/** The paths to try for a YAML file, in order: people use both extensions. */
function yamlVariantsOf(path) {
    const other = path.replace(/\.ya?ml$/, ending => (ending === '.yml' ? '.yaml' : '.yml'));
    return other === path ? [path] : [path, other];
}
function duplicateHostChecker() {
    const seen = new Map();
    let hosts = 0;
    const once = (key, field, message) => {
        const first = seen.get(key);
        if (first)
            field.problem(message(first.line));
        else
            seen.set(key, field);
    };
    return ({ address, port, jump, name: node }, field, cluster) => {
        if (++hosts === config_host/* MAX_HOSTS */.pS + 1)
            field.problem('the file is over the limit of 5,000 hosts. Split it.');
        once((0,config_host/* endpointOf */.X5)({ address, port, jump }), field, line => {
            return `${(0,config_host/* formatEndpoint */.T0)({ address, port })} is listed on line ${line} too. A host can be in only one pool: remove one.`;
        });
        if (node === undefined)
            return;
        once(`${cluster}/${node}`, field.at('name'), line => `the host on line ${line} is named "${node}" too. Rename one.`);
    };
}

// EXTERNAL MODULE: ./src/base/encoding.ts
var encoding = __webpack_require__(22708);
// EXTERNAL MODULE: ./src/access/tunnel/spec.ts
var spec = __webpack_require__(35230);
;// CONCATENATED MODULE: ./src/providers/gke/access.ts

// gcloud prints the credential in kubectl's own format, so neither gke-gcloud-auth-plugin nor a shell is needed. It has
// no expiry time, because gcloud does not know one for some logins. kubectl runs the command again after a 401.
const CREDENTIAL = { apiVersion: spec/* EXEC_API */.XS, kind: 'ExecCredential', status: { token: 'TOKEN' } };
const TEMPLATE = JSON.stringify(CREDENTIAL).replace(/[{}]/g, '$&$&').replace('TOKEN', '{0}');
/** The kubeconfig holds no credential: each user authenticates with their own gcloud login. */
function accessTo(cluster, live) {
    const format = `--format=value(format('${TEMPLATE}',credential.access_token))`;
    const installHint = 'Install the Google Cloud CLI, and run "gcloud auth login".';
    return {
        cluster,
        ...endpointOf(live),
        user: { kind: 'exec', command: 'gcloud', args: ['config', 'config-helper', '--min-expiry=5m', format], installHint },
    };
}
/** The IP endpoint, unless it is disabled, or is restricted while the DNS endpoint allows external traffic. */
function endpointOf(live) {
    const { dnsEndpointConfig: dns, ipEndpointsConfig: ip } = live.controlPlaneEndpointsConfig;
    const restricted = ip && (!ip.enablePublicEndpoint || ip.authorizedNetworksConfig.enabled);
    if (dns.endpoint && (ip?.enabled === false || (restricted && dns.allowExternalTraffic)))
        return { server: `https://${dns.endpoint}` };
    const certificateAuthority = Buffer.from(live.masterAuth.clusterCaCertificate, 'base64').toString();
    return { server: `https://${live.endpoint}`, certificateAuthority };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/base/shared-poll.ts
/** Batches reads: all callers that are waiting share the next one, so a hundred waiters cost no more calls than one. */
class SharedPoll {
    #read;
    #delay;
    #previous = Promise.resolve();
    #next;
    /** Reads never overlap, and `delay` is awaited before each. */
    constructor(read, delay = async () => { }) {
        this.#read = read;
        this.#delay = delay;
    }
    /** The result of a read that starts after this call. */
    next() {
        if (this.#next)
            return this.#next;
        const next = this.#previous.then(this.#delay).then(() => {
            this.#next = undefined;
            return this.#read();
        });
        this.#next = next;
        this.#previous = next.catch(() => { });
        return next;
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/change.ts
/**
 * The stages of an apply, in order. `release` frees reserved nodes that `change` needs; `retire` deletes the other node
 * pools that are no longer wanted.
 */
const STAGES = ['prepare', 'release', 'change', 'retire', 'record'];

;// CONCATENATED MODULE: ./src/providers/gke/gcloud/address.ts
function locationFlags({ project, location }) {
    return [`--project=${project}`, `--location=${location}`];
}
/** The last part of a resource's URL or path. */
function lastPart(link) {
    return link.slice(link.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./src/providers/gke/gcloud/errors.ts

class GcloudError extends base_errors/* UserError */.yo {
    name = 'GcloudError';
    kind;
    /** gcloud's own error text, on one line. */
    reason;
    /** The message without its `where` prefix, for a caller that has a more exact location. */
    explanation;
    constructor(where, kind, reason, explanation = reason) {
        super(`${where}: ${explanation}`);
        this.kind = kind;
        this.reason = reason;
        this.explanation = explanation;
    }
}
const BUSY = /incompatible operation|Please wait and try again|is currently being created, deleted|Too many operations|code=429/i;
const LOGIN = /not currently have an active account|code=401|HTTPError 401|Reauthentication|refreshing your current auth|invalid authentication|gcloud auth login/i;
const TRANSIENT = /(code=|HTTPError )(5\d\d|429)|gcloud crashed|ConnectionError|timed out|network connection|internal error/i;
function explainFailure(where, { exitCode, code, signal, timedOut, stderr }) {
    const reason = reasonOf(stderr);
    const failure = (kind, explanation) => new GcloudError(where, kind, reason, explanation);
    if (code === 'ENOENT') {
        return failure('missing', 'gcloud is not on the PATH. Install the Google Cloud CLI, or add google-github-actions/setup-gcloud to the job.');
    }
    if (exitCode === undefined)
        return failure('transient', `gcloud ${timedOut ? 'timed out' : `was terminated by ${signal ?? code}`}.`);
    if (exitCode === 2)
        return failure('usage', `gcloud rejected the command: ${reason}`);
    if (BUSY.test(reason))
        return failure('busy');
    if (TRANSIENT.test(reason))
        return failure('transient', `gcloud's request to Google failed: ${reason}`);
    if (LOGIN.test(stderr)) {
        return failure('login', `gcloud is not logged in. Run "gcloud auth login", or add google-github-actions/auth to the job. gcloud reported: ${reason}`);
    }
    const permission = /Required ["']([\w.]+)["'] permission/.exec(reason)?.[1];
    if (permission)
        return failure('permission', `gcloud's account lacks the permission ${permission}. Grant it ${roleWith(permission)}.`);
    return failure(/code=404|HTTPError 404|was not found/.test(reason) ? 'not-found' : 'refused');
}
function roleWith(permission) {
    if (permission.startsWith('container.'))
        return 'roles/container.clusterAdmin';
    if (/\.(get|list)$/.test(permission))
        return 'roles/compute.viewer';
    return 'roles/compute.instanceAdmin.v1, or a custom role with that permission';
}
function reasonOf(stderr) {
    const start = stderr.search(/^(ERROR|WARNING: Some requests)/m);
    return errors_oneLine(stderr
        .slice(Math.max(0, start))
        .replace(/^ERROR: (\(gcloud[^)]*\) )?(ResponseError: )?|^WARNING: /, '')
        .split(/This command is authenticated|To search the help text|Usage: gcloud|Please run:|If you would like to report/)[0] ?? '');
}
function errors_oneLine(text) {
    return text.replace(/\s+/g, ' ').trim().slice(0, 600);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/providers/gke/observe/replies.ts
// The parts of the GKE API's responses that we read. Google's JSON omits fields that are zero, false or empty.

const replies_text = schemas/* string */.YjP().default('');
const texts = schemas/* array */.YOg(schemas/* string */.YjP()).default([]);
const flag = schemas/* boolean */.zMY().default(false);
/** 64-bit numbers come as strings. */
const amount = coerce/* number */.ai().default(0);
const switched = schemas/* object */.Ikc({ enabled: flag }).prefault({});
const nodeConfig = schemas/* object */.Ikc({
    machineType: replies_text,
    labels: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}),
    taints: schemas/* array */.YOg(schemas/* object */.Ikc({ key: schemas/* string */.YjP(), value: replies_text, effect: replies_text })).default([]),
    tags: texts,
    diskSizeGb: amount,
    diskType: replies_text,
    imageType: replies_text,
    serviceAccount: schemas/* string */.YjP().default('default'),
    oauthScopes: texts,
    accelerators: schemas/* array */.YOg(schemas/* object */.Ikc({
        acceleratorType: schemas/* string */.YjP(),
        acceleratorCount: amount,
        gpuDriverInstallationConfig: schemas/* object */.Ikc({ gpuDriverVersion: replies_text }).prefault({}),
    }))
        .default([]),
    spot: flag,
    preemptible: flag,
    flexStart: flag,
    reservationAffinity: schemas/* object */.Ikc({ consumeReservationType: replies_text, values: texts }).prefault({}),
    gvnic: switched,
    workloadMetadataConfig: schemas/* object */.Ikc({ mode: replies_text }).prefault({}),
    hostMaintenancePolicy: schemas/* object */.Ikc({ maintenanceInterval: replies_text }).prefault({}),
});
const nodePool = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    status: replies_text,
    statusMessage: replies_text,
    conditions: schemas/* array */.YOg(schemas/* object */.Ikc({ message: replies_text })).default([]),
    version: replies_text,
    locations: texts,
    initialNodeCount: amount,
    instanceGroupUrls: texts,
    config: nodeConfig.prefault({}),
    autoscaling: schemas/* object */.Ikc({
        enabled: flag,
        autoprovisioned: flag,
        minNodeCount: amount,
        maxNodeCount: amount,
        totalMinNodeCount: amount,
        totalMaxNodeCount: amount,
    })
        .prefault({}),
    autopilotConfig: switched,
    management: schemas/* object */.Ikc({ autoRepair: flag, autoUpgrade: flag }).prefault({}),
    upgradeSettings: schemas/* object */.Ikc({ maxSurge: amount, maxUnavailable: amount, strategy: replies_text }).prefault({}),
    placementPolicy: schemas/* object */.Ikc({ tpuTopology: replies_text, policyName: replies_text }).prefault({}),
    maxPodsConstraint: schemas/* object */.Ikc({ maxPodsPerNode: amount }).prefault({}),
    networkConfig: schemas/* object */.Ikc({
        acceleratorNetworkProfile: replies_text,
        additionalNodeNetworkConfigs: schemas/* array */.YOg(schemas/* object */.Ikc({ network: replies_text, subnetwork: replies_text })).default([]),
    })
        .prefault({}),
    nodeDrainConfig: schemas/* object */.Ikc({ respectPdbDuringNodePoolDeletion: flag }).prefault({}),
});
const replies_cluster = schemas/* object */.Ikc({
    currentMasterVersion: schemas/* string */.YjP(),
    locations: texts,
    nodePools: schemas/* array */.YOg(nodePool).default([]),
    autopilot: switched,
    networkConfig: schemas/* object */.Ikc({ network: replies_text, datapathProvider: replies_text }).prefault({}),
    releaseChannel: schemas/* object */.Ikc({ channel: schemas/* string */.YjP().default('UNSPECIFIED') }).prefault({}),
    workloadIdentityConfig: schemas/* object */.Ikc({ workloadPool: replies_text }).prefault({}),
    autoscaling: schemas/* object */.Ikc({
        enableNodeAutoprovisioning: flag,
        resourceLimits: schemas/* array */.YOg(schemas/* object */.Ikc({ resourceType: replies_text, minimum: amount, maximum: amount })).default([]),
    })
        .prefault({}),
    endpoint: replies_text,
    masterAuth: schemas/* object */.Ikc({ clusterCaCertificate: replies_text }).prefault({}),
    controlPlaneEndpointsConfig: schemas/* object */.Ikc({
        dnsEndpointConfig: schemas/* object */.Ikc({ endpoint: replies_text, allowExternalTraffic: flag }).prefault({}),
        ipEndpointsConfig: schemas/* object */.Ikc({ enabled: flag, enablePublicEndpoint: flag, authorizedNetworksConfig: switched })
            .optional(),
    })
        .prefault({}),
});
const operation = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    operationType: replies_text,
    status: replies_text,
    targetLink: replies_text,
    startTime: replies_text,
    statusMessage: replies_text,
    error: schemas/* object */.Ikc({ message: replies_text }).optional(),
});
const serverConfig = schemas/* object */.Ikc({
    validNodeVersions: texts,
    channels: schemas/* array */.YOg(schemas/* object */.Ikc({ channel: replies_text, validVersions: texts })).default([]),
});

;// CONCATENATED MODULE: ./src/providers/gke/observe/operations.ts




/** The operations on a cluster and its pools, oldest first. */
async function listOperations(gcloud, address) {
    const command = ['container', 'operations', 'list', ...locationFlags(address)];
    const all = await gcloud.read(command, schemas/* array */.YOg(operation), Object.keys(operation.shape).join(','));
    return all
        .filter(({ targetLink }) => `${targetLink}/`.includes(`/${address.location}/clusters/${address.gkeName}/`))
        .sort((a, b) => Date.parse(a.startTime) - Date.parse(b.startTime));
}
function isOnPool({ targetLink }, pool) {
    return targetLink.endsWith(`/nodePools/${pool}`);
}
/** `DONE` only means that an operation has ended. It failed or was cancelled if it has an error or a status message. */
function failureOf({ status, error, statusMessage }) {
    if (status !== 'DONE' || (!error && !statusMessage))
        return undefined;
    return errors_oneLine(error?.message || statusMessage || 'GKE gave no reason.');
}
/**
 * After a failed upgrade, the node pool's `version` may not be what its nodes run. Most other rolling updates also have
 * the type UPGRADE_NODES.
 */
function hasUnfinishedUpgrade(operations, pool) {
    const types = ['CREATE_NODE_POOL', 'UPGRADE_NODES', 'AUTO_UPGRADE_NODES'];
    const last = operations.findLast(each => isOnPool(each, pool) && types.includes(each.operationType));
    return last?.operationType === 'UPGRADE_NODES' && failureOf(last) !== undefined;
}

;// CONCATENATED MODULE: ./src/providers/gke/observe/cluster.ts







/** Only the beta track shows `hostMaintenancePolicy`. */
async function observe(gcloud, address, track = 'ga') {
    const reads = [
        describeCluster(gcloud, address, track),
        listOperations(gcloud, address),
        readGroupSizes(gcloud, address),
    ];
    await (0,base_errors/* allOrThrow */.Fp)(reads);
    const [cluster, operations, sizes] = await Promise.all(reads);
    return { cluster, operations, ...sizes };
}
async function describeCluster(gcloud, address, track = 'ga') {
    const command = ['container', 'clusters', 'describe', address.gkeName, ...locationFlags(address)];
    try {
        const cluster = await gcloud.read(track === 'beta' ? ['beta', ...command] : command, replies_cluster);
        return { ...cluster, nodePools: cluster.nodePools.toSorted((a, b) => (0,base_text/* compareNames */.MP)(a.name, b.name)) };
    }
    catch (cause) {
        if (!(cause instanceof GcloudError) || cause.kind !== 'not-found')
            throw cause;
        const hint = 'Check "project", "location" and "name". The cluster must exist already: only its pools are managed.';
        throw new base_errors/* UserError */.yo(`There is no GKE cluster ${address.gkeName} in ${address.location} of the project ${address.project}. ${hint}`, { cause });
    }
}
async function readGroupSizes(gcloud, { project }) {
    const command = ['compute', 'instance-groups', 'managed', 'list', `--project=${project}`];
    const reply = schemas/* array */.YOg(schemas/* object */.Ikc({ selfLink: schemas/* string */.YjP(), targetSize: amount }));
    try {
        const groups = await gcloud.read(command, reply, 'selfLink,targetSize');
        return { groupSizes: new Map(groups.map(group => [groupKey(group.selfLink), group.targetSize])) };
    }
    catch (error) {
        if (!(error instanceof GcloudError))
            throw error;
        return { groupSizes: new Map(), sizesError: error.message };
    }
}
function groupKey(url) {
    return url.replace(/^.*\/zones\/([^/]+)\/[^/]+\//, '$1/');
}
/** The node count of each zone. Undefined if an instance group was not found: its size is then unknown, not zero. */
function sizesOf({ groupSizes }, pool) {
    const byZone = new Map();
    for (const key of pool.instanceGroupUrls.map(groupKey)) {
        const [size, zone = ''] = [groupSizes.get(key), key.split('/')[0]];
        if (size === undefined)
            return undefined;
        byZone.set(zone, (byZone.get(zone) ?? 0) + size);
    }
    return byZone.size > 0 ? [...byZone.values()] : undefined;
}
function nodeCountOf(observed, pool) {
    return sizesOf(observed, pool)?.reduce((sum, size) => sum + size, 0);
}

;// CONCATENATED MODULE: ./src/providers/gke/config/extra-args.ts
/**
 * The flags that each key controls. In `extraArgs`, one would create a node pool that the next plan wants to change.
 */
const FLAGS_OF_KEY = {
    machineType: 'machine-type',
    device: 'tpu-topology',
    accelerator: 'accelerator',
    nodes: 'num-nodes enable-autoscaling enable-autoprovisioning min-nodes max-nodes total-min-nodes total-max-nodes',
    zones: 'node-locations',
    capacity: 'spot preemptible flex-start reservation reservation-affinity',
    version: 'node-version',
    labels: 'node-labels',
    taints: 'node-taints',
    tags: 'tags',
    disk: 'disk-size disk-type',
    imageType: 'image-type',
    serviceAccount: 'service-account',
    scopes: 'scopes',
    networks: 'additional-node-network accelerator-network-profile',
    gvnic: 'enable-gvnic',
    maxPodsPerNode: 'max-pods-per-node',
    hostMaintenanceInterval: 'host-maintenance-interval',
    autoUpgrade: 'enable-autoupgrade',
    autoRepair: 'enable-autorepair',
    workloadIdentity: 'workload-metadata workload-metadata-from-node',
    rollout: 'max-surge-upgrade max-unavailable-upgrade',
};
/** Flags that change gcloud's target, its account or its output. */
const GLOBAL_FLAGS = 'access-token-file account async billing-project cluster configuration flags-file flatten format help ' +
    'impersonate-service-account location log-http project quiet region trace-token user-output-enabled verbosity zone';
/** `--labels` for `--labels=a=b`. */
function flagOf(argument) {
    return argument.replace(/=.*/, '');
}
function checkExtraArgs(field, extraArgs) {
    for (const [index, flag] of extraArgs.map(flagOf).entries()) {
        const isAmong = (names) => names.split(' ').includes(flag.replace(/^--(no-)?/, ''));
        const key = Object.entries(FLAGS_OF_KEY).find(([, names]) => isAmong(names))?.[0];
        if (key)
            field.at(index).problem(`${flag} cannot be an extra argument. Use the key "${key}".`);
        if (isAmong(GLOBAL_FLAGS))
            field.at(index).problem(`${flag} is not a setting of the pool. Remove it.`);
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/context.ts
/** Thrown instead of starting an operation after the run has been asked to stop. */
class RunStopped extends Error {
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/run-gke-operation.ts







const run_gke_operation_HOUR = 3_600_000;
const BUSY_TIMEOUT_MS = run_gke_operation_HOUR;
const OPERATION_TIMEOUT_MS = 5 * run_gke_operation_HOUR;
const MAX_TRANSIENT_FAILURES = 3;
/** `clusters resize` and `clusters upgrade` print `[]` in place of their operation. */
const started = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).transform(({ name }) => name),
    schemas/* array */.YOg(schemas/* unknown */.L5J()).transform(() => ''),
]);
/**
 * Starts an operation once GKE accepts it, and waits until it ends. gcloud's exit code is unreliable for both success
 * and failure, so the operation's own result decides.
 */
async function runGkeOperation(context, request) {
    const ended = await waitForEnd(context, await start(context, request));
    const failure = failureOf(ended);
    if (failure)
        throw new base_errors/* UserError */.yo(`${context.where}: ${explainShortage(failure)}`);
}
/** Adds the cause and a hint to GKE's error text if it reports a stockout or an exceeded quota. */
function explainShortage(text) {
    const sentence = text.replace(/\.?$/, '.');
    if (/GCE_STOCKOUT|not have enough resources|lack of capacity|resource is exhausted|RESOURCE_POOL_EXHAUSTED/i.test(text)) {
        return `Google has no capacity for this machine type (a stockout): ${sentence} Try again later, in another zone, or with a reservation.`;
    }
    return /quota/i.test(text)
        ? `the project is out of quota: ${sentence} Request a quota increase, or use fewer nodes.`
        : text;
}
async function start(context, request) {
    const { cluster, gcloud, poller, clock, stop, where } = context;
    const deadline = clock.now() + BUSY_TIMEOUT_MS;
    for (let waits = 0, failures = 0;;) {
        const known = new Set(poller.latest.map(({ name }) => name));
        const isOurs = (each) => !known.has(each.name) && isOnPool(each, request.pool) && each.operationType === request.type;
        const findOurs = async () => (await poller.next()).findLast(isOurs)?.name;
        try {
            const name = await gcloud.change([...request.command, ...locationFlags(cluster), '--async'], started, stop);
            if (name === undefined)
                throw new RunStopped();
            const found = name || ((await findOurs()) ?? (await findOurs()));
            if (found)
                return found;
            throw new base_errors/* UserError */.yo(`${where}: GKE accepted the request, but lists no operation for it. Plan again to see what is left.`);
        }
        catch (error) {
            if (!(error instanceof GcloudError))
                throw error;
            if (error.kind === 'busy' && clock.now() < deadline) {
                await waitUntilNotBusy(context, error.reason, waits++, deadline);
                continue;
            }
            if (error.kind === 'busy')
                throw new base_errors/* UserError */.yo(`${where}: GKE was still busy after ${(0,duration/* formatDuration */.a3)(BUSY_TIMEOUT_MS)}: ${error.reason}`);
            // gcloud also fails if GKE accepted the request but the response, or gcloud's own poll of the operation, was
            // lost.
            const found = await findOurs();
            if (found)
                return found;
            if (error.kind === 'transient' && ++failures < MAX_TRANSIENT_FAILURES)
                continue;
            const reason = error.kind === 'refused' ? explainShortage(error.reason) : error.explanation;
            throw new base_errors/* UserError */.yo(`${where}: ${reason}`, { cause: error });
        }
    }
}
async function waitUntilNotBusy({ poller, clock, stop, logInfo }, reason, waits, deadline) {
    if (waits === 0)
        logInfo(`waiting for GKE: ${reason}`);
    const other = /operation-[-\w]*\w/.exec(reason)?.[0];
    const earliest = clock.now() + (other ? 0 : Math.min(30_000, 1000 * 2 ** waits));
    while (!stop.aborted && clock.now() < deadline) {
        const running = (await poller.next()).some(({ name, status }) => name === other && status !== 'DONE');
        if (!running && clock.now() >= earliest)
            return;
    }
}
async function waitForEnd({ poller, clock, where }, name) {
    const deadline = clock.now() + OPERATION_TIMEOUT_MS;
    for (let seen = poller.latest; clock.now() < deadline; seen = await poller.next()) {
        const ended = seen.find(each => each.name === name && each.status === 'DONE');
        if (ended)
            return ended;
    }
    throw new base_errors/* UserError */.yo(`${where}: ${name} has not finished after ${(0,duration/* formatDuration */.a3)(OPERATION_TIMEOUT_MS)}. It is still running in GKE. Plan again once it has finished.`);
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/change-pool.ts


async function changePool(context, { kind, pool, flags }) {
    const { gkeName } = context.cluster;
    const isUpdate = kind === 'update';
    context.logInfo(`${kind} ${(isUpdate ? flags.map(flagOf) : flags).join(' ')}`);
    const subject = isUpdate
        ? ['node-pools', kind, pool, `--cluster=${gkeName}`]
        : ['clusters', kind, gkeName, `--node-pool=${pool}`];
    const type = kind === 'resize' ? 'SET_NODE_POOL_SIZE' : 'UPGRADE_NODES';
    await runGkeOperation(context, { pool, command: ['container', ...subject, ...flags], type });
}

;// CONCATENATED MODULE: ./src/providers/gke/devices/machines.ts
function gpu(name, machineType, accelerator, chipsPerVm, needs = {}) {
    const plain = { vmsPerSlice: 1, placement: 'none', networkProfile: false };
    return { name, shortName: name, kind: 'GPU', machineType, accelerator, chipsPerVm, ...plain, ...needs };
}
function cpus(machineType, maxVms) {
    const chipsPerVm = Number(machineType.split('-').at(-1));
    return Array.from({ length: Math.log2(maxVms) + 1 }, (_, power) => {
        const name = `${machineType}-${2 ** power}`;
        return {
            name,
            shortName: name,
            kind: 'CPU',
            machineType,
            chipsPerVm,
            vmsPerSlice: 2 ** power,
            placement: 'none',
            networkProfile: false,
        };
    });
}
const NETWORKED = { networkProfile: true };
const RACK = { ...NETWORKED, topology: '1x72', placement: 'workload-policy' };
const GPUS = [
    ...[1, 2, 4, 8].map(chips => gpu(`l4-${chips}`, `g2-standard-${chips * 12}`, 'nvidia-l4', chips)),
    ...[1, 2, 4, 8].map(chips => gpu(`a100-40gb-${chips}`, `a2-highgpu-${chips}g`, 'nvidia-tesla-a100', chips)),
    gpu('h100-80gb-8', 'a3-highgpu-8g', 'nvidia-h100-80gb', 8, NETWORKED),
    gpu('h100-mega-80gb-8', 'a3-megagpu-8g', 'nvidia-h100-mega-80gb', 8, { ...NETWORKED, maxPodsPerNode: 32 }),
    gpu('h200-141gb-8', 'a3-ultragpu-8g', 'nvidia-h200-141gb', 8, NETWORKED),
    gpu('b200-8', 'a4-highgpu-8g', 'nvidia-b200', 8, NETWORKED),
    gpu('gb200-4', 'a4x-highgpu-4g', 'nvidia-gb200', 4, RACK),
    gpu('gb200-4-nolssd', 'a4x-highgpu-4g-nolssd', 'nvidia-gb200', 4, RACK),
];
const CPUS = [
    ...cpus('m1-megamem-96', 1),
    ...cpus('n2-standard-4', 256),
    ...cpus('n2-standard-32', 2048),
    ...cpus('n2-standard-64', 1),
];
/** The VMs in a GB200 rack of 72 GPUs. One workload policy covers at most one rack. */
const VMS_PER_RACK = 18;
/** The fourth generation boots only from Hyperdisk, which older machines cannot boot from. */
function needsHyperdisk(machineType) {
    return /^[a-z]4[a-z]?-/.test(machineType);
}
function isArm(machineType) {
    return /^(t2a|c4a|n4a|a4x)-/.test(machineType);
}

;// CONCATENATED MODULE: ./src/providers/gke/devices/tpu.ts

const CUBE = 64;
const LONGEST_SIDE = 256;
const MULTI_HOST_PODS = 15;
const FLAT = ['2x4', '4x4', '4x8', '8x8', '8x16', '16x16'];
const UNDER_A_CUBE = ['2x2x1', '2x2x2', '2x2x4', '2x4x4'];
const V5P_PREFERRED = `
  4x8x8 4x8x12 4x8x20 4x8x28 4x8x44 4x8x52 4x8x68 4x8x76 4x8x92 4x8x116 4x8x124 4x12x12 4x12x20 4x12x28 4x12x44 4x12x52
  4x12x68 4x12x76 4x20x20 4x20x28 4x20x44 4x28x28 8x8x8 8x8x12 8x8x16 8x8x20 8x8x28 8x8x44 8x8x52 8x8x68 8x8x76 8x8x92
  8x12x12 8x12x16 8x12x20 8x12x28 8x12x44 8x12x52 8x16x16 8x16x20 8x16x28 8x16x44 8x20x20 8x20x28 12x12x12 12x12x16
  12x12x20 12x12x24 12x12x28 12x12x36 12x16x16 12x16x20 12x16x24 12x16x28 12x20x20 12x20x24 12x24x24 16x16x16 16x16x20
  16x16x24 16x20x28`;
const SEVENTH = { coresPerChip: 2, small: ['1x1x1', ...UNDER_A_CUBE], workloadPolicy: true };
const FAMILIES = new Map(Object.entries({
    v4: {
        machine: 'ct4p-hightpu',
        accelerator: 'tpu-v4-podslice',
        coresPerChip: 2,
        small: UNDER_A_CUBE,
        maxCubes: 64,
        preferred: '4x8x8 8x8x8 8x8x12 8x8x16 8x16x16',
        sidesInAnyOrder: true,
    },
    v5litepod: {
        machine: 'ct5lp-hightpu',
        accelerator: 'tpu-v5-lite-podslice',
        coresPerChip: 1,
        small: FLAT,
        maxCubes: 0,
    },
    v5p: {
        machine: 'ct5p-hightpu',
        accelerator: 'tpu-v5p-slice',
        coresPerChip: 2,
        small: UNDER_A_CUBE,
        maxCubes: 140,
        preferred: V5P_PREFERRED,
    },
    v6e: {
        machine: 'ct6e-standard',
        accelerator: 'tpu-v6e-slice',
        coresPerChip: 1,
        small: ['1x1', '2x2', ...FLAT],
        maxCubes: 0,
        networkProfile: true,
    },
    tpu7: { ...SEVENTH, machine: 'tpu7-standard', accelerator: 'tpu7', maxCubes: 4, preferred: '4x8x8' },
    tpu7x: {
        ...SEVENTH,
        machine: 'tpu7x-standard',
        accelerator: 'tpu7x',
        maxCubes: 144,
        preferred: `${V5P_PREFERRED} 16x16x32 16x24x24`,
    },
}));
const TPU_FAMILIES = [...FAMILIES.keys()];
const sidesOf = (topology) => topology.split('x').map(Number);
const chipsOf = (topology) => sidesOf(topology).reduce((product, side) => product * side, 1);
/** `size` is what follows the family in a name: `128` or `4x4x4`. */
function findTpu(familyName, size) {
    const family = FAMILIES.get(familyName);
    if (!family || !/^[1-9]\d{0,5}(x[1-9]\d{0,2}){0,2}$/.test(size))
        return undefined;
    const topology = size.includes('x') ? size : defaultTopology(family, Number(size) / family.coresPerChip);
    if (!topology || !isPossible(family, topology))
        return undefined;
    const chips = chipsOf(topology);
    const chipsPerVm = Math.min(chips, 4);
    const shortName = `${familyName}-${chips * family.coresPerChip}`;
    const together = family.workloadPolicy ? 'workload-policy' : 'compact';
    return {
        name: topology === defaultTopology(family, chips) ? shortName : `${familyName}-${topology}`,
        shortName,
        kind: 'TPU',
        machineType: `${family.machine}-${chipsPerVm}t`,
        accelerator: family.accelerator,
        topology,
        chipsPerVm,
        vmsPerSlice: chips / chipsPerVm,
        placement: chips > chipsPerVm ? together : 'none',
        networkProfile: family.networkProfile ?? false,
        maxPodsPerNode: chips > chipsPerVm ? MULTI_HOST_PODS : undefined,
    };
}
/** Every short name, smallest first within its family. */
function allTpus() {
    return [...FAMILIES].flatMap(([name, { small, maxCubes, coresPerChip }]) => {
        const chips = [...small.map(chipsOf), ...Array.from({ length: maxCubes }, (_, index) => (index + 1) * CUBE)];
        return chips.flatMap(amount => findTpu(name, String(amount * coresPerChip)) ?? []);
    });
}
/** The family of a TPU machine type, such as `v5p` for `ct5p-hightpu-4t`. */
function tpuFamilyOf(machineType) {
    return [...FAMILIES].find(([, { machine }]) => machineType.startsWith(`${machine}-`))?.[0];
}
/** A sentence for error messages that describes a family's valid topologies. */
function topologyRule(familyName) {
    const family = FAMILIES.get(familyName);
    if (!family)
        return undefined;
    if (family.maxCubes === 0)
        return `A ${familyName} topology is ${(0,base_text/* list */.p_)(family.small, { conjunction: 'or' })}.`;
    const sides = `three multiples of 4${family.sidesInAnyOrder ? '' : ', smallest first,'}`;
    return `A ${familyName} topology is ${family.small.join(', ')}, or ${sides} with up to ${family.maxCubes * CUBE} chips.`;
}
function isPossible(family, topology) {
    if (family.small.includes(topology))
        return true;
    const sides = sidesOf(topology);
    return (sides.length === 3 &&
        sides.every(side => side % 4 === 0 && side <= LONGEST_SIDE) &&
        (family.sidesInAnyOrder ?? sides.every((side, index) => side >= (sides[index - 1] ?? 0))) &&
        chipsOf(topology) <= family.maxCubes * CUBE);
}
function defaultTopology(family, chips) {
    const named = [...family.small, ...(family.preferred?.match(/\S+/g) ?? [])].find(each => chipsOf(each) === chips);
    if (named)
        return named;
    for (let a = 4; a ** 3 <= chips; a += 4) {
        for (let b = a; a * b * b <= chips; b += 4) {
            const topology = `${a}x${b}x${chips / (a * b)}`;
            if (isPossible(family, topology))
                return topology;
        }
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/providers/gke/devices/catalogue.ts



/** By short name (`v5p-128`, `l4-1`) or by topology (`v5p-4x4x4`). */
function findDevice(name) {
    const [, family = '', size = ''] = /^(\w+)-(\w+)$/.exec(name) ?? [];
    return findTpu(family, size) ?? [...GPUS, ...CPUS].find(device => device.name === name);
}
function allDevices() {
    return [...allTpus(), ...GPUS, ...CPUS];
}
/** How to correct a name that `findDevice` does not know. */
function hintForUnknownDevice(name) {
    const [family = '', size = ''] = name.replace(/^v5e-/, 'v5litepod-').split('-');
    const rule = topologyRule(family);
    if (rule && name.startsWith('v5e-'))
        return `Here v5e is called v5litepod. ${rule}`;
    if (rule)
        return size.includes('x') ? rule : `Run "nodepool devices ${family}" for its sizes.`;
    const names = [...GPUS, ...CPUS].map(device => device.name).concat(TPU_FAMILIES.map(each => `${each}-${size}`));
    return `${(0,base_text/* didYouMean */.au)(name, names)} Run "nodepool devices" for the list, or use "machineType".`.trim();
}
/**
 * The TPU or GPU device that has this machine type and topology. A TPU machine with no topology is a single host.
 * Undefined for a CPU machine, because its devices differ only in their node count.
 */
function deviceOf(machineType, topology) {
    const family = tpuFamilyOf(machineType);
    if (!family)
        return GPUS.find(device => device.machineType === machineType);
    const shapes = topology ? [topology] : ['1x1', '2x2', '1x1x1', '2x2x1'];
    return shapes.map(shape => findTpu(family, shape)).find(device => device?.machineType === machineType);
}
/** The accelerators of one node: those attached to it, or those built into its machine type. */
function chipsOfNode(machineType, attached) {
    const family = tpuFamilyOf(machineType);
    if (family)
        return { kind: `${family} chips`, perNode: Number(/(\d+)t$/.exec(machineType)?.[1] ?? 4) };
    const builtIn = deviceOf(machineType);
    const template = /^nvidia-(?:tesla-)?(.+?)(?:-\d+gb)?$/.exec(attached?.type ?? builtIn?.accelerator ?? '')?.[1];
    if (!template)
        return undefined;
    return { kind: template.toUpperCase().replace('-MEGA', ' Mega'), perNode: attached?.count ?? builtIn?.chipsPerVm ?? 1 };
}

;// CONCATENATED MODULE: ./src/providers/gke/devices/device.ts
/** A slice of several TPU VMs. GKE creates, repairs and deletes it only as a unit. */
function isMultiHost(device) {
    return device?.kind === 'TPU' && device.vmsPerSlice > 1;
}
/** xpk's jobs select nodes by this name, so it must follow xpk's convention. */
function workloadPolicyName(device) {
    return `${device.shortName}-${device.topology}-placement-policy`;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core_core = __webpack_require__(88532);
;// CONCATENATED MODULE: ./src/config/labels.ts


/** The labels that mark a node as ours, on both providers. */
const OWNER_LABEL = 'nodepool-action/owner';
const CLUSTER_LABEL = 'nodepool-action/cluster';
const POOL_LABEL = 'nodepool-action/pool';
const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];
const WORD = '[A-Za-z0-9](?:[-\\w.]{0,61}[A-Za-z0-9])?';
const DNS_LABEL = '[a-z0-9](?:[-a-z0-9]{0,61}[a-z0-9])?';
const KEY = `(?:(?=[^/]{1,253}/)${DNS_LABEL}(?:\\.${DNS_LABEL})*/)?${WORD}`;
const TAINT = new RegExp(`^(${KEY})(?:=(${WORD})?)?:(\\w+)$`);
function parseTaint(source) {
    const [, key, value = '', typed] = TAINT.exec(source) ?? [];
    const effect = EFFECTS.find(known => known === typed);
    return key && effect ? { key, value, effect } : undefined;
}
function formatTaint({ key, value, effect }) {
    return `${key}${value ? `=${value}` : ''}:${effect}`;
}
const labelKey = schemas/* string */.YjP()
    .regex(new RegExp(`^${KEY}$`), (0,values/* expecting */.Kk)('a Kubernetes label key, such as team or example.com/team'))
    .refine(key => !key.startsWith('nodepool-action/'), 'is one that nodepool sets itself. Remove it.');
const labelValue = schemas/* preprocess */.vkY(value => value ?? '', (0,values/* text */.Qq)('up to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end', new RegExp(`^(${WORD})?$`)));
const labels = (0,values/* mappingOf */.GS)(labelKey, labelValue).optional().describe('Kubernetes labels of its nodes.');
const taints = (0,values/* listOf */.c3)((0,values/* textAs */.Uy)('key=value:Effect, with NoSchedule, PreferNoSchedule or NoExecute', parseTaint))
    .refine(all => new Set(all.map(taint => `${taint.key}:${taint.effect}`)).size === all.length, 'has two taints with the same key and effect. Remove one.')
    .optional()
    .describe('Taints of its nodes, each as `key=value:Effect`.');

;// CONCATENATED MODULE: ./src/providers/gke/config/scopes.ts
// GKE reports scopes as URLs, so gcloud's aliases are expanded to URLs before they are compared.

const PREFIX = 'https://www.googleapis.com/auth/';
const ALIASES = new Map(Object.entries({
    bigquery: 'bigquery',
    'cloud-platform': 'cloud-platform',
    'compute-ro': 'compute.readonly',
    'compute-rw': 'compute',
    datastore: 'datastore',
    'gke-default': 'devstorage.read_only logging.write monitoring service.management.readonly servicecontrol trace.append',
    'logging-write': 'logging.write',
    monitoring: 'monitoring',
    'monitoring-read': 'monitoring.read',
    'monitoring-write': 'monitoring.write',
    pubsub: 'pubsub',
    'service-control': 'servicecontrol',
    'service-management': 'service.management.readonly',
    'sql-admin': 'sqlservice.admin',
    'storage-full': 'devstorage.full_control',
    'storage-ro': 'devstorage.read_only',
    'storage-rw': 'devstorage.read_write',
    trace: 'trace.append',
    'userinfo-email': 'userinfo.email',
}));
function scopeUrls(scope) {
    if (scope.startsWith(PREFIX) && /^[-\w.]+$/.test(scope.slice(PREFIX.length)))
        return [scope];
    return ALIASES.get(scope)
        ?.split(' ')
        .map(name => PREFIX + name);
}
/** The inverse of `scopeUrls`: `gke-default` if all of its scopes are there, and an alias for each URL that has one. */
function scopeAliases(urls) {
    const remaining = new Set(urls);
    const aliases = [];
    for (const alias of ['gke-default', ...ALIASES.keys()]) {
        const covered = scopeUrls(alias) ?? [];
        if (!covered.every(url => remaining.has(url)))
            continue;
        for (const url of covered)
            remaining.delete(url);
        aliases.push(alias);
    }
    return [...aliases, ...remaining];
}
const scopes = (0,values/* listOf */.c3)((0,values/* textAs */.Uy)(`an alias such as cloud-platform or gke-default, or ${PREFIX}NAME`, scopeUrls)).transform(urls => [...new Set(urls.flat())].sort());

;// CONCATENATED MODULE: ./src/providers/gke/config/version.ts

const VERSION = /^v?(1\.\d{1,3}(?:\.\d{1,3}(?:-gke\.\d{1,9})?)?)$/;
const gkeVersion = (0,values/* textAs */.Uy)('a GKE version, such as 1.33, 1.33.4 or 1.33.4-gke.1134000', source => {
    return VERSION.exec(source)?.[1];
});
const partsOf = (version) => version.match(/\d+/g)?.map(Number) ?? [];
/** Compares numerically. A missing part counts as 0, so `1.33` is no newer than any `1.33.x`. */
function compareGkeVersions(a, b) {
    const [left, right] = [partsOf(a), partsOf(b)];
    return [0, 1, 2, 3].reduce((order, index) => order || (left[index] ?? 0) - (right[index] ?? 0), 0);
}
/** Whether `version` matches `prefix` part by part: `1.33.4-gke.1` is within `1.33`, but not within `1.3`. */
function isWithin(version, prefix) {
    const parts = partsOf(version);
    return partsOf(prefix).every((part, index) => part === parts[index]);
}
function minorOf(version) {
    return partsOf(version)[1] ?? 0;
}

;// CONCATENATED MODULE: ./src/providers/gke/config/keys.ts
// The keys of a GKE cluster. The validation, the JSON Schema and the reference tables all come from here.







const MAX_POOLS = 1000;
const MAX_NAME_LENGTH = 40;
const GKE_NAME = /^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$/;
const keys_MAX_NODES = 15_000;
const RESOURCE = '[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?';
const PROJECT = '(?:[-a-z0-9.]{1,63}:)?[a-z0-9][-a-z0-9]{0,29}';
const REGION = '[a-z]+-[a-z]+\\d+';
const RESERVATION = `(projects/${PROJECT}/reservations/)?${RESOURCE}(/reservationBlocks/${RESOURCE}(/reservationSubBlocks/${RESOURCE})?)?`;
const matching = (what, pattern) => (0,values/* text */.Qq)(what, new RegExp(`^(?:${pattern})$`));
const gkeName = (0,values/* text */.Qq)('up to 40 lower-case letters, digits and dashes, starting with a letter', GKE_NAME);
const machineType = matching('a machine type, such as n2-standard-32', '[a-z][a-z0-9]*(-[a-z0-9]+){1,6}');
const setOf = (item) => (0,values/* listOf */.c3)(item).refine(all => new Set(all).size === all.length, 'has a duplicate entry. Remove it.');
const device = (0,values/* text */.Qq)('a device, such as v5p-128 or l4-1').transform((name, context) => {
    const found = findDevice(name.toLowerCase());
    if (!found)
        context.addIssue({ code: 'custom', message: `cannot be ${(0,values/* show */.WU)(name)}. ${hintForUnknownDevice(name)}` });
    return found ?? core_core/* NEVER */.tm;
});
const zones = setOf(matching('a zone, such as us-east5-a', `${REGION}-[a-z][a-z0-9]*`))
    .min(1, 'is empty. List a zone, or leave it out.')
    .optional()
    .describe("The zones of its nodes. Default: the cluster's.");
const reservation = matching('NAME or projects/PROJECT/reservations/NAME, optionally followed by /reservationBlocks/BLOCK and /reservationSubBlocks/SUB', RESERVATION);
const capacity = schemas/* union */.KCZ([
    schemas/* enum */.k5n(['on-demand', 'spot', 'flex-start']),
    (0,values/* section */.uW)({
        reservation: schemas/* union */.KCZ([reservation, setOf(reservation).min(1, 'is empty. Name one.')], (0,values/* expecting */.Kk)('a name, or a list of them'))
            .describe('`[projects/P/reservations/]NAME[/reservationBlocks/B[/reservationSubBlocks/S]]`, or a list to fill in order.'),
    }),
], (0,values/* expecting */.Kk)('on-demand, spot, flex-start or {reservation: NAME}'))
    .optional()
    .describe('`on-demand`, `spot`, `flex-start` or `{reservation: NAME}`. Required with `device`; else on-demand.');
const range = (0,values/* section */.uW)({
    min: (0,values/* integer */.nd)(0, keys_MAX_NODES).optional().describe('The minimum number of nodes per zone. Default: 0.'),
    max: (0,values/* integer */.nd)(1, keys_MAX_NODES).describe('The maximum number of nodes per zone.'),
})
    .transform(({ min = 0, max }) => ({ min, max }))
    .refine(({ min, max }) => min <= max, 'has a "min" above its "max". Swap them.');
const gigabytes = (0,values/* textAs */.Uy)('gigabytes from 10 to 65536, such as 200 or 200GB', source => {
    const size = Number(/^(\d{2,5}) ?(Gi?B?)?$/i.exec(source)?.[1]);
    return size >= 10 && size <= 65_536 ? size : undefined;
});
const network = (0,values/* section */.uW)({
    network: matching("a VPC network's name", RESOURCE).describe('An existing VPC network.'),
    subnetwork: matching("a subnetwork's name", RESOURCE).describe("Its subnetwork in the cluster's region."),
});
const POOL_KEYS = {
    device: device
        .optional()
        .describe('A TPU, GPU or CPU shape: `v5p-128`, `v5p-4x4x4`, `l4-1`. See `nodepool devices`.'),
    machineType: machineType.optional().describe('Any machine type, in place of `device`.'),
    accelerator: (0,values/* section */.uW)({
        type: matching('a GPU type, such as nvidia-tesla-t4', 'nvidia-[-a-z0-9]{1,50}')
            .optional()
            .describe("GKE's name for the GPU, such as `nvidia-tesla-t4`."),
        count: (0,values/* integer */.nd)(1, 16).optional().describe('GPUs on each node. Default: 1.'),
        driver: (0,values/* oneOf */.yL)('default', 'latest', 'disabled')
            .optional()
            .describe('The driver that GKE installs. Default: `latest`, or `default` on Ubuntu.'),
    })
        .optional()
        .describe('The GPUs of a `machineType`. With a GPU `device`, only `driver`.'),
    slices: (0,values/* integer */.nd)(0, MAX_POOLS)
        .optional()
        .describe('The number of identical GKE node pools, named `<pool>-0`, `<pool>-1` ...'),
    nodes: schemas/* union */.KCZ([(0,values/* integer */.nd)(0, keys_MAX_NODES), range], (0,values/* expecting */.Kk)('a number, or {min: 1, max: 20}'))
        .optional()
        .describe("Nodes in each zone of each slice: a number, or `{min, max}` to autoscale. Default: the device's, or 1."),
    zones,
    capacity,
    version: gkeVersion.optional().describe("The minimum version of its nodes. Default: the cluster's."),
    labels: labels,
    taints: taints,
    tags: setOf(matching('a network tag of lower-case letters, digits and dashes', RESOURCE))
        .optional()
        .describe('Network tags of its nodes, for firewall rules.'),
    disk: (0,values/* section */.uW)({
        size: gigabytes.optional().describe('In GB.'),
        type: matching('a disk type, such as pd-balanced', '(pd|hyperdisk)-[-a-z]{1,30}')
            .optional()
            .describe('Such as `pd-balanced` or `hyperdisk-balanced`.'),
    })
        .optional()
        .describe('The boot disk.'),
    imageType: matching('an image type, such as COS_CONTAINERD', '[A-Za-z]\\w{1,40}')
        .transform(type => type.toUpperCase())
        .optional()
        .describe('The node image, such as `COS_CONTAINERD` or `UBUNTU_CONTAINERD`.'),
    serviceAccount: matching("a service account's email address", '\\w[-\\w.]*@[-\\w.]+|default')
        .optional()
        .describe("The nodes' service account. The policy's `allow.serviceAccounts` must list it."),
    scopes: scopes
        .optional()
        .describe("OAuth scopes, as gcloud's aliases or URLs. Default: `cloud-platform` with a device, else gcloud's."),
    networks: schemas/* union */.KCZ([schemas/* literal */.euz('auto'), (0,values/* listOf */.c3)(network)], (0,values/* expecting */.Kk)('auto, or a list of {network, subnetwork}'))
        .optional()
        .describe('Additional networks. With `auto`, GKE creates them. Default: `auto` for v6e, and for H100 and later.'),
    gvnic: values/* flag */.Jt.optional().describe('Whether nodes use gVNIC. Default: `true` with a device.'),
    maxPodsPerNode: (0,values/* integer */.nd)(8, 512)
        .optional()
        .describe("Default: 15 for a multi-host TPU, 32 for H100 Mega, else the cluster's."),
    hostMaintenanceInterval: (0,values/* oneOf */.yL)('AS_NEEDED', 'PERIODIC')
        .optional()
        .describe("The host maintenance interval. Needs gcloud's beta component."),
    autoUpgrade: values/* flag */.Jt.optional().describe('Whether GKE upgrades its nodes automatically. Default: `true`.'),
    autoRepair: values/* flag */.Jt
        .optional()
        .describe('Whether GKE repairs its nodes automatically. Default: `true`, except with flex-start.'),
    workloadIdentity: values/* flag */.Jt.optional().describe("Whether its pods use Workload Identity. Default: the cluster's key."),
    rollout: (0,values/* section */.uW)({
        maxSurge: (0,values/* integer */.nd)(0, 100)
            .optional()
            .describe('Extra nodes per zone during a rolling update. Default: 1, or 0 on a reservation.'),
        maxUnavailable: (0,values/* integer */.nd)(0, 100)
            .optional()
            .describe('Nodes per zone that may be unavailable at once. Default: 0, or 1 with no surge.'),
    })
        .refine(({ maxSurge, maxUnavailable }) => maxSurge !== 0 || maxUnavailable !== 0, 'cannot have both "maxSurge" and "maxUnavailable" at 0. Raise one of them.')
        .optional()
        .describe('The surge upgrade settings that GKE uses to recreate its nodes.'),
    replace: (0,values/* oneOf */.yL)('create-first', 'delete-first')
        .optional()
        .describe('The order of a replacement. Default: `create-first`, or `delete-first` within one reservation.'),
    adopt: setOf(gkeName).optional().describe('Names of existing GKE node pools to adopt, as this pool or its slices.'),
    extraArgs: (0,values/* listOf */.c3)(matching('--flag or --flag=value', '--[a-z][-a-z0-9]*(=[ -~]*)?'))
        .optional()
        .describe("More flags for `gcloud container node-pools create`. The policy's `allow.gcloudFlags` must list them."),
    renamedFrom: renamedFrom,
};
const pathways = (0,values/* section */.uW)({
    machineType: machineType.optional().describe('Default: `n2-standard-64`.'),
    zones,
    capacity,
    adopt: values/* flag */.Jt.optional().describe('Adopt the `cpu-np` node pool that xpk created.'),
});
const CLUSTER_KEYS = {
    provider: schemas/* literal */.euz('gke').describe('`gke`: an existing GKE Standard cluster.'),
    project: matching("a Google Cloud project's id", PROJECT).describe("The id of the cluster's project."),
    location: matching('a region or a zone, such as us-east5', `${REGION}(-[a-z][a-z0-9]*)?`).describe("The cluster's region or zone."),
    name: gkeName.optional().describe("The cluster's name in GKE. Default: its key."),
    version: gkeVersion
        .optional()
        .describe("The minimum version of its pools: `1.33`, or an exact version. Without it, new pools get the control plane's."),
    workloadIdentity: values/* flag */.Jt.optional().describe("Its pools' default for `workloadIdentity`."),
    pathways: schemas/* union */.KCZ([values/* flag */.Jt, pathways], (0,values/* expecting */.Kk)('true, or a mapping with machineType'))
        .optional()
        .describe('Adds the pool `cpu-np`, of 1 to 20 CPU nodes, that Pathways needs.'),
    xpk: values/* flag */.Jt.optional().describe("Update xpk's resources ConfigMap in each apply."),
    pools: (0,values/* mappingOf */.GS)(nameKey, schemas/* strictObject */.rej(POOL_KEYS)).optional().describe('The pools, by name.'),
    renamedFrom: renamedFrom,
};

;// CONCATENATED MODULE: ./src/providers/gke/config/pool.ts






/** GKE's limit is 1,024 characters, and our own labels can use up to 340. */
const MAX_LABEL_CHARACTERS = 680;
function deviceIn(pool) {
    return pool.device === undefined ? undefined : findDevice(pool.device);
}
function regionOf(location) {
    return location.split('-').slice(0, 2).join('-');
}
function localReservation(path, project) {
    return path.replace(`projects/${project}/reservations/`, '');
}
function readGkePool(name, field, gkeLocation) {
    const keys = field.keys(POOL_KEYS);
    checkMachine(field, keys);
    checkZones(field, keys, gkeLocation);
    checkNodes(field, keys);
    checkLabels(field.at('labels'), keys.labels ?? {});
    checkExtraArgs(field.at('extraArgs'), keys.extraArgs ?? []);
    return toGkePool(name, keys, gkeLocation);
}
function toGkePool(name, keys, { project }) {
    const { device, capacity, labels = {}, taints = [], adopt = [], extraArgs = [] } = keys;
    return {
        ...keys,
        name,
        device: device?.name,
        machineType: device?.machineType ?? keys.machineType ?? '',
        // A CPU device names both a machine type and a node count.
        nodes: keys.nodes ?? (device?.kind === 'CPU' && capacity !== 'flex-start' ? device.vmsPerSlice : undefined),
        capacity: typeof capacity === 'object'
            ? { reservations: [capacity.reservation].flat().map(path => localReservation(path, project)) }
            : capacity,
        zones: keys.zones?.toSorted(),
        tags: keys.tags?.toSorted(),
        labels,
        taints,
        adopt,
        extraArgs,
    };
}
function checkMachine(field, { device, machineType, accelerator, imageType }) {
    const given = ['device', 'machineType'].filter(key => field.at(key).value !== undefined);
    if (given.length === 0)
        field.problem('a pool needs a "device" (see "nodepool devices") or a "machineType".', 'key');
    if (given.length === 2)
        field.at('machineType').problem('"device" sets the machine type. Remove one of the two.', 'key');
    if (!accelerator)
        return;
    if (device && (device.kind !== 'GPU' || accelerator.type || accelerator.count)) {
        field
            .at('accelerator')
            .problem(`${device.name} sets its own accelerators. Keep only a GPU's "driver", or use "machineType".`, 'key');
    }
    if (machineType && !accelerator.type)
        field.at('accelerator').problem('"accelerator" needs a "type", such as nvidia-tesla-t4.', 'key');
    if (accelerator.driver === 'latest' && imageType?.startsWith('UBUNTU')) {
        field.at('accelerator', 'driver').problem('GKE has the "latest" driver only for COS images. Write "default".');
    }
}
function checkZones(field, { zones, device }, { location }) {
    if (location === '')
        return;
    const region = regionOf(location);
    for (const [index, zone] of zones?.entries() ?? []) {
        if (regionOf(zone) === region)
            continue;
        field.at('zones', index).problem(`${zone} is outside the cluster's region. Choose a zone of ${region}.`);
    }
    if (!device || device.placement === 'none')
        return;
    if (zones ? zones.length > 1 : location === region && field.at('zones').value === undefined) {
        field
            .at(zones ? 'zones' : 'device')
            .problem(`the nodes of a ${device.name} must all be in one zone. Name one, such as "zones: [${region}-a]".`);
    }
}
function checkNodes(field, { device, nodes, capacity, autoRepair }) {
    const problem = device && nodes !== undefined && nodeCountProblem(device, nodes);
    if (problem)
        field.at('nodes').problem(problem);
    if (capacity !== 'flex-start')
        return;
    if (nodes !== undefined && (typeof nodes === 'number' || nodes.min > 0)) {
        field
            .at('nodes')
            .problem('flex-start nodes are created only when pods need them. Write "nodes: {min: 0, max: N}".');
    }
    if (autoRepair)
        field.at('autoRepair').problem('GKE cannot repair flex-start nodes. Remove "autoRepair".');
}
function checkLabels(field, labels) {
    for (const key of Object.keys(labels).filter(each => /^(node-role\.kubernetes\.io|sandbox\.gke\.io)\//.test(each))) {
        field
            .at(key)
            .problem(`GKE does not let a pool set the label ${key}. Use a key of your own, such as "role".`, 'key');
    }
    if (Object.entries(labels).flat().join('').length > MAX_LABEL_CHARACTERS) {
        field.problem(`the labels have over ${MAX_LABEL_CHARACTERS} characters, which with nodepool's own labels exceeds GKE's limit. Remove some.`, 'key');
    }
}
function nodeCountProblem(device, nodes) {
    const { min, max } = typeof nodes === 'number' ? { min: nodes, max: nodes } : nodes;
    const size = device.vmsPerSlice;
    if (device.kind === 'GPU' && device.placement === 'workload-policy' && max > VMS_PER_RACK) {
        return `a rack of ${device.name} has ${VMS_PER_RACK} nodes. For more, use "slices".`;
    }
    if (device.kind === 'CPU' && max !== size) {
        return `${device.name} means ${(0,base_text/* count */.U9)(size, 'node')}. Leave "nodes" out, or use "machineType: ${device.machineType}".`;
    }
    if (isMultiHost(device) && (max !== size || (min !== 0 && min !== size))) {
        return `a ${device.name} slice (${device.topology}) has exactly ${size} nodes. Leave "nodes" out, or write {min: 0, max: ${size}} to autoscale. For more, use "slices".`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/providers/gke/observe/pool-facts.ts




const pool_facts_EFFECTS = {
    NO_SCHEDULE: 'NoSchedule',
    PREFER_NO_SCHEDULE: 'PreferNoSchedule',
    NO_EXECUTE: 'NoExecute',
};
/** The label and taint keys that GKE, or one of our defaults, adds to the user's. */
const ADDED = /^(cloud\.google\.com\/gke-|gke\.networks\.io\/|(sandbox|node|iam)\.gke\.io\/|nvidia\.com\/gpu$|google\.com\/tpu$|kubernetes\.io\/arch$|node\.kubernetes\.io\/os$)/;
function isAddedByGke(key) {
    return ADDED.test(key);
}
/** GKE's node auto-provisioning and Autopilot create and delete these node pools automatically. */
function isManagedByGke(live) {
    return live.autoscaling.autoprovisioned || live.autopilotConfig.enabled;
}
const DRIVERS = { DEFAULT: 'default', LATEST: 'latest' };
/** The keys that would describe the pool as it is, apart from its size, labels and taints. */
function settingsOf(live, project) {
    const { config, networkConfig, management, upgradeSettings } = live;
    const [gpu] = config.accelerators;
    const networks = networkConfig.additionalNodeNetworkConfigs.map(({ network, subnetwork }) => ({
        network: lastPart(network),
        subnetwork: lastPart(subnetwork),
    }));
    return {
        machineType: config.machineType,
        accelerator: gpu && {
            type: gpu.acceleratorType,
            count: gpu.acceleratorCount,
            driver: DRIVERS[gpu.gpuDriverInstallationConfig.gpuDriverVersion] ?? 'disabled',
        },
        zones: live.locations.toSorted(),
        capacity: capacityOf(live, project),
        tags: config.tags.toSorted(),
        disk: { size: config.diskSizeGb || undefined, type: config.diskType || undefined },
        imageType: config.imageType.toUpperCase() || undefined,
        serviceAccount: config.serviceAccount,
        scopes: config.oauthScopes.toSorted(),
        networks: networkConfig.acceleratorNetworkProfile ? 'auto' : networks,
        gvnic: config.gvnic.enabled,
        maxPodsPerNode: live.maxPodsConstraint.maxPodsPerNode || undefined,
        hostMaintenanceInterval: config.hostMaintenancePolicy.maintenanceInterval === 'PERIODIC' ? 'PERIODIC' : 'AS_NEEDED',
        autoUpgrade: management.autoUpgrade,
        autoRepair: management.autoRepair,
        workloadIdentity: config.workloadMetadataConfig.mode === 'GKE_METADATA',
        rollout: { maxSurge: upgradeSettings.maxSurge, maxUnavailable: upgradeSettings.maxUnavailable },
    };
}
function taintsOf(live) {
    return live.config.taints.map(({ key, value, effect }) => ({ key, value, effect: pool_facts_EFFECTS[effect] ?? 'NoSchedule' }));
}
function reservationOf(live, project) {
    const { consumeReservationType, values } = live.config.reservationAffinity;
    return consumeReservationType === 'SPECIFIC_RESERVATION' && values[0]
        ? localReservation(values[0], project)
        : undefined;
}
function capacityOf(live, project) {
    const reservation = reservationOf(live, project);
    if (reservation)
        return { reservations: [reservation] };
    if (live.config.flexStart)
        return 'flex-start';
    return live.config.spot || live.config.preemptible ? 'spot' : 'on-demand';
}
/** A pool with a workload policy may show its topology only in the policy's name. */
function topologyOf({ placementPolicy }) {
    return placementPolicy.tpuTopology || /-(\d+x\d+(?:x\d+)?)-/.exec(placementPolicy.policyName)?.[1];
}
function deviceOfPool(live) {
    return deviceOf(live.config.machineType, topologyOf(live));
}
function chipsOfPool({ config }) {
    const [attached] = config.accelerators;
    return chipsOfNode(config.machineType, attached && { type: attached.acceleratorType, count: attached.acceleratorCount });
}
/** The autoscaling range per zone. Total limits are divided among the zones. */
function rangeOf({ autoscaling, locations }) {
    if (!autoscaling.enabled)
        return undefined;
    if (autoscaling.totalMaxNodeCount === 0)
        return { min: autoscaling.minNodeCount, max: autoscaling.maxNodeCount };
    const zones = Math.max(1, locations.length);
    return {
        min: Math.floor(autoscaling.totalMinNodeCount / zones),
        max: Math.ceil(autoscaling.totalMaxNodeCount / zones),
    };
}
/** GKE's explanation of why the node pool is unhealthy. */
function statusMessageOf(live) {
    return errors_oneLine(live.conditions.map(condition => condition.message).join(' ') || live.statusMessage || 'GKE gave no reason.');
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/create-pool.ts



/**
 * An old node pool may be deleted once this succeeds, so the new one's status is checked as well as its operation's.
 */
async function createPool(context, { pool, flags, beta }) {
    context.logInfo(`creating ${pool}`);
    const command = [
        ...(beta ? ['beta'] : []),
        'container',
        'node-pools',
        'create',
        pool,
        `--cluster=${context.cluster.gkeName}`,
        ...flags,
    ];
    await runGkeOperation(context, { pool, command, type: 'CREATE_NODE_POOL' });
    const created = (await context.live.next()).nodePools.find(({ name }) => name === pool);
    if (!created)
        throw new base_errors/* UserError */.yo(`${context.where}: GKE reported ${pool} as created, but does not list it. Plan again.`);
    if (created.status.includes('ERROR'))
        throw new base_errors/* UserError */.yo(`${context.where}: ${pool} is in ${created.status}: ${explainShortage(statusMessageOf(created))}`);
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/create-workload-policy.ts




async function createWorkloadPolicy({ cluster, gcloud, stop, logInfo }, { name, topology }) {
    logInfo('creating the workload policy');
    const regionFlags = [`--project=${cluster.project}`, `--region=${regionOf(cluster.location)}`];
    const command = [
        'compute',
        'resource-policies',
        'create',
        'workload-policy',
        name,
        ...regionFlags,
        '--type=HIGH_THROUGHPUT',
        `--accelerator-topology=${topology}`,
    ];
    try {
        if ((await gcloud.change(command, schemas/* unknown */.L5J(), stop)) === undefined)
            throw new RunStopped();
    }
    catch (error) {
        // Clusters in one region share their policies and are applied concurrently, so another may have created it.
        if (!(error instanceof GcloudError && error.reason.includes('already exists')))
            throw error;
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/marks.ts
// Ownership labels. A node pool is ours by its Kubernetes node labels, never by its name. GKE can add labels without
// recreating nodes.



/** The API does not report the flags that created a node pool, so one with `extraArgs` is labelled with their hash. */
const EXTRA_ARGS_LABEL = 'nodepool-action/extra-args';
/** Absent in format 1 of these labels, which is the current format. */
const FORMAT_LABEL = 'nodepool-action/format-version';
function marksFor(owner, cluster, pool) {
    const marks = { [OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: pool.name };
    return pool.extraArgs.length === 0 ? marks : { ...marks, [EXTRA_ARGS_LABEL]: hashOfExtraArgs(pool) };
}
function hashOfExtraArgs({ extraArgs }) {
    return (0,json/* sha256 */.sc)(JSON.stringify(extraArgs.toSorted())).slice(0, 12);
}
/** `owner/cluster/pool` from the ownership labels, for any owner. Empty if there are none. */
function markOf({ config: { labels } }) {
    return [OWNER_LABEL, CLUSTER_LABEL, POOL_LABEL].flatMap(key => labels[key] ?? []).join('/');
}
/** The current name of the pool that a GKE node pool belongs to, or undefined if it is not ours. */
function ownPoolOf(owner, cluster, live) {
    const { [OWNER_LABEL]: markedOwner, [CLUSTER_LABEL]: markedCluster, [POOL_LABEL]: pool } = live.config.labels;
    if (!pool || !markedCluster || markedOwner !== owner || isManagedByGke(live))
        return undefined;
    if (markedCluster !== cluster.name && markedCluster !== cluster.renamedFrom)
        return undefined;
    return cluster.pools.find(({ renamedFrom }) => renamedFrom === pool)?.name ?? pool;
}
function hasNewerMarks(live) {
    return (live.config.labels[FORMAT_LABEL] ?? '1') !== '1';
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/delete-pool.ts



/** The plan may be an hour old by now, so the node pool's ownership labels are checked again first. */
async function deletePool(context, { pool, mark }) {
    const live = (await context.live.next()).nodePools.find(({ name }) => name === pool);
    if (!live)
        return;
    if (markOf(live) !== mark)
        throw new base_errors/* UserError */.yo(`${context.where}: the ownership labels of ${pool} have changed since the plan, so it was not deleted. Plan again.`);
    context.logInfo(`deleting ${pool}`);
    const command = ['container', 'node-pools', 'delete', pool, `--cluster=${context.cluster.gkeName}`];
    await runGkeOperation(context, { pool, command, type: 'DELETE_NODE_POOL' });
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/poller.ts



const MAX_FAILED_POLLS = 5;
/** Watches all of a cluster's operations through one `operations list`: often at first, then every 15 seconds. */
class GkeOperationPoller {
    #poll;
    #clock;
    #latest;
    constructor(gcloud, address, clock, known) {
        const start = clock.now();
        this.#clock = clock;
        this.#latest = known;
        this.#poll = new SharedPoll(async () => (this.#latest = await listOperations(gcloud, address)), () => clock.sleep(Math.min(15_000, Math.max(250, (clock.now() - start) / 20))));
    }
    get latest() {
        return this.#latest;
    }
    /** The operations go on whether or not we can see them, so a few failed polls are no reason to give up. */
    next() {
        return retry(this.#clock, { delaysMs: noDelays(MAX_FAILED_POLLS - 1) }, () => this.#poll.next());
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/observe/xpk-config-map.ts




const COLLECTION = '/api/v1/namespaces/default/configmaps';
const configMap = schemas/* object */.Ikc({ data: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}) });
function configMapName({ gkeName }) {
    return `${gkeName}-resources-configmap`;
}
/** xpk's record of a cluster's devices. Requests use gcloud's token, because runners lack GKE's kubectl plugin. */
class XpkConfigMap {
    #gcloud;
    #cluster;
    #live;
    #path;
    constructor(gcloud, cluster, live) {
        this.#gcloud = gcloud;
        this.#cluster = cluster;
        this.#live = live;
        this.#path = `${COLLECTION}/${configMapName(cluster)}`;
    }
    /** Undefined if there is none. */
    async read() {
        const reply = await this.#call('GET', this.#path);
        return reply === undefined ? undefined : configMap.parse(JSON.parse(reply)).data;
    }
    /**
     * Deletes the ConfigMap if `data` is empty: an empty one would block every workload, and a missing one blocks none.
     */
    async write(before, data) {
        const dropped = Object.fromEntries(Object.keys(before ?? {}).map(key => [key, null]));
        if (Object.keys(data).length === 0)
            await this.#call('DELETE', this.#path);
        else if (before)
            await this.#call('PATCH', this.#path, { data: { ...dropped, ...data } });
        else
            await this.#call('POST', COLLECTION, { metadata: { name: configMapName(this.#cluster) }, data });
    }
    async #call(method, path, body) {
        const { server, certificateAuthority: ca } = endpointOf(this.#live);
        const headers = {
            authorization: `Bearer ${await this.#gcloud.accessToken()}`,
            'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
        };
        const failure = (reason) => new base_errors/* UserError */.yo(`${this.#cluster.name}: xpk's ConfigMap cannot be ${method === 'GET' ? 'read' : 'written'} at ${server}: ${reason}`);
        // A merge patch and a deletion have the same result if they are sent twice. A creation does not.
        const request = { method, headers, body: body && JSON.stringify(body), idempotent: method !== 'POST' };
        const { status, text: reply } = await this.#gcloud
            .httpClient(ca)
            .request(server + path, { ...request, redirect: 'manual' })
            .catch((error) => {
            throw failure(`${(0,base_errors/* messageOf */.bD)(error)}. Let this machine reach the control plane, or remove "xpk".`);
        });
        if (status === 404 && !body)
            return undefined;
        if (status === 401 || status === 403)
            throw failure(`access is denied. Grant gcloud's account roles/container.developer.`);
        if (status >= 300)
            throw failure(`HTTP ${status} ${errors_oneLine(reply)}`);
        return reply;
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/replace-reasons.ts








/** GKE adds these for a cluster that has logging and monitoring. */
const ADDED_SCOPES = ['logging-write', 'monitoring'].flatMap(alias => scopeUrls(alias) ?? []);
/** The differences from the file that GKE cannot apply in place. `unmarked` is true for a node pool being adopted. */
function reasonsToReplace(pool, live, project, unmarked) {
    const now = settingsOf(live, project);
    const device = deviceIn(pool);
    const differs = (wanted, actual) => wanted !== undefined && !(0,json/* sameJson */.Vk)(wanted, actual);
    const otherMachine = pool.machineType !== now.machineType && !canChangeMachine(pool, live, project);
    const otherShape = otherMachine || (device !== undefined && !hasTopology(live, device));
    const gpus = pool.accelerator?.type === undefined ? undefined : [pool.accelerator.type, pool.accelerator.count ?? 1];
    const isPlaced = topologyOf(live) !== undefined || live.placementPolicy.policyName !== '';
    const otherArgs = pool.extraArgs.length > 0 && !unmarked && live.config.labels[EXTRA_ARGS_LABEL] !== hashOfExtraArgs(pool);
    const oldShape = deviceOfPool(live)?.name ?? now.machineType;
    return [
        otherShape && `${oldShape} to ${pool.device ?? pool.machineType}`,
        pool.capacity &&
            !allows(pool.capacity, now.capacity) &&
            `${describeCapacity(now.capacity)} to ${describeCapacity(pool.capacity)}`,
        !otherShape && differs(gpus, [now.accelerator?.type, now.accelerator?.count]) && 'different GPUs',
        !otherShape && differs(pool.accelerator?.driver, now.accelerator?.driver) && 'different GPU driver',
        isPlaced && differs(pool.zones, now.zones) && `moves to ${pool.zones?.join(', ')}`,
        differs(pool.serviceAccount, now.serviceAccount) && `service account ${pool.serviceAccount}`,
        pool.scopes && !hasScopes(now.scopes, pool.scopes) && 'different scopes',
        differs(pool.networks, now.networks) && 'different networks',
        differs(pool.maxPodsPerNode, now.maxPodsPerNode) && `${pool.maxPodsPerNode} pods per node`,
        differs(pool.hostMaintenanceInterval, now.hostMaintenanceInterval) &&
            `host maintenance ${pool.hostMaintenanceInterval}`,
        otherArgs && 'different extraArgs',
    ].filter(reason => typeof reason === 'string');
}
function describeCapacity(capacity) {
    return typeof capacity === 'string' ? capacity : `reservation ${capacity.reservations.join(' or ')}`;
}
/**
 * GKE can change the machine type in place, except with accelerators, a reservation, another CPU architecture or
 * another disk family.
 */
function canChangeMachine(pool, live, project) {
    const accelerated = chipsOfPool(live) ?? chipsOfNode(pool.machineType, pool.accelerator) ?? /^[ag]\d/.exec(pool.machineType);
    const isAlike = [isArm, needsHyperdisk].every(has => has(pool.machineType) === has(live.config.machineType));
    return !accelerated && !reservationOf(live, project) && isAlike;
}
function hasTopology(live, device) {
    const topology = topologyOf(live);
    if (device.kind !== 'TPU')
        return true;
    if (topology !== undefined)
        return topology === device.topology;
    if (!isMultiHost(device))
        return live.placementPolicy.policyName === '';
    // A workload policy that we did not create, and whose name does not contain the topology.
    return live.placementPolicy.policyName !== '' && [0, device.vmsPerSlice].includes(live.initialNodeCount);
}
function allows(wanted, actual) {
    if (typeof wanted === 'string' || typeof actual === 'string')
        return wanted === actual;
    // A node pool in one of a reservation's blocks counts as using that reservation.
    return actual.reservations.every(path => wanted.reservations.some(each => `${path}/`.startsWith(`${each}/`)));
}
function hasScopes(actual, wanted) {
    return (wanted.every(scope => actual.includes(scope)) &&
        actual.every(scope => wanted.includes(scope) || ADDED_SCOPES.includes(scope)));
}

;// CONCATENATED MODULE: ./src/providers/gke/config/cluster.ts



/** Pathways' jobs select their CPU nodes by this pool name. */
const PATHWAYS_POOL = 'cpu-np';
function readGkeCluster(name, field) {
    const { project = '', location = '', pathways = false, ...keys } = field.keys(CLUSTER_KEYS, 'pools');
    const gkeLocation = { project, location };
    if (field.at('name').value === undefined && !GKE_NAME.test(name)) {
        field.problem(`"${name}" is not a valid GKE cluster name. Set "name" to the cluster's name in GKE.`, 'key');
    }
    const entries = namedEntries(field.at('pools'), 'pool').map(([poolName, entry]) => {
        return [readGkePool(poolName, entry.within(`${name}/${poolName}`), gkeLocation), entry];
    });
    if (pathways && entries.some(([pool]) => [pool.name, pool.renamedFrom].includes(PATHWAYS_POOL))) {
        field
            .at('pathways')
            .problem(`"pathways" adds the pool ${PATHWAYS_POOL}, which is also listed in "pools". Remove one of the two.`);
    }
    else if (pathways) {
        const { adopt, ...own } = pathways === true ? {} : pathways;
        const adopted = adopt ? [PATHWAYS_POOL] : [];
        checkZones(field.at('pathways'), own, gkeLocation);
        entries.push([
            toGkePool(PATHWAYS_POOL, { ...pathwaysDefaults(own), ...own, adopt: adopted }, gkeLocation),
            field.at('pathways'),
        ]);
    }
    checkNames(entries, field);
    return {
        provider: 'gke',
        name,
        renamedFrom: keys.renamedFrom,
        ...gkeLocation,
        gkeName: keys.name ?? name,
        version: keys.version,
        xpk: keys.xpk ?? false,
        pathways: pathways !== false,
        pools: entries.map(([pool]) => ({ ...pool, workloadIdentity: pool.workloadIdentity ?? keys.workloadIdentity })),
    };
}
function pathwaysDefaults({ capacity }) {
    const nodes = { min: capacity === 'flex-start' ? 0 : 1, max: 20 };
    // With `create-first`, the replacement would need another name, which Pathways' jobs would not select.
    return { machineType: 'n2-standard-64', nodes, replace: 'delete-first' };
}
/** The name of a new GKE node pool: `cpu`, or `v5p-3` for a slice. */
function defaultPoolName({ name, slices }, index) {
    return slices === undefined ? name : `${name}-${index}`;
}
function checkNames(entries, cluster) {
    const total = entries.reduce((sum, [pool]) => sum + (pool.slices ?? 1), 0);
    if (total > MAX_POOLS) {
        const message = `these pools add up to ${total.toLocaleString('en-US')} GKE node pools, over the limit of 1,000 per cluster. Use fewer slices.`;
        return cluster.at('pools').problem(message, 'key');
    }
    const users = new Map();
    for (const [pool, field] of entries) {
        const names = Array.from({ length: pool.slices ?? 1 }, (_, index) => defaultPoolName(pool, index));
        const longest = names.at(-1) ?? defaultPoolName(pool, 0);
        if (longest.length > MAX_NAME_LENGTH || /^\d/.test(longest)) {
            field.problem(`GKE cannot name a pool "${longest}": a name has at most ${MAX_NAME_LENGTH} characters and starts with a letter. Rename the pool.`, 'key');
        }
        const own = [...names, ...pool.adopt];
        const shared = own.find(each => users.has(each));
        if (shared)
            field.problem(`the GKE pool "${shared}" would belong to both ${users.get(shared)} and ${pool.name}. Change one of them.`, 'key');
        for (const each of own)
            users.set(each, pool.name);
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/names.ts




/** A slice's index, if its name follows our naming scheme. */
function sliceIndexOf(pool, name) {
    const prefix = [pool.name, pool.renamedFrom].find(each => each && name.startsWith(`${each}-`));
    const digits = prefix && /^-(\d+)(-[a-f][0-9a-f]{4})?$/.exec(name.slice(prefix.length))?.[1];
    return digits ? Number(digits) : undefined;
}
/**
 * Names new GKE node pools. Names depend only on the file and the cluster, so rerunning an interrupted apply creates no
 * duplicates.
 */
class PoolNameAllocator {
    #builder;
    #taken;
    constructor(builder) {
        this.#builder = builder;
        this.#taken = new Set(builder.input.observed.cluster.nodePools.map(live => live.name));
    }
    forNew(pool, index) {
        const { owner, cluster, observed } = this.#builder.input;
        const name = defaultPoolName(pool, index);
        if (!this.#taken.has(name))
            return this.#take(name);
        const holder = observed.cluster.nodePools.find(live => live.name === name);
        if (holder && ownPoolOf(owner, cluster, holder) === undefined) {
            const whose = markOf(holder) ? `belongs to ${markOf(holder)}` : 'is not managed by nodepool';
            this.#builder.refuse(pool.name, [], `a GKE pool named ${name} exists, and ${whose}. Adopt it with "adopt: [${name}]", or choose another name.`);
        }
        return this.forReplacement(pool, index);
    }
    forReplacement(pool, index) {
        const { device, machineType, accelerator, capacity, serviceAccount, scopes, networks, maxPodsPerNode } = pool;
        const fixed = [
            device,
            machineType,
            accelerator,
            capacity,
            serviceAccount,
            scopes,
            networks,
            maxPodsPerNode,
            pool.hostMaintenanceInterval,
            pool.extraArgs,
        ];
        for (let attempt = 0;; attempt++) {
            // The hash starts with a letter so that it cannot be mistaken for a slice's index.
            const hash = /[a-f].{4}/.exec((0,json/* sha256 */.sc)((0,json/* canonicalJson */.dj)([attempt, ...fixed])))?.[0];
            const suffix = `${defaultPoolName(pool, index).slice(pool.name.length)}-${hash}`;
            const name = pool.name.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
            if (hash && !this.#taken.has(name))
                return this.#take(name);
        }
    }
    #take(name) {
        this.#taken.add(name);
        return name;
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/assignment.ts






/**
 * Our GKE node pools by pool name, with an entry for each pool of the file. It includes the node pools that the
 * `adopting` pools list in `adopt`.
 */
function groupByPool(owner, cluster, all, adopting) {
    const groups = new Map(cluster.pools.map((pool) => [pool.name, []]));
    const adopters = new Map(adopting.flatMap(pool => pool.adopt.map(name => [name, pool.name])));
    for (const live of all.filter(each => !isManagedByGke(each))) {
        const name = ownPoolOf(owner, cluster, live) ?? adopters.get(live.name);
        if (name !== undefined)
            groups.set(name, [...(groups.get(name) ?? []), live]);
    }
    return groups;
}
function assignMembers({ owner, cluster, observed }, name, pool, livePools) {
    const members = livePools.map((live) => {
        const unmarked = ownPoolOf(owner, cluster, live) === undefined;
        const broken = live.status === 'ERROR' && !hasUnfinishedUpgrade(observed.operations, live.name);
        return {
            live,
            unmarked,
            broken,
            replaceReasons: pool ? reasonsToReplace(pool, live, cluster.project, unmarked) : [],
        };
    });
    if (!pool)
        return { name, kept: [], rebuilt: [], surplus: members, missing: 0 };
    const wanted = pool.slices ?? 1;
    const ranked = rank(pool, members);
    const staying = ranked.slice(0, wanted);
    const isKeepable = (member) => !member.broken && member.replaceReasons.length === 0;
    return {
        name,
        pool,
        kept: staying.filter(isKeepable),
        rebuilt: staying.filter(member => !isKeepable(member)),
        surplus: ranked.slice(wanted),
        missing: wanted - staying.length,
    };
}
function membersOf({ kept, rebuilt, surplus }) {
    return [...kept, ...rebuilt, ...surplus];
}
/**
 * Sorts the node pools that are best to keep first. A failed replacement ranks above the node pool that it was to
 * replace, so it is repaired, and the old one is deleted only after the repair succeeds.
 */
function rank(pool, members) {
    const fitting = new Set(members.filter(each => each.replaceReasons.length === 0).map(({ live }) => sliceIndexOf(pool, live.name)));
    const ranks = new Map(members.map(member => {
        const { live, replaceReasons, broken } = member;
        const index = sliceIndexOf(pool, live.name);
        const superseded = replaceReasons.length > 0 && index !== undefined && fitting.has(index);
        const adoption = pool.adopt.includes(live.name) ? pool.adopt.indexOf(live.name) : pool.adopt.length;
        return [
            member,
            [replaceReasons.length > 0, superseded, broken, live.status.includes('ERROR'), adoption].map(Number),
        ];
    }));
    const order = (a = [], b = []) => a.reduce((result, each, at) => result || each - (b[at] ?? 0), 0);
    return members.toSorted((a, b) => order(ranks.get(a), ranks.get(b)) || (0,base_text/* compareNames */.MP)(a.live.name, b.live.name));
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/flags.ts
const RESPECT_PDBS_FLAG = '--respect-pdb-during-node-pool-deletion';
/** Returns no flag for an undefined value. */
function valueFlag(name, value) {
    return value === undefined ? [] : [`--${name}=${[value].flat().join(',')}`];
}
function booleanFlag(name, on) {
    return on === undefined ? [] : [on ? `--${name}` : `--no-${name}`];
}
function labelsFlag(labels) {
    return valueFlag('node-labels', Object.entries(labels)
        .map(([key, value]) => `${key}=${value}`)
        .sort());
}
function taintsFlag(taints) {
    // gcloud requires the "=" even if the value is empty.
    return valueFlag('node-taints', taints.map(({ key, value, effect }) => `${key}=${value}:${effect}`).sort());
}
function identityFlag(on) {
    return on === undefined ? [] : [`--workload-metadata=${on ? 'GKE_METADATA' : 'GCE_METADATA'}`];
}
/** The limits are per zone, which is also the only form that GKE accepts for a multi-host TPU pool. */
function autoscalingFlags({ min, max }) {
    return ['--enable-autoscaling', `--min-nodes=${min}`, `--max-nodes=${max}`];
}
/** `stated` overrides `base`. GKE rejects 0 for both values, so the omitted one becomes 1 if necessary. */
function rolloutFlags(stated, base) {
    const maxSurge = stated?.maxSurge ?? (base.maxSurge || Number(stated?.maxUnavailable === 0));
    const maxUnavailable = stated?.maxUnavailable ?? (base.maxUnavailable || Number(maxSurge === 0));
    return [`--max-surge-upgrade=${maxSurge}`, `--max-unavailable-upgrade=${maxUnavailable}`];
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/updates.ts
// In-place changes to a node pool. gcloud accepts one group of flags per call, so each edit is a separate step.






const IMPACT_OF = {
    'in place': 'none',
    'evicts pods': 'disruptive',
    'recreates nodes': 'disruptive',
    'removes nodes': 'destructive',
};
function update(live, description, effect, flags) {
    return { description, effect, step: { kind: 'update', pool: live.name, flags } };
}
// An update replaces all labels or taints, so those that GKE added are sent again. gVisor's cannot be sent, and GKE
// keeps them.
const isResent = (key) => !key.startsWith('sandbox.gke.io/');
function labelEdits({ owner, cluster }, pool, live) {
    const now = live.config.labels;
    const retained = Object.entries(now).filter(([key]) => isAddedByGke(key) || key.startsWith('nodepool-action/'));
    const wanted = { ...Object.fromEntries(retained), ...pool.labels, ...marksFor(owner, cluster, pool) };
    if ((0,json/* sameJson */.Vk)(wanted, now))
        return [];
    const own = [...new Set([...Object.keys(now), ...Object.keys(wanted)])]
        .filter(key => !key.startsWith('nodepool-action/'))
        .sort();
    const changed = own
        .filter(key => now[key] !== wanted[key])
        .map(key => (key in wanted ? `${key}=${wanted[key]}` : `-${key}`));
    const mark = `${owner}/${cluster.name}/${pool.name}`;
    const description = [
        markOf(live) !== mark && `mark as ${mark}${markOf(live) && ` (was ${markOf(live)})`}`,
        changed.length > 0 && `labels ${changed.join(' ')}`,
    ];
    const sent = Object.fromEntries(Object.entries(wanted).filter(([key]) => isResent(key)));
    return [update(live, description.filter(Boolean).join(', ') || 'labels', 'in place', labelsFlag(sent))];
}
function rolloutEdits({ cluster }, { rollout }, live) {
    const now = settingsOf(live, cluster.project).rollout;
    if ((0,json/* sameJson */.Vk)({ ...now, ...rollout }, now))
        return [];
    return [update(live, 'rollout', 'in place', rolloutFlags(rollout, now))];
}
/** `version` is what the node pool runs when these edits are applied, after any upgrade. */
function settingEdits({ cluster }, pool, live, version) {
    const now = settingsOf(live, cluster.project);
    const changed = (wanted, actual) => wanted === undefined || (0,json/* sameJson */.Vk)(wanted, actual) ? undefined : wanted;
    const edit = (description, effect, flags) => flags.length > 0 ? [update(live, description, effect, flags)] : [];
    const onOff = (name, on) => (on === undefined ? [] : [`${name} ${on ? 'on' : 'off'}`]);
    const [autoUpgrade, autoRepair] = [
        changed(pool.autoUpgrade, now.autoUpgrade),
        changed(pool.autoRepair, now.autoRepair),
    ];
    const machineType = changed(pool.machineType, now.machineType);
    const [diskSize, diskType] = [changed(pool.disk?.size, now.disk.size), changed(pool.disk?.type, now.disk.type)];
    const machine = [
        machineType && `${now.machineType} to ${machineType}`,
        diskSize && `${diskSize} GB disk`,
        diskType && `${diskType} disk`,
    ];
    const [identity, gvnic] = [changed(pool.workloadIdentity, now.workloadIdentity), changed(pool.gvnic, now.gvnic)];
    // gcloud sends a version with every image change, and it defaults to the control plane's.
    const imageFlags = [`--image-type=${pool.imageType}`, `--cluster-version=${version}`];
    const image = {
        description: `image ${pool.imageType}`,
        effect: 'recreates nodes',
        step: { kind: 'upgrade', pool: live.name, flags: imageFlags },
    };
    return [
        ...taintEdits(pool, live),
        ...edit(`tags ${(0,base_text/* list */.p_)(pool.tags ?? []) || 'removed'}`, 'in place', valueFlag('tags', changed(pool.tags, now.tags))),
        ...edit([...onOff('auto-upgrade', autoUpgrade), ...onOff('auto-repair', autoRepair)].join(', '), 'in place', [
            ...booleanFlag('enable-autoupgrade', autoUpgrade),
            ...booleanFlag('enable-autorepair', autoRepair),
        ]),
        ...edit(machine.filter(Boolean).join(', '), 'recreates nodes', [
            ...valueFlag('machine-type', machineType),
            ...valueFlag('disk-size', diskSize),
            ...valueFlag('disk-type', diskType),
        ]),
        ...(changed(pool.imageType, now.imageType) ? [image] : []),
        ...edit(onOff('gVNIC', gvnic).join(), 'recreates nodes', booleanFlag('enable-gvnic', gvnic)),
        ...edit(onOff('Workload Identity', identity).join(), 'recreates nodes', identityFlag(identity)),
    ];
}
function taintEdits(pool, live) {
    const now = taintsOf(live);
    const retained = now.filter(({ key }) => isAddedByGke(key) && !pool.taints.some(taint => taint.key === key));
    const wanted = [...retained, ...pool.taints];
    const [before, after] = [now.map(formatTaint), wanted.map(formatTaint)];
    const added = after.filter(taint => !before.includes(taint));
    const changed = [...added, ...before.filter(taint => !after.includes(taint)).map(taint => `-${taint}`)];
    if (changed.length === 0)
        return [];
    const effect = added.some(taint => taint.endsWith(':NoExecute')) ? 'evicts pods' : 'in place';
    return [update(live, `taints ${changed.join(' ')}`, effect, taintsFlag(wanted.filter(({ key }) => isResent(key))))];
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/sizes.ts






/** The node count of a live pool's largest zone, or its initial count if its instance groups could not be read. */
function nodesPerZone(observed, live) {
    return Math.max(...(sizesOf(observed, live) ?? [live.initialNodeCount]));
}
/** During a rolling update, the instance groups also hold surge nodes, or both sets of a blue-green upgrade. */
function isRolling(live) {
    return live.status === 'RECONCILING';
}
/** Whether the file sets a fixed size while the live size is unreadable, or obscured by a rolling update. */
function hasUnknownSize(observed, { nodes }, live) {
    if (typeof nodes !== 'number' || live.autoscaling.enabled)
        return false;
    return sizesOf(observed, live)?.some(size => size !== nodes && isRolling(live)) ?? true;
}
/** An autoscaled pool's size varies, so no step and no impact depends on it. */
function sizeEdits(observed, pool, live) {
    const edits = hasUnknownSize(observed, pool, live) ? [] : countEdits(observed, pool, live);
    if (!pool.zones || (0,json/* sameJson */.Vk)(pool.zones, live.locations.toSorted()))
        return edits;
    const leaves = live.locations.some(zone => !pool.zones?.includes(zone));
    const zones = update(live, `zones ${(0,base_text/* list */.p_)(pool.zones)}`, leaves ? 'removes nodes' : 'in place', valueFlag('node-locations', pool.zones));
    // A new zone gets as many nodes as the others have, so shrink before changing zones, and grow afterwards.
    return edits.some(edit => edit.effect === 'removes nodes') ? [...edits, zones] : [zones, ...edits];
}
function countEdits(observed, { nodes }, live) {
    if (nodes === undefined)
        return [];
    const range = rangeOf(live);
    const perZone = live.locations.length > 1 ? ' per zone' : '';
    if (typeof nodes === 'object') {
        const hasTotals = live.autoscaling.totalMaxNodeCount > 0;
        if ((0,json/* sameJson */.Vk)(nodes, range) && !hasTotals)
            return [];
        // gcloud sends the old total limits with the new per-zone limits, and GKE rejects that combination.
        const clear = hasTotals ? [update(live, 'drop the total limits', 'in place', ['--no-enable-autoscaling'])] : [];
        return [
            ...clear,
            update(live, `autoscale from ${nodes.min} to ${(0,base_text/* count */.U9)(nodes.max, 'node')}${perZone}`, 'in place', autoscalingFlags(nodes)),
        ];
    }
    const resize = (prefix, largest) => ({
        description: `${prefix}${(0,base_text/* count */.U9)(nodes, 'node')}${perZone}`,
        effect: nodes < largest ? 'removes nodes' : 'in place',
        step: { kind: 'resize', pool: live.name, flags: [`--num-nodes=${nodes}`] },
    });
    if (range) {
        const largest = live.autoscaling.totalMaxNodeCount || range.max;
        return [update(live, 'autoscaling off', 'in place', ['--no-enable-autoscaling']), resize('', largest)];
    }
    const sizes = [...new Set(sizesOf(observed, live))].sort((a, b) => a - b);
    return sizes.every(size => size === nodes) ? [] : [resize(`${sizes.join(' or ')} to `, Math.max(...sizes))];
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/pool-spec.ts





/**
 * An omitted key must change nothing, so a new node pool inherits it from `template`: the node pool that it replaces,
 * or another slice of its pool. Keys that depend on the machine type are inherited only if that is unchanged.
 */
function resolvePoolSpec(builder, pool, template) {
    const { cluster, observed } = builder.input;
    const device = deviceIn(pool);
    const stated = Object.fromEntries(Object.entries(pool).filter(([, value]) => value !== undefined));
    const inherited = template ? inheritedKeys(pool, template, cluster.project) : {};
    const merged = { ...pool, ...inherited, ...stated, disk: { ...inherited.disk, ...pool.disk } };
    const capacity = merged.capacity ?? 'on-demand';
    const placed = device && device.placement !== 'none';
    const zones = pool.zones ?? (placed ? [cluster.location] : (template?.locations ?? observed.cluster.locations).toSorted());
    return { ...merged, capacity, zones, nodes: pool.nodes ?? defaultNodeCount(builder, pool, template) };
}
function inheritedKeys(pool, template, project) {
    const { serviceAccount, tags, workloadIdentity, autoUpgrade, autoRepair, capacity, scopes, ...machineKeys } = settingsOf(template, project);
    const generalKeys = {
        serviceAccount,
        tags,
        workloadIdentity,
        autoUpgrade,
        autoRepair: autoRepair || capacity === 'flex-start' ? undefined : false,
    };
    if (machineKeys.machineType !== pool.machineType ||
        (deviceIn(pool)?.kind === 'TPU' && deviceOfPool(template)?.name !== pool.device)) {
        return {
            ...generalKeys,
            scopes: pool.device ? undefined : scopes,
            capacity: capacity === 'spot' ? capacity : undefined,
        };
    }
    const { accelerator, disk, imageType, networks, gvnic, maxPodsPerNode } = machineKeys;
    return {
        ...generalKeys,
        scopes,
        accelerator,
        disk,
        imageType,
        networks,
        gvnic,
        maxPodsPerNode,
        capacity: capacity === 'flex-start' ? undefined : capacity,
    };
}
function defaultNodeCount(builder, pool, template) {
    const device = deviceIn(pool);
    const slice = device?.vmsPerSlice ?? 1;
    if (pool.capacity === 'flex-start')
        return { min: 0, max: slice };
    if (!template || template.config.flexStart || isMultiHost(deviceOfPool(template)) !== isMultiHost(device))
        return slice;
    const range = rangeOf(template);
    if (isMultiHost(device))
        return range ? { min: 0, max: slice } : slice;
    return range ?? sizeToKeep(builder, pool, template);
}
function sizeToKeep(builder, pool, template) {
    const { observed } = builder.input;
    const sizes = sizesOf(observed, template);
    const size = Math.max(0, ...(sizes ?? []));
    // A node pool whose creation failed may have empty instance groups, or none.
    if (template.status === 'ERROR' && !observed.sizesError)
        return size || template.initialNodeCount;
    if (!sizes || isRolling(template)) {
        const text = `a new pool would take the size of ${template.name}, which cannot be read now. Set "nodes", or plan again later.`;
        builder.refuse(pool.name, [], `${text} ${observed.sizesError ?? ''}`.trim());
    }
    return size;
}
function minNodesOf(nodes) {
    return typeof nodes === 'number' ? nodes : nodes.min;
}
function maxNodesOf(nodes) {
    return typeof nodes === 'number' ? nodes : nodes.max;
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/summary.ts






function currentSize(observed, live) {
    const nodes = nodeCountOf(observed, live) ?? live.initialNodeCount * live.locations.length;
    const range = rangeOf(live);
    return {
        nodes,
        maxNodes: range ? live.autoscaling.totalMaxNodeCount || range.max * live.locations.length : nodes,
        chips: chipsOfPool(live),
    };
}
function sizeAfterUpdate(observed, pool, live) {
    const zones = (pool.zones ?? live.locations).length;
    if (pool.nodes === undefined && zones === live.locations.length)
        return currentSize(observed, live);
    const size = nodesPerZone(observed, live);
    const nodes = pool.nodes ?? rangeOf(live) ?? size;
    return {
        nodes: (typeof nodes === 'number' ? nodes : size) * zones,
        maxNodes: maxNodesOf(nodes) * zones,
        chips: chipsOfPool(live),
    };
}
function sizeOfNewPool({ nodes, zones, machineType, accelerator }) {
    return {
        nodes: minNodesOf(nodes) * zones.length,
        maxNodes: maxNodesOf(nodes) * zones.length,
        chips: chipsOfNode(machineType, accelerator),
    };
}
function summarisePool(builder, assignment, created) {
    const { cluster, observed } = builder.input;
    const { name, pool, kept } = assignment;
    const before = membersOf(assignment).map(({ live }) => currentSize(observed, live));
    const after = [
        ...kept.map(({ live }) => (pool ? sizeAfterUpdate(observed, pool, live) : currentSize(observed, live))),
        ...created.filter(spec => spec.name === name).map(sizeOfNewPool),
    ];
    const sum = (sizes, of) => sizes.reduce((total, each) => total + of(each), 0);
    const [nodes, maxNodes] = [sum(after, each => each.nodes), sum(after, each => each.maxNodes)];
    const kinds = new Set([...before, ...after].flatMap(({ chips }) => chips?.kind ?? []));
    return {
        cluster: cluster.name,
        pool: name,
        unit: (pool ? pool.slices !== undefined : before.length > 1) ? 'slice' : 'pool',
        nodes: { before: sum(before, each => each.nodes), after: nodes, most: maxNodes === nodes ? undefined : maxNodes },
        accelerators: [...kinds].map(kind => {
            const chips = (each) => (each.chips?.kind === kind ? each.chips.perNode * each.nodes : 0);
            return { kind, before: sum(before, chips), after: sum(after, chips) };
        }),
        impact: impactOf(builder.changes.filter(change => change.pool === name)),
    };
}
function impactOf(changes) {
    const effects = changes.flatMap(({ action, impact, details: { steps } }) => {
        if (impact === 'none')
            return [];
        if (action === 'delete' || action === 'resize')
            return 'nodes are deleted';
        if (impact === 'disruptive')
            return 'pods restart or move';
        return steps[0]?.kind === 'create' ? 'replaced, new nodes are created first' : 'no nodes until it is recreated';
    });
    return [...new Set(effects)].join('; ') || 'none';
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/xpk-resources.ts
// The contents of xpk's resources ConfigMap. xpk rejects a workload whose device is missing there or has too few VMs.








const AUTOPROVISION = 'AUTOPROVISION';
const LIMITS = ['minimum_chips', 'maximum_chips'];
function planXpkResources(builder, scope, assignments, created) {
    const { input } = builder;
    const { cluster, observed, xpkResources = {} } = input;
    if (!cluster.xpk || (!scope.isWholeCluster && builder.changes.length === 0))
        return;
    const planned = new Set(assignments.flatMap(membersOf).map(({ live }) => live));
    const data = resourcesOf(input, [
        ...observed.cluster.nodePools.filter(live => !planned.has(live)).map(live => deviceVmsOf(input, live)),
        ...assignments.flatMap(({ pool, kept }) => kept.map(({ live }) => pool
            ? { device: deviceIn(pool) ?? deviceOfPool(live), vms: sizeAfterUpdate(observed, pool, live).maxNodes }
            : deviceVmsOf(input, live))),
        ...created.map(pool => ({ device: deviceIn(pool) ?? deviceOf(pool.machineType), vms: sizeOfNewPool(pool).maxNodes })),
    ]);
    if ((0,json/* sameJson */.Vk)(data, xpkResources))
        return;
    const name = configMapName(cluster);
    const lines = Object.entries(data)
        .map(([key, value]) => `${key}: ${value}`)
        .sort();
    const summary = lines.length > 0
        ? `set xpk's ConfigMap to ${lines.join(', ')}`
        : "delete xpk's ConfigMap, because no device is left";
    const action = input.xpkResources ? 'update' : 'create';
    builder.add({ pool: null, resource: name, action, impact: 'none', summary }, 'record', [
        { kind: 'config-map', name, data },
    ]);
}
/** The ConfigMap's data for the node pools that exist now, including those that we do not manage. */
function currentXpkResources(input) {
    return resourcesOf(input, input.observed.cluster.nodePools.map(live => deviceVmsOf(input, live)));
}
function deviceVmsOf({ owner, cluster, observed, xpkResources = {} }, live) {
    if (live.status === 'ERROR' || isManagedByGke(live))
        return { device: undefined, vms: 0 };
    // A CPU node pool counts as a device only if the file says so or, for one that xpk created, the ConfigMap does.
    const own = cluster.pools.find(pool => pool.name === ownPoolOf(owner, cluster, live));
    const names = own
        ? [own.device ?? '']
        : live.name.startsWith(`${cluster.gkeName}-np-`)
            ? Object.keys(xpkResources)
            : [];
    const cpu = names
        .map(findDevice)
        .find(device => device?.kind === 'CPU' && device.machineType === live.config.machineType);
    return { device: deviceOfPool(live) ?? cpu, vms: currentSize(observed, live).maxNodes };
}
function resourcesOf({ observed, xpkResources = {} }, deviceVms) {
    const foreign = Object.entries(xpkResources).filter(([key, value]) => !findDevice(key) && value !== AUTOPROVISION && !LIMITS.includes(key));
    const data = Object.fromEntries(foreign);
    const { enableNodeAutoprovisioning, resourceLimits } = observed.cluster.autoscaling;
    const tpus = new Set(enableNodeAutoprovisioning
        ? allDevices()
            .filter(device => device.kind === 'TPU')
            .map(device => device.accelerator)
        : []);
    const limits = resourceLimits.filter(limit => tpus.has(limit.resourceType));
    for (const { resourceType, minimum, maximum } of limits) {
        data[resourceType] = AUTOPROVISION;
        data.minimum_chips = String(Number(data.minimum_chips ?? 0) + minimum);
        data.maximum_chips = String(Number(data.maximum_chips ?? 0) + maximum);
    }
    for (const { device, vms } of deviceVms) {
        if (!device || vms === 0 || data[device.accelerator ?? ''] === AUTOPROVISION)
            continue;
        data[device.shortName] = String(Number(data[device.shortName] ?? 0) + vms);
    }
    return data;
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/write-config-map.ts





/** If another change failed, the planned numbers would be wrong. This step then records what exists, and also fails. */
async function writeConfigMap(context, input, { data }, allDone) {
    const observed = allDone ? input.observed : await observe(context.gcloud, context.cluster);
    const actual = allDone ? data : currentXpkResources({ ...input, observed });
    const configMap = new XpkConfigMap(context.gcloud, context.cluster, observed.cluster);
    await configMap.write(await configMap.read(), actual);
    if (!(0,json/* sameJson */.Vk)(actual, data))
        throw new base_errors/* UserError */.yo(`${context.where}: the ConfigMap lists the existing node pools instead of the planned ones, because some changes are not done.`);
}

;// CONCATENATED MODULE: ./src/providers/gke/steps/apply-changes.ts












const MAX_OPERATIONS = 10;
/** Applies the changes stage by stage: in order within one GKE node pool, and to several node pools at once. */
async function applyChanges(changes, input, gcloud, { log, clock }, run) {
    const { cluster, observed } = input;
    const poller = new GkeOperationPoller(gcloud, cluster, clock, observed.operations);
    const live = new SharedPoll(() => describeCluster(gcloud, cluster));
    const pending = new Set(changes);
    const failed = new Set();
    const applyChange = async (change) => {
        const where = `${target_targetOf(change)} ${change.resource}`;
        const context = {
            cluster,
            gcloud,
            poller,
            live,
            clock,
            stop: run.stop,
            where,
            logInfo: text => log.info(where, text),
        };
        const blocker = findBlocker(change, pending, failed);
        if (run.stop.aborted)
            return;
        if (blocker)
            return log.warn(where, `skipped, because the ${blocker.action} of ${blocker.resource} is not done`);
        run.begin(change);
        try {
            for (const step of change.details.steps)
                await runStep(context, step, input, pending.size === 1);
            pending.delete(change);
            context.logInfo(`${change.action} done`);
            run.finish(change);
        }
        catch (error) {
            if (error instanceof RunStopped)
                return;
            failed.add(change);
            run.fail(change, error);
        }
    };
    const limit = (0,p_limit/* default */.A)(MAX_OPERATIONS);
    for (const stage of STAGES) {
        const inStage = changes.filter(change => change.details.stage === stage);
        const applyToResource = async (resource) => {
            for (const change of inStage.filter(each => each.resource === resource))
                await applyChange(change);
        };
        await Promise.all([...new Set(inStage.map(change => change.resource))].map(resource => limit(applyToResource, resource)));
    }
}
/** An unfinished change that makes this one unsafe to start. Any other failure does not block it. */
function findBlocker(change, pending, failed) {
    const first = [...pending].find(other => other.resource === change.resource);
    if (first !== change)
        return first;
    const { stage, steps } = change.details;
    const flags = steps.flatMap(step => (step.kind === 'create' ? step.flags : []));
    const deletesFirst = change.action === 'replace' && steps[0]?.kind !== 'create';
    return [...pending].find(other => {
        const makesSibling = other.pool === change.pool && other.details.steps.some(step => step.kind === 'create');
        if (other.details.stage === 'prepare')
            return flags.includes(`--placement-policy=${other.resource}`);
        // Keep the old node pool until all of its replacements exist.
        if (stage === 'retire')
            return makesSibling;
        // Do not delete first if the creation is likely to fail: another slice's has failed, or the reserved nodes that it
        // needs were not released.
        return (deletesFirst && ((makesSibling && failed.has(other)) || (other.details.stage === 'release' && stage === 'change')));
    });
}
function runStep(context, step, input, isLastPending) {
    switch (step.kind) {
        case 'workload-policy':
            return createWorkloadPolicy(context, step);
        case 'create':
            return createPool(context, step);
        case 'update':
        case 'resize':
        case 'upgrade':
            return changePool(context, step);
        case 'delete':
            return deletePool(context, step);
        case 'config-map':
            return writeConfigMap(context, input, step, isLastPending);
    }
}

;// CONCATENATED MODULE: ./src/plan/operations/converge.ts
/** The default: make the targets match the pools file. */
const CONVERGE = {
    name: 'converge',
    verb: 'Apply',
    leavesTargets: 'as-file',
    acceptsNodes: false,
};

;// CONCATENATED MODULE: ./src/providers/gke/diff/versions.ts

const MAX_MINORS_BEHIND = 2;
function minVersionOf({ input }, pool) {
    return pool.version ?? input.cluster.version;
}
function checkMinVersion(builder, pool) {
    const { cluster, observed } = builder.input;
    const [minVersion, controlPlane] = [minVersionOf(builder, pool), observed.cluster.currentMasterVersion];
    if (!minVersion || compareGkeVersions(minVersion, controlPlane) <= 0)
        return;
    const text = `nodes cannot run ${minVersion}, which is newer than the control plane (${controlPlane}). Upgrade the control plane first, or lower "version".`;
    if (pool.version)
        builder.refuse(pool.name, ['version'], text);
    else
        builder.refuseAt(['version'], `${cluster.name}: ${text}`);
}
/**
 * The exact version for new or upgraded nodes: the newest available one that matches the pool's minimum version, else
 * the oldest one above it. It is never newer than the control plane, or older than `current`.
 */
function versionFor(builder, pool, current = '') {
    const controlPlane = builder.input.observed.cluster.currentMasterVersion;
    const minVersion = minVersionOf(builder, pool);
    if (!minVersion || isWithin(controlPlane, minVersion))
        return controlPlane;
    builder.query.versions = true;
    const offered = (builder.input.prerequisites?.versions ?? [])
        .filter(version => [minVersion, current].every(least => compareGkeVersions(version, least) >= 0))
        .filter(version => compareGkeVersions(version, controlPlane) <= 0)
        .filter(version => minorOf(controlPlane) - minorOf(version) <= MAX_MINORS_BEHIND)
        .sort(compareGkeVersions);
    return offered.findLast(version => isWithin(version, minVersion)) ?? offered[0] ?? controlPlane;
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/checks.ts
// Validation that needs the policy, the cluster or gcloud. Everything else is validated when the file is read.









/** Runs for every pool of the file that is in scope, changed or not. */
function checkPool(builder, tracker, pool, assignment) {
    const { cluster, observed } = builder.input;
    checkAgainstPolicy(builder, pool);
    checkMinVersion(builder, pool);
    if (pool.device && !pool.capacity) {
        builder.refuse(pool.name, ['device'], `a pool with a "device" must set its "capacity": on-demand, spot, flex-start or {reservation: NAME}. ${tracker.suggest(pool)}`);
    }
    if (pool.workloadIdentity && !observed.cluster.workloadIdentityConfig.workloadPool) {
        const command = `gcloud container clusters update ${cluster.gkeName} --project=${cluster.project} --location=${cluster.location} --workload-pool=${cluster.project}.svc.id.goog`;
        builder.refuseAt(['workloadIdentity'], `${cluster.name}: Workload Identity is not enabled on the cluster, and nodepool manages only its node pools. Enable it: ${command}`);
    }
    const { channel } = observed.cluster.releaseChannel;
    if (pool.autoUpgrade === false &&
        channel !== 'UNSPECIFIED' &&
        (assignment.missing > 0 || membersOf(assignment).some(({ live }) => live.management.autoUpgrade))) {
        builder.warn(pool.name, `GKE may refuse "autoUpgrade: false" on the ${channel} channel. Use a maintenance exclusion to postpone upgrades there.`);
    }
    const absent = pool.adopt.filter(name => !observed.cluster.nodePools.some(live => live.name === name));
    if (absent.length > 0 && assignment.missing > 0)
        builder.warn(pool.name, `there is no GKE pool ${(0,base_text/* list */.p_)(absent, { conjunction: 'or', max: 5 })} to adopt, so a new one will be created.`);
}
/** If two pools claim one GKE node pool, the plan is refused when either of them is in scope. */
function checkAdoptions(builder, includes) {
    const { owner, cluster, observed } = builder.input;
    const byName = new Map(observed.cluster.nodePools.map(live => [live.name, live]));
    for (const pool of cluster.pools) {
        for (const [index, name] of pool.adopt.entries()) {
            const live = byName.get(name);
            const holder = (live && ownPoolOf(owner, cluster, live)) ?? pool.name;
            if (!live || !(includes(pool.name) || includes(holder)))
                continue;
            const refuse = (text) => builder.refuse(pool.name, ['adopt', index], text);
            if (isManagedByGke(live))
                refuse(`${name} is created and deleted automatically by GKE. Remove it from "adopt".`);
            if (holder !== pool.name)
                refuse(`${name} is part of ${cluster.name}/${holder} already. To rename that pool, write "renamedFrom: ${holder}".`);
        }
    }
}
/** Runs for a pool that gets new GKE node pools. */
function checkCreation(builder, pool) {
    builder.query.creating.push(pool);
    const require = (key, feature) => {
        const unsupported = builder.missingFeature(feature);
        if (unsupported)
            builder.refuse(pool.name, [key], `${unsupported}. Update gcloud.`);
    };
    if (pool.capacity === 'flex-start')
        require('capacity', 'flex-start');
    if (deviceIn(pool)?.placement === 'workload-policy')
        require('device', 'a workload policy');
    const argsError = builder.input.prerequisites?.extraArgsErrors.get(pool.name);
    if (argsError)
        builder.refuse(pool.name, ['extraArgs'], `the installed gcloud rejects these "extraArgs": ${argsError}`);
}
/** Checks the cluster as it will be once the plan is applied. */
function checkRemainingPools(builder, assignments, created) {
    const { cluster, observed } = builder.input;
    const removed = new Set(assignments.flatMap(({ rebuilt, surplus }) => [...rebuilt, ...surplus]).map(({ live }) => live));
    const remaining = [
        ...observed.cluster.nodePools.filter(live => !removed.has(live)).map(live => live.config.machineType),
        ...created.map(pool => pool.machineType),
    ];
    if (created.length > 0 && remaining.length > MAX_POOLS) {
        builder.refuseAt(['pools'], `${cluster.name}: including node pools that are not in this file, the cluster would have ${remaining.length} node pools, over GKE's limit of 1,000.`);
    }
    if (removed.size > 0 && remaining.every(machineType => tpuFamilyOf(machineType))) {
        builder.warnings.add(`${cluster.name}: only TPU node pools would remain, but system pods such as DNS need a node pool without TPUs.`);
    }
}
function checkAgainstPolicy(builder, { name, extraArgs, serviceAccount }) {
    const { allow, path } = builder.input.policy;
    for (const [index, flag] of extraArgs.map(flagOf).entries()) {
        if (allow.gcloudFlags.includes(flag))
            continue;
        builder.refuse(name, ['extraArgs', index], `the policy does not allow ${flag}. Add it to "allow.gcloudFlags" in ${path}.`);
    }
    if (serviceAccount === undefined || allow.serviceAccounts.includes(serviceAccount))
        return;
    builder.refuse(name, ['serviceAccount'], `the policy does not allow the service account ${serviceAccount}. Add it to "allow.serviceAccounts" in ${path}.`);
}

;// CONCATENATED MODULE: ./src/providers/gke/observe/reservations.ts



const chips = schemas/* array */.YOg(schemas/* object */.Ikc({ accelerator: schemas/* object */.Ikc({ acceleratorType: schemas/* string */.YjP(), acceleratorCount: amount }).optional() }))
    .default([]);
const counted = { status: schemas/* string */.YjP().default('READY'), count: amount, inUseCount: amount };
const reservations_reservation = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    zone: schemas/* string */.YjP(),
    status: counted.status,
    specificReservation: schemas/* object */.Ikc({ ...counted, instanceProperties: schemas/* object */.Ikc({ machineType: schemas/* string */.YjP() }).optional() })
        .optional(),
    aggregateReservation: schemas/* object */.Ikc({ reservedResources: chips, inUseResources: chips }).optional(),
});
const part = schemas/* object */.Ikc({
    resource: schemas/* object */.Ikc({ ...counted, healthInfo: schemas/* object */.Ikc({ healthStatus: schemas/* string */.YjP().optional() }).optional() }),
});
/** Strips any block and sub-block from a reservation's path. */
function parentReservation(path) {
    return path.replace(/\/reservationBlocks\/.*/, '');
}
async function listReservations(gcloud, project) {
    const all = await gcloud.read(['compute', 'reservations', 'list', `--project=${project}`], schemas/* array */.YOg(reservations_reservation));
    return all.flatMap(each => capacitiesOf(each.name, each));
}
/** The capacity of the reservation in a path, followed by that of its block or sub-block if the path names one. */
async function describeReservation(gcloud, ownProject, zone, path) {
    const [, project = ownProject, name = '', block, subBlock] = /^(?:projects\/(.+)\/reservations\/)?([^/]+)(?:\/reservationBlocks\/([^/]+))?(?:\/reservationSubBlocks\/(.+))?$/.exec(path) ?? [];
    const target = [name, `--project=${project}`, `--zone=${zone}`];
    const capacities = capacitiesOf(parentReservation(path), await gcloud.read(['compute', 'reservations', 'describe', ...target], reservations_reservation));
    if (!block)
        return capacities;
    const command = [
        'compute',
        'reservations',
        subBlock ? 'sub-blocks' : 'blocks',
        'describe',
        ...target,
        `--block-name=${block}`,
    ];
    const { resource } = await gcloud.read(subBlock ? [...command, `--sub-block-name=${subBlock}`] : command, part);
    // A large block nearly always has a degraded host, so only a sub-block's health matters: a slice needs all of it.
    const degraded = subBlock && resource.healthInfo?.healthStatus === 'DEGRADED' ? 'DEGRADED' : undefined;
    return [
        ...capacities,
        {
            path,
            zone,
            free: resource.count - resource.inUseCount,
            unusableState: degraded ?? unusableStateOf(resource.status),
        },
    ];
}
function capacitiesOf(path, found) {
    const common = { path, zone: lastPart(found.zone), unusableState: unusableStateOf(found.status) };
    const { specificReservation: specific, aggregateReservation: aggregate } = found;
    if (specific)
        return [
            { ...common, machineType: specific.instanceProperties?.machineType, free: specific.count - specific.inUseCount },
        ];
    return (aggregate?.reservedResources ?? []).flatMap(({ accelerator }) => {
        if (!accelerator)
            return [];
        const used = aggregate?.inUseResources.find(each => each.accelerator?.acceleratorType === accelerator.acceleratorType);
        const free = accelerator.acceleratorCount - (used?.accelerator?.acceleratorCount ?? 0);
        return [{ ...common, chipType: lastPart(accelerator.acceleratorType), free }];
    });
}
function unusableStateOf(status) {
    return ['READY', 'UPDATING'].includes(status) ? undefined : status;
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/networks.ts


const FIRST_WITH_PROFILES = '1.34.1-gke.2037000';
/**
 * If `auto` cannot work, it is dropped with a warning when it is the device's default, and refused when the file sets
 * it.
 */
function networksFor(builder, pool, version) {
    const networks = pool.networks ?? (deviceIn(pool)?.networkProfile ? 'auto' : []);
    const blocker = networks === 'auto' && autoNetworksBlocker(builder, pool, version);
    if (!blocker)
        return networks;
    if (pool.networks)
        builder.refuse(pool.name, ['networks'], `${blocker}. Fix that, or list the networks.`);
    else
        builder.warn(pool.name, `it gets no extra networks, so traffic between its nodes will be slower: ${blocker}. Fix that, or list "networks".`);
    return [];
}
function autoNetworksBlocker(builder, { zones }, version) {
    const { cluster, observed } = builder.input;
    const { datapathProvider, network } = observed.cluster.networkConfig;
    const needs = [
        datapathProvider !== 'ADVANCED_DATAPATH' && 'a cluster with Dataplane V2',
        compareGkeVersions(version, FIRST_WITH_PROFILES) < 0 && `nodes at ${FIRST_WITH_PROFILES} or newer`,
        zones.length > 1 && 'a pool in one zone',
        network.startsWith('projects/') &&
            !network.startsWith(`projects/${cluster.project}/`) &&
            'a cluster outside a Shared VPC',
    ].find(Boolean);
    return builder.missingFeature('"networks: auto"') ?? (needs ? `"networks: auto" needs ${needs}` : undefined);
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/create-flags.ts






/** Makes GKE run the DRA driver that gives pods a network profile's interfaces. */
const NETWORK_DRIVER = { 'cloud.google.com/gke-networking-dra-driver': 'true' };
const DEVICE_SCOPES = {
    TPU: ['storage-full', 'gke-default', 'cloud-platform'],
    GPU: ['cloud-platform'],
    CPU: ['storage-full', 'gke-default', 'cloud-platform'],
};
/** The flags of `gcloud container node-pools create`. `reservation` is the one chosen from the pool's list. */
function createFlags(builder, pool, version, reservation) {
    const { owner, cluster } = builder.input;
    const device = deviceIn(pool);
    const networks = networksFor(builder, pool, version);
    const listed = (items) => (items?.length ? items : undefined);
    return [
        ...valueFlag('machine-type', pool.machineType),
        ...acceleratorFlags(pool, device),
        ...placementFlags(device),
        ...valueFlag('node-locations', pool.zones),
        ...valueFlag('num-nodes', minNodesOf(pool.nodes)),
        ...(typeof pool.nodes === 'number' ? [] : autoscalingFlags(pool.nodes)),
        ...capacityFlags(pool, reservation),
        // xpk queues a single GPU pool's requests through Kueue, and needs a node pool with queued provisioning.
        ...(cluster.xpk && pool.capacity === 'flex-start' && device?.kind === 'GPU' && (pool.slices ?? 1) === 1
            ? ['--enable-queued-provisioning']
            : []),
        ...valueFlag('node-version', version),
        ...labelsFlag({ ...(networks === 'auto' && NETWORK_DRIVER), ...pool.labels, ...marksFor(owner, cluster, pool) }),
        ...(pool.taints.length > 0 ? taintsFlag(pool.taints) : []),
        ...valueFlag('tags', listed(pool.tags)),
        ...valueFlag('disk-size', pool.disk?.size),
        ...valueFlag('disk-type', pool.disk?.type),
        ...valueFlag('image-type', pool.imageType),
        ...valueFlag('service-account', pool.serviceAccount === 'default' ? undefined : pool.serviceAccount),
        ...valueFlag('scopes', pool.scopes ?? (device && DEVICE_SCOPES[device.kind])),
        ...(networks === 'auto'
            ? ['--accelerator-network-profile=auto']
            : networks.map(({ network, subnetwork }) => `--additional-node-network=network=${network},subnetwork=${subnetwork}`)),
        ...booleanFlag('enable-gvnic', pool.gvnic ?? (device && true)),
        ...valueFlag('max-pods-per-node', pool.maxPodsPerNode ?? device?.maxPodsPerNode),
        ...valueFlag('host-maintenance-interval', pool.hostMaintenanceInterval),
        ...booleanFlag('enable-autoupgrade', pool.autoUpgrade),
        ...booleanFlag('enable-autorepair', pool.capacity === 'flex-start' ? false : pool.autoRepair),
        ...identityFlag(pool.workloadIdentity),
        // A full reservation has no room for a surge node.
        ...(pool.rollout || reservation
            ? rolloutFlags(pool.rollout, { maxSurge: reservation ? 0 : 1, maxUnavailable: 0 })
            : []),
        ...(builder.missingFeature('respecting disruption budgets') ? [] : [RESPECT_PDBS_FLAG]),
        ...pool.extraArgs,
    ];
}
function acceleratorFlags({ accelerator, imageType }, device) {
    const gpu = device?.kind === 'GPU' ? { type: device.accelerator, count: device.chipsPerVm } : accelerator;
    if (!gpu?.type)
        return [];
    // Only Container-Optimized OS has the latest driver.
    const driver = accelerator?.driver ?? (imageType?.startsWith('UBUNTU') ? 'default' : 'latest');
    return [`--accelerator=type=${gpu.type},count=${gpu.count ?? 1},gpu-driver-version=${driver}`];
}
function placementFlags(device) {
    switch (device?.placement) {
        case 'compact':
            return ['--placement-type=COMPACT', `--tpu-topology=${device.topology}`];
        case 'workload-policy':
            return [`--placement-policy=${workloadPolicyName(device)}`];
        case 'none':
        case undefined:
            return [];
    }
}
function capacityFlags({ capacity }, reservation) {
    if (reservation)
        return ['--reservation-affinity=specific', `--reservation=${reservation}`];
    if (capacity === 'flex-start')
        return ['--flex-start', '--location-policy=ANY', '--reservation-affinity=none'];
    return capacity === 'spot' ? ['--spot'] : [];
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/remove.ts




function planRemoval(builder, assignment, member, stage) {
    const { live, broken, replaceReasons } = member;
    const spare = replaceReasons.length > 0
        ? 'no longer matches the file, and is not needed'
        : `${broken ? 'in ERROR, and ' : ''}more than the ${assignment.pool?.slices ?? 1} requested`;
    const summary = assignment.pool ? spare : live.config.machineType;
    const change = { pool: assignment.name, resource: live.name, action: 'delete', impact: 'destructive' };
    builder.add({ ...change, summary, loses: lossOf(builder, live) }, stage, deleteSteps(builder, assignment.name, member));
}
/** GKE ignores PodDisruptionBudgets when it deletes a node pool, unless the node pool is set to respect them. */
function deleteSteps(builder, pool, { live }) {
    const deletion = { kind: 'delete', pool: live.name, mark: markOf(live) };
    if (live.nodeDrainConfig.respectPdbDuringNodePoolDeletion)
        return [deletion];
    const blocker = builder.missingFeature('respecting disruption budgets') ??
        (live.status === 'ERROR' && `${live.name} is in ERROR, and may refuse the setting`);
    if (!blocker)
        return [{ kind: 'update', pool: live.name, flags: [RESPECT_PDBS_FLAG] }, deletion];
    builder.warn(pool, `deleting will ignore PodDisruptionBudgets: ${blocker}.`);
    return [deletion];
}
function lossOf({ input }, live) {
    const nodes = nodeCountOf(input.observed, live);
    return `the local data of its ${nodes === undefined ? 'nodes' : (0,base_text/* count */.U9)(nodes, 'node')}`;
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/creation-planner.ts















/** Plans the changes that create GKE node pools: repairs, replacements and additions. */
class CreationPlanner {
    /** One spec for each node pool that the plan creates. */
    created = [];
    #builder;
    #tracker;
    #names;
    constructor(builder, tracker) {
        this.#builder = builder;
        this.#tracker = tracker;
        this.#names = new PoolNameAllocator(builder);
    }
    /** Plans the replacements that free reserved capacity. They run first, because other changes may need it. */
    planReleases({ pool, rebuilt }) {
        if (!pool)
            return;
        for (const member of rebuilt)
            if (this.#releases(pool, member))
                this.#planRebuild(pool, member, 'release');
    }
    plan(assignment) {
        const { pool, kept, rebuilt, missing } = assignment;
        if (!pool || rebuilt.length + missing === 0)
            return;
        checkCreation(this.#builder, pool);
        this.#planWorkloadPolicy(pool);
        const used = new Set([...kept, ...rebuilt].map(({ live }) => sliceIndexOf(pool, live.name)));
        let next = 0;
        const freeIndex = () => {
            while (used.has(next))
                next++;
            return next++;
        };
        for (const member of rebuilt.filter(each => !this.#releases(pool, each))) {
            const name = this.#deletesFirst(pool, member)
                ? member.live.name
                : this.#names.forReplacement(pool, sliceIndexOf(pool, member.live.name) ?? freeIndex());
            this.#planRebuild(pool, member, 'change', name);
        }
        for (let created = 0; created < missing; created++)
            this.#planNew(pool, freeIndex(), membersOf(assignment)[0]?.live);
    }
    #deletesFirst(pool, { live, broken, replaceReasons }) {
        if (replaceReasons.length === 0)
            return true;
        if (pool.replace)
            return pool.replace === 'delete-first';
        return (broken || sharesReservation(resolvePoolSpec(this.#builder, pool, live), live, this.#builder.input.cluster.project));
    }
    #releases(pool, member) {
        const { cluster, observed } = this.#builder.input;
        if (!reservationOf(member.live, cluster.project) || !this.#deletesFirst(pool, member))
            return false;
        const spec = resolvePoolSpec(this.#builder, pool, member.live);
        if (!sharesReservation(spec, member.live, cluster.project))
            return typeof spec.capacity === 'string';
        const [before, after] = [currentSize(observed, member.live), sizeOfNewPool(spec)];
        return after.nodes * (after.chips?.perNode ?? 1) < before.maxNodes * (before.chips?.perNode ?? 1);
    }
    #planNew(pool, index, sibling) {
        const spec = resolvePoolSpec(this.#builder, pool, sibling);
        const { step, description } = this.#create(spec, this.#names.forNew(pool, index));
        this.#builder.add({ pool: pool.name, resource: step.pool, action: 'create', impact: 'none', summary: description }, 'change', [step]);
    }
    /** If the new node pool has the old one's name, the old one is deleted first. */
    #planRebuild(pool, member, stage, name = member.live.name) {
        const builder = this.#builder;
        const { live, replaceReasons } = member;
        const isRepair = replaceReasons.length === 0;
        const deleteFirst = name === live.name;
        if (deleteFirst)
            this.#tracker.release(live, nodesPerZone(builder.input.observed, live));
        const { step } = this.#create(resolvePoolSpec(builder, pool, live), name, live.version);
        const deletion = deleteSteps(builder, pool.name, member);
        const how = deleteFirst ? 'deletes it, then creates it again' : `creates ${step.pool}, then deletes it`;
        const summary = `${isRepair ? `in ERROR: ${statusMessageOf(live)}` : replaceReasons.join(', ')} (replaces the pool: ${how})`;
        const change = {
            pool: pool.name,
            resource: live.name,
            action: isRepair ? 'repair' : 'replace',
            impact: 'destructive',
        };
        builder.add({ ...change, summary, loses: lossOf(builder, live) }, stage, deleteFirst ? [...deletion, step] : [step, ...deletion]);
    }
    #create(pool, name, oldVersion) {
        const { capacity, nodes, zones } = pool;
        const reservation = typeof capacity === 'string'
            ? undefined
            : this.#tracker.take(pool, capacity.reservations, zones, minNodesOf(nodes));
        const version = versionFor(this.#builder, pool, oldVersion);
        const flags = createFlags(this.#builder, pool, version, reservation);
        this.created.push(pool);
        const size = `${typeof nodes === 'number' ? '' : `${nodes.min} to `}${(0,base_text/* count */.U9)(maxNodesOf(nodes), 'node')}`;
        const sizeAndZones = `${size} in ${zones.length > 1 ? 'each of ' : ''}${zones.join(', ')}`;
        const description = [
            pool.device ?? pool.machineType,
            sizeAndZones,
            describeCapacity(reservation ? { reservations: [reservation] } : capacity),
            version,
        ];
        return {
            step: { kind: 'create', pool: name, flags, beta: pool.hostMaintenanceInterval && true },
            description: description.join(', '),
        };
    }
    #planWorkloadPolicy(pool) {
        const builder = this.#builder;
        const device = deviceIn(pool);
        if (device?.placement !== 'workload-policy' || !device.topology)
            return;
        const [name, topology] = [workloadPolicyName(device), device.topology];
        const policies = builder.input.prerequisites?.policies;
        if (policies?.has(name)) {
            if (policies.get(name) === topology)
                return;
            return builder.refuse(pool.name, ['device'], `the resource policy ${name} exists, but is not a workload policy for ${topology}. Delete it, and the next plan will create the right one.`);
        }
        if (builder.changes.some(change => change.resource === name))
            return;
        const change = {
            pool: null,
            resource: name,
            action: 'create',
            impact: 'none',
            summary: `a workload policy for ${topology}`,
        };
        builder.add(change, 'prepare', [{ kind: 'workload-policy', name, topology }]);
    }
}
function sharesReservation({ capacity }, live, project) {
    const held = reservationOf(live, project);
    return (held !== undefined &&
        typeof capacity === 'object' &&
        capacity.reservations.some(path => parentReservation(path) === parentReservation(held)));
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/kept-pool.ts






/** Plans the changes to a GKE node pool that is kept, in the order in which they run. */
function planKept(builder, pool, { live, unmarked }, stage) {
    const { input } = builder;
    const add = (action, edits) => addEdits(builder, { pool: pool.name, resource: live.name, action }, stage, edits);
    const labels = labelEdits(input, pool, live);
    const rollout = rolloutEdits(input, pool, live);
    const upgrade = upgradeOf(builder, pool, live);
    if (unmarked)
        add('adopt', labels);
    // Upgrade before the other updates: a later GKE operation would hide an unfinished upgrade from the next plan.
    if (upgrade)
        add('upgrade', [...rollout, upgrade.edit]);
    add('update', [
        ...(unmarked ? [] : labels),
        ...(upgrade ? [] : rollout),
        ...settingEdits(input, pool, live, upgrade?.version ?? live.version),
    ]);
    add('resize', sizeEdits(input.observed, pool, live));
    if (live.status === 'RUNNING_WITH_ERROR')
        builder.warn(pool.name, `${live.name} is running with an error: ${statusMessageOf(live)}`);
    if (isRolling(live))
        builder.warn(pool.name, `GKE is still changing ${live.name}. Plan again once that has finished, because it may still fail.`);
    if (!hasUnknownSize(input.observed, pool, live))
        return;
    if (input.observed.sizesError)
        builder.problems.add(`${input.observed.sizesError} Until then, pool sizes cannot be read.`);
    else if (isRolling(live))
        builder.skip(pool.name, live.name, 'its size is unknown during a rolling update');
    else
        builder.skip(pool.name, live.name, 'its instance groups were not found, so its size is unknown');
}
/** How many nodes per zone the file adds to a live node pool. Negative if it shrinks. */
function growthOf({ input: { observed } }, pool, live) {
    if (typeof pool.nodes !== 'number' || live.autoscaling.enabled || hasUnknownSize(observed, pool, live))
        return 0;
    return pool.nodes - nodesPerZone(observed, live);
}
/** Takes the reserved nodes that a node pool needs to grow, and to expand into new zones. */
function reserveGrowth(builder, tracker, pool, live) {
    const path = reservationOf(live, builder.input.cluster.project);
    if (!path)
        return;
    const zones = pool.zones ?? live.locations;
    const [old, added] = [
        zones.filter(zone => live.locations.includes(zone)),
        zones.filter(zone => !live.locations.includes(zone)),
    ];
    const growth = growthOf(builder, pool, live);
    if (growth > 0)
        tracker.take(pool, [path], old, growth);
    if (added.length > 0)
        tracker.take(pool, [path], added, nodesPerZone(builder.input.observed, live) + growth);
}
function upgradeOf(builder, pool, live) {
    const isBehind = compareGkeVersions(live.version, minVersionOf(builder, pool) ?? '') < 0;
    if (!isBehind && !hasUnfinishedUpgrade(builder.input.observed.operations, live.name))
        return undefined;
    const version = isBehind ? versionFor(builder, pool, live.version) : live.version;
    const description = isBehind
        ? `${live.version} to ${version}`
        : `resume the rollout of ${version}, which did not finish`;
    return {
        version,
        edit: {
            description,
            effect: 'recreates nodes',
            step: { kind: 'upgrade', pool: live.name, flags: [`--cluster-version=${version}`] },
        },
    };
}
function addEdits(builder, change, stage, edits) {
    const worstFirst = ['removes nodes', 'recreates nodes', 'evicts pods', 'in place'];
    const effect = worstFirst.find(each => edits.some(edit => edit.effect === each));
    if (!effect)
        return;
    const summary = `${edits.map(edit => edit.description).join(', ')} (${effect})`;
    const loses = effect === 'removes nodes' ? 'the local data of the removed nodes' : undefined;
    builder.add({ ...change, impact: IMPACT_OF[effect], summary, loses }, stage, edits.map(edit => edit.step));
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/reservation-tracker.ts





/** Tracks the free capacity of reservations as a plan releases and takes nodes. */
class ReservationTracker {
    #builder;
    #capacities;
    constructor(builder) {
        this.#builder = builder;
        this.#capacities = structuredClone(builder.input.prerequisites?.reservations ?? []);
    }
    /** Marks `nodes` per zone of a live node pool as free. */
    release(live, nodes) {
        const path = reservationOf(live, this.#builder.input.cluster.project);
        if (!path)
            return;
        for (const capacity of live.locations.flatMap(zone => this.#capacitiesAlong(path, zone))) {
            const same = !capacity.chipType ||
                live.config.machineType.startsWith(`${capacity.chipType}-`) ||
                live.config.accelerators[0]?.acceleratorType === capacity.chipType;
            if (same)
                capacity.free += nodes * (capacity.chipType ? (chipsOfPool(live)?.perNode ?? 0) : 1);
        }
    }
    /** Takes `nodes` per zone from the first reservation that has enough, and returns its path. */
    take(pool, paths, zones, nodes) {
        const builder = this.#builder;
        builder.query.reservations.push(...paths.flatMap(path => zones.map(zone => ({ path, zone }))));
        const problems = paths.map(path => zones.flatMap(zone => this.#problemWith(pool, path, zone, nodes) ?? []));
        const chosen = paths.find((_path, index) => problems[index]?.length === 0);
        if (chosen === undefined)
            builder.refuse(pool.name, ['capacity'], problems.flat().join(' '));
        else
            for (const capacity of zones.flatMap(zone => this.#capacitiesAlong(chosen, zone)))
                if (matchesMachine(capacity, pool))
                    capacity.free -= unitsNeeded(capacity, pool, nodes);
        return chosen ?? paths[0] ?? '';
    }
    /** A sentence for error messages that lists the project's reservations that a pool could use. */
    suggest(pool) {
        const region = regionOf(this.#builder.input.cluster.location);
        this.#builder.query.allReservations = true;
        const usable = this.#capacities
            .filter(capacity => (capacity.machineType ?? capacity.chipType) &&
            matchesMachine(capacity, pool) &&
            regionOf(capacity.zone) === region)
            .map(capacity => `${capacity.path} (${capacity.zone}, ${(0,base_text/* count */.U9)(capacity.free, unitOf(capacity))} free)`)
            .sort();
        return usable.length > 0
            ? `Reservations for ${pool.machineType}: ${(0,base_text/* list */.p_)(usable, { max: 8 })}.`
            : `No reservation for ${pool.machineType} was found in ${region}.`;
    }
    /** The reservation, and any block or sub-block, whose capacity a path uses. */
    #capacitiesAlong(path, zone) {
        return this.#capacities.filter(capacity => capacity.zone === zone && `${path}/`.startsWith(`${capacity.path}/`));
    }
    #problemWith(pool, path, zone, nodes) {
        if (!this.#builder.input.prerequisites)
            return undefined;
        const unsupported = path !== parentReservation(path) && this.#builder.missingFeature("a reservation's block");
        if (unsupported)
            return `${unsupported}. Update gcloud.`;
        const all = this.#capacitiesAlong(path, zone);
        if (!all.some(capacity => capacity.path === path))
            return `there is no reservation ${path} in ${zone}. Check its name, and "zones".`;
        const capacities = all.filter(capacity => matchesMachine(capacity, pool));
        if (!capacities.some(capacity => capacity.path === parentReservation(path))) {
            const held = (0,base_text/* list */.p_)(all.flatMap(capacity => capacity.machineType ?? capacity.chipType ?? []));
            return `the reservation ${path} holds ${held}, not ${pool.machineType}. Choose another.`;
        }
        const unusable = capacities.find(capacity => capacity.unusableState);
        if (unusable)
            return `the reservation ${unusable.path} is ${unusable.unusableState}. Wait, or choose another.`;
        const full = capacities.find(capacity => capacity.free < unitsNeeded(capacity, pool, nodes));
        if (!full)
            return undefined;
        const hint = pool.replace === 'create-first'
            ? 'Use "replace: delete-first", or free some of its capacity.'
            : 'Request fewer nodes, or free some of its capacity.';
        const needed = (0,base_text/* count */.U9)(unitsNeeded(full, pool, nodes), unitOf(full));
        return `the reservation ${full.path} has room for ${(0,base_text/* count */.U9)(Math.max(0, full.free), unitOf(full))} in ${zone}, but the plan needs another ${needed}. ${hint}`;
    }
}
function matchesMachine({ machineType, chipType }, pool) {
    if (!chipType)
        return machineType === undefined || machineType === pool.machineType;
    return (pool.machineType.startsWith(`${chipType}-`) || chipType === (deviceIn(pool)?.accelerator ?? pool.accelerator?.type));
}
function unitsNeeded(capacity, pool, nodes) {
    return nodes * (capacity.chipType ? (chipsOfNode(pool.machineType, pool.accelerator)?.perNode ?? 1) : 1);
}
function unitOf(capacity) {
    return capacity.chipType ? 'chip' : 'node';
}

;// CONCATENATED MODULE: ./src/providers/gke/operations/converge.ts
// Makes the node pools match the pools file.








const converge = {
    operation: CONVERGE,
    desiredPools: cluster => cluster.pools,
    planChanges(builder, assignments, scope) {
        const tracker = new ReservationTracker(builder);
        const creations = new CreationPlanner(builder, tracker);
        checkAdoptions(builder, pool => scope.includes(pool));
        for (const assignment of assignments)
            if (assignment.pool)
                checkPool(builder, tracker, assignment.pool, assignment);
        // The tracker must count all reserved capacity that is released before any is taken.
        for (const assignment of assignments)
            planSurplusAndKept(builder, tracker, assignment, assignments);
        for (const assignment of assignments)
            creations.planReleases(assignment);
        for (const { pool, kept } of assignments) {
            if (pool)
                for (const { live } of kept)
                    reserveGrowth(builder, tracker, pool, live);
        }
        for (const assignment of assignments)
            creations.plan(assignment);
        checkRemainingPools(builder, assignments, creations.created);
        planXpkResources(builder, scope, assignments, creations.created);
        return creations.created;
    },
};
/** A deletion or a shrink runs early, in the `release` stage, if another change needs its reserved nodes. */
function planSurplusAndKept(builder, tracker, assignment, all) {
    const { cluster, observed } = builder.input;
    const growing = all.flatMap(({ pool, kept, rebuilt, missing }) => {
        const waitsForNew = pool === assignment.pool && pool?.replace === 'create-first';
        const grows = pool && (missing + rebuilt.length > 0 || kept.some(({ live }) => growthOf(builder, pool, live) > 0));
        return grows && !waitsForNew ? [pool] : [];
    });
    const isCapacityNeeded = (live) => growing.some(pool => sharesReservation(pool, live, cluster.project));
    for (const member of assignment.surplus) {
        const early = isCapacityNeeded(member.live);
        if (early)
            tracker.release(member.live, nodesPerZone(observed, member.live));
        planRemoval(builder, assignment, member, early ? 'release' : 'retire');
    }
    if (!assignment.pool)
        return;
    for (const member of assignment.kept) {
        const shrinkage = -growthOf(builder, assignment.pool, member.live);
        const early = shrinkage > 0 && isCapacityNeeded(member.live);
        if (early)
            tracker.release(member.live, shrinkage);
        planKept(builder, assignment.pool, member, early ? 'release' : 'change');
    }
}

;// CONCATENATED MODULE: ./src/plan/operations/destroy.ts
const DESTROY = {
    name: 'destroy',
    flagHelp: 'remove the targets',
    verb: 'Destroy',
    leavesTargets: 'removed',
    acceptsNodes: false,
};

;// CONCATENATED MODULE: ./src/providers/gke/operations/destroy.ts
// Deletes the node pools that carry our labels. The cluster stays, and so does any node pool that is not yet adopted.




const destroy = {
    operation: DESTROY,
    desiredPools: () => [],
    planChanges(builder, assignments, scope) {
        for (const assignment of assignments) {
            for (const member of assignment.surplus)
                planRemoval(builder, assignment, member, 'retire');
        }
        checkRemainingPools(builder, assignments, []);
        planXpkResources(builder, scope, assignments, []);
        return [];
    },
};

;// CONCATENATED MODULE: ./src/providers/gke/operations/index.ts


const HANDLERS = [converge, destroy];
function handlerFor({ operation }) {
    const handler = HANDLERS.find(each => each.operation.name === operation.name);
    if (!handler)
        throw new Error(`The GKE provider has no handler for the operation "${operation.name}".`);
    return handler;
}

;// CONCATENATED MODULE: ./src/providers/gke/gcloud/features.ts
/** The first gcloud release with each feature on the GA track, from gcloud's release notes. */
const SINCE = {
    'flex-start': 516,
    'a workload policy': 524,
    "a reservation's block": 525,
    'respecting disruption budgets': 551,
    '"networks: auto"': 563,
};
/** Oldest first. */
const FEATURES = Object.keys(SINCE);
function supports({ release }, feature) {
    return release >= SINCE[feature];
}
function needsNewer({ release }, feature) {
    return `${feature} needs gcloud ${SINCE[feature]} or newer, and this is ${release}`;
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/plan-builder.ts

/** Collects a plan's changes, warnings and problems. */
class GkePlanBuilder {
    input;
    changes = [];
    skipped = [];
    warnings = new Set();
    /** Errors that prevent a plan. */
    problems = new Set();
    query = { creating: [], versions: false, allReservations: false, reservations: [] };
    constructor(input) {
        this.input = input;
    }
    add(change, stage, steps) {
        const { name, project, location, gkeName } = this.input.cluster;
        this.changes.push({
            cluster: name,
            ...change,
            details: { gkeCluster: `${project}/${location}/${gkeName}`, stage, steps },
        });
    }
    warn(pool, text) {
        this.warnings.add(`${this.input.cluster.name}/${pool}: ${text}`);
    }
    skip(pool, resource, reason) {
        this.skipped.push({ cluster: this.input.cluster.name, pool, resource, reason });
    }
    /** `key` is a path relative to the pool. */
    refuse(pool, key, text) {
        this.refuseAt(['pools', pool, ...key], `${this.input.cluster.name}/${pool}: ${text}`);
    }
    refuseAt(path, text) {
        this.problems.add(`${this.input.locate(path)}: ${text}`);
    }
    /** The error message if the installed gcloud is too old for a feature. */
    missingFeature(feature) {
        const gcloud = this.input.prerequisites?.gcloud;
        return gcloud && !supports(gcloud, feature) ? needsNewer(gcloud, feature) : undefined;
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/diff/diff.ts






/** Plans the scope's operation against the observed cluster. Does no I/O. */
function diff(input, scope) {
    const handler = handlerFor(scope);
    const builder = new GkePlanBuilder(input);
    const assignments = assignPools(builder, scope, handler.desiredPools(input.cluster));
    const created = handler.planChanges(builder, assignments, scope);
    const pools = assignments.map(assignment => summarisePool(builder, assignment, created));
    const { changes, skipped, warnings, problems, query } = builder;
    return { plan: { changes, pools, skipped, warnings: [...warnings] }, problems: [...problems], query };
}
function assignPools(builder, scope, desired) {
    const { owner, cluster, observed } = builder.input;
    const groups = [...groupByPool(owner, cluster, observed.cluster.nodePools, desired)];
    return groups
        .filter(([name]) => scope.includes(name))
        .map(([name, livePools]) => {
        const newer = livePools.filter(hasNewerMarks).map(live => live.name);
        if (newer.length > 0)
            builder.refuse(name, [], `a newer release of nodepool labelled ${(0,base_text/* list */.p_)(newer, { max: 3 })}. Use that release.`);
        const pool = desired.find(each => each.name === name);
        const assignment = assignMembers(builder.input, name, pool, livePools);
        const unsettled = livePools.filter(live => ['PROVISIONING', 'STOPPING'].includes(live.status));
        if (unsettled.length === 0)
            return assignment;
        // The pool's other slices cannot be planned either until that operation has ended.
        for (const live of unsettled)
            builder.skip(name, live.name, `GKE is still ${live.status === 'STOPPING' ? 'deleting' : 'creating'} it`);
        return { name, kept: membersOf(assignment), rebuilt: [], surplus: [], missing: 0 };
    });
}

// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(4434);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
;// CONCATENATED MODULE: ./src/base/http.ts


const DEFAULT_TIMEOUT_MS = 30_000;
const RETRY_DELAYS_MS = [500, 1000];
/** The request failed on its last attempt. The message is the cause, such as `connect ECONNREFUSED 10.0.0.1:443`. */
class HttpError extends Error {
    name = 'HttpError';
}
class HttpClient {
    #options;
    #timeoutMs;
    #dispatcher;
    constructor(options) {
        this.#options = options;
        this.#timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    }
    /** A single attempt, for Octokit, whose plugins do the retrying. */
    fetch = (url, init) => {
        return this.#send(url, { ...init, signal: AbortSignal.timeout(this.#timeoutMs) });
    };
    /** Returns the response whatever its status. An idempotent request is retried after a network error, 429 or 5xx. */
    request(url, { idempotent, ...init } = {}) {
        const delaysMs = (idempotent ?? (init.method ?? 'GET') === 'GET') ? RETRY_DELAYS_MS : [];
        return this.#withRetries(delaysMs, async (attempt) => {
            const response = await this.fetch(url, init);
            const { status, headers } = response;
            const text = await response.text();
            if (isTransient(status) && attempt <= delaysMs.length)
                throw new Error(`HTTP ${status}`);
            return { status, headers, text };
        });
    }
    /**
     * A GET with no overall deadline, so a large file may take as long as data keeps arriving. `consume` gets the
     * response whatever its status. If it throws anything but a `UserError`, the download starts again.
     */
    download(url, init, consume) {
        return this.#withRetries(RETRY_DELAYS_MS, async () => {
            const abort = new AbortController();
            try {
                return await consume(await this.#send(url, { ...init, signal: abort.signal }));
            }
            finally {
                // Frees the connection if the body was not read to its end.
                abort.abort();
            }
        });
    }
    async #withRetries(delaysMs, operation) {
        try {
            return await retry(this.#options.clock, { delaysMs, retryIf: error => !(error instanceof base_errors/* UserError */.yo) }, operation);
        }
        catch (error) {
            if (error instanceof base_errors/* UserError */.yo)
                throw error;
            // fetch reports every network error as "fetch failed", with the real one as its cause.
            throw new HttpError((0,base_errors/* messageOf */.bD)((error instanceof Error && error.cause) || error), { cause: error });
        }
    }
    async #send(url, init) {
        // undici is slow to load, and most commands make no HTTP request.
        const undici = await __webpack_require__.e(/* import() */ 641).then(__webpack_require__.bind(__webpack_require__, 63641));
        const { env, ca } = this.#options;
        this.#dispatcher ??= undici.createDispatcher(env, this.#timeoutMs, ca);
        // Node's types for fetch are those of another release of undici.
        const send = undici.fetch;
        return send(url, { ...init, dispatcher: this.#dispatcher });
    }
}
function isTransient(status) {
    return status === 429 || status >= 500;
}

;// CONCATENATED MODULE: ./src/providers/gke/gcloud/environment.ts
/** The variables that gcloud needs for its installation, login and network. The run's own secrets are not passed on. */
const ALLOWED = [
    /^(PATH|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|TEMP|TMP|XDG_CONFIG_HOME|LD_LIBRARY_PATH)$/i,
    /^(PATHEXT|SYSTEMROOT|SYSTEMDRIVE|COMSPEC|APPDATA|LOCALAPPDATA|USERPROFILE)$/i,
    /^(CLOUDSDK|GCE_METADATA)_\w+$/,
    /^GOOGLE_(APPLICATION_CREDENTIALS|GHA_CREDS_PATH|CLOUD_\w+|EXTERNAL_ACCOUNT_\w+|API_\w+)$/,
    /^(https?|all|no)_proxy$/i,
    /^(SSL_CERT_FILE|SSL_CERT_DIR|REQUESTS_CA_BUNDLE|CURL_CA_BUNDLE)$/,
];
const FIXED = {
    CLOUDSDK_CORE_DISABLE_PROMPTS: '1',
    CLOUDSDK_CORE_DISABLE_COLOR: 'true',
    CLOUDSDK_CORE_LOG_HTTP: 'false',
    CLOUDSDK_CORE_USER_OUTPUT_ENABLED: 'true',
    CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK: 'true',
    CLOUDSDK_SURVEY_DISABLE_PROMPTS: 'true',
};
function gcloudEnvironment(env) {
    const passed = Object.entries(env).filter(([name]) => ALLOWED.some(pattern => pattern.test(name)));
    return { ...Object.fromEntries(passed), ...FIXED };
}

;// CONCATENATED MODULE: ./src/providers/gke/gcloud/gcloud.ts








// A gcloud process uses about 100 MB, so these limits are shared by all clusters. Writes have their own limit, because
// gcloud waits half a minute after a 429 and would starve the poller.
const reading = (0,p_limit/* default */.A)(4);
const changing = (0,p_limit/* default */.A)(3);
const CALL_TIMEOUT_MS = 300_000;
const READ_RETRY_DELAYS_MS = [2000, 4000];
/** The one place where gcloud is run. Failures are thrown as `GcloudError`. */
class Gcloud {
    #options;
    #installation;
    constructor(options) {
        this.#options = options;
        options.redactor.add(options.env.CLOUDSDK_AUTH_ACCESS_TOKEN);
    }
    /** For requests that gcloud has no command for. It uses the same proxy variables as gcloud. */
    httpClient(ca) {
        const { env, clock } = this.#options;
        return new HttpClient({ env, clock, ca });
    }
    /** Runs a read-only command, with retries after transient failures. `fields` is a projection for `--format`. */
    async read(args, reply, fields) {
        const format = fields ? `--format=json(${fields})` : '--format=json';
        const retryIf = (error) => error instanceof GcloudError && error.kind === 'transient';
        return retry(this.#options.clock, { delaysMs: READ_RETRY_DELAYS_MS, retryIf }, async () => this.#parse(args, await reading(() => this.#run([...args, format])), reply));
    }
    /** Runs a mutating command, without retries. Returns undefined if `stop` was aborted while the command was queued. */
    change(args, reply, stop) {
        return changing(async () => stop.aborted ? undefined : this.#parse(args, await this.#run([...args, '--format=json']), reply));
    }
    installation() {
        const versions = schemas/* object */.Ikc({ 'Google Cloud SDK': schemas/* string */.YjP(), beta: schemas/* string */.YjP().optional() });
        this.#installation ??= this.read(['version'], versions).then(found => ({
            release: Number.parseInt(found['Google Cloud SDK']),
            beta: found.beta !== undefined,
        }));
        return this.#installation;
    }
    /** The access token of gcloud's login. It is registered with the redactor. */
    async accessToken() {
        const reply = schemas/* object */.Ikc({ credential: schemas/* object */.Ikc({ access_token: schemas/* string */.YjP() }) });
        const { credential } = await this.read(['config', 'config-helper', '--min-expiry=5m'], reply, 'credential.access_token');
        this.#options.redactor.add(credential.access_token);
        return credential.access_token;
    }
    async #run(args) {
        const result = await (0,execa/* execa */.Ho)('gcloud', [...args, '--quiet', '--verbosity=warning'], {
            env: gcloudEnvironment(this.#options.env),
            extendEnv: false,
            stdin: 'ignore',
            timeout: CALL_TIMEOUT_MS,
            reject: false,
        });
        // A denied Compute list prints [] and exits 0. Only this warning distinguishes it from an empty list.
        if (result.failed || result.stderr.includes('Some requests did not succeed'))
            throw explainFailure(this.#options.where, result);
        return result.stdout;
    }
    #parse(args, stdout, reply) {
        try {
            return reply.parse(JSON.parse(stdout));
        }
        catch (cause) {
            const command = args.filter(word => !word.startsWith('-')).join(' ');
            const output = cause instanceof classic_errors/* ZodError */.G ? errors/* prettifyError */.S1(cause) : undefined;
            throw new base_errors/* UserError */.yo(`${this.#options.where}: cannot parse the output of "gcloud ${command}". Update gcloud.`, {
                cause,
                output,
            });
        }
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/observe/prerequisites.ts








async function readPrerequisites(gcloud, cluster, observed, query) {
    const placed = query.creating.some(pool => deviceIn(pool)?.placement === 'workload-policy');
    const reads = [
        gcloud.installation(),
        query.versions ? readVersions(gcloud, cluster, observed) : Promise.resolve([]),
        readReservations(gcloud, cluster, query),
        placed ? readPolicies(gcloud, cluster) : Promise.resolve(new Map()),
        checkExtraArgsWithGcloud(gcloud, query.creating),
    ];
    await (0,base_errors/* allOrThrow */.Fp)(reads);
    const [installation, versions, reservations, policies, extraArgsErrors] = await Promise.all(reads);
    return { gcloud: installation, versions, reservations, policies, extraArgsErrors };
}
async function readVersions(gcloud, cluster, observed) {
    const config = await gcloud.read(['container', 'get-server-config', ...locationFlags(cluster)], serverConfig);
    const own = config.channels.find(({ channel }) => channel === observed.cluster.releaseChannel.channel);
    return own?.validVersions ?? config.validNodeVersions;
}
async function readReservations(gcloud, { project }, query) {
    const named = new Map(query.reservations.map(each => [`${each.zone} ${each.path}`, each]));
    const reads = [...named.values()].map(async ({ path, zone }) => {
        if (path !== parentReservation(path) && !supports(await gcloud.installation(), "a reservation's block"))
            return [];
        return describeReservation(gcloud, project, zone, path).catch(emptyOn('not-found'));
    });
    // The list only improves an error message, so a missing permission is ignored.
    if (query.allReservations)
        reads.push(listReservations(gcloud, project).catch(emptyOn('permission')));
    const reservations = (await (0,base_errors/* allOrThrow */.Fp)(reads)).flat();
    return [
        ...new Map(reservations.map(capacity => [`${capacity.zone} ${capacity.path} ${capacity.chipType}`, capacity])).values(),
    ];
}
function emptyOn(kind) {
    return (error) => {
        if (error instanceof GcloudError && error.kind === kind)
            return [];
        throw error;
    };
}
async function readPolicies(gcloud, { project, location }) {
    const policy = schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        selfLink: schemas/* string */.YjP(),
        workloadPolicy: schemas/* object */.Ikc({ acceleratorTopology: schemas/* string */.YjP().optional() }).optional(),
    });
    const all = await gcloud.read(['compute', 'resource-policies', 'list', `--project=${project}`], schemas/* array */.YOg(policy));
    const regional = all.filter(({ selfLink }) => selfLink.includes(`/regions/${regionOf(location)}/`));
    return new Map(regional.map(({ name, workloadPolicy }) => [name, workloadPolicy?.acceleratorTopology]));
}
/** gcloud has no dry run. Given one invalid flag, it parses the others and exits before it sends any request. */
async function checkExtraArgsWithGcloud(gcloud, pools) {
    const invalidFlag = '--only-parse-these-flags';
    const checks = pools
        .filter(pool => pool.extraArgs.length > 0)
        .map(async (pool) => {
        const track = pool.hostMaintenanceInterval ? ['beta'] : [];
        const command = [...track, 'container', 'node-pools', 'create', pool.name, ...pool.extraArgs, invalidFlag];
        try {
            await gcloud.read(command, schemas/* unknown */.L5J());
            return [];
        }
        catch (error) {
            if (!(error instanceof GcloudError) || error.kind !== 'usage')
                throw error;
            const argsError = error.reason.replace(new RegExp(` ${invalidFlag}.*`), '');
            return argsError === 'unrecognized arguments:' ? [] : [[pool.name, argsError]];
        }
    });
    return new Map((await (0,base_errors/* allOrThrow */.Fp)(checks)).flat());
}

;// CONCATENATED MODULE: ./src/providers/gke/status.ts






function statusOf(owner, cluster, observed) {
    const warnings = observed.sizesError ? [observed.sizesError] : [];
    const resources = [...groupByPool(owner, cluster, observed.cluster.nodePools, cluster.pools)].flatMap(([pool, livePools]) => {
        const present = livePools.map((live) => {
            const [nodes, chips] = [nodeCountOf(observed, live), chipsOfPool(live)];
            const unfinished = hasUnfinishedUpgrade(observed.operations, live.name);
            if (live.status.includes('ERROR'))
                warnings.push(`${cluster.name}/${pool} ${live.name}: ${statusMessageOf(live)}`);
            if (unfinished)
                warnings.push(`${cluster.name}/${pool} ${live.name}: its last upgrade did not finish.`);
            return {
                pool,
                name: live.name,
                state: ownPoolOf(owner, cluster, live) ? live.status : `${live.status}, not adopted`,
                healthy: live.status === 'RUNNING' && !unfinished,
                version: live.version,
                machine: live.config.machineType,
                nodes: nodes ?? null,
                accelerators: chips && nodes !== undefined ? `${chips.perNode * nodes} ${chips.kind}` : null,
            };
        });
        return [...present, ...absent(cluster, pool, present)];
    });
    return { cluster: cluster.name, provider: 'gke', resources, warnings };
}
function absent(cluster, name, present) {
    const pool = cluster.pools.find(each => each.name === name);
    if (!pool)
        return [];
    const names = Array.from({ length: pool.slices ?? 1 }, (_, index) => defaultPoolName(pool, index));
    const blank = { pool: name, state: 'not created', healthy: false, version: null, nodes: 0, accelerators: null };
    return names
        .filter(each => !present.some(other => other.name === each))
        .slice(0, Math.max(0, names.length - present.length))
        .map(each => ({ ...blank, name: each, machine: pool.machineType }));
}

;// CONCATENATED MODULE: ./src/providers/gke/upgrades.ts



const RELEASE_NOTES = 'https://cloud.google.com/kubernetes-engine/docs/release-notes';
/** The versions to write into the file to bring outdated pools up to the control plane's version. */
function versionBumpsFor(owner, cluster, live, scope) {
    const to = live.currentMasterVersion;
    const groups = groupByPool(owner, cluster, live.nodePools, []);
    const lagging = cluster.pools.flatMap(pool => {
        const [oldest = to] = (groups.get(pool.name) ?? []).map(({ version }) => version).sort(compareGkeVersions);
        const lags = [oldest, pool.version ?? cluster.version ?? ''].every(version => compareGkeVersions(version, to) < 0);
        return lags && scope.includes(pool.name) ? [{ pool, oldest }] : [];
    });
    const bump = (pool, from) => ({
        cluster: cluster.name,
        pool,
        from,
        to,
        releaseNotes: RELEASE_NOTES,
    });
    // The cluster's version applies to every pool without its own, so it is raised only if all of those are in scope.
    const followers = cluster.pools.filter(pool => pool.version === undefined);
    const shared = scope.isWholeCluster && followers.every(pool => scope.includes(pool.name));
    const [oldestFollower] = lagging
        .flatMap(({ pool, oldest }) => (shared && !pool.version ? [oldest] : []))
        .sort(compareGkeVersions);
    const own = lagging.filter(({ pool }) => (pool.version || !shared) && !(cluster.pathways && pool.name === PATHWAYS_POOL));
    return [
        ...(oldestFollower ? [bump(null, cluster.version ?? oldestFollower)] : []),
        ...own.map(({ pool, oldest }) => bump(pool.name, pool.version ?? oldest)),
    ];
}

;// CONCATENATED MODULE: ./src/providers/gke/client.ts














const SETTLE_POLLING = { timeoutMs: 120_000, intervalMs: 5000 };
class GkeClient {
    #cluster;
    #context;
    #gcloud;
    constructor(cluster, context, { env }) {
        this.#cluster = cluster;
        this.#context = context;
        this.#gcloud = new Gcloud({ where: cluster.name, env, clock: context.clock, redactor: context.redactor });
    }
    async plan(scope) {
        const [cluster, context, gcloud] = [this.#cluster, this.#context, this.#gcloud];
        const observed = await this.#observeSettled(scope);
        if (observed.cluster.autopilot.enabled) {
            throw new base_errors/* UserError */.yo(`${context.locate([])}: ${cluster.name} is an Autopilot cluster, whose nodes are managed by GKE alone. Use a Standard cluster.`);
        }
        const xpkResources = cluster.xpk ? await new XpkConfigMap(gcloud, cluster, observed.cluster).read() : undefined;
        const input = { ...context, cluster, observed, xpkResources };
        const firstPass = diff(input, scope);
        const isEmpty = firstPass.plan.changes.length + firstPass.problems.length === 0;
        const { plan, problems } = isEmpty
            ? firstPass
            : diff({ ...input, prerequisites: await readPrerequisites(gcloud, cluster, observed, firstPass.query) }, scope);
        if (problems.length > 0)
            throw new base_errors/* UserError */.yo(problems.join('\n'));
        return { plan, apply: run => applyChanges(plan.changes, input, gcloud, context, run) };
    }
    /**
     * GKE has nowhere to store a lock. It runs one operation per node pool at a time, and concurrent runs choose the same
     * names.
     */
    async lock() {
        return async () => { };
    }
    async status() {
        return statusOf(this.#context.owner, this.#cluster, await observe(this.#gcloud, this.#cluster));
    }
    async findUpgrades(scope) {
        return versionBumpsFor(this.#context.owner, this.#cluster, await describeCluster(this.#gcloud, this.#cluster), scope);
    }
    async grantAccess() {
        return accessTo(this.#cluster.name, await describeCluster(this.#gcloud, this.#cluster));
    }
    async revokeAccess() {
        const hint = "Remove the user's IAM role in Google Cloud instead.";
        throw new base_errors/* UserError */.yo(`${this.#cluster.name}: a GKE kubeconfig holds no token to revoke. ${hint}`);
    }
    /** Waits briefly for GKE operations on our node pools to end, such as those that an interrupted run started. */
    async #observeSettled(scope) {
        const [cluster, { owner, clock, log }] = [this.#cluster, this.#context];
        const desired = handlerFor(scope).desiredPools(cluster);
        const track = await this.#trackFor(desired.filter(pool => scope.includes(pool.name)));
        const observeCluster = () => observe(this.#gcloud, cluster, track);
        const busyIn = ({ cluster: { nodePools } }) => [...groupByPool(owner, cluster, nodePools, desired)]
            .flatMap(([pool, livePools]) => (scope.includes(pool) ? livePools : []))
            .filter(live => ['PROVISIONING', 'RECONCILING', 'STOPPING'].includes(live.status))
            .map(live => live.name);
        let observed = await observeCluster();
        if (busyIn(observed).length === 0)
            return observed;
        log.info(cluster.name, `waiting for GKE to finish with ${(0,base_text/* list */.p_)(busyIn(observed), { max: 5 })}`);
        await poll(clock, SETTLE_POLLING, async () => busyIn((observed = await observeCluster())).length === 0 || undefined);
        return observed;
    }
    /** Checks for the beta component first, because `gcloud beta` would otherwise start an installer. */
    async #trackFor(pools) {
        const pool = pools.find(each => each.hostMaintenanceInterval);
        if (!pool)
            return 'ga';
        if ((await this.#gcloud.installation()).beta)
            return 'beta';
        const position = this.#context.locate(['pools', pool.name, 'hostMaintenanceInterval']);
        throw new base_errors/* UserError */.yo(`${position}: "hostMaintenanceInterval" needs gcloud's beta component. Run "gcloud components install beta", or remove the key.`);
    }
}

;// CONCATENATED MODULE: ./src/providers/gke/config/file-keys.ts


/** Only the fields that the model spells differently from the file need a line here. */
function fileKeys({ name, gkeName, pools, ...keys }) {
    return {
        cluster: { ...keys, name: gkeName === name ? undefined : gkeName },
        pools: pools.map(poolKeys),
        defaults: { cluster: { xpk: false, pathways: false } },
    };
}
function poolKeys(pool) {
    const device = deviceIn(pool);
    return {
        ...pool,
        // A device sets the machine type, and a CPU device also sets the node count.
        machineType: device ? undefined : pool.machineType,
        nodes: device?.kind === 'CPU' && pool.nodes === device.vmsPerSlice ? undefined : pool.nodes,
        capacity: capacityKey(pool.capacity),
        tags: showIfEmpty(pool.tags),
        scopes: showIfEmpty(pool.scopes && scopeAliases(pool.scopes)),
        networks: showIfEmpty(pool.networks),
    };
}
function capacityKey(capacity) {
    if (typeof capacity !== 'object')
        return capacity;
    const { reservations } = capacity;
    return { reservation: reservations.length === 1 ? reservations[0] : reservations };
}
/** A difference leaves out empty lists. For these keys `[]` clears the setting, whereas omitting the key keeps it. */
function showIfEmpty(value) {
    return Array.isArray(value) && value.length === 0 ? '[]' : value;
}

;// CONCATENATED MODULE: ./src/config/format-1.ts
// Format 1 of a cluster and a pool: the fields that are stored or printed, in a claim's hash and in `validate --json`.
//
// The compiler asks for an entry in its provider's `config/format-1.ts` for each field of the model. A file
// that does not use a new key must serialise as it did before, so a new field that has a default takes `unlessDefault`.
// One that is undefined when left out needs none.

/** Takes no objects, so that each nested one needs its own list of fields. */
const plain = (value) => value;
/** For a mapping whose keys the user chooses. */
const freeForm = (value) => value;
/** Leaves the field out while it has its default. Give the value itself: a constant could change in a later release. */
function unlessDefault(defaultValue) {
    return value => (sameJson(value, defaultValue) ? undefined : value);
}
/** Writes the listed fields and no others. */
function objectOf(fields) {
    const isListed = (key) => Object.hasOwn(fields, key);
    const serialise = (key, item) => item === undefined ? undefined : fields[key](item);
    return value => {
        const keys = Object.keys(value).filter(isListed);
        return Object.fromEntries(keys.map(key => [key, serialise(key, value[key])]));
    };
}
function scalarOr(fields) {
    return value => (typeof value === 'object' ? objectOf(fields)(value) : value);
}
function arrayOf(fields) {
    return items => items.map(objectOf(fields));
}
const format_1_taints = arrayOf({ key: plain, value: plain, effect: plain });

;// CONCATENATED MODULE: ./src/providers/gke/config/format-1.ts
// The fields of format 1. `config/format-1.ts` has the rules for adding one.

const networks = arrayOf({ network: plain, subnetwork: plain });
const GKE_POOL_FIELDS = {
    name: plain,
    renamedFrom: plain,
    device: plain,
    machineType: plain,
    accelerator: objectOf({ type: plain, count: plain, driver: plain }),
    slices: plain,
    nodes: scalarOr({ min: plain, max: plain }),
    zones: plain,
    capacity: scalarOr({ reservations: plain }),
    version: plain,
    labels: freeForm,
    taints: format_1_taints,
    tags: plain,
    disk: objectOf({ size: plain, type: plain }),
    imageType: plain,
    serviceAccount: plain,
    scopes: plain,
    networks: value => (value === 'auto' ? value : networks(value)),
    gvnic: plain,
    maxPodsPerNode: plain,
    hostMaintenanceInterval: plain,
    autoUpgrade: plain,
    autoRepair: plain,
    workloadIdentity: plain,
    rollout: objectOf({ maxSurge: plain, maxUnavailable: plain }),
    replace: plain,
    adopt: plain,
    extraArgs: plain,
};
const GKE_CLUSTER_FIELDS = {
    provider: plain,
    name: plain,
    renamedFrom: plain,
    project: plain,
    location: plain,
    gkeName: plain,
    version: plain,
    xpk: plain,
    pathways: plain,
    pools: arrayOf(GKE_POOL_FIELDS),
};
const serialiseCluster = objectOf(GKE_CLUSTER_FIELDS);

;// CONCATENATED MODULE: ./src/providers/gke/devices/listing.ts


const HEADING = ['DEVICE', 'KIND', 'MACHINE TYPE', 'TOPOLOGY', 'NODES', 'CHIPS', 'PLACEMENT'];
function listDevices(filter) {
    const devices = filter === undefined ? allDevices() : listing_matching(filter.toLowerCase());
    return { devices, table: [HEADING, ...devices.map(rowOf)] };
}
function listing_matching(filter) {
    const exact = findDevice(filter);
    if (exact)
        return [exact];
    const tests = [
        ({ kind, name }) => kind.toLowerCase() === filter || name.startsWith(`${filter}-`),
        ({ name, machineType, accelerator, topology }) => [name, machineType, accelerator, topology].some(text => text?.includes(filter)),
    ];
    const found = tests.map(test => allDevices().filter(test)).find(devices => devices.length > 0);
    if (!found)
        throw new base_errors/* UserError */.yo(`No device matches ${JSON.stringify(filter.slice(0, 80))}. ${hintForUnknownDevice(filter)}`);
    return found;
}
function rowOf({ name, kind, machineType, topology = '-', chipsPerVm, vmsPerSlice, placement }) {
    const chips = kind === 'CPU' ? '-' : String(chipsPerVm * vmsPerSlice);
    return [name, kind, machineType, topology, String(vmsPerSlice), chips, placement === 'none' ? '-' : placement];
}

;// CONCATENATED MODULE: ./src/providers/finding.ts

const ok = (message) => ({ state: 'ok', message });
const warning = (message) => ({ state: 'warning', message });
const failed = (message) => ({ state: 'failed', message });
const unchecked = (message) => ({ state: 'unchecked', message });
/** For `catch`: turns a `UserError` into a failed check, and rethrows anything else. */
function asFailure(error) {
    if (error instanceof base_errors/* UserError */.yo)
        return failed((0,base_errors/* messageOf */.bD)(error));
    throw error;
}
/** The problems or, if there are none, the result that says so. */
function orElse(problems, otherwise) {
    return problems.length > 0 ? [...problems] : [otherwise];
}
function findingsOf(subject, results) {
    return Object.entries(results).flatMap(([check, all]) => [all].flat().map(result => ({ subject, check, ...result })));
}

;// CONCATENATED MODULE: ./src/providers/gke/gcloud/permissions.ts

const RESOURCE_MANAGER_URL = 'https://cloudresourcemanager.googleapis.com/';
/** The permissions that gcloud's account lacks on a project. gcloud has no command for this, so it calls the API. */
async function fetchMissingPermissions(gcloud, project, permissions, env) {
    const override = env.CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDRESOURCEMANAGER;
    // Never send a token that is meant for overridden endpoints to Google's public ones.
    if (!override && env.CLOUDSDK_API_ENDPOINT_OVERRIDES_CONTAINER) {
        throw new Error("gcloud's endpoints are overridden, but not Cloud Resource Manager's");
    }
    const response = await gcloud
        .httpClient()
        .request(new URL(`v1/projects/${project}:testIamPermissions`, override ?? RESOURCE_MANAGER_URL), {
        method: 'POST',
        headers: { authorization: `Bearer ${await gcloud.accessToken()}`, 'content-type': 'application/json' },
        body: JSON.stringify({ permissions }),
        idempotent: true,
    });
    if (response.status >= 300)
        throw new Error(`Cloud Resource Manager returned HTTP ${response.status}`);
    const held = schemas/* object */.Ikc({ permissions: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) }).parse(JSON.parse(response.text)).permissions;
    return permissions.filter(permission => !held.includes(permission));
}

;// CONCATENATED MODULE: ./src/providers/gke/doctor.ts
// Checks that gcloud is installed, is logged in, and may manage a GKE cluster's node pools.









async function checkGcloud(cluster, runtime) {
    const gcloud = new Gcloud({ ...runtime, where: cluster.name });
    const steps = {
        gcloud: async () => checkVersion(cluster, await gcloud.installation()),
        login: () => checkLogin(gcloud, cluster),
        'read access': () => checkReadAccess(gcloud, cluster),
        'write access': () => checkWriteAccess(gcloud, cluster, runtime.env),
    };
    const results = {};
    let hasFailed = false;
    for (const [check, step] of Object.entries(steps)) {
        const result = hasFailed
            ? unchecked('Fix the failed check above first.')
            : await step().catch(asFailure);
        hasFailed ||= result.state === 'failed';
        results[check] = result;
    }
    return findingsOf(cluster.name, results);
}
function checkVersion({ pools }, installation) {
    if (!installation.beta && pools.some(pool => pool.hostMaintenanceInterval)) {
        return failed('"hostMaintenanceInterval" needs the beta component. Run "gcloud components install beta".');
    }
    const newest = FEATURES.findLast(feature => !supports(installation, feature));
    return newest
        ? warning(`${needsNewer(installation, newest)}. Update gcloud.`)
        : ok(`Version ${installation.release}.`);
}
/** A token can only be validated by Google, so this makes a real API call. */
async function checkLogin(gcloud, cluster) {
    await listOperations(gcloud, cluster).catch((error) => {
        if (!(error instanceof GcloudError) || ['login', 'transient'].includes(error.kind))
            throw error;
    });
    return ok("Google accepts gcloud's credentials.");
}
async function checkReadAccess(gcloud, cluster) {
    const observed = await observe(gcloud, cluster);
    if (observed.cluster.autopilot.enabled)
        return failed(`${cluster.gkeName} is an Autopilot cluster. Use a Standard one.`);
    return observed.sizesError
        ? failed(observed.sizesError)
        : ok('The cluster, its operations and its instance groups can be read.');
}
async function checkWriteAccess(gcloud, { project }, env) {
    const hint = 'The account needs roles/container.clusterAdmin.';
    const nodes = "Its permission to act as the nodes' service account (roles/iam.serviceAccountUser) is checked only by an apply.";
    try {
        const missing = await fetchMissingPermissions(gcloud, project, ['container.clusters.update', 'container.operations.get'], env);
        return missing.length > 0
            ? failed(`The account lacks ${(0,base_text/* list */.p_)(missing)}. ${hint}`)
            : ok(`The account may change node pools. ${nodes}`);
    }
    catch (error) {
        return unchecked(`Cannot check IAM permissions: ${(0,base_errors/* messageOf */.bD)(error)}. ${hint}`);
    }
}

;// CONCATENATED MODULE: ./src/config/option.ts


/** Validates a flag's value with the schema of the corresponding key in a file. */
function parseOption(what, schema, value) {
    const result = schema.safeParse(value);
    if (result.success)
        return result.data;
    throw new base_errors/* UserError */.yo(`${what} ${result.error.issues[0]?.message}`);
}
/** A list from a repeated flag, or from one answer with spaces or commas. */
function splitWords(schema) {
    return schemas/* preprocess */.vkY((typed) => String(typed ?? '').match(/[^\s,]+/g) ?? [], schema);
}

;// CONCATENATED MODULE: ./src/providers/importer.ts
/** A key with nothing in it is left out of the file. */
function unlessEmpty(value) {
    return Object.values(value).some(item => item !== undefined) ? value : undefined;
}

;// CONCATENATED MODULE: ./src/providers/gke/import/pools.ts
// Converts a GKE cluster's node pools to the keys of a pools file. A plan does not change settings that are omitted.











function importGke(name, address, observed) {
    const { project, location, gkeName } = address;
    if (observed.cluster.autopilot.enabled) {
        throw new base_errors/* UserError */.yo(`${gkeName} is an Autopilot cluster, whose nodes are managed by GKE alone. Use a Standard cluster.`);
    }
    const notes = observed.sizesError ? [`${observed.sizesError} Until then, pool sizes cannot be imported.`] : [];
    const free = observed.cluster.nodePools.filter(live => {
        const reason = exclusionReason(live);
        if (reason)
            notes.push(`${name}: ${live.name} is not imported, because ${reason}.`);
        return !reason;
    });
    const pools = {};
    const groups = groupSlices(free, address, observed);
    const liveNames = observed.cluster.nodePools.map(live => live.name);
    for (const { stem, keys, members } of groups) {
        const adopt = members.map(live => live.name);
        const isSliced = members.length > 1 || isXpkSlice(adopt[0] ?? '', address);
        const pool = freeName(isSliced ? stem : (adopt[0] ?? stem), liveNames.filter(each => !adopt.includes(each)), Object.keys(pools));
        pools[pool] = { ...keys, slices: isSliced ? members.length : undefined, adopt };
        notes.push(...members.flatMap(live => warningsFor(live, project, observed)).map(note => `${name}/${pool}: ${note}`));
    }
    if (free.some(live => isXpkSlice(live.name, address))) {
        notes.push(`${name}: if you still run workloads with xpk, add "xpk: true" so that each apply updates xpk's ConfigMap.`);
    }
    const cluster = { provider: 'gke', project, location, name: name === gkeName ? undefined : gkeName, pools };
    return { clusters: { [name]: cluster }, notes: [...new Set(notes)] };
}
function exclusionReason(live) {
    if (isManagedByGke(live))
        return 'GKE creates and deletes it automatically';
    if (markOf(live))
        return `it belongs to ${markOf(live)} already`;
    return live.status === 'ERROR' ? 'it is in ERROR, and adopting it would replace it' : undefined;
}
function isXpkSlice(pool, { gkeName }) {
    return pool.replace(/\d+$/, '') === `${gkeName}-np-`;
}
/** Node pools that differ only in their name's numeric suffix become slices of one pool. */
function groupSlices(livePools, address, observed) {
    const groups = new Map();
    for (const live of livePools) {
        const keys = keysOf(live, address, observed);
        const family = keys.device?.replace(/-.*/, '') ?? 'cpu';
        const stem = isXpkSlice(live.name, address) ? family : live.name.replace(/-\d+$/, '');
        // xpk spreads the slices of one cluster over several reservations.
        const id = (0,json/* canonicalJson */.dj)([stem, { ...keys, capacity: typeof keys.capacity === 'object' || keys.capacity }]);
        const group = groups.get(id) ?? { stem, keys, members: [] };
        group.members.push(live);
        group.keys.capacity = joinCapacities(group.keys.capacity, keys.capacity);
        groups.set(id, group);
    }
    return [...groups.values()];
}
function joinCapacities(a, b) {
    if (typeof a !== 'object' || typeof b !== 'object')
        return a;
    const paths = [...new Set([a.reservation, b.reservation].flat())];
    return paths.length > 1 ? { reservation: paths } : a;
}
/** A pool name that collides with no other GKE node pool, even if the pool gains slices. */
function freeName(wanted, others, taken) {
    const isFree = (name) => !others.some(other => other === name || other.replace(/-\d+$/, '') === name);
    const stem = [wanted, `${wanted.slice(0, 30)}-pool`].find(name => isFree(name) && !taken.includes(name));
    // Then try the suffixes -a, -b ... (10 is "a" in base 36). A numeric suffix would look like a slice's index.
    for (let letter = 10;; letter++) {
        const name = nameFrom(letter === 10 && stem ? stem : `${wanted.slice(0, 30)}-${letter.toString(36)}`, taken);
        if (isFree(name))
            return name;
    }
}
function keysOf(live, { project }, observed) {
    const now = settingsOf(live, project);
    const device = deviceOfPool(live);
    const isOwn = ({ key }) => !isAddedByGke(key);
    const capacity = typeof now.capacity === 'string' ? now.capacity : { reservation: now.capacity.reservations.join() };
    return {
        device: device?.name,
        machineType: device ? undefined : now.machineType,
        accelerator: device ? undefined : now.accelerator,
        nodes: nodesOf(live, observed),
        zones: now.zones,
        capacity: (device ?? capacity !== 'on-demand') ? capacity : undefined,
        labels: unlessEmpty(Object.fromEntries(Object.entries(live.config.labels).filter(([key]) => isOwn({ key })))),
        taints: unlessEmpty(taintsOf(live).filter(isOwn).map(formatTaint)),
        tags: unlessEmpty(now.tags),
        workloadIdentity: now.workloadIdentity || undefined,
        // Pathways' jobs select their nodes by this name, and a `create-first` replacement would need another one.
        replace: live.name === PATHWAYS_POOL ? 'delete-first' : undefined,
    };
}
/** Undefined if the device implies the count, or if stating a count would change the node pool. */
function nodesOf(live, observed) {
    const device = deviceOfPool(live);
    const range = rangeOf(live);
    if (range) {
        const fits = !isMultiHost(device) || range.max === device.vmsPerSlice;
        return fits && range.max > 0 && live.autoscaling.totalMaxNodeCount === 0 ? range : undefined;
    }
    const [size, other] = new Set(sizesOf(observed, live));
    return other === undefined && !isMultiHost(device) && !live.config.flexStart ? size : undefined;
}
function warningsFor(live, project, observed) {
    const { serviceAccount, networks } = settingsOf(live, project);
    const unstated = [serviceAccount !== 'default' && 'service account', networks.length > 0 && 'extra networks'].flatMap(each => each || []);
    const isSizeOpen = nodesOf(live, observed) === undefined && !isMultiHost(deviceOfPool(live)) && !observed.sizesError;
    return [
        isSizeOpen && '"nodes" is omitted, because the pool has total autoscaling limits or its zones differ in size.',
        unstated.length > 0 && `the file omits its ${(0,base_text/* list */.p_)(unstated)}, which a new slice or a replacement inherits.`,
        live.config.preemptible && 'its nodes are preemptible. New ones would be spot.',
    ].flatMap(note => note || []);
}

;// CONCATENATED MODULE: ./src/providers/gke/import/importer.ts






const gkeImporter = {
    name: 'gke',
    description: "import a GKE cluster's node pools",
    argument: { name: 'cluster', description: 'its name in GKE' },
    options: [
        { flags: '--project <id>', description: 'its project', kind: 'required' },
        { flags: '--location <location>', description: 'its region or zone', kind: 'required' },
    ],
    example: ['import gke train --project acme-ml --location us-east5', "a GKE cluster's pools, xpk's too"],
    async run(cluster, options, session) {
        const address = {
            gkeName: parseOption("The cluster's name", CLUSTER_KEYS.name.unwrap(), cluster),
            project: parseOption('--project', CLUSTER_KEYS.project, options.project),
            location: parseOption('--location', CLUSTER_KEYS.location, options.location),
        };
        const key = nameFrom(parseOption('--cluster', names_name, options.cluster ?? cluster));
        const writer = await session.open([key]);
        const observed = await observe(new Gcloud({ ...session.runtime, where: key }), address);
        await writer.write(importGke(key, address, observed));
    },
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/providers/gke/setup.ts
// The GKE part of `nodepool init`.


const setup = {
    label: 'GKE',
    options: [
        { flags: '--project <id>', description: 'for GKE: the project' },
        { flags: '--location <location>', description: 'for GKE: the region or zone' },
    ],
    example: ['init --cluster train --project acme-ml --location us-east5', 'a GKE cluster'],
    async askForCluster(options, session) {
        const project = await session.answer('--project', options.project, CLUSTER_KEYS.project, 'Its project:');
        const location = await session.answer('--location', options.location, CLUSTER_KEYS.location, 'Its region or zone:');
        const name = await session.answer('--cluster', options.cluster, CLUSTER_KEYS.name.unwrap(), "The cluster's name:");
        const pools = { cpu: { machineType: 'e2-standard-4', nodes: { min: 0, max: 3 } } };
        return { name, keys: { provider: 'gke', project, location, pools } };
    },
    workflow: () => (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "gke.yml", 'utf8'),
    needsEnvironment: true,
    credentialsStep: () => "Set the variables GOOGLE_WORKLOAD_IDENTITY_PROVIDER and GOOGLE_SERVICE_ACCOUNT for Google's keyless login. " +
        'The account needs roles/container.clusterAdmin, roles/compute.viewer and roles/iam.serviceAccountUser.',
};

;// CONCATENATED MODULE: ./src/providers/gke/index.ts










const gke = {
    name: 'gke',
    keys: CLUSTER_KEYS,
    readCluster: readGkeCluster,
    serialise: serialiseCluster,
    fileKeys: fileKeys,
    operations: HANDLERS.map(handler => handler.operation),
    ownsCluster: false,
    connect: (cluster, context) => new GkeClient(cluster, context, { env: context.env }),
    doctor: checkGcloud,
    importers: [gkeImporter],
    setup: setup,
    listDevices: listDevices,
};

;// CONCATENATED MODULE: ./src/kubernetes/nodes.ts

/** This annotation records that nodepool cordoned the Node, and may therefore uncordon it. */
const CORDONED = 'nodepool-action/cordoned';
/** This annotation lists the labels and taints that came from the pools file, which nodepool may remove. */
const MANAGED = 'nodepool-action/managed';
const NODES = '/api/v1/nodes';
const strings = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({});
/** The API sometimes returns `null` for the items of an empty list. */
function listOf(item) {
    return schemas/* object */.Ikc({ items: schemas/* array */.YOg(item).nullable() }).transform(({ items }) => items ?? []);
}
const nodes_taint = schemas/* object */.Ikc({
    key: schemas/* string */.YjP(),
    value: schemas/* string */.YjP().optional(),
    effect: schemas/* string */.YjP(),
    timeAdded: schemas/* string */.YjP().optional(),
});
const kubeNode = schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), resourceVersion: schemas/* string */.YjP(), labels: strings, annotations: strings }),
    spec: schemas/* object */.Ikc({ taints: schemas/* array */.YOg(nodes_taint).default([]), unschedulable: schemas/* boolean */.zMY().default(false) }),
    status: schemas/* object */.Ikc({
        conditions: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), status: schemas/* string */.YjP(), message: schemas/* string */.YjP().default('') }))
            .default([]),
        addresses: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), address: schemas/* string */.YjP() })).default([]),
        allocatable: strings,
        nodeInfo: schemas/* object */.Ikc({ kubeletVersion: schemas/* string */.YjP() }),
    }),
})
    .transform(({ metadata, spec, status }) => ({
    ...metadata,
    ...spec,
    ready: status.conditions.some(condition => condition.type === 'Ready' && condition.status === 'True'),
    lacksCni: status.conditions.some(({ type, message }) => type === 'Ready' && message.startsWith('container runtime network not ready')),
    version: status.nodeInfo.kubeletVersion,
    address: status.addresses.find(({ type }) => type === 'InternalIP')?.address,
    isServer: 'node-role.kubernetes.io/control-plane' in metadata.labels,
    // GPUs that are partitioned with MIG have other resource names.
    offersGpus: Object.entries(status.allocatable).some(([name, amount]) => name.startsWith('nvidia.com/') && amount !== '0'),
}));
function hasOurCordon(node) {
    return CORDONED in node.annotations;
}
/** Whether the node's kubelet is running and reporting its status. */
function isAlive(node) {
    return Boolean(node?.ready || node?.lacksCni);
}

;// CONCATENATED MODULE: ./src/kubernetes/workloads.ts
// The pods, disruption budgets and local volumes that a drain or a node's deletion affects.


const UNFINISHED = 'fieldSelector=status.phase!%3DSucceeded,status.phase!%3DFailed';
const WORKLOADS = [
    `/api/v1/pods?${UNFINISHED}`,
    '/apis/policy/v1/poddisruptionbudgets',
    '/api/v1/persistentvolumes',
];
function podsOn(node) {
    return `/api/v1/pods?${UNFINISHED},spec.nodeName%3D${node}`;
}
const metadata = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    namespace: schemas/* string */.YjP().default(''),
    labels: strings,
    ownerReferences: schemas/* array */.YOg(schemas/* object */.Ikc({ kind: schemas/* string */.YjP(), controller: schemas/* boolean */.zMY().optional() })).default([]),
});
const requirement = schemas/* object */.Ikc({ key: schemas/* string */.YjP(), operator: schemas/* string */.YjP(), values: schemas/* array */.YOg(schemas/* string */.YjP()).default([]) });
const requirements = schemas/* array */.YOg(requirement).default([]);
const pod = schemas/* object */.Ikc({
    metadata,
    spec: schemas/* object */.Ikc({
        nodeName: schemas/* string */.YjP().optional(),
        volumes: schemas/* array */.YOg(schemas/* object */.Ikc({ emptyDir: schemas/* unknown */.L5J().optional() })).default([]),
    }),
})
    .transform(({ metadata: { name, namespace, labels, ownerReferences }, spec }) => ({
    name: `${namespace}/${name}`,
    namespace,
    labels,
    node: spec.nodeName,
    controller: ownerReferences.find(owner => owner.controller)?.kind,
    hasEmptyDir: spec.volumes.some(volume => volume.emptyDir !== undefined),
}));
/** A drain ignores DaemonSet pods and static pods. */
const drainablePods = listOf(pod).transform(pods => pods.filter(({ controller }) => controller !== 'DaemonSet' && controller !== 'Node'));
const budget = schemas/* object */.Ikc({
    metadata,
    spec: schemas/* object */.Ikc({ selector: schemas/* object */.Ikc({ matchLabels: strings, matchExpressions: requirements }).optional() }),
    status: schemas/* object */.Ikc({ disruptionsAllowed: schemas/* number */.aig().default(0) }),
})
    .transform(({ metadata: { name, namespace }, spec: { selector }, status }) => ({
    name: `${namespace}/${name}`,
    namespace,
    selector,
    allowed: status.disruptionsAllowed,
}));
const terms = schemas/* object */.Ikc({ nodeSelectorTerms: schemas/* array */.YOg(schemas/* object */.Ikc({ matchExpressions: requirements })) });
const volume = schemas/* object */.Ikc({ metadata, spec: schemas/* object */.Ikc({ nodeAffinity: schemas/* object */.Ikc({ required: terms.optional() }).optional() }) })
    .transform(({ metadata: { name }, spec }) => ({
    name,
    nodes: (spec.nodeAffinity?.required?.nodeSelectorTerms ?? [])
        .flatMap(term => term.matchExpressions)
        .flatMap(({ key, operator, values }) => (key === 'kubernetes.io/hostname' && operator === 'In' ? values : [])),
}));
const workloads = schemas/* tuple */.PVZ([drainablePods, listOf(budget), listOf(volume)])
    .transform(([pods, budgets, volumes]) => ({ pods, budgets, volumes }));
function isCovered({ namespace, labels }, by) {
    if (!by.selector || by.namespace !== namespace)
        return false;
    const meets = ({ key, operator, values }) => {
        const matches = operator.endsWith('In') ? values.some(value => value === labels[key]) : key in labels;
        return matches === (operator === 'In' || operator === 'Exists');
    };
    const { matchLabels, matchExpressions } = by.selector;
    return Object.entries(matchLabels).every(([key, value]) => labels[key] === value) && matchExpressions.every(meets);
}

;// CONCATENATED MODULE: ./src/kubernetes/drain.ts
// Predicts what would block a drain, and what would be lost with a node.


const blocksAsUnmanaged = (pod, rules) => !pod.controller && rules?.unmanaged === 'block';
const blocksWithEmptyDir = (pod, rules) => pod.hasEmptyDir && rules?.emptyDir === 'block';
function blocksDrain(pod, rules) {
    return blocksAsUnmanaged(pod, rules) || blocksWithEmptyDir(pod, rules);
}
/** `drains` has the rules for each node that will be drained, by node name. */
function drainWarnings(cluster, drains, { pods, budgets }) {
    const evicted = pods.filter(pod => drains.has(pod.node ?? ''));
    const names = (some) => (0,base_text/* list */.p_)(some.map(pod => `${pod.name} on ${pod.node}`).sort(), { max: 5 });
    const unmanaged = evicted.filter(pod => blocksAsUnmanaged(pod, drains.get(pod.node ?? '')));
    const withEmptyDir = evicted.filter(pod => blocksWithEmptyDir(pod, drains.get(pod.node ?? '')));
    const exhausted = budgets
        .filter(budget => budget.allowed < 1)
        .map(budget => {
        const covered = evicted.filter(pod => isCovered(pod, budget));
        return (covered.length > 0 &&
            `the disruption budget ${budget.name} allows no eviction now, and would block the drain of ${names(covered)}.`);
    });
    return [
        unmanaged.length > 0 &&
            `pods with no controller would block a drain: ${names(unmanaged)}. Delete them, or set "unmanaged: delete".`,
        withEmptyDir.length > 0 &&
            `pods with emptyDir data would block a drain: ${names(withEmptyDir)}. Move them, or set "emptyDir: delete".`,
        ...exhausted,
    ].flatMap(warning => (warning ? `${cluster}: ${warning}` : []));
}
/** The data that is lost with a node, worded for `Change.loses`. */
function drain_lossOf(node, { volumes }) {
    const local = volumes.filter(volume => volume.nodes.includes(node)).length;
    return local === 0 ? undefined : `the ${local === 1 ? 'local volume' : `${local} local volumes`} on it`;
}

;// CONCATENATED MODULE: ./src/plan/scope.ts




const EVERYTHING = {
    isWholeCluster: true,
    operation: CONVERGE,
    includes: () => true,
    nodesIn: () => undefined,
};
/**
 * Turns what a user typed into targets; nothing at all means every cluster. `cluster/pool` may name a pool that the
 * file no longer lists, as that is how its deletion is asked for.
 */
function resolveTargets(file, words) {
    const clusters = file.clusters.map(cluster => cluster.name);
    const pools = poolTargets(file.clusters);
    const resolve = (word) => {
        if (isTarget(word) && clusters.includes(splitTarget(word).cluster))
            return word;
        const [only, ...others] = pools.filter(pool => splitTarget(pool).pool === word);
        if (only && others.length === 0)
            return only;
        if (only)
            throw new base_errors/* UserError */.yo(`"${word}" could be ${(0,base_text/* list */.p_)([only, ...others], { conjunction: 'or' })}. Name one of them.`);
        const { cluster: first, pool: second } = splitTarget(word);
        const owner = second && pools.find(pool => splitTarget(pool).pool === first);
        if (isTarget(word) && owner) {
            throw new base_errors/* UserError */.yo(`"${first}" is a pool, not a cluster. To name one of its nodes, write ${owner}/${second}`);
        }
        const all = [...clusters, ...pools];
        const bare = pools.map(pool => splitTarget(pool).pool ?? '');
        const hint = (0,base_text/* didYouMean */.au)(word, [...all, ...bare]) || ` It has ${(0,base_text/* list */.p_)(all, { max: 12 }) || 'no clusters'}.`;
        throw new base_errors/* UserError */.yo(`${file.path} has no cluster or pool ${JSON.stringify(word.slice(0, 130))}.${hint}`);
    };
    return normaliseTargets(words.length === 0 ? clusters : words.map(resolve));
}
function poolTargets(clusters) {
    return clusters.flatMap(({ name, pools }) => pools.map(pool => target_targetOf({ cluster: name, pool: pool.name })));
}
/** Sorted, without duplicates, and without pools whose cluster is there too. */
function normaliseTargets(targets) {
    const all = new Set(targets);
    return [...all].filter(target => !target.includes('/') || !all.has(splitTarget(target).cluster)).sort();
}
/** A target under its present name, then under those it had before a `renamedFrom`. */
function currentAndFormerNames(clusters, target) {
    const { cluster: clusterName, pool: poolName } = splitTarget(target);
    const cluster = clusters.find(({ name }) => name === clusterName);
    const pool = cluster?.pools.find(({ name }) => name === poolName);
    const poolNames = [poolName, pool?.renamedFrom ?? poolName];
    const names = [clusterName, cluster?.renamedFrom ?? clusterName].flatMap(each => poolNames.map(name => target_targetOf({ cluster: each, pool: name })));
    return [...new Set(names)];
}
/** The part of a scope that applies to one cluster, if any. */
function scopeOf(cluster, scope) {
    const { targets, nodes = [], operation, except = [] } = scope;
    const listed = (among, target) => currentAndFormerNames([cluster], target).some(name => among.some(each => covers(each, name)));
    if (listed(except, cluster.name) || !targets.some(target => covers(cluster.name, target)))
        return undefined;
    return {
        isWholeCluster: targets.includes(cluster.name),
        operation,
        nodesIn(pool) {
            const names = currentAndFormerNames([cluster], target_targetOf({ cluster: cluster.name, pool }));
            const named = nodes.filter(each => names.includes(each.pool)).map(({ node }) => node);
            return named.length > 0 ? named : undefined;
        },
        includes(pool) {
            const present = cluster.pools.find(({ renamedFrom }) => renamedFrom === pool)?.name ?? pool;
            const target = target_targetOf({ cluster: cluster.name, pool: present });
            return listed(targets, target) && !listed(except, target);
        },
    };
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
// EXTERNAL MODULE: ./src/ssh/route.ts
var ssh_route = __webpack_require__(33863);
// EXTERNAL MODULE: ./src/ssh/errors.ts
var ssh_errors = __webpack_require__(26079);
;// CONCATENATED MODULE: ./src/providers/k3s/shell/scripts.ts
// All the shell that runs on a k3s host. Each path is a literal, so that the bundler copies its file.

const common = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "common.sh", 'utf8');
const withDatastore = common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "datastore.sh", 'utf8');
const SCRIPTS = {
    activate: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "activate.sh", 'utf8'),
    checkSettings: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "check-settings.sh", 'utf8'),
    detach: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "detach.sh", 'utf8'),
    drain: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "drain.sh", 'utf8'),
    grant: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "grant.sh", 'utf8'),
    journal: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "journal.sh", 'utf8'),
    kubectl: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "kubectl.sh", 'utf8'),
    listen: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "listen.sh", 'utf8'),
    lock: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "lock.sh", 'utf8'),
    gatherFacts: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "gather-facts.sh", 'utf8'),
    mark: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "mark.sh", 'utf8'),
    preflight: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "preflight.sh", 'utf8'),
    probe: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "probe.sh", 'utf8'),
    read: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "read.sh", 'utf8'),
    restore: withDatastore + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "restore.sh", 'utf8'),
    secrets: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "secrets.sh", 'utf8'),
    serverCa: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "server-ca.sh", 'utf8'),
    service: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "service.sh", 'utf8'),
    stage: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "stage.sh", 'utf8'),
    storedBackup: withDatastore + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "stored-backup.sh", 'utf8'),
    takeBackup: withDatastore + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "take-backup.sh", 'utf8'),
    uninstall: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "uninstall.sh", 'utf8'),
};

;// CONCATENATED MODULE: ./src/providers/k3s/api/kubectl.ts




/** The API rejected a request. `reason` is the Status reason, such as `NotFound`. */
class ApiStatusError extends base_errors/* UserError */.yo {
    reason;
    constructor(reason, message) {
        super(message);
        this.reason = reason;
    }
}
/** The API could not be reached on any server. This implies nothing about the cluster's contents. */
class ApiUnavailable extends base_errors/* UserError */.yo {
}
const REFUSAL = /\((NotFound|Invalid|BadRequest|Conflict|AlreadyExists)\)|\bis (invalid):/;
const kubectl_MAX_BYTES = 400 * 2 ** 20;
class KubeApi {
    #cluster;
    #clock;
    #retryMs;
    #servers;
    /** Each call tries the servers in turn, and retries for `retryMs`. */
    constructor(cluster, servers, clock, retryMs) {
        this.#cluster = cluster;
        this.#servers = [...servers];
        this.#clock = clock;
        this.#retryMs = retryMs;
    }
    get servers() {
        return this.#servers;
    }
    /** Tries this server last from now on. */
    putLast(server) {
        this.#servers = [...this.#servers.filter(each => each !== server), server];
    }
    forget(server) {
        this.#servers = this.#servers.filter(each => each !== server);
    }
    /** Reads several paths with one command. `schema` gets the responses as a list, with null for "not found". */
    async read(paths, schema) {
        const lines = (await this.script(SCRIPTS.read, paths)).trimEnd().split('\n');
        try {
            return schema.parse(lines.map((line) => JSON.parse(line)));
        }
        catch (error) {
            throw new base_errors/* UserError */.yo(`${this.#cluster}: cannot parse the Kubernetes API's response.`, {
                output: (0,ssh_errors/* lastLines */.w$)((0,base_errors/* messageOf */.bD)(error)),
            });
        }
    }
    /** The command may be retried, so it must be idempotent. */
    kubectl(args, input) {
        const text = input === undefined ? undefined : JSON.stringify(input);
        return this.script(SCRIPTS.kubectl, ['--request-timeout', '60s', ...args], text);
    }
    /** A merge patch, in which null removes a key. */
    async patch(object, patch) {
        await this.kubectl(['patch', ...object, '--type', 'merge', '--patch-file', '/dev/stdin'], patch);
    }
    async apply(...items) {
        const flags = ['--server-side', '--force-conflicts', '--field-manager', 'nodepool', '--validate=false'];
        await this.kubectl(['apply', ...flags, '--filename', '-'], { apiVersion: 'v1', kind: 'List', items });
    }
    /** Runs a script as root on the first server where it succeeds. */
    async script(script, args, input) {
        const faults = new Map();
        const answer = await poll(this.#clock, { timeoutMs: this.#retryMs, intervalMs: 1000 }, async () => {
            for (const server of this.#servers) {
                const { stdout, fault } = await attempt(server, script, args, input);
                if (fault === undefined)
                    return stdout;
                const [refusal, reason = 'Invalid'] = REFUSAL.exec(fault) ?? [];
                if (refusal)
                    throw new ApiStatusError(reason, `${this.#cluster}: ${fault}`);
                faults.set(server, `${server.where}: ${fault}`);
                this.putLast(server);
            }
            return undefined;
        });
        if (answer !== undefined)
            return answer;
        throw new ApiUnavailable(`${this.#cluster}: the Kubernetes API does not respond on any server.`, {
            output: [...faults.values()].join('\n'),
        });
    }
}
async function attempt(server, script, args, input) {
    try {
        const options = { args, input, as: 'root', repeatable: true, maxOutputBytes: kubectl_MAX_BYTES };
        const { exitCode, stdout, stderr } = await server.run(script, options);
        return { stdout, fault: exitCode === 0 ? undefined : (0,ssh_errors/* lastLines */.w$)(stderr, 3) };
    }
    catch (error) {
        if (!(0,ssh_errors/* isUnreachable */.R0)(error) && !(error instanceof ssh_errors/* SshError */.DZ && error.kind === 'timeout'))
            throw error;
        return { stdout: '', fault: error.reason };
    }
}
/** Returns undefined if the API rejects the call with this Status reason. */
async function ignoreStatus(reason, call) {
    try {
        return await call;
    }
    catch (error) {
        if (error instanceof ApiStatusError && error.reason === reason)
            return undefined;
        throw error;
    }
}
/** Whether this particular server's API is ready. On an etcd member, that requires a quorum. */
async function isServing(server) {
    const args = ['--request-timeout', '10s', 'get', '--raw', '/readyz'];
    return (await attempt(server, SCRIPTS.kubectl, args, undefined)).fault === undefined;
}

;// CONCATENATED MODULE: ./src/providers/k3s/config/settings.ts
// What the pools file passes through to k3s: config.yaml, registries.yaml and the GPU operator's values.


const REFUSED_KEYS = [
    [['token', 'token-file', 'agent-token', 'agent-token-file'], 'nodepool keeps the token in a file on each host'],
    [['cluster-init'], 'set the cluster\'s "datastore: etcd" instead'],
    [['server', 'config', 'data-dir', 'private-registry'], 'nodepool sets it itself'],
    [['cluster-reset', 'cluster-reset-restore-path'], 'it would reset the cluster at every start'],
    [
        ['disable-agent', 'disable-apiserver', 'disable-etcd', 'rootless'],
        'every server must run the full control plane and an agent',
    ],
    [['datastore-endpoint'], 'the datastore is SQLite or embedded etcd'],
    [['node-name', 'with-node-id'], 'a host\'s "name" sets it'],
    [['node-ip'], 'a host\'s "nodeIp" sets it'],
    [['node-label'], 'a pool\'s "labels" sets it'],
    [['node-taint'], 'a pool\'s "taints" sets it'],
    [
        ['etcd-s3-secret-key', 'etcd-s3-session-token', 'vpn-auth'],
        'it is a secret, and the pools file must not contain secrets',
    ],
];
const configKey = schemas/* string */.YjP()
    .regex(/^[a-z][-a-z0-9]*\+?$/, (0,values/* expecting */.Kk)("a k3s flag's name without its dashes, such as kubelet-arg"))
    .superRefine((key, context) => {
    const reason = REFUSED_KEYS.find(([keys]) => keys.includes(key.replace(/\+$/, '')))?.[1];
    if (reason)
        context.addIssue({ code: 'custom', message: `cannot be set here: ${reason}. Remove it.` });
});
const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()], (0,values/* expecting */.Kk)('text, a number, true or false'));
const k3sConfig = (0,values/* mappingOf */.GS)(configKey, schemas/* union */.KCZ([scalar, schemas/* array */.YOg(scalar), schemas/* null */.chJ()], (0,values/* expecting */.Kk)('a value or a list of values'))).transform((config) => {
    return Object.fromEntries(Object.entries(config).flatMap(([key, value]) => (value === null ? [] : [[key, value]])));
});
const settings_freeForm = (0,values/* mappingOf */.GS)(schemas/* string */.YjP(), schemas/* json */.Pq9());
const withAuth = schemas/* object */.Ikc({ auth: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()) });
const registries = settings_freeForm.superRefine(({ configs }, context) => {
    for (const [registry, settings] of Object.entries(configs ?? {})) {
        if (!withAuth.safeParse(settings).success)
            continue;
        const message = "is a secret, and the pools file must not contain secrets. Give the registry's credentials to pods as an imagePullSecret.";
        context.addIssue({ code: 'custom', path: ['configs', registry, 'auth'], message });
    }
});

;// CONCATENATED MODULE: ./src/providers/k3s/config/version.ts


const version_VERSION = /^v?(\d{1,3})\.(\d{1,3})\.(\d{1,3})(?:-rc(\d{1,3}))?(?:\+k3s(\d{1,3}))?$/;
function parseK3sVersion(source) {
    const [, major, minor, patch, candidate = Infinity, build = 1] = version_VERSION.exec(source) ?? [];
    if (major === undefined)
        return undefined;
    return { major: +major, minor: Number(minor), patch: Number(patch), candidate: +candidate, build: +build };
}
/** The release's tag, such as `v1.34.3+k3s1`. */
function formatK3sVersion({ major, minor, patch, candidate, build }) {
    return `v${major}.${minor}.${patch}${candidate === Infinity ? '' : `-rc${candidate}`}+k3s${build}`;
}
function compareK3sVersions(a, b) {
    const part = ['major', 'minor', 'patch', 'candidate', 'build'].find(name => a[name] !== b[name]);
    return part ? Math.sign(a[part] - b[part]) : 0;
}
const EXACT = 'an exact k3s release, such as v1.34.3+k3s1';
/** Parses to the release's tag. */
const k3sVersion = (0,values/* text */.Qq)(EXACT).transform((source, context) => {
    const version = parseK3sVersion(source);
    if (version)
        return formatK3sVersion(version);
    const cause = /^v?\d+\.\d+$/.test(source) ? ' That names a minor version: add the patch number.' : '';
    context.addIssue({ code: 'custom', message: `must be ${EXACT}, not ${(0,values/* show */.WU)(source)}.${cause}` });
    return core_core/* NEVER */.tm;
});

;// CONCATENATED MODULE: ./src/providers/k3s/config/keys.ts
// The keys of a k3s cluster. The validation, the JSON Schema and the reference tables all come from here.







const drain = (0,values/* section */.uW)({
    timeout: values/* duration */.p0.optional().describe('How long a drain may take. Default: `10m`.'),
    emptyDir: (0,values/* oneOf */.yL)('delete', 'block')
        .optional()
        .describe('What a drain does with pods that have emptyDir data. Default: `delete`.'),
    unmanaged: (0,values/* oneOf */.yL)('block', 'delete')
        .optional()
        .describe('What a drain does with pods that no controller owns. Default: `block`.'),
    onTimeout: (0,values/* oneOf */.yL)('fail', 'continue')
        .optional()
        .describe('What happens if pods remain after the timeout. Default: `fail`.'),
});
const maxUnavailable = (0,values/* textAs */.Uy)('a count or a percentage, such as 2 or 25%', source => {
    if (/^[1-9]\d{0,3}$/.test(source))
        return { count: Number(source) };
    return /^([1-9]\d?|100)%$/.test(source) ? { percent: Number.parseInt(source) } : undefined;
});
const rollout = (0,values/* section */.uW)({
    maxUnavailable: maxUnavailable.optional().describe('Nodes that may be down at once: `2` or `25%`. Default: 1.'),
    drain: schemas/* union */.KCZ([values/* flag */.Jt, drain], (0,values/* expecting */.Kk)('false, or a mapping with timeout, emptyDir, unmanaged and onTimeout'))
        .optional()
        .describe('How a node is drained before it is restarted or removed. `false` skips the drain.'),
})
    .optional()
    .describe('How disruptive changes are rolled out across the pool.');
const SERVER_KEYS = {
    hosts: (0,values/* listOf */.c3)(config_host/* host */.Hc).describe("The pool's hosts."),
    ssh: config_host/* ssh */.hI,
    labels: labels,
    taints: taints,
    rollout,
};
const keys_POOL_KEYS = {
    ...SERVER_KEYS,
    config: k3sConfig.optional().describe("Keys of k3s's `config.yaml` for its agents."),
    version: k3sVersion.optional().describe('Pins the pool to an older k3s release than its servers.'),
    renamedFrom: renamedFrom,
};
const gpuOperator = (0,values/* section */.uW)({
    operatorVersion: (0,values/* text */.Qq)('an exact chart version, such as v26.3.0', /^v?\d+\.\d+\.\d+$/)
        .optional()
        .describe("The version of the NVIDIA GPU Operator's chart."),
    values: settings_freeForm.optional().describe("Helm values, merged over nodepool's defaults."),
    timeout: values/* duration */.p0.optional().describe('How long nodes may take to advertise their GPUs. Default: `15m`.'),
});
const keys_CLUSTER_KEYS = {
    provider: schemas/* literal */.euz('k3s').describe('`k3s`: your own machines, over SSH.'),
    version: k3sVersion.describe('The exact k3s release: `v1.34.3+k3s1`, or `1.34.3` for the same.'),
    ssh: config_host/* ssh */.hI,
    servers: schemas/* union */.KCZ([SERVER_KEYS.hosts, schemas/* strictObject */.rej(SERVER_KEYS)])
        .describe('1, 3, 5 or 7 hosts, as a list or as a pool. They run workloads too.'),
    serverConfig: k3sConfig.optional().describe("Keys of k3s's `config.yaml` for the servers."),
    pools: (0,values/* mappingOf */.GS)(nameKey, schemas/* strictObject */.rej(keys_POOL_KEYS)).optional().describe('The pools of agents, by name.'),
    datastore: schemas/* literal */.euz('etcd', (0,values/* expecting */.Kk)('etcd. Leave it out for SQLite'))
        .optional()
        .describe('`etcd` gives a single server embedded etcd instead of SQLite. An existing cluster is converted.'),
    apiAddress: (0,values/* text */.Qq)()
        .refine(config_host/* isAddress */.PW, (0,values/* expecting */.Kk)('a DNS name or an IP address, with no scheme or port'))
        .optional()
        .describe("The name or address of the API in kubeconfigs, such as a load balancer's."),
    access: (0,values/* oneOf */.yL)('direct', 'tunnel').optional().describe('How kubeconfigs reach the API. Default: `direct`.'),
    gpu: schemas/* union */.KCZ([schemas/* literal */.euz('auto'), values/* flag */.Jt, gpuOperator], (0,values/* expecting */.Kk)('auto, false, or a mapping with operatorVersion, values and timeout'))
        .optional()
        .describe('`auto` (the default) installs the NVIDIA GPU Operator if a host has GPUs; `false` never does.'),
    airgap: values/* flag */.Jt.optional().describe('Send k3s and its images to the hosts, which then download nothing.'),
    registries: registries.optional().describe("The content of k3s's `registries.yaml`, for every node."),
    adopt: values/* flag */.Jt.optional().describe('Adopt the k3s that another tool installed on these hosts.'),
    gone: (0,values/* listOf */.c3)((0,values/* text */.Qq)().refine(config_host/* isNodeName */.U6, (0,values/* expecting */.Kk)("a node's name")))
        .optional()
        .describe('Names of nodes that are permanently unreachable. They are removed without connecting to their hosts.'),
    channel: (0,values/* text */.Qq)('a k3s channel, such as stable or v1.34', /^[a-z][-a-z0-9.]{0,30}$/)
        .optional()
        .describe('The k3s channel that `upgrade` follows. Default: `stable`.'),
    renamedFrom: renamedFrom,
};

;// CONCATENATED MODULE: ./src/providers/k3s/config/cluster.ts






/** The name of the pool that holds a k3s cluster's servers. */
const SERVERS = 'servers';
/** How many servers a cluster may have. */
const SERVER_COUNTS = [1, 3, 5, 7];
const DEFAULT_DRAIN = { timeoutMs: 600_000, emptyDir: 'delete', unmanaged: 'block', onTimeout: 'fail' };
const DEFAULT_ROLLOUT = { maxUnavailable: { count: 1 }, drain: DEFAULT_DRAIN };
const CLUSTER_DEFAULTS = { access: 'direct', airgap: false, adopt: false, channel: 'stable' };
const cluster_MAX_MINORS_BEHIND = 3;
function readK3sCluster(name, field, onHost) {
    const { ssh, serverConfig, gpu, version = '', ...keys } = field.keys(keys_CLUSTER_KEYS, 'servers', 'pools');
    const hostsOf = (list, login) => list.items().flatMap(item => {
        const own = item.parse(config_host/* host */.Hc);
        if (!own)
            return [];
        const merged = { ...ssh, ...login, ...own };
        onHost(merged, item, name);
        return [merged];
    });
    const servers = field.at('servers');
    const asPool = (0,json/* isRecord */.u4)(servers.value) ? servers.within(`${name}/${SERVERS}`) : undefined;
    const serverKeys = asPool?.keys(SERVER_KEYS, 'hosts') ?? {};
    const serverList = asPool?.at('hosts') ?? servers;
    checkServerCount(name, serverList);
    const pools = [toPool(SERVERS, { ...serverKeys, config: serverConfig, hosts: hostsOf(serverList, serverKeys.ssh) })];
    for (const [poolName, entry] of namedEntries(field.at('pools'), 'pool')) {
        const pool = entry.within(`${name}/${poolName}`);
        const poolKeys = pool.keys(keys_POOL_KEYS, 'hosts');
        if (pool.at('hosts').value === undefined) {
            pool.problem(`${name}/${poolName} has no "hosts". List its hosts, or write "hosts: []" to remove them all.`);
        }
        checkPoolVersion(pool.at('version'), poolKeys.version, version);
        pools.push(toPool(poolName, { ...poolKeys, hosts: hostsOf(pool.at('hosts'), poolKeys.ssh) }));
    }
    return {
        ...CLUSTER_DEFAULTS,
        gone: [],
        ...keys,
        provider: 'k3s',
        name,
        version,
        pools,
        gpu: gpu === false || typeof gpu === 'object' ? gpu : {},
    };
}
function toPool(name, keys) {
    const { hosts = [], labels = {}, taints = [], config = {}, rollout = {}, version, renamedFrom } = keys;
    const { maxUnavailable = DEFAULT_ROLLOUT.maxUnavailable, drain = true } = rollout;
    const { timeout = DEFAULT_DRAIN.timeoutMs, ...choices } = typeof drain === 'object' ? drain : {};
    const drainOrNot = drain !== false && { ...DEFAULT_DRAIN, ...choices, timeoutMs: timeout };
    return { name, renamedFrom, hosts, labels, taints, config, version, rollout: { maxUnavailable, drain: drainOrNot } };
}
function checkServerCount(cluster, list) {
    const servers = list.value ?? [];
    if (!Array.isArray(servers) || SERVER_COUNTS.includes(servers.length))
        return;
    const reason = servers.length > 0 && servers.length < 7
        ? ', and an even number tolerates no more failures than one server fewer'
        : '';
    list.problem(`${cluster} has ${(0,base_text/* count */.U9)(servers.length, 'server')}${reason}. List 1, 3, 5 or 7 hosts in "servers".`);
}
function checkPoolVersion(field, poolTag, clusterTag) {
    const [pool, cluster] = [parseK3sVersion(poolTag ?? ''), parseK3sVersion(clusterTag)];
    if (!pool || !cluster)
        return;
    if (compareK3sVersions(pool, cluster) > 0) {
        field.problem(`a pool cannot be newer than its servers (${clusterTag}). Raise the cluster's "version" instead.`);
    }
    else if (cluster.minor - pool.minor > cluster_MAX_MINORS_BEHIND) {
        field.problem(`a pool may be at most ${cluster_MAX_MINORS_BEHIND} minor versions behind its servers (${clusterTag}). Raise it.`);
    }
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./src/providers/k3s/observe/config-files.ts
// The k3s config files that nodepool writes, and how k3s merges them with the host's other files.



const FOLDER = '/etc/rancher/k3s';
const FILES = {
    /** The node's identity and join settings. */
    node: `${FOLDER}/config.yaml.d/40-nodepool-node.yaml`,
    etcd: `${FOLDER}/config.yaml.d/41-nodepool-etcd.yaml`,
    /** The pools file's `config` or `serverConfig`. */
    settings: `${FOLDER}/config.yaml.d/50-nodepool.yaml`,
    registries: `${FOLDER}/registries.yaml`,
    token: `${FOLDER}/nodepool-token`,
    agentToken: `${FOLDER}/nodepool-agent-token`,
};
const HEADER = '# Written by nodepool';
/** Empty for no settings, which removes the file. Values are JSON, which every YAML reader takes the same way. */
function settingsText(settings) {
    const given = Object.entries(settings).filter(([, value]) => value !== undefined);
    const lines = given.map(([key, value]) => {
        return `${/^[a-z][-a-z0-9]*\+?$/.test(key) ? key : JSON.stringify(key)}: ${JSON.stringify(value)}\n`;
    });
    return lines.length > 0
        ? `${HEADER} from its pools file. Changes made here are undone.\n${lines.sort().join('')}`
        : '';
}
function isWrittenByUs(text) {
    return text.startsWith(HEADER);
}
/** An invalid file counts as empty. k3s does not start with it, which shows in the state of its service. */
function parseYaml(text) {
    try {
        return settings_freeForm.parse((0,js_yaml/* load */.Hh)(text, { maxAliases: 0 }));
    }
    catch {
        return {};
    }
}
function parseConfig(text) {
    const isScalar = (value) => value !== null && !(0,json/* isRecord */.u4)(value) && !Array.isArray(value);
    const isSetting = (entry) => [entry[1]].flat().every(isScalar);
    return Object.fromEntries(Object.entries(parseYaml(text)).filter(isSetting));
}
/** A setting as k3s gets it: `a` and `[a]` are the same, and so are `true` and `"true"`. */
function valuesOf(value) {
    return [value ?? []].flat().map(String);
}
/** The last file wins, except where its key ends in `+`. */
function mergeConfigs(configs) {
    const merged = new Map();
    for (const [typed, value] of configs.flatMap(config => Object.entries(config))) {
        const key = typed.replace(/\+$/, '');
        merged.set(key, key === typed ? value : [...valuesOf(merged.get(key)), ...valuesOf(value)]);
    }
    return Object.fromEntries(merged);
}
const SHORT_FLAGS = { s: 'server', d: 'data-dir', c: 'config', i: 'node-ip' };
/** `--a b`, `--a=b` and a bare `--a`, as settings. */
function parseFlags(words) {
    const flags = new Map();
    for (const [index, word] of words.entries()) {
        const [, name, joined] = /^--?([a-z][-a-z0-9]*)(?:=(.*))?$/.exec(word) ?? [];
        if (name === undefined)
            continue;
        const next = words[index + 1];
        const value = joined ?? (next === undefined || next.startsWith('-') ? true : next);
        const key = SHORT_FLAGS[name] ?? name;
        flags.set(key, flags.has(key) ? [...valuesOf(flags.get(key)), String(value)] : value);
    }
    return Object.fromEntries(flags);
}

// EXTERNAL MODULE: ./src/base/records.ts
var records = __webpack_require__(82331);
;// CONCATENATED MODULE: ./src/providers/k3s/observe/mark.ts
// The mark: a world-readable file that records which cluster owns a host. It holds no secret.




const MARK_FILE = '/etc/nodepool/mark.json';
const hostId = schemas/* string */.YjP().regex(/^[0-9a-f]{32}$/);
const checksum = schemas/* string */.YjP().regex(/^[0-9a-f]{64}$/);
const role = schemas/* enum */.k5n(['server', 'agent']);
const mark = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    owner: schemas/* string */.YjP().regex(NAME),
    cluster: schemas/* string */.YjP().regex(NAME),
    /** Null until the first server has made the cluster's CA. */
    ca: checksum.nullable(),
    id: hostId,
    stage: schemas/* enum */.k5n(['pending', 'ready', 'removing']),
    name: schemas/* string */.YjP().refine(config_host/* isNodeName */.U6),
    role,
    /** Another tool installed its k3s, so its unit and that tool's settings are left as they are. */
    adopted: schemas/* boolean */.zMY(),
});
function mark_unitOf(of) {
    return of === 'server' ? 'k3s' : 'k3s-agent';
}
/** Reads JSON that an earlier run stored. `what` names the record and its location in errors. */
function parseNodeRecord(schema, text, what) {
    return (0,records/* parseVersionedRecord */.y)(schema, text, { what, damagedHint: 'Remove it, then plan with "adopt: true".' });
}
function parseMark(text, where) {
    return parseNodeRecord(mark, text, `${where}: ${MARK_FILE}`);
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/plan-builder.ts

function newPlanBuilder(input) {
    return { ...input, problems: [], warnings: [], notes: [], skipped: [] };
}
/** Whether the operation applies the pools file. Only then do mistakes in what the file asks for matter. */
function appliesFile({ operation }) {
    return operation.leavesTargets === 'as-file' || operation.leavesTargets === 'as-backup';
}
function removesTargets({ operation }) {
    return operation.leavesTargets === 'removed';
}
function refuse(builder, message) {
    builder.problems.push(new base_errors/* UserError */.yo(message));
}
function skip(builder, pool, resource, reason) {
    builder.skipped.push({ cluster: builder.cluster.name, pool, resource, reason });
}
/** Throws every problem at once. */
function throwIfProblems({ problems }) {
    const [only, ...others] = problems;
    if (only && others.length === 0)
        throw only;
    if (!only)
        return;
    const output = problems.flatMap(problem => problem.output ?? []).join('\n') || undefined;
    throw new base_errors/* UserError */.yo([...new Set(problems.map(problem => problem.message))].join('\n'), { output });
}

;// CONCATENATED MODULE: ./src/providers/k3s/observe/state.ts
function isOurs(mark, owner, cluster) {
    return mark?.owner === owner && (mark.cluster === cluster.name || mark.cluster === cluster.renamedFrom);
}
/** A first server whose install was interrupted does not count: its mark has no CA yet, and no node has joined it. */
function isBootstrapped(listed) {
    return listed.some(({ facts }) => (facts?.mark ? facts.mark.ca !== null : facts?.k3s !== undefined));
}
function sshTargetOf({ address, user, port, jump }) {
    return { address, user, port, jump };
}

;// CONCATENATED MODULE: ./src/providers/k3s/pod-network.ts


/** `inherited` are the settings that a blank server gets from a backup. */
function podNetworkOf(cluster, listed, inherited = {}) {
    const servers = listed.filter(({ pool }) => pool.name === SERVERS);
    const { facts } = servers.find(each => each.facts?.k3s?.role === 'server') ?? servers[0] ?? {};
    const stated = cluster.pools.find(pool => pool.name === SERVERS)?.config ?? {};
    const config = mergeConfigs([inherited, facts?.k3s?.own ?? facts?.config ?? {}, stated]);
    const items = (key, otherwise = '') => valuesOf(config[key] ?? otherwise).flatMap(each => each.split(/, */));
    const isOn = (key) => items(key).includes('true');
    const ownCni = items('flannel-backend').includes('none');
    // With an external cloud provider, each Node is tainted until that provider's controller has been installed.
    const awaitsCloud = isOn('disable-cloud-controller') && items('kubelet-arg').some(arg => arg.endsWith('cloud-provider=external'));
    const cannotRunPods = ownCni || awaitsCloud || isOn('disable-kube-proxy') || isOn('disable-scheduler');
    return {
        ownCni,
        podRanges: items('cluster-cidr', '10.42.0.0/16'),
        serviceRanges: items('service-cidr', '10.43.0.0/16'),
        startsDns: !cannotRunPods && !items('disable').includes('coredns'),
    };
}
/** Ready, or waiting only for the CNI in a cluster that installs its own. */
function isUp(node, { ownCni }) {
    return Boolean(node?.ready || (ownCni && node?.lacksCni));
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/observed-nodes.ts
// Matches each listed host to its node, and decides whether nodepool may change it.









const UNSUPPORTED_LAYOUT_KEYS = ['data-dir', 'config', 'datastore-endpoint', 'private-registry'];
const CA_CHANGED = 'its k3s has another CA than when it was marked, so it may belong to another cluster now. ' +
    'If the CA was rotated, set "adopt: true" and apply, then destroy. If not, take the host out.';
function observedNodesOf(builder) {
    const members = new Map(builder.observed.apiState?.members.map(member => [member.id, member]));
    const nodes = builder.observed.listed.flatMap(observedHost => {
        const node = observedNodeOf(builder, observedHost);
        return node ? [{ ...node, member: members.get(node.facts.mark?.id ?? '') }] : [];
    });
    checkUnique(builder, nodes);
    for (const node of nodes)
        checkMarkNotCopied(builder, node);
    checkOneCluster(builder, nodes);
    return nodes;
}
/** Whether an SSH error may just mean that the host is down. */
function isDown(fault) {
    return fault instanceof ssh_errors/* SshError */.DZ && ['unreachable', 'timeout', 'output'].includes(fault.kind);
}
function observedNodeOf(builder, { pool, host, facts, fault }) {
    const { cluster, owner, scope } = builder;
    const inScope = scope.includes(pool.name);
    if (!facts) {
        if (inScope && !isDown(fault))
            builder.problems.push(fault);
        return undefined;
    }
    const where = `${cluster.name}/${pool.name} ${host.address}`;
    const { mark, k3s } = facts;
    const ours = mark && isOurs(mark, owner, cluster) && !(mark.ca && k3s?.ca && mark.ca !== k3s.ca);
    const ownership = ours ? 'ours' : mark || k3s || facts.unsupportedK3s ? 'to-adopt' : 'blank';
    const blocker = ownership === 'to-adopt' ? adoptionBlocker(builder, facts) : undefined;
    if (blocker) {
        if (inScope && removesTargets(scope) && isOurs(mark, owner, cluster))
            refuse(builder, `${where}: ${CA_CHANGED}`);
        else if (inScope && removesTargets(scope))
            builder.warnings.push(`${where} is not managed by this cluster, so it is left alone.`);
        else if ((inScope && appliesFile(scope)) || pool.name === SERVERS)
            refuse(builder, `${where}: ${blocker}`);
        return undefined;
    }
    // Its k3s may still be running, so it must not be treated as a host that has lost k3s.
    if (ours &&
        mark.stage === 'ready' &&
        facts.unsupportedK3s &&
        appliesFile(scope) &&
        (inScope || pool.name === SERVERS)) {
        const hint = 'Remove any other unit of k3s there, or uninstall k3s so that the host can join again.';
        refuse(builder, `${where}: it should have ${mark_unitOf(mark.role)}.service alone, but has ${facts.unsupportedK3s}. ${hint}`);
    }
    const name = (ours ? mark.name : k3s && adoptedName(builder, facts, k3s)) ?? host.name ?? facts.hostname.toLowerCase();
    if (!(0,config_host/* isNodeName */.U6)(host.name ?? name) && inScope && appliesFile(scope)) {
        refuse(builder, `${where}: ${JSON.stringify(name)} is not a valid node name. Give the host a "name".`);
    }
    const role = pool.name === SERVERS ? 'server' : 'agent';
    const machine = { name: host.name ?? name, pool: pool.name, role, ssh: sshTargetOf(host), hostKey: facts.hostKey };
    const kubeNode = ownership === 'blank' ? undefined : builder.observed.apiState?.nodes.get(name);
    return { pool, host, facts, where, ownership, machine, name, kubeNode };
}
function adoptionBlocker({ cluster, owner, scope }, { mark, k3s, unsupportedK3s, sudoError }) {
    if (!k3s && !mark) {
        return `it has a k3s with an unsupported layout (${unsupportedK3s}), which cannot be adopted. Remove that, or take the host out.`;
    }
    if (!cluster.adopt || removesTargets(scope) || !k3s) {
        const hint = k3s ? 'Set "adopt: true" to take it over, or take the host out.' : 'Destroy it there first.';
        if (!mark)
            return `it runs a k3s that nodepool did not install. ${hint}`;
        if (isOurs(mark, owner, cluster))
            return `its k3s has another CA than when it was marked. ${hint}`;
        const renamed = mark.owner === owner ? ` If the cluster was renamed, add "renamedFrom: ${mark.cluster}".` : '';
        return `it belongs to the cluster ${mark.cluster} of the owner ${mark.owner}. ${hint}${renamed}`;
    }
    if (sudoError)
        return `adopting it needs root. ${sudoError.reason}`;
    const unsupported = UNSUPPORTED_LAYOUT_KEYS.filter(key => key in k3s.own && !String(k3s.own[key]).match(/^\/var\/lib\/rancher\/k3s\/?$/));
    if (unsupported.length > 0)
        return `its k3s sets ${(0,base_text/* list */.p_)(unsupported)}, and nodepool supports only k3s's default paths and embedded datastores.`;
    return k3s.ca ? undefined : 'its k3s has never joined a cluster. Uninstall it, and nodepool will reinstall it.';
}
function adoptedName({ observed }, facts, k3s) {
    const stated = String(k3s.own['node-name'] ?? facts.hostname).toLowerCase();
    if (!k3s.own['with-node-id'])
        return stated;
    const isThisHost = ({ name, address = '' }) => name.startsWith(stated) && facts.addresses.includes(address);
    return [...(observed.apiState?.nodes.values() ?? [])].find(isThisHost)?.name ?? stated;
}
function checkUnique(builder, nodes) {
    const [ids, names] = [new Map(), new Map()];
    for (const node of nodes) {
        const duplicate = ids.get(node.facts.mark?.id ?? '');
        const sameName = names.get(node.machine.name) ?? names.get(node.name);
        const isInScopeWith = (other) => [node, other].some(each => builder.scope.includes(each.pool.name));
        if (duplicate) {
            refuse(builder, `${duplicate.where} and ${node.where} are one machine, or copies of one disk. List it once.`);
        }
        else if (sameName && isInScopeWith(sameName) && appliesFile(builder.scope)) {
            const name = names.has(node.machine.name) ? node.machine.name : node.name;
            refuse(builder, `${sameName.where} and ${node.where} would both be the node "${name}". Give one a "name".`);
        }
        if (node.facts.mark)
            ids.set(node.facts.mark.id, node);
        names.set(node.name, node).set(node.machine.name, node);
    }
}
/** A mark copied with a disk image must not let its host be mistaken for a node that is running elsewhere. */
function checkMarkNotCopied(builder, node) {
    const { ownership, kubeNode, pool, where } = node;
    if (ownership !== 'ours' || !kubeNode || !isAlive(kubeNode) || !builder.scope.includes(pool.name))
        return;
    if (!hasCloneAtRecordedAddress(builder, node) && couldRun(node, kubeNode))
        return;
    const problem = `its ${MARK_FILE} is that of the node ${kubeNode.name}, which is running on another machine.`;
    const hint = 'If the file is a copy, remove it, with any copy of k3s. If the machine has just moved, plan again in a minute.';
    refuse(builder, `${where}: ${problem} ${hint}`);
}
function hasCloneAtRecordedAddress({ observed }, { name, facts }) {
    const other = observed.departed.get(name)?.facts;
    return other !== undefined && other.mark?.id === facts.mark?.id && other.routeAddress !== facts.routeAddress;
}
/** Whether the live Node can belong to this host: the host runs k3s, or did until a moment ago. */
function couldRun({ facts, member, machine }, { address }) {
    if (facts.k3s && !facts.k3s.stopped)
        return true;
    const isWhereRecorded = member !== undefined && (0,config_host/* endpointOf */.X5)(member.ssh) === (0,config_host/* endpointOf */.X5)(machine.ssh);
    if (!address || facts.addresses.length === 0)
        return isWhereRecorded;
    return facts.addresses.includes(address) && (isWhereRecorded || facts.k3s !== undefined);
}
function caOf({ facts: { k3s, mark } }) {
    return k3s?.ca ?? mark?.ca ?? undefined;
}
function checkOneCluster(builder, nodes) {
    const [first, ...rest] = nodes.filter(node => caOf(node) && node.facts.mark?.ca !== null);
    const others = first ? rest.filter(node => caOf(node) !== caOf(first)) : [];
    if (others.length === 0)
        return checkOneDatastore(builder);
    const who = (0,base_text/* list */.p_)(others.map(node => node.where), { max: 5 });
    refuse(builder, `${who} and ${first?.where} belong to different k3s clusters: their CAs differ. List only one cluster's hosts.`);
}
function checkOneDatastore(builder) {
    const { cluster, observed } = builder;
    if (!observed.split)
        return;
    const problem = `the cluster is split: the servers ${(0,base_text/* list */.p_)(observed.split.toSorted())} have the same CA but different datastores.`;
    const hint = 'Compare "k3s kubectl get nodes,pods -A" on each server. Run k3s-uninstall.sh on those with the wrong data, and they join again at the next apply.';
    refuse(builder, `${cluster.name}: ${problem} ${hint}`);
}
function isHealthy({ cluster, observed }, { facts, kubeNode }) {
    return Boolean(facts.k3s?.active) && isUp(kubeNode, podNetworkOf(cluster, observed.listed));
}
/** The address that other nodes use to reach it. */
function peerAddressOf({ host, facts, kubeNode }) {
    const chosenByK3s = kubeNode?.address && facts.addresses.includes(kubeNode.address) && !facts.k3s?.node['node-ip'];
    return host.nodeIp ?? (chosenByK3s ? kubeNode.address : facts.routeAddress) ?? host.address;
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/settings.ts
// The k3s settings that nodepool writes to a host, and which of them may change on a live cluster.









/** Addresses, certificates and stored secrets depend on these. Each has k3s's default beside it. */
const settings_FIXED = {
    'cluster-cidr': '10.42.0.0/16',
    'service-cidr': '10.43.0.0/16',
    'cluster-dns': [],
    'cluster-domain': 'cluster.local',
    'flannel-backend': 'vxlan',
    'https-listen-port': 6443,
    'secrets-encryption': false,
};
/** A server does not start if these differ from the other servers', so a rolling update cannot change them. */
const SHARED = {
    'disable-cloud-controller': false,
    'disable-helm-controller': false,
    'disable-network-policy': false,
    'egress-selector-mode': 'agent',
    'embedded-registry': false,
    'flannel-external-ip': false,
    'flannel-ipv6-masq': false,
    'secrets-encryption-provider': 'aescbc',
    'supervisor-metrics': false,
};
const isSame = (a, b) => (0,json/* sameJson */.Vk)(valuesOf(a), valuesOf(b));
const isRepeatable = (key) => /-arg$|^(disable|tls-san)$/.test(key);
function isAdopted({ ownership, facts }) {
    return facts.mark?.adopted ?? ownership === 'to-adopt';
}
/** A host's effective configuration, optionally with other `settings` from the pools file. */
function effectiveConfigOf({ own, flags, settings: present }, settings = present) {
    return {
        ...mergeConfigs([own, settings]),
        ...Object.fromEntries(Object.entries(flags).filter(([key]) => !isRepeatable(key))),
    };
}
/** `fresh`: k3s will be installed from scratch, so the host's current settings are ignored. */
function settings_settingsOf(builder, node, { fresh }) {
    const adopted = !fresh && isAdopted(node);
    const own = (adopted && node.facts.k3s?.own) || {};
    const isInForce = (key, value) => {
        const has = valuesOf(own[key.replace(/\+$/, '')]);
        return key.endsWith('+') || isRepeatable(key)
            ? has.length > 0 && valuesOf(value).every(each => has.includes(each))
            : isSame(has, value);
    };
    const { 'tls-san': stated, 'tls-san+': added, ...config } = node.pool.config;
    const settings = Object.entries(config).filter(([key, value]) => !isInForce(key, value));
    if (node.machine.role === 'agent')
        return Object.fromEntries(settings);
    // k3s adds the node's own address to its certificate. The SSH address is added too, unless that would restart an
    // adopted node.
    const address = adopted || node.host.address === peerAddressOf(node) ? undefined : node.host.address;
    const names = [
        ...valuesOf(stated),
        ...valuesOf(added),
        ...valuesOf(builder.cluster.apiAddress),
        ...valuesOf(address),
    ];
    const missing = [...new Set(names)].filter(name => !valuesOf(own['tls-san']).includes(name));
    return { ...Object.fromEntries(settings), ...(missing.length > 0 && { 'tls-san+': missing }) };
}
/** Undefined if registries.yaml is up to date, or if nodepool did not write it and the pools file has no registries. */
function registriesChange({ cluster }, { registries: present }) {
    const wanted = cluster.registries ?? {};
    if (Object.keys(wanted).length === 0)
        return present?.ours ? {} : undefined;
    return (0,json/* sameJson */.Vk)(wanted, present?.content) ? undefined : wanted;
}
function changedKeys(before, after) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])]
        .filter(key => !isSame(before[key], after[key]))
        .sort();
}
/** Where the pools file states one of a pool's settings. */
function settingPath(pool, key) {
    return pool === SERVERS ? ['serverConfig', key] : ['pools', pool, 'config', key];
}
function keyOf({ locate }, { pool }, key) {
    return locate(settingPath(pool.name, key));
}
function checkOverridden(builder, node, { flags, role }, settings) {
    for (const [key, value] of Object.entries(settings)) {
        if (!(key in flags) || isRepeatable(key) || isSame(flags[key], value))
            continue;
        const hint = `Remove --${key} from ${mark_unitOf(role)}.service there, or write the same value here.`;
        refuse(builder, `${keyOf(builder, node, key)}: ${node.name} sets "${key}" on its command line, which wins. ${hint}`);
    }
}
function criticalOf(config, several) {
    const defaults = Object.entries(several ? { ...settings_FIXED, ...SHARED } : settings_FIXED);
    const disabled = valuesOf(config.disable).flatMap(each => each.split(','));
    return {
        ...Object.fromEntries(defaults.map(([key, value]) => [key, valuesOf(config[key] ?? value).join(',')])),
        disable: several && disabled.includes('servicelb') ? 'servicelb' : '',
    };
}
function checkFixed(builder, node, k3s, settings) {
    const several = [...(builder.observed.apiState?.nodes.values() ?? [])].filter(node => node.isServer).length > 1;
    const [before, after] = [
        criticalOf(effectiveConfigOf(k3s), several),
        criticalOf(effectiveConfigOf(k3s, settings), several),
    ];
    for (const key of changedKeys(before, after)) {
        const what = key === 'disable' ? 'whether servicelb is disabled' : `"${key}"`;
        const cluster = key in settings_FIXED ? 'a live cluster' : 'a live cluster with several servers';
        const hint = `Put it back${before[key] ? ` to ${(0,base_text/* list */.p_)(valuesOf(before[key]))}` : ''}, or build a new cluster.`;
        refuse(builder, `${keyOf(builder, node, key)}: ${what} cannot change on ${cluster}. ${hint}`);
    }
}
/** The settings on which all of a cluster's servers must agree. */
function sharedSettingsIn(config) {
    const shared = [...Object.keys({ ...settings_FIXED, ...SHARED }), 'disable', 'disable-kube-proxy'];
    return Object.fromEntries(Object.entries(config).filter(([key]) => shared.includes(key.replace(/\+$/, ''))));
}
function backedUpSettingsOf({ own, settings }) {
    return { fromFile: sharedSettingsIn(settings), fromHost: sharedSettingsIn(own) };
}
/** A reset runs outside the unit. It reads the config files, but must be given the unit's flags that shape etcd. */
function resetFlagsOf(k3s) {
    const flags = k3s?.flags ?? {};
    const identity = Object.entries(flags).filter(([key]) => ['node-name', 'node-ip', 'flannel-iface'].includes(key));
    return [...identity, ...Object.entries(sharedSettingsIn(flags))].flatMap(([key, value]) => valuesOf(value).map(each => `--${key}=${each}`));
}
function isOn(value) {
    return valuesOf(value).includes('true');
}
/** The settings that a new server must copy from an existing one, where they did not come from the pools file. */
function inheritedFrom({ facts }) {
    return sharedSettingsIn(facts.k3s?.own ?? {});
}
/** flannel ignores `node-ip`, and uses the default route's interface unless `flannel-iface` is set. */
function addressSettingsOf({ host: { nodeIp }, facts }) {
    const device = nodeIp && facts.otherInterfaces[nodeIp];
    return { ...(nodeIp && { 'node-ip': nodeIp }), ...(device && { 'flannel-iface': device }) };
}
function apiPortOf(config, k3s) {
    return Number((k3s ? effectiveConfigOf(k3s) : config)['https-listen-port']) || 6443;
}
function urlOf(address, port) {
    return `https://${(0,external_node_net_.isIPv6)(address) ? `[${address}]` : address}:${port}`;
}
function metadataOf({ owner, cluster }, { pool }) {
    const ours = { [OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: pool.name };
    return { labels: { ...pool.labels, ...ours }, taints: pool.taints };
}

;// CONCATENATED MODULE: ./src/providers/k3s/api/nodes.ts
// Nodes, with the etcd membership that k3s records on them.

/** This annotation asks k3s to remove the node's etcd member. k3s confirms with `ETCD_REMOVED`. */
const ETCD_REMOVE = 'etcd.k3s.cattle.io/remove';
const ETCD_REMOVED = 'etcd.k3s.cattle.io/removed-node-name';
const k3sNode = kubeNode.transform((node) => ({
    ...node,
    isEtcdMember: 'node-role.kubernetes.io/etcd' in node.labels && !(ETCD_REMOVED in node.annotations),
}));
const nodesByName = listOf(k3sNode).transform(nodes => new Map(nodes.map(node => [node.name, node])));

;// CONCATENATED MODULE: ./src/providers/k3s/api/gpu-operator.ts
// NVIDIA's GPU Operator, as the HelmChart that k3s's own controller installs.





const GPU_OPERATOR = 'gpu-operator';
const HELM_JOB = `helm-install-${GPU_OPERATOR}`;
const HELM_JOB_PATH = `/apis/batch/v1/namespaces/kube-system/jobs/${HELM_JOB}`;
const OPERATOR_PATHS = [
    `/apis/helm.cattle.io/v1/namespaces/kube-system/helmcharts/${GPU_OPERATOR}`,
    HELM_JOB_PATH,
    '/apis/apps/v1/deployments?labelSelector=app.kubernetes.io%2Fcomponent%3Dgpu-operator',
];
/** While a Node has this label set to "false", the operator runs nothing on it. */
const OPERANDS_LABEL = 'nvidia.com/gpu.deploy.operands';
/** Records that nodepool set a Node's `OPERANDS_LABEL`, and may therefore remove it. */
const OPERANDS_HELD = 'nodepool-action/gpu-operator-held';
/** The first version that NVIDIA supports on k3s. */
const PINNED_VERSION = 'v26.3.0';
const VALUES = {
    // A host counts as having GPUs only if nvidia-smi works, so it has a driver.
    driver: { enabled: false },
    // GPU pools are often tainted, and the chart tolerates only nvidia.com/gpu by default.
    daemonsets: { tolerations: [{ operator: 'Exists' }] },
    'node-feature-discovery': { worker: { tolerations: [{ operator: 'Exists' }] } },
    toolkit: {
        env: [
            { name: 'CONTAINERD_CONFIG', value: '/var/lib/rancher/k3s/agent/etc/containerd/config.toml' },
            { name: 'CONTAINERD_SOCKET', value: '/run/k3s/containerd/containerd.sock' },
            { name: 'CONTAINERD_RUNTIME_CLASS', value: 'nvidia' },
        ],
    },
};
function wantedChart(gpu) {
    const version = (gpu.operatorVersion ?? PINNED_VERSION).replace(/^v?/, 'v');
    return { version, values: merged(VALUES, gpu.values ?? {}) };
}
const leavesContainerdAlone = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ toolkit: schemas/* object */.Ikc({ enabled: schemas/* literal */.euz(false) }) }),
    schemas/* object */.Ikc({ cdi: schemas/* object */.Ikc({ nriPluginEnabled: schemas/* literal */.euz(true) }) }),
]);
/** The operator's container toolkit restarts containerd to load its settings, and k3s exits when containerd does. */
function restartsK3s({ values }) {
    return !leavesContainerdAlone.safeParse(values).success;
}
const variables = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).catchall(schemas/* json */.Pq9()));
/** Merges values as Helm does, except that `env` lists are merged by name so that our variables survive. */
function merged(base, over) {
    const isMapping = (value) => (0,json/* isRecord */.u4)(value);
    const entries = Object.entries(over).map(([key, value]) => {
        const under = base[key];
        const [ours, theirs] = [under, value].map(each => (key === 'env' ? variables.safeParse(each).data : undefined));
        if (ours && theirs)
            return [key, [...ours.filter(({ name }) => !theirs.some(each => each.name === name)), ...theirs]];
        return [key, isMapping(under) && isMapping(value) ? merged(under, value) : value];
    });
    return { ...base, ...Object.fromEntries(entries) };
}
/** With `reinstall`, Helm uninstalls the release after a failure, so it is unsafe for an operator that is in use. */
function chartManifest({ version, values }, owner, failurePolicy) {
    return {
        apiVersion: 'helm.cattle.io/v1',
        kind: 'HelmChart',
        metadata: { name: GPU_OPERATOR, namespace: 'kube-system', labels: { [OWNER_LABEL]: owner } },
        spec: {
            repo: 'https://helm.ngc.nvidia.com/nvidia',
            chart: GPU_OPERATOR,
            version,
            targetNamespace: GPU_OPERATOR,
            createNamespace: true,
            failurePolicy,
            valuesContent: JSON.stringify(values, undefined, 2),
        },
    };
}
const helmChart = schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({ labels: strings }),
    spec: schemas/* object */.Ikc({ version: schemas/* string */.YjP().default(''), valuesContent: schemas/* string */.YjP().default('') }),
});
/** The job is retried a thousand times, so in practice it never reports failure. */
const helmJob = schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ uid: schemas/* string */.YjP() }), status: schemas/* object */.Ikc({ succeeded: schemas/* number */.aig().default(0) }) })
    .transform(({ metadata, status }) => ({ uid: metadata.uid, succeeded: status.succeeded > 0 }))
    .nullable();
/** Parses the responses to `OPERATOR_PATHS`. */
const operator = schemas/* tuple */.PVZ([helmChart.nullable(), helmJob, listOf(schemas/* unknown */.L5J())])
    .transform(([chart, job, running]) => {
    if (!chart)
        return running.length > 0 ? 'foreign' : 'none';
    if (!(OWNER_LABEL in chart.metadata.labels))
        return 'foreign';
    const { version, valuesContent } = chart.spec;
    return { chart: { version, values: parseYaml(valuesContent) }, installed: job?.succeeded ?? true };
});

;// CONCATENATED MODULE: ./src/providers/k3s/api/members.ts
// The ConfigMap that records how each member is reached, so that a host taken out of the file can still be found.





const MEMBERS_NAME = 'nodepool-members';
const MEMBERS = `/api/v1/namespaces/kube-system/configmaps/${MEMBERS_NAME}`;
const record = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    id: hostId,
    pool: schemas/* string */.YjP().regex(NAME),
    address: schemas/* string */.YjP().refine(config_host/* isAddress */.PW),
    ssh: config_host/* ssh */.hI,
});
/** On the ConfigMap from a cluster's creation until CoreDNS has been seen to run. */
const DNS_UNVERIFIED = 'nodepool-action/dns-unverified';
/** On the ConfigMap, the name of the last backup that left the cluster's machines. */
const EXPORTED_BACKUP = 'nodepool-action/exported-backup';
const membersMap = schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ annotations: strings }), data: strings }).nullable();
/** Each key is a node's name. */
function parseMembers(data, cluster) {
    return Object.entries(data)
        .filter(([name]) => (0,config_host/* isNodeName */.U6)(name))
        .map(([name, text]) => {
        const what = `${cluster}: the entry "${name}" of the ConfigMap kube-system/${MEMBERS_NAME}`;
        const { id, pool, address, ssh: login } = parseNodeRecord(record, text, what);
        return { name, id, pool, ssh: { ...login, address } };
    });
}
function memberText({ id, pool, ssh: { address, user, port, jump } }) {
    return JSON.stringify({ formatVersion: 1, id, pool, address, ssh: { user, port, jump } });
}

;// CONCATENATED MODULE: ./src/providers/k3s/observe/host-facts.ts
// Gathers a host's facts with a single read-only command.









const line = schemas/* string */.YjP().max(300);
const first = (item) => schemas/* tuple */.PVZ([item], schemas/* string */.YjP()).transform(([value]) => value);
const present = schemas/* unknown */.L5J().optional().transform(Boolean);
const decode = (text = '') => Buffer.from(text, 'base64').toString();
const file = schemas/* string */.YjP().transform(decode);
const factsReport = schemas/* object */.Ikc({
    hostname: first(line),
    machine: first(line),
    systemd: present,
    cgroups: first(line).default('1'),
    disk: first(schemas/* string */.YjP().regex(/^\d+ \d+$/)),
    default: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    gpu: schemas/* array */.YOg(line).max(256).default([]),
    'gpu-fault': first(schemas/* string */.YjP()).optional(),
    'gpu-hung': present,
    firewall: first(line).optional(),
    'firewall-allows': schemas/* array */.YOg(line).default([]),
    apparmor: first(line).optional(),
    mark: first(file).optional(),
    binary: first(line).optional(),
    units: first(line),
    age: first(schemas/* string */.YjP().regex(/^-?\d+$/)).default('0'),
    ActiveState: first(line).optional(),
    InvocationID: first(line).optional(),
    ExecStart: first(schemas/* string */.YjP()).default(''),
    version: first(line).optional(),
    ca: first(checksum.or(schemas/* literal */.euz(''))).optional(),
    datastore: first(schemas/* enum */.k5n(['sqlite', 'etcd', ''])).optional(),
    backup: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    restoring: first(line).default(''),
    'restart-due': present,
    config: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    registries: first(file).optional(),
    certificate: schemas/* array */.YOg(file).default([]),
    variable: schemas/* array */.YOg(line).default([]),
    'well-known-token': present,
    end: first(schemas/* string */.YjP()),
});
async function gatherFacts(host, as = 'root-if-possible') {
    const options = { as, repeatable: true, timeoutMs: 360_000, maxOutputBytes: 2 ** 20 };
    const { stdout, stderr, exitCode, sudoError } = await host.run(SCRIPTS.gatherFacts, options);
    if (exitCode !== 0)
        throw new ssh_errors/* SshError */.DZ('failed', `cannot gather facts: ${(0,ssh_errors/* lastLines */.w$)(stderr, 3)}`, host.where);
    const { fingerprint } = await host.hostKey();
    return { ...parseHostFacts(stdout, host.where), hostKey: fingerprint, sudoError };
}
function parseHostFacts(output, where) {
    const lines = new Map();
    for (const [, name = '', value = ''] of output.matchAll(/^(\S+) ?(.*)$/gm)) {
        if (!lines.get(name)?.push(value))
            lines.set(name, [value]);
    }
    const parsed = factsReport.safeParse(Object.fromEntries(lines));
    if (!parsed.success) {
        throw new ssh_errors/* SshError */.DZ('failed', `cannot parse the host fact "${String(parsed.error.issues[0]?.path[0])}".`, where);
    }
    const report = parsed.data;
    const configs = configFilesOf(report);
    const k3s = installationOf(report, configs);
    const [restoring = '', undoBackup] = report.restoring.split(' ');
    const [blocks = 0, blockSize = 0] = report.disk.split(' ').map(Number);
    return {
        hostname: report.hostname,
        machine: report.machine,
        ...addressesOf(output, report.default),
        systemd: report.systemd,
        cgroups: { version: report.cgroups.startsWith('2') ? 2 : 1, memory: report.cgroups.split(' ').includes('memory') },
        freeBytes: blocks * blockSize,
        gpus: report.gpu.filter(Boolean),
        gpuFault: report['gpu-fault']?.slice(0, 200),
        gpuHung: report['gpu-hung'],
        firewall: firewallOf(report),
        appArmorSystem: report.apparmor?.trim(),
        config: mergeConfigs(configs.filter(({ name }) => !name.includes('-nodepool')).map(({ config }) => config)),
        mark: report.mark === undefined ? undefined : parseMark(report.mark, where),
        backups: report.backup.flatMap(storedBackupOf),
        restoring: BACKUP_NAME.exec(restoring)?.[0],
        undoBackup: undoBackup || undefined,
        k3s,
        unsupportedK3s: k3s
            ? undefined
            : report.units
                ? `the unit ${report.units.replaceAll(' ', ' and ')}`
                : report.binary,
    };
}
function addressesOf(output, routes) {
    const found = [...output.matchAll(/^\d+: (\S+)\s+inet6? ([0-9a-f.:]+)/gm)]
        .map(([, device = '', address = '']) => ({ device, address }))
        .filter(({ address }) => (0,external_node_net_.isIP)(address) !== 0);
    // ip lists routes by their metric, and an interface's IPv4 addresses first.
    const device = /\bdev (\S+)/.exec(routes[0] ?? '')?.[1];
    return {
        routeAddress: found.find(each => each.device === device)?.address,
        addresses: found.map(each => each.address),
        otherInterfaces: Object.fromEntries(found.filter(each => ![device, 'lo'].includes(each.device)).map(each => [each.address, each.device])),
    };
}
/** A folder that someone else put among the backups is ignored. */
function storedBackupOf(text) {
    const [, name = '', manifest] = /^(\S+) ?(.+)?$/.exec(text) ?? [];
    return BACKUP_NAME.test(name) ? [{ name, manifest }] : [];
}
function firewallOf(report) {
    const [name, wasRead] = report.firewall?.split(' ') ?? [];
    return name ? { name, allows: wasRead ? report['firewall-allows'] : undefined } : undefined;
}
function configFilesOf(report) {
    return report.config.map(entry => {
        const at = entry.lastIndexOf(' ');
        return { name: entry.slice(0, at), config: parseConfig(decode(entry.slice(at + 1))) };
    });
}
function installationOf(report, configs) {
    if (report.units !== 'k3s' && report.units !== 'k3s-agent')
        return undefined;
    const ours = (path) => configs.find(({ name }) => name === external_node_path_.posix.basename(path))?.config ?? {};
    const others = configs.filter(({ name }) => name !== external_node_path_.posix.basename(FILES.settings)).map(({ config }) => config);
    const flags = parseFlags(/argv\[\]=(.*?) ; /.exec(report.ExecStart)?.[1]?.split(' ') ?? []);
    const expiries = report.certificate.flatMap(expiryOf);
    return {
        role: report.units === 'k3s' ? 'server' : 'agent',
        version: report.version,
        active: report.ActiveState === 'active',
        stopped: report.ActiveState === 'inactive' || report.ActiveState === 'failed',
        secondsSinceStart: Number(report.age),
        invocationId: report.InvocationID || undefined,
        restartDue: report['restart-due'],
        ca: report.ca || undefined,
        datastore: report.datastore || undefined,
        flags,
        own: mergeConfigs([variablesOf(report.variable), ...others, flags]),
        node: ours(FILES.node),
        settings: ours(FILES.settings),
        registries: report.registries === undefined
            ? undefined
            : { ours: isWrittenByUs(report.registries), content: parseYaml(report.registries) },
        certificatesExpireAt: expiries.length > 0 ? Math.min(...expiries) : undefined,
        wellKnownToken: report['well-known-token'],
    };
}
/** `K3S_NODE_NAME='a'` is `node-name: a`. */
function variablesOf(lines) {
    const pairs = lines.map(text => /^K3S_(\w+?)(?:_FILE)?=["']?([^"']*)/.exec(text) ?? []);
    return Object.fromEntries(pairs.map(([, key = '', value = '']) => [key.toLowerCase().replaceAll('_', '-'), value]));
}
function expiryOf(pem) {
    try {
        return [Date.parse(new external_node_crypto_.X509Certificate(pem).validTo)];
    }
    catch {
        // k3s rewrites its certificates as it starts.
        return [];
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/observe/split-cluster.ts
// Detects split brain: servers that share a CA but not a datastore, as after a failed restore on one of them.




const KUBE_SYSTEM = '/api/v1/namespaces?fieldSelector=metadata.name%3Dkube-system';
/** A server that has left the others still looks Ready to them for about this long. */
const NODE_GRACE_SECONDS = 60;
const datastore = schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ resourceVersion: coerce/* bigint */.o() }) })
    .transform(({ metadata }) => ({ revision: metadata.resourceVersion }))
    .and(listOf(schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ uid: schemas/* string */.YjP() }) })).transform(([only]) => ({ id: only?.metadata.uid })));
/** The addresses of two servers with different datastores. Makes no request if every running server is a live member. */
async function findSplit(context, running, apiState) {
    const servers = running.filter(({ facts }) => facts?.mark?.stage !== 'removing');
    const isAccountedFor = ({ facts }) => {
        const node = apiState.nodes.get(facts?.mark?.name ?? '');
        return isAlive(node) && node?.isEtcdMember && (facts?.k3s?.secondsSinceStart ?? 0) > NODE_GRACE_SECONDS;
    };
    if (servers.length < 2 || servers.every(isAccountedFor))
        return undefined;
    // Datastores restored from one snapshot share an id. But a single datastore's revision never decreases, so querying
    // each server and then the first again must show a decrease if there are two datastores.
    const responses = [];
    const query = async (server) => {
        const response = await readDatastore(context, server);
        if (response)
            responses.push({ ...response, server });
    };
    for (const server of servers)
        await query(server);
    if (responses[0] && responses.length > 1)
        await query(responses[0].server);
    for (const [index, next] of responses.entries()) {
        const previous = responses[index - 1];
        if (previous && (previous.id !== next.id || previous.revision > next.revision)) {
            return [previous.server.host.address, next.server.host.address];
        }
    }
    return undefined;
}
async function readDatastore(context, { host }) {
    const api = new KubeApi(context.cluster.name, [context.connect(host, SERVERS)], context.clock, 0);
    try {
        // A server that is cut off from etcd's quorum never answers.
        return datastore.parse(JSON.parse(await api.kubectl(['--request-timeout', '5s', 'get', '--raw', KUBE_SYSTEM])));
    }
    catch (error) {
        if (error instanceof ApiUnavailable)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/observe/observe.ts
// Observes a cluster: one command on each host, and one more on a server.















const MAX_CONCURRENT_HOSTS = 200;
/** For this long after k3s starts, an unavailable API or a stale Node is not treated as a failure. */
const SETTLING_SECONDS = 30;
/** `api` prefers the server that responded. */
async function observe_observe(context) {
    const listed = await gatherPoolFacts(context, context.cluster.pools);
    const api = apiOf(context, listed);
    const result = isBootstrapped(listed) ? await awaitApiState(context, api, listed) : {};
    const departed = await gatherDepartedFacts(context, listed, result.apiState);
    const split = result.apiState && (await findSplit(context, runningServers(context, listed), result.apiState));
    return { observed: { listed, departed, ...result, split, now: context.clock.now() }, api };
}
function gatherPoolFacts(context, pools) {
    const limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_HOSTS);
    const hosts = pools.flatMap(pool => pool.hosts.map(host => ({ pool, host })));
    return Promise.all(hosts.map(async ({ pool, host }) => ({
        pool,
        host,
        ...(await limit(tryGatherFacts, context.connect(host, pool.name))),
    })));
}
async function tryGatherFacts(host, as) {
    try {
        return { facts: await gatherFacts(host, as) };
    }
    catch (error) {
        if (error instanceof base_errors/* UserError */.yo)
            return { fault: error };
        throw error;
    }
}
function serversAmong(context, listed) {
    const { owner, cluster } = context;
    return listed.filter(({ facts }) => facts?.k3s?.role === 'server' && (cluster.adopt || isOurs(facts.mark, owner, cluster)));
}
function runningServers(context, listed) {
    return serversAmong(context, listed).filter(({ facts }) => facts?.k3s?.active && !facts.sudoError);
}
function apiOf(context, listed) {
    const running = runningServers(context, listed);
    // A server that is partly joined or partly removed may have stale data, so it is queried last.
    const rank = ({ facts }) => Number(facts?.mark?.stage !== 'ready');
    const servers = running.sort((a, b) => rank(a) - rank(b)).map(({ host, pool }) => context.connect(host, pool.name));
    return new KubeApi(context.cluster.name, servers, context.clock, 0);
}
async function awaitApiState(context, api, listed) {
    if (api.servers.length === 0) {
        const refusal = serversAmong(context, listed).find(({ facts }) => facts?.sudoError)?.facts?.sudoError;
        if (refusal)
            throw refusal;
        return { apiError: new ApiUnavailable(`${context.cluster.name}: k3s is not running on any reachable server.`) };
    }
    const justStarted = listed.flatMap(({ facts }) => facts?.mark && facts.k3s?.active && facts.k3s.secondsSinceStart < SETTLING_SECONDS
        ? { ...facts.mark, ...facts.k3s, name: facts.mark.name }
        : []);
    const withOperator = context.cluster.gpu !== false && listed.some(({ facts }) => facts?.gpus.length);
    const network = podNetworkOf(context.cluster, listed);
    let result = {};
    const secondsLeft = Math.max(0, ...justStarted.map(each => SETTLING_SECONDS - each.secondsSinceStart));
    await poll(context.clock, { timeoutMs: secondsLeft * 1000, intervalMs: 1000 }, async () => {
        result = await readApiState(context, api, withOperator);
        const hasSettled = ({ name, version, stage }) => {
            const node = result.apiState?.nodes.get(name);
            return stage === 'removing' || (isUp(node, network) && node?.version === version);
        };
        return justStarted.every(hasSettled) || undefined;
    });
    return result;
}
async function readApiState(context, api, withOperator) {
    const paths = [NODES, MEMBERS, ...(withOperator ? OPERATOR_PATHS : [])];
    const responses = schemas/* tuple */.PVZ([nodesByName, membersMap], schemas/* unknown */.L5J()).transform(([nodes, members, ...rest]) => ({
        nodes,
        members: members?.data ?? {},
        dnsUnverified: DNS_UNVERIFIED in (members?.metadata.annotations ?? {}),
        exportedBackup: BACKUP_NAME.exec(members?.metadata.annotations[EXPORTED_BACKUP] ?? '')?.[0],
        operator: withOperator ? operator.parse(rest) : 'none',
    }));
    try {
        const read = await api.read(paths, responses);
        return { apiState: { ...read, members: parseMembers(read.members, context.cluster.name) } };
    }
    catch (error) {
        if (error instanceof ApiUnavailable)
            return { apiError: error };
        throw error;
    }
}
async function gatherDepartedFacts(context, listed, apiState) {
    const ids = new Set(listed.map(({ facts }) => facts?.mark?.id));
    const endpoints = new Set(listed.map(({ host }) => (0,config_host/* endpointOf */.X5)(host)));
    const departed = (apiState?.members ?? []).filter(({ name, id, ssh }) => {
        // A member whose mark is found at another listed address has moved, unless it is also still at its recorded one.
        const mayBeThere = !ids.has(id) || isAlive(apiState?.nodes.get(name));
        return mayBeThere && !endpoints.has((0,config_host/* endpointOf */.X5)(ssh)) && !context.cluster.gone.includes(name);
    });
    // These addresses come from the cluster, not from the file, so they get no sudo password until their mark is verified.
    const limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_HOSTS);
    const results = departed.map(async ({ name, pool, ssh }) => {
        return [name, await limit(tryGatherFacts, context.connect(ssh, pool), 'user')];
    });
    return new Map(await Promise.all(results));
}

;// CONCATENATED MODULE: ./src/providers/k3s/access.ts
// Admin tokens that expire. Each is bound to a Secret of its own, so deleting that Secret revokes it and no other.










const ACCOUNT = 'nodepool-admin';
const NAMESPACE = 'kube-system';
const GRANT = 'nodepool-action/grant';
/** In seconds since 1970. */
const EXPIRES = 'nodepool-action/expires';
/** The shortest token lifetime that Kubernetes allows. */
const MIN_SECONDS = 600;
const tokenRequest = schemas/* object */.Ikc({
    status: schemas/* object */.Ikc({ token: schemas/* string */.YjP().regex(/^[-\w.]+$/), expirationTimestamp: iso/* datetime */.w$() }),
});
async function grantAccess(context, expiresMs) {
    const { cluster, clock, redactor } = context;
    const { api, servers, listed } = await connectToServers(context);
    const grant = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const seconds = Math.max(MIN_SECONDS, Math.ceil(expiresMs / 1000));
    const now = Math.floor(clock.now() / 1000);
    const objects = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objectsOf(grant, now + seconds) });
    const output = await api.script(SCRIPTS.grant, [ACCOUNT, secretOf(grant), `${seconds}s`, `${EXPIRES}<${now}`], objects);
    const { status, certificateAuthority } = parseGrant(output, cluster.name);
    redactor.add(status.token);
    const [server] = servers.filter(({ host }) => context.connect(host, SERVERS) === api.servers[0]);
    const port = apiPortOf({}, server?.facts.k3s);
    const user = { kind: 'token', token: status.token, expiresAt: status.expirationTimestamp, grant };
    const access = { cluster: cluster.name, certificateAuthority, user };
    if (cluster.access === 'direct' && server)
        return { ...access, server: urlOf(await findCertifiedAddress(context, server), port) };
    const keys = await Promise.all(listed.map(({ host }) => context.connect(host, SERVERS).knownHosts()));
    const tunnel = {
        servers: listed.map(({ host }) => sshTargetOf(host)),
        port,
        knownHosts: keys.join(''),
    };
    return { ...access, server: urlOf('127.0.0.1', port), tunnel };
}
async function revokeAccess(context, grant) {
    if (grant !== undefined && !/^[0-9a-f]{16}$/.test(grant)) {
        throw new base_errors/* UserError */.yo(`${JSON.stringify(grant.slice(0, 40))} is not a grant id, which has 16 hex digits.`);
    }
    await deleteGrants((await connectToServers(context)).api, grant);
}
/** Deletes one grant, or all of them. */
async function deleteGrants(api, grant) {
    await api.kubectl(['delete', 'secrets', '--namespace', NAMESPACE, '--selector', grant ? `${GRANT}=${grant}` : GRANT]);
}
async function connectToServers(context) {
    const { cluster, owner, clock } = context;
    const listed = await gatherPoolFacts(context, cluster.pools.filter(pool => pool.name === SERVERS));
    const servers = listed.filter((each) => {
        return (isOurs(each.facts?.mark, owner, cluster) &&
            each.facts?.mark?.stage === 'ready' &&
            each.facts.k3s?.role === 'server');
    });
    if (servers.length === 0) {
        throw (listed.find(each => each.fault)?.fault ??
            new base_errors/* UserError */.yo(`${cluster.name} is not installed or adopted yet. Apply it first.`));
    }
    const running = servers.toSorted((a, b) => Number(b.facts.k3s?.active) - Number(a.facts.k3s?.active));
    return {
        api: new KubeApi(cluster.name, running.map(({ host }) => context.connect(host, SERVERS)), clock, 10_000),
        servers,
        listed,
    };
}
const secretOf = (grant) => `nodepool-grant-${grant}`;
function objectsOf(grant, expires) {
    const labels = { [GRANT]: grant, [EXPIRES]: String(expires) };
    return [
        { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: ACCOUNT, namespace: NAMESPACE } },
        {
            apiVersion: 'rbac.authorization.k8s.io/v1',
            kind: 'ClusterRoleBinding',
            metadata: { name: ACCOUNT },
            roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'cluster-admin' },
            subjects: [{ kind: 'ServiceAccount', name: ACCOUNT, namespace: NAMESPACE }],
        },
        { apiVersion: 'v1', kind: 'Secret', metadata: { name: secretOf(grant), namespace: NAMESPACE, labels } },
    ];
}
function parseGrant(output, cluster) {
    try {
        const at = output.indexOf('{');
        // Only what parses as a certificate is passed on.
        const certificates = output
            .slice(0, at)
            .split(/(?=-----BEGIN)/)
            .map(pem => new external_node_crypto_.X509Certificate(pem).toString());
        return { ...tokenRequest.parse(JSON.parse(output.slice(at))), certificateAuthority: certificates.join('') };
    }
    catch {
        // The parser's own message could quote the token.
        throw new base_errors/* UserError */.yo(`${cluster}: its server did not return a CA certificate and a token.`);
    }
}
/** The first of a server's addresses for which its TLS certificate is valid. */
async function findCertifiedAddress(context, { host, facts }) {
    const { apiAddress, name } = context.cluster;
    const own = host.nodeIp ?? facts.routeAddress ?? [];
    const candidates = apiAddress ? [apiAddress] : [(await (0,ssh_route/* resolveRoute */.i)(host, context.env)).hostname, own].flat();
    for (const address of new Set(candidates)) {
        const args = ['--tls-server-name', address, '--request-timeout', '20s', 'get', '--raw', '/version'];
        const { exitCode } = await context.connect(host, SERVERS).run(SCRIPTS.kubectl, { args, as: 'root', repeatable: true });
        if (exitCode === 0)
            return address;
    }
    const hint = 'Set "apiAddress" to the address to use, and apply; or set "access: tunnel".';
    throw new base_errors/* UserError */.yo(`${name}: the certificate of its API does not name ${candidates[0]}. ${hint}`);
}

;// CONCATENATED MODULE: ./src/providers/k3s/backups/manifest.ts
// A backup's manifest: what it is a backup of, and the checksum of its archive. It holds no secret.







const manifest_scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]);
const settings = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* union */.KCZ([manifest_scalar, schemas/* array */.YOg(manifest_scalar)]));
const manifest = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    name: schemas/* string */.YjP().regex(BACKUP_NAME),
    owner: schemas/* string */.YjP().regex(NAME),
    cluster: schemas/* string */.YjP().regex(NAME),
    ca: checksum,
    version: schemas/* string */.YjP().refine(parseK3sVersion),
    /** The IP addresses of its servers. */
    servers: schemas/* array */.YOg(schemas/* string */.YjP().refine(external_node_net_.isIP)).max(20),
    /** The settings that all servers share: those from the pools file, and those that another tool wrote. */
    settings: schemas/* object */.Ikc({ fromFile: settings, fromHost: settings }),
    datastore: schemas/* enum */.k5n(['sqlite', 'etcd']),
    /** The size of the unpacked data. */
    dataBytes: schemas/* int */.Whr().min(0),
    /** The size and the checksum of the archive. */
    bytes: schemas/* int */.Whr().min(0),
    sha256: checksum,
});
function parseManifest(text, what) {
    return (0,records/* parseVersionedRecord */.y)(manifest, text, { what, damagedHint: 'Use another backup.' });
}
function tryParseManifest({ manifest: text = '' }) {
    return (0,records/* tryParseVersionedRecord */.J)(manifest, text);
}

;// CONCATENATED MODULE: ./src/providers/k3s/backups/stored.ts
// The backups that a cluster's servers store.




/** Newest first. */
function storedBackupsOf({ owner, cluster }, listed) {
    const backups = listed.flatMap(server => {
        if (!server.facts || server.pool.name !== SERVERS || !isOurs(server.facts.mark, owner, cluster))
            return [];
        return server.facts.backups.map(backup => ({ ...backup, server }));
    });
    return backups.sort((a, b) => (a.name === b.name ? 0 : a.name < b.name ? 1 : -1));
}
function infoOf(cluster, server, backup) {
    const { version = null, datastore = null, bytes = null } = tryParseManifest(backup) ?? {};
    return { cluster, name: backup.name, createdAt: createdAtOf(backup.name), server, version, datastore, bytes };
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/restore-hints.ts
// The messages that name the line which restores a cluster.






function restoreCommand({ cluster, commandFor }, backup) {
    return commandFor({ targets: [cluster.name], operation: { ...RESTORE, argument: backup } }, [cluster.name]);
}
/** The newest backup on a server that can bring the cluster to `version`. One without a manifest may be able to. */
function backupAt(input, listed, version) {
    const all = storedBackupsOf(input, listed);
    const isAtVersion = (backup) => tryParseManifest(backup)?.version === version;
    return all.find(isAtVersion) ?? all.find(({ manifest }) => manifest === undefined);
}
/** It ends with the command, so it must end a message. */
function restoreHint(input) {
    const { cluster, observed } = input;
    const backup = backupAt(input, observed.listed, cluster.version);
    const which = backup
        ? `the backup from ${backups_ageOf(backup.name, observed.now)} ago`
        : 'a backup, with its file or its name in place of BACKUP';
    return `To restore ${which}: ${restoreCommand(input, backup?.name ?? 'BACKUP')}`;
}
function lostServersHint(input) {
    return `If its servers are lost, list new or re-imaged hosts in their place. ${restoreHint(input)}`;
}
function lostQuorumHint(input) {
    return ('Bring more than half of its servers back. If they are lost, list only hosts that answer in "servers", and restore ' +
        `it. "nodepool backup ${input.cluster.name}" can still save a surviving server's data. ${restoreHint(input)}`);
}
/** Its servers may hold different data, so nothing but a restore or a destroy may touch the cluster. */
function refuseUnfinishedRestore(input, listed) {
    const { owner, cluster } = input;
    const backup = listed.find(({ facts }) => facts?.restoring && isOurs(facts.mark, owner, cluster))?.facts?.restoring;
    if (!backup)
        return;
    const command = restoreCommand(input, backup);
    throw new base_errors/* UserError */.yo(`${cluster.name}: a restore is running or was interrupted. To finish it: ${command}`);
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/providers/k3s/releases/releases.ts
// Fetches and verifies k3s's release files, each at most once per run.







const BINARIES = { amd64: 'k3s', arm64: 'k3s-arm64', arm: 'k3s-armhf' };
function architectureOf(machine) {
    if (machine === 'x86_64' || machine === 'amd64')
        return 'amd64';
    if (machine === 'aarch64' || machine === 'arm64')
        return 'arm64';
    return machine.startsWith('arm') ? 'arm' : undefined;
}
class Releases {
    #mirror;
    #airgap;
    #texts = new Map();
    #downloads = new Map();
    constructor(mirror, airgap) {
        this.#mirror = mirror;
        this.#airgap = airgap;
    }
    async installer() {
        const text = await this.#cached('install.sh', () => this.#mirror.text('install.sh'));
        if (text.startsWith('#!') && text.includes('INSTALL_K3S_SKIP_DOWNLOAD') && !text.includes('\0'))
            return text;
        throw new base_errors/* UserError */.yo("The downloaded install.sh is not k3s's installer. Check the mirror, or the proxy.");
    }
    /** The newest release on a channel. */
    async newest(channel) {
        const version = parseK3sVersion(await this.#cached(`channels/${channel}`, () => this.#mirror.channel(channel)));
        if (version)
            return formatK3sVersion(version);
        throw new base_errors/* UserError */.yo(`The k3s channel "${channel}" names no release. Channels are stable, latest, v1.34 and so on.`);
    }
    async release(version, architecture) {
        const list = `${version}/sha256sum-${architecture}.txt`;
        const sums = [...(await this.#cached(list, () => this.#mirror.text(list))).matchAll(/^([0-9a-f]{64}) +\*?(\S+)/gm)];
        const asset = (name) => {
            const sha256 = sums.find(sum => sum[2] === name)?.[1];
            if (!sha256)
                throw new base_errors/* UserError */.yo(`k3s's ${list} has no checksum for ${name}. Check the mirror.`);
            return { path: `${version}/${name}`, sha256 };
        };
        const images = `k3s-airgap-images-${architecture}.tar.zst`;
        const withImages = this.#airgap || this.#mirror.hasLocalFile(`${version}/${images}`);
        return { version, binary: asset(BINARIES[architecture]), images: withImages ? asset(images) : undefined };
    }
    urlForHosts({ path }) {
        return this.#airgap ? undefined : this.#mirror.urlForHosts(path);
    }
    /** Streams the asset from a local download whose checksum has been verified. */
    async stream(asset) {
        const file = this.#downloads.get(asset.sha256) ?? this.#download(asset);
        this.#downloads.set(asset.sha256, file);
        // A stream normally closes its file at the end, but this file is shared by the streams of many hosts.
        const fs = { read: external_node_fs_.read, close: (_descriptor, done) => done() };
        return (0,external_node_fs_.createReadStream)('', { fd: (await file).fd, start: 0, highWaterMark: 2 ** 18, fs });
    }
    async closeDownloads() {
        const downloads = [...this.#downloads.values()];
        this.#downloads.clear();
        await Promise.allSettled(downloads.map(async (file) => (await file).close()));
    }
    #download({ path, sha256 }) {
        return this.#mirror.read(path, async (stream) => {
            const file = await openUnlinkedFile();
            try {
                const hash = (0,external_node_crypto_.createHash)('sha256');
                for await (const chunk of stream) {
                    hash.update(chunk);
                    await file.appendFile(chunk);
                }
                if (hash.digest('hex') === sha256)
                    return file;
                throw new base_errors/* UserError */.yo(`k3s's ${path} does not have the checksum that its release lists. Check the mirror.`);
            }
            catch (error) {
                await file.close();
                throw error;
            }
        });
    }
    #cached(key, fetch) {
        const text = this.#texts.get(key) ?? fetch();
        this.#texts.set(key, text);
        return text;
    }
}
/** The file is unlinked at once, so its space is freed however the run ends. */
async function openUnlinkedFile() {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'nodepool-'));
    const file = await (0,promises_.open)((0,external_node_path_.join)(folder, 'download'), 'a+');
    await (0,promises_.rm)(folder, { recursive: true });
    return file;
}

;// CONCATENATED MODULE: ./src/providers/k3s/host-checks.ts
// What k3s requires of a host. The plan and `doctor` both use this list, so they cannot disagree.




const FIRST_MINOR_WITHOUT_CGROUP_V1 = 35;
const MIB = 2 ** 20;
const HOST_CHECKS = [
    { stops: 'plan', check: checkArchitecture },
    { stops: 'plan', check: checkCgroupVersion },
    { stops: 'apply', check: checkSystemd },
    { stops: 'apply', check: checkMemoryCgroup },
    { stops: 'apply', check: checkDefaultRoute },
    { stops: 'apply', check: checkNodeIp },
    { stops: 'apply', check: checkDiskSpace },
];
/** The host's problems, each with its fix. `stops` selects one kind; the default is both. */
function hostProblems(input, stops) {
    return HOST_CHECKS.filter(each => !stops || each.stops === stops).flatMap(each => each.check(input) ?? []);
}
function checkArchitecture({ facts }) {
    if (architectureOf(facts.machine))
        return undefined;
    return `k3s has no build for ${facts.machine}. It runs on amd64, arm64 and armhf.`;
}
function checkCgroupVersion({ facts, pool, versions }) {
    const version = versions.at(-1) ?? '';
    const minor = parseK3sVersion(version)?.minor ?? 0;
    if (facts.cgroups.version === 2 || minor < FIRST_MINOR_WITHOUT_CGROUP_V1)
        return undefined;
    const kubeletArgs = valuesOf(mergeConfigs([facts.k3s?.own ?? facts.config, pool.config])['kubelet-arg']);
    if (kubeletArgs.some(arg => /^(--)?fail-cgroupv1=false$/.test(arg)))
        return undefined;
    const hint = 'Boot it with systemd.unified_cgroup_hierarchy=1, add fail-cgroupv1=false to "kubelet-arg", or stay on 1.34.';
    return `it has cgroup v1, on which the kubelet of ${version} does not start. ${hint}`;
}
function checkSystemd({ facts, isNew }) {
    if (!isNew || facts.systemd)
        return undefined;
    return 'it does not run systemd, which nodepool needs. Use a system that does.';
}
function checkMemoryCgroup({ facts, isNew }) {
    if (!isNew || !facts.systemd || facts.cgroups.memory)
        return undefined;
    return "it has no memory cgroup. Add cgroup_memory=1 cgroup_enable=memory to its kernel's command line, and reboot.";
}
function checkDefaultRoute({ facts, isNew }) {
    // A host without `ip` reports no addresses and no routes.
    if (!isNew || facts.routeAddress || facts.addresses.length === 0)
        return undefined;
    return 'it has no default route, from which k3s takes its address. Add one, even a dummy.';
}
function checkNodeIp({ host: { nodeIp }, facts: { addresses } }) {
    if (!nodeIp || addresses.length === 0 || addresses.includes(nodeIp))
        return undefined;
    return `its "nodeIp" ${nodeIp} is not one of its addresses (${(0,base_text/* list */.p_)(addresses)}).`;
}
function checkDiskSpace({ cluster, facts, isNew, versions }) {
    const neededMib = (isNew ? 700 : 0) + versions.length * (cluster.airgap ? 1000 : 300);
    if (facts.freeBytes >= neededMib * MIB)
        return undefined;
    return `${Math.floor(facts.freeBytes / MIB)} MiB are free in /var/lib, and k3s needs ${neededMib} MiB. Free up disk space.`;
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/tasks.ts
const NO_TASKS = {
    adoptions: [],
    joins: [],
    updates: [],
    restarts: [],
    conversions: [],
    removals: [],
    datastoreRestores: [],
    nodeRestores: [],
    gpus: [],
    dns: [],
    awaitsDns: false,
};
/** The tasks that may restart a node which stays in the cluster. */
function rolloutsOf({ updates, restarts }) {
    return [...updates, ...restarts];
}
/** The tasks that may put a release or settings on a host. */
function installsOf({ joins, updates, nodeRestores }) {
    return [...joins, ...updates, ...nodeRestores];
}
/** The tasks that run k3s's installer. */
function freshInstallsOf({ joins, nodeRestores }) {
    return [...joins, ...nodeRestores.filter(({ work }) => work.installs)];
}
function allTasks(tasks) {
    const { adoptions, restarts, conversions, removals, datastoreRestores, gpus, dns } = tasks;
    return [
        ...adoptions,
        ...installsOf(tasks),
        ...restarts,
        ...conversions,
        ...removals,
        ...datastoreRestores,
        ...gpus,
        ...dns,
    ];
}
/** Every node that is removed, with the task that removes it. */
function removalsOf({ removals, joins }) {
    return [
        ...removals.map(task => ({ task, removal: task.work })),
        ...joins.flatMap(task => (task.work.replaces ? [{ task, removal: task.work.replaces }] : [])),
    ];
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/versions.ts
// The releases that a node passes through, and the limits that Kubernetes, etcd and the kernel set.








/** An etcd member must run each of these releases, or a later one of that minor, before it goes on to the next minor. */
const ETCD_GATES = [
    // The first with etcd 3.5.26, the only safe way to the etcd 3.6 of 1.34.
    'v1.33.7+k3s3',
    // The first with etcd 3.6.11 or later, which the etcd 3.7 of 1.37 needs.
    'v1.36.2+k3s1',
];
const versions_minorOf = (tag) => parseK3sVersion(tag)?.minor ?? Number.NaN;
function compareTags(a, b) {
    const [left, right] = [parseK3sVersion(a), parseK3sVersion(b)];
    return left && right ? compareK3sVersions(left, right) : 0;
}
function newestTag(tags) {
    return tags
        .flatMap(tag => (tag && parseK3sVersion(tag) ? tag : []))
        .sort(compareTags)
        .at(-1);
}
/** The gate within its own minor that `from` has yet to reach on the way to `to`. */
function etcdGateAfter(from, to) {
    return ETCD_GATES.find(gate => versions_minorOf(from) === versions_minorOf(gate) && compareTags(from, gate) < 0 && versions_minorOf(to) > versions_minorOf(gate));
}
function channelsBetween(from, to, etcd) {
    const stopsAtGate = etcd && etcdGateAfter(from, to) !== undefined;
    const first = versions_minorOf(from) + (stopsAtGate ? 0 : 1);
    return Array.from({ length: Math.max(0, versions_minorOf(to) - first) || 0 }, (_, index) => `v1.${first + index}`);
}
/** The channels whose newest release an upgrade may stop at. There are none unless a version rises. */
function channelsToCross({ cluster, scope, observed, }) {
    const etcd = [...(observed.apiState?.nodes.values() ?? [])].some(node => node.isEtcdMember);
    const channels = observed.listed.flatMap(({ pool, facts }) => {
        const from = facts?.k3s && (facts.k3s.version ?? observed.apiState?.nodes.get(facts.mark?.name ?? '')?.version);
        if (!from || !observed.apiState || !scope.includes(pool.name))
            return [];
        return channelsBetween(from, pool.version ?? cluster.version, etcd && pool.name === SERVERS);
    });
    return [...new Set(channels)];
}
function versionKey({ locate }, { pool }) {
    return locate(pool.version ? ['pools', pool.name, 'version'] : ['version']);
}
/** Empty if the node runs what it should. */
function upgradePathOf(builder, node) {
    const to = node.pool.version ?? builder.cluster.version;
    const [onDisk, running] = [node.facts.k3s?.version, node.kubeNode?.version];
    const from = [onDisk, running]
        .flatMap(tag => tag ?? [])
        .sort(compareTags)
        .at(-1) ?? to;
    if (!parseK3sVersion(from)) {
        refuse(builder, `${node.where}: it runs ${JSON.stringify(from)}, which is not a k3s release. Install a release there by hand.`);
        return [];
    }
    if (compareTags(from, to) > 0) {
        refuseDowngrade(builder, node, from, to);
        return [];
    }
    // A binary that is missing or older than what runs would be a downgrade at the next start.
    // And a minor that was put on the disk but never ran has not been passed through.
    const neverRan = versions_minorOf(running ?? from) < versions_minorOf(from) && versions_minorOf(from) < versions_minorOf(to);
    const restored = onDisk === from && !neverRan ? [] : [from];
    const etcd = node.kubeNode?.isEtcdMember ?? false;
    const stops = channelsBetween(from, to, etcd).map(channel => {
        const tag = builder.channels.get(channel) ?? '';
        const gate = etcd && etcdGateAfter(tag, to);
        if (`v1.${versions_minorOf(tag)}` !== channel || gate) {
            const need = gate ? `etcd must pass through ${gate} or a later 1.${versions_minorOf(gate)}` : `no minor may be skipped`;
            refuse(builder, `${versionKey(builder, node)}: on the way to ${to}, ${need}, but the channel ${channel} names ${tag}. Update the mirror.`);
        }
        return tag;
    });
    if (from !== to)
        checkHostSupports(builder, node, [to]);
    return from === to ? restored : [...restored, ...stops, to];
}
/** One node stands for all that the same key would downgrade. */
function refuseDowngrade(builder, node, from, to) {
    const key = versionKey(builder, node);
    if (builder.problems.some(problem => problem instanceof Downgrade && problem.key === key))
        return;
    const hint = node.pool.version ? '' : ` Or roll the cluster back. ${restoreHint(builder)}`;
    const problem = `${node.name} has ${from}, and k3s cannot be downgraded to ${to}. Write ${from} or newer.${hint}`;
    builder.problems.push(new Downgrade(key, problem));
}
class Downgrade extends base_errors/* UserError */.yo {
    key;
    constructor(key, problem) {
        super(`${key}: ${problem}`);
        this.key = key;
    }
}
/** Refuses the plan if the host cannot run these releases. */
function checkHostSupports(builder, node, versions) {
    const input = { ...node, cluster: builder.cluster, isNew: !node.facts.k3s, versions };
    for (const problem of hostProblems(input, 'plan'))
        refuse(builder, `${node.where}: ${problem}`);
}
/** Refuses the plan if k3s has no build for the host, so the fallback is never used. */
function architectureAt(builder, node) {
    checkHostSupports(builder, node, []);
    return architectureOf(node.facts.machine) ?? 'amd64';
}
/** Servers leave last, so they would still be members, on their old release, while the others move on. */
function checkLeavingServers(builder, tasks) {
    const { cluster, observed } = builder;
    for (const { name, role, removeFirst } of removalsOf(tasks).map(({ removal }) => removal)) {
        const version = observed.apiState?.nodes.get(name)?.version;
        if (role !== 'server' || removeFirst || !version || !(versions_minorOf(cluster.version) > versions_minorOf(version)))
            continue;
        const hint = 'Apply the server changes separately first, then raise "version".';
        refuse(builder, `${cluster.name}: ${name} would be on ${version} until it leaves, among servers on ${cluster.version}. ${hint}`);
    }
}
/** A kubelet may be three minors older than the API servers, and never newer. */
function checkSkew(builder, { joins, updates, removals }) {
    const { cluster, observed } = builder;
    const after = new Map([...(observed.apiState?.nodes.values() ?? [])].map(node => [node.name, { ...node, changes: false }]));
    for (const { work } of removals)
        after.delete(work.name);
    const resulting = new Map(after);
    for (const { machine, versions } of [...joins, ...updates].map(task => task.work)) {
        const version = versions.at(-1);
        if (version)
            resulting.set(machine.name, { version, isServer: machine.role === 'server', changes: true });
    }
    const servers = [...resulting.values()]
        .filter(each => each.isServer)
        .sort((a, b) => compareTags(a.version, b.version));
    const [oldest, newest] = [servers[0], servers.at(-1)];
    if (!oldest || !newest)
        return;
    for (const [name, { version, isServer, changes }] of resulting) {
        if (changes && compareTags(version, oldest.version) > 0) {
            const hint = isServer
                ? 'Every server must be reachable to upgrade.'
                : `Plan ${cluster.name}/${SERVERS} too, or all of ${cluster.name}.`;
            refuse(builder, `${cluster.name}: nodes cannot get ${version} while a server stays on ${oldest.version}. ${hint}`);
        }
        else if ((changes || newest.changes) && versions_minorOf(newest.version) - versions_minorOf(version) > cluster_MAX_MINORS_BEHIND) {
            const gap = `more than ${cluster_MAX_MINORS_BEHIND} minors behind servers on ${newest.version}`;
            refuse(builder, `${cluster.name}: ${name} would be left on ${version}, ${gap}. Upgrade it first, or list it in "gone".`);
        }
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/record-members.ts



const OBJECT = ['configmap', MEMBERS_NAME, '--namespace', 'kube-system'];
/** Runs before a host is changed, so that the host can be found again if the run is interrupted. */
async function recordMembers(execution, tasks) {
    const entries = tasks.map((task) => {
        const { name, pool, ssh } = task.work.machine;
        return [name, memberText({ name, pool, ssh, id: execution.remoteOf(task, task.work.machine).id })];
    });
    if (entries.length === 0)
        return;
    const { api, taskPlan } = execution;
    const data = Object.fromEntries(entries);
    const update = () => api.patch(OBJECT, { data }).then(() => true);
    // A cluster that is being created most likely has no ConfigMap yet.
    const isBootstrapping = taskPlan.joins.some(join => join.work.bootstraps && tasks.includes(join));
    if (!isBootstrapping && (await ignoreStatus('NotFound', update())))
        return;
    const annotations = isBootstrapping && taskPlan.network.startsDns ? { [DNS_UNVERIFIED]: 'true' } : undefined;
    if (!(await ignoreStatus('AlreadyExists', create(api, data, annotations))))
        await update();
}
async function forgetMember({ api }, name) {
    await ignoreStatus('NotFound', api.patch(OBJECT, { data: { [name]: null } }));
}
async function recordDnsVerified({ api }) {
    await api.patch(OBJECT, { metadata: { annotations: { [DNS_UNVERIFIED]: null } } });
}
async function recordBackupExport(api, name) {
    await api.patch(OBJECT, { metadata: { annotations: { [EXPORTED_BACKUP]: name } } });
}
async function create(api, data, annotations) {
    const map = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: MEMBERS_NAME, annotations }, data };
    await api.kubectl(['create', '--raw', external_node_path_.posix.dirname(MEMBERS), '--filename', '-'], map);
    return true;
}

// EXTERNAL MODULE: ./src/ssh/quote.ts
var quote = __webpack_require__(29038);
;// CONCATENATED MODULE: ./src/providers/k3s/steps/remote-host.ts
// The changes that can be made to one host. Each checks the host's mark first.









const STEP_TIMEOUT_MS = 960_000;
/** Long enough for a network to come back, or a machine to reboot. */
const RECONNECT_MS = 120_000;
function hostFiles(files) {
    return ['node', 'settings', 'registries'].flatMap((name) => {
        const settings = files[name];
        return settings ? [[FILES[name], '644', settingsText(settings)]] : [];
    });
}
class RemoteHost {
    connection;
    where;
    /** As they were when the plan was made. */
    facts;
    /** The checksums of the files that are staged on the host. */
    staged = new Set();
    #context;
    /** What mark.sh must find: `blank`, someone else's k3s, or our id. */
    #expected;
    #mark;
    #id;
    constructor(context, connection, machine, facts) {
        const { mark, k3s } = facts;
        this.facts = facts;
        this.#context = context;
        this.connection = connection;
        this.where = `${context.cluster.name}/${machine.pool} ${machine.name} (${machine.ssh.address})`;
        this.#mark = mark;
        this.#id = mark?.id ?? newId();
        this.#expected = mark?.id ?? (k3s ? `k3s:${k3s.ca}` : 'blank');
    }
    get id() {
        return this.#id;
    }
    get #unit() {
        return mark_unitOf(this.#mark?.role ?? 'agent');
    }
    async mark(fields) {
        const { name, role, ca, stage, adopted } = fields;
        const { owner, cluster } = this.#context;
        const mark = { formatVersion: 1, owner, cluster: cluster.name, ca, id: this.#id, stage, name, role, adopted };
        await this.runOrThrow('write its mark', SCRIPTS.mark, [this.#expected, JSON.stringify(mark)]);
        this.#mark = mark;
        this.#expected = mark.id;
    }
    /** Writes the mark again, under the cluster's present name. */
    async updateMark(changes = {}) {
        if (!this.#mark)
            throw new base_errors/* UserError */.yo(`${this.where}: it has no mark.`);
        await this.mark({ ...this.#mark, ...changes });
    }
    /** Returns when the old k3s stopped, in milliseconds by the host's clock, or 0 if it was not restarted. */
    async activate({ restart, files, release, installer = '' }) {
        const { binary, images } = release ?? {};
        const staged = [binary?.sha256 ?? '', images?.sha256 ?? '', external_node_path_.posix.basename(images?.path ?? '')];
        const args = [this.#id, this.#mark?.role ?? '', restart, ...staged, installer, ...files.flat()];
        const stopped = Number.parseFloat(await this.runDetached(installer ? 'install k3s' : 'update k3s', SCRIPTS.activate, args));
        return stopped * 1000 || 0;
    }
    async service() {
        return (await this.runOrThrow('read its service', SCRIPTS.service, [this.#unit, 'await'])).trim();
    }
    /** Leaves k3s running, but prevents it from starting again once its etcd member is removed. */
    async retire() {
        await this.runDetached('retire k3s', SCRIPTS.service, [this.#unit, 'retire', this.#id]);
    }
    async stop() {
        await this.runDetached('stop k3s', SCRIPTS.service, [this.#unit, 'stop', this.#id]);
    }
    async uninstall() {
        await this.runDetached('uninstall k3s', SCRIPTS.uninstall, [this.#id, this.#mark?.ca ?? '']);
        this.#mark = undefined;
        this.#expected = 'blank';
        this.#id = newId();
        this.staged.clear();
    }
    /** An error with the relevant lines of k3s's log. */
    async failure(message) {
        const journal = this.connection.output(SCRIPTS.journal, { args: [this.#unit], as: 'root' });
        return new base_errors/* UserError */.yo(`${this.where}: ${message}`, { output: await journal.catch(() => undefined) });
    }
    /** Runs a script to completion on the host, even if the connection drops. */
    runDetached(purpose, script, args) {
        const text = `set -- ${(0,quote/* quote */.h)(...args)}\n${script}`;
        return this.runOrThrow(purpose, SCRIPTS.detach, [(0,external_node_crypto_.randomBytes)(8).toString('hex'), text]);
    }
    async runOrThrow(purpose, script, args) {
        const { exitCode, stdout, stderr } = await this.run(script, async () => ({ args }));
        if (exitCode === 0)
            return stdout;
        throw new base_errors/* UserError */.yo(`${this.where}: cannot ${purpose}: ${(0,ssh_errors/* lastLines */.w$)(stderr, 1)}`, { output: (0,ssh_errors/* lastLines */.w$)(stderr, 25) });
    }
    /** Runs a script as root. It is retried after a dropped connection, so it must be idempotent. */
    async run(script, options) {
        const { clock } = this.#context;
        const once = async () => this.connection.run(script, { as: 'root', timeoutMs: STEP_TIMEOUT_MS, ...(await options()) });
        const unlessDropped = () => once().catch((error) => ((0,ssh_errors/* isUnreachable */.R0)(error) ? undefined : Promise.reject(error)));
        const result = await unlessDropped();
        if (result)
            return result;
        this.#context.log.warn(this.where, 'the connection was lost; connecting again');
        return (await poll(clock, { timeoutMs: RECONNECT_MS, intervalMs: 1000 }, unlessDropped)) ?? once();
    }
}
function newId() {
    return (0,external_node_crypto_.randomBytes)(16).toString('hex');
}

;// CONCATENATED MODULE: ./src/providers/k3s/backups/take.ts






const WARNINGS = {
    'not-in-s3': 'k3s could not upload its snapshot to S3. The backup on this server is complete. Check "etcd-s3".',
    stopped: 'k3s is not running, so this is a copy of the data as it was left. Older backups are all kept.',
    'no-quorum': "etcd has no quorum, so this is a copy of this server's data, which may lack the last writes.",
};
function snapshotFolderOf({ k3s }) {
    return String((k3s && effectiveConfigOf(k3s)['etcd-snapshot-dir']) ?? '');
}
/** Works whether k3s is running or not. */
async function takeBackup(context, remote, request) {
    const { kind, facts, version } = request;
    const servers = request.servers.filter(address => (0,external_node_net_.isIP)(address));
    const { owner, cluster, clock } = context;
    const { k3s } = facts;
    const ca = k3s?.ca ?? facts.mark?.ca;
    if (!k3s || !ca)
        throw new base_errors/* UserError */.yo(`${remote.where}: it has no k3s to back up.`);
    const time = new Date(clock.now()).toISOString().replace(/\D/g, '').slice(0, 14);
    const name = `${time}-${(0,external_node_crypto_.randomBytes)(2).toString('hex')}-${kind}`;
    const fields = {
        formatVersion: 1,
        name,
        owner,
        cluster: cluster.name,
        ca,
        version,
        servers,
        settings: backedUpSettingsOf(k3s),
    };
    const s3 = isOn(effectiveConfigOf(k3s)['etcd-s3']) ? 's3' : '';
    const args = [remote.id, name, JSON.stringify(fields), String(apiPortOf({}, k3s)), snapshotFolderOf(facts), s3];
    const [manifest = '', word = ''] = (await remote.runDetached('take a backup', SCRIPTS.takeBackup, args)).split('\n');
    parseManifest(manifest, `${remote.where}: the manifest of the new backup`);
    const warning = Object.hasOwn(WARNINGS, word) ? WARNINGS[word] : undefined;
    if (warning)
        context.log.warn(remote.where, warning);
    return { name, manifest, warning: warning && `${remote.where}: ${warning}` };
}

;// CONCATENATED MODULE: ./src/providers/k3s/backups/store.ts
// `nodepool backup` on k3s. It takes no lock: a server runs one step at a time, and a backup changes nothing else.












function store_backupStoreOf(context) {
    const { cluster, log } = context;
    const gatherServers = () => gatherPoolFacts(context, cluster.pools.filter(pool => pool.name === SERVERS));
    return {
        create: async () => createBackup(context, await gatherServers()),
        async list() {
            const listed = await gatherServers();
            const faults = listed.flatMap(({ fault, facts }) => fault ?? facts?.sudoError ?? []);
            if (faults[0] && faults.length === listed.length)
                throw faults[0];
            for (const { message } of faults)
                log.warn(cluster.name, `one server's backups are not listed: ${message}`);
            return storedBackupsOf(context, listed).map(backup => infoOf(cluster.name, backup.server.facts.mark?.name ?? backup.server.host.address, backup));
        },
    };
}
async function createBackup(context, listed) {
    const { cluster, owner, clock, log } = context;
    refuseUnfinishedRestore(context, listed);
    const servers = listed.flatMap(({ host, facts }) => facts?.mark?.stage === 'ready' && isOurs(facts.mark, owner, cluster) && facts.k3s?.datastore
        ? { host, facts, name: facts.mark.name, connection: context.connect(host, SERVERS) }
        : []);
    const serving = await Promise.all(servers.map(async (each) => each.facts.k3s?.active && isServing(each.connection)));
    const server = servers[serving.indexOf(true)] ?? servers[0];
    if (!server) {
        throw (listed.flatMap(({ fault, facts }) => fault ?? facts?.sudoError ?? [])[0] ??
            new base_errors/* UserError */.yo(`${cluster.name}: none of its servers has a datastore to back up. Apply it first.`));
    }
    const { host, facts, name: node, connection } = server;
    const machine = { name: node, pool: SERVERS, role: 'server', ssh: sshTargetOf(host), hostKey: facts.hostKey };
    const remote = new RemoteHost(context, connection, machine, facts);
    const version = newestTag(servers.map(each => each.facts.k3s?.version)) ?? cluster.version;
    log.info(`${cluster.name}/${SERVERS} ${node}`, 'taking a backup');
    const addresses = listed.map(each => each.host.nodeIp ?? each.facts?.routeAddress ?? each.host.address);
    const { name, manifest } = await takeBackup(context, remote, { kind: 'manual', facts, version, servers: addresses });
    return {
        info: infoOf(cluster.name, node, { name, manifest }),
        manifest,
        async openArchive() {
            const session = await connection.open(SCRIPTS.storedBackup, { args: ['send', name], as: 'root' });
            session.stderr.resume();
            return session.stdout;
        },
        async recordExport() {
            if (serving.includes(true))
                await recordBackupExport(new KubeApi(cluster.name, [connection], clock, 0), name);
        },
    };
}

;// CONCATENATED MODULE: ./src/providers/k3s/changes.ts
// Turns a task plan into the plan's changes, each with the checksums of the files that it will install.




async function changesOf(cluster, taskPlan, releases, workloads) {
    const downloads = new Map();
    const joins = new Set(freshInstallsOf(taskPlan));
    const installer = joins.size > 0 ? releases.installer().then(json/* sha256 */.sc) : Promise.resolve(undefined);
    const fetches = installsOf(taskPlan).map(async (task) => {
        const { versions, architecture } = task.work;
        const files = await Promise.all(versions.map(version => releases.release(version, architecture)));
        downloads.set(task, { releases: files, installer: joins.has(task) ? await installer : undefined });
    });
    await (0,base_errors/* allOrThrow */.Fp)([installer, ...fetches]);
    const leaving = new Map(removalsOf(taskPlan).map(({ task, removal }) => [task, removal.name]));
    const changes = allTasks(taskPlan).map((task) => {
        const { pool, resource, action, impact, summary, ignoresProtect, work } = task;
        const node = leaving.get(task);
        const loses = workloads && node && impact === 'destructive' ? drain_lossOf(node, workloads) : task.loses;
        return [
            task,
            {
                cluster,
                pool,
                resource,
                action,
                impact,
                summary,
                loses,
                ignoresProtect,
                details: { ...work, ...downloads.get(task) },
            },
        ];
    });
    return new Map(changes);
}

;// CONCATENATED MODULE: ./src/providers/k3s/context.ts
function clusterContextOf(cluster, context) {
    const { owner, policy, log, clock, redactor, env, ssh, commandFor, findBackupFile } = context;
    const connect = (host, pool) => ssh.host(host, `${cluster.name}/${pool}`);
    return {
        owner,
        locate: path => context.locate(path),
        policy,
        log,
        clock,
        redactor,
        cluster,
        env,
        connect,
        commandFor,
        findBackupFile,
    };
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/network.ts
// Whether the cluster can run a pod: its CNI, its hosts' firewalls, and the wait for CoreDNS after an install.



const COREDNS = 'coredns';
const repelsCoreDns = ({ key, effect }) => effect !== 'PreferNoSchedule' &&
    key !== 'CriticalAddonsOnly' &&
    !(key === 'node-role.kubernetes.io/control-plane' && effect === 'NoSchedule');
function canRunDns(nodes) {
    return nodes.some(node => !node.pool.taints.some(repelsCoreDns));
}
/** The wait for CoreDNS is part of an install. If it did not succeed, later plans show it as a change of its own. */
function dnsTasks(builder, nodes, joins) {
    const { cluster, scope, observed } = builder;
    const isInstall = joins.some(({ work }) => work.bootstraps);
    if (!podNetworkOf(cluster, observed.listed).startsDns || !(isInstall || observed.apiState?.dnsUnverified)) {
        return { awaitsDns: false, dns: [] };
    }
    const candidates = nodes.filter(node => node.kubeNode ?? scope.includes(node.pool.name));
    if (!canRunDns(candidates)) {
        builder.warnings.push(`${cluster.name}: every node has a taint that keeps CoreDNS off it, so the cluster has no DNS.`);
        return { awaitsDns: false, dns: [] };
    }
    const summary = 'wait until it runs: this cluster has not run a pod yet';
    const task = { pool: null, resource: COREDNS, action: 'repair', impact: 'none', summary, work: {} };
    return { awaitsDns: true, dns: isInstall ? [] : [task] };
}
/** Whether the cluster has its own CNI, and that has not been installed on any node. */
function awaitsCni({ cluster, observed }) {
    return (podNetworkOf(cluster, observed.listed).ownCni &&
        ![...(observed.apiState?.nodes.values() ?? [])].some(node => node.ready));
}
function networkWarnings(builder, nodes) {
    const { cluster, observed } = builder;
    const { ownCni, podRanges, serviceRanges } = podNetworkOf(cluster, observed.listed);
    if (ownCni)
        return cniWarnings(builder, nodes);
    const blocking = nodes.filter(({ facts: { firewall, k3s } }) => {
        // Rules that could not be read are worth a warning only before the install.
        return firewall && (firewall.allows ? !podRanges.every(range => network_allows(firewall, range)) : !k3s);
    });
    const ranges = [...podRanges, ...serviceRanges];
    return [...new Set(blocking.map(node => node.facts.firewall?.name))].map(name => {
        const hosts = blocking.filter(node => node.facts.firewall?.name === name);
        const isKnown = hosts.every(node => node.facts.firewall?.allows);
        const commands = name === 'ufw'
            ? ranges.map(range => `ufw allow from ${range}`)
            : [
                `firewall-cmd --permanent --zone=trusted ${ranges.map(range => `--add-source=${range}`).join(' ')}`,
                'firewall-cmd --reload',
            ];
        const where = (0,base_text/* list */.p_)(hosts.map(node => node.host.address), { max: 5 });
        const problem = `${name} ${isKnown ? 'blocks' : 'may block'} traffic from pods on ${where}, so pods may not reach the API or each other.`;
        return `${cluster.name}: ${problem} Run there: ${commands.join('; ')}`;
    });
}
function cniWarnings(builder, nodes) {
    const { name } = builder.cluster;
    if (awaitsCni(builder)) {
        return [
            `${name}: with "flannel-backend: none", its nodes are NotReady and run no pods until you install a CNI, such as Cilium.`,
        ];
    }
    const lacking = nodes.filter(node => node.kubeNode?.lacksCni).map(node => node.name);
    if (lacking.length === 0)
        return [];
    return [
        `${name}: its CNI is missing on ${(0,base_text/* count */.U9)(lacking.length, 'NotReady node')}: ${(0,base_text/* list */.p_)(lacking, { max: 5 })}. See the CNI's pods there.`,
    ];
}
function network_allows({ allows: sources = [] }, range) {
    return sources.some(source => source === 'all' || source === 'cni0' || contains(source, range));
}
function contains(outer, inner) {
    const [[network = '', prefix], [address = '', innerPrefix]] = [outer.split('/'), inner.split('/')];
    if (!(0,external_node_net_.isIP)(network) || (0,external_node_net_.isIP)(network) !== (0,external_node_net_.isIP)(address) || !(Number(prefix) <= Number(innerPrefix)))
        return false;
    const family = (0,external_node_net_.isIP)(network) === 4 ? 'ipv4' : 'ipv6';
    const subnet = new external_node_net_.BlockList();
    subnet.addSubnet(network, Number(prefix), family);
    return subnet.check(address, family);
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/warnings.ts
// A plan's warnings, and the problems that would stop its apply.




const warnings_DAY = 86_400_000;
/** k3s renews a certificate only when it starts within this many days of the expiry. */
const RENEWAL_DAYS = 90;
/** From this release on, AppArmor gives a process that `exec` starts a label which containerd's profile does not expect. */
const FIRST_STACKING_UBUNTU = 25.1;
function hostWarnings(builder, nodes) {
    if (nodes.length === 0)
        return [];
    return [
        ...nodes.flatMap(node => warningsOf(builder, node)),
        ...networkWarnings(builder, nodes),
        ...appArmorWarnings(builder, nodes),
    ];
}
/** Warns only before the install, as a workaround cannot be detected afterwards. */
function appArmorWarnings({ cluster }, nodes) {
    const affected = nodes.filter(({ facts }) => {
        const [system, version] = facts.appArmorSystem?.split(' ') ?? [];
        return !facts.k3s && system === 'ubuntu' && Number(version) >= FIRST_STACKING_UBUNTU;
    });
    if (affected.length === 0)
        return [];
    const where = (0,base_text/* list */.p_)(affected.map(node => node.host.address), { max: 5 });
    const problem = `on Ubuntu 25.10 and later (${where}), containerd's AppArmor profile can block signals within a container, so "kill" fails under "kubectl exec" and in probes.`;
    return [
        `${cluster.name}: ${problem} Until k3s has containerd's fix, give the pods that need it "appArmorProfile: {type: Unconfined}".`,
    ];
}
/** `expire in 30 days` or `have expired`, if a restart would renew the host's certificates. */
function certificateExpiryOf({ k3s }, now) {
    const days = Math.floor(((k3s?.certificatesExpireAt ?? Infinity) - now) / warnings_DAY);
    if (days >= RENEWAL_DAYS)
        return undefined;
    return days < 0 ? 'have expired' : `expire in ${(0,base_text/* count */.U9)(days, 'day')}`;
}
function warningsOf({ observed, cluster }, { facts, where }) {
    const models = [...new Set(facts.gpus)];
    const expiry = certificateExpiryOf(facts, observed.now);
    return [
        models.length > 1 &&
            `${where}: it has GPUs of different models (${(0,base_text/* list */.p_)(models)}), and Kubernetes offers them as one kind.`,
        cluster.gpu !== false &&
            facts.gpuFault !== undefined &&
            `${where}: nvidia-smi fails, so it counts as having no GPUs: ${facts.gpuFault}`,
        facts.gpuHung &&
            `${where}: nvidia-smi hangs, so it counts as having no GPUs. See "dmesg" there for Xid errors; it may need a reboot.`,
        expiry && `${where}: its k3s certificates ${expiry}. Renew them with: nodepool apply ${cluster.name} --restart`,
        facts.k3s?.wellKnownToken &&
            `${cluster.name}: its token is the well-known "mytoken", so anyone who reaches its API can take it over. Run "k3s token rotate" on a server, then put the new token wherever each node has the old one, and restart it.`,
    ].flatMap(warning => warning || []);
}
/** What would stop an apply. Each can be fixed on its host without changing the plan. */
function blockersOf({ cluster }, nodes, tasks) {
    const work = new Map(installsOf(tasks).map(task => [task.facts, task.work]));
    const joining = new Set(freshInstallsOf(tasks).map(task => task.facts));
    const restarting = new Set(tasks.restarts.map(task => task.facts));
    return nodes.flatMap(({ pool, host, facts, where }) => {
        const versions = work.get(facts)?.versions;
        if (!versions && !restarting.has(facts))
            return [];
        const sudo = facts.sudoError && facts.sudoError.kind !== 'sudo-withheld' ? [facts.sudoError.reason] : [];
        const system = versions
            ? hostProblems({ cluster, pool, host, facts, isNew: joining.has(facts), versions }, 'apply')
            : [];
        return [...sudo, ...system].map(blocker => `${where}: ${blocker}`);
    });
}
/** The drains that respect disruption budgets, by node name. */
function drainsOf(tasks) {
    const leaving = removalsOf(tasks)
        .map(({ removal }) => removal)
        .filter(removal => removal.mode === 'member');
    const all = [...rolloutsOf(tasks).map(({ work }) => ({ name: work.machine.name, drain: work.drain })), ...leaving];
    return new Map(all.flatMap(({ name, drain }) => (drain ? [[name, drain]] : [])));
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/control-plane.ts
// The servers that a plan depends on, and the checks that protect etcd's quorum.








function quorumOf(members) {
    return Math.floor(members / 2) + 1;
}
/** For when the API is down: whether enough servers can be reached over SSH to form a quorum once they run. */
function isQuorumReachable({ observed }, { joinServers }) {
    const unreachable = observed.listed.filter(({ pool, fault }) => fault && pool.name === SERVERS).length;
    return joinServers.length >= quorumOf(joinServers.length + unreachable);
}
function usesEtcd({ observed }) {
    return [...(observed.apiState?.nodes.values() ?? [])].some(node => node.isEtcdMember);
}
/** Why a host must be wiped and joined again, if it must. */
function reasonToReplace(builder, node) {
    const { facts, machine, kubeNode } = node;
    if (node.ownership !== 'ours' || !facts.mark)
        return undefined;
    if (facts.mark.stage === 'removing')
        return 'its removal was interrupted';
    if (facts.mark.role !== machine.role)
        return `it becomes ${machine.role === 'agent' ? 'an agent' : 'a server'}`;
    if (facts.mark.name !== machine.name)
        return `it was the node ${facts.mark.name}`;
    if (machine.role === 'agent' || !facts.k3s || facts.mark.stage === 'pending')
        return undefined;
    // If simply restarted, a server that was removed from etcd could bootstrap a separate cluster.
    if (!kubeNode)
        return usesEtcd(builder) ? 'its Node and etcd member were deleted' : undefined;
    const moved = kubeNode.isEtcdMember && kubeNode.address !== undefined && kubeNode.address !== peerAddressOf(node);
    return moved ? `an etcd member cannot move from ${kubeNode.address} to ${peerAddressOf(node)}` : undefined;
}
function controlPlaneOf(builder, nodes) {
    const servers = nodes.filter(node => node.machine.role === 'server');
    const bootstrapped = isBootstrapped(builder.observed.listed);
    const staying = servers.filter(node => node.facts.k3s?.role === 'server' && !reasonToReplace(builder, node));
    const rank = (node) => Number(node.facts.mark?.stage === 'pending') * 2 + Number(!isHealthy(builder, node));
    const partlyInstalled = servers.find(node => node.ownership === 'ours' && node.facts.mark?.role === 'server');
    const joinServers = bootstrapped
        ? staying.sort((a, b) => rank(a) - rank(b))
        : [partlyInstalled ?? servers[0] ?? []].flat();
    const port = apiPortOf(servers[0]?.pool.config ?? {}, bootstrapped ? joinServers[0]?.facts.k3s : undefined);
    const { listed, apiState } = builder.observed;
    const allServersKnown = apiState !== undefined && listed.every(({ pool, facts }) => facts || pool.name !== SERVERS);
    const urlOfServer = (server) => urlOf(peerAddressOf(server), port);
    const urls = allServersKnown ? servers.map(urlOfServer) : undefined;
    return { joinServers, bootstrapped, urls, etcd: usesEtcd(builder), port, urlOf: urlOfServer };
}
function checkControlPlane(builder, nodes, { joinServers, bootstrapped }) {
    const { cluster, scope, observed } = builder;
    const unreachable = observed.listed.filter(({ fault, pool }) => fault && (!bootstrapped || pool.name === SERVERS));
    if (bootstrapped && joinServers.length > 0)
        return;
    if (unreachable.length > 0) {
        builder.problems.push(...unreachable.flatMap(({ fault }) => fault ?? []));
        if (bootstrapped)
            refuse(builder, `${cluster.name}: none of its servers answers. ${lostServersHint(builder)}`);
        else
            refuse(builder, `${cluster.name}: cannot create the cluster while a host is unreachable: that host may already run it.`);
    }
    else if (bootstrapped) {
        const reasons = nodes.flatMap(node => {
            const reason = node.facts.mark?.role === 'server' && reasonToReplace(builder, node);
            return reason ? `${node.name} would be wiped: ${reason}. ` : [];
        });
        const hint = `Keep one of its servers listed as it is, start over with --destroy, or restore it. ${restoreHint(builder)}`;
        refuse(builder, `${cluster.name}: its hosts belong to a cluster, but none of its listed servers still has its data. ${reasons.join('')}${hint}`);
    }
    else if (!scope.includes(SERVERS)) {
        refuse(builder, `${cluster.name}: its servers are not installed yet. Plan ${cluster.name}/${SERVERS} too, or all of ${cluster.name}.`);
    }
}
function checkQuorum(builder, nodes, missingNodes, tasks) {
    const removals = removalsOf(tasks)
        .map(({ removal }) => removal)
        .filter(({ role }) => role === 'server');
    const restarts = rolloutsOf(tasks).some(({ work }) => work.machine.role === 'server' && work.restart === 'rolling');
    const joins = tasks.joins.filter(({ work }) => work.machine.role === 'server' && !work.replaces?.machine).length;
    const leaving = removals.filter(removal => !removal.removeFirst).length;
    const dropped = new Set(removals.filter(removal => removal.removeFirst).map(removal => removal.name));
    const members = [...(builder.observed.apiState?.nodes.values() ?? [])].filter(node => node.isEtcdMember && !dropped.has(node.name));
    // A reachable but unhealthy server counts as up, because it is repaired first.
    const answering = new Set([...nodes.filter(node => node.kubeNode), ...missingNodes.filter(each => each.state === 'leaving')].map(each => each.name));
    const down = members.map(node => node.name).filter(name => !answering.has(name));
    const up = members.length - down.length;
    const state = `${builder.cluster.name}: etcd has ${(0,base_text/* count */.U9)(members.length, 'member')}${down.length > 0 ? `, and ${(0,base_text/* list */.p_)(down)} cannot be reached` : ''}.`;
    const hint = down.length > 0
        ? 'Bring the unreachable servers back, or list them in "gone" and add replacements.'
        : 'Apply the server changes separately first.';
    if (dropped.size > 0 && down.length > 0 && up < quorumOf(members.length)) {
        refuse(builder, `${state} Removing ${(0,base_text/* list */.p_)([...dropped])} would lose the quorum. ${hint}`);
    }
    else if (restarts && members.length > 1 && up - 1 < quorumOf(members.length)) {
        refuse(builder, `${state} Restarting a server would lose the quorum. ${hint}`);
    }
    else if (joins > 0 && down.length > 0) {
        refuse(builder, `${state} etcd accepts no new member while one is down. ${hint}`);
    }
    else if (leaving > 0 && down.length > 0 && up - leaving < quorumOf(members.length - leaving)) {
        refuse(builder, `${state} Removing a server would lose the quorum. ${hint}`);
    }
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/providers/k3s/observe/ports.ts


const ETCD_PORTS = [2379, 2380];
/**
 * Which of `peers` cannot connect to `ports` of the host at `address`. Unused ports get a temporary listener, because
 * a firewall's rejection is indistinguishable from a closed port. It needs no root and leaves nothing behind.
 */
async function findBlocked(host, { address, ports }, peers) {
    if (peers.length === 0)
        return [];
    const numbers = ports.map(String);
    const listener = await host.open(SCRIPTS.listen, { args: numbers });
    try {
        if ((await firstLine(listener)) !== 'listening')
            return [];
        const probes = peers.map(async (from) => {
            const output = await from.output(SCRIPTS.probe, { args: [address, ...numbers], repeatable: true });
            return { from, ports: ports.filter(port => output.split('\n').includes(String(port))) };
        });
        return (await Promise.all(probes)).filter(probe => probe.ports.length > 0);
    }
    finally {
        listener.stdin.end();
        await listener.exited;
    }
}
/** The first line that a long-running script prints. Empty if it exits first, or prints nothing for a minute. */
async function firstLine(session) {
    session.stderr.resume();
    const lines = (0,external_node_readline_.createInterface)({ input: session.stdout });
    const deadline = setTimeout(() => session.close(), 60_000);
    const line = await new Promise(resolve => lines.once('line', resolve).once('close', () => resolve('')));
    clearTimeout(deadline);
    lines.close();
    session.stdout.resume();
    return line;
}

;// CONCATENATED MODULE: ./src/providers/k3s/lock.ts
// Prevents concurrent applies: a file lock on a majority of the servers, held by open SSH connections.









const HEARTBEAT_MS = 10_000;
class ClusterLock {
    #cluster;
    #servers;
    #claim;
    #held = new Map();
    #everHeld = new Set();
    #heartbeat;
    #taking;
    #lapsed = false;
    /** Set if another run took the lock while a connection was down. This run's observed state may then be stale. */
    #lost;
    constructor(context, holder) {
        const hosts = context.cluster.pools.find(pool => pool.name === SERVERS)?.hosts ?? [];
        this.#cluster = context.cluster.name;
        // Every run locks in the same order, so the first server decides between two runs that start together.
        this.#servers = hosts
            .toSorted((a, b) => (0,base_text/* compareNames */.MP)(a.address, b.address))
            .map(host => context.connect(host, SERVERS));
        const since = new Date(context.clock.now()).toISOString().replace(/\.\d+/, '');
        this.#claim = `${(0,external_node_crypto_.randomBytes)(8).toString('hex')} ${holder.replace(/\s+/g, ' ').slice(0, 400)}, since ${since}`;
    }
    async take() {
        this.#heartbeat = setInterval(() => this.#sendHeartbeat(), HEARTBEAT_MS).unref();
        try {
            await this.confirm();
        }
        catch (error) {
            await this.release();
            throw error;
        }
    }
    /** Reacquires any lock that a dropped connection released. Throws if another run took it first. */
    async confirm() {
        if (this.#lost)
            throw this.#lost;
        if (this.#held.size >= quorumOf(this.#servers.length) && !this.#lapsed)
            return;
        await (this.#taking ??= this.#takeMissing().finally(() => (this.#taking = undefined)));
    }
    async release() {
        clearInterval(this.#heartbeat);
        this.#heartbeat = undefined;
        await this.#taking?.catch(() => { });
        const ending = [...this.#held.values()].map(async (session) => {
            const deadline = setTimeout(() => session.close(), 5000);
            session.stdin.end();
            await session.exited;
            clearTimeout(deadline);
        });
        await Promise.all(ending);
    }
    #sendHeartbeat() {
        for (const session of this.#held.values())
            session.stdin.write('.');
        // A failure is reported by the next step, which confirms the lock again.
        this.confirm().catch(() => { });
    }
    async #takeMissing() {
        const faults = [];
        let staleHolds = 0;
        for (const server of this.#servers.filter(each => !this.#held.has(each))) {
            try {
                if (!(await this.#takeOn(server)))
                    staleHolds++;
            }
            catch (error) {
                if (error instanceof base_errors/* Refusal */.P_ || !(error instanceof base_errors/* UserError */.yo))
                    throw error;
                faults.push(error);
            }
        }
        if (this.#held.size + staleHolds >= quorumOf(this.#servers.length)) {
            this.#lapsed = staleHolds > 0;
            return;
        }
        const why = `${this.#cluster}: an apply must lock more than half of its servers.`;
        throw (faults.find(fault => !isDown(fault)) ?? new base_errors/* UserError */.yo([why, ...faults.map(fault => fault.message)].join('\n')));
    }
    /**
     * False if an earlier connection of this run still holds the lock, because the server has not noticed that it
     * dropped.
     */
    async #takeOn(server) {
        const session = await server.open(SCRIPTS.lock, { args: [this.#claim], as: 'root' });
        const answer = await firstLine(session);
        const [, state, claim = ''] = /^(held|busy) (.*)/.exec(answer) ?? [];
        const isAnotherRun = claim !== '' && claim !== this.#claim;
        if (state === 'held' && !(isAnotherRun && this.#everHeld.has(server))) {
            this.#held.set(server, session);
            this.#everHeld.add(server);
            void session.exited.then(() => {
                this.#held.delete(server);
                this.#lapsed = true;
                if (this.#heartbeat)
                    this.#sendHeartbeat();
            });
            return true;
        }
        session.close();
        if (!state)
            throw new ssh_errors/* SshError */.DZ('unreachable', 'did not answer a request for the lock.', server.where);
        if (claim === this.#claim)
            return false;
        const holder = claim.replace(/^\S* ?/, '') || 'another apply';
        this.#lost = new base_errors/* Refusal */.P_(`${this.#cluster} is being changed by ${holder}. Try again when that apply has finished.`);
        throw this.#lost;
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/backup-notes.ts
// What a plan says about a cluster's backups.



function wantsEtcd({ cluster }) {
    return cluster.datastore === 'etcd' || (cluster.pools.find(pool => pool.name === SERVERS)?.hosts.length ?? 0) > 1;
}
function addBackupNotes(builder, { etcd, joinServers }) {
    const { cluster, observed, scope } = builder;
    const [server] = joinServers;
    if (!server || observed.apiError)
        return;
    const config = mergeConfigs([server.facts.k3s?.own ?? {}, server.pool.config]);
    const hasEtcd = etcd || wantsEtcd(builder);
    const snapshotKey = Object.keys(server.pool.config).find(key => /^etcd-(s3|snapshot)/.test(key));
    if (snapshotKey && !hasEtcd && scope.includes(SERVERS)) {
        const where = builder.locate(['serverConfig', snapshotKey]);
        builder.warnings.push(`${where}: "${snapshotKey}" has no effect: with one server k3s uses SQLite, which takes no snapshots. Set "datastore: etcd".`);
    }
    if (observed.apiState && !observed.apiState.exportedBackup && !(hasEtcd && isOn(config['etcd-s3']))) {
        builder.notes.push(`${cluster.name} has never had a backup off its machines. To take one: nodepool backup ${cluster.name} --output FILE`);
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/gpus.ts




/** `H100` for `NVIDIA H100 80GB HBM3`, `A100` for `NVIDIA A100-SXM4-80GB`, `RTX 4090` for `NVIDIA GeForce RTX 4090`. */
function shortModel(model) {
    return /\b(?:[RG]TX (?:PRO )?\w+|[A-Z]{1,2}\d{1,4}[A-Z]?)\b/.exec(model)?.[0] ?? model.replace(/^NVIDIA /, '');
}
function tallyGpus(models) {
    const tally = new Map();
    for (const model of models.map(shortModel))
        tally.set(model, (tally.get(model) ?? 0) + 1);
    return tally;
}
/** `8 H100`; empty for none. */
function describeGpus(models) {
    return (0,base_text/* list */.p_)([...tallyGpus(models)].map(([model, amount]) => `${amount} ${model}`));
}
/** The operator serves every pool, so only a plan of the whole cluster changes its version. */
function gpuTasks(builder, nodes) {
    const { cluster, scope, observed } = builder;
    const everywhere = nodes.filter(node => node.facts.gpus.length > 0 && (node.kubeNode ?? scope.includes(node.pool.name)));
    const withGpus = everywhere.filter(node => scope.includes(node.pool.name));
    if (cluster.gpu === false || withGpus.length === 0)
        return [];
    const present = observed.apiState?.operator ?? 'none';
    const installed = withGpus.filter(node => node.facts.k3s?.active && node.kubeNode?.ready && node.facts.mark?.stage !== 'pending');
    const lacking = installed.filter(node => !node.kubeNode?.offersGpus).map(node => node.name);
    const offered = [...(observed.apiState?.nodes.values() ?? [])].some(node => node.offersGpus);
    if (present === 'foreign' || (present === 'none' && offered)) {
        const theirs = `${cluster.name}: its GPUs are set up by something other than nodepool, which is kept`;
        if (lacking.length > 0)
            builder.warnings.push(`${theirs}, but none are offered by ${(0,base_text/* list */.p_)(lacking, { max: 5 })}.`);
        return [];
    }
    if (awaitsCni(builder)) {
        builder.warnings.push(`${cluster.name}: the GPU operator needs the pod network. Plan again once the CNI is installed.`);
        return [];
    }
    const repelsPods = ({ taints, hosts }) => hosts.length === 0 || taints.some(({ effect }) => effect !== 'PreferNoSchedule');
    if (cluster.pools.every(repelsPods)) {
        builder.warnings.push(`${cluster.name}: every node has a taint, and the GPU operator needs one that takes ordinary pods.`);
    }
    const wanted = wantedChart(cluster.gpu);
    const chart = present === 'none' || scope.isWholeCluster ? wanted : present.chart;
    const names = withGpus.map(node => node.machine.name).sort();
    const task = (action, summary) => {
        const changesChart = action === 'update' || action === 'upgrade';
        const reconfigured = everywhere.filter(node => changesChart || (present !== 'none' && !present.installed) || !node.kubeNode?.offersGpus);
        const restarting = restartsK3s(chart) ? reconfigured : [];
        const restarts = restarting.map(node => node.machine.name).sort();
        return [
            {
                pool: null,
                resource: GPU_OPERATOR,
                action,
                impact: changesChart || restarting.some(node => node.kubeNode) ? 'disruptive' : 'none',
                summary: restarts.length > 0 ? `${summary}; this restarts k3s on ${(0,base_text/* list */.p_)(restarts, { max: 5 })}` : summary,
                work: { chart, canReinstall: !offered, nodes: names, restarts },
            },
        ];
    };
    if (present === 'none')
        return task('create', `NVIDIA GPU Operator ${chart.version}, for ${(0,base_text/* count */.U9)(names.length, 'node')}`);
    const { version, values } = present.chart;
    if (version !== chart.version)
        return task('upgrade', `${version} to ${chart.version}`);
    if (!(0,json/* sameJson */.Vk)(values, chart.values))
        return task('update', 'change its values');
    if (!present.installed)
        return task('repair', 'install it again: Helm has not finished');
    return lacking.length > 0
        ? task('repair', `install it again: no GPUs are offered by ${(0,base_text/* list */.p_)(lacking, { max: 5 })}`)
        : [];
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/rollout.ts
// How many nodes of a pool may be out of service at once, and whether they are drained.





function maxUnavailableOf(pool) {
    if (!pool || pool.name === SERVERS)
        return 1;
    const limit = pool.rollout.maxUnavailable;
    return 'count' in limit ? limit.count : Math.max(1, Math.floor((pool.hosts.length * limit.percent) / 100));
}
/** Pods keep running while k3s restarts, so a cluster's only node is not drained: its pods would have nowhere to go. */
function drainBeforeRestart({ observed }, pool) {
    return observed.apiState?.nodes.size !== 1 && pool.rollout.drain;
}
/**
 * Lowers each task's `maxUnavailable` by the nodes of its pool that stay out of service during the run: those that are
 * unreachable, lack the CNI which the others have, or are unhealthy with no task to repair them. Skips the task at 0.
 */
function withinMaxUnavailable(builder, tasks, missingNodes, nodes, unrepaired = []) {
    const unreachable = missingNodes.filter(each => each.state === 'unreachable' && each.node);
    const withoutCni = awaitsCni(builder)
        ? []
        : nodes.filter(node => node.kubeNode?.lacksCni && isHealthy(builder, node));
    const outOfService = [...withoutCni, ...unrepaired];
    return tasks.flatMap(task => {
        const { machine, restart, maxUnavailable } = task.work;
        const unready = outOfService.filter(node => node.pool.name === machine.pool && node.facts !== task.facts).length;
        const down = unready + unreachable.filter(each => each.pool === machine.pool).length;
        if (restart !== 'rolling' || machine.role === 'server' || down === 0)
            return task;
        if (maxUnavailable > down)
            return { ...task, work: { ...task.work, maxUnavailable: maxUnavailable - down } };
        const cause = `with ${(0,base_text/* count */.U9)(down, 'node')} ${unready > 0 ? 'out of service' : 'unreachable'}`;
        const hint = 'Raise it, bring them back, or list them in "gone".';
        skip(builder, machine.pool, machine.name, `${cause}, "maxUnavailable" allows no further node to restart. ${hint}`);
        return [];
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/removals.ts
// Plans the removal of nodes.





/** When the whole cluster is destroyed, pods have nowhere to move, so they only get time to terminate. */
const LAST_DRAIN = { timeoutMs: 120_000, emptyDir: 'delete', unmanaged: 'delete', onTimeout: 'continue' };
function modeOf({ scope, observed }) {
    if (!observed.apiState)
        return 'alone';
    return removesTargets(scope) && scope.includes(SERVERS) ? 'with-cluster' : 'member';
}
function removalOf(builder, machine, facts, kubeNode) {
    const pool = builder.cluster.pools.find(({ name, renamedFrom }) => [name, renamedFrom].includes(machine.pool));
    const mode = modeOf(builder);
    const drain = pool?.rollout.drain ?? DEFAULT_DRAIN;
    return {
        name: machine.name,
        role: machine.role,
        machine,
        mode,
        drain: mode !== 'alone' && drain && (mode === 'member' ? drain : LAST_DRAIN),
        removeFirst: mode === 'alone'
            ? !removesTargets(builder.scope)
            : machine.role === 'server' && !isHealthy(builder, { facts, kubeNode }),
        maxUnavailable: mode === 'member' ? maxUnavailableOf(pool) : 50,
    };
}
/** Removes a listed host under its current name and role. */
function removalOfListedNode(builder, { machine, facts, name, kubeNode }) {
    return removalOf(builder, { ...machine, name, role: facts.mark?.role ?? machine.role }, facts, kubeNode);
}
/** Removes only the Node and its member record. */
function removalWithoutContact({ name, pool, node }) {
    const role = (node?.isServer ?? pool === SERVERS) ? 'server' : 'agent';
    return { name, role, mode: 'member', drain: false, removeFirst: true, maxUnavailable: 1 };
}
function taskOf(pool, work, summary, facts) {
    return { pool, resource: work.name, action: 'delete', impact: 'destructive', summary, work, facts };
}
function uninstallTask(pool, work, facts) {
    const summary = `${work.drain ? 'drain, then ' : ''}uninstall k3s from ${work.machine?.ssh.address}`;
    return taskOf(pool, work, summary, facts);
}
/** `unknown` are unreachable listed addresses. Any of them may be the new address of a node that seems to be leaving. */
function removalTasks(builder, missingNodes, unknown = []) {
    return missingNodes.flatMap(missingNode => {
        const { name, pool, node } = missingNode;
        if (missingNode.state === 'unreachable' || !builder.scope.includes(pool))
            return [];
        if (missingNode.state !== 'leaving') {
            const why = missingNode.state === 'gone' ? 'it is in "gone"' : `${missingNode.ssh?.address} no longer carries its mark`;
            return taskOf(pool, removalWithoutContact(missingNode), `remove it without contact: ${why}`);
        }
        if (unknown.length > 0) {
            const doubt = `it may be the same machine as ${(0,base_text/* list */.p_)(unknown, { max: 3 })}, which cannot be reached`;
            skip(builder, pool, name, `not deleted, as ${doubt}. Fix that address, or remove it from the file.`);
            return [];
        }
        const { ssh, facts } = missingNode;
        const machine = { name, pool, role: facts.mark?.role ?? 'agent', ssh, hostKey: facts.hostKey };
        const work = removalOf(builder, machine, facts, node);
        return uninstallTask(pool, work, facts);
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/joins.ts
// Plans the install of k3s on the hosts that join the cluster.










function needsJoin(builder, node) {
    if (node.ownership !== 'ours')
        return node.ownership === 'blank';
    return !node.facts.k3s || node.facts.mark?.stage === 'pending' || reasonToReplace(builder, node) !== undefined;
}
/** `sameName` is the missing member, if any, that has the node name which this host wants. */
function joinOf(builder, node, controlPlane, sameName) {
    const { machine, pool, facts } = node;
    const version = pool.version ?? builder.cluster.version;
    const via = controlPlane.joinServers.find(joinServer => joinServer !== node && (machine.role === 'agent' || isSettled(joinServer, node, controlPlane)));
    const { replaces, ...wording } = whatItReplaces(builder, node, sameName);
    checkHostSupports(builder, node, [version]);
    if (machine.role === 'server' && 'flannel-iface' in pool.config && !node.host.nodeIp) {
        refuse(builder, `${node.where}: with "flannel-iface", k3s takes that interface's address. Give it as the host's "nodeIp".`);
    }
    // A first server that others have joined holds the cluster's data, even if its own install is unfinished.
    if (!via && controlPlane.bootstrapped && upgradePathOf(builder, node).length > 1) {
        refuse(builder, `${node.where}: its install of ${facts.k3s?.version} was interrupted. Finish that before raising "version".`);
    }
    const work = {
        machine,
        versions: [version],
        architecture: architectureAt(builder, node),
        files: {
            node: nodeConfigOf(node, via, controlPlane),
            settings: settings_settingsOf(builder, node, { fresh: true }),
            registries: builder.cluster.registries,
        },
        ...metadataOf(builder, node),
        bootstraps: via ? undefined : wantsEtcd(builder) ? 'etcd' : 'sqlite',
        replaces,
        awaitsGpus: facts.gpus.length > 0 && typeof builder.observed.apiState?.operator === 'object',
    };
    const what = via ? `${machine.role} ${version}` : `first server ${version}`;
    const summary = [`${what} on ${machine.ssh.address}`, describeGpus(facts.gpus), wording.note]
        .filter(Boolean)
        .join(', ');
    return {
        pool: pool.name,
        resource: machine.name,
        action: wording.action,
        impact: wording.impact,
        summary,
        work,
        facts,
    };
}
/** Two half-joined servers must not join through each other. */
function isSettled(joinServer, joiner, { joinServers }) {
    return !joinServers.includes(joiner) || joinServers.indexOf(joinServer) < joinServers.indexOf(joiner);
}
/** The settings with which a new node registers. */
function registrationOf(node) {
    const { machine, pool } = node;
    return {
        'node-name': machine.name,
        ...addressSettingsOf(node),
        // Taints are set at registration, before any pod can land. Labels are not, as k3s would restore them at each start.
        ...(pool.taints.length > 0 && { 'node-taint': pool.taints.map(formatTaint) }),
    };
}
function nodeConfigOf(node, via, controlPlane) {
    const { machine } = node;
    return {
        ...(via && machine.role === 'server' && controlPlane.bootstrapped && inheritedFrom(via)),
        ...registrationOf(node),
        ...(via && { server: controlPlane.urlOf(via), 'token-file': FILES.token }),
        ...(machine.role === 'server' && { 'agent-token-file': FILES.agentToken }),
    };
}
function whatItReplaces(builder, node, sameName) {
    const { machine, facts, where } = node;
    const reason = reasonToReplace(builder, node);
    const isItself = node.ownership === 'ours' && node.name === machine.name;
    const stale = sameName && !reason && (sameName.state === 'gone' || sameName.state === 'vanished');
    if (!isItself && !stale && (sameName || builder.observed.apiState?.nodes.has(machine.name))) {
        const hint = 'Give this host another "name", remove that node first, or list it in "gone" if it no longer exists.';
        refuse(builder, `${where}: the cluster has another node named "${machine.name}". ${hint}`);
    }
    if (reason)
        return {
            action: 'replace',
            impact: 'destructive',
            replaces: removalOfListedNode(builder, node),
            note: `wiped first: ${reason}`,
        };
    if (facts.mark?.stage === 'pending')
        return { action: 'create', impact: 'none', note: 'finishing an interrupted install' };
    const old = isItself ? { name: node.name, pool: node.pool.name, node: node.kubeNode } : sameName;
    if (!old)
        return { action: 'create', impact: 'none' };
    const replaces = removalWithoutContact(old);
    if (!old.node)
        return { action: 'create', impact: 'none', replaces };
    // A mark can be copied, so only the recorded address shows that the old node's data is lost already.
    const recorded = isItself ? (node.member?.ssh ?? machine.ssh) : sameName?.ssh;
    const sameMachine = recorded && (0,config_host/* endpointOf */.X5)(recorded) === (0,config_host/* endpointOf */.X5)(machine.ssh);
    return sameMachine
        ? { action: 'repair', impact: 'none', replaces, note: 'as it has lost its k3s' }
        : { action: 'replace', impact: 'destructive', replaces, note: 'in place of the absent node of that name' };
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/missing-nodes.ts
// Classifies the recorded members that match no reachable listed host.








function missingNodesOf(builder, nodes) {
    const { cluster, owner, observed } = builder;
    const presentNames = new Set(nodes.filter(node => node.ownership !== 'blank').map(node => node.name));
    const atEndpoint = new Map(observed.listed.map(each => [(0,config_host/* endpointOf */.X5)(each.host), each]));
    const unreachableByName = new Map(observed.listed.filter(each => each.fault).map(each => [each.host.name, each]));
    const members = (observed.apiState?.members ?? [])
        .filter(member => !presentNames.has(member.name))
        .sort((a, b) => (0,base_text/* compareNames */.MP)(a.name, b.name));
    const missingNodes = members.map(({ name, id, pool, ssh }) => {
        const known = { name, pool, ssh, node: observed.apiState?.nodes.get(name) };
        const listed = atEndpoint.get((0,config_host/* endpointOf */.X5)(ssh)) ?? unreachableByName.get(name);
        const result = listed ?? observed.departed.get(name);
        if (cluster.gone.includes(name) || !result)
            return { ...known, state: 'gone' };
        if (!result.facts)
            return { ...known, state: 'unreachable', listed: Boolean(listed), reason: missing_nodes_reasonOf(result.fault) };
        const { mark, k3s } = result.facts;
        if (isOurs(mark, owner, cluster) && mark?.id === id && mark.name === name && !listed) {
            return { ...known, state: 'leaving', facts: result.facts };
        }
        // A Node stays Ready for up to a minute after its host is wiped. Until then, only a listed blank host proves the
        // wipe.
        if (!isAlive(known.node) || (listed && !k3s))
            return { ...known, state: 'vanished' };
        const reason = `its Node is Ready, but ${ssh.address} does not carry its mark.`;
        return { ...known, state: 'unreachable', listed: false, reason };
    });
    const accounted = new Set([...presentNames, ...members.map(member => member.name)]);
    const unrecordedNodes = [...(observed.apiState?.nodes.values() ?? [])].filter(node => !accounted.has(node.name));
    for (const name of cluster.gone.filter(each => presentNames.has(each))) {
        builder.warnings.push(`${cluster.name}: ${name} is in "gone", but it is reachable, so it is kept. Take it out of "gone".`);
    }
    for (const { name } of missingNodes.filter(each => each.state === 'gone' && isAlive(each.node))) {
        builder.warnings.push(`${cluster.name}: ${name} is in "gone", but its Node is Ready. Its pods will be deleted without a drain.`);
    }
    return [...missingNodes, ...unrecordedNodes.flatMap(node => unrecordedNodeIfGone(builder, node))];
}
/** A Node with no member record is deleted only if `gone` names it. */
function unrecordedNodeIfGone({ cluster, owner, warnings }, node) {
    const ours = node.labels[OWNER_LABEL] === owner;
    const pool = (ours && node.labels[POOL_LABEL]) || SERVERS;
    if (cluster.gone.includes(node.name) && (ours || cluster.adopt))
        return [{ name: node.name, pool, node, state: 'gone' }];
    warnings.push(`${cluster.name}: the node ${node.name} matches no reachable host in the pools file, and is left alone.`);
    return [];
}
function missing_nodes_reasonOf(fault) {
    return fault instanceof ssh_errors/* SshError */.DZ ? fault.reason : fault.message;
}
/** Reports the unreachable hosts and members in scope as skipped. Returns the addresses that match no member record. */
function skipUnreachable(builder, missingNodes) {
    const { cluster, scope, observed } = builder;
    for (const missingNode of missingNodes) {
        if (missingNode.state !== 'unreachable' || !scope.includes(missingNode.pool))
            continue;
        const hint = `If it is permanently lost, add ${missingNode.name} to "gone".`;
        skip(builder, missingNode.pool, missingNode.name, `${missingNode.ssh?.address}: ${missingNode.reason} ${hint}`);
    }
    const byEndpoint = new Map(missingNodes.flatMap(each => (each.ssh ? [[(0,config_host/* endpointOf */.X5)(each.ssh), each]] : [])));
    const byName = new Map(missingNodes.map(each => [each.name, each]));
    const missingNodeOf = ({ host }) => byEndpoint.get((0,config_host/* endpointOf */.X5)(host)) ?? byName.get(host.name ?? '');
    const unknown = [];
    for (const observedHost of observed.listed) {
        const { pool, host, fault } = observedHost;
        if (!fault || !scope.includes(pool.name))
            continue;
        const missingNode = missingNodeOf(observedHost);
        const isGone = missingNode?.state === 'gone' || cluster.gone.includes(host.name ?? '');
        if (isGone && !removesTargets(scope)) {
            builder.warnings.push(`${cluster.name}/${pool.name} ${host.address} is in "gone". Take it out of its pool too.`);
        }
        // A host that the cluster has no record of was never installed, so a destroy can ignore it.
        if (missingNode || isGone || (removesTargets(scope) && observed.apiState))
            continue;
        skip(builder, pool.name, host.name ?? host.address, missing_nodes_reasonOf(fault));
        unknown.push(host.address);
    }
    return unknown;
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/pool-summaries.ts


function poolSummariesOf(builder, nodes, missingNodes, tasks) {
    const { cluster, scope } = builder;
    const present = (pool) => cluster.pools.find(({ renamedFrom }) => renamedFrom === pool)?.name ?? pool;
    const removed = new Set(tasks.removals.map(task => task.resource));
    const joins = new Map(freshInstallsOf(tasks).map(task => [task.resource, task.action]));
    // A restore drops the nodes that the file no longer lists.
    const isListed = (node) => node.state === 'unreachable' && node.listed;
    const placements = [
        ...nodes.map(({ ownership, member, pool, machine, name, facts }) => {
            const isNew = joins.get(machine.name) === 'create' || (ownership === 'blank' && !joins.has(machine.name));
            const isThereAfter = !removed.has(name) && (!isNew || joins.has(machine.name));
            return {
                before: isNew ? undefined : present(member?.pool ?? pool.name),
                after: isThereAfter ? pool.name : undefined,
                gpus: facts.gpus,
            };
        }),
        ...missingNodes
            .filter(({ name }) => !joins.has(name))
            .map(each => ({
            before: present(each.pool),
            after: removed.has(each.name) || (tasks.nodeRestores.length > 0 && !isListed(each)) ? undefined : present(each.pool),
            gpus: each.state === 'leaving' ? each.facts.gpus : [],
        })),
    ];
    const names = [
        ...cluster.pools.map(pool => pool.name),
        ...placements.flatMap(placement => placement.before ?? []),
        ...tasks.removals.flatMap(task => task.pool ?? []),
    ];
    return [...new Set(names)]
        .filter(pool => scope.includes(pool))
        .map(pool => {
        const [before, after] = [
            placements.filter(each => each.before === pool),
            placements.filter(each => each.after === pool),
        ];
        const [had, has] = [tallyGpus(before.flatMap(each => each.gpus)), tallyGpus(after.flatMap(each => each.gpus))];
        const kinds = [...new Set([...had.keys(), ...has.keys()])];
        return {
            cluster: cluster.name,
            pool,
            unit: 'node',
            nodes: { before: before.length, after: after.length },
            accelerators: kinds.map(kind => ({ kind, before: had.get(kind) ?? 0, after: has.get(kind) ?? 0 })),
            impact: impactOn(pool, tasks, nodes),
        };
    });
}
function impactOn(pool, tasks, nodes) {
    const restores = tasks.nodeRestores.filter(task => task.pool === pool && task.facts?.k3s);
    if (restores.length > 0)
        return restores.some(({ work }) => work.stopsPods)
            ? 'all its pods are stopped at once'
            : 'k3s stops on all its nodes';
    const restarts = rolloutsOf(tasks).filter(task => task.pool === pool && task.work.restart === 'rolling');
    const removals = tasks.removals.filter(task => task.pool === pool);
    if (removals.some(({ work }) => work.mode !== 'member'))
        return 'all its pods and local data are deleted';
    const moving = [...restarts, ...removals].map(task => task.work).find(work => work.drain) ?? restarts[0]?.work;
    if (moving)
        return `${moving.maxUnavailable === 1 ? 'one node' : `${moving.maxUnavailable} nodes`} ${moving.drain ? 'drained' : 'restarted'} at a time`;
    const impacts = allTasks(tasks)
        .filter(task => task.pool === pool)
        .map(task => task.impact);
    if (impacts.includes('destructive'))
        return 'local data is lost';
    if (tasks.conversions.some(task => task.pool === pool))
        return 'the API pauses once';
    if (impacts.includes('disruptive'))
        return 'pods are evicted';
    const restarted = new Set(tasks.gpus.flatMap(task => task.work.restarts));
    const restartsHere = nodes.some(node => node.pool.name === pool && node.kubeNode && restarted.has(node.machine.name));
    return restartsHere ? 'k3s restarts on its GPU nodes' : 'none';
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/task-plan.ts








function rollbackBackupOf(builder, serverVersions) {
    const [version] = serverVersions.toSorted(compareTags);
    if (!version || version === newestTag(serverVersions))
        return undefined;
    const backup = backupAt(builder, builder.observed.listed, version);
    return backup && { name: backup.name, version };
}
/** The last part of every operation's diff: adds what the steps and the report need. Throws the builder's problems. */
function buildTaskPlan(builder, clusterNodes, tasks) {
    throwIfProblems(builder);
    const { cluster, observed } = builder;
    const { nodes, missingNodes, controlPlane } = clusterNodes;
    const joining = new Set(tasks.joins.map(task => task.facts));
    const newServers = nodes.filter(node => node.machine.role === 'server' && joining.has(node.facts));
    const serverVersions = nodes
        .filter(({ facts }) => facts.k3s?.role === 'server')
        .flatMap(({ facts, kubeNode }) => newestTag([facts.k3s?.version, kubeNode?.version]) ?? []);
    return {
        ...tasks,
        apiDown: observed.apiError !== undefined,
        peers: [...new Set([...controlPlane.joinServers, ...newServers])].map(node => {
            return { machine: node.machine, address: peerAddressOf(node), isNew: joining.has(node.facts) };
        }),
        apiPort: controlPlane.port,
        network: podNetworkOf(cluster, observed.listed),
        awaitsCni: awaitsCni(builder),
        serverVersion: newestTag(serverVersions),
        rollbackBackup: rollbackBackupOf(builder, serverVersions),
        exportedBackup: observed.apiState?.exportedBackup,
        backupFile: observed.backup && 'manifest' in observed.backup.source ? observed.backup.source : undefined,
        pools: poolSummariesOf(builder, nodes, missingNodes, tasks),
        skipped: builder.skipped,
        warnings: [...new Set(builder.warnings)],
        notes: builder.notes,
        blockers: blockersOf(builder, nodes, tasks),
    };
}

;// CONCATENATED MODULE: ./src/kubernetes/node-metadata.ts
// Reconciles the labels and taints from the pools file, and leaves all others alone.



const taintKeyOf = ({ key, effect }) => `${key}:${effect}`;
/** Label keys, and taints as `key:Effect`. No label key has a colon. */
function managedText({ labels, taints }) {
    return [...Object.keys(labels), ...taints.map(taintKeyOf)].sort().join(',');
}
function missingTaints(node, { taints }) {
    return taints.filter(taint => !node.taints.some(each => formatTaint(each) === formatTaint(taint)));
}
/**
 * The merge patch that gives a Node the wanted metadata, or undefined if it has it. `uncordon` also removes our
 * cordon.
 */
function patchOf(node, wanted, { uncordon = false } = {}) {
    const managed = node.annotations[MANAGED]?.split(',') ?? [];
    const dropped = managed.filter(key => Object.hasOwn(node.labels, key) && !Object.hasOwn(wanted.labels, key));
    const labels = Object.fromEntries([
        ...dropped.map((key) => [key, null]),
        ...Object.entries(wanted.labels).filter(([key, value]) => node.labels[key] !== value),
    ]);
    const isWanted = (taint) => wanted.taints.some(each => formatTaint(each) === formatTaint(taint));
    const ours = new Set([...managed, ...wanted.taints.map(taintKeyOf)]);
    const kept = node.taints.filter(taint => isWanted(taint) || !ours.has(taintKeyOf(taint)));
    const taints = [...kept, ...missingTaints(node, wanted)];
    const retaint = !(0,json/* sameJson */.Vk)(taints, node.taints);
    const lift = uncordon && hasOurCordon(node);
    const recorded = node.annotations[MANAGED] === managedText(wanted);
    if (Object.keys(labels).length === 0 && !retaint && !lift && recorded)
        return undefined;
    return {
        metadata: {
            labels,
            annotations: { [MANAGED]: managedText(wanted), ...(lift && { [CORDONED]: null }) },
            // A patch replaces the entire list of taints, so it must not have changed since it was read.
            ...(retaint && { resourceVersion: node.resourceVersion }),
        },
        spec: { ...(retaint && { taints }), ...(lift && { unschedulable: null }) },
    };
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/updates.ts
// Plans adoptions and updates, for the hosts that keep their k3s install.













function adoptionOf(builder, node) {
    const { machine, facts, where, kubeNode, name } = node;
    if (facts.k3s?.role !== machine.role) {
        refuse(builder, `${where}: it is a k3s ${facts.k3s?.role}. List it ${machine.role === 'agent' ? 'in "servers"' : 'in a pool'}.`);
    }
    else if (machine.name !== name) {
        refuse(builder, `${where}: its node is named "${name}", and an adopted node keeps its name. Remove its "name".`);
    }
    else if (!kubeNode) {
        refuse(builder, `${where}: the cluster has no node "${name}". Get its k3s running, or uninstall that.`);
    }
    const work = { machine, ca: caOf(node) ?? '', foreign: isAdopted(node), ...metadataOf(builder, node) };
    const summary = [`take over its ${kubeNode?.version} as it runs`, describeGpus(facts.gpus)]
        .filter(Boolean)
        .join(', ');
    return {
        pool: machine.pool,
        resource: name,
        action: 'adopt',
        impact: evicts(builder, node) ? 'disruptive' : 'none',
        summary,
        work,
        facts,
    };
}
function evicts(builder, node) {
    return (node.kubeNode !== undefined &&
        missingTaints(node.kubeNode, metadataOf(builder, node)).some(taint => taint.effect === 'NoExecute'));
}
function updateOf(builder, node, controlPlane) {
    const { machine, facts, pool, kubeNode } = node;
    const { k3s } = facts;
    if (!k3s)
        return undefined;
    const versions = builder.observed.apiState ? upgradePathOf(builder, node) : [];
    const { files, restarts, withoutRestart } = fileChanges(builder, node, k3s, controlPlane);
    // With a single server, an agent has no other address to fail over to.
    const isCutOff = files.node?.server !== undefined && files.node.server !== k3s.node.server && !controlPlane.etcd;
    const fault = isCutOff ? 'its server has moved' : faultOf(builder, node, k3s);
    const unfinished = k3s.restartDue || (kubeNode && versions.length === 0 && kubeNode.version !== k3s.version);
    const restart = fault || !builder.observed.apiState
        ? 'repair'
        : (versions.length > 0 || restarts.length > 0 || Boolean(unfinished)) && 'rolling';
    const cordoned = kubeNode !== undefined && hasOurCordon(kubeNode);
    const reasons = [
        versions.length > 0 && describePath(kubeNode?.version ?? k3s.version, versions),
        fault && `restart it: ${fault}`,
        unfinished && !fault && 'finish an interrupted restart',
        ...restarts,
        ...withoutRestart,
        ...(node.ownership === 'ours' && builder.observed.apiState ? recordChanges(builder, node) : []),
        cordoned && !restart && 'remove the cordon that an earlier run left',
    ].filter(Boolean);
    if (reasons.length === 0)
        return undefined;
    const drain = restart === 'rolling' && drainBeforeRestart(builder, pool);
    const architecture = architectureAt(builder, node);
    return {
        pool: pool.name,
        resource: machine.name,
        action: versions.length > 0 ? 'upgrade' : fault || unfinished || (cordoned && !restart) ? 'repair' : 'update',
        impact: restart === 'rolling' || evicts(builder, node) ? 'disruptive' : 'none',
        summary: reasons.join('; '),
        work: {
            machine,
            versions,
            architecture,
            files,
            restart,
            drain,
            maxUnavailable: maxUnavailableOf(pool),
            ...metadataOf(builder, node),
        },
        facts,
    };
}
function faultOf(builder, node, k3s) {
    if (!k3s.active)
        return 'its k3s is not running';
    if (!builder.observed.apiState || isHealthy(builder, node))
        return undefined;
    return node.kubeNode ? 'its Node is not Ready' : 'its Node is missing';
}
function describePath(from, versions) {
    const stops = versions.slice(0, -1);
    return `${from} to ${versions.at(-1)}${stops.length > 0 ? `, through ${(0,base_text/* list */.p_)(stops)}` : ''}`;
}
function fileChanges(builder, node, k3s, controlPlane) {
    const settings = settings_settingsOf(builder, node, { fresh: false });
    const nodeConfig = updates_nodeConfigOf(node, k3s, controlPlane);
    const registries = registriesChange(builder, k3s);
    const keys = changedKeys(k3s.settings, settings);
    const nodeKeys = changedKeys(k3s.node, nodeConfig);
    checkOverridden(builder, node, k3s, { ...nodeConfig, ...settings });
    if (k3s.role === 'server' && keys.length > 0)
        checkFixed(builder, node, k3s, settings);
    const files = {
        settings: keys.length > 0 ? settings : undefined,
        node: nodeKeys.length > 0 ? nodeConfig : undefined,
        registries,
    };
    const restarts = [
        ...(keys.length > 0 ? [`change ${(0,base_text/* list */.p_)(keys.map(key => key.replace(/\+$/, '')))}`] : []),
        ...(registries ? ['change its registries'] : []),
        ...(nodeKeys.some(key => key !== 'server' && key !== 'node-taint') ? ['change its nodeIp'] : []),
    ];
    const withoutRestart = [
        ...(nodeKeys.includes('server') ? ['update its server URL'] : []),
        ...(nodeKeys.includes('node-taint') ? ['remove an old taint from its registration settings'] : []),
    ];
    return { files, restarts, withoutRestart };
}
function updates_nodeConfigOf(node, k3s, controlPlane) {
    const { 'node-ip': pinned, 'flannel-iface': _device, 'node-taint': registered, server, ...kept } = k3s.node;
    // A deleted Node registers again with these taints, so one that was removed from the file must be dropped here too.
    const taints = valuesOf(registered).filter(taint => node.pool.taints.map(formatTaint).includes(taint));
    const { nodeIp } = node.host;
    const pin = nodeIp && (pinned || nodeIp !== node.kubeNode?.address);
    const other = controlPlane.joinServers.find(joinServer => joinServer !== node);
    // If a server is unreachable, it may be the one in this URL, so the URL is kept.
    const stays = controlPlane.urls?.includes(String(server)) ?? true;
    const url = server === undefined || stays ? server : other && controlPlane.urlOf(other);
    return {
        ...kept,
        ...(taints.length > 0 && { 'node-taint': taints }),
        ...(pin && addressSettingsOf(node)),
        ...(url !== undefined && { server: url }),
    };
}
function recordChanges(builder, node) {
    const { member, machine, kubeNode, facts } = node;
    const renamed = facts.mark?.cluster !== builder.cluster.name;
    const moved = member !== undefined && member.pool !== machine.pool;
    return [
        ...(renamed ? [`the cluster was ${facts.mark?.cluster}`] : []),
        ...(moved ? [`move it from the pool ${member.pool}`] : []),
        ...(member && (0,json/* sameJson */.Vk)(sshTargetOf(member.ssh), machine.ssh)
            ? []
            : [`record that it is at ${machine.ssh.address}`]),
        ...(kubeNode && !renamed && !moved && patchOf(kubeNode, metadataOf(builder, node))
            ? ['set its labels and taints']
            : []),
    ];
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/label-node.ts




const MAX_CONFLICTS = 10;
/** Sets a Node's labels and taints, and removes our cordon, in one patch. `known` avoids reading the Node again. */
async function applyLabelsAndTaints(execution, work, known) {
    const { name } = work.machine;
    const retryIf = (error) => error instanceof ApiStatusError && error.reason === 'Conflict';
    await retry(execution.context.clock, { delaysMs: noDelays(MAX_CONFLICTS), retryIf }, async (attempt) => {
        const node = (attempt === 1 && known) || (await execution.watch.node(name));
        if (!node)
            throw new base_errors/* UserError */.yo(`${execution.context.cluster.name}: the Node ${name} was deleted during the apply. Plan again.`);
        const patch = patchOf(node, work, { uncordon: true });
        if (patch)
            await execution.api.patch(['node', name], patch);
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/node-watch.ts




const LEASES = '/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases';
const lease = schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), spec: schemas/* object */.Ikc({ renewTime: schemas/* string */.YjP().default('') }) });
const heartbeats = listOf(lease).transform(all => new Map(all.map(each => [each.metadata.name, Date.parse(each.spec.renewTime)])));
/** The pause between two polls by a waiting step. */
const WATCH_INTERVAL_MS = 400;
/** Lets any number of steps wait for their nodes on one stream of reads. */
class NodeWatch {
    #poll;
    #wantsHeartbeats = false;
    constructor(api) {
        this.#poll = new SharedPoll(async () => {
            const paths = this.#wantsHeartbeats ? [NODES, LEASES] : [NODES];
            this.#wantsHeartbeats = false;
            const [nodes, renewed] = await api.read(paths, schemas/* tuple */.PVZ([nodesByName, heartbeats.optional()]));
            return { nodes, heartbeats: renewed ?? new Map() };
        });
    }
    /** From a read that begins after this call. */
    next({ withHeartbeats = false } = {}) {
        this.#wantsHeartbeats ||= withHeartbeats;
        return this.#poll.next();
    }
    async node(name) {
        return (await this.next()).nodes.get(name);
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/execution.ts
// The state shared by the steps of one apply.







/** k3s advises joining no more than this many at once. */
const MAX_CONCURRENT_NODES = 50;
const API_RETRY_MS = 180_000;
class Execution {
    context;
    taskPlan;
    releases;
    api;
    watch;
    /** A note for the report if the run ends while this is set. */
    unfinishedNote;
    #options;
    #remotes = new Map();
    #finished = new Set();
    #failed = false;
    constructor(options) {
        const { context, taskPlan } = options;
        this.#options = options;
        this.context = context;
        this.taskPlan = taskPlan;
        this.releases = options.releases;
        const staying = taskPlan.peers.filter((peer, index) => index === 0 || !peer.isNew).map(peer => peer.machine);
        const leaving = removalsOf(taskPlan).flatMap(({ removal: { role, machine, removeFirst } }) => (role === 'server' && !removeFirst && machine) || []);
        const servers = new Set([...staying, ...leaving].map(machine => this.connect(machine)));
        this.api = new KubeApi(context.cluster.name, [...servers], context.clock, API_RETRY_MS);
        this.watch = new NodeWatch(this.api);
    }
    /** After a failure or a stop request, work in progress is finished and no new work starts. */
    get halted() {
        return this.#failed || this.#options.run.stop.aborted;
    }
    async runSteps(steps) {
        try {
            for (const step of steps)
                if (!this.halted)
                    await step(this);
        }
        finally {
            if (this.unfinishedNote)
                this.note(this.unfinishedNote);
            await this.releases.closeDownloads();
        }
    }
    connect({ ssh, pool }) {
        return this.context.connect(ssh, pool);
    }
    remoteOf({ facts, resource }, machine) {
        if (!facts)
            throw new base_errors/* UserError */.yo(`${resource} has no gathered facts, so it cannot be changed.`);
        const remote = this.#remotes.get(facts) ?? new RemoteHost(this.context, this.connect(machine), machine, facts);
        this.#remotes.set(facts, remote);
        return remote;
    }
    log(task, text) {
        this.context.log.info(`${target_targetOf({ cluster: this.context.cluster.name, pool: task.pool })} ${task.resource}`, text);
    }
    note(text) {
        this.#options.run.note(text);
    }
    /** Runs part of a task, unless the run has halted. An error fails the task, and by default halts the run. */
    async attempt(task, work, { halts = true } = {}) {
        const change = this.#options.changes.get(task);
        if (!change || this.#finished.has(task) || this.halted)
            return;
        try {
            await this.#options.lock?.confirm();
            this.#options.run.begin(change);
            await work();
        }
        catch (error) {
            this.#failed ||= halts;
            this.#finished.add(task);
            this.#options.run.fail(change, error);
        }
    }
    /** Calls `attempt` for each task, `concurrency` at a time. */
    async attemptEach(tasks, concurrency, work, options = {}) {
        const limit = (0,p_limit/* default */.A)(concurrency);
        await Promise.all(tasks.map(task => limit(() => this.attempt(task, () => work(task), options))));
    }
    finish(task, text) {
        const change = this.#options.changes.get(task);
        if (change)
            this.#options.run.finish(change);
        this.#finished.add(task);
        this.log(task, text);
    }
}
function byPool(tasks) {
    const pools = [...new Set(tasks.map(task => task.pool))];
    return pools.map(pool => tasks.filter(task => task.pool === pool));
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/adopt-nodes.ts



/** Writes the member record, the mark and the labels. k3s itself is not changed. */
async function adoptNodes(execution) {
    const { adoptions } = execution.taskPlan;
    await recordMembers(execution, adoptions);
    await execution.attemptEach(adoptions, MAX_CONCURRENT_NODES, async (task) => {
        const { machine, ca, foreign } = task.work;
        await execution.remoteOf(task, machine).mark({ ...machine, ca, stage: 'ready', adopted: foreign });
        await applyLabelsAndTaints(execution, task.work);
        execution.finish(task, 'adopted');
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/api/coredns.ts
// CoreDNS's pods, and what the kubelet has reported about them.


const COREDNS_SELECTOR = 'k8s-app=kube-dns';
const coredns_KUBE_SYSTEM = '/api/v1/namespaces/kube-system';
const COREDNS_PODS = `${coredns_KUBE_SYSTEM}/pods?labelSelector=${encodeURIComponent(COREDNS_SELECTOR)}`;
const WARNING_EVENTS = `${coredns_KUBE_SYSTEM}/events?fieldSelector=type%3DWarning`;
const coreDnsPods = listOf(schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), deletionTimestamp: schemas/* string */.YjP().optional() }),
    status: schemas/* object */.Ikc({ conditions: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), status: schemas/* string */.YjP() })).default([]) }),
})
    .transform(({ metadata, status }) => ({
    ...metadata,
    ready: status.conditions.some(({ type, status }) => type === 'Ready' && status === 'True'),
}))).transform(pods => pods.filter(pod => !pod.deletionTimestamp));
const warningEvents = listOf(schemas/* object */.Ikc({
    involvedObject: schemas/* object */.Ikc({ name: schemas/* string */.YjP().default('') }),
    message: schemas/* string */.YjP().default(''),
    count: schemas/* number */.aig().default(1),
})
    .transform(({ involvedObject, ...event }) => ({ ...event, about: involvedObject.name })));

;// CONCATENATED MODULE: ./src/providers/k3s/steps/await-dns.ts
// A Ready node may still be unable to run pods. A ready CoreDNS proves image pulls, the pod network and API access.







const TIMEOUT_MS = 300_000;
/** CoreDNS normally starts within this time, so events are not read before then. */
const NORMAL_START_MS = 10_000;
/** The kubelet backs off after each failed pull, so the rest of the timeout would allow only two more. */
const MAX_FAILED_PULLS = 3;
/** In an install, the first server's change is done only once this has passed. */
async function awaitDns(execution) {
    const { taskPlan } = execution;
    if (!taskPlan.awaitsDns)
        return;
    const tasks = [...taskPlan.dns, ...taskPlan.joins.filter(task => task.work.bootstraps)];
    await execution.attemptEach(tasks, 1, async (task) => {
        execution.log(task, 'waiting for CoreDNS');
        if (taskPlan.dns.length > 0)
            await replaceStuckPods(execution);
        if (!(await awaitReadyPod(execution)))
            return;
        await recordDnsVerified(execution);
        execution.finish(task, 'CoreDNS runs');
    });
}
/** Replaces CoreDNS's pods, and waits for a new one. False if the run was stopped first. */
async function restartDns(execution, task) {
    const deployment = ['deployments', '--namespace', 'kube-system', '--selector', COREDNS_SELECTOR];
    if (!(await execution.api.kubectl(['get', ...deployment, '--output', 'name'])).trim())
        return true;
    execution.log(task, 'restarting CoreDNS');
    await deletePods(execution);
    if (!(await awaitReadyPod(execution)))
        return false;
    await recordDnsVerified(execution);
    return true;
}
/** A new pod starts at once, whereas the old one might be in back-off for minutes. */
async function replaceStuckPods(execution) {
    if (!(await readPods(execution)).some(pod => pod.ready))
        await deletePods(execution);
}
async function deletePods(execution) {
    const pods = ['pods', '--namespace', 'kube-system', '--selector', COREDNS_SELECTOR];
    await execution.api.kubectl(['delete', ...pods, '--wait=false']);
}
async function readPods({ api }) {
    const [pods] = await api.read([COREDNS_PODS], schemas/* tuple */.PVZ([coreDnsPods]));
    return pods;
}
/** False if the run was stopped first. */
async function awaitReadyPod(execution) {
    const { api, context } = execution;
    const startedAt = context.clock.now();
    let events = [];
    const result = await poll(context.clock, { timeoutMs: TIMEOUT_MS, intervalMs: WATCH_INTERVAL_MS }, async () => {
        const pods = await readPods(execution);
        if (pods.some(pod => pod.ready))
            return 'runs';
        if (execution.halted)
            return 'stopped';
        if (context.clock.now() - startedAt < NORMAL_START_MS)
            return undefined;
        const [all] = await api.read([WARNING_EVENTS], schemas/* tuple */.PVZ([warningEvents]));
        events = all.filter(event => pods.some(pod => pod.name === event.about));
        const failedPulls = events.filter(event => /failed to pull image/i.test(event.message));
        return failedPulls.reduce((sum, event) => sum + event.count, 0) >= MAX_FAILED_PULLS ? 'no image' : undefined;
    });
    if (result === 'runs' || result === 'stopped')
        return result === 'runs';
    const { podRanges } = execution.taskPlan.network;
    const cause = {
        'no image': 'its nodes cannot pull images. Let them reach the registry, name a mirror in "registries", or set "airgap: true".',
        timeout: `CoreDNS is not ready after ${(0,duration/* formatDuration */.a3)(TIMEOUT_MS)}. Check that the hosts' firewalls accept traffic from ${podRanges.join(' and ')}, and see "kubectl logs --namespace kube-system --selector ${COREDNS_SELECTOR}".`,
    }[result ?? 'timeout'];
    const output = [...new Set(events.map(event => event.message.slice(0, 600)))].slice(-5).join('\n') || undefined;
    throw new base_errors/* UserError */.yo(`${context.cluster.name}: k3s is installed, but has not run a pod: ${cause} Then plan and apply again.`, { output });
}

;// CONCATENATED MODULE: ./src/providers/k3s/settings-check.ts
// Validates a pool's settings with the k3s binary. An agent crashes on an unknown key, and a server ignores it.





function settingsChecks({ cluster }, { joins, updates, nodeRestores }) {
    // Repairing a server must not be blocked by a key that it has always ignored.
    const affected = updates.filter(({ work }) => {
        return work.restart && (work.machine.role === 'agent' || work.files.settings || work.versions.length > 0);
    });
    const checks = [...joins, ...affected, ...nodeRestores].flatMap(task => {
        const { machine, versions } = task.work;
        const pool = cluster.pools.find(({ name }) => name === machine.pool);
        if (!pool || Object.keys(pool.config).length === 0)
            return [];
        const releases = versions.length > 0 ? versions : [task.facts?.k3s?.version ?? []].flat();
        return releases.slice(machine.role === 'server' ? -1 : 0).map(version => ({ pool, version, task }));
    });
    return [...new Map(checks.map(check => [`${check.pool.name} ${check.version}`, check])).values()];
}
/**
 * At plan time, runs the checks whose release is already installed on some host. The apply runs the rest after
 * staging.
 */
async function checkWithInstalledReleases(context, observed, taskPlan) {
    const checks = settingsChecks(context, taskPlan).map(async (check) => {
        const holder = observed.listed.find(({ facts }) => facts?.k3s?.version === check.version);
        if (holder)
            await checkSettings(context, context.connect(holder.host, holder.pool.name), check);
    });
    await (0,base_errors/* allOrThrow */.Fp)(checks);
}
/** `staged` is the checksum of a staged binary to run in place of the installed one. */
async function checkSettings(context, host, check, staged = '') {
    const { pool, version, task } = check;
    const { role } = task.work.machine;
    const settings = Object.entries(pool.config).flatMap(([key, values]) => {
        return valuesOf(values).map(value => ({ key, name: key.replace(/\+$/, ''), value }));
    });
    const args = [staged, role, ...settings.map(({ name, value }) => `--${name}=${value}`)];
    const output = await host.output(SCRIPTS.checkSettings, { args, as: 'root-if-possible', repeatable: true });
    const known = [...output.matchAll(/^known (\S+)$/gm)].map(([, name = '']) => name);
    const problems = [...output.matchAll(/^refused (\d+) (\S+) ?(.*)$/gm)].flatMap(([, position, takenBy, reason = '']) => {
        const setting = settings[Number(position)];
        if (!setting)
            return [];
        const { key, name } = setting;
        const where = context.locate(settingPath(pool.name, key));
        if (takenBy === 'server')
            return `${where}: "${name}" is a setting of k3s servers, and an agent does not start with it. Move it to "serverConfig".`;
        if (!reason.includes('not defined'))
            return `${where}: k3s ${version} refuses the value of "${name}": ${reason.slice(0, 200)}`;
        return `${where}: k3s ${version} has no ${role} setting "${name}".${(0,base_text/* didYouMean */.au)(name, known) || ` See "k3s ${role} --help".`}`;
    });
    if (problems.length > 0)
        throw new base_errors/* UserError */.yo([...new Set(problems)].join('\n'));
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/check-settings.ts

/** Runs after every release is staged, and before anything is drained or installed. */
async function checkStagedReleases(execution) {
    const { context, taskPlan, releases } = execution;
    const checks = settingsChecks(context, taskPlan).filter(({ task }) => task.work.versions.length > 0);
    await Promise.all(checks.map(check => execution.attempt(check.task, async () => {
        const { machine, architecture } = check.task.work;
        const { binary } = await releases.release(check.version, architecture);
        await checkSettings(context, execution.connect(machine), check, binary.sha256);
    })));
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/guard-quorum.ts




const RECOVERY_MS = 90_000;
/** Checks the other servers directly, just before one is stopped: a Node can take a minute to show a failure. */
async function guardQuorum(execution, machine, action) {
    if (machine.role !== 'server')
        return;
    const { api, context, watch } = execution;
    const itself = execution.connect(machine);
    api.putLast(itself);
    const members = [...(await watch.next()).nodes.values()].filter(node => node.isEtcdMember).map(node => node.name);
    if (members.length < 2 || !members.includes(machine.name))
        return;
    const needed = quorumOf(members.length - Number(action === 'leaves'));
    const enough = await poll(context.clock, { timeoutMs: RECOVERY_MS, intervalMs: 2000 }, async () => {
        const serving = await Promise.all(api.servers.filter(server => server !== itself).map(isServing));
        return serving.filter(Boolean).length >= needed || undefined;
    });
    if (enough)
        return;
    const why = `etcd would lose its quorum, as fewer than ${needed} of the other servers are healthy`;
    throw new base_errors/* UserError */.yo(`${context.cluster.name}: ${machine.name} was left running: ${why}. Plan again to repair them.`);
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/install-gpu-operator.ts








const install_gpu_operator_DEFAULT_TIMEOUT_MS = 900_000;
const JOB = [`job/${HELM_JOB}`, '--namespace', 'kube-system'];
async function installGpuOperator(execution) {
    const { taskPlan, api, context } = execution;
    await execution.attemptEach(taskPlan.gpus, 1, async (task) => {
        const { chart, canReinstall, nodes } = task.work;
        execution.log(task, `installing the chart ${chart.version}`);
        const held = await holdEtcdServers(execution, task.work);
        const earlier = await readJob(execution);
        if (!canReinstall)
            await forgetFailedRevisions(execution);
        await api.apply(chartManifest(chart, context.owner, canReinstall ? 'reinstall' : 'abort'));
        // k3s's Helm controller runs its job again when the chart has changed, or the job is missing.
        if (task.action === 'repair')
            await api.kubectl(['delete', ...JOB, '--ignore-not-found', '--wait=false']);
        await awaitHelm(execution, earlier?.uid);
        for (const server of held) {
            if (execution.halted)
                return;
            await guardQuorum(execution, server, 'restarts');
            await setHold(execution, server.name, false);
            await awaitGpus(execution, task, [server.name]);
        }
        await awaitGpus(execution, task, nodes);
        execution.finish(task, 'every GPU node offers nvidia.com/gpu');
    });
}
/**
 * The operator configures all new nodes at once, and restarting k3s on several servers would lose etcd's quorum. So it is
 * disabled on them, then enabled one server at a time. It already updates configured nodes one at a time.
 */
async function holdEtcdServers(execution, { restarts }) {
    const { nodes } = await execution.watch.next();
    const hasPeers = [...nodes.values()].filter(node => node.isEtcdMember).length > 1;
    const servers = execution.taskPlan.peers
        .map(peer => peer.machine)
        .filter(({ name }) => {
        const node = nodes.get(name);
        if (!node || OPERANDS_HELD in node.annotations)
            return node !== undefined;
        return hasPeers && restarts.includes(name) && !node.offersGpus && node.labels[OPERANDS_LABEL] !== 'false';
    });
    for (const { name } of servers)
        await setHold(execution, name, true);
    return servers;
}
async function setHold({ api }, name, isHeld) {
    const [labels, annotations] = [
        { [OPERANDS_LABEL]: isHeld ? 'false' : null },
        { [OPERANDS_HELD]: isHeld ? 'true' : null },
    ];
    await api.patch(['node', name], { metadata: { labels, annotations } });
}
/** With `abort`, k3s's Helm job does nothing while the newest revision is a failed one. The deployed one before it stays. */
async function forgetFailedRevisions({ api }) {
    const failed = `owner=helm,name=${GPU_OPERATOR},status=failed`;
    await api.kubectl(['delete', 'secrets', '--namespace', GPU_OPERATOR, '--selector', failed]);
}
async function readJob({ api }) {
    const [job] = await api.read([HELM_JOB_PATH], schemas/* tuple */.PVZ([helmJob]));
    return job;
}
/** During an upgrade the old release still offers GPUs, so only the Helm job shows that the new one is installed. */
async function awaitHelm(execution, earlierJob) {
    const done = await poll(execution.context.clock, { timeoutMs: timeoutOf(execution), intervalMs: 2000 }, async () => {
        const job = await readJob(execution);
        return (job?.succeeded && job.uid !== earlierJob) || undefined;
    });
    if (!done)
        throw await failure(execution, 'Helm has not installed the GPU operator', ['logs', ...JOB, '--tail', '25']);
}
async function awaitGpus(execution, task, names) {
    let lacking = names;
    execution.log(task, 'waiting for GPUs to be offered');
    await poll(execution.context.clock, { timeoutMs: timeoutOf(execution), intervalMs: 2000 }, async () => {
        const { nodes } = await execution.watch.next();
        lacking = names.filter(name => !nodes.get(name)?.offersGpus);
        return lacking.length === 0 || undefined;
    });
    if (lacking.length === 0)
        return;
    const pods = ['get', 'pods', '--namespace', GPU_OPERATOR, '--output', 'wide'];
    throw await failure(execution, `nvidia.com/gpu is not offered by ${(0,base_text/* list */.p_)(lacking, { max: 10 })}`, pods);
}
function timeoutOf({ context: { cluster } }) {
    return (cluster.gpu && cluster.gpu.timeout) || install_gpu_operator_DEFAULT_TIMEOUT_MS;
}
async function failure(execution, what, evidence) {
    const { api, context } = execution;
    const hint = `See "kubectl ${evidence.join(' ')}". The next plan tries again.`;
    const output = await api.servers[0]?.output(SCRIPTS.kubectl, { args: evidence, as: 'root' }).catch(() => undefined);
    return new base_errors/* UserError */.yo(`${context.cluster.name}: after ${(0,duration/* formatDuration */.a3)(timeoutOf(execution))}, ${what}. ${hint}`, {
        output,
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/await-node.ts





const START_MS = 600_000;
const READY_MS = 300_000;
/** k3s tells systemd when it is up, which for a server means that its API answers. */
async function awaitService({ context }, remote) {
    const state = await poll(context.clock, { timeoutMs: START_MS, intervalMs: 0 }, async () => {
        const output = await remote.service();
        return output === 'starting' ? undefined : output;
    });
    if (state === 'active')
        return;
    if (state === 'unauthorized')
        throw await remote.failure('the servers refuse its token (401 Unauthorized).');
    throw await remote.failure(state ? 'k3s keeps failing to start.' : `k3s did not start within ${(0,duration/* formatDuration */.a3)(START_MS)}.`);
}
/** A Node stays Ready for a while after its kubelet exits, so only a heartbeat after `since` counts. */
async function awaitNode(execution, remote, { name, version, since, needsCni }) {
    await awaitService(execution, remote);
    const ownCni = execution.taskPlan.network.ownCni && !needsCni;
    let last;
    const waiting = poll(execution.context.clock, { timeoutMs: READY_MS, intervalMs: WATCH_INTERVAL_MS }, async () => {
        const { nodes, heartbeats } = await execution.watch.next({ withHeartbeats: since > 0 });
        last = nodes.get(name);
        const isNew = since === 0 || (heartbeats.get(name) ?? 0) >= since;
        if (isNew && last && isUp(last, { ownCni }) && (version ?? last.version) === last.version)
            return last;
        // k3s may crash after it has reported that it is up.
        await awaitService(execution, remote);
        return undefined;
    });
    const node = await waiting.catch(async (error) => {
        throw error instanceof ApiUnavailable ? await remote.failure(`it has restarted, and ${error.message}`) : error;
    });
    if (node)
        return node;
    const state = last
        ? `is ${last.ready ? 'not reporting, or still' : 'not Ready,'} at ${last.version}`
        : 'has not registered';
    throw await remote.failure(`after ${(0,duration/* formatDuration */.a3)(READY_MS)}, its Node ${state}.`);
}
function describeReadiness({ ready }) {
    return ready ? 'Ready' : 'waiting for a CNI';
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/back-up-datastore.ts
// Backs up the datastore before a change that cannot be undone otherwise, and notes the line that restores it.


/** Returns the backup's name. */
async function backUpDatastore(execution, task, kind, version) {
    const remote = execution.remoteOf(task, task.work.machine);
    execution.log(task, 'taking a backup');
    const servers = execution.taskPlan.peers.map(peer => peer.address);
    const { name, warning } = await takeBackup(execution.context, remote, { kind, facts: remote.facts, version, servers });
    if (warning)
        execution.note(warning);
    return name;
}
/** `lead` completes the sentence that the command follows. */
function noteRestoreCommand(execution, lead, backup) {
    const { context } = execution;
    execution.note(`${context.cluster.name}: ${lead}:\n${restoreCommand(context, backup)}`);
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/convert-datastore.ts





const ETCD_FILE = [FILES.etcd, '644', settingsText({ 'cluster-init': true })];
const NO_ETCD_FILE = [FILES.etcd, '644', ''];
/** k3s moves SQLite's data into etcd when it starts with `cluster-init`. */
async function convertDatastore(execution) {
    const { taskPlan, context, watch } = execution;
    await execution.attemptEach(taskPlan.conversions, 1, async (task) => {
        const { machine } = task.work;
        const remote = execution.remoteOf(task, machine);
        const version = (await watch.node(machine.name))?.version;
        const backup = await backUpDatastore(execution, task, 'before-etcd', version ?? context.cluster.version);
        noteRestoreCommand(execution, 'to go back to its data from before the move to etcd', backup);
        execution.log(task, 'moving its data from SQLite to etcd');
        const since = await remote.activate({ restart: 'always', files: [ETCD_FILE] });
        await awaitNode(execution, remote, { name: machine.name, version, since });
        const isMember = async () => (await watch.node(machine.name))?.isEtcdMember || undefined;
        if (!(await poll(context.clock, { timeoutMs: 120_000, intervalMs: WATCH_INTERVAL_MS }, isMember)))
            throw await remote.failure('it has not started etcd.');
        execution.finish(task, 'runs etcd');
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/join-tokens.ts
// The tokens with which nodes join, as a running server has them.





const token = schemas/* string */.YjP().regex(/^K10[0-9a-f]{64}::\w+:\S+$/);
const joinSecrets = schemas/* tuple */.PVZ([checksum, token, token]).transform(([ca, server, agent]) => ({ ca, server, agent }));
const passwordOf = (full) => full.replace(/^K10\w+::\w+:/, '');
function tokenFilesOf(role, { server, agent }) {
    if (role === 'agent')
        return [[FILES.token, '600', agent]];
    // On a server, k3s expects the agent token as a bare password.
    return [
        [FILES.token, '600', server],
        [FILES.agentToken, '600', passwordOf(agent)],
    ];
}
async function readSecrets({ api, context }) {
    const lines = (await api.script(SCRIPTS.secrets, [])).trim().split('\n');
    for (const line of lines.slice(1)) {
        context.redactor.add(line);
        // Redacting the well-known default password would garble the warning about it.
        if (passwordOf(line) !== 'mytoken')
            context.redactor.add(passwordOf(line));
    }
    const parsed = joinSecrets.safeParse(lines);
    if (!parsed.success)
        throw new base_errors/* UserError */.yo(`${context.cluster.name}: its server's token is not in the form that k3s writes.`);
    return parsed.data;
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/stage-files.ts
// Copies every release file to its host and verifies it, before anything is stopped.





const TRANSFER_TIMEOUT_MS = 3_600_000;
async function stageFiles(execution) {
    const tasks = installsOf(execution.taskPlan).filter(({ work }) => work.versions.length > 0);
    await execution.attemptEach(tasks, MAX_CONCURRENT_NODES, task => stage(execution, task));
}
async function stage(execution, task) {
    for (const version of task.work.versions) {
        const { binary, images } = await execution.releases.release(version, task.work.architecture);
        for (const asset of images ? [binary, images] : [binary])
            await stageAsset(execution, task, asset);
    }
}
async function stageAsset(execution, task, asset) {
    const { releases } = execution;
    const remote = execution.remoteOf(task, task.work.machine);
    if (remote.staged.has(asset.sha256))
        return;
    const url = releases.urlForHosts(asset);
    if (url)
        execution.log(task, `downloading ${asset.path}`);
    const fetched = await remote.run(SCRIPTS.stage, async () => ({
        args: [asset.sha256, url ?? ''],
        timeoutMs: TRANSFER_TIMEOUT_MS,
    }));
    if (fetched.exitCode !== 0) {
        execution.log(task, `sending ${asset.path}${url ? `, as its own download failed: ${(0,ssh_errors/* lastLines */.w$)(fetched.stderr, 1)}` : ''}`);
        const sent = await remote.run(SCRIPTS.stage, async () => {
            return { args: [asset.sha256, '-'], input: await releases.stream(asset), timeoutMs: TRANSFER_TIMEOUT_MS };
        });
        if (sent.exitCode !== 0)
            throw new base_errors/* UserError */.yo(`${remote.where}: cannot store ${asset.path}: ${(0,ssh_errors/* lastLines */.w$)(sent.stderr, 1)}`);
    }
    remote.staged.add(asset.sha256);
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/join-nodes.ts










/** A join that must wait until its host has left the cluster is done by `replaceNodes`. */
function joinsDueNow({ taskPlan }, role) {
    return taskPlan.joins.filter(({ work }) => work.machine.role === role && !work.bootstraps && (work.replaces?.removeFirst ?? true));
}
async function bootstrapCluster(execution) {
    const firstServers = execution.taskPlan.joins.filter(task => task.work.bootstraps);
    await execution.attemptEach(firstServers, 1, async (task) => {
        // Agents get a separate token, because the server token grants admin access.
        const files = [
            [FILES.agentToken, 'random', ''],
            ...(task.work.bootstraps === 'etcd' ? [ETCD_FILE] : []),
        ];
        await install(execution, task, task.facts?.mark?.ca ?? null, files);
        await awaitService(execution, execution.remoteOf(task, task.work.machine));
        // Agents need only the server's API, so `joinAgents` waits for its Node in parallel with theirs.
        if (joinsDueNow(execution, 'agent').length === 0 || task.work.bootstraps === 'etcd')
            await confirmFirstServer(execution, task);
    });
}
async function confirmFirstServer(execution, task) {
    const { ca } = await readSecrets(execution);
    await recordMembers(execution, [task]);
    await join_nodes_confirm(execution, task, ca);
}
async function joinServers(execution) {
    await convertDatastore(execution);
    // etcd accepts one new member at a time, so a partly joined server goes first.
    const tasks = joinsDueNow(execution, 'server').sort((a, b) => Number(!a.facts?.k3s) - Number(!b.facts?.k3s));
    await execution.attemptEach(tasks, 1, task => joinAlone(execution, task));
}
async function joinAgents(execution) {
    const tasks = joinsDueNow(execution, 'agent');
    if (tasks.length === 0)
        return;
    const firstServer = execution.taskPlan.joins.find(task => task.work.bootstraps === 'sqlite');
    const [secrets] = await Promise.all([
        readSecrets(execution),
        recordMembers(execution, firstServer ? [firstServer, ...tasks] : tasks),
    ]);
    await Promise.all([
        firstServer && execution.attempt(firstServer, () => join_nodes_confirm(execution, firstServer, secrets.ca)),
        execution.attemptEach(tasks, MAX_CONCURRENT_NODES, task => join(execution, task, secrets)),
    ]);
}
async function joinAlone(execution, task) {
    const secrets = await readSecrets(execution);
    await recordMembers(execution, [task]);
    await join(execution, task, secrets);
}
async function join(execution, task, secrets) {
    await install(execution, task, secrets.ca, tokenFilesOf(task.work.machine.role, secrets));
    await join_nodes_confirm(execution, task, secrets.ca);
}
async function install(execution, task, ca, files) {
    const { machine, versions, architecture } = task.work;
    const remote = execution.remoteOf(task, machine);
    await stage(execution, task);
    execution.log(task, `installing k3s ${versions[0]}`);
    await remote.mark({ ...machine, ca, stage: 'pending', adopted: false });
    await remote.activate({
        restart: 'if-needed',
        files: [...files, ...hostFiles(task.work.files)],
        release: await execution.releases.release(versions[0], architecture),
        installer: await execution.releases.installer(),
    });
}
async function join_nodes_confirm(execution, task, ca) {
    const { machine, versions, awaitsGpus } = task.work;
    const remote = execution.remoteOf(task, machine);
    const needsCni = !execution.taskPlan.awaitsCni;
    const node = await awaitNode(execution, remote, { name: machine.name, version: versions[0], since: 0, needsCni });
    await applyLabelsAndTaints(execution, task.work, node);
    await remote.updateMark({ ca, stage: 'ready' });
    if (machine.role === 'server')
        execution.api.putLast(remote.connection);
    if (awaitsGpus && execution.taskPlan.gpus.length === 0)
        await awaitGpus(execution, task, [machine.name]);
    const state = `${describeReadiness(node)} at ${versions[0]}`;
    if (task.work.bootstraps && execution.taskPlan.awaitsDns)
        execution.log(task, state);
    else
        execution.finish(task, state);
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/drain-node.ts










/** A drain is a series of short attempts, so that it holds no connection for long and survives the loss of a server. */
const ATTEMPT_SECONDS = 12;
/** A cordon that someone else set does not get our annotation, so nodepool never removes it. */
async function cordon({ api, watch }, name) {
    const node = await watch.node(name);
    if (!node || node.unschedulable)
        return;
    await api.patch(['node', name], { metadata: { annotations: { [CORDONED]: 'true' } }, spec: { unschedulable: true } });
}
async function uncordon({ api, watch }, name) {
    const node = await watch.node(name);
    if (!node || !hasOurCordon(node))
        return;
    await ignoreStatus('NotFound', api.patch(['node', name], { metadata: { annotations: { [CORDONED]: null } }, spec: { unschedulable: null } }));
}
async function drainNode(execution, task, options) {
    const { name } = options;
    // Pods on a node that is down never finish terminating.
    if (!isAlive(await execution.watch.node(name)))
        return;
    execution.log(task, 'draining');
    await cordon(execution, name);
    try {
        await evict(execution, task, options);
    }
    catch (error) {
        await uncordon(execution, name);
        throw error;
    }
}
async function evict(execution, task, { name, drain, disableEviction }) {
    const { api, context } = execution;
    const flags = [
        `--timeout=${Math.min(ATTEMPT_SECONDS, Math.ceil(drain.timeoutMs / 1000))}s`,
        `--delete-emptydir-data=${drain.emptyDir === 'delete'}`,
        `--force=${drain.unmanaged === 'delete'}`,
        `--disable-eviction=${disableEviction === true}`,
    ];
    let output = '';
    const ended = await poll(context.clock, { timeoutMs: drain.timeoutMs, intervalMs: 500 }, async () => {
        output = await api.script(SCRIPTS.drain, [name, ...flags]);
        if (output.trim() === 'drained')
            return 'drained';
        return /cannot delete/.test(output) ? 'refused' : undefined;
    });
    if (ended === 'drained')
        return;
    const [left] = await api.read([podsOn(name)], schemas/* tuple */.PVZ([drainablePods]));
    const blocking = left.filter(pod => blocksDrain(pod, drain));
    const pods = (0,base_text/* list */.p_)((ended ? blocking : left).map(pod => pod.name), { max: 10 });
    if (left.length === 0)
        return;
    if (!ended && drain.onTimeout === 'continue')
        return execution.log(task, `continuing, although these pods are left: ${pods}`);
    const why = ended
        ? `these pods have no controller, or emptyDir data: ${pods}. Move them, or change "rollout.drain".`
        : `after ${(0,duration/* formatDuration */.a3)(drain.timeoutMs)} these pods are left: ${pods}. See their disruption budgets, or change "rollout.drain".`;
    throw new base_errors/* UserError */.yo(`${context.cluster.name}/${task.pool} ${name}: cannot be drained: ${why}`, { output: output });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/remove-nodes.ts
// Removes nodes: drain, remove the etcd member, stop k3s, delete the Node, uninstall, delete the member record.










const MEMBER_REMOVAL_MS = 120_000;
/** Dead members, and the stale Nodes whose names new hosts will take. */
async function removeDeadNodes(execution) {
    for (const { task, removal } of removalsOf(execution.taskPlan).filter(each => each.removal.removeFirst)) {
        await execution.attempt(task, async () => {
            await remove(execution, task, removal);
            if (task.work === removal)
                execution.finish(task, 'removed');
        });
    }
}
/** A host whose node name or role changes leaves the cluster and joins again. */
async function replaceNodes(execution) {
    const tasks = execution.taskPlan.joins.filter(({ work }) => work.replaces?.removeFirst === false);
    await execution.attemptEach(tasks, 1, async (task) => {
        if (task.work.replaces)
            await remove(execution, task, task.work.replaces);
        await joinAlone(execution, task);
    });
}
async function removeNodes(execution) {
    const tasks = execution.taskPlan.removals.filter(({ work }) => !work.removeFirst);
    const isLast = ({ work }) => Number(work.mode === 'alone');
    const servers = tasks.filter(({ work }) => work.role === 'server').sort((a, b) => isLast(a) - isLast(b));
    const cordoned = new Set(tasks.filter(({ work }) => work.drain).map(task => task.resource));
    const leave = async (task) => {
        await remove(execution, task, task.work);
        cordoned.delete(task.resource);
        execution.finish(task, 'removed');
    };
    // Cordon them all first, so that no pod moves to a node that is about to be removed too.
    await Promise.all([...cordoned].map(name => cordon(execution, name)));
    for (const pool of byPool(tasks.filter(({ work }) => work.role === 'agent'))) {
        await execution.attemptEach(pool, pool[0]?.work.maxUnavailable ?? 1, leave);
    }
    await execution.attemptEach(servers, 1, leave);
    if (execution.api.servers.length > 0)
        await Promise.all([...cordoned].map(name => uncordon(execution, name)));
}
async function remove(execution, task, { name, machine, drain, mode }) {
    const remote = machine && execution.remoteOf(task, machine);
    const isMember = mode !== 'alone';
    const mayRunPods = task.facts?.k3s?.active ?? task.facts?.unsupportedK3s !== undefined;
    if (drain && mayRunPods)
        await drainNode(execution, task, { name, drain, disableEviction: mode !== 'member' });
    if (machine && isMember)
        await guardQuorum(execution, machine, 'leaves');
    await remote?.updateMark({ stage: 'removing' });
    if (remote)
        execution.api.forget(remote.connection);
    if (isMember)
        await removeEtcdMember(execution, task, name, remote);
    await remote?.stop();
    if (isMember)
        await deleteNode(execution, task, name);
    if (remote)
        execution.log(task, 'uninstalling k3s');
    await remote?.uninstall();
    if (isMember)
        await forgetMember(execution, name);
}
async function removeEtcdMember(execution, task, name, remote) {
    const { api, context, watch } = execution;
    const hasLeft = async () => !(await watch.node(name))?.isEtcdMember || undefined;
    if (await hasLeft())
        return;
    execution.log(task, 'removing its etcd member');
    await remote?.retire();
    await api.patch(['node', name], { metadata: { annotations: { [ETCD_REMOVE]: 'true' } } });
    if (await poll(context.clock, { timeoutMs: MEMBER_REMOVAL_MS, intervalMs: WATCH_INTERVAL_MS }, hasLeft))
        return;
    throw new base_errors/* UserError */.yo(`${context.cluster.name}: k3s has not removed the etcd member of ${name}. See "journalctl -u k3s" on the other servers.`);
}
/** Deletes the node's password too: k3s does so only a moment later, and until then no new host can use the name. */
async function deleteNode(execution, task, name) {
    execution.log(task, 'deleting its Node');
    const objects = [`node/${name}`, `secret/${name}.node-password.k3s`];
    await execution.api.kubectl([
        'delete',
        ...objects,
        '--namespace',
        'kube-system',
        '--ignore-not-found',
        '--timeout',
        '50s',
    ]);
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/start-servers.ts




/** All at once: no etcd member comes up until enough of the others do. */
async function startServers(execution) {
    await execution.attemptEach(execution.taskPlan.updates, MAX_CONCURRENT_NODES, async (task) => {
        const { machine, files } = task.work;
        const remote = execution.remoteOf(task, machine);
        execution.log(task, 'starting k3s');
        const since = await remote.activate({ restart: 'always', files: hostFiles(files) });
        const node = await awaitNode(execution, remote, { name: machine.name, version: undefined, since });
        await applyLabelsAndTaints(execution, task.work, node);
        execution.finish(task, describeReadiness(node));
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/rounds.ts

/**
 * A round for each release, so that the whole cluster has reached one minor before any node goes on to the next.
 * Nodes that are down restart in the first round, and nodes with only new settings in the last.
 */
function roundsOf(updates) {
    const restarting = updates.filter(({ work }) => work.restart);
    const releases = [...new Set(restarting.flatMap(({ work }) => work.versions))].sort(compareTags);
    const rounds = releases.length > 0 ? releases : [undefined];
    return rounds.map((release, index) => {
        const restarts = restarting.flatMap((task) => {
            const { versions, restart } = task.work;
            const version = versions.find(each => each === release);
            const isDown = restart === 'repair' && index === 0;
            const isDue = restart === 'rolling' && versions.length === 0 && index === rounds.length - 1;
            return version || isDown || isDue ? [[task, { version, isDown, isLast: version === versions.at(-1) }]] : [];
        });
        return new Map(restarts);
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/roll-nodes.ts









async function rollNodes(execution) {
    const { updates } = execution.taskPlan;
    await backUpBeforeUpgrade(execution);
    for (const round of roundsOf(updates)) {
        // The servers are the file's first pool.
        for (const pool of byPool([...round.keys()])) {
            const roll = (task) => rollNode(execution, task, round.get(task));
            const [down, up] = [true, false].map(isDown => pool.filter(task => round.get(task)?.isDown === isDown));
            await execution.attemptEach(down ?? [], pool[0]?.work.machine.role === 'server' ? 1 : MAX_CONCURRENT_NODES, roll);
            await execution.attemptEach(up ?? [], Math.min(...pool.map(task => task.work.maxUnavailable)), roll);
        }
    }
}
async function backUpBeforeUpgrade(execution) {
    const { updates, serverVersion, rollbackBackup } = execution.taskPlan;
    const servers = updates.filter(({ work, facts }) => facts?.k3s?.datastore && work.versions.length > 0);
    const server = servers.find(({ work }) => work.restart === 'rolling') ?? servers[0];
    if (!server)
        return;
    await execution.attempt(server, async () => {
        // An upgrade that is being resumed has changed the data already, so the way back is the backup of its first run.
        const version = rollbackBackup?.version ?? serverVersion ?? execution.context.cluster.version;
        const name = rollbackBackup?.name ?? (await backUpDatastore(execution, server, 'before-upgrade', version));
        noteRestoreCommand(execution, `to roll this upgrade back, set "version" to ${version}, then`, name);
    });
}
async function rollNode(execution, task, nodeRestart) {
    if (!nodeRestart)
        return;
    const { machine, drain, files, architecture } = task.work;
    const { name } = machine;
    const { version } = nodeRestart;
    const remote = execution.remoteOf(task, machine);
    const release = version ? await execution.releases.release(version, architecture) : undefined;
    const needsCni = execution.taskPlan.network.ownCni && (await execution.watch.node(name))?.ready;
    let since;
    try {
        if (drain && !nodeRestart.isDown)
            await drainNode(execution, task, { name, drain });
        if (!nodeRestart.isDown)
            await guardQuorum(execution, machine, 'restarts');
        execution.log(task, version ? `restarting with ${version}` : 'restarting');
        // An agent may be down because the cluster's token has changed, as after a restore by hand.
        const renewsToken = nodeRestart.isDown && machine.role === 'agent' && task.facts?.k3s?.node['token-file'];
        const tokens = renewsToken ? tokenFilesOf('agent', await readSecrets(execution)) : [];
        since = await remote.activate({ restart: 'always', files: [...tokens, ...hostFiles(files)], release });
    }
    catch (error) {
        // k3s is still running as before. A node that fails to come back, below, stays cordoned.
        await uncordon(execution, name).catch(() => { });
        throw error;
    }
    const node = await awaitNode(execution, remote, { name, version, since, needsCni });
    await applyLabelsAndTaints(execution, task.work, node);
    if (nodeRestart.isLast)
        execution.finish(task, `${describeReadiness(node)}${version ? ` at ${version}` : ''}`);
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/update-records.ts
// The changes that need no restart: a node's pool, address, labels, taints and server URL.




async function updateRecords(execution) {
    const { taskPlan, context } = execution;
    await recordMembers(execution, taskPlan.updates);
    await execution.attemptEach(taskPlan.updates, MAX_CONCURRENT_NODES, async (task) => {
        const { machine, files, restart } = task.work;
        const remote = execution.remoteOf(task, machine);
        if (task.facts?.mark && task.facts.mark.cluster !== context.cluster.name)
            await remote.updateMark();
        if (restart)
            return;
        if (files.node)
            await remote.activate({ restart: 'never', files: hostFiles(files) });
        await applyLabelsAndTaints(execution, task.work);
        execution.finish(task, 'updated');
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/operations/converge.ts
// The default operation: makes the targets match the pools file.





























const STEPS = [
    stageFiles,
    checkStagedReleases,
    removeDeadNodes,
    bootstrapCluster,
    adoptNodes,
    updateRecords,
    rollNodes,
    joinServers,
    joinAgents,
    replaceNodes,
    removeNodes,
    awaitDns,
    installGpuOperator,
];
const converge_converge = {
    operation: CONVERGE,
    channels: channelsToCross,
    diff: converge_diff,
    steps: ({ apiDown }) => (apiDown ? [startServers] : STEPS),
};
function converge_diff(input) {
    const builder = newPlanBuilder(input);
    const { scope, observed } = builder;
    refuseUnfinishedRestore(builder, observed.listed);
    const nodes = observedNodesOf(builder);
    const controlPlane = controlPlaneOf(builder, nodes);
    if (builder.problems.length === 0)
        checkControlPlane(builder, nodes, controlPlane);
    throwIfProblems(builder);
    const clusterNodes = { nodes, controlPlane, missingNodes: missingNodesOf(builder, nodes) };
    const unknown = skipUnreachable(builder, clusterNodes.missingNodes);
    const tasks = observed.apiError
        ? serverRecoveryTasks(builder, controlPlane)
        : convergeTasks(builder, clusterNodes, unknown);
    const inScope = nodes.filter(node => scope.includes(node.pool.name));
    builder.warnings.push(...hostWarnings(builder, inScope));
    addBackupNotes(builder, controlPlane);
    return buildTaskPlan(builder, clusterNodes, tasks);
}
/** `unknown` are the listed addresses that are unreachable and belong to no recorded member. */
function convergeTasks(builder, clusterNodes, unknown) {
    const { nodes: all, missingNodes, controlPlane } = clusterNodes;
    const byName = new Map(missingNodes.map(each => [each.name, each]));
    const nodes = all.filter(node => builder.scope.includes(node.pool.name));
    for (const node of nodes)
        checkMove(builder, node, node.member ?? byName.get(node.machine.name));
    const joins = nodes
        .filter(node => needsJoin(builder, node))
        .map(node => joinOf(builder, node, controlPlane, byName.get(node.machine.name)));
    const staying = nodes.filter(node => !needsJoin(builder, node));
    const updates = staying.flatMap(node => updateOf(builder, node, controlPlane) ?? []);
    const taken = new Set(all.map(node => node.machine.name));
    const tasks = {
        ...NO_TASKS,
        adoptions: staying.filter(node => node.ownership === 'to-adopt').map(node => adoptionOf(builder, node)),
        joins,
        updates: withinMaxUnavailable(builder, updates, missingNodes, all),
        conversions: joins.some(task => task.pool === SERVERS) ||
            (builder.cluster.datastore === 'etcd' && builder.scope.includes(SERVERS))
            ? conversionOf(builder, controlPlane)
            : [],
        removals: removalTasks(builder, missingNodes.filter(each => !taken.has(each.name)), unknown),
        gpus: gpuTasks(builder, all),
        ...dnsTasks(builder, all, joins),
    };
    if (!builder.scope.includes(SERVERS) && controlPlane.joinServers.some(node => node.ownership === 'to-adopt')) {
        const { name } = builder.cluster;
        refuse(builder, `${name}: its servers are not adopted yet. Plan ${name}/${SERVERS} too, or all of ${name}.`);
    }
    checkSkew(builder, tasks);
    checkLeavingServers(builder, tasks);
    checkQuorum(builder, all, missingNodes, tasks);
    return tasks;
}
/** Moving a node changes its old pool too, so both pools must be in scope. */
function checkMove(builder, { where, pool }, from) {
    if (!from || builder.scope.includes(from.pool))
        return;
    const [old, present] = [from.pool, pool.name].map(name => `${builder.cluster.name}/${name}`);
    refuse(builder, `${where}: it is a node of ${old} now. To move it, plan both: ${old} ${present}`);
}
function conversionOf({ observed }, { joinServers, etcd }) {
    const [server] = joinServers;
    // A first server whose install is unfinished switches to etcd when the install is completed.
    if (!server || etcd || !observed.apiState || server.facts.mark?.stage === 'pending')
        return [];
    const summary = 'restart it to move its data from SQLite to etcd';
    const { machine, facts } = server;
    return [
        { pool: SERVERS, resource: machine.name, action: 'update', impact: 'disruptive', summary, work: { machine }, facts },
    ];
}
/** With the API down, the nodes' state is unknown, so the plan only starts the servers. */
function serverRecoveryTasks(builder, controlPlane) {
    const { cluster, scope, observed } = builder;
    const servers = controlPlane.joinServers.filter(node => node.ownership === 'ours');
    // The other servers may have been re-imaged. A member that is running, but cannot come up, is waiting for them.
    const listedServers = observed.listed.filter(({ pool }) => pool.name === SERVERS).length;
    const awaitsPeers = servers.length < quorumOf(listedServers) &&
        servers.some(({ facts }) => facts.k3s?.datastore === 'etcd' && !facts.k3s.stopped);
    const hasQuorum = isQuorumReachable(builder, controlPlane) && !awaitsPeers;
    const ifBroken = `If its datastore is damaged or has lost its quorum, restore it. ${restoreHint(builder)}`;
    const updates = hasQuorum ? servers.flatMap(node => updateOf(builder, node, controlPlane) ?? []) : [];
    if (updates.length > 0 && scope.includes(SERVERS)) {
        builder.warnings.push(`${cluster.name}: the Kubernetes API is down, so this plan only starts its servers. ${ifBroken}`);
        return { ...NO_TASKS, updates };
    }
    const hint = updates.length > 0
        ? `Plan ${cluster.name}/${SERVERS}, which starts them.`
        : hasQuorum
            ? `See "journalctl -u k3s" on a server. ${ifBroken}`
            : lostQuorumHint(builder);
    throw new base_errors/* UserError */.yo(`${observed.apiError?.message} ${hint}`, { output: observed.apiError?.output });
}

;// CONCATENATED MODULE: ./src/providers/k3s/operations/destroy.ts
// `--destroy`: removes the targets' nodes and uninstalls k3s from their hosts.











const destroy_destroy = { operation: DESTROY, diff: destroy_diff, steps: () => [removeDeadNodes, removeNodes] };
function destroy_diff(input) {
    const builder = newPlanBuilder(input);
    const nodes = observedNodesOf(builder);
    throwIfProblems(builder);
    const missingNodes = missingNodesOf(builder, nodes);
    skipUnreachable(builder, missingNodes);
    const tasks = { ...NO_TASKS, removals: destroyTasks(builder, nodes, missingNodes) };
    return buildTaskPlan(builder, { nodes, missingNodes, controlPlane: controlPlaneOf(builder, nodes) }, tasks);
}
function destroyTasks(builder, nodes, missingNodes) {
    const { cluster, scope, observed } = builder;
    const ours = nodes.filter(node => node.ownership === 'ours');
    // A host that moved to another pool in the file belongs to its old pool until that move is applied.
    const poolOf = ({ member, pool }) => !member || member.pool === pool.renamedFrom ? pool.name : member.pool;
    const tasks = ours
        .filter(node => scope.includes(poolOf(node)))
        .map(node => uninstallTask(poolOf(node), removalOfListedNode(builder, node), node.facts));
    const all = [...tasks, ...removalTasks(builder, missingNodes)];
    if (!scope.includes(SERVERS)) {
        if (observed.apiError && all.length > 0)
            builder.problems.push(observed.apiError);
        return all;
    }
    const staying = [...new Set([...ours.map(poolOf), ...missingNodes.map(each => each.pool)])].filter(pool => !scope.includes(pool));
    if (staying.length > 0) {
        const pools = (0,base_text/* list */.p_)(staying.map(pool => `${cluster.name}/${pool}`));
        refuse(builder, `${cluster.name}: its servers cannot be destroyed while ${pools} has nodes. Destroy those too, or all of ${cluster.name}.`);
    }
    if (observed.apiError && all.length > 0) {
        builder.warnings.push(`${cluster.name}: the Kubernetes API is down, so nothing is drained, and hosts that the file no longer lists are not found.`);
    }
    if (!observed.apiState)
        return all;
    if (builder.skipped.length === 0)
        return withLastServer(all);
    // The servers hold the only record of the unreachable members, so they stay.
    for (const { work } of all.filter(task => task.work.role === 'server')) {
        skip(builder, SERVERS, work.name, 'servers are removed last, after every other node.');
    }
    return all.filter(task => task.work.role === 'agent');
}
/** Keeps the healthiest server until last: the other nodes need its API to drain. */
function withLastServer(tasks) {
    const servers = tasks.filter(({ work, facts }) => work.role === 'server' && facts?.k3s?.active);
    const rank = ({ work, facts }) => Number(work.removeFirst) * 2 + Number(facts?.mark?.stage !== 'ready');
    const [last] = servers.sort((a, b) => rank(a) - rank(b));
    return tasks.map(task => (task === last ? { ...task, work: { ...task.work, mode: 'alone', removeFirst: false } } : task));
}

;// CONCATENATED MODULE: ./src/plan/operations/restart.ts
const RESTART = {
    name: 'restart',
    flagHelp: 'do a rolling restart of k3s, which renews expiring certificates; a target may be cluster/pool/node',
    verb: 'Restart',
    leavesTargets: 'unchanged',
    acceptsNodes: true,
};

;// CONCATENATED MODULE: ./src/providers/k3s/diff/node-targets.ts
// Resolves the targets of an operation that can be narrowed to single nodes.




/**
 * The listed nodes that the scope names, by node name or by listed address. A host that is unreachable or not ours is
 * reported as skipped, and a name that matches no host of its pool is refused.
 */
function selectNodes(builder, nodes, missingNodes) {
    const { cluster, scope, observed } = builder;
    const nodeAt = new Map(nodes.map(node => [node.host, node]));
    const recordedNames = new Map(missingNodes.flatMap(({ ssh, name }) => (ssh ? [[(0,config_host/* endpointOf */.X5)(ssh), name]] : [])));
    const hosts = observed.listed.map(({ pool, host, fault }) => {
        const node = nodeAt.get(host);
        const name = node?.name ?? recordedNames.get((0,config_host/* endpointOf */.X5)(host)) ?? host.name ?? host.address;
        return { pool: pool.name, node, fault, name, aliases: [name, host.name, host.address] };
    });
    const formerPools = missingNodes
        .map(({ pool }) => pool)
        .filter(pool => !cluster.pools.some(each => each.renamedFrom === pool));
    const pools = new Set([...cluster.pools.map(pool => pool.name), ...formerPools]);
    return [...pools]
        .filter(pool => scope.includes(pool))
        .flatMap(pool => {
        const inPool = hosts.filter(host => host.pool === pool);
        const named = scope.nodesIn(pool);
        const valid = (0,base_text/* list */.p_)(inPool.map(host => host.name), { max: 50 });
        for (const unknown of named?.filter(name => !inPool.some(host => host.aliases.includes(name))) ?? []) {
            const hint = valid ? `Its nodes are ${valid}.` : 'The pools file lists no hosts for it.';
            refuse(builder, `${cluster.name}/${pool} has no node "${unknown}". ${hint}`);
        }
        return inPool.filter(host => named?.some(name => host.aliases.includes(name)) ?? true);
    })
        .flatMap(({ pool, node, fault, name }) => {
        if (!node)
            skip(builder, pool, name, fault ? missing_nodes_reasonOf(fault) : 'its k3s does not belong to this cluster.');
        return node ?? [];
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/restart-nodes.ts




async function restartServers(execution) {
    const { restarts, apiDown } = execution.taskPlan;
    const servers = restarts.filter(({ work }) => work.machine.role === 'server');
    // With the API down there is no quorum to protect, and no etcd member starts until enough of the others do.
    await restartPool(execution, servers, apiDown ? MAX_CONCURRENT_NODES : 1);
}
async function restartAgents(execution) {
    const agents = execution.taskPlan.restarts.filter(({ work }) => work.machine.role === 'agent');
    for (const pool of byPool(agents))
        await restartPool(execution, pool, MAX_CONCURRENT_NODES);
}
/** Unhealthy nodes go first, so that they are back in service before a healthy one is taken out. */
async function restartPool(execution, tasks, repairConcurrency) {
    const unhealthy = tasks.filter(({ work }) => work.restart === 'repair');
    const healthy = tasks.filter(({ work }) => work.restart === 'rolling');
    const restart = (task) => restartNode(execution, task);
    await execution.attemptEach(unhealthy, repairConcurrency, restart);
    await execution.attemptEach(healthy, healthy[0]?.work.maxUnavailable ?? 1, restart);
}
async function restartNode(execution, task) {
    const { machine, drain } = task.work;
    const { name } = machine;
    const { apiDown, network } = execution.taskPlan;
    const remote = execution.remoteOf(task, machine);
    const needsCni = network.ownCni && !apiDown && (await execution.watch.node(name))?.ready;
    let since;
    try {
        if (drain)
            await drainNode(execution, task, { name, drain });
        // A server whose Node is NotReady may still be a working etcd member.
        if (task.facts?.k3s?.active && !apiDown)
            await guardQuorum(execution, machine, 'restarts');
        execution.log(task, 'restarting');
        since = await remote.activate({ restart: 'always', files: [] });
    }
    catch (error) {
        // k3s is still running as before. A node that fails to come back, below, stays cordoned.
        if (drain)
            await uncordon(execution, name).catch(() => { });
        throw error;
    }
    const node = await awaitNode(execution, remote, { name, version: undefined, since, needsCni });
    await uncordon(execution, name);
    execution.finish(task, describeReadiness(node));
}

;// CONCATENATED MODULE: ./src/providers/k3s/operations/restart.ts
// `--restart`: a rolling restart of k3s. It applies nothing from the pools file.















const restart = { operation: RESTART, diff: restart_diff, steps: () => [restartServers, restartAgents] };
function restart_diff(input) {
    const builder = newPlanBuilder(input);
    const { cluster, observed } = builder;
    refuseUnfinishedRestore(builder, observed.listed);
    const nodes = observedNodesOf(builder);
    const controlPlane = controlPlaneOf(builder, nodes);
    if (controlPlane.bootstrapped && builder.problems.length === 0)
        checkControlPlane(builder, nodes, controlPlane);
    throwIfProblems(builder);
    const missingNodes = missingNodesOf(builder, nodes);
    const candidates = selectNodes(builder, nodes, missingNodes).flatMap(node => {
        const reason = reasonToSkip(builder, node);
        if (reason)
            skip(builder, node.pool.name, node.name, reason);
        return reason ? [] : restartTask(builder, node);
    });
    const restarted = new Set(candidates.map(task => task.facts));
    const unrepaired = nodes.filter(node => node.kubeNode && !isHealthy(builder, node) && !restarted.has(node.facts));
    const tasks = { ...NO_TASKS, restarts: withinMaxUnavailable(builder, candidates, missingNodes, nodes, unrepaired) };
    if (observed.apiError) {
        // This is the state of a cluster whose certificates have expired, so it must not be refused outright.
        if (!isQuorumReachable(builder, controlPlane))
            refuse(builder, `${observed.apiError.message} ${lostQuorumHint(builder)}`);
        builder.warnings.push(`${cluster.name}: the Kubernetes API is down, so only servers can be restarted: all at once, with no drain.`);
    }
    else {
        const running = nodes.filter(({ facts }) => restarted.has(facts) || facts.k3s?.active);
        checkQuorum(builder, running, missingNodes, tasks);
        if (nodes.length > 0 && hasPendingChanges(input, tasks.restarts)) {
            builder.warnings.push(`${cluster.name}: the pools file has pending changes, which a restart does not apply. To see them: nodepool plan ${cluster.name}`);
        }
    }
    return buildTaskPlan(builder, { nodes, missingNodes, controlPlane }, tasks);
}
function reasonToSkip(builder, node) {
    const { ownership, facts, kubeNode, machine } = node;
    const { k3s, mark } = facts;
    const hint = 'Apply the pools file first.';
    if (ownership === 'to-adopt')
        return `it is not adopted yet. ${hint}`;
    if (!k3s || mark?.stage === 'pending')
        return `it has not joined the cluster yet. ${hint}`;
    const replacement = reasonToReplace(builder, node);
    if (replacement)
        return `it must be replaced: ${replacement}. ${hint}`;
    if (!k3s.version)
        return `its k3s binary is missing or broken, so it would not start again. ${hint}`;
    if (kubeNode && kubeNode.version !== k3s.version) {
        return `a restart would change its k3s from ${kubeNode.version} to the installed ${k3s.version}. ${hint}`;
    }
    if (builder.observed.apiError && machine.role === 'agent') {
        return 'the Kubernetes API is down. Restart it once the servers are running.';
    }
    return undefined;
}
function restartTask(builder, node) {
    const { pool, machine, facts } = node;
    const isRolling = isHealthy(builder, node);
    const drain = isRolling && drainBeforeRestart(builder, pool);
    const expiry = certificateExpiryOf(facts, builder.observed.now);
    const summary = [
        drain ? 'drain, then restart k3s' : 'restart k3s',
        expiry && `this renews its certificates, which ${expiry}`,
        facts.k3s?.restartDue && 'this loads the settings that an interrupted apply wrote',
    ];
    const work = {
        machine,
        restart: isRolling ? 'rolling' : 'repair',
        drain,
        maxUnavailable: maxUnavailableOf(pool),
        // A crashing service gets a new id every few seconds, so a plan that held it could never be applied.
        invocationId: (facts.k3s?.active && facts.k3s.invocationId) || null,
    };
    return {
        pool: pool.name,
        resource: machine.name,
        action: 'restart',
        impact: facts.k3s?.active ? 'disruptive' : 'none',
        summary: summary.filter(Boolean).join('; '),
        work,
        facts,
    };
}
/** Whether a plain apply of the same pools would do more than the repairs that these restarts make anyway. */
function hasPendingChanges(input, restarts) {
    const restarted = new Set(restarts.map(task => task.facts));
    try {
        const pending = converge_converge.diff({ ...input, scope: { ...input.scope, operation: CONVERGE } });
        const repairs = pending.updates.filter(({ action, facts, work }) => {
            return action === 'repair' && restarted.has(facts) && !Object.values(work.files).some(Boolean);
        });
        return allTasks(pending).length > repairs.length;
    }
    catch (error) {
        // The file asks for something that cannot be planned as it is, which is a difference too.
        if (error instanceof base_errors/* UserError */.yo)
            return true;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/backups/find.ts
// Finds the backup that a restore names, on a server or in an encrypted file, and verifies it.










const READ_TIMEOUT_MS = 900_000;
async function findBackup(context, listed, reference) {
    const { name: cluster } = context.cluster;
    const all = storedBackupsOf(context, listed);
    const stored = all.find(({ name }) => name === reference);
    if (stored)
        return stored.manifest ? verifyStored(context, stored, stored.manifest) : describeOld(context, stored);
    const file = await context.findBackupFile(reference);
    if (file)
        return { ...parseManifest(file.manifest, reference), source: file };
    const unread = listed.flatMap(({ pool, fault, facts }) => (pool.name === SERVERS && (fault ?? facts.sudoError)) || []);
    const hint = (0,base_text/* didYouMean */.au)(reference, all.map(({ name }) => name)) || ` "nodepool backup ${cluster} --list" shows those on its servers.`;
    const problem = `${cluster}: there is no backup ${JSON.stringify(reference)}, on its servers or as a file or artifact.${hint}`;
    throw new base_errors/* UserError */.yo([problem, ...unread.map(({ message }) => message)].join('\n'));
}
function find_accessTo(context, { name, server }) {
    const connection = context.connect(server.host, SERVERS);
    return {
        what: `${connection.where}: the backup ${name}`,
        source: server.host,
        run: (action, ...args) => connection.run(SCRIPTS.storedBackup, {
            args: [action, name, ...args],
            as: 'root',
            repeatable: true,
            timeoutMs: READ_TIMEOUT_MS,
        }),
    };
}
async function verifyStored(context, stored, text) {
    const { what, source, run } = find_accessTo(context, stored);
    const manifest = parseManifest(text, what);
    if ((await run('checksum')).stdout.trim() === manifest.sha256)
        return { ...manifest, name: stored.name, source };
    throw new base_errors/* UserError */.yo(`${what} is truncated or was altered: its checksum does not match. Use another backup.`);
}
const oldBackup = schemas/* tuple */.PVZ([schemas/* enum */.k5n(['sqlite', 'etcd']), coerce/* number */.ai().positive()], schemas/* string */.YjP());
/** A backup from release 1.0.0 has no manifest. Its data shows the version, and the rest is as its server is now. */
async function describeOld(context, stored) {
    const { what, source, run } = find_accessTo(context, stored);
    const { facts } = stored.server;
    const { stdout } = await run('describe-old', snapshotFolderOf(facts));
    const [datastore, dataBytes, ...versions] = oldBackup.safeParse(stdout.trim().split('\n')).data ?? [];
    const version = newestTag(versions);
    if (!datastore || !dataBytes || !version || !facts.mark?.ca) {
        throw new base_errors/* UserError */.yo(`${what} is incomplete: its snapshot or its database is missing or damaged. Use another backup.`);
    }
    const { owner, cluster, ca } = facts.mark;
    const settings = facts.k3s ? backedUpSettingsOf(facts.k3s) : { fromFile: {}, fromHost: {} };
    return {
        name: stored.name,
        owner,
        cluster,
        ca,
        version,
        servers: [],
        settings,
        datastore,
        dataBytes,
        sha256: null,
        source,
    };
}

;// CONCATENATED MODULE: ./src/providers/k3s/observe/former-servers.ts
// Looks for servers of a backup's cluster that the file no longer lists. Restoring beside one would split the cluster.





function addressIn(url) {
    const address = typeof url === 'string' && URL.canParse(url) ? new URL(url).hostname.replace(/^\[|\]$/g, '') : '';
    return (0,external_node_net_.isIP)(address) ? address : undefined;
}
/** They are probed from a listed server, because their SSH host keys may be gone from known_hosts. */
async function findFormerServers(context, listed, backup) {
    const servers = listed.filter(({ pool, facts }) => facts && pool.name === SERVERS);
    const [prober] = servers;
    if (!prober)
        return [];
    // While a listed server runs, the address that a node joins through may be a load balancer in front of it.
    const joinAddresses = servers.some(({ facts }) => facts?.k3s?.active)
        ? []
        : listed.flatMap(({ facts }) => addressIn(facts?.k3s?.own.server) ?? []);
    const known = listed.flatMap(({ host, facts }) => [host.address, host.nodeIp, ...(facts?.addresses ?? [])]);
    const addresses = [...new Set([...backup.servers, ...joinAddresses])].filter(address => !known.includes(address));
    const port = apiPortOf(mergeConfigs([backup.settings.fromHost, backup.settings.fromFile]), undefined);
    const connection = context.connect(prober.host, SERVERS);
    const probes = addresses.map(async (address) => {
        const { stdout } = await connection.run(SCRIPTS.serverCa, { args: [urlOf(address, port)], repeatable: true });
        return { address, isRunning: stdout.trim() === backup.ca };
    });
    return Promise.all(probes);
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/restore-checks.ts
// The reasons to refuse a restore. All of them are found before anything is stopped.








function checkBackup(builder, backup, nodes) {
    const { cluster, owner, locate } = builder;
    const what = `the backup ${backup.name}`;
    if (backup.owner !== owner || ![cluster.name, cluster.renamedFrom].includes(backup.cluster)) {
        const hint = backup.owner === owner ? ` If it was renamed, add "renamedFrom: ${backup.cluster}".` : '';
        const other = `the cluster ${backup.cluster} of the owner ${backup.owner}`;
        return refuse(builder, `${cluster.name}: ${what} is of another cluster: ${other}.${hint}`);
    }
    const foreign = nodes.filter(node => node.ownership === 'ours' && (caOf(node) ?? backup.ca) !== backup.ca);
    if (foreign.length > 0) {
        const hosts = (0,base_text/* list */.p_)(foreign.map(node => node.host.address), { max: 5 });
        return refuse(builder, `${cluster.name}: ${what} is of another cluster of the same name: its CA is not the one on ${hosts}. ` +
            'To replace the present cluster with it, destroy that first.');
    }
    if (backup.version !== cluster.version) {
        refuse(builder, `${locate(['version'])}: ${what} is of ${backup.version}. Set "version" to that, to restore it.`);
    }
    const { fromHost, fromFile } = backup.settings;
    const wanted = cluster.pools.find(pool => pool.name === SERVERS)?.config ?? {};
    const [before, after] = [fromFile, wanted].map(config => criticalOf(mergeConfigs([fromHost, config]), false));
    for (const key of changedKeys(before ?? {}, after ?? {})) {
        const value = String(before?.[key]) || "k3s's default";
        refuse(builder, `${locate(['serverConfig', key])}: ${what} needs "${key}" as it was then: ${value}.`);
    }
}
function checkHostsForRestore(builder, nodes, missingNodes) {
    const { cluster, observed } = builder;
    const unreachable = observed.listed.flatMap(({ pool, fault }) => (pool.name === SERVERS && fault) || []);
    if (unreachable.length > 0) {
        builder.problems.push(...unreachable);
        refuse(builder, `${cluster.name}: a restore needs every listed server, as one that returned later would have its old data. ` +
            'Take a lost one out of "servers", or list another host in its place.');
    }
    for (const { name, ssh } of missingNodes.filter(each => each.state === 'leaving')) {
        const hint = 'List it until the restore is done. If it is broken, switch it off and add it to "gone".';
        refuse(builder, `${cluster.name}: the file no longer lists ${name} (${ssh?.address}), which is still a node. ${hint}`);
    }
    for (const { ownership, where, facts, machine } of nodes) {
        const { mark } = facts;
        if (ownership === 'to-adopt')
            refuse(builder, `${where}: it is not adopted yet. Apply the pools file first.`);
        else if (mark && (mark.role !== machine.role || mark.name !== machine.name || mark.stage === 'removing')) {
            const state = mark.stage === 'removing' ? 'half removed' : `the ${mark.role} ${mark.name}`;
            const hint = `List it as it was, or make it blank: run ${mark_unitOf(mark.role)}-uninstall.sh there, and remove /etc/nodepool.`;
            refuse(builder, `${where}: it is ${state}, which a restore does not change. ${hint}`);
        }
    }
}
function checkFormerServers(builder) {
    const { name } = builder.cluster;
    for (const { address, isRunning } of builder.observed.formerServers ?? []) {
        if (isRunning) {
            const problem = `a server of this cluster is still running at ${address}, and a restore without it would split the cluster.`;
            refuse(builder, `${name}: ${problem} List it in "servers", or run k3s-uninstall.sh there.`);
        }
        else {
            builder.warnings.push(`${name}: it had a server at ${address}. If that still has its data, wipe it before it is switched on again.`);
        }
    }
}
/** A flag in a unit overrides every file, so a node with `--server` there can join only through that address. */
function checkServerFlags(builder, nodes, first) {
    const allowed = [...first.facts.addresses, first.host.address, builder.cluster.apiAddress];
    for (const { facts, where, machine } of nodes.filter(node => node !== first)) {
        const address = addressIn(facts.k3s?.flags.server);
        if (!address || allowed.includes(address))
            continue;
        const hint = `Remove --server from ${mark_unitOf(machine.role)}.service there.`;
        refuse(builder, `${where}: its unit joins through ${address}, but the restore starts on ${first.name}. ${hint}`);
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/diff/restores.ts




/** `serverUrl` is undefined for the first server, which loads the backup. */
function nodeRestoreOf(builder, node, backup, serverUrl) {
    const { machine, pool, facts } = node;
    const version = pool.version ?? builder.cluster.version;
    const installed = facts.mark?.stage === 'ready' ? facts.k3s : undefined;
    const versions = installed?.version === version ? [] : [version];
    checkHostSupports(builder, node, versions);
    const isServer = machine.role === 'server';
    const { server: _url, ...identity } = installed?.node ?? {
        ...(isServer && sharedSettingsIn(backup.settings.fromHost)),
        ...registrationOf(node),
    };
    const joinSettings = {
        ...(serverUrl && { server: serverUrl }),
        'token-file': FILES.token,
        ...(isServer && { 'agent-token-file': FILES.agentToken }),
    };
    const notOverridden = Object.entries(joinSettings).filter(([key]) => !(key in (installed?.flags ?? {})));
    const settings = settings_settingsOf(builder, node, { fresh: !installed });
    if (installed)
        checkOverridden(builder, node, installed, settings);
    // A container runtime is not downgraded under its containers. Otherwise they keep running.
    const stopsPods = facts.k3s !== undefined && facts.k3s.version !== version;
    const summary = [
        !installed && `install ${version} on ${machine.ssh.address}`,
        installed && versions.length > 0 && `${installed.version ?? 'no binary'} to ${version}`,
        stopsPods && 'stop its pods',
        !serverUrl ? 'load the backup' : isServer ? 'join the restored datastore' : installed ? 'rejoin' : 'join',
    ];
    return {
        pool: pool.name,
        resource: machine.name,
        action: installed ? 'restore' : 'create',
        impact: installed ? 'disruptive' : 'none',
        summary: summary.filter(Boolean).join('; '),
        work: {
            machine,
            version,
            versions,
            architecture: architectureAt(builder, node),
            installs: !installed,
            stopsPods,
            files: {
                node: { ...identity, ...Object.fromEntries(notOverridden) },
                settings,
                registries: installed ? registriesChange(builder, installed) : builder.cluster.registries,
            },
            ...metadataOf(builder, node),
        },
        facts,
    };
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/restore/restore-run.ts

function restoreTasksOf({ taskPlan }) {
    const [datastore] = taskPlan.datastoreRestores;
    const [first] = taskPlan.nodeRestores;
    if (!datastore || !first)
        throw new Error('The plan has no restore.');
    const withRole = (role) => taskPlan.nodeRestores.filter(({ work }) => work.machine.role === role);
    return { datastore, first, servers: withRole('server'), agents: withRole('agent'), nodes: taskPlan.nodeRestores };
}
const PURPOSES = {
    halt: 'stop k3s',
    'set-aside': 'move its datastore aside',
    wipe: 'remove its datastore',
    load: 'load the backup',
    finish: 'finish the restore',
};
async function runRestoreAction(execution, task, action, ...args) {
    const remote = execution.remoteOf(task, task.work.machine);
    return remote.runDetached(PURPOSES[action], SCRIPTS.restore, [action, remote.id, ...args]);
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/restore/finish.ts


async function finishRestore(execution) {
    const { datastore, servers } = restoreTasksOf(execution);
    await execution.attempt(datastore, async () => {
        for (const server of servers.toReversed())
            await runRestoreAction(execution, server, 'finish');
        execution.unfinishedNote = undefined;
        // The restored pods' states prove nothing, and a CoreDNS that kept running would serve what it cached before.
        if (execution.taskPlan.awaitsDns && !(await restartDns(execution, datastore)))
            return;
        execution.finish(datastore, 'restored');
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/restore/clean-restored-data.ts
// Brings the restored records of nodes and kubeconfigs up to date, before any other node joins.








async function cleanRestoredData(execution) {
    const { api, context, taskPlan } = execution;
    const { datastore, first, nodes: tasks } = restoreTasksOf(execution);
    // The backup may hold grants that have been revoked since.
    await deleteGrants(api);
    const [nodes, map] = await api.read([NODES, MEMBERS], schemas/* tuple */.PVZ([nodesByName, membersMap]));
    const restored = new Map(tasks.map(task => [task.work.machine.name, task]));
    const unreachable = new Set(datastore.work.unreachable.map(config_host/* endpointOf */.X5));
    const departed = parseMembers(map?.data ?? {}, context.cluster.name)
        .filter(({ name }) => !restored.has(name))
        .filter(({ name, ssh }) => datastore.work.gone.includes(name) || !unreachable.has((0,config_host/* endpointOf */.X5)(ssh)))
        .map(({ name }) => name);
    const isStale = ({ name, isServer, address }) => {
        const { work, facts } = restored.get(name) ?? {};
        if (!work || !facts)
            return isServer || departed.includes(name);
        // k3s does not start on a host that lacks its Node's address.
        const hasMoved = address !== undefined && facts.addresses.length > 0 && !facts.addresses.includes(address);
        return hasMoved || isServer !== (work.machine.role === 'server');
    };
    const own = nodes.get(first.work.machine.name);
    if (own && isStale(own))
        await moveFirstServer(execution, own.name);
    const stale = [...nodes.values()].filter(node => node !== own && isStale(node)).map(({ name }) => name);
    // A host that was re-imaged since the backup has another node password. Each node stores its own again as it joins.
    const passwords = [...new Set([...restored.keys(), ...stale])].map(name => `secret/${name}.node-password.k3s`);
    const objects = [...stale.map(name => `node/${name}`), ...passwords];
    await api.kubectl(['delete', ...objects, '--namespace', 'kube-system', '--ignore-not-found', '--timeout', '50s']);
    for (const name of departed)
        await forgetMember(execution, name);
    await recordMembers(execution, tasks);
    const exported = taskPlan.backupFile ? datastore.work.name : taskPlan.exportedBackup;
    if (exported)
        await recordBackupExport(api, exported);
}
/** Its Node cannot be deleted, as k3s would try to remove etcd's only member. k3s corrects the address only slowly. */
async function moveFirstServer({ api, taskPlan }, name) {
    const addresses = [
        { type: 'InternalIP', address: taskPlan.peers[0]?.address },
        { type: 'Hostname', address: name },
    ];
    await api.patch(['node', name, '--subresource', 'status'], { status: { addresses } });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/restore/rejoin-nodes.ts







/** An agent that fails is left to a later repair. It must not keep the servers down. */
async function rejoinAgents(execution) {
    await rejoin(execution, restoreTasksOf(execution).agents, MAX_CONCURRENT_NODES, { halts: false });
}
/** etcd accepts one new member at a time. */
async function rejoinServers(execution) {
    await rejoin(execution, restoreTasksOf(execution).servers.slice(1), 1);
}
async function rejoin(execution, tasks, concurrency, options = {}) {
    if (tasks.length === 0)
        return;
    const secrets = await readSecrets(execution);
    await execution.attemptEach(tasks, concurrency, async (task) => {
        const { machine, files, version } = task.work;
        execution.log(task, `joining with ${version}`);
        if (machine.role === 'server')
            await runRestoreAction(execution, task, 'wipe');
        const since = await execution.remoteOf(task, machine).activate({
            restart: 'always',
            files: [NO_ETCD_FILE, ...tokenFilesOf(machine.role, secrets), ...hostFiles(files)],
            ...(await installablesOf(execution, task)),
        });
        await confirmRestoredNode(execution, task, since);
    }, options);
}
async function installablesOf({ releases }, { work }) {
    return {
        release: work.versions.length > 0 ? await releases.release(work.version, work.architecture) : undefined,
        installer: work.installs ? await releases.installer() : undefined,
    };
}
async function confirmRestoredNode(execution, task, since) {
    const { machine, version } = task.work;
    const remote = execution.remoteOf(task, machine);
    const node = await awaitNode(execution, remote, { name: machine.name, version, since });
    await applyLabelsAndTaints(execution, task.work, node);
    await remote.updateMark({ ca: restoreTasksOf(execution).datastore.work.ca, stage: 'ready' });
    execution.finish(task, `${describeReadiness(node)} at ${version}`);
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/restore/load-backup.ts
// Loads the backup on the first server, and starts it as the cluster's only member.







async function loadBackup(execution) {
    const { datastore, first } = restoreTasksOf(execution);
    const { machine } = first.work;
    const remote = execution.remoteOf(first, machine);
    const isEtcd = datastore.work.datastore === 'etcd';
    await execution.attempt(first, async () => {
        execution.log(first, `loading the backup ${datastore.work.name}`);
        // SQLite's data must be started once as it is: with cluster-init, k3s would make new keys instead of reading them.
        const files = [isEtcd ? ETCD_FILE : NO_ETCD_FILE, ...hostFiles(first.work.files)];
        await remote.activate({ restart: 'never', files, ...(await installablesOf(execution, first)) });
        await runRestoreAction(execution, first, 'load', ...resetFlagsOf(remote.facts.k3s));
        let since = await remote.activate({ restart: 'always', files: [] });
        await awaitService(execution, remote);
        await cleanRestoredData(execution);
        if (datastore.work.etcd && !isEtcd)
            since = await remote.activate({ restart: 'always', files: [ETCD_FILE] });
        await confirmRestoredNode(execution, first, since);
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/restore/prepare.ts
// The steps of a restore before the first server's data is replaced.









async function markIfNew(execution, task) {
    const { machine, installs } = task.work;
    const { ca } = restoreTasksOf(execution).datastore.work;
    if (installs)
        await execution.remoteOf(task, machine).mark({ ...machine, ca, stage: 'pending', adopted: false });
}
/** A file's backup is stored on the first server, so that an interrupted restore can be finished without its key. */
async function unpackBackup(execution) {
    const { datastore, first } = restoreTasksOf(execution);
    const { name, sha256 } = datastore.work;
    const { backupFile } = execution.taskPlan;
    const remote = execution.remoteOf(first, first.work.machine);
    await execution.attempt(datastore, async () => {
        await markIfNew(execution, first);
        if (backupFile) {
            execution.log(first, `sending the backup ${name}`);
            const { exitCode, stderr } = await remote.run(SCRIPTS.storedBackup, async () => ({
                args: ['receive', name, remote.id, sha256 ?? '', backupFile.manifest],
                input: await backupFile.openArchive(),
                timeoutMs: TRANSFER_TIMEOUT_MS,
            }));
            if (exitCode !== 0)
                throw new base_errors/* UserError */.yo(`${remote.where}: cannot store the backup: ${(0,ssh_errors/* lastLines */.w$)(stderr, 1)}`);
        }
        const args = ['unpack', name, remote.id, sha256 ?? '', snapshotFolderOf(remote.facts)];
        await remote.runDetached(`use the backup ${name}`, SCRIPTS.storedBackup, args);
    });
}
/** Servers go first, because they record that a restore is under way. */
async function stopNodes(execution) {
    const { datastore, servers, agents } = restoreTasksOf(execution);
    for (const tasks of [servers, agents]) {
        await execution.attemptEach(tasks, MAX_CONCURRENT_NODES, async (task) => {
            const { machine, stopsPods } = task.work;
            await markIfNew(execution, task);
            execution.unfinishedNote = `${execution.context.cluster.name}: the cluster is down, wholly or in part, until this restore is finished.`;
            if (task.facts?.k3s)
                execution.log(task, stopsPods ? 'stopping k3s and its pods' : 'stopping k3s');
            await runRestoreAction(execution, task, 'halt', datastore.work.name, machine.role, stopsPods ? 'stop' : 'keep');
        }, { halts: tasks === servers });
    }
}
/** On every server that has data, because without a quorum any of them may hold the newest. */
async function backUpPresentData(execution) {
    const { first, servers } = restoreTasksOf(execution);
    const version = execution.taskPlan.serverVersion ?? first.work.version;
    const withData = servers.filter(({ facts }) => facts?.k3s?.datastore);
    const candidates = [];
    await execution.attemptEach(withData, MAX_CONCURRENT_NODES, async (task) => {
        const name = await backUpOrSetAside(execution, task, version);
        if (name && !task.facts?.undoBackup)
            candidates.push({ name, version });
    });
    // If an earlier attempt took a backup, only that one has the data from before the restore.
    const earlier = servers.flatMap(({ facts }) => facts?.backups.find(({ name }) => name === facts.undoBackup) ?? []);
    const [undo] = [...earlier.flatMap(backup => tryParseManifest(backup) ?? []), ...candidates];
    if (!undo)
        return;
    const condition = undo.version === first.work.version ? '' : `, set "version" to ${undo.version}, then`;
    noteRestoreCommand(execution, `the data that was replaced is backed up. To undo the restore${condition}`, undo.name);
}
/** Damaged data is a reason to restore, so it must not prevent one. */
async function backUpOrSetAside(execution, task, version) {
    try {
        return await backUpDatastore(execution, task, 'before-restore', version);
    }
    catch (error) {
        if (!(error instanceof base_errors/* UserError */.yo) || error instanceof ssh_errors/* SshError */.DZ)
            throw error;
        const folder = (await runRestoreAction(execution, task, 'set-aside')).trim();
        execution.note(`${(0,base_errors/* messageOf */.bD)(error)} Its data was moved to ${folder} instead.`);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/operations/restore.ts
// `--restore BACKUP`: replaces the datastore with a backup's, and joins every listed host to the result.

























/** A restore that was interrupted starts again from the top. Agents go before servers, so that no pod is evicted. */
const restore_STEPS = [
    stageFiles,
    checkStagedReleases,
    unpackBackup,
    stopNodes,
    backUpPresentData,
    loadBackup,
    rejoinAgents,
    rejoinServers,
    finishRestore,
];
const restore = {
    operation: RESTORE,
    async observeMore(context, { listed }, { operation }) {
        const backup = await findBackup(context, listed, operation.argument ?? '');
        // A split among the listed servers is no obstacle: all of their datastores are replaced.
        return { backup, formerServers: await findFormerServers(context, listed, backup), split: undefined };
    },
    diff: restore_diff,
    steps: () => restore_STEPS,
};
function restore_diff(input) {
    const builder = newPlanBuilder(input);
    const { cluster, observed } = builder;
    const { backup } = observed;
    if (!backup)
        throw new Error('A restore was planned without its backup.');
    const nodes = observedNodesOf(builder);
    const missingNodes = missingNodesOf({ ...builder, warnings: [] }, nodes);
    checkBackup(builder, backup, nodes);
    checkHostsForRestore(builder, nodes, missingNodes);
    checkFormerServers(builder);
    throwIfProblems(builder);
    // The backup is loaded where it is stored, so that it never passes from one host to another.
    const servers = nodes.filter(node => node.machine.role === 'server');
    const first = servers.find(({ host }) => host === backup.source) ?? servers[0];
    if (!first)
        throw new Error('A restore was planned without a server.');
    checkServerFlags(builder, nodes, first);
    const config = mergeConfigs([backup.settings.fromHost, first.pool.config]);
    const apiPort = apiPortOf(config, undefined);
    const url = urlOf(peerAddressOf(first), apiPort);
    const ordered = [first, ...nodes.filter(node => node !== first)];
    const network = podNetworkOf(cluster, observed.listed, backup.settings.fromHost);
    const tasks = {
        ...NO_TASKS,
        datastoreRestores: [datastoreRestoreOf(builder, backup, servers)],
        nodeRestores: ordered.map(node => nodeRestoreOf(builder, node, backup, node === first ? undefined : url)),
        awaitsDns: network.startsDns && canRunDns(nodes),
    };
    for (const { pool, host, fault } of observed.listed) {
        if (!fault || cluster.gone.includes(host.name ?? ''))
            continue;
        const hint = `It rejoins when it returns, if it runs ${pool.version ?? cluster.version}.`;
        skip(builder, pool.name, host.name ?? host.address, `${missing_nodes_reasonOf(fault)} ${hint}`);
    }
    builder.warnings.push(`${cluster.name}: the backup is ${backups_ageOf(backup.name, observed.now)} old. Every change to the cluster since then is ` +
        'discarded, and pods that are not in it are stopped. Volumes are not restored. All kubeconfigs are revoked.');
    const controlPlane = controlPlaneOf(builder, nodes);
    const peers = ordered
        .filter(node => node.pool.name === SERVERS)
        .map(node => ({ machine: node.machine, address: peerAddressOf(node), isNew: node !== first }));
    return { ...buildTaskPlan(builder, { nodes, missingNodes, controlPlane }, tasks), peers, apiPort, network };
}
function datastoreRestoreOf(builder, { name, ca, sha256, datastore, dataBytes, version }, servers) {
    const { cluster, observed } = builder;
    // Without root a server's data cannot be seen, so it counts as being there.
    const hasData = servers.some(({ facts }) => facts.k3s && (facts.k3s.datastore ?? facts.sudoError));
    const isUnderWay = servers.some(({ facts }) => facts.restoring === name);
    const unreachable = observed.listed.filter(({ fault }) => fault).map(({ host }) => sshTargetOf(host));
    const since = createdAtOf(name).replace(/T(.{5}).*/, ' $1 UTC');
    return {
        pool: null,
        resource: 'datastore',
        action: 'restore',
        impact: 'destructive',
        summary: `from the backup ${name}, of ${version}${hasData ? '; the present data is backed up first' : ''}`,
        loses: `all that it has recorded since ${since}`,
        ignoresProtect: !hasData || isUnderWay,
        work: {
            name,
            ca,
            sha256,
            datastore,
            dataBytes,
            etcd: datastore === 'etcd' || wantsEtcd(builder),
            unreachable,
            gone: cluster.gone,
        },
    };
}

;// CONCATENATED MODULE: ./src/providers/k3s/operations/index.ts




const K3S_OPERATIONS = [converge_converge, destroy_destroy, restart, restore];
function operationOf({ operation }) {
    const found = K3S_OPERATIONS.find(each => each.operation.name === operation.name);
    if (!found)
        throw new Error(`k3s does not support the operation "${operation.name}".`);
    return found;
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./src/providers/k3s/releases/mirror.ts
// Where k3s's files come from: a mirror's URL, a mirror's folder, or k3s's own sites.






const INSTALLER_SITE = 'https://get.k3s.io';
const CHANNELS_SITE = 'https://update.k3s.io/v1-release/channels';
const RELEASES_SITE = 'https://github.com/k3s-io/k3s/releases';
const MAX_TEXT_BYTES = 2 ** 20;
/** A caching mirror may fetch a whole file from upstream before it sends the first byte. */
const IDLE_TIMEOUT_MS = 120_000;
class Mirror {
    #folder;
    #base;
    #headers = {};
    #http;
    constructor(source, env, clock) {
        // For downloads, HTTP_PROXY also serves https:// URLs unless HTTPS_PROXY is set.
        const HTTPS_PROXY = env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY;
        this.#http = new HttpClient({ env: { ...env, HTTPS_PROXY }, clock, timeoutMs: IDLE_TIMEOUT_MS });
        if (source === undefined)
            return;
        if (!/^https?:\/\//i.test(source) || !URL.canParse(source)) {
            this.#folder = source.startsWith('file:///') ? (0,external_node_url_.fileURLToPath)(source) : source;
            return;
        }
        const { origin, pathname, username, password } = new URL(source);
        this.#base = origin + pathname.replace(/\/+$/, '');
        const login = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
        if (username)
            this.#headers.authorization = `Basic ${login}`;
    }
    /** Whether the mirror is a local folder that contains the file. */
    hasLocalFile(path) {
        return this.#folder !== undefined && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.#folder, path));
    }
    /** Where a host can fetch the file by itself. A mirror's password is never given to hosts. */
    urlForHosts(path) {
        return this.#folder === undefined && !this.#headers.authorization ? this.#locate(path) : undefined;
    }
    async text(path) {
        return this.read(path, async (stream) => {
            const chunks = [];
            let size = 0;
            for await (const chunk of stream) {
                if ((size += chunk.length) > MAX_TEXT_BYTES)
                    throw new base_errors/* UserError */.yo(`${this.#locate(path)} is too large to be the expected text file.`);
                chunks.push(chunk);
            }
            return Buffer.concat(chunks).toString();
        });
    }
    /** The release tag that a channel points to, not yet validated. */
    async channel(name) {
        const path = `channels/${name}`;
        if (this.#folder !== undefined || this.#base !== undefined)
            return (await this.text(path)).trim();
        return this.#download(path, 'manual', async ({ headers }) => decodeURIComponent(headers.get('location')?.split('/').at(-1) ?? ''));
    }
    /** `consume` is called again, with a new stream, after a transient failure. */
    async read(path, consume) {
        if (this.#folder === undefined)
            return this.#download(path, 'follow', ({ body }) => consume(external_node_stream_.Readable.from(body ?? [])));
        return consume((0,external_node_fs_.createReadStream)(this.#locate(path))).catch((error) => {
            throw this.#toUserError(path, error);
        });
    }
    #locate(path) {
        if (this.#folder !== undefined)
            return (0,external_node_path_.join)(this.#folder, path);
        const encoded = path.split('/').map(encodeURIComponent).join('/');
        if (this.#base !== undefined)
            return `${this.#base}/${encoded}`;
        if (path === 'install.sh')
            return INSTALLER_SITE;
        const channel = /^channels(\/.*)/.exec(encoded)?.[1];
        return channel ? CHANNELS_SITE + channel : `${RELEASES_SITE}/download/${encoded}`;
    }
    async #download(path, redirect, consume) {
        try {
            return await this.#http.download(this.#locate(path), { redirect, headers: this.#headers }, response => {
                if (response.status === 404)
                    throw this.#notFound(path);
                if (response.status >= 400)
                    throw new Error(`HTTP ${response.status}`);
                return consume(response);
            });
        }
        catch (error) {
            throw this.#toUserError(path, error);
        }
    }
    #toUserError(path, error) {
        if (error instanceof base_errors/* UserError */.yo)
            return error;
        if ((0,base_errors/* errorCodeOf */.D9)(error) === 'ENOENT')
            return this.#notFound(path);
        const hint = 'Check the network, or set k3s-mirror (NODEPOOL_K3S_MIRROR) to a mirror that can be reached.';
        return new base_errors/* UserError */.yo(`Cannot fetch ${this.#locate(path)}: ${(0,base_errors/* messageOf */.bD)(error)}. ${hint}`, { cause: error });
    }
    #notFound(path) {
        const mirrored = this.#folder !== undefined || this.#base !== undefined;
        const hint = `Check "version" and "channel" in the pools file${mirrored ? `, or add ${path} to the mirror` : ''}.`;
        return new base_errors/* UserError */.yo(`There is no ${this.#locate(path)}. ${hint}`);
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/status.ts








/** Unlike a plan, a status never refuses: problems are reported as warnings. */
function status_statusOf(input) {
    const builder = newPlanBuilder(input);
    const { cluster, observed } = builder;
    const nodes = observedNodesOf(builder);
    const missingNodes = missingNodesOf(builder, nodes);
    const nodeAt = new Map(nodes.map(node => [node.host, node]));
    const missingNodeAt = new Map(missingNodes.map(each => [each.ssh ? (0,config_host/* endpointOf */.X5)(each.ssh) : each.name, each]));
    const listed = observed.listed.map(({ pool, host, facts, fault }) => {
        const node = nodeAt.get(host);
        const missingNode = missingNodeAt.get((0,config_host/* endpointOf */.X5)(host));
        missingNodeAt.delete((0,config_host/* endpointOf */.X5)(host));
        const { state, healthy } = node ? stateOf(builder, node) : unhealthy(describeUnobserved(fault));
        return {
            pool: pool.name,
            name: node?.name ?? missingNode?.name ?? host.name ?? host.address,
            state,
            healthy,
            version: node?.kubeNode?.version ?? facts?.k3s?.version ?? (fault && missingNode?.node?.version) ?? null,
            machine: host.address,
            nodes: facts ? Number(facts.k3s !== undefined) : null,
            accelerators: describeGpus(facts?.gpus ?? []) || null,
        };
    });
    const unlisted = [...missingNodeAt.values()].map(({ pool, name, node, ssh }) => ({
        pool,
        name,
        state: `${node ? readiness(node) : 'no Node'}, not in the file`,
        healthy: false,
        version: node?.version ?? null,
        machine: ssh?.address ?? '',
        nodes: 1,
        accelerators: null,
    }));
    const errors = [...builder.problems, ...(observed.apiError ? [observed.apiError] : [])].map(fault => fault.message);
    const warnings = [...errors, ...builder.warnings, ...hostWarnings(builder, nodes)];
    const [newest] = storedBackupsOf(builder, observed.listed);
    const exported = observed.apiState?.exportedBackup;
    const describe = (name) => name ? { name, createdAt: createdAtOf(name), age: backups_ageOf(name, observed.now) } : null;
    return {
        cluster: cluster.name,
        provider: 'k3s',
        resources: [...listed, ...unlisted],
        warnings: [...new Set(warnings)],
        backups: observed.apiState || newest
            ? { newest: describe(newest?.name), exported: observed.apiState && describe(exported) }
            : undefined,
    };
}
const unhealthy = (state) => ({ state, healthy: false });
function describeUnobserved(fault) {
    if (!fault)
        return 'not ours';
    return isDown(fault) ? 'unreachable' : 'cannot be read';
}
function stateOf({ observed }, { facts: { k3s, mark, restoring }, kubeNode }) {
    if (restoring)
        return unhealthy('half restored');
    if (mark?.stage === 'pending')
        return unhealthy('half installed');
    if (mark?.stage === 'removing')
        return unhealthy('half removed');
    if (!k3s)
        return unhealthy('not installed');
    if (!k3s.active)
        return unhealthy('stopped');
    if (!observed.apiState)
        return unhealthy('unknown');
    return kubeNode ? { state: readiness(kubeNode), healthy: kubeNode.ready } : unhealthy('no Node');
}
function readiness({ ready, lacksCni, unschedulable }) {
    return `${ready ? 'Ready' : 'NotReady'}${lacksCni ? ', no CNI' : ''}${unschedulable ? ', cordoned' : ''}`;
}

;// CONCATENATED MODULE: ./src/providers/k3s/steps/preflight.ts
// Read-only checks that need root, or connections between hosts.








const KUBELET_PORT = 10_250;
async function preflight(context, taskPlan) {
    if (taskPlan.blockers.length > 0)
        throw new base_errors/* UserError */.yo([...taskPlan.blockers, 'Nothing was changed.'].join('\n'));
    await checkHosts(context, taskPlan);
    await checkRoomForRestore(context, taskPlan);
    await (0,base_errors/* allOrThrow */.Fp)(taskPlan.peers.map(peer => checkPorts(context, taskPlan, peer)));
}
async function checkHosts(context, taskPlan) {
    const limit = (0,p_limit/* default */.A)(MAX_CONCURRENT_NODES);
    const isBlank = ({ facts }) => !facts?.mark;
    const joining = [...taskPlan.joins, ...taskPlan.nodeRestores];
    const blank = joining.filter(isBlank).map(task => task.work.machine);
    const others = [
        ...[...joining.filter(task => !isBlank(task)), ...taskPlan.adoptions, ...rolloutsOf(taskPlan)]
            .filter(task => task.facts?.sudoError)
            .map(task => task.work.machine),
        ...removalsOf(taskPlan).flatMap(({ removal }) => removal.machine ?? []),
    ];
    const connect = ({ ssh, pool }) => context.connect(ssh, pool);
    await (0,base_errors/* allOrThrow */.Fp)([
        ...blank.map(machine => limit(checkBlankHost, connect(machine), portsOf(machine.role, taskPlan.apiPort, taskPlan.peers.length))),
        // A host that already has k3s only needs working sudo.
        ...others.map(machine => limit(runCheck, connect(machine), 'true', [])),
    ]);
}
/** The TCP ports that k3s will listen on. */
function portsOf(role, apiPort, servers) {
    return role === 'agent' ? [KUBELET_PORT] : [KUBELET_PORT, apiPort, ...(servers > 1 ? ETCD_PORTS : [])];
}
function checkBlankHost(host, ports) {
    return runCheck(host, SCRIPTS.preflight, ports.map(String));
}
async function runCheck(host, script, args) {
    const { exitCode, stderr } = await host.run(script, { args, as: 'root', repeatable: true });
    if (exitCode !== 0)
        throw new base_errors/* UserError */.yo(`${host.where}: ${(0,ssh_errors/* lastLines */.w$)(stderr, 1)}`);
}
async function checkRoomForRestore(context, { datastoreRestores, peers }) {
    const [restore] = datastoreRestores;
    if (!restore)
        return;
    const args = ['check', String(restore.work.dataBytes)];
    await (0,base_errors/* allOrThrow */.Fp)(peers.map(({ machine }) => runCheck(context.connect(machine.ssh, machine.pool), SCRIPTS.restore, args)));
}
async function checkPorts(context, taskPlan, peer) {
    const connect = ({ ssh, pool }) => context.connect(ssh, pool);
    const servers = taskPlan.peers
        .filter(other => other !== peer && (other.isNew || peer.isNew))
        .map(other => other.machine);
    const agents = [...taskPlan.joins, ...taskPlan.nodeRestores]
        .map(task => task.work.machine)
        .filter(({ role }) => role === 'agent' && peer === taskPlan.peers[0]);
    const host = connect(peer.machine);
    const { address } = peer;
    const blocked = [
        ...(await findBlocked(host, { address, ports: [taskPlan.apiPort, ...ETCD_PORTS] }, servers.map(connect))),
        ...(await findBlocked(host, { address, ports: [taskPlan.apiPort] }, agents.map(connect))),
    ];
    const lines = blocked.map(({ from, ports }) => {
        const hint = `Open that in the firewall, or give ${peer.machine.name} a "nodeIp" that its peers can reach.`;
        return `${from.where}: cannot reach port ${(0,base_text/* list */.p_)(ports.map(String))} of the server ${peer.machine.name} at ${address}. ${hint}`;
    });
    if (lines.length > 0)
        throw new base_errors/* UserError */.yo(lines.join('\n'));
}

;// CONCATENATED MODULE: ./src/providers/k3s/client.ts






















class K3sClient {
    backups;
    #context;
    #releases;
    #lock;
    constructor(cluster, context) {
        const { credentials, env, clock } = context;
        this.#context = clusterContextOf(cluster, context);
        this.backups = store_backupStoreOf(this.#context);
        this.#releases = new Releases(new Mirror(credentials.k3sMirror, env, clock), cluster.airgap);
    }
    async plan(scope) {
        const [context, releases] = [this.#context, this.#releases];
        const { cluster } = context;
        const operation = operationOf(scope);
        const { observed: common, api } = await observe_observe(context);
        const observed = { ...common, ...(await operation.observeMore?.(context, common, scope)) };
        const input = { ...context, scope, observed };
        const channels = (operation.channels?.(input) ?? []).map(async (name) => [name, await releases.newest(name)]);
        const taskPlan = operation.diff({ ...input, channels: new Map(await (0,base_errors/* allOrThrow */.Fp)(channels)) });
        await checkWithInstalledReleases(context, observed, taskPlan);
        const { running, warnings } = observed.apiState ? await this.#readWorkloads(api, taskPlan) : { warnings: [] };
        const changes = await changesOf(cluster.name, taskPlan, releases, running);
        const blockers = taskPlan.blockers.map(blocker => `${blocker} An apply will fail until this is fixed.`);
        return {
            plan: {
                changes: [...changes.values()],
                pools: taskPlan.pools,
                skipped: taskPlan.skipped,
                warnings: [...blockers, ...taskPlan.warnings, ...warnings],
                notes: taskPlan.notes,
            },
            preflight: () => preflight(context, taskPlan),
            apply: async (run) => {
                await new Execution({ context, taskPlan, changes, releases, run, lock: this.#lock }).runSteps(operation.steps(taskPlan));
                if (taskPlan.apiDown && scope.operation.leavesTargets === 'as-file')
                    await this.#refuseLeftovers(scope);
            },
        };
    }
    async lock(holder) {
        const lock = new ClusterLock(this.#context, holder);
        await lock.take();
        this.#lock = lock;
        return () => {
            this.#lock = undefined;
            return lock.release();
        };
    }
    async status() {
        const { observed } = await observe_observe(this.#context);
        return status_statusOf({ ...this.#context, scope: EVERYTHING, observed, channels: new Map() });
    }
    /** A pool's own `version` is there to hold it back, so only the cluster's is raised. */
    async findUpgrades(scope) {
        const { name, version, channel } = this.#context.cluster;
        if (!scope.includes(SERVERS))
            return [];
        const newest = await this.#releases.newest(channel);
        const releaseNotes = `${RELEASES_SITE}/tag/${encodeURIComponent(newest)}`;
        return compareTags(newest, version) > 0
            ? [{ cluster: name, pool: null, from: version, to: newest, releaseNotes }]
            : [];
    }
    grantAccess(expiresMs) {
        return grantAccess(this.#context, expiresMs);
    }
    revokeAccess(grant) {
        return revokeAccess(this.#context, grant);
    }
    /** Workloads only feed warnings and summaries, so a failure to read them is just a warning. */
    async #readWorkloads(api, taskPlan) {
        const { name } = this.#context.cluster;
        if (drainsOf(taskPlan).size === 0 && removalsOf(taskPlan).length === 0)
            return { warnings: [] };
        try {
            const running = await api.read(WORKLOADS, workloads);
            return { running, warnings: drainWarnings(name, drainsOf(taskPlan), running) };
        }
        catch (error) {
            return {
                warnings: [
                    `${(0,base_errors/* messageOf */.bD)(error)} Could not check for pods that would block a drain, or for local volumes that would be lost.`,
                ],
            };
        }
    }
    /** A plan made while the API was down is incomplete, so applying it must not be reported as fully converged. */
    async #refuseLeftovers(scope) {
        const left = (await this.plan(scope)).plan.changes.length;
        if (left > 0)
            throw new base_errors/* UserError */.yo(`${this.#context.cluster.name}: ${(0,base_text/* count */.U9)(left, 'change')} still to make. Plan again.`);
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/config/file-keys.ts


/** Only the fields that the model spells differently from the file need a line here. */
function file_keys_fileKeys({ name: _name, pools, gpu, ...keys }) {
    const timeout = gpu && gpu.timeout !== undefined ? (0,duration/* formatDuration */.a3)(gpu.timeout) : undefined;
    return {
        cluster: { ...keys, gpu: gpu && { ...gpu, timeout } },
        pools: pools.map(file_keys_poolKeys),
        defaults: { cluster: CLUSTER_DEFAULTS, pool: { rollout: rolloutKeys(DEFAULT_ROLLOUT) } },
    };
}
function file_keys_poolKeys({ config, rollout, ...keys }) {
    return { ...keys, [keys.name === SERVERS ? 'serverConfig' : 'config']: config, rollout: rolloutKeys(rollout) };
}
function rolloutKeys({ maxUnavailable: limit, drain }) {
    const maxUnavailable = 'count' in limit ? limit.count : `${limit.percent}%`;
    if (!drain)
        return { maxUnavailable, drain };
    const { timeoutMs, ...choices } = drain;
    return { maxUnavailable, drain: { timeout: (0,duration/* formatDuration */.a3)(timeoutMs), ...choices } };
}

;// CONCATENATED MODULE: ./src/providers/k3s/config/format-1.ts
// The fields of format 1. `config/format-1.ts` has the rules for adding one.

const K3S_POOL_FIELDS = {
    name: plain,
    renamedFrom: plain,
    hosts: arrayOf({ address: plain, user: plain, port: plain, jump: plain, name: plain, nodeIp: plain }),
    labels: freeForm,
    taints: format_1_taints,
    config: freeForm,
    version: plain,
    rollout: objectOf({
        maxUnavailable: limit => ('count' in limit ? { count: limit.count } : { percent: limit.percent }),
        drain: scalarOr({ timeoutMs: plain, emptyDir: plain, unmanaged: plain, onTimeout: plain }),
    }),
};
const K3S_CLUSTER_FIELDS = {
    provider: plain,
    name: plain,
    renamedFrom: plain,
    version: plain,
    pools: arrayOf(K3S_POOL_FIELDS),
    datastore: plain,
    apiAddress: plain,
    access: plain,
    gpu: scalarOr({ operatorVersion: plain, values: freeForm, timeout: plain }),
    airgap: plain,
    registries: freeForm,
    adopt: plain,
    gone: plain,
    channel: plain,
};
const format_1_serialiseCluster = objectOf(K3S_CLUSTER_FIELDS);

// EXTERNAL MODULE: ./src/ssh/known-hosts.ts
var known_hosts = __webpack_require__(62979);
;// CONCATENATED MODULE: ./src/providers/k3s/doctor/network.ts
// Checks that a k3s cluster's hosts can reach each other, and that its servers allow TCP forwarding.







const isServer = ({ pool }) => pool.name === SERVERS;
const portOf = ({ pool, facts }) => apiPortOf(pool.config, facts.k3s);
async function network_checkPorts(cluster, reached, listed) {
    if (listed === 1)
        return [ok(`${cluster.name} has one host, so no ports need to be open.`)];
    // With no bash to probe or no systemd to listen, a closed port would look open.
    const canProbe = async ({ connection, facts }) => facts.systemd &&
        (await connection.run('command -v bash && command -v systemd-socket-activate').catch(() => undefined))?.exitCode ===
            0;
    const able = await Promise.all(reached.map(canProbe));
    const hosts = reached.filter((_, index) => able[index]);
    const servers = hosts.filter(isServer);
    const tried = servers.length > 0 && hosts.length > 1 ? hosts.length : 0;
    const problems = await Promise.all(servers.map(server => checkServerPorts(server, hosts).catch(asFailure)));
    const skipped = `${(0,base_text/* count */.U9)(listed - tried, 'host')} could not be probed. That needs a login, bash and systemd, both there and on a server.`;
    const success = ok(`${(0,base_text/* count */.U9)(tried, 'host')} reach the servers' TCP ports. UDP 8472, which pods need, cannot be probed.`);
    return [...(tried > 0 ? orElse(problems.flat(), success) : []), ...(tried < listed ? [unchecked(skipped)] : [])];
}
async function checkServerPorts(server, hosts) {
    const { host, facts, connection } = server;
    const address = String(host.nodeIp ?? facts.k3s?.own['node-ip'] ?? facts.routeAddress ?? host.address).replace(/,.*/, '');
    const peers = (servers) => hosts.filter(each => each !== server && isServer(each) === servers).map(each => each.connection);
    const blocked = [
        ...(await findBlocked(connection, { address, ports: [portOf(server), ...ETCD_PORTS] }, peers(true))),
        ...(await findBlocked(connection, { address, ports: [portOf(server)] }, peers(false))),
    ];
    const hint = 'Open that in the firewall, or give the server a "nodeIp" that its peers can reach.';
    return blocked.map(({ from, ports }) => failed(`${from.where}: cannot reach port ${(0,base_text/* list */.p_)(ports.map(String))} of ${address}. ${hint}`));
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
            if (!(error instanceof ssh_errors/* SshError */.DZ))
                return [unchecked((0,base_errors/* messageOf */.bD)(error))];
            // Before k3s is installed, a closed port still shows that sshd allows forwarding.
            if (error.kind === 'forwarding')
                return [];
            if (error.kind !== 'forwarding-forbidden')
                return [unchecked(error.message)];
            return [
                access === 'tunnel'
                    ? failed(error.message)
                    : warning(`${error.message} Only "access: tunnel" and "nodepool forward" need it.`),
            ];
        }
    });
    return orElse((await Promise.all(tries)).flat(), ok(`Allowed on ${(0,base_text/* count */.U9)(servers.length, 'server')}.`));
}

;// CONCATENATED MODULE: ./src/providers/k3s/doctor/hosts.ts
// Checks that nodepool can log in to a cluster's hosts, and that they can run k3s.














/** A login passes these stages in order, and stops at the first that fails. */
const LOGIN_STAGES = ['connection', 'host keys', 'login keys', 'sudo'];
function stageOf(fault) {
    const kind = fault instanceof ssh_errors/* SshError */.DZ ? fault.kind : undefined;
    if (kind === 'host-key')
        return 'host keys';
    if (kind === 'authentication' || kind === 'settings')
        return 'login keys';
    return kind?.startsWith('sudo') ? 'sudo' : 'connection';
}
async function hosts_checkHosts(cluster, context) {
    const clusterContext = clusterContextOf(cluster, context);
    const all = await gatherPoolFacts(clusterContext, cluster.pools);
    const reached = all.flatMap(({ pool, host, facts }) => facts ? [{ pool, host, facts, connection: clusterContext.connect(host, pool.name) }] : []);
    // Before the ports are probed, which listens on them.
    const blankHostFailures = await checkBlankHosts(cluster, reached);
    const [unpinned, ports, forwarding, mirror] = await Promise.all([
        checkPinnedHostKeys(context, reached),
        network_checkPorts(cluster, reached, all.length),
        checkForwarding(cluster, reached),
        checkMirror(context, cluster, reached).catch(asFailure),
    ]);
    return findingsOf(cluster.name, {
        connection: resultsAt('connection', all, 'answered'),
        'host keys': [...resultsAt('host keys', all, 'presented a known host key'), ...unpinned],
        'login keys': resultsAt('login keys', all, 'accepted a login key'),
        sudo: resultsAt('sudo', all, 'allowed root access'),
        system: checkSystems(cluster, reached, blankHostFailures),
        ports,
        'TCP forwarding': forwarding,
        mirror,
    });
}
function resultsAt(stage, all, achievement) {
    const faults = all.flatMap(({ fault, facts }) => fault ?? facts?.sudoError ?? []);
    const failures = faults.filter(fault => stageOf(fault) === stage).map(fault => failed(fault.message));
    const untried = faults.filter(fault => LOGIN_STAGES.indexOf(stageOf(fault)) < LOGIN_STAGES.indexOf(stage)).length;
    const passed = all.length - failures.length - untried;
    return [
        ...failures,
        ...(untried > 0
            ? [unchecked(`${(0,base_text/* count */.U9)(untried, 'host')} did not get this far. Fix the failures above first.`)]
            : []),
        ...(passed > 0 ? [ok(`${(0,base_text/* count */.U9)(passed, 'host')} ${achievement}.`)] : []),
    ];
}
async function checkPinnedHostKeys({ knownHosts, credentials, env }, reached) {
    const known = new known_hosts/* KnownHosts */.BV(`${knownHosts.text}\n${credentials.knownHosts ?? ''}`);
    const routes = await Promise.all(reached.map(({ host }) => (0,ssh_route/* resolveRoute */.i)(host, env)));
    const names = routes.map(route => route.knownAs).filter(name => known.keysOf(name).length === 0);
    const hint = `A runner would refuse to connect. Run "nodepool pin", and commit ${knownHosts.path}.`;
    return names.length > 0 ? [warning(`Only this machine knows the key of ${(0,base_text/* list */.p_)(names, { max: 5 })}. ${hint}`)] : [];
}
/** Applies the plan's own checks, for the install or the upgrade that the pools file asks of each host. */
function checkSystems(cluster, reached, more = []) {
    if (reached.length === 0)
        return [unchecked('No host could be inspected.')];
    const failures = reached.flatMap(({ pool, host, facts, connection }) => {
        const version = pool.version ?? cluster.version;
        const versions = facts.k3s?.version === version ? [] : [version];
        const problems = hostProblems({ cluster, pool, host, facts, isNew: !facts.k3s, versions });
        return problems.map(problem => failed(`${connection.where}: ${problem}`));
    });
    return orElse([...failures, ...more], ok(`${(0,base_text/* count */.U9)(reached.length, 'host')} can run k3s.`));
}
/** The checks that an apply makes as root, just before it installs k3s. */
async function checkBlankHosts(cluster, reached) {
    const servers = cluster.pools.find(pool => pool.name === SERVERS);
    const checks = reached
        .filter(({ facts }) => !facts.mark && !facts.k3s && !facts.sudoError)
        .map(({ pool, connection }) => {
        const ports = portsOf(pool === servers ? 'server' : 'agent', apiPortOf(pool.config, undefined), pool.hosts.length);
        return checkBlankHost(connection, ports).then(() => [], asFailure);
    });
    return (await Promise.all(checks)).flat();
}
async function checkMirror({ credentials, env, clock }, cluster, reached) {
    const releases = new Releases(new Mirror(credentials.k3sMirror, env, clock), cluster.airgap);
    const versions = [...new Set(cluster.pools.map(pool => pool.version ?? cluster.version))];
    const architectures = [...new Set(reached.flatMap(({ facts }) => architectureOf(facts.machine) ?? []))];
    await releases.installer();
    for (const version of versions) {
        for (const architecture of architectures.length > 0 ? architectures : ['amd64']) {
            await releases.release(version, architecture);
        }
    }
    const source = credentials.k3sMirror ? 'The mirror has' : "k3s's official download sites have";
    return ok(`${source} the installer, and the checksums of ${(0,base_text/* list */.p_)(versions)}.`);
}

;// CONCATENATED MODULE: ./src/providers/option.ts
const ACCEPT_HOST_KEYS = {
    flags: '--accept-host-keys',
    description: 'trust the keys of unknown hosts without asking',
};

// EXTERNAL MODULE: ./src/ssh/private-keys.ts
var private_keys = __webpack_require__(19666);
;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/inventory.ts
/** The pool for agents that the inventory puts in no group. */
const WORKERS = 'workers';
/** A placeholder for the part of a value that only Ansible can evaluate. */
const UNKNOWN = '\u{fffd}';
/** Whether a name, or a `name=value`, may be or hold a credential. */
function looksSecret(text) {
    return /token|secret(?!s-encryption)|pass(?!through)|credential|vault|(access|api|join)[-_]?key|\bauth$|:\/\/[^/]*@/i.test(text);
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/settings.ts
// Which of the nodes' k3s settings go in the pools file. Adoption leaves all of them on the hosts; those in the file
// also reach the hosts that join later.







/** Settings for joining the cluster and for a node's identity. */
const JOIN_KEYS = /^(t|(agent-)?token(-file)?|server|cluster-init|node-(name|label|taint)|with-node-id)$/;
const PER_HOST_KEYS = /^(node-(ip|external-ip|(in|ex)ternal-dns)|(advertise|bind)-address)$/;
/** The k3s settings that the inventory specifies for a host. */
function inventorySettings({ flags = [], config = {} }) {
    // A secret that starts with a dash would be mistaken for the next flag.
    const followsSecret = (before = '') => /^-[-\w]+$/.test(before) && (before === '-t' || looksSecret(before));
    const words = flags.filter((_, index) => !followsSecret(flags[index - 1]));
    return mergeConfigs([parseConfig(JSON.stringify(config)), parseFlags(words)]);
}
/** The keys of one pool, from the settings of each of its nodes. */
function sharedSettings(all, note) {
    const config = {};
    const omitted = new Map();
    for (const key of new Set(all.flatMap(Object.keys).filter(each => !JOIN_KEYS.test(each)))) {
        const value = all[0]?.[key];
        const reason = reasonToOmit(key, all.map(own => valuesOf(own[key])));
        if (reason)
            omitted.set(reason, [...(omitted.get(reason) ?? []), key]);
        else if (value !== undefined)
            config[key] = value;
    }
    const shared = (key) => {
        const each = all.map(own => valuesOf(own[key])
            .flatMap(value => value.split(','))
            .filter(isCopyable));
        const common = [...new Set(each[0])].filter(value => each.every(own => own.includes(value)));
        if (each.flat().some(value => !common.includes(value)))
            omitted.set(DIFFERS, [...(omitted.get(DIFFERS) ?? []), key]);
        return common;
    };
    const keys = {
        labels: unlessEmpty(labelsOf(shared('node-label'))),
        taints: unlessEmpty(shared('node-taint').filter(parseTaint)),
        config: unlessEmpty(config),
    };
    for (const [reason, names] of omitted)
        note(`kept on the hosts, but not in the file, ${reason}: ${(0,base_text/* list */.p_)(names.sort())}.`);
    return keys;
}
const DIFFERS = 'because it differs between hosts';
function reasonToOmit(key, values) {
    if ([key, ...values.flat()].some(looksSecret))
        return 'because it may contain a secret';
    if (values.flat().some(value => value.includes(UNKNOWN)))
        return 'because only Ansible can evaluate it';
    if (PER_HOST_KEYS.test(key) || values.some(own => !(0,json/* sameJson */.Vk)(own, values[0])))
        return DIFFERS;
    return k3sConfig.safeParse({ [key]: '' }).success ? undefined : 'because a pools file cannot set it';
}
/** SkyPilot labels each worker with its address for its own lookups, so that label is not imported. */
function isCopyable(value) {
    return !value.startsWith('skypilot-ip=');
}
function labelsOf(pairs) {
    const entries = pairs.map((pair) => [pair.replace(/=.*/, ''), pair.replace(/^[^=]*=?/, '')]);
    return Object.fromEntries(entries.filter(entry => labels.safeParse(Object.fromEntries([entry])).success));
}
/** All or nothing: partial registries in the file would overwrite the complete registries.yaml on the hosts. */
function sharedRegistries(all, note) {
    if (all.every(own => own === undefined))
        return undefined;
    const content = registries.safeParse(all[0]).data;
    const text = JSON.stringify(content) ?? '';
    if (content && all.every(own => (0,json/* sameJson */.Vk)(own, all[0])) && !looksSecret(text) && !text.includes(UNKNOWN)) {
        return unlessEmpty(content);
    }
    note('registries.yaml is kept on the hosts, but not in the file, because it contains credentials or differs between hosts.');
    return undefined;
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/cluster-keys.ts
// Converts a k3s cluster's nodes to the keys of a pools file. Does no I/O.








function k3sKeys({ name, nodes, ...keys }, notes) {
    const noteOn = (target) => (text) => void notes.push(`${target}: ${text}`);
    const servers = nodes.filter(node => node.pool === SERVERS);
    if (!SERVER_COUNTS.includes(servers.length)) {
        const hint = 'Add or remove one with the tool that created the cluster, or list those that are missing.';
        throw new base_errors/* UserError */.yo(`${name} has ${(0,base_text/* count */.U9)(servers.length, 'server')}, but nodepool supports 1, 3, 5 or 7. ${hint}`);
    }
    const versions = [...new Set(servers.map(server => server.version))].sort(compareTags);
    const version = versions.at(-1) ?? '';
    if (versions.length > 1)
        noteOn(name)(`its servers run ${(0,base_text/* list */.p_)(versions)}, so the first plan also upgrades the older ones.`);
    const ssh = sharedLogin(nodes.map(node => node.target));
    const keysOf = (pool, members) => ({
        hosts: members.map(node => hostOf(node.target, ssh)),
        ...sharedSettings(members.flatMap(({ settings }) => (settings ? [settings] : [])), noteOn(`${name}/${pool}`)),
    });
    const pools = {};
    for (const { group, agentVersion, members } of groupAgents(nodes)) {
        const pool = nameFrom(group, Object.keys(pools));
        const order = compareTags(agentVersion, version);
        if (order < 0)
            noteOn(`${name}/${pool}`)(`it runs ${agentVersion}, and stays on that version until you remove its "version" key.`);
        if (order > 0)
            noteOn(`${name}/${pool}`)(`it runs ${agentVersion}, which is newer than its servers. Raise the cluster's "version".`);
        pools[pool] = { ...keysOf(pool, members), version: order < 0 ? agentVersion : undefined };
    }
    const { config: serverConfig, ...asPool } = keysOf(SERVERS, servers);
    return {
        provider: 'k3s',
        version,
        adopt: true,
        ...keys,
        ssh: unlessEmpty(ssh),
        registries: sharedRegistries(nodes.filter(node => node.settings).map(node => node.registries), noteOn(name)),
        servers: (asPool.labels ?? asPool.taints) ? asPool : asPool.hosts,
        serverConfig,
        pools: unlessEmpty(pools),
    };
}
/** A pool has one version, so a group with mixed versions is split. The newest agents keep the group's name. */
function groupAgents(nodes) {
    const groups = new Map();
    for (const node of nodes.filter(({ pool }) => pool !== SERVERS).sort((a, b) => compareTags(b.version, a.version))) {
        const key = `${node.pool} ${node.version}`;
        const group = groups.get(key) ?? { group: node.pool, agentVersion: node.version, members: [] };
        group.members.push(node);
        groups.set(key, group);
    }
    return groups.values();
}
function sharedLogin([first, ...others]) {
    const shared = (key) => others.every(other => other[key] === first?.[key]) ? first?.[key] : undefined;
    return { user: shared('user'), port: shared('port'), jump: shared('jump') };
}
function hostOf({ address, user, port, jump }, shared) {
    const endpoint = (0,config_host/* formatEndpoint */.T0)({
        address,
        user: shared.user ? undefined : user,
        port: shared.port ? undefined : port,
    });
    return jump && !shared.jump ? { address: endpoint, ssh: { jump } } : endpoint;
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory-clusters.ts
// Imports the k3s clusters of an inventory, from what the hosts report or, offline, from the inventory alone.






/** `find` returns the nodes and settings of one of the inventory's clusters. */
async function importK3s(inventory, env, find) {
    const imports = inventory.clusters.map(async (cluster) => {
        const notes = loginNotes(cluster, await findAliases(cluster, env));
        // SkyPilot also uses a tunnel, so its hosts may have only the SSH port open.
        const needsTunnel = inventory.tool === 'skypilot' || cluster.hosts.some(({ target }) => target.jump);
        const found = await find(cluster, notes);
        const access = needsTunnel && !found.apiAddress ? 'tunnel' : undefined;
        return { name: cluster.name, keys: k3sKeys({ ...found, access }, notes), notes };
    });
    const results = await (0,base_errors/* allOrThrow */.Fp)(imports);
    return {
        clusters: Object.fromEntries(results.map(({ name, keys }) => [name, keys])),
        notes: [...inventory.notes, ...results.flatMap(result => result.notes)],
    };
}
function clusterFromInventory({ tool }, cluster, stated, notes) {
    const { name, hosts, apiAddress } = cluster;
    const nodes = hosts.map(host => {
        const version = k3sVersion.safeParse(stated ?? host.version).data;
        if (version)
            return { ...host, version, settings: inventorySettings(host) };
        throw new base_errors/* UserError */.yo('With --offline, give the hosts\' version: --k3s-version VERSION, as "k3s --version" prints it.');
    });
    if (tool === 'skypilot' && hosts.length >= 3) {
        const hint = 'If "kubectl get nodes" shows three, move the next two hosts to "servers".';
        notes.push(`${name}: only the first host is imported as a server, although newer SkyPilot releases set up three. ${hint}`);
    }
    if (tool === 'ansible')
        notes.push(`${name}: ${GPU_NOTE}`);
    return { name, nodes, apiAddress, gpu: tool === 'ansible' ? false : undefined };
}
const GPU_NOTE = '"gpu: false" keeps the first plan from installing the NVIDIA GPU Operator. Remove the key to install it.';
async function findAliases({ hosts }, env) {
    const routes = await Promise.all(hosts.map(({ target }) => (0,ssh_route/* resolveRoute */.i)({ address: target.address }, env)));
    return routes
        .filter(route => route.hostname !== route.address.toLowerCase() && route.hostname !== route.address)
        .map(route => route.address);
}
/** SkyPilot ignores its own `user` for an ssh-config alias, whereas a pools file's would override the alias's. */
async function dropLoginsOfAliases(inventory, env) {
    if (inventory.tool !== 'skypilot')
        return inventory;
    const clusters = inventory.clusters.map(async (cluster) => {
        const aliases = await findAliases(cluster, env);
        const hosts = cluster.hosts.map(host => aliases.includes(host.target.address)
            ? { ...host, target: { address: host.target.address }, keyFile: undefined }
            : host);
        return { ...cluster, hosts };
    });
    return { ...inventory, clusters: await Promise.all(clusters) };
}
function loginNotes({ name, hosts }, aliases) {
    const keyFiles = [...new Set(hosts.flatMap(host => host.keyFile ?? []))].map(file => file.includes('\n') ? 'the key' : file);
    const passwords = new Set(hosts.flatMap(host => host.password ?? []));
    const hasNoUser = hosts.some(({ target }) => !target.user && !aliases.includes(target.address));
    return [
        keyFiles.length > 0 &&
            `SSH keys are not copied. Add ${(0,base_text/* list */.p_)(keyFiles, { max: 5 })} to ssh-agent, or put the private key in NODEPOOL_SSH_KEY.`,
        passwords.size === 1 && 'the sudo password is not copied. Set NODEPOOL_SUDO_PASSWORD.',
        passwords.size > 1 && 'the sudo passwords are not copied. Set NODEPOOL_SUDO_PASSWORDS, by address.',
        aliases.length > 0 &&
            `a GitHub runner has no ~/.ssh/config. To use one, replace these aliases with addresses: ${(0,base_text/* list */.p_)(aliases, { max: 5 })}.`,
        hasNoUser &&
            'some hosts have no user, so each person logs in as themselves. For a GitHub runner, add "ssh: {user: NAME}".',
    ].flatMap(note => (note ? `${name}: ${note}` : []));
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/discover-cluster.ts
// Finds out over SSH what an inventory's hosts run. It changes nothing on them.


















const OFFLINE = 'To import without connecting to the hosts, add --offline --k3s-version VERSION.';
/** A pools file that is used only to connect to the hosts. Its version and roles are placeholders. */
function provisionalFile({ clusters }, owner) {
    const entries = clusters.map(({ name, hosts }) => {
        const [first, ...others] = hosts.map(({ target: { address, ...ssh } }) => ({ address, ssh }));
        return [
            name,
            { provider: 'k3s', version: '0.0.0', adopt: true, servers: [first], pools: { [WORKERS]: { hosts: others } } },
        ];
    });
    const text = JSON.stringify({ name: owner, clusters: Object.fromEntries(entries) });
    return parsePoolsFileWith('the inventory', text, [{ name: 'k3s', readCluster: readK3sCluster }]);
}
/** The user's credentials plus, for this command only, the keys and sudo passwords that the inventory names. */
async function loadInventoryCredentials({ clusters }, { credentials, env }) {
    const hosts = clusters.flatMap(cluster => cluster.hosts);
    const keys = [...new Set(hosts.flatMap(host => host.keyFile ?? []))].map(async (path) => {
        try {
            const text = await (0,promises_.readFile)(path.replace(/^~(?=\/)/, () => (0,ssh_route/* homeOf */.l)(env)), 'utf8');
            return (0,private_keys/* parsePrivateKeys */.P)(text, path, credentials.sshKeyPassphrase).length > 0 ? text : '';
        }
        catch {
            // ssh-agent may hold the key. If not, the login error lists the keys that were tried.
            return '';
        }
    });
    const hasOwn = credentials.sudoPassword !== undefined || Object.keys(credentials.sudoPasswords).length > 0;
    const passwords = hosts.flatMap(({ target, password }) => password ? [[target.address, password]] : []);
    return {
        ...credentials,
        sshKey: [credentials.sshKey, ...(await Promise.all(keys))].filter(Boolean).join('\n') || undefined,
        sudoPasswords: hasOwn ? credentials.sudoPasswords : Object.fromEntries(passwords),
    };
}
async function discoverCluster(cluster, context, listed, notes) {
    const { name } = listed;
    const clusterContext = clusterContextOf(cluster, context);
    const { observed } = await observe_observe(clusterContext);
    const builder = {
        ...clusterContext,
        scope: EVERYTHING,
        observed,
        channels: new Map(),
        problems: [],
        warnings: [],
        notes: [],
        skipped: [],
    };
    const observedNodes = observedNodesOf(builder);
    throwIfProblems(builder);
    const sshErrors = observed.listed.flatMap(({ fault }) => fault?.message ?? []);
    if (!observed.apiState) {
        const cause = observed.apiError?.message ?? `${name}: none of its reachable hosts runs k3s.`;
        throw new base_errors/* UserError */.yo([...sshErrors, `${cause} ${OFFLINE}`].join('\n'), { output: observed.apiError?.output });
    }
    const running = observedNodes.filter(observedNode => observedNode.facts.k3s);
    const unclaimed = new Map([...observed.apiState.nodes].filter(([node]) => !running.some(observedNode => observedNode.name === node)));
    const byEndpoint = new Map(observedNodes.map(observedNode => [(0,config_host/* endpointOf */.X5)(observedNode.host), observedNode]));
    const nodes = listed.hosts.flatMap(host => {
        const observedNode = byEndpoint.get((0,config_host/* endpointOf */.X5)(host.target));
        if (observedNode?.facts.k3s)
            return [nodeOf(host, observedNode)];
        const { address } = host.target;
        const node = observedNode
            ? undefined
            : [...unclaimed.values()].find(each => [each.name, each.address].includes(address));
        const state = observedNode ? 'does not run k3s' : 'is unreachable';
        const consequence = node
            ? 'Plans skip it until it is reachable'
            : 'It is not imported. Add it to a pool to join it to the cluster';
        notes.push(`${name}: ${(0,config_host/* formatEndpoint */.T0)(host.target)} ${state}. ${consequence}.`);
        unclaimed.delete(node?.name ?? '');
        return node ? [{ target: host.target, pool: poolOf(host, node.isServer), version: node.version }] : [];
    });
    if (unclaimed.size > 0) {
        notes.push(`${name}: nodes that are not in the inventory are not imported: ${(0,base_text/* list */.p_)([...unclaimed.keys()], { max: 10 })}.`);
    }
    const marked = running.find(observedNode => observedNode.ownership === 'to-adopt' && observedNode.facts.mark)?.facts
        .mark;
    if (marked)
        notes.push(`${name}: nodepool manages it already, as ${marked.cluster} of ${marked.owner}. An apply transfers its ownership to this file.`);
    const getsOperator = gpuTasks(builder, running).length > 0;
    if (getsOperator)
        notes.push(`${name}: ${GPU_NOTE}`);
    const isInCertificate = nodes.every(({ pool, settings }) => pool !== SERVERS || valuesOf(settings?.['tls-san']).includes(listed.apiAddress ?? ''));
    if (listed.apiAddress && !isInCertificate) {
        notes.push(`${name}: the API server's certificate does not include ${listed.apiAddress}. Setting "apiAddress" restarts the servers.`);
    }
    return {
        name,
        nodes,
        apiAddress: isInCertificate ? listed.apiAddress : undefined,
        gpu: getsOperator ? false : undefined,
    };
}
function poolOf({ pool }, isServer) {
    return isServer ? SERVERS : pool === SERVERS ? WORKERS : pool;
}
function nodeOf(host, { facts: { k3s }, kubeNode: node, name, where }) {
    if (!node)
        throw new base_errors/* UserError */.yo(`${where}: the cluster has no node "${name}". Start k3s on the host, or uninstall it.`);
    return {
        target: host.target,
        pool: poolOf(host, k3s?.role === 'server'),
        version: node.version,
        settings: withoutRemovedMetadata({ ...k3s?.own, ...k3s?.settings }, node),
        registries: k3s?.registries?.content,
    };
}
/** k3s applies labels and taints only when a node first joins, so they may have been removed since. */
function withoutRemovedMetadata(settings, node) {
    const present = [...Object.entries(node.labels).map(pair => pair.join('=')), ...node.taints.map(formatTaint)];
    const kept = (key) => valuesOf(settings[key])
        .flatMap(value => value.split(','))
        .filter(value => present.includes(value));
    return { ...settings, 'node-label': kept('node-label'), 'node-taint': kept('node-taint') };
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/choose-clusters.ts




/** Selects the clusters to import, and gives each a valid name. */
function chooseClusters(inventory, path, { pool, cluster: stated }) {
    const all = inventory.clusters.map(each => each.name);
    const picked = inventory.clusters.filter(each => pool === undefined || each.name === pool);
    if (picked.length === 0) {
        const hint = (0,base_text/* didYouMean */.au)(pool ?? '', all) || ` It has ${(0,base_text/* list */.p_)(all, { max: 12 }) || 'none'}.`;
        throw new base_errors/* UserError */.yo(`${path} has no pool ${pool === undefined ? 'with hosts' : JSON.stringify(pool)}.${hint}`);
    }
    if (stated && picked.length > 1)
        throw new base_errors/* UserError */.yo(`--cluster names one cluster. Choose it with --pool: ${(0,base_text/* list */.p_)(all, { max: 12, conjunction: 'or' })}.`);
    rejectDuplicateHosts(picked, path);
    const names = [];
    const notes = [...inventory.notes];
    const clusters = picked.map(each => {
        const given = nameFrom(stated ?? each.name, names);
        if (given !== (stated ?? each.name))
            notes.push(`${JSON.stringify(stated ?? each.name)} is not a valid cluster name, so it is imported as ${given}.`);
        names.push(given);
        return { ...each, name: given };
    });
    return { ...inventory, clusters, notes };
}
function rejectDuplicateHosts(clusters, path) {
    const seen = new Set();
    for (const { target } of clusters.flatMap(cluster => cluster.hosts)) {
        const hint = clusters.length > 1 ? 'Remove one, or import one pool with --pool.' : 'Remove one.';
        if (seen.has((0,config_host/* endpointOf */.X5)(target)))
            throw new base_errors/* UserError */.yo(`${path} lists ${target.address} twice. ${hint}`);
        seen.add((0,config_host/* endpointOf */.X5)(target));
    }
}

// EXTERNAL MODULE: ./src/base/files.ts
var base_files = __webpack_require__(26774);
;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/shell-words.ts
const PIECE = /\s+|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\#]+|#)/sy;
/** Splits text as a shell would, expanding nothing. Undefined if a quote is left open. */
function shellWords(text, { comments = false } = {}) {
    const words = [];
    let inWord = false;
    for (let at = 0; at < text.length; at = PIECE.lastIndex) {
        PIECE.lastIndex = at;
        const match = PIECE.exec(text);
        if (!match)
            return undefined;
        const [, single, double, escaped, bare] = match;
        if (comments && bare === '#')
            break;
        const piece = single ?? double?.replace(/\\(["\\])/g, '$1') ?? (escaped === '\n' ? undefined : escaped) ?? bare;
        if (piece !== undefined)
            words.push((inWord ? words.pop() : '') + piece);
        inWord = piece !== undefined;
    }
    return words;
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-host.ts
// One host of a k3s-ansible inventory, from the variables that apply to it.






function readAnsibleHost(variables, pool, position) {
    const role = pool === SERVERS ? 'server' : 'agent';
    const args = `extra_${role}_args`;
    const flags = shellWords(variables.text(args) ?? '');
    if (!flags || flags.some(word => word.includes(UNKNOWN)))
        variables.markUnresolved(args);
    const version = variables.known('k3s_version');
    return {
        target: ansible_host_targetOf(variables, position),
        pool,
        keyFile: variables.known('ansible_ssh_private_key_file', 'ansible_private_key_file'),
        password: variables.known('ansible_become_password', 'ansible_become_pass', 'ansible_sudo_pass'),
        flags,
        config: variables.document(`${role}_config_yaml`),
        registries: variables.document('registries_config_yaml'),
        version: parseK3sVersion(version ?? '') ? version : variables.markUnresolved('k3s_version'),
    };
}
function ansible_host_targetOf(variables, position) {
    const invalid = (name, what) => new ConfigError([
        { ...position, message: `the ${name} of this host is not ${what}. Replace it with a valid literal value.` },
    ]);
    const address = variables.text('ansible_ssh_host', 'ansible_host')?.trim() ?? '';
    if (!(0,config_host/* isAddress */.PW)(address))
        throw invalid('ansible_host', 'an address or a DNS name');
    const user = variables.known('ansible_ssh_user', 'ansible_user');
    if (!config_host/* ssh */.hI.safeParse({ user }).success)
        throw invalid('ansible_user', 'a login name');
    const login = config_host/* ssh */.hI.safeParse({ port: variables.known('ansible_ssh_port', 'ansible_port') });
    if (!login.success)
        throw invalid('ansible_port', 'a port');
    const jump = ['ansible_ssh_common_args', 'ansible_ssh_extra_args']
        .map(name => jumpIn(variables.known(name) ?? '') ?? variables.markUnresolved(name))
        .find(Boolean);
    return { address, user, port: login.data?.port === 22 ? undefined : login.data?.port, jump };
}
/** From `-J`, `ProxyJump`, or the `ProxyCommand` that Ansible's own documentation gives. */
function jumpIn(options) {
    const words = shellWords(options) ?? [];
    const chains = words.flatMap((word, index) => {
        const proxy = /^(?:-o)?ProxyCommand[= ]ssh (.*)/i.exec(word)?.[1];
        if (proxy)
            return hopIn(proxy) ?? [];
        return (word === '-J' ? words[index + 1] : /^(?:-J|(?:-o)?ProxyJump[= ])(.+)/i.exec(word)?.[1]) ?? [];
    });
    return config_host/* ssh */.hI.safeParse({ jump: chains[0] }).data?.jump;
}
function hopIn(command) {
    const valued = /(?<=^| )-[a-z]*?([Wplio]) ?(\S+)/g;
    const options = new Map(Array.from(command.matchAll(valued), ([, name, value]) => [name, value]));
    const [name, ...others] = command
        .replace(valued, '')
        .split(' ')
        .filter(word => word && !word.startsWith('-'));
    const hop = options.has('W') && others.length === 0 ? (0,config_host/* parseEndpoint */.Bk)(name ?? '') : undefined;
    const port = options.has('p') ? Number(options.get('p')) : undefined;
    return hop && (0,config_host/* formatEndpoint */.T0)({ user: options.get('l'), port, ...hop });
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/host-pattern.ts
// How an Ansible inventory writes hosts: `gpu-[01:12].lab`, `rack-[a:c]`, `10.0.0.[10:30:2]:2222`.

const RANGE = /\[(?:(\d*):(\d+)|([a-z]):([a-z]))(?::(\d+))?\]/i;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
function expandHostPattern(pattern) {
    const [, bracketed, plain, port] = /^(?:\[([\da-f:.]*:[\da-f:.]*:[\da-f:.]*)\]|((?:[^:[\]]|\[[^\]]*\])+)):(\d+)$/i.exec(pattern) ?? [];
    if (bracketed)
        return { names: [bracketed], port };
    let names = [''];
    let rest = plain ?? pattern;
    for (let range = RANGE.exec(rest); range; range = RANGE.exec(rest)) {
        const values = host_pattern_valuesOf(range);
        if (values.length === 0)
            return { error: 'this range is empty. Write it as [01:12] or [a:f], lowest first.' };
        if (names.length * values.length > config_host/* MAX_HOSTS */.pS)
            return { error: 'this range is over the limit of 5,000 hosts.' };
        const before = rest.slice(0, range.index);
        names = names.flatMap(name => values.map(value => name + before + value));
        rest = rest.slice(range.index + range[0].length);
    }
    names = names.map(name => name + rest);
    return /^[-\w.:]+$/.test(names[0] ?? '')
        ? { names, port }
        : { error: 'this is not a host or a range of hosts. Correct it.' };
}
function host_pattern_valuesOf([, first = '', last, firstLetter = '', lastLetter = '', stride = '1']) {
    const [from, to] = last ? [Number(first), Number(last)] : [LETTERS.indexOf(firstLetter), LETTERS.indexOf(lastLetter)];
    const step = Number(stride);
    const length = step > 0 ? Math.min(config_host/* MAX_HOSTS */.pS + 1, Math.floor((to - from) / step) + 1) : 0;
    const width = first.startsWith('0') ? first.length : 0;
    return Array.from({ length }, (_, index) => from + index * step).map(value => last ? String(value).padStart(width, '0') : LETTERS.charAt(value));
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-groups.ts
// An Ansible inventory's groups, hosts and variables, whichever form they were written in.



class AnsibleGroups {
    groups = new Map();
    hosts = new Map();
    group(name) {
        const group = this.groups.get(name) ?? { hosts: new Set(), children: new Set(), variables: {} };
        this.groups.set(name, group);
        return group;
    }
    addVariables(name, variables) {
        const group = this.group(name);
        group.variables = { ...group.variables, ...variables };
    }
    addHosts(group, pattern, own, position) {
        const expansion = expandHostPattern(pattern);
        if ('error' in expansion)
            throw new ConfigError([{ ...position, message: expansion.error }]);
        for (const name of expansion.names) {
            const known = this.hosts.get(name);
            const variables = { ...known?.variables, ...(expansion.port && { ansible_port: expansion.port }), ...own };
            this.hosts.set(name, { position, ...known, variables });
            this.group(group).hosts.add(name);
        }
        if (this.hosts.size <= config_host/* MAX_HOSTS */.pS)
            return;
        throw new ConfigError([{ ...position, message: 'the inventory is over the limit of 5,000 hosts. Split it.' }]);
    }
    /** The hosts of a group and its descendants, each mapped to the last of these groups that lists it. */
    membersOf(name) {
        const below = new Set([name]);
        const members = new Map();
        for (const each of below) {
            for (const host of this.groups.get(each)?.hosts ?? [])
                members.set(host, each);
            for (const child of this.groups.get(each)?.children ?? [])
                below.add(child);
        }
        return members;
    }
    /** The groups in Ansible's order of variable precedence, lowest first: parents before children, then by name. */
    ranked() {
        const depths = new Map([...this.groups.keys()].map(name => [name, 0]));
        // The bound stops cyclic groups from looping forever. No real inventory is nested this deeply.
        for (let round = 0; round < 20; round++) {
            for (const [name, { children }] of this.groups) {
                for (const child of children)
                    depths.set(child, Math.max(depths.get(child) ?? 0, (depths.get(name) ?? 0) + 1));
            }
        }
        const names = [...this.groups.keys()].filter(name => name !== 'all').sort();
        names.sort((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0));
        return ['all', ...names].map(name => {
            const members = this.membersOf(name);
            return { name, variables: this.group(name).variables, has: host => name === 'all' || members.has(host) };
        });
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-ini.ts



const SECTION = /^\[([^\s:[\]]+)(?::(\w+))?\]\s*(?:[#;].*)?$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)\s*=(.*)$/s;
function isIni(text) {
    const first = /^[ \t]*[^\s#;].*/m.exec(text)?.[0].trim() ?? '';
    const isYaml = /^(---|%|\{|[^\s=]+:(\s|$))/.test(first);
    return !isYaml && text.split(/\r\n?|\n/).some(line => SECTION.test(line.trim()));
}
function readIniInventory(file, text) {
    const groups = new AnsibleGroups();
    let [group, part] = ['ungrouped', 'hosts'];
    for (const [index, line] of text
        .split(/\r\n?|\n/)
        .map(each => each.trim())
        .entries()) {
        if (/^([#;]|$)/.test(line))
            continue;
        const position = { file, line: index + 1, column: 1 };
        const syntaxError = (message) => new ConfigError([{ ...position, message }]);
        const section = SECTION.exec(line);
        if (section) {
            [, group = '', part = 'hosts'] = section;
            if (!['hosts', 'vars', 'children'].includes(part))
                throw syntaxError('write [name], [name:vars] or [name:children].');
            groups.group(group);
        }
        else if (part === 'vars') {
            const [, name, value = ''] = ASSIGNMENT.exec(line) ?? [];
            if (name === undefined)
                throw syntaxError('this is not a variable. Write name=value.');
            groups.addVariables(group, { [name]: unquoted(value.trim()) });
        }
        else {
            const [name, ...words] = shellWords(line, { comments: true }) ?? [];
            if (name === undefined)
                throw syntaxError('this line has an unclosed quote. Close it.');
            const pairs = words.map((word) => {
                const [, variable, value = ''] = ASSIGNMENT.exec(word) ?? [];
                if (variable === undefined)
                    throw syntaxError('only name=value may follow the name. Put a value with spaces in quotes.');
                return [variable, value];
            });
            if (part === 'hosts')
                groups.addHosts(group, name, Object.fromEntries(pairs), position);
            else if (group !== 'all')
                groups.group(group).children.add(name);
        }
    }
    return groups;
}
/** Ansible reads a value as a Python literal where it is one, so a comment may follow a string or a number. */
function unquoted(value) {
    const [, single, double, number] = /^(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"|(\d+))\s*(?:#.*)?$/.exec(value) ?? [];
    return ((single ?? double)?.replace(/\\([n"'\\])/g, (_, letter) => (letter === 'n' ? '\n' : letter)) ??
        number ??
        value);
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/foreign-yaml.ts

function readForeignYaml(path, content) {
    // Ansible's YAML tags are replaced by spaces to keep positions. A vault value is still recognisable by its header.
    const text = content.replace(/(?<=[:-] )!(vault|unsafe)(?=\s)/g, tag => ' '.repeat(tag.length));
    return new YamlDocument(path, text);
}
/** A scalar as it was typed. Undefined if it is empty or not a scalar. */
function textOf(value) {
    const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    return isScalar && value !== '' ? String(value) : undefined;
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-variables.ts



/** The limit on `{{ name }}` substitutions in one value, which stops variables that refer to each other. */
const MAX_SUBSTITUTIONS = 50;
/** A host's variables. It remembers which were used, so that the others can be listed. */
class HostVariables {
    #variables;
    #used = new Set(['inventory_hostname']);
    #unresolved = new Set();
    constructor(host, variables) {
        this.#variables = { inventory_hostname: host, ansible_host: host, ...variables };
    }
    /** The variables that no host used, and those that could not be resolved for some host. */
    static unusedNames(hosts) {
        const used = new Set(hosts.flatMap(host => [...host.#used]));
        return hosts.flatMap(host => Object.entries(host.#variables).flatMap(([name, value]) => (value ?? '') !== '' && (host.#unresolved.has(name) || !used.has(name)) ? name : []));
    }
    /** The first of these that is set, with `UNKNOWN` for each expression that is more than a variable's name. */
    text(...names) {
        for (const name of names)
            this.#used.add(name);
        return names.map(name => this.#expand(name, { left: MAX_SUBSTITUTIONS })).find(value => value !== undefined);
    }
    /** Like `text`, but a value that is partly unknown is marked as unresolved and returned as undefined. */
    known(...names) {
        const value = this.text(...names);
        return value?.includes(UNKNOWN) ? this.markUnresolved(...names) : value;
    }
    markUnresolved(...names) {
        for (const name of names)
            this.#unresolved.add(name);
    }
    /** A variable that holds a YAML document. */
    document(name) {
        const text = this.text(name);
        try {
            const value = text === undefined ? undefined : readForeignYaml(name, text).value;
            return (0,json/* isRecord */.u4)(value) ? value : this.markUnresolved(name);
        }
        catch {
            return this.markUnresolved(name);
        }
    }
    #expand(name, budget) {
        const text = flatten(Object.hasOwn(this.#variables, name) ? this.#variables[name] : undefined);
        if (text !== undefined && /\{%|^\s*\$ANSIBLE_VAULT/.test(text))
            return UNKNOWN;
        return text?.replace(/\{\{([^{}]*)\}\}|\{\{.*/gs, (_, expression) => {
            const other = expression?.trim() ?? '';
            if (looksSecret(other) || !Object.hasOwn(this.#variables, other) || budget.left-- <= 0)
                return UNKNOWN;
            this.#used.add(other);
            return this.#expand(other, budget) ?? '';
        });
    }
}
function flatten(value) {
    if (Array.isArray(value))
        return value.flatMap(item => textOf(item) ?? []).join(' ');
    return (0,json/* isRecord */.u4)(value) ? JSON.stringify(value, undefined, 1) : textOf(value);
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-yaml.ts




function readYamlInventory(path, text) {
    const groups = new AnsibleGroups();
    function readGroup(name, field) {
        const group = groups.group(name);
        groups.addVariables(name, variablesIn(field.at('vars')));
        for (const [pattern, host] of namesIn(field.at('hosts'))) {
            groups.addHosts(name, pattern, variablesIn(host), host.document.locate(host.path, 'key'));
        }
        for (const [childName, child] of namesIn(field.at('children'))) {
            // Every group is below "all", whether or not the file says so.
            if (name !== 'all')
                group.children.add(childName);
            readGroup(childName, child);
        }
    }
    Field.read(readForeignYaml(path, text), root => {
        for (const [name, field] of (0,json/* isRecord */.u4)(root.value) ? root.entries() : [])
            readGroup(name, field);
    });
    return groups;
}
/** Ansible accepts a single name in place of a mapping. */
function namesIn(field) {
    const lone = textOf(field.value);
    return lone === undefined ? field.entries() : [[lone, field]];
}
function variablesIn({ value }) {
    return (0,json/* isRecord */.u4)(value) ? value : {};
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible.ts
// An inventory of k3s-ansible, in YAML or INI.











const ROLE_GROUPS = {
    server: /^(k3s[-_])?(server|master|control[-_]?plane)s?$/,
    agent: /^(k3s[-_])?(agent|node|worker)s?$/,
};
/** These configure Ansible itself, so leaving them out needs no note. */
const RUNNER_VARIABLES = /^(ansible_(become|become_method|python_interpreter)|(server|agent)_group|user_kubectl)$/;
const ENCRYPTED = /^\s*\$ANSIBLE_VAULT/;
function parseAnsible(path, text, files = []) {
    if (ENCRYPTED.test(text))
        throw new base_errors/* UserError */.yo(`${path} is encrypted. Import a copy from "ansible-vault view".`);
    const groups = isIni(text) ? readIniInventory(path, text) : readYamlInventory(path, text);
    const notes = [];
    const everyHost = variablesByHost(groups, readVariablesFiles(files, groups, notes));
    const [servers, agents] = [membersWithRole('server', groups, everyHost), membersWithRole('agent', groups, everyHost)];
    if (servers.size === 0) {
        throw new base_errors/* UserError */.yo(`${path} has no hosts in a group "server" or "master". Set server_group to your group's name.`);
    }
    const members = [...groups.hosts].flatMap(([name, { position }]) => {
        const pool = servers.has(name) ? SERVERS : agents.get(name);
        if (pool === undefined)
            return [];
        const variables = new HostVariables(name, everyHost.get(name) ?? {});
        return [{ variables, host: readAnsibleHost(variables, pool, position) }];
    });
    const others = [...groups.hosts.keys()].filter(name => !servers.has(name) && !agents.has(name));
    if (others.length > 0)
        notes.push(`Not imported, because they are neither servers nor agents: ${(0,base_text/* list */.p_)(others, { max: 10 })}.`);
    const hosts = members.map(({ host }) => host);
    // The default api_endpoint is an expression for the first server, which needs no `apiAddress`.
    const [endpoint = ''] = members.map(({ variables }) => variables.text('api_endpoint', 'apiserver_endpoint'));
    const [name = 'k3s'] = members.map(({ variables }) => variables.known('cluster_context'));
    const isOwnAddress = (0,config_host/* isAddress */.PW)(endpoint) && !hosts.some(({ target }) => target.address === endpoint);
    notes.push(...unusedNotes(HostVariables.unusedNames(members.map(({ variables }) => variables))));
    return { tool: 'ansible', clusters: [{ name, hosts, apiAddress: isOwnAddress ? endpoint : undefined }], notes };
}
function readVariablesFiles(files, groups, notes) {
    const read = new Map();
    for (const { of, path, content } of files) {
        const [folder, name = ''] = of.split('/');
        if (name !== 'all' && !(folder === 'group_vars' ? groups.groups : groups.hosts).has(name))
            continue;
        if (ENCRYPTED.test(content))
            notes.push(`${path} is encrypted, and was not read.`);
        const { value } = readForeignYaml(path, content);
        if ((0,json/* isRecord */.u4)(value))
            read.set(of, { ...read.get(of), ...value });
    }
    return read;
}
/** In Ansible's order of precedence. */
function variablesByHost(groups, files) {
    const ranked = groups.ranked();
    const entries = [...groups.hosts].map(([host, { variables }]) => {
        const own = ranked.filter(group => group.has(host));
        const layers = [
            ...own.map(group => group.variables),
            ...own.map(group => files.get(`group_vars/${group.name}`)),
            variables,
            files.get(`host_vars/${host}`),
        ];
        return [host, Object.fromEntries(layers.flatMap(layer => Object.entries(layer ?? {})))];
    });
    return new Map(entries);
}
/** Maps each host with the role to its pool: the child group that lists it, if there is one. */
function membersWithRole(role, groups, everyHost) {
    const stated = [...everyHost.values()].map(variables => textOf(variables[`${role}_group`])).find(Boolean);
    const matching = [...groups.groups.keys()].filter(name => ROLE_GROUPS[role].test(name));
    // k3s-ansible uses one group per role. Another match, such as "nodes", may hold machines outside the cluster.
    const name = stated ?? (matching.includes(role) ? role : (matching[0] ?? role));
    return new Map([...groups.membersOf(name)].map(([host, group]) => [host, group === name ? WORKERS : group]));
}
function unusedNotes(unused) {
    const names = [...new Set(unused)].filter(name => /^\w+$/.test(name) && !RUNNER_VARIABLES.test(name)).sort();
    const [secret, plain] = [names.filter(looksSecret), names.filter(name => !looksSecret(name))];
    const hasLoginPassword = names.some(name => /^ansible_(ssh_)?pass(word)?$/.test(name));
    return [
        secret.length > 0 && `Secrets that are not copied: ${(0,base_text/* list */.p_)(secret)}. A cluster's token stays on its hosts.`,
        hasLoginPassword && 'nodepool logs in with a key, never a password. Put one on each host with ssh-copy-id.',
        plain.length > 0 && `Variables that are not imported, or only in part: ${(0,base_text/* list */.p_)(plain)}.`,
    ].flatMap(note => note || []);
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/skypilot.ts
// SkyPilot's ssh_node_pools.yaml. Each of its pools is a whole cluster, whose first host is a server.







const LOGIN_KEYS = ['user', 'identity_file', 'password'];
function parseSkypilot(path, content) {
    const notes = [];
    return Field.read(readForeignYaml(path, content), root => {
        const pools = (0,json/* isRecord */.u4)(root.value) ? root.entries() : [];
        if (!pools.some(([, pool]) => Array.isArray(pool.at('hosts').value))) {
            root.problem('no pool here has a list of "hosts". Name SkyPilot\'s file, usually ~/.sky/ssh_node_pools.yaml.');
            return { tool: 'skypilot', clusters: [], notes };
        }
        const clusters = pools.flatMap(([name, pool]) => {
            const items = Array.isArray(pool.at('hosts').value) ? pool.at('hosts').items() : [];
            const hosts = items.flatMap(item => readHost(item, pool, notes) ?? []);
            if (hosts.length === 0)
                notes.push(`${positionOf(pool)}: this pool has no hosts, so it is not imported.`);
            else
                noteUnknownKeys(pool, 'hosts', notes);
            const placed = hosts.map((host, index) => ({ ...host, pool: index === 0 ? SERVERS : WORKERS }));
            return hosts.length > 0 ? [{ name, hosts: placed }] : [];
        });
        return { tool: 'skypilot', clusters, notes };
    });
}
function readHost(item, pool, notes) {
    const address = (0,json/* isRecord */.u4)(item.value) ? item.at('ip') : item;
    if (address.value === undefined) {
        notes.push(`${positionOf(item)}: this host has no "ip", so it is not imported.`);
        return undefined;
    }
    noteUnknownKeys(item, 'ip', notes);
    const fieldOf = (key) => (textOf(item.at(key).value) === undefined ? pool : item).at(key);
    const [user, keyFile, password] = LOGIN_KEYS.map(key => textOf(fieldOf(key).value));
    const target = (0,config_host/* parseEndpoint */.Bk)(textOf(address.value)?.trim() ?? '');
    if (!target)
        address.problem('this is not an address, a DNS name or an ssh-config alias. Correct it.');
    if (!config_host/* ssh */.hI.safeParse({ user }).success)
        fieldOf('user').problem('this is not a login name. Correct it.');
    return target && { target: { user, ...target }, keyFile, password };
}
function noteUnknownKeys(field, ownKey, notes) {
    for (const [key, value] of (0,json/* isRecord */.u4)(field.value) ? field.entries() : []) {
        if (key === ownKey || LOGIN_KEYS.includes(key))
            continue;
        notes.push(`${positionOf(value)}: SkyPilot ignores this key, so it is not imported.`);
    }
}
function positionOf({ document, path }) {
    return formatPosition(document.locate(path, 'key'));
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/read-inventory.ts






const EXTENSION = /\.(ya?ml|json)$/;
async function readInventory(tool, path) {
    const content = await (0,base_files/* readTextIfExists */.TP)(path);
    if (content === undefined)
        throw new base_errors/* UserError */.yo(`There is no ${path}. Check the path.`);
    if (tool === 'skypilot')
        return parseSkypilot(path, content);
    const beside = await Promise.all(['group_vars', 'host_vars'].map(kind => readVariables((0,external_node_path_.dirname)(path), kind)));
    return parseAnsible(path, content, beside.flat());
}
/** Ansible accepts a file or a folder of files for each group and host. */
async function readVariables(folder, kind) {
    const namesIn = (path) => (0,promises_.readdir)(path).then(names => names.filter(name => !/^\.|~$/.test(name)).sort(), () => undefined);
    const files = [];
    for (const name of (await namesIn((0,external_node_path_.join)(folder, kind))) ?? []) {
        const own = (0,external_node_path_.join)(folder, kind, name);
        const inside = (await namesIn(own))?.filter(each => EXTENSION.test(each) || !each.includes('.'));
        for (const path of inside?.map(each => (0,external_node_path_.join)(own, each)) ?? [own]) {
            const content = (await namesIn(path)) ? undefined : await (0,base_files/* readTextIfExists */.TP)(path);
            if (content !== undefined)
                files.push({ of: `${kind}/${name.replace(EXTENSION, '')}`, path, content });
        }
    }
    return files;
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/importers.ts










const OPTIONS = [
    { flags: '--offline', description: 'take the roles from the file, without connecting to the hosts' },
    { flags: '--k3s-version <version>', description: 'with --offline: the release that the hosts run' },
    ACCEPT_HOST_KEYS,
];
const skypilotImporter = {
    name: 'skypilot',
    description: "import SkyPilot's SSH node pools, each as a cluster",
    argument: { name: 'file', description: 'its ssh_node_pools.yaml' },
    options: [...OPTIONS, { flags: '--pool <name>', description: 'import only this SkyPilot pool' }],
    example: ['import skypilot ~/.sky/ssh_node_pools.yaml --into nodepools.yaml', "SkyPilot's SSH node pools"],
    run: (path, options, session) => importInventory('skypilot', path, options, session),
};
const ansibleImporter = {
    name: 'ansible',
    description: 'import a k3s-ansible inventory',
    argument: { name: 'file', description: 'in YAML or INI; group_vars and host_vars beside it are read too' },
    options: OPTIONS,
    example: [
        'import ansible inventory.yml --offline --k3s-version 1.33.4',
        'k3s-ansible, without connecting to the hosts',
    ],
    run: (path, options, session) => importInventory('ansible', path, options, session),
};
async function importInventory(tool, path, options, session) {
    const { runtime } = session;
    const version = parseOption('--k3s-version', k3sVersion.optional(), options.k3sVersion);
    if (version && !options.offline) {
        throw new base_errors/* UserError */.yo('--k3s-version requires --offline. Otherwise the version is read from the hosts.');
    }
    const choice = {
        pool: parseOption('--pool', schemas/* string */.YjP().optional(), options.pool),
        cluster: parseOption('--cluster', names_name.optional(), options.cluster),
    };
    const inventory = await dropLoginsOfAliases(chooseClusters(await readInventory(tool, path), path, choice), runtime.env);
    const writer = await session.open(inventory.clusters.map(cluster => cluster.name));
    if (options.offline) {
        const result = await importK3s(inventory, runtime.env, async (listed, notes) => clusterFromInventory(inventory, listed, version, notes));
        return writer.write(result, 'Next: "nodepool pin", then "nodepool plan".');
    }
    const file = provisionalFile(inventory, writer.owner);
    return writer.writeFromHosts({ file, credentials: await loadInventoryCredentials(inventory, runtime) }, contextOf => importK3s(inventory, runtime.env, (listed, notes) => {
        const cluster = file.clusters.find(each => each.name === listed.name);
        if (!cluster)
            throw new Error(`The provisional file lacks ${listed.name}.`);
        return discoverCluster(cluster, contextOf(cluster), listed, notes);
    }));
}

;// CONCATENATED MODULE: ./src/providers/k3s/setup.ts
// The k3s part of `nodepool init`.












/** For when the stable channel cannot be reached. */
const FALLBACK_VERSION = 'v1.34.3+k3s1';
const hostList = schemas/* array */.YOg((0,values/* textAs */.Uy)('user@host or user@host:port', config_host/* parseEndpoint */.Bk));
const serverList = hostList.refine(all => [0, ...SERVER_COUNTS].includes(all.length), 'must be 1, 3, 5 or 7 hosts.');
const setup_setup = {
    label: 'your own machines',
    options: [
        { flags: '--server <user@host>', description: 'a k3s server; may be repeated', kind: 'repeated' },
        { flags: '--agent <user@host>', description: 'a k3s agent; may be repeated', kind: 'repeated' },
        { flags: '--jump <user@host>', description: 'the jump host that leads to them' },
        { flags: '--k3s-version <version>', description: "the k3s release (default: the stable channel's)" },
    ],
    example: ['init --solo octocat --server ops@10.0.0.11 --agent ops@10.0.0.21', 'your own machines'],
    askForCluster,
    sampleCluster: `#   lab:
#     provider: k3s
#     version: ${FALLBACK_VERSION}
#     ssh: {user: ops}
#     servers: [10.0.0.11]
#     pools:
#       workers:
#         hosts: [10.0.0.21, 10.0.0.22]
`,
    workflow: () => (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "nodepool.yml", 'utf8'),
    needsEnvironment: false,
    credentialsStep: environment => 'Store a private key that logs in to the hosts. If their sudo asks for a password, set NODEPOOL_SUDO_PASSWORD too.\n' +
        `gh secret set NODEPOOL_SSH_KEY${environment ? ` --env ${environment}` : ''} < ~/.ssh/KEY`,
};
async function askForCluster(options, session) {
    const cluster = parseOption('--cluster', names_name, options.cluster ?? 'lab');
    const jump = parseOption('--jump', config_host/* ssh */.hI, { jump: options.jump })?.jump;
    const givenVersion = parseOption('--k3s-version', k3sVersion.optional(), options.k3sVersion);
    const serversQuestion = 'Servers, as user@host (Enter for later):';
    const servers = await session.answer('--server', options.server, splitWords(serverList), serversQuestion);
    if (servers.length === 0 && (options.agent ?? options.jump ?? options.k3sVersion ?? options.cluster)) {
        throw new base_errors/* UserError */.yo('A cluster needs a server. Add --server user@host.');
    }
    if (servers.length === 0)
        return undefined;
    const agentsQuestion = options.server ? undefined : 'Agents, as user@host (Enter for none):';
    const agents = await session.answer('--agent', options.agent, splitWords(hostList), agentsQuestion);
    const keys = {
        provider: 'k3s',
        version: givenVersion ?? (options.offline ? FALLBACK_VERSION : await fetchStableVersion(session)),
        ...(jump !== undefined && { ssh: { jump }, access: 'tunnel' }),
        servers: servers.map(config_host/* formatEndpoint */.T0),
        pools: agents.length > 0 ? { [WORKERS]: { hosts: agents.map(config_host/* formatEndpoint */.T0) } } : undefined,
    };
    return { name: cluster, keys };
}
async function fetchStableVersion(session) {
    const { credentials, env, clock } = session.runtime;
    return new Releases(new Mirror(credentials.k3sMirror, env, clock), false).newest('stable').catch((error) => {
        session.warn(`${(0,base_errors/* messageOf */.bD)(error)} The file says ${FALLBACK_VERSION}, which you can update with "nodepool upgrade".`);
        return FALLBACK_VERSION;
    });
}

;// CONCATENATED MODULE: ./src/providers/k3s/index.ts









const k3s = {
    name: 'k3s',
    keys: keys_CLUSTER_KEYS,
    readCluster: readK3sCluster,
    serialise: format_1_serialiseCluster,
    fileKeys: file_keys_fileKeys,
    operations: K3S_OPERATIONS.map(({ operation }) => operation),
    ownsCluster: true,
    connect: (cluster, context) => new K3sClient(cluster, context),
    doctor: hosts_checkHosts,
    importers: [skypilotImporter, ansibleImporter],
    setup: setup_setup,
};

;// CONCATENATED MODULE: ./src/providers/index.ts


/** In the order that help and errors list them. The first is the default of `nodepool init`. */
const PROVIDERS = [k3s, gke];
function providerOf(cluster) {
    const provider = PROVIDERS.find(({ name }) => name === cluster.provider);
    if (!provider)
        throw new Error(`No provider is registered as "${cluster.provider}".`);
    return provider;
}

;// CONCATENATED MODULE: ./src/engine/config.ts





/** Reads a file as .yaml or .yml. If both exist, that is a conflict, unless the user named one of them. */
async function readYamlFile(read, path, { isNamed }) {
    const [, otherPath] = yamlVariantsOf(path);
    const bytes = await read(path);
    if (otherPath === undefined || (bytes && isNamed))
        return loaded(path, bytes);
    const otherBytes = await read(otherPath);
    if (!otherBytes)
        return loaded(path, bytes);
    if (!bytes)
        return loaded(otherPath, otherBytes);
    const message = `both ${path} and ${otherPath} exist. Remove one of them.`;
    return { ...loaded(path, bytes), conflict: new ConfigError([{ file: otherPath, line: 1, column: 1, message }]) };
}
function loaded(path, bytes) {
    return { path, bytes, text: bytes && (0,encoding/* decodeText */.g)(bytes) };
}
/** Throws a `ConfigError` with every problem of the file. */
function parsePoolsFile(path, content) {
    return parsePoolsFileWith(path, content, PROVIDERS);
}
/** Throws one `ConfigError` with the problems of the pools file and of the policy. */
function parsePoolsAndPolicy(pools, policyFile) {
    let problems = [];
    function attempt(parse) {
        try {
            return parse();
        }
        catch (error) {
            if (!(error instanceof ConfigError))
                throw error;
            problems = [...problems, ...error.problems];
            return undefined;
        }
    }
    const file = attempt(() => parsePoolsFile(pools.path, pools.content));
    const policy = attempt(() => parsePolicy(policyFile.path, policyFile.content));
    if (!file || !policy)
        throw new ConfigError(problems);
    return { file, policy };
}

;// CONCATENATED MODULE: ./src/chatops/request/config-revision.ts
// The pools file, its host keys and the policy at one commit.







/** An input at its default value may not have been set at all, so it does not choose between .yaml and .yml. */
function readYaml(files, sha, wanted) {
    const isNamed = wanted !== DEFAULT_POOLS_PATH && wanted !== DEFAULT_POLICY_PATH;
    return readYamlFile(path => files.read(sha, path), wanted, { isNamed });
}
async function readConfigRevision(files, sha, paths) {
    const { path, bytes, text, conflict } = await readYaml(files, sha, paths.file);
    const knownHosts = (await files.readText(sha, knownHostsPath(path))) ?? '';
    try {
        if (conflict)
            throw conflict;
        const file = text === undefined ? undefined : parsePoolsFile(path, text);
        return { sha, path, bytes, file, problem: undefined, knownHosts, hostKeys: hostKeysOf(file, knownHosts) };
    }
    catch (problem) {
        if (!(problem instanceof ConfigError))
            throw problem;
        return { sha, path, bytes, file: undefined, problem, knownHosts, hostKeys: new Map() };
    }
}
async function readPolicy(files, sha, paths) {
    const { path, text, conflict } = await readYaml(files, sha, paths.policy);
    if (conflict)
        throw conflict;
    return parsePolicy(path, text);
}
function sameBytes(a, b) {
    return a && b ? a.equals(b) : a === b;
}
function sameRevision(a, b) {
    return sameBytes(a.bytes, b.bytes) && a.knownHosts === b.knownHosts && a.problem?.message === b.problem?.message;
}
/** Any other file has its `name` in the names of its status, artifacts and branches. */
function isDefaultFile({ file }) {
    return yamlVariantsOf(DEFAULT_POOLS_PATH).includes(file);
}
/** Each pool that has SSH hosts, with those hosts. */
function hostsByPool(file) {
    return (file?.clusters ?? []).flatMap(cluster => cluster.pools.flatMap(({ name, hosts }) => hosts ? [[target_targetOf({ cluster: cluster.name, pool: name }), hosts]] : []));
}
/** The target's entry in the file: a cluster, a pool, or undefined. */
function definitionOf(file, target) {
    const { cluster: name, pool } = splitTarget(target);
    const cluster = file?.clusters.find(each => each.name === name);
    return pool === undefined ? cluster : cluster?.pools.find(each => each.name === pool);
}
function hostKeysOf(file, knownHosts) {
    const known = new known_hosts/* KnownHosts */.BV(knownHosts);
    const keysOf = (host) => [host, ...(host.jump?.split(',') ?? []).flatMap(hop => (0,config_host/* parseEndpoint */.Bk)(hop) ?? [])]
        .flatMap(({ address, port = 22 }) => known.keysOf((0,known_hosts/* knownHostsName */.on)(address, port)))
        .map(key => key.fingerprint);
    return new Map(hostsByPool(file).map(([pool, hosts]) => [pool, [...new Set(hosts.flatMap(keysOf))].sort().join()]));
}

;// CONCATENATED MODULE: ./src/plan/changed-targets.ts



function byName(items = []) {
    return new Map(items.map(item => [item.name, item]));
}
/** A cluster's own keys, without its pools. */
function changed_targets_settingsOf({ pools: _pools, ...settings }) {
    return settings;
}
/** The targets that are new, different or gone. A change to a cluster's own keys is a change to all of it. */
function changedTargets(before, after) {
    const [old, present] = [byName(before.file?.clusters), byName(after.file?.clusters)];
    const changed = [...new Set([...old.keys(), ...present.keys()])].flatMap(cluster => {
        const [a, b] = [old.get(cluster), present.get(cluster)];
        if (!a || !b || before.file?.owner !== after.file?.owner || !(0,json/* sameJson */.Vk)(changed_targets_settingsOf(a), changed_targets_settingsOf(b)))
            return cluster;
        const [oldPools, pools] = [byName(a.pools), byName(b.pools)];
        return [...oldPools.keys(), ...pools.keys()].flatMap(pool => {
            const target = target_targetOf({ cluster, pool });
            const sameKeys = before.hostKeys?.get(target) === after.hostKeys?.get(target);
            return sameKeys && (0,json/* sameJson */.Vk)(oldPools.get(pool), pools.get(pool)) ? [] : [target];
        });
    });
    return normaliseTargets(changed);
}

;// CONCATENATED MODULE: ./src/plan/difference.ts
// What one pools file asks for that another did not. It needs no credentials, and so knows nothing of the clusters.





function compareRevisions(before, after, fileKeys) {
    const targets = pairUp(before.file?.clusters, after.file?.clusters).flatMap(([old, cluster]) => {
        if (!cluster)
            return old ? [{ target: old.name, kind: 'unmanaged', lines: [] }] : [];
        const [oldKeys, keys] = [old && fileKeys(old), fileKeys(cluster)];
        const own = compare(cluster.name, oldKeys && difference_flatten(oldKeys.cluster), difference_flatten(keys.cluster), keys.defaults?.cluster);
        const pools = pairUp(oldKeys?.pools, keys.pools).flatMap(([oldPool, pool]) => {
            const target = target_targetOf({ cluster: cluster.name, pool: (pool ?? oldPool)?.name });
            const differences = compare(target, oldPool && flattenPool(oldPool), pool && flattenPool(pool), keys.defaults?.pool);
            const newKey = differences.length === 0 && before.hostKeys?.get(target) !== after.hostKeys?.get(target);
            return newKey && !cluster.renamedFrom ? [{ target, kind: 'changed', lines: ['a host key'] }] : differences;
        });
        return [...own, ...pools];
    });
    return { targets, warnings: [...unmanagedWarnings(targets), ...ownerWarnings(before, after)] };
}
function unmanagedWarnings(targets) {
    return targets
        .filter(({ kind }) => kind === 'unmanaged')
        .map(({ target }) => `${target} is no longer managed, but keeps running. To delete it, plan "${target} --destroy".`);
}
function ownerWarnings({ file: old }, { file }) {
    if (!old || !file || old.owner === file.owner || old.clusters.length === 0)
        return [];
    return [`"name" changes from ${old.owner} to ${file.owner}. Nodes marked as ${old.owner}'s must be adopted again.`];
}
/** Pairs each item with its previous version, by name or by `renamedFrom`. */
function pairUp(before, after = []) {
    const unpaired = byName(before);
    const pairs = after.map((item) => {
        const old = unpaired.get(item.name) ?? unpaired.get(item.renamedFrom ?? '');
        if (old)
            unpaired.delete(old.name);
        return [old, item];
    });
    return [...pairs, ...[...unpaired.values()].map((old) => [old, undefined])];
}
function compare(target, old, flat, defaults = {}) {
    const line = ([key, value]) => (value ? `${key}: ${value}` : key);
    const flatDefaults = difference_flatten(defaults);
    const all = (of) => [...of].filter(([key, value]) => flatDefaults.get(key) !== value).map(line);
    if (!old || !flat)
        return [{ target, kind: flat ? 'added' : 'removed', lines: all(flat ?? old ?? new Map()) }];
    const lines = [...new Set([...old.keys(), ...flat.keys()])].flatMap(key => {
        const [from, to] = [old.get(key), flat.get(key)];
        if (from === to)
            return [];
        if (from === undefined)
            return [`adds ${line([key, to ?? ''])}`];
        return [to === undefined ? `removes ${line([key, from])}` : `${key}: ${from || 'defaults'} → ${to || 'defaults'}`];
    });
    return lines.length > 0 ? [{ target, kind: 'changed', lines }] : [];
}
function flattenPool({ name: _name, hosts = [], taints = [], ...keys }) {
    const flat = difference_flatten(keys);
    for (const { jump, name, nodeIp, ...endpoint } of hosts) {
        const notes = [name && `named ${name}`, nodeIp && `node IP ${nodeIp}`, jump && `through ${jump}`];
        const key = `host ${(0,config_host/* formatEndpoint */.T0)({ address: endpoint.address, port: endpoint.port })}`;
        flat.set(key, [endpoint.user && `as ${endpoint.user}`, ...notes].filter(Boolean).join(', '));
    }
    for (const taint of taints)
        flat.set(`taint ${formatTaint(taint)}`, '');
    return flat;
}
/** Flattens a value to `rollout.drain.timeout` and the like. */
function difference_flatten(value, prefix = '', flat = new Map()) {
    for (const [key, item] of Object.entries({ ...value })) {
        if (item === undefined || (Array.isArray(item) && item.length === 0))
            continue;
        if ((0,json/* isRecord */.u4)(item))
            difference_flatten(item, `${prefix}${key}.`, flat);
        else
            flat.set(prefix + key, typeof item === 'string' && item !== '' ? item : (0,json/* canonicalJson */.dj)(item));
    }
    return flat;
}

;// CONCATENATED MODULE: ./src/engine/difference.ts


/** What one pools file asks for that another did not, in the file's own keys. */
function differenceOf(before, after) {
    return compareRevisions(before, after, cluster => providerOf(cluster).fileKeys(cluster));
}

;// CONCATENATED MODULE: ./src/plan/safety.ts




/** The targets that an approver must name with `--allow-delete`. */
function deletedTargets(plan) {
    return unnamedDeletions(plan, []);
}
/** The deleted targets that `allowed` leaves out. Naming a cluster names its pools. */
function unnamedDeletions(plan, allowed) {
    const destructive = plan.changes.filter(change => change.impact === 'destructive').map(target_targetOf);
    return normaliseTargets(destructive.filter(target => !allowed.some(each => covers(each, target))));
}
const restores = ({ changes }) => changes.some(change => change.action === 'restore');
function describeLoss(plan) {
    return restores(plan) ? 'replaces the datastore' : 'deletes or replaces nodes';
}
function refuseUnnamedDeletions(plan, allowed) {
    const unnamed = unnamedDeletions(plan, allowed);
    if (unnamed.length === 0)
        return;
    throw new base_errors/* Refusal */.P_(`The plan ${describeLoss(plan)} of ${(0,base_text/* list */.p_)(unnamed)}${restores(plan) ? '' : ', with their local data'}. Nothing was changed. ` +
        `If that is intended, add: --allow-delete ${deletedTargets(plan).join(',')}`);
}
/** Refuses a plan that the policy's `protect` or `limits` forbids, whoever approves it. */
function refuseAgainstPolicy(plan, clusters, policy) {
    const reasons = [...protectedDeletions(plan, clusters, policy), ...oversizedPools(plan, policy)];
    if (reasons.length > 0)
        throw new base_errors/* Refusal */.P_(reasons.join('\n'));
}
function protectedDeletions(plan, clusters, policy) {
    const changes = plan.changes.filter(change => !change.ignoresProtect);
    return deletedTargets({ changes }).flatMap(target => {
        const names = currentAndFormerNames(clusters, target);
        const index = policy.protect.findIndex(protectedTarget => names.some(name => overlaps(protectedTarget, name)));
        if (index < 0)
            return [];
        const rule = `${policy.locate(['protect', index])}: ${policy.protect[index]} is protected`;
        return [`${rule}, and the plan ${describeLoss(plan)} of ${target}. Remove it from "protect" first.`];
    });
}
function oversizedPools({ pools, changes }, policy) {
    const limit = policy.limits.nodesPerPool ?? Infinity;
    // A pool that was over the limit before may still be upgraded, repaired or shrunk.
    const sized = new Set(changes.filter(({ action }) => ['create', 'resize', 'replace'].includes(action)).map(target_targetOf));
    const changed = new Set(changes.map(target_targetOf));
    return pools.flatMap(pool => {
        const { before, after, most: max = after } = pool.nodes;
        const grows = (after > before ? changed : sized).has(target_targetOf(pool)) && max > before;
        if (max <= limit || !grows)
            return [];
        const rule = `${policy.locate(['limits', 'nodesPerPool'])}: a pool may have ${(0,base_text/* count */.U9)(limit, 'node')}`;
        return [`${rule}, and ${target_targetOf(pool)} could have ${max}. Ask for fewer, or raise "nodesPerPool" first.`];
    });
}
/** The policy, with `protect` extended to the new name of each protected target that `file` renames. */
function extendProtectToRenames(policy, file) {
    const clusters = file?.clusters ?? [];
    const isProtected = (target) => currentAndFormerNames(clusters, target).some(name => policy.protect.includes(name));
    return { ...policy, protect: [...policy.protect, ...listedTargets(clusters).filter(isProtected)] };
}
/** Warns of what a change leaves unprotected, as by dropping the `renamedFrom` that `protect` relied on. */
function lapsedProtections(policy, before, after) {
    const [old, present] = [knownNames(before?.clusters ?? []), knownNames(after?.clusters ?? [])];
    return policy.protect.flatMap((target, index) => {
        if (!old.has(target) || present.has(target))
            return [];
        const rule = `${policy.locate(['protect', index])}: "protect" names ${target}`;
        return [`${rule}, which this change no longer lists. If it was renamed, write the new name there.`];
    });
}
function listedTargets(clusters) {
    return [...clusters.map(cluster => cluster.name), ...poolTargets(clusters)];
}
function knownNames(clusters) {
    return new Set(listedTargets(clusters).flatMap(target => currentAndFormerNames(clusters, target)));
}
/** A mistyped name in `protect` protects nothing. It is only a warning, as one policy may serve several pools files. */
function unmatchedPolicyTargets({ path, clusters }, policy) {
    const [listed, known] = [listedTargets(clusters), knownNames(clusters)];
    return ['protect', 'unattended'].flatMap(key => policy[key].flatMap((target, index) => {
        if (known.has(target))
            return [];
        const hint = (0,base_text/* didYouMean */.au)(target, listed) || ' Write it as cluster or cluster/pool.';
        return [`${policy.locate([key, index])}: "${key}" names ${target}, which ${path} does not list.${hint}`];
    }));
}

;// CONCATENATED MODULE: ./src/chatops/request/pull-request-change.ts
// What a pull request changes, computed from its files alone. It needs no credentials, and works with any Octokit.








async function readPullRequestChange(reader, paths, shas) {
    const read = (sha) => readConfigRevision(reader.files, sha, paths);
    const baseSha = await fetchMergeBase(reader.repository, shas.tip, shas.head);
    const [tip, base, head] = await Promise.all([read(shas.tip), read(baseSha), read(shas.head)]);
    const name = (tip.file ?? head.file ?? base.file)?.owner ?? DEFAULT_OWNER;
    const problem = sameRevision(base, head) ? undefined : head.problem;
    return { name, tip, base, head, changed: problem ? [] : changedTargets(base, head), problem };
}
/** The offline check. Throws one `ConfigError` with the problems of the files that the pull request touches. */
async function validatePullRequestChange(files, paths, pullChange) {
    const { tip, base, head, problem } = pullChange;
    const [before, after] = [
        await readYaml(files, base.sha, paths.policy),
        await readYaml(files, head.sha, paths.policy),
    ];
    const problems = [...(problem?.problems ?? []), ...(before.conflict ? [] : (after.conflict?.problems ?? []))];
    const warnings = [];
    if (!sameBytes(before.bytes, after.bytes)) {
        warnings.push(`${after.path} changes. The default branch's policy applies until this is merged.`);
        try {
            const policy = parsePolicy(after.path, after.text);
            if (head.file)
                warnings.push(...unmatchedPolicyTargets(head.file, policy));
        }
        catch (error) {
            if (!(error instanceof ConfigError))
                throw error;
            problems.push(...error.problems);
        }
    }
    if (problems.length > 0)
        throw new ConfigError(problems);
    if (!tip.bytes && !head.bytes)
        warnings.push(`There is no ${paths.file}, here or on the branch that this merges into.`);
    const difference = differenceOf(base, head);
    return { ...difference, warnings: [...difference.warnings, ...warnings] };
}
/** The tip's host keys, with the lines that the pull request adds and without those that it removes. */
function mergedKnownHosts({ tip, base, head }) {
    const linesOf = ({ knownHosts }) => new Set(knownHosts.split(/\r?\n/));
    const [before, after] = [linesOf(base), linesOf(head)];
    const kept = [...linesOf(tip)].filter(line => after.has(line) || !before.has(line));
    return [...new Set([...kept, ...[...after].filter(line => !before.has(line))])].join('\n');
}

;// CONCATENATED MODULE: ./src/chatops/request/origin.ts
// Where a request comes from: the default branch, or a pull request into it.





async function resolveDefaultBranch(job) {
    job.defaultBranch ??= await fetchDefaultBranch(job.repository);
    return job.defaultBranch;
}
/** A workflow file on another ref is unreviewed. A comment's run always uses the default branch's. */
async function refuseOtherRefs(job) {
    const branch = await resolveDefaultBranch(job);
    if (job.run.event === 'issue_comment' || job.run.ref === `refs/heads/${branch}`)
        return;
    throw new base_errors/* Refusal */.P_(`This run is on ${job.run.ref}, and clusters can only be accessed from ${branch}. ` +
        `Run the workflow on ${branch}, or comment "/deploy pool" on a pull request.`);
}
async function readOrigin(job, pull) {
    const defaultBranch = await resolveDefaultBranch(job);
    const sha = await fetchHead(job.repository, defaultBranch);
    if (pull) {
        const pullChange = await readPullRequestChange(job, job.inputs, { tip: sha, head: pull.head });
        return { name: pullChange.name, defaultBranch, tip: pullChange.tip, pull: { ...pull, pullChange } };
    }
    const tip = await readConfigRevision(job.files, sha, job.inputs);
    return { name: tip.file?.owner ?? DEFAULT_OWNER, defaultBranch, tip, pull: undefined };
}
function fileOfDefaultBranch({ tip, defaultBranch }) {
    if (tip.file)
        return tip.file;
    throw (tip.problem ?? new base_errors/* UserError */.yo(`${defaultBranch} has no ${tip.path}. Run "nodepool init", or set the file input.`));
}

;// CONCATENATED MODULE: ./src/approval/state.ts
// The record on the state branch, and its updates. Each update is idempotent, because a write that seemed to fail may
// have taken effect.




const STATE_BRANCH = 'nodepool-state';
const STATE_FILE = 'state.json';
const MAX_USED_APPROVALS = 1000;
const time = iso/* datetime */.w$();
const lock = schemas/* looseObject */._H3({
    /** The pools file's `name`. */
    name: schemas/* string */.YjP(),
    cluster: schemas/* string */.YjP(),
    /** Distinguishes the steps and jobs of one run. */
    holder: schemas/* string */.YjP(),
    run: schemas/* number */.aig(),
    attempt: schemas/* number */.aig(),
    actor: schemas/* string */.YjP(),
    since: time,
    thread: schemas/* number */.aig().optional(),
    /** The commit status and the progress comment, which the next run finalises if this one crashes. */
    status: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), context: schemas/* string */.YjP() }).optional(),
    comment: schemas/* number */.aig().optional(),
    /** The command that plans the run's request again, for the comment that reports a crash. */
    replan: schemas/* string */.YjP().optional(),
    stoppedBy: schemas/* string */.YjP().optional(),
});
const claim = schemas/* looseObject */._H3({
    name: schemas/* string */.YjP(),
    target: schemas/* string */.YjP(),
    pull: schemas/* number */.aig(),
    since: time,
    /** A hash of the pull request's definition of the target, set once it is fully applied. */
    applied: schemas/* string */.YjP().nullable(),
    /** Hashes of the SSH destinations that an approval allowed to receive a sudo password. */
    destinations: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const state = schemas/* looseObject */._H3({
    formatVersion: schemas/* literal */.euz(1),
    locks: schemas/* array */.YOg(lock),
    claims: schemas/* array */.YOg(claim),
    spent: schemas/* array */.YOg(schemas/* looseObject */._H3({ key: schemas/* string */.YjP(), at: time, holder: schemas/* string */.YjP() })),
    /** Approvals up to this time have been dropped from `spent`, and all count as spent. */
    forgottenUntil: time.optional(),
});
const EMPTY_STATE = { formatVersion: 1, locks: [], claims: [], spent: [] };
function parseState(text) {
    return (0,records/* parseVersionedRecord */.y)(state, text, {
        what: `${STATE_FILE} on the branch ${STATE_BRANCH}`,
        damagedHint: 'Revert the commit that was made there by hand.',
        newerHint: 'Use that release in this workflow too.',
    });
}
function formatState(value) {
    return `${JSON.stringify(value, null, 2)}\n`;
}
function conflictingLocks({ locks }, wanted) {
    return locks.filter(held => wanted.some(({ name, cluster, holder }) => held.name === name && held.cluster === cluster && held.holder !== holder));
}
/** Takes all of the locks, or none. */
function withLocks(before, wanted) {
    const [conflicting] = conflictingLocks(before, wanted);
    if (conflicting) {
        throw new base_errors/* Refusal */.P_(`${conflicting.cluster} is locked by run ${conflicting.run}, which ${conflicting.actor} started${conflicting.thread ? ` on #${conflicting.thread}` : ''} at ${conflicting.since}. Nothing was changed, and approvals still count: re-run this job once that run has ended.`);
    }
    const held = ({ cluster, holder }) => before.locks.some(each => each.cluster === cluster && each.holder === holder);
    return { ...before, locks: [...before.locks, ...wanted.filter(each => !held(each))] };
}
function withoutLocks(before, holders) {
    return { ...before, locks: before.locks.filter(({ holder }) => !holders.includes(holder)) };
}
function amendLocks(before, holders, fields) {
    return { ...before, locks: before.locks.map(each => (holders.includes(each.holder) ? { ...each, ...fields } : each)) };
}
function isUsed({ spent, forgottenUntil }, { key, at }) {
    return spent.some(each => each.key === key) || (forgottenUntil !== undefined && at <= Date.parse(forgottenUntil));
}
/** Refuses if another run has spent one of `needed`. `others` approve the same plan, and are spent with them. */
function markApprovalsUsed(before, holder, needed, others) {
    const isOurs = ({ key }) => before.spent.some(each => each.key === key && each.holder === holder);
    if (needed.some(approval => isUsed(before, approval) && !isOurs(approval))) {
        throw new base_errors/* Refusal */.P_('Another run has just used this approval. Nothing was changed by this one.');
    }
    const fresh = new Map([...needed, ...others].filter(each => !isUsed(before, each)).map(({ key, at }) => [key, at]));
    const all = [...before.spent, ...[...fresh].map(([key, at]) => ({ key, at: new Date(at).toISOString(), holder }))];
    const forgotten = [before.forgottenUntil ?? [], all.slice(0, -MAX_USED_APPROVALS).map(({ at }) => at)].flat();
    return { ...before, spent: all.slice(-MAX_USED_APPROVALS), forgottenUntil: forgotten.sort().at(-1) };
}
/** The claims on any part of these targets. A claim on a cluster conflicts with those on its pools. */
function claimsOn({ claims }, name, targets) {
    return claims.filter(each => each.name === name && targets.some(target => overlaps(target, each.target)));
}
function claimRefusal({ target, pull }) {
    return new base_errors/* Refusal */.P_(`${target} is claimed by #${pull}, which has applied changes to it and is not merged. Nothing was changed. ` +
        `Merge or close that pull request, or comment: /deploy pool unlock ${target}`);
}
/** New claims replace the claims that they cover, and inherit their destinations. */
function withClaims(before, wanted) {
    const takes = (taker, old) => taker.name === old.name && covers(taker.target, old.target);
    const taken = wanted.map(each => {
        const inherited = before.claims.filter(old => takes(each, old)).flatMap(old => old.destinations);
        return { ...each, destinations: [...new Set([...inherited, ...each.destinations])] };
    });
    const kept = before.claims.filter(old => !wanted.some(each => takes(each, old)));
    // Applying to a pool invalidates the hash recorded by a claim on its cluster.
    const touched = (old) => wanted.some(each => takes(old, each));
    return { ...before, claims: [...kept.map(old => (touched(old) ? { ...old, applied: null } : old)), ...taken] };
}
function withoutClaims(before, name, drop) {
    return { ...before, claims: before.claims.filter(each => each.name !== name || !drop(each)) };
}
function markApplied(before, name, pull, hashes) {
    const claims = before.claims.map(each => {
        const applied = each.name === name && each.pull === pull ? hashes.get(each.target) : undefined;
        return applied === undefined ? each : { ...each, applied };
    });
    return { ...before, claims };
}

;// CONCATENATED MODULE: ./src/github/pulls.ts


const side = schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), ref: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullable() });
/** Reads a pull request from a REST reply or a webhook. */
const pull = schemas/* object */.Ikc({
    number: schemas/* number */.aig(),
    state: schemas/* string */.YjP(),
    merged_at: schemas/* string */.YjP().nullish(),
    title: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
    user: account,
    head: side,
    base: side,
})
    .transform(({ number, state, merged_at: mergedAt, title, html_url: url, user, head, base }) => ({
    number,
    state: state === 'open' ? 'open' : mergedAt ? 'merged' : 'closed',
    title,
    url,
    author: user.login,
    head: head.sha,
    branch: head.ref,
    base: base.ref,
    fork: !head.repo || head.repo.full_name !== base.repo?.full_name,
}));
function fetchPull(repository, number) {
    return repository.call('GET /pulls/{number}', { number }, pull);
}
/** The open pull request from one of our own branches, or else the newest. */
async function findPull(repository, branch) {
    const parameters = { head: `${repository.owner}:${branch}`, state: 'all', sort: 'created', direction: 'desc' };
    const pulls = await repository.call('GET /pulls', parameters, schemas/* array */.YOg(pull));
    return pulls.find(({ state }) => state === 'open') ?? pulls[0];
}
function openPull(repository, fields) {
    return repository.create('POST /pulls', fields, pull, async () => {
        const found = await findPull(repository, fields.head);
        return found?.state === 'open' ? found : undefined;
    });
}
function updatePull(repository, number, fields) {
    return repository.write('PATCH /pulls/{number}', { number, ...fields });
}
const graphqlState = schemas/* object */.Ikc({
    state: schemas/* string */.YjP()
        .toLowerCase()
        .pipe(schemas/* enum */.k5n(['open', 'merged', 'closed'])),
});
/** One call, however many there are. */
async function fetchPullStates(repository, numbers) {
    if (numbers.length === 0)
        return new Map();
    const fields = [...new Set(numbers)].map(number => `p${number}: pullRequest(number: ${number}) { state }`);
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`;
    const { owner, repo } = repository;
    const reply = await repository.graphql(query, { owner, repo }, schemas/* object */.Ikc({ repository: schemas/* record */.g1P(schemas/* string */.YjP(), graphqlState) }));
    return new Map(Object.entries(reply.repository).map(([alias, { state }]) => [Number(alias.slice(1)), state]));
}

;// CONCATENATED MODULE: ./src/plan/overlay.ts


/** `base`, with the given targets as `head` has them. A target that `head` lacks is taken out. */
function overlay(base, head, targets) {
    const [old, proposed] = [byName(base?.clusters), byName(head.clusters)];
    const touches = (cluster) => targets.some(target => covers(cluster, target));
    const clusters = [...new Set([...old.keys(), ...proposed.keys()])].flatMap(name => {
        const [kept, taken] = [old.get(name), proposed.get(name)];
        if (!touches(name))
            return kept ?? [];
        if (targets.includes(name) || !kept || !taken)
            return taken ?? [];
        const pools = targets.filter(target => covers(name, target)).map(target => splitTarget(target).pool);
        return withPools(kept, taken, new Set(pools));
    });
    const takesAll = head.clusters.every(({ name }) => targets.includes(name));
    return {
        path: head.path,
        owner: base && !takesAll ? base.owner : head.owner,
        clusters,
        locate: path => (base && !touches(String(path[1])) ? base : head).locate(path),
    };
}
function withPools(kept, taken, names) {
    if (kept.provider !== taken.provider)
        return taken;
    const [old, proposed] = [byName(kept.pools), byName(taken.pools)];
    const pools = [...new Set([...old.keys(), ...proposed.keys()])].flatMap(name => {
        const pool = (names.has(name) ? proposed : old).get(name);
        return pool ? [pool] : [];
    });
    return { ...kept, pools };
}

;// CONCATENATED MODULE: ./src/plan/operations/index.ts
// The only list of operations. The command line's flags, the comments' flags and the input `operation` come from it.




const OPERATIONS = [CONVERGE, DESTROY, RESTART, RESTORE];
/** The operations that a flag asks for. */
const FLAG_OPERATIONS = OPERATIONS.filter(operation => operation.flagHelp !== undefined);
function findOperation(name) {
    return OPERATIONS.find(operation => operation.name === name);
}
/** The words that ask for the operation in a command: `['--restore', NAME]`, or none for the default. */
function operationFlags({ name, flagHelp, argument }) {
    return flagHelp === undefined ? [] : [`--${name}`, ...(argument === undefined ? [] : [argument])];
}
/** The operation as the input `operation` spells it: `restore NAME`. */
function formatOperation({ name, argument }) {
    return argument === undefined ? name : `${name} ${argument}`;
}
/** The operation with this argument, if it takes such a one. */
function withArgument(operation, argument) {
    if (argument === undefined)
        return operation.parameter ? undefined : operation;
    return operation.parameter?.pattern.test(argument) ? { ...operation, argument } : undefined;
}

;// CONCATENATED MODULE: ./src/plan/request.ts





/** Checks the targets against the file. A node is dropped if its pool or cluster is a target too. */
function resolveScope(file, request) {
    const { targets: words, operation } = request;
    const typedNodes = words.flatMap(word => parseNodeTarget(word) ?? []);
    const [first] = typedNodes;
    if (!first)
        return { targets: resolveTargets(file, words), operation };
    if (!operation.acceptsNodes) {
        const flags = FLAG_OPERATIONS.filter(each => each.acceptsNodes).flatMap(operationFlags);
        throw new base_errors/* UserError */.yo(`${formatNode(first)} is one node, which only ${(0,base_text/* list */.p_)(flags, { conjunction: 'or' })} can target. Name its pool: ${first.pool}`);
    }
    const otherWords = words.filter(word => !parseNodeTarget(word));
    const whole = otherWords.length > 0 ? resolveTargets(file, otherWords) : [];
    const nodes = typedNodes.filter(({ pool }) => !whole.some(target => covers(target, pool)));
    const pools = typedNodes.flatMap(({ pool }) => resolveTargets(file, [pool]));
    return { targets: normaliseTargets([...whole, ...pools]), nodes, operation };
}
/** The scope's targets under their full names, nodes included. Typed again, they resolve to the same scope. */
function fullTargetsOf({ targets, nodes = [] }) {
    const whole = targets.filter(target => !nodes.some(({ pool }) => pool === target));
    return [...new Set([...whole, ...nodes.map(formatNode)])].sort();
}
/**
 * The request for what a run that ended early has left. Most operations find that out by planning again. One that acts
 * on nodes whatever their state must name them, or it would repeat those that are done.
 */
function remainingRequest(request, { changes, skipped }) {
    if (!request.operation.acceptsNodes)
        return request;
    const left = [...changes.filter(change => change.state !== 'done'), ...skipped].map(each => {
        const [target, node] = [target_targetOf(each), `${target_targetOf(each)}/${each.resource}`];
        return splitTarget(target).pool !== undefined && parseNodeTarget(node) ? node : target;
    });
    return left.length > 0 ? { ...request, targets: [...new Set(left)] } : request;
}
function formatNode({ pool, node }) {
    return `${pool}/${node}`;
}

;// CONCATENATED MODULE: ./src/chatops/request/claim-hash.ts
// The hash that a claim stores in state.json. If it changes between releases, applied pull requests turn pending.



/** Changes whenever the target's definition or host keys change. */
function hashOfTarget({ file, hostKeys }, target) {
    const keys = [...hostKeys].filter(([pool]) => covers(target, pool));
    return (0,json/* sha256 */.sc)((0,json/* canonicalJson */.dj)([file?.owner, serialiseTarget(file, target), keys])).slice(0, 32);
}
function serialiseTarget(file, target) {
    const { cluster: name, pool } = splitTarget(target);
    const cluster = file?.clusters.find(each => each.name === name);
    if (!cluster)
        return undefined;
    const serialised = providerOf(cluster).serialise(cluster);
    if (pool === undefined)
        return serialised;
    const pools = Array.isArray(serialised.pools) ? serialised.pools : [];
    return pools[cluster.pools.findIndex(each => each.name === pool)];
}

;// CONCATENATED MODULE: ./src/chatops/request/commit-status.ts





function statusContext(paths, name) {
    return isDefaultFile(paths) ? 'nodepool/apply' : `nodepool/apply/${name}`;
}
function claimsOfPull({ claims }, { name }, pull) {
    return claims.filter(claim => claim.name === name && claim.pull === pull);
}
/** The targets that a pull request is responsible for: those it changes, and those it has applied to before. */
function requestedTargets({ changed }, claims) {
    return normaliseTargets([...changed, ...claims.map(({ target }) => target)]);
}
/** The claimed targets whose definition has not changed since they were applied. */
function appliedTargets({ head }, claims) {
    return claims.filter(({ target, applied }) => applied === hashOfTarget(head, target)).map(({ target }) => target);
}
/** `satisfied` are the targets that this run found to match the pull request, or changed to match it. */
function commitStatusOf(pullChange, claims, satisfied = []) {
    const requested = requestedTargets(pullChange, claims);
    if (requested.length === 0)
        return ['success', 'No node pool changes'];
    const done = [...satisfied, ...appliedTargets(pullChange, claims)];
    const left = requested.filter(target => !done.some(each => covers(each, target)));
    if (left.length === 0)
        return ['success', `Applied: ${(0,base_text/* list */.p_)(requested, { max: 3 })}`];
    return ['pending', `Not applied yet: ${(0,base_text/* list */.p_)(left, { max: 3 })}. Comment /deploy pool`];
}

;// CONCATENATED MODULE: ./src/chatops/request/plan-request.ts
// Resolves a request into the files and the targets to plan.
















async function resolvePlanRequest(job, origin, request) {
    const policy = await readPolicy(job.files, origin.tip.sha, job.inputs);
    const planRequest = origin.pull
        ? await resolveOnPull(job, origin, origin.pull, policy, request)
        : await resolveOnDefaultBranch(job, origin, policy, request);
    await refuseSharedName(job, origin, planRequest.sources.file);
    return planRequest;
}
/** Two files with the same name would share their claims, and each would delete the other's pools. */
async function refuseSharedName(job, { tip }, { path, owner, clusters }) {
    if (isDefaultFile(job.inputs) || clusters.length === 0)
        return;
    const { file: defaultFile } = await readConfigRevision(job.files, tip.sha, { ...job.inputs, file: DEFAULT_POOLS_PATH });
    if (defaultFile?.owner !== owner)
        return;
    throw new base_errors/* Refusal */.P_(`${path} and ${defaultFile.path} are both named ${owner}. Give the newer file a "name" of its own.`);
}
async function resolveOnDefaultBranch(job, origin, policy, request) {
    const file = fileOfDefaultBranch(origin);
    const scope = asRefusal(() => resolveScope(file, request));
    const { targets, operation } = scope;
    const otherClaims = await readOtherClaims(job, origin, file, targets);
    const held = otherClaims.filter(claim => claim.pullState === 'open');
    if ((operation.leavesTargets === 'removed' || operation.needsOneCluster) && held[0])
        throw claimRefusal(held[0]);
    const skips = held.map(({ target, pull }) => `${target} is skipped: #${pull} claims it until it is merged or closed.`);
    return {
        origin,
        sources: { file, policy, knownHosts: origin.tip.knownHosts },
        scope: { ...scope, except: held.map(({ target }) => target) },
        request: { targets: request.targets.length > 0 ? fullTargetsOf(scope) : [], operation },
        otherClaims,
        warnings: [...skips, ...(operation.leavesTargets === 'unchanged' ? [] : abandonedWarnings(otherClaims))],
    };
}
async function resolveOnPull(job, origin, pull, policy, { targets: words, operation }) {
    const { pullChange } = pull;
    const removes = operation.leavesTargets === 'removed';
    if (pullChange.problem)
        throw pullChange.problem;
    const own = requestedTargets(pullChange, claimsOfPull(await job.state.read(), pullChange, pull.number));
    // A pull request that only replaces the lost servers still restores their whole cluster.
    const requested = operation.needsOneCluster ? normaliseTargets(own.map(target => splitTarget(target).cluster)) : own;
    refuseStale(origin, pullChange, requested);
    const proposed = proposedFile(pullChange, requested);
    const file = removes ? withDroppedClusters(proposed, pullChange.tip.file) : proposed;
    const typed = words.length > 0 ? resolveTypedTargets([file, pullChange.tip.file], words) : [];
    const targets = typed.length === 0 ? requested : removes ? typed : withOtherNames(file, requested, narrowTargets(requested, typed));
    const otherClaims = await readOtherClaims(job, origin, file, targets);
    const held = otherClaims.find(claim => claim.pullState === 'open');
    if (held)
        throw claimRefusal(held);
    const warnings = removes ? [] : warningsOfPull(pullChange, policy, requested);
    return {
        origin,
        sources: {
            file,
            policy: extendProtectToRenames(policy, pullChange.tip.file),
            knownHosts: mergedKnownHosts(pullChange),
        },
        scope: { targets, operation },
        request: { targets: typed, operation },
        otherClaims,
        warnings: [...warnings, ...abandonedWarnings(otherClaims)],
    };
}
function warningsOfPull({ base, head }, policy, requested) {
    const listed = [base, head].flatMap(({ file }) => file?.clusters ?? []).flatMap(each => [each.name, each.renamedFrom]);
    const dropped = normaliseTargets(requested.map(target => splitTarget(target).cluster)).filter(name => !listed.includes(name));
    return [
        ...differenceOf(base, head).warnings,
        ...dropped.map(name => `This pull request applied changes to ${name} and no longer lists it, but it keeps running. ` +
            `To delete it, list it again and plan "${name} --destroy".`),
        ...lapsedProtections(policy, base.file, head.file),
    ];
}
/** The default branch's file, with these targets as the pull request has them. */
function proposedFile({ name, tip, head }, targets) {
    const emptyFile = { path: tip.path, owner: name, clusters: [], locate: () => tip.path };
    return targets.length === 0 ? (tip.file ?? emptyFile) : overlay(tip.file, head.file ?? emptyFile, targets);
}
/** A cluster that a pull request removes from the file can be destroyed while the default branch still lists it. */
function withDroppedClusters(file, tip) {
    const kept = new Set(file.clusters.flatMap(({ name, renamedFrom }) => [name, renamedFrom]));
    return { ...file, clusters: [...file.clusters, ...(tip?.clusters ?? []).filter(({ name }) => !kept.has(name))] };
}
function refuseStale({ defaultBranch }, { base, tip }, requested) {
    const moved = changedTargets(base, tip).filter(target => requested.some(each => overlaps(each, target)));
    if (moved.length === 0)
        return;
    throw new base_errors/* Refusal */.P_(`${defaultBranch} has changed ${(0,base_text/* list */.p_)(moved, { max: 10 })} since this branch diverged, and a plan would undo that. ` +
        `Update the branch from ${defaultBranch}, then plan again.`);
}
/** Resolves the words against the first file that has all of them. */
function resolveTypedTargets(files, words) {
    const errors = [];
    for (const file of files) {
        try {
            if (file)
                return resolveTargets(file, words);
        }
        catch (error) {
            errors.push(error);
        }
    }
    throw new base_errors/* Refusal */.P_((0,base_errors/* messageOf */.bD)(errors[0] ?? 'There is no valid pools file.'));
}
/** A mistyped target is a refusal, which leaves the commit status unchanged. */
function asRefusal(resolve) {
    try {
        return resolve();
    }
    catch (error) {
        throw new base_errors/* Refusal */.P_((0,base_errors/* messageOf */.bD)(error));
    }
}
function narrowTargets(requested, typed) {
    const unchanged = typed.filter(target => !requested.some(each => overlaps(each, target)));
    if (unchanged.length > 0) {
        const own = requested.length > 0 ? `It changes ${(0,base_text/* list */.p_)(requested, { max: 10 })}.` : 'It changes no pools.';
        throw new base_errors/* Refusal */.P_(`This pull request does not change ${(0,base_text/* list */.p_)(unchanged)}. ${own} Plan anything else on an issue.`);
    }
    const within = (outer) => (target) => outer.some(each => covers(each, target));
    return normaliseTargets([...typed.filter(within(requested)), ...requested.filter(within(typed))]);
}
/** A renamed target is claimed under both names. Otherwise the default branch's next plan would undo the rename. */
function withOtherNames(file, requested, chosen) {
    const isChosen = (name) => chosen.includes(name);
    const renamed = requested.filter(target => currentAndFormerNames(file.clusters, target).some(isChosen));
    const names = everyNameOf(file, [...chosen, ...renamed]);
    return normaliseTargets(names.filter(name => requested.some(each => covers(each, name))));
}
/** Includes former names, because a claim may predate a rename. */
function everyNameOf(file, targets) {
    return targets.flatMap(target => currentAndFormerNames(file.clusters, target));
}
async function readOtherClaims(job, origin, file, targets) {
    const all = claimsOn(await job.state.read(), origin.name, everyNameOf(file, targets));
    return fetchClaimStates(job, all.filter(claim => claim.pull !== origin.pull?.number));
}
/** A claim ends with its pull request. GitHub is asked each time, because no run may have seen it close. */
async function fetchClaimStates(job, claims) {
    const numbers = claims.map(claim => claim.pull);
    const states = await fetchPullStates(job.repository, numbers);
    return claims.map(claim => ({ ...claim, pullState: states.get(claim.pull) ?? 'open' }));
}
function abandonedWarnings(claims) {
    return claims
        .filter(claim => claim.pullState === 'closed')
        .map(({ target, pull }) => `#${pull} applied changes to ${target} and was closed unmerged. This plan takes over.`);
}

;// CONCATENATED MODULE: ./src/base/memoize.ts
/** Calls `load` once for each key. */
function memoize(load) {
    const results = new Map();
    return key => {
        const result = results.get(key) ?? { value: load(key) };
        results.set(key, result);
        return result.value;
    };
}

;// CONCATENATED MODULE: ./src/plan/plan.ts



const ACTIONS = [
    'create',
    'adopt',
    'update',
    'resize',
    'upgrade',
    'repair',
    'restart',
    'restore',
    'replace',
    'delete',
];
const PLAN_ID = /^[0-9a-f]{32}$/;
function assemblePlan(owner, parts) {
    const changes = parts.flatMap(part => part.changes).sort(compareChanges);
    return {
        formatVersion: 1,
        id: (0,json/* sha256 */.sc)((0,json/* canonicalJson */.dj)([owner, changes.map(fingerprintOf).sort()])).slice(0, 32),
        warnings: [...new Set(parts.flatMap(part => part.warnings))],
        notes: parts.flatMap(part => part.notes ?? []),
        changes,
        pools: parts.flatMap(part => part.pools).sort((a, b) => (0,base_text/* compareNames */.MP)(target_targetOf(a), target_targetOf(b))),
        skipped: parts.flatMap(part => part.skipped),
    };
}
/** A hash of what a change will do, leaving out its wording. */
function fingerprintOf({ cluster, pool, resource, action, impact, details }) {
    return (0,json/* sha256 */.sc)((0,json/* canonicalJson */.dj)({ cluster, pool, resource, action, impact, details }));
}
function compareChanges(a, b) {
    return ((0,base_text/* compareNames */.MP)(target_targetOf(a), target_targetOf(b)) ||
        (0,base_text/* compareNames */.MP)(a.resource, b.resource) ||
        ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action));
}

;// CONCATENATED MODULE: ./src/engine/plan.ts







/** Plans every cluster in scope in parallel, and changes nothing. */
async function planPools(workspace, scope) {
    const clusters = workspace.clustersIn(scope);
    for (const { cluster } of clusters)
        refuseUnsupported(cluster, scope.operation);
    if (scope.operation.needsOneCluster)
        refuseAllButOneCluster(scope);
    const planning = clusters.map(async ({ cluster, part }) => {
        return [cluster.name, await workspace.client(cluster.name).plan(part)];
    });
    const parts = new Map(await (0,base_errors/* allOrThrow */.Fp)(planning));
    const plans = [...parts.values()].map(part => part.plan);
    const plan = assemblePlan(workspace.file.owner, plans);
    refuseAgainstPolicy(plan, workspace.file.clusters, workspace.policy);
    return { plan, scope, parts };
}
function refuseAllButOneCluster({ targets, operation }) {
    const [first = 'CLUSTER', ...others] = targets;
    const { cluster, pool } = splitTarget(first);
    if (targets.length > 0 && others.length === 0 && pool === undefined)
        return;
    throw new base_errors/* Refusal */.P_(`--${operation.name} acts on one whole cluster. Name it as the only target, such as: ${cluster}`);
}
function refuseUnsupported(cluster, operation) {
    const supports = ({ operations }) => operations.some(({ name }) => name === operation.name);
    if (supports(providerOf(cluster)))
        return;
    const supporting = PROVIDERS.filter(supports).map(({ name }) => name);
    if (supporting.length === 0)
        throw new base_errors/* Refusal */.P_(`No provider supports --${operation.name}.`);
    throw new base_errors/* Refusal */.P_(`${cluster.name}: --${operation.name} is for ${(0,base_text/* list */.p_)(supporting)} clusters, and this one's provider is ${cluster.provider}. ` +
        'Name only targets that support it.');
}
/** A mistyped pool has no changes, which would look like success. Call this for targets that a user typed. */
function refuseUnknownPools({ file }, plan, typed) {
    const listed = poolTargets(file.clusters);
    const known = new Set([
        ...listed.flatMap(pool => currentAndFormerNames(file.clusters, pool)),
        ...plan.pools.map(target_targetOf),
    ]);
    const unknown = typed.find(target => splitTarget(target).pool !== undefined && !known.has(target));
    if (unknown === undefined)
        return;
    throw new base_errors/* UserError */.yo(`There is no pool ${unknown}, in ${file.path} or on its cluster.${(0,base_text/* didYouMean */.au)(unknown, listed)}`);
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./node_modules/ssh2/lib/index.js
var lib = __webpack_require__(85472);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./src/ssh/handshake.ts
// One attempt to reach a host, check its key and log in.









const ALGORITHMS = [
    'ssh-ed25519',
    'ecdsa-sha2-nistp256',
    'ecdsa-sha2-nistp384',
    'ecdsa-sha2-nistp521',
    'rsa-sha2-512',
    'rsa-sha2-256',
];
const NETWORK_ERRORS = {
    ECONNREFUSED: 'the connection was refused',
    ECONNRESET: 'the connection was reset',
    EHOSTUNREACH: 'there is no route to the host',
    ENETUNREACH: 'there is no route to its network',
    ENOTFOUND: 'its name does not resolve',
    EAI_AGAIN: 'its name could not be looked up',
};
/** What sshd sends before it drops a throttled connection: the wording of OpenSSH 9.8, and of older releases. */
const THROTTLED_BANNER = /^(Not allowed at this time|Exceeded MaxStartups)/;
const AGENT_REFUSED = 'ssh-agent refused to sign with a key that the host accepts. Unlock it, or confirm its prompt.';
const KEEPALIVE_MS = 10_000;
const handshake_IDLE_TIMEOUT_MS = 40_000;
const IDLE_CHECK_MS = 5000;
function unreachable(route, cause) {
    const hint = `Check that the host is up and that sshd answers at ${route.hostname} port ${route.port}.`;
    return new ssh_errors/* SshError */.DZ('unreachable', `cannot connect: ${cause}. ${hint}`);
}
function openSocket({ hostname, port, proxyCommand }, env) {
    // Without noDelay every command waits 40 ms for an acknowledgement.
    if (!proxyCommand)
        return (0,external_node_net_.connect)({ host: hostname, port, noDelay: true });
    const proxy = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', `exec ${proxyCommand}`], { env });
    let output = '';
    proxy.stderr.on('data', (chunk) => (output = (0,ssh_errors/* lastLines */.w$)(`${output}\n${chunk.toString()}`, 3)));
    const socket = new external_node_stream_.Duplex({
        read: () => proxy.stdout.resume(),
        write: (chunk, _encoding, done) => void proxy.stdin.write(chunk, () => done()),
        destroy(error, done) {
            proxy.kill();
            for (const pipe of [proxy.stdin, proxy.stdout, proxy.stderr])
                pipe.destroy();
            done(error);
        },
    });
    proxy.stdout.on('data', chunk => socket.push(chunk) || proxy.stdout.pause());
    // A write to a proxy that has ended fails; its stderr, reported below, is more useful.
    proxy.stdin.on('error', () => { });
    proxy.on('error', error => socket.destroy(error));
    proxy.on('close', () => socket.destroy(new Error(`ProxyCommand ended${output && ` (${output})`}`)));
    return socket;
}
/** A jump host's channel as a socket. Unlike the channel, it closes without waiting for that host to agree. */
function socketOver(channel) {
    const push = (chunk) => socket.push(chunk) || channel.pause();
    const socket = new external_node_stream_.Duplex({
        read: () => channel.resume(),
        writev(writes, done) {
            const bytes = Buffer.concat(writes.map(({ chunk }) => chunk));
            // Deferred: ssh2 writes while it encrypts, and all its ChaCha20 connections share one buffer for the nonce.
            process.nextTick(() => channel.write(bytes, () => done()));
        },
        destroy(error, done) {
            channel.off('data', push).destroy().resume();
            done(error);
        },
    });
    channel.on('data', push).on('end', () => socket.push(null));
    channel.on('error', () => socket.destroy());
    return socket;
}
function authenticationError(route, { methods, sources, problems }, output) {
    const reason = methods.length === 0
        ? 'there is no SSH key to log in with. Set the ssh-key input (NODEPOOL_SSH_KEY), or add a key to ssh-agent.'
        : `${route.user} could not log in with the keys of ${(0,base_text/* list */.p_)(sources)}. ` +
            (/too many/i.test(output)
                ? 'The host disconnected before all were tried: name the right one with IdentityFile in ~/.ssh/config.'
                : `Check ssh.user, and that the public key is in that user's ~/.ssh/authorized_keys.`);
    return new ssh_errors/* SshError */.DZ('authentication', [reason, ...problems].join(' '));
}
function throttledError() {
    return new ssh_errors/* SshError */.DZ('unreachable', 'sshd is throttling new connections: too many are waiting to log in, or logins from this address failed ' +
        'recently. Try again in a few minutes, or check its MaxStartups and PerSourcePenalties.');
}
/** ssh2 counts only replies to its keep-alives, which wait behind any upload. Like OpenSSH, count any byte received. */
function onIdleTimeout(socket, onTimeout) {
    let idleMs = 0;
    const timer = setInterval(() => (idleMs += IDLE_CHECK_MS) >= handshake_IDLE_TIMEOUT_MS && onTimeout(), IDLE_CHECK_MS).unref();
    socket.on('data', () => (idleMs = 0)).once('close', () => clearInterval(timer));
}
function toSshError(error, route, auth) {
    if (error.level === 'client-authentication' || /too many authentication/i.test(error.message)) {
        return authenticationError(route, auth, error.message);
    }
    if (/no matching/.test(error.message)) {
        return new ssh_errors/* SshError */.DZ('settings', `${error.message}. Its sshd must allow an algorithm that docs/ssh.md lists.`);
    }
    if (error.level !== 'client-timeout')
        return unreachable(route, NETWORK_ERRORS[(0,base_errors/* errorCodeOf */.D9)(error) ?? ''] ?? error.message);
    return unreachable(route, `no answer within ${(0,duration/* formatDuration */.a3)(route.connectTimeoutMs)}`);
}
function handshake(socket, route, { keyTypes, verifyHostKey, auth }) {
    const isKnown = (algorithm) => keyTypes.includes(algorithm.startsWith('rsa-') ? 'ssh-rsa' : algorithm);
    const client = new (lib_default()).Client();
    const problems = new Set(auth.problems);
    let hostKey;
    const disconnect = () => {
        client.end();
        socket.destroy();
    };
    return new Promise((resolve, reject) => {
        const fail = (error) => {
            reject(error);
            setImmediate(disconnect);
        };
        client.on('error', error => {
            // When the agent will not sign with one key, ssh2 goes on to the next.
            if (error.level === 'agent')
                problems.add(AGENT_REFUSED);
            else
                fail(toSshError(error, route, { ...auth, problems: [...problems] }));
        });
        client.once('close', () => reject(unreachable(route, 'the host closed the connection')));
        // When a host disconnects, a jump host leaves our side open, and ssh2 stops its timers and waits forever.
        client.once('end', disconnect);
        client.once('ready', () => {
            onIdleTimeout(socket, disconnect);
            if (hostKey)
                resolve({ client, hostKey, disconnect });
        });
        client.connect({
            sock: socket,
            username: route.user,
            authHandler: [...auth.methods],
            algorithms: { serverHostKey: ALGORITHMS.toSorted((a, b) => Number(isKnown(b)) - Number(isKnown(a))) },
            readyTimeout: route.connectTimeoutMs,
            keepaliveInterval: KEEPALIVE_MS,
            keepaliveCountMax: Infinity,
            hostVerifier(blob) {
                hostKey = (0,known_hosts/* hostKeyOf */.v)(route.knownAs, blob);
                const error = verifyHostKey(hostKey);
                if (error)
                    fail(error);
                return !error;
            },
        });
        // ssh2 has paused the socket by now, so this listener takes no bytes away from it.
        socket.once('data', (first) => THROTTLED_BANNER.test(first.toString('latin1')) && fail(throttledError()));
    });
}

;// CONCATENATED MODULE: ./src/ssh/link.ts






const CONNECT_RETRY_DELAYS_MS = [250, 1000];
const SESSION_RETRY_DELAYS_MS = [20, 100, 500, 1000, 2000, 4000];
const ADMINISTRATIVELY_PROHIBITED = 1;
/** The reason that sshd gave for not opening a channel; none if the connection itself failed. */
const openFailureCodeOf = (error) => (0,json/* isRecord */.u4)(error) && typeof error.reason === 'number' ? error.reason : undefined;
const connectionLost = () => new ssh_errors/* SshError */.DZ('unreachable', 'the connection was lost.');
class Link {
    route;
    /** sshd allows ten sessions, but frees each one a little after we see it close. */
    commands = (0,p_limit/* default */.A)(4);
    #jump;
    #context;
    #login;
    #socket;
    #hasOpenedSession = false;
    constructor(route, jump, context) {
        this.route = route;
        this.#jump = jump;
        this.#context = context;
    }
    login() {
        if (this.#login)
            return this.#login;
        if (this.#context.closed)
            return Promise.reject(new ssh_errors/* SshError */.DZ('failed', 'the run has ended.'));
        const isCurrent = () => this.#login === login;
        const forget = () => {
            if (isCurrent())
                this.#login = undefined;
        };
        const login = this.#logIn(isCurrent);
        login.then(({ client }) => client.on('error', forget).once('end', forget).once('close', forget), forget);
        return (this.#login = login);
    }
    disconnect() {
        const login = this.#login;
        this.#login = undefined;
        // This runs after the disconnect below, and aborts a handshake that is still in progress.
        const socket = this.#socket;
        if (login)
            setImmediate(() => socket?.destroy());
        login?.then(({ disconnect }) => disconnect(), () => { });
    }
    /** The trusted keys of its jump hosts, then its own. */
    trustedKeysOnRoute() {
        const { trust } = this.#context;
        const keys = trust.expected(this.route)?.keys.filter(key => !trust.revocationError(this.route, key)) ?? [];
        return [...(this.#jump?.trustedKeysOnRoute() ?? []), ...keys];
    }
    /** Fetches the key that the host presents, trusted or not, without logging in. */
    async scan() {
        const seen = new Error('The key has been seen.');
        let presented;
        const verifyHostKey = (key) => ((presented = key), seen);
        const auth = { methods: [], sources: [], problems: [] };
        const error = await this.#connect({ verifyHostKey, auth }, () => true).catch((thrown) => thrown);
        if (!presented)
            throw error;
        return presented;
    }
    async #logIn(isWanted) {
        const { trust, keyring } = this.#context;
        const auth = await keyring.authOptionsFor(this.route);
        this.#hasOpenedSession = false;
        return this.#connect({ verifyHostKey: key => trust.verifyHostKey(this.route, key), auth }, isWanted);
    }
    async #connect(options, isWanted) {
        const { clock, trust, handshakes } = this.#context;
        const keyTypes = trust.expected(this.route)?.keys.map(key => key.type) ?? [];
        const deadline = clock.now() + this.route.connectTimeoutMs;
        const retryIf = (error, attempt) => (0,ssh_errors/* isUnreachable */.R0)(error) &&
            !(error instanceof JumpLoginError) &&
            isWanted() &&
            (attempt === 1 || clock.now() <= deadline);
        return retry(clock, { delaysMs: CONNECT_RETRY_DELAYS_MS, retryIf }, async (attempt) => {
            if (attempt > 1 && !isWanted())
                throw connectionLost();
            await this.#connectJumpHost();
            const socket = this.#jump && (await this.#socketThrough(this.#jump));
            return handshakes(() => {
                if (!isWanted()) {
                    socket?.destroy();
                    throw connectionLost();
                }
                this.#socket = socket ?? openSocket(this.route, this.#context.env);
                return handshake(this.#socket, this.route, { ...options, keyTypes });
            });
        });
    }
    async #connectJumpHost() {
        const jump = this.#jump;
        if (!jump)
            return;
        const { client } = await jump.login().catch((error) => {
            if (!(error instanceof ssh_errors/* SshError */.DZ))
                throw error;
            throw new JumpLoginError(error.kind, `jump host ${jump.route.address}: ${error.reason}`);
        });
        if (jump.#hasOpenedSession)
            return;
        jump.#hasOpenedSession = true;
        // sshd turns Nagle's delay off only once a session starts. A host that allows no session is merely slower.
        client.exec('true', (error, channel) => error || channel.resume().end());
    }
    async #socketThrough(jump) {
        try {
            return socketOver(await jump.forward(this.route.hostname, this.route.port, this.route.connectTimeoutMs));
        }
        catch (error) {
            const cause = `jump host ${jump.route.address}: ${(0,base_errors/* messageOf */.bD)(error)}`;
            if (error instanceof ForwardingForbidden)
                throw new ssh_errors/* SshError */.DZ('forwarding-forbidden', cause);
            throw unreachable(this.route, cause.replace(/\.$/, ''));
        }
    }
    /** A channel, and the login that it belongs to. Retries while the host is at its MaxSessions limit. */
    session(request) {
        const retryIf = (error) => error instanceof SessionRefused;
        return retry(this.#context.clock, { delaysMs: SESSION_RETRY_DELAYS_MS, retryIf }, async () => {
            const login = await this.login();
            try {
                return { ...login, channel: await this.#channel(done => request(login.client, done)) };
            }
            catch (error) {
                if (/pseudo-terminal/.test((0,base_errors/* messageOf */.bD)(error))) {
                    throw new ssh_errors/* SshError */.DZ('failed', 'sshd refused to allocate a terminal. Check its PermitTTY, and the options of the key.');
                }
                throw openFailureCodeOf(error) === undefined ? connectionLost() : new SessionRefused();
            }
        });
    }
    async forward(address, port, timeoutMs = this.route.connectTimeoutMs) {
        const { client } = await this.login();
        const opening = this.#channel(done => client.forwardOut('127.0.0.1', 0, address, port, done));
        return new Promise((resolve, reject) => {
            const timer = setTimeout(() => {
                reject(new ssh_errors/* SshError */.DZ('unreachable', `no answer from ${address} port ${port}.`));
                opening.then(channel => channel.destroy(), () => { });
            }, timeoutMs);
            const toSshError = (error) => {
                if (openFailureCodeOf(error) === undefined)
                    return connectionLost();
                if (openFailureCodeOf(error) === ADMINISTRATIVELY_PROHIBITED)
                    return new ForwardingForbidden(address, port);
                const reason = (0,base_errors/* messageOf */.bD)(error).replace(/^.*failure: /, '');
                return new ssh_errors/* SshError */.DZ('forwarding', `cannot reach ${address} port ${port} from there (${reason}).`);
            };
            void opening.then(resolve, error => reject(toSshError(error))).finally(() => clearTimeout(timer));
        });
    }
    #channel(request) {
        return new Promise((resolve, reject) => request((error, channel) => (error ? reject(error) : resolve(channel))));
    }
}
/** The jump host's own link has already retried the login. */
class JumpLoginError extends ssh_errors/* SshError */.DZ {
}
class SessionRefused extends ssh_errors/* SshError */.DZ {
    constructor() {
        super('failed', 'sshd refused to open a session. Check its MaxSessions.');
    }
}
class ForwardingForbidden extends ssh_errors/* SshError */.DZ {
    constructor(address, port) {
        const hint = 'Allow it with AllowTcpForwarding and PermitOpen in sshd_config, and in the options of the key.';
        super('forwarding-forbidden', `sshd forbids forwarding to ${address} port ${port}. ${hint}`);
    }
}

;// CONCATENATED MODULE: ./src/ssh/capture.ts
// Writes a session's input and collects its output.




const DEFAULT_MAX_OUTPUT = 16 * 1024 * 1024;
async function capture(session, { input, maxOutputBytes = DEFAULT_MAX_OUTPUT, onLine }) {
    let bytes = 0;
    async function collect(name) {
        const decoder = new external_node_string_decoder_.StringDecoder();
        let text = '';
        let partialLine = '';
        for await (const chunk of session[name]) {
            bytes += chunk.length;
            if (bytes > maxOutputBytes) {
                throw new ssh_errors/* SshError */.DZ('output', `a command printed more than ${maxOutputBytes} bytes, and was stopped.`);
            }
            const more = decoder.write(chunk);
            text += more;
            if (!onLine)
                continue;
            const [first, ...rest] = more.split('\n');
            const lines = [partialLine + first, ...rest];
            partialLine = lines.pop() ?? '';
            for (const line of lines)
                onLine(line.replace(/\r$/, ''), name);
        }
        if (partialLine)
            onLine?.(partialLine, name);
        return text + decoder.end();
    }
    const inputFailed = new Promise((_, reject) => {
        if (input instanceof external_node_stream_.Readable)
            input.once('error', reject).pipe(session.stdin);
        else
            session.stdin.end(input);
    });
    try {
        const ended = Promise.all([collect('stdout'), collect('stderr'), session.exited]);
        const [stdout, stderr, exitCode] = await Promise.race([ended, inputFailed]);
        if (exitCode === undefined)
            throw connectionLost();
        return { exitCode, stdout, stderr };
    }
    finally {
        session.close();
        if (input instanceof external_node_stream_.Readable)
            input.destroy();
    }
}

;// CONCATENATED MODULE: ./src/ssh/sudo.ts

/** The most specific one: the host's, its pool's, its cluster's, or the one for all. */
function sudoPasswordFor(address, scope, credentials) {
    const { sudoPasswords, sudoPassword } = credentials;
    const entry = [address, scope, scope.split('/')[0] ?? ''].find(key => Object.hasOwn(sudoPasswords, key));
    const value = entry === undefined ? sudoPassword : sudoPasswords[entry];
    // A cluster may itself be called "default", so the password for all has a name that no key can have.
    return value ? { entry: entry ?? '*', value: value.replace(/\r?\n$/, '') } : undefined;
}
/** sudo's wording, and that of sudo-rs. */
const asksForPassword = (output) => /password is required|authentication is required/i.test(output);
function needsPassword(user) {
    const hint = `Set the sudo-password input (NODEPOOL_SUDO_PASSWORD), or allow NOPASSWD for ${user}.`;
    return new ssh_errors/* SshError */.DZ('sudo-needs-password', `sudo asks for a password. ${hint}`);
}
function wrongPassword(user, { entry }) {
    const source = entry === '*'
        ? 'the sudo-password input (NODEPOOL_SUDO_PASSWORD)'
        : `"${entry}" in the sudo-passwords input (NODEPOOL_SUDO_PASSWORDS)`;
    return new ssh_errors/* SshError */.DZ('sudo-wrong-password', `sudo refused the password of ${user}. Check ${source}.`);
}
function accountLocked(user) {
    const hint = `Wait for the lock to end, or run "faillock --user ${user} --reset" there as root.`;
    return new ssh_errors/* SshError */.DZ('sudo-locked', `the account ${user} is locked after failed logins (pam_faillock). ${hint}`);
}
/** `reason` is why there is no password to send. */
function sudoNotRetried(user, reason) {
    const note = `A failed sudo is on record, so it was not tried again. After allowing NOPASSWD, run "faillock --user ${user} --reset".`;
    return reason.kind === 'sudo-needs-password' ? new ssh_errors/* SshError */.DZ(reason.kind, `${reason.reason} ${note}`) : reason;
}
function passwordWithheld() {
    return new ssh_errors/* SshError */.DZ('sudo-withheld', 'sudo asks for a password, which is withheld until approval: the default branch does not list this host with ' +
        'this login, host key and password. Merge the host first, then plan and approve on an issue.');
}
function sudoDenied(user, output) {
    const denied = (reason) => new ssh_errors/* SshError */.DZ('sudo-denied', reason);
    if (/sudo: (command )?not found/.test(output))
        return denied('sudo is not installed. Install it, or log in as root.');
    if (/must have a tty/.test(output)) {
        return denied(`sudo requires a terminal. Add "Defaults:${user} !requiretty" to its sudoers file.`);
    }
    const hint = `Allow ${user} to run any command with sudo, or log in as root.`;
    return denied(`${user} may not use sudo (${(0,ssh_errors/* lastLines */.w$)(output, 1).slice(0, 200)}). ${hint}`);
}

;// CONCATENATED MODULE: ./src/ssh/trust.ts
// Verifies host keys against the known_hosts sources of a run.





function readIfPresent(file) {
    try {
        return (0,external_node_fs_.readFileSync)(file, 'utf8');
    }
    catch {
        return '';
    }
}
class HostKeyTrust {
    #explicit;
    #files = new Map();
    constructor(pinned, input = '') {
        this.#explicit = [
            { name: "the repository's known_hosts file", hosts: new known_hosts/* KnownHosts */.BV(pinned) },
            { name: 'the known-hosts input (NODEPOOL_KNOWN_HOSTS)', hosts: new known_hosts/* KnownHosts */.BV(input) },
        ];
    }
    #sources(route) {
        const files = route.knownHostsFiles.map(name => {
            const source = this.#files.get(name) ?? { name, hosts: new known_hosts/* KnownHosts */.BV(readIfPresent(name)) };
            this.#files.set(name, source);
            return source;
        });
        return [...this.#explicit, ...files];
    }
    /** The first source that lists a host decides, so a pin means the same on a laptop as on a runner. */
    expected(route) {
        for (const { name, hosts } of this.#sources(route)) {
            const keys = hosts.keysOf(route.knownAs);
            if (keys.length > 0)
                return { keys, source: name };
        }
        return undefined;
    }
    revocationError(route, key) {
        const source = this.#sources(route).find(({ hosts }) => hosts.keysOf(route.knownAs, '@revoked').some(revoked => revoked.base64 === key.base64));
        const reason = `its host key ${key.fingerprint} is marked @revoked in ${source?.name}. Give the host a new key.`;
        return source && new ssh_errors/* SshError */.DZ('host-key', reason);
    }
    /** Returns an error unless the key that a host presented is trusted. */
    verifyHostKey(route, key) {
        const expected = this.expected(route);
        if (expected?.keys.some(known => known.base64 === key.base64))
            return this.revocationError(route, key);
        const presented = `${key.type} ${key.fingerprint}`;
        if (expected) {
            const host = (0,config_host/* formatEndpoint */.T0)({ address: route.address, port: route.port === 22 ? undefined : route.port });
            const pinned = (0,base_text/* list */.p_)(expected.keys.map(known => known.fingerprint), { max: 3 });
            return new ssh_errors/* SshError */.DZ('host-key', `its host key has changed: it presents ${presented}, but ${expected.source} has ${pinned}. Another machine may be ` +
                `answering at this address. If the host was reinstalled, run "nodepool pin --replace ${host}".`);
        }
        const certified = this.#sources(route).some(({ hosts }) => hosts.keysOf(route.knownAs, '@cert-authority').length > 0);
        return new ssh_errors/* SshError */.DZ('host-key', `its host key is unknown: ${presented}. ${certified ? '@cert-authority lines are not supported. ' : ''}` +
            'Run "nodepool pin", check the fingerprint, and commit the known_hosts file that it writes.');
    }
}

;// CONCATENATED MODULE: ./src/ssh/destination.ts



/**
 * The login is part of it, because any account on a trusted host could read the password. So is the password's entry,
 * because a pull request can move a trusted host into a pool that has another one.
 */
function destinationOf(route, key, scope, credentials) {
    const entry = sudoPasswordFor(route.address, scope, credentials)?.entry ?? '*';
    return `${route.id} key ${key.fingerprint} password ${entry}`;
}
/** Callers look up thousands of hosts in the same file, so it is parsed once. */
let cache;
/** The possible destinations of a host in `scope`: one for each of its known keys. Uses no network. */
async function destinationsOf(target, scope, sources) {
    const { credentials, knownHosts: pinned, env } = sources;
    const input = credentials.knownHosts;
    if (cache?.pinned !== pinned || cache.input !== input || cache.env !== env) {
        cache = { pinned, input, env, trust: new HostKeyTrust(pinned, input) };
    }
    const { trust } = cache;
    const route = await (0,ssh_route/* resolveRoute */.i)(target, env);
    const keys = trust.expected(route)?.keys.filter(key => !trust.revocationError(route, key)) ?? [];
    return keys.map(key => destinationOf(route, key, scope, credentials));
}

;// CONCATENATED MODULE: ./src/ssh/faillock.ts
// Parses pam_faillock's record of the login user, as printed by launch.sh. The record is never changed.
/** pam_faillock's defaults. Times are in seconds. */
const DEFAULTS = { deny: 3, fail_interval: 900, unlock_time: 600 };
function parseFaillock(report) {
    // The module's arguments come after faillock.conf, and override it.
    const setting = (name) => {
        const value = [...report.matchAll(new RegExp(`\\b${name} *= *(\\d+|never)`, 'g'))].at(-1)?.[1];
        return value === 'never' ? 0 : Number(value ?? DEFAULTS[name]);
    };
    // Every time is in the host's zone, and only their differences matter.
    const secondsOf = (time = '') => Date.parse(`${time.replace(' ', 'T')}Z`) / 1000;
    const now = secondsOf(/^now (.*)$/m.exec(report)?.[1]);
    const failures = [...report.matchAll(/^(\d{4}-\S+ \S+) +\S+ +(\S*) +V$/gm)].map(([, time, source]) => {
        return { age: now - secondsOf(time), source };
    });
    const latest = Math.min(...failures.map(({ age }) => age));
    const counted = failures.filter(({ age }) => age - latest < setting('fail_interval'));
    const isLockActive = setting('unlock_time') === 0 || latest <= setting('unlock_time');
    return {
        locked: setting('deny') > 0 && counted.length >= setting('deny') && isLockActive,
        sudoFailedRecently: failures.some(({ age, source }) => source === 'sudo' && age <= setting('fail_interval')),
    };
}

;// CONCATENATED MODULE: ./src/ssh/session.ts
// Starts a script through launch.sh. The script, its arguments and the sudo password all travel on stdin.









const LAUNCHER = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "launch.sh", 'utf8');
const MAX_PREAMBLE_LENGTH = 4096;
/** If a dropped connection truncates a brace group, it is a syntax error, and none of it runs. */
const braceGroup = (...commands) => Buffer.from(`{ ${commands.join('\n')}\n}`);
/** Passes on what follows the `start` line. Before that, reports each control line with the text that preceded it. */
function stripPreamble(nonce, onControlLine) {
    const controlLine = new RegExp(`${nonce}:(\\w+) ?(.*)\\r?\\n`);
    let pending = '';
    let started = false;
    const stream = new external_node_stream_.Transform({
        transform(chunk, _encoding, done) {
            if (started)
                return done(null, chunk);
            pending += chunk.toString('latin1');
            for (let match; !started && (match = controlLine.exec(pending));) {
                const [line, word = '', detail = ''] = match;
                const preamble = pending.slice(0, match.index);
                pending = pending.slice(match.index + line.length);
                started = word === 'start';
                onControlLine(word, detail, preamble);
            }
            if (started && pending)
                this.push(Buffer.from(pending, 'latin1'));
            pending = started ? '' : pending.slice(-MAX_PREAMBLE_LENGTH);
            done();
        },
    });
    return { stream, preamble: () => Buffer.from(pending, 'latin1').toString() };
}
/** A shell's convention for a process that a signal ended, without the number, which differs between systems. */
const KILLED = 128;
function waitForExit(channel) {
    return new Promise(resolve => channel.once('close', (code) => {
        // sshd sends the exit code ahead of the last output, and ssh2 ends the streams of a lost connection normally.
        const closedCleanly = (0,json/* isRecord */.u4)(channel.outgoing) && channel.outgoing.state === 'closed';
        if (closedCleanly)
            resolve(code === null ? KILLED : code);
        else
            resolve(undefined);
    }));
}
async function launch(link, { script, args, as, timeoutSeconds, signal, sudo }) {
    const nonce = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const payload = braceGroup('PATH=$PATH:/usr/local/bin:/usr/sbin:/sbin', `printf '\\n%s\\n' ${nonce}:start; printf '\\n%s %s\\n' ${nonce}:start "$(id -u)" >&2`, `set -- ${(0,quote/* quote */.h)(...args)}`, `eval ${(0,quote/* quote */.h)(script)}`);
    const launcher = braceGroup(`set -- ${nonce} ${as} ${payload.length} ${timeoutSeconds}`, LAUNCHER);
    // No newline, backslash or "!", so every login shell reads it alike.
    const command = `exec sh -c 'eval "$(head -c ${launcher.length})"'`;
    const { channel, ...login } = await link.session((client, done) => client.exec(command, done));
    const { user } = link.route;
    return new Promise((resolve, reject) => {
        let password;
        let prompts = 0;
        let locked = false;
        let sudoError;
        let closed = () => { };
        const exited = Promise.race([
            waitForExit(channel),
            new Promise(done => (closed = () => done(undefined))),
        ]);
        const close = () => {
            channel.destroy();
            for (const [from, to] of [
                [channel, stdout.stream],
                [channel.stderr, stderr.stream],
            ]) {
                from.unpipe(to).resume();
                to.end();
            }
            closed();
        };
        const fail = (error) => {
            reject(error);
            close();
        };
        function answerRefusal(output) {
            if (!asksForPassword(output))
                continueWith(sudoDenied(user, output));
            else
                continueWith(locked ? accountLocked(user) : sudo.password(login));
        }
        /** A run without a password adds at most one failure to pam_faillock's count. A run with the right one adds none. */
        function answerFaillock(report) {
            const record = parseFaillock(report);
            const answer = sudo.password(login);
            locked = record.locked;
            if (typeof answer === 'string')
                continueWith(answer);
            else if (record.sudoFailedRecently)
                continueWith(locked ? accountLocked(user) : sudoNotRetried(user, answer));
            else
                channel.write('probe\n');
        }
        function continueWith(answer) {
            if (typeof answer === 'string')
                password = answer;
            else if (as === 'root' || answer.kind === 'sudo-wrong-password')
                return fail(answer);
            else
                sudoError = answer;
            channel.write(sudoError ? 'user\n' : 'password\n');
        }
        const stdout = stripPreamble(nonce, () => { });
        const stderr = stripPreamble(nonce, (word, detail, preamble) => {
            if (word === 'refused')
                answerRefusal(preamble);
            else if (word === 'faillock')
                answerFaillock(preamble);
            else if (word === 'prompt' && locked)
                fail(accountLocked(user));
            else if (word === 'prompt' && password !== undefined && prompts++ === 0)
                channel.write(`${password}\n`);
            else if (word === 'prompt')
                fail(sudo.rejected());
            else if (word === 'ready')
                channel.write(payload);
            else if (word === 'start') {
                const streams = { stdin: channel, stdout: stdout.stream, stderr: stderr.stream };
                resolve({ ...streams, root: detail === '0', sudoError, exited, close });
            }
        });
        function startupError(exitCode) {
            const output = stderr.preamble().trim() || stdout.preamble();
            if (exitCode === undefined)
                return connectionLost();
            if (/incorrect password|authentication fail/i.test(output) && prompts > 0)
                return sudo.rejected();
            if (password !== undefined)
                return sudoDenied(user, output);
            const hint = `The login shell of ${user} must be able to run sh.`;
            return new ssh_errors/* SshError */.DZ('failed', `cannot run commands (exit code ${exitCode}). ${hint}\n${(0,ssh_errors/* lastLines */.w$)(output)}`.trim());
        }
        // Writing to a channel that has just closed is an error event; `exited` reports the script's outcome.
        channel.on('error', () => { });
        channel.pipe(stdout.stream);
        channel.stderr.pipe(stderr.stream);
        // stderr is a separate stream, and its last lines may arrive slightly later.
        void exited.then(exitCode => setImmediate(() => reject(startupError(exitCode))));
        signal.addEventListener('abort', () => fail(signal.reason));
        if (signal.aborted)
            fail(signal.reason);
        else
            channel.write(launcher);
    });
}

;// CONCATENATED MODULE: ./src/ssh/connection.ts
// Runs commands, terminals and port forwards on one host.









const connection_DEFAULT_TIMEOUT_MS = 120_000;
const MAX_ATTEMPTS = 3;
class Connection {
    where;
    #scope;
    #findLink;
    #context;
    #link;
    /** A wrong password is not sent twice: a few failures lock the account. */
    #passwordRejection;
    constructor(address, scope, findLink, context) {
        this.where = `${scope} ${address}`.trim();
        this.#scope = scope;
        this.#findLink = findLink;
        this.#context = context;
    }
    hostKey() {
        return this.#withLink(async (link) => (await link.login()).hostKey);
    }
    /** The known_hosts lines of the host and its jump hosts. It does not connect. */
    knownHosts() {
        return this.#withLink(async (link) => link
            .trustedKeysOnRoute()
            .map(({ line }) => `${line}\n`)
            .join(''));
    }
    destination() {
        const { credentials } = this.#context;
        return this.#withLink(async (link) => destinationOf(link.route, await this.hostKey(), this.#scope, credentials));
    }
    /** Runs a POSIX sh script. A non-zero exit code is returned, not thrown. */
    run(script, options = {}) {
        const { timeoutMs = connection_DEFAULT_TIMEOUT_MS, repeatable = false, input } = options;
        // The host's own timeout is slightly longer, so that the client always reports the timeout first.
        const timeoutSeconds = Math.ceil(timeoutMs / 1000) + 2;
        const { clock, log } = this.#context;
        let isSafeToRetry = false;
        const policy = {
            delaysMs: noDelays(MAX_ATTEMPTS - 1),
            retryIf: (error) => isSafeToRetry && (0,ssh_errors/* isUnreachable */.R0)(error),
            onRetry: () => log.warn(this.where, 'the connection was lost; connecting again'),
        };
        const runOnce = async (link) => {
            // A failed login has already been retried.
            isSafeToRetry = false;
            await link.login();
            isSafeToRetry = true;
            return withTimeout(timeoutMs, async (signal) => {
                const session = await this.#launch(link, { script, timeoutSeconds, signal }, options);
                isSafeToRetry = repeatable && !(input instanceof external_node_stream_.Readable);
                return { ...(await capture(session, options)), root: session.root, sudoError: session.sudoError };
            });
        };
        return this.#withLink(link => link.commands(() => retry(clock, policy, () => runOnce(link))));
    }
    /** Returns a script's stdout. A non-zero exit code is an error. */
    async output(script, options = {}) {
        const { exitCode, stdout, stderr } = await this.run(script, options);
        if (exitCode === 0)
            return stdout;
        const output = (0,ssh_errors/* lastLines */.w$)(this.#context.redactor.redact(stderr));
        throw new ssh_errors/* SshError */.DZ('failed', `a command failed with exit code ${exitCode}.`, this.where, output || undefined);
    }
    /** Starts a script with no timeout. Its stdin ends when the connection does. */
    open(script, options = {}) {
        return this.#withLink(async (link) => {
            await link.login();
            return withTimeout(connection_DEFAULT_TIMEOUT_MS, signal => this.#launch(link, { script, timeoutSeconds: 0, signal }, options));
        });
    }
    /** A TCP connection made from the host. */
    forward(address, port) {
        return this.#withLink(link => link.forward(address, port));
    }
    /** Opens a terminal that runs the script, or else the login shell. The script is visible to `ps` on the host. */
    terminal(script, size) {
        const pty = { term: size.term, rows: size.rows, cols: size.columns };
        return this.#withLink(async (link) => {
            const { channel } = await link.session((client, done) => script === undefined ? client.shell(pty, done) : client.exec((0,quote/* forAnyLoginShell */.D)(script), { pty }, done));
            return {
                stream: channel,
                resize: to => channel.setWindow(to.rows, to.columns, 0, 0),
                exited: waitForExit(channel),
            };
        });
    }
    /** The next use connects again, as after a reboot or a change of the user's groups. */
    disconnect() {
        this.#link?.disconnect();
    }
    async #withLink(work) {
        try {
            return await work((this.#link ??= await this.#findLink()));
        }
        catch (error) {
            if (!(error instanceof ssh_errors/* SshError */.DZ))
                throw error;
            throw new ssh_errors/* SshError */.DZ(error.kind, this.#context.redactor.redact(error.reason), this.where);
        }
    }
    async #launch(link, what, options) {
        const { args = [], as = 'user' } = options;
        const request = { ...what, args, as, sudo: this.#sudo(link) };
        const session = await launch(link, request).catch(async (error) => {
            // sudo reports that a user is not a sudoer only after it has read the password, and then exits.
            const isRefusal = error instanceof ssh_errors/* SshError */.DZ && (error.kind === 'sudo-denied' || error.kind === 'sudo-locked');
            if (as !== 'root-if-possible' || !isRefusal)
                throw error;
            return { ...(await launch(link, { ...request, as: 'user' })), sudoError: error };
        });
        return { ...session, sudoError: session.sudoError?.withHost(this.where) };
    }
    #sudo({ route }) {
        const { credentials } = this.#context;
        const password = sudoPasswordFor(route.address, this.#scope, credentials);
        return {
            password: ({ hostKey }) => {
                if (!password)
                    return needsPassword(route.user);
                if (this.#passwordRejection)
                    return this.#passwordRejection;
                // sudo reads one line, so the rest would reach it as a second guess.
                if (/[\r\n]/.test(password.value))
                    return wrongPassword(route.user, password);
                const destination = destinationOf(route, hostKey, this.#scope, credentials);
                return this.#context.maySendPassword(destination) ? password.value : passwordWithheld();
            },
            rejected: () => (this.#passwordRejection = password ? wrongPassword(route.user, password) : needsPassword(route.user)),
        };
    }
}
function withTimeout(timeoutMs, work) {
    const deadline = new AbortController();
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
            const error = new ssh_errors/* SshError */.DZ('timeout', `a command did not finish within ${(0,duration/* formatDuration */.a3)(timeoutMs)}.`);
            reject(error);
            deadline.abort(error);
        }, timeoutMs);
        void work(deadline.signal)
            .then(resolve, reject)
            .finally(() => clearTimeout(timer));
    });
}

;// CONCATENATED MODULE: ./src/ssh/keyring.ts
// The keys to log in with. Each is read once per run, because decrypting one takes most of a second.






const INPUT = 'the ssh-key input (NODEPOOL_SSH_KEY)';
const AGENT_TIMEOUT_MS = 10_000;
const publicKeyOf = (key) => key.getPublicSSH().toString('base64');
/** ssh2 has no timeout for an agent, and the open socket would keep the process alive. */
function createAgent(socket, configureSocket) {
    const agent = lib_default().createAgent(socket);
    const open = agent.getStream?.bind(agent);
    agent.getStream = done => open?.((error, stream) => {
        if (stream instanceof external_node_net_.Socket)
            configureSocket(stream);
        done(error, stream);
    });
    return agent;
}
function listAgentKeys(socket) {
    return new Promise(resolve => {
        const found = { source: 'ssh-agent', keys: [], agent: socket };
        const unavailable = { ...found, problem: `ssh-agent does not answer at ${socket}.` };
        createAgent(socket, stream => stream.setTimeout(AGENT_TIMEOUT_MS, () => stream.destroy())).getIdentities((error, keys) => {
            // An agent gives parsed keys, whatever else its type allows.
            resolve(error ? unavailable : { ...found, keys: keys });
        });
    });
}
/** An agent that lists only one key, so that we choose which keys are offered, and in what order. */
function singleKeyAgent(socket, key) {
    // No timeout of its own: the agent may be prompting its user, who has until the handshake times out.
    const agent = createAgent(socket, stream => stream.unref());
    agent.getIdentities = done => done(undefined, [key]);
    return agent;
}
/** IdentityFile may name the public key itself, when only an agent has the private one. */
function readPublicKeys(files) {
    const publicFiles = files.map(file => file.replace(/(\.pub)?$/, '.pub')).filter(file => (0,external_node_fs_.existsSync)(file));
    return publicFiles.map(file => (0,external_node_fs_.readFileSync)(file, 'utf8').split(/\s+/)[1] ?? '');
}
class Keyring {
    #credentials;
    #keyFiles = new Map();
    #agents = new Map();
    constructor(credentials) {
        this.#credentials = credentials;
    }
    #read(source, text) {
        const known = this.#keyFiles.get(source);
        if (known)
            return known;
        const found = { source, keys: [] };
        try {
            found.keys = (0,private_keys/* parsePrivateKeys */.P)(text(), source, this.#credentials.sshKeyPassphrase);
        }
        catch (error) {
            found.problem = (0,base_errors/* messageOf */.bD)(error).replace(/\.?$/, '.');
        }
        this.#keyFiles.set(source, found);
        return found;
    }
    async #agentKeys({ agent, identityFiles, identitiesOnly }) {
        if (!agent)
            return [];
        const listing = this.#agents.get(agent) ?? listAgentKeys(agent);
        this.#agents.set(agent, listing);
        const found = await listing;
        const named = readPublicKeys(identityFiles);
        const preferred = found.keys.filter(key => named.includes(publicKeyOf(key)));
        return [{ ...found, keys: identitiesOnly && named.length > 0 ? preferred : [...preferred, ...found.keys] }];
    }
    /** The likeliest keys come first, because sshd disconnects after six attempts. */
    async authOptionsFor(route) {
        const { sshKey } = this.#credentials;
        const given = sshKey ? [this.#read(INPUT, () => sshKey)] : [];
        if (given[0]?.problem)
            throw new ssh_errors/* SshError */.DZ('settings', given[0].problem);
        const files = route.identityFiles
            .filter(file => !file.endsWith('.pub') && (route.hasExplicitIdentities || (0,external_node_fs_.existsSync)(file)))
            .map(file => this.#read(file, () => (0,external_node_fs_.readFileSync)(file, 'utf8')));
        const agent = await this.#agentKeys(route);
        const all = route.hasExplicitIdentities ? [...given, ...files, ...agent] : [...given, ...agent, ...files];
        const methods = new Map();
        const username = route.user;
        for (const { keys, agent: socket } of all) {
            for (const key of keys) {
                if (methods.has(publicKeyOf(key)))
                    continue;
                const method = socket
                    ? { type: 'agent', agent: singleKeyAgent(socket, key) }
                    : { type: 'publickey', key };
                methods.set(publicKeyOf(key), { ...method, username });
            }
        }
        return {
            methods: [...methods.values()],
            sources: all.filter(({ keys }) => keys.length > 0).map(({ source }) => source),
            problems: all.flatMap(({ problem }) => problem ?? []),
        };
    }
}

;// CONCATENATED MODULE: ./src/ssh/pool.ts
// The SSH connections of one run.






class SshPool {
    #options;
    #linkContext;
    #connections = new Map();
    #links = new Map();
    constructor(options) {
        const { credentials, redactor, knownHosts, env, clock } = options;
        const { sshKey, sshKeyPassphrase, sudoPassword, sudoPasswords } = credentials;
        for (const secret of [sshKey, sshKeyPassphrase, sudoPassword, ...Object.values(sudoPasswords)])
            redactor.add(secret);
        const trust = new HostKeyTrust(knownHosts, credentials.knownHosts);
        this.#options = options;
        this.#linkContext = { env, clock, trust, keyring: new Keyring(credentials), handshakes: (0,p_limit/* default */.A)(64), closed: false };
    }
    /** `scope` is the host's `cluster/pool`, or its cluster. Nothing connects until the host is used. */
    host(target, scope) {
        const { address, user, port, jump } = target;
        const key = JSON.stringify([address, user, port, jump, scope]);
        const findLink = async () => this.#linkTo(await (0,ssh_route/* resolveRoute */.i)(target, this.#linkContext.env));
        const connection = this.#connections.get(key) ?? new Connection(address, scope, findLink, this.#options);
        this.#connections.set(key, connection);
        return connection;
    }
    /** Fetches the key that a host presents, without logging in to it. Its jump hosts must be known already. */
    scan(route) {
        return this.#linkTo(route).scan();
    }
    close() {
        this.#linkContext.closed = true;
        for (const link of [...this.#links.values()].reverse())
            link.disconnect();
    }
    #linkTo(route) {
        const link = this.#links.get(route.id) ?? new Link(route, route.jump && this.#linkTo(route.jump), this.#linkContext);
        this.#links.set(route.id, link);
        return link;
    }
}

;// CONCATENATED MODULE: ./src/engine/workspace.ts






/** The files of one run, and its connections to the clusters that they name. */
class Workspace {
    file;
    policy;
    knownHosts;
    runtime;
    ssh;
    #clients = new Map();
    /** `maySendPassword` is asked before each use of a sudo password. */
    constructor({ file, policy, knownHosts }, runtime, maySendPassword = () => true) {
        this.file = file;
        this.policy = policy;
        this.knownHosts = knownHosts;
        this.runtime = runtime;
        this.ssh = new SshPool({ ...runtime, knownHosts, maySendPassword });
    }
    cluster(name) {
        const cluster = this.file.clusters.find(each => each.name === name);
        if (cluster)
            return cluster;
        const names = this.file.clusters.map(each => each.name);
        const hint = (0,base_text/* didYouMean */.au)(name, names) || ` It has ${(0,base_text/* list */.p_)(names, { max: 12 }) || 'none'}.`;
        throw new base_errors/* UserError */.yo(`${this.file.path} has no cluster ${JSON.stringify(name.slice(0, 80))}.${hint}`);
    }
    client(name) {
        const cluster = this.cluster(name);
        const client = this.#clients.get(name) ?? providerOf(cluster).connect(cluster, this.contextOf(cluster));
        this.#clients.set(name, client);
        return client;
    }
    /** The clusters that a scope covers, each with its part of the scope. */
    clustersIn(scope) {
        return this.file.clusters.flatMap(cluster => {
            const part = scopeOf(cluster, scope);
            return part ? [{ cluster, part }] : [];
        });
    }
    contextOf(cluster) {
        const { file, policy, ssh } = this;
        return {
            ...this.runtime,
            owner: file.owner,
            locate: path => file.locate(['clusters', cluster.name, ...path]),
            policy,
            ssh,
            knownHosts: { path: knownHostsPath(file.path), text: this.knownHosts },
        };
    }
    /** The process cannot end until this is called. */
    close() {
        this.ssh.close();
    }
}

;// CONCATENATED MODULE: ./src/github/comments.ts
// The comments of a pull request or an issue. They are listed through GraphQL, because only it reports edits reliably.



const PAGE = `comments(last: 100, before: $cursor) {
  pageInfo { hasPreviousPage startCursor }
  nodes { id fullDatabaseId body createdAt lastEditedAt isMinimized author { __typename login } }
}`;
const QUERY = `query($owner: String!, $repo: String!, $thread: Int!, $cursor: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $thread) { ... on Issue { ${PAGE} } ... on PullRequest { ${PAGE} } }
  }
}`;
const node = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    fullDatabaseId: coerce/* number */.ai(),
    body: schemas/* string */.YjP(),
    createdAt: timestamp,
    lastEditedAt: schemas/* string */.YjP().nullable(),
    isMinimized: schemas/* boolean */.zMY(),
    author: schemas/* object */.Ikc({ __typename: schemas/* string */.YjP(), login: schemas/* string */.YjP() }).nullable(),
});
function commentFrom(each, viewer) {
    const { fullDatabaseId: id, id: nodeId, body, createdAt: at, isMinimized: minimized } = each;
    const isBot = each.author?.__typename === 'Bot';
    // GraphQL leaves "[bot]" off an author's login, and not off the viewer's.
    const login = `${each.author?.login ?? 'ghost'}${isBot ? '[bot]' : ''}`;
    return {
        id,
        nodeId,
        body,
        at,
        minimized,
        author: { login, isBot },
        edited: each.lastEditedAt !== null,
        ours: login === viewer,
    };
}
const comments = schemas/* object */.Ikc({
    pageInfo: schemas/* object */.Ikc({ hasPreviousPage: schemas/* boolean */.zMY(), startCursor: schemas/* string */.YjP().nullable() }),
    nodes: schemas/* array */.YOg(node),
});
const page = schemas/* object */.Ikc({ viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }), repository: schemas/* object */.Ikc({ issueOrPullRequest: schemas/* object */.Ikc({ comments }) }) })
    .transform(({ viewer, repository }) => {
    const { pageInfo, nodes } = repository.issueOrPullRequest.comments;
    return { pageInfo, nodes: nodes.map(each => commentFrom(each, viewer.login)) };
});
/** Oldest first. `recent` is the last hundred, which cost one call. */
async function listComments(repository, thread, which) {
    const { owner, repo } = repository;
    const all = [];
    let cursor = null;
    do {
        const reply = await repository.graphql(QUERY, { owner, repo, thread, cursor }, page);
        all.unshift(...reply.nodes);
        cursor = which === 'all' && reply.pageInfo.hasPreviousPage ? reply.pageInfo.startCursor : null;
    } while (cursor !== null);
    return all;
}
const restComment = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    body: schemas/* string */.YjP().default(''),
    user: account,
    created_at: timestamp,
    issue_url: schemas/* string */.YjP(),
    html_url: schemas/* string */.YjP(),
});
function commandCommentFrom(comment) {
    const { id, body, user: author, created_at: at } = comment;
    const thread = Number(comment.issue_url.split('/').at(-1));
    return { id, body, author, at, thread, onPull: /\/pull\/\d+#/.test(comment.html_url) };
}
async function fetchCommandComment(repository, id) {
    const comment = await repository.find('GET /issues/comments/{id}', { id }, restComment);
    if (!comment)
        return undefined;
    // REST's timestamps are unreliable: an edit can fall in the same second, and an unedited comment's two can differ.
    const command = commandCommentFrom(comment);
    const listed = (await listComments(repository, command.thread, 'all')).find(each => each.id === id);
    return listed && { ...command, body: listed.body, edited: listed.edited };
}
/** Returns the comment's id. It is posted exactly once, even if a request fails and is retried. */
async function postComment(repository, thread, text) {
    const marker = `<!-- ${(0,external_node_crypto_.randomUUID)()} -->`;
    const lookUp = async () => (await listComments(repository, thread, 'recent')).find(({ body }) => body.includes(marker));
    const parameters = { thread, body: `${text}\n\n${marker}` };
    return (await repository.create('POST /issues/{thread}/comments', parameters, schemas/* object */.Ikc({ id: schemas/* number */.aig() }), lookUp)).id;
}
function editComment(repository, id, body) {
    return repository.write('PATCH /issues/comments/{id}', { id, body });
}
function react(repository, id, content) {
    return repository.write('POST /issues/comments/{id}/reactions', { id, content });
}
/** Hides the comments as outdated, in one call. */
async function minimizeComments(repository, minimized) {
    if (minimized.length === 0)
        return;
    const ids = Object.fromEntries(minimized.map(({ nodeId }, index) => [`c${index}`, nodeId]));
    const names = Object.keys(ids);
    const minimize = (name) => `${name}: minimizeComment(input: {subjectId: $${name}, classifier: OUTDATED}) { clientMutationId }`;
    const mutation = `mutation(${names.map(name => `$${name}: ID!`).join(', ')}) { ${names.map(minimize).join(' ')} }`;
    await repository.graphql(mutation, ids, schemas/* unknown */.L5J());
}

;// CONCATENATED MODULE: ./src/github/runs.ts


const progress = schemas/* object */.Ikc({ status: schemas/* string */.YjP().nullable() });
/** `own` is the current run. If it is readable and the other is not, the other was deleted, so it has ended. */
async function hasAttemptEnded(repository, { run, attempt }, own) {
    const route = 'GET /actions/runs/{run}/attempts/{attempt}';
    const found = await repository.find(route, { run, attempt }, progress);
    if (!found)
        await repository.call(route, { run: own.run, attempt: own.attempt }, progress);
    return !found || found.status === 'completed';
}
/** Whether its latest attempt has ended. An unreadable run counts as still running. */
async function isRunCompleted(repository, run) {
    return (await repository.find('GET /actions/runs/{run}', { run }, progress))?.status === 'completed';
}
/** Who started a run, and when. A re-run changes neither. */
async function fetchRunOrigin(repository, run) {
    const reply = await repository.call('GET /actions/runs/{run}', { run }, schemas/* object */.Ikc({ actor: account, created_at: timestamp }));
    return { actor: reply.actor, at: reply.created_at };
}
/** The approvals that environments' reviewers gave a run. They have no id or time, so each person's are numbered. */
async function fetchEnvironmentReviews(repository, run) {
    const reviews = schemas/* array */.YOg(schemas/* object */.Ikc({ state: schemas/* string */.YjP(), user: account }));
    const all = await repository.call('GET /actions/runs/{run}/approvals', { run }, reviews);
    const reviewers = all.filter(({ state }) => state === 'approved').map(({ user }) => user);
    return reviewers.map((reviewer, index) => {
        const earlier = reviewers.slice(0, index).filter(({ login }) => login === reviewer.login);
        return { key: `run:${run}:review:${reviewer.login}:${earlier.length + 1}`, reviewer };
    });
}

;// CONCATENATED MODULE: ./src/github/statuses.ts

const MAX_CHARACTERS = 140;
function setStatus(repository, key, state, text, url) {
    // GitHub refuses a description with a character outside the basic plane.
    const line = text.replace(/[\s\u{10000}-\u{10FFFF}]+/gu, ' ');
    const description = line.length > MAX_CHARACTERS ? `${line.slice(0, MAX_CHARACTERS - 3)}...` : line;
    return repository.write('POST /statuses/{sha}', { ...key, state, description, target_url: url });
}
/** The latest state of each context. */
async function fetchStatuses(repository, sha) {
    const page = schemas/* object */.Ikc({ statuses: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP() })) });
    const all = await repository.list('GET /commits/{sha}/status', { sha }, page.transform(reply => reply.statuses));
    return new Map(all.map(({ context, state }) => [context, state]));
}
/** The names whose check or status is missing from the commit, or did not succeed. */
async function fetchUnmetChecks(repository, sha, names) {
    if (names.length === 0)
        return [];
    const page = schemas/* object */.Ikc({ check_runs: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), conclusion: schemas/* string */.YjP().nullable() })) });
    const checks = await repository.list('GET /commits/{sha}/check-runs', { sha }, page.transform(reply => reply.check_runs));
    const statuses = await fetchStatuses(repository, sha);
    const results = [...statuses, ...checks.map(({ name, conclusion }) => [name, conclusion])];
    return names.filter(name => {
        const own = results.filter(([each]) => each === name);
        return own.length === 0 || own.some(([, result]) => result !== 'success');
    });
}

;// CONCATENATED MODULE: ./src/approval/command.ts
// Parses a slash command from a comment, and formats one for users to copy.






const VERBS = ['approve', 'status', 'kubeconfig', 'unlock', 'stop', 'help'];
const OPERATION_FLAGS = FLAG_OPERATIONS.flatMap(operationFlags);
const SWITCHES = FLAG_OPERATIONS.filter(({ parameter }) => !parameter).flatMap(operationFlags);
const FLAGS = {
    plan: ['--in', ...OPERATION_FLAGS],
    approve: ['--in', ...OPERATION_FLAGS, '--allow-delete'],
    status: ['--in'],
    kubeconfig: ['--in'],
    unlock: ['--in'],
    stop: ['--in'],
    help: ['--in'],
};
class CommandSyntaxError extends Error {
}
const quoted = (word) => JSON.stringify(word.slice(0, 80));
/** Parses the command on a comment's first line. Returns undefined if the comment is not for nodepool. */
function parseComment(body) {
    const [first, second, ...rest] = wordsOf(body);
    if (first?.toLowerCase() !== '/deploy')
        return undefined;
    if (second === undefined)
        return { kind: 'help' };
    if (second.toLowerCase() !== 'pool')
        return parseShort(second, rest);
    const verb = VERBS.find(each => each === rest[0]?.toLowerCase());
    return verb ? parse(verb, rest.slice(1)) : parse('plan', rest);
}
function formatCommand(command) {
    const words = ['/deploy pool', command.kind !== 'plan' && command.kind];
    if ('id' in command)
        words.push(command.id);
    if ('cluster' in command)
        words.push(command.cluster);
    if ('target' in command)
        words.push(command.target);
    if ('targets' in command)
        words.push(...command.targets);
    if ('operation' in command)
        words.push(...operationFlags(command.operation));
    if ('allowDelete' in command && command.allowDelete.length > 0) {
        words.push('--allow-delete', command.allowDelete.join(','));
    }
    if (command.in)
        words.push('--in', command.in);
    return words.filter(Boolean).join(' ');
}
/** A restart applies nothing of a pull request, so it is planned from the default branch wherever it is requested. */
function ignoresPullRequest(command) {
    return 'operation' in command && command.operation.leavesTargets === 'unchanged';
}
function wordsOf(body) {
    const [line = ''] = body.trimStart().split(/[\r\n]/, 1);
    // Phone keyboards turn two hyphens into a dash.
    return line.split(/\s+/).flatMap(word => word.replace(/^[\u2013\u2014]/, '--') || []);
}
function parseShort(second, rest) {
    if (second.toLowerCase() === 'approve' && PLAN_ID.test(rest[0] ?? '')) {
        return { kind: 'mistake', message: 'An approval starts with "/deploy pool approve". Copy the line from the plan.' };
    }
    const command = parse('plan', [second, ...rest]);
    return command.kind === 'plan' && command.targets.length > 0 ? { ...command, short: true } : undefined;
}
function parse(verb, words) {
    try {
        const { operands, flags } = split(verb, words);
        const name = flags.get('--in')?.at(-1);
        if (name !== undefined && !NAME.test(name))
            throw new CommandSyntaxError(`${quoted(name)} is not a pools file's "name".`);
        return { ...build(verb, operands, flags), ...(name !== undefined && { in: name }) };
    }
    catch (error) {
        if (error instanceof CommandSyntaxError)
            return { kind: 'mistake', message: error.message };
        throw error;
    }
}
function split(verb, words) {
    const operands = [];
    const flags = new Map();
    const queue = words.toReversed();
    for (let word = queue.pop(); word !== undefined; word = queue.pop()) {
        if (!word.startsWith('-')) {
            operands.push(...word.split(',').filter(Boolean));
            continue;
        }
        const [, flag = word, attached] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
        if (!FLAGS[verb].includes(flag)) {
            throw new CommandSyntaxError(`${quoted(flag)} is not an option of this command.${(0,base_text/* didYouMean */.au)(flag, FLAGS[verb])}`);
        }
        const isSwitch = SWITCHES.includes(flag);
        if (isSwitch && attached !== undefined)
            throw new CommandSyntaxError(`${flag} takes no value.`);
        let value = isSwitch ? 'true' : (attached ?? queue.pop() ?? '');
        while (value.endsWith(',') && queue.at(-1)?.startsWith('-') === false)
            value += queue.pop();
        const values = value.split(',').filter(Boolean);
        if (values.length === 0 || value.startsWith('-'))
            throw new CommandSyntaxError(`${flag} needs a value after it.`);
        flags.set(flag, [...(flags.get(flag) ?? []), ...values]);
    }
    return { operands, flags };
}
function build(verb, operands, flags) {
    const operation = operationIn(flags);
    switch (verb) {
        case 'plan':
            return { kind: verb, targets: targetsIn(operands, operation), operation };
        case 'approve': {
            const [id = '', ...targets] = operands;
            if (!PLAN_ID.test(id.toLowerCase())) {
                throw new CommandSyntaxError("An approval needs the plan's full id, 32 hex digits. Copy the line from the plan.");
            }
            const allowDelete = targetsIn(flags.get('--allow-delete') ?? []);
            return { kind: verb, id: id.toLowerCase(), targets: targetsIn(targets, operation), operation, allowDelete };
        }
        case 'status':
            return { kind: verb, targets: targetsIn(operands) };
        case 'kubeconfig':
            return { kind: verb, cluster: onlyOne(operands, 'Name one cluster: /deploy pool kubeconfig CLUSTER') };
        case 'unlock':
            return { kind: verb, target: onlyOne(operands, 'Name one target: /deploy pool unlock TARGET') };
        case 'stop':
        case 'help':
            return { kind: verb };
    }
}
function operationIn(flags) {
    const given = FLAG_OPERATIONS.filter(({ name }) => flags.has(`--${name}`));
    if (given.length > 1)
        throw new CommandSyntaxError(`${(0,base_text/* list */.p_)(given.flatMap(operationFlags))} cannot be combined. Give one of them.`);
    const [operation = CONVERGE] = given;
    if (!operation.parameter)
        return operation;
    const complete = withArgument(operation, flags.get(`--${operation.name}`)?.join());
    if (!complete)
        throw new CommandSyntaxError(`--${operation.name} takes ${operation.parameter.expected}.`);
    return complete;
}
function targetsIn(words, operation = CONVERGE) {
    const wrong = words.find(word => !isTarget(word) && !(operation.acceptsNodes && parseNodeTarget(word)));
    if (wrong === undefined)
        return words;
    const node = parseNodeTarget(wrong);
    if (node) {
        const flags = (0,base_text/* list */.p_)(FLAG_OPERATIONS.filter(each => each.acceptsNodes).flatMap(operationFlags), { conjunction: 'or' });
        throw new CommandSyntaxError(`${quoted(wrong)} is one node, which only ${flags} can target. Name its pool: ${node.pool}`);
    }
    throw new CommandSyntaxError(`${quoted(wrong)} is not a cluster or cluster/pool. Put any other text on the next line.`);
}
function onlyOne(operands, usage) {
    const [only, ...others] = targetsIn(operands);
    if (only === undefined || others.length > 0)
        throw new CommandSyntaxError(usage);
    return only;
}

;// CONCATENATED MODULE: ./src/report/outcome-words.ts


const STATE_WORDS = { failed: 'failed', running: 'running', waiting: 'left to do', done: 'done' };
/** `1 failed, 2 left to do, 3 done` */
function stateTally(changes) {
    return Object.entries(STATE_WORDS)
        .map(([state, words]) => [changes.filter(change => change.state === state).length, words])
        .flatMap(([amount, words]) => (amount > 0 ? [`${amount} ${words}`] : []))
        .join(', ');
}
function outcomeHeadline({ result, changes, skipped }) {
    const tally = [stateTally(changes), skipped.length > 0 && `${skipped.length} skipped`].filter(Boolean).join(', ');
    switch (result) {
        case 'no-changes':
            return 'No changes';
        case 'applied':
            return `Applied ${(0,base_text/* count */.U9)(changes.length, 'change')}`;
        case 'running':
            return `Applying: ${tally}`;
        case 'incomplete':
            return `Apply incomplete: ${tally}`;
        case 'failed':
            return `Apply failed: ${tally}`;
    }
}
/** The distinct failures. One cause may have failed many changes. */
function failuresOf({ changes, errors }) {
    const ofChanges = changes.flatMap(({ error, ...change }) => {
        if (!error)
            return [];
        // Every message about a cluster starts with its target, so only other errors need one.
        const named = ['/', ':'].some(end => error.message.startsWith(change.cluster + end));
        return [named ? error : { ...error, message: `${target_targetOf(change)} ${change.resource}: ${error.message}` }];
    });
    return [...new Map([...ofChanges, ...errors].map(failure => [failure.message, failure])).values()];
}

;// CONCATENATED MODULE: ./src/report/plan-words.ts
// The wording of a plan, shared by the Markdown and terminal renderers.



const plan_words_PLAN_COLUMNS = ['Pool', 'Change', 'Nodes', 'Accelerators', 'Impact'];
const WORST_FIRST = ['destructive', 'disruptive', 'none'];
const IMPACT_WORDS = { destructive: 'local data is lost', disruptive: 'pods restart or move', none: 'none' };
function byTarget(items) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(target_targetOf(item)) ?? [];
        group.push(item);
        groups.set(target_targetOf(item), group);
    }
    return groups;
}
function tally(changes) {
    const amounts = ACTIONS.map((action) => [action, changes.filter(c => c.action === action).length]);
    return amounts.filter(([, amount]) => amount > 0);
}
/** `4 to create, 3 to upgrade, 1 to delete` */
function plan_words_headline({ changes }) {
    const parts = tally(changes).map(([action, amount]) => `${amount} to ${action}`);
    return parts.join(', ') || 'no changes';
}
function worstImpactOf(changes) {
    return WORST_FIRST.find(impact => changes.some(change => change.impact === impact)) ?? 'none';
}
/** A row for each target that changes, highest impact first. */
function plan_words_planRows(plan) {
    const summaries = new Map(plan.pools.map(summary => [target_targetOf(summary), summary]));
    const rows = [...byTarget(plan.changes)].map(([target, changes]) => {
        const summary = summaries.get(target);
        const cells = [
            changeCell(changes, summary),
            summary ? nodesCell(summary) : '',
            summary?.accelerators.map(({ kind, before, after }) => `${fromTo(before, after)} ${kind}`).join(', ') ?? '',
            summary?.impact ??
                (changes.some(({ action }) => action === 'restore') ? 'later changes are lost' : undefined) ??
                IMPACT_WORDS[worstImpactOf(changes)],
        ];
        return { target, unit: summary?.unit, changes, cells };
    });
    return rows.sort((a, b) => WORST_FIRST.indexOf(worstImpactOf(a.changes)) - WORST_FIRST.indexOf(worstImpactOf(b.changes)));
}
function changeCell(changes, summary) {
    if (!summary)
        return changes.map(({ action, resource }) => `${action} ${resource}`).join(', ');
    const amountOf = (amount) => (summary.unit === 'node' ? amount : (0,base_text/* count */.U9)(amount, summary.unit));
    return tally(changes)
        .map(([action, amount]) => `${action} ${amountOf(amount)}`)
        .join(', ');
}
function nodesCell({ nodes: { before, after, most } }) {
    return fromTo(before, after) + (most === undefined ? '' : ` (up to ${most})`);
}
function fromTo(before, after) {
    return before === after ? String(after) : `${before} → ${after}`;
}
const LOSS_VERBS = ['Deletes', 'Deletes nodes of', 'Replaces'];
/** The destructive changes, grouped by target and by whether they delete, shrink or replace. */
function plan_words_lossesOf(rows) {
    return rows.flatMap(({ target, unit, changes: all }) => LOSS_VERBS.flatMap(verb => {
        const changes = all.filter(change => change.impact === 'destructive' && lossVerb(change) === verb);
        const noun = unit ? `${unit}${changes.length > 1 ? 's' : ''}` : '';
        return changes.length > 0 ? [{ verb, target, noun, changes }] : [];
    }));
}
function lossVerb({ action }) {
    return action === 'delete' ? 'Deletes' : action === 'resize' ? 'Deletes nodes of' : 'Replaces';
}

;// CONCATENATED MODULE: ./src/report/plan-markdown.ts




const MAX_NAMED = 8;
/** However large the plan, its id and every deleted target are shown. */
function planMarkdown(plan, { footer, ...limit } = {}) {
    const rows = plan_words_planRows(plan);
    const losses = plan_words_lossesOf(rows);
    const id = rows.length > 0 && !footer?.includes(plan.id) && `Plan ${code(plan.id)}`;
    return fit(limit, maxItems => {
        const heading = `### Node pool plan: ${plan_words_headline(plan)}`;
        if (maxItems === 0)
            return blocks(heading, `Plan ${code(plan.id)}`, footer, lossList(losses));
        const lossLines = losses.length > maxItems ? lossList(losses) : blocks(...losses.map(lossSentence));
        return blocks(`${heading}\n${lossLines}`.trimEnd(), rows.length > 0 && overview(rows, Math.max(maxItems, 20)), warningsMarkdown(plan, maxItems), id, footer, ...rows.slice(0, maxItems).map(row => poolDetail(row, maxItems)), ...(plan.notes ?? []).slice(0, maxItems).map(note => `<sub>${markdown_text(clip(note, 500))}</sub>`));
    });
}
function lossSentence({ verb, target, noun, changes }) {
    const start = `**${verb}** ${code(target)}${noun && ` ${noun}`}`;
    const [only] = changes;
    if (only && changes.length === 1) {
        return `${start} ${code(only.resource)}${only.loses ? `, and ${markdown_text(clip(only.loses, 200))}` : ''}.`;
    }
    const named = ({ resource, loses }) => code(resource) + (loses ? ` (with ${markdown_text(clip(loses, 200))})` : '');
    const dataFirst = changes.toSorted((a, b) => Number(Boolean(b.loses)) - Number(Boolean(a.loses)));
    return `${start} ${(0,base_text/* list */.p_)(dataFirst.map(named), { max: MAX_NAMED })}.`;
}
function lossList(losses) {
    const targets = [...new Set(losses.map(loss => code(loss.target)))];
    return targets.length === 0 ? '' : `**Deletes or replaces** nodes of ${targets.join(', ')}.`;
}
function overview(rows, maxItems) {
    const cells = rows.map(row => [code(row.target), ...row.cells.map(cell => markdown_text(clip(cell, 200)))]);
    return table(plan_words_PLAN_COLUMNS, cells, maxItems);
}
/** Lists the skipped resources and the warnings. */
function warningsMarkdown({ skipped, warnings }, maxItems) {
    const skips = skipped.map(each => `${code(target_targetOf(each))} ${code(each.resource)}: ${markdown_text(clip(each.reason, 500))}`);
    const warns = warnings.map(warning => markdown_text(clip(warning, 1000)));
    return blocks(skips.length > 0 && `**Skipped**\n${bullets(skips, maxItems)}`, warns.length > 0 && `**${warns.length === 1 ? 'Warning' : 'Warnings'}**\n${bullets(warns, maxItems)}`);
}
function poolDetail({ target, changes }, maxItems) {
    const rows = changes.map(each => [code(each.resource), each.action, each.impact, markdown_text(clip(each.summary, 1000))]);
    const body = table(['Name', 'Action', 'Impact', 'Detail'], rows, maxItems);
    return details(`${target}: ${(0,base_text/* count */.U9)(changes.length, 'change')}`, body);
}

;// CONCATENATED MODULE: ./src/report/outcome-markdown.ts





const MAX_FAILURES = 10;
const MAX_OUTPUT = 4000;
/** Renders an apply's progress or its final outcome. */
function outcomeMarkdown(outcome, { footer, ...limit } = {}) {
    const failures = failuresOf(outcome).map(failureMarkdown);
    const pools = [...byTarget(outcome.changes)].map(([target, changes]) => [code(target), stateTally(changes)]);
    return fit(limit, maxItems => blocks(`### ${outcomeHeadline(outcome)}`, ...truncateList(failures, Math.min(maxItems, MAX_FAILURES), rest => `And ${rest} more failed.`), pools.length > 0 && table(['Pool', 'Changes'], pools, maxItems), warningsMarkdown({ skipped: outcome.skipped, warnings: [] }, maxItems), ...outcome.notes.slice(0, maxItems).map(note => noteMarkdown(clip(note, MAX_OUTPUT))), footer, pools.length > 0 && details(`Each change of plan ${outcome.id}`, changeTable(outcome.changes, maxItems))));
}
function failureMarkdown({ message, output }) {
    const [first = '', ...rest] = message.split('\n');
    const more = [clip(rest.join('\n'), MAX_OUTPUT), output?.slice(-MAX_OUTPUT)].filter(Boolean).join('\n');
    return blocks(`**Failed:** ${markdown_text(clip(first, 1000))}`, more && fenced(more));
}
function noteMarkdown(note) {
    const [first = '', ...rest] = note.split('\n');
    return rest.length === 0 ? markdown_text(first) : `${markdown_text(first)}\n${fenced(rest.join('\n'))}`;
}
function changeTable(changes, maxItems) {
    const order = Object.keys(STATE_WORDS);
    const rows = changes
        .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
        .map(change => [code(target_targetOf(change)), code(change.resource), change.action, STATE_WORDS[change.state]]);
    return table(['Pool', 'Name', 'Action', 'State'], rows, maxItems);
}

;// CONCATENATED MODULE: ./src/report/replies.ts
// The bot's short comments.




const HELP = [
    ['[TARGET...]', "Plans what this pull request changes; on an issue, the default branch's file"],
    ...FLAG_OPERATIONS.map(({ name, flagHelp, parameter, needsOneCluster }) => [
        `${needsOneCluster ? 'CLUSTER' : '[TARGET...]'} --${name}${parameter ? ` ${parameter.name}` : ''}`,
        `Plans to ${flagHelp}`,
    ]),
    [
        'approve ID ...',
        'Approves that plan, and applies it once it has enough approvals. Copy the whole line from the plan',
    ],
    ['stop', 'Stops the running apply once the nodes in progress are finished'],
    ['status [TARGET...]', 'Shows nodes, pools, locks and claims, and sets the commit status'],
    ['kubeconfig CLUSTER', "Uploads a kubeconfig, encrypted to the policy's recipients"],
    ['unlock TARGET', "Releases a pull request's claim"],
];
function helpMarkdown() {
    const rows = HELP.map(([command, description]) => [code(`/deploy pool ${command}`), description]);
    return blocks('### Node pool commands', table(['Comment', 'What it does'], rows), 'A target is `cluster` or `cluster/pool`. With several pools files, `--in NAME` picks one. ' +
        'Only the first line of a comment is read, and commands need write access.');
}
/** A heading and plain text, a paragraph for each line. */
function noticeMarkdown(heading, message) {
    const lines = message.split('\n').map(line => markdown_text(clip(line, 2000)));
    return blocks(`### ${heading}`, lines.length > 4 ? bullets(lines, 20) : blocks(...lines));
}
function syntaxErrorMarkdown(message) {
    return blocks(noticeMarkdown('Not understood', message), '`/deploy pool help` lists the commands.');
}
function errorMarkdown(failure, runUrl) {
    return blocks(failureMarkdown(failure), `[The run's log](${runUrl})`);
}
/** `problems` has one problem per line. */
function problemsMarkdown(problems) {
    return blocks('### Node pool file: not valid', fenced(clip(problems, 12_000)));
}
function approvalFooter({ command, count, otherThan }) {
    const [who, verb] = count === 1 ? ['someone', 'comments'] : [`${count} people`, 'each comment'];
    const subject = otherThan ? `${who} other than ${markdown_text(otherThan)}` : who;
    return `To apply exactly this, ${subject} ${verb}:\n${fenced(formatCommand(command))}`;
}
function deliveryMarkdown({ artifact, url, openCommand, expiresAt }) {
    const expiry = expiresAt ? ` Its token works until ${markdown_text(expiresAt)}.` : '';
    const lead = `**Kubeconfig:** [${artifact}](${url}) is encrypted to the policy's recipients, and kept for a day.`;
    return `${lead}${expiry} To open it, with the path of your own private key after \`-i\`:\n${fenced(openCommand, 'sh')}`;
}
function interruptedMarkdown(runUrl, replan = '/deploy pool') {
    return blocks('### Apply interrupted', `[The run](${runUrl}) was cancelled or crashed before it could report. Its lock is released. ` +
        `To finish, comment ${code(replan)} and approve the new plan.`);
}

;// CONCATENATED MODULE: ./src/chatops/run/job.ts
const COMMANDS = [
    'auto',
    'validate',
    'plan',
    'apply',
    'upgrade',
    'drift',
    'status',
    'kubeconfig',
    'backup',
];
const job_WORST_FIRST = [
    'failed',
    'refused',
    'incomplete',
    'applied',
    'waiting',
    'planned',
    'no-changes',
    'valid',
    'ignored',
];
function worstOf(results) {
    return job_WORST_FIRST.find(result => results.includes(result)) ?? 'no-changes';
}
function isFailure(result) {
    return result === 'failed' || result === 'refused' || result === 'incomplete';
}
function runUrl(job, run = job.run.run) {
    return `${job.run.repositoryUrl}/actions/runs/${run}`;
}
function ignore(job, reason) {
    job.runtime.log.info('nodepool', `Nothing to do: ${reason}`);
    return 'ignored';
}

;// CONCATENATED MODULE: ./src/plan/compare.ts



/** Maps `target resource action` to a short hash, to explain how a later plan differs. Used only in messages. */
const planDigest = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP());
const compare_keyOf = (change) => `${target_targetOf(change)} ${change.resource} ${change.action}`;
const hashOf = (change) => fingerprintOf(change).slice(0, 6);
function digestOf({ changes }) {
    return Object.fromEntries(changes.map(change => [compare_keyOf(change), hashOf(change)]));
}
function comparePlans(earlier, { changes }) {
    const keys = new Set(changes.map(compare_keyOf));
    return {
        added: changes.filter(change => earlier[compare_keyOf(change)] === undefined),
        altered: changes.filter(change => (earlier[compare_keyOf(change)] ?? hashOf(change)) !== hashOf(change)),
        dropped: Object.keys(earlier).filter(key => !keys.has(key)),
    };
}

;// CONCATENATED MODULE: ./src/approval/plan-record.ts
// The hidden first line of a plan comment. Nothing is ever applied from it: the plan is always computed again, and the
// record only says which plan was shown and who requested it.







const planRecord = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    /** The pools file's path. */
    file: schemas/* string */.YjP(),
    id: schemas/* string */.YjP().regex(PLAN_ID),
    targets: schemas/* array */.YOg(schemas/* string */.YjP()),
    destroy: schemas/* boolean */.zMY(),
    /** Set for an operation that `destroy` cannot express. */
    operation: schemas/* string */.YjP().optional(),
    askedBy: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Whether applying the plan closes the issue that it is on. */
    closes: schemas/* boolean */.zMY().optional(),
    /** The run that made the plan, and the environment reviews which that run had by then. */
    run: schemas/* object */.Ikc({ id: schemas/* number */.aig(), reviews: schemas/* array */.YOg(schemas/* string */.YjP()) }).optional(),
    digest: planDigest.optional(),
});
const plan_record_MAX_BYTES = 12_000;
/** Format 1 of a request. An issue's key is a hash of it, so it must not change for an operation that was released. */
function serialiseRequest({ targets, operation }) {
    const fitsFlag = operation === CONVERGE || operation === DESTROY;
    return { targets, destroy: operation === DESTROY, ...(!fitsFlag && { operation: formatOperation(operation) }) };
}
function formatRecord(record) {
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64');
    const whole = encode(record);
    return `<!-- nodepool:plan ${whole.length <= plan_record_MAX_BYTES ? whole : encode({ ...record, digest: undefined })} -->`;
}
/** The record must start the comment, so text that a bot quotes does not count. The plan id must be visible too. */
function parseRecord(body) {
    const [line = '', encoded = ''] = /^<!-- nodepool:plan ([A-Za-z0-9+/=]+) -->/.exec(body) ?? [];
    const record = (0,records/* tryParseVersionedRecord */.J)(planRecord, Buffer.from(encoded, 'base64').toString());
    return record && body.includes(record.id, line.length) ? record : undefined;
}

;// CONCATENATED MODULE: ./src/plan/progress.ts

function progress_failureOf(error) {
    return { message: (0,base_errors/* messageOf */.bD)(error), output: error instanceof base_errors/* UserError */.yo ? error.output : undefined };
}
/** Keeps the state of each change while a plan is applied. */
class Progress {
    stop;
    #plan;
    #states = new Map();
    #errors = [];
    #notes = [];
    constructor(plan, stop) {
        this.#plan = plan;
        this.stop = stop;
    }
    begin(change) {
        this.#states.set(change, { state: 'running' });
    }
    finish(change) {
        this.#states.set(change, { state: 'done' });
    }
    fail(change, error) {
        this.#states.set(change, { state: 'failed', error: progress_failureOf(error) });
    }
    failCluster(error) {
        this.#errors.push(progress_failureOf(error));
    }
    note(text) {
        this.#notes.push(text);
    }
    /** The current state, while the apply is running. */
    snapshot() {
        const { id, skipped, warnings } = this.#plan;
        const changes = this.#plan.changes.map((change) => {
            const { details: _details, ...shown } = change;
            return { ...shown, state: 'waiting', ...this.#states.get(change) };
        });
        const [errors, notes] = [[...this.#errors], [...this.#notes]];
        return { formatVersion: 1, id, result: 'running', changes, skipped, errors, notes, warnings };
    }
    /** The final state. A change that started but never finished counts as still to do. */
    outcome() {
        const last = this.snapshot();
        for (const change of last.changes)
            if (change.state === 'running')
                change.state = 'waiting';
        return { ...last, result: resultOf(last) };
    }
}
function resultOf({ changes, errors, skipped }) {
    if (errors.length > 0 || changes.some(change => change.state === 'failed'))
        return 'failed';
    if (skipped.length > 0 || changes.some(change => change.state !== 'done'))
        return 'incomplete';
    return changes.length > 0 ? 'applied' : 'no-changes';
}

;// CONCATENATED MODULE: ./src/chatops/run/stale-progress.ts

const MARKER = /^<!-- nodepool:progress (\d+) -->/;
/** The first release wrote no marker. This pattern matches that release's wording, and must not be updated. */
const UNMARKED = /^### Applying:.*?\[Follow the run\]\(\S+\/(\d+)\)/s;
/** The hidden first line of a progress comment. */
function progressMarker(run) {
    return `<!-- nodepool:progress ${run} -->`;
}
/** The id of the run whose progress a comment shows. Only the comment's start counts, so a quoted marker is ignored. */
function parseProgressRun(body) {
    const run = (MARKER.exec(body) ?? UNMARKED.exec(body))?.[1];
    return run === undefined ? undefined : Number(run);
}
async function findStaleProgressComments({ repository }, comments) {
    const stale = [];
    for (const comment of comments.filter(({ ours, minimized }) => ours && !minimized)) {
        const run = parseProgressRun(comment.body);
        if (run !== undefined && (await isRunCompleted(repository, run)))
            stale.push(comment);
    }
    return stale;
}

;// CONCATENATED MODULE: ./src/chatops/run/reporter.ts
// Everything that a handler posts on GitHub goes through here, and so through the redactor.











const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 900_000;
/** Keys that hold enumerated values. They are not redacted, because the reports switch on them. */
const ENUM_KEYS = new Set(['id', 'action', 'impact', 'state', 'result', 'unit', 'kind', 'provider']);
/** For work whose failure must not change the run's result. Returns whether it succeeded. */
async function warnOnFailure(job, work) {
    try {
        await work;
        return true;
    }
    catch (error) {
        job.runtime.log.warn('nodepool', (0,base_errors/* messageOf */.bD)(error));
        return false;
    }
}
/** Runs a handler. Any error that it throws is posted on its thread, and sets its commit status. */
async function withReporter(job, work) {
    const reporter = new Reporter(job);
    let result;
    try {
        result = await work(reporter);
    }
    catch (error) {
        result = await reporter.fail(error);
    }
    reporter.finish();
    return result;
}
class Reporter {
    /** The pull request or issue to reply on. Without one, replies go only to the job summary. */
    thread;
    #job;
    #statusKey;
    #hasFinalStatus = false;
    /** The id of the comment that shows an apply's progress, until the final reply replaces it. */
    #progressCommentId;
    constructor(job) {
        this.#job = job;
    }
    get statusKey() {
        return this.#statusKey;
    }
    /** A copy without secrets. Escaping for Markdown would disguise them, so data is redacted before it is rendered. */
    redact(value) {
        const { redactor } = this.#job.runtime;
        const walk = (item) => {
            if (typeof item === 'string')
                return redactor.redact(log_line_printable(redactor.redact(item)));
            if (Array.isArray(item))
                return item.map(walk);
            if (!(0,json/* isRecord */.u4)(item))
                return item;
            const isEnumValue = (key, each) => ENUM_KEYS.has(key) && typeof each === 'string' && /^[-\w]+$/.test(each);
            return Object.fromEntries(Object.entries(item).map(([key, each]) => [key, isEnumValue(key, each) ? each : walk(each)]));
        };
        return walk(value);
    }
    summarise(message) {
        this.#job.runner.summarise(this.#render(message, { maxBytes: SUMMARY_BYTES }));
    }
    /** Comments on the thread, and writes the unshortened text to the summary. */
    async reply(message, record) {
        const { repository, runner } = this.#job;
        this.summarise(message);
        if (this.thread === undefined)
            return;
        const lead = record ? `${formatRecord(record)}\n` : '';
        const body = lead + this.#forComment(message, lead.length);
        const id = this.#progressCommentId;
        this.#progressCommentId = undefined;
        if (id !== undefined)
            runner.registerCleanup({ comment: { id, body } });
        // Someone may have deleted the progress comment.
        const replaced = id !== undefined && (await warnOnFailure(this.#job, editComment(repository, id, body)));
        if (!replaced)
            await postComment(repository, this.thread, body);
        if (id !== undefined)
            runner.registerCleanup({ comment: undefined });
    }
    /** Posts or updates the progress comment, and returns its id. `replan` is shown if the run gets no further. */
    async showProgress(message, replan) {
        const { repository, runner, run } = this.#job;
        if (this.thread === undefined)
            return undefined;
        const marker = `${progressMarker(run.run)}\n`;
        const body = marker + this.#forComment(message, marker.length);
        const isPosted = this.#progressCommentId !== undefined;
        const id = (this.#progressCommentId ??= await postComment(repository, this.thread, body));
        runner.registerCleanup({ comment: { id, body: this.#forComment(interruptedMarkdown(runUrl(this.#job), replan)) } });
        if (isPosted)
            await editComment(repository, id, body);
        return id;
    }
    /** From here on, a failure or a cancellation sets this commit status. */
    trackStatus(statusKey) {
        this.#statusKey = statusKey;
        this.#job.runner.registerCleanup({
            status: { statusKey, state: 'error', text: 'The run was interrupted. Comment /deploy pool' },
        });
    }
    async showApplying(description) {
        await this.#setStatus(['pending', description]);
    }
    /** If GitHub does not accept the status, the post step tries again. */
    async setFinalStatus([state, text]) {
        if (!this.#statusKey)
            return;
        this.#hasFinalStatus = true;
        this.#job.runner.registerCleanup({ status: { statusKey: this.#statusKey, state, text: this.redact(text) } });
        if (await this.#setStatus([state, text]))
            this.#job.runner.registerCleanup({ status: undefined });
    }
    /** A refusal leaves the status unchanged: a mistyped comment must not turn it red. */
    async fail(error) {
        const { runner } = this.#job;
        const failure = this.redact(progress_failureOf(error));
        runner.fail(error);
        if (error instanceof base_errors/* Refusal */.P_) {
            await warnOnFailure(this.#job, this.reply(noticeMarkdown('Refused', failure.message)));
            return 'refused';
        }
        const invalid = error instanceof ConfigError;
        if (invalid)
            for (const problem of error.problems)
                runner.annotate(problem);
        await this.setFinalStatus(['failure', failure.message]);
        const markdown = invalid ? problemsMarkdown(failure.message) : errorMarkdown(failure, runUrl(this.#job));
        await warnOnFailure(this.#job, this.reply(markdown));
        return 'failed';
    }
    finish() {
        if (this.#statusKey && !this.#hasFinalStatus)
            this.#job.runner.registerCleanup({ status: undefined });
    }
    async #setStatus([state, text]) {
        if (!this.#statusKey)
            return false;
        return warnOnFailure(this.#job, setStatus(this.#job.repository, this.#statusKey, state, this.redact(text), runUrl(this.#job)));
    }
    #forComment(message, reservedBytes = 0) {
        return this.#render(message, { maxBytes: COMMENT_BYTES - reservedBytes, fullUrl: runUrl(this.#job) });
    }
    #render(message, limit) {
        return this.#job.runtime.redactor.redact(typeof message === 'string' ? message : message(limit));
    }
}

;// CONCATENATED MODULE: ./src/chatops/run/locks.ts
// Run locks and claims, on the state branch.














/** Releases the selected locks whose run attempt has ended, and finalises their reports. Returns those still held. */
async function clearEndedLocks(job, isSelected) {
    const locks = (await job.state.read()).locks.filter(isSelected);
    const ended = [];
    for (const lock of new Map(locks.map(each => [each.holder, each])).values()) {
        if (!(await hasAttemptEnded(job.repository, lock, job.run)))
            continue;
        ended.push(lock.holder);
        let removed;
        await job.state.update(`Release the lock of run ${lock.run}, which has ended`, state => {
            removed = state.locks.find(({ holder }) => holder === lock.holder);
            return withoutLocks(state, [lock.holder]);
        });
        if (removed)
            await markAsInterrupted(job, removed);
    }
    return locks.filter(({ holder }) => !ended.includes(holder));
}
async function markAsInterrupted(job, { run, cluster, status, comment, replan }) {
    const url = runUrl(job, run);
    job.runtime.log.info(cluster, `Released the lock of run ${run}, which ended without doing so.`);
    if (status)
        await warnOnFailure(job, setStatus(job.repository, status, 'error', 'The apply was interrupted', url));
    if (comment)
        await warnOnFailure(job, editComment(job.repository, comment, interruptedMarkdown(url, replan)));
}
/** One apply's entries in the state, from lock to release. The commit messages form the audit log. */
class RunLock {
    holder = (0,external_node_crypto_.randomUUID)();
    #job;
    #planRequest;
    constructor(job, planRequest) {
        this.#job = job;
        this.#planRequest = planRequest;
    }
    async lock(clusters, thread) {
        const { run, attempt, actor } = this.#job.run;
        const { origin, sources } = this.#planRequest;
        const shared = { name: origin.name, holder: this.holder, run, attempt, actor, thread, since: this.#now() };
        const wanted = [...new Set(everyNameOf(sources.file, clusters))].map(cluster => ({ ...shared, cluster }));
        try {
            await this.#job.state.update(`Lock ${(0,base_text/* list */.p_)(clusters)} for run ${run}`, state => {
                this.#refuseNewClaims(state);
                const locked = withLocks(state, wanted);
                this.#job.runner.registerCleanup({ holder: this.holder });
                return locked;
            });
        }
        catch (error) {
            // After any other failure the write may have taken effect, so the post step must still release the lock.
            if (hasStatus(error, 403))
                this.#job.runner.registerCleanup({ holder: undefined });
            throw error;
        }
    }
    /** Spends the approvals and claims the targets, in one step. */
    async begin({ planId, by, counted, offered, destinationsIn, inProgress }) {
        const { origin, scope } = this.#planRequest;
        const claimOf = (pull) => (target) => {
            return { name: origin.name, target, pull, since: this.#now(), applied: null, destinations: destinationsIn(target) };
        };
        const claims = origin.pull ? scope.targets.map(claimOf(origin.pull.number)) : [];
        const from = origin.pull ? `pull request ${origin.pull.number} at ${origin.pull.head}` : origin.tip.sha;
        const approval = by.length > 0 ? `approved by ${(0,base_text/* list */.p_)(by)}` : 'unattended';
        const request = [(0,base_text/* list */.p_)(fullTargetsOf(scope), { max: 10 }), ...operationFlags(scope.operation)].join(' ');
        const message = `Apply ${planId} to ${request}\n\nFrom ${from}, ${approval}.`;
        await this.#job.state.update(message, state => {
            this.#refuseNewClaims(state);
            const spent = markApprovalsUsed(state, this.holder, counted, offered);
            const pruned = withoutClaims(spent, origin.name, claim => this.#findKnownClaim(claim)?.pullState === 'merged');
            return amendLocks(withClaims(pruned, claims), [this.holder], inProgress);
        });
    }
    /**
     * `applied` holds each target's hash. It is given only if the whole plan was applied and the claims should follow.
     */
    async release(result, applied) {
        const { origin, scope } = this.#planRequest;
        const isTakenOver = (claim) => this.#findKnownClaim(claim)?.pullState === 'closed' && scope.targets.some(target => covers(target, claim.target));
        await this.#job.state.update(`Release the lock of run ${this.#job.run.run}: ${result}`, state => {
            const free = withoutLocks(state, [this.holder]);
            if (!applied)
                return free;
            const pruned = withoutClaims(free, origin.name, isTakenOver);
            return origin.pull ? markApplied(pruned, origin.name, origin.pull.number, applied) : pruned;
        });
        this.#job.runner.registerCleanup({ holder: undefined });
    }
    /** Refuses a claim made since planning: the state that the plan observed may be another pull request's work. */
    #refuseNewClaims(state) {
        const { origin, sources, scope } = this.#planRequest;
        const claims = claimsOn(state, origin.name, everyNameOf(sources.file, scope.targets));
        const unexpected = claims.find(claim => claim.pull !== origin.pull?.number && !this.#findKnownClaim(claim));
        if (unexpected)
            throw claimRefusal(unexpected);
    }
    #findKnownClaim({ pull, target, since }) {
        return this.#planRequest.otherClaims.find(each => each.pull === pull && each.target === target && each.since === since);
    }
    #now() {
        return new Date(this.#job.repository.now()).toISOString();
    }
}

;// CONCATENATED MODULE: ./src/chatops/request/password-gate.ts




/** The state branch may be public, and a destination names a login and an address. */
const hashOfDestination = (destination) => (0,json/* sha256 */.sc)(destination).slice(0, 32);
class PasswordGate {
    /** The hashes of the destinations that were sent a password. */
    used = new Set();
    #trusted;
    #listed;
    #admitted = [];
    #admitsUnlisted = false;
    constructor(trusted, listed) {
        this.#trusted = trusted;
        this.#listed = listed;
    }
    static async of(runtime, tip, claims, planned) {
        const ofTip = (await resolveDestinations(runtime, tip)).map(({ hash }) => hash);
        const trusted = new Set([...ofTip, ...claims.flatMap(claim => claim.destinations)]);
        return new PasswordGate(trusted, await resolveDestinations(runtime, planned));
    }
    allows = (destination) => {
        const hash = hashOfDestination(destination);
        const allowed = this.#trusted.has(hash) || (this.#admitsUnlisted && !this.#listed.some(candidate => candidate.hash === hash));
        if (allowed)
            this.used.add(hash);
        return allowed;
    };
    /** Call this once the plan's id has matched an approval. */
    open({ changes, skipped }) {
        const changed = [...new Set(changes.map(target_targetOf))];
        const wasSkipped = ({ pool, host }) => skipped.some(each => target_targetOf(each) === pool && [host.address, host.name].includes(each.resource));
        const inPlan = (candidate) => changed.some(target => covers(target, candidate.pool)) && !wasSkipped(candidate);
        this.#admitted = this.#listed.filter(candidate => !this.#trusted.has(candidate.hash) && inPlan(candidate));
        for (const { hash } of this.#admitted)
            this.#trusted.add(hash);
        // A host that is being removed is no longer in any file. Only the cluster's own record names it.
        this.#admitsUnlisted = changes.some(change => change.action === 'delete');
    }
    /** The destinations that a claim on the target records, so that its next plan can inspect those hosts. */
    admittedIn(target) {
        return this.#admitted.filter(({ pool }) => covers(target, pool)).map(({ hash }) => hash);
    }
}
async function resolveDestinations({ credentials, env }, { file, knownHosts }) {
    if (!credentials.sudoPassword && Object.keys(credentials.sudoPasswords).length === 0)
        return [];
    const candidates = [];
    for (const [pool, hosts] of hostsByPool(file)) {
        for (const host of hosts) {
            // A host with an invalid SSH route has no destination. Connecting to it reports the error.
            const destinations = await destinationsOf(host, pool, { credentials, knownHosts, env }).catch(() => []);
            candidates.push(...destinations.map(destination => ({ pool, host, hash: hashOfDestination(destination) })));
        }
    }
    return candidates;
}

;// CONCATENATED MODULE: ./src/chatops/request/replan-command.ts
// The comments that messages suggest, such as the one that plans what an apply has left.


/** A longer list of nodes would crowd the outcome out of its comment. */
const MAX_LENGTH = 4000;
/** `fileName` is the pools file's `name`, unless it is the default file. */
function commentFor(fileName) {
    return request => formatCommand({ kind: 'plan', ...request, in: fileName });
}
function replanCommand(request, outcome, fileName) {
    const format = commentFor(fileName);
    const remaining = format(remainingRequest(request, outcome));
    return remaining.length <= MAX_LENGTH ? remaining : format(request);
}

;// CONCATENATED MODULE: ./src/chatops/request/plan-session.ts
// Connects to a request's clusters, and plans.










/** All cluster access for a request goes through here, so the ref check and the password gate always apply. */
async function withClusters(job, { origin, sources }, work) {
    await refuseOtherRefs(job);
    const claims = (await job.state.read()).claims.filter(({ name }) => name === origin.name);
    const gate = await PasswordGate.of(job.runtime, origin.tip, claims, sources);
    const runtime = {
        ...job.runtime,
        commandFor: commentFor(isDefaultFile(job.inputs) ? undefined : origin.name),
        findBackupFile: memoize(name => readBackupArtifact(job, origin.defaultBranch, name)),
    };
    const workspace = new Workspace(sources, runtime, gate.allows);
    try {
        return await work({ workspace, gate });
    }
    finally {
        workspace.close();
    }
}
function withPlan(job, planRequest, work) {
    return withClusters(job, planRequest, async (session) => {
        const warnings = [...planRequest.warnings, ...(await checkRunningApplies(job, planRequest, session))];
        const planned = await planPools(session.workspace, planRequest.scope);
        try {
            if (!planRequest.origin.pull)
                refuseUnknownPools(session.workspace, planned.plan, planRequest.scope.targets);
        }
        catch (error) {
            throw new base_errors/* Refusal */.P_((0,base_errors/* messageOf */.bD)(error));
        }
        return work({ ...session, planRequest: { ...planRequest, warnings }, planned });
    });
}
/** Clears crashed runs' locks on these clusters or this pull request, and returns a warning for each running apply. */
async function checkRunningApplies(job, { origin, scope }, { workspace }) {
    const clusters = workspace.clustersIn(scope).map(({ cluster }) => cluster.name);
    const alive = await clearEndedLocks(job, lock => {
        const onThisPull = origin.pull !== undefined && lock.thread === origin.pull.number;
        return lock.name === origin.name && (clusters.includes(lock.cluster) || onThisPull);
    });
    return alive.map(({ cluster, run }) => `Run ${run} is applying to ${cluster} now, so this plan may soon be out of date.`);
}

;// CONCATENATED MODULE: ./src/chatops/commands/backup.ts
// The `backup` command: backs up each cluster, and uploads the result as an encrypted artifact.
















const DAY_MS = 86_400_000;
async function backUpClusters(job, reporter, origin) {
    const file = fileOfDefaultBranch(origin);
    const policy = await readPolicy(job.files, origin.tip.sha, job.inputs);
    if (policy.backup.recipients.length === 0) {
        throw new base_errors/* Refusal */.P_('Anyone who can read the repository can download an artifact, so a backup is only uploaded encrypted. ' +
            `List who may open it under "backup.recipients" in ${policy.path}, on ${origin.defaultBranch}.`);
    }
    const fetchKeys = (login) => fetchSshKeys(job.repository, login);
    const { recipients, problems } = await fetchRecipients('backup', policy.backup.recipients, fetchKeys);
    for (const problem of problems)
        job.runtime.log.warn(policy.path, problem);
    const { targets } = job.inputs;
    const named = new Set(resolveTypedTargets([file], targets).map(target => splitTarget(target).cluster));
    const sources = { file, policy, knownHosts: origin.tip.knownHosts };
    return withClusters(job, { origin, sources }, async ({ workspace }) => {
        const clusters = [...named].filter(name => targets.length > 0 || workspace.client(name).backups);
        if (clusters.length === 0)
            return ignore(job, `${file.path} has no cluster that nodepool can back up.`);
        const uploads = [];
        // One cluster that cannot be backed up must not cost the others their backups.
        for (const cluster of clusters) {
            try {
                uploads.push(await backUpCluster(job, workspace, cluster, recipients));
            }
            catch (error) {
                job.runner.fail(error);
            }
        }
        if (uploads.length === 0)
            return 'failed';
        job.runner.output('artifact-id', uploads.map(({ id }) => id).join());
        job.runner.output('backup', uploads.map(({ name }) => name).join());
        await reporter.reply(blocks(...uploads.map(({ markdown }) => markdown), ...reporter.redact(problems).map(markdown_text)));
        return uploads.length < clusters.length ? 'incomplete' : 'no-changes';
    });
}
async function backUpCluster(job, workspace, cluster, recipients) {
    const backup = await backupStoreOf(workspace, cluster).create();
    const { info } = backup;
    const artifact = artifactNameOf(info.name);
    const path = (0,external_node_path_.join)(job.runner.temp, `${artifact}.age`);
    const days = Math.ceil(workspace.policy.backup.keepMs / DAY_MS);
    let id = 0;
    const deliver = async () => void (id = await job.runner.upload(artifact, path, days));
    await exportBackup(workspace, backup, { path, recipients, deliver }).finally(() => (0,promises_.rm)(path, { force: true }));
    job.runtime.log.info(cluster, `uploaded the backup ${info.name}`);
    const request = { targets: [cluster], operation: { ...RESTORE, argument: info.name } };
    const restoreCommand = workspace.runtime.commandFor(request, [cluster]);
    const url = `${runUrl(job)}/artifacts/${id}`;
    return { id, name: info.name, markdown: uploadedBackupMarkdown({ info, url, days, restoreCommand }) };
}

;// CONCATENATED MODULE: ./src/github/issues.ts
// The issues that nodepool opens. They are found by a label, which outsiders cannot set, and a key in their body.

const LABEL = 'nodepool';
const issues_KEY = /^<!-- nodepool:issue (\S+) -->/;
const issue = schemas/* object */.Ikc({ number: schemas/* number */.aig(), html_url: schemas/* string */.YjP(), body: schemas/* string */.YjP().nullish() })
    .transform(({ number, html_url: url, body }) => ({ number, url, key: issues_KEY.exec(body ?? '')?.[1] }));
/** The open ones, the most recently active first. */
function listIssues(repository) {
    return repository.list('GET /issues', { labels: LABEL, state: 'open', sort: 'updated' }, schemas/* array */.YOg(issue));
}
async function findIssue(repository, key) {
    return (await listIssues(repository)).find(each => each.key === key);
}
function openIssue(repository, key, title, text) {
    const fields = { title, body: `<!-- nodepool:issue ${key} -->\n${text}`, labels: [LABEL] };
    return repository.create('POST /issues', fields, issue, () => findIssue(repository, key));
}
function closeIssue(repository, number) {
    return repository.write('PATCH /issues/{number}', { number, state: 'closed', state_reason: 'completed' });
}
async function isIssueOpen(repository, number) {
    return (await repository.call('GET /issues/{number}', { number }, schemas/* object */.Ikc({ state: schemas/* string */.YjP() }))).state === 'open';
}

;// CONCATENATED MODULE: ./src/approval/decide.ts
// The approval rules. Every apply on GitHub goes through `decide`.





function decide(input) {
    if (input.unattended)
        return decideUnattended(input, input.unattended.allowDelete);
    const { policy, plan, triggers, unmetChecks } = input;
    const offered = input.approvals.filter(approval => approval.planId === plan.id);
    const counted = offered.filter(approval => rejectionReason(approval, input) === undefined);
    const by = [...new Map(counted.map(({ login }) => [login.toLowerCase(), login])).values()];
    const missing = policy.approvals.count - by.length;
    if (missing > 0 && !counted.some(({ key }) => triggers.includes(key))) {
        const rejections = offered
            .filter(({ key }) => triggers.includes(key))
            .flatMap(each => rejectionReason(each, input) ?? []);
        const reasons = rejections.length > 0 ? rejections : ['Nobody has approved this plan.'];
        return { kind: 'refused', reason: [...new Set(reasons), whoCanApprove(policy, input.authors)].join('\n') };
    }
    if (missing > 0) {
        const others = whoCanApprove(policy, input.authors, by);
        return { kind: 'waiting', reason: `Approved by ${(0,base_text/* list */.p_)(by)}. It needs ${(0,base_text/* count */.U9)(missing, 'more approval')}. ${others}` };
    }
    if (unmetChecks.length > 0) {
        const rule = `${policy.locate(['approvals', 'checks'])} requires ${(0,base_text/* list */.p_)(unmetChecks)} to pass first`;
        return {
            kind: 'waiting',
            reason: `Approved by ${(0,base_text/* list */.p_)(by)}, but ${rule}. Then re-run this job, or post the approval again.`,
        };
    }
    return { kind: 'approved', by, counted };
}
/** `Anyone with the write role can approve, other than ...` */
function whoCanApprove({ approvals }, authors, done = []) {
    const people = [...(approvals.self ? [] : authors), ...done].filter(login => !login.endsWith('[bot]'));
    const excluded = [...new Set(people.map(login => login.toLowerCase()))];
    if (approvals.users.length === 0) {
        const except = excluded.length > 0 ? `, other than ${(0,base_text/* list */.p_)(excluded, { max: 8 })}` : '';
        return `Anyone with the ${approvals.role} role can approve${except}.`;
    }
    const users = approvals.users.filter(user => !excluded.includes(user));
    if (users.length > 0)
        return `It can be approved by ${(0,base_text/* list */.p_)(users, { max: 20, conjunction: 'or' })}.`;
    return 'Nobody in the policy\'s "users" is left to approve it. Add someone there, on the default branch.';
}
/** Whether the thread showed the plan before the approval was given. */
function wasShown(approval, postedPlans) {
    return postedPlans.some(each => each.planId === approval.planId && !each.edited && isBefore(each, approval));
}
function isBefore(a, b) {
    return a.commentId !== undefined && b.commentId !== undefined ? a.commentId < b.commentId : a.at <= b.at;
}
function rejectionReason(approval, { policy, now, plan, postedPlans, authors }) {
    const { role, users, self, expiresMs } = policy.approvals;
    const { login } = approval;
    const rule = (key) => `("approvals.${key}" in ${policy.locate(['approvals', key])})`;
    const isAmong = (logins) => logins.some(each => each.toLowerCase() === login.toLowerCase());
    if (approval.isBot)
        return `${login} is a bot, and only people approve.`;
    if (!hasRole(approval.role, role))
        return `${login} does not have the ${role} role ${rule('role')}.`;
    if (users.length > 0 && !isAmong(users))
        return `${login} is not one of the approvers ${rule('users')}.`;
    if (approval.edited)
        return `The approval by ${login} was edited, so it does not count. Write a new comment.`;
    if (approval.spent)
        return `The approval by ${login} was used by an earlier apply. Plan and approve again.`;
    if (now - approval.at > expiresMs) {
        return `The approval by ${login} expired after ${(0,duration/* formatDuration */.a3)(expiresMs)} ${rule('expires')}. Approve again.`;
    }
    if (!wasShown(approval, postedPlans)) {
        return postedPlans.some(each => each.planId === plan.id && each.edited)
            ? `The comment that showed plan ${plan.id} was edited, so it cannot be approved.`
            : `Plan ${plan.id} was not shown here before ${login} approved it.`;
    }
    if (!self && isAmong(authors))
        return `${login} cannot approve a change of their own ${rule('self')}.`;
    return unnamedDeletionReason(plan, approval.allowDelete, `The approval by ${login}`);
}
function unnamedDeletionReason(plan, allowed, subject) {
    const unnamed = unnamedDeletions(plan, allowed);
    if (unnamed.length === 0)
        return undefined;
    return (`${subject} does not name ${(0,base_text/* list */.p_)(unnamed, { max: 20 })}, whose nodes the plan deletes or replaces. ` +
        `If that is intended, add: --allow-delete ${deletedTargets(plan).join(',')}`);
}
function decideUnattended({ policy, plan }, allowDelete) {
    const changed = [...new Set(plan.changes.map(target_targetOf))];
    const needApproval = changed.filter(target => !policy.unattended.some(each => covers(each, target)));
    const reason = needApproval.length > 0
        ? `Changes to ${(0,base_text/* list */.p_)(needApproval, { max: 20 })} need an approval. Plan first and give the plan-id input, or list ` +
            `them under "unattended" in ${policy.path}.`
        : unnamedDeletionReason(plan, allowDelete, 'The workflow');
    return reason ? { kind: 'refused', reason } : { kind: 'approved', by: [], counted: [] };
}

;// CONCATENATED MODULE: ./src/engine/apply.ts




/** The plan is no longer the one that was approved. */
class PlanChanged extends base_errors/* Refusal */.P_ {
    plan;
    constructor(approvedId, plan) {
        super(`The plan is now ${plan.id}, not ${approvedId}: the file or the clusters changed. Nothing was applied.`);
        this.plan = plan;
    }
}
/** Applies an approved plan. It throws only before the first change; later failures are in the outcome. */
async function applyPlan(workspace, approved, options) {
    if (approved.plan.changes.length === 0)
        return new Progress(approved.plan, options.stop).outcome();
    refuseUnnamedDeletions(approved.plan, options.allowDelete);
    return apply_withLocks(workspace, changedClusters(approved.plan), options.holder, async () => {
        // Plan again under the lock: the cluster may have changed since the approved plan was made.
        const { plan, parts } = await planPools(workspace, approved.scope);
        if (plan.id !== approved.plan.id)
            throw new PlanChanged(approved.plan.id, plan);
        const changing = [...parts.values()].filter(part => part.plan.changes.length > 0);
        await (0,base_errors/* allOrThrow */.Fp)(changing.map(async (part) => part.preflight?.()));
        const progress = new Progress(plan, options.stop);
        if (options.stop.aborted)
            return progress.outcome();
        await options.beforeFirstChange?.(progress);
        await Promise.all(changing.map(part => part.apply(progress).catch(error => progress.failCluster(error))));
        return progress.outcome();
    });
}
function changedClusters(plan) {
    return [...new Set(plan.changes.map(change => change.cluster))].sort();
}
async function apply_withLocks(workspace, clusters, holder, work) {
    const held = [];
    try {
        for (const cluster of clusters)
            held.push([cluster, await workspace.client(cluster).lock(holder)]);
        return await work();
    }
    finally {
        const { log } = workspace.runtime;
        await Promise.all(held.map(([cluster, release]) => release().catch(error => log.warn(cluster, (0,base_errors/* messageOf */.bD)(error)))));
    }
}

;// CONCATENATED MODULE: ./src/chatops/run/apply-monitor.ts
// While an apply runs, updates its progress comment and polls for `/deploy pool stop`.




/** Each poll costs two API calls. Mistakes are mostly noticed at once, so the first minute is polled more often. */
const FIRST_INTERVALS_MS = [4000, 6000, 10_000, 15_000, 25_000];
const INTERVAL_MS = 60_000;
class ApplyMonitor {
    /** Aborted by a comment, a cancellation or the time limit. Its reason is a sentence. */
    stop;
    #job;
    #reporter;
    #holder;
    #replan;
    #stopRequest = new AbortController();
    #timer;
    #currentPoll;
    #lastContent = '';
    /** `replan` returns the command that plans what an outcome has left. */
    constructor(job, reporter, holder, replan) {
        this.#job = job;
        this.#reporter = reporter;
        this.#holder = holder;
        this.#replan = replan;
        this.stop = AbortSignal.any([job.stop, this.#stopRequest.signal]);
    }
    get reason() {
        return this.stop.aborted ? String(this.stop.reason) : undefined;
    }
    /** Updates the progress comment if its content has changed, and then returns its id. */
    async show(progress) {
        const outcome = this.#reporter.redact(progress.snapshot());
        const hint = this.stop.aborted
            ? 'Stopping once the nodes in progress are finished.'
            : '`/deploy pool stop` stops it.';
        const footer = `[Follow the run](${runUrl(this.#job)}). ${hint}`;
        const content = (0,json/* canonicalJson */.dj)([outcome, footer]);
        if (content === this.#lastContent)
            return undefined;
        this.#lastContent = content;
        return this.#reporter.showProgress(limit => outcomeMarkdown(outcome, { ...limit, footer }), this.#replan(outcome));
    }
    start(progress, intervals = FIRST_INTERVALS_MS) {
        const poll = async () => {
            if (!this.stop.aborted)
                await warnOnFailure(this.#job, this.#checkForStop());
            await warnOnFailure(this.#job, this.show(progress));
            this.start(progress, intervals.slice(1));
        };
        this.#timer = setTimeout(() => void (this.#currentPoll = poll()), intervals[0] ?? INTERVAL_MS);
    }
    /** Waits for a poll in flight, which could otherwise overwrite the final comment. */
    async end() {
        await this.#currentPoll;
        clearTimeout(this.#timer);
    }
    async #checkForStop() {
        const { locks } = await this.#job.state.peek();
        const login = locks.find(({ holder, stoppedBy }) => holder === this.#holder && stoppedBy)?.stoppedBy;
        if (login === undefined)
            return;
        this.#job.runtime.log.info('nodepool', `${login} asked to stop. The nodes in progress will be finished.`);
        this.#stopRequest.abort(`Stopped by ${login}.`);
    }
}

// EXTERNAL MODULE: ./src/access/files.ts
var files = __webpack_require__(46749);
// EXTERNAL MODULE: ./src/access/kubeconfig.ts
var kubeconfig = __webpack_require__(26811);
;// CONCATENATED MODULE: ./src/access/tunnel/control.ts
// A tunnel takes requests on the port that it forwards. So there is no state on disk to go stale, holding the port is
// the only lock, and no other listener can impersonate it.


const GREETING_TIMEOUT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 300_000;
const proof = (tunnel, purpose) => `${(0,json/* sha256 */.sc)(purpose + (0,json/* canonicalJson */.dj)(tunnel))}\n`;
/** Two line ends, which make a web server answer at once. */
const requestText = (tunnel, request) => `${proof(tunnel, request)}\n`;
function parseControlRequest(tunnel, bytes) {
    return ['check', 'stop'].find(request => bytes.toString() === requestText(tunnel, request));
}
/** Sends the proof of identity at once, and then the result: empty on success, or the error message. */
async function sendControlResponse(tunnel, socket, work) {
    socket.write(proof(tunnel, 'answer'));
    socket.end(`${(await work) ?? ''}\0`);
}
function sendControlRequest(tunnel, request) {
    const greeting = proof(tunnel, 'answer');
    const socket = (0,external_node_net_.connect)({ host: '127.0.0.1', port: tunnel.port, timeout: GREETING_TIMEOUT_MS });
    let connected = false;
    let received = '';
    socket.setEncoding('utf8').write(requestText(tunnel, request));
    socket.on('connect', () => (connected = true)).on('timeout', () => socket.destroy());
    socket.on('data', (text) => {
        received += text;
        if (received.startsWith(greeting))
            socket.setTimeout(ANSWER_TIMEOUT_MS);
        else if (!greeting.startsWith(received))
            socket.destroy();
    });
    return new Promise(resolve => socket
        .on('error', () => { })
        .on('close', () => {
        const message = received.slice(greeting.length, -1);
        if (!received.startsWith(greeting))
            resolve({ state: connected ? 'taken' : 'absent' });
        else if (!received.endsWith('\0'))
            resolve({ state: 'absent' });
        else
            resolve(message ? { state: 'failed', message } : { state: 'ready' });
    }));
}

;// CONCATENATED MODULE: ./src/access/tunnel/configure.ts
// Configures a kubeconfig's tunnels for this machine.



function isFree(port) {
    const server = (0,external_node_net_.createServer)();
    return new Promise(resolve => {
        server.once('error', () => resolve(false));
        server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
    });
}
async function freePort(excluded) {
    for (let tries = 0;; tries++) {
        const port = (0,spec/* randomPort */.bP)();
        if (tries > 100 || (!excluded.has(port) && (await isFree(port))))
            return port;
    }
}
/** Gives each tunnel a free port and this copy of the command line. */
async function configure_configureTunnels(config, { cli, only, ...files }) {
    const configured = structuredClone(config);
    const ports = new Set();
    for (const entry of configured.users) {
        const tunnel = (0,spec/* tunnelOf */.yr)(entry.user);
        if (!tunnel || (only !== undefined && entry.name !== only))
            continue;
        const port = await freePort(ports);
        ports.add(port);
        const { server, user } = (0,spec/* tunnelEntries */.JM)(cli, { ...tunnel, ...files, port });
        entry.user = user;
        for (const each of configured.clusters)
            if (each.name === entry.name)
                each.cluster = { ...each.cluster, server };
    }
    return configured;
}
async function configure_stopTunnels(users) {
    await Promise.all(users.flatMap(({ user }) => (0,spec/* tunnelOf */.yr)(user) ?? []).map(tunnel => sendControlRequest(tunnel, 'stop')));
}

;// CONCATENATED MODULE: ./src/access/job.ts
// A kubeconfig that lasts for one job, or one command, in a private folder of its own.








const FOLDER_PREFIX = 'nodepool-kubeconfig-';
const savedKey = schemas/* object */.Ikc({ sshKey: schemas/* string */.YjP().optional(), sshKeyPassphrase: schemas/* string */.YjP().optional() });
/** Returns the file's path. */
async function writeJobKubeconfig(accesses, job) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.resolve)(job.folder, FOLDER_PREFIX));
    const file = (0,external_node_path_.join)(folder, 'kubeconfig');
    const needsKey = job.credentials?.sshKey && accesses.some(access => access.tunnel);
    const keyFile = needsKey ? (0,external_node_path_.join)(folder, 'ssh-key.json') : undefined;
    if (keyFile)
        await (0,promises_.writeFile)(keyFile, JSON.stringify(savedKey.parse(job.credentials)), { mode: files/* PRIVATE_MODE */.gQ });
    const config = await configure_configureTunnels((0,kubeconfig/* buildKubeconfig */.y4)(accesses, job.owner), { cli: job.cli, file, keyFile });
    await (0,promises_.writeFile)(file, (0,kubeconfig/* formatKubeconfig */.hS)(config), { mode: files/* PRIVATE_MODE */.gQ });
    return file;
}
async function readJobKey(keyFile) {
    const bytes = await readFileIfExists(keyFile);
    if (!bytes)
        throw new UserError('This kubeconfig was for one job, which has ended.');
    return savedKey.parse(JSON.parse(bytes.toString()));
}
/** Stops its tunnels, and removes it with the saved key. */
async function removeJobKubeconfig(file) {
    if (!(0,external_node_path_.basename)((0,external_node_path_.dirname)(file)).startsWith(FOLDER_PREFIX))
        throw new Error(`${file} is not a job's kubeconfig.`);
    // Whatever a later step did to the file, the key must go.
    const config = await (0,files/* readKubeconfig */.UU)(file).catch(() => undefined);
    await (0,promises_.rm)((0,external_node_path_.dirname)(file), { recursive: true, force: true });
    await configure_stopTunnels(config?.users ?? []);
}

;// CONCATENATED MODULE: ./src/access/merge.ts
// Adds a cluster to the user's kubeconfig, and removes it again. Other entries are never changed.





/** Entries of the same name are replaced in place. */
function upsert(present, added) {
    const replaced = present.map(entry => added.find(({ name }) => name === entry.name) ?? entry);
    return [...replaced, ...added.filter(entry => !replaced.includes(entry))];
}
/**
 * The context as it is to be written. If another cluster's context has its name, it is named `nodepool/OWNER/CLUSTER`
 * instead. One that was merged before keeps what the user has added to it, such as a namespace.
 */
function resolveContext(wanted, present, all) {
    const cluster = String(wanted.context?.cluster);
    const isTaken = all.some(({ name, context }) => name === wanted.name && context?.cluster !== cluster);
    if (isTaken && wanted.name === SKYPILOT_PREFIX + cluster.split('/').at(-1)) {
        throw new UserError(`The context ${wanted.name}, which SkyPilot needs, already exists and was not created by nodepool. ` +
            `Rename it with "kubectl config rename-context ${wanted.name} old-${wanted.name}".`);
    }
    const name = isTaken ? cluster : wanted.name;
    const earlier = present.find(entry => entry.name === name);
    return { ...earlier, name, context: { ...earlier?.context, ...wanted.context } };
}
async function mergeKubeconfig(added, env, cli) {
    const paths = kubeconfigPaths(env);
    const configs = await Promise.all(paths.map(readKubeconfig));
    const isReplaced = ({ name }) => added.users.some(user => user.name === name);
    const existingFile = paths.find((_, index) => configs[index]?.users.some(isReplaced));
    const file = existingFile ?? paths.find(path => existsSync(path)) ?? paths[0];
    const all = configs.flatMap(config => config.contexts);
    const isFirst = all.length === 0 && !configs.some(config => config['current-context']);
    const { clusters, users } = await configureTunnels(added, { cli, file });
    let contexts = [];
    const before = await editKubeconfig(file, config => {
        contexts = added.contexts.map(context => resolveContext(context, config.contexts, [...all, ...config.contexts]));
        return {
            ...config,
            ...(isFirst && !config['current-context'] && { 'current-context': contexts[0]?.name }),
            clusters: upsert(config.clusters, clusters),
            users: upsert(config.users, users),
            contexts: upsert(config.contexts, contexts),
        };
    });
    await stopTunnels(before.users.filter(isReplaced));
    return { file, contexts: contexts.map(({ name }) => name) };
}
/** Removes the entries of that name, the contexts that use them, and their tunnel. Returns the changed files. */
async function merge_unmergeKubeconfig(entry, env) {
    const changed = [];
    const isOurs = ({ name }) => name === entry;
    for (const file of kubeconfigPaths(env)) {
        if (!(await readKubeconfig(file)).clusters.some(isOurs))
            continue;
        const before = await editKubeconfig(file, config => {
            const removed = config.contexts.filter(({ context }) => context?.cluster === entry);
            return {
                ...config,
                ...(removed.some(({ name }) => name === config['current-context']) && { 'current-context': '' }),
                clusters: config.clusters.filter(each => !isOurs(each)),
                users: config.users.filter(each => !isOurs(each)),
                contexts: config.contexts.filter(each => !removed.includes(each)),
            };
        });
        await stopTunnels(before.users.filter(isOurs));
        changed.push(file);
    }
    return changed;
}

;// CONCATENATED MODULE: ./src/engine/kubeconfig.ts



/** Revokes a grant that is no longer needed. It expires anyway, so a failure is only a warning. */
async function revokeUnusedGrant(workspace, { cluster, user }) {
    if (user.kind !== 'token')
        return;
    try {
        await workspace.client(cluster).revokeAccess(user.grant);
    }
    catch (error) {
        workspace.runtime.log.warn(cluster, `a token works until ${user.expiresAt}: ${(0,base_errors/* messageOf */.bD)(error)}`);
    }
}
/** Hands a new kubeconfig to `deliver`. If that fails, nobody holds the token, and it is revoked. */
async function issueKubeconfig(workspace, cluster, deliver) {
    const access = await workspace.client(cluster).grantAccess(workspace.policy.kubeconfig.expiresMs);
    try {
        await deliver(buildKubeconfig([access], workspace.file.owner));
        return access;
    }
    catch (error) {
        await revokeUnusedGrant(workspace, access);
        throw error;
    }
}
/** Removes a cluster from the user's kubeconfig, and stops its tunnel. */
async function removeKubeconfigContext(workspace, name) {
    const { env, log } = workspace.runtime;
    try {
        for (const known of new Set([name, workspace.cluster(name).renamedFrom ?? name])) {
            const files = await unmergeKubeconfig(entryName(workspace.file.owner, known), env);
            for (const file of files)
                log.info(name, `removed its context from ${file}`);
        }
    }
    catch (error) {
        log.warn(name, `its context was not removed: ${messageOf(error)}`);
    }
}

;// CONCATENATED MODULE: ./src/chatops/commands/kubeconfig.ts
// Kubeconfigs: an encrypted artifact for people, and a file for later steps of the job.





















/** The post step revokes the token. If it never runs, the token expires with the longest possible hosted job. */
const JOB_TOKEN_MS = 6 * 3_600_000;
/** Returns Markdown. The apply is already done, so a failure here is reported but does not change the result. */
async function deliverAfterApply(job, reporter, session) {
    const { scope } = session.planRequest;
    const { leavesTargets } = scope.operation;
    if (leavesTargets === 'unchanged')
        return '';
    const clusters = changedClusters(session.planned.plan).filter(name => leavesTargets !== 'removed' || !scope.targets.includes(name));
    if (clusters.length === 0)
        return '';
    await warnOnFailure(job, writeForJob(job, session.planRequest, session, clusters));
    try {
        return await uploadArtifacts(job, reporter, session.planRequest, session, clusters);
    }
    catch (error) {
        job.runtime.log.warn('kubeconfig', (0,base_errors/* messageOf */.bD)(error));
        const retry = `\`/deploy pool kubeconfig ${clusters[0]}\` tries again.`;
        return `**No kubeconfig was uploaded:** ${markdown_text(reporter.redact((0,base_errors/* messageOf */.bD)(error)))} ${retry}`;
    }
}
/** `forJob` also writes a kubeconfig for the job's later steps. A comment gets only the artifact. */
async function deliverKubeconfig(job, reporter, origin, words, forJob) {
    const config = await readApprovedConfig(job, origin);
    const { file, policy } = config.sources;
    const clusters = [...new Set(resolveTypedTargets([file], words).map(target => splitTarget(target).cluster))];
    if (!forJob && policy.kubeconfig.recipients.length === 0) {
        throw new base_errors/* Refusal */.P_('Anyone who can read the repository can download an artifact, so a kubeconfig is only uploaded encrypted. ' +
            `List who may open it under "kubeconfig.recipients" in ${policy.path}, on ${origin.defaultBranch}.`);
    }
    return withClusters(job, config, async (session) => {
        if (forJob)
            await writeForJob(job, config, session, clusters);
        const uploaded = uploadArtifacts(job, reporter, config, session, clusters).then(markdown => reporter.reply(markdown));
        // Artifact names are unique within a run. A second job whose upload fails must still get its kubeconfig.
        await (forJob ? warnOnFailure(job, uploaded) : uploaded);
        return 'no-changes';
    });
}
/** Uses only a pull request's applied targets. Otherwise it could issue a kubeconfig for a server of its choosing. */
async function readApprovedConfig(job, origin) {
    const policy = await readPolicy(job.files, origin.tip.sha, job.inputs);
    const { pull } = origin;
    const applied = pull
        ? appliedTargets(pull.pullChange, claimsOfPull(await job.state.read(), pull.pullChange, pull.number))
        : [];
    if (!pull || applied.length === 0) {
        return { origin, sources: { file: fileOfDefaultBranch(origin), policy, knownHosts: origin.tip.knownHosts } };
    }
    const allApplied = pull.pullChange.changed.every(target => applied.some(each => covers(each, target)));
    const knownHosts = allApplied ? mergedKnownHosts(pull.pullChange) : origin.tip.knownHosts;
    return { origin, sources: { file: proposedFile(pull.pullChange, applied), policy, knownHosts } };
}
async function kubeconfig_grantAccess(job, { workspace }, cluster, expiresMs) {
    const access = await workspace.client(cluster).grantAccess(expiresMs);
    if (access.user.kind === 'token')
        job.runtime.redactor.add(access.user.token);
    return access;
}
async function writeForJob(job, { sources }, session, clusters) {
    const { runner, runtime } = job;
    const { path, owner } = sources.file;
    const accesses = [];
    for (const name of clusters) {
        accesses.push(await kubeconfig_grantAccess(job, session, name, JOB_TOKEN_MS));
        const grants = accesses.flatMap(({ cluster, user }) => {
            return user.kind === 'token' ? [{ cluster: session.workspace.cluster(cluster), grant: user.grant }] : [];
        });
        runner.registerCleanup({
            access: { path, owner, knownHosts: sources.knownHosts, destinations: [...session.gate.used], grants },
        });
    }
    const { credentials } = runtime;
    const kubeconfig = await writeJobKubeconfig(accesses, { owner, folder: runner.temp, credentials, cli: runner.cli });
    runner.registerCleanup({ kubeconfig });
    runner.output('kubeconfig', kubeconfig);
}
async function uploadArtifacts(job, reporter, config, session, clusters) {
    const { policy } = config.sources;
    if (policy.kubeconfig.recipients.length === 0)
        return '';
    const { recipients, problems } = await fetchRecipients('kubeconfig', policy.kubeconfig.recipients, login => fetchSshKeys(job.repository, login));
    const ids = [];
    const deliveries = [];
    for (const cluster of clusters) {
        const label = isDefaultFile(job.inputs) ? cluster : `${config.origin.name}-${cluster}`;
        const artifact = `kubeconfig-${label}`;
        const access = await kubeconfig_grantAccess(job, session, cluster, policy.kubeconfig.expiresMs);
        const token = access.user.kind === 'token' ? access.user : undefined;
        try {
            const path = (0,external_node_path_.join)(job.runner.temp, `${artifact}.age`);
            await (0,promises_.writeFile)(path, await (0,encrypt/* encrypt */.w)((0,kubeconfig/* kubeconfigText */.F)([access], config.sources.file.owner), recipients));
            ids.push(await job.runner.upload(artifact, path, 1));
        }
        catch (error) {
            await revokeUnusedGrant(session.workspace, access);
            throw error;
        }
        job.runner.output('artifact-id', ids.join());
        const { owner, repo } = job.repository;
        const command = (0,encrypt/* openCommand */.kK)({ repository: `${owner}/${repo}`, runId: job.run.run, cluster: label });
        const url = `${runUrl(job)}/artifacts/${ids.at(-1)}`;
        deliveries.push(deliveryMarkdown({ artifact, url, openCommand: command, expiresAt: token?.expiresAt }));
    }
    return blocks(...deliveries, ...reporter.redact(problems).map(markdown_text));
}

;// CONCATENATED MODULE: ./src/chatops/commands/show-plan.ts
// Posts a plan, and finds the plans already posted on a thread.
















const MAX_LINE = 8000;
/** The plan comments of any pools file. */
function plansIn(comments) {
    return comments.flatMap(comment => {
        const record = comment.ours ? parseRecord(comment.body) : undefined;
        return record ? [{ ...comment, record }] : [];
    });
}
function ownPlansIn(job, comments) {
    return plansIn(comments).filter(({ record }) => record.file === job.inputs.file);
}
async function showPlan(job, reporter, planRequest, plan, options) {
    const { askedBy, closes, run } = options;
    const { thread } = reporter;
    const comments = thread && !options.planComments ? await listComments(job.repository, thread, 'recent') : [];
    const shown = options.planComments ?? ownPlansIn(job, comments);
    const digest = digestOf(reporter.redact(plan));
    const record = {
        formatVersion: 1,
        file: job.inputs.file,
        id: plan.id,
        ...serialiseRequest(planRequest.request),
        askedBy,
    };
    await publishPlan(job, reporter, planRequest, plan);
    await reporter.reply(renderPlan(job, reporter, planRequest, plan, options), { ...record, closes, run, digest });
    const superseded = shown.filter(each => !each.minimized && supersedes(record, each.record));
    const fold = (stale) => minimizeComments(job.repository, [...superseded, ...stale].slice(-50));
    await warnOnFailure(job, findStaleProgressComments(job, comments).then(fold));
    await setStatusFromPlan(job, reporter, planRequest, plan);
    return resultOfPlan(plan);
}
function resultOfPlan({ changes, skipped }) {
    return changes.length > 0 ? 'planned' : skipped.length > 0 ? 'incomplete' : 'no-changes';
}
/** A restart and a change to the same targets can both await approval, so neither hides the other. */
function supersedes(now, before) {
    if (now.operation !== before.operation)
        return false;
    return now.targets.length === 0 || before.targets.some(old => now.targets.some(target => overlaps(old, target)));
}
/** Sets the outputs, and writes the whole plan for later steps. */
async function publishPlan(job, reporter, planRequest, plan) {
    const path = (0,external_node_path_.join)(job.runner.temp, 'plan.json');
    await (0,promises_.writeFile)(path, JSON.stringify(reporter.redact(withWarnings(planRequest, plan)), null, 2));
    job.runner.output('plan-id', plan.id);
    job.runner.output('has-changes', String(plan.changes.length > 0));
    job.runner.output('plan-file', path);
    job.runtime.log.info('nodepool', `Plan ${plan.id}: ${plan_words_headline(plan)}.`);
}
function withWarnings({ sources: { policy }, scope, warnings }, plan) {
    const unsent = plan.changes.length > 0 && scope.operation.leavesTargets === 'as-file' && policy.kubeconfig.recipients.length === 0;
    const note = `No kubeconfig will be uploaded, as ${policy.path} lists no "kubeconfig.recipients".`;
    return { ...plan, warnings: [...warnings, ...plan.warnings, ...(unsent ? [note] : [])] };
}
function renderPlan(job, reporter, planRequest, plan, options) {
    const lead = blocks(options.lead, !isDefaultFile(job.inputs) && `For ${code(planRequest.sources.file.path)}:`);
    const footer = footerOf(job, planRequest, plan, options.askedBy);
    const shown = reporter.redact(withWarnings(planRequest, plan));
    return ({ maxBytes = 0, fullUrl }) => blocks(lead, planMarkdown(shown, { footer, fullUrl, maxBytes: maxBytes - Buffer.byteLength(lead) - 2 }));
}
function footerOf(job, { origin, request, scope, sources }, plan, askedBy) {
    if (scope.targets.length === 0 && origin.pull)
        return 'This pull request changes no pools.';
    if (plan.changes.length === 0)
        return `Plan ${code(plan.id)} has nothing to apply.`;
    const deleted = deletedTargets(plan);
    const clusters = [...new Set(deleted.map(target => splitTarget(target).cluster))];
    const allowDelete = deleted.join().length > MAX_LINE ? clusters : deleted;
    const name = isDefaultFile(job.inputs) ? undefined : origin.name;
    const { count, self } = sources.policy.approvals;
    const otherThan = self ? undefined : origin.pull ? 'the author' : (0,base_text/* list */.p_)(askedBy) || undefined;
    return approvalFooter({ command: { kind: 'approve', id: plan.id, ...request, allowDelete, in: name }, count, otherThan });
}
/** The targets that match the pull request once the plan is fully applied. */
function satisfiedTargets({ origin, scope }) {
    return scope.targets.filter(target => scope.operation.leavesTargets !== 'removed' || !definitionOf(origin.pull?.pullChange.head.file, target));
}
/** Sets a pull request's commit status from a plan. */
async function setStatusFromPlan(job, reporter, planRequest, plan) {
    const { pull } = planRequest.origin;
    if (!pull)
        return;
    const claims = claimsOfPull(await job.state.read(), pull.pullChange, pull.number);
    const left = plan.changes.length > 0 || plan.skipped.length > 0;
    const commitStatus = commitStatusOf(pull.pullChange, claims, left ? [] : satisfiedTargets(planRequest));
    if (!left || planRequest.scope.operation.leavesTargets !== 'as-file')
        return reporter.setFinalStatus(commitStatus);
    const awaited = plan.changes.length > 0 ? `Awaiting approval: ${plan_words_headline(plan)}` : 'Some hosts could not be reached';
    return reporter.setFinalStatus(['pending', awaited]);
}

;// CONCATENATED MODULE: ./src/chatops/commands/apply.ts






















async function applyApproved(job, reporter, session, authorization) {
    const { planRequest, planned, gate, workspace } = session;
    const runLock = new RunLock(job, planRequest);
    const fileName = isDefaultFile(job.inputs) ? undefined : planRequest.origin.name;
    const replan = (outcome) => replanCommand(planRequest.request, outcome, fileName);
    const monitor = new ApplyMonitor(job, reporter, runLock.holder, replan);
    async function beforeFirstChange(progress) {
        const comment = await monitor.show(progress);
        const inProgress = { comment, status: reporter.statusKey, replan: replan(progress.snapshot()) };
        await runLock.begin({
            ...authorization,
            planId: planned.plan.id,
            destinationsIn: target => gate.admittedIn(target),
            inProgress,
        });
        await reporter.showApplying(`Applying ${planned.plan.id}`);
        monitor.start(progress);
    }
    let outcome;
    let fulfilled = false;
    await runLock.lock(changedClusters(planned.plan), reporter.thread);
    try {
        await refuseIfFilesChanged(job, planRequest);
        gate.open(planned.plan);
        // `decide` has already checked that each approver named these.
        const allowDelete = deletedTargets(planned.plan);
        const holder = `${job.run.actor}, in ${runUrl(job)}`;
        outcome = await applyPlan(workspace, planned, { allowDelete, holder, stop: monitor.stop, beforeFirstChange });
        fulfilled = outcome.result === 'applied' && (await fulfilsRequest(session));
    }
    finally {
        await monitor.end();
        const applied = fulfilled ? appliedHashesOf(planRequest) : undefined;
        await warnOnFailure(job, runLock.release(outcome?.result ?? 'nothing was changed', applied));
    }
    return reportOutcome(job, reporter, session, {
        outcome,
        fulfilled,
        by: authorization.by,
        stopped: monitor.reason,
        replan: replan(outcome),
    });
}
/** Whether an applied plan fulfils its claims, and takes over those of closed pull requests. A restart never does. */
async function fulfilsRequest({ planRequest: { scope }, workspace }) {
    const { leavesTargets } = scope.operation;
    if (leavesTargets !== 'as-backup')
        return leavesTargets !== 'unchanged';
    const left = await planPools(workspace, { ...scope, operation: CONVERGE }).catch(() => undefined);
    return left?.plan.changes.length === 0;
}
/** A merge since planning may have ended a claim, or changed the policy or the planned files. */
async function refuseIfFilesChanged(job, { origin }) {
    const kept = 'Nothing was changed, and approvals still count: re-run this job.';
    const tip = await fetchHead(job.repository, origin.defaultBranch);
    if (tip !== origin.tip.sha) {
        const same = sameRevision(origin.tip, await readConfigRevision(job.files, tip, job.inputs)) &&
            (0,json/* sameJson */.Vk)(await readPolicy(job.files, origin.tip.sha, job.inputs), await readPolicy(job.files, tip, job.inputs));
        if (!same)
            throw new base_errors/* Refusal */.P_(`The pools or the policy on ${origin.defaultBranch} changed during this run. ${kept}`);
    }
    if (!origin.pull)
        return;
    const { state, head } = await fetchPull(job.repository, origin.pull.number);
    if (state !== 'open')
        throw new base_errors/* Refusal */.P_(`The pull request was ${state} during this run. Nothing was changed.`);
    if (head !== origin.pull.head)
        throw new base_errors/* Refusal */.P_(`The pull request was pushed to during this run. ${kept}`);
}
function appliedHashesOf(planRequest) {
    const head = planRequest.origin.pull?.pullChange.head;
    return new Map(head ? satisfiedTargets(planRequest).map(target => [target, hashOfTarget(head, target)]) : []);
}
async function reportOutcome(job, reporter, session, { outcome, fulfilled, by, stopped, replan }) {
    const { planRequest } = session;
    const { pull } = planRequest.origin;
    const applied = outcome.result === 'applied';
    const headline = outcomeHeadline(outcome);
    job.runtime.log.info('nodepool', `${headline}.`);
    for (const { message, output } of failuresOf(outcome))
        job.runner.fail(new base_errors/* Refusal */.P_(message, { output }));
    if (pull && applied) {
        const claims = claimsOfPull(await job.state.read(), pull.pullChange, pull.number);
        await reporter.setFinalStatus(commitStatusOf(pull.pullChange, claims, fulfilled ? satisfiedTargets(planRequest) : []));
    }
    else
        await reporter.setFinalStatus(['failure', headline]);
    const usable = applied || (outcome.result === 'incomplete' && !stopped);
    const footer = blocks(stopped && !applied && markdown_text(stopped), !applied && `Comment ${code(replan)} to plan what is left.`, usable && (await deliverAfterApply(job, reporter, session)), `${by.length > 0 ? `Approved by ${markdown_text((0,base_text/* list */.p_)(by))}` : 'Unattended'}. [The run's log](${runUrl(job)})`);
    await warnOnFailure(job, reporter.reply(limit => outcomeMarkdown(reporter.redact(outcome), { ...limit, footer })));
    return outcome.result === 'running' ? 'incomplete' : outcome.result;
}

;// CONCATENATED MODULE: ./src/report/plan-comparison-markdown.ts


const MAX_ITEMS = 15;
/** Lists how the current plan differs from an approved one. */
function planComparisonMarkdown({ added, altered, dropped }) {
    const line = (word) => (change) => `${word}: ${change.action} ${code(target_targetOf(change))} ${code(change.resource)}, ${markdown_text(clip(change.summary, 200))}`;
    const gone = dropped.map(key => {
        const [target = '', resource = '', action = ''] = clip(key, 300).split(' ');
        return `No longer planned: ${markdown_text(action)} ${code(target)} ${code(resource)}`;
    });
    return bullets([...added.map(line('New')), ...altered.map(line('Changed')), ...gone], MAX_ITEMS);
}

;// CONCATENATED MODULE: ./src/chatops/commands/approve.ts
// Checks an approval and applies its plan. It may come from a comment, a dispatch or an environment review.


















async function approve(job, reporter, origin, attempt) {
    const planRequest = await resolvePlanRequest(job, origin, attempt.request);
    const input = await gatherDecisionInput(job, planRequest, attempt);
    const postedPlans = attempt.planComments.filter(({ record, edited }) => record.id === attempt.planId && !edited);
    // Most approvals can be refused without contacting a cluster. One with an unknown plan id gets the current plan.
    const early = decide(input);
    if (early.kind === 'refused' && postedPlans.length > 0)
        throw new base_errors/* Refusal */.P_(early.reason);
    return withPlan(job, planRequest, async (session) => {
        const { plan } = session.planned;
        const showInstead = (currentPlan, reason) => refuseWithPlan(job, reporter, session.planRequest, attempt, currentPlan, reason);
        if (early.kind === 'refused')
            return showInstead(plan, early.reason);
        if (plan.id !== attempt.planId)
            return showInstead(plan, new PlanChanged(attempt.planId, plan).message);
        await publishPlan(job, reporter, session.planRequest, plan);
        const decision = decide({ ...input, plan, unmetChecks: await fetchUnmetPolicyChecks(job, planRequest) });
        if (decision.kind === 'refused')
            throw new base_errors/* Refusal */.P_(decision.reason);
        if (decision.kind === 'waiting') {
            await reporter.reply(noticeMarkdown('Waiting', decision.reason));
            return 'waiting';
        }
        try {
            const result = await applyApproved(job, reporter, session, { ...decision, offered: attempt.approvals });
            const closesIssue = result === 'applied' && !origin.pull && postedPlans.at(-1)?.record.closes;
            if (closesIssue && reporter.thread)
                await warnOnFailure(job, closeIssue(job.repository, reporter.thread));
            return result;
        }
        catch (error) {
            if (error instanceof PlanChanged)
                return showInstead(error.plan, error.message);
            throw error;
        }
    });
}
async function gatherDecisionInput(job, planRequest, attempt) {
    return {
        policy: planRequest.sources.policy,
        plan: { id: attempt.planId, changes: [] },
        approvals: attempt.approvals,
        triggers: attempt.triggers,
        postedPlans: attempt.planComments.map(({ record, id, at, edited }) => ({
            planId: record.id,
            commentId: id,
            at,
            edited,
        })),
        authors: await fetchAuthors(job, planRequest, attempt),
        unmetChecks: [],
        now: job.repository.now(),
    };
}
async function fetchAuthors(job, { origin: { pull }, sources }, attempt) {
    if (sources.policy.approvals.self)
        return [];
    if (!pull)
        return requestersOf(attempt);
    const pushers = await fetchPushers(job.repository, pull.branch, pull.head);
    if (pushers)
        return [pull.author, ...pushers.map(({ login }) => login)];
    throw new base_errors/* Refusal */.P_(`GitHub does not report who pushed ${pull.head.slice(0, 7)}, so self-approval cannot be ruled out. ` +
        'Re-run this job in a minute, or push to the branch again.');
}
function requestersOf({ planComments, planId }) {
    return [...new Set(planComments.flatMap(({ record }) => (record.id === planId ? record.askedBy : [])))];
}
/** nodepool's own status is excluded: it turns green only after the apply. */
function fetchUnmetPolicyChecks(job, { origin, sources }) {
    const names = sources.policy.approvals.checks.filter(name => name !== statusContext(job.inputs, origin.name));
    return fetchUnmetChecks(job.repository, origin.pull?.head ?? origin.tip.sha, names);
}
async function refuseWithPlan(job, reporter, planRequest, attempt, plan, reason) {
    const named = attempt.planComments.findLast(({ record, edited }) => record.id === attempt.planId && !edited)?.record;
    const isSameRequest = named &&
        (0,json/* sameJson */.Vk)({ targets: named.targets, destroy: named.destroy, operation: named.operation }, serialiseRequest(planRequest.request));
    const hint = named && !isSameRequest ? "\nThe targets or the operation differ from that plan's. Copy its whole line." : '';
    const drift = named?.digest && planComparisonMarkdown(comparePlans(named.digest, reporter.redact(plan)));
    // An approver who changes the targets or the operation becomes the requester of the new plan.
    const askedBy = isSameRequest ? requestersOf(attempt) : [attempt.login];
    const lead = blocks(noticeMarkdown('Refused', reason + hint), drift, '---');
    job.runner.fail(new base_errors/* Refusal */.P_(reason));
    await showPlan(job, reporter, planRequest, plan, {
        lead,
        askedBy,
        planComments: attempt.planComments,
        closes: isSameRequest && named.closes,
    });
    return 'refused';
}

;// CONCATENATED MODULE: ./src/chatops/request/approvals.ts
// Collects the approvals of one plan: a thread's comments, and a run's actor and environment reviewers.




/** On a public repository anyone can post an approval line, and each login costs an API call. */
const MAX_LOGINS = 20;
const commentKey = (id) => `comment:${id}`;
function approvalsInComments(comments, planId, name) {
    return comments.flatMap(({ id, body, author, at, edited }) => {
        const command = parseComment(body);
        if (command?.kind !== 'approve' || command.id !== planId || (command.in ?? name) !== name)
            return [];
        return [{ key: commentKey(id), commentId: id, at, edited, planId, ...author, allowDelete: command.allowDelete }];
    });
}
async function fetchRunApprovals(job, planId, planComments) {
    const { run, event } = job.run;
    const [origin, reviews] = await Promise.all([
        fetchRunOrigin(job.repository, run),
        fetchEnvironmentReviews(job.repository, run),
    ]);
    const shared = { planId, edited: false, allowDelete: job.inputs.allowDelete };
    const postedPlans = planComments.filter(({ record, edited }) => record.id === planId && !edited);
    // Reviews have no timestamp. One follows the plan if the plan is older than the run, or if this run made the plan
    // before it had that review.
    const followsPlan = (key) => postedPlans.some(({ at, record }) => (record.run?.id === run ? !record.run.reviews.includes(key) : at <= origin.at));
    const ofReviewers = reviews.map(({ key, reviewer }) => {
        const lastShown = Math.max(...postedPlans.map(({ at }) => at));
        return { ...shared, key, ...reviewer, at: followsPlan(key) ? Math.max(job.repository.now(), lastShown) : 0 };
    });
    // Only a dispatch's actor chose this plan. A schedule's actor, for example, is whoever last edited the cron line.
    const ofActor = event === 'workflow_dispatch' ? [{ ...shared, key: `run:${run}`, ...origin.actor, at: origin.at }] : [];
    return [...ofReviewers.filter(({ at }) => at > 0), ...ofActor];
}
/** `known` holds roles that were already fetched. The newest approvals are looked up first. */
async function resolveRoles(job, submitted, known = new Map()) {
    const state = await job.state.read();
    const logins = new Set(submitted.toReversed().flatMap(({ login, isBot }) => (isBot || known.has(login) ? [] : [login])));
    const roles = new Map(known);
    for (const login of [...logins].slice(0, MAX_LOGINS))
        roles.set(login, await fetchRole(job.repository, login));
    return submitted.map((each) => ({
        ...each,
        role: roles.get(each.login) ?? 'none',
        spent: isUsed(state, each),
    }));
}

;// CONCATENATED MODULE: ./src/chatops/events/by-inputs.ts
// `plan` and `apply` as requested by a workflow's inputs. They report on an issue.
















const MAX_ISSUES_SEARCHED = 10;
const keyPrefix = (job) => `${(0,json/* sha256 */.sc)(job.inputs.file).slice(0, 12)}:`;
/** Identifies the issue for one request on one pools file. The issue is reused until it is closed. */
function issueKey(job, kind, request) {
    return `${keyPrefix(job)}${kind}:${(0,json/* sha256 */.sc)((0,json/* canonicalJson */.dj)(serialiseRequest(request))).slice(0, 12)}`;
}
async function planByInputs(job, reporter, origin) {
    return withPlan(job, await resolvePlanRequest(job, origin, job.inputs), session => planOnIssue(job, reporter, session));
}
async function planOnIssue(job, reporter, { planRequest, planned: { plan } }) {
    const { repository, run } = job;
    const { targets, operation } = planRequest.request;
    const key = issueKey(job, 'plan', planRequest.request);
    const title = `${operation.verb} ${(0,base_text/* list */.p_)(targets, { max: 3 }) || `all of ${planRequest.sources.file.path}`}`;
    const body = `[A workflow run](${runUrl(job)}) planned this from ${code(planRequest.origin.defaultBranch)}. ` +
        'The latest plan is below, with the line that approves it. This issue closes once that is applied.';
    const needed = plan.changes.length > 0;
    const issue = (await findIssue(repository, key)) ?? (needed ? await openIssue(repository, key, title, body) : undefined);
    if (issue)
        job.runtime.log.info('nodepool', `The plan is on ${issue.url}`);
    reporter.thread = issue?.number;
    const reviews = needed ? (await fetchEnvironmentReviews(repository, run.run)).map(review => review.key) : [];
    const askedBy = run.event === 'schedule' ? [] : [run.actor];
    const result = await showPlan(job, reporter, planRequest, plan, { askedBy, closes: true, run: { id: run.run, reviews } });
    if (issue && result === 'no-changes')
        await closeIssue(repository, issue.number);
    return result;
}
async function applyByInputs(job, reporter, origin) {
    const { planId } = job.inputs;
    if (planId === undefined)
        return applyWithoutId(job, reporter, origin);
    const issues = (await listIssues(job.repository)).filter(({ key }) => key?.startsWith(keyPrefix(job)));
    for (const issue of issues.slice(0, MAX_ISSUES_SEARCHED)) {
        const comments = await listComments(job.repository, issue.number, 'all');
        const planComments = ownPlansIn(job, comments);
        if (!planComments.some(({ record }) => record.id === planId))
            continue;
        reporter.thread = issue.number;
        const inRun = await fetchRunApprovals(job, planId, planComments);
        const approvals = await resolveRoles(job, [...approvalsInComments(comments, planId, origin.name), ...inRun]);
        const triggers = inRun.map(({ key }) => key);
        return approve(job, reporter, origin, {
            planId,
            request: job.inputs,
            login: job.run.actor,
            approvals,
            triggers,
            planComments,
        });
    }
    throw new base_errors/* Refusal */.P_(`No open issue of nodepool's shows plan ${planId}, so it cannot be approved by a workflow. ` +
        'Run the workflow with "plan" first. A plan that a comment asked for is approved by a comment.');
}
async function applyWithoutId(job, reporter, origin) {
    return withPlan(job, excludeAbandonedClaims(await resolvePlanRequest(job, origin, job.inputs)), async (session) => {
        if (session.planned.plan.changes.length === 0)
            return planOnIssue(job, reporter, session);
        const decision = decideWithoutApproval(job, session);
        if (decision.kind === 'approved')
            return applyUnattended(job, reporter, session);
        throw new base_errors/* Refusal */.P_(decision.reason);
    });
}
/** Changes applied by a closed pull request are rolled back only by an approved plan. */
function excludeAbandonedClaims(planRequest) {
    const abandoned = planRequest.otherClaims.filter(({ pullState }) => pullState === 'closed');
    const [first] = abandoned;
    const { leavesTargets, needsOneCluster } = planRequest.scope.operation;
    if (first && (leavesTargets === 'removed' || needsOneCluster)) {
        throw new base_errors/* Refusal */.P_(`#${first.pull} applied changes to ${first.target} and was closed, so this needs an approval.`);
    }
    const except = [...(planRequest.scope.except ?? []), ...abandoned.map(({ target }) => target)];
    const otherClaims = planRequest.otherClaims.map(claim => abandoned.includes(claim) ? { ...claim, pullState: 'open' } : claim);
    return { ...planRequest, scope: { ...planRequest.scope, except }, otherClaims };
}
function decideWithoutApproval(job, { planRequest, planned }) {
    const nobody = { approvals: [], postedPlans: [], authors: [], triggers: [], unmetChecks: [] };
    const unattended = { allowDelete: job.inputs.allowDelete };
    return decide({
        ...nobody,
        policy: planRequest.sources.policy,
        now: job.repository.now(),
        plan: planned.plan,
        unattended,
    });
}
async function applyUnattended(job, reporter, session) {
    await publishPlan(job, reporter, session.planRequest, session.planned.plan);
    return applyApproved(job, reporter, session, { by: [], counted: [], offered: [] });
}

;// CONCATENATED MODULE: ./src/chatops/commands/drift.ts
// Compares the default branch with the clusters, after a push and on a schedule. One issue tracks the drift.

















/**
 * Applies the policy's `unattended` targets. A deletion that the workflow does not allow is left for the drift issue.
 */
async function applyUnattendedTargets(job, reporter, origin) {
    const fullRequest = excludeAbandonedClaims(await resolvePlanRequest(job, origin, { targets: job.inputs.targets, operation: CONVERGE }));
    const targets = normaliseTargets(fullRequest.sources.policy.unattended.flatMap(unattended => fullRequest.scope.targets
        .filter(requested => overlaps(unattended, requested))
        .map(requested => (covers(unattended, requested) ? requested : unattended))));
    if (targets.length === 0)
        return 'no-changes';
    const planRequest = {
        ...fullRequest,
        scope: { ...fullRequest.scope, targets },
        request: { targets: [], operation: CONVERGE },
    };
    return withPlan(job, planRequest, async (first) => {
        const needApproval = unnamedDeletions(first.planned.plan, job.inputs.allowDelete);
        const scope = { ...planRequest.scope, except: [...(planRequest.scope.except ?? []), ...needApproval] };
        const session = needApproval.length === 0 ? first : { ...first, planned: await planPools(first.workspace, scope) };
        const canApply = session.planned.plan.changes.length > 0 && decideWithoutApproval(job, session).kind === 'approved';
        return canApply ? applyUnattended(job, reporter, session) : 'no-changes';
    });
}
async function checkDrift(job, reporter, origin) {
    const fullRequest = await resolvePlanRequest(job, origin, { targets: job.inputs.targets, operation: CONVERGE });
    const { planRequest, plan, errors } = await withClusters(job, fullRequest, session => planEachCluster(job, fullRequest, session));
    for (const error of errors)
        job.runner.fail(error);
    const inSync = errors.length === 0 && resultOfPlan(plan) === 'no-changes';
    const key = issueKey(job, 'drift', fullRequest.request);
    const issue = (await findIssue(job.repository, key)) ?? (inSync ? undefined : await openDriftIssue(job, key, fullRequest));
    const planComments = issue ? ownPlansIn(job, await listComments(job.repository, issue.number, 'recent')) : [];
    const options = {
        askedBy: job.run.event === 'schedule' ? [] : [job.run.actor],
        closes: errors.length === 0,
        planComments,
    };
    const latest = planComments.at(-1);
    if (issue)
        job.runtime.log.info('nodepool', `The drift issue is ${issue.url}`);
    if (!inSync && latest?.record.id === plan.id && !latest.edited) {
        await publishPlan(job, reporter, planRequest, plan);
        reporter.summarise(renderPlan(job, reporter, planRequest, plan, { askedBy: latest.record.askedBy }));
    }
    else {
        reporter.thread = issue?.number;
        await showPlan(job, reporter, planRequest, plan, options);
    }
    if (issue && inSync)
        await closeIssue(job.repository, issue.number);
    await warnOnFailure(job, dropEndedClaims(job, planRequest, plan));
    return errors.length > 0 ? 'failed' : resultOfPlan(plan);
}
/** A cluster that cannot be planned does not hide the drift of the others. */
async function planEachCluster(job, planRequest, session) {
    const { workspace } = session;
    const running = await checkRunningApplies(job, planRequest, session);
    const scopes = workspace.clustersIn(planRequest.scope).map(({ cluster }) => {
        return { ...planRequest.scope, targets: planRequest.scope.targets.filter(target => covers(cluster.name, target)) };
    });
    const { values: planned, errors } = await (0,base_errors/* settleAll */.j3)(scopes.map(scope => planPools(workspace, scope)));
    const plan = assemblePlan(workspace.file.owner, planned.map(each => each.plan));
    const warnings = [...errors.map(error => `Not planned: ${(0,base_errors/* messageOf */.bD)(error)}`), ...planRequest.warnings, ...running];
    if (errors.length === 0)
        return { planRequest: { ...planRequest, warnings }, plan, errors };
    const targets = planned.flatMap(({ scope }) => scope.targets);
    const narrowed = { scope: { ...planRequest.scope, targets }, request: { targets, operation: CONVERGE } };
    return { planRequest: { ...planRequest, ...narrowed, warnings }, plan, errors };
}
function openDriftIssue(job, key, { origin, sources, request }) {
    const title = `Drift: ${(0,base_text/* list */.p_)(request.targets, { max: 3 }) || 'the clusters'} and ${sources.file.path} differ`;
    const body = `The clusters do not match ${code(sources.file.path)} on ${code(origin.defaultBranch)}: a change was merged ` +
        'without being applied, or something changed outside nodepool.\n\nThe latest plan below shows the drift, and ' +
        'corrects it once approved. To keep the clusters as they are, change the file. This issue closes when they match.';
    return openIssue(job.repository, key, title, body);
}
/** Drops the claims of merged pull requests, and of closed ones whose targets match the default branch. */
async function dropEndedClaims(job, { origin, scope, otherClaims }, plan) {
    const differing = [...plan.changes, ...plan.skipped].map(target_targetOf);
    const isInSync = ({ target }) => scope.targets.some(each => covers(each, target)) &&
        ![...differing, ...(scope.except ?? [])].some(each => overlaps(each, target));
    const ended = otherClaims.filter(claim => claim.pullState === 'merged' || (claim.pullState === 'closed' && isInSync(claim)));
    if (ended.length === 0)
        return;
    const isEnded = (claim) => ended.some(({ pull, since }) => pull === claim.pull && since === claim.since);
    const message = `Release the claims on ${(0,base_text/* list */.p_)(ended.map(({ target }) => target), { max: 10 })}, whose pull requests have ended`;
    await job.state.update(message, state => withoutClaims(state, origin.name, isEnded));
}

;// CONCATENATED MODULE: ./src/engine/status.ts


/** A cluster that cannot be read does not hide the others. */
async function readStatus(workspace, targets) {
    const reads = workspace.clustersIn({ targets, operation: CONVERGE }).map(async ({ cluster, part }) => {
        const status = await workspace.client(cluster.name).status();
        return { ...status, resources: status.resources.filter(resource => part.includes(resource.pool)) };
    });
    const { values: clusters, errors } = await (0,base_errors/* settleAll */.j3)(reads);
    return { formatVersion: 1, clusters, errors: errors.map(base_errors/* messageOf */.bD) };
}

;// CONCATENATED MODULE: ./src/report/plan-text.ts




const COLOURS = { none: 'green', disruptive: 'yellow', destructive: 'red' };
/** A terminal shows the end of its output, so the details come first and the deletions last. */
function planText(plan, paint) {
    const rows = planRows(plan);
    const overview = columns([PLAN_COLUMNS.map(name => name.toUpperCase()), ...rows.map(r => [r.target, ...r.cells])]);
    const noChanges = plan.skipped.length > 0 ? `No changes planned, and ${plan.skipped.length} skipped.` : 'No changes.';
    return paragraphs(...rows.map(row => plan_text_poolDetail(row, paint)), rows.length > 0 ? overview : [], plan_text_warningLines(plan, paint), (plan.notes ?? []).map(note => paint(note, 'dim')), lossesOf(rows).map(loss => paint(plan_text_lossSentence(loss), 'red')), [paint(rows.length > 0 ? `Plan ${plan.id}: ${headline(plan)}.` : noChanges, 'bold')]);
}
function plan_text_poolDetail({ target, changes }, paint) {
    const lines = columns(changes.map(({ action, resource, summary }) => [action, resource, summary]));
    return [paint(target, 'bold'), ...changes.map(({ impact }, index) => paint(`  ${lines[index]}`, COLOURS[impact]))];
}
function plan_text_lossSentence({ verb, target, noun, changes }) {
    const names = changes.map(({ resource, loses }) => (loses ? `${resource} (with ${loses})` : resource));
    return `${verb} ${target}${noun && ` ${noun}`} ${list(names)}.`;
}
function plan_text_warningLines({ skipped = [], warnings }, paint) {
    return [
        ...skipped.map(each => `Skipped ${targetOf(each)} ${each.resource}: ${each.reason}`),
        ...warnings.map(warning => `Warning: ${warning}`),
    ].map(line => paint(line, 'yellow'));
}

;// CONCATENATED MODULE: ./src/report/status.ts






const COLUMNS = ['Pool', 'Name', 'State', 'Version', 'Machine', 'Nodes', 'Accelerators'];
function rowsOf({ clusters }) {
    return clusters.flatMap(({ cluster, resources }) => resources.map(({ pool, name, state, healthy, version, machine, nodes, accelerators }) => {
        const target = target_targetOf({ cluster, pool });
        return { healthy, cells: [target, name, state, version ?? '', machine, String(nodes ?? '?'), accelerators ?? ''] };
    }));
}
const status_warningsOf = ({ clusters }) => clusters.flatMap(cluster => cluster.warnings);
function statusMarkdown(status, { footer, ...limit } = {}) {
    const rows = rowsOf(status).sort((a, b) => Number(a.healthy) - Number(b.healthy));
    const healthy = rows.filter(row => row.healthy).length;
    const cells = rows.map(row => row.cells.map((cell, index) => (index < 2 ? code : markdown_text)(clip(cell, 200))));
    return fit(limit, maxItems => blocks(`### Node pool status: ${healthy} of ${rows.length} healthy`, ...status.errors.slice(0, maxItems).map(error => `**Could not be read:**\n${fenced(clip(error, 4000))}`), rows.length > 0 && table(COLUMNS, cells, maxItems), ...status.clusters.flatMap(backups_backupStatusLines).slice(0, maxItems).map(markdown_text), warningsMarkdown({ skipped: [], warnings: status_warningsOf(status) }, maxItems), footer));
}
/** Renders everything except the errors, which go to stderr. */
function statusText(status, paint) {
    const rows = rowsOf(status);
    const [head = '', ...lines] = columns([COLUMNS.map(name => name.toUpperCase()), ...rows.map(row => row.cells)]);
    const painted = lines.map((line, index) => paint(line, rows[index]?.healthy ? undefined : 'yellow'));
    return paragraphs(rows.length > 0 ? [head, ...painted] : [], status.clusters.flatMap(backupStatusLines).map(line => paint(line)), warningLines({ warnings: status_warningsOf(status) }, paint));
}

;// CONCATENATED MODULE: ./src/chatops/commands/status.ts
// The `status` command: shows nodes, pools, locks and claims, and sets a pull request's commit status.











async function showStatus(job, reporter, origin, words) {
    const { planRequest, refusal } = await resolveRequestOrDefaultBranch(job, origin);
    const targets = resolveTypedTargets([planRequest.sources.file], words);
    return withClusters(job, planRequest, async ({ workspace }) => {
        const footer = blocks(await readLocksAndClaims(job, origin), refusal && markdown_text(refusal));
        const status = reporter.redact(await readStatus(workspace, targets));
        await reporter.reply(limit => statusMarkdown(status, { ...limit, footer }));
        if (refusal)
            await reporter.setFinalStatus(['pending', refusal]);
        else if (origin.pull)
            await setStatusFromPlan(job, reporter, planRequest, (await planPools(workspace, planRequest.scope)).plan);
        for (const message of status.errors)
            job.runner.fail(new base_errors/* UserError */.yo(message));
        return status.errors.length > 0 ? 'incomplete' : 'no-changes';
    });
}
/** Falls back to the default branch, so that `status` works on a pull request that is behind or blocked by a claim. */
async function resolveRequestOrDefaultBranch(job, origin) {
    const everything = { targets: [], operation: CONVERGE };
    try {
        return { planRequest: await resolvePlanRequest(job, origin, everything) };
    }
    catch (error) {
        if (!(error instanceof base_errors/* Refusal */.P_) || !origin.tip.file)
            throw error;
        return {
            planRequest: await resolvePlanRequest(job, { ...origin, pull: undefined }, everything),
            refusal: error.message,
        };
    }
}
async function readLocksAndClaims(job, { name }) {
    const locks = await clearEndedLocks(job, lock => lock.name === name);
    const recorded = (await job.state.read()).claims.filter(claim => claim.name === name);
    const claims = (await fetchClaimStates(job, recorded)).filter(({ pullState }) => pullState !== 'merged');
    const lines = [
        ...locks.map(({ cluster, run, actor }) => `${code(cluster)} is locked by [a run](${runUrl(job, run)}) of ${markdown_text(actor)}`),
        ...claims.map(({ target, pull, pullState }) => {
            return `${code(target)} is claimed by #${pull}${pullState === 'closed' ? ', which was closed unmerged' : ''}`;
        }),
    ];
    return lines.length > 0 ? blocks('**Locks and claims**', bullets(lines, 50)) : 'No locks, and no claims.';
}

;// CONCATENATED MODULE: ./src/config/edit-versions.ts





/** Returns the file with these versions set and every other byte unchanged. */
function bumpVersions(path, content, edits) {
    const document = new YamlDocument(path, (0,encoding/* decodeText */.g)(content));
    const wanted = JSON.parse(JSON.stringify(document.value));
    // Aliases of one anchor share one position, which is edited once.
    const splices = new Map();
    for (const edit of edits) {
        const owner = pathOf(edit).reduce((value, key) => ((0,json/* isRecord */.u4)(value) ? value[key] : undefined), wanted);
        if ((0,json/* isRecord */.u4)(owner))
            owner.version = edit.to;
        const splice = spliceFor(document, pathOf(edit), edit.to);
        if (splice)
            splices.set(splice.start, splice);
    }
    const text = [...splices.values()]
        .sort((a, b) => b.start - a.start)
        .reduce((source, splice) => source.slice(0, splice.start) + splice.text + source.slice(splice.end), document.text);
    const bytes = (0,encoding/* encodeLike */.s)(content, text);
    if (bytes && (0,json/* sameJson */.Vk)(valueIfValid(path, text), wanted))
        return bytes;
    const cause = bytes ? 'an anchor or alias ties it to other values' : 'the file is not valid UTF-8';
    const lines = edits.map(edit => {
        const position = formatPosition(document.locate([...pathOf(edit), 'version']));
        return `${position}: cannot edit the version automatically, because ${cause}. Write "version: ${edit.to}" by hand.`;
    });
    throw new base_errors/* UserError */.yo(lines.join('\n'));
}
function pathOf({ cluster, pool }) {
    return ['clusters', cluster, ...(pool === null ? [] : ['pools', pool])];
}
function spliceFor(document, path, version) {
    const { text } = document;
    const [mapping, value] = document.spans([...path, 'version']).slice(path.length);
    if (value?.scalar && value.start >= 0)
        return { start: value.start, end: value.scalar.valueEnd, text: version };
    const insert = (at, added) => ({ start: at, end: at, text: added });
    if (value?.keyStart !== undefined)
        return insert(text.indexOf(':', value.keyStart) + 1, ` ${version}`);
    if (!mapping?.children)
        return undefined;
    if (text[mapping.start] === '{')
        return insert(mapping.start + 1, `version: ${version}, `);
    const lineStart = text.lastIndexOf('\n', mapping.start) + 1;
    const indentation = /^ */.exec(text.slice(lineStart))?.[0];
    return insert(lineStart, `${indentation}version: ${version}${text[lineStart - 2] === '\r' ? '\r\n' : '\n'}`);
}

;// CONCATENATED MODULE: ./src/engine/upgrade.ts


/** The newer versions that the file could name. It changes nothing. */
async function findUpgrades(workspace, targets) {
    const clusters = workspace.clustersIn({ targets, operation: CONVERGE });
    const bumps = await (0,base_errors/* allOrThrow */.Fp)(clusters.map(({ cluster, part }) => workspace.client(cluster.name).findUpgrades(part)));
    return bumps.flat();
}

;// CONCATENATED MODULE: ./src/report/upgrade-markdown.ts
// The scheduled upgrade's pull request.



function upgradeTitle(cluster, bumps) {
    return `Upgrade ${cluster} to ${(0,base_text/* list */.p_)([...new Set(bumps.map(({ to }) => to))], { max: 2 })}`;
}
function upgradeMarkdown(bumps) {
    const rows = bumps.map(bump => {
        const notes = `[Release notes](<${new URL(bump.releaseNotes).href}>)`;
        return [code(target_targetOf(bump)), code(bump.from), code(bump.to), notes];
    });
    return blocks(table(['Target', 'From', 'To', 'Read first'], rows, 100), 'The plan is in a comment below. Approve it there, and merge once it is applied.', 'This pull request is refreshed when a newer version comes out, unless someone has pushed to it or started to ' +
        'apply it. Close it to skip this version.');
}

;// CONCATENATED MODULE: ./src/report/difference-markdown.ts



const KIND_WORDS = {
    removed: '**removed**, so deleted',
    unmanaged: 'no longer managed',
    changed: 'changed',
    added: 'added',
};
/** `3 targets change`, for a status line. */
function differenceHeadline({ targets }) {
    return targets.length === 0 ? 'no changes' : (0,base_text/* count */.U9)(targets.length, 'target changes', 'targets change');
}
/** The offline plan: the changes to the file, computed without contacting any cluster. */
function differenceMarkdown(difference, { footer, ...limit } = {}) {
    const order = Object.keys(KIND_WORDS);
    const targets = difference.targets.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
    const removed = targets.filter(({ kind }) => kind === 'removed').map(({ target }) => code(target));
    return fit(limit, maxItems => {
        const rows = targets.map(target => row(target, maxItems));
        return blocks(`### Node pool file: ${differenceHeadline(difference)}`, removed.length > 0 && `**Deletes** ${(0,base_text/* list */.p_)(removed)}.`, rows.length > 0 && table(['Target', 'Change', 'Detail'], rows, maxItems), warningsMarkdown({ skipped: [], warnings: difference.warnings }, maxItems), footer);
    });
}
function row({ target, kind, lines }, maxItems) {
    const shown = truncateList(lines, Math.min(maxItems, 30), rest => `and ${rest} more`);
    return [code(target), KIND_WORDS[kind], shown.map(line => markdown_text(clip(line, 300))).join('<br>')];
}

;// CONCATENATED MODULE: ./src/chatops/events/on-pull-request.ts














const FOR_FORKS = 'A fork gets no live plan. To apply this, someone with write access must push it to a branch of this repository.';
function trackPullStatus(job, reporter, { head, pullChange }) {
    reporter.trackStatus({ sha: head, context: statusContext(job.inputs, pullChange.name) });
}
async function onPullRequest(job, reporter, pull) {
    if (pull.state === 'merged')
        return ignore(job, 'the pull request is merged, which ends its claims.');
    const pullChange = await readPullRequestChange(job, job.inputs, {
        tip: await fetchHead(job.repository, pull.base),
        head: pull.head,
    });
    const claims = claimsOfPull(await job.state.read(), pullChange, pull.number);
    if (pull.state === 'closed')
        return warnClosedUnmerged(job, reporter, pull, claims);
    // A fork's pull_request run has a read-only token.
    if (!pull.fork || job.run.event !== 'pull_request')
        trackPullStatus(job, reporter, { ...pull, pullChange });
    reporter.summarise(await validateAndRender(job, reporter, pullChange, nextStep(pull)));
    await reporter.setFinalStatus(commitStatusOf(pullChange, claims));
    return 'valid';
}
function nextStep({ fork }) {
    return fork ? FOR_FORKS : 'Comment `/deploy pool` to plan against the live clusters.';
}
async function warnClosedUnmerged(job, reporter, pull, claims) {
    if (claims.length === 0)
        return ignore(job, 'the pull request was closed without having applied anything.');
    job.runtime.log.warn('nodepool', closedMessage(pull, claims));
    reporter.thread = pull.number;
    await warnOnFailure(job, reporter.reply(closedMarkdown(pull, claims)));
    return 'valid';
}
function closedMarkdown(pull, claims) {
    return noticeMarkdown('Closed after an apply, without a merge', closedMessage(pull, claims));
}
function closedMessage({ base }, claims) {
    const targets = claims.map(({ target }) => target);
    return (`This pull request applied changes to ${(0,base_text/* list */.p_)(targets, { max: 20 })}. Nothing was rolled back.\n` +
        `Reopen and merge it to keep them. To return to the configuration on ${base}, comment "/deploy pool" on an issue: ` +
        'the next approved plan takes over. To delete a cluster that only this branch lists, reopen it and plan ' +
        '"CLUSTER --destroy".');
}
/** Answers a comment on a fork's pull request. Unlike the fork's own run, this run can set the status. */
async function showOffline(job, reporter, { pullChange }) {
    await reporter.reply(await validateAndRender(job, reporter, pullChange, FOR_FORKS));
    await reporter.setFinalStatus(commitStatusOf(pullChange, []));
    if (pullChange.changed.length === 0)
        return 'valid';
    job.runner.fail(new base_errors/* Refusal */.P_(FOR_FORKS));
    return 'refused';
}
async function onMergeGroup(job, reporter, group) {
    const pullChange = await readPullRequestChange(job, job.inputs, { tip: group.base, head: group.head });
    trackPullStatus(job, reporter, { head: group.head, pullChange });
    reporter.summarise(await validateAndRender(job, reporter, pullChange));
    const claims = claimsOfPull(await job.state.read(), pullChange, group.pullNumber);
    await reporter.setFinalStatus(await fetchMergeGroupStatus(job.repository, job.inputs, pullChange, claims, group.pullNumber));
    return 'valid';
}
/** Nobody can comment on a merge group, so its status must not be left pending. */
async function fetchMergeGroupStatus(repository, paths, pullChange, claims, pullNumber) {
    const [state, description] = commitStatusOf(pullChange, claims);
    if (state === 'success')
        return [state, description];
    // A plan that found nothing to do leaves no claim, only a green status.
    const pull = pullNumber === undefined ? undefined : await fetchPull(repository, pullNumber);
    const isGreen = pull && (await fetchStatuses(repository, pull.head)).get(statusContext(paths, pullChange.name)) === 'success';
    return isGreen ? ['success', 'Nothing left to apply'] : ['failure', `${description} on the pull request`];
}
async function validateAndRender(job, reporter, pullChange, next) {
    const difference = reporter.redact(await validatePullRequestChange(job.files, job.inputs, pullChange));
    const changes = pullChange.changed.length > 0;
    job.runner.output('has-changes', String(changes));
    job.runtime.log.info(pullChange.head.path, `Valid: ${differenceHeadline(difference)}.`);
    return (limit) => differenceMarkdown(difference, { ...limit, footer: changes ? next : undefined });
}
/** `command: validate` on any other event checks the files of the run's own commit. */
async function validateCommit(job, reporter) {
    const pools = await readYaml(job.files, job.run.sha, job.inputs.file);
    const rules = await readYaml(job.files, job.run.sha, job.inputs.policy);
    const conflict = pools.conflict ?? rules.conflict;
    if (conflict)
        throw conflict;
    if (pools.text === undefined)
        throw new base_errors/* UserError */.yo(`${job.run.ref} has no ${pools.path}. Run "nodepool init", or set the file input.`);
    const { file, policy } = parsePoolsAndPolicy({ path: pools.path, content: pools.text }, { path: rules.path, content: rules.text });
    for (const warning of unmatchedPolicyTargets(file, policy))
        job.runtime.log.warn('nodepool', warning);
    job.runtime.log.info(file.path, 'Valid.');
    reporter.summarise(noticeMarkdown('Node pool file: valid', `${file.path} and the policy have no problems.`));
    return 'valid';
}

;// CONCATENATED MODULE: ./src/chatops/commands/upgrade.ts
// Opens one pull request per cluster, which bumps its versions and shows its plan.





















const SETTING = 'Allow GitHub Actions to create and approve pull requests';
async function proposeUpgrades(job, origin) {
    const planRequest = await resolvePlanRequest(job, origin, { targets: job.inputs.targets, operation: CONVERGE });
    const results = [];
    for (const cluster of new Set(planRequest.scope.targets.map(target => splitTarget(target).cluster))) {
        results.push(await withReporter(job, reporter => proposeFor(job, reporter, planRequest, cluster)));
    }
    return worstOf(results);
}
async function proposeFor(job, reporter, planRequest, cluster) {
    const { origin, scope, otherClaims } = planRequest;
    const skip = (reason) => {
        job.runtime.log.info(cluster, reason);
        reporter.summarise(noticeMarkdown(`No new upgrade of ${cluster}`, reason));
        return 'no-changes';
    };
    const claim = otherClaims.find(({ target, pullState }) => pullState === 'open' && covers(cluster, target));
    if (claim)
        return skip(`#${claim.pull} claims ${claim.target}, so the upgrade waits until that is merged.`);
    const targets = scope.targets.filter(target => covers(cluster, target));
    const bumps = await withClusters(job, planRequest, ({ workspace }) => findUpgrades(workspace, targets));
    const branch = `nodepool/upgrade/${isDefaultFile(job.inputs) ? '' : `${origin.name}.`}${cluster}`;
    const earlier = await findPull(job.repository, branch);
    const open = earlier?.state === 'open' ? earlier : undefined;
    if (open && (await hasManualCommits(job, open)))
        return skip(`Someone has pushed to #${open.number}, so it is left as it is.`);
    if (bumps.length === 0) {
        if (open && targets.includes(cluster))
            await updatePull(job.repository, open.number, { state: 'closed' });
        return skip('It is up to date.');
    }
    const title = upgradeTitle(cluster, bumps);
    if (earlier?.state === 'closed' && earlier.title === title)
        return skip(`#${earlier.number} proposed this upgrade, and was closed.`);
    const head = await pushVersionBumps(job, origin, branch, bumps, title);
    const fields = { title, body: reporter.redact(upgradeMarkdown(bumps)) };
    if (open && open.head !== head)
        await updatePull(job.repository, open.number, fields);
    const pull = open ?? (await openOrExplain(job, reporter, { ...fields, head: branch, base: origin.defaultBranch }));
    return pull ? planPull(job, reporter, { ...pull, head }) : 'incomplete';
}
/** Whether a force-push could discard a person's commit. The first pusher may be the owner of the workflow's token. */
async function hasManualCommits(job, { branch, head }) {
    const pushers = await fetchPushers(job.repository, branch, head);
    const [last, first] = [pushers?.[0], pushers?.at(-1)];
    return !last || (!last.isBot && last.login !== first?.login);
}
async function pushVersionBumps(job, { tip }, branch, bumps, message) {
    const bytes = bumpVersions(tip.path, tip.bytes ?? Buffer.alloc(0), bumps);
    const present = await findBranch(job.repository, branch);
    if (present && sameBytes(await job.files.read(present, tip.path), bytes))
        return present;
    const sha = await commitEdit(job.repository, { parent: tip.sha, path: tip.path, bytes, message });
    const rejection = await moveBranch(job.repository, branch, sha, present ? 'force' : 'create');
    if (rejection && (await findBranch(job.repository, branch)) !== sha)
        throw rejection;
    return sha;
}
async function openOrExplain(job, reporter, fields) {
    try {
        return await openPull(job.repository, fields);
    }
    catch (error) {
        if (!hasStatus(error, 403) || !/not permitted to create/i.test(String(error)))
            throw error;
    }
    const { repositoryUrl } = job.run;
    const [link, settings] = [
        `${repositoryUrl}/compare/${fields.base}...${fields.head}?expand=1`,
        `${repositoryUrl}/settings/actions`,
    ];
    const problem = 'The branch is pushed, but Actions may not open pull requests in this repository.';
    job.runner.fail(new base_errors/* UserError */.yo(`${problem} Open it at ${link} or turn on "${SETTING}" at ${settings}`));
    const hint = `[Open it yourself](${link}), or turn on [${SETTING}](${settings}).`;
    reporter.summarise(blocks(noticeMarkdown(fields.title, problem), hint));
    return undefined;
}
async function planPull(job, reporter, pull) {
    const origin = await readOrigin(job, pull);
    job.runtime.log.info('nodepool', `The upgrade is ${pull.url}`);
    reporter.thread = pull.number;
    // A push with the workflow's own token triggers no run, so this run sets the status.
    if (origin.pull)
        trackPullStatus(job, reporter, origin.pull);
    return withPlan(job, await resolvePlanRequest(job, origin, { targets: [], operation: CONVERGE }), async ({ planRequest, planned: { plan } }) => {
        const planComments = ownPlansIn(job, await listComments(job.repository, pull.number, 'recent'));
        const latest = planComments.at(-1);
        if (latest?.record.id !== plan.id || latest.edited)
            return showPlan(job, reporter, planRequest, plan, { askedBy: [], planComments });
        await publishPlan(job, reporter, planRequest, plan);
        await setStatusFromPlan(job, reporter, planRequest, plan);
        return resultOfPlan(plan);
    });
}

;// CONCATENATED MODULE: ./src/chatops/commands/stop-and-unlock.ts
// `stop` and `unlock` change only the state branch. A re-run replays an old comment, so both skip newer entries.











/** GitHub's timestamps are truncated to the second. */
const precedes = ({ since }, { at }) => Date.parse(since) < at + 2000;
async function stop(job, reporter, { name }, comment) {
    const running = await clearEndedLocks(job, lock => lock.name === name);
    // An unattended apply has no thread of its own, so it can be stopped from any.
    const here = running.filter(lock => (lock.thread ?? comment.thread) === comment.thread);
    // Someone may ask to stop in the seconds between an approval and its lock.
    const stopped = here.filter(lock => job.run.attempt === 1 || precedes(lock, comment));
    if (stopped.length === 0) {
        const elsewhere = running.flatMap(({ cluster, thread }) => thread && thread !== comment.thread ? `${cluster} on #${thread}` : []);
        const hint = elsewhere.length > 0
            ? ` To stop the apply to ${(0,base_text/* list */.p_)(elsewhere, { conjunction: 'or' })}, comment there.`
            : ' An apply that was approved a moment ago will still start: cancel its run, or repeat this command once it has started.';
        await reporter.reply(noticeMarkdown('Nothing to stop', `No apply from this thread was running.${hint}`));
        return 'no-changes';
    }
    const { login } = comment.author;
    const holders = stopped.map(({ holder }) => holder);
    const clusters = (0,base_text/* list */.p_)(stopped.map(({ cluster }) => cluster));
    await job.state.update(`Stop the apply to ${clusters}, for ${login}`, state => amendLocks(state, holders, { stoppedBy: login }));
    const message = `Within a minute, the apply to ${clusters} stops starting nodes. It finishes those in progress, and posts what is left.`;
    await reporter.reply(noticeMarkdown('Stopping', message));
    return 'no-changes';
}
async function unlock(job, reporter, { name }, comment, target) {
    const isOnCluster = (lock) => lock.name === name && lock.cluster === splitTarget(target).cluster;
    const hadLock = (await job.state.read()).locks.some(isOnCluster);
    await clearEndedLocks(job, isOnCluster);
    let released = [];
    await job.state.update(`Release the claims on ${target}, for ${comment.author.login}`, state => {
        const alive = state.locks.find(isOnCluster);
        if (alive) {
            const hint = 'Comment "/deploy pool stop" on its thread, or cancel it.';
            throw new base_errors/* Refusal */.P_(`Run ${alive.run} is applying to ${alive.cluster}, and its lock cannot be released while it runs. ${hint}`);
        }
        const wider = claimsOn(state, name, [target]).find(claim => !covers(target, claim.target));
        if (wider)
            throw new base_errors/* Refusal */.P_(`#${wider.pull} claims all of ${wider.target}. To release that: /deploy pool unlock ${wider.target}`);
        const isReleased = (claim) => covers(target, claim.target) && precedes(claim, comment);
        released = [...released, ...claimsOn(state, name, [target]).filter(isReleased)];
        return withoutClaims(state, name, isReleased);
    });
    const pulls = [...new Set(released.map(({ pull }) => pull))];
    for (const pull of pulls)
        await warnOnFailure(job, resetStatusToPending(job, name, pull, target));
    const claimed = (await job.state.read()).claims.filter(claim => claim.name === name).map(claim => claim.target);
    const lines = [
        hadLock && 'Released the lock of a run that had ended.',
        pulls.length > 0
            ? `Released the claim of ${(0,base_text/* list */.p_)(pulls.map(pull => `#${pull}`))} on ${target}. Nothing was rolled back.`
            : `Nothing claimed ${target}.${claimed.length > 0 ? ` There are claims on ${(0,base_text/* list */.p_)(claimed, { max: 20 })}.` : ''}`,
    ];
    await reporter.reply(noticeMarkdown(hadLock || pulls.length > 0 ? 'Unlocked' : 'Nothing to unlock', lines.filter(Boolean).join('\n')));
    return 'no-changes';
}
/** Without its claim, what a pull request applied may be undone by any other plan. */
async function resetStatusToPending(job, name, number, target) {
    const { state, head } = await fetchPull(job.repository, number);
    if (state !== 'open')
        return;
    const statusKey = { sha: head, context: statusContext(job.inputs, name) };
    await setStatus(job.repository, statusKey, 'pending', `${target} was unlocked. Comment /deploy pool`, runUrl(job));
}

;// CONCATENATED MODULE: ./src/chatops/events/on-comment.ts
// Handles a comment: parses it, checks its author and runs its command.






















/** The app passes only a comment's id. The comment and its author are fetched from GitHub. */
async function onCommentId(job, id) {
    await refuseOtherRefs(job);
    const comment = await fetchCommandComment(job.repository, id);
    if (!comment)
        throw new base_errors/* Refusal */.P_(`There is no comment ${id} in this repository. It may have been deleted.`);
    return onComment(job, comment, comment.edited);
}
async function onComment(job, comment, edited = false) {
    const command = parseComment(comment.body);
    if (!command)
        return ignore(job, 'the comment is not a command.');
    if (comment.author.isBot)
        return ignore(job, 'the comment is by a bot.');
    const result = await withReporter(job, async (reporter) => {
        const { login } = comment.author;
        const role = await fetchRole(job.repository, login);
        if (!hasRole(role, 'write') && 'short' in command)
            return ignore(job, `${login} does not have write access.`);
        reporter.thread = comment.thread;
        if (!hasRole(role, 'write'))
            throw new base_errors/* Refusal */.P_(`Node pool commands need write access, which ${login} does not have.`);
        if (edited)
            throw new base_errors/* Refusal */.P_('The comment was edited, so it does not count. Write a new one.');
        if (command.kind === 'help')
            return reporter.reply(helpMarkdown()).then(() => 'valid');
        if (command.kind === 'mistake')
            return reporter.reply(syntaxErrorMarkdown(command.message)).then(() => 'refused');
        return runCommand(job, reporter, { comment, role }, command);
    });
    const reaction = isFailure(result) ? 'confused' : result === 'applied' ? 'rocket' : '+1';
    if (result !== 'ignored')
        await warnOnFailure(job, react(job.repository, comment.id, reaction));
    return result;
}
async function runCommand(job, reporter, context, command) {
    const { comment } = context;
    const pull = comment.onPull ? await fetchPull(job.repository, comment.thread) : undefined;
    const intoDefault = pull?.state === 'open' && pull.base === (await resolveDefaultBranch(job));
    const origin = await readOrigin(job, intoDefault && !ignoresPullRequest(command) ? pull : undefined);
    if (command.in !== undefined && command.in !== origin.name)
        return ignore(job, `this job's file is named ${origin.name}.`);
    if ('short' in command && !isListed(origin, command.targets))
        return ignore(job, 'the pools file has no such target.');
    // The app has reacted already.
    if (job.run.event === 'issue_comment')
        await warnOnFailure(job, react(job.repository, comment.id, 'eyes'));
    if (command.kind === 'stop')
        return stop(job, reporter, origin, comment);
    if (command.kind === 'unlock')
        return unlock(job, reporter, origin, comment, command.target);
    if (command.kind === 'plan' || command.kind === 'approve')
        await refuseInactiveThread(job, origin, comment, pull);
    if (command.kind === 'kubeconfig' && !pull?.fork)
        return deliverKubeconfig(job, reporter, origin, [command.cluster], false);
    if (origin.pull)
        trackPullStatus(job, reporter, origin.pull);
    if (origin.pull?.fork)
        return showOffline(job, reporter, origin.pull);
    switch (command.kind) {
        case 'kubeconfig':
            throw new base_errors/* Refusal */.P_("A fork's pull request gets no kubeconfig. Ask on an issue.");
        case 'status':
            return showStatus(job, reporter, origin, command.targets);
        case 'approve':
            return approveByComment(job, reporter, origin, context, command);
        case 'plan': {
            const lead = pull && !origin.pull
                ? `Planned from ${code(origin.defaultBranch)}. Nothing in this pull request is applied.`
                : undefined;
            return withPlan(job, await resolvePlanRequest(job, origin, command), ({ planRequest, planned }) => showPlan(job, reporter, planRequest, planned.plan, { lead, askedBy: [comment.author.login] }));
        }
    }
}
function isListed({ tip, pull }, words) {
    try {
        return (resolveTypedTargets([pull?.pullChange.head.file, tip.file], words.slice(0, 1).map(word => parseNodeTarget(word)?.pool ?? word)).length > 0);
    }
    catch {
        return false;
    }
}
async function refuseInactiveThread(job, { defaultBranch }, { thread }, pull) {
    const instead = `To plan from ${defaultBranch}, comment "/deploy pool" on an open issue.`;
    if (!pull) {
        if (!(await isIssueOpen(job.repository, thread)))
            throw new base_errors/* Refusal */.P_(`This issue is closed. ${instead}`);
    }
    else if (pull.state !== 'open') {
        throw new base_errors/* Refusal */.P_(`This pull request is ${pull.state}, so nothing is planned or applied from it. ${instead}`);
    }
    else if (pull.base !== defaultBranch) {
        throw new base_errors/* Refusal */.P_(`This pull request is into ${pull.base}. Only those into ${defaultBranch} are planned or applied.`);
    }
}
async function approveByComment(job, reporter, origin, { comment, role }, command) {
    const comments = await listComments(job.repository, comment.thread, 'all');
    const planComments = ownPlansIn(job, comments);
    const showsIt = ({ record }) => record.id === command.id;
    if (!planComments.some(showsIt) && plansIn(comments).some(showsIt))
        return ignore(job, "that is another pools file's plan.");
    // A re-run replays the original event, so check whether the comment has since been edited or deleted.
    const current = comments.find(({ id }) => id === comment.id);
    if (!current)
        throw new base_errors/* Refusal */.P_('The approval was deleted, so it does not count.');
    const others = comments.filter(each => each !== current);
    const submitted = approvalsInComments([...others, { ...current, body: comment.body }], command.id, origin.name);
    const { login } = comment.author;
    const approvals = await resolveRoles(job, submitted, new Map([[login, role]]));
    const triggers = [commentKey(comment.id)];
    return approve(job, reporter, origin, {
        planId: command.id,
        request: command,
        login,
        approvals,
        triggers,
        planComments,
    });
}

;// CONCATENATED MODULE: ./src/chatops/events/route.ts
// Routes an event and the inputs to their handler.














const CLUSTER_COMMANDS = {
    plan: planByInputs,
    apply: applyByInputs,
    upgrade: (job, _reporter, origin) => proposeUpgrades(job, origin),
    drift: checkDrift,
    backup: backUpClusters,
    status: (job, reporter, origin) => showStatus(job, reporter, origin, job.inputs.targets),
    kubeconfig: (job, reporter, origin) => deliverKubeconfig(job, reporter, origin, job.inputs.targets, true),
};
/** Only people with write access can cause these. */
const TRUSTED_TRIGGERS = ['workflow_dispatch', 'repository_dispatch', 'schedule', 'push'];
function route(job, trigger) {
    const { command, commentId } = job.inputs;
    return withReporter(job, reporter => {
        if (commentId !== undefined)
            return onCommentId(job, commentId);
        if (command === 'auto')
            return byEvent(job, reporter, trigger);
        return command === 'validate'
            ? validate(job, reporter, trigger)
            : onDefaultBranch(job, trigger, CLUSTER_COMMANDS[command]);
    });
}
async function byEvent(job, reporter, trigger) {
    switch (trigger.kind) {
        case 'comment':
            return trigger.action === 'created'
                ? onComment(job, trigger.comment)
                : ignore(job, `the comment was ${trigger.action}.`);
        case 'pull':
        case 'merge-group':
            return validate(job, reporter, trigger);
        case 'workflow_dispatch':
        case 'repository_dispatch':
            return onDefaultBranch(job, trigger, job.inputs.planId ? CLUSTER_COMMANDS.apply : CLUSTER_COMMANDS.plan);
        case 'schedule':
            return onDefaultBranch(job, trigger, CLUSTER_COMMANDS.upgrade, CLUSTER_COMMANDS.drift);
        case 'push':
            if (job.run.ref !== `refs/heads/${await resolveDefaultBranch(job)}`)
                return ignore(job, 'the push was to another ref.');
            return onDefaultBranch(job, trigger, applyUnattendedTargets, CLUSTER_COMMANDS.drift);
        case 'other':
            throw new base_errors/* UserError */.yo(`"command: auto" does not support the ${job.run.event} event. Set the command input.`);
    }
}
function validate(job, reporter, trigger) {
    if (trigger.kind === 'pull')
        return onPullRequest(job, reporter, trigger.pull);
    return trigger.kind === 'merge-group' ? onMergeGroup(job, reporter, trigger) : validateCommit(job, reporter);
}
/** Runs each handler in turn, even if an earlier one fails. */
async function onDefaultBranch(job, trigger, ...handlers) {
    const { actor, event } = job.run;
    if (!TRUSTED_TRIGGERS.includes(trigger.kind) && !hasRole(await fetchRole(job.repository, actor), 'write')) {
        throw new base_errors/* Refusal */.P_(`${actor} caused this ${event} event, and does not have write access.`);
    }
    await refuseOtherRefs(job);
    const results = [];
    for (const handler of handlers) {
        // Read the tip again: an apply can take hours, and with a stale tip drift would close a later merge's issue.
        const origin = await readOrigin(job);
        fileOfDefaultBranch(origin);
        results.push(await withReporter(job, reporter => handler(job, reporter, origin)));
    }
    return worstOf(results);
}

;// CONCATENATED MODULE: ./src/chatops/events/trigger.ts
// The event that started a run, reduced to what the handlers need.




const commentEvent = schemas/* object */.Ikc({
    action: schemas/* string */.YjP(),
    issue: schemas/* object */.Ikc({ number: schemas/* number */.aig(), pull_request: schemas/* object */.Ikc({}).nullish() }),
    comment: schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP(), user: account, created_at: timestamp }),
})
    .transform(({ action, issue, comment: { id, body, user: author, created_at: at } }) => {
    const comment = { id, body, author, at, thread: issue.number, onPull: Boolean(issue.pull_request) };
    return { kind: 'comment', action, comment };
});
const pullEvent = schemas/* object */.Ikc({ pull_request: pull })
    .transform((event) => ({ kind: 'pull', pull: event.pull_request }));
const mergeGroupEvent = schemas/* object */.Ikc({ merge_group: schemas/* object */.Ikc({ base_sha: schemas/* string */.YjP(), head_sha: schemas/* string */.YjP(), head_ref: schemas/* string */.YjP() }) })
    .transform(({ merge_group: group }) => {
    const pullNumber = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1]) || undefined;
    return { kind: 'merge-group', base: group.base_sha, head: group.head_sha, pullNumber };
});
function triggerOf(event, payload) {
    const read = (schema) => {
        const parsed = schema.safeParse(payload);
        if (parsed.success)
            return parsed.data;
        throw new base_errors/* UserError */.yo(`The payload is not that of a ${event} event.`, { output: errors/* prettifyError */.S1(parsed.error) });
    };
    switch (event) {
        case 'issue_comment':
            return read(commentEvent);
        case 'pull_request':
        case 'pull_request_target':
            return read(pullEvent);
        case 'merge_group':
            return read(mergeGroupEvent);
        case 'workflow_dispatch':
        case 'repository_dispatch':
        case 'schedule':
        case 'push':
            return { kind: event };
        default:
            return { kind: 'other' };
    }
}

;// CONCATENATED MODULE: ./src/github/files.ts
// Files at a commit. They are found through its tree, because a 404 can also mean missing access or replication lag.



const files_MAX_BYTES = 16 * 1024 * 1024;
const SYMBOLIC_LINK = '120000';
const entry = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    mode: schemas/* string */.YjP(),
    type: schemas/* string */.YjP(),
    sha: schemas/* string */.YjP(),
    size: schemas/* number */.aig().optional(),
});
const tree = schemas/* object */.Ikc({ tree: schemas/* array */.YOg(entry), truncated: schemas/* boolean */.zMY() });
const blob = schemas/* object */.Ikc({ content: schemas/* string */.YjP(), encoding: schemas/* literal */.euz('base64') });
/** Trees and blobs never change, so each is fetched once. */
class Files {
    #repository;
    #trees = new Map();
    #blobs = new Map();
    constructor(repository) {
        this.#repository = repository;
    }
    /** Undefined if the commit has no such file. */
    async read(commit, path) {
        const found = await this.#find(commit, path);
        if (!found)
            return undefined;
        if (found.type !== 'blob' || found.mode === SYMBOLIC_LINK) {
            throw new base_errors/* UserError */.yo(`${path} is a ${found.type === 'blob' ? 'symbolic link' : 'folder'}. Commit a plain file there.`);
        }
        if ((found.size ?? 0) > files_MAX_BYTES)
            throw new base_errors/* UserError */.yo(`${path} is too large. Split it.`);
        const bytes = this.#blobs.get(found.sha) ?? this.#fetchBlob(found.sha);
        this.#blobs.set(found.sha, bytes);
        return bytes;
    }
    async readText(sha, path) {
        const bytes = await this.read(sha, path);
        return bytes && (0,encoding/* decodeText */.g)(bytes);
    }
    async #find(commit, path) {
        const root = await this.#tree(commit, true);
        const listed = root.tree.find(each => each.path === path);
        if (listed || !root.truncated)
            return listed;
        let found = { path: '', mode: '', type: 'tree', sha: commit };
        for (const name of path.split('/')) {
            if (found?.type !== 'tree')
                return undefined;
            const folder = await this.#tree(found.sha, false);
            found = folder.tree.find(each => each.path === name);
            if (!found && folder.truncated)
                throw new base_errors/* UserError */.yo(`A folder above ${path} is too large for GitHub to list.`);
        }
        return found;
    }
    #tree(sha, recursive) {
        const key = `${sha} ${recursive}`;
        const parameters = { sha, ...(recursive && { recursive: '1' }) };
        const listing = this.#trees.get(key) ?? this.#repository.call('GET /git/trees/{sha}', parameters, tree);
        this.#trees.set(key, listing);
        return listing;
    }
    async #fetchBlob(sha) {
        return Buffer.from((await this.#repository.call('GET /git/blobs/{sha}', { sha }, blob)).content, 'base64');
    }
}

;// CONCATENATED MODULE: ./src/github/state-branch.ts
// The state record's branch. It only ever moves by fast-forward, which makes each write a compare-and-swap.







const MAX_RETRIES = 24;
const inline = schemas/* object */.Ikc({ content: schemas/* string */.YjP(), encoding: schemas/* string */.YjP() });
class BranchNotMoved extends base_errors/* UserError */.yo {
    /** A ruleset or branch protection refused the push, so a retry would be refused too. */
    isProtected;
    constructor(cause) {
        const hint = `If a ruleset or branch protection covers ${STATE_BRANCH}, let this workflow push to it.`;
        super(`The branch ${STATE_BRANCH} could not be moved. ${hint}`, { output: (0,base_errors/* messageOf */.bD)(cause) });
        this.isProtected = /rule|protected/i.test((0,base_errors/* messageOf */.bD)(cause));
    }
}
class StateBranch {
    #repository;
    #latest;
    #exists;
    /** `exists`: the branch is known to be there, so a 404 is GitHub lagging behind its own write. */
    constructor(repository, { exists = false } = {}) {
        this.#repository = repository;
        this.#exists = exists;
    }
    /** The state as last fetched. Only `update` is guaranteed to act on the newest. */
    async read() {
        return (this.#latest ?? (await this.#fetch())).state;
    }
    /** The newest, in a single call. */
    peek() {
        return this.#stateAt(STATE_BRANCH);
    }
    /** Applies `change` to the newest state, and retries if another run writes first. */
    async update(message, change) {
        // Exponential backoff with full jitter, so that competing runs do not collide again.
        const delaysMs = Array.from({ length: MAX_RETRIES }, (_, index) => Math.random() * Math.min(3000, 200 * 2 ** index));
        const retryIf = (error) => error instanceof BranchNotMoved && !error.isProtected;
        await retry(this.#repository.clock, { delaysMs, retryIf }, async () => {
            const { sha: parent, state: before } = await this.#fetch();
            const state = change(before);
            if ((0,json/* sameJson */.Vk)(state, before))
                return;
            const sha = await commitSingleFile(this.#repository, {
                parent,
                path: STATE_FILE,
                text: formatState(state),
                message,
            });
            const rejection = await moveBranch(this.#repository, STATE_BRANCH, sha, parent ? 'fast-forward' : 'create');
            if (rejection)
                throw new BranchNotMoved(rejection);
            [this.#latest, this.#exists] = [{ sha, state }, true];
        });
    }
    async #fetch() {
        const polling = { timeoutMs: this.#exists ? 10_000 : 0, intervalMs: 1000 };
        const sha = await poll(this.#repository.clock, polling, () => findBranch(this.#repository, STATE_BRANCH));
        if (sha === undefined && this.#exists)
            throw new base_errors/* UserError */.yo(`The branch ${STATE_BRANCH} was deleted during this run.`);
        this.#exists = sha !== undefined;
        if (!this.#latest || this.#latest.sha !== sha)
            this.#latest = { sha, state: sha ? await this.#stateAt(sha) : EMPTY_STATE };
        return this.#latest;
    }
    async #stateAt(ref) {
        const { content, encoding } = await this.#repository.call('GET /contents/{path}', { path: STATE_FILE, ref }, inline);
        // Past 1 MB the contents API leaves the content out.
        const bytes = encoding === 'base64' ? Buffer.from(content, 'base64') : await new Files(this.#repository).read(ref, STATE_FILE);
        return parseState(bytes?.toString() ?? '');
    }
}

;// CONCATENATED MODULE: ./src/chatops/run/post-step.ts
// The post step. Each task is attempted even if another fails, and with no tasks it makes no calls.












async function cleanUp(job, { holder, status, comment, kubeconfig, access }) {
    const { repository } = job;
    if (status)
        await warnOnFailure(job, setStatus(repository, status.statusKey, status.state, status.text, runUrl(job)));
    if (comment)
        await warnOnFailure(job, editComment(repository, comment.id, comment.body));
    if (holder)
        await warnOnFailure(job, releaseLock(job, holder));
    if (kubeconfig)
        await warnOnFailure(job, removeJobKubeconfig(kubeconfig));
    if (access)
        await warnOnFailure(job, revokeTokens(job, access));
}
async function releaseLock({ repository, run }, holder) {
    const state = new StateBranch(repository, { exists: true });
    await state.update(`Release the lock of run ${run.run}, which was interrupted`, before => withoutLocks(before, [holder]));
}
async function revokeTokens({ runtime }, access) {
    const { path, owner, knownHosts, destinations, grants } = access;
    const file = { path, owner, clusters: grants.map(({ cluster }) => cluster), locate: () => path };
    const sources = { file, knownHosts, policy: parsePolicy(DEFAULT_POLICY_PATH) };
    const workspace = new Workspace(sources, { ...runtime, commandFor: commentFor(undefined), findBackupFile: async () => undefined }, each => destinations.includes(hashOfDestination(each)));
    try {
        await (0,base_errors/* allOrThrow */.Fp)(grants.map(async ({ cluster, grant }) => {
            await workspace.client(cluster.name).revokeAccess(grant);
            runtime.log.info(cluster.name, "Revoked the job's token.");
        }));
    }
    finally {
        workspace.close();
    }
}

;// CONCATENATED MODULE: ./src/chatops/run/cleanup-tasks.ts
// The tasks that the main step leaves for the post step, which runs even after a cancellation.


const cleanupTasks = schemas/* object */.Ikc({
    /** The holder whose locks to release. */
    holder: schemas/* string */.YjP(),
    /** A commit status to finalise. */
    status: schemas/* object */.Ikc({
        statusKey: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), context: schemas/* string */.YjP() }),
        state: schemas/* enum */.k5n(['pending', 'success', 'failure', 'error']),
        text: schemas/* string */.YjP(),
    }),
    /** A progress comment to replace. */
    comment: schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP() }),
    /** The job's kubeconfig, to remove. */
    kubeconfig: schemas/* string */.YjP(),
    /** The job's tokens to revoke, and how to connect to their clusters. */
    access: schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        owner: schemas/* string */.YjP(),
        knownHosts: schemas/* string */.YjP(),
        destinations: schemas/* array */.YOg(schemas/* string */.YjP()),
        grants: schemas/* array */.YOg(schemas/* object */.Ikc({ cluster: schemas/* custom */.IeY(json/* isRecord */.u4), grant: schemas/* string */.YjP() })),
    }),
})
    .partial();

;// CONCATENATED MODULE: ./src/config/credentials.ts



/** The command line's variable for an input of the Action: `NODEPOOL_SSH_KEY` for `ssh-key`. */
function variableOf(input) {
    return `NODEPOOL_${input.toUpperCase().replaceAll('-', '_')}`;
}
/** Reads the credentials, and registers each secret with the redactor. `read` must not trim: a password may end in a space. */
function readCredentials(read, redactor) {
    const secret = (input) => {
        const value = read(input)?.replace(/[\r\n]+$/, '') || undefined;
        redactor.add(value);
        return value;
    };
    const sudoPasswords = parseSudoPasswords(secret('sudo-passwords'));
    for (const password of Object.values(sudoPasswords))
        redactor.add(password);
    const k3sMirror = read('k3s-mirror')?.trim() || undefined;
    redactor.add(/^https?:\/\/[^:/@]*:([^/]+)@/.exec(k3sMirror ?? '')?.[1]);
    return {
        sshKey: secret('ssh-key'),
        sshKeyPassphrase: secret('ssh-key-passphrase'),
        sudoPassword: secret('sudo-password'),
        sudoPasswords,
        knownHosts: read('known-hosts') || undefined,
        k3sMirror,
        backupKey: secret('backup-key'),
    };
}
function parseSudoPasswords(source) {
    if (!source?.trim())
        return {};
    try {
        return schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).parse((0,js_yaml/* load */.Hh)(source, { schema: js_yaml/* FAILSAFE_SCHEMA */.uH }));
    }
    catch {
        // The parser's own message would quote a password.
        throw new base_errors/* UserError */.yo('sudo-passwords (NODEPOOL_SUDO_PASSWORDS) is not a YAML mapping from a target or an address to its password. ' +
            "Write one per line, in single quotes: lab/gpu: 'the password'");
    }
}

;// CONCATENATED MODULE: ./src/action/inputs.ts
// Parses the step's inputs once, and reports all errors together.












/** On these events `command: auto` runs fixed commands, none of which takes an operation. */
const EVENTS_WITHOUT_OPERATION = ['push', 'schedule'];
const OPERATION_NAMES = OPERATIONS.map(({ name }) => name);
const OPERATION_FORMS = OPERATIONS.map(({ name, parameter }) => (parameter ? `${name} ${parameter.name}` : name));
const CHOICES = { command: COMMANDS, operation: OPERATION_NAMES };
function readInputs(read, event) {
    const problems = [];
    /** A workflow passes an empty string for an input that its event lacks. */
    function input(name, expected, parse) {
        const text = read(name).trim();
        const value = text === '' ? undefined : parse(text);
        if (text !== '' && value === undefined) {
            const hint = CHOICES[name]?.includes(text) ? '' : (0,base_text/* didYouMean */.au)(text, CHOICES[name] ?? []);
            problems.push(`The ${name} input is ${JSON.stringify(text.slice(0, 200))}, but must be ${expected}.${hint}`);
        }
        return value;
    }
    const targets = (name, acceptsNodes = false) => {
        const expected = acceptsNodes
            ? 'clusters, cluster/pool or cluster/pool/node names'
            : 'clusters or cluster/pool names';
        return input(name, expected, text => parseTargets(text, acceptsNodes)) ?? [];
    };
    const path = (name) => input(name, 'a path inside the repository', parsePath);
    const named = input('operation', (0,base_text/* list */.p_)(OPERATION_FORMS, { conjunction: 'or' }), parseOperation);
    const destroy = input('destroy', 'true or false', parseFlag) ?? false;
    const operation = named ?? (destroy ? DESTROY : CONVERGE);
    const inputs = {
        command: input('command', (0,base_text/* list */.p_)(COMMANDS, { conjunction: 'or' }), text => COMMANDS.find(each => each === text)) ?? 'auto',
        file: path('file') ?? DEFAULT_POOLS_PATH,
        policy: path('policy') ?? DEFAULT_POLICY_PATH,
        targets: targets('targets', true),
        operation,
        planId: input('plan-id', "a plan's id of 32 hex digits", text => PLAN_ID.exec(text.toLowerCase())?.[0]),
        allowDelete: targets('allow-delete'),
        commentId: input('comment-id', "a comment's number", text => (/^\d{1,15}$/.test(text) ? Number(text) : undefined)),
        timeLimitMs: input('time-limit', 'a duration such as 50m or 5h30m', text => (0,duration/* parseDuration */.E9)(text) || undefined),
    };
    if (destroy && operation !== DESTROY) {
        problems.push(`The destroy input is true, but the operation input is ${operation.name}. Give one of them.`);
    }
    if (operation !== CONVERGE && !['auto', 'plan', 'apply'].includes(inputs.command)) {
        problems.push(`The ${named ? 'operation' : 'destroy'} input goes with plan and apply, not with ${inputs.command}.`);
    }
    if (named && named !== CONVERGE && inputs.command === 'auto' && EVENTS_WITHOUT_OPERATION.includes(event)) {
        problems.push(`On a ${event} event, "command: auto" would ignore the operation input. Set the command input to plan or apply.`);
    }
    const node = inputs.targets.find(target => parseNodeTarget(target));
    const isOperationValid = named !== undefined || read('operation').trim() === '';
    if (node && !operation.acceptsNodes && isOperationValid) {
        const names = OPERATIONS.filter(each => each.acceptsNodes).map(({ name }) => `"operation: ${name}"`);
        problems.push(`The targets input names the node ${node}, which only ${(0,base_text/* list */.p_)(names, { conjunction: 'or' })} can target.`);
    }
    if (problems.length > 0)
        throw new base_errors/* UserError */.yo(problems.join('\n'));
    return inputs;
}
function parseOperation(text) {
    const [, name = '', argument] = /^(?:--)?(\S+)(?:\s+(.+))?$/s.exec(text) ?? [];
    const operation = findOperation(name);
    return operation && withArgument(operation, argument);
}
function parseTargets(text, acceptsNodes) {
    const words = text.split(/[\s,]+/).filter(Boolean);
    return words.length > 0 && words.every(word => isTarget(word) || (acceptsNodes && parseNodeTarget(word)))
        ? words
        : undefined;
}
function parsePath(text) {
    const path = external_node_path_.posix.normalize(text);
    return /^(\/|\.\.(\/|$)|\.$)|\/$/.test(path) ? undefined : path;
}
function parseFlag(text) {
    return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
}

// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
var plugin_throttling_dist_bundle = __webpack_require__(86856);
// EXTERNAL MODULE: ./node_modules/bottleneck/lib/index.js
var bottleneck_lib = __webpack_require__(62203);
var bottleneck_lib_default = /*#__PURE__*/__webpack_require__.n(bottleneck_lib);
;// CONCATENATED MODULE: ./src/action/octokit.ts







const REPLY_TIMEOUT_MS = 60_000;
/** The hourly limit's whole window. */
const MAX_WAIT_SECONDS = 3700;
/** An Octokit that waits out rate limits, retries transient errors and times out each request. */
function connect(token, log) {
    const http = new HttpClient({ env: process.env, clock: base_clock/* systemClock */.m, timeoutMs: REPLY_TIMEOUT_MS });
    const waitItOut = (seconds, _request, _octokit, retries) => {
        const waits = retries < 3 && seconds <= MAX_WAIT_SECONDS;
        if (waits)
            log.info('GitHub', `A rate limit was reached. Waiting ${(0,duration/* formatDuration */.a3)(seconds * 1000)}.`);
        return waits;
    };
    // The plugin would put up to three seconds between writes, which is meant for bulk work. A run makes about twenty.
    const unpaced = new (bottleneck_lib_default()).Group({});
    const options = {
        request: { fetch: http.fetch },
        retry: { doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
        throttle: { onRateLimit: waitItOut, onSecondaryRateLimit: waitItOut, write: unpaced, notifications: unpaced },
        userAgent: 'nodepool-action',
    };
    return (0,github/* getOctokit */.Q)(token, options, dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A);
}

// EXTERNAL MODULE: ./src/action/phase.ts
var phase = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/action/cleanup-file.ts
var cleanup_file = __webpack_require__(63765);
;// CONCATENATED MODULE: ./src/action/runner.ts
// The interface to the Actions runner. Logged text is redacted, and escaped so that it cannot be a workflow command.







/** GitHub discards a job summary that is over 1 MiB. */
const runner_SUMMARY_BYTES = 1_000_000;
const MAX_ANNOTATIONS = 50;
const SCRIPT = process.argv[1] ?? '';
/** Loaded lazily: it is half of the bundle, and few runs need it. */
const loadArtifactClient = async () => (await __webpack_require__.e(/* import() */ 252).then(__webpack_require__.bind(__webpack_require__, 91252))).default;
class ActionsRunner {
    temp;
    /** The CLI's entry point is bundled next to the Action's. */
    cli = [process.execPath, (0,external_node_path_.resolve)((0,external_node_path_.dirname)(SCRIPT), '../cli', (0,external_node_path_.basename)(SCRIPT))];
    #redactor;
    #cleanupTasks = {};
    #summaryBytes = 0;
    #annotations = 0;
    constructor(folder, redactor) {
        this.temp = folder;
        this.#redactor = redactor;
    }
    info(where, text) {
        core/* info */.pq(this.#sanitise(this.#sanitise(text).replace(/^/gm, () => `${where}: `)));
    }
    warn(where, text) {
        core/* warning */.$e(this.#sanitise(`${where}: ${text}`));
    }
    fail(error) {
        core/* error */.z3(this.#sanitise((0,base_errors/* messageOf */.bD)(error)));
        const more = error instanceof base_errors/* UserError */.yo ? error.output : error instanceof Error ? error.stack : undefined;
        if (more?.trim())
            this.info('  output', more.trimEnd());
    }
    annotate({ file, line, column, message }) {
        if (++this.#annotations > MAX_ANNOTATIONS)
            return;
        core/* error */.z3(this.#sanitise(message), { file, startLine: line, startColumn: column, title: 'nodepool' });
    }
    summarise(markdown) {
        const path = process.env.GITHUB_STEP_SUMMARY;
        const text = `${this.#redactor.redact(markdown)}\n\n`;
        if (!path || this.#summaryBytes + Buffer.byteLength(text) > runner_SUMMARY_BYTES)
            return;
        this.#summaryBytes += Buffer.byteLength(text);
        (0,external_node_fs_.appendFileSync)(path, text);
    }
    output(name, value) {
        core/* setOutput */.uH(name, value);
    }
    async upload(artifact, path, retentionDays) {
        // Encrypted data does not compress.
        const { id } = await (await loadArtifactClient())
            .uploadArtifact(artifact, [path], this.temp, { retentionDays, compressionLevel: 0 })
            .catch((error) => {
            throw new base_errors/* UserError */.yo(`The artifact ${artifact} could not be uploaded: ${(0,base_errors/* messageOf */.bD)(error)}`);
        });
        if (id === undefined)
            throw new base_errors/* UserError */.yo(`GitHub returned no id for the artifact ${artifact}.`);
        return id;
    }
    async download({ id, run }) {
        const path = (0,external_node_path_.join)(this.temp, `artifact-${id}`);
        const { owner: repositoryOwner, repo: repositoryName } = github/* context */._.repo;
        const findBy = { token: core/* getInput */.V4('github-token'), workflowRunId: run, repositoryOwner, repositoryName };
        await (await loadArtifactClient()).downloadArtifact(id, { path, findBy }).catch((error) => {
            throw new base_errors/* UserError */.yo(`The artifact ${id} could not be downloaded: ${(0,base_errors/* messageOf */.bD)(error)}`);
        });
        return path;
    }
    registerCleanup(more) {
        this.#cleanupTasks = { ...this.#cleanupTasks, ...more };
        (0,cleanup_file/* writeCleanupFile */.s)(this.temp, this.#cleanupTasks);
    }
    /** Removing control characters can join two halves of a secret, so the text is redacted before and after. */
    #sanitise(text) {
        return this.#redactor.redact(neutralise(this.#redactor.redact(text)));
    }
}

;// CONCATENATED MODULE: ./src/action/steps.ts
// The Action's main step and post step.




















const redactor = new Redactor(core/* setSecret */.Pq);
const runner = new ActionsRunner(phase/* folder */.T, redactor);
async function main() {
    let result = 'failed';
    // Set on exit, so that a crash or a SIGTERM still gives a result.
    process.on('exit', () => runner.output('result', result));
    try {
        const shared = createContext();
        const { timeLimitMs, ...inputs } = readInputs(core/* getInput */.V4, github/* context */._.eventName);
        const { repository } = shared;
        const defaultBranch = schemas/* string */.YjP().safeParse(github/* context */._.payload.repository?.default_branch).data;
        const stores = { files: new Files(repository), state: new StateBranch(repository) };
        const job = { ...shared, ...stores, inputs, runner, defaultBranch, stop: stopSignal(timeLimitMs) };
        result = await route(job, triggerOf(github/* context */._.eventName, github/* context */._.payload));
    }
    catch (error) {
        runner.fail(error);
    }
    process.exitCode = isFailure(result) ? 1 : 0;
}
async function post(cleanupJson) {
    try {
        await cleanUp(createContext(), cleanupTasks.parse(JSON.parse(cleanupJson)));
    }
    catch (error) {
        runner.warn('nodepool', (0,base_errors/* messageOf */.bD)(error));
    }
}
function createContext() {
    const token = (0,core/* getInput */.V4)('github-token');
    for (const secret of [token, process.env.ACTIONS_RUNTIME_TOKEN])
        redactor.add(secret);
    const credentials = readCredentials(name => (0,core/* getInput */.V4)(name, { trimWhitespace: false }), redactor);
    if (!token)
        throw new base_errors/* UserError */.yo('The github-token input is empty. Leave it out, or check the name of its secret.');
    // Inputs and the runner's tokens arrive as environment variables, which child processes must not inherit.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(INPUT|STATE|ACTIONS)_/.test(name)));
    const { repo, runId, runAttempt, eventName: event, actor, ref, sha, serverUrl } = github/* context */._;
    const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
    return {
        repository: new Repository(connect(token, runner), repo),
        run: { run: runId, attempt: runAttempt || 1, event, actor, ref, sha, repositoryUrl },
        runtime: { credentials, env, log: runner, clock: base_clock/* systemClock */.m, redactor },
    };
}
/** The runner cancels with SIGINT, then SIGTERM a few seconds later. The post step does any cleanup that is left. */
function stopSignal(timeLimitMs) {
    const controller = new AbortController();
    const stop = (reason) => {
        runner.info('nodepool', `${reason} No further nodes will be started.`);
        controller.abort(reason);
    };
    process.on('SIGINT', () => stop('The run was cancelled.'));
    process.on('SIGTERM', () => process.exit(1));
    if (timeLimitMs !== undefined) {
        const reason = `The time limit of ${(0,duration/* formatDuration */.a3)(timeLimitMs)} was reached.`;
        setTimeout(stop, Math.min(timeLimitMs, duration/* MAX_TIMER_MS */._o), reason).unref();
    }
    return controller.signal;
}


/***/ }),

/***/ 84031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ systemClock)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const systemClock = { now: () => Date.now(), sleep: ms => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(ms) };


/***/ }),

/***/ 5937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   _o: () => (/* binding */ MAX_TIMER_MS),
/* harmony export */   a3: () => (/* binding */ formatDuration),
/* harmony export */   ft: () => (/* binding */ DURATION)
/* harmony export */ });
const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };
const DURATION = /^(?=\d)(?:(\d{1,6})d)?(?:(\d{1,6})h)?(?:(\d{1,6})m)?(?:(\d{1,6})s)?$/;
/** Node fires a timer at once if it is set for longer than this, which is under 25 days. */
const MAX_TIMER_MS = 2 ** 31 - 1;
/** Milliseconds in `90s`, `10m`, `1h30m` or `7d`. A bare number has no unit, so it is not a duration. */
function parseDuration(text) {
    const match = DURATION.exec(text);
    if (!match)
        return undefined;
    return Object.values(UNITS).reduce((sum, unit, index) => sum + unit * Number(match[index + 1] ?? 0), 0);
}
function formatDuration(ms) {
    let rest = Math.round(ms / 1000) * 1000;
    let text = '';
    for (const [name, unit] of Object.entries(UNITS)) {
        if (rest >= unit)
            text += `${Math.floor(rest / unit)}${name}`;
        rest %= unit;
    }
    return text || '0s';
}


/***/ }),

/***/ 22708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText),
/* harmony export */   s: () => (/* binding */ encodeLike)
/* harmony export */ });
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31748);
/* harmony import */ var iconv_lite__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(iconv_lite__WEBPACK_IMPORTED_MODULE_0__);

/** A file's text, without its byte-order mark. Windows PowerShell and Notepad save UTF-16, in which ASCII has zero bytes. */
function decodeText(bytes) {
    return iconv_lite__WEBPACK_IMPORTED_MODULE_0___default().decode(bytes, bytes.subarray(0, 4).includes(0) ? 'utf-16' : 'utf-8');
}
/** Encodes an edited text in the original's encoding. Returns undefined if the original does not round-trip. */
function encodeLike(original, text) {
    const before = decodeText(original);
    const format = ['utf-8', 'utf-16le', 'utf-16be']
        .flatMap(encoding => [false, true].map(addBOM => ({ encoding, addBOM })))
        .find(({ encoding, addBOM }) => iconv_lite__WEBPACK_IMPORTED_MODULE_0___default().encode(before, encoding, { addBOM }).equals(original));
    return format && iconv_lite__WEBPACK_IMPORTED_MODULE_0___default().encode(text, format.encoding, format);
}


/***/ }),

/***/ 34758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ errorCodeOf),
/* harmony export */   Fp: () => (/* binding */ allOrThrow),
/* harmony export */   LK: () => (/* binding */ briefMessageOf),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   j3: () => (/* binding */ settleAll),
/* harmony export */   yo: () => (/* binding */ UserError)
/* harmony export */ });
/** A failure that the user can fix. Its message says what is wrong, where, and how to fix it, and is shown without a stack trace. */
class UserError extends Error {
    name = 'UserError';
    /** The last output of a host or a program. It is shown verbatim below the message. */
    output;
    constructor(message, options = {}) {
        super(message, options);
        this.output = options.output;
    }
}
/** A safety or policy rule rejected the request. Nothing was changed. */
class Refusal extends UserError {
    name = 'Refusal';
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** A system error's message without the call and path that Node appends: `EACCES: permission denied`. */
function briefMessageOf(error) {
    return messageOf(error).replace(/,.*/s, '');
}
/** Node's code for a system error, such as `ENOENT`. */
function errorCodeOf(error) {
    return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
/** Waits for every promise, and separates the values from the errors. Both keep their order. */
async function settleAll(work) {
    const results = await Promise.allSettled(work);
    return {
        values: results.flatMap(result => (result.status === 'fulfilled' ? [result.value] : [])),
        errors: results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : [])),
    };
}
/** Like `Promise.all`, but waits for every promise, and reports every failure at once. */
async function allOrThrow(work) {
    const { values, errors } = await settleAll(work);
    if (errors.length === 1)
        throw errors[0];
    if (errors.length > 1) {
        const Kind = errors.every(error => error instanceof Refusal) ? Refusal : UserError;
        const outputs = errors.flatMap(error => (error instanceof UserError && error.output) || []);
        throw new Kind([...new Set(errors.map(messageOf))].join('\n'), { output: outputs.join('\n') || undefined });
    }
    return values;
}


/***/ }),

/***/ 26774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: () => (/* binding */ readTextIfExists),
/* harmony export */   fR: () => (/* binding */ replaceFile)
/* harmony export */ });
/* unused harmony export readFileIfExists */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22708);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34758);




/** Returns undefined only if the file does not exist. An unreadable file is an error. */
async function readFileIfExists(path) {
    try {
        return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path);
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCodeOf */ .D9)(error) === 'ENOENT' || (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCodeOf */ .D9)(error) === 'ENOTDIR')
            return undefined;
        const cause = { EISDIR: 'it is a folder. Name a file', EACCES: 'permission denied' }[(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .errorCodeOf */ .D9)(error) ?? ''];
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Cannot read ${path}: ${cause ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}.`, { cause: error });
    }
}
async function readTextIfExists(path) {
    const bytes = await readFileIfExists(path);
    return bytes && (0,_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)(bytes);
}
/** Writes atomically, following a symbolic link. Without `mode`, an existing file keeps its mode. */
async function replaceFile(path, content, mode) {
    const target = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.realpath)(path).catch(() => path);
    const finalMode = mode ?? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(target).catch(() => undefined))?.mode;
    const temporary = `${target}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}.tmp`;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(temporary, content, { mode: finalMode, flag: 'wx', flush: true });
        if (finalMode !== undefined)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(temporary, finalMode);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(temporary, target);
    }
    catch (error) {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(temporary, { force: true });
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo)
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Cannot write ${path}: ${(0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .briefMessageOf */ .LK)(error)}.`, { cause: error });
    }
}


/***/ }),

/***/ 23659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vk: () => (/* binding */ sameJson),
/* harmony export */   dj: () => (/* binding */ canonicalJson),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   u4: () => (/* binding */ isRecord)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** JSON with sorted keys, so that equal values give equal text. */
function canonicalJson(value) {
    return JSON.stringify(value, (_key, item) => isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item);
}
function sameJson(a, b) {
    return canonicalJson(a) === canonicalJson(b);
}
function sha256(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(data).digest('hex');
}


/***/ }),

/***/ 82331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ tryParseVersionedRecord),
/* harmony export */   y: () => (/* binding */ parseVersionedRecord)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);


const LATEST_FORMAT_VERSION = 1;
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Undefined if the record is damaged or in a newer format. */
function tryParseVersionedRecord(schema, text) {
    return schema.safeParse(parseJson(text)).data;
}
/** Errors never quote the record, which may hold a token. */
function parseVersionedRecord(schema, text, { what, damagedHint, newerHint = 'Upgrade nodepool.' }) {
    const value = parseJson(text);
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) && typeof value.formatVersion === 'number' && value.formatVersion > LATEST_FORMAT_VERSION) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} was written by a newer release of nodepool. ${newerHint}`);
    }
    const parsed = schema.safeParse(value);
    if (!parsed.success)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${what} is damaged. ${damagedHint}`);
    return parsed.data;
}


/***/ }),

/***/ 40766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MP: () => (/* binding */ compareNames),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   p_: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);

/** `1 node`, `3 nodes`. */
function count(amount, noun, plural = `${noun}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}
/** `a, b and c`; past `max` items, `a, b and 7 more`. */
function list(items, { max = Infinity, conjunction = 'and' } = {}) {
    const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}
/** ` Did you mean "x"?`, or nothing when no candidate is close. */
function didYouMean(word, candidates) {
    let best;
    let limit = Math.min(3, Math.ceil(word.length / 3)) + 1;
    for (const candidate of candidates) {
        if (Math.abs(candidate.length - word.length) >= limit)
            continue;
        const edits = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(word.toLowerCase(), candidate.toLowerCase());
        if (edits < limit)
            [best, limit] = [candidate, edits];
    }
    return best === undefined ? '' : ` Did you mean "${best}"?`;
}
/** An order that does not depend on the machine's locale, with `v5p-2` before `v5p-10`. */
function compareNames(a, b) {
    const padded = (name) => name.replace(/\d+/g, digits => digits.padStart(12, '0'));
    const [left, right] = padded(a) === padded(b) ? [a, b] : [padded(a), padded(b)];
    return left < right ? -1 : Number(left > right);
}


/***/ }),

/***/ 61242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   Hc: () => (/* binding */ host),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   T0: () => (/* binding */ formatEndpoint),
/* harmony export */   U6: () => (/* binding */ isNodeName),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   hI: () => (/* binding */ ssh),
/* harmony export */   pS: () => (/* binding */ MAX_HOSTS)
/* harmony export */ });
/* unused harmony export detailedHost */
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27597);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);



/** In one pools file, or one inventory. */
const MAX_HOSTS = 5000;
// Neither may start with a dash or hold shell metacharacters, as both can end up in a ProxyCommand.
const USER = /^\w[-\w.@]{0,127}$/;
const HOSTNAME = /^\w[-\w.]{0,252}$/;
const NODE_NAME = /^(?=.{1,63}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
function isNodeName(name) {
    return NODE_NAME.test(name);
}
function isAddress(address) {
    // Digits and dots alone are a mistyped IPv4 address, which a resolver would read as some other one.
    return /^[\d.]+$|:/.test(address) ? (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) !== 0 && !address.includes('%') : HOSTNAME.test(address);
}
/** Reads `[user@]host[:port]`. An IPv6 address needs brackets only before a port. */
function parseEndpoint(source) {
    const at = source.lastIndexOf('@');
    const user = at < 0 ? undefined : source.slice(0, at);
    const rest = source.slice(at + 1);
    const match = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv6)(rest) ? [rest, rest] : /^(?:\[([^\]]+)\]|([^:]+))(?::(\d{1,5}))?$/.exec(rest);
    const address = match?.[1] ?? match?.[2];
    const port = match?.[3] === undefined ? undefined : Number(match[3]);
    if (address === undefined || !isAddress(address) || (user !== undefined && !USER.test(user)))
        return undefined;
    if (port !== undefined && (port < 1 || port > 65_535))
        return undefined;
    return { address, ...(user !== undefined && { user }), ...(port !== undefined && { port }) };
}
function formatEndpoint({ user, address, port }) {
    const host = port === undefined ? address : `${(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv6)(address) ? `[${address}]` : address}:${port}`;
    return user === undefined ? host : `${user}@${host}`;
}
const endpoint = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textAs */ .Uy)('an address, DNS name or ssh-config alias, or user@host:port', parseEndpoint);
const jump = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textAs */ .Uy)('user@host:port, a comma-separated list of those, or none', chain => {
    const hops = chain.split(',').map(hop => hop.trim());
    return hops.every(parseEndpoint) ? hops.join(',') : undefined;
});
const ssh = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)({
    user: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a login name', USER).optional().describe('The login name.'),
    port: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .integer */ .nd)(1, 65_535).optional().describe('The SSH port. Default: 22.'),
    jump: jump.optional().describe('A jump host, as `user@host:port`; several, separated by commas; or `none`.'),
})
    .optional()
    .describe('How to log in. A host overrides its pool, a pool its cluster, and all of them `~/.ssh/config`.');
const detailedHost = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)({
    address: endpoint.describe('An address, DNS name or ssh-config alias; `user@host:port` works too.'),
    name: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('a node name of up to 63 lower-case letters, digits, dashes and dots', NODE_NAME)
        .optional()
        .describe("The node's name. Default: its hostname in lower case."),
    nodeIp: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq)('an IP address')
        .refine(address => (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(address) !== 0, (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)('an IP address'))
        .optional()
        .describe("The address that its peers use. Default: that of the host's default route."),
    ssh,
}).transform(({ address, ssh: login, ...node }) => ({ ...login, ...address, ...node }));
const host = zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([endpoint, detailedHost], (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .expecting */ .Kk)('an address, or a mapping with "address"'));
/** A key that is equal for two targets that reach the same machine, whatever the login. */
function endpointOf({ address, port, jump }) {
    return `${address.toLowerCase()} ${port ?? 22} ${jump ?? ''}`;
}


/***/ }),

/***/ 73750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ mappingOf),
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Kk: () => (/* binding */ expecting),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Uy: () => (/* binding */ textAs),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27597);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88532);
/* harmony import */ var _base_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5937);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
// The value schemas that the pools file and the policy share. Each error completes a sentence that starts with the key's name.




function show(value) {
    if (Array.isArray(value))
        return 'a list';
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value))
        return 'a mapping';
    return JSON.stringify(typeof value === 'string' ? value.slice(0, 80) : value);
}
/** zod's options for a value that must be `what`. */
function expecting(what) {
    return {
        error: ({ input }) => input === undefined || input === null ? `is missing. Write ${what}.` : `must be ${what}, not ${show(input)}.`,
    };
}
/** Text, kept as typed even if it looks like a number or a boolean. */
function text(what = 'text', pattern) {
    const scalar = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()], expecting(what)).transform(String);
    return pattern ? scalar.refine(value => pattern.test(value), expecting(what)) : scalar;
}
/** Text that `read` turns into a value, or into undefined if it is not `what`. */
function textAs(what, read) {
    return text(what).transform((input, context) => {
        const value = read(input);
        if (value === undefined)
            context.addIssue({ code: 'custom', message: expecting(what).error({ input }) });
        return value ?? zod__WEBPACK_IMPORTED_MODULE_4__/* .NEVER */ .tm;
    });
}
function oneOf(...words) {
    const { error } = expecting((0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(words, { conjunction: 'or' }));
    return zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(words, {
        error: issue => error(issue) + (typeof issue.input === 'string' ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .didYouMean */ .au)(issue.input, words) : ''),
    });
}
const flag = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY(value => (typeof value === 'string' && /^(true|false)$/i.test(value) ? /true/i.test(value) : value), zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(expecting('true or false')));
function integer(min, max) {
    const options = expecting(`a whole number from ${min} to ${max}`);
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY(value => (typeof value === 'string' && /^(0|[1-9]\d*)$/.test(value) ? Number(value) : value), zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(options).min(min, options).max(max, options));
}
/** In milliseconds. */
const duration = textAs('a time with its unit, such as 90s, 10m, 24h or 7d', value => {
    return (0,_base_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .parseDuration */ .E9)(value) || undefined;
}).meta({ pattern: _base_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .DURATION */ .ft.source });
function listOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(item, expecting('a list: [a, b], or one "- item" per line'));
}
/** A mapping with fixed keys. A key with an empty value counts as left out. */
function section(shape) {
    const { error } = expecting(`a mapping with ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(Object.keys(shape))}`);
    const isGiven = ([key, value]) => value !== null || !Object.hasOwn(shape, key);
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY(value => ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isRecord */ .u4)(value) ? Object.fromEntries(Object.entries(value).filter(isGiven)) : value), 
    // An issue does not list the known keys, so its message passes them to `Field`, which suggests the closest.
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej(shape, {
        error: issue => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : error(issue)),
    }));
}
/** A mapping whose keys the user chooses. */
function mappingOf(key, value) {
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(key, value, expecting('a mapping: one "key: value" per line'));
}


/***/ }),

/***/ 26079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ SshError),
/* harmony export */   R0: () => (/* binding */ isUnreachable),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34758);

class SshError extends _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    name = 'SshError';
    kind;
    /** The message without the host. */
    reason;
    constructor(kind, reason, where, output) {
        super(where === undefined ? reason : `${where}: ${reason}`, { output });
        this.kind = kind;
        this.reason = reason;
    }
    /** The same error, prefixed with a host's name. Hosts share connections, so lower layers do not know the name. */
    withHost(where) {
        return new SshError(this.kind, this.reason, where, this.output);
    }
}
/** Whether the error may be transient: the host is down, rebooting or disconnected. */
function isUnreachable(error) {
    return error instanceof SshError && error.kind === 'unreachable';
}
/** The end of a program's output, where the cause of a failure usually is. */
function lastLines(text, maxLines = 10) {
    return text.trim().slice(-2000).split(/\r?\n/).slice(-maxLines).join('\n');
}


/***/ }),

/***/ 62979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ KnownHosts),
/* harmony export */   on: () => (/* binding */ knownHostsName),
/* harmony export */   v: () => (/* binding */ hostKeyOf)
/* harmony export */ });
/* unused harmony export withoutHost */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// OpenSSH's known_hosts format, as sshd(8) describes it.

const ENTRY = /^\s*(?:(@\S+)\s+)?([^\s#@]\S*)\s+(\S+)\s+([A-Za-z0-9+/]+=*)(?:\s|$)/;
function knownHostsName(host, port) {
    return port === 22 ? host.toLowerCase() : `[${host.toLowerCase()}]:${port}`;
}
function typeOf(blob) {
    return blob.length < 4 ? '' : blob.toString('latin1', 4, 4 + blob.readUInt32BE(0));
}
function hostKeyOf(name, blob) {
    const [type, base64] = [typeOf(blob), blob.toString('base64')];
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(blob).digest('base64').replace(/=+$/, '');
    return { type, base64, fingerprint: `SHA256:${digest}`, line: `${name} ${type} ${base64}` };
}
/** Like ssh, this skips a line that it cannot parse. */
function parseEntry(line) {
    const [, marker, names, type, key] = ENTRY.exec(line) ?? [];
    if (names === undefined || key === undefined)
        return undefined;
    const blob = Buffer.from(key, 'base64');
    return typeOf(blob) === type ? { marker, names, base64: blob.toString('base64') } : undefined;
}
/** Matches `*` and `?` without a regular expression, which a pull request could make backtrack without end. */
function matchesPattern(pattern, name) {
    let [inPattern, inName, star, resume] = [0, 0, -1, 0];
    while (inName < name.length) {
        if (pattern[inPattern] === '*')
            [star, resume] = [inPattern++, inName];
        else if (pattern[inPattern] === '?' || pattern[inPattern] === name[inName])
            [inPattern, inName] = [inPattern + 1, inName + 1];
        else if (star === -1)
            return false;
        else
            [inPattern, inName] = [star + 1, ++resume];
    }
    return /^\**$/.test(pattern.slice(inPattern));
}
function matchesHost({ names }, name) {
    if (names.startsWith('|1|')) {
        const [salt = '', hash] = names.slice(3).split('|');
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHmac)('sha1', Buffer.from(salt, 'base64')).update(name).digest('base64') === hash;
    }
    const matching = names
        .toLowerCase()
        .split(',')
        .filter(pattern => matchesPattern(pattern.replace(/^!/, ''), name));
    return matching.length > 0 && !matching.some(pattern => pattern.startsWith('!'));
}
const isLiteral = ({ names }) => !/[|*?!]/.test(names);
class KnownHosts {
    #byName = new Map();
    /** Hashed names and patterns, which have to be tried one by one. */
    #patterns = [];
    constructor(text) {
        for (const entry of text.split(/\r?\n/).flatMap(line => parseEntry(line) ?? [])) {
            if (!isLiteral(entry))
                this.#patterns.push(entry);
            else
                for (const name of entry.names.toLowerCase().split(','))
                    this.#index(name, entry);
        }
    }
    #index(name, entry) {
        const entries = this.#byName.get(name);
        if (entries)
            entries.push(entry);
        else
            this.#byName.set(name, [entry]);
    }
    /** The keys listed for a name: its own, or those on lines with the given marker. */
    keysOf(name, marker) {
        const others = this.#patterns.filter(entry => entry.marker === marker && matchesHost(entry, name));
        return [...(this.#byName.get(name) ?? []).filter(entry => entry.marker === marker), ...others].map(entry => hostKeyOf(name, Buffer.from(entry.base64, 'base64')));
    }
}
/** Removes every key of that name from the text. Other hosts, even on the same line, keep theirs. */
function withoutHost(text, name) {
    const lines = text.split(/(?<=\n)/).map(line => {
        const entry = parseEntry(line);
        if (!entry || entry.marker !== undefined || !matchesHost(entry, name))
            return line;
        if (entry.names.startsWith('|1|'))
            return '';
        const rest = entry.names.split(',').filter(pattern => pattern.toLowerCase() !== name);
        if (matchesHost({ ...entry, names: rest.join(',') }, name))
            rest.push(`!${name}`);
        return rest.length === 0 ? '' : line.replace(entry.names, () => rest.join(','));
    });
    return lines.join('');
}


/***/ }),

/***/ 19666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ parsePrivateKeys),
/* harmony export */   b: () => (/* binding */ PassphraseError)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var ssh2__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85472);
/* harmony import */ var ssh2__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(ssh2__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34758);
// Parses private keys, including ones that were mangled when pasted into a secret.



const KEY = /-----BEGIN ([A-Z0-9 ]*PRIVATE KEY)-----([^]*?)-----END \1-----|PuTTY-User-Key-File-[^]*?Private-MAC: \w+/g;
const PASSPHRASE = 'the ssh-key-passphrase input (NODEPOOL_SSH_KEY_PASSPHRASE)';
/** Undoes what editors and secret stores do to line ends: CRLF, indentation, a written `\n`, or spaces in their place. */
function normalizePem(label, body) {
    const text = body.replace(/\\[rn]/g, '\n');
    const header = /(?:Proc-Type|DEK-Info): \S+/g;
    const headers = text.match(header)?.concat('') ?? [];
    const lines = text
        .replace(header, '')
        .replace(/\s/g, '')
        .match(/.{1,64}/g) ?? [];
    return [`-----BEGIN ${label}-----`, ...headers, ...lines, `-----END ${label}-----`].join('\n');
}
/** ssh2 reads the older PEM forms but not PKCS #8, which OpenSSL and some clouds write. */
function fromPkcs8(pem, passphrase) {
    try {
        const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: pem, passphrase: passphrase ?? '' });
        return key.export({ format: 'pem', type: key.asymmetricKeyType === 'rsa' ? 'pkcs1' : 'sec1' }).toString();
    }
    catch {
        return pem;
    }
}
/** The key is encrypted, and the passphrase is missing or wrong. */
class PassphraseError extends _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo {
    constructor(source, passphrase) {
        super(passphrase
            ? `${source} cannot be decrypted with ${PASSPHRASE}. Check the passphrase.`
            : `${source} is protected by a passphrase. Set ${PASSPHRASE}, or add the key to ssh-agent.`);
    }
}
function describeParseError(text, parserMessage) {
    if (text.startsWith('PuTTY')) {
        return `is in PuTTY's format. Convert it with "puttygen KEY.ppk -O private-openssh -o KEY".`;
    }
    if (/key type: sk-/.test(parserMessage))
        return 'is on a security key, which is not supported. Use an Ed25519, ECDSA or RSA key.';
    return `cannot be read (${parserMessage}). Copy the whole file again, or make a new key with "ssh-keygen -t ed25519".`;
}
function describeNonKey(text) {
    if (/^\s*(ssh-|ecdsa-|sk-|-+ ?BEGIN .*PUBLIC)/.test(text))
        return 'holds a public key. Give the private one: the file without ".pub".';
    if (/^\s*[~./]\S*\s*$/.test(text))
        return "holds a path. Give the key's text.";
    return 'holds no complete private key. Give the text from its BEGIN line to its END line.';
}
/** Every key in the text. `source` names it in errors, which never show a key. */
function parsePrivateKeys(text, source, passphrase) {
    const found = [...text.matchAll(KEY)];
    const headerCount = text.match(/-----BEGIN [A-Z0-9 ]*PRIVATE KEY|PuTTY-User-Key-File-/g)?.length;
    if (found.length !== headerCount)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${source} ${describeNonKey(text)}`);
    return found.map(([match, label, body = ''], index) => {
        const pem = label ? normalizePem(label, body) : match;
        const isPkcs8 = label === 'PRIVATE KEY' || label === 'ENCRYPTED PRIVATE KEY';
        const key = ssh2__WEBPACK_IMPORTED_MODULE_1___default().utils.parseKey(isPkcs8 ? fromPkcs8(pem, passphrase) : pem, passphrase || undefined);
        if (!(key instanceof Error))
            return key;
        const which = found.length > 1 ? `key ${index + 1} of ${source}` : source;
        if (/ENCRYPTED/.test(pem) || /passphrase/.test(key.message))
            throw new PassphraseError(which, passphrase);
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${which} ${describeParseError(pem, key.message)}`);
    });
}


/***/ }),

/***/ 29038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ forAnyLoginShell),
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** The words as POSIX sh reads them back: each one a single argument, with nothing expanded. */
function quote(...words) {
    if (words.some(word => word.includes('\0')))
        throw new Error('A shell argument cannot hold a NUL character.');
    return words.map(word => (/^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}
/** A command that means the same to bash, zsh, fish and tcsh, which disagree about nearly all quoting. */
function forAnyLoginShell(script) {
    return `exec sh -c 'eval "$(echo ${Buffer.from(script).toString('base64')} | base64 -d)"'`;
}


/***/ }),

/***/ 33863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ resolveRoute),
/* harmony export */   l: () => (/* binding */ homeOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(70370);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34758);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23659);
/* harmony import */ var _config_host_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61242);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26079);
/* harmony import */ var _known_hosts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62979);
// How a host is reached: the pools file's settings, with ~/.ssh/config for the rest.











const DEFAULT_IDENTITIES = ['~/.ssh/id_ed25519', '~/.ssh/id_ecdsa', '~/.ssh/id_rsa'];
const MAX_JUMP_HOSTS = 8;
// ProxyCommand and Match exec paste these into a shell command, and they may come from a pull request.
const SHELL_SAFE_NAME = /^[\w:][\w.:@%+-]*$/;
const limitProcesses = (0,p_limit__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .A)(4);
function homeOf(env) {
    return env.HOME ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)();
}
function localUser(env) {
    try {
        return (0,node_os__WEBPACK_IMPORTED_MODULE_2__.userInfo)().username;
    }
    catch {
        // A container's user may have no name.
        return env.USER ?? 'root';
    }
}
/** ssh itself reads the file, so Include, Match and patterns work exactly as they do for it. */
async function readSshConfig({ address, user, port }, env) {
    const settings = new Map();
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(homeOf(env), '.ssh', 'config');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file))
        return settings;
    const overrides = [...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : [])];
    const args = ['-G', '-T', '-F', file, ...overrides, '--', address];
    const { stdout } = await limitProcesses(() => (0,node_util__WEBPACK_IMPORTED_MODULE_4__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('ssh', args, { env, timeout: 30_000 })).catch(error => {
        const output = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_6__/* .isRecord */ .u4)(error) && typeof error.stderr === 'string' ? (0,_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .lastLines */ .w$)(error.stderr) : '';
        const cause = (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .errorCodeOf */ .D9)(error) === 'ENOENT' ? "this needs OpenSSH's ssh. Install it." : output || (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .SshError */ .DZ('settings', `cannot read ${file}: ${cause}`);
    });
    for (const [, name = '', value = ''] of stdout.matchAll(/^(\S+) (.*)$/gm)) {
        settings.set(name, [...(settings.get(name) ?? []), value]);
    }
    return settings;
}
function expand(text, tokens) {
    return text.replace(/%(.)/g, (token, letter) => (letter === '%' ? '%' : (tokens[letter] ?? token)));
}
async function resolveJumpHosts(chain, env, depth) {
    if (chain === 'none')
        return undefined;
    const hops = chain.split(',').map(hop => hop.trim());
    const last = hops.pop() ?? '';
    const target = (0,_config_host_js__WEBPACK_IMPORTED_MODULE_7__/* .parseEndpoint */ .Bk)(last.replace(/^ssh:\/\//, '')) ?? { address: last };
    return resolveRoute({ ...target, jump: hops.join(',') || undefined }, env, depth + 1);
}
async function resolveRoute(target, env, depth = 0) {
    const invalid = [target.address, target.user].find(word => word !== undefined && !SHELL_SAFE_NAME.test(word));
    if (invalid !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .SshError */ .DZ('settings', `${JSON.stringify(invalid)} is not a valid host name or user name.`);
    if (depth > MAX_JUMP_HOSTS)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .SshError */ .DZ('settings', 'its jump hosts form a loop. Check ProxyJump in ~/.ssh/config.');
    const settings = await readSshConfig(target, env);
    const setting = (name) => settings.get(name)?.[0];
    const hostname = setting('hostname') ?? target.address;
    const port = target.port ?? Number(setting('port') ?? 22);
    const user = target.user ?? setting('user') ?? localUser(env);
    const alias = setting('hostkeyalias');
    const home = homeOf(env);
    const tokens = { h: hostname, n: target.address, p: String(port), r: user, d: home, k: alias ?? target.address };
    const path = (text) => expand(text, { ...tokens, u: localUser(env) })
        .replace(/^~(?=\/)/, () => home)
        .replace(/\$\{(\w+)\}|^\$(\w+)$/g, (_, braced, bare) => env[braced ?? bare ?? ''] ?? '');
    const jump = await resolveJumpHosts(target.jump ?? setting('proxyjump') ?? 'none', env, depth);
    const proxy = target.jump === undefined ? setting('proxycommand') : undefined;
    const files = settings.get('identityfile') ?? DEFAULT_IDENTITIES;
    // ssh -G lists its default keys as if the file did; no one names a security key's default path beside the others.
    const hasExplicitIdentities = files !== DEFAULT_IDENTITIES && !files.includes('~/.ssh/id_ecdsa_sk');
    const agent = setting('identityagent') ?? 'SSH_AUTH_SOCK';
    const listed = ['userknownhostsfile', 'globalknownhostsfile'].flatMap(name => setting(name)?.split(' ') ?? []);
    return {
        id: `${user}@${target.address}:${port}${jump ? ` via ${jump.id}` : ''}`,
        address: target.address,
        hostname,
        port,
        user,
        knownAs: alias?.toLowerCase() ?? (0,_known_hosts_js__WEBPACK_IMPORTED_MODULE_9__/* .knownHostsName */ .on)(hostname, port),
        jump,
        proxyCommand: proxy && expand(proxy, tokens),
        identityFiles: (hasExplicitIdentities ? files : DEFAULT_IDENTITIES).map(path),
        hasExplicitIdentities,
        identitiesOnly: setting('identitiesonly') === 'yes',
        agent: agent === 'none' ? undefined : agent === 'SSH_AUTH_SOCK' ? env.SSH_AUTH_SOCK : path(agent),
        knownHostsFiles: [...new Set(['~/.ssh/known_hosts', ...listed, '/etc/ssh/ssh_known_hosts'].map(path))],
        connectTimeoutMs: (Number(setting('connecttimeout')) || 15) * 1000,
    };
}


/***/ })

};
