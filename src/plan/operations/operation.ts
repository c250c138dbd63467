/**
 * What a request does to its targets. Shared code reads these properties, never the name. Each provider that supports
 * an operation has a file of the same name with its diff and its steps.
 */
export interface Operation<Name extends string = string> {
  /** The value of the input `operation`. With two dashes in front, it is the flag. */
  name: Name;
  /** The flag's help. The default operation has no flag. */
  flagHelp?: string;
  /** For an operation that takes a value. The command line also accepts values outside `pattern`, such as paths. */
  parameter?: {name: string; pattern: RegExp; expected: string};
  /** The value of `parameter` in one request. */
  argument?: string;
  /** The imperative that titles a request: `Restart lab/gpu`. */
  verb: string;
  /**
   * What the targets are once it has run. `as-file`: as the pools file asks. `as-backup`: as in a backup, which
   * may lack some of what the file asks. `removed`: gone. `unchanged`: configured as before, so a pull request's
   * changes remain pending.
   */
  leavesTargets: 'as-file' | 'as-backup' | 'removed' | 'unchanged';
  /** Whether a target may be one node, `cluster/pool/node`. */
  acceptsNodes: boolean;
  /** Whether the target must be exactly one whole cluster. */
  needsOneCluster?: boolean;
  /** Its changes to a cluster wait for a window together, and do not pause when it closes. */
  isIndivisible?: boolean;
}
