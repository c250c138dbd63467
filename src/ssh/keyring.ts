// The keys and certificates to log in with. Each key is read once per run, because decrypting one takes most of a second.
import {existsSync, readFileSync, statSync} from 'node:fs';
import {Socket} from 'node:net';
import ssh2, {type AnyAuthMethod, type ParsedKey} from 'ssh2';
import type {Clock} from '../base/clock.ts';
import {messageOf} from '../base/errors.ts';
import type {Credentials} from '../config/credentials.ts';
import {listIdentities} from './agent.ts';
import {
  CERTIFICATE_INPUT,
  explainRefusal,
  hasExpired,
  parseCertificate,
  parseCertificateInput,
  parseCertificateLine,
  type Certificate,
} from './certificates.ts';
import {SshError} from './errors.ts';
import {readIfPresent} from './files.ts';
import {hasOpenSsh, needsMissingOpenSsh} from './openssh/installed.ts';
import {parsePrivateKeys} from './private-keys.ts';
import type {Route, SshEnvironment} from './route.ts';
import {typeOf} from './wire.ts';

export interface AuthOptions {
  methods: AnyAuthMethod[];
  /** Where the keys came from, and why others were unusable. Both appear in the error if no key is accepted. */
  sources: string[];
  problems: string[];
  certificates: Certificate[];
  /** Set if only OpenSSH can use one of the credentials, and is installed: which kind that is. */
  needsOpenSsh?: string;
  /** The rest is for OpenSSH: what it would not find, or could not decrypt, by itself. */
  offeredCertificates: Certificate[];
  givenKeys: ParsedKey[];
  decryptedKeys: ParsedKey[];
  /** The user's agent, if it answers. */
  agent?: string;
}

export const NO_CREDENTIALS: AuthOptions = {
  methods: [],
  sources: [],
  problems: [],
  certificates: [],
  offeredCertificates: [],
  givenKeys: [],
  decryptedKeys: [],
};

interface KeySource {
  source: string;
  keys: ParsedKey[];
  problem?: string;
  agent?: string;
  /** All that an agent lists, including what ssh2 cannot use. */
  identities?: Buffer[];
}

const INPUT = 'the ssh-key input (NODEPOOL_SSH_KEY)';
const publicKeyOf = (key: ParsedKey) => key.getPublicSSH().toString('base64');

async function listAgentKeys(socket: string): Promise<KeySource> {
  const identities = await listIdentities(socket).catch(() => undefined);
  if (!identities) return {source: 'ssh-agent', keys: [], problem: `ssh-agent does not answer at ${socket}.`};
  // The types that only OpenSSH handles have its domain in their names.
  const parsed = identities.filter(blob => !typeOf(blob).includes('@')).map(blob => ssh2.utils.parseKey(blob));
  return {
    source: 'ssh-agent',
    keys: parsed.flatMap(key => (key instanceof Error ? [] : key)),
    agent: socket,
    identities,
  };
}

/** An agent that lists only one key, so that we choose which keys are offered, and in what order. */
function singleKeyAgent(socket: string, key: ParsedKey) {
  const agent = ssh2.createAgent(socket);
  const open = agent.getStream?.bind(agent);
  // The agent may be prompting its user, who has until the handshake times out. It must not keep the process alive.
  agent.getStream = done =>
    open?.((error, stream) => {
      if (stream instanceof Socket) stream.unref();
      done(error, stream);
    });
  agent.getIdentities = done => done(undefined, [key]);
  return agent;
}

function readCertificates(files: string[]): Certificate[] {
  return files.flatMap(file => {
    const certificate = parseCertificateLine(readIfPresent(file), file);
    return certificate ? {...certificate, file} : [];
  });
}

/** IdentityFile may name the public key itself, when only an agent has the private one. */
function readPublicKeys(files: string[]): string[] {
  const publicFiles = files.map(file => file.replace(/(\.pub)?$/, '.pub')).filter(file => existsSync(file));
  return publicFiles.map(file => readFileSync(file, 'utf8').split(/\s+/)[1] ?? '');
}

/** ssh skips a key that others can read, and fails on one with CRLF, indentation or no final newline. */
function isKeyFileForOpenSsh(file: string): boolean {
  const isWellFormed = /^-----BEGIN [A-Z ]+-----\n[^\r]*\n-----END [A-Z ]+-----\n$/.test(readIfPresent(file));
  return isWellFormed && (statSync(file).mode & 0o077) === 0;
}

export class Keyring {
  readonly #credentials: Credentials;
  readonly #clock: Clock;
  readonly #env: SshEnvironment;
  readonly #keyFiles = new Map<string, KeySource>();
  readonly #agents = new Map<string, Promise<KeySource>>();

  constructor(credentials: Credentials, clock: Clock, env: SshEnvironment) {
    this.#clock = clock;
    this.#env = env;
    this.#credentials = credentials;
  }

  #read(source: string, text: () => string): KeySource {
    const known = this.#keyFiles.get(source);
    if (known) return known;
    const found: KeySource = {source, keys: []};
    try {
      found.keys = parsePrivateKeys(text(), source, this.#credentials.sshKeyPassphrase);
    } catch (error) {
      found.problem = messageOf(error).replace(/\.?$/, '.');
    }
    this.#keyFiles.set(source, found);
    return found;
  }

  async #agentKeys({agent, identityFiles, identitiesOnly}: Route): Promise<KeySource[]> {
    if (!agent) return [];
    const listing = this.#agents.get(agent) ?? listAgentKeys(agent);
    this.#agents.set(agent, listing);
    const found = await listing;
    const named = readPublicKeys(identityFiles);
    const preferred = found.keys.filter(key => named.includes(publicKeyOf(key)));
    return [{...found, keys: identitiesOnly && named.length > 0 ? preferred : [...preferred, ...found.keys]}];
  }

  /** The likeliest keys come first, because sshd disconnects after six attempts. */
  async authOptionsFor(route: Route): Promise<AuthOptions> {
    const {sshKey} = this.#credentials;
    const given = sshKey ? [this.#read(INPUT, () => sshKey)] : [];
    if (given[0]?.problem) throw new SshError('settings', given[0].problem);
    const files = route.identityFiles
      .filter(file => !file.endsWith('.pub') && (route.hasExplicitIdentities || existsSync(file)))
      .map(file => this.#read(file, () => readFileSync(file, 'utf8')));
    const agent = await this.#agentKeys(route);
    const all = route.hasExplicitIdentities ? [...given, ...files, ...agent] : [...given, ...agent, ...files];

    const methods = new Map<string, AnyAuthMethod>();
    const username = route.user;
    for (const {keys, agent: socket} of all) {
      for (const key of keys) {
        if (methods.has(publicKeyOf(key))) continue;
        const method = socket
          ? {type: 'agent' as const, agent: singleKeyAgent(socket, key)}
          : {type: 'publickey' as const, key};
        methods.set(publicKeyOf(key), {...method, username});
      }
    }
    const {certificates, offeredCertificates} = this.#certificatesFor(route, all);
    const publicKeys = readPublicKeys(route.identityFiles).map(key => Buffer.from(key, 'base64'));
    const hasSecurityKey = [...publicKeys, ...(agent[0]?.identities ?? [])].some(key => typeOf(key).startsWith('sk-'));
    const needsOpenSsh = certificates.length > 0 ? 'a certificate' : hasSecurityKey ? 'a security key' : undefined;
    const common = {
      methods: [...methods.values()],
      sources: all.filter(({keys, identities = []}) => keys.length + identities.length > 0).map(({source}) => source),
    };
    const problems = all.flatMap(({problem}) => problem ?? []);
    // The host may well take a plain key.
    if (needsOpenSsh && !hasOpenSsh(this.#env)) {
      return {...NO_CREDENTIALS, ...common, problems: [...problems, needsMissingOpenSsh(`Using ${needsOpenSsh}`)]};
    }
    return {
      ...common,
      problems: [...problems, ...certificates.map(each => explainRefusal(each, route.user, this.#clock.now()))],
      certificates,
      needsOpenSsh,
      offeredCertificates,
      givenKeys: [...given, ...files.filter(({source}) => !isKeyFileForOpenSsh(source))].flatMap(({keys}) => keys),
      decryptedKeys: this.#credentials.sshKeyPassphrase ? files.flatMap(({keys}) => keys) : [],
      agent: agent[0]?.agent,
    };
  }

  /** Files are read for each login, because a short-lived certificate may be renewed during a run. */
  #certificatesFor(route: Route, sources: KeySource[]): Pick<AuthOptions, 'certificates' | 'offeredCertificates'> {
    const identities = sources.flatMap(source => source.identities ?? []);
    const publicKeys = [...sources.flatMap(({keys}) => keys.map(key => key.getPublicSSH())), ...identities];
    const given = parseCertificateInput(this.#credentials.sshCertificate ?? '');
    const usable = given.filter(({publicKey}) => publicKeys.some(key => key.equals(publicKey)));
    if (given.length > 0 && usable.length === 0) {
      const hint = `Set ${INPUT} to the private key that it was issued for.`;
      throw new SshError('settings', `${CERTIFICATE_INPUT} certifies none of the keys at hand. ${hint}`);
    }
    // ssh looks beside a key only if no CertificateFile is set.
    const keyFiles = route.certificateFiles.length > 0 ? [] : route.identityFiles;
    const beside = readCertificates(keyFiles.map(file => file.replace(/(-cert)?\.pub$|$/, '-cert.pub')));
    const inAgent = identities.flatMap(blob => parseCertificate(blob, 'ssh-agent') ?? []);
    return {
      certificates: [...usable, ...readCertificates(route.certificateFiles), ...beside, ...inAgent],
      offeredCertificates: [...usable, ...beside].filter(each => !hasExpired(each, this.#clock.now())),
    };
  }
}
