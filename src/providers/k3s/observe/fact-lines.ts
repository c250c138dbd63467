// Schemas for the values that the facts script prints under one name, one a line.
import {z} from 'zod';

export const line = z.string().max(300);
export const first = <T>(item: z.ZodType<T, string>) => z.tuple([item], z.string()).transform(([value]) => value);
export const present = z.unknown().optional().transform(Boolean);

/** The script prints a file in base64, or else with a tab before each of its lines. */
export function fileText(printed: string): string {
  if (!printed.startsWith('\t')) return Buffer.from(printed, 'base64').toString();
  return `${printed.slice(1).replaceAll('\t', '\n')}\n`;
}
