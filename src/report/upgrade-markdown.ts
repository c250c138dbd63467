// The scheduled upgrade's pull request.
import {list} from '../base/text.ts';
import {targetOf} from '../config/target.ts';
import type {VersionBump} from '../plan/cluster-client.ts';
import {blocks, code, table} from './markdown.ts';

export function upgradeTitle(cluster: string, bumps: readonly VersionBump[]): string {
  return `Upgrade ${cluster} to ${list([...new Set(bumps.map(({to}) => to))], {max: 2})}`;
}

export function upgradeMarkdown(bumps: readonly VersionBump[]): string {
  const rows = bumps.map(bump => {
    const notes = `[Release notes](<${new URL(bump.releaseNotes).href}>)`;
    return [code(targetOf(bump)), code(bump.from), code(bump.to), notes];
  });
  return blocks(
    table(['Target', 'From', 'To', 'Read first'], rows, 100),
    'The plan is in a comment below. Approve it there, and merge once it is applied.',
    'This pull request is refreshed when a newer version comes out, unless someone has pushed to it or started to ' +
      'apply it. Close it to skip this version.',
  );
}
