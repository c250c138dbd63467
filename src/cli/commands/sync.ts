import {existsSync, mkdirSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname, resolve} from 'node:path';
import type {Command} from 'commander';
import pLimit from 'p-limit';
import {exclusionsFor} from '../../access/runner/ignored.ts';
import {sync, type Transfer} from '../../access/runner/rsync.ts';
import type {CommandRunner} from '../../access/runner/runner.ts';
import {allOrThrow, briefMessageOf, UserError} from '../../base/errors.ts';
import {addExecFlags, runOnTarget, TARGET_HELP, type ExecFlags} from '../exec/run.ts';
import {onlyRunner} from '../exec/target.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

const MAX_PARALLEL_TRANSFERS = 8;

/** A local path with a colon in it starts with `./`, `/` or `~`. */
function parseLocation(text: string): {target?: string; path: string} {
  const [, target, path = text] = /^(\w[-\w./]*):(.*)$/s.exec(text) ?? [];
  return {target, path};
}

/** Makes the path absolute, keeping the trailing slash that tells rsync to copy a folder's contents. */
function localPath(path: string): string {
  const absolute = resolve(path.replace(/^~(?=\/|$)/, homedir));
  return /(^|\/)\.{0,2}$/.test(path) ? absolute.replace(/\/?$/, '/') : absolute;
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, {recursive: true});
  } catch (error) {
    throw new UserError(`Cannot create the folder ${path}: ${briefMessageOf(error)}.`);
  }
}

export function addSync(program: Command, session: Session): void {
  addExecFlags(program.command('sync'))
    .description('copy files to or from nodes or a pod, with rsync')
    .argument('<from>', "[TARGET:]PATH; a trailing slash means the folder's contents")
    .argument('<to>', '[TARGET:]PATH')
    .addHelpText(
      'after',
      `${TARGET_HELP}\nAn upload excludes what .skyignore lists or, without that file, what git ignores.`,
    )
    .addHelpText(
      'after',
      examples(
        ['sync ./ lab/gpu:~/project', 'to every node of a pool'],
        ['sync lab/pod/default/trainer:/out/ results', 'from a pod'],
      ),
    )
    .action(async (fromText: string, toText: string, flags: ExecFlags) => {
      const [from, to] = [parseLocation(fromText), parseLocation(toText)];
      const target = from.target ?? to.target;
      if (target === undefined || (from.target && to.target) || !fromText || !toText) {
        throw new UserError(
          'One side must be TARGET:PATH and the other a local path, as in: sync ./ lab/gpu:~/project',
        );
      }
      const isUpload = to.target !== undefined;
      const [local, remote] = isUpload ? [localPath(from.path), to.path] : [localPath(to.path), from.path];
      if (isUpload && !existsSync(local)) throw new UserError(`There is no ${fromText} to copy.`);
      const transfer: Transfer = isUpload
        ? {direction: 'up', local, remote, exclusions: await exclusionsFor(local)}
        : {direction: 'down', local, remote};

      return runOnTarget(session, target, flags, async resolved => {
        const runners = isUpload ? resolved.runners : [onlyRunner(resolved, target, 'A download')];
        if (!isUpload) makeFolder(dirname(local));
        await syncAll(session, runners, transfer, flags.parallel);
        return 0;
      });
    });
}

/** At a terminal, each transfer in progress has a line of its own. */
async function syncAll(
  session: Session,
  runners: readonly CommandRunner[],
  transfer: Transfer,
  parallel = MAX_PARALLEL_TRANSFERS,
) {
  const [{output}, runtime, limit] = [session, session.runtime(), pLimit(parallel)];
  const running = new Map<CommandRunner, string>();
  const redraw = () =>
    output.setLiveView((paint, rows) => [...running].slice(0, rows).map(([{name}, text]) => paint(`${name}: ${text}`)));
  async function copy(runner: CommandRunner): Promise<void> {
    const onProgress = (text: string) => {
      running.set(runner, text);
      redraw();
    };
    await sync(runner, {...transfer, ...(output.canRedraw && {onProgress})}, runtime).finally(() => {
      running.delete(runner);
      redraw();
    });
    if (process.stderr.isTTY) runtime.log.info(runner.name, 'copied');
  }
  await allOrThrow(runners.map(runner => limit(copy, runner)));
}
