export const id = 458;
export const ids = [458];
export const modules = {

/***/ 53458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseAnsible: () => (/* binding */ parseAnsible)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(34758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/config/host.ts
var host = __webpack_require__(61242);
// EXTERNAL MODULE: ./src/providers/k3s/config/cluster.ts + 2 modules
var cluster = __webpack_require__(27104);
// EXTERNAL MODULE: ./src/providers/k3s/looks-secret.ts
var looks_secret = __webpack_require__(86499);
// EXTERNAL MODULE: ./src/config/problems.ts
var problems = __webpack_require__(34968);
// EXTERNAL MODULE: ./src/providers/k3s/config/version.ts
var config_version = __webpack_require__(66449);
// EXTERNAL MODULE: ./src/providers/k3s/import/inventory/inventory.ts
var inventory = __webpack_require__(59949);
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






/** SSH options that affect neither which machine is reached nor the login. */
const TUNING = /-C\b|-o ?(Control|ServerAlive)\w+=\S+/g;
function readAnsibleHost(variables, pool, position) {
    const role = pool === cluster/* SERVERS */.Vp ? 'server' : 'agent';
    const args = `extra_${role}_args`;
    const flags = shellWords(variables.text(args) ?? '');
    if (!flags || flags.some(word => word.includes(inventory/* UNKNOWN */.HV)))
        variables.markUnresolved(args);
    const version = variables.known('k3s_version');
    return {
        target: targetOf(variables, position),
        pool,
        keyFile: variables.known('ansible_ssh_private_key_file', 'ansible_private_key_file'),
        password: variables.known('ansible_become_password', 'ansible_become_pass', 'ansible_sudo_pass'),
        flags,
        config: variables.document(`${role}_config_yaml`),
        registries: variables.document('registries_config_yaml'),
        version: (0,config_version/* parseK3sVersion */.$t)(version ?? '') ? version : variables.markUnresolved('k3s_version'),
    };
}
function targetOf(variables, position) {
    const invalid = (name, what) => new problems/* ConfigError */.x([
        { ...position, message: `the ${name} of this host is not ${what}. Replace it with a valid literal value.` },
    ]);
    const address = variables.text('ansible_ssh_host', 'ansible_host')?.trim() ?? '';
    if (!(0,host/* isAddress */.PW)(address))
        throw invalid('ansible_host', 'an address or a DNS name');
    const user = variables.known('ansible_ssh_user', 'ansible_user');
    if (!host/* ssh */.hI.safeParse({ user }).success)
        throw invalid('ansible_user', 'a login name');
    const login = host/* ssh */.hI.safeParse({ port: variables.known('ansible_ssh_port', 'ansible_port') });
    if (!login.success)
        throw invalid('ansible_port', 'a port');
    const jump = ['ansible_ssh_args', 'ansible_ssh_common_args', 'ansible_ssh_extra_args']
        .map(name => {
        const options = variables.known(name) ?? '';
        return jumpIn(options) ?? (options.replace(TUNING, '').trim() ? variables.markUnresolved(name) : undefined);
    })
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
    return host/* ssh */.hI.safeParse({ jump: chains[0] }).data?.jump;
}
function hopIn(command) {
    const valued = /(?<=^| )-[a-z]*?([Wplio]) ?(\S+)/g;
    const options = new Map(Array.from(command.matchAll(valued), ([, name, value]) => [name, value]));
    const [name, ...others] = command
        .replace(valued, '')
        .split(' ')
        .filter(word => word && !word.startsWith('-'));
    const hop = options.has('W') && others.length === 0 ? (0,host/* parseEndpoint */.Bk)(name ?? '') : undefined;
    const port = options.has('p') ? Number(options.get('p')) : undefined;
    return hop && (0,host/* formatEndpoint */.T0)({ user: options.get('l'), port, ...hop });
}

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/config/yaml/document.ts + 1 modules
var yaml_document = __webpack_require__(54055);
// EXTERNAL MODULE: ./src/config/yaml/scalars.ts
var scalars = __webpack_require__(37161);
// EXTERNAL MODULE: ./src/providers/k3s/observe/parse-config.ts
var parse_config = __webpack_require__(74717);
;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-data.ts
// YAML as Ansible loads it: the last of a repeated key wins, `yes` and `off` are booleans, `0644` is octal, and it has
// two tags of its own.





const identify = () => false;
const SCHEMA = scalars/* AS_TYPED */.w.withTags((0,js_yaml/* defineScalarTag */.Gf)('tag:yaml.org,2002:bool', {
    implicit: true,
    identify,
    resolve(source) {
        if (/^([Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/.test(source))
            return true;
        return /^([Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/.test(source) ? false : js_yaml/* NOT_RESOLVED */.Hg;
    },
}), (0,js_yaml/* defineScalarTag */.Gf)('tag:yaml.org,2002:int', {
    implicit: true,
    identify,
    resolve(source) {
        const value = Number(source.replace(/^0(?=[0-7]+$)/, '0o'));
        return /^(0[0-7]*|-?[1-9]\d*)$/.test(source) && Number.isSafeInteger(value) ? value : js_yaml/* NOT_RESOLVED */.Hg;
    },
}), (0,js_yaml/* defineScalarTag */.Gf)('!vault', { identify, resolve: () => inventory/* UNKNOWN */.HV }), 
// Such a value is not a template, so each opening delimiter becomes an expression that prints it.
(0,js_yaml/* defineScalarTag */.Gf)('!unsafe', { identify, resolve: source => source.replace(/\{(?=[{%#])/g, "{{ '{' }}") }));
const EMBEDDED_SCHEMA = parse_config/* K3S_SCALARS */.o.withTags(js_yaml/* mergeTag */.LJ);
const OPTIONS = { allowsRepeatedKeys: true, allowsAnySize: true };
function readAnsibleYaml(file, text) {
    return new yaml_document/* YamlDocument */.J(file, text, { ...OPTIONS, schema: SCHEMA });
}
/** The text of a variable that becomes one of k3s's files. Its scalars get the values that k3s gives them. */
function readEmbeddedYaml(name, text) {
    return new yaml_document/* YamlDocument */.J(name, text, { ...OPTIONS, schema: EMBEDDED_SCHEMA }).value;
}

// EXTERNAL MODULE: ./src/config/host-range.ts
var host_range = __webpack_require__(6046);
;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/host-pattern.ts
// How an Ansible inventory writes hosts: a name or a range, with an optional port, as in `10.0.0.[10:30:2]:2222`.

function expandHostPattern(pattern) {
    const [, bracketed, plain, port] = /^(?:\[([\da-f:.]*:[\da-f:.]*:[\da-f:.]*)\]|((?:[^:[\]]|\[[^\]]*\])+)):(\d+)$/i.exec(pattern) ?? [];
    if (bracketed)
        return { names: [bracketed], port };
    const expansion = (0,host_range/* expandRanges */.hL)(plain ?? pattern);
    if ('error' in expansion)
        return { error: `this range ${expansion.error}` };
    return /^[-\w.:]+$/.test(expansion.names[0] ?? '')
        ? { ...expansion, port }
        : { error: 'this is not a host or a range of hosts. Correct it.' };
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-groups.ts
// An Ansible inventory's groups, hosts and variables, whichever form they were written in.



class AnsibleGroups {
    groups = new Map();
    hosts = new Map();
    /** The keys that Ansible ignores. */
    skipped = [];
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
            throw new problems/* ConfigError */.x([{ ...position, message: expansion.error }]);
        for (const name of expansion.names) {
            const known = this.hosts.get(name);
            const variables = { ...known?.variables, ...(expansion.port && { ansible_port: expansion.port }), ...own };
            this.hosts.set(name, { position, ...known, variables });
            this.group(group).hosts.add(name);
        }
        if (this.hosts.size <= host_range/* MAX_HOSTS */.pS)
            return;
        throw new problems/* ConfigError */.x([{ ...position, message: 'the inventory is over the limit of 5,000 hosts. Split it.' }]);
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
    /** Each group's hosts, as Ansible's `groups` variable lists them. */
    hostsByGroup() {
        const entries = [...this.groups.keys()].map((name) => [name, [...this.membersOf(name).keys()]]);
        return { ungrouped: [], ...Object.fromEntries(entries), all: [...this.hosts.keys()] };
    }
    /** The groups in Ansible's order of variable precedence, lowest first: parents before children, then by priority and name. */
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
        const priorityOf = (name) => Number(this.group(name).variables.ansible_group_priority ?? 1);
        names.sort((a, b) => (depths.get(a) ?? 0) - (depths.get(b) ?? 0) || priorityOf(a) - priorityOf(b));
        return ['all', ...names].map(name => {
            const members = this.membersOf(name);
            return { name, variables: this.group(name).variables, has: host => name === 'all' || members.has(host) };
        });
    }
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-ini.ts



const SECTION = /^\[([^\s:[\]]+)(?::(\w+))?\]\s*(?:[#;].*)?$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)\s*=(.*)$/s;
function isIni(file, text) {
    const first = /^[ \t]*[^\s#;].*/m.exec(text)?.[0].trim() ?? '';
    const isYaml = /^(---|%|\{|[^\s=]+:(\s|$))/.test(first);
    return !isYaml && (!/\.(ya?ml|json)$/.test(file) || text.split(/\r\n?|\n/).some(line => SECTION.test(line.trim())));
}
function readIniInventory(file, text, groups) {
    let [group, part] = ['ungrouped', 'hosts'];
    for (const [index, line] of text
        .split(/\r\n?|\n/)
        .map(each => each.trim())
        .entries()) {
        if (/^([#;]|$)/.test(line))
            continue;
        const position = { file, line: index + 1, column: 1 };
        const syntaxError = (message) => new problems/* ConfigError */.x([{ ...position, message }]);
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
            groups.addVariables(group, { [name]: literalOf(value.trim()) });
        }
        else {
            const [name, ...words] = shellWords(line, { comments: true }) ?? [];
            if (name === undefined)
                throw syntaxError('this line has an unclosed quote. Close it.');
            const pairs = words.map((word) => {
                const [, variable, value = ''] = ASSIGNMENT.exec(word) ?? [];
                if (variable === undefined)
                    throw syntaxError('only name=value may follow the name. Put a value with spaces in quotes.');
                return [variable, literalOf(value)];
            });
            if (part === 'hosts')
                groups.addHosts(group, name, Object.fromEntries(pairs), position);
            else if (group !== 'all')
                groups.group(group).children.add(name);
        }
    }
}
const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/g;
const LITERAL = new RegExp(String.raw `^(?:(${STRING.source})|(True|False|None|0|-?[1-9]\d{0,14}|\[.*\]|\{.*\}))\s*(?:#.*)?$`);
/** Ansible reads a value as a Python literal where it is one, so a comment may follow it. `false` is only text. */
function literalOf(value) {
    const [, string, other] = LITERAL.exec(value) ?? [];
    if (string !== undefined)
        return unquoted(string);
    if (other === undefined || /[^-\d\s.,:[\]{}]|\{\{/.test(other.replace(STRING, '').replace(/True|False|None/g, '')))
        return value;
    const asYaml = other.replace(new RegExp(`${STRING.source}|None`, 'g'), token => token === 'None' ? 'null' : JSON.stringify(unquoted(token)));
    try {
        return readAnsibleYaml('', asYaml).value;
    }
    catch {
        return value;
    }
}
function unquoted(string) {
    return string.slice(1, -1).replace(/\\([n"'\\])/g, (_, letter) => (letter === 'n' ? '\n' : letter));
}

// EXTERNAL MODULE: ./src/providers/k3s/import/inventory/foreign-yaml.ts
var foreign_yaml = __webpack_require__(97145);
;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-yaml.ts





function readYamlInventory(file, text, groups) {
    const document = readAnsibleYaml(file, text);
    const root = document.value;
    if ((0,json/* isRecord */.u4)(root) && typeof root.plugin === 'string')
        throw (0,inventory/* dynamicInventoryError */._4)(file);
    if (root === null)
        return;
    function mappingAt(path, value) {
        if ((0,json/* isRecord */.u4)(value))
            return value;
        if ((value ?? '') === '')
            return {};
        const message = 'this must be a mapping: one "key: value" per line, indented below it.';
        throw new problems/* ConfigError */.x([{ ...document.locate(path, 'key'), message }]);
    }
    function readGroup(name, path, value) {
        const group = groups.group(name);
        const parts = (0,json/* isRecord */.u4)(value) ? value : {};
        const partOf = (key) => {
            // Ansible accepts a single name in place of a mapping.
            const lone = key === 'vars' ? undefined : (0,foreign_yaml/* textOf */.b)(parts[key]);
            return lone === undefined ? mappingAt([...path, key], parts[key]) : { [lone]: null };
        };
        for (const key of Object.keys(parts)) {
            if (key === 'vars')
                groups.addVariables(name, partOf(key));
            else if (key === 'hosts') {
                for (const [pattern, own] of Object.entries(partOf(key))) {
                    const at = [...path, key, pattern];
                    groups.addHosts(name, pattern, mappingAt(at, own), document.locate(at, 'key'));
                }
            }
            else if (key === 'children') {
                for (const [child, own] of Object.entries(partOf(key))) {
                    // Every group is below "all", whether or not the file says so.
                    if (name !== 'all')
                        group.children.add(child);
                    readGroup(child, [...path, key, child], own);
                }
            }
            else
                groups.skipped.push(document.locate([...path, key], 'key'));
        }
    }
    for (const [name, value] of Object.entries(mappingAt([], root)))
        readGroup(name, [name], value);
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-inventory.ts
// Combines an inventory's files into each host's variables, as `ansible-inventory --list` does. Does no I/O.








const ENCRYPTED = /^\s*\$ANSIBLE_VAULT/;
function combineInventory({ sources, variables = [], defaults }, notes) {
    const groups = new AnsibleGroups();
    for (const { path, content } of sources) {
        if (ENCRYPTED.test(content))
            throw new errors/* UserError */.yo(`${path} is encrypted. Import a copy from "ansible-vault view".`);
        if (content.startsWith('#!') || path.endsWith('.toml'))
            throw (0,inventory/* dynamicInventoryError */._4)(path);
        (isIni(path, content) ? readIniInventory : readYamlInventory)(path, content, groups);
    }
    for (const position of groups.skipped)
        notes.push(`${(0,problems/* formatPosition */.L)(position)}: Ansible ignores this key. A group has "hosts", "children" and "vars".`);
    const files = loadVariablesFiles(variables, groups, notes);
    const folders = [...new Set(variables.map(file => file.folder))];
    const filesOf = (...owners) => folders.flatMap(folder => owners.flatMap(owner => files.get(owner)?.filter(file => file.folder === folder) ?? []));
    const ranked = groups.ranked();
    const hosts = [...groups.hosts].map(([name, host]) => {
        const own = ranked.filter(group => group.has(name));
        const groupNames = own.map(group => group.name).filter(group => group !== 'all');
        // Ansible's order of precedence, lowest first.
        const layers = [
            { variables: defaults ?? {} },
            ...own,
            ...filesOf('group_vars/all'),
            ...filesOf(...groupNames.map(group => `group_vars/${group}`)),
            host,
            ...filesOf(`host_vars/${name}`),
        ];
        const merged = Object.fromEntries(layers.flatMap(layer => Object.entries(layer.variables ?? {})));
        return [name, { variables: merged, groupNames: groupNames.sort(), hasVault: layers.some(each => !each.variables) }];
    });
    return { groups, hosts: new Map(hosts) };
}
/** By owner. An encrypted file has no `variables`. */
function loadVariablesFiles(files, groups, notes) {
    const loaded = new Map();
    for (const { of, folder, path, content } of files) {
        const [kind, name = ''] = of.split('/');
        if (name !== 'all' && !(kind === 'group_vars' ? groups.groups : groups.hosts).has(name))
            continue;
        const variables = ENCRYPTED.test(content) ? undefined : (readAnsibleYaml(path, content).value ?? {});
        if (variables === undefined)
            notes.push(`${path} is encrypted, and was not read.`);
        else if (!(0,json/* isRecord */.u4)(variables))
            throw new errors/* UserError */.yo(`${path} is not a mapping. Write one "name: value" per line.`);
        loaded.set(of, [...(loaded.get(of) ?? []), { folder, variables }]);
    }
    return loaded;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/@huggingface/jinja/dist/index.js
var dist = __webpack_require__(48931);
;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/jinja-interpreter.ts
// Evaluates Jinja expressions as Ansible does. The library walks a syntax tree over copied data: it generates no
// JavaScript, and a template is given no function that reaches a file, a process or the network.




const MAX_STEPS = 100_000;
const MAX_LENGTH = 1024 * 1024;
const CONSTANTS = { true: true, True: true, false: false, False: false, none: null, None: null };
/** The filters that Ansible adds, and those that the library lacks for some types. */
const FILTERS = new Map([
    ['bool', value => /^(true|yes|on|1)$/i.test(printed(value))],
    ['ternary', (value, yes, no) => (jinja_interpreter_valueOf(value).__bool__().value ? yes : no)],
    ['mandatory', value => value],
    ['string', printed],
    ['lower', value => printed(value).toLowerCase()],
    ['to_json', value => JSON.stringify(value)],
    ['to_yaml', value => (0,js_yaml/* dump */.Bh)(value)],
    ['to_nice_yaml', value => (0,js_yaml/* dump */.Bh)(value)],
]);
function printed(value) {
    if (typeof value === 'boolean')
        return value ? 'True' : 'False';
    return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}
/** Throws wherever a result would depend on something that is undefined or unknown. */
class AnsibleInterpreter extends dist/* Interpreter */.$R {
    #lookup;
    #steps = 0;
    constructor(lookup) {
        super();
        this.#lookup = lookup;
        for (const [name, value] of Object.entries(CONSTANTS))
            this.global.set(name, value);
    }
    /** What a statement prints. Unlike an operand, this may be unknown in part. */
    output(node) {
        return plain(this.#evaluate(node, this.global));
    }
    evaluate(node, environment) {
        if (!node)
            return super.evaluate(node, environment);
        if (node.type === 'Evaluated')
            return node.value;
        const value = this.#evaluate(node, environment);
        if (JSON.stringify(plain(value))?.includes(inventory/* UNKNOWN */.HV))
            throw new Error('unknown value');
        return value;
    }
    #evaluate(node, environment) {
        if (++this.#steps > MAX_STEPS)
            throw new Error('too many steps');
        const value = this.#evaluateAsAnsible(node, environment) ?? super.evaluate(node, environment);
        const isLong = (typeof value.value === 'string' || Array.isArray(value.value)) && value.value.length > MAX_LENGTH;
        if (isLong)
            throw new Error('too long');
        return value;
    }
    /** Undefined where the library's behaviour is Ansible's. */
    #evaluateAsAnsible(node, environment) {
        const { type, operand, object, operator, test } = node;
        if (type === 'Evaluated')
            return node.value;
        const known = (each) => plain(this.evaluate(each, environment));
        if (type === 'Identifier') {
            const local = environment.lookupVariable(String(node.value));
            return local.type === 'UndefinedValue' ? jinja_interpreter_valueOf(this.#lookup(String(node.value))) : local;
        }
        if (type === 'MemberExpression' && object) {
            const keyOf = ({ computed, property }) => String(computed ? known(property) : property?.value);
            if (object.object?.value === 'hostvars')
                return jinja_interpreter_valueOf(this.#lookup(keyOf(node), keyOf(object)));
            const container = this.#evaluate(object, environment);
            if (container.type === 'UndefinedValue')
                return container;
            if (typeof container.value === 'string' && container.value.includes(inventory/* UNKNOWN */.HV))
                throw new Error('unknown value');
            return super.evaluate({ ...node, object: evaluated(container) }, environment);
        }
        if (type === 'TestExpression' && operand && /^(un)?defined$/.test(String(test?.value))) {
            const value = this.#evaluate(operand, environment);
            if (value.value === inventory/* UNKNOWN */.HV)
                throw new Error('unknown value');
            return super.evaluate({ ...node, operand: evaluated(value) }, environment);
        }
        // The library compares loosely, so that '' equals false, and compares lists by identity.
        if (operator?.value === '==' || operator?.value === '!=')
            return jinja_interpreter_valueOf((0,external_node_util_.isDeepStrictEqual)(known(node.left), known(node.right)) === (operator.value === '=='));
        if (type === 'SelectExpression' && !this.evaluate(test, environment).__bool__().value)
            return jinja_interpreter_valueOf('');
        return type === 'FilterExpression' ? this.#filter(node, environment) : undefined;
    }
    #filter({ operand, filter }, environment) {
        if (!operand || !filter)
            return undefined;
        const [name, args = []] = [(filter.callee ?? filter).value, filter.args];
        if (name === 'default' || name === 'd') {
            const [fallback = evaluated(jinja_interpreter_valueOf('')), ifFalse] = args;
            const value = this.#evaluate(operand, environment);
            const flag = ifFalse?.type === 'KeywordArgumentExpression' ? ifFalse.value : ifFalse;
            const isReplaced = value.type === 'UndefinedValue' || (this.evaluate(flag, environment).value && !value.__bool__().value);
            return isReplaced ? this.#evaluate(fallback, environment) : value;
        }
        const apply = FILTERS.get(name);
        const known = (each) => plain(this.evaluate(each, environment));
        return apply && jinja_interpreter_valueOf(apply(known(operand), ...args.map(known)));
    }
}
const evaluated = (value) => ({ type: 'Evaluated', value });
/** Every host shares one `groups`, which can list thousands of hosts. */
const converted = new WeakMap();
function jinja_interpreter_valueOf(data) {
    if (typeof data !== 'object' || data === null)
        return new dist/* Environment */.OH().set('value', data);
    const value = converted.get(data) ?? new dist/* Environment */.OH().set('value', data);
    converted.set(data, value);
    return value;
}
function plain({ value, type }) {
    if (type === 'UndefinedValue')
        throw new Error('undefined value');
    if (Array.isArray(value))
        return value.map(plain);
    if (value instanceof Map)
        return Object.fromEntries([...value].map(([key, item]) => [key, plain(item)]));
    return value ?? null;
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/jinja-syntax.ts
// Parses a Jinja template with Ansible's options.

const EXPRESSION = /(\{\{-?)(.*?)(-?\}\}(?!\}))|(\{%-?\s*(?:el)?if\b)(.*?)(-?%\})/gs;
/** Undefined if it is not valid. One expression that the library cannot parse costs only that expression. */
function parseTemplate(text) {
    const readable = () => text.replace(EXPRESSION, (tag, ...groups) => {
        const [open, expression, close] = groups.slice(0, 6).filter(group => group !== undefined);
        return tryParse(`{{ ${expression} }}`) ? tag : `${open} unsupported() ${close}`;
    });
    // The library drops one final newline, which Ansible keeps.
    return tryParse(`${text}\n`) ?? tryParse(`${readable()}\n`);
}
function tryParse(text) {
    try {
        return (0,dist/* parse */.qg)((0,dist/* tokenize */.qw)(text, { trim_blocks: true })).body;
    }
    catch {
        return undefined;
    }
}
/** The node and everything below it. */
function descendantsOf(node) {
    if (typeof node !== 'object' || node === null)
        return [];
    const below = Object.values(node).flatMap(descendantsOf);
    return 'type' in node ? [node, ...below] : below;
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/jinja.ts
// Renders a variable's template. What cannot be evaluated is marked with `UNKNOWN`, and the rest is kept.



const FLAG = /(?<=^|\s)--[a-z][-a-z0-9]*/g;
/** A template that is a single expression gives that expression's value, which may be a list or a boolean. */
function renderTemplate(text, lookup) {
    if (!/\{[{%#]/.test(text))
        return text;
    const statements = parseTemplate(text);
    if (!statements)
        return markWords(text.replace(/\{[{%#].*?([}%#]\}|$)/gs, ` ${inventory/* UNKNOWN */.HV} `)) + inventory/* UNKNOWN */.HV;
    const interpreter = new AnsibleInterpreter(lookup);
    // After an assignment that could not be evaluated, any name may have a value that is not known here.
    let isStale = false;
    function render(node) {
        if (node.type === 'StringLiteral')
            return [node.value];
        if (node.type === 'Comment')
            return [];
        try {
            if (isStale)
                return [skip(node)];
            if (node.type === 'Set')
                return interpreter.output(node) === null ? [] : [inventory/* UNKNOWN */.HV];
            if (node.type !== 'If')
                return [interpreter.output(node)];
            const holds = interpreter.evaluate(node.test, interpreter.global).__bool__().value;
            return (holds ? node.body : node.alternate)?.flatMap(render) ?? [];
        }
        catch {
            return [skip(node)];
        }
    }
    /** All that a statement might print, with each word marked, so that its settings are named and not imported. */
    function skip(node) {
        isStale ||= descendantsOf(node).some(each => each.type === 'Set');
        if (node.body) {
            const inside = [...node.body, ...(node.alternate ?? []), ...(node.defaultBlock ?? [])];
            const texts = inside.map(each => (each.body ? skip(each) : render(each).map(printed).join('')));
            return markWords(texts.join('')) || inventory/* UNKNOWN */.HV;
        }
        return markWords(flagsIn(node).join(' ')) || inventory/* UNKNOWN */.HV;
    }
    const parts = statements.flatMap(render);
    return parts.length === 1 ? parts[0] : parts.map(printed).join('');
}
/** The flags that an expression might print. Only one that may end its output can take a word that follows it. */
function flagsIn(expression) {
    const endings = endingsOf(expression);
    const flags = descendantsOf(expression).flatMap(node => {
        const text = node.type === 'StringLiteral' ? String(node.value).trimEnd() : '';
        return Array.from(text.matchAll(FLAG), ({ 0: name, index }) => {
            return { name, mayBeLast: index + name.length === text.length && endings.includes(node) };
        });
    });
    return [
        ...flags.filter(({ mayBeLast }) => !mayBeLast).map(({ name }) => `${name} ${inventory/* UNKNOWN */.HV}`),
        ...flags.filter(({ mayBeLast }) => mayBeLast).map(({ name }) => name),
    ];
}
/** The string literals with which an expression's output may end. */
function endingsOf(node) {
    if (!node)
        return [];
    const { type, value, filter, operator } = node;
    if (type === 'StringLiteral')
        return [node];
    if (type === 'ArrayLiteral')
        return endingsOf(value.at(-1));
    if (filter) {
        const name = String((filter.callee ?? filter).value);
        if (/^(ternary|default|d)$/.test(name))
            return [node.operand, ...(filter.args ?? [])].flatMap(endingsOf);
        return /^(join|trim)$/.test(name) ? endingsOf(node.operand) : [];
    }
    const left = operator?.value === 'or' ? node.left : undefined;
    return [node.trueExpr, node.falseExpr, node.lhs, left, node.right].flatMap(endingsOf);
}
/** Leaves YAML's keys and punctuation as they are, so that a document can still be parsed. */
function markWords(text) {
    return text.replace(/\w(?=[^\w\s:\u{fffd}]*(\s|$))/gu, `$&${inventory/* UNKNOWN */.HV}`).replace(/""|''|\[\]/g, inventory/* UNKNOWN */.HV);
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible-variables.ts







/** Facts, and the variables that Ansible sets during a play. */
const RUN_TIME = /^(ansible_|inventory_|playbook_|play_|role_)|^(hostvars|vars|omit|environment)$/;
/** Stands for a secret that is set. It differs from `UNKNOWN` so that `is defined` can be answered. */
const WITHHELD = inventory/* UNKNOWN */.HV + inventory/* UNKNOWN */.HV;
/** A host's variables. It remembers which were used, so that the others can be listed. */
class HostVariables {
    #host;
    #shared;
    #special;
    #values = new Map();
    #used = new Set();
    #unresolved = new Set();
    constructor(name, host, shared) {
        this.#host = { ...host, variables: { ansible_host: name, ...host.variables } };
        this.#shared = shared;
        this.#special = {
            inventory_hostname: name,
            inventory_hostname_short: /^[\d.]+$/.test(name) ? name : name.split('.')[0],
            group_names: host.groupNames,
            groups: shared.groups,
        };
    }
    /** The variables that no host used, and those that could not be resolved for some host. */
    static unusedNames(hosts) {
        const used = new Set(hosts.flatMap(host => [...host.#used]));
        return hosts.flatMap(host => Object.entries(host.#host.variables).flatMap(([name, value]) => (value ?? '') !== '' && (host.#unresolved.has(name) || !used.has(name)) ? name : []));
    }
    /** The first of these that is set, with `UNKNOWN` for each part that only Ansible can evaluate. */
    text(...names) {
        for (const name of names)
            this.#used.add(name);
        return names.map(name => flatten(this.#valueOf(name))).find(value => value !== undefined);
    }
    /** Like `text`, but a value that is partly unknown is marked as unresolved and returned as undefined. */
    known(...names) {
        const value = this.text(...names);
        return value?.includes(inventory/* UNKNOWN */.HV) ? this.markUnresolved(...names) : value;
    }
    markUnresolved(...names) {
        for (const name of names)
            this.#unresolved.add(name);
    }
    /** A variable that holds a YAML document. */
    document(name) {
        const text = this.text(name);
        if (text?.includes(inventory/* UNKNOWN */.HV))
            this.markUnresolved(name);
        try {
            // A line that is wholly unknown is not valid YAML, and would cost the other lines.
            const value = readEmbeddedYaml(name, text?.replace(/^\u{fffd}+$/gmu, '') ?? '');
            return (0,json/* isRecord */.u4)(value) ? value : value === null ? undefined : this.markUnresolved(name);
        }
        catch {
            return this.markUnresolved(name);
        }
    }
    #valueOf(name) {
        if (!Object.hasOwn(this.#host.variables, name))
            return undefined;
        if (!this.#values.has(name)) {
            // This is what a variable that refers to itself finds.
            this.#values.set(name, inventory/* UNKNOWN */.HV);
            this.#values.set(name, this.#render(this.#host.variables[name]));
        }
        return this.#values.get(name);
    }
    #render(value) {
        if (Array.isArray(value))
            return value.map(item => this.#render(item));
        if ((0,json/* isRecord */.u4)(value))
            return mapValues(value, item => this.#render(item));
        if (typeof value !== 'string')
            return value;
        if (ENCRYPTED.test(value))
            return inventory/* UNKNOWN */.HV;
        return renderTemplate(value, (name, host) => {
            const owner = host === undefined ? this : this.#shared.hosts.get(host);
            return owner ? owner.#lookup(name) : undefined;
        });
    }
    /** A variable as a template sees it. A secret is withheld, as it could reach the pools file under another name. */
    #lookup(name) {
        if (Object.hasOwn(this.#special, name))
            return this.#special[name];
        const value = this.#valueOf(name);
        if (value === undefined)
            return RUN_TIME.test(name) || this.#host.hasVault ? inventory/* UNKNOWN */.HV : undefined;
        if (!(0,looks_secret/* isSecretName */.eh)(name) || typeof value === 'boolean')
            this.#used.add(name);
        return withoutSecrets(value, name);
    }
}
function withoutSecrets(value, name) {
    if ((0,looks_secret/* isSecretName */.eh)(name) && typeof value !== 'boolean' && (value ?? '') !== '')
        return WITHHELD;
    if (Array.isArray(value))
        return value.map(item => withoutSecrets(item, ''));
    return (0,json/* isRecord */.u4)(value) ? mapValues(value, withoutSecrets) : value;
}
function mapValues(record, map) {
    return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}
function flatten(value) {
    if (Array.isArray(value))
        return value.flatMap(item => flatten(item) ?? []).join(' ');
    return (0,json/* isRecord */.u4)(value) ? JSON.stringify(value, undefined, 1) : (0,foreign_yaml/* textOf */.b)(value);
}

;// CONCATENATED MODULE: ./src/providers/k3s/import/inventory/ansible.ts
// An inventory of k3s-ansible, in YAML or INI.









const ROLE_GROUPS = {
    server: /^(k3s[-_])?(server|master|control[-_]?plane)s?$/,
    agent: /^(k3s[-_])?(agent|node|worker)s?$/,
};
/** These configure Ansible itself, so leaving them out needs no note. */
const RUNNER_VARIABLES = /^(ansible_(become|become_method|group_priority|python_interpreter)|(server|agent)_group|user_kubectl)$/;
const LOGIN_VARIABLES = /^ansible_(ssh_)?(user|port|(common_|extra_)?args)$/;
function parseAnsible(path, files) {
    const notes = [...(files.notes ?? [])];
    const { groups, hosts: listed } = combineInventory(files, notes);
    const everyHost = new Map();
    const shared = { groups: groups.hostsByGroup(), hosts: everyHost };
    for (const [name, host] of listed)
        everyHost.set(name, new HostVariables(name, host, shared));
    const [servers, agents] = [membersWithRole('server', groups, everyHost), membersWithRole('agent', groups, everyHost)];
    if (servers.size === 0) {
        throw new errors/* UserError */.yo(`${path} has no hosts in a group "server" or "master". Set server_group to your group's name.`);
    }
    const members = [...groups.hosts].flatMap(([name, { position }]) => {
        const pool = servers.has(name) ? cluster/* SERVERS */.Vp : agents.get(name);
        const variables = everyHost.get(name);
        if (pool === undefined || !variables)
            return [];
        return [{ variables, host: readAnsibleHost(variables, pool, position) }];
    });
    const others = [...groups.hosts.keys()].filter(name => !servers.has(name) && !agents.has(name));
    if (others.length > 0)
        notes.push(`Not imported, because they are neither servers nor agents: ${(0,base_text/* list */.p_)(others, { max: 10 })}.`);
    const hosts = members.map(({ host }) => host);
    const first = members.find(({ host }) => host.pool === cluster/* SERVERS */.Vp)?.variables;
    const name = first?.known('cluster_context') ?? 'k3s';
    const apiAddress = first && apiAddressOf(first, hosts, notes);
    notes.push(...unusedNotes(HostVariables.unusedNames(members.map(({ variables }) => variables))));
    return { tool: 'ansible', clusters: [{ name, hosts, apiAddress }], notes };
}
function apiAddressOf(variables, hosts, notes) {
    const names = ['api_endpoint', 'apiserver_endpoint'];
    const endpoint = variables.known(...names);
    const port = variables.text('api_port') ?? '6443';
    // The default api_endpoint is the first server, which needs no `apiAddress`.
    if (endpoint === undefined || hosts.some(({ target }) => target.address === endpoint)) {
        return port === '6443' ? undefined : variables.markUnresolved('api_port');
    }
    const address = port === '6443' ? endpoint : (0,host/* formatEndpoint */.T0)({ address: endpoint, port: Number(port) });
    if ((0,host/* isAddress */.PW)(endpoint) && (0,host/* parseEndpoint */.Bk)(address))
        return address;
    notes.push('The API endpoint is not imported, because it is not an address and a port.');
    return variables.markUnresolved(...names);
}
/** Maps each host with the role to its pool: the child group that lists it, if there is one. */
function membersWithRole(role, groups, everyHost) {
    const stated = [...everyHost.values()].map(variables => variables.text(`${role}_group`)).find(Boolean);
    if (stated?.includes(inventory/* UNKNOWN */.HV))
        throw new errors/* UserError */.yo(`Only Ansible can evaluate ${role}_group. Replace it with the group's name.`);
    const matching = [...groups.groups.keys()].filter(name => ROLE_GROUPS[role].test(name));
    // k3s-ansible uses one group per role. Another match, such as "nodes", may hold machines outside the cluster.
    const name = stated ?? (matching.includes(role) ? role : (matching[0] ?? role));
    return new Map([...groups.membersOf(name)].map(([host, group]) => [host, group === name ? inventory/* WORKERS */.aU : group]));
}
function unusedNotes(unused) {
    const names = [...new Set(unused)].filter(name => /^\w+$/.test(name) && !RUNNER_VARIABLES.test(name)).sort();
    const [secret, plain] = [names.filter(looks_secret/* isSecretName */.eh), names.filter(name => !(0,looks_secret/* isSecretName */.eh)(name))];
    const login = names.filter(name => LOGIN_VARIABLES.test(name));
    const hasLoginPassword = names.some(name => /^ansible_(ssh_)?pass(word)?$/.test(name));
    return [
        secret.length > 0 && `Secrets that are not copied: ${(0,base_text/* list */.p_)(secret)}. A cluster's token stays on its hosts.`,
        hasLoginPassword && 'nodepool logs in with a key, never a password. Put one on each host with ssh-copy-id.',
        login.length > 0 && `The hosts' logins may be incomplete. Compare "ssh" in the result with ${(0,base_text/* list */.p_)(login)}.`,
        plain.length > 0 && `Variables that are not imported, or only in part: ${(0,base_text/* list */.p_)(plain)}.`,
    ].flatMap(note => note || []);
}


/***/ })

};
