import {z} from 'zod';
import {expecting, text} from './values.ts';
import type {Field} from './yaml/field.ts';

/** Names become label values, file names and parts of branch names, so they are DNS labels. */
export const NAME = /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/;
const NAME_RULE = 'up to 63 lower-case letters, digits and dashes, with no dash at either end';

/** Words that would be ambiguous in a target or a comment command. */
export const RESERVED_NAMES = ['servers', 'pod', 'pool', 'approve', 'stop', 'status', 'kubeconfig', 'help', 'unlock'];

export const name = text(`a name of ${NAME_RULE}`, NAME);

/** The key of a cluster or pool, for the JSON Schema. `namedEntries` checks the same rule with better messages. */
export const nameKey = z.string().regex(NAME, expecting(NAME_RULE));

/** The clusters or pools of a mapping. */
export function namedEntries(field: Field, kind: 'cluster' | 'pool'): [name: string, value: Field][] {
  const entries = field.entries();
  for (const [key, value] of entries) {
    const subject = `${JSON.stringify(key.slice(0, 80))} cannot name a ${kind}`;
    if (!NAME.test(key)) value.problem(`${subject}. Use ${NAME_RULE}.`, 'key');
    if (RESERVED_NAMES.includes(key)) value.problem(`${subject}, as commands use that word. Choose another.`, 'key');
  }
  checkRenames(entries, kind);
  return entries;
}

function checkRenames(entries: [string, Field][], kind: string): void {
  const taken = new Set(entries.map(([key]) => key));
  for (const [, value] of entries) {
    const field = value.at('renamedFrom');
    const old = name.safeParse(field.value).data;
    if (old === undefined) continue;
    if (taken.has(old) || RESERVED_NAMES.includes(old)) {
      field.problem(`"${old}" is still in use as the name or old name of a ${kind}. Remove one of the two.`);
    }
    taken.add(old);
  }
}

export const renamedFrom = name.optional().describe('Its former name, so that a rename deletes nothing.');

/** Derives a valid name from other text, such as the name of a folder or of another tool's pool. */
export function nameFrom(source: string, taken: readonly string[] = []): string {
  const plain = source.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  const stem = plain.slice(0, 58).replace(/^-|-$/g, '') || 'default';
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? stem : `${stem}-${number}`;
    if (!taken.includes(candidate) && !RESERVED_NAMES.includes(candidate)) return candidate;
  }
}
