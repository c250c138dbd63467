// `--reboot`: a rolling reboot of the hosts.
import {REBOOT} from '../../../plan/operations/reboot.ts';
import {rebootTask} from '../diff/reboots.ts';
import {restartNodes} from '../steps/restart-nodes.ts';
import {diffRestarts} from './diff-restarts.ts';
import type {K3sOperation} from './operation.ts';

export const reboot: K3sOperation = {
  operation: REBOOT,
  diff: input => diffRestarts(input, rebootTask),
  steps: () => [restartNodes],
};
