export const id = 557;
export const ids = [557,479];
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

/***/ 6557:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ writeBackupFile),
/* harmony export */   readBackupFile: () => (/* binding */ readBackupFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7597);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6774);
/* harmony import */ var _base_records_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2331);
/* harmony import */ var _decrypt_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6479);
/* harmony import */ var _encrypt_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1943);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6749);
// A backup as one age-encrypted file: the manifest on one line, then the archive. Both directions are streamed.












const MAX_MANIFEST_BYTES = 60_000;
const NEWLINE = 10;
const envelope = zod__WEBPACK_IMPORTED_MODULE_11__/* .object */ .Ikc({ formatVersion: zod__WEBPACK_IMPORTED_MODULE_11__/* .literal */ .euz(1), bytes: zod__WEBPACK_IMPORTED_MODULE_11__/* .int */ .Whr(), sha256: zod__WEBPACK_IMPORTED_MODULE_11__/* .string */ .YjP() });
/** Nothing is left at `path` unless the whole archive arrived and matched its manifest. */
async function writeBackupFile(path, backup, recipients) {
    const damaged = new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${path} was not written: the backup did not arrive complete. Try again.`);
    async function* plaintext() {
        yield Buffer.from(`${backup.manifest}\n`);
        yield* verified(await backup.openArchive(), envelope.parse(JSON.parse(backup.manifest)), damaged);
    }
    await (0,_base_files_js__WEBPACK_IMPORTED_MODULE_6__/* .replaceFile */ .fR)(path, await (0,_encrypt_js__WEBPACK_IMPORTED_MODULE_9__/* .encrypterFor */ .Kc)(recipients).encrypt(webStreamOf(plaintext())), _files_js__WEBPACK_IMPORTED_MODULE_10__/* .PRIVATE_MODE */ .gQ);
}
/** Decrypts the whole file once, to verify it. `source` names it in errors. */
async function readBackupFile(path, source, keys) {
    await refuseOtherFormats(path, source);
    const decrypt = (decrypter) => decrypter.decrypt(webStreamOf((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path)));
    const { decrypter, plaintext } = await (0,_decrypt_js__WEBPACK_IMPORTED_MODULE_8__/* .withDecrypter */ .h)(source, keys, async (decrypter) => ({
        decrypter,
        plaintext: await decrypt(decrypter),
    }));
    const damaged = (cause) => new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${source} is truncated or was altered (${cause}). Copy it again, or use another backup.`);
    try {
        const { manifest, archive } = await splitManifest(plaintext);
        const expected = (0,_base_records_js__WEBPACK_IMPORTED_MODULE_7__/* .parseVersionedRecord */ .y)(envelope, manifest, {
            what: source,
            damagedHint: 'It is not a backup that nodepool wrote.',
        });
        await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.finished)(node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.from(verified(archive, expected, damaged('its checksum does not match'))).resume());
        return {
            manifest,
            openArchive: async () => node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.from((await splitManifest(await decrypt(decrypter))).archive),
        };
    }
    catch (error) {
        throw error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo ? error : damaged((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error));
    }
}
async function refuseOtherFormats(path, source) {
    const start = await readStart(path).catch((error) => {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`Cannot read ${source}: ${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .briefMessageOf */ .LK)(error)}.`);
    });
    if (start.startsWith('age-encryption.org/'))
        return;
    if (start.startsWith('PK'))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${source} is a zip file. Unzip it, and name the .age file in it.`);
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UserError */ .yo(`${source} is not a backup file. Name one that "nodepool backup --output" wrote.`);
}
async function readStart(path) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.open)(path);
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
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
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

/***/ 6479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decrypt: () => (/* binding */ decrypt),
/* harmony export */   h: () => (/* binding */ withDecrypter)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7526);
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1306);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _base_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6774);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(766);
/* harmony import */ var _ssh_private_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9666);
/* harmony import */ var _ssh_route_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(355);
/* harmony import */ var _age_ssh_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7942);
// Decrypts an artifact without the age program.









const DEFAULT_KEY_FILES = ['.ssh/id_ed25519', '.ssh/id_rsa', '.config/age/keys.txt', '.config/sops/age/keys.txt'];
const MAX_BYTES = 1024 * 1024;
/** A browser downloads an artifact as a zip file. */
function unwrap(bytes, source) {
    try {
        if (bytes.toString('latin1', 0, 2) === 'PK') {
            const files = (0,fflate__WEBPACK_IMPORTED_MODULE_8__/* .unzipSync */ .AO)(bytes, { filter: file => file.name.endsWith('.age') && file.originalSize < MAX_BYTES });
            const [only] = Object.values(files);
            if (only)
                return only;
        }
        if (bytes.includes('-----BEGIN AGE ENCRYPTED FILE-----'))
            return age_encryption__WEBPACK_IMPORTED_MODULE_1__/* .armor.decode */ .yE.decode(bytes.toString());
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${source} is damaged (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Download it again.`);
    }
    if (bytes.toString('latin1', 0, 19) === 'age-encryption.org/')
        return bytes;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${source} is not encrypted with age. Name the artifact's .age file, or its zip file.`);
}
async function readKeyTexts({ files, credentials, env }) {
    const named = files.length > 0;
    const given = [
        { source: 'the backup-key input (NODEPOOL_BACKUP_KEY)', text: credentials.backupKey ?? '' },
        { source: 'NODEPOOL_SSH_KEY', text: credentials.sshKey ?? '' },
    ];
    const texts = named ? [] : given.filter(({ text }) => text !== '');
    const defaults = env ? DEFAULT_KEY_FILES.map(file => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_ssh_route_js__WEBPACK_IMPORTED_MODULE_6__/* .homeOf */ .l)(env), file)) : [];
    for (const source of named ? files : defaults) {
        const text = await (0,_base_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextIfExists */ .TP)(source);
        if (text !== undefined)
            texts.push({ source, text });
        else if (named)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`There is no ${source}. Check the path after --identity.`);
    }
    return texts;
}
async function identitiesIn({ source, text }, keys) {
    const ageKeys = text.match(/\bAGE-SECRET-KEY-\S+/g);
    if (ageKeys)
        return ageKeys;
    try {
        return (0,_ssh_private_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePrivateKeys */ .P)(text, source, keys.credentials.sshKeyPassphrase).map(_age_ssh_js__WEBPACK_IMPORTED_MODULE_7__/* .sshIdentity */ .T);
    }
    catch (error) {
        if (!keys.askPassphrase || !(error instanceof _ssh_private_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .PassphraseError */ .b))
            throw error;
        return (0,_ssh_private_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePrivateKeys */ .P)(text, source, await keys.askPassphrase(source)).map(_age_ssh_js__WEBPACK_IMPORTED_MODULE_7__/* .sshIdentity */ .T);
    }
}
/** Calls `open` with each key in turn, until one is among the file's recipients. */
async function withDecrypter(source, keys, open) {
    const texts = await readKeyTexts(keys);
    const problems = [];
    for (const text of texts) {
        const decrypter = new age_encryption__WEBPACK_IMPORTED_MODULE_1__/* .Decrypter */ .Hz();
        try {
            for (const identity of await identitiesIn(text, keys))
                decrypter.addIdentity(identity);
        }
        catch (error) {
            problems.push(error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo ? error.message : `${text.source} holds a damaged age key.`);
            continue;
        }
        try {
            return await open(decrypter);
        }
        catch (error) {
            if (/no identity matched/.test((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)))
                continue;
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${source} is damaged (${(0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}). Download it again.`);
        }
    }
    const sources = texts.map(text => text.source);
    const tried = texts.length > 0 ? `cannot be decrypted with ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(sources, { conjunction: 'or' })}` : 'needs a key';
    const hint = `${keys.env ? 'Use --identity to name' : 'Set that input to'} the private key of one of its recipients.`;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo([`${source} ${tried}. ${hint}`, ...problems].join('\n'));
}
async function decrypt(bytes, source, keys) {
    const ciphertext = unwrap(bytes, source);
    return withDecrypter(source, keys, decrypter => decrypter.decrypt(ciphertext, 'text'));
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


/***/ })

};
