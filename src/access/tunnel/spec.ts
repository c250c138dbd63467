// A tunnel's settings are stored in its kubeconfig, as an environment variable of the exec plugin.
import {randomInt} from 'node:crypto';
import {z} from 'zod';
import {UserError} from '../../base/errors.ts';
import {parseVersionedRecord, tryParseVersionedRecord} from '../../base/records.ts';

export const TUNNEL_VARIABLE = 'NODEPOOL_TUNNEL';
/** The version that the most clients understand, SkyPilot's Python client and gcloud's plugin among them. */
export const EXEC_API = 'client.authentication.k8s.io/v1beta1';

/** The program and first arguments that run the command line. */
export type CommandLine = readonly [program: string, ...args: string[]];
export const PORTABLE_COMMAND: CommandLine = ['nodepool'];

const port = z.int().min(1).max(65_535);
const tunnel = z.object({
  formatVersion: z.literal(1),
  /** Of its `clusters` and `users` entries. */
  name: z.string(),
  /** Where it listens, on loopback. */
  port,
  servers: z
    .array(
      z.object({address: z.string(), user: z.string().optional(), port: port.optional(), jump: z.string().optional()}),
    )
    .min(1),
  apiPort: port,
  knownHosts: z.string(),
  // kubectl does not run the plugin of a user that has a token, so the plugin hands it over.
  token: z.string(),
  expiresAt: z.string(),
  /** The kubeconfig that it was written to. */
  file: z.string().optional(),
  /** Holds the SSH key, for the steps of a job that have none in their environment. */
  keyFile: z.string().optional(),
});

export type Tunnel = z.output<typeof tunnel>;

/** Below the ports that systems give to outgoing connections, and below Kubernetes' node ports. */
export const randomPort = () => randomInt(20_000, 30_000);

export function tunnelEntries([command, ...args]: CommandLine, spec: Tunnel) {
  const exec = {
    apiVersion: EXEC_API,
    command,
    args: [...args, 'tunnel'],
    env: [{name: TUNNEL_VARIABLE, value: JSON.stringify(spec)}],
    interactiveMode: 'Never',
    installHint: 'This cluster is reached through an SSH tunnel. Install nodepool, or run "nodepool kubeconfig" again.',
  };
  // k3s's certificate names 127.0.0.1, so the cluster's CA is checked as usual.
  return {server: `https://127.0.0.1:${spec.port}`, user: {exec}};
}

export function parseTunnel(text: string | undefined): Tunnel {
  if (!text) throw new UserError('kubectl runs this command itself, for a cluster with "access: tunnel".');
  return parseVersionedRecord(tunnel, text, {
    what: `This kubeconfig's ${TUNNEL_VARIABLE}`,
    damagedHint: 'Get a new one with "nodepool kubeconfig".',
  });
}

const pluginUser = z.object({exec: z.object({env: z.array(z.object({name: z.string(), value: z.string()}))})});

/** The tunnel of a kubeconfig's user, if it has one. */
export function tunnelOf(user: unknown): Tunnel | undefined {
  const variable = pluginUser.safeParse(user).data?.exec.env.find(({name}) => name === TUNNEL_VARIABLE);
  return variable && tryParseVersionedRecord(tunnel, variable.value);
}
