import {expect, test} from 'vitest';
import {gcloudEnvironment} from '../../src/providers/gke/gcloud/environment.ts';
import {explainFailure} from '../../src/providers/gke/gcloud/errors.ts';

test("gcloud gets its own variables, and none of the run's secrets", () => {
  const own = {CLOUDSDK_CONFIG: 'a', GOOGLE_APPLICATION_CREDENTIALS: 'b', https_proxy: 'c', GCE_METADATA_HOST: 'd'};
  const passed = gcloudEnvironment({
    ...own,
    'INPUT_SSH-KEY': 'secret',
    NODEPOOL_SUDO_PASSWORD: 'secret',
    GITHUB_TOKEN: 'secret',
  });
  expect(passed).toMatchObject(own);
  expect(Object.values(passed)).not.toContain('secret');
});

test.each([
  ['code=403, message=Required "container.clusters.get" permission(s) for "projects/p".', 'permission'],
  ['code=404, message=Not found: projects/p/locations/l/clusters/c.', 'not-found'],
  ['code=401, message=Request had invalid authentication credentials.', 'login'],
  [
    'code=400, message=Operation operation-1 is currently upgrading cluster c. Please wait and try again once it is done.',
    'busy',
  ],
])('when gcloud names its account, %s has the kind %s', (reply, kind) => {
  const account =
    'This command is authenticated as a@acme.example which is the active account specified by the [core/account] property.';
  const stderr = `ERROR: (gcloud.container.clusters.describe) ResponseError: ${reply} ${account}`;
  expect(explainFailure('train', {exitCode: 1, stderr})).toMatchObject({kind, reason: reply});
});

test('a gcloud process that a signal terminated counts as a transient failure', () => {
  expect(explainFailure('train', {signal: 'SIGKILL', stderr: ''})).toMatchObject({
    kind: 'transient',
    explanation: 'gcloud was terminated by SIGKILL.',
    message: 'train: gcloud was terminated by SIGKILL.',
  });
});
