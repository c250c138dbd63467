import {UserError} from '../base/errors.ts';

type SshErrorKind =
  | 'unreachable'
  | 'host-key'
  | 'authentication'
  | 'settings'
  | 'forwarding'
  | 'forwarding-forbidden'
  | 'sudo-needs-password'
  | 'sudo-wrong-password'
  | 'sudo-withheld'
  | 'sudo-denied'
  | 'sudo-locked'
  | 'timeout'
  | 'output'
  | 'failed';

export class SshError extends UserError {
  override name = 'SshError';
  readonly kind: SshErrorKind;
  /** The message without the host. */
  readonly reason: string;

  constructor(kind: SshErrorKind, reason: string, where?: string, output?: string) {
    super(where === undefined ? reason : `${where}: ${reason}`, {output});
    this.kind = kind;
    this.reason = reason;
  }

  /** The same error, prefixed with a host's name. Hosts share connections, so lower layers do not know the name. */
  withHost(where: string): SshError {
    return new SshError(this.kind, this.reason, where, this.output);
  }
}

/** Whether the error may be transient: the host is down, rebooting or disconnected. */
export function isUnreachable(error: unknown): error is SshError {
  return error instanceof SshError && error.kind === 'unreachable';
}

/** The end of a program's output, where the cause of a failure usually is. */
export function lastLines(text: string, maxLines = 10): string {
  return text.trim().slice(-2000).split(/\r?\n/).slice(-maxLines).join('\n');
}
