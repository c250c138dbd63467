import {targetOf} from '../config/target.ts';
import type {Status} from '../plan/cluster-client.ts';
import {backupStatusLines} from './backups.ts';
import {blocks, clip, code, fenced, fit, table, text, type MarkdownOptions} from './markdown.ts';
import {warningsMarkdown} from './plan-markdown.ts';
import {warningLines} from './plan-text.ts';
import {columns, paragraphs, type Paint} from './terminal.ts';

const COLUMNS = ['Pool', 'Name', 'State', 'Version', 'Machine', 'Nodes', 'Accelerators'];

function rowsOf({clusters}: Status): {healthy: boolean; cells: string[]}[] {
  return clusters.flatMap(({cluster, resources}) =>
    resources.map(({pool, name, state, healthy, version, machine, nodes, accelerators}) => {
      const target = targetOf({cluster, pool});
      return {healthy, cells: [target, name, state, version ?? '', machine, String(nodes ?? '?'), accelerators ?? '']};
    }),
  );
}

const warningsOf = ({clusters}: Status) => clusters.flatMap(cluster => cluster.warnings);

export function statusMarkdown(status: Status, {footer, ...limit}: MarkdownOptions = {}): string {
  const rows = rowsOf(status).sort((a, b) => Number(a.healthy) - Number(b.healthy));
  const healthy = rows.filter(row => row.healthy).length;
  const cells = rows.map(row => row.cells.map((cell, index) => (index < 2 ? code : text)(clip(cell, 200))));
  return fit(limit, maxItems =>
    blocks(
      `### Node pool status: ${healthy} of ${rows.length} healthy`,
      ...status.errors.slice(0, maxItems).map(error => `**Could not be read:**\n${fenced(clip(error, 4000))}`),
      rows.length > 0 && table(COLUMNS, cells, maxItems),
      ...status.clusters.flatMap(backupStatusLines).slice(0, maxItems).map(text),
      warningsMarkdown({skipped: [], warnings: warningsOf(status)}, maxItems),
      footer,
    ),
  );
}

/** Renders everything except the errors, which go to stderr. */
export function statusText(status: Status, paint: Paint): string {
  const rows = rowsOf(status);
  const [head = '', ...lines] = columns([COLUMNS.map(name => name.toUpperCase()), ...rows.map(row => row.cells)]);
  const painted = lines.map((line, index) => paint(line, rows[index]?.healthy ? undefined : 'yellow'));
  return paragraphs(
    rows.length > 0 ? [head, ...painted] : [],
    status.clusters.flatMap(backupStatusLines).map(line => paint(line)),
    warningLines({warnings: warningsOf(status)}, paint),
  );
}
