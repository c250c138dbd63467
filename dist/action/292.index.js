export const id = 292;
export const ids = [292];
export const modules = {

/***/ 34292:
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
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/base/clock.ts

const clock_systemClock = { now: () => Date.now(), sleep: ms => (0,promises_.setTimeout)(ms) };
/** Asks until the answer is not undefined. Gives undefined once the time is up. */
async function clock_poll(clock, { timeoutMs, everyMs }, ask) {
    const deadline = clock.now() + timeoutMs;
    for (;;) {
        const answer = await ask();
        if (answer !== undefined || clock.now() >= deadline)
            return answer;
        await clock.sleep(Math.min(everyMs, Math.max(0, deadline - clock.now())));
    }
}

;// CONCATENATED MODULE: ./src/base/duration.ts
const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };
const DURATION = /^(?=\d)(?:(\d{1,6})d)?(?:(\d{1,6})h)?(?:(\d{1,6})m)?(?:(\d{1,6})s)?$/;
/** Node fires a timer at once if it is set for longer than this, which is under 25 days. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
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

;// CONCATENATED MODULE: ./src/base/errors.ts
/** A failure that the user can mend. Its message says what, where and how, and is shown without a stack trace. */
class errors_UserError extends Error {
    name = 'UserError';
    /** What a host or a program printed last. It is shown as it is, below the message. */
    output;
    constructor(message, options = {}) {
        super(message, options);
        this.output = options.output;
    }
}
/** Nothing is broken, but a rule says no. Nothing was changed. */
class Refusal extends errors_UserError {
    name = 'Refusal';
}
function errors_messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** A system error's message without the call and path that Node ends it with: `EACCES: permission denied`. */
function errors_briefMessageOf(error) {
    return errors_messageOf(error).replace(/,.*/s, '');
}
/** Node's code for a system error, such as `ENOENT`. */
function errors_codeOf(error) {
    return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}
/** Lets everything finish, and parts what succeeded from what failed. Both keep their order. */
async function settle(work) {
    const results = await Promise.allSettled(work);
    return {
        values: results.flatMap(result => (result.status === 'fulfilled' ? [result.value] : [])),
        errors: results.flatMap((result) => (result.status === 'rejected' ? [result.reason] : [])),
    };
}
/** Like `Promise.all`, but lets everything finish, and reports every failure at once. */
async function allOrReport(work) {
    const { values, errors } = await settle(work);
    if (errors.length === 1)
        throw errors[0];
    if (errors.length > 1) {
        const Kind = errors.every(error => error instanceof Refusal) ? Refusal : errors_UserError;
        const outputs = errors.flatMap(error => (error instanceof errors_UserError && error.output) || []);
        throw new Kind([...new Set(errors.map(errors_messageOf))].join('\n'), { output: outputs.join('\n') || undefined });
    }
    return values;
}

;// CONCATENATED MODULE: ./src/base/redactor.ts
/** What a secret can look like in output: as it is, line by line, and in the common encodings. */
function formsOf(secret) {
    const lines = secret.split(/[\r\n]+/).map(line => line.trim());
    // A key's armour and its short last line are not secret, and hiding them would blank unrelated text.
    const parts = lines.length > 1 ? lines.filter(line => line.length >= 8 && !line.startsWith('-----')) : lines;
    const encoded = [
        Buffer.from(secret).toString('base64').replace(/=+$/, ''),
        encodeURIComponent(Buffer.from(secret).toString()),
        JSON.stringify(secret).slice(1, -1),
    ];
    return [secret, ...parts, ...encoded].filter(form => form.trim() !== '');
}
/** Knows every secret of a run. All text passes through it on its way to a log, a comment or a file. */
class Redactor {
    #forms = [];
    #onSecret;
    /** `onSecret` hears of each new one-line form of a secret, so that the Action can have the runner mask it too. */
    constructor(onSecret = () => { }) {
        this.#onSecret = onSecret;
    }
    add(secret) {
        if (!secret?.trim())
            return;
        const fresh = [...new Set(formsOf(secret))].filter(form => !this.#forms.includes(form));
        this.#forms = [...this.#forms, ...fresh].sort((a, b) => b.length - a.length);
        for (const form of fresh)
            if (!/[\r\n]/.test(form))
                this.#onSecret(form);
    }
    redact(text) {
        return this.#forms
            .reduce((rest, form) => rest.replaceAll(form, '***'), text)
            .replace(/\b(K10[0-9a-f]{64}::)\S+/g, '$1***');
    }
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/base/files.ts



/** Undefined only if there is no such file: one that cannot be read is an error. */
async function files_readIfThere(path) {
    try {
        return await (0,external_node_fs_promises_.readFile)(path);
    }
    catch (error) {
        if (errors_codeOf(error) === 'ENOENT' || errors_codeOf(error) === 'ENOTDIR')
            return undefined;
        const cause = { EISDIR: 'it is a folder. Name a file', EACCES: 'permission denied' }[errors_codeOf(error) ?? ''];
        throw new errors_UserError(`Cannot read ${path}: ${cause ?? errors_messageOf(error)}.`, { cause: error });
    }
}
/** Writes all of it or nothing, through a link if the path is one. Without `mode`, a file keeps the mode it had. */
async function files_replaceFile(path, content, mode) {
    const target = await realpath(path).catch(() => path);
    const kept = mode ?? (await stat(target).catch(() => undefined))?.mode;
    const draft = `${target}.${randomBytes(6).toString('hex')}.tmp`;
    try {
        await writeFile(draft, content, { mode: kept, flag: 'wx', flush: true });
        if (kept !== undefined)
            await chmod(draft, kept);
        await rename(draft, target);
    }
    catch (error) {
        await rm(draft, { force: true });
        throw new UserError(`Cannot write ${path}: ${briefMessageOf(error)}.`, { cause: error });
    }
}

;// CONCATENATED MODULE: ./src/base/json.ts

function isRecord(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** JSON that is the same text for the same value, whatever the order of its keys. */
function canonicalJson(value) {
    return JSON.stringify(value, (_key, item) => isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item);
}
function json_sameJson(a, b) {
    return canonicalJson(a) === canonicalJson(b);
}
function sha256(data) {
    return (0,external_node_crypto_.createHash)('sha256').update(data).digest('hex');
}

;// CONCATENATED MODULE: ./src/config/encoding.ts
/** Windows PowerShell and Notepad save UTF-16. Without a byte-order mark, a zero beside the first character shows it. */
function encodingOf(bytes) {
    const [first, second] = bytes;
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
        return 'utf-16le';
    if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
        return 'utf-16be';
    return 'utf-8';
}
/** A file's text, without its byte-order mark. */
function encoding_decodeText(content) {
    return typeof content === 'string'
        ? content.replace(/^\uFEFF/, '')
        : new TextDecoder(encodingOf(content)).decode(content);
}
/** The bytes of an edited text, saved the way the original was. Undefined if that would alter bytes left unedited. */
function encodeLike(original, text) {
    const encoding = encodingOf(original);
    const hasMark = new TextDecoder(encoding, { ignoreBOM: true }).decode(original.subarray(0, 4)).startsWith('\uFEFF');
    const encode = (source) => {
        const bytes = Buffer.from(`${hasMark ? '\uFEFF' : ''}${source}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
        return encoding === 'utf-16be' ? bytes.swap16() : bytes;
    };
    return encode(encoding_decodeText(original)).equals(original) ? encode(text) : undefined;
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core_core = __webpack_require__(88532);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./src/base/words.ts

/** `1 node`, `3 nodes`. */
function count(amount, noun, plural = `${noun}s`) {
    return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}
/** `a, b and c`; past `most` items, `a, b and 7 more`. */
function words_list(items, { most = Infinity, last = 'and' } = {}) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${last} ${shown.at(-1)}`;
}
/** ` Did you mean "x"?`, or nothing when no candidate is close. */
function didYouMean(word, candidates) {
    let best;
    let limit = Math.min(3, Math.ceil(word.length / 3)) + 1;
    for (const candidate of candidates) {
        if (Math.abs(candidate.length - word.length) >= limit)
            continue;
        const edits = (0,mod/* distance */.Io)(word.toLowerCase(), candidate.toLowerCase());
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

;// CONCATENATED MODULE: ./src/config/values.ts
// The kinds of value that both files are made of. Each error completes a sentence that starts with the key's name.




function show(value) {
    if (Array.isArray(value))
        return 'a list';
    if (isRecord(value))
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
function values_text(what = 'text', pattern) {
    const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()], expecting(what)).transform(String);
    return pattern ? scalar.refine(value => pattern.test(value), expecting(what)) : scalar;
}
/** Text that `read` turns into a value, or into undefined if it is not `what`. */
function textAs(what, read) {
    return values_text(what).transform((input, context) => {
        const value = read(input);
        if (value === undefined)
            context.addIssue({ code: 'custom', message: expecting(what).error({ input }) });
        return value ?? core_core/* NEVER */.tm;
    });
}
function oneOf(...words) {
    const { error } = expecting(words_list(words, { last: 'or' }));
    return schemas/* enum */.k5n(words, {
        error: issue => error(issue) + (typeof issue.input === 'string' ? didYouMean(issue.input, words) : ''),
    });
}
const flag = schemas/* preprocess */.vkY(value => (typeof value === 'string' && /^(true|false)$/i.test(value) ? /true/i.test(value) : value), schemas/* boolean */.zMY(expecting('true or false')));
function whole(least, most) {
    const options = expecting(`a whole number from ${least} to ${most}`);
    return schemas/* preprocess */.vkY(value => (typeof value === 'string' && /^(0|[1-9]\d*)$/.test(value) ? Number(value) : value), schemas/* int */.Whr(options).min(least, options).max(most, options));
}
/** In milliseconds. */
const duration = textAs('a time with its unit, such as 90s, 10m, 24h or 7d', value => {
    return parseDuration(value) || undefined;
}).meta({ pattern: DURATION.source });
function listOf(item) {
    return schemas/* array */.YOg(item, expecting('a list: [a, b], or one "- item" a line'));
}
/** A mapping with fixed keys. A key with an empty value counts as left out. */
function section(shape) {
    const { error } = expecting(`a mapping with ${words_list(Object.keys(shape))}`);
    const isGiven = ([key, value]) => value !== null || !Object.hasOwn(shape, key);
    return schemas/* preprocess */.vkY(value => (isRecord(value) ? Object.fromEntries(Object.entries(value).filter(isGiven)) : value), 
    // An issue does not list the known keys, so its message carries them to the reader, which suggests the nearest.
    schemas/* strictObject */.rej(shape, {
        error: issue => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : error(issue)),
    }));
}
/** A mapping whose keys the user chooses. */
function mappingOf(key, value) {
    return schemas/* record */.g1P(key, value, expecting('a mapping: one "key: value" a line'));
}

;// CONCATENATED MODULE: ./src/config/host.ts



/** In one pools file, or one inventory. */
const MOST_HOSTS = 5000;
// Neither may start with a dash or hold anything that a shell reads, as both can end up in a ProxyCommand.
const USER = /^\w[-\w.@]{0,127}$/;
const HOSTNAME = /^\w[-\w.]{0,252}$/;
const NODE_NAME = /^(?=.{1,63}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
function isNodeName(name) {
    return NODE_NAME.test(name);
}
function isAddress(address) {
    // Digits and dots alone are a mistyped IPv4 address, which a resolver would read as some other one.
    return /^[\d.]+$|:/.test(address) ? (0,external_node_net_.isIP)(address) !== 0 && !address.includes('%') : HOSTNAME.test(address);
}
/** Reads `[user@]host[:port]`. An IPv6 address needs brackets only before a port. */
function parseEndpoint(source) {
    const at = source.lastIndexOf('@');
    const user = at < 0 ? undefined : source.slice(0, at);
    const rest = source.slice(at + 1);
    const match = (0,external_node_net_.isIPv6)(rest) ? [rest, rest] : /^(?:\[([^\]]+)\]|([^:]+))(?::(\d{1,5}))?$/.exec(rest);
    const address = match?.[1] ?? match?.[2];
    const port = match?.[3] === undefined ? undefined : Number(match[3]);
    if (address === undefined || !isAddress(address) || (user !== undefined && !USER.test(user)))
        return undefined;
    if (port !== undefined && (port < 1 || port > 65_535))
        return undefined;
    return { address, ...(user !== undefined && { user }), ...(port !== undefined && { port }) };
}
function formatEndpoint({ user, address, port }) {
    const host = port === undefined ? address : `${(0,external_node_net_.isIPv6)(address) ? `[${address}]` : address}:${port}`;
    return user === undefined ? host : `${user}@${host}`;
}
const endpoint = textAs('an address, DNS name or ssh-config alias, or user@host:port', parseEndpoint);
const jump = textAs('user@host:port, several of those joined by commas, or none', chain => {
    const hops = chain.split(',').map(hop => hop.trim());
    return hops.every(parseEndpoint) ? hops.join(',') : undefined;
});
const ssh = section({
    user: values_text('a login name', USER).optional().describe('The login name.'),
    port: whole(1, 65_535).optional().describe('The SSH port. Default: 22.'),
    jump: jump.optional().describe('A jump host, as `user@host:port`; several joined by commas; or `none`.'),
})
    .optional()
    .describe('How to log in. A host overrides its pool, a pool its cluster, and all of them `~/.ssh/config`.');
const detailedHost = section({
    address: endpoint.describe('An address, DNS name or ssh-config alias; `user@host:port` works too.'),
    name: values_text('a node name of up to 63 lower-case letters, digits, dashes and dots', NODE_NAME)
        .optional()
        .describe("The node's name. Default: its hostname in lower case."),
    nodeIp: values_text('an IP address')
        .refine(address => (0,external_node_net_.isIP)(address) !== 0, expecting('an IP address'))
        .optional()
        .describe("The address that its peers use. Default: that of the host's default route."),
    ssh,
}).transform(({ address, ssh: login, ...node }) => ({ ...login, ...address, ...node }));
const host = schemas/* union */.KCZ([endpoint, detailedHost], expecting('an address, or a mapping with "address"'));
/** The same for two targets that reach the same machine, whoever logs in. */
function endpointOf({ address, port, jump }) {
    return `${address.toLowerCase()} ${port ?? 22} ${jump ?? ''}`;
}

;// CONCATENATED MODULE: ./src/ssh/errors.ts

class SshError extends errors_UserError {
    name = 'SshError';
    kind;
    /** The message without the host. */
    reason;
    constructor(kind, reason, where, output) {
        super(where === undefined ? reason : `${where}: ${reason}`, { output });
        this.kind = kind;
        this.reason = reason;
    }
    /** The same fault under a host's name. Hosts share connections, so the layers below do not know that name. */
    at(where) {
        return new SshError(this.kind, this.reason, where, this.output);
    }
}
/** Whether the fault may pass by itself: the host is down, rebooting or cut off. */
function isUnreachable(error) {
    return error instanceof SshError && error.kind === 'unreachable';
}
/** The end of a program's output, where the cause of a failure usually is. */
function lastLines(text, most = 10) {
    return text.trim().slice(-2000).split(/\r?\n/).slice(-most).join('\n');
}

;// CONCATENATED MODULE: ./src/ssh/known-hosts.ts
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
    const digest = (0,external_node_crypto_.createHash)('sha256').update(blob).digest('base64').replace(/=+$/, '');
    return { type, base64, fingerprint: `SHA256:${digest}`, line: `${name} ${type} ${base64}` };
}
/** Like ssh, this passes over a line that it cannot read. */
function parseEntry(line) {
    const [, marker, names, type, key] = ENTRY.exec(line) ?? [];
    if (names === undefined || key === undefined)
        return undefined;
    const blob = Buffer.from(key, 'base64');
    return typeOf(blob) === type ? { marker, names, base64: blob.toString('base64') } : undefined;
}
/** `*` and `?`, without a regular expression: a pull request could write one that never ends. */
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
function covers({ names }, name) {
    if (names.startsWith('|1|')) {
        const [salt = '', hash] = names.slice(3).split('|');
        return (0,external_node_crypto_.createHmac)('sha1', Buffer.from(salt, 'base64')).update(name).digest('base64') === hash;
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
    #others = [];
    constructor(text) {
        for (const entry of text.split(/\r?\n/).flatMap(line => parseEntry(line) ?? [])) {
            if (!isLiteral(entry))
                this.#others.push(entry);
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
        const others = this.#others.filter(entry => entry.marker === marker && covers(entry, name));
        return [...(this.#byName.get(name) ?? []).filter(entry => entry.marker === marker), ...others].map(entry => hostKeyOf(name, Buffer.from(entry.base64, 'base64')));
    }
}
/** The text with no key left for that name. Other hosts, even on the same line, keep theirs. */
function withoutHost(text, name) {
    const lines = text.split(/(?<=\n)/).map(line => {
        const entry = parseEntry(line);
        if (!entry || entry.marker !== undefined || !covers(entry, name))
            return line;
        if (entry.names.startsWith('|1|'))
            return '';
        const rest = entry.names.split(',').filter(pattern => pattern.toLowerCase() !== name);
        if (covers({ ...entry, names: rest.join(',') }, name))
            rest.push(`!${name}`);
        return rest.length === 0 ? '' : line.replace(entry.names, () => rest.join(','));
    });
    return lines.join('');
}

;// CONCATENATED MODULE: ./src/ssh/route.ts
// How a host is reached: what the pools file states, completed by ~/.ssh/config.











const DEFAULT_IDENTITIES = ['~/.ssh/id_ed25519', '~/.ssh/id_ecdsa', '~/.ssh/id_rsa'];
const LONGEST_CHAIN = 8;
// ProxyCommand and Match exec paste these into a shell command, and they may come from a pull request.
const PLAIN_WORD = /^[\w:][\w.:@%+-]*$/;
const fewAtOnce = (0,p_limit/* default */.A)(4);
function route_homeOf(env) {
    return env.HOME ?? (0,external_node_os_.homedir)();
}
function localUser(env) {
    try {
        return (0,external_node_os_.userInfo)().username;
    }
    catch {
        // A container's user may have no name.
        return env.USER ?? 'root';
    }
}
/** ssh itself reads the file, so Include, Match and patterns work exactly as they do for it. */
async function readSettings({ address, user, port }, env) {
    const settings = new Map();
    const file = (0,external_node_path_.join)(route_homeOf(env), '.ssh', 'config');
    if (!(0,external_node_fs_.existsSync)(file))
        return settings;
    const stated = [...(user ? ['-l', user] : []), ...(port ? ['-p', String(port)] : [])];
    const args = ['-G', '-T', '-F', file, ...stated, '--', address];
    const { stdout } = await fewAtOnce(() => (0,external_node_util_.promisify)(external_node_child_process_.execFile)('ssh', args, { env, timeout: 30_000 })).catch(error => {
        const said = isRecord(error) && typeof error.stderr === 'string' ? lastLines(error.stderr) : '';
        const cause = errors_codeOf(error) === 'ENOENT' ? "that takes OpenSSH's ssh. Install it." : said || errors_messageOf(error);
        throw new SshError('settings', `cannot read ${file}: ${cause}`);
    });
    for (const [, name = '', value = ''] of stdout.matchAll(/^(\S+) (.*)$/gm)) {
        settings.set(name, [...(settings.get(name) ?? []), value]);
    }
    return settings;
}
function expand(text, tokens) {
    return text.replace(/%(.)/g, (token, letter) => (letter === '%' ? '%' : (tokens[letter] ?? token)));
}
async function resolveChain(chain, env, depth) {
    if (chain === 'none')
        return undefined;
    const hops = chain.split(',').map(hop => hop.trim());
    const last = hops.pop() ?? '';
    const target = parseEndpoint(last.replace(/^ssh:\/\//, '')) ?? { address: last };
    return resolveRoute({ ...target, jump: hops.join(',') || undefined }, env, depth + 1);
}
async function resolveRoute(target, env, depth = 0) {
    const odd = [target.address, target.user].find(word => word !== undefined && !PLAIN_WORD.test(word));
    if (odd !== undefined)
        throw new SshError('settings', `${JSON.stringify(odd)} is not a host's or a user's name.`);
    if (depth > LONGEST_CHAIN)
        throw new SshError('settings', 'its jump hosts form a loop. Check ProxyJump in ~/.ssh/config.');
    const settings = await readSettings(target, env);
    const setting = (name) => settings.get(name)?.[0];
    const hostname = setting('hostname') ?? target.address;
    const port = target.port ?? Number(setting('port') ?? 22);
    const user = target.user ?? setting('user') ?? localUser(env);
    const alias = setting('hostkeyalias');
    const home = route_homeOf(env);
    const tokens = { h: hostname, n: target.address, p: String(port), r: user, d: home, k: alias ?? target.address };
    const path = (text) => expand(text, { ...tokens, u: localUser(env) })
        .replace(/^~(?=\/)/, () => home)
        .replace(/\$\{(\w+)\}|^\$(\w+)$/g, (_, braced, bare) => env[braced ?? bare ?? ''] ?? '');
    const jump = await resolveChain(target.jump ?? setting('proxyjump') ?? 'none', env, depth);
    const proxy = target.jump === undefined ? setting('proxycommand') : undefined;
    const files = settings.get('identityfile') ?? DEFAULT_IDENTITIES;
    // ssh -G lists its default keys as if the file did; no one names a security key's default path beside the others.
    const identitiesStated = files !== DEFAULT_IDENTITIES && !files.includes('~/.ssh/id_ecdsa_sk');
    const agent = setting('identityagent') ?? 'SSH_AUTH_SOCK';
    const listed = ['userknownhostsfile', 'globalknownhostsfile'].flatMap(name => setting(name)?.split(' ') ?? []);
    return {
        id: `${user}@${target.address}:${port}${jump ? ` via ${jump.id}` : ''}`,
        address: target.address,
        hostname,
        port,
        user,
        knownAs: alias?.toLowerCase() ?? knownHostsName(hostname, port),
        jump,
        proxyCommand: proxy && expand(proxy, tokens),
        identityFiles: (identitiesStated ? files : DEFAULT_IDENTITIES).map(path),
        identitiesStated,
        identitiesOnly: setting('identitiesonly') === 'yes',
        agent: agent === 'none' ? undefined : agent === 'SSH_AUTH_SOCK' ? env.SSH_AUTH_SOCK : path(agent),
        knownHostsFiles: [...new Set(['~/.ssh/known_hosts', ...listed, '/etc/ssh/ssh_known_hosts'].map(path))],
        connectTimeoutMs: (Number(setting('connecttimeout')) || 15) * 1000,
    };
}

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
;// CONCATENATED MODULE: ./src/access/tunnel/spec.ts
// All that a tunnel needs travels in its kubeconfig, as a variable for the exec plugin.



const TUNNEL_VARIABLE = 'NODEPOOL_TUNNEL';
/** The version that the most clients understand, SkyPilot's Python client and gcloud's plugin among them. */
const EXEC_API = 'client.authentication.k8s.io/v1beta1';
const PORTABLE_COMMAND = ['nodepool'];
const port = schemas/* int */.Whr().min(1).max(65_535);
const tunnel = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    /** Of its `clusters` and `users` entries. */
    name: schemas/* string */.YjP(),
    /** Where it listens, on loopback. */
    port,
    servers: schemas/* array */.YOg(schemas/* object */.Ikc({ address: schemas/* string */.YjP(), user: schemas/* string */.YjP().optional(), port: port.optional(), jump: schemas/* string */.YjP().optional() }))
        .min(1),
    apiPort: port,
    knownHosts: schemas/* string */.YjP(),
    // kubectl does not run the plugin of a user that has a token, so the plugin hands it over.
    token: schemas/* string */.YjP(),
    expiresAt: schemas/* string */.YjP(),
    /** The kubeconfig that it was written to. */
    file: schemas/* string */.YjP().optional(),
    /** Holds the SSH key, for the steps of a job that have none in their environment. */
    keyFile: schemas/* string */.YjP().optional(),
});
/** Below the ports that systems give to outgoing connections, and below Kubernetes' node ports. */
const randomPort = () => (0,external_node_crypto_.randomInt)(20_000, 30_000);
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
function readTunnel(text) {
    try {
        return tunnel.safeParse(JSON.parse(text));
    }
    catch {
        return tunnel.safeParse(undefined);
    }
}
function parseTunnel(text) {
    if (!text)
        throw new UserError('kubectl runs this command itself, for a cluster with "access: tunnel".');
    const { data, error } = readTunnel(text);
    if (data)
        return data;
    const isNewer = error.issues.some(issue => issue.path[0] === 'formatVersion');
    throw new UserError(isNewer
        ? 'This kubeconfig was written by a newer nodepool. Upgrade nodepool.'
        : `This kubeconfig's ${TUNNEL_VARIABLE} is damaged. Get a new one with "nodepool kubeconfig".`);
}
const pluginUser = schemas/* object */.Ikc({ exec: schemas/* object */.Ikc({ env: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() })) }) });
/** The tunnel of a kubeconfig's user, if it has one. */
function tunnelOf(user) {
    const variable = pluginUser.safeParse(user).data?.exec.env.find(({ name }) => name === TUNNEL_VARIABLE);
    return variable && readTunnel(variable.value).data;
}

;// CONCATENATED MODULE: ./src/access/kubeconfig.ts
// Kubeconfigs as data. One is built from values, and never taken from a host.




const fields = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const entries = (entry) => schemas/* array */.YOg(entry)
    .nullish()
    .transform(found => found ?? []);
const kubeconfig = schemas/* looseObject */._H3({
    apiVersion: schemas/* string */.YjP().default('v1'),
    kind: schemas/* literal */.euz('Config').default('Config'),
    'current-context': schemas/* string */.YjP().nullish(),
    clusters: entries(schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), cluster: fields.nullish() })),
    users: entries(schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), user: fields.nullish() })),
    contexts: entries(schemas/* looseObject */._H3({ name: schemas/* string */.YjP(), context: fields.nullish() })),
});
/** kubectl reads YAML 1.1, where a bare `yes` is true. */
const AS_KUBECTL_READS = js_yaml/* CORE_SCHEMA */.OU.withTags(js_yaml/* boolYaml11Tag */.iE, js_yaml/* mergeTag */.LJ);
function kubeconfig_parseKubeconfig(text, source) {
    try {
        return kubeconfig.parse(/^\s*[^\s#]/m.test(text) ? (0,js_yaml/* load */.Hh)(text, { schema: AS_KUBECTL_READS }) : {});
    }
    catch {
        // The parser's own message could quote a token.
        throw new errors_UserError(`${source} is not a kubeconfig that can be read. Check it with "kubectl config view".`);
    }
}
function kubeconfig_formatKubeconfig(config) {
    return (0,js_yaml/* dump */.Bh)(config, { lineWidth: -1, noRefs: true, skipInvalid: true });
}
/** The name of a cluster's `clusters` and `users` entries. A context is ours if it points at one. */
function kubeconfig_entryName(owner, cluster) {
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
        const exec = { apiVersion: EXEC_API, command, args, installHint, provideClusterInfo: true };
        return { cluster, user: { exec } };
    }
    if (!tunnel)
        return { cluster, user: { token: user.token } };
    const { servers, port: apiPort, knownHosts } = tunnel;
    const through = tunnelEntries(PORTABLE_COMMAND, {
        formatVersion: 1,
        name,
        port: randomPort(),
        servers: servers.map(({ address, user: login, port, jump }) => ({ address, user: login, port, jump })),
        apiPort,
        knownHosts,
        token: user.token,
        expiresAt: user.expiresAt,
    });
    return { cluster: { ...cluster, server: through.server }, user: through.user };
}
/** A context for each cluster, named after it. The first is the current one. */
function kubeconfig_buildKubeconfig(accesses, owner) {
    const config = kubeconfig.parse({ 'current-context': accesses[0]?.cluster });
    for (const access of accesses) {
        const name = kubeconfig_entryName(owner, access.cluster);
        const { cluster, user } = entriesOf(access, name);
        config.clusters.push({ name, cluster });
        config.users.push({ name, user });
        config.contexts.push({ name: access.cluster, context: { cluster: name, user: name } });
    }
    return config;
}
/** For another machine: a tunnel runs the `nodepool` on its reader's PATH. */
function kubeconfigText(accesses, owner) {
    return kubeconfig_formatKubeconfig(kubeconfig_buildKubeconfig(accesses, owner));
}
const kubeconfig_SKYPILOT_PREFIX = 'ssh-';
/** `sky launch --infra ssh` takes only contexts named `ssh-...`, and `--infra k8s` only others, so both are kept. */
function withSkypilotContexts(config) {
    const twins = config.contexts.map(entry => ({ ...entry, name: kubeconfig_SKYPILOT_PREFIX + entry.name }));
    return { ...config, contexts: [...config.contexts, ...twins] };
}

;// CONCATENATED MODULE: ./src/access/files.ts
// The user's own kubeconfig files.









const PRIVATE = 0o600;
/** The files that kubectl reads, in its order. */
function files_kubeconfigPaths(env) {
    const [first, ...rest] = (env.KUBECONFIG ?? '')
        .split(delimiter)
        .filter(Boolean)
        .map(path => resolve(path));
    return [first ?? join(homeOf(env), '.kube', 'config'), ...rest];
}
async function files_readKubeconfig(file) {
    return kubeconfig_parseKubeconfig(encoding_decodeText((await files_readIfThere(file)) ?? ''), file);
}
/** The lock that kubectl takes to write the file. */
async function lock(file) {
    const path = `${file}.lock`;
    const taken = await poll(systemClock, { timeoutMs: 10_000, everyMs: 50 }, async () => {
        try {
            await mkdir(dirname(file), { recursive: true, mode: 0o700 });
            await writeFile(path, '', { flag: 'wx' });
            return path;
        }
        catch (error) {
            if (codeOf(error) === 'EEXIST')
                return undefined;
            throw new UserError(`Cannot write ${file}: ${briefMessageOf(error)}.`);
        }
    });
    if (!taken)
        throw new UserError(`${file} is locked. If no kubectl is writing to it, remove ${path}.`);
    return taken;
}
/** Changes the file whole or not at all, and keeps what it held as a backup. Gives what it held. */
async function files_editKubeconfig(file, edit) {
    const held = await lock(file);
    try {
        const bytes = await readIfThere(file);
        const before = parseKubeconfig(decodeText(bytes ?? ''), file);
        const after = await edit(before);
        if (sameJson(before, after))
            return before;
        if (bytes)
            await replaceFile(`${file}.nodepool-backup`, bytes, PRIVATE);
        await replaceFile(file, formatKubeconfig(after), PRIVATE);
        return before;
    }
    finally {
        await rm(held, { force: true });
    }
}

;// CONCATENATED MODULE: ./src/access/tunnel/control.ts
// A tunnel takes requests on the port that it forwards. So there is no state on disk to go stale, holding the port is
// the only lock, and no other listener can pass for it.


const GREETING_TIMEOUT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 300_000;
const proof = (tunnel, purpose) => `${sha256(purpose + canonicalJson(tunnel))}\n`;
/** Two line ends, which make a web server answer at once. */
const requestText = (tunnel, request) => `${proof(tunnel, request)}\n`;
function requestIn(tunnel, bytes) {
    return ['check', 'stop'].find(request => bytes.toString() === requestText(tunnel, request));
}
/** Proves who we are at once, and then says how the work went: nothing, or what failed. */
async function answer(tunnel, socket, work) {
    socket.write(proof(tunnel, 'answer'));
    socket.end(`${(await work) ?? ''}\0`);
}
function ask(tunnel, request) {
    const greeting = proof(tunnel, 'answer');
    const socket = (0,external_node_net_.connect)({ host: '127.0.0.1', port: tunnel.port, timeout: GREETING_TIMEOUT_MS });
    let connected = false;
    let heard = '';
    socket.setEncoding('utf8').write(requestText(tunnel, request));
    socket.on('connect', () => (connected = true)).on('timeout', () => socket.destroy());
    socket.on('data', (text) => {
        heard += text;
        if (heard.startsWith(greeting))
            socket.setTimeout(ANSWER_TIMEOUT_MS);
        else if (!greeting.startsWith(heard))
            socket.destroy();
    });
    return new Promise(resolve => socket
        .on('error', () => { })
        .on('close', () => {
        const message = heard.slice(greeting.length, -1);
        if (!heard.startsWith(greeting))
            resolve({ state: connected ? 'taken' : 'absent' });
        else if (!heard.endsWith('\0'))
            resolve({ state: 'absent' });
        else
            resolve(message ? { state: 'failed', message } : { state: 'ready' });
    }));
}

;// CONCATENATED MODULE: ./src/access/tunnel/settle.ts
// Fits a kubeconfig's tunnels to this machine.



function isFree(port) {
    const server = (0,external_node_net_.createServer)();
    return new Promise(resolve => {
        server.once('error', () => resolve(false));
        server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
    });
}
async function freePort(not) {
    for (let tries = 0;; tries++) {
        const port = randomPort();
        if (tries > 100 || (!not.has(port) && (await isFree(port))))
            return port;
    }
}
/** Gives each tunnel a free port and this copy of the command line. */
async function settle_settleTunnels(config, { cli, only, ...files }) {
    const settled = structuredClone(config);
    const ports = new Set();
    for (const entry of settled.users) {
        const tunnel = tunnelOf(entry.user);
        if (!tunnel || (only !== undefined && entry.name !== only))
            continue;
        const port = await freePort(ports);
        ports.add(port);
        const { server, user } = tunnelEntries(cli, { ...tunnel, ...files, port });
        entry.user = user;
        for (const each of settled.clusters)
            if (each.name === entry.name)
                each.cluster = { ...each.cluster, server };
    }
    return settled;
}
async function settle_stopTunnels(users) {
    await Promise.all(users.flatMap(({ user }) => tunnelOf(user) ?? []).map(tunnel => ask(tunnel, 'stop')));
}

;// CONCATENATED MODULE: ./src/access/job.ts
// A kubeconfig that lasts for one job, or one command, in a private folder of its own.








const FOLDER_PREFIX = 'nodepool-kubeconfig-';
const savedKey = schemas/* object */.Ikc({ sshKey: schemas/* string */.YjP().optional(), sshKeyPassphrase: schemas/* string */.YjP().optional() });
/** Gives the file's path. */
async function writeJobKubeconfig(accesses, job) {
    const folder = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.resolve)(job.folder, FOLDER_PREFIX));
    const file = (0,external_node_path_.join)(folder, 'kubeconfig');
    const needsKey = job.credentials?.sshKey && accesses.some(access => access.tunnel);
    const keyFile = needsKey ? (0,external_node_path_.join)(folder, 'ssh-key.json') : undefined;
    if (keyFile)
        await (0,external_node_fs_promises_.writeFile)(keyFile, JSON.stringify(savedKey.parse(job.credentials)), { mode: PRIVATE });
    const config = await settle_settleTunnels(kubeconfig_buildKubeconfig(accesses, job.owner), { cli: job.cli, file, keyFile });
    await (0,external_node_fs_promises_.writeFile)(file, kubeconfig_formatKubeconfig(config), { mode: PRIVATE });
    return file;
}
async function readJobKey(keyFile) {
    const bytes = await readIfThere(keyFile);
    if (!bytes)
        throw new UserError('This kubeconfig was for one job, which has ended.');
    return savedKey.parse(JSON.parse(bytes.toString()));
}
/** Stops its tunnels, and removes it with the saved key. */
async function removeJobKubeconfig(file) {
    if (!(0,external_node_path_.basename)((0,external_node_path_.dirname)(file)).startsWith(FOLDER_PREFIX))
        throw new Error(`${file} is not a job's kubeconfig.`);
    // Whatever a later step did to the file, the key must go.
    const config = await files_readKubeconfig(file).catch(() => undefined);
    await (0,external_node_fs_promises_.rm)((0,external_node_path_.dirname)(file), { recursive: true, force: true });
    await settle_stopTunnels(config?.users ?? []);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
;// CONCATENATED MODULE: ./src/config/names.ts


/** Names become label values, file names and parts of branch names, so they are DNS labels. */
const NAME = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const NAME_RULE = 'up to 63 lower-case letters, digits and dashes, with no dash at either end';
/** Words that would be ambiguous in a target, a place or a comment. */
const RESERVED_NAMES = ['servers', 'pod', 'pool', 'approve', 'stop', 'status', 'kubeconfig', 'help', 'unlock'];
const names_name = values_text(`a name of ${NAME_RULE}`, NAME);
/** The key of a cluster or pool, for the JSON Schema. `namedEntries` checks the same with better words. */
const nameKey = schemas/* string */.YjP().regex(NAME, expecting(NAME_RULE));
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
/** The nearest allowed name to what something else is called, such as a folder or another tool's pool. */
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
function target_targetOf({ cluster, pool }) {
    return pool ? `${cluster}/${pool}` : cluster;
}
function splitTarget(target) {
    const [cluster = '', pool] = target.split('/');
    return { cluster, pool };
}
/** Whether `inner` is `outer` itself, or a pool of it. */
function target_covers(outer, inner) {
    return inner === outer || inner.startsWith(`${outer}/`);
}
function overlaps(a, b) {
    return target_covers(a, b) || target_covers(b, a);
}

;// CONCATENATED MODULE: ./src/approval/state.ts
// The record on the state branch, and the rules by which it changes. Each rule gives the same result when applied
// twice, because a write that seemed to fail may have taken effect.




const STATE_BRANCH = 'nodepool-state';
const STATE_FILE = 'state.json';
const MOST_SPENT = 1000;
const time = iso/* datetime */.w$();
const state_lock = schemas/* looseObject */._H3({
    /** The pools file's `name`. */
    name: schemas/* string */.YjP(),
    cluster: schemas/* string */.YjP(),
    /** Tells apart the steps and jobs of one run. */
    holder: schemas/* string */.YjP(),
    run: schemas/* number */.aig(),
    attempt: schemas/* number */.aig(),
    actor: schemas/* string */.YjP(),
    since: time,
    thread: schemas/* number */.aig().optional(),
    /** The commit status and the progress comment, which the next run ends if this one crashes. */
    status: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), context: schemas/* string */.YjP() }).optional(),
    comment: schemas/* number */.aig().optional(),
    stoppedBy: schemas/* string */.YjP().optional(),
});
const claim = schemas/* looseObject */._H3({
    name: schemas/* string */.YjP(),
    target: schemas/* string */.YjP(),
    pull: schemas/* number */.aig(),
    since: time,
    /** A hash of what the pull request asked of the target, once all of that has been applied. */
    applied: schemas/* string */.YjP().nullable(),
    /** Hashes of the destinations that an approval let a sudo password go to. */
    destinations: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const state = schemas/* looseObject */._H3({
    formatVersion: schemas/* literal */.euz(1),
    locks: schemas/* array */.YOg(state_lock),
    claims: schemas/* array */.YOg(claim),
    spent: schemas/* array */.YOg(schemas/* looseObject */._H3({ key: schemas/* string */.YjP(), at: time, holder: schemas/* string */.YjP() })),
    /** Approvals up to this time have been dropped from `spent`, and all count as spent. */
    forgottenUntil: time.optional(),
});
const EMPTY_STATE = { formatVersion: 1, locks: [], claims: [], spent: [] };
function parseState(text) {
    const where = `${STATE_FILE} on the branch ${STATE_BRANCH}`;
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        value = undefined;
    }
    if (isRecord(value) && typeof value.formatVersion === 'number' && value.formatVersion > 1) {
        throw new errors_UserError(`${where} was written by a newer release of nodepool. Use that release in this workflow too.`);
    }
    const parsed = state.safeParse(value).data;
    if (!parsed)
        throw new errors_UserError(`${where} is damaged. Revert the commit that was made there by hand.`);
    return parsed;
}
function formatState(value) {
    return `${JSON.stringify(value, null, 2)}\n`;
}
function rivalLocks({ locks }, wanted) {
    return locks.filter(held => wanted.some(({ name, cluster, holder }) => held.name === name && held.cluster === cluster && held.holder !== holder));
}
/** All of the locks, or none. */
function withLocks(before, wanted) {
    const [rival] = rivalLocks(before, wanted);
    if (rival) {
        throw new Refusal(`${rival.cluster} is locked by run ${rival.run}, which ${rival.actor} started${rival.thread ? ` on #${rival.thread}` : ''} at ${rival.since}. Nothing was changed, and approvals still count: re-run this job once that run has ended.`);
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
function isSpent({ spent, forgottenUntil }, { key, at }) {
    return spent.some(each => each.key === key) || (forgottenUntil !== undefined && at <= Date.parse(forgottenUntil));
}
/** Refuses if another run has spent one of the `needed`. The `others` named the same plan, and go with them. */
function spend(before, holder, needed, others) {
    const isOurs = ({ key }) => before.spent.some(each => each.key === key && each.holder === holder);
    if (needed.some(approval => isSpent(before, approval) && !isOurs(approval))) {
        throw new Refusal('Another run has just used this approval. Nothing was changed by this one.');
    }
    const fresh = new Map([...needed, ...others].filter(each => !isSpent(before, each)).map(({ key, at }) => [key, at]));
    const all = [...before.spent, ...[...fresh].map(([key, at]) => ({ key, at: new Date(at).toISOString(), holder }))];
    const forgotten = [before.forgottenUntil ?? [], all.slice(0, -MOST_SPENT).map(({ at }) => at)].flat();
    return { ...before, spent: all.slice(-MOST_SPENT), forgottenUntil: forgotten.sort().at(-1) };
}
/** The claims on any part of these targets. A claim on a cluster conflicts with those on its pools. */
function claimsOn({ claims }, name, targets) {
    return claims.filter(each => each.name === name && targets.some(target => overlaps(target, each.target)));
}
function claimRefusal({ target, pull }) {
    return new Refusal(`${target} is claimed by #${pull}, which has applied changes to it and is not merged. Nothing was changed. ` +
        `Merge or close that pull request, or comment: /deploy pool unlock ${target}`);
}
/** Claims that the new ones cover are taken over, with the destinations that they recorded. */
function withClaims(before, wanted) {
    const takes = (taker, old) => taker.name === old.name && target_covers(taker.target, old.target);
    const taken = wanted.map(each => {
        const inherited = before.claims.filter(old => takes(each, old)).flatMap(old => old.destinations);
        return { ...each, destinations: [...new Set([...inherited, ...each.destinations])] };
    });
    const kept = before.claims.filter(old => !wanted.some(each => takes(each, old)));
    // What is applied to a pool may differ from what a claim on its cluster recorded.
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

;// CONCATENATED MODULE: ./src/gke/access.ts

// gcloud prints the credential in kubectl's own format, so neither gke-gcloud-auth-plugin nor a shell is needed. It
// has no expiry, as gcloud knows none for some logins; kubectl asks again after a 401.
const CREDENTIAL = { apiVersion: EXEC_API, kind: 'ExecCredential', status: { token: 'TOKEN' } };
const TEMPLATE = JSON.stringify(CREDENTIAL).replace(/[{}]/g, '$&$&').replace('TOKEN', '{0}');
/** It holds no credential: whoever uses it does so with their own gcloud login. */
function accessTo(cluster, live) {
    const format = `--format=value(format('${TEMPLATE}',credential.access_token))`;
    const installHint = 'Install the Google Cloud CLI, and run "gcloud auth login".';
    return {
        cluster,
        ...access_endpointOf(live),
        user: { kind: 'exec', command: 'gcloud', args: ['config', 'config-helper', '--min-expiry=5m', format], installHint },
    };
}
/** The IP endpoint, unless it is off, or closed to outsiders while the DNS endpoint is open. */
function access_endpointOf(live) {
    const { dnsEndpointConfig: dns, ipEndpointsConfig: ip } = live.controlPlaneEndpointsConfig;
    const restricted = ip && (!ip.enablePublicEndpoint || ip.authorizedNetworksConfig.enabled);
    if (dns.endpoint && (ip?.enabled === false || (restricted && dns.allowExternalTraffic)))
        return { server: `https://${dns.endpoint}` };
    const certificateAuthority = Buffer.from(live.masterAuth.clusterCaCertificate, 'base64').toString();
    return { server: `https://${live.endpoint}`, certificateAuthority };
}

;// CONCATENATED MODULE: ./src/gke/change.ts
/** In order. `release` gives back reserved nodes that `change` needs; `retire` deletes all else that is to go. */
const STAGES = ['prepare', 'release', 'change', 'retire', 'record'];

;// CONCATENATED MODULE: ./src/gke/gcloud/address.ts
function locationFlags({ project, location }) {
    return [`--project=${project}`, `--location=${location}`];
}
/** The last part of a resource's URL or path. */
function lastPart(link) {
    return link.slice(link.lastIndexOf('/') + 1);
}

;// CONCATENATED MODULE: ./src/gke/gcloud/errors.ts

class GcloudError extends errors_UserError {
    name = 'GcloudError';
    kind;
    /** What gcloud said, on one line. */
    reason;
    constructor(where, kind, reason, message = reason) {
        super(`${where}: ${message}`);
        this.kind = kind;
        this.reason = reason;
    }
}
const BUSY = /incompatible operation|Please wait and try again|is currently being created, deleted|Too many operations|code=429/i;
const LOGIN = /not currently have an active account|code=401|HTTPError 401|Reauthentication|refreshing your current auth|invalid authentication|gcloud auth login/i;
const PASSING = /(code=|HTTPError )(5\d\d|429)|gcloud crashed|ConnectionError|timed out|network connection|internal error/i;
function explainFailure(where, { exitCode, code, signal, timedOut, stderr }) {
    const reason = reasonOf(stderr);
    const failure = (kind, message) => new GcloudError(where, kind, reason, message);
    if (code === 'ENOENT') {
        return failure('missing', 'gcloud is not on the PATH. Install the Google Cloud CLI, or add google-github-actions/setup-gcloud to the job.');
    }
    if (exitCode === undefined)
        return failure('passing', `gcloud ${timedOut ? 'did not answer in time' : `was ended by ${signal ?? code}`}.`);
    if (exitCode === 2)
        return failure('usage', `gcloud does not accept the command: ${reason}`);
    if (BUSY.test(reason))
        return failure('busy');
    if (PASSING.test(reason))
        return failure('passing', `gcloud could not get an answer from Google: ${reason}`);
    if (LOGIN.test(stderr)) {
        return failure('login', `gcloud is not logged in. Run "gcloud auth login", or add google-github-actions/auth to the job. It said: ${reason}`);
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
    return 'roles/compute.instanceAdmin.v1, or a role of your own with that permission';
}
function reasonOf(stderr) {
    const start = stderr.search(/^(ERROR|WARNING: Some requests)/m);
    return oneLine(stderr
        .slice(Math.max(0, start))
        .replace(/^ERROR: (\(gcloud[^)]*\) )?(ResponseError: )?|^WARNING: /, '')
        .split(/This command is authenticated|To search the help text|Usage: gcloud|Please run:|If you would like to report/)[0] ?? '');
}
function oneLine(text) {
    return text.replace(/\s+/g, ' ').trim().slice(0, 600);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/gke/observe/replies.ts
// The parts of GKE's replies that we read. Google's JSON leaves out whatever is zero, false or empty.

const replies_text = schemas/* string */.YjP().default('');
const texts = schemas/* array */.YOg(schemas/* string */.YjP()).default([]);
const replies_flag = schemas/* boolean */.zMY().default(false);
/** 64-bit numbers come as strings. */
const amount = coerce/* number */.ai().default(0);
const switched = schemas/* object */.Ikc({ enabled: replies_flag }).prefault({});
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
    spot: replies_flag,
    preemptible: replies_flag,
    flexStart: replies_flag,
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
        enabled: replies_flag,
        autoprovisioned: replies_flag,
        minNodeCount: amount,
        maxNodeCount: amount,
        totalMinNodeCount: amount,
        totalMaxNodeCount: amount,
    })
        .prefault({}),
    autopilotConfig: switched,
    management: schemas/* object */.Ikc({ autoRepair: replies_flag, autoUpgrade: replies_flag }).prefault({}),
    upgradeSettings: schemas/* object */.Ikc({ maxSurge: amount, maxUnavailable: amount, strategy: replies_text }).prefault({}),
    placementPolicy: schemas/* object */.Ikc({ tpuTopology: replies_text, policyName: replies_text }).prefault({}),
    maxPodsConstraint: schemas/* object */.Ikc({ maxPodsPerNode: amount }).prefault({}),
    networkConfig: schemas/* object */.Ikc({
        acceleratorNetworkProfile: replies_text,
        additionalNodeNetworkConfigs: schemas/* array */.YOg(schemas/* object */.Ikc({ network: replies_text, subnetwork: replies_text })).default([]),
    })
        .prefault({}),
    nodeDrainConfig: schemas/* object */.Ikc({ respectPdbDuringNodePoolDeletion: replies_flag }).prefault({}),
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
        enableNodeAutoprovisioning: replies_flag,
        resourceLimits: schemas/* array */.YOg(schemas/* object */.Ikc({ resourceType: replies_text, minimum: amount, maximum: amount })).default([]),
    })
        .prefault({}),
    endpoint: replies_text,
    masterAuth: schemas/* object */.Ikc({ clusterCaCertificate: replies_text }).prefault({}),
    controlPlaneEndpointsConfig: schemas/* object */.Ikc({
        dnsEndpointConfig: schemas/* object */.Ikc({ endpoint: replies_text, allowExternalTraffic: replies_flag }).prefault({}),
        ipEndpointsConfig: schemas/* object */.Ikc({ enabled: replies_flag, enablePublicEndpoint: replies_flag, authorizedNetworksConfig: switched })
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

;// CONCATENATED MODULE: ./src/gke/observe/operations.ts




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
/** `DONE` says only that an operation has ended. It failed, or was cancelled, if it has either of these. */
function failureOf({ status, error, statusMessage }) {
    if (status !== 'DONE' || (!error && !statusMessage))
        return undefined;
    return oneLine(error?.message || statusMessage || 'GKE gave no reason.');
}
/** After such an upgrade, the pool's `version` says nothing about its nodes. Most other rollouts have this type too. */
function hasUnfinishedUpgrade(operations, pool) {
    const types = ['CREATE_NODE_POOL', 'UPGRADE_NODES', 'AUTO_UPGRADE_NODES'];
    const last = operations.findLast(each => isOnPool(each, pool) && types.includes(each.operationType));
    return last?.operationType === 'UPGRADE_NODES' && failureOf(last) !== undefined;
}

;// CONCATENATED MODULE: ./src/gke/observe/world.ts







/** Only the beta track shows `hostMaintenancePolicy`. */
async function observe(gcloud, address, track = 'ga') {
    const looks = [
        describeCluster(gcloud, address, track),
        listOperations(gcloud, address),
        readGroupSizes(gcloud, address),
    ];
    await allOrReport(looks);
    const [cluster, operations, sizes] = await Promise.all(looks);
    return { cluster, operations, ...sizes };
}
async function describeCluster(gcloud, address, track = 'ga') {
    const command = ['container', 'clusters', 'describe', address.gkeName, ...locationFlags(address)];
    try {
        const cluster = await gcloud.read(track === 'beta' ? ['beta', ...command] : command, replies_cluster);
        return { ...cluster, nodePools: cluster.nodePools.toSorted((a, b) => compareNames(a.name, b.name)) };
    }
    catch (cause) {
        if (!(cause instanceof GcloudError) || cause.kind !== 'not-found')
            throw cause;
        const mend = 'Check "project", "location" and "name". The cluster must exist already: only its pools are managed.';
        throw new errors_UserError(`There is no GKE cluster ${address.gkeName} in ${address.location} of the project ${address.project}. ${mend}`, { cause });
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
        return { groupSizes: new Map(), sizesUnread: error.message };
    }
}
function groupKey(url) {
    return url.replace(/^.*\/zones\/([^/]+)\/[^/]+\//, '$1/');
}
/** The nodes in each of a pool's zones. Undefined where a group was not seen, which is not the same as empty. */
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
function nodeCountOf(world, pool) {
    return sizesOf(world, pool)?.reduce((sum, size) => sum + size, 0);
}

;// CONCATENATED MODULE: ./src/config/gke-extra-args.ts
/** Flags that a key stands for. Given as an extra, such a flag would make a pool that the next plan wants to change. */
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
/** Flags that change where gcloud acts, as whom, or what it prints. */
const NOT_ABOUT_THE_POOL = 'access-token-file account async billing-project cluster configuration flags-file flatten format help ' +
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
        if (isAmong(NOT_ABOUT_THE_POOL))
            field.at(index).problem(`${flag} is not a setting of the pool. Remove it.`);
    }
}

;// CONCATENATED MODULE: ./src/gke/steps/site.ts
/** Thrown in place of starting an operation once the run has been told to stop. */
class Stopped extends Error {
}

;// CONCATENATED MODULE: ./src/gke/steps/operate.ts







const HOUR = 3_600_000;
const WAIT_FOR_TURN_MS = HOUR;
const WAIT_FOR_END_MS = 5 * HOUR;
const MOST_PASSING_FAILURES = 3;
/** `clusters resize` and `clusters upgrade` print `[]` in place of their operation. */
const started = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).transform(({ name }) => name),
    schemas/* array */.YOg(schemas/* unknown */.L5J()).transform(() => ''),
]);
/** Starts an operation when GKE lets us, and waits for its end. Exit codes mislead both ways, so the operation decides. */
async function operate(site, order) {
    const ended = await waitForEnd(site, await start(site, order));
    const failure = failureOf(ended);
    if (failure)
        throw new errors_UserError(`${site.where}: ${explainShortage(failure)}`);
}
/** Puts the cause and its mend around GKE's text, where the cause is a lack of machines or of quota. */
function explainShortage(text) {
    const sentence = text.replace(/\.?$/, '.');
    if (/GCE_STOCKOUT|not have enough resources|lack of capacity|resource is exhausted|RESOURCE_POOL_EXHAUSTED/i.test(text)) {
        return `Google has no such machines free (a stockout): ${sentence} Try later, in another zone, or with a reservation.`;
    }
    return /quota/i.test(text)
        ? `the project is out of quota: ${sentence} Ask Google for more, or for fewer nodes.`
        : text;
}
async function start(site, order) {
    const { cluster, gcloud, poller, clock, stop, where } = site;
    const deadline = clock.now() + WAIT_FOR_TURN_MS;
    for (let waits = 0, failures = 0;;) {
        const known = new Set(poller.latest.map(({ name }) => name));
        const isOurs = (each) => !known.has(each.name) && isOnPool(each, order.pool) && each.operationType === order.type;
        const findOurs = async () => (await poller.next()).findLast(isOurs)?.name;
        try {
            const name = await gcloud.change([...order.command, ...locationFlags(cluster), '--async'], started, stop);
            if (name === undefined)
                throw new Stopped();
            const found = name || ((await findOurs()) ?? (await findOurs()));
            if (found)
                return found;
            throw new errors_UserError(`${where}: GKE took the request, but lists no operation for it. Plan again to see what is left.`);
        }
        catch (error) {
            if (!(error instanceof GcloudError))
                throw error;
            if (error.kind === 'busy' && clock.now() < deadline) {
                await waitForTurn(site, error.reason, waits++, deadline);
                continue;
            }
            if (error.kind === 'busy')
                throw new errors_UserError(`${where}: GKE was still busy after ${formatDuration(WAIT_FOR_TURN_MS)}: ${error.reason}`);
            // gcloud also fails when GKE took the request and only the reply, or its own look at the operation, was lost.
            const found = await findOurs();
            if (found)
                return found;
            if (error.kind === 'passing' && ++failures < MOST_PASSING_FAILURES)
                continue;
            const reason = error.kind === 'refused' ? explainShortage(error.reason) : error.message.slice(cluster.name.length + 2);
            throw new errors_UserError(`${where}: ${reason}`, { cause: error });
        }
    }
}
async function waitForTurn({ poller, clock, stop, say }, reason, waits, deadline) {
    if (waits === 0)
        say(`waiting for GKE: ${reason}`);
    const other = /operation-[-\w]*\w/.exec(reason)?.[0];
    const earliest = clock.now() + (other ? 0 : Math.min(30_000, 1000 * 2 ** waits));
    while (!stop.aborted && clock.now() < deadline) {
        const running = (await poller.next()).some(({ name, status }) => name === other && status !== 'DONE');
        if (!running && clock.now() >= earliest)
            return;
    }
}
async function waitForEnd({ poller, clock, where }, name) {
    const deadline = clock.now() + WAIT_FOR_END_MS;
    for (let seen = poller.latest; clock.now() < deadline; seen = await poller.next()) {
        const ended = seen.find(each => each.name === name && each.status === 'DONE');
        if (ended)
            return ended;
    }
    throw new errors_UserError(`${where}: ${name} has not ended after ${formatDuration(WAIT_FOR_END_MS)}. It goes on in GKE; plan again once it has ended.`);
}

;// CONCATENATED MODULE: ./src/gke/steps/change-pool.ts


async function changePool(site, { kind, pool, flags }) {
    const { gkeName } = site.cluster;
    const isUpdate = kind === 'update';
    site.say(`${kind} ${(isUpdate ? flags.map(flagOf) : flags).join(' ')}`);
    const subject = isUpdate
        ? ['node-pools', kind, pool, `--cluster=${gkeName}`]
        : ['clusters', kind, gkeName, `--node-pool=${pool}`];
    const type = kind === 'resize' ? 'SET_NODE_POOL_SIZE' : 'UPGRADE_NODES';
    await operate(site, { pool, command: ['container', ...subject, ...flags], type });
}

;// CONCATENATED MODULE: ./src/devices/machines.ts
function gpu(name, machineType, accelerator, chipsPerVm, needs = {}) {
    const plain = { vmsPerSlice: 1, placement: 'none', networkProfile: false };
    return { name, shortName: name, kind: 'GPU', machineType, accelerator, chipsPerVm, ...plain, ...needs };
}
function cpus(machineType, mostVms) {
    const chipsPerVm = Number(machineType.split('-').at(-1));
    return Array.from({ length: Math.log2(mostVms) + 1 }, (_, power) => {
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
/** The VMs in a GB200 rack of 72 GPUs, which is as far as one workload policy reaches. */
const VMS_PER_RACK = 18;
/** The fourth generation boots only from Hyperdisk, which older machines cannot boot from. */
function needsHyperdisk(machineType) {
    return /^[a-z]4[a-z]?-/.test(machineType);
}
function isArm(machineType) {
    return /^(t2a|c4a|n4a|a4x)-/.test(machineType);
}

;// CONCATENATED MODULE: ./src/devices/tpu.ts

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
        mostCubes: 64,
        preferred: '4x8x8 8x8x8 8x8x12 8x8x16 8x16x16',
        sidesInAnyOrder: true,
    },
    v5litepod: {
        machine: 'ct5lp-hightpu',
        accelerator: 'tpu-v5-lite-podslice',
        coresPerChip: 1,
        small: FLAT,
        mostCubes: 0,
    },
    v5p: {
        machine: 'ct5p-hightpu',
        accelerator: 'tpu-v5p-slice',
        coresPerChip: 2,
        small: UNDER_A_CUBE,
        mostCubes: 140,
        preferred: V5P_PREFERRED,
    },
    v6e: {
        machine: 'ct6e-standard',
        accelerator: 'tpu-v6e-slice',
        coresPerChip: 1,
        small: ['1x1', '2x2', ...FLAT],
        mostCubes: 0,
        networkProfile: true,
    },
    tpu7: { ...SEVENTH, machine: 'tpu7-standard', accelerator: 'tpu7', mostCubes: 4, preferred: '4x8x8' },
    tpu7x: {
        ...SEVENTH,
        machine: 'tpu7x-standard',
        accelerator: 'tpu7x',
        mostCubes: 144,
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
    return [...FAMILIES].flatMap(([name, { small, mostCubes, coresPerChip }]) => {
        const chips = [...small.map(chipsOf), ...Array.from({ length: mostCubes }, (_, index) => (index + 1) * CUBE)];
        return chips.flatMap(amount => findTpu(name, String(amount * coresPerChip)) ?? []);
    });
}
/** The family of a TPU machine type, such as `v5p` for `ct5p-hightpu-4t`. */
function tpuFamilyOf(machineType) {
    return [...FAMILIES].find(([, { machine }]) => machineType.startsWith(`${machine}-`))?.[0];
}
/** A sentence on the topologies that a family has. */
function topologyRule(familyName) {
    const family = FAMILIES.get(familyName);
    if (!family)
        return undefined;
    if (family.mostCubes === 0)
        return `A ${familyName} topology is ${words_list(family.small, { last: 'or' })}.`;
    const sides = `three multiples of 4${family.sidesInAnyOrder ? '' : ', smallest first,'}`;
    return `A ${familyName} topology is ${family.small.join(', ')}, or ${sides} with up to ${family.mostCubes * CUBE} chips.`;
}
function isPossible(family, topology) {
    if (family.small.includes(topology))
        return true;
    const sides = sidesOf(topology);
    return (sides.length === 3 &&
        sides.every(side => side % 4 === 0 && side <= LONGEST_SIDE) &&
        (family.sidesInAnyOrder ?? sides.every((side, index) => side >= (sides[index - 1] ?? 0))) &&
        chipsOf(topology) <= family.mostCubes * CUBE);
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

;// CONCATENATED MODULE: ./src/devices/catalogue.ts



/** By short name (`v5p-128`, `l4-1`) or by topology (`v5p-4x4x4`). */
function findDevice(name) {
    const [, family = '', size = ''] = /^(\w+)-(\w+)$/.exec(name) ?? [];
    return findTpu(family, size) ?? [...GPUS, ...CPUS].find(device => device.name === name);
}
function allDevices() {
    return [...allTpus(), ...GPUS, ...CPUS];
}
/** The mend for a name that `findDevice` does not know. */
function adviceOnDevice(name) {
    const [family = '', size = ''] = name.replace(/^v5e-/, 'v5litepod-').split('-');
    const rule = topologyRule(family);
    if (rule && name.startsWith('v5e-'))
        return `Here v5e is called v5litepod. ${rule}`;
    if (rule)
        return size.includes('x') ? rule : `Run "nodepool devices ${family}" for its sizes.`;
    const names = [...GPUS, ...CPUS].map(device => device.name).concat(TPU_FAMILIES.map(each => `${each}-${size}`));
    return `${didYouMean(name, names)} Run "nodepool devices" for the list, or use "machineType".`.trim();
}
/**
 * The TPU or GPU device that a machine type and topology amount to. A TPU machine with no topology is a single host.
 * A CPU machine gives none, as its devices differ only in how many nodes they have.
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
    const model = /^nvidia-(?:tesla-)?(.+?)(?:-\d+gb)?$/.exec(attached?.type ?? builtIn?.accelerator ?? '')?.[1];
    if (!model)
        return undefined;
    return { kind: model.toUpperCase().replace('-MEGA', ' Mega'), perNode: attached?.count ?? builtIn?.chipsPerVm ?? 1 };
}

;// CONCATENATED MODULE: ./src/devices/device.ts
/** A slice of several TPU VMs. GKE makes, repairs and removes it only as a whole. */
function isMultiHost(device) {
    return device?.kind === 'TPU' && device.vmsPerSlice > 1;
}
/** xpk's jobs select nodes by this name, so it is not ours to choose. */
function workloadPolicyName(device) {
    return `${device.shortName}-${device.topology}-placement-policy`;
}

;// CONCATENATED MODULE: ./src/config/gke-scopes.ts
// GKE reports scopes as URLs, so gcloud's aliases are expanded here, where both spellings can be made to compare equal.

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
const scopes = listOf(textAs(`an alias such as cloud-platform or gke-default, or ${PREFIX}NAME`, scopeUrls)).transform(urls => [...new Set(urls.flat())].sort());

;// CONCATENATED MODULE: ./src/config/gke-version.ts

const VERSION = /^v?(1\.\d{1,3}(?:\.\d{1,3}(?:-gke\.\d{1,9})?)?)$/;
const gkeVersion = textAs('a GKE version, such as 1.33, 1.33.4 or 1.33.4-gke.1134000', source => {
    return VERSION.exec(source)?.[1];
});
const partsOf = (version) => version.match(/\d+/g)?.map(Number) ?? [];
/** Compares as numbers. A part that is left out counts as 0, so `1.33` is the floor of all `1.33.x`. */
function compareGkeVersions(a, b) {
    const [left, right] = [partsOf(a), partsOf(b)];
    return [0, 1, 2, 3].reduce((order, index) => order || (left[index] ?? 0) - (right[index] ?? 0), 0);
}
/** Whether `version` is one of those that `prefix` stands for: `1.33.4-gke.1` is within `1.33`, and not within `1.3`. */
function isWithin(version, prefix) {
    const parts = partsOf(version);
    return partsOf(prefix).every((part, index) => part === parts[index]);
}
function minorOf(version) {
    return partsOf(version)[1] ?? 0;
}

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
    .regex(new RegExp(`^${KEY}$`), expecting('a Kubernetes label key, such as team or example.com/team'))
    .refine(key => !key.startsWith('nodepool-action/'), 'is one that nodepool sets itself. Remove it.');
const labelValue = schemas/* preprocess */.vkY(value => value ?? '', values_text('up to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end', new RegExp(`^(${WORD})?$`)));
const labels = mappingOf(labelKey, labelValue).optional().describe('Kubernetes labels of its nodes.');
const taints = listOf(textAs('key=value:Effect, with NoSchedule, PreferNoSchedule or NoExecute', parseTaint))
    .refine(all => new Set(all.map(taint => `${taint.key}:${taint.effect}`)).size === all.length, 'has two taints with the same key and effect. Remove one.')
    .optional()
    .describe('Taints of its nodes, each as `key=value:Effect`.');

;// CONCATENATED MODULE: ./src/config/gke-keys.ts
// The keys of a GKE cluster. The validation, the JSON Schema and the reference tables all come from here.







const MOST_POOLS = 1000;
const LONGEST_NAME = 40;
const GKE_NAME = /^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$/;
const MOST_NODES = 15_000;
const RESOURCE = '[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?';
const PROJECT = '(?:[-a-z0-9.]{1,63}:)?[a-z0-9][-a-z0-9]{0,29}';
const REGION = '[a-z]+-[a-z]+\\d+';
const RESERVATION = `(projects/${PROJECT}/reservations/)?${RESOURCE}(/reservationBlocks/${RESOURCE}(/reservationSubBlocks/${RESOURCE})?)?`;
const matching = (what, pattern) => values_text(what, new RegExp(`^(?:${pattern})$`));
const gkeName = values_text('up to 40 lower-case letters, digits and dashes, starting with a letter', GKE_NAME);
const machineType = matching('a machine type, such as n2-standard-32', '[a-z][a-z0-9]*(-[a-z0-9]+){1,6}');
const setOf = (item) => listOf(item).refine(all => new Set(all).size === all.length, 'lists something twice. Remove one.');
const device = values_text('a device, such as v5p-128 or l4-1').transform((name, context) => {
    const found = findDevice(name.toLowerCase());
    if (!found)
        context.addIssue({ code: 'custom', message: `cannot be ${show(name)}. ${adviceOnDevice(name)}` });
    return found ?? core_core/* NEVER */.tm;
});
const zones = setOf(matching('a zone, such as us-east5-a', `${REGION}-[a-z][a-z0-9]*`))
    .min(1, 'is empty. List a zone, or leave it out.')
    .optional()
    .describe("The zones of its nodes. Default: the cluster's.");
const reservation = matching('NAME or projects/PROJECT/reservations/NAME, then perhaps /reservationBlocks/BLOCK and /reservationSubBlocks/SUB', RESERVATION);
const capacity = schemas/* union */.KCZ([
    schemas/* enum */.k5n(['on-demand', 'spot', 'flex-start']),
    section({
        reservation: schemas/* union */.KCZ([reservation, setOf(reservation).min(1, 'is empty. Name one.')], expecting('a name, or a list of them'))
            .describe('`[projects/P/reservations/]NAME[/reservationBlocks/B[/reservationSubBlocks/S]]`, or a list to fill in order.'),
    }),
], expecting('on-demand, spot, flex-start or {reservation: NAME}'))
    .optional()
    .describe('`on-demand`, `spot`, `flex-start` or `{reservation: NAME}`. Required with `device`; else on-demand.');
const range = section({
    min: whole(0, MOST_NODES).optional().describe('The fewest nodes in each zone. Default: 0.'),
    max: whole(1, MOST_NODES).describe('The most nodes in each zone.'),
})
    .transform(({ min = 0, max }) => ({ min, max }))
    .refine(({ min, max }) => min <= max, 'has a "min" above its "max". Swap them.');
const gigabytes = textAs('gigabytes from 10 to 65536, such as 200 or 200GB', source => {
    const size = Number(/^(\d{2,5}) ?(Gi?B?)?$/i.exec(source)?.[1]);
    return size >= 10 && size <= 65_536 ? size : undefined;
});
const network = section({
    network: matching("a VPC network's name", RESOURCE).describe('A VPC network that exists.'),
    subnetwork: matching("a subnetwork's name", RESOURCE).describe("Its subnetwork in the cluster's region."),
});
const POOL_KEYS = {
    device: device
        .optional()
        .describe('A TPU, GPU or CPU shape: `v5p-128`, `v5p-4x4x4`, `l4-1`. See `nodepool devices`.'),
    machineType: machineType.optional().describe('Any machine type, in place of `device`.'),
    accelerator: section({
        type: matching('a GPU type, such as nvidia-tesla-t4', 'nvidia-[-a-z0-9]{1,50}')
            .optional()
            .describe("GKE's name for the GPU, such as `nvidia-tesla-t4`."),
        count: whole(1, 16).optional().describe('GPUs on each node. Default: 1.'),
        driver: oneOf('default', 'latest', 'disabled')
            .optional()
            .describe('The driver that GKE installs. Default: `latest`, or `default` on Ubuntu.'),
    })
        .optional()
        .describe('The GPUs of a `machineType`. With a GPU `device`, only `driver`.'),
    slices: whole(0, MOST_POOLS)
        .optional()
        .describe('How many GKE node pools of this shape, named `<pool>-0`, `<pool>-1` ...'),
    nodes: schemas/* union */.KCZ([whole(0, MOST_NODES), range], expecting('a number, or {min: 1, max: 20}'))
        .optional()
        .describe("Nodes in each zone of each slice: a number, or `{min, max}` to autoscale. Default: the device's, or 1."),
    zones,
    capacity,
    version: gkeVersion.optional().describe("The oldest version that its nodes may run. Default: the cluster's."),
    labels: labels,
    taints: taints,
    tags: setOf(matching('a network tag of lower-case letters, digits and dashes', RESOURCE))
        .optional()
        .describe('Network tags of its nodes, for firewall rules.'),
    disk: section({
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
    serviceAccount: matching("a service account's address", '\\w[-\\w.]*@[-\\w.]+|default')
        .optional()
        .describe("The nodes' account. The policy's `allow.serviceAccounts` must list it."),
    scopes: scopes
        .optional()
        .describe("OAuth scopes, as gcloud's aliases or URLs. Default: `cloud-platform` with a device, else gcloud's."),
    networks: schemas/* union */.KCZ([schemas/* literal */.euz('auto'), listOf(network)], expecting('auto, or a list of {network, subnetwork}'))
        .optional()
        .describe('Extra networks; `auto` has GKE make them. Default: `auto` for v6e, and for H100 and later.'),
    gvnic: flag.optional().describe('Whether nodes use gVNIC. Default: `true` with a device.'),
    maxPodsPerNode: whole(8, 512)
        .optional()
        .describe("Default: 15 for a multi-host TPU, 32 for H100 Mega, else the cluster's."),
    hostMaintenanceInterval: oneOf('AS_NEEDED', 'PERIODIC')
        .optional()
        .describe("How hosts are maintained. Needs gcloud's beta component."),
    autoUpgrade: flag.optional().describe('Whether GKE upgrades its nodes by itself. Default: `true`.'),
    autoRepair: flag.optional().describe('Whether GKE repairs its nodes. Default: `true`, except with flex-start.'),
    workloadIdentity: flag.optional().describe("Whether its pods use Workload Identity. Default: the cluster's key."),
    rollout: section({
        maxSurge: whole(0, 100).optional().describe('Extra nodes in each zone. Default: 1, or 0 on a reservation.'),
        maxUnavailable: whole(0, 100)
            .optional()
            .describe('Nodes down at once in each zone. Default: 0, or 1 with no surge.'),
    })
        .refine(({ maxSurge, maxUnavailable }) => maxSurge !== 0 || maxUnavailable !== 0, 'could never move. Raise one of the two.')
        .optional()
        .describe('How GKE recreates its nodes.'),
    replace: oneOf('create-first', 'delete-first')
        .optional()
        .describe('The order of a replacement. Default: `create-first`, or `delete-first` within one reservation.'),
    adopt: setOf(gkeName)
        .optional()
        .describe('Names of existing GKE node pools to take over, as this pool or its slices.'),
    extraArgs: listOf(matching('--flag or --flag=value', '--[a-z][-a-z0-9]*(=[ -~]*)?'))
        .optional()
        .describe("More flags for `gcloud container node-pools create`. The policy's `allow.gcloudFlags` must list them."),
    renamedFrom: renamedFrom,
};
const pathways = section({
    machineType: machineType.optional().describe('Default: `n2-standard-64`.'),
    zones,
    capacity,
    adopt: flag.optional().describe('Take over the `cpu-np` that xpk made.'),
});
const CLUSTER_KEYS = {
    provider: schemas/* literal */.euz('gke').describe('`gke`: a GKE Standard cluster that exists already.'),
    project: matching("a Google Cloud project's id", PROJECT).describe("The id of the cluster's project."),
    location: matching('a region or a zone, such as us-east5', `${REGION}(-[a-z][a-z0-9]*)?`).describe("The cluster's region or zone."),
    name: gkeName.optional().describe("The cluster's name in GKE. Default: its key."),
    version: gkeVersion
        .optional()
        .describe("The oldest version that its pools may run: `1.33`, or an exact one. Without it, new pools take the control plane's."),
    workloadIdentity: flag.optional().describe("Its pools' default for `workloadIdentity`."),
    pathways: schemas/* union */.KCZ([flag, pathways], expecting('true, or a mapping with machineType'))
        .optional()
        .describe('Adds the pool `cpu-np`, of 1 to 20 CPU nodes, that Pathways needs.'),
    xpk: flag.optional().describe("Keeps xpk's resources ConfigMap true."),
    pools: mappingOf(nameKey, schemas/* strictObject */.rej(POOL_KEYS)).optional().describe('The pools, by name.'),
    renamedFrom: renamedFrom,
};

;// CONCATENATED MODULE: ./src/config/gke-pool.ts






/** GKE takes 1,024, and our own labels can come to 340. */
const MOST_LABEL_CHARACTERS = 680;
function deviceIn(pool) {
    return pool.device === undefined ? undefined : findDevice(pool.device);
}
function regionOf(location) {
    return location.split('-').slice(0, 2).join('-');
}
function localReservation(path, project) {
    return path.replace(`projects/${project}/reservations/`, '');
}
function readGkePool(name, field, place) {
    const keys = field.keys(POOL_KEYS);
    checkMachine(field, keys);
    checkZones(field, keys, place);
    checkNodes(field, keys);
    checkLabels(field.at('labels'), keys.labels ?? {});
    checkExtraArgs(field.at('extraArgs'), keys.extraArgs ?? []);
    return toGkePool(name, keys, place);
}
function toGkePool(name, keys, { project }) {
    const { device, capacity, labels = {}, taints = [], adopt = [], extraArgs = [] } = keys;
    return {
        ...keys,
        name,
        device: device?.name,
        machineType: device?.machineType ?? keys.machineType ?? '',
        // A CPU device is a machine type and a node count, so it states the count.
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
            .problem(`the nodes of a ${device.name} sit together in one zone. Name one, such as "zones: [${region}-a]".`);
    }
}
function checkNodes(field, { device, nodes, capacity, autoRepair }) {
    const complaint = device && nodes !== undefined && impossibleCount(device, nodes);
    if (complaint)
        field.at('nodes').problem(complaint);
    if (capacity !== 'flex-start')
        return;
    if (nodes !== undefined && (typeof nodes === 'number' || nodes.min > 0)) {
        field.at('nodes').problem('flex-start nodes come only when pods ask for them. Write "nodes: {min: 0, max: N}".');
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
    if (Object.entries(labels).flat().join('').length > MOST_LABEL_CHARACTERS) {
        field.problem(`the labels have over ${MOST_LABEL_CHARACTERS} characters, which with our own is more than GKE takes. Remove some.`, 'key');
    }
}
function impossibleCount(device, nodes) {
    const { min, max } = typeof nodes === 'number' ? { min: nodes, max: nodes } : nodes;
    const size = device.vmsPerSlice;
    if (device.kind === 'GPU' && device.placement === 'workload-policy' && max > VMS_PER_RACK) {
        return `a rack of ${device.name} has ${VMS_PER_RACK} nodes. For more, use "slices".`;
    }
    if (device.kind === 'CPU' && max !== size) {
        return `${device.name} means ${count(size, 'node')}. Leave "nodes" out, or use "machineType: ${device.machineType}".`;
    }
    if (isMultiHost(device) && (max !== size || (min !== 0 && min !== size))) {
        return `a ${device.name} slice (${device.topology}) has exactly ${size} nodes. Leave "nodes" out, or write {min: 0, max: ${size}} to autoscale. For more, use "slices".`;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/gke/observe/pool-facts.ts
// A live pool, in the terms of the pools file.




const pool_facts_EFFECTS = {
    NO_SCHEDULE: 'NoSchedule',
    PREFER_NO_SCHEDULE: 'PreferNoSchedule',
    NO_EXECUTE: 'NoExecute',
};
/** The keys of the labels and taints that GKE, or a default of ours, adds to those that a user lists. */
const ADDED = /^(cloud\.google\.com\/gke-|gke\.networks\.io\/|(sandbox|node|iam)\.gke\.io\/|nvidia\.com\/gpu$|google\.com\/tpu$|kubernetes\.io\/arch$|node\.kubernetes\.io\/os$)/;
function isAddedByGke(key) {
    return ADDED.test(key);
}
/** GKE's autoscaler and Autopilot make and remove such pools by themselves. */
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
/** In each zone. Limits for the whole pool are spread over its zones. */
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
/** Why GKE calls the pool unhealthy. */
function troubleOf(live) {
    return oneLine(live.conditions.map(condition => condition.message).join(' ') || live.statusMessage || 'GKE gives no reason.');
}

;// CONCATENATED MODULE: ./src/gke/steps/create-pool.ts



/** An old pool may be deleted on the strength of this, so the new one is read again, whatever its operation says. */
async function createPool(site, { pool, flags, beta }) {
    site.say(`creating ${pool}`);
    const command = [
        ...(beta ? ['beta'] : []),
        'container',
        'node-pools',
        'create',
        pool,
        `--cluster=${site.cluster.gkeName}`,
        ...flags,
    ];
    await operate(site, { pool, command, type: 'CREATE_NODE_POOL' });
    const made = (await site.live.next()).nodePools.find(({ name }) => name === pool);
    if (!made)
        throw new errors_UserError(`${site.where}: GKE reported ${pool} as made, but does not list it. Plan again.`);
    if (made.status.includes('ERROR'))
        throw new errors_UserError(`${site.where}: ${pool} is in ${made.status}: ${explainShortage(troubleOf(made))}`);
}

;// CONCATENATED MODULE: ./src/gke/steps/create-workload-policy.ts




async function createWorkloadPolicy({ cluster, gcloud, stop, say }, { name, topology }) {
    say('creating the workload policy');
    const place = [`--project=${cluster.project}`, `--region=${regionOf(cluster.location)}`];
    const command = [
        'compute',
        'resource-policies',
        'create',
        'workload-policy',
        name,
        ...place,
        '--type=HIGH_THROUGHPUT',
        `--accelerator-topology=${topology}`,
    ];
    try {
        if ((await gcloud.change(command, schemas/* unknown */.L5J(), stop)) === undefined)
            throw new Stopped();
    }
    catch (error) {
        // Clusters of one region share their policies, and are applied at the same time.
        if (!(error instanceof GcloudError && error.reason.includes('already exists')))
            throw error;
    }
}

;// CONCATENATED MODULE: ./src/gke/marks.ts
// A pool is ours by its Kubernetes node labels, which GKE can add without recreating nodes, and never by its name.



/** No reply shows which flags a pool was made with, so a pool that has `extraArgs` carries their hash. */
const EXTRA_ARGS_LABEL = 'nodepool-action/extra-args';
/** Absent in the first format of these labels, which is the present one. */
const FORMAT_LABEL = 'nodepool-action/format-version';
function marksFor(owner, cluster, pool) {
    const marks = { [OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: pool.name };
    return pool.extraArgs.length === 0 ? marks : { ...marks, [EXTRA_ARGS_LABEL]: hashOfExtraArgs(pool) };
}
function hashOfExtraArgs({ extraArgs }) {
    return sha256(JSON.stringify(extraArgs.toSorted())).slice(0, 12);
}
/** `owner/cluster/pool`, whoever's it is; empty if the pool has no mark. */
function markOf({ config: { labels } }) {
    return [OWNER_LABEL, CLUSTER_LABEL, POOL_LABEL].flatMap(key => labels[key] ?? []).join('/');
}
/** The present name of the pool that a GKE pool is marked as part of, if it is ours. */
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

;// CONCATENATED MODULE: ./src/gke/steps/delete-pool.ts



/** The plan may be an hour old by now, so the pool's mark is read again first. */
async function deletePool(site, { pool, mark }) {
    const live = (await site.live.next()).nodePools.find(({ name }) => name === pool);
    if (!live)
        return;
    if (markOf(live) !== mark)
        throw new errors_UserError(`${site.where}: ${pool} has changed hands since the plan, so it was not deleted. Plan again.`);
    site.say(`deleting ${pool}`);
    const command = ['container', 'node-pools', 'delete', pool, `--cluster=${site.cluster.gkeName}`];
    await operate(site, { pool, command, type: 'DELETE_NODE_POOL' });
}

;// CONCATENATED MODULE: ./src/gke/steps/shared-look.ts
/** One read that serves all who wait for it, so that a hundred operations cost no more calls than one. */
class SharedLook {
    #read;
    #pause;
    #last = Promise.resolve();
    #next;
    constructor(read, pause = async () => { }) {
        this.#read = read;
        this.#pause = pause;
    }
    /** The result of a read that starts after this call. */
    next() {
        if (this.#next)
            return this.#next;
        const next = this.#last.then(this.#pause).then(() => {
            this.#next = undefined;
            return this.#read();
        });
        this.#next = next;
        this.#last = next.catch(() => { });
        return next;
    }
}

;// CONCATENATED MODULE: ./src/gke/steps/poller.ts


const MOST_FAILED_LOOKS = 5;
/** Watches all of a cluster's operations through one `operations list`: often at first, then every 15 seconds. */
class Poller {
    #look;
    #latest;
    constructor(gcloud, address, clock, known) {
        const start = clock.now();
        this.#latest = known;
        this.#look = new SharedLook(async () => (this.#latest = await listOperations(gcloud, address)), () => clock.sleep(Math.min(15_000, Math.max(250, (clock.now() - start) / 20))));
    }
    get latest() {
        return this.#latest;
    }
    /** The operations go on whether or not we can see them, so a few failed looks are no reason to give up. */
    async next() {
        for (let attempt = 1;; attempt++) {
            try {
                return await this.#look.next();
            }
            catch (error) {
                if (attempt === MOST_FAILED_LOOKS)
                    throw error;
            }
        }
    }
}

// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(44708);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./src/gke/observe/xpk-config-map.ts






const COLLECTION = '/api/v1/namespaces/default/configmaps';
const configMap = schemas/* object */.Ikc({ data: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}) });
function configMapName({ gkeName }) {
    return `${gkeName}-resources-configmap`;
}
/** xpk's record of a cluster's devices. It is reached with gcloud's token, as runners lack GKE's kubectl plugin. */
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
    /** An empty ConfigMap would block every workload, and a missing one blocks none, so no resources means deletion. */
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
        const { server, certificateAuthority: ca } = access_endpointOf(this.#live);
        const headers = {
            authorization: `Bearer ${await this.#gcloud.accessToken()}`,
            'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
        };
        const failure = (reason) => new errors_UserError(`${this.#cluster.name}: xpk's ConfigMap cannot be ${method === 'GET' ? 'read' : 'written'} at ${server}: ${reason}`);
        const [status, reply] = await new Promise((resolve, reject) => {
            (0,external_node_https_.request)(server + path, { method, headers, ca, agent: false, signal: AbortSignal.timeout(30_000) }, response => {
                (0,consumers_.text)(response).then(content => resolve([response.statusCode ?? 0, content]), reject);
            })
                .on('error', reject)
                .end(body && JSON.stringify(body));
        }).catch((error) => {
            throw failure(`${errors_messageOf(error)}. Let this machine reach the control plane, or remove "xpk".`);
        });
        if (status === 404 && !body)
            return undefined;
        if (status === 401 || status === 403)
            throw failure(`access is denied. Grant gcloud's account roles/container.developer.`);
        if (status >= 300)
            throw failure(`HTTP ${status} ${oneLine(reply)}`);
        return reply;
    }
}

;// CONCATENATED MODULE: ./src/gke/diff/mismatch.ts








/** GKE adds these for a cluster that has logging and monitoring. */
const ADDED_SCOPES = ['logging-write', 'monitoring'].flatMap(alias => scopeUrls(alias) ?? []);
/** How a live pool differs from the file in what GKE cannot change. A pool that is being adopted is `unmarked`. */
function reasonsToReplace(pool, live, project, unmarked) {
    const now = settingsOf(live, project);
    const device = deviceIn(pool);
    const differs = (wanted, actual) => wanted !== undefined && !json_sameJson(wanted, actual);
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
        !otherShape && differs(gpus, [now.accelerator?.type, now.accelerator?.count]) && 'other GPUs',
        !otherShape && differs(pool.accelerator?.driver, now.accelerator?.driver) && 'another GPU driver',
        isPlaced && differs(pool.zones, now.zones) && `moves to ${pool.zones?.join(', ')}`,
        differs(pool.serviceAccount, now.serviceAccount) && `service account ${pool.serviceAccount}`,
        pool.scopes && !hasScopes(now.scopes, pool.scopes) && 'other scopes',
        differs(pool.networks, now.networks) && 'other networks',
        differs(pool.maxPodsPerNode, now.maxPodsPerNode) && `${pool.maxPodsPerNode} pods a node`,
        differs(pool.hostMaintenanceInterval, now.hostMaintenanceInterval) &&
            `host maintenance ${pool.hostMaintenanceInterval}`,
        otherArgs && 'other extraArgs',
    ].filter(reason => typeof reason === 'string');
}
function describeCapacity(capacity) {
    return typeof capacity === 'string' ? capacity : `reservation ${capacity.reservations.join(' or ')}`;
}
/** GKE can roll a pool onto another machine type, but not where accelerators, a reservation, CPU or disk bind it. */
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
    // Someone else's workload policy, whose name does not tell.
    return live.placementPolicy.policyName !== '' && [0, device.vmsPerSlice].includes(live.initialNodeCount);
}
function allows(wanted, actual) {
    if (typeof wanted === 'string' || typeof actual === 'string')
        return wanted === actual;
    // A pool in one of a reservation's blocks draws on that reservation.
    return actual.reservations.every(path => wanted.reservations.some(each => `${path}/`.startsWith(`${each}/`)));
}
function hasScopes(actual, wanted) {
    return (wanted.every(scope => actual.includes(scope)) &&
        actual.every(scope => wanted.includes(scope) || ADDED_SCOPES.includes(scope)));
}

;// CONCATENATED MODULE: ./src/config/gke-cluster.ts



/** Pathways' jobs select their CPU nodes by this pool name. */
const PATHWAYS_POOL = 'cpu-np';
function readGkeCluster(name, field) {
    const { project = '', location = '', pathways = false, ...keys } = field.keys(CLUSTER_KEYS, 'pools');
    const place = { project, location };
    if (field.at('name').value === undefined && !GKE_NAME.test(name)) {
        field.problem(`no GKE cluster can be called "${name}". Give its real name in "name".`, 'key');
    }
    const entries = namedEntries(field.at('pools'), 'pool').map(([poolName, entry]) => {
        return [readGkePool(poolName, entry.within(`${name}/${poolName}`), place), entry];
    });
    if (pathways && entries.some(([pool]) => [pool.name, pool.renamedFrom].includes(PATHWAYS_POOL))) {
        field
            .at('pathways')
            .problem(`"pathways" adds the pool ${PATHWAYS_POOL}, which "pools" has too. Remove one of the two.`);
    }
    else if (pathways) {
        const { adopt, ...own } = pathways === true ? {} : pathways;
        const adopted = adopt ? [PATHWAYS_POOL] : [];
        checkZones(field.at('pathways'), own, place);
        entries.push([
            toGkePool(PATHWAYS_POOL, { ...pathwaysDefaults(own), ...own, adopt: adopted }, place),
            field.at('pathways'),
        ]);
    }
    checkNames(entries, field);
    return {
        provider: 'gke',
        name,
        renamedFrom: keys.renamedFrom,
        ...place,
        gkeName: keys.name ?? name,
        version: keys.version,
        xpk: keys.xpk ?? false,
        pathways: pathways !== false,
        pools: entries.map(([pool]) => ({ ...pool, workloadIdentity: pool.workloadIdentity ?? keys.workloadIdentity })),
    };
}
function pathwaysDefaults({ capacity }) {
    const nodes = { min: capacity === 'flex-start' ? 0 : 1, max: 20 };
    // A replacement that came first would have to take another name.
    return { machineType: 'n2-standard-64', nodes, replace: 'delete-first' };
}
/** The name that a new GKE pool takes: `cpu`, or `v5p-3` for a slice. */
function plainName({ name, slices }, index) {
    return slices === undefined ? name : `${name}-${index}`;
}
function checkNames(entries, cluster) {
    const total = entries.reduce((sum, [pool]) => sum + (pool.slices ?? 1), 0);
    if (total > MOST_POOLS) {
        const message = `this is ${total.toLocaleString('en-US')} GKE node pools, over the limit of 1,000 a cluster. Ask for fewer slices.`;
        return cluster.at('pools').problem(message, 'key');
    }
    const users = new Map();
    for (const [pool, field] of entries) {
        const names = Array.from({ length: pool.slices ?? 1 }, (_, index) => plainName(pool, index));
        const longest = names.at(-1) ?? plainName(pool, 0);
        if (longest.length > LONGEST_NAME || /^\d/.test(longest)) {
            field.problem(`GKE cannot name a pool "${longest}": it takes up to ${LONGEST_NAME} characters, the first a letter. Rename the pool.`, 'key');
        }
        const own = [...names, ...pool.adopt];
        const shared = own.find(each => users.has(each));
        if (shared)
            field.problem(`the GKE pool "${shared}" would belong to both ${users.get(shared)} and ${pool.name}. Change one of them.`, 'key');
        for (const each of own)
            users.set(each, pool.name);
    }
}

;// CONCATENATED MODULE: ./src/gke/diff/names.ts




/** The number of a slice, if its name is one that we would give. */
function indexOf(pool, name) {
    const prefix = [pool.name, pool.renamedFrom].find(each => each && name.startsWith(`${each}-`));
    const digits = prefix && /^-(\d+)(-[a-f][0-9a-f]{4})?$/.exec(name.slice(prefix.length))?.[1];
    return digits ? Number(digits) : undefined;
}
/** Hands out the names of new GKE pools. The same world gives the same names, so a cut-off run makes no double. */
class Names {
    #draft;
    #taken;
    constructor(draft) {
        this.#draft = draft;
        this.#taken = new Set(draft.situation.world.cluster.nodePools.map(live => live.name));
    }
    forNew(pool, index) {
        const { owner, cluster, world } = this.#draft.situation;
        const name = plainName(pool, index);
        if (!this.#taken.has(name))
            return this.#take(name);
        const holder = world.cluster.nodePools.find(live => live.name === name);
        if (holder && ownPoolOf(owner, cluster, holder) === undefined) {
            const whose = markOf(holder) ? `belongs to ${markOf(holder)}` : 'is not ours';
            this.#draft.refuse(pool.name, [], `a GKE pool named ${name} exists, and ${whose}. Take it over with "adopt: [${name}]", or choose another name.`);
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
            // Starting with a letter, the hash cannot be taken for a slice's number.
            const hash = /[a-f].{4}/.exec(sha256(canonicalJson([attempt, ...fixed])))?.[0];
            const ending = `${plainName(pool, index).slice(pool.name.length)}-${hash}`;
            const name = pool.name.slice(0, LONGEST_NAME - ending.length) + ending;
            if (hash && !this.#taken.has(name))
                return this.#take(name);
        }
    }
    #take(name) {
        this.#taken.add(name);
        return name;
    }
}

;// CONCATENATED MODULE: ./src/gke/diff/members.ts






/** Our GKE pools by pool, with an entry for each pool of the file. Only if `adopting` are those in `adopt` among them. */
function groupByPool(owner, cluster, all, adopting) {
    const groups = new Map(cluster.pools.map((pool) => [pool.name, []]));
    const adopters = new Map(cluster.pools.flatMap(pool => (adopting ? pool.adopt.map(name => [name, pool.name]) : [])));
    for (const live of all.filter(each => !isManagedByGke(each))) {
        const name = ownPoolOf(owner, cluster, live) ?? adopters.get(live.name);
        if (name !== undefined)
            groups.set(name, [...(groups.get(name) ?? []), live]);
    }
    return groups;
}
function rosterOf({ owner, cluster, world }, name, pool, lives) {
    const members = lives.map((live) => {
        const unmarked = ownPoolOf(owner, cluster, live) === undefined;
        const broken = live.status === 'ERROR' && !hasUnfinishedUpgrade(world.operations, live.name);
        return { live, unmarked, broken, misfits: pool ? reasonsToReplace(pool, live, cluster.project, unmarked) : [] };
    });
    if (!pool)
        return { name, kept: [], rebuilt: [], surplus: members, missing: 0 };
    const wanted = pool.slices ?? 1;
    const ranked = rank(pool, members);
    const staying = ranked.slice(0, wanted);
    const isSound = (member) => !member.broken && member.misfits.length === 0;
    return {
        name,
        pool,
        kept: staying.filter(isSound),
        rebuilt: staying.filter(member => !isSound(member)),
        surplus: ranked.slice(wanted),
        missing: wanted - staying.length,
    };
}
function membersOf({ kept, rebuilt, surplus }) {
    return [...kept, ...rebuilt, ...surplus];
}
/**
 * The most worth keeping first. A replacement that failed comes before the pool that it was to replace: it is then
 * repaired, and the old pool is deleted only once that has worked.
 */
function rank(pool, members) {
    const fitting = new Set(members.filter(each => each.misfits.length === 0).map(({ live }) => indexOf(pool, live.name)));
    const ranks = new Map(members.map(member => {
        const { live, misfits, broken } = member;
        const index = indexOf(pool, live.name);
        const superseded = misfits.length > 0 && index !== undefined && fitting.has(index);
        const adoption = pool.adopt.includes(live.name) ? pool.adopt.indexOf(live.name) : pool.adopt.length;
        return [member, [misfits.length > 0, superseded, broken, live.status.includes('ERROR'), adoption].map(Number)];
    }));
    const order = (a = [], b = []) => a.reduce((result, each, at) => result || each - (b[at] ?? 0), 0);
    return members.toSorted((a, b) => order(ranks.get(a), ranks.get(b)) || compareNames(a.live.name, b.live.name));
}

;// CONCATENATED MODULE: ./src/gke/diff/flags.ts
const RESPECT_BUDGETS = '--respect-pdb-during-node-pool-deletion';
/** Nothing for a value that was left out. */
function valued(name, value) {
    return value === undefined ? [] : [`--${name}=${[value].flat().join(',')}`];
}
function flags_switched(name, on) {
    return on === undefined ? [] : [on ? `--${name}` : `--no-${name}`];
}
function labelsFlag(labels) {
    return valued('node-labels', Object.entries(labels)
        .map(([key, value]) => `${key}=${value}`)
        .sort());
}
function taintsFlag(taints) {
    // gcloud wants the "=" even where there is no value.
    return valued('node-taints', taints.map(({ key, value, effect }) => `${key}=${value}:${effect}`).sort());
}
function identityFlag(on) {
    return on === undefined ? [] : [`--workload-metadata=${on ? 'GKE_METADATA' : 'GCE_METADATA'}`];
}
/** In each zone, which is also the only form that GKE takes for a multi-host TPU pool. */
function autoscalingFlags({ min, max }) {
    return ['--enable-autoscaling', `--min-nodes=${min}`, `--max-nodes=${max}`];
}
/** `stated` over `base`. GKE refuses 0 for both, so the one that was left out gives way. */
function rolloutFlags(stated, base) {
    const maxSurge = stated?.maxSurge ?? (base.maxSurge || Number(stated?.maxUnavailable === 0));
    const maxUnavailable = stated?.maxUnavailable ?? (base.maxUnavailable || Number(maxSurge === 0));
    return [`--max-surge-upgrade=${maxSurge}`, `--max-unavailable-upgrade=${maxUnavailable}`];
}

;// CONCATENATED MODULE: ./src/gke/diff/updates.ts
// What GKE can change in a pool that stays. gcloud takes one group of flags a call, so each edit is a step.






const IMPACT_OF = {
    'in place': 'none',
    'evicts pods': 'disruptive',
    'recreates nodes': 'disruptive',
    'removes nodes': 'destructive',
};
function update(live, words, effect, flags) {
    return { words, effect, step: { kind: 'update', pool: live.name, flags } };
}
// An update replaces the whole set, so what GKE added is sent again. gVisor's own may not be, and GKE keeps those.
const isResent = (key) => !key.startsWith('sandbox.gke.io/');
function labelEdits({ owner, cluster }, pool, live) {
    const now = live.config.labels;
    const retained = Object.entries(now).filter(([key]) => isAddedByGke(key) || key.startsWith('nodepool-action/'));
    const wanted = { ...Object.fromEntries(retained), ...pool.labels, ...marksFor(owner, cluster, pool) };
    if (json_sameJson(wanted, now))
        return [];
    const own = [...new Set([...Object.keys(now), ...Object.keys(wanted)])]
        .filter(key => !key.startsWith('nodepool-action/'))
        .sort();
    const changed = own
        .filter(key => now[key] !== wanted[key])
        .map(key => (key in wanted ? `${key}=${wanted[key]}` : `-${key}`));
    const mark = `${owner}/${cluster.name}/${pool.name}`;
    const words = [
        markOf(live) !== mark && `mark as ${mark}${markOf(live) && ` (was ${markOf(live)})`}`,
        changed.length > 0 && `labels ${changed.join(' ')}`,
    ];
    const sent = Object.fromEntries(Object.entries(wanted).filter(([key]) => isResent(key)));
    return [update(live, words.filter(Boolean).join(', ') || 'labels', 'in place', labelsFlag(sent))];
}
function rolloutEdits({ cluster }, { rollout }, live) {
    const now = settingsOf(live, cluster.project).rollout;
    if (json_sameJson({ ...now, ...rollout }, now))
        return [];
    return [update(live, 'rollout', 'in place', rolloutFlags(rollout, now))];
}
/** `version` is what the pool runs by the time these are made. */
function settingEdits({ cluster }, pool, live, version) {
    const now = settingsOf(live, cluster.project);
    const changed = (wanted, actual) => wanted === undefined || json_sameJson(wanted, actual) ? undefined : wanted;
    const edit = (words, effect, flags) => flags.length > 0 ? [update(live, words, effect, flags)] : [];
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
    // gcloud sends a version with every change of image, and by default the control plane's.
    const imageFlags = [`--image-type=${pool.imageType}`, `--cluster-version=${version}`];
    const image = {
        words: `image ${pool.imageType}`,
        effect: 'recreates nodes',
        step: { kind: 'upgrade', pool: live.name, flags: imageFlags },
    };
    return [
        ...taintEdits(pool, live),
        ...edit(`tags ${words_list(pool.tags ?? []) || 'removed'}`, 'in place', valued('tags', changed(pool.tags, now.tags))),
        ...edit([...onOff('auto-upgrade', autoUpgrade), ...onOff('auto-repair', autoRepair)].join(', '), 'in place', [
            ...flags_switched('enable-autoupgrade', autoUpgrade),
            ...flags_switched('enable-autorepair', autoRepair),
        ]),
        ...edit(machine.filter(Boolean).join(', '), 'recreates nodes', [
            ...valued('machine-type', machineType),
            ...valued('disk-size', diskSize),
            ...valued('disk-type', diskType),
        ]),
        ...(changed(pool.imageType, now.imageType) ? [image] : []),
        ...edit(onOff('gVNIC', gvnic).join(), 'recreates nodes', flags_switched('enable-gvnic', gvnic)),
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

;// CONCATENATED MODULE: ./src/gke/diff/sizes.ts






/** The most nodes that a live pool has in a zone; a guess if its groups were not seen. */
function nodesPerZone(world, live) {
    return Math.max(...(sizesOf(world, live) ?? [live.initialNodeCount]));
}
/** While GKE rolls a pool, its groups also hold surge nodes, or both sets of a blue-green upgrade. */
function isRolling(live) {
    return live.status === 'RECONCILING';
}
/** Whether the file fixes a size that could not be read, or that a rollout hides. */
function hasUnknownSize(world, { nodes }, live) {
    if (typeof nodes !== 'number' || live.autoscaling.enabled)
        return false;
    return sizesOf(world, live)?.some(size => size !== nodes && isRolling(live)) ?? true;
}
/** An autoscaled pool's size varies, so no step and no impact depends on it. */
function sizeEdits(world, pool, live) {
    const edits = hasUnknownSize(world, pool, live) ? [] : countEdits(world, pool, live);
    if (!pool.zones || json_sameJson(pool.zones, live.locations.toSorted()))
        return edits;
    const leaves = live.locations.some(zone => !pool.zones?.includes(zone));
    const zones = update(live, `zones ${words_list(pool.zones)}`, leaves ? 'removes nodes' : 'in place', valued('node-locations', pool.zones));
    // A new zone gets as many nodes as the others have, so a pool shrinks before it spreads, and grows after it has left.
    return edits.some(edit => edit.effect === 'removes nodes') ? [...edits, zones] : [zones, ...edits];
}
function countEdits(world, { nodes }, live) {
    if (nodes === undefined)
        return [];
    const range = rangeOf(live);
    const perZone = live.locations.length > 1 ? ' a zone' : '';
    if (typeof nodes === 'object') {
        const hasTotals = live.autoscaling.totalMaxNodeCount > 0;
        if (json_sameJson(nodes, range) && !hasTotals)
            return [];
        // gcloud sends the old limits with the new, and GKE refuses both kinds at once.
        const clear = hasTotals ? [update(live, 'drop the total limits', 'in place', ['--no-enable-autoscaling'])] : [];
        return [
            ...clear,
            update(live, `autoscale from ${nodes.min} to ${count(nodes.max, 'node')}${perZone}`, 'in place', autoscalingFlags(nodes)),
        ];
    }
    const resize = (words, most) => ({
        words: `${words}${count(nodes, 'node')}${perZone}`,
        effect: nodes < most ? 'removes nodes' : 'in place',
        step: { kind: 'resize', pool: live.name, flags: [`--num-nodes=${nodes}`] },
    });
    if (range) {
        const most = live.autoscaling.totalMaxNodeCount || range.max;
        return [update(live, 'autoscaling off', 'in place', ['--no-enable-autoscaling']), resize('', most)];
    }
    const sizes = [...new Set(sizesOf(world, live))].sort((a, b) => a - b);
    return sizes.every(size => size === nodes) ? [] : [resize(`${sizes.join(' or ')} to `, Math.max(...sizes))];
}

;// CONCATENATED MODULE: ./src/gke/diff/blueprint.ts





/**
 * A key that is left out changes nothing, so a new GKE pool takes it from `model`, the pool that it replaces or a
 * slice that it joins, as far as that suits its machine.
 */
function blueprintOf(draft, pool, model) {
    const { cluster, world } = draft.situation;
    const device = deviceIn(pool);
    const stated = Object.fromEntries(Object.entries(pool).filter(([, value]) => value !== undefined));
    const inherited = model ? inheritance(pool, model, cluster.project) : {};
    const whole = { ...pool, ...inherited, ...stated, disk: { ...inherited.disk, ...pool.disk } };
    const capacity = whole.capacity ?? 'on-demand';
    const placed = device && device.placement !== 'none';
    const zones = pool.zones ?? (placed ? [cluster.location] : (model?.locations ?? world.cluster.locations).toSorted());
    return { ...whole, capacity, zones, nodes: pool.nodes ?? unstatedNodes(draft, pool, model) };
}
function inheritance(pool, model, project) {
    const { serviceAccount, tags, workloadIdentity, autoUpgrade, autoRepair, capacity, scopes, ...ofMachine } = settingsOf(model, project);
    const ofAny = {
        serviceAccount,
        tags,
        workloadIdentity,
        autoUpgrade,
        autoRepair: autoRepair || capacity === 'flex-start' ? undefined : false,
    };
    if (ofMachine.machineType !== pool.machineType ||
        (deviceIn(pool)?.kind === 'TPU' && deviceOfPool(model)?.name !== pool.device)) {
        return { ...ofAny, scopes: pool.device ? undefined : scopes, capacity: capacity === 'spot' ? capacity : undefined };
    }
    const { accelerator, disk, imageType, networks, gvnic, maxPodsPerNode } = ofMachine;
    return {
        ...ofAny,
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
function unstatedNodes(draft, pool, model) {
    const device = deviceIn(pool);
    const slice = device?.vmsPerSlice ?? 1;
    if (pool.capacity === 'flex-start')
        return { min: 0, max: slice };
    if (!model || model.config.flexStart || isMultiHost(deviceOfPool(model)) !== isMultiHost(device))
        return slice;
    const range = rangeOf(model);
    if (isMultiHost(device))
        return range ? { min: 0, max: slice } : slice;
    return range ?? sizeToKeep(draft, pool, model);
}
function sizeToKeep(draft, pool, model) {
    const { world } = draft.situation;
    const sizes = sizesOf(world, model);
    const size = Math.max(0, ...(sizes ?? []));
    // A pool whose creation failed may have empty groups, or none.
    if (model.status === 'ERROR' && !world.sizesUnread)
        return size || model.initialNodeCount;
    if (!sizes || isRolling(model)) {
        const text = `a new pool would take the size of ${model.name}, which cannot be read now. State "nodes", or plan again later.`;
        draft.refuse(pool.name, [], `${text} ${world.sizesUnread ?? ''}`.trim());
    }
    return size;
}
function leastOf(nodes) {
    return typeof nodes === 'number' ? nodes : nodes.min;
}
function mostOf(nodes) {
    return typeof nodes === 'number' ? nodes : nodes.max;
}

;// CONCATENATED MODULE: ./src/gke/diff/outline.ts






function extentNow(world, live) {
    const nodes = nodeCountOf(world, live) ?? live.initialNodeCount * live.locations.length;
    const range = rangeOf(live);
    return {
        nodes,
        most: range ? live.autoscaling.totalMaxNodeCount || range.max * live.locations.length : nodes,
        chips: chipsOfPool(live),
    };
}
function extentKept(world, pool, live) {
    const zones = (pool.zones ?? live.locations).length;
    if (pool.nodes === undefined && zones === live.locations.length)
        return extentNow(world, live);
    const size = nodesPerZone(world, live);
    const nodes = pool.nodes ?? rangeOf(live) ?? size;
    return {
        nodes: (typeof nodes === 'number' ? nodes : size) * zones,
        most: mostOf(nodes) * zones,
        chips: chipsOfPool(live),
    };
}
function extentBuilt({ nodes, zones, machineType, accelerator }) {
    return {
        nodes: leastOf(nodes) * zones.length,
        most: mostOf(nodes) * zones.length,
        chips: chipsOfNode(machineType, accelerator),
    };
}
function outlineOf(draft, roster, built) {
    const { cluster, world } = draft.situation;
    const { name, pool, kept } = roster;
    const before = membersOf(roster).map(({ live }) => extentNow(world, live));
    const after = [
        ...kept.map(({ live }) => (pool ? extentKept(world, pool, live) : extentNow(world, live))),
        ...built.map(extentBuilt),
    ];
    const sum = (extents, of) => extents.reduce((total, each) => total + of(each), 0);
    const [nodes, most] = [sum(after, each => each.nodes), sum(after, each => each.most)];
    const kinds = new Set([...before, ...after].flatMap(({ chips }) => chips?.kind ?? []));
    return {
        cluster: cluster.name,
        pool: name,
        unit: (pool ? pool.slices !== undefined : before.length > 1) ? 'slice' : 'pool',
        nodes: { before: sum(before, each => each.nodes), after: nodes, most: most === nodes ? undefined : most },
        accelerators: [...kinds].map(kind => {
            const chips = (each) => (each.chips?.kind === kind ? each.chips.perNode * each.nodes : 0);
            return { kind, before: sum(before, chips), after: sum(after, chips) };
        }),
        impact: impactOf(draft.changes.filter(change => change.pool === name)),
    };
}
function impactOf(changes) {
    const words = changes.flatMap(({ action, impact, details: { steps } }) => {
        if (impact === 'none')
            return [];
        if (action === 'delete' || action === 'resize')
            return 'nodes are deleted';
        if (impact === 'disruptive')
            return 'pods restart or move';
        return steps[0]?.kind === 'create' ? 'replaced, the new nodes first' : 'no nodes until it is made again';
    });
    return [...new Set(words)].join('; ') || 'none';
}

;// CONCATENATED MODULE: ./src/gke/diff/xpk-resources.ts
// What xpk's resources ConfigMap must say. xpk refuses a workload whose device is missing there or has too few VMs.








const AUTOPROVISION = 'AUTOPROVISION';
const LIMITS = ['minimum_chips', 'maximum_chips'];
function planXpkResources(draft, rosters, built) {
    const { situation } = draft;
    const { cluster, world, xpkResources = {} } = situation;
    const planned = new Set(rosters.flatMap(membersOf).map(({ live }) => live));
    const data = resourcesOf(situation, [
        ...world.cluster.nodePools.filter(live => !planned.has(live)).map(live => shareOf(situation, live)),
        ...rosters.flatMap(({ pool, kept }) => kept.map(({ live }) => pool
            ? { device: deviceIn(pool) ?? deviceOfPool(live), vms: extentKept(world, pool, live).most }
            : shareOf(situation, live))),
        ...built.map(pool => ({ device: deviceIn(pool) ?? deviceOf(pool.machineType), vms: extentBuilt(pool).most })),
    ]);
    if (json_sameJson(data, xpkResources))
        return;
    const name = configMapName(cluster);
    const lines = Object.entries(data)
        .map(([key, value]) => `${key}: ${value}`)
        .sort();
    const summary = lines.length > 0 ? `xpk's ConfigMap says ${lines.join(', ')}` : "xpk's ConfigMap goes, as no device is left";
    const action = situation.xpkResources ? 'update' : 'create';
    draft.add({ pool: null, resource: name, action, impact: 'none', summary }, 'record', [
        { kind: 'config-map', name, data },
    ]);
}
/** For the cluster as it is, whoever made its pools. */
function presentResources(situation) {
    return resourcesOf(situation, situation.world.cluster.nodePools.map(live => shareOf(situation, live)));
}
function shareOf({ owner, cluster, world, xpkResources = {} }, live) {
    if (live.status === 'ERROR' || isManagedByGke(live))
        return { device: undefined, vms: 0 };
    // Only the file, or the ConfigMap itself for a pool that xpk made, tells that a CPU pool is a device.
    const own = cluster.pools.find(pool => pool.name === ownPoolOf(owner, cluster, live));
    const names = own
        ? [own.device ?? '']
        : live.name.startsWith(`${cluster.gkeName}-np-`)
            ? Object.keys(xpkResources)
            : [];
    const cpu = names
        .map(findDevice)
        .find(device => device?.kind === 'CPU' && device.machineType === live.config.machineType);
    return { device: deviceOfPool(live) ?? cpu, vms: extentNow(world, live).most };
}
function resourcesOf({ world, xpkResources = {} }, shares) {
    const foreign = Object.entries(xpkResources).filter(([key, value]) => !findDevice(key) && value !== AUTOPROVISION && !LIMITS.includes(key));
    const data = Object.fromEntries(foreign);
    const { enableNodeAutoprovisioning, resourceLimits } = world.cluster.autoscaling;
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
    for (const { device, vms } of shares) {
        if (!device || vms === 0 || data[device.accelerator ?? ''] === AUTOPROVISION)
            continue;
        data[device.shortName] = String(Number(data[device.shortName] ?? 0) + vms);
    }
    return data;
}

;// CONCATENATED MODULE: ./src/gke/steps/write-config-map.ts





/** If some change failed, the planned numbers would be untrue. It then records what exists, and fails too. */
async function writeConfigMap(site, situation, { data }, allDone) {
    const world = allDone ? situation.world : await observe(site.gcloud, site.cluster);
    const truth = allDone ? data : presentResources({ ...situation, world });
    const configMap = new XpkConfigMap(site.gcloud, site.cluster, world.cluster);
    await configMap.write(await configMap.read(), truth);
    if (!json_sameJson(truth, data))
        throw new errors_UserError(`${site.where}: it lists the pools that exist, which are not yet those that were planned.`);
}

;// CONCATENATED MODULE: ./src/gke/apply.ts












const MOST_OPERATIONS = 10;
/** Runs the changes stage by stage: those of one GKE pool in turn, and several pools at once. */
async function applyChanges(changes, situation, gcloud, { log, clock }, run) {
    const { cluster, world } = situation;
    const poller = new Poller(gcloud, cluster, clock, world.operations);
    const live = new SharedLook(() => describeCluster(gcloud, cluster));
    const left = new Set(changes);
    const failed = new Set();
    const carryOut = async (change) => {
        const where = `${target_targetOf(change)} ${change.resource}`;
        const site = {
            cluster,
            gcloud,
            poller,
            live,
            clock,
            stop: run.stop,
            where,
            say: text => log.info(where, text),
        };
        const obstacle = obstacleTo(change, left, failed);
        if (run.stop.aborted)
            return;
        if (obstacle)
            return log.warn(where, `left as it is, since the ${obstacle.action} of ${obstacle.resource} is not done`);
        run.begin(change);
        try {
            for (const step of change.details.steps)
                await runStep(site, step, situation, left.size === 1);
            left.delete(change);
            site.say(`${change.action} done`);
            run.finish(change);
        }
        catch (error) {
            if (error instanceof Stopped)
                return;
            failed.add(change);
            run.fail(change, error);
        }
    };
    const limit = (0,p_limit/* default */.A)(MOST_OPERATIONS);
    for (const stage of STAGES) {
        const inStage = changes.filter(change => change.details.stage === stage);
        const workOn = async (resource) => {
            for (const change of inStage.filter(each => each.resource === resource))
                await carryOut(change);
        };
        await Promise.all([...new Set(inStage.map(change => change.resource))].map(resource => limit(workOn, resource)));
    }
}
/** A change that is not done, and without which this one would be unsafe. Any other failure holds nothing up. */
function obstacleTo(change, left, failed) {
    const first = [...left].find(other => other.resource === change.resource);
    if (first !== change)
        return first;
    const { stage, steps } = change.details;
    const flags = steps.flatMap(step => (step.kind === 'create' ? step.flags : []));
    const deletesFirst = change.action === 'replace' && steps[0]?.kind !== 'create';
    return [...left].find(other => {
        const makesSibling = other.pool === change.pool && other.details.steps.some(step => step.kind === 'create');
        if (other.details.stage === 'prepare')
            return flags.includes(`--placement-policy=${other.resource}`);
        // An old pool stays until all that are to take its place exist.
        if (stage === 'retire')
            return makesSibling;
        // Its new pool would likely fail too, or lack the reserved nodes that were to be given back.
        return (deletesFirst && ((makesSibling && failed.has(other)) || (other.details.stage === 'release' && stage === 'change')));
    });
}
function runStep(site, step, situation, isLastLeft) {
    switch (step.kind) {
        case 'workload-policy':
            return createWorkloadPolicy(site, step);
        case 'create':
            return createPool(site, step);
        case 'update':
        case 'resize':
        case 'upgrade':
            return changePool(site, step);
        case 'delete':
            return deletePool(site, step);
        case 'config-map':
            return writeConfigMap(site, situation, step, isLastLeft);
    }
}

;// CONCATENATED MODULE: ./src/gke/observe/reservations.ts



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
/** The reservation itself, for a path that may go on to a block. */
function wholeReservation(path) {
    return path.replace(/\/reservationBlocks\/.*/, '');
}
async function listReservations(gcloud, project) {
    const all = await gcloud.read(['compute', 'reservations', 'list', `--project=${project}`], schemas/* array */.YOg(reservations_reservation));
    return all.flatMap(each => roomsOf(each.name, each));
}
/** The reservation that a path names, then the block or sub-block if it goes on to one. */
async function describeReservation(gcloud, ownProject, zone, path) {
    const [, project = ownProject, name = '', block, subBlock] = /^(?:projects\/(.+)\/reservations\/)?([^/]+)(?:\/reservationBlocks\/([^/]+))?(?:\/reservationSubBlocks\/(.+))?$/.exec(path) ?? [];
    const place = [name, `--project=${project}`, `--zone=${zone}`];
    const rooms = roomsOf(wholeReservation(path), await gcloud.read(['compute', 'reservations', 'describe', ...place], reservations_reservation));
    if (!block)
        return rooms;
    const command = [
        'compute',
        'reservations',
        subBlock ? 'sub-blocks' : 'blocks',
        'describe',
        ...place,
        `--block-name=${block}`,
    ];
    const { resource } = await gcloud.read(subBlock ? [...command, `--sub-block-name=${subBlock}`] : command, part);
    // A large block nearly always has some degraded host. A slice needs all of its sub-block.
    const degraded = subBlock && resource.healthInfo?.healthStatus === 'DEGRADED' ? 'DEGRADED' : undefined;
    return [
        ...rooms,
        { path, zone, free: resource.count - resource.inUseCount, trouble: degraded ?? reservations_troubleOf(resource.status) },
    ];
}
function roomsOf(path, found) {
    const common = { path, zone: lastPart(found.zone), trouble: reservations_troubleOf(found.status) };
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
function reservations_troubleOf(status) {
    return ['READY', 'UPDATING'].includes(status) ? undefined : status;
}

;// CONCATENATED MODULE: ./src/gke/diff/networks.ts


const FIRST_WITH_PROFILES = '1.34.1-gke.2037000';
/** Where `auto` cannot work, a device's default gives way with a warning, and a stated one is refused. */
function networksFor(draft, pool, version) {
    const networks = pool.networks ?? (deviceIn(pool)?.networkProfile ? 'auto' : []);
    const obstacle = networks === 'auto' && obstacleToAuto(draft, pool, version);
    if (!obstacle)
        return networks;
    if (pool.networks)
        draft.refuse(pool.name, ['networks'], `${obstacle}. Mend that, or list the networks.`);
    else
        draft.warn(pool.name, `it gets no extra networks, so traffic between its nodes will be slower: ${obstacle}. Mend that, or list "networks".`);
    return [];
}
function obstacleToAuto(draft, { zones }, version) {
    const { cluster, world } = draft.situation;
    const { datapathProvider, network } = world.cluster.networkConfig;
    const needs = [
        datapathProvider !== 'ADVANCED_DATAPATH' && 'a cluster with Dataplane V2',
        compareGkeVersions(version, FIRST_WITH_PROFILES) < 0 && `nodes at ${FIRST_WITH_PROFILES} or newer`,
        zones.length > 1 && 'a pool in one zone',
        network.startsWith('projects/') &&
            !network.startsWith(`projects/${cluster.project}/`) &&
            'a cluster outside a Shared VPC',
    ].find(Boolean);
    return draft.lacks('"networks: auto"') ?? (needs ? `"networks: auto" needs ${needs}` : undefined);
}

;// CONCATENATED MODULE: ./src/gke/diff/create-flags.ts






/** Has GKE run the driver that hands a network profile's interfaces to pods. */
const NETWORK_DRIVER = { 'cloud.google.com/gke-networking-dra-driver': 'true' };
const DEVICE_SCOPES = {
    TPU: ['storage-full', 'gke-default', 'cloud-platform'],
    GPU: ['cloud-platform'],
    CPU: ['storage-full', 'gke-default', 'cloud-platform'],
};
/** The flags of `gcloud container node-pools create`. `reservation` is the one chosen from the pool's. */
function createFlags(draft, pool, version, reservation) {
    const { owner, cluster } = draft.situation;
    const device = deviceIn(pool);
    const networks = networksFor(draft, pool, version);
    const listed = (items) => (items?.length ? items : undefined);
    return [
        ...valued('machine-type', pool.machineType),
        ...acceleratorFlags(pool, device),
        ...placementFlags(device),
        ...valued('node-locations', pool.zones),
        ...valued('num-nodes', leastOf(pool.nodes)),
        ...(typeof pool.nodes === 'number' ? [] : autoscalingFlags(pool.nodes)),
        ...capacityFlags(pool, reservation),
        // xpk queues the requests of a lone GPU pool through Kueue, and looks for a pool that takes them.
        ...(cluster.xpk && pool.capacity === 'flex-start' && device?.kind === 'GPU' && (pool.slices ?? 1) === 1
            ? ['--enable-queued-provisioning']
            : []),
        ...valued('node-version', version),
        ...labelsFlag({ ...(networks === 'auto' && NETWORK_DRIVER), ...pool.labels, ...marksFor(owner, cluster, pool) }),
        ...(pool.taints.length > 0 ? taintsFlag(pool.taints) : []),
        ...valued('tags', listed(pool.tags)),
        ...valued('disk-size', pool.disk?.size),
        ...valued('disk-type', pool.disk?.type),
        ...valued('image-type', pool.imageType),
        ...valued('service-account', pool.serviceAccount === 'default' ? undefined : pool.serviceAccount),
        ...valued('scopes', pool.scopes ?? (device && DEVICE_SCOPES[device.kind])),
        ...(networks === 'auto'
            ? ['--accelerator-network-profile=auto']
            : networks.map(({ network, subnetwork }) => `--additional-node-network=network=${network},subnetwork=${subnetwork}`)),
        ...flags_switched('enable-gvnic', pool.gvnic ?? (device && true)),
        ...valued('max-pods-per-node', pool.maxPodsPerNode ?? device?.maxPodsPerNode),
        ...valued('host-maintenance-interval', pool.hostMaintenanceInterval),
        ...flags_switched('enable-autoupgrade', pool.autoUpgrade),
        ...flags_switched('enable-autorepair', pool.capacity === 'flex-start' ? false : pool.autoRepair),
        ...identityFlag(pool.workloadIdentity),
        // A full reservation has no room for a surge node.
        ...(pool.rollout || reservation
            ? rolloutFlags(pool.rollout, { maxSurge: reservation ? 0 : 1, maxUnavailable: 0 })
            : []),
        ...(draft.lacks('respecting disruption budgets') ? [] : [RESPECT_BUDGETS]),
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

;// CONCATENATED MODULE: ./src/gke/diff/versions.ts

const MOST_MINORS_BEHIND = 2;
function floorOf({ situation }, pool) {
    return pool.version ?? situation.cluster.version;
}
function checkFloor(draft, pool) {
    const { cluster, world } = draft.situation;
    const [floor, controlPlane] = [floorOf(draft, pool), world.cluster.currentMasterVersion];
    if (!floor || compareGkeVersions(floor, controlPlane) <= 0)
        return;
    const text = `nodes cannot run ${floor}, which is newer than the control plane (${controlPlane}). Upgrade the control plane first, or lower "version".`;
    if (pool.version)
        draft.refuse(pool.name, ['version'], text);
    else
        draft.refuseAt(['version'], `${cluster.name}: ${text}`);
}
/**
 * The exact version for nodes that are made or upgraded: the newest on offer that the floor stands for, else the oldest
 * above it. It is never above the control plane, nor below `current`.
 */
function versionFor(draft, pool, current = '') {
    const controlPlane = draft.situation.world.cluster.currentMasterVersion;
    const floor = floorOf(draft, pool);
    if (!floor || isWithin(controlPlane, floor))
        return controlPlane;
    draft.questions.versions = true;
    const offered = (draft.situation.means?.versions ?? [])
        .filter(version => [floor, current].every(least => compareGkeVersions(version, least) >= 0))
        .filter(version => compareGkeVersions(version, controlPlane) <= 0)
        .filter(version => minorOf(controlPlane) - minorOf(version) <= MOST_MINORS_BEHIND)
        .sort(compareGkeVersions);
    return offered.findLast(version => isWithin(version, floor)) ?? offered[0] ?? controlPlane;
}

;// CONCATENATED MODULE: ./src/gke/diff/refusals.ts
// What can be refused only with the policy, the cluster or gcloud at hand. The rest is refused as the file is read.







/** For every pool of the file that is in scope, changed or not. */
function checkPool(draft, ledger, pool, roster) {
    const { cluster, world } = draft.situation;
    checkAgainstPolicy(draft, pool);
    checkFloor(draft, pool);
    if (pool.device && !pool.capacity) {
        draft.refuse(pool.name, ['device'], `a pool with a "device" must state its "capacity": on-demand, spot, flex-start or {reservation: NAME}. ${ledger.suggest(pool)}`);
    }
    if (pool.workloadIdentity && !world.cluster.workloadIdentityConfig.workloadPool) {
        const command = `gcloud container clusters update ${cluster.gkeName} --project=${cluster.project} --location=${cluster.location} --workload-pool=${cluster.project}.svc.id.goog`;
        draft.refuseAt(['workloadIdentity'], `${cluster.name}: the cluster itself has no Workload Identity, and only its pools are managed here. Turn it on: ${command}`);
    }
    const { channel } = world.cluster.releaseChannel;
    if (pool.autoUpgrade === false &&
        channel !== 'UNSPECIFIED' &&
        (roster.missing > 0 || membersOf(roster).some(({ live }) => live.management.autoUpgrade))) {
        draft.warn(pool.name, `GKE may refuse "autoUpgrade: false" on the ${channel} channel. A maintenance exclusion holds upgrades back there.`);
    }
    const absent = pool.adopt.filter(name => !world.cluster.nodePools.some(live => live.name === name));
    if (absent.length > 0 && roster.missing > 0)
        draft.warn(pool.name, `there is no GKE pool ${words_list(absent, { last: 'or', most: 5 })} to adopt, so a new one is made.`);
}
/** `includes` is asked about both pools, so that neither is planned while they contend for a GKE pool. */
function checkAdoptions(draft, includes) {
    const { owner, cluster, world } = draft.situation;
    const byName = new Map(world.cluster.nodePools.map(live => [live.name, live]));
    for (const pool of cluster.pools) {
        for (const [index, name] of pool.adopt.entries()) {
            const live = byName.get(name);
            const holder = (live && ownPoolOf(owner, cluster, live)) ?? pool.name;
            if (!live || !(includes(pool.name) || includes(holder)))
                continue;
            const refuse = (text) => draft.refuse(pool.name, ['adopt', index], text);
            if (isManagedByGke(live))
                refuse(`${name} is made and removed by GKE itself. Take it out of "adopt".`);
            if (holder !== pool.name)
                refuse(`${name} is part of ${cluster.name}/${holder} already. To rename that pool, write "renamedFrom: ${holder}".`);
        }
    }
}
/** For a pool that is to get new GKE pools. */
function checkCreation(draft, pool) {
    draft.questions.creating.push(pool);
    const require = (key, feature) => {
        const lack = draft.lacks(feature);
        if (lack)
            draft.refuse(pool.name, [key], `${lack}. Update gcloud.`);
    };
    if (pool.capacity === 'flex-start')
        require('capacity', 'flex-start');
    if (deviceIn(pool)?.placement === 'workload-policy')
        require('device', 'a workload policy');
    const objection = draft.situation.means?.objections.get(pool.name);
    if (objection)
        draft.refuse(pool.name, ['extraArgs'], `the installed gcloud does not take these "extraArgs": ${objection}`);
}
function checkAgainstPolicy(draft, { name, extraArgs, serviceAccount }) {
    const { allow, path } = draft.situation.policy;
    for (const [index, flag] of extraArgs.map(flagOf).entries()) {
        if (allow.gcloudFlags.includes(flag))
            continue;
        draft.refuse(name, ['extraArgs', index], `the policy does not allow ${flag}. Add it to "allow.gcloudFlags" in ${path}.`);
    }
    if (serviceAccount === undefined || allow.serviceAccounts.includes(serviceAccount))
        return;
    draft.refuse(name, ['serviceAccount'], `the policy does not allow the service account ${serviceAccount}. Add it to "allow.serviceAccounts" in ${path}.`);
}

;// CONCATENATED MODULE: ./src/gke/diff/remove.ts




function planRemoval(draft, roster, member, stage) {
    const { live, broken, misfits } = member;
    const spare = misfits.length > 0
        ? 'no longer fits, and is not needed'
        : `${broken ? 'in ERROR, and ' : ''}more than the ${roster.pool?.slices ?? 1} asked for`;
    const summary = roster.pool ? spare : live.config.machineType;
    const change = { pool: roster.name, resource: live.name, action: 'delete', impact: 'destructive' };
    draft.add({ ...change, summary, loses: lossOf(draft, live) }, stage, deleteSteps(draft, roster.name, member));
}
/** GKE ignores disruption budgets when it deletes a pool, unless the pool has been told to respect them. */
function deleteSteps(draft, pool, { live }) {
    const deletion = { kind: 'delete', pool: live.name, mark: markOf(live) };
    if (live.nodeDrainConfig.respectPdbDuringNodePoolDeletion)
        return [deletion];
    const obstacle = draft.lacks('respecting disruption budgets') ??
        (live.status === 'ERROR' && `${live.name} is in ERROR, and may refuse the setting`);
    if (!obstacle)
        return [{ kind: 'update', pool: live.name, flags: [RESPECT_BUDGETS] }, deletion];
    draft.warn(pool, `deleting will ignore PodDisruptionBudgets: ${obstacle}.`);
    return [deletion];
}
function lossOf({ situation }, live) {
    const nodes = nodeCountOf(situation.world, live);
    return `the local data of its ${nodes === undefined ? 'nodes' : count(nodes, 'node')}`;
}

;// CONCATENATED MODULE: ./src/gke/diff/build.ts















/** Plans the changes that make GKE pools: repairs, replacements and new ones. */
class Builder {
    /** By pool: what each of its new GKE pools will be. */
    built = new Map();
    #draft;
    #ledger;
    #names;
    constructor(draft, ledger) {
        this.#draft = draft;
        this.#ledger = ledger;
        this.#names = new Names(draft);
    }
    /** The replacements that leave room in a reservation. They run first, as other changes may count on that room. */
    planReleases({ pool, rebuilt }) {
        if (!pool)
            return;
        for (const member of rebuilt)
            if (this.#releases(pool, member))
                this.#planRebuild(pool, member, 'release');
    }
    plan(roster) {
        const { pool, kept, rebuilt, missing } = roster;
        if (!pool || rebuilt.length + missing === 0)
            return;
        checkCreation(this.#draft, pool);
        this.#planWorkloadPolicy(pool);
        const used = new Set([...kept, ...rebuilt].map(({ live }) => indexOf(pool, live.name)));
        let next = 0;
        const freeIndex = () => {
            while (used.has(next))
                next++;
            return next++;
        };
        for (const member of rebuilt.filter(each => !this.#releases(pool, each))) {
            const name = this.#deletesFirst(pool, member)
                ? member.live.name
                : this.#names.forReplacement(pool, indexOf(pool, member.live.name) ?? freeIndex());
            this.#planRebuild(pool, member, 'change', name);
        }
        for (let made = 0; made < missing; made++)
            this.#planNew(pool, freeIndex(), membersOf(roster)[0]?.live);
    }
    #deletesFirst(pool, { live, broken, misfits }) {
        if (misfits.length === 0)
            return true;
        if (pool.replace)
            return pool.replace === 'delete-first';
        return (broken || sharesReservation(blueprintOf(this.#draft, pool, live), live, this.#draft.situation.cluster.project));
    }
    #releases(pool, member) {
        const { cluster, world } = this.#draft.situation;
        if (!reservationOf(member.live, cluster.project) || !this.#deletesFirst(pool, member))
            return false;
        const blueprint = blueprintOf(this.#draft, pool, member.live);
        if (!sharesReservation(blueprint, member.live, cluster.project))
            return typeof blueprint.capacity === 'string';
        const [before, after] = [extentNow(world, member.live), extentBuilt(blueprint)];
        return after.nodes * (after.chips?.perNode ?? 1) < before.most * (before.chips?.perNode ?? 1);
    }
    #planNew(pool, index, sibling) {
        const blueprint = blueprintOf(this.#draft, pool, sibling);
        const { step, words } = this.#create(blueprint, this.#names.forNew(pool, index));
        this.#draft.add({ pool: pool.name, resource: step.pool, action: 'create', impact: 'none', summary: words }, 'change', [step]);
    }
    /** A pool that keeps its name is deleted first. */
    #planRebuild(pool, member, stage, name = member.live.name) {
        const draft = this.#draft;
        const { live, misfits } = member;
        const isRepair = misfits.length === 0;
        const deleteFirst = name === live.name;
        if (deleteFirst)
            this.#ledger.give(live, nodesPerZone(draft.situation.world, live));
        const { step } = this.#create(blueprintOf(draft, pool, live), name, live.version);
        const deletion = deleteSteps(draft, pool.name, member);
        const how = deleteFirst ? 'deletes it, then creates it again' : `creates ${step.pool}, then deletes it`;
        const summary = `${isRepair ? `in ERROR: ${troubleOf(live)}` : misfits.join(', ')} (replaces the pool: ${how})`;
        const change = {
            pool: pool.name,
            resource: live.name,
            action: isRepair ? 'repair' : 'replace',
            impact: 'destructive',
        };
        draft.add({ ...change, summary, loses: lossOf(draft, live) }, stage, deleteFirst ? [...deletion, step] : [step, ...deletion]);
    }
    #create(pool, name, oldVersion) {
        const { capacity, nodes, zones } = pool;
        const reservation = typeof capacity === 'string' ? undefined : this.#ledger.take(pool, capacity.reservations, zones, leastOf(nodes));
        const version = versionFor(this.#draft, pool, oldVersion);
        const flags = createFlags(this.#draft, pool, version, reservation);
        this.built.set(pool.name, [...(this.built.get(pool.name) ?? []), pool]);
        const size = `${typeof nodes === 'number' ? '' : `${nodes.min} to `}${count(mostOf(nodes), 'node')}`;
        const place = `${size} in ${zones.length > 1 ? 'each of ' : ''}${zones.join(', ')}`;
        const words = [
            pool.device ?? pool.machineType,
            place,
            describeCapacity(reservation ? { reservations: [reservation] } : capacity),
            version,
        ];
        return {
            step: { kind: 'create', pool: name, flags, beta: pool.hostMaintenanceInterval && true },
            words: words.join(', '),
        };
    }
    #planWorkloadPolicy(pool) {
        const draft = this.#draft;
        const device = deviceIn(pool);
        if (device?.placement !== 'workload-policy' || !device.topology)
            return;
        const [name, topology] = [workloadPolicyName(device), device.topology];
        const policies = draft.situation.means?.policies;
        if (policies?.has(name)) {
            if (policies.get(name) === topology)
                return;
            return draft.refuse(pool.name, ['device'], `the resource policy ${name} exists, but is not a workload policy for ${topology}. Delete it, and the next plan makes the right one.`);
        }
        if (draft.changes.some(change => change.resource === name))
            return;
        const change = {
            pool: null,
            resource: name,
            action: 'create',
            impact: 'none',
            summary: `a workload policy for ${topology}`,
        };
        draft.add(change, 'prepare', [{ kind: 'workload-policy', name, topology }]);
    }
}
function sharesReservation({ capacity }, live, project) {
    const held = reservationOf(live, project);
    return (held !== undefined &&
        typeof capacity === 'object' &&
        capacity.reservations.some(path => wholeReservation(path) === wholeReservation(held)));
}

;// CONCATENATED MODULE: ./src/gke/gcloud/features.ts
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

;// CONCATENATED MODULE: ./src/gke/diff/draft.ts

/** A plan while it is being made. */
class Draft {
    situation;
    changes = [];
    skipped = [];
    warnings = new Set();
    /** Reasons why there can be no plan. */
    problems = new Set();
    questions = { creating: [], versions: false, allReservations: false, reservations: [] };
    constructor(situation) {
        this.situation = situation;
    }
    add(change, stage, steps) {
        const { name, project, location, gkeName } = this.situation.cluster;
        this.changes.push({
            cluster: name,
            ...change,
            details: { gkeCluster: `${project}/${location}/${gkeName}`, stage, steps },
        });
    }
    warn(pool, text) {
        this.warnings.add(`${this.situation.cluster.name}/${pool}: ${text}`);
    }
    skip(pool, resource, reason) {
        this.skipped.push({ cluster: this.situation.cluster.name, pool, resource, reason });
    }
    /** `key` is below the pool's own. */
    refuse(pool, key, text) {
        this.refuseAt(['pools', pool, ...key], `${this.situation.cluster.name}/${pool}: ${text}`);
    }
    refuseAt(path, text) {
        this.problems.add(`${this.situation.locate(path)}: ${text}`);
    }
    /** Why the installed gcloud cannot be used for a feature, if it cannot. */
    lacks(feature) {
        const gcloud = this.situation.means?.gcloud;
        return gcloud && !supports(gcloud, feature) ? needsNewer(gcloud, feature) : undefined;
    }
}

;// CONCATENATED MODULE: ./src/gke/diff/keep.ts






/** Plans the changes to a GKE pool that stays, in the order in which they run. */
function planKept(draft, pool, { live, unmarked }, stage) {
    const { situation } = draft;
    const add = (action, edits) => addEdits(draft, { pool: pool.name, resource: live.name, action }, stage, edits);
    const labels = labelEdits(situation, pool, live);
    const rollout = rolloutEdits(situation, pool, live);
    const upgrade = upgradeOf(draft, pool, live);
    if (unmarked)
        add('adopt', labels);
    // The upgrade precedes other updates, as a later operation would hide from the next plan that it is unfinished.
    if (upgrade)
        add('upgrade', [...rollout, upgrade.edit]);
    add('update', [
        ...(unmarked ? [] : labels),
        ...(upgrade ? [] : rollout),
        ...settingEdits(situation, pool, live, upgrade?.version ?? live.version),
    ]);
    add('resize', sizeEdits(situation.world, pool, live));
    if (live.status === 'RUNNING_WITH_ERROR')
        draft.warn(pool.name, `${live.name} runs with an error: ${troubleOf(live)}`);
    if (isRolling(live))
        draft.warn(pool.name, `GKE is still changing ${live.name}. Plan again once that has ended, as it may yet fail.`);
    if (!hasUnknownSize(situation.world, pool, live))
        return;
    if (situation.world.sizesUnread)
        draft.problems.add(`${situation.world.sizesUnread} Without that, the sizes of pools cannot be read.`);
    else if (isRolling(live))
        draft.skip(pool.name, live.name, 'its size is unknown while GKE rolls its nodes');
    else
        draft.skip(pool.name, live.name, 'its instance groups were not found, so its size is unknown');
}
/** How many more nodes the file asks for in each zone that a live pool has; fewer, if negative. */
function growthOf({ situation: { world } }, pool, live) {
    if (typeof pool.nodes !== 'number' || live.autoscaling.enabled || hasUnknownSize(world, pool, live))
        return 0;
    return pool.nodes - nodesPerZone(world, live);
}
/** Takes the reserved nodes that a pool needs to grow, and to spread to new zones. */
function reserveGrowth(draft, ledger, pool, live) {
    const path = reservationOf(live, draft.situation.cluster.project);
    if (!path)
        return;
    const zones = pool.zones ?? live.locations;
    const [old, added] = [
        zones.filter(zone => live.locations.includes(zone)),
        zones.filter(zone => !live.locations.includes(zone)),
    ];
    const growth = growthOf(draft, pool, live);
    if (growth > 0)
        ledger.take(pool, [path], old, growth);
    if (added.length > 0)
        ledger.take(pool, [path], added, nodesPerZone(draft.situation.world, live) + growth);
}
function upgradeOf(draft, pool, live) {
    const isBehind = compareGkeVersions(live.version, floorOf(draft, pool) ?? '') < 0;
    if (!isBehind && !hasUnfinishedUpgrade(draft.situation.world.operations, live.name))
        return undefined;
    const version = isBehind ? versionFor(draft, pool, live.version) : live.version;
    const words = isBehind ? `${live.version} to ${version}` : `resume the rollout of ${version}, which stopped half way`;
    return {
        version,
        edit: {
            words,
            effect: 'recreates nodes',
            step: { kind: 'upgrade', pool: live.name, flags: [`--cluster-version=${version}`] },
        },
    };
}
function addEdits(draft, change, stage, edits) {
    const worstFirst = ['removes nodes', 'recreates nodes', 'evicts pods', 'in place'];
    const effect = worstFirst.find(each => edits.some(edit => edit.effect === each));
    if (!effect)
        return;
    const summary = `${edits.map(edit => edit.words).join(', ')} (${effect})`;
    const loses = effect === 'removes nodes' ? 'the local data of the nodes that go' : undefined;
    draft.add({ ...change, impact: IMPACT_OF[effect], summary, loses }, stage, edits.map(edit => edit.step));
}

;// CONCATENATED MODULE: ./src/gke/diff/ledger.ts





/** Keeps count of the room in reservations while a plan gives nodes back and takes them. */
class Ledger {
    #draft;
    #rooms;
    constructor(draft) {
        this.#draft = draft;
        this.#rooms = structuredClone(draft.situation.means?.rooms ?? []);
    }
    /** Counts nodes in each zone of a live pool as free. */
    give(live, nodes) {
        const path = reservationOf(live, this.#draft.situation.cluster.project);
        if (!path)
            return;
        for (const room of live.locations.flatMap(zone => this.#along(path, zone))) {
            const same = !room.chipType ||
                live.config.machineType.startsWith(`${room.chipType}-`) ||
                live.config.accelerators[0]?.acceleratorType === room.chipType;
            if (same)
                room.free += nodes * (room.chipType ? (chipsOfPool(live)?.perNode ?? 0) : 1);
        }
    }
    /** Takes nodes in each zone from the first reservation that has them, and gives its path. */
    take(pool, paths, zones, nodes) {
        const draft = this.#draft;
        draft.questions.reservations.push(...paths.flatMap(path => zones.map(zone => ({ path, zone }))));
        const obstacles = paths.map(path => zones.flatMap(zone => this.#obstacle(pool, path, zone, nodes) ?? []));
        const chosen = paths.find((_path, index) => obstacles[index]?.length === 0);
        if (chosen === undefined)
            draft.refuse(pool.name, ['capacity'], obstacles.flat().join(' '));
        else
            for (const room of zones.flatMap(zone => this.#along(chosen, zone)))
                if (suits(room, pool))
                    room.free -= needOf(room, pool, nodes);
        return chosen ?? paths[0] ?? '';
    }
    /** A sentence on the project's reservations that a pool could use. */
    suggest(pool) {
        const region = regionOf(this.#draft.situation.cluster.location);
        this.#draft.questions.allReservations = true;
        const usable = this.#rooms
            .filter(room => (room.machineType ?? room.chipType) && suits(room, pool) && regionOf(room.zone) === region)
            .map(room => `${room.path} (${room.zone}, ${count(room.free, unitOf(room))} free)`)
            .sort();
        return usable.length > 0
            ? `Reservations for ${pool.machineType}: ${words_list(usable, { most: 8 })}.`
            : `No reservation for ${pool.machineType} was found in ${region}.`;
    }
    /** The reservation, and the block or sub-block, that a path draws on. */
    #along(path, zone) {
        return this.#rooms.filter(room => room.zone === zone && `${path}/`.startsWith(`${room.path}/`));
    }
    #obstacle(pool, path, zone, nodes) {
        if (!this.#draft.situation.means)
            return undefined;
        const lack = path !== wholeReservation(path) && this.#draft.lacks("a reservation's block");
        if (lack)
            return `${lack}. Update gcloud.`;
        const all = this.#along(path, zone);
        if (!all.some(room => room.path === path))
            return `there is no reservation ${path} in ${zone}. Check its name, and "zones".`;
        const rooms = all.filter(room => suits(room, pool));
        if (!rooms.some(room => room.path === wholeReservation(path))) {
            const held = words_list(all.flatMap(room => room.machineType ?? room.chipType ?? []));
            return `the reservation ${path} holds ${held}, not ${pool.machineType}. Choose another.`;
        }
        const troubled = rooms.find(room => room.trouble);
        if (troubled)
            return `the reservation ${troubled.path} is ${troubled.trouble}. Wait, or choose another.`;
        const full = rooms.find(room => room.free < needOf(room, pool, nodes));
        if (!full)
            return undefined;
        const mend = pool.replace === 'create-first' ? 'Use "replace: delete-first", or free some.' : 'Ask for less, or free some.';
        const needed = count(needOf(full, pool, nodes), unitOf(full));
        return `the reservation ${full.path} is left with room for ${count(Math.max(0, full.free), unitOf(full))} in ${zone}, where the plan needs another ${needed}. ${mend}`;
    }
}
function suits({ machineType, chipType }, pool) {
    if (!chipType)
        return machineType === undefined || machineType === pool.machineType;
    return (pool.machineType.startsWith(`${chipType}-`) || chipType === (deviceIn(pool)?.accelerator ?? pool.accelerator?.type));
}
function needOf(room, pool, nodes) {
    return nodes * (room.chipType ? (chipsOfNode(pool.machineType, pool.accelerator)?.perNode ?? 1) : 1);
}
function unitOf(room) {
    return room.chipType ? 'chip' : 'node';
}

;// CONCATENATED MODULE: ./src/gke/diff/diff.ts














/** What it takes to make the cluster match the file. No I/O. */
function diff(situation, scope) {
    const draft = new Draft(situation);
    const ledger = new Ledger(draft);
    const builder = new Builder(draft, ledger);
    const rosters = rostersIn(draft, scope);
    if (!scope.destroy)
        checkAdoptions(draft, pool => scope.includes(pool));
    for (const roster of rosters)
        if (roster.pool)
            checkPool(draft, ledger, roster.pool, roster);
    // The ledger must hear of all that is given back before anything is taken.
    for (const roster of rosters)
        planSurplusAndKept(draft, ledger, roster, rosters);
    for (const roster of rosters)
        builder.planReleases(roster);
    for (const { pool, kept } of rosters)
        if (pool)
            for (const { live } of kept)
                reserveGrowth(draft, ledger, pool, live);
    for (const roster of rosters)
        builder.plan(roster);
    const built = [...builder.built.values()].flat();
    checkWhatIsLeft(draft, rosters, built.map(pool => pool.machineType));
    if (situation.cluster.xpk && (scope.whole || draft.changes.length > 0))
        planXpkResources(draft, rosters, built);
    const pools = rosters.map(roster => outlineOf(draft, roster, builder.built.get(roster.name) ?? []));
    const { changes, skipped, warnings, problems, questions } = draft;
    return { plan: { changes, pools, skipped, warnings: [...warnings] }, problems: [...problems], questions };
}
function rostersIn(draft, scope) {
    const { owner, cluster, world } = draft.situation;
    const groups = [...groupByPool(owner, cluster, world.cluster.nodePools, !scope.destroy)];
    return groups
        .filter(([name]) => scope.includes(name))
        .map(([name, lives]) => {
        const newer = lives.filter(hasNewerMarks).map(live => live.name);
        if (newer.length > 0)
            draft.refuse(name, [], `a newer release of nodepool marked ${words_list(newer, { most: 3 })}. Use that release.`);
        const pool = scope.destroy ? undefined : cluster.pools.find(each => each.name === name);
        const roster = rosterOf(draft.situation, name, pool, lives);
        const unsettled = lives.filter(live => ['PROVISIONING', 'STOPPING'].includes(live.status));
        if (unsettled.length === 0)
            return roster;
        // Until it is known how that ends, nothing can be said of the other slices either.
        for (const live of unsettled)
            draft.skip(name, live.name, `GKE is still ${live.status === 'STOPPING' ? 'deleting' : 'creating'} it`);
        return { name, kept: membersOf(roster), rebuilt: [], surplus: [], missing: 0 };
    });
}
function planSurplusAndKept(draft, ledger, roster, all) {
    const { cluster, world } = draft.situation;
    const growing = all.flatMap(({ pool, kept, rebuilt, missing }) => {
        const waitsForNew = pool === roster.pool && pool?.replace === 'create-first';
        const grows = pool && (missing + rebuilt.length > 0 || kept.some(({ live }) => growthOf(draft, pool, live) > 0));
        return grows && !waitsForNew ? [pool] : [];
    });
    const isAwaited = (live) => growing.some(pool => sharesReservation(pool, live, cluster.project));
    for (const member of roster.surplus) {
        const early = isAwaited(member.live);
        if (early)
            ledger.give(member.live, nodesPerZone(world, member.live));
        planRemoval(draft, roster, member, early ? 'release' : 'retire');
    }
    if (!roster.pool)
        return;
    for (const member of roster.kept) {
        const shrinkage = -growthOf(draft, roster.pool, member.live);
        const early = shrinkage > 0 && isAwaited(member.live);
        if (early)
            ledger.give(member.live, shrinkage);
        planKept(draft, roster.pool, member, early ? 'release' : 'change');
    }
}
function checkWhatIsLeft(draft, rosters, newMachines) {
    const { cluster, world } = draft.situation;
    const going = new Set(rosters.flatMap(({ rebuilt, surplus }) => [...rebuilt, ...surplus]).map(({ live }) => live));
    const left = [
        ...world.cluster.nodePools.filter(live => !going.has(live)).map(live => live.config.machineType),
        ...newMachines,
    ];
    if (newMachines.length > 0 && left.length > MOST_POOLS) {
        draft.refuseAt(['pools'], `${cluster.name}: with those that are not in this file, the cluster would have ${left.length} node pools, over GKE's limit of 1,000.`);
    }
    if (going.size > 0 && left.every(machineType => tpuFamilyOf(machineType))) {
        draft.warnings.add(`${cluster.name}: no pool without TPUs is left, and the cluster's own pods, such as DNS, need one.`);
    }
}

// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(4434);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
;// CONCATENATED MODULE: ./src/gke/gcloud/environment.ts
/** What gcloud needs to find itself, its login and the network. The run's own secrets are not among it. */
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

;// CONCATENATED MODULE: ./src/gke/gcloud/gcloud.ts






// A gcloud process takes about 100 MB, so the bounds are shared by all clusters. Changes have their own, as gcloud
// sits out a 429 for half a minute and would starve the poller.
const reading = (0,p_limit/* default */.A)(4);
const changing = (0,p_limit/* default */.A)(3);
const CALL_TIMEOUT_MS = 300_000;
const READ_ATTEMPTS = 3;
/** The one place where gcloud is run. Failures are thrown as `GcloudError`. */
class Gcloud {
    #options;
    #installation;
    constructor(options) {
        this.#options = options;
        options.redactor.add(options.env.CLOUDSDK_AUTH_ACCESS_TOKEN);
    }
    /** Runs a command that changes nothing, again if Google's side fails. `fields` is a projection for `--format`. */
    async read(args, reply, fields) {
        const format = fields ? `--format=json(${fields})` : '--format=json';
        for (let attempt = 1;; attempt++) {
            try {
                return this.#parse(args, await reading(() => this.#run([...args, format])), reply);
            }
            catch (error) {
                if (!(error instanceof GcloudError) || error.kind !== 'passing' || attempt === READ_ATTEMPTS)
                    throw error;
                await this.#options.clock.sleep(attempt * 2000);
            }
        }
    }
    /** Runs a command that changes something, once. Gives undefined if `stop` came while it waited for its turn. */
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
    /** The access token of gcloud's login. The redactor is told of it. */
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
        // A Compute list that was refused prints [] and exits 0, and only this warning tells it from an empty one.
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
            const output = cause instanceof errors/* ZodError */.G ? core_errors/* prettifyError */.S1(cause) : undefined;
            throw new errors_UserError(`${this.#options.where}: "gcloud ${command}" gave a reply that cannot be read. Update gcloud.`, { cause, output });
        }
    }
}

;// CONCATENATED MODULE: ./src/gke/observe/means.ts








async function readMeans(gcloud, cluster, world, questions) {
    const placed = questions.creating.some(pool => deviceIn(pool)?.placement === 'workload-policy');
    const reads = [
        gcloud.installation(),
        questions.versions ? readVersions(gcloud, cluster, world) : Promise.resolve([]),
        readRooms(gcloud, cluster, questions),
        placed ? readPolicies(gcloud, cluster) : Promise.resolve(new Map()),
        readObjections(gcloud, questions.creating),
    ];
    await allOrReport(reads);
    const [installation, versions, rooms, policies, objections] = await Promise.all(reads);
    return { gcloud: installation, versions, rooms, policies, objections };
}
async function readVersions(gcloud, cluster, world) {
    const config = await gcloud.read(['container', 'get-server-config', ...locationFlags(cluster)], serverConfig);
    const own = config.channels.find(({ channel }) => channel === world.cluster.releaseChannel.channel);
    return own?.validVersions ?? config.validNodeVersions;
}
async function readRooms(gcloud, { project }, questions) {
    const named = new Map(questions.reservations.map(each => [`${each.zone} ${each.path}`, each]));
    const reads = [...named.values()].map(async ({ path, zone }) => {
        if (path !== wholeReservation(path) && !supports(await gcloud.installation(), "a reservation's block"))
            return [];
        return describeReservation(gcloud, project, zone, path).catch(unless('not-found'));
    });
    // The list only makes an error more helpful, so it may be denied.
    if (questions.allReservations)
        reads.push(listReservations(gcloud, project).catch(unless('permission')));
    const rooms = (await allOrReport(reads)).flat();
    return [...new Map(rooms.map(room => [`${room.zone} ${room.path} ${room.chipType}`, room])).values()];
}
function unless(kind) {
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
/** gcloud has no dry run. With one flag that it cannot know, it parses the others and stops before any request. */
async function readObjections(gcloud, pools) {
    const unknowable = '--only-parse-these-flags';
    const asks = pools
        .filter(pool => pool.extraArgs.length > 0)
        .map(async (pool) => {
        const track = pool.hostMaintenanceInterval ? ['beta'] : [];
        const command = [...track, 'container', 'node-pools', 'create', pool.name, ...pool.extraArgs, unknowable];
        try {
            await gcloud.read(command, schemas/* unknown */.L5J());
            return [];
        }
        catch (error) {
            if (!(error instanceof GcloudError) || error.kind !== 'usage')
                throw error;
            const objection = error.reason.replace(new RegExp(` ${unknowable}.*`), '');
            return objection === 'unrecognized arguments:' ? [] : [[pool.name, objection]];
        }
    });
    return new Map((await allOrReport(asks)).flat());
}

;// CONCATENATED MODULE: ./src/gke/status.ts






function statusOf(owner, cluster, world) {
    const warnings = world.sizesUnread ? [world.sizesUnread] : [];
    const resources = [...groupByPool(owner, cluster, world.cluster.nodePools, true)].flatMap(([pool, lives]) => {
        const present = lives.map((live) => {
            const [nodes, chips] = [nodeCountOf(world, live), chipsOfPool(live)];
            const unfinished = hasUnfinishedUpgrade(world.operations, live.name);
            if (live.status.includes('ERROR'))
                warnings.push(`${cluster.name}/${pool} ${live.name}: ${troubleOf(live)}`);
            if (unfinished)
                warnings.push(`${cluster.name}/${pool} ${live.name}: its last upgrade stopped half way.`);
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
    const names = Array.from({ length: pool.slices ?? 1 }, (_, index) => plainName(pool, index));
    const blank = { pool: name, state: 'not created', healthy: false, version: null, nodes: 0, accelerators: null };
    return names
        .filter(each => !present.some(other => other.name === each))
        .slice(0, Math.max(0, names.length - present.length))
        .map(each => ({ ...blank, name: each, machine: pool.machineType }));
}

;// CONCATENATED MODULE: ./src/gke/upgrades.ts



const RELEASE_NOTES = 'https://cloud.google.com/kubernetes-engine/docs/release-notes';
/** The versions to write into the file, so that pools that lag the control plane catch up with it. */
function raisesFor(owner, cluster, live, scope) {
    const to = live.currentMasterVersion;
    const groups = groupByPool(owner, cluster, live.nodePools, false);
    const lagging = cluster.pools.flatMap(pool => {
        const [oldest = to] = (groups.get(pool.name) ?? []).map(({ version }) => version).sort(compareGkeVersions);
        const lags = [oldest, pool.version ?? cluster.version ?? ''].every(version => compareGkeVersions(version, to) < 0);
        return lags && scope.includes(pool.name) ? [{ pool, oldest }] : [];
    });
    const raise = (pool, from) => ({
        cluster: cluster.name,
        pool,
        from,
        to,
        releaseNotes: RELEASE_NOTES,
    });
    // The cluster's version moves all who follow it, so it is raised only if all of them are in scope.
    const followers = cluster.pools.filter(pool => pool.version === undefined);
    const shared = scope.whole && followers.every(pool => scope.includes(pool.name));
    const [oldestFollower] = lagging
        .flatMap(({ pool, oldest }) => (shared && !pool.version ? [oldest] : []))
        .sort(compareGkeVersions);
    const own = lagging.filter(({ pool }) => (pool.version || !shared) && !(cluster.pathways && pool.name === PATHWAYS_POOL));
    return [
        ...(oldestFollower ? [raise(null, cluster.version ?? oldestFollower)] : []),
        ...own.map(({ pool, oldest }) => raise(pool.name, pool.version ?? oldest)),
    ];
}

;// CONCATENATED MODULE: ./src/gke/provider.ts













const SETTLING = { timeoutMs: 120_000, everyMs: 5000 };
class GkeProvider {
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
        const world = await this.#observeSettled(scope);
        if (world.cluster.autopilot.enabled) {
            throw new errors_UserError(`${context.locate([])}: ${cluster.name} is an Autopilot cluster, whose nodes only GKE can manage. Use a Standard cluster.`);
        }
        const xpkResources = cluster.xpk ? await new XpkConfigMap(gcloud, cluster, world.cluster).read() : undefined;
        const situation = { ...context, cluster, world, xpkResources };
        const sketch = diff(situation, scope);
        const isQuiet = sketch.plan.changes.length + sketch.problems.length === 0;
        const { plan, problems } = isQuiet
            ? sketch
            : diff({ ...situation, means: await readMeans(gcloud, cluster, world, sketch.questions) }, scope);
        if (problems.length > 0)
            throw new errors_UserError(problems.join('\n'));
        return { plan, apply: run => applyChanges(plan.changes, situation, gcloud, context, run) };
    }
    /** GKE has nowhere to keep a lock. It runs one operation on a pool at a time, and two runs choose the same names. */
    async lock() {
        return async () => { };
    }
    async status() {
        return statusOf(this.#context.owner, this.#cluster, await observe(this.#gcloud, this.#cluster));
    }
    async findUpgrades(scope) {
        return raisesFor(this.#context.owner, this.#cluster, await describeCluster(this.#gcloud, this.#cluster), scope);
    }
    async grantAccess() {
        return accessTo(this.#cluster.name, await describeCluster(this.#gcloud, this.#cluster));
    }
    /** The kubeconfig holds no credential, so there is nothing to end. */
    async revokeAccess() { }
    /** Gives operations on our pools, such as those of a run that was cut off, a while to end. */
    async #observeSettled(scope) {
        const [cluster, { owner, clock, log }] = [this.#cluster, this.#context];
        const track = await this.#trackFor(scope);
        const look = () => observe(this.#gcloud, cluster, track);
        const busyIn = ({ cluster: { nodePools } }) => [...groupByPool(owner, cluster, nodePools, !scope.destroy)]
            .flatMap(([pool, lives]) => (scope.includes(pool) ? lives : []))
            .filter(live => ['PROVISIONING', 'RECONCILING', 'STOPPING'].includes(live.status))
            .map(live => live.name);
        let world = await look();
        if (busyIn(world).length === 0)
            return world;
        log.info(cluster.name, `waiting for GKE to finish with ${words_list(busyIn(world), { most: 5 })}`);
        await clock_poll(clock, SETTLING, async () => busyIn((world = await look())).length === 0 || undefined);
        return world;
    }
    /** Without the beta component, `gcloud beta` would start an installer. */
    async #trackFor(scope) {
        const pool = this.#cluster.pools.find(each => each.hostMaintenanceInterval && scope.includes(each.name));
        if (!pool || scope.destroy)
            return 'ga';
        if ((await this.#gcloud.installation()).beta)
            return 'beta';
        const place = this.#context.locate(['pools', pool.name, 'hostMaintenanceInterval']);
        throw new errors_UserError(`${place}: "hostMaintenanceInterval" needs gcloud's beta component. Run "gcloud components install beta", or remove the key.`);
    }
}

;// CONCATENATED MODULE: ./src/config/k3s-settings.ts
// What the pools file passes through to k3s: config.yaml, registries.yaml and the GPU operator's values.


const REFUSED_KEYS = [
    [['token', 'token-file', 'agent-token', 'agent-token-file'], 'nodepool keeps the token in a file on each host'],
    [['server', 'cluster-init', 'config', 'data-dir', 'private-registry'], 'nodepool sets it itself'],
    [['cluster-reset', 'cluster-reset-restore-path'], 'it would reset the cluster at every start'],
    [['disable-agent', 'disable-apiserver', 'disable-etcd', 'rootless'], 'every server must be a whole node'],
    [['datastore-endpoint'], 'the datastore is SQLite or embedded etcd'],
    [['node-name', 'with-node-id'], 'a host\'s "name" sets it'],
    [['node-ip'], 'a host\'s "nodeIp" sets it'],
    [['node-label'], 'a pool\'s "labels" sets it'],
    [['node-taint'], 'a pool\'s "taints" sets it'],
    [['etcd-s3-secret-key', 'etcd-s3-session-token', 'vpn-auth'], 'it is a secret, and the file holds none'],
];
const configKey = schemas/* string */.YjP()
    .regex(/^[a-z][-a-z0-9]*\+?$/, expecting("a k3s flag's name without its dashes, such as kubelet-arg"))
    .superRefine((key, context) => {
    const reason = REFUSED_KEYS.find(([keys]) => keys.includes(key.replace(/\+$/, '')))?.[1];
    if (reason)
        context.addIssue({ code: 'custom', message: `cannot be set here: ${reason}. Remove it.` });
});
const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()], expecting('text, a number, true or false'));
const k3sConfig = mappingOf(configKey, schemas/* union */.KCZ([scalar, schemas/* array */.YOg(scalar), schemas/* null */.chJ()], expecting('a value or a list of values'))).transform((config) => {
    return Object.fromEntries(Object.entries(config).flatMap(([key, value]) => (value === null ? [] : [[key, value]])));
});
const freeForm = mappingOf(schemas/* string */.YjP(), schemas/* json */.Pq9());
const withAuth = schemas/* object */.Ikc({ auth: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()) });
const registries = freeForm.superRefine(({ configs }, context) => {
    for (const [registry, settings] of Object.entries(configs ?? {})) {
        if (!withAuth.safeParse(settings).success)
            continue;
        const message = "is a secret, and the file holds none. Give the registry's login to pods as an imagePullSecret.";
        context.addIssue({ code: 'custom', path: ['configs', registry, 'auth'], message });
    }
});

;// CONCATENATED MODULE: ./src/config/k3s-version.ts


const k3s_version_VERSION = /^v?(\d{1,3})\.(\d{1,3})\.(\d{1,3})(?:-rc(\d{1,3}))?(?:\+k3s(\d{1,3}))?$/;
function parseK3sVersion(source) {
    const [, major, minor, patch, candidate = Infinity, build = 1] = k3s_version_VERSION.exec(source) ?? [];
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
/** Gives the release's tag. */
const k3sVersion = values_text(EXACT).transform((source, context) => {
    const version = parseK3sVersion(source);
    if (version)
        return formatK3sVersion(version);
    const cause = /^v?\d+\.\d+$/.test(source) ? ' That names a minor version: add the patch number.' : '';
    context.addIssue({ code: 'custom', message: `must be ${EXACT}, not ${show(source)}.${cause}` });
    return core_core/* NEVER */.tm;
});

;// CONCATENATED MODULE: ./src/config/k3s-keys.ts
// The keys of a k3s cluster. The validation, the JSON Schema and the reference tables all come from here.







const drain = section({
    timeout: duration.optional().describe('How long a drain may take. Default: `10m`.'),
    emptyDir: oneOf('delete', 'block').optional().describe('For pods with emptyDir data. Default: `delete`.'),
    unmanaged: oneOf('block', 'delete').optional().describe('For pods that no controller owns. Default: `block`.'),
    onTimeout: oneOf('fail', 'continue').optional().describe('When pods are left after the timeout. Default: `fail`.'),
});
const maxUnavailable = textAs('a count or a percentage, such as 2 or 25%', source => {
    if (/^[1-9]\d{0,3}$/.test(source))
        return { count: Number(source) };
    return /^([1-9]\d?|100)%$/.test(source) ? { percent: Number.parseInt(source) } : undefined;
});
const rollout = section({
    maxUnavailable: maxUnavailable.optional().describe('Nodes that may be down at once: `2` or `25%`. Default: 1.'),
    drain: schemas/* union */.KCZ([flag, drain], expecting('false, or a mapping with timeout, emptyDir, unmanaged and onTimeout'))
        .optional()
        .describe('How a node is drained before it restarts or goes; `false` for not at all.'),
})
    .optional()
    .describe('How disruptive changes move through the pool.');
const SERVER_KEYS = {
    hosts: listOf(host).describe('Its machines.'),
    ssh: ssh,
    labels: labels,
    taints: taints,
    rollout,
};
const k3s_keys_POOL_KEYS = {
    ...SERVER_KEYS,
    config: k3sConfig.optional().describe("Keys of k3s's `config.yaml` for its agents."),
    version: k3sVersion.optional().describe('An older release, to hold the pool behind its servers.'),
    renamedFrom: renamedFrom,
};
const gpuOperator = section({
    operatorVersion: values_text('an exact chart version, such as v26.3.0', /^v?\d+\.\d+\.\d+$/)
        .optional()
        .describe("The version of the NVIDIA GPU Operator's chart."),
    values: freeForm.optional().describe('Helm values, merged over ours.'),
    timeout: duration.optional().describe('How long its nodes may take to offer their GPUs. Default: `15m`.'),
});
const k3s_keys_CLUSTER_KEYS = {
    provider: schemas/* literal */.euz('k3s').describe('`k3s`: your own machines, over SSH.'),
    version: k3sVersion.describe('The exact k3s release: `v1.34.3+k3s1`, or `1.34.3` for the same.'),
    ssh: ssh,
    servers: schemas/* union */.KCZ([SERVER_KEYS.hosts, schemas/* strictObject */.rej(SERVER_KEYS)])
        .describe('1, 3, 5 or 7 hosts, as a list or as a pool. They run workloads too.'),
    serverConfig: k3sConfig.optional().describe("Keys of k3s's `config.yaml` for the servers."),
    pools: mappingOf(nameKey, schemas/* strictObject */.rej(k3s_keys_POOL_KEYS)).optional().describe('The pools of agents, by name.'),
    apiAddress: values_text()
        .refine(isAddress, expecting('a DNS name or an IP address, with no scheme or port'))
        .optional()
        .describe("The name or address of the API in kubeconfigs, such as a load balancer's."),
    access: oneOf('direct', 'tunnel').optional().describe('How kubeconfigs reach the API. Default: `direct`.'),
    gpu: schemas/* union */.KCZ([schemas/* literal */.euz('auto'), flag, gpuOperator], expecting('auto, false, or a mapping with operatorVersion, values and timeout'))
        .optional()
        .describe('`auto` (the default) installs the NVIDIA GPU Operator if a host has GPUs; `false` never does.'),
    airgap: flag.optional().describe('Send k3s and its images to the hosts, which then download nothing.'),
    registries: registries.optional().describe("The content of k3s's `registries.yaml`, for every node."),
    adopt: flag.optional().describe('Take over the k3s that another tool installed on these hosts.'),
    gone: listOf(values_text().refine(isNodeName, expecting("a node's name")))
        .optional()
        .describe('Names of nodes that will never answer again. They are removed without contact.'),
    channel: values_text('a k3s channel, such as stable or v1.34', /^[a-z][-a-z0-9.]{0,30}$/)
        .optional()
        .describe('The k3s channel that `upgrade` follows. Default: `stable`.'),
    renamedFrom: renamedFrom,
};

;// CONCATENATED MODULE: ./src/config/k3s-cluster.ts






/** The name of the pool that holds a k3s cluster's servers. */
const SERVERS = 'servers';
/** How many servers a cluster may have. */
const SERVER_COUNTS = [1, 3, 5, 7];
const DEFAULT_DRAIN = { timeoutMs: 600_000, emptyDir: 'delete', unmanaged: 'block', onTimeout: 'fail' };
const k3s_cluster_MOST_MINORS_BEHIND = 3;
function readK3sCluster(name, field, onHost) {
    const { ssh, serverConfig, gpu, version = '', ...keys } = field.keys(k3s_keys_CLUSTER_KEYS, 'servers', 'pools');
    const hostsOf = (list, login) => list.items().flatMap(item => {
        const own = item.parse(host);
        if (!own)
            return [];
        const whole = { ...ssh, ...login, ...own };
        onHost(whole, item, name);
        return [whole];
    });
    const servers = field.at('servers');
    const asPool = isRecord(servers.value) ? servers.within(`${name}/${SERVERS}`) : undefined;
    const serverKeys = asPool?.keys(SERVER_KEYS, 'hosts') ?? {};
    const serverList = asPool?.at('hosts') ?? servers;
    checkServerCount(name, serverList);
    const pools = [toPool(SERVERS, { ...serverKeys, config: serverConfig, hosts: hostsOf(serverList, serverKeys.ssh) })];
    for (const [poolName, entry] of namedEntries(field.at('pools'), 'pool')) {
        const pool = entry.within(`${name}/${poolName}`);
        const poolKeys = pool.keys(k3s_keys_POOL_KEYS, 'hosts');
        if (pool.at('hosts').value === undefined) {
            pool.problem(`${name}/${poolName} has no "hosts". List its machines, or write "hosts: []" to remove them all.`);
        }
        checkHeldVersion(pool.at('version'), poolKeys.version, version);
        pools.push(toPool(poolName, { ...poolKeys, hosts: hostsOf(pool.at('hosts'), poolKeys.ssh) }));
    }
    return {
        access: 'direct',
        airgap: false,
        adopt: false,
        gone: [],
        channel: 'stable',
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
    const { maxUnavailable = { count: 1 }, drain = true } = rollout;
    const { timeout = DEFAULT_DRAIN.timeoutMs, ...choices } = typeof drain === 'object' ? drain : {};
    const drainOrNot = drain !== false && { ...DEFAULT_DRAIN, ...choices, timeoutMs: timeout };
    return { name, renamedFrom, hosts, labels, taints, config, version, rollout: { maxUnavailable, drain: drainOrNot } };
}
function checkServerCount(cluster, list) {
    const servers = list.value ?? [];
    if (!Array.isArray(servers) || SERVER_COUNTS.includes(servers.length))
        return;
    const reason = servers.length > 0 && servers.length < 7 ? ', and an even number survives no more failures' : '';
    list.problem(`${cluster} has ${count(servers.length, 'server')}${reason}. List 1, 3, 5 or 7 hosts in "servers".`);
}
function checkHeldVersion(field, poolTag, clusterTag) {
    const [pool, cluster] = [parseK3sVersion(poolTag ?? ''), parseK3sVersion(clusterTag)];
    if (!pool || !cluster)
        return;
    if (compareK3sVersions(pool, cluster) > 0) {
        field.problem(`a pool cannot be newer than its servers (${clusterTag}). Raise the cluster's "version" instead.`);
    }
    else if (cluster.minor - pool.minor > k3s_cluster_MOST_MINORS_BEHIND) {
        field.problem(`a pool may be at most ${k3s_cluster_MOST_MINORS_BEHIND} minors behind its servers (${clusterTag}). Raise it.`);
    }
}

;// CONCATENATED MODULE: ./src/plan/scope.ts



const EVERYTHING = { whole: true, destroy: false, includes: () => true };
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
            throw new errors_UserError(`"${word}" could be ${words_list([only, ...others], { last: 'or' })}. Name one of them.`);
        const all = [...clusters, ...pools];
        const bare = pools.map(pool => splitTarget(pool).pool ?? '');
        const mend = didYouMean(word, [...all, ...bare]) || ` It has ${words_list(all, { most: 12 }) || 'no clusters'}.`;
        throw new errors_UserError(`${file.path} has no cluster or pool ${JSON.stringify(word.slice(0, 130))}.${mend}`);
    };
    return outermost(words.length === 0 ? clusters : words.map(resolve));
}
function poolTargets(clusters) {
    return clusters.flatMap(({ name, pools }) => pools.map(pool => target_targetOf({ cluster: name, pool: pool.name })));
}
/** Sorted, without doubles, and without pools whose cluster is there too. */
function outermost(targets) {
    const all = new Set(targets);
    return [...all].filter(target => !target.includes('/') || !all.has(splitTarget(target).cluster)).sort();
}
/** A target under its present name, then under those it had before a `renamedFrom`. */
function namesOf(clusters, target) {
    const { cluster: clusterName, pool: poolName } = splitTarget(target);
    const cluster = clusters.find(({ name }) => name === clusterName);
    const pool = cluster?.pools.find(({ name }) => name === poolName);
    const poolNames = [poolName, pool?.renamedFrom ?? poolName];
    const names = [clusterName, cluster?.renamedFrom ?? clusterName].flatMap(each => poolNames.map(name => target_targetOf({ cluster: each, pool: name })));
    return [...new Set(names)];
}
/** The part of a scope that falls on one cluster, if any does. */
function scopeOf(cluster, { targets, destroy, except = [] }) {
    const listed = (among, target) => namesOf([cluster], target).some(name => among.some(each => target_covers(each, name)));
    if (listed(except, cluster.name) || !targets.some(target => target_covers(cluster.name, target)))
        return undefined;
    return {
        whole: targets.includes(cluster.name),
        destroy,
        includes(pool) {
            const present = cluster.pools.find(({ renamedFrom }) => renamedFrom === pool)?.name ?? pool;
            const target = target_targetOf({ cluster: cluster.name, pool: present });
            return listed(targets, target) && !listed(except, target);
        },
    };
}

;// CONCATENATED MODULE: ./src/k3s/shell/scripts.ts
// All the shell that runs on a k3s host. Each path is a literal, so that the bundler copies its file.

const common = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "common.sh", 'utf8');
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
    look: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "look.sh", 'utf8'),
    mark: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "mark.sh", 'utf8'),
    preflight: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "preflight.sh", 'utf8'),
    probe: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "probe.sh", 'utf8'),
    read: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "read.sh", 'utf8'),
    secrets: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "secrets.sh", 'utf8'),
    service: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "service.sh", 'utf8'),
    snapshot: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "snapshot.sh", 'utf8'),
    stage: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "stage.sh", 'utf8'),
    uninstall: common + (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "uninstall.sh", 'utf8'),
};

;// CONCATENATED MODULE: ./src/k3s/api/kubectl.ts




/** The API was reached and said no. `reason` is its word for why, such as `NotFound`. */
class ApiRefusal extends errors_UserError {
    reason;
    constructor(reason, message) {
        super(message);
        this.reason = reason;
    }
}
/** No server's API answered. That says nothing of what the cluster holds. */
class ApiSilent extends errors_UserError {
}
const REFUSAL = /\((NotFound|Invalid|BadRequest|Conflict|AlreadyExists)\)|\bis (invalid):/;
const MOST_BYTES = 400 * 2 ** 20;
class Api {
    #cluster;
    #clock;
    #patienceMs;
    #servers;
    /** A call tries each server in turn, and goes on trying for `patienceMs`. */
    constructor(cluster, servers, clock, patienceMs) {
        this.#cluster = cluster;
        this.#servers = [...servers];
        this.#clock = clock;
        this.#patienceMs = patienceMs;
    }
    get servers() {
        return this.#servers;
    }
    /** Asks this server last from now on. */
    putLast(server) {
        this.#servers = [...this.#servers.filter(each => each !== server), server];
    }
    forget(server) {
        this.#servers = this.#servers.filter(each => each !== server);
    }
    /** Reads several paths with one command. `schema` gets their answers as a list, with null for "not found". */
    async read(paths, schema) {
        const lines = (await this.script(SCRIPTS.read, paths)).trimEnd().split('\n');
        try {
            return schema.parse(lines.map((line) => JSON.parse(line)));
        }
        catch (error) {
            throw new errors_UserError(`${this.#cluster}: the API's answer makes no sense.`, { output: lastLines(errors_messageOf(error)) });
        }
    }
    /** The command may run twice. */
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
    /** Runs a script as root on whichever server can. */
    async script(script, args, input) {
        const faults = new Map();
        const answer = await clock_poll(this.#clock, { timeoutMs: this.#patienceMs, everyMs: 1000 }, async () => {
            for (const server of this.#servers) {
                const { stdout, fault } = await attempt(server, script, args, input);
                if (fault === undefined)
                    return stdout;
                const [refusal, reason = 'Invalid'] = REFUSAL.exec(fault) ?? [];
                if (refusal)
                    throw new ApiRefusal(reason, `${this.#cluster}: ${fault}`);
                faults.set(server, `${server.where}: ${fault}`);
                this.putLast(server);
            }
            return undefined;
        });
        if (answer !== undefined)
            return answer;
        throw new ApiSilent(`${this.#cluster}: no server's API answers.`, { output: [...faults.values()].join('\n') });
    }
}
async function attempt(server, script, args, input) {
    try {
        const options = { args, input, as: 'root', repeatable: true, maxOutputBytes: MOST_BYTES };
        const { exitCode, stdout, stderr } = await server.run(script, options);
        return { stdout, fault: exitCode === 0 ? undefined : lastLines(stderr, 3) };
    }
    catch (error) {
        if (!isUnreachable(error) && !(error instanceof SshError && error.kind === 'timeout'))
            throw error;
        return { stdout: '', fault: error.reason };
    }
}
/** Gives undefined if the API refuses for this reason. */
async function kubectl_unless(reason, call) {
    try {
        return await call;
    }
    catch (error) {
        if (error instanceof ApiRefusal && error.reason === reason)
            return undefined;
        throw error;
    }
}
/** Whether this very server's API works, which on an etcd member takes the quorum. */
async function isServing(server) {
    const args = ['--request-timeout', '10s', 'get', '--raw', '/readyz'];
    return (await attempt(server, SCRIPTS.kubectl, args, undefined)).fault === undefined;
}

;// CONCATENATED MODULE: ./src/k3s/host/config-files.ts
// The files of k3s's that we write, and how k3s reads them together with everyone else's.



const FOLDER = '/etc/rancher/k3s';
const FILES = {
    /** Who the node is and how it joins. */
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
/** What cannot be read has no settings: k3s does not start with it, which shows in its service. */
function parseYaml(text) {
    try {
        return freeForm.parse((0,js_yaml/* load */.Hh)(text, { maxAliases: 0 }));
    }
    catch {
        return {};
    }
}
function parseConfig(text) {
    const isScalar = (value) => value !== null && !isRecord(value) && !Array.isArray(value);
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

;// CONCATENATED MODULE: ./src/k3s/host/mark.ts
// The world-readable file that says whose a host is. It holds no secret.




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
    name: schemas/* string */.YjP().refine(isNodeName),
    role,
    /** Another tool installed its k3s, so its unit and that tool's settings are left as they are. */
    adopted: schemas/* boolean */.zMY(),
});
function mark_unitOf(of) {
    return of === 'server' ? 'k3s' : 'k3s-agent';
}
/** Reads JSON that an earlier run stored. `what` names it, with its place, for the errors. */
function parseStored(schema, text, what) {
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        // The schema refuses it below.
    }
    if (schemas/* object */.Ikc({ formatVersion: schemas/* number */.aig().gt(1) }).safeParse(value).success) {
        throw new errors_UserError(`${what} was written by a newer nodepool. Upgrade this one.`);
    }
    const parsed = schema.safeParse(value);
    if (!parsed.success)
        throw new errors_UserError(`${what} is damaged. Remove it, then plan with "adopt: true".`);
    return parsed.data;
}
function parseMark(text, where) {
    return parseStored(mark, text, `${where}: ${MARK_FILE}`);
}

;// CONCATENATED MODULE: ./src/k3s/diff/draft.ts

function refuse(draft, message) {
    draft.problems.push(new errors_UserError(message));
}
function skip(draft, pool, resource, reason) {
    draft.skipped.push({ cluster: draft.cluster.name, pool, resource, reason });
}
/** Throws every problem at once. */
function stopAtProblems({ problems }) {
    const [only, ...others] = problems;
    if (only && others.length === 0)
        throw only;
    if (!only)
        return;
    const output = problems.flatMap(problem => problem.output ?? []).join('\n') || undefined;
    throw new errors_UserError([...new Set(problems.map(problem => problem.message))].join('\n'), { output });
}

;// CONCATENATED MODULE: ./src/k3s/api/nodes.ts

/** On a Node whose cordon is ours, and so ours to lift. */
const CORDONED = 'nodepool-action/cordoned';
/** The labels and taints that came from the pools file, and so are ours to remove. */
const MANAGED = 'nodepool-action/managed';
/** k3s answers this request with `ETCD_REMOVED`. */
const ETCD_REMOVE = 'etcd.k3s.cattle.io/remove';
const ETCD_REMOVED = 'etcd.k3s.cattle.io/removed-node-name';
const NODES = '/api/v1/nodes';
const strings = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({});
/** The API writes an empty list's items as `null` at times. */
function nodes_listOf(item) {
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
    isEtcdMember: 'node-role.kubernetes.io/etcd' in metadata.labels && !(ETCD_REMOVED in metadata.annotations),
    // GPUs that are split with MIG go by other names.
    offersGpus: Object.entries(status.allocatable).some(([name, amount]) => name.startsWith('nvidia.com/') && amount !== '0'),
}));
const nodesByName = nodes_listOf(kubeNode).transform(nodes => new Map(nodes.map(node => [node.name, node])));
function hasOurCordon(node) {
    return CORDONED in node.annotations;
}
/** Whether its kubelet reports. */
function isAlive(node) {
    return Boolean(node?.ready || node?.lacksCni);
}

;// CONCATENATED MODULE: ./src/k3s/pod-network.ts
// What a cluster's settings say about its pod network and its DNS.


function podNetworkOf(cluster, listed) {
    const servers = listed.filter(({ pool }) => pool.name === SERVERS);
    const { facts } = servers.find(each => each.facts?.k3s?.role === 'server') ?? servers[0] ?? {};
    const stated = cluster.pools.find(pool => pool.name === SERVERS)?.config ?? {};
    const config = mergeConfigs([facts?.k3s?.own ?? facts?.config ?? {}, stated]);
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
/** Ready, or as near to it as k3s can bring a node of a cluster that has its own CNI. */
function isUp(node, { ownCni }) {
    return Boolean(node?.ready || (ownCni && node?.lacksCni));
}

;// CONCATENATED MODULE: ./src/k3s/world.ts
function isOurs(mark, owner, cluster) {
    return mark?.owner === owner && (mark.cluster === cluster.name || mark.cluster === cluster.renamedFrom);
}
/** A first server whose install was cut off has no CA in its mark yet, and nobody has joined it. */
function isFounded(listed) {
    return listed.some(({ facts }) => (facts?.mark ? facts.mark.ca !== null : facts?.k3s !== undefined));
}
function sshTargetOf({ address, user, port, jump }) {
    return { address, user, port, jump };
}

;// CONCATENATED MODULE: ./src/k3s/diff/seats.ts
// Says which node each listed host is, and whether it is ours to change.









const FOREIGN_LAYOUTS = ['data-dir', 'config', 'datastore-endpoint', 'private-registry'];
const CA_CHANGED = 'its k3s has another CA than when it was marked, so it may belong to another cluster now. ' +
    'If the CA was rotated, set "adopt: true" and apply, then destroy. If not, take the host out.';
function seatsOf(draft) {
    const members = new Map(draft.world.view?.members.map(member => [member.id, member]));
    const seats = draft.world.listed.flatMap(sighting => {
        const seat = seatOf(draft, sighting);
        return seat ? [{ ...seat, member: members.get(seat.facts.mark?.id ?? '') }] : [];
    });
    checkUnique(draft, seats);
    for (const seat of seats)
        checkMarkIsItsOwn(draft, seat);
    checkOneCluster(draft, seats);
    return seats;
}
/** Whether a host that could not be looked at may simply be down. */
function isDown(fault) {
    return fault instanceof SshError && ['unreachable', 'timeout', 'output'].includes(fault.kind);
}
function seatOf(draft, { pool, host, facts, fault }) {
    const { cluster, owner, scope } = draft;
    const inScope = scope.includes(pool.name);
    if (!facts) {
        if (inScope && !isDown(fault))
            draft.problems.push(fault);
        return undefined;
    }
    const where = `${cluster.name}/${pool.name} ${host.address}`;
    const { mark, k3s } = facts;
    const ours = mark && isOurs(mark, owner, cluster) && !(mark.ca && k3s?.ca && mark.ca !== k3s.ca);
    const standing = ours ? 'ours' : mark || k3s || facts.strayK3s ? 'to-adopt' : 'blank';
    const objection = standing === 'to-adopt' ? objectionTo(draft, facts) : undefined;
    if (objection) {
        if (inScope && scope.destroy && isOurs(mark, owner, cluster))
            refuse(draft, `${where}: ${CA_CHANGED}`);
        else if (inScope && scope.destroy)
            draft.warnings.push(`${where} is not ours, so it is left alone.`);
        else if (inScope || pool.name === SERVERS)
            refuse(draft, `${where}: ${objection}`);
        return undefined;
    }
    // Its k3s may well be running, so it must not pass for one that is lost.
    if (ours && mark.stage === 'ready' && facts.strayK3s && !scope.destroy && (inScope || pool.name === SERVERS)) {
        const mend = 'Remove any other unit of k3s there, or uninstall k3s so that the host joins afresh.';
        refuse(draft, `${where}: it should have ${mark_unitOf(mark.role)}.service alone, but has ${facts.strayK3s}. ${mend}`);
    }
    const name = (ours ? mark.name : k3s && adoptedName(draft, facts, k3s)) ?? host.name ?? facts.hostname.toLowerCase();
    if (!isNodeName(host.name ?? name) && inScope && !scope.destroy) {
        refuse(draft, `${where}: ${JSON.stringify(name)} cannot name a node. Give the host a "name".`);
    }
    const role = pool.name === SERVERS ? 'server' : 'agent';
    const machine = { name: host.name ?? name, pool: pool.name, role, ssh: sshTargetOf(host), hostKey: facts.hostKey };
    const node = standing === 'blank' ? undefined : draft.world.view?.nodes.get(name);
    return { pool, host, facts, where, standing, machine, name, node };
}
function objectionTo({ cluster, owner, scope }, { mark, k3s, strayK3s, notRoot }) {
    if (!k3s && !mark) {
        return `it has somebody else's k3s (${strayK3s}), which cannot be adopted. Remove that, or take the host out.`;
    }
    if (!cluster.adopt || scope.destroy || !k3s) {
        const mend = k3s ? 'Set "adopt: true" to take it over, or take the host out.' : 'Destroy it there first.';
        if (!mark)
            return `it runs a k3s that nodepool did not install. ${mend}`;
        if (isOurs(mark, owner, cluster))
            return `its k3s has another CA than when it was marked. ${mend}`;
        const renamed = mark.owner === owner ? ` If the cluster was renamed, add "renamedFrom: ${mark.cluster}".` : '';
        return `it belongs to the cluster ${mark.cluster} of the owner ${mark.owner}. ${mend}${renamed}`;
    }
    if (notRoot)
        return `adopting it takes root. ${notRoot.reason}`;
    const odd = FOREIGN_LAYOUTS.filter(key => key in k3s.own && !String(k3s.own[key]).match(/^\/var\/lib\/rancher\/k3s\/?$/));
    if (odd.length > 0)
        return `its k3s sets ${words_list(odd)}, and nodepool only knows k3s's usual files and datastores.`;
    return k3s.ca ? undefined : 'its k3s has never joined a cluster. Uninstall it, and nodepool installs it afresh.';
}
function adoptedName({ world }, facts, k3s) {
    const stated = String(k3s.own['node-name'] ?? facts.hostname).toLowerCase();
    if (!k3s.own['with-node-id'])
        return stated;
    const isIts = ({ name, address = '' }) => name.startsWith(stated) && facts.addresses.includes(address);
    return [...(world.view?.nodes.values() ?? [])].find(isIts)?.name ?? stated;
}
function checkUnique(draft, seats) {
    const [ids, names] = [new Map(), new Map()];
    for (const seat of seats) {
        const twin = ids.get(seat.facts.mark?.id ?? '');
        const namesake = names.get(seat.machine.name) ?? names.get(seat.name);
        const concerns = (other) => [seat, other].some(each => draft.scope.includes(each.pool.name));
        if (twin) {
            refuse(draft, `${twin.where} and ${seat.where} are one machine, or copies of one disk. List it once.`);
        }
        else if (namesake && concerns(namesake) && !draft.scope.destroy) {
            const name = names.has(seat.machine.name) ? seat.machine.name : seat.name;
            refuse(draft, `${namesake.where} and ${seat.where} would both be the node "${name}". Give one a "name".`);
        }
        if (seat.facts.mark)
            ids.set(seat.facts.mark.id, seat);
        names.set(seat.name, seat).set(seat.machine.name, seat);
    }
}
/** A mark that came with a disk image must not make its host pass for a node that is running elsewhere. */
function checkMarkIsItsOwn(draft, seat) {
    const { standing, node, pool, where } = seat;
    if (standing !== 'ours' || !node || !isAlive(node) || !draft.scope.includes(pool.name))
        return;
    if (!hasTwinAtRecordedAddress(draft, seat) && couldRun(seat, node))
        return;
    const problem = `its ${MARK_FILE} is that of the node ${node.name}, which is running on another machine.`;
    const hint = 'If the file is a copy, remove it, with any copy of k3s. If the machine has just moved, plan again in a minute.';
    refuse(draft, `${where}: ${problem} ${hint}`);
}
function hasTwinAtRecordedAddress({ world }, { name, facts }) {
    const other = world.departed.get(name)?.facts;
    return other !== undefined && other.mark?.id === facts.mark?.id && other.routeAddress !== facts.routeAddress;
}
/** Whether the live Node can be this host's: it runs k3s, or did until a moment ago. */
function couldRun({ facts, member, machine }, { address }) {
    if (facts.k3s && !facts.k3s.stopped)
        return true;
    const isWhereRecorded = member !== undefined && endpointOf(member.ssh) === endpointOf(machine.ssh);
    if (!address || facts.addresses.length === 0)
        return isWhereRecorded;
    return facts.addresses.includes(address) && (isWhereRecorded || facts.k3s !== undefined);
}
function authorityOf({ facts: { k3s, mark } }) {
    return k3s?.ca ?? mark?.ca ?? undefined;
}
function checkOneCluster(draft, seats) {
    const [first, ...rest] = seats.filter(seat => authorityOf(seat) && seat.facts.mark?.ca !== null);
    const strangers = first ? rest.filter(seat => authorityOf(seat) !== authorityOf(first)) : [];
    if (strangers.length === 0)
        return checkOneDatastore(draft);
    const who = words_list(strangers.map(seat => seat.where), { most: 5 });
    refuse(draft, `${who} and ${first?.where} belong to different k3s clusters: their CAs differ. List only one cluster's hosts.`);
}
function checkOneDatastore(draft) {
    const { cluster, world } = draft;
    if (!world.split)
        return;
    const problem = `the cluster is split: the servers ${words_list(world.split.toSorted())} have the same CA but different datastores.`;
    const hint = 'Compare "k3s kubectl get nodes,pods -A" on each server. Run k3s-uninstall.sh on those with the wrong data, and they join again at the next apply.';
    refuse(draft, `${cluster.name}: ${problem} ${hint}`);
}
function isHealthy({ cluster, world }, { facts, node }) {
    return Boolean(facts.k3s?.active) && isUp(node, podNetworkOf(cluster, world.listed));
}
/** The address at which its peers reach it, or will. */
function peerAddressOf({ host, facts, node }) {
    const chosenByK3s = node?.address && facts.addresses.includes(node.address) && !facts.k3s?.node['node-ip'];
    return host.nodeIp ?? (chosenByK3s ? node.address : facts.routeAddress) ?? host.address;
}

;// CONCATENATED MODULE: ./src/k3s/diff/settings.ts
// What goes in our files on a host, and which of those settings may change.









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
/** A server does not start if it differs from the others in these, so several cannot change them one at a time. */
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
const isSame = (a, b) => json_sameJson(valuesOf(a), valuesOf(b));
const isRepeatable = (key) => /-arg$|^(disable|tls-san)$/.test(key);
function isAdopted({ standing, facts }) {
    return facts.mark?.adopted ?? standing === 'to-adopt';
}
/** All that is in force on a host, or would be with other `settings` of ours. */
function effective({ own, flags, settings: present }, settings = present) {
    return {
        ...mergeConfigs([own, settings]),
        ...Object.fromEntries(Object.entries(flags).filter(([key]) => !isRepeatable(key))),
    };
}
/** `fresh`: it gets a new k3s, so nothing that it has now counts. */
function settings_settingsOf(draft, seat, { fresh }) {
    const adopted = !fresh && isAdopted(seat);
    const own = (adopted && seat.facts.k3s?.own) || {};
    const isInForce = (key, value) => {
        const has = valuesOf(own[key.replace(/\+$/, '')]);
        return key.endsWith('+') || isRepeatable(key)
            ? has.length > 0 && valuesOf(value).every(each => has.includes(each))
            : isSame(has, value);
    };
    const { 'tls-san': stated, 'tls-san+': added, ...config } = seat.pool.config;
    const settings = Object.entries(config).filter(([key, value]) => !isInForce(key, value));
    if (seat.machine.role === 'agent')
        return Object.fromEntries(settings);
    // k3s puts the node's own address in its certificate. An adoption must not cost a restart for any other.
    const address = adopted || seat.host.address === peerAddressOf(seat) ? undefined : seat.host.address;
    const names = [...valuesOf(stated), ...valuesOf(added), ...valuesOf(draft.cluster.apiAddress), ...valuesOf(address)];
    const missing = [...new Set(names)].filter(name => !valuesOf(own['tls-san']).includes(name));
    return { ...Object.fromEntries(settings), ...(missing.length > 0 && { 'tls-san+': missing }) };
}
/** Undefined if the host's registries.yaml is right, or is someone else's and the file has none. */
function registriesChange({ cluster }, { registries: present }) {
    const wanted = cluster.registries ?? {};
    if (Object.keys(wanted).length === 0)
        return present?.ours ? {} : undefined;
    return json_sameJson(wanted, present?.content) ? undefined : wanted;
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
function checkOverridden(draft, seat, { flags, role }, settings) {
    for (const [key, value] of Object.entries(settings)) {
        if (!(key in flags) || isRepeatable(key) || isSame(flags[key], value))
            continue;
        const mend = `Remove --${key} from ${mark_unitOf(role)}.service there, or write the same value here.`;
        refuse(draft, `${keyOf(draft, seat, key)}: ${seat.name} sets "${key}" on its command line, which wins. ${mend}`);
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
function checkFixed(draft, seat, k3s, settings) {
    const several = [...(draft.world.view?.nodes.values() ?? [])].filter(node => node.isServer).length > 1;
    const [before, after] = [criticalOf(effective(k3s), several), criticalOf(effective(k3s, settings), several)];
    for (const key of changedKeys(before, after)) {
        const what = key === 'disable' ? 'whether servicelb is disabled' : `"${key}"`;
        const cluster = key in settings_FIXED ? 'a live cluster' : 'a live cluster with several servers';
        const mend = `Put it back${before[key] ? ` to ${words_list(valuesOf(before[key]))}` : ''}, or build a new cluster.`;
        refuse(draft, `${keyOf(draft, seat, key)}: ${what} cannot change on ${cluster}. ${mend}`);
    }
}
/** What a new server must have in common with one whose settings did not all come from the pools file. */
function inheritedFrom({ facts }) {
    const isShared = (key) => key in settings_FIXED || key in SHARED || key === 'disable' || key === 'disable-kube-proxy';
    return Object.fromEntries(Object.entries(facts.k3s?.own ?? {}).filter(([key]) => isShared(key)));
}
/** flannel pays no heed to `node-ip`: left to itself, it takes the default route's interface. */
function addressSettingsOf({ host: { nodeIp }, facts }) {
    const device = nodeIp && facts.otherInterfaces[nodeIp];
    return { ...(nodeIp && { 'node-ip': nodeIp }), ...(device && { 'flannel-iface': device }) };
}
function apiPortOf(config, k3s) {
    return Number((k3s ? effective(k3s) : config)['https-listen-port']) || 6443;
}
function urlOf(address, port) {
    return `https://${(0,external_node_net_.isIPv6)(address) ? `[${address}]` : address}:${port}`;
}
function dressOf({ owner, cluster }, { pool }) {
    const ours = { [OWNER_LABEL]: owner, [CLUSTER_LABEL]: cluster.name, [POOL_LABEL]: pool.name };
    return { labels: { ...pool.labels, ...ours }, taints: pool.taints };
}

;// CONCATENATED MODULE: ./src/k3s/api/gpu-operator.ts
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
/** On a Node whose `OPERANDS_LABEL` is ours, and so ours to remove. */
const OPERANDS_HELD = 'nodepool-action/gpu-operator-held';
/** The first that NVIDIA supports on k3s. */
const PINNED_VERSION = 'v26.3.0';
const VALUES = {
    // A host counts as having GPUs only if nvidia-smi works, so it has a driver.
    driver: { enabled: false },
    // GPU pools are the ones that get taints, and the chart's own tolerations know only nvidia.com/gpu.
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
/** The operator's container toolkit ends containerd to load its settings, and k3s ends with its containerd. */
function restartsK3s({ values }) {
    return !leavesContainerdAlone.safeParse(values).success;
}
const variables = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).catchall(schemas/* json */.Pq9()));
/** As Helm merges values, mappings key by key and all else replaced; but a variable of ours stays unless it is named. */
function merged(base, over) {
    const isMapping = (value) => isRecord(value);
    const entries = Object.entries(over).map(([key, value]) => {
        const under = base[key];
        const [ours, theirs] = [under, value].map(each => (key === 'env' ? variables.safeParse(each).data : undefined));
        if (ours && theirs)
            return [key, [...ours.filter(({ name }) => !theirs.some(each => each.name === name)), ...theirs]];
        return [key, isMapping(under) && isMapping(value) ? merged(under, value) : value];
    });
    return { ...base, ...Object.fromEntries(entries) };
}
/** With `reinstall`, Helm answers a failure by uninstalling, which must not befall an operator that works. */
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
/** It is retried a thousand times, so it never says that it has failed. */
const helmJob = schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ uid: schemas/* string */.YjP() }), status: schemas/* object */.Ikc({ succeeded: schemas/* number */.aig().default(0) }) })
    .transform(({ metadata, status }) => ({ uid: metadata.uid, succeeded: status.succeeded > 0 }))
    .nullable();
/** From the answers to `OPERATOR_PATHS`. */
const operator = schemas/* tuple */.PVZ([helmChart.nullable(), helmJob, nodes_listOf(schemas/* unknown */.L5J())])
    .transform(([chart, job, running]) => {
    if (!chart)
        return running.length > 0 ? 'foreign' : 'none';
    if (!(OWNER_LABEL in chart.metadata.labels))
        return 'foreign';
    const { version, valuesContent } = chart.spec;
    return { chart: { version, values: parseYaml(valuesContent) }, installed: job?.succeeded ?? true };
});

;// CONCATENATED MODULE: ./src/k3s/api/members.ts
// The ConfigMap that records how each member is reached, so that a host taken out of the file can still be found.





const MEMBERS_NAME = 'nodepool-members';
const MEMBERS = `/api/v1/namespaces/kube-system/configmaps/${MEMBERS_NAME}`;
const record = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    id: hostId,
    pool: schemas/* string */.YjP().regex(NAME),
    address: schemas/* string */.YjP().refine(isAddress),
    ssh: ssh,
});
/** On the ConfigMap from a cluster's creation until CoreDNS has been seen to run. */
const DNS_UNVERIFIED = 'nodepool-action/dns-unverified';
const membersMap = schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ annotations: strings }), data: strings }).nullable();
/** Each key is a node's name. */
function parseMembers(data, cluster) {
    return Object.entries(data)
        .filter(([name]) => isNodeName(name))
        .map(([name, text]) => {
        const what = `${cluster}: the entry "${name}" of the ConfigMap kube-system/${MEMBERS_NAME}`;
        const { id, pool, address, ssh: login } = parseStored(record, text, what);
        return { name, id, pool, ssh: { ...login, address } };
    });
}
function memberText({ id, pool, ssh: { address, user, port, jump } }) {
    return JSON.stringify({ formatVersion: 1, id, pool, address, ssh: { user, port, jump } });
}

;// CONCATENATED MODULE: ./src/k3s/host/look.ts
// One look at one host: a single command that changes nothing.








const line = schemas/* string */.YjP().max(300);
const first = (item) => schemas/* tuple */.PVZ([item], schemas/* string */.YjP()).transform(([value]) => value);
const present = schemas/* unknown */.L5J().optional().transform(Boolean);
const decode = (text = '') => Buffer.from(text, 'base64').toString();
const file = schemas/* string */.YjP().transform(decode);
const report = schemas/* object */.Ikc({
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
    ExecStart: first(schemas/* string */.YjP()).default(''),
    version: first(line).optional(),
    ca: first(checksum.or(schemas/* literal */.euz(''))).optional(),
    'restart-due': present,
    config: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    registries: first(file).optional(),
    certificate: schemas/* array */.YOg(file).default([]),
    variable: schemas/* array */.YOg(line).default([]),
    'well-known-token': present,
    end: first(schemas/* string */.YjP()),
});
async function lookAt(host, as = 'root-if-possible') {
    const options = { as, repeatable: true, timeoutMs: 360_000, maxOutputBytes: 2 ** 20 };
    const { stdout, stderr, exitCode, notRoot } = await host.run(SCRIPTS.look, options);
    if (exitCode !== 0)
        throw new SshError('failed', `cannot be looked at: ${lastLines(stderr, 3)}`, host.where);
    const { fingerprint } = await host.hostKey();
    return { ...parseLook(stdout, host.where), hostKey: fingerprint, notRoot };
}
function parseLook(output, where) {
    const lines = new Map();
    for (const [, name = '', value = ''] of output.matchAll(/^(\S+) ?(.*)$/gm)) {
        if (!lines.get(name)?.push(value))
            lines.set(name, [value]);
    }
    const parsed = report.safeParse(Object.fromEntries(lines));
    if (!parsed.success) {
        throw new SshError('failed', `its answer about "${String(parsed.error.issues[0]?.path[0])}" makes no sense.`, where);
    }
    const said = parsed.data;
    const configs = configFilesOf(said);
    const k3s = installationOf(said, configs);
    const [blocks = 0, blockSize = 0] = said.disk.split(' ').map(Number);
    return {
        hostname: said.hostname,
        machine: said.machine,
        ...addressesOf(output, said.default),
        systemd: said.systemd,
        cgroups: { version: said.cgroups.startsWith('2') ? 2 : 1, memory: said.cgroups.split(' ').includes('memory') },
        freeBytes: blocks * blockSize,
        gpus: said.gpu.filter(Boolean),
        gpuFault: said['gpu-fault']?.slice(0, 200),
        gpuHung: said['gpu-hung'],
        firewall: firewallOf(said),
        appArmorSystem: said.apparmor?.trim(),
        config: mergeConfigs(configs.filter(({ name }) => !name.includes('-nodepool')).map(({ config }) => config)),
        mark: said.mark === undefined ? undefined : parseMark(said.mark, where),
        k3s,
        strayK3s: k3s ? undefined : said.units ? `the unit ${said.units.replaceAll(' ', ' and ')}` : said.binary,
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
function firewallOf(said) {
    const [name, wasRead] = said.firewall?.split(' ') ?? [];
    return name ? { name, allows: wasRead ? said['firewall-allows'] : undefined } : undefined;
}
function configFilesOf(said) {
    return said.config.map(entry => {
        const at = entry.lastIndexOf(' ');
        return { name: entry.slice(0, at), config: parseConfig(decode(entry.slice(at + 1))) };
    });
}
function installationOf(said, configs) {
    if (said.units !== 'k3s' && said.units !== 'k3s-agent')
        return undefined;
    const ours = (path) => configs.find(({ name }) => name === external_node_path_.posix.basename(path))?.config ?? {};
    const others = configs.filter(({ name }) => name !== external_node_path_.posix.basename(FILES.settings)).map(({ config }) => config);
    const flags = parseFlags(/argv\[\]=(.*?) ; /.exec(said.ExecStart)?.[1]?.split(' ') ?? []);
    const ends = said.certificate.flatMap(endOf);
    return {
        role: said.units === 'k3s' ? 'server' : 'agent',
        version: said.version,
        active: said.ActiveState === 'active',
        stopped: said.ActiveState === 'inactive' || said.ActiveState === 'failed',
        secondsSinceStart: Number(said.age),
        restartDue: said['restart-due'],
        ca: said.ca || undefined,
        flags,
        own: mergeConfigs([variablesOf(said.variable), ...others, flags]),
        node: ours(FILES.node),
        settings: ours(FILES.settings),
        registries: said.registries === undefined
            ? undefined
            : { ours: isWrittenByUs(said.registries), content: parseYaml(said.registries) },
        certificatesEnd: ends.length > 0 ? Math.min(...ends) : undefined,
        wellKnownToken: said['well-known-token'],
    };
}
/** `K3S_NODE_NAME='a'` is `node-name: a`. */
function variablesOf(lines) {
    const pairs = lines.map(text => /^K3S_(\w+?)(?:_FILE)?=["']?([^"']*)/.exec(text) ?? []);
    return Object.fromEntries(pairs.map(([, key = '', value = '']) => [key.toLowerCase().replaceAll('_', '-'), value]));
}
function endOf(pem) {
    try {
        return [Date.parse(new external_node_crypto_.X509Certificate(pem).validTo)];
    }
    catch {
        // k3s rewrites its certificates as it starts.
        return [];
    }
}

;// CONCATENATED MODULE: ./src/k3s/split-cluster.ts
// Finds servers that share a CA but no longer a datastore, as after a restore that went wrong on one of them.




const KUBE_SYSTEM = '/api/v1/namespaces?fieldSelector=metadata.name%3Dkube-system';
/** A server that has left the others still looks Ready to them for about this long. */
const NODE_GRACE_SECONDS = 60;
const datastore = schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ resourceVersion: coerce/* bigint */.o() }) })
    .transform(({ metadata }) => ({ revision: metadata.resourceVersion }))
    .and(nodes_listOf(schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ uid: schemas/* string */.YjP() }) })).transform(([only]) => ({ id: only?.metadata.uid })));
/** The addresses of two such servers. It asks nothing while the API shows every running server as a live member. */
async function findSplit(site, running, view) {
    const servers = running.filter(({ facts }) => facts?.mark?.stage !== 'removing');
    const isAccountedFor = ({ facts }) => {
        const node = view.nodes.get(facts?.mark?.name ?? '');
        return isAlive(node) && node?.isEtcdMember && (facts?.k3s?.secondsSinceStart ?? 0) > NODE_GRACE_SECONDS;
    };
    if (servers.length < 2 || servers.every(isAccountedFor))
        return undefined;
    // Datastores from one snapshot have the same id. But the revision of a single one never falls, whichever server is
    // asked, so going round the servers and back to the start must find a fall if there are two.
    const answers = [];
    const ask = async (server) => {
        const answer = await readDatastore(site, server);
        if (answer)
            answers.push({ ...answer, server });
    };
    for (const server of servers)
        await ask(server);
    if (answers[0] && answers.length > 1)
        await ask(answers[0].server);
    for (const [index, next] of answers.entries()) {
        const previous = answers[index - 1];
        if (previous && (previous.id !== next.id || previous.revision > next.revision)) {
            return [previous.server.host.address, next.server.host.address];
        }
    }
    return undefined;
}
async function readDatastore(site, { host }) {
    const api = new Api(site.cluster.name, [site.connect(host, SERVERS)], site.clock, 0);
    try {
        // A server that is cut off from etcd's quorum never answers.
        return datastore.parse(JSON.parse(await api.kubectl(['--request-timeout', '5s', 'get', '--raw', KUBE_SYSTEM])));
    }
    catch (error) {
        if (error instanceof ApiSilent)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/k3s/observe.ts
// Looks at a cluster: one command on each host, and one more on a server.













const LOOKS_AT_ONCE = 200;
/** For this long after k3s has started, an API that is silent or a Node that lags is no fault yet. */
const SETTLING_SECONDS = 30;
/** `api` is the way to the server that answered. */
async function observe_observe(site) {
    const listed = await lookAtPools(site, site.cluster.pools);
    const api = apiOf(site, listed);
    const seen = isFounded(listed) ? await survey(site, api, listed) : {};
    const departed = await lookAtDeparted(site, listed, seen.view);
    const split = seen.view && (await findSplit(site, runningServers(site, listed), seen.view));
    return { world: { listed, departed, ...seen, split, now: site.clock.now() }, api };
}
function lookAtPools(site, pools) {
    const limit = (0,p_limit/* default */.A)(LOOKS_AT_ONCE);
    const hosts = pools.flatMap(pool => pool.hosts.map(host => ({ pool, host })));
    return Promise.all(hosts.map(async ({ pool, host }) => ({ pool, host, ...(await limit(look, site.connect(host, pool.name))) })));
}
async function look(host, as) {
    try {
        return { facts: await lookAt(host, as) };
    }
    catch (error) {
        if (error instanceof errors_UserError)
            return { fault: error };
        throw error;
    }
}
function serversAmong(site, listed) {
    const { owner, cluster } = site;
    return listed.filter(({ facts }) => facts?.k3s?.role === 'server' && (cluster.adopt || isOurs(facts.mark, owner, cluster)));
}
function runningServers(site, listed) {
    return serversAmong(site, listed).filter(({ facts }) => facts?.k3s?.active && !facts.notRoot);
}
function apiOf(site, listed) {
    const running = runningServers(site, listed);
    // A server that is half joined or half removed may know less than the others.
    const rank = ({ facts }) => Number(facts?.mark?.stage !== 'ready');
    const servers = running.sort((a, b) => rank(a) - rank(b)).map(({ host, pool }) => site.connect(host, pool.name));
    return new Api(site.cluster.name, servers, site.clock, 0);
}
async function survey(site, api, listed) {
    if (api.servers.length === 0) {
        const refusal = serversAmong(site, listed).find(({ facts }) => facts?.notRoot)?.facts?.notRoot;
        if (refusal)
            throw refusal;
        return { silence: new ApiSilent(`${site.cluster.name}: k3s runs on none of its servers that answer.`) };
    }
    const young = listed.flatMap(({ facts }) => facts?.mark && facts.k3s?.active && facts.k3s.secondsSinceStart < SETTLING_SECONDS
        ? { ...facts.mark, ...facts.k3s, name: facts.mark.name }
        : []);
    const withOperator = site.cluster.gpu !== false && listed.some(({ facts }) => facts?.gpus.length);
    const network = podNetworkOf(site.cluster, listed);
    let seen = {};
    const secondsLeft = Math.max(0, ...young.map(each => SETTLING_SECONDS - each.secondsSinceStart));
    await clock_poll(site.clock, { timeoutMs: secondsLeft * 1000, everyMs: 1000 }, async () => {
        seen = await readView(site, api, withOperator);
        const hasSettled = ({ name, version, stage }) => {
            const node = seen.view?.nodes.get(name);
            return stage === 'removing' || (isUp(node, network) && node?.version === version);
        };
        return young.every(hasSettled) || undefined;
    });
    return seen;
}
async function readView(site, api, withOperator) {
    const paths = [NODES, MEMBERS, ...(withOperator ? OPERATOR_PATHS : [])];
    const answers = schemas/* tuple */.PVZ([nodesByName, membersMap], schemas/* unknown */.L5J()).transform(([nodes, members, ...rest]) => ({
        nodes,
        members: members?.data ?? {},
        dnsUnverified: DNS_UNVERIFIED in (members?.metadata.annotations ?? {}),
        operator: withOperator ? operator.parse(rest) : 'none',
    }));
    try {
        const read = await api.read(paths, answers);
        return { view: { ...read, members: parseMembers(read.members, site.cluster.name) } };
    }
    catch (error) {
        if (error instanceof ApiSilent)
            return { silence: error };
        throw error;
    }
}
async function lookAtDeparted(site, listed, view) {
    const ids = new Set(listed.map(({ facts }) => facts?.mark?.id));
    const endpoints = new Set(listed.map(({ host }) => endpointOf(host)));
    const departed = (view?.members ?? []).filter(({ name, id, ssh }) => {
        // A live member whose mark is listed at another address has moved there, unless it still answers at this one.
        const mayBeThere = !ids.has(id) || isAlive(view?.nodes.get(name));
        return mayBeThere && !endpoints.has(endpointOf(ssh)) && !site.cluster.gone.includes(name);
    });
    // The address comes from the cluster, not from the file, so no sudo password goes there before its mark is seen.
    const limit = (0,p_limit/* default */.A)(LOOKS_AT_ONCE);
    const looks = departed.map(async ({ name, pool, ssh }) => {
        return [name, await limit(look, site.connect(ssh, pool), 'user')];
    });
    return new Map(await Promise.all(looks));
}

;// CONCATENATED MODULE: ./src/k3s/access.ts
// Admin tokens that expire. Each is bound to a Secret of its own, so deleting that Secret revokes it and no other.










const ACCOUNT = 'nodepool-admin';
const NAMESPACE = 'kube-system';
const GRANT = 'nodepool-action/grant';
/** In seconds since 1970. */
const EXPIRES = 'nodepool-action/expires';
/** Kubernetes issues nothing shorter. */
const LEAST_SECONDS = 600;
const tokenRequest = schemas/* object */.Ikc({
    status: schemas/* object */.Ikc({ token: schemas/* string */.YjP().regex(/^[-\w.]+$/), expirationTimestamp: iso/* datetime */.w$() }),
});
async function grantAccess(site, expiresMs) {
    const { cluster, clock, redactor } = site;
    const { api, servers, listed } = await reachServers(site);
    const grant = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const seconds = Math.max(LEAST_SECONDS, Math.ceil(expiresMs / 1000));
    const now = Math.floor(clock.now() / 1000);
    const objects = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objectsOf(grant, now + seconds) });
    const said = await api.script(SCRIPTS.grant, [ACCOUNT, secretOf(grant), `${seconds}s`, `${EXPIRES}<${now}`], objects);
    const { status, certificateAuthority } = parseGrant(said, cluster.name);
    redactor.add(status.token);
    const [server] = servers.filter(({ host }) => site.connect(host, SERVERS) === api.servers[0]);
    const port = apiPortOf({}, server?.facts.k3s);
    const user = { kind: 'token', token: status.token, expiresAt: status.expirationTimestamp, grant };
    const access = { cluster: cluster.name, certificateAuthority, user };
    if (cluster.access === 'direct' && server)
        return { ...access, server: urlOf(await addressOf(site, server), port) };
    const keys = await Promise.all(listed.map(({ host }) => site.connect(host, SERVERS).knownHosts()));
    const tunnel = {
        servers: listed.map(({ host }) => sshTargetOf(host)),
        port,
        knownHosts: keys.join(''),
    };
    return { ...access, server: urlOf('127.0.0.1', port), tunnel };
}
async function revokeAccess(site, grant) {
    if (grant !== undefined && !/^[0-9a-f]{16}$/.test(grant)) {
        throw new errors_UserError(`${JSON.stringify(grant.slice(0, 40))} is not a grant: that is 16 hex digits.`);
    }
    const { api } = await reachServers(site);
    await api.kubectl(['delete', 'secrets', '--namespace', NAMESPACE, '--selector', grant ? `${GRANT}=${grant}` : GRANT]);
}
async function reachServers(site) {
    const { cluster, owner, clock } = site;
    const listed = await lookAtPools(site, cluster.pools.filter(pool => pool.name === SERVERS));
    const servers = listed.filter((each) => {
        return (isOurs(each.facts?.mark, owner, cluster) &&
            each.facts?.mark?.stage === 'ready' &&
            each.facts.k3s?.role === 'server');
    });
    if (servers.length === 0) {
        throw (listed.find(each => each.fault)?.fault ??
            new errors_UserError(`${cluster.name} is not installed or adopted yet. Apply it first.`));
    }
    const running = servers.toSorted((a, b) => Number(b.facts.k3s?.active) - Number(a.facts.k3s?.active));
    return {
        api: new Api(cluster.name, running.map(({ host }) => site.connect(host, SERVERS)), clock, 10_000),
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
function parseGrant(said, cluster) {
    try {
        const at = said.indexOf('{');
        // Only what parses as a certificate is passed on.
        const certificates = said
            .slice(0, at)
            .split(/(?=-----BEGIN)/)
            .map(pem => new external_node_crypto_.X509Certificate(pem).toString());
        return { ...tokenRequest.parse(JSON.parse(said.slice(at))), certificateAuthority: certificates.join('') };
    }
    catch {
        // The parser's own message could quote the token.
        throw new errors_UserError(`${cluster}: its server did not answer with a CA and a token.`);
    }
}
/** The first of a server's addresses that its certificate names. */
async function addressOf(site, { host, facts }) {
    const { apiAddress, name } = site.cluster;
    const own = host.nodeIp ?? facts.routeAddress ?? [];
    const candidates = apiAddress ? [apiAddress] : [(await resolveRoute(host, site.env)).hostname, own].flat();
    for (const address of new Set(candidates)) {
        const args = ['--tls-server-name', address, '--request-timeout', '20s', 'get', '--raw', '/version'];
        const { exitCode } = await site.connect(host, SERVERS).run(SCRIPTS.kubectl, { args, as: 'root', repeatable: true });
        if (exitCode === 0)
            return address;
    }
    const mend = 'Set "apiAddress" to the address to use, and apply; or set "access: tunnel".';
    throw new errors_UserError(`${name}: the certificate of its API does not name ${candidates[0]}. ${mend}`);
}

;// CONCATENATED MODULE: ./src/k3s/api/workloads.ts
// What a drain would meet and a deletion would take.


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
/** A drain leaves the pods of DaemonSets and of the kubelet itself. */
const drainablePods = nodes_listOf(pod).transform(pods => pods.filter(({ controller }) => controller !== 'DaemonSet' && controller !== 'Node'));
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
const workloads = schemas/* tuple */.PVZ([drainablePods, nodes_listOf(budget), nodes_listOf(volume)])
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

;// CONCATENATED MODULE: ./src/k3s/diff/agenda.ts
function allTasks({ adoptions, joins, updates, conversions, removals, gpus, dns }) {
    return [...adoptions, ...joins, ...updates, ...conversions, ...removals, ...gpus, ...dns];
}
/** Every node that goes, with the task that it belongs to. */
function removalsOf({ removals, joins }) {
    return [
        ...removals.map(task => ({ task, removal: task.work })),
        ...joins.flatMap(task => (task.work.replaces ? [{ task, removal: task.work.replaces }] : [])),
    ];
}

;// CONCATENATED MODULE: ./src/k3s/diff/network.ts
// Whether the cluster can run a pod: its CNI, its hosts' firewalls, and the wait for CoreDNS after an install.



const COREDNS = 'coredns';
const repelsCoreDns = ({ key, effect }) => effect !== 'PreferNoSchedule' &&
    key !== 'CriticalAddonsOnly' &&
    !(key === 'node-role.kubernetes.io/control-plane' && effect === 'NoSchedule');
/** An install waits for CoreDNS with no change of its own. Until such a wait has succeeded, later plans show one. */
function dnsTasks(draft, seats, joins) {
    const { cluster, scope, world } = draft;
    const isInstall = joins.some(({ work }) => work.founds);
    if (!podNetworkOf(cluster, world.listed).startsDns || !(isInstall || world.view?.dnsUnverified)) {
        return { awaitsDns: false, dns: [] };
    }
    const nodes = seats.filter(seat => seat.node ?? scope.includes(seat.pool.name));
    if (nodes.every(seat => seat.pool.taints.some(repelsCoreDns))) {
        draft.warnings.push(`${cluster.name}: every node has a taint that keeps CoreDNS off it, so the cluster has no DNS.`);
        return { awaitsDns: false, dns: [] };
    }
    const summary = 'wait until it runs: this cluster has not run a pod yet';
    const task = { pool: null, resource: COREDNS, action: 'repair', impact: 'none', summary, work: {} };
    return { awaitsDns: true, dns: isInstall ? [] : [task] };
}
/** Whether the cluster has its own CNI, and that has not been installed on any node. */
function awaitsCni({ cluster, world }) {
    return (podNetworkOf(cluster, world.listed).ownCni && ![...(world.view?.nodes.values() ?? [])].some(node => node.ready));
}
function networkWarnings(draft, seats) {
    const { cluster, world } = draft;
    const { ownCni, podRanges, serviceRanges } = podNetworkOf(cluster, world.listed);
    if (ownCni)
        return cniWarnings(draft, seats);
    const blocking = seats.filter(({ facts: { firewall, k3s } }) => {
        // Rules that could not be read are worth a warning only before the install.
        return firewall && (firewall.allows ? !podRanges.every(range => network_allows(firewall, range)) : !k3s);
    });
    const ranges = [...podRanges, ...serviceRanges];
    return [...new Set(blocking.map(seat => seat.facts.firewall?.name))].map(name => {
        const hosts = blocking.filter(seat => seat.facts.firewall?.name === name);
        const isKnown = hosts.every(seat => seat.facts.firewall?.allows);
        const commands = name === 'ufw'
            ? ranges.map(range => `ufw allow from ${range}`)
            : [
                `firewall-cmd --permanent --zone=trusted ${ranges.map(range => `--add-source=${range}`).join(' ')}`,
                'firewall-cmd --reload',
            ];
        const where = words_list(hosts.map(seat => seat.host.address), { most: 5 });
        const problem = `${name} ${isKnown ? 'blocks' : 'may block'} traffic from pods on ${where}, so pods may not reach the API or each other.`;
        return `${cluster.name}: ${problem} Run there: ${commands.join('; ')}`;
    });
}
function cniWarnings(draft, seats) {
    const { name } = draft.cluster;
    if (awaitsCni(draft)) {
        return [
            `${name}: with "flannel-backend: none", its nodes are NotReady and run no pods until you install a CNI, such as Cilium.`,
        ];
    }
    const lacking = seats.filter(seat => seat.node?.lacksCni).map(seat => seat.name);
    if (lacking.length === 0)
        return [];
    return [
        `${name}: its CNI is missing on ${count(lacking.length, 'NotReady node')}: ${words_list(lacking, { most: 5 })}. See the CNI's pods there.`,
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

;// CONCATENATED MODULE: ./src/k3s/diff/cautions.ts
// What a plan warns of, and what will stop its apply.




const DAY = 86_400_000;
/** k3s renews a certificate only at a start that falls this close to its end. */
const RENEWAL_DAYS = 90;
const MIB = 2 ** 20;
/** From this release on, AppArmor gives a process that `exec` starts a label which containerd's profile does not expect. */
const FIRST_STACKING_UBUNTU = 25.1;
function hostWarnings(draft, seats) {
    if (seats.length === 0)
        return [];
    return [
        ...seats.flatMap(seat => warningsOf(draft, seat)),
        ...networkWarnings(draft, seats),
        ...appArmorWarnings(draft, seats),
    ];
}
/** Only before the install: what the host does about it afterwards cannot be seen. */
function appArmorWarnings({ cluster }, seats) {
    const affected = seats.filter(({ facts }) => {
        const [system, version] = facts.appArmorSystem?.split(' ') ?? [];
        return !facts.k3s && system === 'ubuntu' && Number(version) >= FIRST_STACKING_UBUNTU;
    });
    if (affected.length === 0)
        return [];
    const where = words_list(affected.map(seat => seat.host.address), { most: 5 });
    const problem = `on Ubuntu 25.10 and later (${where}), containerd's AppArmor profile can block signals within a container, so "kill" fails under "kubectl exec" and in probes.`;
    return [
        `${cluster.name}: ${problem} Until k3s has containerd's fix, give the pods that need it "appArmorProfile: {type: Unconfined}".`,
    ];
}
function warningsOf({ world, cluster }, { facts, where }) {
    const models = [...new Set(facts.gpus)];
    const days = Math.floor(((facts.k3s?.certificatesEnd ?? Infinity) - world.now) / DAY);
    const ending = days < 0 ? 'have expired' : `expire in ${count(days, 'day')}`;
    return [
        models.length > 1 &&
            `${where}: it has GPUs of different models (${words_list(models)}), and Kubernetes offers them as one kind.`,
        cluster.gpu !== false &&
            facts.gpuFault !== undefined &&
            `${where}: nvidia-smi fails, so it counts as having no GPUs: ${facts.gpuFault}`,
        facts.gpuHung &&
            `${where}: nvidia-smi hangs, so it counts as having no GPUs. See "dmesg" there for Xid errors; it may need a reboot.`,
        days < RENEWAL_DAYS && `${where}: its k3s certificates ${ending}. An upgrade or a restart of k3s renews them.`,
        facts.k3s?.wellKnownToken &&
            `${cluster.name}: its token is the well-known "mytoken", so anyone who reaches its API can take it over. Run "k3s token rotate" on a server, then put the new token wherever each node has the old one, and restart it.`,
    ].flatMap(warning => warning || []);
}
/** These can be mended on the host without changing what the plan does. */
function obstaclesOf({ cluster }, seats, tasks) {
    const work = new Map([...tasks.joins, ...tasks.updates].map(task => [task.facts, task.work]));
    const joining = new Set(tasks.joins.map(task => task.facts));
    return seats.flatMap(({ facts, where, host }) => {
        const releases = work.get(facts)?.versions.length;
        if (releases === undefined)
            return [];
        const isNew = joining.has(facts);
        const needed = ((isNew ? 700 : 0) + releases * (cluster.airgap ? 1000 : 300)) * MIB;
        const space = `${Math.floor(facts.freeBytes / MIB)} MiB are free in /var/lib, and k3s needs ${needed / MIB}. Free some.`;
        const isElsewhere = host.nodeIp && facts.addresses.length > 0 && !facts.addresses.includes(host.nodeIp);
        return [
            facts.notRoot?.kind !== 'sudo-withheld' && facts.notRoot?.reason,
            isNew && !facts.systemd && 'it does not run systemd, which nodepool needs. Use a system that does.',
            isNew &&
                facts.systemd &&
                !facts.cgroups.memory &&
                "it has no memory cgroup. Add cgroup_memory=1 cgroup_enable=memory to its kernel's command line, and reboot.",
            isNew &&
                !facts.routeAddress &&
                facts.addresses.length > 0 &&
                'it has no default route, from which k3s takes its address. Add one, even a dummy.',
            isElsewhere && `its "nodeIp" ${host.nodeIp} is not one of its addresses (${words_list(facts.addresses)}).`,
            facts.freeBytes < needed && space,
        ].flatMap(obstacle => (obstacle ? `${where}: ${obstacle}` : []));
    });
}
/** By node name, the drains that wait for pods' consent. */
function drainsOf(tasks) {
    const leaving = removalsOf(tasks)
        .map(({ removal }) => removal)
        .filter(removal => removal.as === 'member');
    const all = [...tasks.updates.map(({ work }) => ({ name: work.machine.name, drain: work.drain })), ...leaving];
    return new Map(all.flatMap(({ name, drain }) => (drain ? [[name, drain]] : [])));
}
function drainWarnings(cluster, tasks, { pods, budgets }) {
    const drains = drainsOf(tasks);
    const evicted = pods.filter(pod => drains.has(pod.node ?? ''));
    const names = (some) => words_list(some.map(pod => `${pod.name} on ${pod.node}`).sort(), { most: 5 });
    const bare = evicted.filter(pod => !pod.controller && drains.get(pod.node ?? '')?.unmanaged === 'block');
    const scratch = evicted.filter(pod => pod.hasEmptyDir && drains.get(pod.node ?? '')?.emptyDir === 'block');
    const exhausted = budgets
        .filter(budget => budget.allowed < 1)
        .map(budget => {
        const covered = evicted.filter(pod => isCovered(pod, budget));
        return (covered.length > 0 &&
            `the disruption budget ${budget.name} allows no eviction now, and would block the drain of ${names(covered)}.`);
    });
    return [
        bare.length > 0 &&
            `pods with no controller would block a drain: ${names(bare)}. Delete them, or set "unmanaged: delete".`,
        scratch.length > 0 &&
            `pods with emptyDir data would block a drain: ${names(scratch)}. Move them, or set "emptyDir: delete".`,
        ...exhausted,
    ].flatMap(warning => (warning ? `${cluster}: ${warning}` : []));
}
/** What goes with a node, to follow "and". */
function cautions_lossOf(node, { volumes }) {
    const local = volumes.filter(volume => volume.nodes.includes(node)).length;
    return local === 0 ? undefined : `the ${local === 1 ? 'local volume' : `${local} local volumes`} on it`;
}

;// CONCATENATED MODULE: ./src/k3s/changes.ts
// Turns an agenda into the plan's changes, each with the checksums of all that it will run.




async function changesOf(cluster, agenda, releases, workloads) {
    const downloads = new Map();
    const installer = agenda.joins.length > 0 ? releases.installer().then(sha256) : Promise.resolve(undefined);
    const joins = new Set(agenda.joins);
    const fetches = [...agenda.joins, ...agenda.updates].map(async (task) => {
        const { versions, architecture } = task.work;
        const files = await Promise.all(versions.map(version => releases.release(version, architecture)));
        downloads.set(task, { releases: files, installer: joins.has(task) ? await installer : undefined });
    });
    await allOrReport([installer, ...fetches]);
    const leaving = new Map(removalsOf(agenda).map(({ task, removal }) => [task, removal.name]));
    const changes = allTasks(agenda).map((task) => {
        const { pool, resource, action, impact, summary, work } = task;
        const node = leaving.get(task);
        const loses = workloads && node && impact === 'destructive' ? cautions_lossOf(node, workloads) : undefined;
        return [
            task,
            { cluster, pool, resource, action, impact, summary, loses, details: { ...work, ...downloads.get(task) } },
        ];
    });
    return new Map(changes);
}

;// CONCATENATED MODULE: ./src/k3s/diff/gpus.ts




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
    return words_list([...tallyGpus(models)].map(([model, amount]) => `${amount} ${model}`));
}
/** The operator serves every pool, so only a plan of the whole cluster changes its version. */
function gpuTasks(draft, seats) {
    const { cluster, scope, world } = draft;
    const everywhere = seats.filter(seat => seat.facts.gpus.length > 0 && (seat.node ?? scope.includes(seat.pool.name)));
    const withGpus = everywhere.filter(seat => scope.includes(seat.pool.name));
    if (cluster.gpu === false || withGpus.length === 0)
        return [];
    const present = world.view?.operator ?? 'none';
    const installed = withGpus.filter(seat => seat.facts.k3s?.active && seat.node?.ready && seat.facts.mark?.stage !== 'pending');
    const lacking = installed.filter(seat => !seat.node?.offersGpus).map(seat => seat.name);
    const offered = [...(world.view?.nodes.values() ?? [])].some(node => node.offersGpus);
    if (present === 'foreign' || (present === 'none' && offered)) {
        const theirs = `${cluster.name}: its GPUs are set up by something other than nodepool, which is kept`;
        if (lacking.length > 0)
            draft.warnings.push(`${theirs}, but none are offered by ${words_list(lacking, { most: 5 })}.`);
        return [];
    }
    if (awaitsCni(draft)) {
        draft.warnings.push(`${cluster.name}: the GPU operator needs the pod network. Plan again once the CNI is installed.`);
        return [];
    }
    const repels = ({ taints, hosts }) => hosts.length === 0 || taints.some(({ effect }) => effect !== 'PreferNoSchedule');
    if (cluster.pools.every(repels)) {
        draft.warnings.push(`${cluster.name}: every node has a taint, and the GPU operator needs one that takes ordinary pods.`);
    }
    const wanted = wantedChart(cluster.gpu);
    const chart = present === 'none' || scope.whole ? wanted : present.chart;
    const nodes = withGpus.map(seat => seat.machine.name).sort();
    const task = (action, summary) => {
        const changesChart = action === 'update' || action === 'upgrade';
        const reconfigured = everywhere.filter(seat => changesChart || (present !== 'none' && !present.installed) || !seat.node?.offersGpus);
        const restarting = restartsK3s(chart) ? reconfigured : [];
        const restarts = restarting.map(seat => seat.machine.name).sort();
        return [
            {
                pool: null,
                resource: GPU_OPERATOR,
                action,
                impact: changesChart || restarting.some(seat => seat.node) ? 'disruptive' : 'none',
                summary: restarts.length > 0 ? `${summary}; this restarts k3s on ${words_list(restarts, { most: 5 })}` : summary,
                work: { chart, afresh: !offered, nodes, restarts },
            },
        ];
    };
    if (present === 'none')
        return task('create', `NVIDIA GPU Operator ${chart.version}, for ${count(nodes.length, 'node')}`);
    const { version, values } = present.chart;
    if (version !== chart.version)
        return task('upgrade', `${version} to ${chart.version}`);
    if (!json_sameJson(values, chart.values))
        return task('update', 'change its values');
    if (!present.installed)
        return task('repair', 'install it again: Helm has not finished');
    return lacking.length > 0
        ? task('repair', `install it again: no GPUs are offered by ${words_list(lacking, { most: 5 })}`)
        : [];
}

;// CONCATENATED MODULE: ./src/k3s/diff/removals.ts
// The nodes that go.




/** When everything goes, pods have nowhere to move: they only get their time to end. */
const LAST_DRAIN = { timeoutMs: 120_000, emptyDir: 'delete', unmanaged: 'delete', onTimeout: 'continue' };
function widthOf(pool) {
    if (!pool || pool.name === SERVERS)
        return 1;
    const most = pool.rollout.maxUnavailable;
    return 'count' in most ? most.count : Math.max(1, Math.floor((pool.hosts.length * most.percent) / 100));
}
function wayOf({ scope, world }) {
    if (!world.view)
        return 'alone';
    return scope.destroy && scope.includes(SERVERS) ? 'with-cluster' : 'member';
}
function removalOf(draft, machine, facts, node) {
    const pool = draft.cluster.pools.find(({ name, renamedFrom }) => [name, renamedFrom].includes(machine.pool));
    const as = wayOf(draft);
    const drain = pool?.rollout.drain ?? DEFAULT_DRAIN;
    return {
        name: machine.name,
        role: machine.role,
        machine,
        as,
        drain: as !== 'alone' && drain && (as === 'member' ? drain : LAST_DRAIN),
        first: as === 'alone' ? !draft.scope.destroy : machine.role === 'server' && !isHealthy(draft, { facts, node }),
        width: as === 'member' ? widthOf(pool) : 50,
    };
}
/** Of the node that a listed host is now. */
function removalOfSeat(draft, { machine, facts, name, node }) {
    return removalOf(draft, { ...machine, name, role: facts.mark?.role ?? machine.role }, facts, node);
}
/** Of a Node and its record alone. */
function removalWithoutContact({ name, pool, node }) {
    const role = (node?.isServer ?? pool === SERVERS) ? 'server' : 'agent';
    return { name, role, as: 'member', drain: false, first: true, width: 1 };
}
function taskOf(pool, work, summary, facts) {
    return { pool, resource: work.name, action: 'delete', impact: 'destructive', summary, work, facts };
}
function wipeSummary({ drain, machine }) {
    return `${drain ? 'drain, then ' : ''}uninstall k3s from ${machine?.ssh.address}`;
}
/** `unknown` are listed addresses that do not answer. Any of them may be a new way to a node that seems to leave. */
function departures(draft, absentees, unknown = []) {
    return absentees.flatMap(absentee => {
        const { name, pool, node } = absentee;
        if (absentee.fate === 'silent' || !draft.scope.includes(pool))
            return [];
        if (absentee.fate !== 'leaving') {
            const why = absentee.fate === 'gone' ? 'it is in "gone"' : `${absentee.ssh?.address} no longer carries its mark`;
            return taskOf(pool, removalWithoutContact(absentee), `remove it without contact: ${why}`);
        }
        if (unknown.length > 0) {
            const doubt = `it may be the same machine as ${words_list(unknown, { most: 3 })}, which cannot be reached`;
            skip(draft, pool, name, `not deleted, as ${doubt}. Mend that address, or take it out.`);
            return [];
        }
        const { ssh, facts } = absentee;
        const machine = { name, pool, role: facts.mark?.role ?? 'agent', ssh, hostKey: facts.hostKey };
        const work = removalOf(draft, machine, facts, node);
        return taskOf(pool, work, wipeSummary(work), facts);
    });
}
function destruction(draft, seats, absentees) {
    const { cluster, scope, world } = draft;
    const ours = seats.filter(seat => seat.standing === 'ours');
    // A host that the file has moved is still its old pool's, until an apply has moved it.
    const poolOf = ({ member, pool }) => (!member || member.pool === pool.renamedFrom ? pool.name : member.pool);
    const tasks = ours
        .filter(seat => scope.includes(poolOf(seat)))
        .map(seat => {
        const work = removalOfSeat(draft, seat);
        return taskOf(poolOf(seat), work, wipeSummary(work), seat.facts);
    });
    const all = [...tasks, ...departures(draft, absentees)];
    if (!scope.includes(SERVERS)) {
        if (world.silence && all.length > 0)
            draft.problems.push(world.silence);
        return all;
    }
    const staying = [...new Set([...ours.map(poolOf), ...absentees.map(each => each.pool)])].filter(pool => !scope.includes(pool));
    if (staying.length > 0) {
        const pools = words_list(staying.map(pool => `${cluster.name}/${pool}`));
        refuse(draft, `${cluster.name}: its servers cannot go while ${pools} has nodes. Destroy those too, or all of ${cluster.name}.`);
    }
    if (world.silence && all.length > 0) {
        draft.warnings.push(`${cluster.name}: no API answers, so nothing is drained, and hosts that the file no longer lists are not found.`);
    }
    if (!world.view)
        return all;
    if (draft.skipped.length === 0)
        return withLastServer(all);
    // Only the servers know of the members that did not answer.
    for (const { work } of all.filter(task => task.work.role === 'server')) {
        skip(draft, SERVERS, work.name, 'the servers go last, once every other node has.');
    }
    return all.filter(task => task.work.role === 'agent');
}
/** One server, the best, serves the API until all else has gone, and then has nobody to tell. */
function withLastServer(tasks) {
    const servers = tasks.filter(({ work, facts }) => work.role === 'server' && facts?.k3s?.active);
    const rank = ({ work, facts }) => Number(work.first) * 2 + Number(facts?.mark?.stage !== 'ready');
    const [last] = servers.sort((a, b) => rank(a) - rank(b));
    return tasks.map(task => (task === last ? { ...task, work: { ...task.work, as: 'alone', first: false } } : task));
}

;// CONCATENATED MODULE: ./src/k3s/diff/servers.ts
// The servers that the rest of a plan leans on, and whether etcd can bear what is asked of them.







function quorumOf(members) {
    return Math.floor(members / 2) + 1;
}
function usesEtcd({ world }) {
    return [...(world.view?.nodes.values() ?? [])].some(node => node.isEtcdMember);
}
/** Why a host must be wiped and join afresh, if it must. */
function reasonToReplace(draft, seat) {
    const { facts, machine, node } = seat;
    if (seat.standing !== 'ours' || !facts.mark)
        return undefined;
    if (facts.mark.stage === 'removing')
        return 'its removal was cut off';
    if (facts.mark.role !== machine.role)
        return `it becomes ${machine.role === 'agent' ? 'an agent' : 'a server'}`;
    if (facts.mark.name !== machine.name)
        return `it was the node ${facts.mark.name}`;
    if (machine.role === 'agent' || !facts.k3s || facts.mark.stage === 'pending')
        return undefined;
    // Restarted as it is, a server that etcd has dropped could found a cluster of its own.
    if (!node)
        return usesEtcd(draft) ? 'its Node and etcd member were deleted' : undefined;
    const moved = node.isEtcdMember && node.address !== undefined && node.address !== peerAddressOf(seat);
    return moved ? `an etcd member cannot move from ${node.address} to ${peerAddressOf(seat)}` : undefined;
}
function controlPlaneOf(draft, seats) {
    const servers = seats.filter(seat => seat.machine.role === 'server');
    const founded = isFounded(draft.world.listed);
    const staying = servers.filter(seat => seat.facts.k3s?.role === 'server' && !reasonToReplace(draft, seat));
    const rank = (seat) => Number(seat.facts.mark?.stage === 'pending') * 2 + Number(!isHealthy(draft, seat));
    const begun = servers.find(seat => seat.standing === 'ours' && seat.facts.mark?.role === 'server');
    const anchors = founded ? staying.sort((a, b) => rank(a) - rank(b)) : [begun ?? servers[0] ?? []].flat();
    const port = apiPortOf(servers[0]?.pool.config ?? {}, founded ? anchors[0]?.facts.k3s : undefined);
    const { listed, view } = draft.world;
    const isWhole = view !== undefined && listed.every(({ pool, facts }) => facts || pool.name !== SERVERS);
    const urlOfServer = (server) => urlOf(peerAddressOf(server), port);
    const urls = isWhole ? servers.map(urlOfServer) : undefined;
    return { anchors, founded, urls, etcd: usesEtcd(draft), port, urlOf: urlOfServer };
}
function checkControlPlane(draft, seats, { anchors, founded }) {
    const { cluster, scope, world } = draft;
    const silent = world.listed.filter(({ fault, pool }) => fault && (!founded || pool.name === SERVERS));
    if (founded && anchors.length > 0)
        return;
    if (silent.length > 0) {
        draft.problems.push(...silent.flatMap(({ fault }) => fault ?? []));
        if (!founded)
            refuse(draft, `${cluster.name}: a cluster is founded only when every listed host answers, as a silent one may have it already.`);
    }
    else if (founded) {
        const reasons = seats.flatMap(seat => {
            const reason = seat.facts.mark?.role === 'server' && reasonToReplace(draft, seat);
            return reason ? `${seat.name} would be wiped: ${reason}. ` : [];
        });
        const mend = `Keep one of its servers listed as it is, restore one from a snapshot, or start over after: apply ${cluster.name} --destroy`;
        refuse(draft, `${cluster.name}: its hosts belong to a cluster, but no listed server of it survives. ${reasons.join('')}${mend}`);
    }
    else if (!scope.includes(SERVERS)) {
        refuse(draft, `${cluster.name}: its servers are not installed yet. Plan ${cluster.name}/${SERVERS} too, or all of ${cluster.name}.`);
    }
}
function checkQuorum(draft, seats, absentees, tasks) {
    const removals = removalsOf(tasks)
        .map(({ removal }) => removal)
        .filter(({ role }) => role === 'server');
    const restarts = tasks.updates.some(({ work }) => work.machine.role === 'server' && work.restart === 'rolling');
    const joins = tasks.joins.filter(({ work }) => work.machine.role === 'server' && !work.replaces?.machine).length;
    const leaving = removals.filter(removal => !removal.first).length;
    const dropped = new Set(removals.filter(removal => removal.first).map(removal => removal.name));
    const members = [...(draft.world.view?.nodes.values() ?? [])].filter(node => node.isEtcdMember && !dropped.has(node.name));
    // Those that answer and are not well are repaired first.
    const answering = new Set([...seats.filter(seat => seat.node), ...absentees.filter(each => each.fate === 'leaving')].map(each => each.name));
    const down = members.map(node => node.name).filter(name => !answering.has(name));
    const up = members.length - down.length;
    const state = `${draft.cluster.name}: etcd has ${count(members.length, 'member')}${down.length > 0 ? `, and ${words_list(down)} cannot be reached` : ''}.`;
    const mend = down.length > 0
        ? 'Bring that back, or list it in "gone" and put another server in its place.'
        : 'Apply the change of servers by itself first.';
    if (dropped.size > 0 && down.length > 0 && up < quorumOf(members.length)) {
        refuse(draft, `${state} Removing ${words_list([...dropped])} would cost its quorum. ${mend}`);
    }
    else if (restarts && members.length > 1 && up - 1 < quorumOf(members.length)) {
        refuse(draft, `${state} Restarting a server would cost its quorum. ${mend}`);
    }
    else if (joins > 0 && down.length > 0) {
        refuse(draft, `${state} It takes no new member while one is down. ${mend}`);
    }
    else if (leaving > 0 && down.length > 0 && up - leaving < quorumOf(members.length - leaving)) {
        refuse(draft, `${state} Removing a server would cost its quorum. ${mend}`);
    }
}

;// CONCATENATED MODULE: ./src/k3s/releases/releases.ts
// k3s's releases as one run sees them: each file is fetched at most once, and checked.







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
    #copies = new Map();
    constructor(mirror, airgap) {
        this.#mirror = mirror;
        this.#airgap = airgap;
    }
    async installer() {
        const text = await this.#once('install.sh', () => this.#mirror.text('install.sh'));
        if (text.startsWith('#!') && text.includes('INSTALL_K3S_SKIP_DOWNLOAD') && !text.includes('\0'))
            return text;
        throw new errors_UserError("What was fetched as install.sh is not k3s's installer. Check the mirror, or the proxy.");
    }
    /** The newest release on a channel. */
    async newest(channel) {
        const version = parseK3sVersion(await this.#once(`channels/${channel}`, () => this.#mirror.channel(channel)));
        if (version)
            return formatK3sVersion(version);
        throw new errors_UserError(`The k3s channel "${channel}" names no release. Channels are stable, latest, v1.34 and so on.`);
    }
    async release(version, architecture) {
        const list = `${version}/sha256sum-${architecture}.txt`;
        const sums = [...(await this.#once(list, () => this.#mirror.text(list))).matchAll(/^([0-9a-f]{64}) +\*?(\S+)/gm)];
        const asset = (name) => {
            const sha256 = sums.find(sum => sum[2] === name)?.[1];
            if (!sha256)
                throw new errors_UserError(`k3s's ${list} has no checksum for ${name}. Check the mirror.`);
            return { path: `${version}/${name}`, sha256 };
        };
        const images = `k3s-airgap-images-${architecture}.tar.zst`;
        const withImages = this.#airgap || this.#mirror.holds(`${version}/${images}`);
        return { version, binary: asset(BINARIES[architecture]), images: withImages ? asset(images) : undefined };
    }
    urlForHosts({ path }) {
        return this.#airgap ? undefined : this.#mirror.urlForHosts(path);
    }
    /** The file's bytes, from a copy whose checksum is right. */
    async stream(asset) {
        const copy = this.#copies.get(asset.sha256) ?? this.#download(asset);
        this.#copies.set(asset.sha256, copy);
        // A stream closes its file as it ends, and this one serves many hosts.
        const fs = { read: external_node_fs_.read, close: (_descriptor, done) => done() };
        return (0,external_node_fs_.createReadStream)('', { fd: (await copy).fd, start: 0, highWaterMark: 2 ** 18, fs });
    }
    async dropCopies() {
        const copies = [...this.#copies.values()];
        this.#copies.clear();
        await Promise.allSettled(copies.map(async (copy) => (await copy).close()));
    }
    #download({ path, sha256 }) {
        return this.#mirror.read(path, async (stream) => {
            const copy = await namelessFile();
            try {
                const hash = (0,external_node_crypto_.createHash)('sha256');
                for await (const chunk of stream) {
                    hash.update(chunk);
                    await copy.appendFile(chunk);
                }
                if (hash.digest('hex') === sha256)
                    return copy;
                throw new errors_UserError(`k3s's ${path} does not have the checksum that its release lists. Check the mirror.`);
            }
            catch (error) {
                await copy.close();
                throw error;
            }
        });
    }
    #once(key, fetch) {
        const text = this.#texts.get(key) ?? fetch();
        this.#texts.set(key, text);
        return text;
    }
}
/** However the run ends, it leaves no gigabytes behind. */
async function namelessFile() {
    const folder = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'nodepool-'));
    const file = await (0,external_node_fs_promises_.open)((0,external_node_path_.join)(folder, 'download'), 'a+');
    await (0,external_node_fs_promises_.rm)(folder, { recursive: true });
    return file;
}

;// CONCATENATED MODULE: ./src/k3s/diff/versions.ts
// The releases that a node passes through, and the limits that Kubernetes, etcd and the kernel set.






/** An etcd member must run each of these releases, or a later one of that minor, before it goes on to the next minor. */
const ETCD_GATES = [
    // The first with etcd 3.5.26, the only safe way to the etcd 3.6 of 1.34.
    'v1.33.7+k3s3',
    // The first with etcd 3.6.11 or later, which the etcd 3.7 of 1.37 needs.
    'v1.36.2+k3s1',
];
const FIRST_WITHOUT_CGROUP_V1 = 35;
const versions_minorOf = (tag) => parseK3sVersion(tag)?.minor ?? Number.NaN;
function compareTags(a, b) {
    const [left, right] = [parseK3sVersion(a), parseK3sVersion(b)];
    return left && right ? compareK3sVersions(left, right) : 0;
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
function channelsToCross({ cluster, scope, world }) {
    const etcd = [...(world.view?.nodes.values() ?? [])].some(node => node.isEtcdMember);
    const channels = world.listed.flatMap(({ pool, facts }) => {
        const from = facts?.k3s && (facts.k3s.version ?? world.view?.nodes.get(facts.mark?.name ?? '')?.version);
        if (!from || !world.view || scope.destroy || !scope.includes(pool.name))
            return [];
        return channelsBetween(from, pool.version ?? cluster.version, etcd && pool.name === SERVERS);
    });
    return [...new Set(channels)];
}
function versionKey({ locate }, { pool }) {
    return locate(pool.version ? ['pools', pool.name, 'version'] : ['version']);
}
/** Empty if the node runs what it should. */
function pathOf(draft, seat) {
    const to = seat.pool.version ?? draft.cluster.version;
    const [onDisk, running] = [seat.facts.k3s?.version, seat.node?.version];
    const from = [onDisk, running]
        .flatMap(tag => tag ?? [])
        .sort(compareTags)
        .at(-1) ?? to;
    if (!parseK3sVersion(from)) {
        refuse(draft, `${seat.where}: it runs ${JSON.stringify(from)}, which is no k3s release. Put a release there by hand.`);
        return [];
    }
    if (compareTags(from, to) > 0) {
        const mend = `Write ${from} or newer; to go back, restore the snapshot that its upgrade took.`;
        refuse(draft, `${versionKey(draft, seat)}: ${seat.name} has ${from}, and k3s cannot be downgraded to ${to}. ${mend}`);
        return [];
    }
    // A binary that is missing or older than what runs would be a downgrade at the next start.
    // And a minor that was put on the disk but never ran has not been passed through.
    const neverRan = versions_minorOf(running ?? from) < versions_minorOf(from) && versions_minorOf(from) < versions_minorOf(to);
    const restored = onDisk === from && !neverRan ? [] : [from];
    const etcd = seat.node?.isEtcdMember ?? false;
    const stops = channelsBetween(from, to, etcd).map(channel => {
        const tag = draft.channels.get(channel) ?? '';
        const gate = etcd && etcdGateAfter(tag, to);
        if (`v1.${versions_minorOf(tag)}` !== channel || gate) {
            const need = gate ? `etcd must pass through ${gate} or a later 1.${versions_minorOf(gate)}` : `no minor may be skipped`;
            refuse(draft, `${versionKey(draft, seat)}: on the way to ${to}, ${need}, but the channel ${channel} names ${tag}. Update the mirror.`);
        }
        return tag;
    });
    if (from !== to)
        checkCgroups(draft, seat, to);
    return from === to ? restored : [...restored, ...stops, to];
}
function checkCgroups(draft, { facts, pool, where }, version) {
    if (facts.cgroups.version === 2 || versions_minorOf(version) < FIRST_WITHOUT_CGROUP_V1)
        return;
    const kubeletArgs = valuesOf(mergeConfigs([facts.k3s?.own ?? facts.config, pool.config])['kubelet-arg']);
    if (kubeletArgs.some(arg => /^(--)?fail-cgroupv1=false$/.test(arg)))
        return;
    const mend = 'Boot it with systemd.unified_cgroup_hierarchy=1, add fail-cgroupv1=false to "kubelet-arg", or stay on 1.34.';
    refuse(draft, `${where}: it has cgroup v1, on which the kubelet of ${version} does not start. ${mend}`);
}
function architectureAt(draft, { facts, where }) {
    const architecture = architectureOf(facts.machine);
    if (!architecture)
        refuse(draft, `${where}: k3s has no build for ${facts.machine}. It runs on amd64, arm64 and armhf.`);
    return architecture ?? 'amd64';
}
/** Servers leave last, so they would still be members, on their old release, while the others move on. */
function checkLeavingServers(draft, tasks) {
    const { cluster, world } = draft;
    for (const { name, role, first } of removalsOf(tasks).map(({ removal }) => removal)) {
        const version = world.view?.nodes.get(name)?.version;
        if (role !== 'server' || first || !version || !(versions_minorOf(cluster.version) > versions_minorOf(version)))
            continue;
        const mend = 'Apply the change of servers by itself first, then raise "version".';
        refuse(draft, `${cluster.name}: ${name} would be on ${version} until it leaves, among servers on ${cluster.version}. ${mend}`);
    }
}
/** A kubelet may be three minors older than the API servers, and never newer. */
function checkSkew(draft, { joins, updates, removals }) {
    const { cluster, world } = draft;
    const after = new Map([...(world.view?.nodes.values() ?? [])].map(node => [node.name, { ...node, changes: false }]));
    for (const { work } of removals)
        after.delete(work.name);
    const fleet = new Map(after);
    for (const { machine, versions } of [...joins, ...updates].map(task => task.work)) {
        const version = versions.at(-1);
        if (version)
            fleet.set(machine.name, { version, isServer: machine.role === 'server', changes: true });
    }
    const servers = [...fleet.values()].filter(each => each.isServer).sort((a, b) => compareTags(a.version, b.version));
    const [oldest, newest] = [servers[0], servers.at(-1)];
    if (!oldest || !newest)
        return;
    for (const [name, { version, isServer, changes }] of fleet) {
        if (changes && compareTags(version, oldest.version) > 0) {
            const mend = isServer
                ? 'Every server must answer for that.'
                : `Plan ${cluster.name}/${SERVERS} too, or all of ${cluster.name}.`;
            refuse(draft, `${cluster.name}: nodes cannot get ${version} while a server stays on ${oldest.version}. ${mend}`);
        }
        else if ((changes || newest.changes) && versions_minorOf(newest.version) - versions_minorOf(version) > k3s_cluster_MOST_MINORS_BEHIND) {
            const gap = `more than ${k3s_cluster_MOST_MINORS_BEHIND} minors behind servers on ${newest.version}`;
            refuse(draft, `${cluster.name}: ${name} would be left on ${version}, ${gap}. Upgrade it first, or list it in "gone".`);
        }
    }
}

;// CONCATENATED MODULE: ./src/k3s/diff/joins.ts
// The hosts that get a new k3s.









function needsJoin(draft, seat) {
    if (seat.standing !== 'ours')
        return seat.standing === 'blank';
    return !seat.facts.k3s || seat.facts.mark?.stage === 'pending' || reasonToReplace(draft, seat) !== undefined;
}
/** `namesake` is the absent member that has the name which this host wants. */
function joinOf(draft, seat, plane, namesake) {
    const { machine, pool, facts } = seat;
    const version = pool.version ?? draft.cluster.version;
    const via = plane.anchors.find(anchor => anchor !== seat && (machine.role === 'agent' || isSettled(anchor, seat, plane)));
    const { replaces, ...wording } = whatItReplaces(draft, seat, namesake);
    checkCgroups(draft, seat, version);
    if (machine.role === 'server' && 'flannel-iface' in pool.config && !seat.host.nodeIp) {
        refuse(draft, `${seat.where}: with "flannel-iface", k3s takes that interface's address. Give it as the host's "nodeIp".`);
    }
    // A first server that others have joined holds their data, however unfinished its own install.
    if (!via && plane.founded && pathOf(draft, seat).length > 1) {
        refuse(draft, `${seat.where}: its install of ${facts.k3s?.version} was cut off. Finish that before raising "version".`);
    }
    const work = {
        machine,
        versions: [version],
        architecture: architectureAt(draft, seat),
        files: {
            node: nodeConfigOf(seat, via, plane),
            settings: settings_settingsOf(draft, seat, { fresh: true }),
            registries: draft.cluster.registries,
        },
        ...dressOf(draft, seat),
        founds: via ? undefined : pool.hosts.length > 1 ? 'etcd' : 'sqlite',
        replaces,
        awaitsGpus: facts.gpus.length > 0 && typeof draft.world.view?.operator === 'object',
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
function isSettled(anchor, joiner, { anchors }) {
    return !anchors.includes(joiner) || anchors.indexOf(anchor) < anchors.indexOf(joiner);
}
function nodeConfigOf(seat, via, plane) {
    const { machine, pool } = seat;
    return {
        ...(via && machine.role === 'server' && plane.founded && inheritedFrom(via)),
        'node-name': machine.name,
        ...addressSettingsOf(seat),
        // So that no pod lands on it first. Labels are not given here, as k3s would put them back at every start.
        ...(pool.taints.length > 0 && { 'node-taint': pool.taints.map(formatTaint) }),
        ...(via && { server: plane.urlOf(via), 'token-file': FILES.token }),
        ...(machine.role === 'server' && { 'agent-token-file': FILES.agentToken }),
    };
}
function whatItReplaces(draft, seat, namesake) {
    const { machine, facts, where } = seat;
    const reason = reasonToReplace(draft, seat);
    const isItself = seat.standing === 'ours' && seat.name === machine.name;
    const stale = namesake && !reason && (namesake.fate === 'gone' || namesake.fate === 'vanished');
    if (!isItself && !stale && (namesake || draft.world.view?.nodes.has(machine.name))) {
        const mend = 'Give this host another "name", remove that node first, or list it in "gone" if it is no more.';
        refuse(draft, `${where}: the cluster has another node named "${machine.name}". ${mend}`);
    }
    if (reason)
        return {
            action: 'replace',
            impact: 'destructive',
            replaces: removalOfSeat(draft, seat),
            note: `wiped first: ${reason}`,
        };
    if (facts.mark?.stage === 'pending')
        return { action: 'create', impact: 'none', note: 'finishing an install that was cut off' };
    const old = isItself ? { name: seat.name, pool: seat.pool.name, node: seat.node } : namesake;
    if (!old)
        return { action: 'create', impact: 'none' };
    const replaces = removalWithoutContact(old);
    if (!old.node)
        return { action: 'create', impact: 'none', replaces };
    // A mark can be copied, so only the recorded address shows that the old node's data is lost already.
    const recorded = isItself ? (seat.member?.ssh ?? machine.ssh) : namesake?.ssh;
    const sameMachine = recorded && endpointOf(recorded) === endpointOf(machine.ssh);
    return sameMachine
        ? { action: 'repair', impact: 'none', replaces, note: 'as it has lost its k3s' }
        : { action: 'replace', impact: 'destructive', replaces, note: 'in place of the absent node of that name' };
}

;// CONCATENATED MODULE: ./src/k3s/diff/outline.ts


function outlinesOf(draft, seats, absentees, tasks) {
    const { cluster, scope } = draft;
    const present = (pool) => cluster.pools.find(({ renamedFrom }) => renamedFrom === pool)?.name ?? pool;
    const removed = new Set(tasks.removals.map(task => task.resource));
    const joins = new Map(tasks.joins.map(task => [task.resource, task.action]));
    const places = [
        ...seats.map(({ standing, member, pool, machine, name, facts }) => {
            const isNew = joins.get(machine.name) === 'create' || (standing === 'blank' && !joins.has(machine.name));
            const isThereAfter = !removed.has(name) && (!isNew || joins.has(machine.name));
            return {
                before: isNew ? undefined : present(member?.pool ?? pool.name),
                after: isThereAfter ? pool.name : undefined,
                gpus: facts.gpus,
            };
        }),
        ...absentees
            .filter(({ name }) => !joins.has(name))
            .map(each => ({
            before: present(each.pool),
            after: removed.has(each.name) ? undefined : present(each.pool),
            gpus: each.fate === 'leaving' ? each.facts.gpus : [],
        })),
    ];
    const names = [
        ...cluster.pools.map(pool => pool.name),
        ...places.flatMap(place => place.before ?? []),
        ...tasks.removals.flatMap(task => task.pool ?? []),
    ];
    return [...new Set(names)]
        .filter(pool => scope.includes(pool))
        .map(pool => {
        const [before, after] = [places.filter(each => each.before === pool), places.filter(each => each.after === pool)];
        const [had, has] = [tallyGpus(before.flatMap(each => each.gpus)), tallyGpus(after.flatMap(each => each.gpus))];
        const kinds = [...new Set([...had.keys(), ...has.keys()])];
        return {
            cluster: cluster.name,
            pool,
            unit: 'node',
            nodes: { before: before.length, after: after.length },
            accelerators: kinds.map(kind => ({ kind, before: had.get(kind) ?? 0, after: has.get(kind) ?? 0 })),
            impact: impactOn(pool, tasks, seats),
        };
    });
}
function impactOn(pool, tasks, seats) {
    const restarts = tasks.updates.filter(task => task.pool === pool && task.work.restart === 'rolling');
    const removals = tasks.removals.filter(task => task.pool === pool);
    if (removals.some(({ work }) => work.as !== 'member'))
        return 'all its pods and local data go';
    const moving = [...restarts, ...removals].map(task => task.work).find(work => work.drain) ?? restarts[0]?.work;
    if (moving)
        return `${moving.width === 1 ? 'one node' : `${moving.width} nodes`} ${moving.drain ? 'drained' : 'restarted'} at a time`;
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
    const restartsHere = seats.some(seat => seat.pool.name === pool && seat.node && restarted.has(seat.machine.name));
    return restartsHere ? 'k3s restarts on its GPU nodes' : 'none';
}

;// CONCATENATED MODULE: ./src/k3s/diff/roster.ts
// Accounts for every recorded member that no listed host has shown to be.








function absenteesOf(draft, seats) {
    const { cluster, owner, world } = draft;
    const seated = new Set(seats.filter(seat => seat.standing !== 'blank').map(seat => seat.name));
    const atEndpoint = new Map(world.listed.map(each => [endpointOf(each.host), each]));
    const silentByName = new Map(world.listed.filter(each => each.fault).map(each => [each.host.name, each]));
    const members = (world.view?.members ?? [])
        .filter(member => !seated.has(member.name))
        .sort((a, b) => compareNames(a.name, b.name));
    const absentees = members.map(({ name, id, pool, ssh }) => {
        const known = { name, pool, ssh, node: world.view?.nodes.get(name) };
        const listed = atEndpoint.get(endpointOf(ssh)) ?? silentByName.get(name);
        const look = listed ?? world.departed.get(name);
        if (cluster.gone.includes(name) || !look)
            return { ...known, fate: 'gone' };
        if (!look.facts)
            return { ...known, fate: 'silent', listed: Boolean(listed), reason: roster_reasonOf(look.fault) };
        const { mark, k3s } = look.facts;
        if (isOurs(mark, owner, cluster) && mark?.id === id && mark.name === name && !listed) {
            return { ...known, fate: 'leaving', facts: look.facts };
        }
        // A Node takes most of a minute to show that its machine was wiped, so only a listed blank host proves that.
        if (!isAlive(known.node) || (listed && !k3s))
            return { ...known, fate: 'vanished' };
        const reason = `its Node is Ready, but ${ssh.address} does not carry its mark.`;
        return { ...known, fate: 'silent', listed: false, reason };
    });
    const accounted = new Set([...seated, ...members.map(member => member.name)]);
    const strays = [...(world.view?.nodes.values() ?? [])].filter(node => !accounted.has(node.name));
    for (const name of cluster.gone.filter(each => seated.has(each))) {
        draft.warnings.push(`${cluster.name}: ${name} is in "gone", but it answers, so it stays. Take it out of "gone".`);
    }
    for (const { name } of absentees.filter(each => each.fate === 'gone' && isAlive(each.node))) {
        draft.warnings.push(`${cluster.name}: ${name} is in "gone", but its Node is Ready. Its pods end with no drain.`);
    }
    return [...absentees, ...strays.flatMap(node => unrecorded(draft, node))];
}
/** A Node with no record is ours to delete only when `gone` names it. */
function unrecorded({ cluster, owner, warnings }, node) {
    const ours = node.labels[OWNER_LABEL] === owner;
    const pool = (ours && node.labels[POOL_LABEL]) || SERVERS;
    if (cluster.gone.includes(node.name) && (ours || cluster.adopt))
        return [{ name: node.name, pool, node, fate: 'gone' }];
    warnings.push(`${cluster.name}: the node ${node.name} is none of the file's hosts that answered, and is left alone.`);
    return [];
}
function roster_reasonOf(fault) {
    return fault instanceof SshError ? fault.reason : fault.message;
}
/** Reports the hosts and members in scope that could not be looked at. Gives the addresses that no record explains. */
function skipSilent(draft, absentees) {
    const { cluster, scope, world } = draft;
    for (const absentee of absentees) {
        if (absentee.fate !== 'silent' || !scope.includes(absentee.pool))
            continue;
        const mend = `If it will never answer again, add ${absentee.name} to "gone".`;
        skip(draft, absentee.pool, absentee.name, `${absentee.ssh?.address}: ${absentee.reason} ${mend}`);
    }
    const byEndpoint = new Map(absentees.flatMap(each => (each.ssh ? [[endpointOf(each.ssh), each]] : [])));
    const byName = new Map(absentees.map(each => [each.name, each]));
    const absenteeOf = ({ host }) => byEndpoint.get(endpointOf(host)) ?? byName.get(host.name ?? '');
    const unknown = [];
    for (const sighting of world.listed) {
        const { pool, host, fault } = sighting;
        if (!fault || !scope.includes(pool.name))
            continue;
        const absentee = absenteeOf(sighting);
        const isGone = absentee?.fate === 'gone' || cluster.gone.includes(host.name ?? '');
        if (isGone && !scope.destroy) {
            draft.warnings.push(`${cluster.name}/${pool.name} ${host.address} is in "gone". Take it out of its pool too.`);
        }
        // A host that the cluster has no record of was never installed, so a destroy owes it nothing.
        if (absentee || isGone || (scope.destroy && world.view))
            continue;
        skip(draft, pool.name, host.name ?? host.address, roster_reasonOf(fault));
        unknown.push(host.address);
    }
    return unknown;
}

;// CONCATENATED MODULE: ./src/k3s/api/labels.ts
// Labels and taints: ours are as the pools file says, and everyone else's stay.



const slotOf = ({ key, effect }) => `${key}:${effect}`;
/** Label keys, and taints as `key:Effect`. No label key has a colon. */
function managedText({ labels, taints }) {
    return [...Object.keys(labels), ...taints.map(slotOf)].sort().join(',');
}
function missingTaints(node, { taints }) {
    return taints.filter(taint => !node.taints.some(each => formatTaint(each) === formatTaint(taint)));
}
/** The merge patch that makes a Node as wanted; undefined if it is. With `uncordon`, it lifts a cordon of ours too. */
function patchOf(node, wanted, { uncordon = false } = {}) {
    const managed = node.annotations[MANAGED]?.split(',') ?? [];
    const dropped = managed.filter(key => Object.hasOwn(node.labels, key) && !Object.hasOwn(wanted.labels, key));
    const labels = Object.fromEntries([
        ...dropped.map((key) => [key, null]),
        ...Object.entries(wanted.labels).filter(([key, value]) => node.labels[key] !== value),
    ]);
    const isWanted = (taint) => wanted.taints.some(each => formatTaint(each) === formatTaint(taint));
    const ours = new Set([...managed, ...wanted.taints.map(slotOf)]);
    const kept = node.taints.filter(taint => isWanted(taint) || !ours.has(slotOf(taint)));
    const taints = [...kept, ...missingTaints(node, wanted)];
    const retaint = !json_sameJson(taints, node.taints);
    const lift = uncordon && hasOurCordon(node);
    const recorded = node.annotations[MANAGED] === managedText(wanted);
    if (Object.keys(labels).length === 0 && !retaint && !lift && recorded)
        return undefined;
    return {
        metadata: {
            labels,
            annotations: { [MANAGED]: managedText(wanted), ...(lift && { [CORDONED]: null }) },
            // The list of taints is replaced whole, so it must not have changed since it was read.
            ...(retaint && { resourceVersion: node.resourceVersion }),
        },
        spec: { ...(retaint && { taints }), ...(lift && { unschedulable: null }) },
    };
}

;// CONCATENATED MODULE: ./src/k3s/diff/updates.ts
// What changes on the hosts that keep their k3s.














function adoptionOf(draft, seat) {
    const { machine, facts, where, node, name } = seat;
    if (facts.k3s?.role !== machine.role) {
        refuse(draft, `${where}: it is a k3s ${facts.k3s?.role}. List it ${machine.role === 'agent' ? 'in "servers"' : 'in a pool'}.`);
    }
    else if (machine.name !== name) {
        refuse(draft, `${where}: its node is named "${name}", and an adopted node keeps its name. Remove its "name".`);
    }
    else if (!node) {
        refuse(draft, `${where}: the cluster has no node "${name}". Get its k3s running, or uninstall that.`);
    }
    const work = { machine, ca: authorityOf(seat) ?? '', foreign: isAdopted(seat), ...dressOf(draft, seat) };
    const summary = [`take over its ${node?.version} as it runs`, describeGpus(facts.gpus)].filter(Boolean).join(', ');
    return {
        pool: machine.pool,
        resource: name,
        action: 'adopt',
        impact: evicts(draft, seat) ? 'disruptive' : 'none',
        summary,
        work,
        facts,
    };
}
function evicts(draft, seat) {
    return (seat.node !== undefined &&
        missingTaints(seat.node, dressOf(draft, seat)).some(taint => taint.effect === 'NoExecute'));
}
function updateOf(draft, seat, plane) {
    const { machine, facts, pool, node } = seat;
    const { k3s } = facts;
    if (!k3s)
        return undefined;
    const versions = draft.world.view ? pathOf(draft, seat) : [];
    const { files, restarts, quietly } = fileChanges(draft, seat, k3s, plane);
    // With one server, an agent knows no address but that one's.
    const isCutOff = files.node?.server !== undefined && files.node.server !== k3s.node.server && !plane.etcd;
    const fault = isCutOff ? 'its server has moved' : faultOf(draft, seat, k3s);
    const unfinished = k3s.restartDue || (node && versions.length === 0 && node.version !== k3s.version);
    const restart = fault || !draft.world.view
        ? 'repair'
        : (versions.length > 0 || restarts.length > 0 || Boolean(unfinished)) && 'rolling';
    const cordoned = node !== undefined && hasOurCordon(node);
    const reasons = [
        versions.length > 0 && describePath(node?.version ?? k3s.version, versions),
        fault && `restart it: ${fault}`,
        unfinished && !fault && 'finish a restart that was cut off',
        ...restarts,
        ...quietly,
        ...(seat.standing === 'ours' && draft.world.view ? recordChanges(draft, seat) : []),
        cordoned && !restart && 'lift the cordon that a run left',
    ].filter(Boolean);
    if (reasons.length === 0)
        return undefined;
    // k3s leaves pods running as it restarts, which is better for them than a drain with nowhere to go.
    const alone = draft.world.view?.nodes.size === 1;
    const drain = restart === 'rolling' && !alone && pool.rollout.drain;
    const architecture = architectureAt(draft, seat);
    return {
        pool: pool.name,
        resource: machine.name,
        action: versions.length > 0 ? 'upgrade' : fault || unfinished || (cordoned && !restart) ? 'repair' : 'update',
        impact: restart === 'rolling' || evicts(draft, seat) ? 'disruptive' : 'none',
        summary: reasons.join('; '),
        work: { machine, versions, architecture, files, restart, drain, width: widthOf(pool), ...dressOf(draft, seat) },
        facts,
    };
}
function faultOf(draft, seat, k3s) {
    if (!k3s.active)
        return 'its k3s is not running';
    if (!draft.world.view || isHealthy(draft, seat))
        return undefined;
    return seat.node ? 'its Node is not Ready' : 'its Node is missing';
}
function describePath(from, versions) {
    const stops = versions.slice(0, -1);
    return `${from} to ${versions.at(-1)}${stops.length > 0 ? `, through ${words_list(stops)}` : ''}`;
}
function fileChanges(draft, seat, k3s, plane) {
    const settings = settings_settingsOf(draft, seat, { fresh: false });
    const node = updates_nodeConfigOf(seat, k3s, plane);
    const registries = registriesChange(draft, k3s);
    const keys = changedKeys(k3s.settings, settings);
    const nodeKeys = changedKeys(k3s.node, node);
    checkOverridden(draft, seat, k3s, { ...node, ...settings });
    if (k3s.role === 'server' && keys.length > 0)
        checkFixed(draft, seat, k3s, settings);
    const files = {
        settings: keys.length > 0 ? settings : undefined,
        node: nodeKeys.length > 0 ? node : undefined,
        registries,
    };
    const restarts = [
        ...(keys.length > 0 ? [`change ${words_list(keys.map(key => key.replace(/\+$/, '')))}`] : []),
        ...(registries ? ['change its registries'] : []),
        ...(nodeKeys.some(key => key !== 'server' && key !== 'node-taint') ? ['change its nodeIp'] : []),
    ];
    const quietly = [
        ...(nodeKeys.includes('server') ? ['point it at a server that stays'] : []),
        ...(nodeKeys.includes('node-taint') ? ['forget a taint that it joined with'] : []),
    ];
    return { files, restarts, quietly };
}
function updates_nodeConfigOf(seat, k3s, plane) {
    const { 'node-ip': pinned, 'flannel-iface': _device, 'node-taint': registered, server, ...kept } = k3s.node;
    // A Node that is deleted registers again with these, and one that has left the file would then never go.
    const taints = valuesOf(registered).filter(taint => seat.pool.taints.map(formatTaint).includes(taint));
    const { nodeIp } = seat.host;
    const pin = nodeIp && (pinned || nodeIp !== seat.node?.address);
    const other = plane.anchors.find(anchor => anchor !== seat);
    // A server that did not answer may be the one it points at.
    const stays = plane.urls?.includes(String(server)) ?? true;
    const url = server === undefined || stays ? server : other && plane.urlOf(other);
    return {
        ...kept,
        ...(taints.length > 0 && { 'node-taint': taints }),
        ...(pin && addressSettingsOf(seat)),
        ...(url !== undefined && { server: url }),
    };
}
function recordChanges(draft, seat) {
    const { member, machine, node, facts } = seat;
    const renamed = facts.mark?.cluster !== draft.cluster.name;
    const moved = member !== undefined && member.pool !== machine.pool;
    return [
        ...(renamed ? [`the cluster was ${facts.mark?.cluster}`] : []),
        ...(moved ? [`move it from the pool ${member.pool}`] : []),
        ...(member && json_sameJson(sshTargetOf(member.ssh), machine.ssh)
            ? []
            : [`record that it is at ${machine.ssh.address}`]),
        ...(node && !renamed && !moved && patchOf(node, dressOf(draft, seat)) ? ['set its labels and taints'] : []),
    ];
}
/** Members that cannot be reached, or that lack the CNI which the others have, use up their pool's `maxUnavailable`. */
function withinBudgets(draft, updates, absentees, seats) {
    const silent = absentees.filter(each => each.fate === 'silent' && each.node);
    const withoutCni = awaitsCni(draft) ? [] : seats.filter(seat => seat.node?.lacksCni && isHealthy(draft, seat));
    return updates.flatMap(task => {
        const { machine, restart } = task.work;
        const unready = withoutCni.filter(seat => seat.pool.name === machine.pool && seat.facts !== task.facts).length;
        const down = unready + silent.filter(each => each.pool === machine.pool).length;
        if (restart !== 'rolling' || machine.role === 'server' || down === 0)
            return task;
        if (task.work.width > down)
            return { ...task, work: { ...task.work, width: task.work.width - down } };
        const mend = 'Raise it, bring them back, or list them in "gone".';
        skip(draft, machine.pool, machine.name, `with ${count(down, 'node')} ${unready > 0 ? 'out of service' : 'unreachable'}, "maxUnavailable" lets no other restart. ${mend}`);
        return [];
    });
}

;// CONCATENATED MODULE: ./src/k3s/diff/diff.ts
// From what the file asks for and what was seen, to what must be done. It does no I/O.















const NO_TASKS = {
    adoptions: [],
    joins: [],
    updates: [],
    conversions: [],
    removals: [],
    gpus: [],
    dns: [],
    awaitsDns: false,
};
/** Throws a `UserError` with every reason why there can be no plan. */
function diff_diff(question) {
    const draft = { ...question, problems: [], warnings: [], skipped: [] };
    const { scope, world } = draft;
    const seats = seatsOf(draft);
    const plane = controlPlaneOf(draft, seats);
    if (!scope.destroy && draft.problems.length === 0)
        checkControlPlane(draft, seats, plane);
    stopAtProblems(draft);
    const absentees = absenteesOf(draft, seats);
    const unknown = skipSilent(draft, absentees);
    const blind = !scope.destroy && world.silence !== undefined;
    const tasks = scope.destroy
        ? { ...NO_TASKS, removals: destruction(draft, seats, absentees) }
        : blind
            ? revival(draft, plane)
            : convergence(draft, { seats, absentees, unknown }, plane);
    stopAtProblems(draft);
    const inScope = scope.destroy ? [] : seats.filter(seat => scope.includes(seat.pool.name));
    const joining = new Set(tasks.joins.map(task => task.facts));
    const newServers = seats.filter(seat => seat.machine.role === 'server' && joining.has(seat.facts));
    return {
        ...tasks,
        blind,
        peers: [...new Set([...plane.anchors, ...newServers])].map(seat => {
            return { machine: seat.machine, address: peerAddressOf(seat), isNew: joining.has(seat.facts) };
        }),
        apiPort: plane.port,
        network: podNetworkOf(draft.cluster, world.listed),
        awaitsCni: awaitsCni(draft),
        pools: outlinesOf(draft, seats, absentees, tasks),
        skipped: draft.skipped,
        warnings: [...new Set([...draft.warnings, ...hostWarnings(draft, inScope)])],
        obstacles: obstaclesOf(draft, seats, tasks),
    };
}
function convergence(draft, { seats: all, absentees, unknown }, plane) {
    const byName = new Map(absentees.map(each => [each.name, each]));
    const seats = all.filter(seat => draft.scope.includes(seat.pool.name));
    for (const seat of seats)
        checkMove(draft, seat, seat.member ?? byName.get(seat.machine.name));
    const joins = seats
        .filter(seat => needsJoin(draft, seat))
        .map(seat => joinOf(draft, seat, plane, byName.get(seat.machine.name)));
    const staying = seats.filter(seat => !needsJoin(draft, seat));
    const updates = staying.flatMap(seat => updateOf(draft, seat, plane) ?? []);
    const taken = new Set(all.map(seat => seat.machine.name));
    const tasks = {
        adoptions: staying.filter(seat => seat.standing === 'to-adopt').map(seat => adoptionOf(draft, seat)),
        joins,
        updates: withinBudgets(draft, updates, absentees, all),
        conversions: joins.some(task => task.pool === SERVERS) ? conversionOf(draft, plane) : [],
        removals: departures(draft, absentees.filter(each => !taken.has(each.name)), unknown),
        gpus: gpuTasks(draft, all),
        ...dnsTasks(draft, all, joins),
    };
    if (!draft.scope.includes(SERVERS) && plane.anchors.some(seat => seat.standing === 'to-adopt')) {
        const { name } = draft.cluster;
        refuse(draft, `${name}: its servers are not adopted yet. Plan ${name}/${SERVERS} too, or all of ${name}.`);
    }
    checkSkew(draft, tasks);
    checkLeavingServers(draft, tasks);
    checkQuorum(draft, all, absentees, tasks);
    return tasks;
}
/** A move takes a node from another pool, which a plan of this one alone must not do. */
function checkMove(draft, { where, pool }, from) {
    if (!from || draft.scope.includes(from.pool))
        return;
    const [old, present] = [from.pool, pool.name].map(name => `${draft.cluster.name}/${name}`);
    refuse(draft, `${where}: it is a node of ${old} now. To move it, plan both: ${old} ${present}`);
}
function conversionOf({ world }, { anchors, etcd }) {
    const [server] = anchors;
    // An unfinished first server gets etcd as its install is finished.
    if (!server || etcd || !world.view || server.facts.mark?.stage === 'pending')
        return [];
    const summary = 'restart it to move its data from SQLite to etcd';
    const { machine, facts } = server;
    return [
        { pool: SERVERS, resource: machine.name, action: 'update', impact: 'disruptive', summary, work: { machine }, facts },
    ];
}
/** With no API, nothing is known of the nodes. All that can be planned is to get the servers running. */
function revival(draft, plane) {
    const { cluster, scope, world } = draft;
    const silent = world.listed.filter(({ pool, fault }) => fault && pool.name === SERVERS).length;
    const servers = plane.anchors.filter(seat => seat.standing === 'ours');
    const hasQuorum = plane.anchors.length >= quorumOf(plane.anchors.length + silent);
    const updates = hasQuorum ? servers.flatMap(seat => updateOf(draft, seat, plane) ?? []) : [];
    if (updates.length > 0 && scope.includes(SERVERS)) {
        draft.warnings.push(`${cluster.name}: no API answers, so this plan only gets its servers running.`);
        return { ...NO_TASKS, updates };
    }
    const mend = updates.length > 0
        ? `Plan ${cluster.name}/${SERVERS}, which starts them.`
        : hasQuorum
            ? 'See "journalctl -u k3s" on a server.'
            : 'Bring more than half of its servers back. If they are lost, run "k3s server --cluster-reset" on one that is left.';
    throw new errors_UserError(`${world.silence?.message} ${mend}`, { output: world.silence?.output });
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./src/k3s/host/ports.ts


const ETCD_PORTS = [2379, 2380];
/**
 * Which of `peers` cannot connect to `ports` of a host at `address`. Where nothing listens yet, something is put there
 * meanwhile, as a firewall's refusal looks just like a closed port. It needs no root and leaves nothing behind.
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
            const said = await from.output(SCRIPTS.probe, { args: [address, ...numbers], repeatable: true });
            return { from, ports: ports.filter(port => said.split('\n').includes(String(port))) };
        });
        return (await Promise.all(probes)).filter(probe => probe.ports.length > 0);
    }
    finally {
        listener.stdin.end();
        await listener.exited;
    }
}
/** The first line of a script that goes on running; empty if it ends without one, or says nothing for a minute. */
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

;// CONCATENATED MODULE: ./src/k3s/lock.ts
// The lock that keeps two applies apart: a file lock on a majority of the servers, held by open connections.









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
    /** Someone else got in while a connection was down, so what this run saw may no longer be so. */
    #lost;
    constructor(site, holder) {
        const hosts = site.cluster.pools.find(pool => pool.name === SERVERS)?.hosts ?? [];
        this.#cluster = site.cluster.name;
        // In one order everywhere, so that of two who start together, the first server picks one.
        this.#servers = hosts
            .toSorted((a, b) => compareNames(a.address, b.address))
            .map(host => site.connect(host, SERVERS));
        const since = new Date(site.clock.now()).toISOString().replace(/\.\d+/, '');
        this.#claim = `${(0,external_node_crypto_.randomBytes)(8).toString('hex')} ${holder.replace(/\s+/g, ' ').slice(0, 400)}, since ${since}`;
    }
    async take() {
        this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
        try {
            await this.confirm();
        }
        catch (error) {
            await this.release();
            throw error;
        }
    }
    /** Takes again what a dropped connection let go. Throws if someone else was quicker. */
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
    #beat() {
        for (const session of this.#held.values())
            session.stdin.write('.');
        // A failure is reported by the next step, which confirms the lock again.
        this.confirm().catch(() => { });
    }
    async #takeMissing() {
        const faults = [];
        let lingering = 0;
        for (const server of this.#servers.filter(each => !this.#held.has(each))) {
            try {
                if (!(await this.#takeOn(server)))
                    lingering++;
            }
            catch (error) {
                if (error instanceof Refusal || !(error instanceof errors_UserError))
                    throw error;
                faults.push(error);
            }
        }
        if (this.#held.size + lingering >= quorumOf(this.#servers.length)) {
            this.#lapsed = lingering > 0;
            return;
        }
        const why = `${this.#cluster}: an apply must lock more than half of its servers.`;
        throw (faults.find(fault => !isDown(fault)) ?? new errors_UserError([why, ...faults.map(fault => fault.message)].join('\n')));
    }
    /** False if an earlier connection of ours still holds it, as the server has not yet noticed that it is dead. */
    async #takeOn(server) {
        const session = await server.open(SCRIPTS.lock, { args: [this.#claim], as: 'root' });
        const answer = await firstLine(session);
        const [, state, claim = ''] = /^(held|busy) (.*)/.exec(answer) ?? [];
        const isRivals = claim !== '' && claim !== this.#claim;
        if (state === 'held' && !(isRivals && this.#everHeld.has(server))) {
            this.#held.set(server, session);
            this.#everHeld.add(server);
            void session.exited.then(() => {
                this.#held.delete(server);
                this.#lapsed = true;
                if (this.#heartbeat)
                    this.#beat();
            });
            return true;
        }
        session.close();
        if (!state)
            throw new SshError('unreachable', 'did not answer a request for the lock.', server.where);
        if (claim === this.#claim)
            return false;
        const holder = claim.replace(/^\S* ?/, '') || 'another apply';
        this.#lost = new Refusal(`${this.#cluster} is being changed by ${holder}. Try again when that has ended.`);
        throw this.#lost;
    }
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./src/k3s/releases/mirror.ts
// Where k3s's files come from: a mirror's URL, a mirror's folder, or k3s's own sites.





const INSTALLER_SITE = 'https://get.k3s.io';
const CHANNELS_SITE = 'https://update.k3s.io/v1-release/channels';
const RELEASES_SITE = 'https://github.com/k3s-io/k3s/releases';
const MOST_TEXT = 2 ** 20;
const TRIES = 3;
class Mirror {
    #folder;
    #base;
    #headers = {};
    #env;
    #clock;
    constructor(source, env, clock) {
        this.#env = env;
        this.#clock = clock;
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
    /** Whether this is a folder that holds the file. */
    holds(path) {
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
                if ((size += chunk.length) > MOST_TEXT)
                    throw new errors_UserError(`${this.#locate(path)} is not the text expected.`);
                chunks.push(chunk);
            }
            return Buffer.concat(chunks).toString();
        });
    }
    /** The tag that a channel names, unchecked. */
    async channel(name) {
        const path = `channels/${name}`;
        if (this.#folder !== undefined || this.#base !== undefined)
            return (await this.text(path)).trim();
        return this.#retrying(path, async () => {
            const response = await this.#get(path, 'manual');
            await response.body?.cancel();
            return decodeURIComponent(response.headers.get('location')?.split('/').at(-1) ?? '');
        });
    }
    /** `use` is called afresh after a passing fault. */
    read(path, use) {
        return this.#retrying(path, async () => {
            if (this.#folder !== undefined)
                return use((0,external_node_fs_.createReadStream)(this.#locate(path)));
            const { body } = await this.#get(path, 'follow');
            return use(external_node_stream_.Readable.from(body ?? []));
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
    async #get(path, redirect) {
        const url = this.#locate(path);
        const options = { redirect, headers: this.#headers };
        const { https_proxy, http_proxy, no_proxy, HTTPS_PROXY, HTTP_PROXY, NO_PROXY } = this.#env;
        const proxy = {
            httpsProxy: https_proxy ?? HTTPS_PROXY,
            httpProxy: http_proxy ?? HTTP_PROXY,
            noProxy: no_proxy ?? NO_PROXY,
        };
        // Node's own fetch knows nothing of proxies, and its twin is too slow to load for those who have none.
        const undici = proxy.httpsProxy || proxy.httpProxy ? await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 46752, 19)) : undefined;
        const response = await (undici
            ? undici.fetch(url, { ...options, dispatcher: new undici.EnvHttpProxyAgent(proxy) })
            : fetch(url, options));
        if (response.status < 400)
            return response;
        await response.body?.cancel();
        if (response.status === 404)
            throw this.#missing(path);
        throw new Error(`HTTP ${response.status}`);
    }
    async #retrying(path, work) {
        for (let tries = 1;; tries++) {
            try {
                return await work();
            }
            catch (error) {
                if (error instanceof errors_UserError)
                    throw error;
                if (errors_codeOf(error) === 'ENOENT')
                    throw this.#missing(path);
                if (tries < TRIES) {
                    await this.#clock.sleep(500 * tries);
                    continue;
                }
                const cause = errors_messageOf((error instanceof Error && error.cause) || error);
                const mend = 'Check the network, or set k3s-mirror (NODEPOOL_K3S_MIRROR) to a mirror that can be reached.';
                throw new errors_UserError(`Cannot fetch ${this.#locate(path)}: ${cause}. ${mend}`, { cause: error });
            }
        }
    }
    #missing(path) {
        const mirrored = this.#folder !== undefined || this.#base !== undefined;
        const mend = `Check "version" and "channel" in the pools file${mirrored ? `, or add ${path} to the mirror` : ''}.`;
        return new errors_UserError(`There is no ${this.#locate(path)}. ${mend}`);
    }
}

;// CONCATENATED MODULE: ./src/k3s/settings-check.ts
// Has k3s itself judge a pool's settings. An agent crashes on a key that it does not know, and a server ignores it.





function settingsChecks({ cluster }, { joins, updates }) {
    // A server that is only being started again must not be held up by a key that it has always ignored.
    const affected = updates.filter(({ work }) => {
        return work.restart && (work.machine.role === 'agent' || work.files.settings || work.versions.length > 0);
    });
    const checks = [...joins, ...affected].flatMap(task => {
        const { machine, versions } = task.work;
        const pool = cluster.pools.find(({ name }) => name === machine.pool);
        if (!pool || Object.keys(pool.config).length === 0)
            return [];
        const releases = versions.length > 0 ? versions : [task.facts?.k3s?.version ?? []].flat();
        return releases.slice(machine.role === 'server' ? -1 : 0).map(version => ({ pool, version, task }));
    });
    return [...new Map(checks.map(check => [`${check.pool.name} ${check.version}`, check])).values()];
}
/** For the plan: each check whose release some host has already. An apply makes the others once it has the binary. */
async function checkWithInstalledReleases(site, world, agenda) {
    const checks = settingsChecks(site, agenda).map(async (check) => {
        const holder = world.listed.find(({ facts }) => facts?.k3s?.version === check.version);
        if (holder)
            await checkSettings(site, site.connect(holder.host, holder.pool.name), check);
    });
    await allOrReport(checks);
}
/** `staged` is the checksum of a staged binary, to be asked in place of the installed one. */
async function checkSettings(site, host, check, staged = '') {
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
        const where = site.locate(settingPath(pool.name, key));
        if (takenBy === 'server')
            return `${where}: "${name}" is a setting of k3s servers, and an agent does not start with it. Move it to "serverConfig".`;
        if (!reason.includes('not defined'))
            return `${where}: k3s ${version} refuses the value of "${name}": ${reason.slice(0, 200)}`;
        return `${where}: k3s ${version} has no ${role} setting "${name}".${didYouMean(name, known) || ` See "k3s ${role} --help".`}`;
    });
    if (problems.length > 0)
        throw new errors_UserError([...new Set(problems)].join('\n'));
}

;// CONCATENATED MODULE: ./src/k3s/status.ts





/** Unlike a plan, it says what it can whatever is wrong. */
function status_statusOf(question) {
    const draft = { ...question, problems: [], warnings: [], skipped: [] };
    const { cluster, world } = draft;
    const seats = seatsOf(draft);
    const absentees = absenteesOf(draft, seats);
    const seatAt = new Map(seats.map(seat => [seat.host, seat]));
    const absenteeAt = new Map(absentees.map(each => [each.ssh ? endpointOf(each.ssh) : each.name, each]));
    const listed = world.listed.map(({ pool, host, facts, fault }) => {
        const seat = seatAt.get(host);
        const absentee = absenteeAt.get(endpointOf(host));
        absenteeAt.delete(endpointOf(host));
        const state = seat ? stateOf(draft, seat) : fault ? (isDown(fault) ? 'unreachable' : 'cannot be read') : 'not ours';
        return {
            pool: pool.name,
            name: seat?.name ?? absentee?.name ?? host.name ?? host.address,
            state,
            healthy: state.startsWith('Ready'),
            version: seat?.node?.version ?? facts?.k3s?.version ?? (fault && absentee?.node?.version) ?? null,
            machine: host.address,
            nodes: facts ? Number(facts.k3s !== undefined) : null,
            accelerators: describeGpus(facts?.gpus ?? []) || null,
        };
    });
    const unlisted = [...absenteeAt.values()].map(({ pool, name, node, ssh }) => ({
        pool,
        name,
        state: `${node ? readiness(node) : 'no Node'}, not in the file`,
        healthy: false,
        version: node?.version ?? null,
        machine: ssh?.address ?? '',
        nodes: 1,
        accelerators: null,
    }));
    const faults = [...draft.problems, ...(world.silence ? [world.silence] : [])].map(fault => fault.message);
    const warnings = [...faults, ...draft.warnings, ...hostWarnings(draft, seats)];
    return {
        cluster: cluster.name,
        provider: 'k3s',
        resources: [...listed, ...unlisted],
        warnings: [...new Set(warnings)],
    };
}
function stateOf({ world }, { facts: { k3s, mark }, node }) {
    if (mark?.stage === 'pending')
        return 'half installed';
    if (mark?.stage === 'removing')
        return 'half removed';
    if (!k3s)
        return 'not installed';
    if (!k3s.active)
        return 'stopped';
    if (!world.view)
        return 'unknown';
    return node ? readiness(node) : 'no Node';
}
function readiness({ ready, lacksCni, unschedulable }) {
    return `${ready ? 'Ready' : 'NotReady'}${lacksCni ? ', no CNI' : ''}${unschedulable ? ', cordoned' : ''}`;
}

;// CONCATENATED MODULE: ./src/k3s/steps/node-watch.ts


const LEASES = '/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases';
const lease = schemas/* object */.Ikc({ metadata: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), spec: schemas/* object */.Ikc({ renewTime: schemas/* string */.YjP().default('') }) });
const heartbeats = nodes_listOf(lease).transform(all => new Map(all.map(each => [each.metadata.name, Date.parse(each.spec.renewTime)])));
/** Between two looks of one step that is waiting. */
const WATCH_PAUSE_MS = 400;
/** Lets any number of steps wait for their nodes on one stream of reads. */
class NodeWatch {
    #api;
    #upcoming;
    #wantsHeartbeats = false;
    #previous = Promise.resolve();
    constructor(api) {
        this.#api = api;
    }
    /** From a read that begins after this call. */
    next({ withHeartbeats = false } = {}) {
        this.#wantsHeartbeats ||= withHeartbeats;
        if (this.#upcoming)
            return this.#upcoming;
        const upcoming = this.#previous.then(async () => {
            const paths = this.#wantsHeartbeats ? [NODES, LEASES] : [NODES];
            [this.#upcoming, this.#wantsHeartbeats] = [undefined, false];
            const [nodes, renewed] = await this.#api.read(paths, schemas/* tuple */.PVZ([nodesByName, heartbeats.optional()]));
            return { nodes, heartbeats: renewed ?? new Map() };
        });
        this.#upcoming = upcoming;
        this.#previous = upcoming.catch(() => { });
        return upcoming;
    }
    async node(name) {
        return (await this.next()).nodes.get(name);
    }
}

;// CONCATENATED MODULE: ./src/ssh/quote.ts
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

;// CONCATENATED MODULE: ./src/k3s/steps/remote.ts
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
class Remote {
    connection;
    where;
    /** The checksums of the files that wait on it. */
    staged = new Set();
    #site;
    /** What mark.sh must find: `blank`, someone else's k3s, or our id. */
    #expected;
    #mark;
    #id;
    constructor(site, connection, machine, { mark, k3s }) {
        this.#site = site;
        this.connection = connection;
        this.where = `${site.cluster.name}/${machine.pool} ${machine.name} (${machine.ssh.address})`;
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
        const { owner, cluster } = this.#site;
        const mark = { formatVersion: 1, owner, cluster: cluster.name, ca, id: this.#id, stage, name, role, adopted };
        await this.must('write its mark', SCRIPTS.mark, [this.#expected, JSON.stringify(mark)]);
        this.#mark = mark;
        this.#expected = mark.id;
    }
    /** Writes the mark again, under the cluster's present name. */
    async remark(changes = {}) {
        if (!this.#mark)
            throw new errors_UserError(`${this.where}: it has no mark.`);
        await this.mark({ ...this.#mark, ...changes });
    }
    /** Gives the time by the host's clock, in milliseconds, after which a sign of life is the new k3s's; 0 for any. */
    async activate({ restart, files, release, installer = '', backup = '' }) {
        const { binary, images } = release ?? {};
        const staged = [binary?.sha256 ?? '', images?.sha256 ?? '', external_node_path_.posix.basename(images?.path ?? '')];
        const args = [this.#id, this.#mark?.role ?? '', restart, ...staged, installer, backup, ...files.flat()];
        const stopped = Number.parseFloat(await this.detached(installer ? 'install k3s' : 'update k3s', SCRIPTS.activate, args));
        return stopped * 1000 || 0;
    }
    async service() {
        return (await this.must('read its service', SCRIPTS.service, [this.#unit, 'await'])).trim();
    }
    /** It goes on running, but once its etcd member is removed nothing starts it again. */
    async retire() {
        await this.detached('retire k3s', SCRIPTS.service, [this.#unit, 'retire', this.#id]);
    }
    async stop() {
        await this.detached('stop k3s', SCRIPTS.service, [this.#unit, 'stop', this.#id]);
    }
    async uninstall() {
        await this.detached('uninstall k3s', SCRIPTS.uninstall, [this.#id, this.#mark?.ca ?? '']);
        this.#mark = undefined;
        this.#expected = 'blank';
        this.#id = newId();
        this.staged.clear();
    }
    /** A failure that shows the cause from k3s's log. */
    async failure(message) {
        const journal = this.connection.output(SCRIPTS.journal, { args: [this.#unit], as: 'root' });
        return new errors_UserError(`${this.where}: ${message}`, { output: await journal.catch(() => undefined) });
    }
    /** Runs to its end on the host, whatever becomes of the connection. */
    detached(purpose, script, args) {
        const text = `set -- ${quote(...args)}\n${script}`;
        return this.must(purpose, SCRIPTS.detach, [(0,external_node_crypto_.randomBytes)(8).toString('hex'), text]);
    }
    async must(purpose, script, args) {
        const { exitCode, stdout, stderr } = await this.run(script, async () => ({ args }));
        if (exitCode === 0)
            return stdout;
        throw new errors_UserError(`${this.where}: cannot ${purpose}: ${lastLines(stderr, 1)}`, { output: lastLines(stderr, 25) });
    }
    /** As root, and again after a dropped connection, so the script must bear being run twice. */
    async run(script, options) {
        const { clock } = this.#site;
        const once = async () => this.connection.run(script, { as: 'root', timeoutMs: STEP_TIMEOUT_MS, ...(await options()) });
        const unlessDropped = () => once().catch((error) => (isUnreachable(error) ? undefined : Promise.reject(error)));
        const result = await unlessDropped();
        if (result)
            return result;
        this.#site.log.warn(this.where, 'the connection was lost; connecting again');
        return (await clock_poll(clock, { timeoutMs: RECONNECT_MS, everyMs: 1000 }, unlessDropped)) ?? once();
    }
}
function newId() {
    return (0,external_node_crypto_.randomBytes)(16).toString('hex');
}

;// CONCATENATED MODULE: ./src/k3s/steps/execution.ts
// What the steps of one apply share.








/** k3s advises joining no more than this many at once. */
const AT_ONCE = 50;
const API_PATIENCE_MS = 180_000;
class Execution {
    site;
    agenda;
    releases;
    api;
    watch;
    /** Names this run's backups, and sorts after earlier ones. */
    stamp;
    #parts;
    #remotes = new Map();
    #finished = new Set();
    #failed = false;
    constructor(parts) {
        const { site, agenda } = parts;
        this.#parts = parts;
        this.site = site;
        this.agenda = agenda;
        this.releases = parts.releases;
        const staying = agenda.peers.filter((peer, index) => index === 0 || !peer.isNew).map(peer => peer.machine);
        const leaving = removalsOf(agenda).flatMap(({ removal: { role, machine, first } }) => (role === 'server' && !first && machine) || []);
        const servers = new Set([...staying, ...leaving].map(machine => this.connect(machine)));
        this.api = new Api(site.cluster.name, [...servers], site.clock, API_PATIENCE_MS);
        this.watch = new NodeWatch(this.api);
        this.stamp = `${new Date(site.clock.now()).toISOString().replace(/\D/g, '').slice(0, 14)}-${(0,external_node_crypto_.randomBytes)(2).toString('hex')}`;
    }
    /** After a failure or a request to stop, what has begun is finished and nothing more begins. */
    get halted() {
        return this.#failed || this.#parts.run.stop.aborted;
    }
    connect({ ssh, pool }) {
        return this.site.connect(ssh, pool);
    }
    remoteOf({ facts, resource }, machine) {
        if (!facts)
            throw new errors_UserError(`${resource} was not looked at, so it cannot be changed.`);
        const remote = this.#remotes.get(facts) ?? new Remote(this.site, this.connect(machine), machine, facts);
        this.#remotes.set(facts, remote);
        return remote;
    }
    say(task, text) {
        this.site.log.info(`${target_targetOf({ cluster: this.site.cluster.name, pool: task.pool })} ${task.resource}`, text);
    }
    note(text) {
        this.#parts.run.note(text);
    }
    /** Does a part of a task, unless the run has halted. A failure is the task's, and halts the run. */
    async attempt(task, work) {
        const change = this.#parts.changes.get(task);
        if (!change || this.#finished.has(task) || this.halted)
            return;
        try {
            await this.#parts.lock?.confirm();
            this.#parts.run.begin(change);
            await work();
        }
        catch (error) {
            this.#failed = true;
            this.#finished.add(task);
            this.#parts.run.fail(change, error);
        }
    }
    /** `attempt` for each, `width` at a time. */
    async attemptEach(tasks, width, work) {
        const limit = (0,p_limit/* default */.A)(width);
        await Promise.all(tasks.map(task => limit(() => this.attempt(task, () => work(task)))));
    }
    finish(task, text) {
        const change = this.#parts.changes.get(task);
        if (change)
            this.#parts.run.finish(change);
        this.#finished.add(task);
        this.say(task, text);
    }
}
function byPool(tasks) {
    const pools = [...new Set(tasks.map(task => task.pool))];
    return pools.map(pool => tasks.filter(task => task.pool === pool));
}

;// CONCATENATED MODULE: ./src/k3s/steps/preflight.ts
// The checks that need root or talk between hosts. They change nothing.








const KUBELET_PORT = 10_250;
async function preflight(site, agenda) {
    if (agenda.obstacles.length > 0)
        throw new errors_UserError([...agenda.obstacles, 'Nothing was changed.'].join('\n'));
    await checkHosts(site, agenda);
    await allOrReport(agenda.peers.map(peer => checkPorts(site, agenda, peer)));
}
async function checkHosts(site, agenda) {
    const limit = (0,p_limit/* default */.A)(AT_ONCE);
    const isBlank = ({ facts }) => !facts?.mark;
    const blank = agenda.joins.filter(isBlank).map(task => task.work.machine);
    const others = [
        ...[...agenda.joins.filter(task => !isBlank(task)), ...agenda.adoptions, ...agenda.updates]
            .filter(task => task.facts?.notRoot)
            .map(task => task.work.machine),
        ...removalsOf(agenda).flatMap(({ removal }) => removal.machine ?? []),
    ];
    const portsOf = ({ role }) => [
        KUBELET_PORT,
        ...(role === 'server' ? [agenda.apiPort] : []),
        ...(role === 'server' && agenda.peers.length > 1 ? ETCD_PORTS : []),
    ];
    const check = (machine, script) => limit(async () => {
        const host = site.connect(machine.ssh, machine.pool);
        const { exitCode, stderr } = await host.run(script, {
            args: portsOf(machine).map(String),
            as: 'root',
            repeatable: true,
        });
        if (exitCode !== 0)
            throw new errors_UserError(`${host.where}: ${lastLines(stderr, 1)}`);
    });
    // Of a host that has its k3s, it is enough that sudo works.
    await allOrReport([
        ...blank.map(machine => check(machine, SCRIPTS.preflight)),
        ...others.map(machine => check(machine, 'true')),
    ]);
}
async function checkPorts(site, agenda, peer) {
    const connect = ({ ssh, pool }) => site.connect(ssh, pool);
    const servers = agenda.peers
        .filter(other => other !== peer && (other.isNew || peer.isNew))
        .map(other => other.machine);
    const agents = agenda.joins
        .map(task => task.work.machine)
        .filter(({ role }) => role === 'agent' && peer === agenda.peers[0]);
    const host = connect(peer.machine);
    const { address } = peer;
    const blocked = [
        ...(await findBlocked(host, { address, ports: [agenda.apiPort, ...ETCD_PORTS] }, servers.map(connect))),
        ...(await findBlocked(host, { address, ports: [agenda.apiPort] }, agents.map(connect))),
    ];
    const lines = blocked.map(({ from, ports }) => {
        const mend = `Open that in the firewall, or give ${peer.machine.name} a "nodeIp" that its peers can reach.`;
        return `${from.where}: cannot reach port ${words_list(ports.map(String))} of the server ${peer.machine.name} at ${address}. ${mend}`;
    });
    if (lines.length > 0)
        throw new errors_UserError(lines.join('\n'));
}

;// CONCATENATED MODULE: ./src/k3s/steps/dress-node.ts



const MOST_CONFLICTS = 10;
/** Sets a Node's labels and taints, and lifts a cordon of ours, in one write. `known` saves reading it. */
async function dressNode(execution, work, known) {
    const { name } = work.machine;
    for (let tries = 0;; tries++) {
        const node = (tries === 0 && known) || (await execution.watch.node(name));
        if (!node)
            throw new errors_UserError(`${execution.site.cluster.name}: the Node ${name} was deleted meanwhile. Plan again.`);
        const patch = patchOf(node, work, { uncordon: true });
        try {
            if (patch)
                await execution.api.patch(['node', name], patch);
            return;
        }
        catch (error) {
            if (!(error instanceof ApiRefusal) || error.reason !== 'Conflict' || tries === MOST_CONFLICTS)
                throw error;
        }
    }
}

;// CONCATENATED MODULE: ./src/k3s/steps/record-members.ts



const OBJECT = ['configmap', MEMBERS_NAME, '--namespace', 'kube-system'];
/** Before a host is touched, so that it can be found again whenever the run is cut off. */
async function recordMembers(execution, tasks) {
    const entries = tasks.map((task) => {
        const { name, pool, ssh } = task.work.machine;
        return [name, memberText({ name, pool, ssh, id: execution.remoteOf(task, task.work.machine).id })];
    });
    if (entries.length === 0)
        return;
    const { api, agenda } = execution;
    const data = Object.fromEntries(entries);
    const update = () => api.patch(OBJECT, { data }).then(() => true);
    // A cluster that is being founded most likely has no record yet.
    const isFounding = agenda.joins.some(join => join.work.founds && tasks.includes(join));
    if (!isFounding && (await kubectl_unless('NotFound', update())))
        return;
    const annotations = isFounding && agenda.network.startsDns ? { [DNS_UNVERIFIED]: 'true' } : undefined;
    if (!(await kubectl_unless('AlreadyExists', create(api, data, annotations))))
        await update();
}
async function forgetMember({ api }, name) {
    await kubectl_unless('NotFound', api.patch(OBJECT, { data: { [name]: null } }));
}
async function recordDnsVerified({ api }) {
    await api.patch(OBJECT, { metadata: { annotations: { [DNS_UNVERIFIED]: null } } });
}
async function create(api, data, annotations) {
    const map = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: MEMBERS_NAME, annotations }, data };
    await api.kubectl(['create', '--raw', external_node_path_.posix.dirname(MEMBERS), '--filename', '-'], map);
    return true;
}

;// CONCATENATED MODULE: ./src/k3s/steps/adopt-nodes.ts



/** A record, a mark and labels. k3s itself is not touched. */
async function adoptNodes(execution) {
    const { adoptions } = execution.agenda;
    await recordMembers(execution, adoptions);
    await execution.attemptEach(adoptions, AT_ONCE, async (task) => {
        const { machine, ca, foreign } = task.work;
        await execution.remoteOf(task, machine).mark({ ...machine, ca, stage: 'ready', adopted: foreign });
        await dressNode(execution, task.work);
        execution.finish(task, 'adopted');
    });
}

;// CONCATENATED MODULE: ./src/k3s/api/coredns.ts
// CoreDNS's pods, and what the kubelet has reported about them.


const COREDNS_SELECTOR = 'k8s-app=kube-dns';
const coredns_KUBE_SYSTEM = '/api/v1/namespaces/kube-system';
const COREDNS_PODS = `${coredns_KUBE_SYSTEM}/pods?labelSelector=${encodeURIComponent(COREDNS_SELECTOR)}`;
const WARNING_EVENTS = `${coredns_KUBE_SYSTEM}/events?fieldSelector=type%3DWarning`;
const coreDnsPods = nodes_listOf(schemas/* object */.Ikc({
    metadata: schemas/* object */.Ikc({ name: schemas/* string */.YjP(), deletionTimestamp: schemas/* string */.YjP().optional() }),
    status: schemas/* object */.Ikc({ conditions: schemas/* array */.YOg(schemas/* object */.Ikc({ type: schemas/* string */.YjP(), status: schemas/* string */.YjP() })).default([]) }),
})
    .transform(({ metadata, status }) => ({
    ...metadata,
    ready: status.conditions.some(({ type, status }) => type === 'Ready' && status === 'True'),
}))).transform(pods => pods.filter(pod => !pod.deletionTimestamp));
const warningEvents = nodes_listOf(schemas/* object */.Ikc({
    involvedObject: schemas/* object */.Ikc({ name: schemas/* string */.YjP().default('') }),
    message: schemas/* string */.YjP().default(''),
    count: schemas/* number */.aig().default(1),
})
    .transform(({ involvedObject, ...event }) => ({ ...event, about: involvedObject.name })));

;// CONCATENATED MODULE: ./src/k3s/steps/await-dns.ts
// A Ready node may still be unable to run a pod. CoreDNS proves the registry, the pod network and the way to the API.







const TIMEOUT_MS = 300_000;
/** A start that goes well is over by then, so there is no cause to look for yet. */
const USUAL_MS = 10_000;
/** The kubelet waits longer after each, so the rest of the timeout would bring only two more. */
const MAX_FAILED_PULLS = 3;
/** In an install, the first server's change is done only once this has passed. */
async function awaitDns(execution) {
    const { agenda } = execution;
    if (!agenda.awaitsDns)
        return;
    const tasks = [...agenda.dns, ...agenda.joins.filter(task => task.work.founds)];
    await execution.attemptEach(tasks, 1, async (task) => {
        execution.say(task, 'waiting for CoreDNS');
        if (agenda.dns.length > 0)
            await replaceStuckPods(execution);
        if (!(await awaitReadyPod(execution)))
            return;
        await recordDnsVerified(execution);
        execution.finish(task, 'CoreDNS runs');
    });
}
/** A new pod is tried at once, where the old one might sit out minutes of back-off. */
async function replaceStuckPods(execution) {
    if ((await readPods(execution)).some(pod => pod.ready))
        return;
    const pods = ['pods', '--namespace', 'kube-system', '--selector', COREDNS_SELECTOR];
    await execution.api.kubectl(['delete', ...pods, '--wait=false']);
}
async function readPods({ api }) {
    const [pods] = await api.read([COREDNS_PODS], schemas/* tuple */.PVZ([coreDnsPods]));
    return pods;
}
/** False if the run was stopped first. */
async function awaitReadyPod(execution) {
    const { api, site } = execution;
    const startedAt = site.clock.now();
    let events = [];
    const result = await clock_poll(site.clock, { timeoutMs: TIMEOUT_MS, everyMs: WATCH_PAUSE_MS }, async () => {
        const pods = await readPods(execution);
        if (pods.some(pod => pod.ready))
            return 'runs';
        if (execution.halted)
            return 'stopped';
        if (site.clock.now() - startedAt < USUAL_MS)
            return undefined;
        const [all] = await api.read([WARNING_EVENTS], schemas/* tuple */.PVZ([warningEvents]));
        events = all.filter(event => pods.some(pod => pod.name === event.about));
        const failedPulls = events.filter(event => /failed to pull image/i.test(event.message));
        return failedPulls.reduce((sum, event) => sum + event.count, 0) >= MAX_FAILED_PULLS ? 'no image' : undefined;
    });
    if (result === 'runs' || result === 'stopped')
        return result === 'runs';
    const { podRanges } = execution.agenda.network;
    const cause = {
        'no image': 'its nodes cannot pull images. Let them reach the registry, name a mirror in "registries", or set "airgap: true".',
        timeout: `CoreDNS is not ready after ${formatDuration(TIMEOUT_MS)}. Check that the hosts' firewalls accept traffic from ${podRanges.join(' and ')}, and see "kubectl logs --namespace kube-system --selector ${COREDNS_SELECTOR}".`,
    }[result ?? 'timeout'];
    const output = [...new Set(events.map(event => event.message.slice(0, 600)))].slice(-5).join('\n') || undefined;
    throw new errors_UserError(`${site.cluster.name}: k3s is installed, but has not run a pod: ${cause} Then plan and apply again.`, { output });
}

;// CONCATENATED MODULE: ./src/k3s/steps/check-settings.ts

/** Each release is staged by now, and nothing has been drained or installed. */
async function checkStagedReleases(execution) {
    const { site, agenda, releases } = execution;
    const checks = settingsChecks(site, agenda).filter(({ task }) => task.work.versions.length > 0);
    await Promise.all(checks.map(check => execution.attempt(check.task, async () => {
        const { machine, architecture } = check.task.work;
        const { binary } = await releases.release(check.version, architecture);
        await checkSettings(site, execution.connect(machine), check, binary.sha256);
    })));
}

;// CONCATENATED MODULE: ./src/k3s/steps/guard-quorum.ts




const RECOVERY_MS = 90_000;
/** Asks the other servers themselves, just before one is stopped: a Node shows a death only most of a minute later. */
async function guardQuorum(execution, machine, fate) {
    if (machine.role !== 'server')
        return;
    const { api, site, watch } = execution;
    const itself = execution.connect(machine);
    api.putLast(itself);
    const members = [...(await watch.next()).nodes.values()].filter(node => node.isEtcdMember).map(node => node.name);
    if (members.length < 2 || !members.includes(machine.name))
        return;
    const needed = quorumOf(members.length - Number(fate === 'leaves'));
    const enough = await clock_poll(site.clock, { timeoutMs: RECOVERY_MS, everyMs: 2000 }, async () => {
        const serving = await Promise.all(api.servers.filter(server => server !== itself).map(isServing));
        return serving.filter(Boolean).length >= needed || undefined;
    });
    if (enough)
        return;
    const why = `etcd would lose its quorum, as fewer than ${needed} of the other servers are well`;
    throw new errors_UserError(`${site.cluster.name}: ${machine.name} was left running: ${why}. Plan again to repair them.`);
}

;// CONCATENATED MODULE: ./src/k3s/steps/install-gpu-operator.ts








const DEFAULT_TIMEOUT_MS = 900_000;
const JOB = [`job/${HELM_JOB}`, '--namespace', 'kube-system'];
async function installGpuOperator(execution) {
    const { agenda, api, site } = execution;
    await execution.attemptEach(agenda.gpus, 1, async (task) => {
        const { chart, afresh, nodes } = task.work;
        execution.say(task, `installing the chart ${chart.version}`);
        const held = await holdEtcdServers(execution, task.work);
        const earlier = await readJob(execution);
        if (!afresh)
            await forgetFailedRevisions(execution);
        await api.apply(chartManifest(chart, site.owner, afresh ? 'reinstall' : 'abort'));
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
 * The operator sets up all new nodes at once, and restarting k3s on several servers would cost etcd its quorum. So it is
 * kept off them, to be let in one at a time. It updates the nodes that it has set up one at a time by itself.
 */
async function holdEtcdServers(execution, { restarts }) {
    const { nodes } = await execution.watch.next();
    const hasPeers = [...nodes.values()].filter(node => node.isEtcdMember).length > 1;
    const servers = execution.agenda.peers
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
/** During an upgrade the old release goes on offering GPUs, so they say nothing of the new one. */
async function awaitHelm(execution, earlierJob) {
    const done = await clock_poll(execution.site.clock, { timeoutMs: timeoutOf(execution), everyMs: 2000 }, async () => {
        const job = await readJob(execution);
        return (job?.succeeded && job.uid !== earlierJob) || undefined;
    });
    if (!done)
        throw await failure(execution, 'Helm has not installed the GPU operator', ['logs', ...JOB, '--tail', '25']);
}
async function awaitGpus(execution, task, names) {
    let lacking = names;
    execution.say(task, 'waiting for GPUs to be offered');
    await clock_poll(execution.site.clock, { timeoutMs: timeoutOf(execution), everyMs: 2000 }, async () => {
        const { nodes } = await execution.watch.next();
        lacking = names.filter(name => !nodes.get(name)?.offersGpus);
        return lacking.length === 0 || undefined;
    });
    if (lacking.length === 0)
        return;
    const pods = ['get', 'pods', '--namespace', GPU_OPERATOR, '--output', 'wide'];
    throw await failure(execution, `nvidia.com/gpu is not offered by ${words_list(lacking, { most: 10 })}`, pods);
}
function timeoutOf({ site: { cluster } }) {
    return (cluster.gpu && cluster.gpu.timeout) || DEFAULT_TIMEOUT_MS;
}
async function failure(execution, what, evidence) {
    const { api, site } = execution;
    const mend = `See "kubectl ${evidence.join(' ')}". The next plan tries again.`;
    const output = await api.servers[0]?.output(SCRIPTS.kubectl, { args: evidence, as: 'root' }).catch(() => undefined);
    return new errors_UserError(`${site.cluster.name}: after ${formatDuration(timeoutOf(execution))}, ${what}. ${mend}`, {
        output,
    });
}

;// CONCATENATED MODULE: ./src/k3s/steps/await-node.ts





const START_MS = 600_000;
const READY_MS = 300_000;
/** k3s tells systemd when it is up, which for a server means that its API answers. */
async function awaitService({ site }, remote) {
    const state = await clock_poll(site.clock, { timeoutMs: START_MS, everyMs: 0 }, async () => {
        const said = await remote.service();
        return said === 'starting' ? undefined : said;
    });
    if (state === 'active')
        return;
    throw await remote.failure(state ? 'k3s keeps failing to start.' : `k3s did not start within ${formatDuration(START_MS)}.`);
}
/** A Node stays Ready for a while after its kubelet has ended, so only a heartbeat after `since` counts. */
async function awaitNode(execution, remote, { name, version, since, needsCni }) {
    await awaitService(execution, remote);
    const ownCni = execution.agenda.network.ownCni && !needsCni;
    let last;
    const waiting = clock_poll(execution.site.clock, { timeoutMs: READY_MS, everyMs: WATCH_PAUSE_MS }, async () => {
        const { nodes, heartbeats } = await execution.watch.next({ withHeartbeats: since > 0 });
        last = nodes.get(name);
        const isNew = since === 0 || (heartbeats.get(name) ?? 0) >= since;
        if (isNew && last && isUp(last, { ownCni }) && (version ?? last.version) === last.version)
            return last;
        // k3s may fall over after it has said that it is up.
        await awaitService(execution, remote);
        return undefined;
    });
    const node = await waiting.catch(async (error) => {
        throw error instanceof ApiSilent ? await remote.failure(`it has restarted, and ${error.message}`) : error;
    });
    if (node)
        return node;
    const state = last ? `is ${last.ready ? 'silent or' : 'not Ready,'} at ${last.version}` : 'has not registered';
    throw await remote.failure(`after ${formatDuration(READY_MS)}, its Node ${state}.`);
}
function describeReadiness({ ready }) {
    return ready ? 'Ready' : 'waiting for a CNI';
}

;// CONCATENATED MODULE: ./src/k3s/steps/snapshot-datastore.ts



const BACKUPS = '/var/lib/nodepool/backups';
const DATA = '/var/lib/rancher/k3s/server';
async function snapshotEtcd(execution, task) {
    const { machine } = task.work;
    const remote = execution.remoteOf(task, machine);
    execution.say(task, 'taking a snapshot of etcd');
    const args = [remote.id, execution.stamp, String(execution.agenda.apiPort)];
    const path = (await remote.detached('take a snapshot', SCRIPTS.snapshot, args)).trim();
    const token = `${BACKUPS}/${execution.stamp}/token`;
    const { peers, apiPort } = execution.agenda;
    const url = urlOf(peers.find(peer => peer.machine.name === machine.name)?.address ?? machine.ssh.address, apiPort);
    // Some releases cannot restore a compressed snapshot by its full path.
    const unzipped = path.replace(/\.zip$/, '');
    const unzip = unzipped === path ? '' : `unzip -p ${path} >${unzipped} && `;
    noteSteps(execution, task, `${path}, with the token in ${token}`, [
        `on every node: k3s-killall.sh, and put k3s ${task.facts?.k3s?.version} back`,
        `on ${machine.name}: ${unzip}k3s server --cluster-reset --cluster-reset-restore-path=${unzipped} --token-file=${token} --server= --etcd-s3=false`,
        `on ${machine.name}: systemctl start k3s`,
        // A server with no token configured does not join: it starts an empty cluster of its own.
        `on each other server: mv ${DATA}/db ${DATA}/db-${execution.stamp} && rm -f ${FILES.etcd} && cp ${DATA}/token ${FILES.token}`,
        `there, in ${FILES.node}: set "server: ${url}" and "token-file: ${FILES.token}", and start k3s`,
        'on each agent: systemctl start k3s-agent',
    ]);
}
/** The copy itself is taken as the server restarts, while nothing writes to the database. */
function noteSqliteCopy(execution, task, backup, version) {
    const folder = `${BACKUPS}/${backup}`;
    noteSteps(execution, task, `${folder}, with the token`, [
        `systemctl stop k3s, put k3s ${version} back, and remove ${FILES.etcd} if it is there`,
        `rm -r ${DATA}/db && cp -a ${folder}/db ${folder}/token ${DATA}/`,
        'systemctl start k3s',
    ]);
}
function noteSteps(execution, { work }, place, steps) {
    const heading = `${execution.site.cluster.name}: the datastore as it was is on ${work.machine.name} in ${place}. To go back to it:`;
    execution.note([heading, ...steps.map((step, index) => `${index + 1}. ${step}`)].join('\n'));
}

;// CONCATENATED MODULE: ./src/k3s/steps/convert-datastore.ts





const ETCD_FILE = [FILES.etcd, '644', settingsText({ 'cluster-init': true })];
/** k3s moves SQLite's data into etcd when it starts with `cluster-init`. */
async function convertDatastore(execution) {
    const { agenda, site, watch } = execution;
    await execution.attemptEach(agenda.conversions, 1, async (task) => {
        const { machine } = task.work;
        const remote = execution.remoteOf(task, machine);
        const backup = `${execution.stamp}-before-etcd`;
        const version = (await watch.node(machine.name))?.version;
        execution.say(task, 'moving its data from SQLite to etcd');
        const since = await remote.activate({ restart: 'always', files: [ETCD_FILE], backup });
        noteSqliteCopy(execution, task, backup, version);
        await awaitNode(execution, remote, { name: machine.name, version, since });
        const isMember = async () => (await watch.node(machine.name))?.isEtcdMember || undefined;
        if (!(await clock_poll(site.clock, { timeoutMs: 120_000, everyMs: WATCH_PAUSE_MS }, isMember)))
            throw await remote.failure('it has not started etcd.');
        execution.finish(task, 'runs etcd');
    });
}

;// CONCATENATED MODULE: ./src/k3s/steps/stage-files.ts
// Every file is on its host, and checked, before anything is stopped.




const TRANSFER_MS = 3_600_000;
async function stageFiles(execution) {
    const { joins, updates } = execution.agenda;
    const tasks = [...joins, ...updates].filter(({ work }) => work.versions.length > 0);
    await execution.attemptEach(tasks, AT_ONCE, task => stage(execution, task));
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
        execution.say(task, `downloading ${asset.path}`);
    const fetched = await remote.run(SCRIPTS.stage, async () => ({
        args: [asset.sha256, url ?? ''],
        timeoutMs: TRANSFER_MS,
    }));
    if (fetched.exitCode !== 0) {
        execution.say(task, `sending ${asset.path}${url ? `, as its own download failed: ${lastLines(fetched.stderr, 1)}` : ''}`);
        const sent = await remote.run(SCRIPTS.stage, async () => {
            return { args: [asset.sha256, '-'], input: await releases.stream(asset), timeoutMs: TRANSFER_MS };
        });
        if (sent.exitCode !== 0)
            throw new errors_UserError(`${remote.where}: cannot store ${asset.path}: ${lastLines(sent.stderr, 1)}`);
    }
    remote.staged.add(asset.sha256);
}

;// CONCATENATED MODULE: ./src/k3s/steps/join-nodes.ts
// Installs k3s: on the first server, on further servers, and on agents.













const token = schemas/* string */.YjP().regex(/^K10[0-9a-f]{64}::\w+:\S+$/);
const secrets = schemas/* tuple */.PVZ([checksum, token, token]).transform(([ca, server, agent]) => ({ ca, server, agent }));
const passwordOf = (full) => full.replace(/^K10\w+::\w+:/, '');
/** A join that must wait until its host has left the cluster is done by `replaceNodes`. */
function dueNow({ agenda }, role) {
    return agenda.joins.filter(({ work }) => work.machine.role === role && !work.founds && (work.replaces?.first ?? true));
}
async function foundCluster(execution) {
    const founders = execution.agenda.joins.filter(task => task.work.founds);
    await execution.attemptEach(founders, 1, async (task) => {
        // Agents get a token of their own, as the servers' is an administrator's.
        const files = [[FILES.agentToken, 'random', ''], ...(task.work.founds === 'etcd' ? [ETCD_FILE] : [])];
        await install(execution, task, task.facts?.mark?.ca ?? null, files);
        await awaitService(execution, execution.remoteOf(task, task.work.machine));
        // Agents need only its API. Without them it would be waited for twice.
        if (dueNow(execution, 'agent').length === 0 || task.work.founds === 'etcd')
            await confirmFounder(execution, task);
    });
}
async function confirmFounder(execution, task) {
    const { ca } = await readSecrets(execution);
    await recordMembers(execution, [task]);
    await join_nodes_confirm(execution, task, ca);
}
async function joinServers(execution) {
    await convertDatastore(execution);
    // etcd takes one new member at a time, and one that is half in comes first.
    const tasks = dueNow(execution, 'server').sort((a, b) => Number(!a.facts?.k3s) - Number(!b.facts?.k3s));
    await execution.attemptEach(tasks, 1, task => joinAlone(execution, task));
}
async function joinAgents(execution) {
    const tasks = dueNow(execution, 'agent');
    if (tasks.length === 0)
        return;
    const founder = execution.agenda.joins.find(task => task.work.founds === 'sqlite');
    const [known] = await Promise.all([
        readSecrets(execution),
        recordMembers(execution, founder ? [founder, ...tasks] : tasks),
    ]);
    await Promise.all([
        founder && execution.attempt(founder, () => join_nodes_confirm(execution, founder, known.ca)),
        execution.attemptEach(tasks, AT_ONCE, task => join_nodes_join(execution, task, known)),
    ]);
}
async function joinAlone(execution, task) {
    const known = await readSecrets(execution);
    await recordMembers(execution, [task]);
    await join_nodes_join(execution, task, known);
}
async function join_nodes_join(execution, task, { ca, server, agent }) {
    const isServer = task.work.machine.role === 'server';
    // k3s takes the agents' token of a server as a bare password.
    const files = isServer
        ? [
            [FILES.token, '600', server],
            [FILES.agentToken, '600', passwordOf(agent)],
        ]
        : [[FILES.token, '600', agent]];
    await install(execution, task, ca, files);
    await join_nodes_confirm(execution, task, ca);
}
async function install(execution, task, ca, files) {
    const { machine, versions, architecture } = task.work;
    const remote = execution.remoteOf(task, machine);
    await stage(execution, task);
    execution.say(task, `installing k3s ${versions[0]}`);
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
    const needsCni = !execution.agenda.awaitsCni;
    const node = await awaitNode(execution, remote, { name: machine.name, version: versions[0], since: 0, needsCni });
    await dressNode(execution, task.work, node);
    await remote.remark({ ca, stage: 'ready' });
    if (machine.role === 'server')
        execution.api.putLast(remote.connection);
    if (awaitsGpus && execution.agenda.gpus.length === 0)
        await awaitGpus(execution, task, [machine.name]);
    const state = `${describeReadiness(node)} at ${versions[0]}`;
    if (task.work.founds && execution.agenda.awaitsDns)
        execution.say(task, state);
    else
        execution.finish(task, state);
}
async function readSecrets({ api, site }) {
    const lines = (await api.script(SCRIPTS.secrets, [])).trim().split('\n');
    for (const line of lines.slice(1)) {
        site.redactor.add(line);
        // Hiding the password that everyone knows would garble the warning about it.
        if (passwordOf(line) !== 'mytoken')
            site.redactor.add(passwordOf(line));
    }
    const parsed = secrets.safeParse(lines);
    if (!parsed.success)
        throw new errors_UserError(`${site.cluster.name}: its server's token is not in the form that k3s writes.`);
    return parsed.data;
}

;// CONCATENATED MODULE: ./src/k3s/steps/drain-node.ts









/** A drain goes in short turns, so that it holds no connection for long and survives the loss of a server. */
const TURN_SECONDS = 12;
/** A cordon that someone else has set is not marked as ours, and so is never lifted. */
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
    await kubectl_unless('NotFound', api.patch(['node', name], { metadata: { annotations: { [CORDONED]: null } }, spec: { unschedulable: null } }));
}
async function drainNode(execution, task, draining) {
    const { name } = draining;
    // The pods of a node that is down never finish ending.
    if (!isAlive(await execution.watch.node(name)))
        return;
    execution.say(task, 'draining');
    await cordon(execution, name);
    try {
        await evict(execution, task, draining);
    }
    catch (error) {
        await uncordon(execution, name);
        throw error;
    }
}
async function evict(execution, task, { name, drain, unasked }) {
    const { api, site } = execution;
    const flags = [
        `--timeout=${Math.min(TURN_SECONDS, Math.ceil(drain.timeoutMs / 1000))}s`,
        `--delete-emptydir-data=${drain.emptyDir === 'delete'}`,
        `--force=${drain.unmanaged === 'delete'}`,
        `--disable-eviction=${unasked === true}`,
    ];
    let said = '';
    const ended = await clock_poll(site.clock, { timeoutMs: drain.timeoutMs, everyMs: 500 }, async () => {
        said = await api.script(SCRIPTS.drain, [name, ...flags]);
        if (said.trim() === 'drained')
            return 'drained';
        return /cannot delete/.test(said) ? 'refused' : undefined;
    });
    if (ended === 'drained')
        return;
    const [left] = await api.read([podsOn(name)], schemas/* tuple */.PVZ([drainablePods]));
    const blocking = left.filter(pod => (!pod.controller && drain.unmanaged === 'block') || (pod.hasEmptyDir && drain.emptyDir === 'block'));
    const pods = words_list((ended ? blocking : left).map(pod => pod.name), { most: 10 });
    if (left.length === 0)
        return;
    if (!ended && drain.onTimeout === 'continue')
        return execution.say(task, `going on, though these pods are left: ${pods}`);
    const why = ended
        ? `these pods have no controller, or emptyDir data: ${pods}. Move them, or change "rollout.drain".`
        : `after ${formatDuration(drain.timeoutMs)} these pods are left: ${pods}. See their disruption budgets, or change "rollout.drain".`;
    throw new errors_UserError(`${site.cluster.name}/${task.pool} ${name}: cannot be drained: ${why}`, { output: said });
}

;// CONCATENATED MODULE: ./src/k3s/steps/remove-nodes.ts
// Takes nodes out: drain, etcd member, stop, Node, uninstall, record.










const MEMBER_REMOVAL_MS = 120_000;
/** Dead members, and the stale Nodes whose names new hosts will take. */
async function removeDeadNodes(execution) {
    for (const { task, removal } of removalsOf(execution.agenda).filter(each => each.removal.first)) {
        await execution.attempt(task, async () => {
            await remove(execution, task, removal);
            if (task.work === removal)
                execution.finish(task, 'removed');
        });
    }
}
/** Hosts that change their name or their role: each leaves, and joins afresh.  */
async function replaceNodes(execution) {
    const tasks = execution.agenda.joins.filter(({ work }) => work.replaces?.first === false);
    await execution.attemptEach(tasks, 1, async (task) => {
        if (task.work.replaces)
            await remove(execution, task, task.work.replaces);
        await joinAlone(execution, task);
    });
}
async function removeNodes(execution) {
    const tasks = execution.agenda.removals.filter(({ work }) => !work.first);
    const isLast = ({ work }) => Number(work.as === 'alone');
    const servers = tasks.filter(({ work }) => work.role === 'server').sort((a, b) => isLast(a) - isLast(b));
    const cordoned = new Set(tasks.filter(({ work }) => work.drain).map(task => task.resource));
    const leave = async (task) => {
        await remove(execution, task, task.work);
        cordoned.delete(task.resource);
        execution.finish(task, 'removed');
    };
    // All at the start, so that no pod moves to a node that is about to go too.
    await Promise.all([...cordoned].map(name => cordon(execution, name)));
    for (const pool of byPool(tasks.filter(({ work }) => work.role === 'agent'))) {
        await execution.attemptEach(pool, pool[0]?.work.width ?? 1, leave);
    }
    await execution.attemptEach(servers, 1, leave);
    if (execution.api.servers.length > 0)
        await Promise.all([...cordoned].map(name => uncordon(execution, name)));
}
async function remove(execution, task, { name, machine, drain, as }) {
    const remote = machine && execution.remoteOf(task, machine);
    const isMember = as !== 'alone';
    const mayRunPods = task.facts?.k3s?.active ?? task.facts?.strayK3s !== undefined;
    if (drain && mayRunPods)
        await drainNode(execution, task, { name, drain, unasked: as !== 'member' });
    if (machine && isMember)
        await guardQuorum(execution, machine, 'leaves');
    await remote?.remark({ stage: 'removing' });
    if (remote)
        execution.api.forget(remote.connection);
    if (isMember)
        await removeEtcdMember(execution, task, name, remote);
    await remote?.stop();
    if (isMember)
        await deleteNode(execution, task, name);
    if (remote)
        execution.say(task, 'uninstalling k3s');
    await remote?.uninstall();
    if (isMember)
        await forgetMember(execution, name);
}
async function removeEtcdMember(execution, task, name, remote) {
    const { api, site, watch } = execution;
    const hasLeft = async () => !(await watch.node(name))?.isEtcdMember || undefined;
    if (await hasLeft())
        return;
    execution.say(task, 'removing its etcd member');
    await remote?.retire();
    await api.patch(['node', name], { metadata: { annotations: { [ETCD_REMOVE]: 'true' } } });
    if (await clock_poll(site.clock, { timeoutMs: MEMBER_REMOVAL_MS, everyMs: WATCH_PAUSE_MS }, hasLeft))
        return;
    throw new errors_UserError(`${site.cluster.name}: k3s has not removed the etcd member of ${name}. See "journalctl -u k3s" on the other servers.`);
}
/** k3s lets a new host have the name only when the old one's password has gone too, which it does a moment later. */
async function deleteNode(execution, task, name) {
    execution.say(task, 'deleting its Node');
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

;// CONCATENATED MODULE: ./src/k3s/steps/revive-servers.ts




/** All at once: no etcd member comes up until enough of the others do. */
async function reviveServers(execution) {
    await execution.attemptEach(execution.agenda.updates, AT_ONCE, async (task) => {
        const { machine, files } = task.work;
        const remote = execution.remoteOf(task, machine);
        execution.say(task, 'starting k3s');
        const since = await remote.activate({ restart: 'always', files: hostFiles(files) });
        const node = await awaitNode(execution, remote, { name: machine.name, version: undefined, since });
        await dressNode(execution, task.work, node);
        execution.finish(task, describeReadiness(node));
    });
}

;// CONCATENATED MODULE: ./src/k3s/steps/rounds.ts

/**
 * A round for each release, so that the whole cluster has reached one minor before any node goes on to the next.
 * What is down is restarted in the first, and what only has new settings in the last.
 */
function roundsOf(updates) {
    const restarting = updates.filter(({ work }) => work.restart);
    const releases = [...new Set(restarting.flatMap(({ work }) => work.versions))].sort(compareTags);
    const rounds = releases.length > 0 ? releases : [undefined];
    return rounds.map((release, index) => {
        const turns = restarting.flatMap((task) => {
            const { versions, restart } = task.work;
            const version = versions.find(each => each === release);
            const isDown = restart === 'repair' && index === 0;
            const isDue = restart === 'rolling' && versions.length === 0 && index === rounds.length - 1;
            return version || isDown || isDue ? [[task, { version, isDown, isLast: version === versions.at(-1) }]] : [];
        });
        return new Map(turns);
    });
}

;// CONCATENATED MODULE: ./src/k3s/steps/roll-nodes.ts








async function rollNodes(execution) {
    const { updates } = execution.agenda;
    const sqliteServer = await snapshotBeforeUpgrade(execution);
    for (const round of roundsOf(updates)) {
        // The servers are the file's first pool.
        for (const pool of byPool([...round.keys()])) {
            const roll = (task) => rollNode(execution, task, round.get(task), task === sqliteServer);
            const [down, up] = [true, false].map(isDown => pool.filter(task => round.get(task)?.isDown === isDown));
            await execution.attemptEach(down ?? [], pool[0]?.work.machine.role === 'server' ? 1 : AT_ONCE, roll);
            await execution.attemptEach(up ?? [], Math.min(...pool.map(task => task.work.width)), roll);
        }
    }
}
/** Gives the server whose SQLite datastore must be copied as it restarts, if that is how it keeps its data. */
async function snapshotBeforeUpgrade(execution) {
    const servers = execution.agenda.updates.filter(({ work }) => work.machine.role === 'server' && work.versions.length > 0);
    const server = servers.find(({ work }) => work.restart === 'rolling') ?? servers[0];
    if (!server)
        return undefined;
    if (!(await execution.watch.node(server.resource))?.isEtcdMember)
        return server;
    // With only broken servers left to upgrade, the run that upgraded the others has taken it.
    if (server.work.restart === 'rolling')
        await execution.attempt(server, () => snapshotEtcd(execution, server));
    return undefined;
}
async function rollNode(execution, task, turn, holdsSqlite) {
    if (!turn)
        return;
    const { machine, drain, files, versions, architecture } = task.work;
    const { name } = machine;
    const { version } = turn;
    const remote = execution.remoteOf(task, machine);
    const release = version ? await execution.releases.release(version, architecture) : undefined;
    const backup = holdsSqlite && version === versions[0] ? execution.stamp : undefined;
    const needsCni = execution.agenda.network.ownCni && (await execution.watch.node(name))?.ready;
    let since;
    try {
        if (drain && !turn.isDown)
            await drainNode(execution, task, { name, drain });
        if (!turn.isDown)
            await guardQuorum(execution, machine, 'restarts');
        execution.say(task, version ? `restarting with ${version}` : 'restarting');
        since = await remote.activate({ restart: 'always', files: hostFiles(files), release, backup });
    }
    catch (error) {
        // It still runs as it did. One that fails to come back, below, keeps its cordon.
        await uncordon(execution, name).catch(() => { });
        throw error;
    }
    if (backup)
        noteSqliteCopy(execution, task, backup, task.facts?.k3s?.version);
    const node = await awaitNode(execution, remote, { name, version, since, needsCni });
    await dressNode(execution, task.work, node);
    if (turn.isLast)
        execution.finish(task, `${describeReadiness(node)}${version ? ` at ${version}` : ''}`);
}

;// CONCATENATED MODULE: ./src/k3s/steps/update-records.ts
// The changes that restart nothing: a node's pool, address, labels and taints, and the server that it points at.




async function updateRecords(execution) {
    const { agenda, site } = execution;
    await recordMembers(execution, agenda.updates);
    await execution.attemptEach(agenda.updates, AT_ONCE, async (task) => {
        const { machine, files, restart } = task.work;
        const remote = execution.remoteOf(task, machine);
        if (task.facts?.mark && task.facts.mark.cluster !== site.cluster.name)
            await remote.remark();
        if (restart)
            return;
        if (files.node)
            await remote.activate({ restart: 'never', files: hostFiles(files) });
        await dressNode(execution, task.work);
        execution.finish(task, 'updated');
    });
}

;// CONCATENATED MODULE: ./src/k3s/steps/runbook.ts










/** Each does its part of the agenda, which may be nothing. A run can be cut off anywhere, and the next plan goes on. */
const RUNBOOK = [
    stageFiles,
    checkStagedReleases,
    removeDeadNodes,
    foundCluster,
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
async function carryOut(execution) {
    try {
        for (const step of execution.agenda.blind ? [reviveServers] : RUNBOOK) {
            if (!execution.halted)
                await step(execution);
        }
    }
    finally {
        await execution.releases.dropCopies();
    }
}

;// CONCATENATED MODULE: ./src/k3s/provider.ts




















class K3sProvider {
    #site;
    #releases;
    #lock;
    constructor(cluster, context, { ssh, mirror, env }) {
        this.#site = { ...context, cluster, env, connect: (host, pool) => ssh.host(host, `${cluster.name}/${pool}`) };
        this.#releases = new Releases(new Mirror(mirror, env, context.clock), cluster.airgap);
    }
    async plan(scope) {
        const [site, releases] = [this.#site, this.#releases];
        const { cluster } = site;
        const { world, api } = await observe_observe(site);
        const stops = channelsToCross({ cluster, scope, world }).map(async (name) => [name, await releases.newest(name)]);
        const agenda = diff_diff({ ...site, scope, world, channels: new Map(await allOrReport(stops)) });
        await checkWithInstalledReleases(site, world, agenda);
        const { running, warnings } = world.view ? await this.#readWorkloads(api, agenda) : { warnings: [] };
        const changes = await changesOf(cluster.name, agenda, releases, running);
        const obstacles = agenda.obstacles.map(obstacle => `${obstacle} An apply stops at this.`);
        return {
            plan: {
                changes: [...changes.values()],
                pools: agenda.pools,
                skipped: agenda.skipped,
                warnings: [...obstacles, ...agenda.warnings, ...warnings],
            },
            preflight: () => preflight(site, agenda),
            apply: async (run) => {
                await carryOut(new Execution({ site, agenda, changes, releases, run, lock: this.#lock }));
                if (agenda.blind)
                    await this.#refuseLeftovers(scope);
            },
        };
    }
    async lock(holder) {
        const lock = new ClusterLock(this.#site, holder);
        await lock.take();
        this.#lock = lock;
        return () => {
            this.#lock = undefined;
            return lock.release();
        };
    }
    async status() {
        const { world } = await observe_observe(this.#site);
        return status_statusOf({ ...this.#site, scope: EVERYTHING, world, channels: new Map() });
    }
    /** A pool's own `version` is there to hold it back, so only the cluster's is raised. */
    async findUpgrades(scope) {
        const { name, version, channel } = this.#site.cluster;
        if (!scope.includes(SERVERS))
            return [];
        const newest = await this.#releases.newest(channel);
        const releaseNotes = `${RELEASES_SITE}/tag/${encodeURIComponent(newest)}`;
        return compareTags(newest, version) > 0
            ? [{ cluster: name, pool: null, from: version, to: newest, releaseNotes }]
            : [];
    }
    grantAccess(expiresMs) {
        return grantAccess(this.#site, expiresMs);
    }
    revokeAccess(grant) {
        return revokeAccess(this.#site, grant);
    }
    /** They only go into the wording, so a failure to read them is a warning. */
    async #readWorkloads(api, agenda) {
        const { name } = this.#site.cluster;
        if (drainsOf(agenda).size === 0 && removalsOf(agenda).length === 0)
            return { warnings: [] };
        try {
            const running = await api.read(WORKLOADS, workloads);
            return { running, warnings: drainWarnings(name, agenda, running) };
        }
        catch (error) {
            return { warnings: [`${errors_messageOf(error)} What would block a drain, or go with a node, is not known.`] };
        }
    }
    /** A plan made with no API could not see the rest, so its success must not pass for "all is applied". */
    async #refuseLeftovers(scope) {
        const left = (await this.plan(scope)).plan.changes.length;
        if (left > 0)
            throw new errors_UserError(`${this.#site.cluster.name}: ${count(left, 'change')} still to make. Plan again.`);
    }
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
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
const NETWORK_FAULTS = {
    ECONNREFUSED: 'the connection was refused',
    ECONNRESET: 'the connection was reset',
    EHOSTUNREACH: 'there is no route to the host',
    ENETUNREACH: 'there is no route to its network',
    ENOTFOUND: 'its name does not resolve',
    EAI_AGAIN: 'its name could not be looked up',
};
/** All that sshd says to a connection that it will not serve: since OpenSSH 9.8, and before. */
const TURNED_AWAY = /^(Not allowed at this time|Exceeded MaxStartups)/;
const AGENT_REFUSED = 'ssh-agent would not sign with a key that the host accepts. Unlock it, or confirm its prompt.';
const KEEPALIVE_MS = 10_000;
const SILENCE_MS = 40_000;
const SILENCE_CHECK_MS = 5000;
function unreachable(route, cause) {
    const mend = `Check that the host is up and that sshd answers at ${route.hostname} port ${route.port}.`;
    return new SshError('unreachable', `cannot connect: ${cause}. ${mend}`);
}
function openSocket({ hostname, port, proxyCommand }, env) {
    // Without noDelay every command waits 40 ms for an acknowledgement.
    if (!proxyCommand)
        return (0,external_node_net_.connect)({ host: hostname, port, noDelay: true });
    const proxy = (0,external_node_child_process_.spawn)('/bin/sh', ['-c', `exec ${proxyCommand}`], { env });
    let said = '';
    proxy.stderr.on('data', (chunk) => (said = lastLines(`${said}\n${chunk.toString()}`, 3)));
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
    // A write to a proxy that has ended fails; its own last words, below, say more.
    proxy.stdin.on('error', () => { });
    proxy.on('error', error => socket.destroy(error));
    proxy.on('close', () => socket.destroy(new Error(`ProxyCommand ended${said && ` (${said})`}`)));
    return socket;
}
/** A jump host's channel as a socket. Unlike the channel, it closes without waiting for that host to agree. */
function socketOver(channel) {
    const pass = (chunk) => socket.push(chunk) || channel.pause();
    const socket = new external_node_stream_.Duplex({
        read: () => channel.resume(),
        writev(writes, done) {
            const bytes = Buffer.concat(writes.map(({ chunk }) => chunk));
            // Not at once: ssh2 writes while it encrypts, and all its ChaCha20 connections share one buffer for the nonce.
            process.nextTick(() => channel.write(bytes, () => done()));
        },
        destroy(error, done) {
            channel.off('data', pass).destroy().resume();
            done(error);
        },
    });
    channel.on('data', pass).on('end', () => socket.push(null));
    channel.on('error', () => socket.destroy());
    return socket;
}
function refusal(route, { methods, sources, problems }, said) {
    const reason = methods.length === 0
        ? 'there is no SSH key to log in with. Set the ssh-key input (NODEPOOL_SSH_KEY), or add a key to ssh-agent.'
        : `${route.user} could not log in with the keys of ${words_list(sources)}. ` +
            (/too many/i.test(said)
                ? 'The host hung up before all were tried: name the right one with IdentityFile in ~/.ssh/config.'
                : `Check ssh.user, and that the public key is in that user's ~/.ssh/authorized_keys.`);
    return new SshError('authentication', [reason, ...problems].join(' '));
}
function turnedAway() {
    return new SshError('unreachable', 'sshd turns new connections away: too many are waiting to log in, or logins from this address have lately ' +
        'failed. Try again in a few minutes, or check its MaxStartups and PerSourcePenalties.');
}
/** ssh2 counts only replies to its keep-alives, which wait behind any upload. As for ssh, any byte is a sign of life. */
function whenSilent(socket, act) {
    let silentMs = 0;
    const timer = setInterval(() => (silentMs += SILENCE_CHECK_MS) >= SILENCE_MS && act(), SILENCE_CHECK_MS).unref();
    socket.on('data', () => (silentMs = 0)).once('close', () => clearInterval(timer));
}
function explain(error, route, logins) {
    if (error.level === 'client-authentication' || /too many authentication/i.test(error.message)) {
        return refusal(route, logins, error.message);
    }
    if (/no matching/.test(error.message)) {
        return new SshError('settings', `${error.message}. Its sshd must allow an algorithm that docs/ssh.md lists.`);
    }
    if (error.level !== 'client-timeout')
        return unreachable(route, NETWORK_FAULTS[errors_codeOf(error) ?? ''] ?? error.message);
    return unreachable(route, `no answer within ${formatDuration(route.connectTimeoutMs)}`);
}
function handshake(socket, route, { keyTypes, objection, logins }) {
    const isKnown = (algorithm) => keyTypes.includes(algorithm.startsWith('rsa-') ? 'ssh-rsa' : algorithm);
    const client = new (lib_default()).Client();
    const problems = new Set(logins.problems);
    let hostKey;
    const hangUp = () => {
        client.end();
        socket.destroy();
    };
    return new Promise((resolve, reject) => {
        const fail = (error) => {
            reject(error);
            setImmediate(hangUp);
        };
        client.on('error', error => {
            // When the agent will not sign with one key, ssh2 goes on to the next.
            if (error.level === 'agent')
                problems.add(AGENT_REFUSED);
            else
                fail(explain(error, route, { ...logins, problems: [...problems] }));
        });
        client.once('close', () => reject(unreachable(route, 'the host hung up')));
        // When a host hangs up, a jump host leaves our half open, and ssh2 stops its timers and waits for ever.
        client.once('end', hangUp);
        client.once('ready', () => {
            whenSilent(socket, hangUp);
            if (hostKey)
                resolve({ client, hostKey, hangUp });
        });
        client.connect({
            sock: socket,
            username: route.user,
            authHandler: [...logins.methods],
            algorithms: { serverHostKey: ALGORITHMS.toSorted((a, b) => Number(isKnown(b)) - Number(isKnown(a))) },
            readyTimeout: route.connectTimeoutMs,
            keepaliveInterval: KEEPALIVE_MS,
            keepaliveCountMax: Infinity,
            hostVerifier(blob) {
                hostKey = hostKeyOf(route.knownAs, blob);
                const error = objection(hostKey);
                if (error)
                    fail(error);
                return !error;
            },
        });
        // Only now that ssh2 has paused the socket does listening take no bytes from it.
        socket.once('data', (first) => TURNED_AWAY.test(first.toString('latin1')) && fail(turnedAway()));
    });
}

;// CONCATENATED MODULE: ./src/ssh/link.ts





const PAUSES_MS = [250, 1000];
const SESSION_PAUSES_MS = [20, 100, 500, 1000, 2000, 4000];
const ADMINISTRATIVELY_PROHIBITED = 1;
/** The reason that sshd gave for not opening a channel; none if the connection itself failed. */
const refusalOf = (error) => (isRecord(error) && typeof error.reason === 'number' ? error.reason : undefined);
const connectionLost = () => new SshError('unreachable', 'the connection was lost.');
class Link {
    route;
    /** sshd allows ten sessions, but frees each one a little after we see it close. */
    commands = (0,p_limit/* default */.A)(4);
    #jump;
    #network;
    #login;
    #socket;
    #warmed = false;
    constructor(route, jump, network) {
        this.route = route;
        this.#jump = jump;
        this.#network = network;
    }
    login() {
        if (this.#login)
            return this.#login;
        if (this.#network.closed)
            return Promise.reject(new SshError('failed', 'the run has ended.'));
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
        // After hangUp has had its turn, this ends a handshake that is still under way.
        const socket = this.#socket;
        if (login)
            setImmediate(() => socket?.destroy());
        login?.then(({ hangUp }) => hangUp(), () => { });
    }
    /** The trusted keys of its jump hosts, then its own. */
    keysOnTheWay() {
        const { trust } = this.#network;
        const keys = trust.expected(this.route)?.keys.filter(key => !trust.revocation(this.route, key)) ?? [];
        return [...(this.#jump?.keysOnTheWay() ?? []), ...keys];
    }
    /** The key that the host shows, believed or not. Nothing is sent to the host. */
    async scan() {
        const seen = new Error('The key has been seen.');
        let shown;
        const objection = (key) => ((shown = key), seen);
        const logins = { methods: [], sources: [], problems: [] };
        const error = await this.#dial({ objection, logins }, () => true).catch((thrown) => thrown);
        if (!shown)
            throw error;
        return shown;
    }
    async #logIn(isWanted) {
        const { trust, keyring } = this.#network;
        const logins = await keyring.loginsFor(this.route);
        this.#warmed = false;
        return this.#dial({ objection: key => trust.objection(this.route, key), logins }, isWanted);
    }
    async #dial(expectations, isWanted) {
        const { clock, trust, handshakes } = this.#network;
        const keyTypes = trust.expected(this.route)?.keys.map(key => key.type) ?? [];
        const began = clock.now();
        for (let attempt = 0;; attempt++) {
            await this.#reachJump();
            try {
                const socket = this.#jump && (await this.#socketThrough(this.#jump));
                return await handshakes(() => {
                    if (!isWanted()) {
                        socket?.destroy();
                        throw connectionLost();
                    }
                    this.#socket = socket ?? openSocket(this.route, this.#network.env);
                    return handshake(this.#socket, this.route, { ...expectations, keyTypes });
                });
            }
            catch (error) {
                const pause = PAUSES_MS[attempt];
                const outOfTime = attempt > 0 && clock.now() - began > this.route.connectTimeoutMs;
                if (!isUnreachable(error) || pause === undefined || outOfTime || !isWanted())
                    throw error;
                await clock.sleep(pause);
                if (!isWanted())
                    throw error;
            }
        }
    }
    async #reachJump() {
        const jump = this.#jump;
        if (!jump)
            return;
        const { client } = await jump.login().catch((error) => {
            if (!(error instanceof SshError))
                throw error;
            throw new SshError(error.kind, `jump host ${jump.route.address}: ${error.reason}`);
        });
        if (jump.#warmed)
            return;
        jump.#warmed = true;
        // sshd turns Nagle's delay off only once a session starts. A host that allows no session is merely slower.
        client.exec('true', (error, channel) => error || channel.resume().end());
    }
    async #socketThrough(jump) {
        try {
            return socketOver(await jump.forward(this.route.hostname, this.route.port, this.route.connectTimeoutMs));
        }
        catch (error) {
            const cause = `jump host ${jump.route.address}: ${errors_messageOf(error)}`;
            if (error instanceof ForwardingForbidden)
                throw new SshError('forwarding', cause);
            throw unreachable(this.route, cause.replace(/\.$/, ''));
        }
    }
    /** A channel, and the login that it belongs to. A host that is short of sessions is given time to free one. */
    async session(request) {
        for (let attempt = 0;; attempt++) {
            const login = await this.login();
            try {
                return { ...login, channel: await this.#channel(done => request(login.client, done)) };
            }
            catch (error) {
                if (/pseudo-terminal/.test(errors_messageOf(error))) {
                    throw new SshError('failed', 'sshd gives no terminal. Check its PermitTTY, and the options of the key.');
                }
                if (refusalOf(error) === undefined)
                    throw connectionLost();
                const pause = SESSION_PAUSES_MS[attempt];
                if (pause === undefined)
                    throw new SshError('failed', 'sshd will not open a session. Check its MaxSessions.');
                await this.#network.clock.sleep(pause);
            }
        }
    }
    async forward(address, port, timeoutMs = this.route.connectTimeoutMs) {
        const { client } = await this.login();
        const opening = this.#channel(done => client.forwardOut('127.0.0.1', 0, address, port, done));
        return new Promise((resolve, reject) => {
            const timer = setTimeout(() => {
                reject(new SshError('unreachable', `no answer from ${address} port ${port}.`));
                opening.then(channel => channel.destroy(), () => { });
            }, timeoutMs);
            const explain = (error) => {
                if (refusalOf(error) === undefined)
                    return connectionLost();
                if (refusalOf(error) === ADMINISTRATIVELY_PROHIBITED)
                    return new ForwardingForbidden(address, port);
                const said = errors_messageOf(error).replace(/^.*failure: /, '');
                return new SshError('forwarding', `cannot reach ${address} port ${port} from there (${said}).`);
            };
            void opening.then(resolve, error => reject(explain(error))).finally(() => clearTimeout(timer));
        });
    }
    #channel(request) {
        return new Promise((resolve, reject) => request((error, channel) => (error ? reject(error) : resolve(channel))));
    }
}
class ForwardingForbidden extends SshError {
    constructor(address, port) {
        const mend = 'Allow it with AllowTcpForwarding and PermitOpen in sshd_config, and in the options of the key.';
        super('forwarding', `sshd forbids forwarding to ${address} port ${port}. ${mend}`);
    }
}

;// CONCATENATED MODULE: ./src/ssh/capture.ts
// Feeds a session its input and gathers its output.




const DEFAULT_MAX_OUTPUT = 16 * 1024 * 1024;
async function capture(session, { input, maxOutputBytes = DEFAULT_MAX_OUTPUT, onLine }) {
    let bytes = 0;
    async function gather(name) {
        const decoder = new external_node_string_decoder_.StringDecoder();
        let text = '';
        let unfinished = '';
        for await (const chunk of session[name]) {
            bytes += chunk.length;
            if (bytes > maxOutputBytes) {
                throw new SshError('output', `a command printed more than ${maxOutputBytes} bytes, and was stopped.`);
            }
            const more = decoder.write(chunk);
            text += more;
            if (!onLine)
                continue;
            const [first, ...rest] = more.split('\n');
            const lines = [unfinished + first, ...rest];
            unfinished = lines.pop() ?? '';
            for (const line of lines)
                onLine(line.replace(/\r$/, ''), name);
        }
        if (unfinished)
            onLine?.(unfinished, name);
        return text + decoder.end();
    }
    const inputFailed = new Promise((_, reject) => {
        if (input instanceof external_node_stream_.Readable)
            input.once('error', reject).pipe(session.stdin);
        else
            session.stdin.end(input);
    });
    try {
        const ended = Promise.all([gather('stdout'), gather('stderr'), session.exited]);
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
function sudoPasswordFor(address, place, credentials) {
    const { sudoPasswords, sudoPassword } = credentials;
    const entry = [address, place, place.split('/')[0] ?? ''].find(key => Object.hasOwn(sudoPasswords, key));
    const value = entry === undefined ? sudoPassword : sudoPasswords[entry];
    // A cluster may itself be called "default", so the password for all has a name that no key can have.
    return value ? { entry: entry ?? '*', value: value.replace(/\r?\n$/, '') } : undefined;
}
/** sudo's wording, and that of sudo-rs. */
const asksForPassword = (said) => /password is required|authentication is required/i.test(said);
function needsPassword(user) {
    const mend = `Set the sudo-password input (NODEPOOL_SUDO_PASSWORD), or allow NOPASSWD for ${user}.`;
    return new SshError('sudo-needs-password', `sudo asks for a password. ${mend}`);
}
function wrongPassword(user, { entry }) {
    const source = entry === '*'
        ? 'the sudo-password input (NODEPOOL_SUDO_PASSWORD)'
        : `"${entry}" in the sudo-passwords input (NODEPOOL_SUDO_PASSWORDS)`;
    return new SshError('sudo-wrong-password', `sudo refused the password of ${user}. Check ${source}.`);
}
function accountLocked(user) {
    const hint = `Wait for the lock to end, or run "faillock --user ${user} --reset" there as root.`;
    return new SshError('sudo-locked', `the account ${user} is locked after failed logins (pam_faillock). ${hint}`);
}
/** `reason` is why there is no password to send. */
function notAskedAgain(user, reason) {
    const note = `A failed sudo is on record, so it was not tried again. After allowing NOPASSWD, run "faillock --user ${user} --reset".`;
    return reason.kind === 'sudo-needs-password' ? new SshError(reason.kind, `${reason.reason} ${note}`) : reason;
}
function passwordWithheld() {
    return new SshError('sudo-withheld', 'sudo asks for a password, which is withheld until approval: the default branch does not list this host with ' +
        'this login, host key and password. Merge the host first, then plan and approve on an issue.');
}
function sudoDenied(user, said) {
    const because = (reason) => new SshError('sudo-denied', reason);
    if (/sudo: (command )?not found/.test(said))
        return because('sudo is not installed. Install it, or log in as root.');
    if (/must have a tty/.test(said)) {
        return because(`sudo insists on a terminal. Add "Defaults:${user} !requiretty" to its sudoers file.`);
    }
    const mend = `Allow ${user} to run any command with sudo, or log in as root.`;
    return because(`${user} may not use sudo (${lastLines(said, 1).slice(0, 200)}). ${mend}`);
}

;// CONCATENATED MODULE: ./src/ssh/trust.ts
// Which host keys a run believes, and from where.





function readIfPresent(file) {
    try {
        return (0,external_node_fs_.readFileSync)(file, 'utf8');
    }
    catch {
        return '';
    }
}
class Trust {
    #given;
    #files = new Map();
    constructor(pinned, input = '') {
        this.#given = [
            { name: "the repository's known_hosts file", hosts: new KnownHosts(pinned) },
            { name: 'the known-hosts input (NODEPOOL_KNOWN_HOSTS)', hosts: new KnownHosts(input) },
        ];
    }
    #sources(route) {
        const files = route.knownHostsFiles.map(name => {
            const source = this.#files.get(name) ?? { name, hosts: new KnownHosts(readIfPresent(name)) };
            this.#files.set(name, source);
            return source;
        });
        return [...this.#given, ...files];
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
    revocation(route, key) {
        const source = this.#sources(route).find(({ hosts }) => hosts.keysOf(route.knownAs, '@revoked').some(revoked => revoked.base64 === key.base64));
        const reason = `its host key ${key.fingerprint} is marked @revoked in ${source?.name}. Give the host a new key.`;
        return source && new SshError('host-key', reason);
    }
    /** Why the key that a host showed is not to be believed, if it is not. */
    objection(route, key) {
        const expected = this.expected(route);
        if (expected?.keys.some(known => known.base64 === key.base64))
            return this.revocation(route, key);
        const shown = `${key.type} ${key.fingerprint}`;
        if (expected) {
            const host = formatEndpoint({ address: route.address, port: route.port === 22 ? undefined : route.port });
            const pinned = words_list(expected.keys.map(known => known.fingerprint), { most: 3 });
            return new SshError('host-key', `its host key has changed: it shows ${shown}, but ${expected.source} has ${pinned}. Another machine may be ` +
                `answering at this address. If the host was reinstalled, run "nodepool pin --replace ${host}".`);
        }
        const certified = this.#sources(route).some(({ hosts }) => hosts.keysOf(route.knownAs, '@cert-authority').length > 0);
        return new SshError('host-key', `its host key is unknown: ${shown}. ${certified ? '@cert-authority lines are not supported. ' : ''}` +
            'Run "nodepool pin", check the fingerprint, and commit the known_hosts file that it writes.');
    }
}

;// CONCATENATED MODULE: ./src/ssh/destination.ts



/**
 * The login is part of it, because any account on a trusted host could read the password. So is the password's entry,
 * because a pull request can move a trusted host into a pool that has another one.
 */
function destinationOf(route, key, place, credentials) {
    const entry = sudoPasswordFor(route.address, place, credentials)?.entry ?? '*';
    return `${route.id} key ${key.fingerprint} password ${entry}`;
}
/** Callers ask about thousands of hosts with the same file, which is worth reading only once. */
let latest;
/** The destinations that a host in `place` may turn out to be: one for each of its known keys. Uses no network. */
async function destinationsOf(target, place, sources) {
    const { credentials, knownHosts: pinned, env } = sources;
    const input = credentials.knownHosts;
    if (latest?.pinned !== pinned || latest.input !== input || latest.env !== env) {
        latest = { pinned, input, env, trust: new Trust(pinned, input) };
    }
    const { trust } = latest;
    const route = await resolveRoute(target, env);
    const keys = trust.expected(route)?.keys.filter(key => !trust.revocation(route, key)) ?? [];
    return keys.map(key => destinationOf(route, key, place, credentials));
}

;// CONCATENATED MODULE: ./src/ssh/faillock.ts
// What pam_faillock has on record for the login user, from the lines that launch.sh prints. The record is only read.
/** pam_faillock's own, in seconds. */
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
    const lockHolds = setting('unlock_time') === 0 || latest <= setting('unlock_time');
    return {
        locked: setting('deny') > 0 && counted.length >= setting('deny') && lockHolds,
        sudoFailedRecently: failures.some(({ age, source }) => source === 'sudo' && age <= setting('fail_interval')),
    };
}

;// CONCATENATED MODULE: ./src/ssh/session.ts
// Starts a script through launch.sh. The script, its arguments and the sudo password all travel on stdin.









const LAUNCHER = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "launch.sh", 'utf8');
const NOISE_KEPT = 4096;
/** In braces, a text that a dropped connection cuts short is a syntax error, and none of it runs. */
const session_whole = (...commands) => Buffer.from(`{ ${commands.join('\n')}\n}`);
/** Passes on what follows the `start` line. Before that, reports each line of ours with the text that preceded it. */
function afterStart(nonce, hear) {
    const ours = new RegExp(`${nonce}:(\\w+) ?(.*)\\r?\\n`);
    let pending = '';
    let started = false;
    const stream = new external_node_stream_.Transform({
        transform(chunk, _encoding, done) {
            if (started)
                return done(null, chunk);
            pending += chunk.toString('latin1');
            for (let match; !started && (match = ours.exec(pending));) {
                const [line, word = '', detail = ''] = match;
                const noise = pending.slice(0, match.index);
                pending = pending.slice(match.index + line.length);
                started = word === 'start';
                hear(word, detail, noise);
            }
            if (started && pending)
                this.push(Buffer.from(pending, 'latin1'));
            pending = started ? '' : pending.slice(-NOISE_KEPT);
            done();
        },
    });
    return { stream, noise: () => Buffer.from(pending, 'latin1').toString() };
}
/** A shell's convention for a process that a signal ended, without the number, which differs between systems. */
const KILLED = 128;
function exitOf(channel) {
    return new Promise(resolve => channel.once('close', (code) => {
        // sshd sends the exit code ahead of the last output, and ssh2 ends the streams of a lost connection as if whole.
        const isWhole = isRecord(channel.outgoing) && channel.outgoing.state === 'closed';
        if (isWhole)
            resolve(code === null ? KILLED : code);
        else
            resolve(undefined);
    }));
}
async function launch(link, { script, args, as, seconds, signal, sudo }) {
    const nonce = (0,external_node_crypto_.randomBytes)(8).toString('hex');
    const payload = session_whole('PATH=$PATH:/usr/local/bin:/usr/sbin:/sbin', `printf '\\n%s\\n' ${nonce}:start; printf '\\n%s %s\\n' ${nonce}:start "$(id -u)" >&2`, `set -- ${quote(...args)}`, `eval ${quote(script)}`);
    const launcher = session_whole(`set -- ${nonce} ${as} ${payload.length} ${seconds}`, LAUNCHER);
    // No newline, backslash or "!", so every login shell reads it alike.
    const command = `exec sh -c 'eval "$(head -c ${launcher.length})"'`;
    const { channel, ...login } = await link.session((client, done) => client.exec(command, done));
    const { user } = link.route;
    return new Promise((resolve, reject) => {
        let password;
        let prompts = 0;
        let locked = false;
        let notRoot;
        let closed = () => { };
        const exited = Promise.race([exitOf(channel), new Promise(done => (closed = () => done(undefined)))]);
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
        function answerRefusal(said) {
            if (!asksForPassword(said))
                goOnWith(sudoDenied(user, said));
            else
                goOnWith(locked ? accountLocked(user) : sudo.password(login));
        }
        /** Runs that have no password add at most one failure to those that pam_faillock counts, and the others none. */
        function answerFaillock(report) {
            const record = parseFaillock(report);
            const answer = sudo.password(login);
            locked = record.locked;
            if (typeof answer === 'string')
                goOnWith(answer);
            else if (record.sudoFailedRecently)
                goOnWith(locked ? accountLocked(user) : notAskedAgain(user, answer));
            else
                channel.write('probe\n');
        }
        function goOnWith(answer) {
            if (typeof answer === 'string')
                password = answer;
            else if (as === 'root' || answer.kind === 'sudo-wrong-password')
                return fail(answer);
            else
                notRoot = answer;
            channel.write(notRoot ? 'user\n' : 'password\n');
        }
        const stdout = afterStart(nonce, () => { });
        const stderr = afterStart(nonce, (word, detail, noise) => {
            if (word === 'refused')
                answerRefusal(noise);
            else if (word === 'faillock')
                answerFaillock(noise);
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
                resolve({ ...streams, root: detail === '0', notRoot, exited, close });
            }
        });
        function neverStarted(exitCode) {
            const said = stderr.noise().trim() || stdout.noise();
            if (exitCode === undefined)
                return connectionLost();
            if (/incorrect password|authentication fail/i.test(said) && prompts > 0)
                return sudo.rejected();
            if (password !== undefined)
                return sudoDenied(user, said);
            const mend = `The login shell of ${user} must be able to run sh.`;
            return new SshError('failed', `cannot run commands (exit code ${exitCode}). ${mend}\n${lastLines(said)}`.trim());
        }
        // Writing to a channel that has just closed is an error event; `exited` tells what became of the script.
        channel.on('error', () => { });
        channel.pipe(stdout.stream);
        channel.stderr.pipe(stderr.stream);
        // stderr is a stream of its own, and its last lines may be a moment behind.
        void exited.then(exitCode => setImmediate(() => reject(neverStarted(exitCode))));
        signal.addEventListener('abort', () => fail(signal.reason));
        if (signal.aborted)
            fail(signal.reason);
        else
            channel.write(launcher);
    });
}

;// CONCATENATED MODULE: ./src/ssh/connection.ts
// What can be done with one host.








const connection_DEFAULT_TIMEOUT_MS = 120_000;
const MOST_RUNS = 3;
class Connection {
    where;
    #place;
    #findLink;
    #context;
    #link;
    /** A wrong password is not sent twice: a few failures lock the account. */
    #rejected;
    constructor(address, place, findLink, context) {
        this.where = `${place} ${address}`.trim();
        this.#place = place;
        this.#findLink = findLink;
        this.#context = context;
    }
    hostKey() {
        return this.#using(async (link) => (await link.login()).hostKey);
    }
    /** The known_hosts text that it takes to reach the host, jump hosts included. It does not connect. */
    knownHosts() {
        return this.#using(async (link) => link
            .keysOnTheWay()
            .map(({ line }) => `${line}\n`)
            .join(''));
    }
    destination() {
        const { credentials } = this.#context;
        return this.#using(async (link) => destinationOf(link.route, await this.hostKey(), this.#place, credentials));
    }
    /** Runs POSIX sh text. A failing exit code is a result. */
    run(script, options = {}) {
        const { timeoutMs = connection_DEFAULT_TIMEOUT_MS, repeatable = false, input } = options;
        // The host's own limit comes a little later, so that it is always we who report the deadline.
        const seconds = Math.ceil(timeoutMs / 1000) + 2;
        return this.#using(link => link.commands(async () => {
            for (let runs = 1;; runs++) {
                await link.login();
                let started = false;
                try {
                    return await within(timeoutMs, async (signal) => {
                        const session = await this.#launch(link, { script, seconds, signal }, options);
                        started = true;
                        return { ...(await capture(session, options)), root: session.root, notRoot: session.notRoot };
                    });
                }
                catch (error) {
                    const safe = !started || (repeatable && !(input instanceof external_node_stream_.Readable));
                    if (!isUnreachable(error) || !safe || runs === MOST_RUNS)
                        throw error;
                    this.#context.log.warn(this.where, 'the connection was lost; connecting again');
                }
            }
        }));
    }
    /** What a script prints. A failing exit code is an error. */
    async output(script, options = {}) {
        const { exitCode, stdout, stderr } = await this.run(script, options);
        if (exitCode === 0)
            return stdout;
        const said = lastLines(this.#context.redactor.redact(stderr));
        throw new SshError('failed', `a command failed with exit code ${exitCode}.`, this.where, said || undefined);
    }
    /** Starts a script that runs for as long as it likes. Its stdin ends when the connection does. */
    open(script, options = {}) {
        return this.#using(async (link) => {
            await link.login();
            return within(connection_DEFAULT_TIMEOUT_MS, signal => this.#launch(link, { script, seconds: 0, signal }, options));
        });
    }
    /** A TCP connection made from the host. */
    forward(address, port) {
        return this.#using(link => link.forward(address, port));
    }
    /** A terminal that runs POSIX sh text, which is visible to `ps` on the host, or else the login shell. */
    terminal(script, size) {
        const pty = { term: size.term, rows: size.rows, cols: size.columns };
        return this.#using(async (link) => {
            const { channel } = await link.session((client, done) => script === undefined ? client.shell(pty, done) : client.exec(forAnyLoginShell(script), { pty }, done));
            return { stream: channel, resize: to => channel.setWindow(to.rows, to.columns, 0, 0), exited: exitOf(channel) };
        });
    }
    /** The next use connects again, as after a reboot or a change of the user's groups. */
    disconnect() {
        this.#link?.disconnect();
    }
    async #using(work) {
        try {
            return await work((this.#link ??= await this.#findLink()));
        }
        catch (error) {
            if (!(error instanceof SshError))
                throw error;
            throw new SshError(error.kind, this.#context.redactor.redact(error.reason), this.where);
        }
    }
    async #launch(link, what, options) {
        const { args = [], as = 'user' } = options;
        const request = { ...what, args, as, sudo: this.#sudo(link) };
        const session = await launch(link, request).catch(async (error) => {
            // sudo admits that a user is not a sudoer only after it has had the password, and then it exits.
            const isRefusal = error instanceof SshError && (error.kind === 'sudo-denied' || error.kind === 'sudo-locked');
            if (as !== 'root-if-possible' || !isRefusal)
                throw error;
            return { ...(await launch(link, { ...request, as: 'user' })), notRoot: error };
        });
        return { ...session, notRoot: session.notRoot?.at(this.where) };
    }
    #sudo({ route }) {
        const { credentials } = this.#context;
        const password = sudoPasswordFor(route.address, this.#place, credentials);
        return {
            password: ({ hostKey }) => {
                if (!password)
                    return needsPassword(route.user);
                if (this.#rejected)
                    return this.#rejected;
                // sudo reads one line, so the rest would reach it as a second guess.
                if (/[\r\n]/.test(password.value))
                    return wrongPassword(route.user, password);
                const destination = destinationOf(route, hostKey, this.#place, credentials);
                return this.#context.maySendPassword(destination) ? password.value : passwordWithheld();
            },
            rejected: () => (this.#rejected = password ? wrongPassword(route.user, password) : needsPassword(route.user)),
        };
    }
}
function within(timeoutMs, work) {
    const deadline = new AbortController();
    return new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
            const error = new SshError('timeout', `a command did not finish within ${formatDuration(timeoutMs)}.`);
            reject(error);
            deadline.abort(error);
        }, timeoutMs);
        void work(deadline.signal)
            .then(resolve, reject)
            .finally(() => clearTimeout(timer));
    });
}

;// CONCATENATED MODULE: ./src/ssh/private-keys.ts
// Private keys as people paste them into a secret.



const private_keys_KEY = /-----BEGIN ([A-Z0-9 ]*PRIVATE KEY)-----([^]*?)-----END \1-----|PuTTY-User-Key-File-[^]*?Private-MAC: \w+/g;
const PASSPHRASE = 'the ssh-key-passphrase input (NODEPOOL_SSH_KEY_PASSPHRASE)';
/** Undoes what editors and secret stores do to line ends: CRLF, indentation, a written `\n`, or spaces in their place. */
function tidy(label, body) {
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
        const key = (0,external_node_crypto_.createPrivateKey)({ key: pem, passphrase: passphrase ?? '' });
        return key.export({ format: 'pem', type: key.asymmetricKeyType === 'rsa' ? 'pkcs1' : 'sec1' }).toString();
    }
    catch {
        return pem;
    }
}
function private_keys_explain(text, said, passphrase) {
    const encrypted = /ENCRYPTED/.test(text) || /passphrase/.test(said);
    if (encrypted && !passphrase)
        return `is protected by a passphrase. Set ${PASSPHRASE}, or add the key to ssh-agent.`;
    if (encrypted)
        return `does not open with ${PASSPHRASE}. Check the passphrase.`;
    if (text.startsWith('PuTTY')) {
        return `is in PuTTY's format. Convert it with "puttygen KEY.ppk -O private-openssh -o KEY".`;
    }
    if (/key type: sk-/.test(said))
        return 'lives on a security key, which is not supported. Use an Ed25519, ECDSA or RSA key.';
    return `cannot be read (${said}). Copy the whole file again, or make a new key with "ssh-keygen -t ed25519".`;
}
function describeNonKey(text) {
    if (/^\s*(ssh-|ecdsa-|sk-|-+ ?BEGIN .*PUBLIC)/.test(text))
        return 'holds a public key. Give the private one: the file without ".pub".';
    if (/^\s*[~./]\S*\s*$/.test(text))
        return "holds a path. Give the key's text.";
    return 'holds no whole private key. Give the text from its BEGIN line to its END line.';
}
/** Every key in the text. `source` names it in errors, which never show a key. */
function parsePrivateKeys(text, source, passphrase) {
    const found = [...text.matchAll(private_keys_KEY)];
    const begun = text.match(/-----BEGIN [A-Z0-9 ]*PRIVATE KEY|PuTTY-User-Key-File-/g)?.length;
    if (found.length !== begun)
        throw new errors_UserError(`${source} ${describeNonKey(text)}`);
    return found.map(([whole, label, body = ''], index) => {
        const tidied = label ? tidy(label, body) : whole;
        const isPkcs8 = label === 'PRIVATE KEY' || label === 'ENCRYPTED PRIVATE KEY';
        const key = lib_default().utils.parseKey(isPkcs8 ? fromPkcs8(tidied, passphrase) : tidied, passphrase || undefined);
        if (!(key instanceof Error))
            return key;
        const which = found.length > 1 ? `key ${index + 1} of ${source}` : source;
        throw new errors_UserError(`${which} ${private_keys_explain(tidied, key.message, passphrase)}`);
    });
}

;// CONCATENATED MODULE: ./src/ssh/keyring.ts
// The keys to log in with. Each is read once for a run: opening a passphrase takes a large part of a second.






const INPUT = 'the ssh-key input (NODEPOOL_SSH_KEY)';
const AGENT_TIMEOUT_MS = 10_000;
const publicPart = (key) => key.getPublicSSH().toString('base64');
/** ssh2 never gives up on an agent, and its open socket would keep the process from ending. */
function agentAt(socket, limit) {
    const agent = lib_default().createAgent(socket);
    const open = agent.getStream?.bind(agent);
    agent.getStream = done => open?.((error, stream) => {
        if (stream instanceof external_node_net_.Socket)
            limit(stream);
        done(error, stream);
    });
    return agent;
}
function listAgent(socket) {
    return new Promise(resolve => {
        const found = { source: 'ssh-agent', keys: [], agent: socket };
        const silent = { ...found, problem: `ssh-agent does not answer at ${socket}.` };
        agentAt(socket, stream => stream.setTimeout(AGENT_TIMEOUT_MS, () => stream.destroy())).getIdentities((error, keys) => {
            // An agent gives parsed keys, whatever else its type allows.
            resolve(error ? silent : { ...found, keys: keys });
        });
    });
}
/** An agent that shows one key, so that we choose which keys are offered, and in what order. */
function agentFor(socket, key) {
    // It may be asking its owner, who has as long as the handshake lasts.
    const agent = agentAt(socket, stream => stream.unref());
    agent.getIdentities = done => done(undefined, [key]);
    return agent;
}
/** IdentityFile may name the public key itself, when only an agent has the private one. */
function publicPartsOf(files) {
    const publicFiles = files.map(file => file.replace(/(\.pub)?$/, '.pub')).filter(file => (0,external_node_fs_.existsSync)(file));
    return publicFiles.map(file => (0,external_node_fs_.readFileSync)(file, 'utf8').split(/\s+/)[1] ?? '');
}
class Keyring {
    #credentials;
    #found = new Map();
    #agents = new Map();
    constructor(credentials) {
        this.#credentials = credentials;
    }
    #read(source, text) {
        const known = this.#found.get(source);
        if (known)
            return known;
        const found = { source, keys: [] };
        try {
            found.keys = parsePrivateKeys(text(), source, this.#credentials.sshKeyPassphrase);
        }
        catch (error) {
            found.problem = errors_messageOf(error).replace(/\.?$/, '.');
        }
        this.#found.set(source, found);
        return found;
    }
    async #inAgent({ agent, identityFiles, identitiesOnly }) {
        if (!agent)
            return [];
        const listing = this.#agents.get(agent) ?? listAgent(agent);
        this.#agents.set(agent, listing);
        const found = await listing;
        const named = publicPartsOf(identityFiles);
        const preferred = found.keys.filter(key => named.includes(publicPart(key)));
        return [{ ...found, keys: identitiesOnly && named.length > 0 ? preferred : [...preferred, ...found.keys] }];
    }
    /** The likeliest keys come first, because sshd hangs up after six. */
    async loginsFor(route) {
        const { sshKey } = this.#credentials;
        const given = sshKey ? [this.#read(INPUT, () => sshKey)] : [];
        if (given[0]?.problem)
            throw new SshError('settings', given[0].problem);
        const files = route.identityFiles
            .filter(file => !file.endsWith('.pub') && (route.identitiesStated || (0,external_node_fs_.existsSync)(file)))
            .map(file => this.#read(file, () => (0,external_node_fs_.readFileSync)(file, 'utf8')));
        const agent = await this.#inAgent(route);
        const all = route.identitiesStated ? [...given, ...files, ...agent] : [...given, ...agent, ...files];
        const methods = new Map();
        const username = route.user;
        for (const { keys, agent: socket } of all) {
            for (const key of keys) {
                if (methods.has(publicPart(key)))
                    continue;
                const method = socket
                    ? { type: 'agent', agent: agentFor(socket, key) }
                    : { type: 'publickey', key };
                methods.set(publicPart(key), { ...method, username });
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
    #network;
    #connections = new Map();
    #links = new Map();
    constructor(options) {
        const { credentials, redactor, knownHosts, env, clock } = options;
        const { sshKey, sshKeyPassphrase, sudoPassword, sudoPasswords } = credentials;
        for (const secret of [sshKey, sshKeyPassphrase, sudoPassword, ...Object.values(sudoPasswords)])
            redactor.add(secret);
        const trust = new Trust(knownHosts, credentials.knownHosts);
        this.#options = options;
        this.#network = { env, clock, trust, keyring: new Keyring(credentials), handshakes: (0,p_limit/* default */.A)(64), closed: false };
    }
    /** `place` is the host's `cluster/pool`, or its cluster. Nothing connects until the host is used. */
    host(target, place) {
        const { address, user, port, jump } = target;
        const key = JSON.stringify([address, user, port, jump, place]);
        const findLink = async () => this.#linkTo(await resolveRoute(target, this.#network.env));
        const connection = this.#connections.get(key) ?? new Connection(address, place, findLink, this.#options);
        this.#connections.set(key, connection);
        return connection;
    }
    /** The key that a host shows, without logging in to it. Its jump hosts must be known already. */
    scan(route) {
        return this.#linkTo(route).scan();
    }
    close() {
        this.#network.closed = true;
        for (const link of [...this.#links.values()].reverse())
            link.disconnect();
    }
    #linkTo(route) {
        const link = this.#links.get(route.id) ?? new Link(route, route.jump && this.#linkTo(route.jump), this.#network);
        this.#links.set(route.id, link);
        return link;
    }
}

;// CONCATENATED MODULE: ./src/commands/workspace.ts






/** The files of one run, and its connections to the clusters that they name. */
class Workspace {
    file;
    policy;
    knownHosts;
    surroundings;
    ssh;
    #providers = new Map();
    /** `maySendPassword` is asked before each use of a sudo password. */
    constructor({ file, policy, knownHosts }, surroundings, maySendPassword = () => true) {
        this.file = file;
        this.policy = policy;
        this.knownHosts = knownHosts;
        this.surroundings = surroundings;
        this.ssh = new SshPool({ ...surroundings, knownHosts, maySendPassword });
    }
    cluster(name) {
        const cluster = this.file.clusters.find(each => each.name === name);
        if (cluster)
            return cluster;
        const names = this.file.clusters.map(each => each.name);
        const mend = didYouMean(name, names) || ` It has ${words_list(names, { most: 12 }) || 'none'}.`;
        throw new errors_UserError(`${this.file.path} has no cluster ${JSON.stringify(name.slice(0, 80))}.${mend}`);
    }
    provider(name) {
        const provider = this.#providers.get(name) ?? this.#open(this.cluster(name));
        this.#providers.set(name, provider);
        return provider;
    }
    /** The clusters that a scope reaches, each with its part of the scope. */
    clustersIn(scope) {
        return this.file.clusters.flatMap(cluster => {
            const part = scopeOf(cluster, scope);
            return part ? [{ cluster, part }] : [];
        });
    }
    contextOf(cluster) {
        const { file, policy } = this;
        const { log, clock, redactor } = this.surroundings;
        const locate = path => file.locate(['clusters', cluster.name, ...path]);
        return { owner: file.owner, locate, policy, log, clock, redactor };
    }
    /** The process cannot end until this is called. */
    close() {
        this.ssh.close();
    }
    #open(cluster) {
        const { credentials, env } = this.surroundings;
        const context = this.contextOf(cluster);
        switch (cluster.provider) {
            case 'k3s':
                return new K3sProvider(cluster, context, { ssh: this.ssh, mirror: credentials.k3sMirror, env });
            case 'gke':
                return new GkeProvider(cluster, context, { env });
        }
    }
}

;// CONCATENATED MODULE: ./src/config/problems.ts


const MOST_SHOWN = 100;
/** `nodepools.yaml:12:7` */
function formatPosition({ file, line, column }) {
    return `${file}:${line}:${column}`;
}
/** Everything that is wrong with a file, in the order of its lines. */
class ConfigError extends errors_UserError {
    name = 'ConfigError';
    problems;
    constructor(problems) {
        const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
        const lines = sorted.slice(0, MOST_SHOWN).map(problem => `${formatPosition(problem)}: ${problem.message}`);
        if (sorted.length > MOST_SHOWN)
            lines.push(`... and ${count(sorted.length - MOST_SHOWN, 'more problem')}.`);
        super(lines.join('\n'));
        this.problems = sorted;
    }
}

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

/** Indexes the first document. An alias and a merge key lead to their anchor's text, which is what a user must mend. */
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





const document_MOST_BYTES = 1024 * 1024;
const document_MOST_NODES = 200_000;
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
        if (Buffer.byteLength(content) > document_MOST_BYTES) {
            throw new ConfigError([{ file, line: 1, column: 1, message: 'the file is over the limit of 1 MiB. Split it.' }]);
        }
        this.text = encoding_decodeText(content);
        this.value = this.#load();
    }
    /** The spans from the root down the path, as far as it exists. */
    spans(path) {
        this.#root ??= indexSpans(this.text, (0,js_yaml/* parseEvents */.PH)(this.text, {}));
        return spansAlong(this.#root, path);
    }
    /** The place of a scalar, else of the key that leads to the path or to the nearest thing above it. */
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
        if (expandsPast(documents[0], document_MOST_NODES)) {
            throw this.#error(0, 'the file is over the limit of 200,000 YAML nodes once its aliases expand. Split it.');
        }
        return documents[0] ?? null;
    }
    #construct() {
        try {
            const options = { source: this.text, schema: AS_TYPED, maxTotalMergeKeys: document_MOST_NODES };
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
/** What an edited text now says, to compare with what was meant. Undefined if the edit broke it. */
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
function expandsPast(root, budget) {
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
    [/(?<=^ *|[-:])\u00a0/m, 'this is a no-break space, as comes of pasting from a page. Use plain spaces.'],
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
 * One place in a document that is being read. Each part is checked by itself and a bad one comes back undefined, so
 * that reading goes on and every problem is reported at once.
 */
class Field {
    document;
    value;
    path;
    /** What messages call the surroundings, such as `lab/gpu`. */
    #scope;
    #problems;
    constructor(document, value, path, problems, scope) {
        this.document = document;
        this.value = value ?? undefined;
        this.path = path;
        this.#problems = problems;
        this.#scope = scope;
    }
    /** Gives what `read` returns, or throws all the problems that it met. */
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
    /** The same place, with messages about what is below it ending in `in <scope>`. */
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
    /** The keys of a mapping that are good. Those in `nested` are left to the caller, to be read piece by piece too. */
    keys(shape, ...nested) {
        const good = {};
        if (this.#isMapping()) {
            for (const [key] of this.entries())
                if (!Object.hasOwn(shape, key))
                    this.unknownKey(key, Object.keys(shape));
            for (const [key, schema] of Object.entries(shape)) {
                const value = nested.some(name => name === key) ? undefined : this.at(key).parse(schema);
                if (value !== undefined)
                    good[key] = value;
            }
        }
        return good;
    }
    entries() {
        return this.#isMapping() ? Object.keys(this.value ?? {}).map(key => [key, this.at(key)]) : [];
    }
    items() {
        if (Array.isArray(this.value))
            return this.value.map((_item, index) => this.at(index));
        if (this.value !== undefined)
            this.problem(`${this.#subject()} must be a list: [a, b], or one "- item" a line.`);
        return [];
    }
    unknownKey(key, known) {
        const parent = this.#subject();
        const place = parent === 'the file' ? '' : ` in ${parent}`;
        const mend = /password|token|secret|identity|private/i.test(key)
            ? ' The file holds no secret: credentials are inputs of the Action, or NODEPOOL_* variables.'
            : didYouMean(key, known) || ` The keys here are ${words_list(known)}.`;
        this.at(key).problem(`unknown key ${JSON.stringify(key.slice(0, 80))}${place}.${mend}`, 'key');
    }
    #isMapping() {
        if (this.value === undefined || isRecord(this.value))
            return true;
        this.problem(`${this.#subject()} must be a mapping: one "key: value" a line, indented below it.`);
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
        // Of a union's alternatives, the one with the right outer form has the errors that are worth showing.
        const meant = issue.code === 'invalid_union' && issue.errors.find(issues => !issues.some(isWrongForm));
        if (meant) {
            for (const inner of meant)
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
function isWrongForm(issue) {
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
const policy_HOUR = 3_600_000;
const GITHUB_LOGIN = '[A-Za-z0-9][-\\w]{0,38}';
const RECIPIENT = new RegExp(`^(@${GITHUB_LOGIN}|age1[02-9ac-hj-np-z]{58}|ssh-(ed25519|rsa) +AAAA[A-Za-z0-9+/]+=*( .*)?)$`);
const targets = listOf(values_text().refine(isTarget, expecting('a cluster or cluster/pool'))).optional();
const recipient = values_text()
    .transform(key => key.trim())
    .superRefine((key, context) => {
    if (RECIPIENT.test(key))
        return;
    // The value is never quoted, as it may be a private key.
    const message = /AGE-SECRET-KEY|PRIVATE KEY/.test(key)
        ? 'is a private key. Replace it with its public key, and treat it as leaked.'
        : 'must be an age key (age1...), an ssh-ed25519 or ssh-rsa public key, or "@login". age takes no other kind.';
    context.addIssue({ code: 'custom', message });
});
const POLICY_KEYS = {
    approvals: section({
        role: oneOf('write', 'maintain', 'admin').optional().describe('The least role of an approver. Default: `write`.'),
        users: listOf(values_text('a GitHub login (teams are not supported)', new RegExp(`^@?${GITHUB_LOGIN}$`)))
            .optional()
            .describe('If given, only these logins may approve. They need the role too.'),
        count: whole(1, 10).optional().describe('How many people must approve. Default: 1.'),
        self: flag.optional().describe("Whether a change's own author may approve it. Default: `false`."),
        expires: duration.optional().describe('How long an approval counts. Default: `24h`.'),
        checks: listOf(values_text()).optional().describe('Names of checks or statuses that must be green before an apply.'),
    })
        .refine(({ users = [], count = 1 }) => users.length === 0 || users.length >= count, 'asks for more approvers than "users" lists. Lower "count", or list more.')
        .optional()
        .describe('Who may approve a plan.'),
    protect: targets.describe('Targets that no plan may delete or replace.'),
    unattended: targets.describe('Targets that the default branch applies with no approval.'),
    limits: section({ nodesPerPool: whole(0, 1_000_000).optional().describe('The most nodes that a pool may grow to.') })
        .optional()
        .describe('Bounds on what a plan may ask for.'),
    allow: section({
        gcloudFlags: listOf(values_text('a flag without its value, such as --enable-image-streaming', /^(--)?[a-z][-a-z0-9]*$/))
            .optional()
            .describe("The flags that a GKE pool's `extraArgs` may hold."),
        serviceAccounts: listOf(values_text("a service account's address", /^[-\w.]+@[-\w.]+$|^default$/))
            .optional()
            .describe("The accounts that a GKE pool's `serviceAccount` may name."),
    })
        .optional()
        .describe('What a pools file may ask of GKE.'),
    kubeconfig: section({
        recipients: listOf(recipient).optional().describe('age keys, SSH public keys, or `"@login"` for a user\'s keys.'),
        expires: duration
            .refine(ms => ms >= policy_HOUR / 6, 'must be at least 10m, the shortest life that Kubernetes gives a token.')
            .optional()
            .describe("How long a kubeconfig's token works. Default: `7d`."),
    })
        .optional()
        .describe('Who can open the kubeconfig artifact.'),
};
/** Without content, gives the defaults. Throws a `ConfigError` with every problem of the file. */
function parsePolicy(path, content) {
    const document = new YamlDocument(path, content ?? '');
    const keys = Field.read(document, root => root.keys(POLICY_KEYS));
    const { role = 'write', users = [], count = 1, self = false, expires = 24 * policy_HOUR, checks = [] } = keys.approvals ?? {};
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
        kubeconfig: { recipients: keys.kubeconfig?.recipients ?? [], expiresMs: keys.kubeconfig?.expires ?? 7 * 24 * policy_HOUR },
        locate: at => (content === undefined ? path : formatPosition(document.locate(at))),
    };
}

;// CONCATENATED MODULE: ./src/github/repository.ts
// One repository's API, through any Octokit. Every reply is parsed, and every failure says what it means.




class GitHubError extends errors_UserError {
    name = 'GitHubError';
    status;
    constructor(what, cause) {
        const status = isRecord(cause) && typeof cause.status === 'number' ? cause.status : 0;
        const said = errors_messageOf(cause).replace(/ - https:\/\/\S+$/, '');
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
    constructor(octokit, { owner, repo }, clock = clock_systemClock) {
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
            if (hasStatus(error, 404))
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
    throw new errors_UserError(`GitHub's reply to ${what} is not what its API describes.`, {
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

;// CONCATENATED MODULE: ./src/github/comments.ts
// The comments of a pull request or an issue. They are listed through GraphQL, as only it tells of edits for certain.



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
    const { fullDatabaseId: id, id: nodeId, body, createdAt: at, isMinimized: folded } = each;
    const isBot = each.author?.__typename === 'Bot';
    // GraphQL leaves "[bot]" off an author's login, and not off the viewer's.
    const login = `${each.author?.login ?? 'ghost'}${isBot ? '[bot]' : ''}`;
    return {
        id,
        nodeId,
        body,
        at,
        folded,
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
function remarkFrom(comment) {
    const { id, body, user: author, created_at: at } = comment;
    const thread = Number(comment.issue_url.split('/').at(-1));
    return { id, body, author, at, thread, onPull: /\/pull\/\d+#/.test(comment.html_url) };
}
async function findRemark(repository, id) {
    const comment = await repository.find('GET /issues/comments/{id}', { id }, restComment);
    if (!comment)
        return undefined;
    // REST's times tell nothing for certain: an edit can fall in the same second, and a new comment's two can differ.
    const remark = remarkFrom(comment);
    const listed = (await listComments(repository, remark.thread, 'all')).find(each => each.id === id);
    return listed && { ...remark, body: listed.body, edited: listed.edited };
}
/** Gives the comment's id. It is posted once, even if GitHub fails on the way. */
async function postComment(repository, thread, text) {
    const mark = `<!-- ${(0,external_node_crypto_.randomUUID)()} -->`;
    const lookUp = async () => (await listComments(repository, thread, 'recent')).find(({ body }) => body.includes(mark));
    const parameters = { thread, body: `${text}\n\n${mark}` };
    return (await repository.create('POST /issues/{thread}/comments', parameters, schemas/* object */.Ikc({ id: schemas/* number */.aig() }), lookUp)).id;
}
function editComment(repository, id, body) {
    return repository.write('PATCH /issues/comments/{id}', { id, body });
}
function react(repository, id, content) {
    return repository.write('POST /issues/comments/{id}/reactions', { id, content });
}
/** Hides the comments as outdated, in one call. */
async function foldComments(repository, folded) {
    if (folded.length === 0)
        return;
    const ids = Object.fromEntries(folded.map(({ nodeId }, index) => [`c${index}`, nodeId]));
    const names = Object.keys(ids);
    const fold = (name) => `${name}: minimizeComment(input: {subjectId: $${name}, classifier: OUTDATED}) { clientMutationId }`;
    const mutation = `mutation(${names.map(name => `$${name}: ID!`).join(', ')}) { ${names.map(fold).join(' ')} }`;
    await repository.graphql(mutation, ids, schemas/* unknown */.L5J());
}

;// CONCATENATED MODULE: ./src/github/files.ts
// Files at a commit. They are found through its tree, so that "no such file" is something GitHub said, never a 404.


const files_MOST_BYTES = 16 * 1024 * 1024;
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
            throw new errors_UserError(`${path} is a ${found.type === 'blob' ? 'symbolic link' : 'folder'}. Commit a plain file there.`);
        }
        if ((found.size ?? 0) > files_MOST_BYTES)
            throw new errors_UserError(`${path} is far over the limit of its size. Split it.`);
        const bytes = this.#blobs.get(found.sha) ?? this.#fetchBlob(found.sha);
        this.#blobs.set(found.sha, bytes);
        return bytes;
    }
    async #find(commit, path) {
        const whole = await this.#tree(commit, true);
        const listed = whole.tree.find(each => each.path === path);
        if (listed || !whole.truncated)
            return listed;
        let found = { path: '', mode: '', type: 'tree', sha: commit };
        for (const name of path.split('/')) {
            if (found?.type !== 'tree')
                return undefined;
            const folder = await this.#tree(found.sha, false);
            found = folder.tree.find(each => each.path === name);
            if (!found && folder.truncated)
                throw new errors_UserError(`A folder above ${path} is too large for GitHub to list.`);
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
    const comparison = schemas/* object */.Ikc({ merge_base_commit: object });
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
    const base = await repository.call('GET /git/commits/{sha}', { sha: parent }, schemas/* object */.Ikc({ tree: object }));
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

;// CONCATENATED MODULE: ./src/github/state-branch.ts
// The state record's branch. It only ever moves by fast-forward, which makes each write a compare-and-swap.







const MOST_ATTEMPTS = 25;
const inline = schemas/* object */.Ikc({ content: schemas/* string */.YjP(), encoding: schemas/* string */.YjP() });
class StateBranch {
    #repository;
    #latest;
    #exists;
    /** `exists`: the branch is known to be there, so a 404 is GitHub lagging behind its own write. */
    constructor(repository, { exists = false } = {}) {
        this.#repository = repository;
        this.#exists = exists;
    }
    /** As last seen. Only `update` can be relied on to act on the newest. */
    async read() {
        return (this.#latest ?? (await this.#fetch())).state;
    }
    /** The newest, in a single call. */
    peek() {
        return this.#stateAt(STATE_BRANCH);
    }
    /** Applies `change` to the newest state, again and again until no other run gets in between. */
    async update(message, change) {
        let objection;
        for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            const { sha: parent, state: before } = await this.#fetch();
            const state = change(before);
            if (json_sameJson(state, before))
                return;
            const sha = await commitAlone(this.#repository, { parent, path: STATE_FILE, text: formatState(state), message });
            objection = await moveBranch(this.#repository, STATE_BRANCH, sha, parent ? 'fast-forward' : 'create');
            if (!objection) {
                [this.#latest, this.#exists] = [{ sha, state }, true];
                return;
            }
            if (/rule|protected/i.test(errors_messageOf(objection)))
                break;
            await this.#repository.clock.sleep(Math.random() * Math.min(3000, 200 * 2 ** attempt));
        }
        const mend = `If a ruleset or branch protection covers ${STATE_BRANCH}, let this workflow push to it.`;
        throw new errors_UserError(`The branch ${STATE_BRANCH} could not be moved. ${mend}`, { output: errors_messageOf(objection) });
    }
    async #fetch() {
        const patience = { timeoutMs: this.#exists ? 10_000 : 0, everyMs: 1000 };
        const sha = await clock_poll(this.#repository.clock, patience, () => findBranch(this.#repository, STATE_BRANCH));
        if (sha === undefined && this.#exists)
            throw new errors_UserError(`The branch ${STATE_BRANCH} was deleted during this run.`);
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

;// CONCATENATED MODULE: ./src/github/statuses.ts

const MOST_CHARACTERS = 140;
function setStatus(repository, slot, state, text, url) {
    // GitHub refuses a description with a character outside the basic plane.
    const line = text.replace(/[\s\u{10000}-\u{10FFFF}]+/gu, ' ');
    const description = line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS - 3)}...` : line;
    return repository.write('POST /statuses/{sha}', { ...slot, state, description, target_url: url });
}
/** The latest state of each context. */
async function statusesOf(repository, sha) {
    const page = schemas/* object */.Ikc({ statuses: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP(), state: schemas/* string */.YjP() })) });
    const all = await repository.list('GET /commits/{sha}/status', { sha }, page.transform(reply => reply.statuses));
    return new Map(all.map(({ context, state }) => [context, state]));
}
/** Those names that no check or status of the commit has, or that one has without success. */
async function notGreen(repository, sha, names) {
    if (names.length === 0)
        return [];
    const page = schemas/* object */.Ikc({ check_runs: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), conclusion: schemas/* string */.YjP().nullable() })) });
    const checks = await repository.list('GET /commits/{sha}/check-runs', { sha }, page.transform(reply => reply.check_runs));
    const statuses = await statusesOf(repository, sha);
    const results = [...statuses, ...checks.map(({ name, conclusion }) => [name, conclusion])];
    return names.filter(name => {
        const own = results.filter(([each]) => each === name);
        return own.length === 0 || own.some(([, result]) => result !== 'success');
    });
}

;// CONCATENATED MODULE: ./src/chatops/job.ts
const COMMANDS = ['auto', 'validate', 'plan', 'apply', 'upgrade', 'drift', 'status', 'kubeconfig'];
const WORST_FIRST = [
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
    return WORST_FIRST.find(result => results.includes(result)) ?? 'no-changes';
}
function isFailure(result) {
    return result === 'failed' || result === 'refused' || result === 'incomplete';
}
function runUrl(job, run = job.run.run) {
    return `${job.run.repositoryUrl}/actions/runs/${run}`;
}
function ignore(job, reason) {
    job.surroundings.log.info('nodepool', `Nothing to do: ${reason}`);
    return 'ignored';
}

;// CONCATENATED MODULE: ./src/config/other-tools.ts
// Another tool's file would give a page of unknown keys. One line that points to `import` helps more.



function refuseIniInventory(file, content) {
    const start = encoding_decodeText(content.slice(0, 16_384));
    if (/^\[[-\w:]+\][ \t]*$/m.test(start) && !/^clusters:/m.test(start))
        throw pointToImport(file, 'ansible');
}
function refuseOtherYaml({ file, value }) {
    if (!isRecord(value) || 'clusters' in value)
        return;
    const groups = Object.entries(value).flatMap(([key, group]) => (isRecord(group) && key !== 'servers' ? [group] : []));
    if (groups.some(group => Array.isArray(group.hosts)))
        throw pointToImport(file, 'skypilot');
    if (groups.some(group => isRecord(group.children) || isRecord(group.hosts)))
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
const provider = oneOf('k3s', 'gke');
/** Throws a `ConfigError` with every problem of the file. */
function parsePoolsFile(path, content) {
    refuseIniInventory(path, content);
    const document = new YamlDocument(path, content);
    refuseOtherYaml(document);
    return Field.read(document, root => {
        for (const [key] of root.entries()) {
            if (!['name', 'clusters'].includes(key) && !key.startsWith('x-'))
                root.unknownKey(key, ['name', 'clusters']);
        }
        if (root.value === undefined || (isRecord(root.value) && !('clusters' in root.value))) {
            root.problem('the file has no "clusters". Add them, or run "nodepool init" for a file to start from.');
        }
        const onHost = hostRegister();
        const clusters = namedEntries(root.at('clusters'), 'cluster').flatMap(([key, entry]) => {
            const field = entry.within(key);
            const kind = field.at('provider').parse(provider);
            if (!kind)
                return [];
            return [kind === 'k3s' ? readK3sCluster(key, field, onHost) : readGkeCluster(key, field)];
        });
        const locate = (at) => formatPosition(document.locate(at));
        return { path, owner: root.at('name').parse(owner) ?? DEFAULT_OWNER, clusters, locate };
    });
}
/** Where a pools file's host keys are kept: `nodepools.known_hosts` for `nodepools.yaml`. */
function knownHostsPath(poolsPath) {
    return `${poolsPath.replace(/\.ya?ml$/i, '')}.known_hosts`;
}
/** The paths to try for a YAML file, in order: people use both endings. */
function spellingsOf(path) {
    const other = path.replace(/\.ya?ml$/, ending => (ending === '.yml' ? '.yaml' : '.yml'));
    return other === path ? [path] : [path, other];
}
function hostRegister() {
    const seen = new Map();
    let hosts = 0;
    const once = (key, field, complaint) => {
        const first = seen.get(key);
        if (first)
            field.problem(complaint(first.line));
        else
            seen.set(key, field);
    };
    return ({ address, port, jump, name: node }, field, cluster) => {
        if (++hosts === MOST_HOSTS + 1)
            field.problem('the file is over the limit of 5,000 hosts. Split it.');
        once(endpointOf({ address, port, jump }), field, line => {
            return `${formatEndpoint({ address, port })} is listed on line ${line} too. A host is in one pool: remove one.`;
        });
        if (node === undefined)
            return;
        once(`${cluster}/${node}`, field.at('name'), line => `the host on line ${line} is named "${node}" too. Rename one.`);
    };
}

;// CONCATENATED MODULE: ./src/chatops/snapshot.ts
// The pools file, its host keys and the policy, as one commit has them.







async function readYaml(files, sha, wanted) {
    for (const path of spellingsOf(wanted)) {
        const bytes = await files.read(sha, path);
        if (bytes)
            return { path, bytes };
    }
    return { path: wanted };
}
async function readSnapshot(files, sha, paths) {
    const { path, bytes } = await readYaml(files, sha, paths.file);
    const knownHosts = encoding_decodeText((await files.read(sha, knownHostsPath(path))) ?? '');
    try {
        const file = bytes && parsePoolsFile(path, bytes);
        return { sha, path, bytes, file, problem: undefined, knownHosts, hostKeys: hostKeysOf(file, knownHosts) };
    }
    catch (problem) {
        if (!(problem instanceof ConfigError))
            throw problem;
        return { sha, path, bytes, file: undefined, problem, knownHosts, hostKeys: new Map() };
    }
}
async function readPolicy(files, sha, paths) {
    const { path, bytes } = await readYaml(files, sha, paths.policy);
    return parsePolicy(path, bytes);
}
function sameBytes(a, b) {
    return a && b ? a.equals(b) : a === b;
}
function sameSnapshot(a, b) {
    return sameBytes(a.bytes, b.bytes) && a.knownHosts === b.knownHosts;
}
/** The names of any other file's status, artifacts and branches hold its `name`. */
function isDefaultFile({ file }) {
    return spellingsOf(DEFAULT_POOLS_PATH).includes(file);
}
/** Each k3s pool, with its hosts. */
function hostsByPool(file) {
    return (file?.clusters ?? []).flatMap(cluster => {
        if (cluster.provider !== 'k3s')
            return [];
        return cluster.pools.map((pool) => [
            target_targetOf({ cluster: cluster.name, pool: pool.name }),
            pool.hosts,
        ]);
    });
}
/** What the file says of a target: a cluster, a pool, or nothing. */
function definitionOf(file, target) {
    const { cluster: name, pool } = splitTarget(target);
    const cluster = file?.clusters.find(each => each.name === name);
    return pool === undefined ? cluster : cluster?.pools.find(each => each.name === pool);
}
function hostKeysOf(file, knownHosts) {
    const known = new KnownHosts(knownHosts);
    const keysOf = (host) => [host, ...(host.jump?.split(',') ?? []).flatMap(hop => parseEndpoint(hop) ?? [])]
        .flatMap(({ address, port = 22 }) => known.keysOf(knownHostsName(address, port)))
        .map(key => key.fingerprint);
    return new Map(hostsByPool(file).map(([pool, hosts]) => [pool, [...new Set(hosts.flatMap(keysOf))].sort().join()]));
}

;// CONCATENATED MODULE: ./src/chatops/password-gate.ts




/** The state branch may be public, and a destination names a login and an address. */
const hashOfDestination = (destination) => sha256(destination).slice(0, 32);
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
    static async of(surroundings, tip, claims, planned) {
        const ofTip = (await doorsOf(surroundings, tip)).map(({ hash }) => hash);
        const trusted = new Set([...ofTip, ...claims.flatMap(claim => claim.destinations)]);
        return new PasswordGate(trusted, await doorsOf(surroundings, planned));
    }
    allows = (destination) => {
        const hash = hashOfDestination(destination);
        const allowed = this.#trusted.has(hash) || (this.#admitsUnlisted && !this.#listed.some(door => door.hash === hash));
        if (allowed)
            this.used.add(hash);
        return allowed;
    };
    /** Call this once the plan's id has matched an approval. */
    open({ changes, skipped }) {
        const changed = [...new Set(changes.map(target_targetOf))];
        const wasSkipped = ({ pool, host }) => skipped.some(each => target_targetOf(each) === pool && [host.address, host.name].includes(each.resource));
        const inPlan = (door) => changed.some(target => target_covers(target, door.pool)) && !wasSkipped(door);
        this.#admitted = this.#listed.filter(door => !this.#trusted.has(door.hash) && inPlan(door));
        for (const { hash } of this.#admitted)
            this.#trusted.add(hash);
        // A host that is to be removed is in no file any more. Only the cluster's own record names it.
        this.#admitsUnlisted = changes.some(change => change.action === 'delete');
    }
    /** What a claim on the target records, so that its next plan can look at those hosts. */
    admittedIn(target) {
        return this.#admitted.filter(({ pool }) => target_covers(target, pool)).map(({ hash }) => hash);
    }
}
async function doorsOf({ credentials, env }, { file, knownHosts }) {
    if (!credentials.sudoPassword && Object.keys(credentials.sudoPasswords).length === 0)
        return [];
    const doors = [];
    for (const [pool, hosts] of hostsByPool(file)) {
        for (const host of hosts) {
            // A host whose route makes no sense has no destination. Connecting to it will say why.
            const destinations = await destinationsOf(host, pool, { credentials, knownHosts, env }).catch(() => []);
            doors.push(...destinations.map(destination => ({ pool, host, hash: hashOfDestination(destination) })));
        }
    }
    return doors;
}

;// CONCATENATED MODULE: ./src/plan/plan.ts



const ACTIONS = ['create', 'adopt', 'update', 'resize', 'upgrade', 'repair', 'replace', 'delete'];
const PLAN_ID = /^[0-9a-f]{32}$/;
function assemblePlan(owner, parts) {
    const changes = parts.flatMap(part => part.changes).sort(compareChanges);
    return {
        formatVersion: 1,
        id: sha256(canonicalJson([owner, changes.map(fingerprintOf).sort()])).slice(0, 32),
        warnings: [...new Set(parts.flatMap(part => part.warnings))],
        changes,
        pools: parts.flatMap(part => part.pools).sort((a, b) => compareNames(target_targetOf(a), target_targetOf(b))),
        skipped: parts.flatMap(part => part.skipped),
    };
}
/** A hash of what a change will do, leaving out its wording. */
function fingerprintOf({ cluster, pool, resource, action, impact, details }) {
    return sha256(canonicalJson({ cluster, pool, resource, action, impact, details }));
}
function compareChanges(a, b) {
    return (compareNames(target_targetOf(a), target_targetOf(b)) ||
        compareNames(a.resource, b.resource) ||
        ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action));
}

;// CONCATENATED MODULE: ./src/plan/compare.ts



/** Enough of a plan to tell later how another differs: `target resource action` to a short hash. For wording only. */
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
// What a plan comment says about itself, in a first line that GitHub does not show. Nothing is ever run from it: the
// plan is made afresh, and the record only tells which ids were shown, and to whose request.



const planRecord = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    /** The pools file's path. */
    file: schemas/* string */.YjP(),
    id: schemas/* string */.YjP().regex(PLAN_ID),
    targets: schemas/* array */.YOg(schemas/* string */.YjP()),
    destroy: schemas/* boolean */.zMY(),
    askedBy: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Whether applying the plan settles the issue that it is on. */
    closes: schemas/* boolean */.zMY().optional(),
    /** The run that made the plan, and the environment reviews which that run had by then. */
    run: schemas/* object */.Ikc({ id: schemas/* number */.aig(), reviews: schemas/* array */.YOg(schemas/* string */.YjP()) }).optional(),
    digest: planDigest.optional(),
});
const plan_record_MOST_BYTES = 12_000;
function formatRecord(record) {
    const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64');
    const whole = encode(record);
    return `<!-- nodepool:plan ${whole.length <= plan_record_MOST_BYTES ? whole : encode({ ...record, digest: undefined })} -->`;
}
/** Only a comment's very start counts, so text that a bot merely quotes is no record. The id must be in sight too. */
function parseRecord(body) {
    const [line = '', encoded = ''] = /^<!-- nodepool:plan ([A-Za-z0-9+/=]+) -->/.exec(body) ?? [];
    try {
        const record = planRecord.parse(JSON.parse(Buffer.from(encoded, 'base64').toString()));
        return body.includes(record.id, line.length) ? record : undefined;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/plan/progress.ts

function progress_failureOf(error) {
    return { message: errors_messageOf(error), output: error instanceof errors_UserError ? error.output : undefined };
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
    /** How things stand while providers are at work. */
    snapshot() {
        const { id, skipped, warnings } = this.#plan;
        const changes = this.#plan.changes.map((change) => {
            const { details: _details, ...shown } = change;
            return { ...shown, state: 'waiting', ...this.#states.get(change) };
        });
        const [errors, notes] = [[...this.#errors], [...this.#notes]];
        return { formatVersion: 1, id, result: 'running', changes, skipped, errors, notes, warnings };
    }
    /** How things ended. A change that was begun and never finished is left to do. */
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

;// CONCATENATED MODULE: ./src/approval/command.ts
// The slash commands: reading one from a comment, and writing one for people to copy.




const VERBS = ['approve', 'status', 'kubeconfig', 'unlock', 'stop', 'help'];
const FLAGS = {
    plan: ['--in', '--destroy'],
    approve: ['--in', '--destroy', '--allow-delete'],
    status: ['--in'],
    kubeconfig: ['--in'],
    unlock: ['--in'],
    stop: ['--in'],
    help: ['--in'],
};
class Mistake extends Error {
}
const quoted = (word) => JSON.stringify(word.slice(0, 80));
/** The command on a comment's first line. Undefined if the comment is not for us. */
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
    if ('destroy' in command)
        words.push(command.destroy && '--destroy');
    if ('allowDelete' in command && command.allowDelete.length > 0) {
        words.push('--allow-delete', command.allowDelete.join(','));
    }
    if (command.in)
        words.push('--in', command.in);
    return words.filter(Boolean).join(' ');
}
function wordsOf(body) {
    const [line = ''] = body.trimStart().split(/[\r\n]/, 1);
    // Phones turn two dashes into a long one.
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
            throw new Mistake(`${quoted(name)} is not a pools file's "name".`);
        return { ...build(verb, operands, flags), ...(name !== undefined && { in: name }) };
    }
    catch (error) {
        if (error instanceof Mistake)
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
            throw new Mistake(`${quoted(flag)} is not an option of this command.${didYouMean(flag, FLAGS[verb])}`);
        }
        if (flag === '--destroy' && attached !== undefined)
            throw new Mistake('--destroy takes no value.');
        let value = flag === '--destroy' ? 'true' : (attached ?? queue.pop() ?? '');
        while (value.endsWith(',') && queue.at(-1)?.startsWith('-') === false)
            value += queue.pop();
        const values = value.split(',').filter(Boolean);
        if (values.length === 0 || value.startsWith('-'))
            throw new Mistake(`${flag} needs a value after it.`);
        flags.set(flag, [...(flags.get(flag) ?? []), ...values]);
    }
    return { operands, flags };
}
function build(verb, operands, flags) {
    const destroy = flags.has('--destroy');
    switch (verb) {
        case 'plan':
            return { kind: verb, targets: targetsIn(operands), destroy };
        case 'approve': {
            const [id = '', ...targets] = operands;
            if (!PLAN_ID.test(id.toLowerCase())) {
                throw new Mistake("An approval names the plan's whole id, 32 hex digits. Copy the line from the plan.");
            }
            const allowDelete = targetsIn(flags.get('--allow-delete') ?? []);
            return { kind: verb, id: id.toLowerCase(), targets: targetsIn(targets), destroy, allowDelete };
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
function targetsIn(words) {
    const wrong = words.find(word => !isTarget(word));
    if (wrong === undefined)
        return words;
    throw new Mistake(`${quoted(wrong)} is not a cluster or cluster/pool. Put any remarks on the next line.`);
}
function onlyOne(operands, complaint) {
    const [only, ...others] = targetsIn(operands);
    if (only === undefined || others.length > 0)
        throw new Mistake(complaint);
    return only;
}

;// CONCATENATED MODULE: ./src/report/markdown.ts
// Every value that reaches a comment goes through one of these, so that it stays text.

const markdown_oneLine = (value) => log_line_printable(value).replace(/\s+/g, ' ').trim();
/** Prose that cannot become formatting, HTML, a link, a mention or a reference to an issue. */
function markdown_text(value) {
    return markdown_oneLine(value)
        .replace(/(?<![A-Za-z0-9])@(?=\w)|#(?=\d)|\bGH-(?=\d)/gi, '$&\u2060')
        .replace(/[\\`*_[\]<>|~&$]|^[-+=#]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}
function fenceFor(value, least) {
    return '`'.repeat((value.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least));
}
function code(value) {
    const line = markdown_oneLine(value) || ' ';
    const fence = fenceFor(line, 1);
    return line.includes('`') ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
function fenced(value, language = 'text') {
    const lines = log_line_printable(value).trimEnd();
    const fence = fenceFor(lines, 3);
    return `${fence}${language}\n${lines}\n${fence}`;
}
/** The cells are Markdown already. Rows past `most` are only counted. */
function table(head, rows, most = Infinity) {
    const line = (cells) => `| ${cells.map(cell => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
    const shown = atMost(rows, most, rest => [`and ${rest} more`, ...head.slice(1).map(() => '')]);
    return [line(head), `|${'---|'.repeat(head.length)}`, ...shown.map(line)].join('\n');
}
/** `summary` is plain text and `body` is Markdown. */
function details(summary, body) {
    const html = markdown_oneLine(summary).replace(/[&<>]/g, character => `&#${character.charCodeAt(0)};`);
    return `<details><summary>${html.replace(/[@]/g, '@\u2060')}</summary>\n\n${body}\n\n</details>`;
}
/** The items are Markdown already. */
function bullets(items, most = Infinity) {
    return atMost(items, most, rest => `and ${rest} more`)
        .map(item => `- ${item}`)
        .join('\n');
}
function atMost(items, most, more) {
    return items.length > most ? [...items.slice(0, most), more(items.length - most)] : items;
}
function clip(value, most) {
    return value.length > most ? `${value.slice(0, most)}…` : value;
}
/** Joins the blocks that are there. */
function blocks(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
/** The fullest rendering that fits. `render` is told how many items each of its lists may show. */
function fit({ mostBytes = 58_000, fullUrl }, render) {
    const whole = render(Infinity);
    if (Buffer.byteLength(whole) <= mostBytes)
        return whole;
    const notice = `\n\n*Shortened to fit.${fullUrl ? ` [Read it in full](${fullUrl}).` : ''}*`;
    const room = mostBytes - Buffer.byteLength(notice);
    for (const most of [1000, 200, 50, 20, 5, 1]) {
        const shorter = render(most);
        if (Buffer.byteLength(shorter) <= room)
            return shorter + notice;
    }
    // Cutting at a line's end cannot leave a code span open, which would turn what it holds into Markdown.
    const bare = Buffer.from(render(0));
    return (bare.length <= room ? bare : bare.subarray(0, Math.max(0, bare.lastIndexOf('\n', room)))).toString() + notice;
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
            return `Applied ${count(changes.length, 'change')}`;
        case 'running':
            return `Applying: ${tally}`;
        case 'incomplete':
            return `Apply incomplete: ${tally}`;
        case 'failed':
            return `Apply failed: ${tally}`;
    }
}
/** Each failure once, though one cause may have failed many changes. */
function failuresOf({ changes, errors }) {
    const ofChanges = changes.flatMap(({ error, ...change }) => {
        if (!error)
            return [];
        const named = error.message.startsWith(change.cluster);
        return [named ? error : { ...error, message: `${target_targetOf(change)} ${change.resource}: ${error.message}` }];
    });
    return [...new Map([...ofChanges, ...errors].map(failure => [failure.message, failure])).values()];
}

;// CONCATENATED MODULE: ./src/report/plan-words.ts
// What a plan says, before it is set as Markdown or as terminal text.



const plan_words_PLAN_COLUMNS = ['Pool', 'Change', 'Nodes', 'Accelerators', 'Impact'];
const plan_words_WORST_FIRST = ['destructive', 'disruptive', 'none'];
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
function plan_words_worstOf(changes) {
    return plan_words_WORST_FIRST.find(impact => changes.some(change => change.impact === impact)) ?? 'none';
}
/** A row for each target that changes, the worst news first. */
function plan_words_planRows(plan) {
    const outlines = new Map(plan.pools.map(outline => [target_targetOf(outline), outline]));
    const rows = [...byTarget(plan.changes)].map(([target, changes]) => {
        const outline = outlines.get(target);
        const cells = [
            changeCell(changes, outline),
            outline ? nodesCell(outline) : '',
            outline?.accelerators.map(({ kind, before, after }) => `${fromTo(before, after)} ${kind}`).join(', ') ?? '',
            outline?.impact ?? IMPACT_WORDS[plan_words_worstOf(changes)],
        ];
        return { target, unit: outline?.unit, changes, cells };
    });
    return rows.sort((a, b) => plan_words_WORST_FIRST.indexOf(plan_words_worstOf(a.changes)) - plan_words_WORST_FIRST.indexOf(plan_words_worstOf(b.changes)));
}
function changeCell(changes, outline) {
    if (!outline)
        return changes.map(({ action, resource }) => `${action} ${resource}`).join(', ');
    const amountOf = (amount) => (outline.unit === 'node' ? amount : count(amount, outline.unit));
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
/** The destructive changes, by target and by whether something takes their place. */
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




const MOST_NAMED = 8;
/** However large the plan, its id and every deleted target are shown. */
function planMarkdown(plan, { footer, ...room } = {}) {
    const rows = plan_words_planRows(plan);
    const losses = plan_words_lossesOf(rows);
    const id = rows.length > 0 && !footer?.includes(plan.id) && `Plan ${code(plan.id)}`;
    return fit(room, most => {
        const heading = `### Node pool plan: ${plan_words_headline(plan)}`;
        if (most === 0)
            return blocks(heading, `Plan ${code(plan.id)}`, footer, lossList(losses));
        const lossLines = losses.length > most ? lossList(losses) : blocks(...losses.map(lossSentence));
        return blocks(`${heading}\n${lossLines}`.trimEnd(), rows.length > 0 && overview(rows, Math.max(most, 20)), cautions(plan, most), id, footer, ...rows.slice(0, most).map(row => poolDetail(row, most)));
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
    return `${start} ${words_list(dataFirst.map(named), { most: MOST_NAMED })}.`;
}
function lossList(losses) {
    const targets = [...new Set(losses.map(loss => code(loss.target)))];
    return targets.length === 0 ? '' : `**Deletes or replaces** nodes of ${targets.join(', ')}.`;
}
function overview(rows, most) {
    const cells = rows.map(row => [code(row.target), ...row.cells.map(cell => markdown_text(clip(cell, 200)))]);
    return table(plan_words_PLAN_COLUMNS, cells, most);
}
/** What was skipped, and the warnings. */
function cautions({ skipped, warnings }, most) {
    const skips = skipped.map(each => `${code(target_targetOf(each))} ${code(each.resource)}: ${markdown_text(clip(each.reason, 500))}`);
    const warns = warnings.map(warning => markdown_text(clip(warning, 1000)));
    return blocks(skips.length > 0 && `**Skipped**\n${bullets(skips, most)}`, warns.length > 0 && `**${warns.length === 1 ? 'Warning' : 'Warnings'}**\n${bullets(warns, most)}`);
}
function poolDetail({ target, changes }, most) {
    const rows = changes.map(each => [code(each.resource), each.action, each.impact, markdown_text(clip(each.summary, 1000))]);
    const body = table(['Name', 'Action', 'Impact', 'Detail'], rows, most);
    return details(`${target}: ${count(changes.length, 'change')}`, body);
}

;// CONCATENATED MODULE: ./src/report/outcome-markdown.ts





const MOST_FAILURES = 10;
const MOST_OUTPUT = 4000;
/** An apply while it runs, or as it ended. */
function outcomeMarkdown(outcome, { footer, ...room } = {}) {
    const failures = failuresOf(outcome).map(failureMarkdown);
    const pools = [...byTarget(outcome.changes)].map(([target, changes]) => [code(target), stateTally(changes)]);
    return fit(room, most => blocks(`### ${outcomeHeadline(outcome)}`, ...atMost(failures, Math.min(most, MOST_FAILURES), rest => `And ${rest} more failed.`), pools.length > 0 && table(['Pool', 'Changes'], pools, most), cautions({ skipped: outcome.skipped, warnings: [] }, most), footer, ...outcome.notes.slice(0, most).map(note => noteMarkdown(clip(note, MOST_OUTPUT))), pools.length > 0 && details(`Each change of plan ${outcome.id}`, changeTable(outcome.changes, most))));
}
function failureMarkdown({ message, output }) {
    const [first = '', ...rest] = message.split('\n');
    const more = [clip(rest.join('\n'), MOST_OUTPUT), output?.slice(-MOST_OUTPUT)].filter(Boolean).join('\n');
    return blocks(`**Failed:** ${markdown_text(clip(first, 1000))}`, more && fenced(more));
}
function noteMarkdown(note) {
    const [first = '', ...rest] = note.split('\n');
    return rest.length === 0 ? markdown_text(first) : details(first, fenced(rest.join('\n')));
}
function changeTable(changes, most) {
    const order = Object.keys(STATE_WORDS);
    const rows = changes
        .toSorted((a, b) => order.indexOf(a.state) - order.indexOf(b.state))
        .map(change => [code(target_targetOf(change)), code(change.resource), change.action, STATE_WORDS[change.state]]);
    return table(['Pool', 'Name', 'Action', 'State'], rows, most);
}

;// CONCATENATED MODULE: ./src/report/replies.ts
// The bot's short comments.



const HELP = [
    ['[TARGET...] [--destroy]', 'Plans what this pull request changes; on an issue, what the default branch asks for'],
    ['approve ID ...', 'Approves that plan, and applies it once enough people have. Copy the whole line from the plan'],
    ['stop', 'The running apply finishes the nodes it has begun, and starts no more'],
    ['status [TARGET...]', 'Shows nodes, pools, locks and claims, and sets the commit status'],
    ['kubeconfig CLUSTER', "Uploads a kubeconfig, encrypted to the policy's recipients"],
    ['unlock TARGET', "Releases a pull request's claim"],
];
function helpMarkdown() {
    const rows = HELP.map(([command, does]) => [code(`/deploy pool ${command}`), does]);
    return blocks('### Node pool commands', table(['Comment', 'Does'], rows), 'A target is `cluster` or `cluster/pool`. With several pools files, `--in NAME` picks one. ' +
        'Only the first line of a comment is read, and commands need write access.');
}
/** A heading and plain text, a paragraph for each line. */
function noticeMarkdown(heading, message) {
    const lines = message.split('\n').map(line => markdown_text(clip(line, 2000)));
    return blocks(`### ${heading}`, lines.length > 4 ? bullets(lines, 20) : blocks(...lines));
}
function mistakeMarkdown(message) {
    return blocks(noticeMarkdown('Not understood', message), '`/deploy pool help` lists the commands.');
}
function errorMarkdown(failure, runUrl) {
    return blocks(failureMarkdown(failure), `[The run's log](${runUrl})`);
}
/** `problems` has a line for each. */
function problemsMarkdown(problems) {
    return blocks('### Node pool file: not valid', fenced(clip(problems, 12_000)));
}
function approvalFooter({ command, count, otherThan }) {
    const [who, verb] = count === 1 ? ['someone', 'comments'] : [`${count} people`, 'each comment'];
    const subject = otherThan ? `${who} other than ${markdown_text(otherThan)}` : who;
    return `To apply exactly this, ${subject} ${verb}:\n${fenced(formatCommand(command))}`;
}
function deliveryMarkdown({ artifact, url, openCommand, expiresAt }) {
    const life = expiresAt ? ` Its token works until ${markdown_text(expiresAt)}.` : '';
    const lead = `**Kubeconfig:** [${artifact}](${url}) is encrypted to the policy's recipients, and kept for a day.`;
    return `${lead}${life} To open it, with the path of your own private key after \`-i\`:\n${fenced(openCommand, 'sh')}`;
}
function cutOffMarkdown(runUrl) {
    return blocks('### Apply cut off', `[The run](${runUrl}) was cancelled or crashed before it could report. Its lock is released. ` +
        'Comment `/deploy pool` to see what is left: applying that finishes the job.');
}

;// CONCATENATED MODULE: ./src/chatops/reporter.ts
// All that a flow says on GitHub goes through here, and so through the redactor.










const COMMENT_BYTES = 60_000;
const SUMMARY_BYTES = 900_000;
/** Keys whose values are our own fixed words, which the reports switch on. */
const reporter_FIXED = new Set(['id', 'action', 'impact', 'state', 'result', 'unit', 'kind', 'provider']);
/** For what must not decide a run's result. Gives whether it worked. */
async function tolerate(job, work) {
    try {
        await work;
        return true;
    }
    catch (error) {
        job.surroundings.log.warn('nodepool', errors_messageOf(error));
        return false;
    }
}
/** Runs a flow. Whatever it throws is told on its thread, and ends its status. */
async function reporting(job, work) {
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
    /** The pull request or issue to answer on. Without one, there is only the job's summary. */
    thread;
    #job;
    #slot;
    #verdictGiven = false;
    /** The comment that shows an apply's progress, until the last word replaces it. */
    #progress;
    constructor(job) {
        this.#job = job;
    }
    get slot() {
        return this.#slot;
    }
    /** A copy without secrets. Escaping for Markdown would disguise them, so data is redacted before it is rendered. */
    hide(value) {
        const { redactor } = this.#job.surroundings;
        const walk = (item) => {
            if (typeof item === 'string')
                return redactor.redact(log_line_printable(redactor.redact(item)));
            if (Array.isArray(item))
                return item.map(walk);
            if (!isRecord(item))
                return item;
            const isFixed = (key, each) => reporter_FIXED.has(key) && typeof each === 'string' && /^[-\w]+$/.test(each);
            return Object.fromEntries(Object.entries(item).map(([key, each]) => [key, isFixed(key, each) ? each : walk(each)]));
        };
        return walk(value);
    }
    summarise(message) {
        this.#job.runner.summarise(this.#render(message, { mostBytes: SUMMARY_BYTES }));
    }
    /** Comments on the thread, and writes the unshortened text to the summary. */
    async say(message, record) {
        const { repository, runner } = this.#job;
        this.summarise(message);
        if (this.thread === undefined)
            return;
        const lead = record ? `${formatRecord(record)}\n` : '';
        const body = lead + this.#forComment(message, lead.length);
        const id = this.#progress;
        this.#progress = undefined;
        if (id !== undefined)
            runner.leave({ comment: { id, body } });
        // Someone may have deleted the progress comment.
        const replaced = id !== undefined && (await tolerate(this.#job, editComment(repository, id, body)));
        if (!replaced)
            await postComment(repository, this.thread, body);
        if (id !== undefined)
            runner.leave({ comment: undefined });
    }
    /** Posts the progress comment or brings it up to date, and gives its id. */
    async showProgress(message) {
        const { repository, runner } = this.#job;
        if (this.thread === undefined)
            return undefined;
        if (this.#progress === undefined) {
            this.#progress = await postComment(repository, this.thread, this.#forComment(message));
            runner.leave({ comment: { id: this.#progress, body: cutOffMarkdown(runUrl(this.#job)) } });
        }
        else
            await editComment(repository, this.#progress, this.#forComment(message));
        return this.#progress;
    }
    /** From here on, a failure or a cancellation ends this status. */
    answerFor(slot) {
        this.#slot = slot;
        this.#job.runner.leave({ status: { slot, state: 'error', text: 'The run was cut off. Comment /deploy pool' } });
    }
    async showApplying(description) {
        await this.#setStatus(['pending', description]);
    }
    /** The status's last word. If GitHub does not take it, the post step tries again. */
    async conclude([state, text]) {
        if (!this.#slot)
            return;
        this.#verdictGiven = true;
        this.#job.runner.leave({ status: { slot: this.#slot, state, text: this.hide(text) } });
        if (await this.#setStatus([state, text]))
            this.#job.runner.leave({ status: undefined });
    }
    /** A refusal leaves the status as it was: a mistyped comment must not turn it red. */
    async fail(error) {
        const { runner } = this.#job;
        const failure = this.hide(progress_failureOf(error));
        runner.fail(error);
        if (error instanceof Refusal) {
            await tolerate(this.#job, this.say(noticeMarkdown('Refused', failure.message)));
            return 'refused';
        }
        const invalid = error instanceof ConfigError;
        if (invalid)
            for (const problem of error.problems)
                runner.annotate(problem);
        await this.conclude(['failure', failure.message]);
        const markdown = invalid ? problemsMarkdown(failure.message) : errorMarkdown(failure, runUrl(this.#job));
        await tolerate(this.#job, this.say(markdown));
        return 'failed';
    }
    finish() {
        if (this.#slot && !this.#verdictGiven)
            this.#job.runner.leave({ status: undefined });
    }
    async #setStatus([state, text]) {
        if (!this.#slot)
            return false;
        return tolerate(this.#job, setStatus(this.#job.repository, this.#slot, state, this.hide(text), runUrl(this.#job)));
    }
    #forComment(message, taken = 0) {
        return this.#render(message, { mostBytes: COMMENT_BYTES - taken, fullUrl: runUrl(this.#job) });
    }
    #render(message, room) {
        return this.#job.surroundings.redactor.redact(typeof message === 'string' ? message : message(room));
    }
}

;// CONCATENATED MODULE: ./src/chatops/clean-up.ts
// The post step. Each part is tried whatever becomes of the others, and calls nothing if nothing was left.











async function cleanUp(job, { holder, status, comment, kubeconfig, access }) {
    const { repository } = job;
    if (status)
        await tolerate(job, setStatus(repository, status.slot, status.state, status.text, runUrl(job)));
    if (comment)
        await tolerate(job, editComment(repository, comment.id, comment.body));
    if (holder)
        await tolerate(job, release(job, holder));
    if (kubeconfig)
        await tolerate(job, removeJobKubeconfig(kubeconfig));
    if (access)
        await tolerate(job, revoke(job, access));
}
async function release({ repository, run }, holder) {
    const state = new StateBranch(repository, { exists: true });
    await state.update(`Release the lock of run ${run.run}, which was cut off`, before => withoutLocks(before, [holder]));
}
async function revoke({ surroundings }, access) {
    const { path, owner, knownHosts, destinations, grants } = access;
    const file = { path, owner, clusters: grants.map(({ cluster }) => cluster), locate: () => path };
    const sources = { file, knownHosts, policy: parsePolicy(DEFAULT_POLICY_PATH) };
    const workspace = new Workspace(sources, surroundings, each => destinations.includes(hashOfDestination(each)));
    try {
        await allOrReport(grants.map(async ({ cluster, grant }) => {
            await workspace.provider(cluster.name).revokeAccess(grant);
            surroundings.log.info(cluster.name, "Revoked the job's token.");
        }));
    }
    finally {
        workspace.close();
    }
}

;// CONCATENATED MODULE: ./src/chatops/leftovers.ts
// What the main step leaves for the post step, which runs even after a cancellation.


const leftovers = schemas/* object */.Ikc({
    /** Locks to release. */
    holder: schemas/* string */.YjP(),
    /** A status to end. */
    status: schemas/* object */.Ikc({
        slot: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), context: schemas/* string */.YjP() }),
        state: schemas/* enum */.k5n(['pending', 'success', 'failure', 'error']),
        text: schemas/* string */.YjP(),
    }),
    /** A progress comment to replace. */
    comment: schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP() }),
    /** The job's kubeconfig, to remove. */
    kubeconfig: schemas/* string */.YjP(),
    /** Its tokens, to revoke, and how their clusters were reached. */
    access: schemas/* object */.Ikc({
        path: schemas/* string */.YjP(),
        owner: schemas/* string */.YjP(),
        knownHosts: schemas/* string */.YjP(),
        destinations: schemas/* array */.YOg(schemas/* string */.YjP()),
        grants: schemas/* array */.YOg(schemas/* object */.Ikc({ cluster: schemas/* custom */.IeY(isRecord), grant: schemas/* string */.YjP() })),
    }),
})
    .partial();

;// CONCATENATED MODULE: ./src/approval/roles.ts
const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'];
/** A custom role counts as its base permission. */
function roleFrom(roleName, permission) {
    return ROLES.find(role => role === roleName) ?? ROLES.find(role => role === permission) ?? 'none';
}
function hasRole(role, least) {
    return ROLES.indexOf(role) >= ROLES.indexOf(least);
}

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

;// CONCATENATED MODULE: ./src/plan/safety.ts




/** The targets that an approver must name with `--allow-delete`. */
function deletedTargets(plan) {
    return unnamedDeletions(plan, []);
}
/** The deleted targets that `allowed` leaves out. Naming a cluster names its pools. */
function unnamedDeletions(plan, allowed) {
    const destructive = plan.changes.filter(change => change.impact === 'destructive').map(target_targetOf);
    return outermost(destructive.filter(target => !allowed.some(each => target_covers(each, target))));
}
function refuseUnnamedDeletions(plan, allowed) {
    const unnamed = unnamedDeletions(plan, allowed);
    if (unnamed.length === 0)
        return;
    throw new Refusal(`The plan deletes or replaces nodes of ${words_list(unnamed)}, with their local data. Nothing was changed. ` +
        `If that is meant, add: --allow-delete ${deletedTargets(plan).join(',')}`);
}
/** Refuses a plan that the policy's `protect` or `limits` forbids, whoever approves it. */
function refuseAgainstPolicy(plan, clusters, policy) {
    const reasons = [...protectedDeletions(plan, clusters, policy), ...oversizedPools(plan, policy)];
    if (reasons.length > 0)
        throw new Refusal(reasons.join('\n'));
}
function protectedDeletions(plan, clusters, policy) {
    return deletedTargets(plan).flatMap(target => {
        const names = namesOf(clusters, target);
        const index = policy.protect.findIndex(guarded => names.some(name => overlaps(guarded, name)));
        if (index < 0)
            return [];
        const rule = `${policy.locate(['protect', index])}: ${policy.protect[index]} is protected`;
        return [`${rule}, and the plan deletes or replaces nodes of ${target}. Take it out of "protect" first.`];
    });
}
function oversizedPools({ pools, changes }, policy) {
    const limit = policy.limits.nodesPerPool ?? Infinity;
    // A pool that was over the limit before may still be upgraded, mended or shrunk.
    const sized = new Set(changes.filter(({ action }) => ['create', 'resize', 'replace'].includes(action)).map(target_targetOf));
    const changed = new Set(changes.map(target_targetOf));
    return pools.flatMap(outline => {
        const { before, after, most = after } = outline.nodes;
        const grows = (after > before ? changed : sized).has(target_targetOf(outline)) && most > before;
        if (most <= limit || !grows)
            return [];
        const rule = `${policy.locate(['limits', 'nodesPerPool'])}: a pool may have ${count(limit, 'node')}`;
        return [`${rule}, and ${target_targetOf(outline)} could have ${most}. Ask for fewer, or raise "nodesPerPool" first.`];
    });
}
/** The policy, with `protect` extended to the new name of each protected target that `file` renames. */
function protectingRenamed(policy, file) {
    const clusters = file?.clusters ?? [];
    const isGuarded = (target) => namesOf(clusters, target).some(name => policy.protect.includes(name));
    return { ...policy, protect: [...policy.protect, ...listedTargets(clusters).filter(isGuarded)] };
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
    return new Set(listedTargets(clusters).flatMap(target => namesOf(clusters, target)));
}
/** A mistyped name in `protect` protects nothing. It is only a warning, as one policy may serve several pools files. */
function unmatchedPolicyTargets({ path, clusters }, policy) {
    const [listed, known] = [listedTargets(clusters), knownNames(clusters)];
    return ['protect', 'unattended'].flatMap(key => policy[key].flatMap((target, index) => {
        if (known.has(target))
            return [];
        const mend = didYouMean(target, listed) || ' Write it as cluster or cluster/pool.';
        return [`${policy.locate([key, index])}: "${key}" names ${target}, which ${path} does not list.${mend}`];
    }));
}

;// CONCATENATED MODULE: ./src/approval/decide.ts
// Who may approve what. Every way to an apply on GitHub goes through `decide`.





function decide(facts) {
    if (facts.unattended)
        return decideUnattended(facts, facts.unattended.allowDelete);
    const { policy, plan, triggers, unmetChecks } = facts;
    const offered = facts.approvals.filter(approval => approval.planId === plan.id);
    const counted = offered.filter(approval => decide_objectionTo(approval, facts) === undefined);
    const by = [...new Map(counted.map(({ login }) => [login.toLowerCase(), login])).values()];
    const missing = policy.approvals.count - by.length;
    if (missing > 0 && !counted.some(({ key }) => triggers.includes(key))) {
        const objections = offered
            .filter(({ key }) => triggers.includes(key))
            .flatMap(each => decide_objectionTo(each, facts) ?? []);
        const reasons = objections.length > 0 ? objections : ['Nobody has approved this plan.'];
        return { kind: 'refused', reason: [...new Set(reasons), whoCanApprove(policy, facts.authors)].join('\n') };
    }
    if (missing > 0) {
        const others = whoCanApprove(policy, facts.authors, by);
        return { kind: 'waiting', reason: `Approved by ${words_list(by)}. It needs ${count(missing, 'more approval')}. ${others}` };
    }
    if (unmetChecks.length > 0) {
        const rule = `${policy.locate(['approvals', 'checks'])} asks for ${words_list(unmetChecks)} to be green first`;
        return { kind: 'waiting', reason: `Approved by ${words_list(by)}, but ${rule}. Then re-run this job, or repeat the line.` };
    }
    return { kind: 'approved', by, counted };
}
/** `Anyone with the write role can approve, other than ...` */
function whoCanApprove({ approvals }, authors, done = []) {
    const people = [...(approvals.self ? [] : authors), ...done].filter(login => !login.endsWith('[bot]'));
    const barred = [...new Set(people.map(login => login.toLowerCase()))];
    if (approvals.users.length === 0) {
        const except = barred.length > 0 ? `, other than ${words_list(barred, { most: 8 })}` : '';
        return `Anyone with the ${approvals.role} role can approve${except}.`;
    }
    const users = approvals.users.filter(user => !barred.includes(user));
    if (users.length > 0)
        return `It can be approved by ${words_list(users, { most: 20, last: 'or' })}.`;
    return 'Nobody in the policy\'s "users" is left to approve it. Add someone there, on the default branch.';
}
/** Whether the thread showed the plan before the approval was given. */
function wasShown(approval, showings) {
    return showings.some(each => each.planId === approval.planId && !each.edited && isBefore(each, approval));
}
function isBefore(a, b) {
    return a.commentId !== undefined && b.commentId !== undefined ? a.commentId < b.commentId : a.at <= b.at;
}
function decide_objectionTo(approval, { policy, now, plan, showings, authors }) {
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
        return `The approval by ${login} expired after ${formatDuration(expiresMs)} ${rule('expires')}. Approve again.`;
    }
    if (!wasShown(approval, showings)) {
        return showings.some(each => each.planId === plan.id && each.edited)
            ? `The comment that showed plan ${plan.id} was edited, so it cannot be approved.`
            : `Plan ${plan.id} was not shown here before ${login} approved it.`;
    }
    if (!self && isAmong(authors))
        return `${login} cannot approve a change of their own ${rule('self')}.`;
    return deletionObjection(plan, approval.allowDelete, `The approval by ${login}`);
}
function deletionObjection(plan, allowed, subject) {
    const unnamed = unnamedDeletions(plan, allowed);
    if (unnamed.length === 0)
        return undefined;
    return (`${subject} does not name ${words_list(unnamed, { most: 20 })}, whose nodes the plan deletes or replaces. ` +
        `If that is meant, add: --allow-delete ${deletedTargets(plan).join(',')}`);
}
function decideUnattended({ policy, plan }, allowDelete) {
    const changed = [...new Set(plan.changes.map(target_targetOf))];
    const attended = changed.filter(target => !policy.unattended.some(each => target_covers(each, target)));
    const reason = attended.length > 0
        ? `Changes to ${words_list(attended, { most: 20 })} need an approval. Plan first and give the plan-id input, or list ` +
            `them under "unattended" in ${policy.path}.`
        : deletionObjection(plan, allowDelete, 'The workflow');
    return reason ? { kind: 'refused', reason } : { kind: 'approved', by: [], counted: [] };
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
async function isOpen(repository, number) {
    return (await repository.call('GET /issues/{number}', { number }, schemas/* object */.Ikc({ state: schemas/* string */.YjP() }))).state === 'open';
}

;// CONCATENATED MODULE: ./src/github/runs.ts


const progress = schemas/* object */.Ikc({ status: schemas/* string */.YjP().nullable() });
/** `own` is the asking run. If that can be read, another that cannot was deleted, which only an ended run can be. */
async function hasEnded(repository, { run, attempt }, own) {
    const route = 'GET /actions/runs/{run}/attempts/{attempt}';
    const found = await repository.find(route, { run, attempt }, progress);
    if (!found)
        await repository.call(route, { run: own.run, attempt: own.attempt }, progress);
    return !found || found.status === 'completed';
}
/** Whether its latest attempt has ended. A run that cannot be read is not known to have. */
async function isOver(repository, run) {
    return (await repository.find('GET /actions/runs/{run}', { run }, progress))?.status === 'completed';
}
/** Who started a run, and when. A re-run changes neither. */
async function originOf(repository, run) {
    const reply = await repository.call('GET /actions/runs/{run}', { run }, schemas/* object */.Ikc({ actor: account, created_at: timestamp }));
    return { actor: reply.actor, at: reply.created_at };
}
/** The approvals that environments' reviewers gave a run. They have no id or time, so each person's are numbered. */
async function reviewsOf(repository, run) {
    const reviews = schemas/* array */.YOg(schemas/* object */.Ikc({ state: schemas/* string */.YjP(), user: account }));
    const all = await repository.call('GET /actions/runs/{run}/approvals', { run }, reviews);
    const reviewers = all.filter(({ state }) => state === 'approved').map(({ user }) => user);
    return reviewers.map((reviewer, index) => {
        const earlier = reviewers.slice(0, index).filter(({ login }) => login === reviewer.login);
        return { key: `run:${run}:review:${reviewer.login}:${earlier.length + 1}`, reviewer };
    });
}

;// CONCATENATED MODULE: ./src/commands/plan.ts






/** Looks at every cluster in scope at once, and changes nothing. */
async function planPools(workspace, scope) {
    const looks = workspace.clustersIn(scope).map(async ({ cluster, part }) => {
        return [cluster.name, await workspace.provider(cluster.name).plan(part)];
    });
    const parts = new Map(await allOrReport(looks));
    const plans = [...parts.values()].map(part => part.plan);
    const plan = assemblePlan(workspace.file.owner, plans);
    refuseAgainstPolicy(plan, workspace.file.clusters, workspace.policy);
    return { plan, scope, parts };
}
/** A mistyped pool has no changes, which must not pass for "all is well". Call this for targets that someone typed. */
function refuseUnknownPools({ file }, plan, typed) {
    const listed = poolTargets(file.clusters);
    const known = new Set([...listed.flatMap(pool => namesOf(file.clusters, pool)), ...plan.pools.map(target_targetOf)]);
    const unknown = typed.find(target => splitTarget(target).pool !== undefined && !known.has(target));
    if (unknown === undefined)
        return;
    throw new errors_UserError(`There is no pool ${unknown}, in ${file.path} or on its cluster.${didYouMean(unknown, listed)}`);
}

;// CONCATENATED MODULE: ./src/commands/apply.ts




/** The plan is no longer the one that was approved. */
class PlanChanged extends Refusal {
    plan;
    constructor(approvedId, plan) {
        super(`The plan is now ${plan.id}, not ${approvedId}: the file or the clusters changed. Nothing was applied.`);
        this.plan = plan;
    }
}
/** Carries out an approved plan. It throws only before the first change; later failures are in the outcome. */
async function applyPlan(workspace, approved, options) {
    if (approved.plan.changes.length === 0)
        return new Progress(approved.plan, options.stop).outcome();
    refuseUnnamedDeletions(approved.plan, options.allowDelete);
    return apply_withLocks(workspace, changedClusters(approved.plan), options.holder, async () => {
        // Only a look taken under the lock can be acted on.
        const { plan, parts } = await planPools(workspace, approved.scope);
        if (plan.id !== approved.plan.id)
            throw new PlanChanged(approved.plan.id, plan);
        const changing = [...parts.values()].filter(part => part.plan.changes.length > 0);
        await allOrReport(changing.map(async (part) => part.preflight?.()));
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
            held.push([cluster, await workspace.provider(cluster).lock(holder)]);
        return await work();
    }
    finally {
        const { log } = workspace.surroundings;
        await Promise.all(held.map(([cluster, release]) => release().catch(error => log.warn(cluster, errors_messageOf(error)))));
    }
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
function getPull(repository, number) {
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
async function statesOfPulls(repository, numbers) {
    if (numbers.length === 0)
        return new Map();
    const fields = [...new Set(numbers)].map(number => `p${number}: pullRequest(number: ${number}) { state }`);
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`;
    const { owner, repo } = repository;
    const reply = await repository.graphql(query, { owner, repo }, schemas/* object */.Ikc({ repository: schemas/* record */.g1P(schemas/* string */.YjP(), graphqlState) }));
    return new Map(Object.entries(reply.repository).map(([alias, { state }]) => [Number(alias.slice(1)), state]));
}

;// CONCATENATED MODULE: ./src/config/format-1.ts
// Format 1 of a cluster and a pool: the fields that leave the program, in a claim's hash and in `validate --json`.
//
// The compiler asks for an entry here for each field of the model. A file that does not use a new key must serialise as
// it did before, so a new field that has a default takes `unlessDefault`. One that is undefined when left out needs none.

/** Takes no objects, so that each nested one needs its own list of fields. */
const plain = (value) => value;
/** For a mapping whose keys the user chooses. */
const format_1_freeForm = (value) => value;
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
const K3S_POOL_FIELDS = {
    name: plain,
    renamedFrom: plain,
    hosts: arrayOf({ address: plain, user: plain, port: plain, jump: plain, name: plain, nodeIp: plain }),
    labels: format_1_freeForm,
    taints: format_1_taints,
    config: format_1_freeForm,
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
    apiAddress: plain,
    access: plain,
    gpu: scalarOr({ operatorVersion: plain, values: format_1_freeForm, timeout: plain }),
    airgap: plain,
    registries: format_1_freeForm,
    adopt: plain,
    gone: plain,
    channel: plain,
};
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
    labels: format_1_freeForm,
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
function serialiseCluster(cluster) {
    switch (cluster.provider) {
        case 'k3s':
            return objectOf(K3S_CLUSTER_FIELDS)(cluster);
        case 'gke':
            return objectOf(GKE_CLUSTER_FIELDS)(cluster);
    }
}
/** Undefined if the cluster has no such pool. */
function serialisePool(cluster, name) {
    const isNamed = (pool) => pool.name === name;
    switch (cluster.provider) {
        case 'k3s':
            return cluster.pools.filter(isNamed).map(objectOf(K3S_POOL_FIELDS))[0];
        case 'gke':
            return cluster.pools.filter(isNamed).map(objectOf(GKE_POOL_FIELDS))[0];
    }
}

;// CONCATENATED MODULE: ./src/chatops/claim-hash.ts
// The hash that a claim stores in state.json. If it changes between releases, applied pull requests turn pending.



/** Changes whenever the snapshot asks something else of the target. */
function hashOfTarget({ file, hostKeys }, target) {
    const keys = [...hostKeys].filter(([pool]) => target_covers(target, pool));
    return sha256(canonicalJson([file?.owner, serialiseTarget(file, target), keys])).slice(0, 32);
}
function serialiseTarget(file, target) {
    const { cluster: name, pool } = splitTarget(target);
    const cluster = file?.clusters.find(each => each.name === name);
    if (!cluster)
        return undefined;
    return pool === undefined ? serialiseCluster(cluster) : serialisePool(cluster, pool);
}

;// CONCATENATED MODULE: ./src/chatops/commit-status.ts





function statusContext(paths, name) {
    return isDefaultFile(paths) ? 'nodepool/apply' : `nodepool/apply/${name}`;
}
function claimsOfPull({ claims }, { name }, pull) {
    return claims.filter(claim => claim.name === name && claim.pull === pull);
}
/** All that a pull request answers for: what it changes, and what it has applied to before. */
function askedTargets({ changed }, claims) {
    return outermost([...changed, ...claims.map(({ target }) => target)]);
}
/** The claimed targets of which the pull request still asks what was applied. */
function appliedTargets({ head }, claims) {
    return claims.filter(({ target, applied }) => applied === hashOfTarget(head, target)).map(({ target }) => target);
}
/** `settled` are targets that this run has found or made as the pull request asks. */
function verdictOn(proposal, claims, settled = []) {
    const asked = askedTargets(proposal, claims);
    if (asked.length === 0)
        return ['success', 'No node pool changes'];
    const done = [...settled, ...appliedTargets(proposal, claims)];
    const left = asked.filter(target => !done.some(each => target_covers(each, target)));
    if (left.length === 0)
        return ['success', `Applied: ${words_list(asked, { most: 3 })}`];
    return ['pending', `Not applied yet: ${words_list(left, { most: 3 })}. Comment /deploy pool`];
}

// EXTERNAL MODULE: ./node_modules/age-encryption/dist/index.js + 35 modules
var dist = __webpack_require__(67526);
// EXTERNAL MODULE: ./node_modules/@noble/ciphers/chacha.js + 3 modules
var chacha = __webpack_require__(75631);
// EXTERNAL MODULE: ./node_modules/@noble/curves/ed25519.js + 3 modules
var curves_ed25519 = __webpack_require__(29103);
;// CONCATENATED MODULE: ./src/access/age-ssh.ts
// age's ssh-ed25519 and ssh-rsa stanzas, which the age program has and its JavaScript library lacks.





const LEAST_RSA_BITS = 2048;
const unpadded = (bytes) => Buffer.from(bytes).toString('base64').replace(/=+$/, '');
const labelOf = (type) => `age-encryption.org/v1/${type}`;
const tagOf = (wire) => unpadded((0,external_node_crypto_.createHash)('sha256').update(wire).digest().subarray(0, 4));
const oaep = { oaepHash: 'sha256', oaepLabel: Buffer.from(labelOf('ssh-rsa')) };
function derive(secret, salt) {
    return new Uint8Array((0,external_node_crypto_.hkdfSync)('sha256', secret, salt, labelOf('ssh-ed25519'), 32));
}
/** The cipher that seals a file key for an Ed25519 key, from the secret that the two sides share. */
function cipherFor(wire, ephemeral, shared) {
    const tweaked = curves_ed25519/* x25519 */.TU.getSharedSecret(derive(new Uint8Array(), wire), shared);
    const key = derive(tweaked, Buffer.concat([ephemeral, montgomeryOf(wire)]));
    return (0,chacha/* chacha20poly1305 */.ix)(key, new Uint8Array(12));
}
const montgomeryOf = (wire) => curves_ed25519/* ed25519 */.ev.utils.toMontgomery(wire.subarray(-32));
/** Throws a `UserError` that completes the sentence "The key ...". */
function sshRecipient(key) {
    const wire = key.getPublicSSH();
    const head = [key.type, tagOf(wire)];
    if (key.type === 'ssh-rsa') {
        const rsa = (0,external_node_crypto_.createPublicKey)(key.getPublicPEM());
        const bits = rsa.asymmetricKeyDetails?.modulusLength ?? 0;
        if (bits < LEAST_RSA_BITS)
            throw new errors_UserError(`is an RSA key of ${bits} bits, and age needs ${LEAST_RSA_BITS}`);
        return { wrapFileKey: fileKey => [new dist/* Stanza */.Qd(head, (0,external_node_crypto_.publicEncrypt)({ key: rsa, ...oaep }, fileKey))] };
    }
    // A point that is not on the curve fails here, while its owner can still be named.
    curves_ed25519/* x25519 */.TU.getSharedSecret((0,external_node_crypto_.randomBytes)(32), montgomeryOf(wire));
    return {
        wrapFileKey(fileKey) {
            const ephemeralSecret = (0,external_node_crypto_.randomBytes)(32);
            const ephemeral = curves_ed25519/* x25519 */.TU.getPublicKey(ephemeralSecret);
            const cipher = cipherFor(wire, ephemeral, curves_ed25519/* x25519 */.TU.getSharedSecret(ephemeralSecret, montgomeryOf(wire)));
            return [new dist/* Stanza */.Qd([...head, unpadded(ephemeral)], cipher.encrypt(fileKey))];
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
            const privateKey = createPrivateKey(key.getPrivatePEM());
            if (key.type === 'ssh-rsa')
                return privateDecrypt({ key: privateKey, ...oaep }, stanza.body);
            const seed = Buffer.from(privateKey.export({ format: 'jwk' }).d ?? '', 'base64url');
            const ephemeral = Buffer.from(stanza.args[2] ?? '', 'base64');
            const shared = x25519.getSharedSecret(ed25519.utils.toMontgomerySecret(seed), ephemeral);
            return cipherFor(wire, ephemeral, shared).decrypt(stanza.body);
        },
    };
}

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
        return { recipient: sshRecipient(key) };
    }
    catch (error) {
        return { fault: error instanceof errors_UserError ? error.message : 'is damaged or cut short' };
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
    const encrypter = new dist/* Encrypter */.T7();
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

;// CONCATENATED MODULE: ./src/access/merge.ts
// Adds a cluster to the user's kubeconfig, and takes it out again. No entry but its own is ever changed.





/** Entries of the same name are replaced where they stand. */
function upsert(present, added) {
    const replaced = present.map(entry => added.find(({ name }) => name === entry.name) ?? entry);
    return [...replaced, ...added.filter(entry => !replaced.includes(entry))];
}
/**
 * The context as it is to be written. If another cluster's context has its name, it is named `nodepool/OWNER/CLUSTER`
 * instead. One that was merged before keeps what the user has added to it, such as a namespace.
 */
function fitIn(wanted, present, all) {
    const cluster = String(wanted.context?.cluster);
    const isTaken = all.some(({ name, context }) => name === wanted.name && context?.cluster !== cluster);
    if (isTaken && wanted.name === SKYPILOT_PREFIX + cluster.split('/').at(-1)) {
        throw new UserError(`The context ${wanted.name}, which SkyPilot needs, is there already and is not ours. ` +
            `Move it aside with "kubectl config rename-context ${wanted.name} old-${wanted.name}".`);
    }
    const name = isTaken ? cluster : wanted.name;
    const earlier = present.find(entry => entry.name === name);
    return { ...earlier, name, context: { ...earlier?.context, ...wanted.context } };
}
async function mergeKubeconfig(added, env, cli) {
    const paths = kubeconfigPaths(env);
    const configs = await Promise.all(paths.map(readKubeconfig));
    const isReplaced = ({ name }) => added.users.some(user => user.name === name);
    const holder = paths.find((_, index) => configs[index]?.users.some(isReplaced));
    const file = holder ?? paths.find(path => existsSync(path)) ?? paths[0];
    const all = configs.flatMap(config => config.contexts);
    const isFirst = all.length === 0 && !configs.some(config => config['current-context']);
    const { clusters, users } = await settleTunnels(added, { cli, file });
    let contexts = [];
    const before = await editKubeconfig(file, config => {
        contexts = added.contexts.map(context => fitIn(context, config.contexts, [...all, ...config.contexts]));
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
/** Removes the entries of that name, the contexts that use them, and their tunnel. Gives the files that had any. */
async function merge_unmergeKubeconfig(entry, env) {
    const changed = [];
    const isOurs = ({ name }) => name === entry;
    for (const file of kubeconfigPaths(env)) {
        if (!(await readKubeconfig(file)).clusters.some(isOurs))
            continue;
        const before = await editKubeconfig(file, config => {
            const gone = config.contexts.filter(({ context }) => context?.cluster === entry);
            return {
                ...config,
                ...(gone.some(({ name }) => name === config['current-context']) && { 'current-context': '' }),
                clusters: config.clusters.filter(each => !isOurs(each)),
                users: config.users.filter(each => !isOurs(each)),
                contexts: config.contexts.filter(each => !gone.includes(each)),
            };
        });
        await stopTunnels(before.users.filter(isOurs));
        changed.push(file);
    }
    return changed;
}

;// CONCATENATED MODULE: ./src/commands/kubeconfig.ts



/** Ends a grant that is no longer of use. It expires by itself anyway, so a failure is only a warning. */
async function giveBack(workspace, { cluster, user }) {
    if (user.kind !== 'token')
        return;
    try {
        await workspace.provider(cluster).revokeAccess(user.grant);
    }
    catch (error) {
        workspace.surroundings.log.warn(cluster, `a token works until ${user.expiresAt}: ${errors_messageOf(error)}`);
    }
}
/** Hands a new kubeconfig to `deliver`. If that fails, nobody holds the token, and it is revoked. */
async function issueKubeconfig(workspace, cluster, deliver) {
    const access = await workspace.provider(cluster).grantAccess(workspace.policy.kubeconfig.expiresMs);
    try {
        await deliver(buildKubeconfig([access], workspace.file.owner));
        return access;
    }
    catch (error) {
        await giveBack(workspace, access);
        throw error;
    }
}
/** Takes a cluster out of the user's kubeconfig, and stops its tunnel. */
async function forgetCluster(workspace, name) {
    const { env, log } = workspace.surroundings;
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
        if (!a || !b || before.file?.owner !== after.file?.owner || !json_sameJson(changed_targets_settingsOf(a), changed_targets_settingsOf(b)))
            return cluster;
        const [oldPools, pools] = [byName(a.pools), byName(b.pools)];
        return [...oldPools.keys(), ...pools.keys()].flatMap(pool => {
            const target = target_targetOf({ cluster, pool });
            const sameKeys = before.hostKeys?.get(target) === after.hostKeys?.get(target);
            return sameKeys && json_sameJson(oldPools.get(pool), pools.get(pool)) ? [] : [target];
        });
    });
    return outermost(changed);
}

;// CONCATENATED MODULE: ./src/plan/difference.ts
// What one pools file asks for that another did not. It needs no credentials, and so knows nothing of the clusters.






function differenceOf(before, after) {
    const targets = pairUp(before.file?.clusters, after.file?.clusters).flatMap(([old, cluster]) => {
        if (!cluster)
            return old ? [{ target: old.name, kind: 'unmanaged', lines: [] }] : [];
        const own = compare(cluster.name, old && factsOf(changed_targets_settingsOf(old)), factsOf(changed_targets_settingsOf(cluster)));
        const pools = pairUp(old?.pools, cluster.pools).flatMap(([oldPool, pool]) => {
            const target = target_targetOf({ cluster: cluster.name, pool: (pool ?? oldPool)?.name });
            const differences = compare(target, oldPool && poolFacts(oldPool), pool && poolFacts(pool));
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
    return [`"name" changes from ${old.owner} to ${file.owner}. What ${old.owner} marked must be adopted anew.`];
}
/** Pairs each item with its earlier self, by name or by `renamedFrom`. */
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
/** Keys that are worth no line in a new target, as long as they hold their default. */
const USUAL = /^(rollout\.|access: direct$|channel: stable$|.*: false$)/;
function compare(target, old, facts) {
    const line = ([key, value]) => (value ? `${key}: ${value}` : key);
    const all = (of) => [...of].map(line).filter(each => !USUAL.test(each));
    if (!old || !facts)
        return [{ target, kind: facts ? 'added' : 'removed', lines: all(facts ?? old ?? new Map()) }];
    const lines = [...new Set([...old.keys(), ...facts.keys()])].flatMap(key => {
        const [from, to] = [old.get(key), facts.get(key)];
        if (from === to)
            return [];
        if (from === undefined)
            return [`adds ${line([key, to ?? ''])}`];
        return [to === undefined ? `removes ${line([key, from])}` : `${key}: ${from || 'defaults'} → ${to || 'defaults'}`];
    });
    return lines.length > 0 ? [{ target, kind: 'changed', lines }] : [];
}
function poolFacts(pool) {
    const facts = factsOf({ ...pool, hosts: undefined, taints: undefined });
    for (const { jump, name, nodeIp, ...endpoint } of 'hosts' in pool ? pool.hosts : []) {
        const notes = [name && `named ${name}`, nodeIp && `node IP ${nodeIp}`, jump && `through ${jump}`];
        const key = `host ${formatEndpoint({ address: endpoint.address, port: endpoint.port })}`;
        facts.set(key, [endpoint.user && `as ${endpoint.user}`, ...notes].filter(Boolean).join(', '));
    }
    for (const taint of pool.taints)
        facts.set(`taint ${formatTaint(taint)}`, '');
    return facts;
}
/** Flattens a value to `rollout.drain.timeout` and the like. Its own name is in the target already. */
function factsOf(value, prefix = '', facts = new Map()) {
    for (const [key, item] of Object.entries({ ...value })) {
        if (item === undefined || (Array.isArray(item) && item.length === 0) || (key === 'name' && !prefix))
            continue;
        if (isRecord(item))
            factsOf(item, `${prefix}${key}.`, facts);
        else if (key === 'timeoutMs' && typeof item === 'number')
            facts.set(`${prefix}timeout`, formatDuration(item));
        else
            facts.set(prefix + key, typeof item === 'string' ? item : canonicalJson(item));
    }
    return facts;
}

;// CONCATENATED MODULE: ./src/plan/overlay.ts


/** `base`, with the given targets as `head` has them. A target that `head` lacks is taken out. */
function overlay(base, head, targets) {
    const [old, proposed] = [byName(base?.clusters), byName(head.clusters)];
    const touches = (cluster) => targets.some(target => target_covers(cluster, target));
    const clusters = [...new Set([...old.keys(), ...proposed.keys()])].flatMap(name => {
        const [kept, taken] = [old.get(name), proposed.get(name)];
        if (!touches(name))
            return kept ?? [];
        if (targets.includes(name) || !kept || !taken)
            return taken ?? [];
        const pools = targets.filter(target => target_covers(name, target)).map(target => splitTarget(target).pool);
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

;// CONCATENATED MODULE: ./src/chatops/proposal.ts
// What a pull request asks for, from its files alone. It needs no credentials, and works with any Octokit.








async function readProposal(reader, paths, shas) {
    const read = (sha) => readSnapshot(reader.files, sha, paths);
    const baseSha = await mergeBase(reader.repository, shas.tip, shas.head);
    const [tip, base, head] = await Promise.all([read(shas.tip), read(baseSha), read(shas.head)]);
    const name = (tip.file ?? head.file ?? base.file)?.owner ?? DEFAULT_OWNER;
    const problem = sameSnapshot(base, head) ? undefined : head.problem;
    return { name, tip, base, head, changed: problem ? [] : changedTargets(base, head), problem };
}
/** The offline check. Throws one `ConfigError` with the problems of the files that the pull request touches. */
async function checkProposal(files, paths, proposal) {
    const { tip, base, head, problem } = proposal;
    const [before, after] = [
        await readYaml(files, base.sha, paths.policy),
        await readYaml(files, head.sha, paths.policy),
    ];
    const problems = [...(problem?.problems ?? [])];
    const warnings = [];
    if (!sameBytes(before.bytes, after.bytes)) {
        warnings.push(`${after.path} changes. The default branch's policy holds until this is merged.`);
        try {
            const policy = parsePolicy(after.path, after.bytes);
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

;// CONCATENATED MODULE: ./src/chatops/place.ts
// Where a command was given: on the default branch, or on a pull request into it.





async function nameOfDefaultBranch(job) {
    job.defaultBranch ??= await defaultBranchOf(job.repository);
    return job.defaultBranch;
}
/** A workflow file on another ref is whatever its author made it. A comment's run always has the default branch's. */
async function refuseOtherRefs(job) {
    const branch = await nameOfDefaultBranch(job);
    if (job.run.event === 'issue_comment' || job.run.ref === `refs/heads/${branch}`)
        return;
    throw new Refusal(`This run is on ${job.run.ref}, and clusters are only reached from ${branch}. ` +
        `Run the workflow on ${branch}, or comment "/deploy pool" on a pull request.`);
}
async function readPlace(job, pull) {
    const defaultBranch = await nameOfDefaultBranch(job);
    const sha = await tipOf(job.repository, defaultBranch);
    if (pull) {
        const proposal = await readProposal(job, job.inputs, { tip: sha, head: pull.head });
        return { name: proposal.name, defaultBranch, tip: proposal.tip, pull: { ...pull, proposal } };
    }
    const tip = await readSnapshot(job.files, sha, job.inputs);
    return { name: tip.file?.owner ?? DEFAULT_OWNER, defaultBranch, tip, pull: undefined };
}
function fileOfDefaultBranch({ tip, defaultBranch }) {
    if (tip.file)
        return tip.file;
    throw (tip.problem ?? new errors_UserError(`${defaultBranch} has no ${tip.path}. Run "nodepool init", or set the file input.`));
}

;// CONCATENATED MODULE: ./src/chatops/subject.ts















async function readSubject(job, place, request) {
    const policy = await readPolicy(job.files, place.tip.sha, job.inputs);
    const subject = place.pull
        ? await ofPull(job, place, place.pull, policy, request)
        : await ofDefaultBranch(job, place, policy, request);
    await refuseSharedName(job, place, subject.sources.file);
    return subject;
}
/** Two files of one name would share their claims, and each would take the other's pools for its own, to delete. */
async function refuseSharedName(job, { tip }, { path, owner, clusters }) {
    if (isDefaultFile(job.inputs) || clusters.length === 0)
        return;
    const { file: usual } = await readSnapshot(job.files, tip.sha, { ...job.inputs, file: DEFAULT_POOLS_PATH });
    if (usual?.owner !== owner)
        return;
    throw new Refusal(`${path} and ${usual.path} are both named ${owner}. Give the newer file a "name" of its own.`);
}
async function ofDefaultBranch(job, place, policy, { targets: words, destroy }) {
    const file = fileOfDefaultBranch(place);
    const targets = resolveTyped([file], words);
    const otherClaims = await claimsOfOthers(job, place, file, targets);
    const held = otherClaims.filter(claim => claim.pullState === 'open');
    if (destroy && held[0])
        throw claimRefusal(held[0]);
    const skips = held.map(({ target, pull }) => `${target} is skipped: #${pull} claims it until it is merged or closed.`);
    return {
        place,
        sources: { file, policy, knownHosts: place.tip.knownHosts },
        scope: { targets, destroy, except: held.map(({ target }) => target) },
        request: { targets: words.length > 0 ? targets : [], destroy },
        otherClaims,
        warnings: [...skips, ...abandonedWarnings(otherClaims)],
    };
}
async function ofPull(job, place, pull, policy, { targets: words, destroy }) {
    const { proposal } = pull;
    if (proposal.problem)
        throw proposal.problem;
    const asked = askedTargets(proposal, claimsOfPull(await job.state.read(), proposal, pull.number));
    refuseStale(place, proposal, asked);
    const proposed = proposedFile(proposal, asked);
    const file = destroy ? withDroppedClusters(proposed, proposal.tip.file) : proposed;
    const typed = words.length > 0 ? resolveTyped([file, proposal.tip.file], words) : [];
    const targets = typed.length === 0 ? asked : destroy ? typed : withOtherNames(file, asked, narrow(asked, typed));
    const otherClaims = await claimsOfOthers(job, place, file, targets);
    const held = otherClaims.find(claim => claim.pullState === 'open');
    if (held)
        throw claimRefusal(held);
    const warnings = destroy ? [] : warningsOfPull(proposal, policy, asked);
    return {
        place,
        sources: { file, policy: protectingRenamed(policy, proposal.tip.file), knownHosts: mergedKnownHosts(proposal) },
        scope: { targets, destroy },
        request: { targets: typed, destroy },
        otherClaims,
        warnings: [...warnings, ...abandonedWarnings(otherClaims)],
    };
}
function warningsOfPull({ base, head }, policy, asked) {
    const listed = [base, head].flatMap(({ file }) => file?.clusters ?? []).flatMap(each => [each.name, each.renamedFrom]);
    const dropped = outermost(asked.map(target => splitTarget(target).cluster)).filter(name => !listed.includes(name));
    return [
        ...differenceOf(base, head).warnings,
        ...dropped.map(name => `This pull request applied changes to ${name} and no longer lists it, but it keeps running. ` +
            `To delete it, list it again and plan "${name} --destroy".`),
        ...lapsedProtections(policy, base.file, head.file),
    ];
}
/** The default branch's file, with these targets as the pull request has them. */
function proposedFile({ name, tip, head }, targets) {
    const nothing = { path: tip.path, owner: name, clusters: [], locate: () => tip.path };
    return targets.length === 0 ? (tip.file ?? nothing) : overlay(tip.file, head.file ?? nothing, targets);
}
/** A cluster that is taken out of the file can be destroyed for as long as the default branch lists it. */
function withDroppedClusters(file, tip) {
    const kept = new Set(file.clusters.flatMap(({ name, renamedFrom }) => [name, renamedFrom]));
    return { ...file, clusters: [...file.clusters, ...(tip?.clusters ?? []).filter(({ name }) => !kept.has(name))] };
}
function refuseStale({ defaultBranch }, { base, tip }, asked) {
    const moved = changedTargets(base, tip).filter(target => asked.some(each => overlaps(each, target)));
    if (moved.length === 0)
        return;
    throw new Refusal(`${defaultBranch} has changed ${words_list(moved, { most: 10 })} since this branch left it, and a plan would undo that. ` +
        `Update the branch from ${defaultBranch}, then plan again.`);
}
/** By the first of the files that knows the words. */
function resolveTyped(files, words) {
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
    throw new Refusal(errors_messageOf(errors[0] ?? 'There is no valid pools file.'));
}
function narrow(asked, typed) {
    const foreign = typed.filter(target => !asked.some(each => overlaps(each, target)));
    if (foreign.length > 0) {
        const own = asked.length > 0 ? `It changes ${words_list(asked, { most: 10 })}.` : 'It changes no pools.';
        throw new Refusal(`This pull request does not change ${words_list(foreign)}. ${own} Plan anything else on an issue.`);
    }
    const within = (outer) => (target) => outer.some(each => target_covers(each, target));
    return outermost([...typed.filter(within(asked)), ...asked.filter(within(typed))]);
}
/** A rename is claimed under both names, or the default branch's next plan would undo it by the other one. */
function withOtherNames(file, asked, chosen) {
    const isChosen = (name) => chosen.includes(name);
    const renamed = asked.filter(target => namesOf(file.clusters, target).some(isChosen));
    const names = everyNameOf(file, [...chosen, ...renamed]);
    return outermost(names.filter(name => asked.some(each => target_covers(each, name))));
}
/** The targets under their old names too, as a claim may have been made before a rename. */
function everyNameOf(file, targets) {
    return targets.flatMap(target => namesOf(file.clusters, target));
}
async function claimsOfOthers(job, place, file, targets) {
    const all = claimsOn(await job.state.read(), place.name, everyNameOf(file, targets));
    return withPullStates(job, all.filter(claim => claim.pull !== place.pull?.number));
}
/** A claim ends with its pull request. GitHub is asked each time, as no run may have heard of that. */
async function withPullStates(job, claims) {
    const numbers = claims.map(claim => claim.pull);
    const states = await statesOfPulls(job.repository, numbers);
    return claims.map(claim => ({ ...claim, pullState: states.get(claim.pull) ?? 'open' }));
}
function abandonedWarnings(claims) {
    return claims
        .filter(claim => claim.pullState === 'closed')
        .map(({ target, pull }) => `#${pull} applied changes to ${target} and was closed unmerged. This plan takes over.`);
}

;// CONCATENATED MODULE: ./src/chatops/locks.ts
// Run locks and claims, on the state branch.












/** Releases those of the chosen locks whose run attempt has ended, and ends what they left. Gives the others. */
async function clearEndedLocks(job, chosen) {
    const locks = (await job.state.read()).locks.filter(chosen);
    const ended = [];
    for (const lock of new Map(locks.map(each => [each.holder, each])).values()) {
        if (!(await hasEnded(job.repository, lock, job.run)))
            continue;
        ended.push(lock.holder);
        let left;
        await job.state.update(`Release the lock of run ${lock.run}, which has ended`, state => {
            left = state.locks.find(({ holder }) => holder === lock.holder);
            return withoutLocks(state, [lock.holder]);
        });
        if (left)
            await endRemains(job, left);
    }
    return locks.filter(({ holder }) => !ended.includes(holder));
}
async function endRemains(job, { run, cluster, status, comment }) {
    const url = runUrl(job, run);
    job.surroundings.log.info(cluster, `Released the lock of run ${run}, which ended without doing so.`);
    if (status)
        await tolerate(job, setStatus(job.repository, status, 'error', 'The apply was cut off', url));
    if (comment)
        await tolerate(job, editComment(job.repository, comment, cutOffMarkdown(url)));
}
/** One apply's entries in the state, from its lock to its release. Each commit's message is a line of the audit log. */
class Tenure {
    holder = (0,external_node_crypto_.randomUUID)();
    #job;
    #subject;
    constructor(job, subject) {
        this.#job = job;
        this.#subject = subject;
    }
    async lock(clusters, thread) {
        const { run, attempt, actor } = this.#job.run;
        const { place, sources } = this.#subject;
        const shared = { name: place.name, holder: this.holder, run, attempt, actor, thread, since: this.#now() };
        const wanted = [...new Set(everyNameOf(sources.file, clusters))].map(cluster => ({ ...shared, cluster }));
        try {
            await this.#job.state.update(`Lock ${words_list(clusters)} for run ${run}`, state => {
                this.#refuseNewClaims(state);
                const locked = withLocks(state, wanted);
                this.#job.runner.leave({ holder: this.holder });
                return locked;
            });
        }
        catch (error) {
            // After any other failure the write may have taken effect, and the post step must look.
            if (hasStatus(error, 403))
                this.#job.runner.leave({ holder: undefined });
            throw error;
        }
    }
    /** Spends the approvals and claims the targets, in one step. */
    async begin({ planId, by, counted, offered, destinationsIn, remains }) {
        const { place, scope } = this.#subject;
        const claimOf = (pull) => (target) => {
            return { name: place.name, target, pull, since: this.#now(), applied: null, destinations: destinationsIn(target) };
        };
        const claims = place.pull ? scope.targets.map(claimOf(place.pull.number)) : [];
        const from = place.pull ? `pull request ${place.pull.number} at ${place.pull.head}` : place.tip.sha;
        const approval = by.length > 0 ? `approved by ${words_list(by)}` : 'unattended';
        const message = `Apply ${planId} to ${words_list(scope.targets, { most: 10 })}\n\nFrom ${from}, ${approval}.`;
        await this.#job.state.update(message, state => {
            this.#refuseNewClaims(state);
            const spent = spend(state, this.holder, counted, offered);
            const tidy = withoutClaims(spent, place.name, claim => this.#known(claim)?.pullState === 'merged');
            return amendLocks(withClaims(tidy, claims), [this.holder], remains);
        });
    }
    /** `applied` is given if all of the plan was: a hash of what each target now is. */
    async release(result, applied) {
        const { place, scope } = this.#subject;
        const isTakenOver = (claim) => this.#known(claim)?.pullState === 'closed' && scope.targets.some(target => target_covers(target, claim.target));
        await this.#job.state.update(`Release the lock of run ${this.#job.run.run}: ${result}`, state => {
            const free = withoutLocks(state, [this.holder]);
            if (!applied)
                return free;
            const tidy = withoutClaims(free, place.name, isTakenOver);
            return place.pull ? markApplied(tidy, place.name, place.pull.number, applied) : tidy;
        });
        this.#job.runner.leave({ holder: undefined });
    }
    /** A claim made since the plan was: what the plan saw of its target may be another pull request's work. */
    #refuseNewClaims(state) {
        const { place, sources, scope } = this.#subject;
        const claims = claimsOn(state, place.name, everyNameOf(sources.file, scope.targets));
        const fresh = claims.find(claim => claim.pull !== place.pull?.number && !this.#known(claim));
        if (fresh)
            throw claimRefusal(fresh);
    }
    #known({ pull, target, since }) {
        return this.#subject.otherClaims.find(each => each.pull === pull && each.target === target && each.since === since);
    }
    #now() {
        return new Date(this.#job.repository.now()).toISOString();
    }
}

;// CONCATENATED MODULE: ./src/chatops/look.ts
// Connecting to the clusters of a subject, and planning.






/** The only way from this folder to a cluster. */
async function reaching(job, { place, sources }, work) {
    await refuseOtherRefs(job);
    const claims = (await job.state.read()).claims.filter(({ name }) => name === place.name);
    const gate = await PasswordGate.of(job.surroundings, place.tip, claims, sources);
    const workspace = new Workspace(sources, job.surroundings, gate.allows);
    try {
        return await work({ workspace, gate });
    }
    finally {
        workspace.close();
    }
}
function looking(job, subject, work) {
    return reaching(job, subject, async (reach) => {
        const warnings = [...subject.warnings, ...(await runningWarnings(job, subject, reach))];
        const planned = await planPools(reach.workspace, subject.scope);
        try {
            if (!subject.place.pull)
                refuseUnknownPools(reach.workspace, planned.plan, subject.request.targets);
        }
        catch (error) {
            throw new Refusal(errors_messageOf(error));
        }
        return work({ ...reach, subject: { ...subject, warnings }, planned });
    });
}
/** Clears what crashed runs left on these clusters or on this pull request, and tells of the runs that are alive. */
async function runningWarnings(job, { place, scope }, { workspace }) {
    const clusters = workspace.clustersIn(scope).map(({ cluster }) => cluster.name);
    const alive = await clearEndedLocks(job, lock => {
        const onThisPull = place.pull !== undefined && lock.thread === place.pull.number;
        return lock.name === place.name && (clusters.includes(lock.cluster) || onThisPull);
    });
    return alive.map(({ cluster, run }) => `Run ${run} is applying to ${cluster} now, so this plan may not last.`);
}

;// CONCATENATED MODULE: ./src/chatops/kubeconfig.ts
// Kubeconfigs: an encrypted artifact for people, and a file for later steps of the job.


















/** The post step revokes the token. This bounds it if that step never runs: no hosted job lasts longer. */
const JOB_TOKEN_MS = 6 * 3_600_000;
/** Gives Markdown. The apply has happened, so a failure here is told and changes no result. */
async function deliverAfterApply(job, reporter, look) {
    const { scope } = look.subject;
    const clusters = changedClusters(look.planned.plan).filter(name => !scope.destroy || !scope.targets.includes(name));
    if (clusters.length === 0)
        return '';
    await tolerate(job, writeForJob(job, look.subject, look, clusters));
    try {
        return await uploadArtifacts(job, reporter, look.subject, look, clusters);
    }
    catch (error) {
        job.surroundings.log.warn('kubeconfig', errors_messageOf(error));
        const retry = `\`/deploy pool kubeconfig ${clusters[0]}\` tries again.`;
        return `**No kubeconfig was uploaded:** ${markdown_text(reporter.hide(errors_messageOf(error)))} ${retry}`;
    }
}
/** `forJob` is for a workflow's own step; a comment gets the artifact alone. */
async function giveKubeconfig(job, reporter, place, words, forJob) {
    const origin = await approvedOrigin(job, place);
    const { file, policy } = origin.sources;
    const clusters = [...new Set(resolveTyped([file], words).map(target => splitTarget(target).cluster))];
    if (!forJob && policy.kubeconfig.recipients.length === 0) {
        throw new Refusal('Anyone who can read the repository can download an artifact, so a kubeconfig is only uploaded encrypted. ' +
            `List who may open it under "kubeconfig.recipients" in ${policy.path}, on ${place.defaultBranch}.`);
    }
    return reaching(job, origin, async (reach) => {
        if (forJob)
            await writeForJob(job, origin, reach, clusters);
        const uploaded = uploadArtifacts(job, reporter, origin, reach, clusters).then(markdown => reporter.say(markdown));
        // A run takes an artifact's name only once, which must not cost a second job its kubeconfig.
        await (forJob ? tolerate(job, uploaded) : uploaded);
        return 'no-changes';
    });
}
/** Of a pull request only what has been applied counts, or it could hand out a kubeconfig for a server of its own. */
async function approvedOrigin(job, place) {
    const policy = await readPolicy(job.files, place.tip.sha, job.inputs);
    const { pull } = place;
    const applied = pull
        ? appliedTargets(pull.proposal, claimsOfPull(await job.state.read(), pull.proposal, pull.number))
        : [];
    if (!pull || applied.length === 0) {
        return { place, sources: { file: fileOfDefaultBranch(place), policy, knownHosts: place.tip.knownHosts } };
    }
    const allApplied = pull.proposal.changed.every(target => applied.some(each => target_covers(each, target)));
    const knownHosts = allApplied ? mergedKnownHosts(pull.proposal) : place.tip.knownHosts;
    return { place, sources: { file: proposedFile(pull.proposal, applied), policy, knownHosts } };
}
async function grant(job, { workspace }, cluster, expiresMs) {
    const access = await workspace.provider(cluster).grantAccess(expiresMs);
    if (access.user.kind === 'token')
        job.surroundings.redactor.add(access.user.token);
    return access;
}
async function writeForJob(job, { sources }, reach, clusters) {
    const { runner, surroundings } = job;
    const { path, owner } = sources.file;
    const accesses = [];
    for (const name of clusters) {
        accesses.push(await grant(job, reach, name, JOB_TOKEN_MS));
        const grants = accesses.flatMap(({ cluster, user }) => {
            return user.kind === 'token' ? [{ cluster: reach.workspace.cluster(cluster), grant: user.grant }] : [];
        });
        runner.leave({ access: { path, owner, knownHosts: sources.knownHosts, destinations: [...reach.gate.used], grants } });
    }
    const { credentials } = surroundings;
    const kubeconfig = await writeJobKubeconfig(accesses, { owner, folder: runner.temp, credentials, cli: runner.cli });
    runner.leave({ kubeconfig });
    runner.output('kubeconfig', kubeconfig);
}
async function uploadArtifacts(job, reporter, origin, reach, clusters) {
    const { policy } = origin.sources;
    if (policy.kubeconfig.recipients.length === 0)
        return '';
    const { recipients, problems } = await recipientsOf(job, policy);
    if (recipients.length === 0)
        throw new errors_UserError(`No recipient has a key that age can use. ${problems.join(' ')}`);
    const ids = [];
    const deliveries = [];
    for (const cluster of clusters) {
        const label = isDefaultFile(job.inputs) ? cluster : `${origin.place.name}-${cluster}`;
        const artifact = `kubeconfig-${label}`;
        const access = await grant(job, reach, cluster, policy.kubeconfig.expiresMs);
        const token = access.user.kind === 'token' ? access.user : undefined;
        try {
            ids.push(await job.runner.upload(artifact, `${artifact}.age`, await encrypt(kubeconfigText([access], origin.sources.file.owner), recipients)));
        }
        catch (error) {
            await giveBack(reach.workspace, access);
            throw error;
        }
        job.runner.output('artifact-id', ids.join());
        const { owner, repo } = job.repository;
        const command = openCommand({ repository: `${owner}/${repo}`, runId: job.run.run, cluster: label });
        const url = `${runUrl(job)}/artifacts/${ids.at(-1)}`;
        deliveries.push(deliveryMarkdown({ artifact, url, openCommand: command, expiresAt: token?.expiresAt }));
    }
    return blocks(...deliveries, ...reporter.hide(problems).map(markdown_text));
}
async function recipientsOf(job, { kubeconfig }) {
    const logins = kubeconfig.recipients.flatMap(entry => (entry.startsWith('@') ? [entry.slice(1)] : []));
    const keys = await Promise.all(logins.map(async (login) => [login, await sshKeysOf(job.repository, login)]));
    return readRecipients(kubeconfig.recipients, Object.fromEntries(keys));
}

;// CONCATENATED MODULE: ./src/chatops/stale-progress.ts

const PROGRESS = /^### Applying:.*?\[Follow the run\]\(\S+\/(\d+)\)/s;
/** Comments that still say "Applying" though their run has ended. A run that loses GitHub can leave one that no lock names. */
async function staleProgressIn({ repository }, comments) {
    const stale = [];
    for (const comment of comments.filter(({ ours, folded }) => ours && !folded)) {
        const run = PROGRESS.exec(comment.body)?.[1];
        if (run && (await isOver(repository, Number(run))))
            stale.push(comment);
    }
    return stale;
}

;// CONCATENATED MODULE: ./src/chatops/show-plan.ts
// Posting a plan, and finding those that a thread has shown.
















const MOST_LINE = 8000;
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
async function showPlan(job, reporter, subject, plan, how) {
    const { askedBy, closes, run } = how;
    const { thread } = reporter;
    const comments = thread && !how.shown ? await listComments(job.repository, thread, 'recent') : [];
    const shown = how.shown ?? ownPlansIn(job, comments);
    const digest = digestOf(reporter.hide(plan));
    const record = { formatVersion: 1, file: job.inputs.file, id: plan.id, ...subject.request, askedBy };
    await publishPlan(job, reporter, subject, plan);
    await reporter.say(renderPlan(job, reporter, subject, plan, how), { ...record, closes, run, digest });
    const superseded = shown.filter(each => !each.folded && supersedes(subject.request.targets, each.record.targets));
    const fold = (stale) => foldComments(job.repository, [...superseded, ...stale].slice(-50));
    await tolerate(job, staleProgressIn(job, comments).then(fold));
    await concludePlan(job, reporter, subject, plan);
    return resultOfPlan(plan);
}
function resultOfPlan({ changes, skipped }) {
    return changes.length > 0 ? 'planned' : skipped.length > 0 ? 'incomplete' : 'no-changes';
}
function supersedes(now, before) {
    return now.length === 0 || before.some(old => now.some(target => overlaps(old, target)));
}
/** Sets the outputs, and writes the whole plan for later steps. */
async function publishPlan(job, reporter, subject, plan) {
    const path = (0,external_node_path_.join)(job.runner.temp, 'plan.json');
    await (0,external_node_fs_promises_.writeFile)(path, JSON.stringify(reporter.hide(withWarnings(subject, plan)), null, 2));
    job.runner.output('plan-id', plan.id);
    job.runner.output('has-changes', String(plan.changes.length > 0));
    job.runner.output('plan-file', path);
    job.surroundings.log.info('nodepool', `Plan ${plan.id}: ${plan_words_headline(plan)}.`);
}
function withWarnings({ sources: { policy }, scope, warnings }, plan) {
    const unsent = plan.changes.length > 0 && !scope.destroy && policy.kubeconfig.recipients.length === 0;
    const note = `No kubeconfig will be uploaded, as ${policy.path} lists no "kubeconfig.recipients".`;
    return { ...plan, warnings: [...warnings, ...plan.warnings, ...(unsent ? [note] : [])] };
}
function renderPlan(job, reporter, subject, plan, how) {
    const lead = blocks(how.lead, !isDefaultFile(job.inputs) && `For ${code(subject.sources.file.path)}:`);
    const footer = footerOf(job, subject, plan, how.askedBy);
    const shown = reporter.hide(withWarnings(subject, plan));
    return ({ mostBytes = 0, fullUrl }) => blocks(lead, planMarkdown(shown, { footer, fullUrl, mostBytes: mostBytes - Buffer.byteLength(lead) - 2 }));
}
function footerOf(job, { place, request, scope, sources }, plan, askedBy) {
    if (scope.targets.length === 0 && place.pull)
        return 'This pull request changes no pools.';
    if (plan.changes.length === 0)
        return `Plan ${code(plan.id)} has nothing to apply.`;
    const deleted = deletedTargets(plan);
    const clusters = [...new Set(deleted.map(target => splitTarget(target).cluster))];
    const allowDelete = deleted.join().length > MOST_LINE ? clusters : deleted;
    const name = isDefaultFile(job.inputs) ? undefined : place.name;
    const { count, self } = sources.policy.approvals;
    const otherThan = self ? undefined : place.pull ? 'the author' : words_list(askedBy) || undefined;
    return approvalFooter({ command: { kind: 'approve', id: plan.id, ...request, allowDelete, in: name }, count, otherThan });
}
/** The targets that are as the pull request asks once nothing of the plan is left. */
function settledBy({ place, scope }) {
    return scope.targets.filter(target => !scope.destroy || !definitionOf(place.pull?.proposal.head.file, target));
}
/** Sets a pull request's status by what a plan found. */
async function concludePlan(job, reporter, subject, plan) {
    const { pull } = subject.place;
    if (!pull)
        return;
    const claims = claimsOfPull(await job.state.read(), pull.proposal, pull.number);
    const left = plan.changes.length > 0 || plan.skipped.length > 0;
    const verdict = verdictOn(pull.proposal, claims, left ? [] : settledBy(subject));
    if (!left || subject.scope.destroy)
        return reporter.conclude(verdict);
    const awaited = plan.changes.length > 0 ? `Awaiting approval: ${plan_words_headline(plan)}` : 'Some hosts could not be reached';
    return reporter.conclude(['pending', awaited]);
}

;// CONCATENATED MODULE: ./src/chatops/watch.ts
// While an apply runs: keeps its progress comment true, and listens for `/deploy pool stop`.




/** A round costs two calls. The first minute has several, as a mistake is mostly noticed at once; then one a minute. */
const FIRST_PAUSES_MS = [4000, 6000, 10_000, 15_000, 25_000];
const PAUSE_MS = 60_000;
class Watch {
    /** Aborted by a comment, a cancellation or the time limit. Its reason is a sentence. */
    stop;
    #job;
    #reporter;
    #holder;
    #asked = new AbortController();
    #timer;
    #round;
    #shown = '';
    constructor(job, reporter, holder) {
        this.#job = job;
        this.#reporter = reporter;
        this.#holder = holder;
        this.stop = AbortSignal.any([job.stop, this.#asked.signal]);
    }
    get reason() {
        return this.stop.aborted ? String(this.stop.reason) : undefined;
    }
    /** Gives the comment's id if there was news. */
    async show(progress) {
        const outcome = this.#reporter.hide(progress.snapshot());
        const hint = this.stop.aborted ? 'Stopping once the nodes begun are finished.' : '`/deploy pool stop` stops it.';
        const footer = `[Follow the run](${runUrl(this.#job)}). ${hint}`;
        const news = canonicalJson([outcome, footer]);
        if (news === this.#shown)
            return undefined;
        this.#shown = news;
        return this.#reporter.showProgress(room => outcomeMarkdown(outcome, { ...room, footer }));
    }
    start(progress, pauses = FIRST_PAUSES_MS) {
        const makeRound = async () => {
            if (!this.stop.aborted)
                await tolerate(this.#job, this.#listen());
            await tolerate(this.#job, this.show(progress));
            this.start(progress, pauses.slice(1));
        };
        this.#timer = setTimeout(() => void (this.#round = makeRound()), pauses[0] ?? PAUSE_MS);
    }
    /** Waits for a round that is under way, which could otherwise overwrite the last word. */
    async end() {
        await this.#round;
        clearTimeout(this.#timer);
    }
    async #listen() {
        const { locks } = await this.#job.state.peek();
        const login = locks.find(({ holder, stoppedBy }) => holder === this.#holder && stoppedBy)?.stoppedBy;
        if (login === undefined)
            return;
        this.#job.surroundings.log.info('nodepool', `${login} asked to stop. The nodes that were begun will be finished.`);
        this.#asked.abort(`Stopped by ${login}.`);
    }
}

;// CONCATENATED MODULE: ./src/chatops/apply.ts



















async function applyApproved(job, reporter, look, mandate) {
    const { subject, planned, gate, workspace } = look;
    const tenure = new Tenure(job, subject);
    const watch = new Watch(job, reporter, tenure.holder);
    async function beforeFirstChange(progress) {
        const remains = { comment: await watch.show(progress), status: reporter.slot };
        await tenure.begin({
            ...mandate,
            planId: planned.plan.id,
            destinationsIn: target => gate.admittedIn(target),
            remains,
        });
        await reporter.showApplying(`Applying ${planned.plan.id}`);
        watch.start(progress);
    }
    let outcome;
    await tenure.lock(changedClusters(planned.plan), reporter.thread);
    try {
        await refuseIfMoved(job, subject);
        gate.open(planned.plan);
        // `decide` has seen to it that each approver named these.
        const allowDelete = deletedTargets(planned.plan);
        const holder = `${job.run.actor}, in ${runUrl(job)}`;
        outcome = await applyPlan(workspace, planned, { allowDelete, holder, stop: watch.stop, beforeFirstChange });
    }
    finally {
        await watch.end();
        const applied = outcome?.result === 'applied' ? hashesOf(subject) : undefined;
        await tolerate(job, tenure.release(outcome?.result ?? 'nothing was changed', applied));
    }
    return apply_report(job, reporter, look, { outcome, by: mandate.by, stopped: watch.reason });
}
/** A merge since the plan may have ended a claim, changed the policy or replaced the very files that were planned. */
async function refuseIfMoved(job, { place }) {
    const kept = 'Nothing was changed, and approvals still count: re-run this job.';
    const tip = await tipOf(job.repository, place.defaultBranch);
    if (tip !== place.tip.sha) {
        const same = sameSnapshot(place.tip, await readSnapshot(job.files, tip, job.inputs)) &&
            json_sameJson(await readPolicy(job.files, place.tip.sha, job.inputs), await readPolicy(job.files, tip, job.inputs));
        if (!same)
            throw new Refusal(`The pools or the policy on ${place.defaultBranch} changed during this run. ${kept}`);
    }
    if (!place.pull)
        return;
    const { state, head } = await getPull(job.repository, place.pull.number);
    if (state !== 'open')
        throw new Refusal(`The pull request was ${state} during this run. Nothing was changed.`);
    if (head !== place.pull.head)
        throw new Refusal(`The pull request was pushed to during this run. ${kept}`);
}
function hashesOf(subject) {
    const head = subject.place.pull?.proposal.head;
    return new Map(head ? settledBy(subject).map(target => [target, hashOfTarget(head, target)]) : []);
}
async function apply_report(job, reporter, look, { outcome, by, stopped }) {
    const { subject } = look;
    const { pull } = subject.place;
    const applied = outcome.result === 'applied';
    const headline = outcomeHeadline(outcome);
    job.surroundings.log.info('nodepool', `${headline}.`);
    for (const { message, output } of failuresOf(outcome))
        job.runner.fail(new Refusal(message, { output }));
    if (pull && applied) {
        const claims = claimsOfPull(await job.state.read(), pull.proposal, pull.number);
        await reporter.conclude(verdictOn(pull.proposal, claims, settledBy(subject)));
    }
    else
        await reporter.conclude(['failure', headline]);
    const usable = applied || (outcome.result === 'incomplete' && !stopped);
    const footer = blocks(stopped && !applied && markdown_text(stopped), !applied && `Comment \`/deploy pool\` to plan what is left.`, usable && (await deliverAfterApply(job, reporter, look)), `${by.length > 0 ? `Approved by ${markdown_text(words_list(by))}` : 'Unattended'}. [The run's log](${runUrl(job)})`);
    await tolerate(job, reporter.say(room => outcomeMarkdown(reporter.hide(outcome), { ...room, footer })));
    return outcome.result === 'running' ? 'incomplete' : outcome.result;
}

;// CONCATENATED MODULE: ./src/chatops/approvals.ts
// Gathering the approvals of one plan: a thread's comments, and a run's actor and reviewers.




/** On a public repository anyone can write the line, and each login costs a call. */
const MOST_LOGINS = 20;
const commentKey = (id) => `comment:${id}`;
function givenInComments(comments, planId, name) {
    return comments.flatMap(({ id, body, author, at, edited }) => {
        const command = parseComment(body);
        if (command?.kind !== 'approve' || command.id !== planId || (command.in ?? name) !== name)
            return [];
        return [{ key: commentKey(id), commentId: id, at, edited, planId, ...author, allowDelete: command.allowDelete }];
    });
}
async function givenInRun(job, planId, shown) {
    const { run, event } = job.run;
    const [origin, reviews] = await Promise.all([originOf(job.repository, run), reviewsOf(job.repository, run)]);
    const shared = { planId, edited: false, allowDelete: job.inputs.allowDelete };
    const showings = shown.filter(({ record, edited }) => record.id === planId && !edited);
    // A review has no time. It came after a plan that is older than the run, or that this run made without having it.
    const followsPlan = (key) => showings.some(({ at, record }) => (record.run?.id === run ? !record.run.reviews.includes(key) : at <= origin.at));
    const ofReviewers = reviews.map(({ key, reviewer }) => {
        const lastShown = Math.max(...showings.map(({ at }) => at));
        return { ...shared, key, ...reviewer, at: followsPlan(key) ? Math.max(job.repository.now(), lastShown) : 0 };
    });
    // The actor of any other event never chose this plan: a schedule's is whoever last edited the cron line.
    const ofActor = event === 'workflow_dispatch' ? [{ ...shared, key: `run:${run}`, ...origin.actor, at: origin.at }] : [];
    return [...ofReviewers.filter(({ at }) => at > 0), ...ofActor];
}
/** `known` holds the roles that were looked up already. The last approvals are the first to be looked up. */
async function weigh(job, given, known = new Map()) {
    const state = await job.state.read();
    const logins = new Set(given.toReversed().flatMap(({ login, isBot }) => (isBot || known.has(login) ? [] : [login])));
    const roles = new Map(known);
    for (const login of [...logins].slice(0, MOST_LOGINS))
        roles.set(login, await roleOf(job.repository, login));
    return given.map((each) => ({ ...each, role: roles.get(each.login) ?? 'none', spent: isSpent(state, each) }));
}

;// CONCATENATED MODULE: ./src/report/plan-drift-markdown.ts


const MOST = 15;
/** How the present plan differs from an approved one, as a list. */
function planDriftMarkdown({ added, altered, dropped }) {
    const line = (word) => (change) => `${word}: ${change.action} ${code(target_targetOf(change))} ${code(change.resource)}, ${markdown_text(clip(change.summary, 200))}`;
    const gone = dropped.map(key => {
        const [target = '', resource = '', action = ''] = clip(key, 300).split(' ');
        return `No longer planned: ${markdown_text(action)} ${code(target)} ${code(resource)}`;
    });
    return bullets([...added.map(line('New')), ...altered.map(line('Changed')), ...gone], MOST);
}

;// CONCATENATED MODULE: ./src/chatops/approve.ts

















async function approve(job, reporter, place, offer) {
    const subject = await readSubject(job, place, offer.request);
    const facts = await approve_factsOf(job, subject, offer);
    const showings = offer.shown.filter(({ record, edited }) => record.id === offer.planId && !edited);
    // No cluster need be asked to refuse most approvals. One that names an unknown plan is shown the real one.
    const early = decide(facts);
    if (early.kind === 'refused' && showings.length > 0)
        throw new Refusal(early.reason);
    return looking(job, subject, async (look) => {
        const { plan } = look.planned;
        const showInstead = (present, reason) => refuseWithPlan(job, reporter, look.subject, offer, present, reason);
        if (early.kind === 'refused')
            return showInstead(plan, early.reason);
        if (plan.id !== offer.planId)
            return showInstead(plan, new PlanChanged(offer.planId, plan).message);
        await publishPlan(job, reporter, look.subject, plan);
        const decision = decide({ ...facts, plan, unmetChecks: await unmetChecks(job, subject) });
        if (decision.kind === 'refused')
            throw new Refusal(decision.reason);
        if (decision.kind === 'waiting') {
            await reporter.say(noticeMarkdown('Waiting', decision.reason));
            return 'waiting';
        }
        try {
            const result = await applyApproved(job, reporter, look, { ...decision, offered: offer.approvals });
            const settles = result === 'applied' && !place.pull && showings.at(-1)?.record.closes;
            if (settles && reporter.thread)
                await tolerate(job, closeIssue(job.repository, reporter.thread));
            return result;
        }
        catch (error) {
            if (error instanceof PlanChanged)
                return showInstead(error.plan, error.message);
            throw error;
        }
    });
}
async function approve_factsOf(job, subject, offer) {
    return {
        policy: subject.sources.policy,
        plan: { id: offer.planId, changes: [] },
        approvals: offer.approvals,
        triggers: offer.triggers,
        showings: offer.shown.map(({ record, id, at, edited }) => ({ planId: record.id, commentId: id, at, edited })),
        authors: await authorsOf(job, subject, offer),
        unmetChecks: [],
        now: job.repository.now(),
    };
}
async function authorsOf(job, { place: { pull }, sources }, offer) {
    if (sources.policy.approvals.self)
        return [];
    if (!pull)
        return askersOf(offer);
    const pushers = await pushersOf(job.repository, pull.branch, pull.head);
    if (pushers)
        return [pull.author, ...pushers.map(({ login }) => login)];
    throw new Refusal(`GitHub does not say who pushed ${pull.head.slice(0, 7)}, so nobody is known to be a second person. ` +
        'Re-run this job in a minute, or push to the branch again.');
}
function askersOf({ shown, planId }) {
    return [...new Set(shown.flatMap(({ record }) => (record.id === planId ? record.askedBy : [])))];
}
/** Our own status is left out: it turns green only after the apply. */
function unmetChecks(job, { place, sources }) {
    const names = sources.policy.approvals.checks.filter(name => name !== statusContext(job.inputs, place.name));
    return notGreen(job.repository, place.pull?.head ?? place.tip.sha, names);
}
async function refuseWithPlan(job, reporter, subject, offer, plan, reason) {
    const named = offer.shown.findLast(({ record, edited }) => record.id === offer.planId && !edited)?.record;
    const isSameRequest = named && json_sameJson({ targets: named.targets, destroy: named.destroy }, subject.request);
    const hint = named && !isSameRequest ? "\nThe targets or --destroy differ from that plan's. Copy its whole line." : '';
    const drift = named?.digest && planDriftMarkdown(comparePlans(named.digest, reporter.hide(plan)));
    // Whoever names other targets than a plan had is asking for a plan of their own.
    const askedBy = isSameRequest ? askersOf(offer) : [offer.login];
    const lead = blocks(noticeMarkdown('Refused', reason + hint), drift, '---');
    job.runner.fail(new Refusal(reason));
    await showPlan(job, reporter, subject, plan, {
        lead,
        askedBy,
        shown: offer.shown,
        closes: isSameRequest && named.closes,
    });
    return 'refused';
}

;// CONCATENATED MODULE: ./src/chatops/by-inputs.ts















const MOST_ISSUES_SEARCHED = 10;
const keyPrefix = (job) => `${sha256(job.inputs.file).slice(0, 12)}:`;
/** One issue serves each request of each pools file, until it is closed. */
function issueKey(job, kind, request) {
    return `${keyPrefix(job)}${kind}:${sha256(canonicalJson(request)).slice(0, 12)}`;
}
async function planByInputs(job, reporter, place) {
    return looking(job, await readSubject(job, place, job.inputs), look => planOnIssue(job, reporter, look));
}
async function planOnIssue(job, reporter, { subject, planned: { plan } }) {
    const { repository, run } = job;
    const { targets, destroy } = subject.request;
    const key = issueKey(job, 'plan', subject.request);
    const title = `${destroy ? 'Destroy' : 'Apply'} ${words_list(targets, { most: 3 }) || `all of ${subject.sources.file.path}`}`;
    const body = `[A workflow run](${runUrl(job)}) planned this from ${code(subject.place.defaultBranch)}. ` +
        'The latest plan is below, with the line that approves it. This issue closes once that is applied.';
    const needed = plan.changes.length > 0;
    const issue = (await findIssue(repository, key)) ?? (needed ? await openIssue(repository, key, title, body) : undefined);
    if (issue)
        job.surroundings.log.info('nodepool', `The plan is on ${issue.url}`);
    reporter.thread = issue?.number;
    const reviews = needed ? (await reviewsOf(repository, run.run)).map(review => review.key) : [];
    const askedBy = run.event === 'schedule' ? [] : [run.actor];
    const result = await showPlan(job, reporter, subject, plan, { askedBy, closes: true, run: { id: run.run, reviews } });
    if (issue && result === 'no-changes')
        await closeIssue(repository, issue.number);
    return result;
}
async function applyByInputs(job, reporter, place) {
    const { planId } = job.inputs;
    if (planId === undefined)
        return applyWithoutId(job, reporter, place);
    const issues = (await listIssues(job.repository)).filter(({ key }) => key?.startsWith(keyPrefix(job)));
    for (const issue of issues.slice(0, MOST_ISSUES_SEARCHED)) {
        const comments = await listComments(job.repository, issue.number, 'all');
        const shown = ownPlansIn(job, comments);
        if (!shown.some(({ record }) => record.id === planId))
            continue;
        reporter.thread = issue.number;
        const inRun = await givenInRun(job, planId, shown);
        const approvals = await weigh(job, [...givenInComments(comments, planId, place.name), ...inRun]);
        const triggers = inRun.map(({ key }) => key);
        return approve(job, reporter, place, {
            planId,
            request: job.inputs,
            login: job.run.actor,
            approvals,
            triggers,
            shown,
        });
    }
    throw new Refusal(`No open issue of nodepool's shows plan ${planId}, so it cannot be approved by a workflow. ` +
        'Run the workflow with "plan" first. A plan that a comment asked for is approved by a comment.');
}
async function applyWithoutId(job, reporter, place) {
    return looking(job, sparingAbandoned(await readSubject(job, place, job.inputs)), async (look) => {
        if (look.planned.plan.changes.length === 0)
            return planOnIssue(job, reporter, look);
        const decision = decideWithoutApproval(job, look);
        if (decision.kind === 'approved')
            return applyUnattended(job, reporter, look);
        throw new Refusal(decision.reason);
    });
}
/** What a closed pull request applied is rolled back only by a plan that someone approves. */
function sparingAbandoned(subject) {
    const abandoned = subject.otherClaims.filter(({ pullState }) => pullState === 'closed');
    const [first] = abandoned;
    if (first && subject.scope.destroy) {
        throw new Refusal(`#${first.pull} applied changes to ${first.target} and was closed, so this needs an approval.`);
    }
    const except = [...(subject.scope.except ?? []), ...abandoned.map(({ target }) => target)];
    const otherClaims = subject.otherClaims.map(claim => abandoned.includes(claim) ? { ...claim, pullState: 'open' } : claim);
    return { ...subject, scope: { ...subject.scope, except }, otherClaims };
}
function decideWithoutApproval(job, { subject, planned }) {
    const nobody = { approvals: [], showings: [], authors: [], triggers: [], unmetChecks: [] };
    const unattended = { allowDelete: job.inputs.allowDelete };
    return decide({ ...nobody, policy: subject.sources.policy, now: job.repository.now(), plan: planned.plan, unattended });
}
async function applyUnattended(job, reporter, look) {
    await publishPlan(job, reporter, look.subject, look.planned.plan);
    return applyApproved(job, reporter, look, { by: [], counted: [], offered: [] });
}

;// CONCATENATED MODULE: ./src/chatops/drift.ts
// The default branch against the clusters: after a push, and on a schedule. One issue says what differs.
















/** Applies what the policy lets go unattended. A deletion that the workflow does not name is left for the issue. */
async function applyWhatIsUnattended(job, reporter, place) {
    const whole = sparingAbandoned(await readSubject(job, place, { targets: job.inputs.targets, destroy: false }));
    const targets = outermost(whole.sources.policy.unattended.flatMap(free => whole.scope.targets.filter(asked => overlaps(free, asked)).map(asked => (target_covers(free, asked) ? asked : free))));
    if (targets.length === 0)
        return 'no-changes';
    const subject = { ...whole, scope: { ...whole.scope, targets }, request: { targets: [], destroy: false } };
    return looking(job, subject, async (first) => {
        const held = unnamedDeletions(first.planned.plan, job.inputs.allowDelete);
        const scope = { ...subject.scope, except: [...(subject.scope.except ?? []), ...held] };
        const look = held.length === 0 ? first : { ...first, planned: await planPools(first.workspace, scope) };
        const goes = look.planned.plan.changes.length > 0 && decideWithoutApproval(job, look).kind === 'approved';
        return goes ? applyUnattended(job, reporter, look) : 'no-changes';
    });
}
async function checkDrift(job, reporter, place) {
    const whole = await readSubject(job, place, { targets: job.inputs.targets, destroy: false });
    const { subject, plan, errors } = await reaching(job, whole, reach => drift_survey(job, whole, reach));
    for (const error of errors)
        job.runner.fail(error);
    const inOrder = errors.length === 0 && resultOfPlan(plan) === 'no-changes';
    const key = issueKey(job, 'drift', whole.request);
    const issue = (await findIssue(job.repository, key)) ?? (inOrder ? undefined : await openDriftIssue(job, key, whole));
    const shown = issue ? ownPlansIn(job, await listComments(job.repository, issue.number, 'recent')) : [];
    const how = { askedBy: job.run.event === 'schedule' ? [] : [job.run.actor], closes: errors.length === 0, shown };
    const latest = shown.at(-1);
    if (issue)
        job.surroundings.log.info('nodepool', `The drift issue is ${issue.url}`);
    if (!inOrder && latest?.record.id === plan.id && !latest.edited) {
        await publishPlan(job, reporter, subject, plan);
        reporter.summarise(renderPlan(job, reporter, subject, plan, { askedBy: latest.record.askedBy }));
    }
    else {
        reporter.thread = issue?.number;
        await showPlan(job, reporter, subject, plan, how);
    }
    if (issue && inOrder)
        await closeIssue(job.repository, issue.number);
    await tolerate(job, dropEndedClaims(job, subject, plan));
    return errors.length > 0 ? 'failed' : resultOfPlan(plan);
}
/** A cluster that cannot be planned does not hide the drift of the others. */
async function drift_survey(job, subject, reach) {
    const { workspace } = reach;
    const running = await runningWarnings(job, subject, reach);
    const scopes = workspace.clustersIn(subject.scope).map(({ cluster }) => {
        return { ...subject.scope, targets: subject.scope.targets.filter(target => target_covers(cluster.name, target)) };
    });
    const { values: planned, errors } = await settle(scopes.map(scope => planPools(workspace, scope)));
    const plan = assemblePlan(workspace.file.owner, planned.map(each => each.plan));
    const warnings = [...errors.map(error => `Not planned: ${errors_messageOf(error)}`), ...subject.warnings, ...running];
    if (errors.length === 0)
        return { subject: { ...subject, warnings }, plan, errors };
    const targets = planned.flatMap(({ scope }) => scope.targets);
    const narrowed = { scope: { ...subject.scope, targets }, request: { targets, destroy: false } };
    return { subject: { ...subject, ...narrowed, warnings }, plan, errors };
}
function openDriftIssue(job, key, { place, sources, request }) {
    const title = `Drift: ${words_list(request.targets, { most: 3 }) || 'the clusters'} and ${sources.file.path} differ`;
    const body = `The clusters are not as ${code(sources.file.path)} on ${code(place.defaultBranch)} asks: a change was merged ` +
        'without being applied, or something changed outside nodepool.\n\nThe latest plan below says what differs, and ' +
        'mends it once approved. To keep things as they are, change the file. This issue closes itself when nothing differs.';
    return openIssue(job.repository, key, title, body);
}
/** Claims of merged pull requests, and of closed ones that left nothing behind. */
async function dropEndedClaims(job, { place, scope, otherClaims }, plan) {
    const differing = [...plan.changes, ...plan.skipped].map(target_targetOf);
    const isInOrder = ({ target }) => scope.targets.some(each => target_covers(each, target)) &&
        ![...differing, ...(scope.except ?? [])].some(each => overlaps(each, target));
    const ended = otherClaims.filter(claim => claim.pullState === 'merged' || (claim.pullState === 'closed' && isInOrder(claim)));
    if (ended.length === 0)
        return;
    const isEnded = (claim) => ended.some(({ pull, since }) => pull === claim.pull && since === claim.since);
    const message = `Release the claims on ${words_list(ended.map(({ target }) => target), { most: 10 })}, whose pull requests have ended`;
    await job.state.update(message, state => withoutClaims(state, place.name, isEnded));
}

;// CONCATENATED MODULE: ./src/config/both-files.ts



/** Throws one `ConfigError` with the problems of the pools file and of the policy. */
function parseBoth(pools, rules) {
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
    const policy = attempt(() => parsePolicy(rules.path, rules.content));
    if (!file || !policy)
        throw new ConfigError(problems);
    return { file, policy };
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
    return targets.length === 0 ? 'no changes' : count(targets.length, 'target changes', 'targets change');
}
/** The offline plan: what the file asks for, before any cluster has been looked at. */
function differenceMarkdown(difference, { footer, ...room } = {}) {
    const order = Object.keys(KIND_WORDS);
    const targets = difference.targets.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
    const removed = targets.filter(({ kind }) => kind === 'removed').map(({ target }) => code(target));
    return fit(room, most => {
        const rows = targets.map(target => row(target, most));
        return blocks(`### Node pool file: ${differenceHeadline(difference)}`, removed.length > 0 && `**Deletes** ${words_list(removed)}.`, rows.length > 0 && table(['Target', 'Change', 'Detail'], rows, most), cautions({ skipped: [], warnings: difference.warnings }, most), footer);
    });
}
function row({ target, kind, lines }, most) {
    const shown = atMost(lines, Math.min(most, 30), rest => `and ${rest} more`);
    return [code(target), KIND_WORDS[kind], shown.map(line => markdown_text(clip(line, 300))).join('<br>')];
}

;// CONCATENATED MODULE: ./src/chatops/on-pull-request.ts














const FOR_FORKS = 'A fork gets no live plan. To apply this, someone with write access pushes it to a branch here.';
function answerForPull(job, reporter, { head, proposal }) {
    reporter.answerFor({ sha: head, context: statusContext(job.inputs, proposal.name) });
}
async function onPullRequest(job, reporter, pull) {
    if (pull.state === 'merged')
        return ignore(job, 'the pull request is merged, which ends its claims.');
    const proposal = await readProposal(job, job.inputs, { tip: await tipOf(job.repository, pull.base), head: pull.head });
    const claims = claimsOfPull(await job.state.read(), proposal, pull.number);
    if (pull.state === 'closed')
        return flagClosed(job, reporter, pull, claims);
    // A fork's pull_request run has a token that only reads.
    if (!pull.fork || job.run.event !== 'pull_request')
        answerForPull(job, reporter, { ...pull, proposal });
    reporter.summarise(await checked(job, reporter, proposal, nextStep(pull)));
    await reporter.conclude(verdictOn(proposal, claims));
    return 'valid';
}
function nextStep({ fork }) {
    return fork ? FOR_FORKS : 'Comment `/deploy pool` for a plan from the clusters themselves.';
}
async function flagClosed(job, reporter, pull, claims) {
    if (claims.length === 0)
        return ignore(job, 'the pull request was closed without having applied anything.');
    job.surroundings.log.warn('nodepool', closedMessage(pull, claims));
    reporter.thread = pull.number;
    await tolerate(job, reporter.say(closedMarkdown(pull, claims)));
    return 'valid';
}
function closedMarkdown(pull, claims) {
    return noticeMarkdown('Closed after an apply, without a merge', closedMessage(pull, claims));
}
function closedMessage({ base }, claims) {
    const targets = claims.map(({ target }) => target);
    return (`This pull request applied changes to ${words_list(targets, { most: 20 })}. Nothing was rolled back.\n` +
        `Reopen and merge it to keep them. To go back to what ${base} asks for, comment "/deploy pool" on an issue: ` +
        'the next approved plan takes over. To delete a cluster that only this branch lists, reopen it and plan ' +
        '"CLUSTER --destroy".');
}
/** A comment on a fork's pull request. Its run can set the status that the fork's own run could not. */
async function showOffline(job, reporter, { proposal }) {
    await reporter.say(await checked(job, reporter, proposal, FOR_FORKS));
    await reporter.conclude(verdictOn(proposal, []));
    if (proposal.changed.length === 0)
        return 'valid';
    job.runner.fail(new Refusal(FOR_FORKS));
    return 'refused';
}
async function onMergeGroup(job, reporter, group) {
    const proposal = await readProposal(job, job.inputs, { tip: group.base, head: group.head });
    answerForPull(job, reporter, { head: group.head, proposal });
    reporter.summarise(await checked(job, reporter, proposal));
    const claims = claimsOfPull(await job.state.read(), proposal, group.pullNumber);
    await reporter.conclude(await verdictOnGroup(job.repository, job.inputs, proposal, claims, group.pullNumber));
    return 'valid';
}
/** Nobody can comment on a merge group, so its status must not be left pending. */
async function verdictOnGroup(repository, paths, proposal, claims, pullNumber) {
    const [state, description] = verdictOn(proposal, claims);
    if (state === 'success')
        return [state, description];
    // A plan that found nothing to do leaves no claim, only a green status.
    const pull = pullNumber === undefined ? undefined : await getPull(repository, pullNumber);
    const isGreen = pull && (await statusesOf(repository, pull.head)).get(statusContext(paths, proposal.name)) === 'success';
    return isGreen ? ['success', 'Nothing left to apply'] : ['failure', `${description} on the pull request`];
}
async function checked(job, reporter, proposal, next) {
    const difference = reporter.hide(await checkProposal(job.files, job.inputs, proposal));
    const changes = proposal.changed.length > 0;
    job.runner.output('has-changes', String(changes));
    job.surroundings.log.info(proposal.head.path, `Valid: ${differenceHeadline(difference)}.`);
    return (room) => differenceMarkdown(difference, { ...room, footer: changes ? next : undefined });
}
/** `command: validate` on any other event: the files of the run's own commit. */
async function validateCommit(job, reporter) {
    const pools = await readYaml(job.files, job.run.sha, job.inputs.file);
    const rules = await readYaml(job.files, job.run.sha, job.inputs.policy);
    if (!pools.bytes)
        throw new errors_UserError(`${job.run.ref} has no ${pools.path}. Run "nodepool init", or set the file input.`);
    const { file, policy } = parseBoth({ path: pools.path, content: pools.bytes }, { path: rules.path, content: rules.bytes });
    for (const warning of unmatchedPolicyTargets(file, policy))
        job.surroundings.log.warn('nodepool', warning);
    job.surroundings.log.info(file.path, 'Valid.');
    reporter.summarise(noticeMarkdown('Node pool file: valid', `${file.path} and the policy have no problems.`));
    return 'valid';
}

;// CONCATENATED MODULE: ./src/commands/status.ts

/** A cluster that cannot be read does not hide the others. */
async function readStatus(workspace, targets) {
    const looks = workspace.clustersIn({ targets, destroy: false }).map(async ({ cluster, part }) => {
        const status = await workspace.provider(cluster.name).status();
        return { ...status, resources: status.resources.filter(resource => part.includes(resource.pool)) };
    });
    const { values: clusters, errors } = await settle(looks);
    return { formatVersion: 1, clusters, errors: errors.map(errors_messageOf) };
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

;// CONCATENATED MODULE: ./src/report/plan-text.ts




const COLOURS = { none: 'green', disruptive: 'yellow', destructive: 'red' };
/** A terminal shows the end of its output, so here the detail comes first and the worst news last. */
function planText(plan, paint) {
    const rows = planRows(plan);
    const overview = columns([PLAN_COLUMNS.map(name => name.toUpperCase()), ...rows.map(r => [r.target, ...r.cells])]);
    return paragraphs(...rows.map(row => plan_text_poolDetail(row, paint)), rows.length > 0 ? overview : [], plan_text_cautionLines(plan, paint), lossesOf(rows).map(loss => paint(plan_text_lossSentence(loss), 'red')), [paint(rows.length > 0 ? `Plan ${plan.id}: ${headline(plan)}.` : 'No changes.', 'bold')]);
}
function plan_text_poolDetail({ target, changes }, paint) {
    const lines = columns(changes.map(({ action, resource, summary }) => [action, resource, summary]));
    return [paint(target, 'bold'), ...changes.map(({ impact }, index) => paint(`  ${lines[index]}`, COLOURS[impact]))];
}
function plan_text_lossSentence({ verb, target, noun, changes }) {
    const names = changes.map(({ resource, loses }) => (loses ? `${resource} (with ${loses})` : resource));
    return `${verb} ${target}${noun && ` ${noun}`} ${list(names)}.`;
}
function plan_text_cautionLines({ skipped = [], warnings }, paint) {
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
function statusMarkdown(status, { footer, ...room } = {}) {
    const rows = rowsOf(status).sort((a, b) => Number(a.healthy) - Number(b.healthy));
    const healthy = rows.filter(row => row.healthy).length;
    const cells = rows.map(row => row.cells.map((cell, index) => (index < 2 ? code : markdown_text)(clip(cell, 200))));
    return fit(room, most => blocks(`### Node pool status: ${healthy} of ${rows.length} healthy`, ...status.errors.slice(0, most).map(error => `**Could not be read:**\n${fenced(clip(error, 4000))}`), rows.length > 0 && table(COLUMNS, cells, most), cautions({ skipped: [], warnings: status_warningsOf(status) }, most), footer));
}
/** All but the errors, which go to stderr. */
function statusText(status, paint) {
    const rows = rowsOf(status);
    const [head = '', ...lines] = columns([COLUMNS.map(name => name.toUpperCase()), ...rows.map(row => row.cells)]);
    const painted = lines.map((line, index) => paint(line, rows[index]?.healthy ? undefined : 'yellow'));
    return paragraphs(rows.length > 0 ? [head, ...painted] : [], cautionLines({ warnings: status_warningsOf(status) }, paint));
}

;// CONCATENATED MODULE: ./src/chatops/status.ts
// The `status` command: nodes and pools, who holds what, and a pull request's commit status.










async function showStatus(job, reporter, place, words) {
    const { subject, obstacle } = await readSubjectOrDefault(job, place);
    const targets = resolveTyped([subject.sources.file], words);
    return reaching(job, subject, async ({ workspace }) => {
        const footer = blocks(await holdings(job, place), obstacle && markdown_text(obstacle));
        const status = reporter.hide(await readStatus(workspace, targets));
        await reporter.say(room => statusMarkdown(status, { ...room, footer }));
        if (obstacle)
            await reporter.conclude(['pending', obstacle]);
        else if (place.pull)
            await concludePlan(job, reporter, subject, (await planPools(workspace, subject.scope)).plan);
        for (const message of status.errors)
            job.runner.fail(new errors_UserError(message));
        return status.errors.length > 0 ? 'incomplete' : 'no-changes';
    });
}
/** A pull request that is behind, or that waits for another's claim, is just where the status is wanted. */
async function readSubjectOrDefault(job, place) {
    const everything = { targets: [], destroy: false };
    try {
        return { subject: await readSubject(job, place, everything) };
    }
    catch (error) {
        if (!(error instanceof Refusal) || !place.tip.file)
            throw error;
        return { subject: await readSubject(job, { ...place, pull: undefined }, everything), obstacle: error.message };
    }
}
async function holdings(job, { name }) {
    const locks = await clearEndedLocks(job, lock => lock.name === name);
    const recorded = (await job.state.read()).claims.filter(claim => claim.name === name);
    const claims = (await withPullStates(job, recorded)).filter(({ pullState }) => pullState !== 'merged');
    const lines = [
        ...locks.map(({ cluster, run, actor }) => `${code(cluster)} is locked by [a run](${runUrl(job, run)}) of ${markdown_text(actor)}`),
        ...claims.map(({ target, pull, pullState }) => {
            return `${code(target)} is claimed by #${pull}${pullState === 'closed' ? ', which was closed unmerged' : ''}`;
        }),
    ];
    return lines.length > 0 ? blocks('**Locks and claims**', bullets(lines, 50)) : 'No locks, and no claims.';
}

;// CONCATENATED MODULE: ./src/chatops/stop-and-unlock.ts
// The commands that act on the state alone. A re-run replays an old comment, so neither touches what is newer than it.











/** GitHub's times are cut to the second. */
const precedes = ({ since }, { at }) => Date.parse(since) < at + 2000;
async function stop(job, reporter, { name }, remark) {
    const running = await clearEndedLocks(job, lock => lock.name === name);
    // An unattended apply has no thread of its own, so it can be stopped from any.
    const here = running.filter(lock => (lock.thread ?? remark.thread) === remark.thread);
    // Someone may ask to stop in the seconds between an approval and its lock.
    const stopped = here.filter(lock => job.run.attempt === 1 || precedes(lock, remark));
    if (stopped.length === 0) {
        const elsewhere = running.flatMap(({ cluster, thread }) => thread && thread !== remark.thread ? `${cluster} on #${thread}` : []);
        const hint = elsewhere.length > 0
            ? ` To stop the apply to ${words_list(elsewhere, { last: 'or' })}, comment there.`
            : ' One that was approved a moment ago will still begin: cancel its run, or repeat this once it has begun.';
        await reporter.say(noticeMarkdown('Nothing to stop', `No apply from this thread was running.${hint}`));
        return 'no-changes';
    }
    const { login } = remark.author;
    const holders = stopped.map(({ holder }) => holder);
    const clusters = words_list(stopped.map(({ cluster }) => cluster));
    await job.state.update(`Stop the apply to ${clusters}, for ${login}`, state => amendLocks(state, holders, { stoppedBy: login }));
    const message = `Within a minute the apply to ${clusters} starts no more nodes. It finishes those begun, and posts what is left.`;
    await reporter.say(noticeMarkdown('Stopping', message));
    return 'no-changes';
}
async function unlock(job, reporter, { name }, remark, target) {
    const isOnCluster = (lock) => lock.name === name && lock.cluster === splitTarget(target).cluster;
    const hadLock = (await job.state.read()).locks.some(isOnCluster);
    await clearEndedLocks(job, isOnCluster);
    let released = [];
    await job.state.update(`Release the claims on ${target}, for ${remark.author.login}`, state => {
        const alive = state.locks.find(isOnCluster);
        if (alive) {
            const mend = 'Comment "/deploy pool stop" on its thread, or cancel it.';
            throw new Refusal(`Run ${alive.run} is applying to ${alive.cluster}, and a live run's lock is never taken. ${mend}`);
        }
        const wider = claimsOn(state, name, [target]).find(claim => !target_covers(target, claim.target));
        if (wider)
            throw new Refusal(`#${wider.pull} claims all of ${wider.target}. To release that: /deploy pool unlock ${wider.target}`);
        const isReleased = (claim) => target_covers(target, claim.target) && precedes(claim, remark);
        released = [...released, ...claimsOn(state, name, [target]).filter(isReleased)];
        return withoutClaims(state, name, isReleased);
    });
    const pulls = [...new Set(released.map(({ pull }) => pull))];
    for (const pull of pulls)
        await tolerate(job, reopenStatus(job, name, pull, target));
    const claimed = (await job.state.read()).claims.filter(claim => claim.name === name).map(claim => claim.target);
    const lines = [
        hadLock && 'Released the lock of a run that had ended.',
        pulls.length > 0
            ? `Released the claim of ${words_list(pulls.map(pull => `#${pull}`))} on ${target}. Nothing was rolled back.`
            : `Nothing claimed ${target}.${claimed.length > 0 ? ` There are claims on ${words_list(claimed, { most: 20 })}.` : ''}`,
    ];
    await reporter.say(noticeMarkdown(hadLock || pulls.length > 0 ? 'Unlocked' : 'Nothing to unlock', lines.filter(Boolean).join('\n')));
    return 'no-changes';
}
/** Without its claim, what a pull request applied may be undone by any other plan. */
async function reopenStatus(job, name, number, target) {
    const { state, head } = await getPull(job.repository, number);
    if (state !== 'open')
        return;
    const slot = { sha: head, context: statusContext(job.inputs, name) };
    await setStatus(job.repository, slot, 'pending', `${target} was unlocked. Comment /deploy pool`, runUrl(job));
}

;// CONCATENATED MODULE: ./src/chatops/on-comment.ts
// A comment, from its first word to the reply.




















/** The app names a comment. Nothing else that it says is believed. */
async function onNamedComment(job, id) {
    await refuseOtherRefs(job);
    const remark = await findRemark(job.repository, id);
    if (!remark)
        throw new Refusal(`There is no comment ${id} in this repository. It may have been deleted.`);
    return onComment(job, remark, remark.edited);
}
async function onComment(job, remark, edited = false) {
    const command = parseComment(remark.body);
    if (!command)
        return ignore(job, 'the comment is not a command.');
    if (remark.author.isBot)
        return ignore(job, 'the comment is by a bot.');
    const result = await reporting(job, async (reporter) => {
        const { login } = remark.author;
        const role = await roleOf(job.repository, login);
        if (!hasRole(role, 'write') && 'short' in command)
            return ignore(job, `${login} does not have write access.`);
        reporter.thread = remark.thread;
        if (!hasRole(role, 'write'))
            throw new Refusal(`Node pool commands need write access, which ${login} does not have.`);
        if (edited)
            throw new Refusal('The comment was edited, so it does not count. Write a new one.');
        if (command.kind === 'help')
            return reporter.say(helpMarkdown()).then(() => 'valid');
        if (command.kind === 'mistake')
            return reporter.say(mistakeMarkdown(command.message)).then(() => 'refused');
        return obey(job, reporter, { remark, role }, command);
    });
    const reaction = isFailure(result) ? 'confused' : result === 'applied' ? 'rocket' : '+1';
    if (result !== 'ignored')
        await tolerate(job, react(job.repository, remark.id, reaction));
    return result;
}
async function obey(job, reporter, speaker, command) {
    const { remark } = speaker;
    const pull = remark.onPull ? await getPull(job.repository, remark.thread) : undefined;
    const intoDefault = pull?.state === 'open' && pull.base === (await nameOfDefaultBranch(job));
    const place = await readPlace(job, intoDefault ? pull : undefined);
    if (command.in !== undefined && command.in !== place.name)
        return ignore(job, `this job's file is named ${place.name}.`);
    if ('short' in command && !isListed(place, command.targets))
        return ignore(job, 'the pools file has no such target.');
    // The app has reacted already.
    if (job.run.event === 'issue_comment')
        await tolerate(job, react(job.repository, remark.id, 'eyes'));
    if (command.kind === 'stop')
        return stop(job, reporter, place, remark);
    if (command.kind === 'unlock')
        return unlock(job, reporter, place, remark, command.target);
    if (command.kind === 'plan' || command.kind === 'approve')
        await refuseEndedThread(job, place, remark, pull);
    if (command.kind === 'kubeconfig' && !pull?.fork)
        return giveKubeconfig(job, reporter, place, [command.cluster], false);
    if (place.pull)
        answerForPull(job, reporter, place.pull);
    if (place.pull?.fork)
        return showOffline(job, reporter, place.pull);
    switch (command.kind) {
        case 'kubeconfig':
            throw new Refusal("A fork's pull request gets no kubeconfig. Ask on an issue.");
        case 'status':
            return showStatus(job, reporter, place, command.targets);
        case 'approve':
            return approveByComment(job, reporter, place, speaker, command);
        case 'plan':
            return looking(job, await readSubject(job, place, command), ({ subject, planned }) => showPlan(job, reporter, subject, planned.plan, { askedBy: [remark.author.login] }));
    }
}
function isListed({ tip, pull }, words) {
    try {
        return resolveTyped([pull?.proposal.head.file, tip.file], words.slice(0, 1)).length > 0;
    }
    catch {
        return false;
    }
}
async function refuseEndedThread(job, { defaultBranch }, { thread }, pull) {
    const instead = `To plan what ${defaultBranch} asks for, comment "/deploy pool" on an open issue.`;
    if (!pull) {
        if (!(await isOpen(job.repository, thread)))
            throw new Refusal(`This issue is closed. ${instead}`);
    }
    else if (pull.state !== 'open') {
        throw new Refusal(`This pull request is ${pull.state}, so nothing is planned or applied from it. ${instead}`);
    }
    else if (pull.base !== defaultBranch) {
        throw new Refusal(`This pull request is into ${pull.base}. Only those into ${defaultBranch} are planned or applied.`);
    }
}
async function approveByComment(job, reporter, place, { remark, role }, command) {
    const comments = await listComments(job.repository, remark.thread, 'all');
    const shown = ownPlansIn(job, comments);
    const showsIt = ({ record }) => record.id === command.id;
    if (!shown.some(showsIt) && plansIn(comments).some(showsIt))
        return ignore(job, "that is another pools file's plan.");
    // The event holds the comment as it was written, and a re-run replays that. Only how it is now counts.
    const present = comments.find(({ id }) => id === remark.id);
    if (!present)
        throw new Refusal('The approval was deleted, so it does not count.');
    const others = comments.filter(each => each !== present);
    const given = givenInComments([...others, { ...present, body: remark.body }], command.id, place.name);
    const { login } = remark.author;
    const approvals = await weigh(job, given, new Map([[login, role]]));
    const triggers = [commentKey(remark.id)];
    return approve(job, reporter, place, { planId: command.id, request: command, login, approvals, triggers, shown });
}

;// CONCATENATED MODULE: ./src/commands/upgrade.ts

/** The newer versions that the file could name. It changes nothing. */
async function findUpgrades(workspace, targets) {
    const clusters = workspace.clustersIn({ targets, destroy: false });
    const raises = await allOrReport(clusters.map(({ cluster, part }) => workspace.provider(cluster.name).findUpgrades(part)));
    return raises.flat();
}

;// CONCATENATED MODULE: ./src/config/edit-versions.ts





/** The file with these versions, and every other byte as it was. */
function raiseVersions(path, content, edits) {
    const document = new YamlDocument(path, content);
    const wanted = JSON.parse(JSON.stringify(document.value));
    // Aliases of one anchor lead to the same place, which is spliced once.
    const splices = new Map();
    for (const edit of edits) {
        const owner = edit_versions_pathOf(edit).reduce((value, key) => (isRecord(value) ? value[key] : undefined), wanted);
        if (isRecord(owner))
            owner.version = edit.to;
        const splice = spliceFor(document, edit_versions_pathOf(edit), edit.to);
        if (splice)
            splices.set(splice.start, splice);
    }
    const text = [...splices.values()]
        .sort((a, b) => b.start - a.start)
        .reduce((source, splice) => source.slice(0, splice.start) + splice.text + source.slice(splice.end), document.text);
    const bytes = encodeLike(content, text);
    if (bytes && json_sameJson(valueIfValid(path, text), wanted))
        return bytes;
    const cause = bytes ? 'an anchor or alias ties it to other values' : 'the file is not valid UTF-8';
    const lines = edits.map(edit => {
        const place = formatPosition(document.locate([...edit_versions_pathOf(edit), 'version']));
        return `${place}: cannot raise the version by itself, as ${cause}. Write "version: ${edit.to}" by hand.`;
    });
    throw new errors_UserError(lines.join('\n'));
}
function edit_versions_pathOf({ cluster, pool }) {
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

;// CONCATENATED MODULE: ./src/report/upgrade-markdown.ts
// The scheduled upgrade's pull request.



function upgradeTitle(cluster, raises) {
    return `Upgrade ${cluster} to ${words_list([...new Set(raises.map(({ to }) => to))], { most: 2 })}`;
}
function upgradeMarkdown(raises) {
    const rows = raises.map(raise => {
        const notes = `[Release notes](<${new URL(raise.releaseNotes).href}>)`;
        return [code(target_targetOf(raise)), code(raise.from), code(raise.to), notes];
    });
    return blocks(table(['Target', 'From', 'To', 'Read first'], rows, 100), 'The plan is in a comment below. Approve it there, and merge once it is applied.', 'This pull request is refreshed when a newer version comes out, unless someone has pushed to it or begun to ' +
        'apply it. Close it to pass over this version.');
}

;// CONCATENATED MODULE: ./src/chatops/upgrade.ts
// One pull request a cluster, which raises its versions and carries its plan.




















const SETTING = 'Allow GitHub Actions to create and approve pull requests';
async function proposeUpgrades(job, place) {
    const subject = await readSubject(job, place, { targets: job.inputs.targets, destroy: false });
    const results = [];
    for (const cluster of new Set(subject.scope.targets.map(target => splitTarget(target).cluster))) {
        results.push(await reporting(job, reporter => proposeFor(job, reporter, subject, cluster)));
    }
    return worstOf(results);
}
async function proposeFor(job, reporter, subject, cluster) {
    const { place, scope, otherClaims } = subject;
    const leave = (reason) => {
        job.surroundings.log.info(cluster, reason);
        reporter.summarise(noticeMarkdown(`No new upgrade of ${cluster}`, reason));
        return 'no-changes';
    };
    const claim = otherClaims.find(({ target, pullState }) => pullState === 'open' && target_covers(cluster, target));
    if (claim)
        return leave(`#${claim.pull} claims ${claim.target}, so the upgrade waits until that is merged.`);
    const targets = scope.targets.filter(target => target_covers(cluster, target));
    const raises = await reaching(job, subject, ({ workspace }) => findUpgrades(workspace, targets));
    const branch = `nodepool/upgrade/${isDefaultFile(job.inputs) ? '' : `${place.name}.`}${cluster}`;
    const earlier = await findPull(job.repository, branch);
    const open = earlier?.state === 'open' ? earlier : undefined;
    if (open && (await wasTouched(job, open)))
        return leave(`Someone has pushed to #${open.number}, so it is left as it is.`);
    if (raises.length === 0) {
        if (open && targets.includes(cluster))
            await updatePull(job.repository, open.number, { state: 'closed' });
        return leave('It is up to date.');
    }
    const title = upgradeTitle(cluster, raises);
    if (earlier?.state === 'closed' && earlier.title === title)
        return leave(`#${earlier.number} offered this, and was closed.`);
    const head = await pushRaises(job, place, branch, raises, title);
    const fields = { title, body: reporter.hide(upgradeMarkdown(raises)) };
    if (open && open.head !== head)
        await updatePull(job.repository, open.number, fields);
    const pull = open ?? (await openOrExplain(job, reporter, { ...fields, head: branch, base: place.defaultBranch }));
    return pull ? planPull(job, reporter, { ...pull, head }) : 'incomplete';
}
/** Whether refreshing the branch could throw away a person's commit. Whoever opened it may be a token's owner. */
async function wasTouched(job, { branch, head }) {
    const pushers = await pushersOf(job.repository, branch, head);
    const [last, first] = [pushers?.[0], pushers?.at(-1)];
    return !last || (!last.isBot && last.login !== first?.login);
}
async function pushRaises(job, { tip }, branch, raises, message) {
    const bytes = raiseVersions(tip.path, tip.bytes ?? Buffer.alloc(0), raises);
    const present = await findBranch(job.repository, branch);
    if (present && sameBytes(await job.files.read(present, tip.path), bytes))
        return present;
    const sha = await commitEdit(job.repository, { parent: tip.sha, path: tip.path, bytes, message });
    const objection = await moveBranch(job.repository, branch, sha, present ? 'force' : 'create');
    if (objection && (await findBranch(job.repository, branch)) !== sha)
        throw objection;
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
    job.runner.fail(new errors_UserError(`${problem} Open it at ${link} or turn on "${SETTING}" at ${settings}`));
    const mend = `[Open it yourself](${link}), or turn on [${SETTING}](${settings}).`;
    reporter.summarise(blocks(noticeMarkdown(fields.title, problem), mend));
    return undefined;
}
async function planPull(job, reporter, pull) {
    const place = await readPlace(job, pull);
    job.surroundings.log.info('nodepool', `The upgrade is ${pull.url}`);
    reporter.thread = pull.number;
    // What a workflow's own token pushes starts no run that would set the status.
    if (place.pull)
        answerForPull(job, reporter, place.pull);
    return looking(job, await readSubject(job, place, { targets: [], destroy: false }), async ({ subject, planned: { plan } }) => {
        const shown = ownPlansIn(job, await listComments(job.repository, pull.number, 'recent'));
        const latest = shown.at(-1);
        if (latest?.record.id !== plan.id || latest.edited)
            return showPlan(job, reporter, subject, plan, { askedBy: [], shown });
        await publishPlan(job, reporter, subject, plan);
        await concludePlan(job, reporter, subject, plan);
        return resultOfPlan(plan);
    });
}

;// CONCATENATED MODULE: ./src/chatops/route.ts
// Which flow an event and the inputs lead to.













const LIVE = {
    plan: planByInputs,
    apply: applyByInputs,
    upgrade: (job, _reporter, place) => proposeUpgrades(job, place),
    drift: checkDrift,
    status: (job, reporter, place) => showStatus(job, reporter, place, job.inputs.targets),
    kubeconfig: (job, reporter, place) => giveKubeconfig(job, reporter, place, job.inputs.targets, true),
};
/** Only people with write access can cause these. */
const TRUSTED = ['workflow_dispatch', 'repository_dispatch', 'schedule', 'push'];
function route(job, trigger) {
    const { command, commentId } = job.inputs;
    return reporting(job, reporter => {
        if (commentId !== undefined)
            return onNamedComment(job, commentId);
        if (command === 'auto')
            return byEvent(job, reporter, trigger);
        return command === 'validate' ? validate(job, reporter, trigger) : onDefaultBranch(job, trigger, LIVE[command]);
    });
}
async function byEvent(job, reporter, trigger) {
    switch (trigger.kind) {
        case 'comment':
            return trigger.action === 'created'
                ? onComment(job, trigger.remark)
                : ignore(job, `the comment was ${trigger.action}.`);
        case 'pull':
        case 'merge-group':
            return validate(job, reporter, trigger);
        case 'workflow_dispatch':
        case 'repository_dispatch':
            return onDefaultBranch(job, trigger, job.inputs.planId ? LIVE.apply : LIVE.plan);
        case 'schedule':
            return onDefaultBranch(job, trigger, LIVE.upgrade, LIVE.drift);
        case 'push':
            if (job.run.ref !== `refs/heads/${await nameOfDefaultBranch(job)}`)
                return ignore(job, 'the push was to another ref.');
            return onDefaultBranch(job, trigger, applyWhatIsUnattended, LIVE.drift);
        case 'other':
            throw new errors_UserError(`"command: auto" has no meaning for the ${job.run.event} event. Set the command input.`);
    }
}
function validate(job, reporter, trigger) {
    if (trigger.kind === 'pull')
        return onPullRequest(job, reporter, trigger.pull);
    return trigger.kind === 'merge-group' ? onMergeGroup(job, reporter, trigger) : validateCommit(job, reporter);
}
/** One flow's failure does not keep the next from running. */
async function onDefaultBranch(job, trigger, ...flows) {
    const { actor, event } = job.run;
    if (!TRUSTED.includes(trigger.kind) && !hasRole(await roleOf(job.repository, actor), 'write')) {
        throw new Refusal(`${actor} caused this ${event} event, and does not have write access.`);
    }
    await refuseOtherRefs(job);
    const results = [];
    for (const flow of flows) {
        // An apply can last hours. By the tip from before it, drift would close the issue of a later merge.
        const place = await readPlace(job);
        fileOfDefaultBranch(place);
        results.push(await reporting(job, reporter => flow(job, reporter, place)));
    }
    return worstOf(results);
}

;// CONCATENATED MODULE: ./src/chatops/trigger.ts
// The event that started a run, reduced to what the flows need.




const commentEvent = schemas/* object */.Ikc({
    action: schemas/* string */.YjP(),
    issue: schemas/* object */.Ikc({ number: schemas/* number */.aig(), pull_request: schemas/* object */.Ikc({}).nullish() }),
    comment: schemas/* object */.Ikc({ id: schemas/* number */.aig(), body: schemas/* string */.YjP(), user: account, created_at: timestamp }),
})
    .transform(({ action, issue, comment: { id, body, user: author, created_at: at } }) => {
    const remark = { id, body, author, at, thread: issue.number, onPull: Boolean(issue.pull_request) };
    return { kind: 'comment', action, remark };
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
        throw new errors_UserError(`The payload is not that of a ${event} event.`, { output: core_errors/* prettifyError */.S1(parsed.error) });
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

;// CONCATENATED MODULE: ./src/config/credentials.ts



/** The command line's variable for an input of the Action: `NODEPOOL_SSH_KEY` for `ssh-key`. */
function variableOf(input) {
    return `NODEPOOL_${input.toUpperCase().replaceAll('-', '_')}`;
}
/** Reads the credentials, and tells the redactor of each secret. `read` must not trim: a password may end in a space. */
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
        throw new errors_UserError('sudo-passwords (NODEPOOL_SUDO_PASSWORDS) is not a YAML mapping from a target or an address to its password. ' +
            "Write one a line, in single quotes: lab/gpu: 'the password'");
    }
}

;// CONCATENATED MODULE: ./src/action/inputs.ts
// The step's inputs, read once. Every mistake in them is reported together.









function readInputs(read) {
    const problems = [];
    /** A workflow passes an empty string for an input that its event lacks. */
    function input(name, expected, parse) {
        const text = read(name).trim();
        const value = text === '' ? undefined : parse(text);
        if (text !== '' && value === undefined) {
            const hint = name === 'command' ? didYouMean(text, COMMANDS) : '';
            problems.push(`The ${name} input is ${JSON.stringify(text.slice(0, 200))}, but must be ${expected}.${hint}`);
        }
        return value;
    }
    const targets = (name) => input(name, 'clusters or cluster/pool names', parseTargets) ?? [];
    const path = (name) => input(name, 'a path inside the repository', parsePath);
    const inputs = {
        command: input('command', words_list(COMMANDS, { last: 'or' }), text => COMMANDS.find(each => each === text)) ?? 'auto',
        file: path('file') ?? DEFAULT_POOLS_PATH,
        policy: path('policy') ?? DEFAULT_POLICY_PATH,
        targets: targets('targets'),
        destroy: input('destroy', 'true or false', parseFlag) ?? false,
        planId: input('plan-id', "a plan's id of 32 hex digits", text => PLAN_ID.exec(text.toLowerCase())?.[0]),
        allowDelete: targets('allow-delete'),
        commentId: input('comment-id', "a comment's number", text => (/^\d{1,15}$/.test(text) ? Number(text) : undefined)),
        timeLimitMs: input('time-limit', 'a duration such as 50m or 5h30m', text => parseDuration(text) || undefined),
    };
    if (inputs.destroy && !['auto', 'plan', 'apply'].includes(inputs.command)) {
        problems.push(`The destroy input goes with plan and apply, not with ${inputs.command}.`);
    }
    if (problems.length > 0)
        throw new errors_UserError(problems.join('\n'));
    return inputs;
}
function parseTargets(text) {
    const words = text.split(/[\s,]+/).filter(Boolean);
    return words.length > 0 && words.every(isTarget) ? words : undefined;
}
function parsePath(text) {
    const path = external_node_path_.posix.normalize(text);
    return /^(\/|\.\.(\/|$)|\.$)|\/$/.test(path) ? undefined : path;
}
function parseFlag(text) {
    return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(85555);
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
const MOST_WAIT_SECONDS = 3700;
/** An Octokit that waits out rate limits, retries passing faults and never waits for a reply for ever. */
function connect(token, log) {
    const throughProxy = utils/* defaults */.NT.request?.fetch;
    const timed = (url, init) => throughProxy(url, { ...init, signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) });
    const waitItOut = (seconds, _request, _octokit, retries) => {
        const waits = retries < 3 && seconds <= MOST_WAIT_SECONDS;
        if (waits)
            log.info('GitHub', `A rate limit was reached. Waiting ${formatDuration(seconds * 1000)}.`);
        return waits;
    };
    // The plugin would put up to three seconds between writes, which is meant for bulk work. A run makes about twenty.
    const unpaced = new (bottleneck_lib_default()).Group({});
    const options = {
        request: { fetch: timed },
        retry: { doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
        throttle: { onRateLimit: waitItOut, onSecondaryRateLimit: waitItOut, write: unpaced, notifications: unpaced },
        userAgent: 'nodepool-action',
    };
    return (0,github/* getOctokit */.Q)(token, options, dist_bundle/* retry */.L, plugin_throttling_dist_bundle/* throttling */.A);
}

// EXTERNAL MODULE: ./src/action/phase.ts
var phase = __webpack_require__(6817);
// EXTERNAL MODULE: ./src/action/journal.ts
var journal = __webpack_require__(75537);
;// CONCATENATED MODULE: ./src/action/runner.ts
// The runner's side of a job. Text reaches the log only without secrets, and unable to act as a workflow command.






/** GitHub drops the whole of a summary that is over 1 MiB. */
const runner_SUMMARY_BYTES = 1_000_000;
const MOST_ANNOTATIONS = 50;
const SCRIPT = process.argv[1] ?? '';
class ActionsRunner {
    temp;
    /** The command line's entry lies beside the Action's. */
    cli = [process.execPath, (0,external_node_path_.resolve)((0,external_node_path_.dirname)(SCRIPT), '../cli', (0,external_node_path_.basename)(SCRIPT))];
    #redactor;
    #left = {};
    #summaryBytes = 0;
    #annotations = 0;
    constructor(folder, redactor) {
        this.temp = folder;
        this.#redactor = redactor;
    }
    info(where, text) {
        core/* info */.pq(this.#safe(this.#safe(text).replace(/^/gm, () => `${where}: `)));
    }
    warn(where, text) {
        core/* warning */.$e(this.#safe(`${where}: ${text}`));
    }
    fail(error) {
        core/* error */.z3(this.#safe(errors_messageOf(error)));
        const more = error instanceof errors_UserError ? error.output : error instanceof Error ? error.stack : undefined;
        if (more?.trim())
            this.info('  output', more.trimEnd());
    }
    annotate({ file, line, column, message }) {
        if (++this.#annotations > MOST_ANNOTATIONS)
            return;
        core/* error */.z3(this.#safe(message), { file, startLine: line, startColumn: column, title: 'nodepool' });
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
    async upload(artifact, file, bytes) {
        // It is half of the bundle's weight, and few runs need it.
        const { default: client } = await __webpack_require__.e(/* import() */ 252).then(__webpack_require__.bind(__webpack_require__, 91252));
        const path = (0,external_node_path_.join)(this.temp, file);
        (0,external_node_fs_.writeFileSync)(path, bytes);
        const { id } = await client
            .uploadArtifact(artifact, [path], this.temp, { retentionDays: 1 })
            .catch((error) => {
            throw new errors_UserError(`The artifact ${artifact} could not be uploaded: ${errors_messageOf(error)}`);
        });
        if (id === undefined)
            throw new errors_UserError(`GitHub gave the artifact ${artifact} no id.`);
        return id;
    }
    leave(more) {
        this.#left = { ...this.#left, ...more };
        (0,journal/* writeJournal */.f)(this.temp, this.#left);
    }
    /** Taking control characters out can join the halves of a secret, so it is redacted before and after. */
    #safe(text) {
        return this.#redactor.redact(neutralise(this.#redactor.redact(text)));
    }
}

;// CONCATENATED MODULE: ./src/action/steps.ts
// The Action's two steps.




















const redactor = new Redactor(core/* setSecret */.Pq);
const runner = new ActionsRunner(phase/* folder */.T, redactor);
async function main() {
    let result = 'failed';
    // Set on exit, so that a crash or a SIGTERM still gives a result.
    process.on('exit', () => runner.output('result', result));
    try {
        const shared = steps_open();
        const { timeLimitMs, ...inputs } = readInputs(core/* getInput */.V4);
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
async function post(journal) {
    try {
        await cleanUp(steps_open(), leftovers.parse(JSON.parse(journal)));
    }
    catch (error) {
        runner.warn('nodepool', errors_messageOf(error));
    }
}
function steps_open() {
    const token = (0,core/* getInput */.V4)('github-token');
    for (const secret of [token, process.env.ACTIONS_RUNTIME_TOKEN])
        redactor.add(secret);
    const credentials = readCredentials(name => (0,core/* getInput */.V4)(name, { trimWhitespace: false }), redactor);
    if (!token)
        throw new errors_UserError('The github-token input is empty. Leave it out, or check the name of its secret.');
    // Inputs and the runner's tokens travel as variables, which no program that we start should see.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(INPUT|STATE|ACTIONS)_/.test(name)));
    const { repo, runId, runAttempt, eventName: event, actor, ref, sha, serverUrl } = github/* context */._;
    const repositoryUrl = `${serverUrl}/${repo.owner}/${repo.repo}`;
    return {
        repository: new Repository(connect(token, runner), repo),
        run: { run: runId, attempt: runAttempt || 1, event, actor, ref, sha, repositoryUrl },
        surroundings: { credentials, env, log: runner, clock: clock_systemClock, redactor },
    };
}
/** A cancellation is a SIGINT, and a SIGTERM some seconds later. What is undone by then is left to the post step. */
function stopSignal(timeLimitMs) {
    const controller = new AbortController();
    const stop = (reason) => {
        runner.info('nodepool', `${reason} No more nodes will be begun.`);
        controller.abort(reason);
    };
    process.on('SIGINT', () => stop('The run was cancelled.'));
    process.on('SIGTERM', () => process.exit(1));
    if (timeLimitMs !== undefined) {
        const reason = `The time limit of ${formatDuration(timeLimitMs)} was reached.`;
        setTimeout(stop, Math.min(timeLimitMs, LONGEST_TIMER_MS), reason).unref();
    }
    return controller.signal;
}


/***/ })

};
