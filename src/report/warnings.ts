// What a plan, a result or a status must mention besides its changes: findings, skipped nodes and warnings.
import {targetOf} from '../config/target.ts';
import type {HealthFinding, Skipped} from '../plan/plan.ts';
import {blocks, clip, code, section, text} from './markdown.ts';
import type {Paint} from './terminal.ts';

interface Concerns {
  findings?: readonly HealthFinding[];
  skipped?: readonly Skipped[];
  warnings?: readonly string[];
}

export function warningsMarkdown({findings = [], skipped = [], warnings = []}: Concerns, maxItems: number): string {
  const about = (each: Skipped | HealthFinding, what: string) =>
    `${code(targetOf(each))} ${code(each.resource)}: ${text(clip(what, 1000))}`;
  const skips = (isHeldBack: boolean) =>
    skipped.filter(each => isHeldBack === Boolean(each.heldBack)).map(each => about(each, describeSkip(each)));
  return blocks(
    section(
      'Unhealthy',
      findings.map(each => about(each, each.problem)),
      maxItems,
    ),
    section('Held back', skips(true), maxItems),
    section('Skipped', skips(false), maxItems),
    section(
      warnings.length === 1 ? 'Warning' : 'Warnings',
      warnings.map(warning => text(clip(warning, 1000))),
      maxItems,
    ),
  );
}

export function warningLines({findings = [], skipped = [], warnings = []}: Concerns, paint: Paint): string[] {
  return [
    ...findings.map(each => `Unhealthy ${targetOf(each)} ${each.resource}: ${each.problem}`),
    ...skipped.map(
      each => `${each.heldBack ? 'Held back' : 'Skipped'} ${targetOf(each)} ${each.resource}: ${describeSkip(each)}`,
    ),
    ...warnings.map(warning => `Warning: ${warning}`),
  ].map(line => paint(line, 'yellow'));
}

function describeSkip({heldBack, reason}: Skipped): string {
  return heldBack ? `${heldBack}. Reason: ${reason}` : reason;
}
