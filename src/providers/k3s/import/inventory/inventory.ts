// The clusters in another tool's inventory. Messages about an inventory never quote a value, as any may be a secret.
import {UserError} from '../../../../base/errors.ts';
import type {SshTarget} from '../../../../config/host.ts';

export interface InventoryHost {
  target: SshTarget;
  /** `servers`, or the name of its pool of agents. */
  pool: string;
  /** The tool's SSH key and sudo password. An import uses them to connect, and writes neither to the pools file. */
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
  /** The name in the inventory. */
  name: string;
  hosts: InventoryHost[];
  apiAddress?: string;
}

export interface Inventory {
  tool: 'skypilot' | 'ansible';
  clusters: InventoryCluster[];
  /** Notes on what cannot be imported. */
  notes: string[];
}

/** The pool for agents that the inventory puts in no group. */
export const WORKERS = 'workers';

/** A placeholder for the part of a value that only Ansible can evaluate. */
export const UNKNOWN = '\u{fffd}';

export function dynamicInventoryError(path: string): UserError {
  const hint = 'Import the output of "ansible-inventory --list --yaml" instead.';
  return new UserError(
    `${path} is not a static inventory in YAML or INI, and nodepool runs no script or plugin. ${hint}`,
  );
}
