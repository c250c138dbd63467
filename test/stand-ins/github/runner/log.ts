// A job's log, processed as actions/runner does it: workflow commands are executed and secrets are masked.
export interface Command {
  name: string;
  properties: Record<string, string>;
  data: string;
}

export interface Annotation {
  level: string;
  message: string;
  title?: string;
  file?: string;
  line?: number;
  col?: number;
}

const KNOWN = new Set(
  `add-mask add-matcher add-path debug echo endgroup error group notice remove-matcher save-state set-env set-output
  stop-commands warning`.split(/\s+/),
);
const DATA_ESCAPES = /%(0D|0A|25)/g;
const PROPERTY_ESCAPES = /%(0D|0A|25|3A|2C|3B|5D)/g;

/** `::name a=b,c=d::data` after leading space only, or the older `##[name a=b;c=d]data` anywhere in the line. */
function parseCommand(line: string, isKnown: (name: string) => boolean): Command | undefined {
  const forms = [
    [/^\s*::([^ ]*?)(?: (.*?))?::(.*)$/s, ','],
    [/##\[([^ \]]*)(?: ([^\]]*))?\](.*)$/s, ';'],
  ] as const;
  for (const [form, separator] of forms) {
    const [, name, list = '', data] = form.exec(line) ?? [];
    if (name === undefined || !isKnown(name)) continue;
    const pairs = list.split(separator).flatMap(pair => {
      const [, key, value] = /^\s*([^=]+)=(.+)$/s.exec(pair) ?? [];
      return key ? [[key, value!.replace(PROPERTY_ESCAPES, decodeURIComponent)]] : [];
    });
    return {name, properties: Object.fromEntries(pairs), data: data!.replace(DATA_ESCAPES, decodeURIComponent)};
  }
  return undefined;
}

export class JobLog {
  /** What the steps wrote. */
  raw = '';
  /** What a reader of the run sees. A mask hides only what comes after it. */
  shown = '';
  readonly commands: Command[] = [];
  readonly annotations: Annotation[] = [];
  readonly masks: string[] = [];
  #hidden: string[] = [];
  #resumeToken: string | undefined;

  /** Masks the value and each of its lines, both as plain text and in the encodings that the runner masks. */
  addMask(value: string): void {
    if (!value.trim()) return;
    this.masks.push(value);
    const parts = [value, ...value.split(/[\r\n]+/).map(line => line.trim())].filter(Boolean);
    const forms = parts.flatMap(part => [
      part,
      Buffer.from(part).toString('base64'),
      JSON.stringify(part).slice(1, -1),
      encodeURIComponent(part),
    ]);
    this.#hidden = [...new Set([...this.#hidden, ...forms])].sort((a, b) => b.length - a.length);
  }

  mask(text: string): string {
    return this.#hidden.reduce((masked, secret) => masked.replaceAll(secret, '***'), text);
  }

  /** Processes one line, and returns the text shown for it, if any. */
  read(line: string): string | undefined {
    this.raw += `${line}\n`;
    const isKnown = (name: string) => (this.#resumeToken ? name === this.#resumeToken : KNOWN.has(name.toLowerCase()));
    const command = parseCommand(line, isKnown);
    const text = command ? this.#runCommand(command) : line;
    if (text === undefined) return undefined;
    const masked = this.mask(text);
    this.shown += `${masked}\n`;
    return masked;
  }

  #runCommand(command: Command): string | undefined {
    if (this.#resumeToken) return (this.#resumeToken = undefined);
    const {data, properties} = command;
    const name = command.name.toLowerCase();
    this.commands.push({...command, name});
    if (name === 'add-mask') this.addMask(data);
    if (name === 'stop-commands') this.#resumeToken = data;
    if (name === 'group' || name === 'endgroup') return `##[${name}]${data}`;
    if (!['error', 'warning', 'notice'].includes(name)) return undefined;
    const {title, file, line, col} = properties;
    this.annotations.push({
      ...{level: name, message: this.mask(data), ...(title && {title: this.mask(title)}), ...(file && {file})},
      ...(line && {line: Number(line)}),
      ...(col && {col: Number(col)}),
    });
    return `##[${name}]${data}`;
  }
}
