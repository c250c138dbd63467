// A stand-in for the one method of Google's Cloud Resource Manager that `doctor` calls: projects.testIamPermissions.
import {once} from 'node:events';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {json} from 'node:stream/consumers';
import {onTestFinished} from 'vitest';
import type {Gke} from './gke/index.ts';

/** Shares the project, token and permissions of a GKE stand-in. Returns the environment variable that points to it. */
export async function startResourceManager({cluster, denied, env}: Gke) {
  const server = createServer(async (request, response) => {
    const reply = (status: number, body = {}) => response.writeHead(status).end(JSON.stringify(body));
    if (request.headers.authorization !== `Bearer ${env.CLOUDSDK_AUTH_ACCESS_TOKEN}`) return reply(401);
    if (`${request.method} ${request.url}` !== `POST /v1/projects/${cluster.project}:testIamPermissions`)
      return reply(404);
    const held = (await json(request)).permissions.filter(permission => !denied.has(permission));
    return reply(200, held.length > 0 ? {permissions: held} : {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return {
    CLOUDSDK_API_ENDPOINT_OVERRIDES_CLOUDRESOURCEMANAGER: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
  };
}
