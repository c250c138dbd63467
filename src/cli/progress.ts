// Shows a running apply: a live view at a terminal, and otherwise a heartbeat among the log's lines.
import type {Progress} from '../plan/progress.ts';
import {heartbeatLines, liveLines} from '../report/progress-words.ts';
import type {Output} from './output.ts';

const REDRAW_MS = 500;
const HEARTBEAT_MS = 30_000;
const MAX_HEIGHT = 20;

/** Returns the function that ends it. */
export function showProgress(output: Output, progress: Progress): () => void {
  const redraw = () =>
    output.setLiveView((paint, rows) =>
      liveLines(progress.snapshot(), progress.timing(), Math.min(MAX_HEIGHT, rows), paint),
    );
  const beat = () => {
    for (const [where, text] of heartbeatLines(progress.snapshot(), progress.timing())) output.log.info(where, text);
  };
  if (output.canRedraw) redraw();
  const timer = output.canRedraw ? setInterval(redraw, REDRAW_MS) : setInterval(beat, HEARTBEAT_MS);
  return () => {
    clearInterval(timer);
    output.setLiveView(() => []);
  };
}
