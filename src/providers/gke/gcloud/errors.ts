import {UserError} from '../../../base/errors.ts';

/** `busy`: blocked by another operation, or by the quota of concurrent operations. `transient`: a retry may succeed. */
export type GcloudErrorKind =
  'missing' | 'login' | 'permission' | 'not-found' | 'usage' | 'busy' | 'transient' | 'refused';

export class GcloudError extends UserError {
  override name = 'GcloudError';
  readonly kind: GcloudErrorKind;
  /** gcloud's own error text, on one line. */
  readonly reason: string;
  /** The message without its `where` prefix, for a caller that has a more exact location. */
  readonly explanation: string;

  constructor(where: string, kind: GcloudErrorKind, reason: string, explanation = reason) {
    super(`${where}: ${explanation}`);
    this.kind = kind;
    this.reason = reason;
    this.explanation = explanation;
  }
}

interface GcloudExit {
  exitCode?: number;
  code?: string;
  signal?: string;
  timedOut?: boolean;
  stderr: string;
}

const BUSY =
  /incompatible operation|Please wait and try again|is currently being created, deleted|Too many operations|code=429/i;
const LOGIN =
  /not currently have an active account|code=401|HTTPError 401|Reauthentication|refreshing your current auth|invalid authentication|gcloud auth login/i;
const TRANSIENT =
  /(code=|HTTPError )(5\d\d|429)|gcloud crashed|ConnectionError|timed out|network connection|internal error/i;

export function explainFailure(where: string, {exitCode, code, signal, timedOut, stderr}: GcloudExit): GcloudError {
  const reason = reasonOf(stderr);
  const failure = (kind: GcloudErrorKind, explanation?: string) => new GcloudError(where, kind, reason, explanation);
  if (code === 'ENOENT') {
    return failure(
      'missing',
      'gcloud is not on the PATH. Install the Google Cloud CLI, or add google-github-actions/setup-gcloud to the job.',
    );
  }
  if (exitCode === undefined)
    return failure('transient', `gcloud ${timedOut ? 'timed out' : `was terminated by ${signal ?? code}`}.`);
  if (exitCode === 2) return failure('usage', `gcloud rejected the command: ${reason}`);
  if (BUSY.test(reason)) return failure('busy');
  if (TRANSIENT.test(reason)) return failure('transient', `gcloud's request to Google failed: ${reason}`);
  if (LOGIN.test(stderr)) {
    return failure(
      'login',
      `gcloud is not logged in. Run "gcloud auth login", or add google-github-actions/auth to the job. gcloud reported: ${reason}`,
    );
  }
  const permission = /Required ["']([\w.]+)["'] permission/.exec(reason)?.[1];
  if (permission)
    return failure(
      'permission',
      `gcloud's account lacks the permission ${permission}. Grant it ${roleWith(permission)}.`,
    );
  return failure(/code=404|HTTPError 404|was not found/.test(reason) ? 'not-found' : 'refused');
}

function roleWith(permission: string): string {
  if (permission.startsWith('container.')) return 'roles/container.clusterAdmin';
  if (/\.(get|list)$/.test(permission)) return 'roles/compute.viewer';
  return 'roles/compute.instanceAdmin.v1, or a custom role with that permission';
}

function reasonOf(stderr: string): string {
  const start = stderr.search(/^(ERROR|WARNING: Some requests)/m);
  return oneLine(
    stderr
      .slice(Math.max(0, start))
      .replace(/^ERROR: (\(gcloud[^)]*\) )?(ResponseError: )?|^WARNING: /, '')
      .split(
        /This command is authenticated|To search the help text|Usage: gcloud|Please run:|If you would like to report/,
      )[0] ?? '',
  );
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim().slice(0, 600);
}

export function isStockout(text: string): boolean {
  return /GCE_STOCKOUT|not have (enough|available) resources|lack of capacity|resource is exhausted|RESOURCE_POOL_EXHAUSTED/i.test(
    text,
  );
}

/** Whether GKE could not get nodes, for lack of machines or of quota. */
export function isShortage(text: string): boolean {
  return isStockout(text) || /quota/i.test(text);
}
