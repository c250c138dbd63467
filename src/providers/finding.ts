import {messageOf, UserError} from '../base/errors.ts';

export interface Finding {
  /** A cluster, `GitHub` or `policy`. */
  subject: string;
  check: string;
  /** `unchecked` means that the check could not run. Only `failed` fails the command. */
  state: 'ok' | 'warning' | 'failed' | 'unchecked';
  /** For a warning or a failure, it ends with how to fix it. */
  message: string;
}

export type CheckResult = Pick<Finding, 'state' | 'message'>;

export const ok = (message: string): CheckResult => ({state: 'ok', message});
export const warning = (message: string): CheckResult => ({state: 'warning', message});
export const failed = (message: string): CheckResult => ({state: 'failed', message});
export const unchecked = (message: string): CheckResult => ({state: 'unchecked', message});

/** For `catch`: turns a `UserError` into a failed check, and rethrows anything else. */
export function asFailure(error: unknown): CheckResult {
  if (error instanceof UserError) return failed(messageOf(error));
  throw error;
}

/** The problems or, if there are none, the result that says so. */
export function orElse(problems: readonly CheckResult[], otherwise: CheckResult): CheckResult[] {
  return problems.length > 0 ? [...problems] : [otherwise];
}

export function findingsOf(subject: string, results: Record<string, CheckResult | CheckResult[]>): Finding[] {
  return Object.entries(results).flatMap(([check, all]) => [all].flat().map(result => ({subject, check, ...result})));
}
