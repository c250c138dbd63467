import {existsSync, mkdirSync} from 'node:fs';
import {homedir} from 'node:os';
import {dirname, resolve} from 'node:path';
import type {Command} from 'commander';
import pLimit from 'p-limit';
import {exclusionsFor} from '../../access/runner/ignored.ts';
import {sync, type Transfer} from '../../access/runner/rsync.ts';
import {allOrThrow, briefMessageOf, UserError} from '../../base/errors.ts';
import {addExecFlags, runOnTarget, TARGET_HELP, type ExecFlags} from '../exec/run.ts';
import {onlyRunner} from '../exec/target.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

const AT_ONCE = 8;

/** A local path with a colon in it starts with `./`, `/` or `~`. */
function parseEnd(text: string): {place?: string; path: string} {
  const [, place, path = text] = /^(\w[-\w./]*):(.*)$/s.exec(text) ?? [];
  return {place, path};
}

/** Absolute, with the last slash by which rsync tells a folder's contents from the folder. */
function localPath(path: string): string {
  const whole = resolve(path.replace(/^~(?=\/|$)/, homedir));
  return /(^|\/)\.{0,2}$/.test(path) ? whole.replace(/\/?$/, '/') : whole;
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, {recursive: true});
  } catch (error) {
    throw new UserError(`Cannot make the folder ${path}: ${briefMessageOf(error)}.`);
  }
}

export function addSync(program: Command, session: Session): void {
  addExecFlags(program.command('sync'))
    .description('copy files to or from nodes or a pod, with rsync')
    .argument('<from>', "[PLACE:]PATH; a last slash means the folder's contents")
    .argument('<to>', '[PLACE:]PATH')
    .addHelpText('after', `${TARGET_HELP}\nAn upload leaves out what .skyignore lists, or else what git ignores.`)
    .addHelpText(
      'after',
      examples(
        ['sync ./ lab/gpu:~/project', 'to every node of a pool'],
        ['sync lab/pod/default/trainer:/out/ results', 'from a pod'],
      ),
    )
    .action(async (fromText: string, toText: string, flags: ExecFlags) => {
      const [from, to] = [parseEnd(fromText), parseEnd(toText)];
      const place = from.place ?? to.place;
      if (place === undefined || (from.place && to.place) || !fromText || !toText) {
        throw new UserError('One side must be PLACE:PATH and the other a local path, as in: sync ./ lab/gpu:~/project');
      }
      const isUpload = to.place !== undefined;
      const [local, remote] = isUpload ? [localPath(from.path), to.path] : [localPath(to.path), from.path];
      if (isUpload && !existsSync(local)) throw new UserError(`There is no ${fromText} to copy.`);
      const transfer: Transfer = isUpload
        ? {direction: 'up', local, remote, exclusions: await exclusionsFor(local)}
        : {direction: 'down', local, remote};

      const runtime = session.runtime();
      return runOnTarget(session, place, flags, async found => {
        const runners = isUpload ? found.runners : [onlyRunner(found, place, 'A download')];
        if (!isUpload) makeFolder(dirname(local));
        const limit = pLimit(AT_ONCE);
        await allOrThrow(
          runners.map(async runner => {
            await limit(sync, runner, transfer, runtime);
            if (process.stderr.isTTY) runtime.log.info(runner.name, 'copied');
          }),
        );
        return 0;
      });
    });
}
