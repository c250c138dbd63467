import type {ChildProcessWithoutNullStreams} from 'node:child_process';
import {Duplex} from 'node:stream';

/** A process's stdin and stdout as one stream. Destroying it ends the process. The caller ends its readable side. */
export function streamOf(child: ChildProcessWithoutNullStreams): Duplex {
  const stream = new Duplex({
    autoDestroy: false,
    read: () => child.stdout.resume(),
    write: (chunk: Buffer, _encoding, done) => void child.stdin.write(chunk, () => done()),
    final: done => (child.stdin.end(), done()),
    destroy(error, done) {
      child.kill();
      for (const pipe of [child.stdin, child.stdout]) pipe.destroy();
      done(error);
    },
  });
  child.stdout.on('data', chunk => stream.push(chunk) || child.stdout.pause());
  // A write to a process that has ended fails; its exit code and stderr are more useful.
  child.stdin.on('error', () => {});
  return stream;
}
