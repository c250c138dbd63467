// Queries on git history. Merges and diffs are computed by the real git, and cached.
import {spawnSync} from 'node:child_process';
import {Objects} from './objects.ts';

export interface FileChange {
  sha: string;
  filename: string;
  previous_filename?: string;
  status: string;
  additions: number;
  deletions: number;
}

const STATUSES: Record<string, string> = {A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed'};

export class Git extends Objects {
  readonly #outputCache = new Map<string, string | undefined>();

  /** Returns git's output, or undefined if it exits with code 1, which means "no". */
  run(...args: string[]): string | undefined {
    const key = args.join(' ');
    if (!this.#outputCache.has(key)) {
      const env = {PATH: process.env.PATH, GIT_DIR: this.folder, GIT_CONFIG_NOSYSTEM: '1'};
      const {status, stdout, stderr, error} = spawnSync('git', args, {env, encoding: 'utf8', maxBuffer: 2 ** 28});
      if (status !== 0 && status !== 1) throw new Error(`git ${key}: ${error?.message ?? stderr}`);
      this.#outputCache.set(key, status === 0 ? stdout : undefined);
    }
    return this.#outputCache.get(key);
  }

  /** The commit and all its ancestors, nearest first. */
  ancestry(sha: string): Set<string> {
    const found = new Set([sha]);
    for (const each of found) for (const parent of this.commit(each).parents) found.add(parent);
    return found;
  }

  /** The commits of `head` that `base` lacks, oldest first. */
  between(base: string, head: string): string[] {
    const seen = this.ancestry(base);
    const visit = (sha: string): string[] => {
      if (seen.has(sha)) return [];
      seen.add(sha);
      return [...this.commit(sha).parents.flatMap(visit), sha];
    };
    return visit(head);
  }

  mergeBase(base: string, head: string): string | undefined {
    return this.ancestry(head).has(base) ? base : this.run('merge-base', base, head)?.trim();
  }

  /** The merged tree, or undefined if the two conflict. */
  mergeTree(ours: string, theirs: string): string | undefined {
    if (this.ancestry(theirs).has(ours)) return this.commit(theirs).tree;
    return this.run('merge-tree', '--write-tree', '--allow-unrelated-histories', ours, theirs)?.trim();
  }

  /** The tree of `tip` with the changes of `sha` undone. git before 2.40 takes no merge base, so one is built. */
  revertTree(tip: string, sha: string): string | undefined {
    const undone = this.commit(sha);
    const base = this.writeCommit({...undone, parents: []});
    const child = (of: string) => this.writeCommit({...undone, tree: this.commit(of).tree, parents: [base]});
    return this.mergeTree(child(tip), child(undone.parents[0]!));
  }

  diff(from: string | undefined, to: string): FileChange[] {
    const start = from ?? this.editTree(undefined, []);
    const fields = this.run('diff-tree', '-r', '-z', '-M', '--raw', '--numstat', start, to)!.split('\0').reverse();
    const changes: FileChange[] = [];
    while (fields.at(-1)!.startsWith(':')) {
      const [, , before, after, letters] = fields.pop()!.split(' ');
      const status = STATUSES[letters![0]!]!;
      const previous = status === 'renamed' ? {previous_filename: fields.pop()} : {};
      const sha = status === 'removed' ? before! : after!;
      changes.push({...previous, sha, filename: fields.pop()!, status, additions: 0, deletions: 0});
    }
    for (const change of changes) {
      const [additions, deletions] = fields.pop()!.split('\t');
      Object.assign(change, {additions: Number(additions) || 0, deletions: Number(deletions) || 0});
      if (change.previous_filename) fields.length -= 2;
    }
    return changes;
  }
}
