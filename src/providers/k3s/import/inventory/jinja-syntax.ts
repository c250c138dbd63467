// Parses a Jinja template with Ansible's options.
import {parse, tokenize} from '@huggingface/jinja';

/** The parts of the library's syntax tree that are used here. The library does not export its node types. */
export interface JinjaNode {
  type: string;
  value?: unknown;
  body?: JinjaNode[];
  alternate?: JinjaNode[];
  defaultBlock?: JinjaNode[];
  test?: JinjaNode;
  operand?: JinjaNode;
  filter?: JinjaNode;
  callee?: JinjaNode;
  args?: JinjaNode[];
  object?: JinjaNode;
  property?: JinjaNode;
  computed?: boolean;
  operator?: {value: string};
  left?: JinjaNode;
  right?: JinjaNode;
  /** The `a` of `a if b`. */
  lhs?: JinjaNode;
  trueExpr?: JinjaNode;
  falseExpr?: JinjaNode;
}

const EXPRESSION = /(\{\{-?)(.*?)(-?\}\}(?!\}))|(\{%-?\s*(?:el)?if\b)(.*?)(-?%\})/gs;

/** Undefined if it is not valid. One expression that the library cannot parse costs only that expression. */
export function parseTemplate(text: string): JinjaNode[] | undefined {
  const readable = () =>
    text.replace(EXPRESSION, (tag, ...groups: (string | undefined)[]) => {
      const [open, expression, close] = groups.slice(0, 6).filter(group => group !== undefined);
      return tryParse(`{{ ${expression} }}`) ? tag : `${open} unsupported() ${close}`;
    });
  // The library drops one final newline, which Ansible keeps.
  return tryParse(`${text}\n`) ?? tryParse(`${readable()}\n`);
}

function tryParse(text: string): JinjaNode[] | undefined {
  try {
    return parse(tokenize(text, {trim_blocks: true})).body;
  } catch {
    return undefined;
  }
}

/** The node and everything below it. */
export function descendantsOf(node: unknown): JinjaNode[] {
  if (typeof node !== 'object' || node === null) return [];
  const below = Object.values(node).flatMap(descendantsOf);
  return 'type' in node ? [node as JinjaNode, ...below] : below;
}
