// The schemas of the values that a GKE cluster's keys take.
import {z} from 'zod';
import {DURATION, parseDuration} from '../../../base/duration.ts';
import {expecting, integer, listOf, mappingOf, oneOf, section, show, text, textAs} from '../../../config/values.ts';
import {findDevice, hintForUnknownDevice} from '../devices/catalogue.ts';

const MAX_NODES = 15_000;

export const RESOURCE = '[a-z](?:[-a-z0-9]{0,61}[a-z0-9])?';
export const PROJECT = '(?:[-a-z0-9.]{1,63}:)?[a-z0-9][-a-z0-9]{0,29}';
export const REGION = '[a-z]+-[a-z]+\\d+';
const RESERVATION = `(projects/${PROJECT}/reservations/)?${RESOURCE}(/reservationBlocks/${RESOURCE}(/reservationSubBlocks/${RESOURCE})?)?`;

export const matching = (what: string, pattern: string) => text(what, new RegExp(`^(?:${pattern})$`));
export const machineType = matching('a machine type, such as n2-standard-32', '[a-z][a-z0-9]*(-[a-z0-9]+){1,6}');

export const setOf = (item: z.ZodType<string>) =>
  listOf(item).refine(all => new Set(all).size === all.length, 'has a duplicate entry. Remove it.');

export const device = text('a device, such as v5p-128 or l4-1').transform((name, context) => {
  const found = findDevice(name.toLowerCase());
  if (!found) context.addIssue({code: 'custom', message: `cannot be ${show(name)}. ${hintForUnknownDevice(name)}`});
  return found ?? z.NEVER;
});

export const zones = setOf(matching('a zone, such as us-east5-a', `${REGION}-[a-z][a-z0-9]*`))
  .min(1, 'is empty. List a zone, or leave it out.')
  .optional()
  .describe("The zones of its nodes. Default: the cluster's.");

const reservation = matching(
  'NAME or projects/PROJECT/reservations/NAME, optionally followed by /reservationBlocks/BLOCK and /reservationSubBlocks/SUB',
  RESERVATION,
);

export const capacity = z
  .union(
    [
      z.enum(['on-demand', 'spot', 'preemptible', 'flex-start']),
      section({
        reservation: z
          .union(
            [reservation, setOf(reservation).min(1, 'is empty. Name one.')],
            expecting('a name, or a list of them'),
          )
          .describe(
            '`[projects/P/reservations/]NAME[/reservationBlocks/B[/reservationSubBlocks/S]]`, or a list to fill in order.',
          ),
      }),
    ],
    expecting('on-demand, spot, preemptible, flex-start or {reservation: NAME}'),
  )
  .optional()
  .describe(
    '`on-demand`, `spot`, `preemptible`, `flex-start` or `{reservation: NAME}`. Required with `device`; else on-demand.',
  );

const range = section({
  min: integer(0, MAX_NODES).optional().describe('The minimum number of nodes per zone. Default: 0.'),
  max: integer(1, MAX_NODES).optional().describe('The maximum number of nodes per zone.'),
  totalMin: integer(0, MAX_NODES).optional().describe('The minimum over all zones, in place of `min`. Default: 0.'),
  totalMax: integer(1, MAX_NODES).optional().describe('The maximum over all zones, in place of `max`.'),
}).transform(({min, max, totalMin, totalMax}, context) => {
  const refuse = (message: string) => (context.addIssue({code: 'custom', message}), z.NEVER);
  const isTotal = (totalMin ?? totalMax) !== undefined;
  if (isTotal && (min ?? max) !== undefined) return refuse('has limits per zone and in total. Keep one pair.');
  const [least, most] = [min ?? totalMin ?? 0, max ?? totalMax];
  const [minKey, maxKey] = isTotal ? ['totalMin', 'totalMax'] : ['min', 'max'];
  if (most === undefined) return refuse(`has no "${maxKey}". Write a whole number from 1 to ${MAX_NODES}.`);
  if (least > most) return refuse(`has a "${minKey}" above its "${maxKey}". Swap them.`);
  return isTotal ? {totalMin: least, totalMax: most} : {min: least, max: most};
});

export const nodes = z.union([integer(0, MAX_NODES), range], expecting('a number, or {min: 1, max: 20}'));

export const gigabytes = textAs('gigabytes from 10 to 65536, such as 200 or 200GB', source => {
  const size = Number(/^(\d{2,5}) ?(Gi?B?)?$/i.exec(source)?.[1]);
  return size >= 10 && size <= 65_536 ? size : undefined;
});

export const network = section({
  network: matching("a VPC network's name", RESOURCE).describe('An existing VPC network.'),
  subnetwork: matching("a subnetwork's name", RESOURCE).describe("Its subnetwork in the cluster's region."),
});

export const fallbackStep = section({
  capacity: capacity.describe("Default: the pool's."),
  zones: zones.describe("Default: the pool's."),
}).refine(step => step.capacity ?? step.zones, 'is empty. Give it a "capacity", "zones" or both.');

export const sharing = z.union(
  [
    z.literal('none'),
    section({
      strategy: oneOf('time-sharing', 'mps').describe('`time-sharing` or `mps`.'),
      clients: integer(2, 48).describe('How many containers may share one GPU.'),
    }),
  ],
  expecting('none, or {strategy: time-sharing, clients: 2}'),
);

export const placement = z.union(
  [
    z.enum(['compact', 'none']),
    section({
      policy: matching("a resource policy's name", RESOURCE).describe("A resource policy in the cluster's region."),
    }),
  ],
  expecting('compact, none or {policy: NAME}'),
);

export const kmsKey = matching(
  'none, or projects/PROJECT/locations/LOCATION/keyRings/RING/cryptoKeys/KEY',
  `none|projects/${PROJECT}/locations/[-a-z0-9]+/keyRings/[-\\w]{1,63}/cryptoKeys/[-\\w]{1,63}`,
);

/** In milliseconds. */
export const maxRunDuration = textAs('none, or a time from 30s to 120d, such as 12h', source => {
  const ms = parseDuration(source) ?? 0;
  if (source === 'none') return source;
  return ms >= 30_000 && ms <= 120 * 86_400_000 ? ms : undefined;
}).meta({pattern: `^none$|${DURATION.source}`});

export const resourceLabels = mappingOf(
  z
    .string()
    .regex(
      /^[a-z][-a-z0-9_]{0,62}$/,
      expecting('up to 63 lower-case letters, digits, "-" and "_", starting with a letter'),
    )
    .refine(key => !key.startsWith('goog-'), 'is one that Google sets itself. Remove it.'),
  z.preprocess(value => value ?? '', matching('up to 63 lower-case letters, digits, "-" and "_"', '[-a-z0-9_]{0,63}')),
);

export const sysctls = mappingOf(
  z.string().regex(/^[a-z]+(\.[-\w]+)+$/, expecting("a kernel parameter's name, such as net.core.somaxconn")),
  matching('a value, such as 4096', '[ -~]{1,200}'),
);
