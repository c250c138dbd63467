// Evaluates Jinja expressions as Ansible does. The library walks a syntax tree over copied data: it generates no
// JavaScript, and a template is given no function that reaches a file, a process or the network.
import {isDeepStrictEqual} from 'node:util';
import {Environment, Interpreter} from '@huggingface/jinja';
import {dump} from 'js-yaml';
import {UNKNOWN} from './inventory.ts';
import type {JinjaNode} from './jinja-syntax.ts';

/** Returns a variable of this host or of another: undefined if it is not set, and with `UNKNOWN` for unknown parts. */
export type Lookup = (name: string, host?: string) => unknown;

type Value = ReturnType<Interpreter['evaluate']>;

const MAX_STEPS = 100_000;
const MAX_LENGTH = 1024 * 1024;
const CONSTANTS = {true: true, True: true, false: false, False: false, none: null, None: null};

/** The filters that Ansible adds, and those that the library lacks for some types. */
const FILTERS = new Map<unknown, (value: unknown, ...args: unknown[]) => unknown>([
  ['bool', value => /^(true|yes|on|1)$/i.test(printed(value))],
  ['ternary', (value, yes, no) => (valueOf(value).__bool__().value ? yes : no)],
  ['mandatory', value => value],
  ['string', printed],
  ['lower', value => printed(value).toLowerCase()],
  ['to_json', value => JSON.stringify(value)],
  ['to_yaml', value => dump(value)],
  ['to_nice_yaml', value => dump(value)],
]);

export function printed(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value);
}

/** Throws wherever a result would depend on something that is undefined or unknown. */
export class AnsibleInterpreter extends Interpreter {
  readonly #lookup: Lookup;
  #steps = 0;

  constructor(lookup: Lookup) {
    super();
    this.#lookup = lookup;
    for (const [name, value] of Object.entries(CONSTANTS)) this.global.set(name, value);
  }

  /** What a statement prints. Unlike an operand, this may be unknown in part. */
  output(node: JinjaNode): unknown {
    return plain(this.#evaluate(node, this.global));
  }

  override evaluate(node: JinjaNode | undefined, environment: Environment): Value {
    if (!node) return super.evaluate(node, environment);
    if (node.type === 'Evaluated') return node.value as Value;
    const value = this.#evaluate(node, environment);
    if (JSON.stringify(plain(value))?.includes(UNKNOWN)) throw new Error('unknown value');
    return value;
  }

  #evaluate(node: JinjaNode, environment: Environment): Value {
    if (++this.#steps > MAX_STEPS) throw new Error('too many steps');
    const value = this.#evaluateAsAnsible(node, environment) ?? super.evaluate(node, environment);
    const isLong = (typeof value.value === 'string' || Array.isArray(value.value)) && value.value.length > MAX_LENGTH;
    if (isLong) throw new Error('too long');
    return value;
  }

  /** Undefined where the library's behaviour is Ansible's. */
  #evaluateAsAnsible(node: JinjaNode, environment: Environment): Value | undefined {
    const {type, operand, object, operator, test} = node;
    if (type === 'Evaluated') return node.value as Value;
    const known = (each: JinjaNode | undefined) => plain(this.evaluate(each, environment));
    if (type === 'Identifier') {
      const local = environment.lookupVariable(String(node.value));
      return local.type === 'UndefinedValue' ? valueOf(this.#lookup(String(node.value))) : local;
    }
    if (type === 'MemberExpression' && object) {
      const keyOf = ({computed, property}: JinjaNode) => String(computed ? known(property) : property?.value);
      if (object.object?.value === 'hostvars') return valueOf(this.#lookup(keyOf(node), keyOf(object)));
      const container = this.#evaluate(object, environment);
      if (container.type === 'UndefinedValue') return container;
      if (typeof container.value === 'string' && container.value.includes(UNKNOWN)) throw new Error('unknown value');
      return super.evaluate({...node, object: evaluated(container)} as JinjaNode, environment);
    }
    if (type === 'TestExpression' && operand && /^(un)?defined$/.test(String(test?.value))) {
      const value = this.#evaluate(operand, environment);
      if (value.value === UNKNOWN) throw new Error('unknown value');
      return super.evaluate({...node, operand: evaluated(value)} as JinjaNode, environment);
    }
    // The library compares loosely, so that '' equals false, and compares lists by identity.
    if (operator?.value === '==' || operator?.value === '!=')
      return valueOf(isDeepStrictEqual(known(node.left), known(node.right)) === (operator.value === '=='));
    if (type === 'SelectExpression' && !this.evaluate(test, environment).__bool__().value) return valueOf('');
    return type === 'FilterExpression' ? this.#filter(node, environment) : undefined;
  }

  #filter({operand, filter}: JinjaNode, environment: Environment): Value | undefined {
    if (!operand || !filter) return undefined;
    const [name, args = []] = [(filter.callee ?? filter).value, filter.args];
    if (name === 'default' || name === 'd') {
      const [fallback = evaluated(valueOf('')), ifFalse] = args;
      const value = this.#evaluate(operand, environment);
      const flag = ifFalse?.type === 'KeywordArgumentExpression' ? (ifFalse.value as JinjaNode) : ifFalse;
      const isReplaced =
        value.type === 'UndefinedValue' || (this.evaluate(flag, environment).value && !value.__bool__().value);
      return isReplaced ? this.#evaluate(fallback, environment) : value;
    }
    const apply = FILTERS.get(name);
    const known = (each: JinjaNode) => plain(this.evaluate(each, environment));
    return apply && valueOf(apply(known(operand), ...args.map(known)));
  }
}

const evaluated = (value: Value): JinjaNode => ({type: 'Evaluated', value});

/** Every host shares one `groups`, which can list thousands of hosts. */
const converted = new WeakMap<object, Value>();

function valueOf(data: unknown): Value {
  if (typeof data !== 'object' || data === null) return new Environment().set('value', data);
  const value = converted.get(data) ?? new Environment().set('value', data);
  converted.set(data, value);
  return value;
}

function plain({value, type}: Value): unknown {
  if (type === 'UndefinedValue') throw new Error('undefined value');
  if (Array.isArray(value)) return value.map(plain);
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, item]) => [key, plain(item)]));
  return value ?? null;
}
