// What a host reports about its NVIDIA GPUs.
import {z} from 'zod';
import {first, line, present} from './fact-lines.ts';

const MAX_TEXT = 200;

/** One card's answers by `--query-gpu` field. A field that its driver does not know is absent. */
export type GpuCard = Partial<Record<string, string>>;

export interface GpuFacts {
  /** The model name of each GPU that answers. */
  gpus: string[];
  /** nvidia-smi's error. Some GPUs may answer all the same. */
  gpuFault?: string;
  /** nvidia-smi did not answer in time. */
  gpuHung: boolean;
  /** The most GPUs that an apply has seen on the host. */
  recordedGpus?: number;
  /** Undefined without nvidia-smi. */
  nvidia?: {
    cards: GpuCard[];
    /** How many PCI devices are bound to NVIDIA's driver. */
    devices: number;
    /** The Xids of this boot, each with its PCI address. Undefined if the kernel log cannot be read. */
    xids?: {address: string; code: number}[];
  };
}

export const GPU_LINES = {
  gpu: z.array(z.string()).max(1024).default([]),
  'gpu-fields': first(z.string()).optional(),
  'gpu-exit': first(line).optional(),
  'gpu-hung': present,
  'gpu-record': first(z.string()).default(''),
  'gpu-device': z.array(line).default([]),
  xid: z.array(z.string()).default([]),
  'kernel-log': present,
};

type GpuReport = z.output<z.ZodObject<typeof GPU_LINES>>;

export function gpuFactsOf(report: GpuReport): GpuFacts {
  const fields = report['gpu-fields']?.split(',') ?? [];
  const failed = (report['gpu-exit'] ?? '0') !== '0';
  const lines = report.gpu.filter(Boolean);
  const isCard = (text: string) => (fields.length === 1 ? !failed : /^\d+, /.test(text));
  const rows = lines.filter(isCard).map(text => cardOf(fields, text));
  // After a failure each card is asked again, so it may have answered twice.
  const cards = [...new Map(rows.map((card, at) => [card.index ?? at, card])).values()];
  const error = lines.find(text => !isCard(text)) ?? `exit code ${report['gpu-exit']}`;
  const hasNvidiaSmi = fields.length > 0 || report['gpu-hung'];
  return {
    // A card that has failed has an error in brackets for its name.
    gpus: cards.flatMap(({name}) => (name && !name.startsWith('[') ? name : [])),
    gpuFault: failed ? error.slice(0, MAX_TEXT) : undefined,
    gpuHung: report['gpu-hung'],
    recordedGpus: /^\d{1,3}$/.test(report['gpu-record']) ? Number(report['gpu-record']) : undefined,
    nvidia: hasNvidiaSmi
      ? {
          cards,
          devices: report['gpu-device'].length,
          xids: report['kernel-log'] ? report.xid.flatMap(xidOf) : undefined,
        }
      : undefined,
  };
}

/** The name comes last, so a comma in it shifts no other field. */
function cardOf(fields: readonly string[], text: string): GpuCard {
  const values = text.split(', ');
  const valueAt = (at: number) => (at === fields.length - 1 ? values.slice(at).join(', ') : values[at]);
  return Object.fromEntries(fields.map((field, at) => [field, valueAt(at)?.slice(0, MAX_TEXT)]));
}

/** `(PCI:0000:05:00): 79`. Older drivers leave out `PCI:`. */
function xidOf(text: string): {address: string; code: number}[] {
  const [, address, code] = /^\((?:PCI:)?([0-9a-f:]{7,16})[^)]*\): (\d{1,4})$/i.exec(text) ?? [];
  return address ? [{address: address.toLowerCase(), code: Number(code)}] : [];
}

/** The driver's files were updated, and the kernel still runs the old module. */
export function hasDriverMismatch({gpuFault}: GpuFacts): boolean {
  return gpuFault?.includes('Driver/library version mismatch') ?? false;
}

export function driverOf({nvidia}: GpuFacts): string | undefined {
  return nvidia?.cards.map(card => card.driver_version).find(version => /^[\d.]+$/.test(version ?? ''));
}
