import {messageOf, UserError} from '../base/errors.ts';

export interface Finding {
  /** A cluster, `GitHub` or `policy`. */
  subject: string;
  check: string;
  /** `unchecked` says nothing either way. Only `failed` fails the command. */
  state: 'ok' | 'warning' | 'failed' | 'unchecked';
  /** Unless all is well, it ends with the mend. */
  message: string;
}

export type CheckResult = Pick<Finding, 'state' | 'message'>;

export const ok = (message: string): CheckResult => ({state: 'ok', message});
export const warning = (message: string): CheckResult => ({state: 'warning', message});
export const failed = (message: string): CheckResult => ({state: 'failed', message});
export const unchecked = (message: string): CheckResult => ({state: 'unchecked', message});

/** For `catch`: a fault that the user can mend is a failure, and a bug stays a bug. */
export function asFailure(error: unknown): CheckResult {
  if (error instanceof UserError) return failed(messageOf(error));
  throw error;
}

/** The faults, or else the one line that says that there are none. */
export function orElse(faults: readonly CheckResult[], otherwise: CheckResult): CheckResult[] {
  return faults.length > 0 ? [...faults] : [otherwise];
}

export function findingsOf(subject: string, verdicts: Record<string, CheckResult | CheckResult[]>): Finding[] {
  return Object.entries(verdicts).flatMap(([check, all]) =>
    [all].flat().map(verdict => ({subject, check, ...verdict})),
  );
}
