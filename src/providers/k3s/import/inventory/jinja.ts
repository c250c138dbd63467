// Renders a variable's template. What cannot be evaluated is marked with `UNKNOWN`, and the rest is kept.
import {UNKNOWN} from './inventory.ts';
import {AnsibleInterpreter, printed, type Lookup} from './jinja-interpreter.ts';
import {descendantsOf, parseTemplate, type JinjaNode} from './jinja-syntax.ts';

const FLAG = /(?<=^|\s)--[a-z][-a-z0-9]*/g;

/** A template that is a single expression gives that expression's value, which may be a list or a boolean. */
export function renderTemplate(text: string, lookup: Lookup): unknown {
  if (!/\{[{%#]/.test(text)) return text;
  const statements = parseTemplate(text);
  if (!statements) return markWords(text.replace(/\{[{%#].*?([}%#]\}|$)/gs, ` ${UNKNOWN} `)) + UNKNOWN;
  const interpreter = new AnsibleInterpreter(lookup);
  // After an assignment that could not be evaluated, any name may have a value that is not known here.
  let isStale = false;

  function render(node: JinjaNode): unknown[] {
    if (node.type === 'StringLiteral') return [node.value];
    if (node.type === 'Comment') return [];
    try {
      if (isStale) return [skip(node)];
      if (node.type === 'Set') return interpreter.output(node) === null ? [] : [UNKNOWN];
      if (node.type !== 'If') return [interpreter.output(node)];
      const holds = interpreter.evaluate(node.test, interpreter.global).__bool__().value;
      return (holds ? node.body : node.alternate)?.flatMap(render) ?? [];
    } catch {
      return [skip(node)];
    }
  }

  /** All that a statement might print, with each word marked, so that its settings are named and not imported. */
  function skip(node: JinjaNode): string {
    isStale ||= descendantsOf(node).some(each => each.type === 'Set');
    if (node.body) {
      const inside = [...node.body, ...(node.alternate ?? []), ...(node.defaultBlock ?? [])];
      const texts = inside.map(each => (each.body ? skip(each) : render(each).map(printed).join('')));
      return markWords(texts.join('')) || UNKNOWN;
    }
    return markWords(flagsIn(node).join(' ')) || UNKNOWN;
  }

  const parts = statements.flatMap(render);
  return parts.length === 1 ? parts[0] : parts.map(printed).join('');
}

/** The flags that an expression might print. Only one that may end its output can take a word that follows it. */
function flagsIn(expression: JinjaNode): string[] {
  const endings = endingsOf(expression);
  const flags = descendantsOf(expression).flatMap(node => {
    const text = node.type === 'StringLiteral' ? String(node.value).trimEnd() : '';
    return Array.from(text.matchAll(FLAG), ({0: name, index}) => {
      return {name, mayBeLast: index + name.length === text.length && endings.includes(node)};
    });
  });
  return [
    ...flags.filter(({mayBeLast}) => !mayBeLast).map(({name}) => `${name} ${UNKNOWN}`),
    ...flags.filter(({mayBeLast}) => mayBeLast).map(({name}) => name),
  ];
}

/** The string literals with which an expression's output may end. */
function endingsOf(node: JinjaNode | undefined): JinjaNode[] {
  if (!node) return [];
  const {type, value, filter, operator} = node;
  if (type === 'StringLiteral') return [node];
  if (type === 'ArrayLiteral') return endingsOf((value as JinjaNode[]).at(-1));
  if (filter) {
    const name = String((filter.callee ?? filter).value);
    if (/^(ternary|default|d)$/.test(name)) return [node.operand, ...(filter.args ?? [])].flatMap(endingsOf);
    return /^(join|trim)$/.test(name) ? endingsOf(node.operand) : [];
  }
  const left = operator?.value === 'or' ? node.left : undefined;
  return [node.trueExpr, node.falseExpr, node.lhs, left, node.right].flatMap(endingsOf);
}

/** Leaves YAML's keys and punctuation as they are, so that a document can still be parsed. */
function markWords(text: string): string {
  return text.replace(/\w(?=[^\w\s:\u{fffd}]*(\s|$))/gu, `$&${UNKNOWN}`).replace(/""|''|\[\]/g, UNKNOWN);
}
