// Schemas for the values that the facts script prints under one name, one a line.
import {z} from 'zod';

export const line = z.string().max(300);
export const first = <T>(item: z.ZodType<T, string>) => z.tuple([item], z.string()).transform(([value]) => value);
export const present = z.unknown().optional().transform(Boolean);
