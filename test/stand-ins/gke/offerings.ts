// The zones, machine types and GPUs that Compute Engine offers. Every zone of the stand-in has them all.
import {ensure} from './errors.ts';

const SIZES = '(2|4|8|12|16|24|32|48|64|96|128|192|384)';
const OFFERED = {
  zones: /^[a-z]+-[a-z]+\d+-[a-c]$/,
  machineTypes: new RegExp(
    `^(e2-(micro|small|medium)|(e2|n1|n2d?|n4|c3|c4a?|t2a|g2|g4|m1)-(standard|highmem|highcpu|megamem)-${SIZES}|a[234]x?-(high|mega|ultra|edge)gpu-(1|2|4|8|16)g(-nolssd)?|(ct\\w+|tpu7x?)-(hightpu|standard)-[148]t)$`,
  ),
  acceleratorTypes: /^nvidia-(l4|tesla-(t4|v100|a100)|a100-80gb|h100(-mega)?-80gb|h200-141gb|g?b200|rtx-pro-6000)$/,
};

export function isOffered(kind: keyof typeof OFFERED, name: string): boolean {
  return OFFERED[kind].test(name);
}

/** `zones.get`, `machineTypes.get` and `acceleratorTypes.get`. An unknown zone is a bad field for the last two. */
export function getOffering(path: string, zone: string, kind?: 'machineTypes' | 'acceleratorTypes', name?: string) {
  ensure(!kind || isOffered('zones', zone), `Invalid value for field 'zone': '${zone}'. Unknown zone.`);
  ensure(isOffered(kind ?? 'zones', name ?? zone), `The resource 'projects/${path}' was not found`, 404);
  return {name: name ?? zone};
}
