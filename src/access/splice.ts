import type {Socket} from 'node:net';
import type {Duplex} from 'node:stream';

/** Pipes a local connection to a remote one and back. Either may half-close; when one closes, so does the other. */
export function splice(local: Socket, remote: Duplex): void {
  remote.on('error', () => local.destroy());
  if (local.destroyed) return void remote.destroy();
  // What the remote side sent last may still be on its way out.
  remote.on('close', () => local.destroySoon());
  // An SSH channel is freed only once it has been read to its end.
  local.on('close', () => remote.unpipe().destroy().resume());
  local.pipe(remote).pipe(local);
}
