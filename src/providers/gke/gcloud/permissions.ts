import {z} from 'zod';
import type {Gcloud} from './gcloud.ts';

const RESOURCE_MANAGER_URL = 'https://cloudresourcemanager.googleapis.com/';

/** The permissions that gcloud's account lacks on a project. gcloud has no command for this, so it calls the API. */
export async function fetchMissingPermissions(
  gcloud: Gcloud,
  project: string,
  permissions: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<string[]> {
  const override = env.CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDRESOURCEMANAGER;
  // Never send a token that is meant for overridden endpoints to Google's public ones.
  if (!override && env.CLOUDSDK_API_ENDPOINT_OVERRIDES_CONTAINER) {
    throw new Error("gcloud's endpoints are overridden, but not Cloud Resource Manager's");
  }
  const response = await gcloud
    .httpClient()
    .request(new URL(`v1/projects/${project}:testIamPermissions`, override ?? RESOURCE_MANAGER_URL), {
      method: 'POST',
      headers: {authorization: `Bearer ${await gcloud.accessToken()}`, 'content-type': 'application/json'},
      body: JSON.stringify({permissions}),
      idempotent: true,
    });
  if (response.status >= 300) throw new Error(`Cloud Resource Manager returned HTTP ${response.status}`);
  const held = z.object({permissions: z.array(z.string()).default([])}).parse(JSON.parse(response.text)).permissions;
  return permissions.filter(permission => !held.includes(permission));
}
