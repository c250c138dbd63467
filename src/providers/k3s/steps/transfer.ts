// Gets a large file into a host's staging folder. A transfer may take any time while it advances, and an upload resumes.
import {Readable} from 'node:stream';
import type {Clock} from '../../../base/clock.ts';
import {formatDuration} from '../../../base/duration.ts';
import {UserError} from '../../../base/errors.ts';
import type {RunResult} from '../../../ssh/connection.ts';
import {isUnreachable, lastLines, SshError} from '../../../ssh/errors.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import type {RemoteHost} from './remote-host.ts';

export interface Transfer {
  remote: Pick<RemoteHost, 'run' | 'where'>;
  /** What messages call the file. */
  name: string;
  sha256: string;
  clock: Clock;
  log: (text: string) => void;
  stallMs?: number;
}

export interface UploadSource {
  bytes: number;
  open(offset: number): Promise<Readable>;
}

const STALL_MS = 120_000;
const MIN_REPORT_INTERVAL_MS = 5000;
const MAX_REPORT_INTERVAL_MS = 60_000;
/** About the size of a k3s binary. A host does not report the size of what it downloads. */
const ASSUMED_BYTES = 80 * 2 ** 20;
/** The exit code of stage.sh. */
const WRONG_CHECKSUM = 4;

const mib = (bytes: number) => (bytes / 2 ** 20).toFixed(1);
const isStall = (error: unknown) => error instanceof SshError && error.kind === 'timeout';

export async function isStaged(transfer: Transfer): Promise<boolean> {
  return (await find(transfer)).exitCode === 0;
}

/** Has the host fetch the file itself, with these `NAME=value` variables. Returns why it could not, or undefined. */
export async function download(
  transfer: Transfer,
  url: string,
  variables: readonly string[] = [],
): Promise<string | undefined> {
  const {remote, name, sha256, stallMs = STALL_MS} = transfer;
  const report = progressReporter(transfer, bytes => `downloading ${name}: ${mib(bytes)} MiB`);
  const onLine = (line: string, stream: string) => stream === 'stdout' && report(Number(line));
  const options = {args: [sha256, 'download', url, ...variables], idleTimeoutMs: stallMs, onLine};
  try {
    const {exitCode, stderr} = await remote.run(SCRIPTS.stage, async () => options);
    // curl quotes a proxy URL that it cannot parse, and the host's own may have a password.
    return exitCode === 0 ? undefined : lastLines(stderr, 1).replace(/[^\s']\S*@/g, '***@');
  } catch (error) {
    if (isStall(error)) return `nothing arrived for ${formatDuration(stallMs)}.`;
    throw error;
  }
}

/** Continues after the bytes that the host has already, from this run or an earlier one. */
export async function upload(transfer: Transfer, source: UploadSource): Promise<void> {
  const {remote, name, sha256, log, stallMs = STALL_MS} = transfer;
  const amount = (bytes: number) => `${mib(bytes)} of ${mib(source.bytes)} MiB`;
  const report = progressReporter(transfer, bytes => `sending ${name}: ${amount(bytes)}`, source.bytes);
  let offset = 0;
  let arrived = 0;
  const onLine = (line: string, stream: string) => stream === 'stdout' && report((arrived = Number(line)));
  const rest = async () => {
    arrived = offset = Math.min(Number((await find(transfer)).stdout) || 0, source.bytes);
    if (offset > 0) log(`sending ${name}: resuming at ${amount(offset)}`);
    const args = [sha256, 'receive', String(offset), String(source.bytes)];
    return {args, input: await source.open(offset), idleTimeoutMs: stallMs, onLine};
  };
  const send = async (): Promise<RunResult> => {
    const before = arrived;
    try {
      return await remote.run(SCRIPTS.stage, rest);
    } catch (error) {
      // A link that drops again and again still gets the file there, as long as each connection adds to it.
      if (isUnreachable(error) && arrived > before) return send();
      if (!isStall(error)) throw error;
      const problem = `sending ${name} stalled at ${amount(arrived)}: nothing arrived for ${formatDuration(stallMs)}.`;
      throw new UserError(`${remote.where}: ${problem} Check the network. The next apply continues from there.`);
    }
  };

  let result = await send();
  // A power cut can damage the part that was kept. The host has now removed it.
  if (result.exitCode === WRONG_CHECKSUM && offset > 0) result = await send();
  if (result.exitCode !== 0)
    throw new UserError(`${remote.where}: cannot store ${name}: ${lastLines(result.stderr, 1)}`);
}

/** For a source that cannot seek. */
export function skipBytes(stream: Readable, count: number): Readable {
  async function* rest() {
    let toSkip = count;
    for await (const chunk of stream as AsyncIterable<Uint8Array>) {
      if (chunk.length > toSkip) yield chunk.subarray(toSkip);
      toSkip = Math.max(0, toSkip - chunk.length);
    }
  }
  return Readable.from(rest(), {objectMode: false});
}

function find({remote, sha256}: Transfer): Promise<RunResult> {
  return remote.run(SCRIPTS.stage, async () => ({args: [sha256, 'find']}));
}

/** Many hosts share one log, so each reports only every tenth of its file, or every minute if that is sooner. */
function progressReporter({clock, log}: Transfer, describe: (bytes: number) => string, total = ASSUMED_BYTES) {
  let last = {at: clock.now(), bytes: 0};
  return (bytes: number) => {
    const intervalMs = Math.abs(bytes - last.bytes) >= total / 10 ? MIN_REPORT_INTERVAL_MS : MAX_REPORT_INTERVAL_MS;
    if (clock.now() - last.at < intervalMs) return;
    last = {at: clock.now(), bytes};
    log(describe(bytes));
  };
}
