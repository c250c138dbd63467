import type {Field} from '../../../config/yaml/field.ts';
import {FIELDS, SHAPE_KEYS, statedValue} from '../fields/index.ts';
import {flagNameOf, flagOf} from '../gcloud/flags.ts';
import type {GkePool} from './pool.ts';

/** Flags that change gcloud's target, its account or its output. */
const GLOBAL_FLAGS =
  'access-token-file account async billing-project cluster configuration flags-file flatten format help ' +
  'impersonate-service-account location log-http project quiet region trace-token user-output-enabled verbosity zone';

/** In `extraArgs`, a flag that a key controls would create a node pool that the next plan wants to change. */
export function checkExtraArgs(field: Field, pool: GkePool): void {
  for (const [index, argument] of pool.extraArgs.entries()) {
    const problem = (text: string) => field.at(index).problem(`${flagOf(argument)} ${text}`);
    const hasFlag = ({flags}: {flags: string[]}) => flags.includes(flagNameOf(argument));
    const owner = SHAPE_KEYS.find(hasFlag) ?? FIELDS.find(each => hasFlag(each) && !each.allowedInExtraArgs);
    const stated = FIELDS.find(each => hasFlag(each) && statedValue(each, pool) !== undefined);
    if (owner) problem(`cannot be an extra argument. Use the key "${owner.key.split('.')[0]}".`);
    else if (stated) problem(`sets the same as the key "${stated.key}". Remove one of the two.`);
    if (GLOBAL_FLAGS.split(' ').includes(flagNameOf(argument))) problem('is not a setting of the pool. Remove it.');
  }
}
