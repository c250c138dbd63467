export const id = 648;
export const ids = [648];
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

/***/ 6648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchRecipients: () => (/* binding */ fetchRecipients)
/* harmony export */ });
/* harmony import */ var _access_encrypt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1943);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4758);


/** Resolves a policy's recipients. `problems` names those that have no usable key. Throws if none has one. */
async function fetchRecipients(kind, entries, fetchKeys) {
    const logins = entries.flatMap(entry => (entry.startsWith('@') ? [entry.slice(1)] : []));
    const keys = await Promise.all(logins.map(async (login) => [login, await fetchKeys(login)]));
    const { recipients, problems } = (0,_access_encrypt_js__WEBPACK_IMPORTED_MODULE_0__/* .readRecipients */ .rZ)(entries, Object.fromEntries(keys), kind);
    if (recipients.length === 0)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`No recipient has a key that age can use. ${problems.join(' ')}`);
    return { recipients, problems };
}


/***/ })

};
