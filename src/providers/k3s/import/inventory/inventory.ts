// What another tool's file says of its clusters. No message about such a file quotes a value, as any may be a secret.
import type {SshTarget} from '../../../../config/host.ts';

export interface InventoryHost {
  target: SshTarget;
  /** `servers`, or the name of its pool of agents. */
  pool: string;
  /** What that tool logs in and becomes root with. An import uses them for its look, and writes neither. */
  keyFile?: string;
  password?: string;
  /** The words of its k3s command line. */
  flags?: string[];
  /** Its config.yaml. */
  config?: Record<string, unknown>;
  /** Its registries.yaml. */
  registries?: Record<string, unknown>;
  version?: string;
}

export interface InventoryCluster {
  /** As that tool spells it. */
  name: string;
  hosts: InventoryHost[];
  apiAddress?: string;
}

export interface Inventory {
  tool: 'skypilot' | 'ansible';
  clusters: InventoryCluster[];
  /** What cannot be carried over. */
  notes: string[];
}

/** The pool of the agents that their tool does not group. */
export const WORKERS = 'workers';

/** Stands in a value for what only Ansible could work out. */
export const UNKNOWN = '\u{fffd}';

/** Whether a name, or a `name=value`, may be or hold a credential. */
export function looksSecret(text: string): boolean {
  return /token|secret(?!s-encryption)|pass(?!through)|credential|vault|(access|api|join)[-_]?key|\bauth$|:\/\/[^/]*@/i.test(
    text,
  );
}
