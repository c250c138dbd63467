import type {Duplex, Readable, Writable} from 'node:stream';

export interface RunningCommand {
  stdin: Writable;
  stdout: Readable;
  stderr: Readable;
  /** The exit code, or undefined if the connection was lost. Never rejects. */
  exited: Promise<number | undefined>;
  close(): void;
}

/** Somewhere that commands can run: an SSH host or a Kubernetes pod. */
export interface CommandRunner {
  /** The node's or the pod's name. */
  readonly name: string;
  /** Fails unless it can be reached. */
  check(): Promise<void>;
  /** Runs the program and arguments as they are, with no shell in between. */
  start(command: readonly string[]): Promise<RunningCommand>;
  /** Attaches this process's terminal to the command, or else to a shell. */
  attach(command: readonly string[]): Promise<number | undefined>;
  /** A TCP connection to a port on its loopback. */
  connect(port: number): Promise<Duplex>;
}
