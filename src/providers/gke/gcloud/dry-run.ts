import {once} from 'node:events';
import {createServer} from 'node:http';
import type {AddressInfo} from 'node:net';
import {GcloudError} from './errors.ts';
import type {Gcloud} from './gcloud.ts';

/**
 * gcloud's objection to the flags of `node-pools create`, if it has one. It has no dry run, and checks some flags only
 * while it builds its request. So it runs without credentials against a server on loopback that refuses everything.
 */
export async function findFlagError(gcloud: Gcloud, command: readonly string[]): Promise<string | undefined> {
  let hasSentRequest = false;
  const server = createServer((request, response) => {
    hasSentRequest ||= request.method === 'POST';
    response.writeHead(400, {'content-type': 'application/json', connection: 'close'}).end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  try {
    await gcloud.probe([...command, '--project=dry-run', '--location=dry-run1', '--cluster=dry-run', '--async'], {
      CLOUDSDK_AUTH_DISABLE_CREDENTIALS: 'true',
      CLOUDSDK_API_ENDPOINT_OVERRIDES_CONTAINER: url,
      CLOUDSDK_API_ENDPOINT_OVERRIDES_SERVICEUSAGE: url,
      no_proxy: '127.0.0.1',
      NO_PROXY: '127.0.0.1',
    });
    return undefined;
  } catch (error) {
    if (!(error instanceof GcloudError)) throw error;
    // An HTTP status or a connection error means that gcloud has accepted the flags, and that a proxy is in the way.
    const isAboutFlags = error.kind === 'usage' || (error.kind === 'refused' && !/code=\d{3}/.test(error.reason));
    return isAboutFlags && !hasSentRequest ? error.reason : undefined;
  } finally {
    server.close();
  }
}
