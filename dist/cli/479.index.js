export const id = 479;
export const ids = [479];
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


/***/ })

};
