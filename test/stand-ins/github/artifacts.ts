// The results service that @actions/artifact uploads to, and the blob storage behind it.
import {createHash, randomUUID} from 'node:crypto';
import {unzipSync} from 'fflate';
import type {Attempt} from './model/records.ts';
import type {State} from './model/state.ts';
import type {Reply} from './rest/route.ts';

const DEFAULT_RETENTION_DAYS = 90;

interface Job {
  runId: number;
  attempt: Attempt;
  uploads: Map<string, Upload>;
}
interface Upload {
  key: string;
  zipped: boolean;
  retentionDays: number;
  blocks: Map<string, Buffer>;
  bytes?: Buffer;
}

const twirpError = (status: number, code: string, msg: string): Reply => ({status, body: {code, msg}});

export class ArtifactService {
  readonly #state: State;
  readonly #jobs = new Map<string, Job>();

  constructor(state: State) {
    this.#state = state;
  }

  /** The job's ACTIONS_RUNTIME_TOKEN. The client reads its scope and does not check its signature. */
  issueRuntimeToken(runId: number, attempt: Attempt): string {
    const parts = [{typ: 'JWT', alg: 'none'}, {scp: `Actions.Results:${randomUUID()}:${randomUUID()}`}];
    const token = `${parts.map(part => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.')}.`;
    this.#jobs.set(token, {runId, attempt, uploads: new Map()});
    return token;
  }

  runOf = (token: string) => this.#jobs.get(token)?.runId;

  twirp(method: string, token: string, body: any): Reply {
    const job = this.#jobs.get(token);
    if (!job || job.attempt.status === 'completed') return twirpError(401, 'unauthenticated', 'invalid token');
    if (method === 'CreateArtifact') return this.#create(job, body);
    if (method === 'FinalizeArtifact') return this.#finalize(job, body);
    throw new Error(`The stand-in's artifact service has no ${method}.`);
  }

  #create({runId, attempt, uploads}: Job, {name, expires_at: expiry, mime_type: type}: any): Reply {
    if (
      this.#state.artifacts.some(each => each.runId === runId && each.attempt === attempt.number && each.name === name)
    )
      return twirpError(409, 'already_exists', 'an artifact with this name already exists on the workflow run');
    // The client computes the expiry from the real clock, not the stand-in's.
    const retentionDays = expiry ? Math.round((Date.parse(expiry) - Date.now()) / 86_400_000) : DEFAULT_RETENTION_DAYS;
    const key = randomUUID();
    uploads.set(name, {
      key,
      zipped: (type ?? 'application/zip') === 'application/zip',
      retentionDays,
      blocks: new Map(),
    });
    return {status: 200, body: {ok: true, signed_upload_url: `${this.#state.url}/storage/uploads/${key}?sig=${key}`}};
  }

  #finalize({runId, attempt, uploads}: Job, {name, size, hash}: any): Reply {
    const upload = uploads.get(name);
    if (!upload?.bytes) return twirpError(404, 'not_found', 'artifact not found');
    const {bytes, zipped, retentionDays} = upload;
    if (Number(size) !== bytes.length || hash !== `sha256:${createHash('sha256').update(bytes).digest('hex')}`)
      return twirpError(400, 'invalid_argument', 'the size or hash is not that of the upload');
    const unpacked = Object.entries<Uint8Array>(zipped ? unzipSync(bytes) : {[name]: bytes});
    const files = Object.fromEntries(unpacked.map(([path, content]) => [path, Buffer.from(content)]));
    const [id, createdAt] = [this.#state.nextId(), this.#state.timestamp()];
    this.#state.artifacts.push({id, name, runId, attempt: attempt.number, retentionDays, createdAt, files, bytes});
    uploads.delete(name);
    return {status: 200, body: {ok: true, artifact_id: String(id)}};
  }

  /** Azure's Put Block and Put Block List, and the download that the REST API redirects to. */
  storage(method: string, url: URL, content: Buffer): Reply {
    const key = url.pathname.split('/').at(-1);
    if (method === 'GET') {
      const artifact = this.#state.artifacts.find(({id}) => String(id) === key);
      return artifact
        ? {status: 200, body: artifact.bytes, headers: {'content-type': 'application/zip'}}
        : {status: 404};
    }
    const upload = [...this.#jobs.values()].flatMap(job => [...job.uploads.values()]).find(each => each.key === key);
    if (!upload) return {status: 403};
    if (url.searchParams.get('comp') === 'block') upload.blocks.set(url.searchParams.get('blockid')!, content);
    else {
      const listed = [...content.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      upload.bytes = Buffer.concat(listed.map(([, id]) => upload.blocks.get(id!)!));
    }
    return {status: 201};
  }
}
