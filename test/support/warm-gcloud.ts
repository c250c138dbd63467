// gcloud spends 90% of a call on imports. Tests that call it often fork a process that has already done them.
import {once} from 'node:events';
import {copyFileSync} from 'node:fs';
import {join} from 'node:path';
import {execa} from 'execa';

/** With the returned `env`, gcloud's own launcher hands each call to the warm process. `folder` is scratch space. */
export async function warmGcloud(folder: string, env: Record<string, string>) {
  // The launcher splits its arguments at spaces, and the checkout's path may have some.
  const script = join(folder, 'warm-gcloud.py');
  copyFileSync(join(import.meta.dirname, 'warm-gcloud.py'), script);
  const args = `-S ${script} ${join(folder, 'gcloud.sock')}`;
  const server = execa('gcloud', {env: {...env, CLOUDSDK_PYTHON_ARGS: `${args} --serve`}, extendEnv: false});
  await Promise.race([once(server.stdout, 'data'), server]);
  return {
    env: {CLOUDSDK_PYTHON_ARGS: args},
    async close() {
      server.stdin.end();
      await server;
    },
  };
}
