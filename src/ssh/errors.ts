import {UserError} from '../base/errors.ts';

type SshFault =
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
  readonly kind: SshFault;
  /** The message without the host. */
  readonly reason: string;

  constructor(kind: SshFault, reason: string, where?: string, output?: string) {
    super(where === undefined ? reason : `${where}: ${reason}`, {output});
    this.kind = kind;
    this.reason = reason;
  }

  /** The same fault under a host's name. Hosts share connections, so the layers below do not know that name. */
  at(where: string): SshError {
    return new SshError(this.kind, this.reason, where, this.output);
  }
}

/** Whether the fault may pass by itself: the host is down, rebooting or cut off. */
export function isUnreachable(error: unknown): error is SshError {
  return error instanceof SshError && error.kind === 'unreachable';
}

/** The end of a program's output, where the cause of a failure usually is. */
export function lastLines(text: string, most = 10): string {
  return text.trim().slice(-2000).split(/\r?\n/).slice(-most).join('\n');
}
