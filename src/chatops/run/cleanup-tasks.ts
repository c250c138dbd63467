// The tasks that the main step leaves for the post step, which runs even after a cancellation.
import {z} from 'zod';
import {isRecord} from '../../base/json.ts';
import type {Cluster} from '../../config/cluster.ts';

export const cleanupTasks = z
  .object({
    /** The holder whose locks to release. */
    holder: z.string(),
    /** A commit status to finalise. */
    status: z.object({
      statusKey: z.object({sha: z.string(), context: z.string()}),
      state: z.enum(['pending', 'success', 'failure', 'error']),
      text: z.string(),
    }),
    /** A progress comment to replace. */
    comment: z.object({id: z.number(), body: z.string()}),
    /** The job's kubeconfig, to remove. */
    kubeconfig: z.string(),
    /** The job's tokens to revoke, and how to connect to their clusters. */
    access: z.object({
      path: z.string(),
      owner: z.string(),
      knownHosts: z.string(),
      destinations: z.array(z.string()),
      grants: z.array(z.object({cluster: z.custom<Cluster>(isRecord), grant: z.string()})),
    }),
  })
  .partial();

export type CleanupTasks = z.output<typeof cleanupTasks>;
