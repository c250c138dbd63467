import type {Command} from 'commander';
import {readJobKey} from '../../access/job.ts';
import {serveTunnel} from '../../access/tunnel/daemon.ts';
import {tunnelCredential} from '../../access/tunnel/plugin.ts';
import {parseTunnel, TUNNEL_VARIABLE} from '../../access/tunnel/spec.ts';
import {MAX_TIMER_MS, parseDuration} from '../../base/duration.ts';
import {UserError} from '../../base/errors.ts';
import {SshPool} from '../../ssh/pool.ts';
import {thisProgram} from '../self.ts';
import type {Session} from '../session.ts';

function idleTime(text = '10m'): number {
  const ms = parseDuration(text);
  if (ms && ms <= MAX_TIMER_MS) return ms;
  throw new UserError('NODEPOOL_TUNNEL_IDLE must be a time with its unit, such as 30m, of up to 24d.');
}

export function addTunnel(program: Command, session: Session): void {
  program
    .command('tunnel', {hidden: true})
    .description('the exec plugin of a kubeconfig with "access: tunnel"')
    .option('--serve', 'hold the tunnel open, in the foreground')
    .action(async ({serve}: {serve?: boolean}) => {
      // The daemon cannot report errors to the user, so the plugin validates the same input before starting it.
      const runtime = session.runtime();
      const tunnel = parseTunnel(runtime.env[TUNNEL_VARIABLE]);
      const idleMs = idleTime(runtime.env.NODEPOOL_TUNNEL_IDLE || undefined);
      const credentials = {...runtime.credentials, ...(tunnel.keyFile && (await readJobKey(tunnel.keyFile)))};
      if (!serve) {
        process.stdout.write(JSON.stringify(await tunnelCredential(tunnel, {...runtime, cli: thisProgram()})));
        return;
      }
      const ssh = new SshPool({
        ...runtime,
        credentials,
        knownHosts: tunnel.knownHosts,
        maySendPassword: () => false,
      });
      await serveTunnel(tunnel, ssh, idleMs).finally(() => ssh.close());
    });
}
