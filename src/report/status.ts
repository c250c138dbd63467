// The fleet view: a row for each node or node pool, and then whatever needs attention.
import {groupBy} from '../base/group-by.ts';
import {count} from '../base/text.ts';
import {targetOf, type Target} from '../config/target.ts';
import type {ResourceStatus, Status} from '../plan/cluster-client.ts';
import {backupStatusLines} from './backups.ts';
import {statusCostCell, statusCostLines} from './cost-words.ts';
import {blocks, clip, code, fenced, fit, section, table, text, type MarkdownOptions} from './markdown.ts';
import {columns, paragraphs, type Paint} from './terminal.ts';
import {warningLines, warningsMarkdown} from './warnings.ts';

type Row = ResourceStatus & {target: Target};

interface Column {
  title: string;
  cell: (row: Row) => string | number | null | undefined;
  /** If given, the column is left out unless a row needs it. */
  isNeededBy?: (row: Row) => unknown;
}

const COLUMNS: Column[] = [
  {title: 'Pool', cell: row => row.target},
  {title: 'Name', cell: row => row.name},
  {title: 'State', cell: row => row.state},
  {title: 'Version', cell: row => row.version},
  {title: 'Machine', cell: row => row.machine},
  {title: 'Nodes', cell: row => row.nodes ?? '?', isNeededBy: row => row.nodes !== 1},
  {title: 'Accelerators', cell: row => row.accelerators},
  {title: 'In use', cell: row => row.usage?.inUse, isNeededBy: row => row.usage},
  {title: 'Free', cell: row => row.usage?.free, isNeededBy: row => row.usage},
  {title: 'Driver', cell: row => row.driver, isNeededBy: row => row.driver},
  {title: 'Cost', cell: statusCostCell, isNeededBy: statusCostCell},
];

/** A comment is too narrow for it, and has the remarks above its table instead. */
const HEALTH: Column = {title: 'Health', cell: healthOf, isNeededBy: healthOf};

const REMARKS: {title: string; isFault?: true; of: (row: Row) => (string | undefined)[]}[] = [
  {
    title: 'Unhealthy',
    isFault: true,
    of: row => [row.maintenance === undefined ? row.reason : undefined, ...(row.findings ?? [])],
  },
  {title: 'Reboot due', of: row => [row.rebootDue]},
  {title: 'In maintenance', of: row => [row.maintenance]},
];

export function statusMarkdown(status: Status, {footer, ...limit}: MarkdownOptions = {}): string {
  const rows = rowsOf(status).sort((a, b) => Number(a.healthy) - Number(b.healthy));
  const [head = [], ...body] = cellsOf(rows, COLUMNS);
  const cells = body.map(row => row.map((cell, index) => (index < 2 ? code : text)(clip(cell, 200))));
  const remarks = remarksOf(rows).map(({title, items}) => ({
    title,
    lines: items.map(({target, name, remark}) => `${code(target)} ${code(name)}: ${text(clip(remark, 500))}`),
  }));
  return fit(limit, maxItems =>
    blocks(
      `### Node pool status: ${healthTally(rows)}`,
      ...status.errors.slice(0, maxItems).map(error => `**Could not be read:**\n${fenced(clip(error, 4000))}`),
      ...totalLines(rows).slice(0, maxItems).map(text),
      ...remarks.map(({title, lines}) => section(title, lines, maxItems)),
      rows.length > 0 && table(head, cells, maxItems),
      ...status.clusters.flatMap(backupStatusLines).slice(0, maxItems).map(text),
      warningsMarkdown({warnings: warningsOf(status)}, maxItems),
      footer,
    ),
  );
}

/** Renders everything except the errors, which go to stderr. */
export function statusText(status: Status, paint: Paint): string {
  const rows = rowsOf(status);
  const [titles = [], ...body] = cellsOf(rows, [...COLUMNS, HEALTH]);
  const [head = '', ...lines] = columns([titles.map(title => title.toUpperCase()), ...body]);
  const painted = lines.map((line, index) => paint(line, rows[index]?.healthy ? undefined : 'yellow'));
  return paragraphs(
    rows.length > 0 ? [head, ...painted] : [],
    remarksOf(rows).flatMap(({title, isFault, items}) =>
      items.map(({target, name, remark}) => paint(`${title} ${target} ${name}: ${remark}`, isFault && 'yellow')),
    ),
    status.clusters.flatMap(backupStatusLines).map(line => paint(line)),
    warningLines({warnings: warningsOf(status)}, paint),
    rows.length > 0 ? [...totalLines(rows).map(line => paint(line)), paint(`${healthTally(rows)}.`, 'bold')] : [],
  );
}

function rowsOf({clusters}: Status): Row[] {
  return clusters.flatMap(({cluster, resources}) =>
    resources.map(resource => ({...resource, target: targetOf({cluster, pool: resource.pool})})),
  );
}

const warningsOf = ({clusters}: Status) => clusters.flatMap(cluster => cluster.warnings);

/** The titles, and then each row's cells. */
function cellsOf(rows: readonly Row[], all: readonly Column[]): string[][] {
  const shown = all.filter(({isNeededBy}) => !isNeededBy || rows.some(isNeededBy));
  return [shown.map(({title}) => title), ...rows.map(row => shown.map(({cell}) => String(cell(row) ?? '')))];
}

function healthOf({findings = [], rebootDue, maintenance, driver, healthy}: Row): string | undefined {
  const words = [
    maintenance !== undefined && 'maintenance',
    findings.length > 0 && count(findings.length, 'finding'),
    rebootDue !== undefined && 'reboot due',
  ];
  // Without a driver's version, no GPU was checked.
  return words.filter(Boolean).join(', ') || (driver !== undefined && healthy ? 'ok' : undefined);
}

function remarksOf(rows: readonly Row[]) {
  return REMARKS.map(({of, ...kind}) => ({
    ...kind,
    items: rows.flatMap(row => of(row).flatMap(remark => (remark ? [{...row, remark}] : []))),
  }));
}

/** `4 of 5 healthy, 1 in maintenance` */
function healthTally(rows: readonly Row[]): string {
  const inService = rows.filter(row => row.maintenance === undefined);
  const away = rows.length - inService.length;
  const tally = `${inService.filter(row => row.healthy).length} of ${inService.length} healthy`;
  return away > 0 ? `${tally}, ${away} in maintenance` : tally;
}

const totalLines = (rows: readonly Row[]) => [...usageLines(rows), ...statusCostLines(rows)];

/** `H100: 16 in use, 8 free.` for each kind of accelerator. */
function usageLines(rows: readonly Row[]): string[] {
  const known = rows.filter(({usage}) => usage && usage.inUse + usage.free > 0);
  return [...groupBy(known, row => row.accelerators?.replace(/^[\d,]+ /, '') ?? 'Accelerators')].map(
    ([kind, group]) => {
      const sum = (among: Row[], key: 'inUse' | 'free') => among.reduce((all, row) => all + (row.usage?.[key] ?? 0), 0);
      const usable = group.filter(row => row.healthy && row.maintenance === undefined);
      const idle = sum(group, 'free') - sum(usable, 'free');
      const rest = idle > 0 ? `, ${idle} idle on nodes that are unhealthy or in maintenance` : '';
      return `${kind}: ${sum(group, 'inUse')} in use, ${sum(usable, 'free')} free${rest}.`;
    },
  );
}
