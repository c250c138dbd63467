import type {z} from 'zod';
import {isRecord} from '../../base/json.ts';
import {didYouMean, list} from '../../base/text.ts';
import {ConfigError, type Problem} from '../problems.ts';
import type {YamlDocument} from './document.ts';
import type {Path} from './spans.ts';

/**
 * One value in a document that is being parsed. Each is validated separately and an invalid one is undefined, so
 * that parsing continues and every problem is reported at once.
 */
export class Field {
  readonly document: YamlDocument;
  readonly value: unknown;
  readonly path: Path;
  /** The enclosing cluster or pool, as messages name it, such as `lab/gpu`. */
  readonly #scope: string | undefined;
  readonly #problems: Problem[];

  private constructor(document: YamlDocument, value: unknown, path: Path, problems: Problem[], scope?: string) {
    this.document = document;
    this.value = value ?? undefined;
    this.path = path;
    this.#problems = problems;
    this.#scope = scope;
  }

  /** Returns the result of `read`, or throws all the problems that it reported. */
  static read<T>(document: YamlDocument, read: (root: Field) => T): T {
    const problems: Problem[] = [];
    const result = read(new Field(document, document.value, [], problems));
    if (problems.length > 0) throw new ConfigError(problems);
    return result;
  }

  at(...steps: Path): Field {
    const value = steps.reduce(childOf, this.value);
    return new Field(this.document, value, [...this.path, ...steps], this.#problems, this.#scope);
  }

  /** The same field, with messages about what is below it ending in `in <scope>`. */
  within(scope: string): Field {
    return new Field(this.document, this.value, this.path, this.#problems, scope);
  }

  get line(): number {
    return this.document.locate(this.path).line;
  }

  problem(message: string, part: 'key' | 'value' = 'value'): void {
    this.#problems.push({...this.document.locate(this.path, part), message});
  }

  parse<T>(schema: z.ZodType<T>): T | undefined {
    const result = schema.safeParse(this.value);
    for (const issue of result.error?.issues ?? []) this.#report(issue);
    return result.data;
  }

  /** Returns a mapping's valid keys. Those in `nested` are left for the caller to parse field by field. */
  keys<Shape extends Record<string, z.ZodType>, Nested extends keyof Shape = never>(
    shape: Shape,
    ...nested: Nested[]
  ): {[Key in Exclude<keyof Shape, Nested>]?: z.output<Shape[Key]>} {
    const valid: Record<string, unknown> = {};
    if (this.#isMapping()) {
      for (const [key] of this.entries()) if (!Object.hasOwn(shape, key)) this.unknownKey(key, Object.keys(shape));
      for (const [key, schema] of Object.entries(shape)) {
        const value = nested.some(name => name === key) ? undefined : this.at(key).parse(schema);
        if (value !== undefined) valid[key] = value;
      }
    }
    return valid as {[Key in Exclude<keyof Shape, Nested>]?: z.output<Shape[Key]>};
  }

  entries(): [key: string, value: Field][] {
    return this.#isMapping() ? Object.keys(this.value ?? {}).map(key => [key, this.at(key)]) : [];
  }

  items(): Field[] {
    if (Array.isArray(this.value)) return this.value.map((_item, index) => this.at(index));
    if (this.value !== undefined) this.problem(`${this.#subject()} must be a list: [a, b], or one "- item" per line.`);
    return [];
  }

  unknownKey(key: string, known: readonly string[]): void {
    const parent = this.#subject();
    const where = parent === 'the file' ? '' : ` in ${parent}`;
    const hint = /password|token|secret|identity|private/i.test(key)
      ? ' The file holds no secret: credentials are inputs of the Action, or NODEPOOL_* variables.'
      : didYouMean(key, known) || ` The keys here are ${list(known)}.`;
    this.at(key).problem(`unknown key ${JSON.stringify(key.slice(0, 80))}${where}.${hint}`, 'key');
  }

  #isMapping(): boolean {
    if (this.value === undefined || isRecord(this.value)) return true;
    this.problem(`${this.#subject()} must be a mapping: one "key: value" per line, indented below it.`);
    return false;
  }

  /** `"ssh.port" in lab/gpu`, or just `lab/gpu` for the scope itself. */
  #subject(): string {
    const depth = this.#scope ? scopeDepth(this.path, this.#scope) : 0;
    const keys = this.path.slice(depth).filter(step => typeof step === 'string');
    if (keys.length === 0) return this.#scope ?? 'the file';
    const name = `${typeof this.path.at(-1) === 'number' ? 'an item of ' : ''}${JSON.stringify(keys.join('.'))}`;
    return this.#scope ? `${name} in ${this.#scope}` : name;
  }

  #report(issue: z.core.$ZodIssue): void {
    const field = this.at(...issue.path.map(step => (typeof step === 'number' ? step : String(step))));
    // Of a union's alternatives, the one with the right type has the errors that are worth showing.
    const relevant = issue.code === 'invalid_union' && issue.errors.find(issues => !issues.some(isWrongType));
    if (relevant) {
      for (const inner of relevant) field.#report(inner);
    } else if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys) field.unknownKey(key, issue.message.split(' '));
    } else if (issue.code === 'invalid_key') {
      field.problem(`the key ${field.#subject()} ${issue.issues[0]?.message}`, 'key');
    } else {
      field.problem(`${field.#subject()} ${issue.message}`);
    }
  }
}

function isWrongType(issue: z.core.$ZodIssue): boolean {
  return issue.path.length === 0 && ['invalid_type', 'invalid_value', 'invalid_union'].includes(issue.code);
}

/** How many steps of a path lead to the scope: `clusters.lab`, `clusters.lab.servers` or `clusters.lab.pools.gpu`. */
function scopeDepth(path: Path, scope: string): number {
  if (!scope.includes('/')) return 2;
  return path[2] === 'pools' ? 4 : 3;
}

function childOf(value: unknown, step: string | number): unknown {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, step)
    ? Reflect.get(value, step)
    : undefined;
}
