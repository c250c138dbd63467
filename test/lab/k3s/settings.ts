import {readConfigFiles} from './config-files.ts';
import {DEFAULT_DATA_DIR, read} from './files.ts';
import type {Flag} from './flags.ts';
import {log} from './log.ts';
import {retry} from './retry.ts';

const TRUE = /^(1|t|T|true|TRUE|True)$/;
const FALSE = /^(0|f|F|false|FALSE|False)$/;

export class UsageError extends Error {}

/** A command's settings: the config files, then the command line, and the environment for what neither sets. */
export class Settings {
  /** The config files as flags, followed by the command line. */
  readonly args: string[];
  readonly operands: string[] = [];
  private readonly flags: readonly Flag[];
  private readonly values = new Map<string, string[]>();

  constructor(
    flags: readonly Flag[],
    commandLine: readonly string[],
    {readsConfig = true, skipsUnknownKeys = true} = {},
  ) {
    this.flags = flags;
    this.parse(commandLine);
    const configFile = this.text('config') || '/etc/rancher/k3s/config.yaml';
    this.args = [...(readsConfig ? this.argsFromConfig(configFile, skipsUnknownKeys) : []), ...commandLine];
    this.parse(this.args);
  }

  get dataDir(): string {
    return this.text('data-dir') || DEFAULT_DATA_DIR;
  }

  list(name: string): string[] {
    const fromEnvironment = process.env[this.find(name)?.variable ?? ''];
    return this.values.get(name) ?? (fromEnvironment ? [fromEnvironment] : []);
  }

  /** For list flags that k3s also accepts as comma-separated values. */
  items(name: string): string[] {
    return this.list(name).flatMap(value => value.match(/[^,\s]+/g) ?? []);
  }

  text(name: string): string {
    return this.list(name).at(-1) ?? '';
  }

  isOn(name: string): boolean {
    return TRUE.test(this.text(name));
  }

  /** Turns a flag such as kubelet-arg into arguments for that component. */
  componentArgs(name: string): string[] {
    return this.list(name).map(arg => `--${arg.replace(/^-+/, '')}`);
  }

  /** Reads a token. The `-file` flag takes precedence over the value. */
  async secret(name: 'token' | 'agent-token'): Promise<string> {
    const file = this.text(`${name}-file`);
    return file ? retry(`Waiting for ${file} to be available`, 2000, () => read(file).trim()) : this.text(name);
  }

  private find(name: string): Flag | undefined {
    return this.flags.find(flag => flag.name === name || flag.aliases.includes(name));
  }

  /** A server skips an unknown key. An agent passes it on as a flag, and an unknown flag is an error. */
  private argsFromConfig(file: string, skipsUnknownKeys: boolean): string[] {
    return [...readConfigFiles(file)].flatMap(([key, values]) => {
      if (this.find(key) || !skipsUnknownKeys) return values.map(value => `--${key}=${value}`);
      log('warning', `Unknown flag --${key} found in config.yaml, skipping\n`);
      return [];
    });
  }

  private parse(args: readonly string[]): void {
    this.values.clear();
    this.operands.length = 0;
    const rest = [...args];
    for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
      const [, name, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
      if (!name) {
        this.operands.push(arg);
        continue;
      }
      const flag = this.find(name);
      if (!flag) throw new UsageError(`flag provided but not defined: -${name}`);
      const value = attached ?? (flag.kind === 'switch' ? 'true' : rest.shift());
      if (value === undefined) throw new UsageError(`flag needs an argument: -${name}`);
      if (flag.kind === 'switch' && !TRUE.test(value) && !FALSE.test(value)) {
        throw new UsageError(`invalid boolean value "${value}" for -${name}: parse error`);
      }
      this.values.set(flag.name, [...(this.values.get(flag.name) ?? []), value]);
    }
  }
}
