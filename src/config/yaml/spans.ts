import {EVENT_ID, getScalarValue, type Event, type ScalarEvent} from 'js-yaml';

export type Path = readonly (string | number)[];

/** Where a value is written in the source. */
export interface Span {
  /** The offset of the value; -1 if it is empty. */
  start: number;
  /** The offset of its key, in a mapping. */
  keyStart?: number;
  scalar?: ScalarEvent;
  children?: Map<string, Span>;
}

/** Indexes the first document. An alias and a merge key lead to their anchor's text, which is what a user must fix. */
export function indexSpans(source: string, events: readonly Event[]): Span {
  const anchors = new Map<string, Span>();
  let next = 1;

  function read(): Span {
    const event = events[next++];
    if (!event || !('anchorStart' in event)) return {start: -1};
    const anchor = source.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return anchors.get(anchor) ?? {start: event.anchorStart};

    const span: Span =
      event.type === EVENT_ID.SCALAR
        ? {start: event.valueStart, scalar: event}
        : {start: event.start, children: event.type === EVENT_ID.MAPPING ? readPairs() : readItems()};
    if (event.anchorStart >= 0) anchors.set(anchor, span);
    return span;
  }

  function atEnd(): boolean {
    const ended = (events[next]?.type ?? EVENT_ID.POP) === EVENT_ID.POP;
    if (ended) next++;
    return ended;
  }

  function readItems(): Map<string, Span> {
    const items = new Map<string, Span>();
    while (!atEnd()) items.set(String(items.size), read());
    return items;
  }

  function readPairs(): Map<string, Span> {
    const pairs = new Map<string, Span>();
    while (!atEnd()) {
      const key = read();
      const name = key.scalar ? getScalarValue(source, key.scalar) : '';
      const isList = events[next]?.type === EVENT_ID.SEQUENCE;
      const value = read();
      if (name !== '<<') pairs.set(name, {...value, keyStart: key.start});
      else for (const merged of isList ? (value.children?.values() ?? []) : [value]) mergeInto(pairs, merged);
    }
    return pairs;
  }

  return read();
}

function mergeInto(pairs: Map<string, Span>, merged: Span): void {
  for (const [name, span] of merged.children ?? []) if (!pairs.has(name)) pairs.set(name, span);
}

/** The spans from the root down the path, as far as it exists. */
export function spansAlong(root: Span, path: Path): Span[] {
  const spans = [root];
  for (const step of path) {
    const child = spans.at(-1)?.children?.get(String(step));
    if (!child) break;
    spans.push(child);
  }
  return spans;
}
