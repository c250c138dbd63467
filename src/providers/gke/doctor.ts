// Checks that gcloud is installed, is logged in, and may manage a GKE cluster's node pools.
import {messageOf} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import type {RuntimeContext} from '../context.ts';
import {asFailure, failed, findingsOf, ok, unchecked, warning, type CheckResult, type Finding} from '../finding.ts';
import type {GkeCluster} from './config/cluster.ts';
import {GcloudError} from './gcloud/errors.ts';
import {FEATURES, needsNewer, supports} from './gcloud/features.ts';
import {Gcloud, type GcloudInstallation} from './gcloud/gcloud.ts';
import {observe} from './observe/cluster.ts';
import {listOperations} from './observe/operations.ts';
import {fetchMissingPermissions} from './gcloud/permissions.ts';

export async function checkGcloud(cluster: GkeCluster, runtime: RuntimeContext): Promise<Finding[]> {
  const gcloud = new Gcloud({...runtime, where: cluster.name});
  const steps: Record<string, () => Promise<CheckResult>> = {
    gcloud: async () => checkVersion(cluster, await gcloud.installation()),
    login: () => checkLogin(gcloud, cluster),
    'read access': () => checkReadAccess(gcloud, cluster),
    'write access': () => checkWriteAccess(gcloud, cluster, runtime.env),
  };
  const results: Record<string, CheckResult> = {};
  let hasFailed = false;
  for (const [check, step] of Object.entries(steps)) {
    const result: CheckResult = hasFailed
      ? unchecked('Fix the failed check above first.')
      : await step().catch(asFailure);
    hasFailed ||= result.state === 'failed';
    results[check] = result;
  }
  return findingsOf(cluster.name, results);
}

function checkVersion({pools}: GkeCluster, installation: GcloudInstallation): CheckResult {
  if (!installation.beta && pools.some(pool => pool.hostMaintenanceInterval)) {
    return failed('"hostMaintenanceInterval" needs the beta component. Run "gcloud components install beta".');
  }
  const newest = FEATURES.findLast(feature => !supports(installation, feature));
  return newest
    ? warning(`${needsNewer(installation, newest)}. Update gcloud.`)
    : ok(`Version ${installation.release}.`);
}

/** A token can only be validated by Google, so this makes a real API call. */
async function checkLogin(gcloud: Gcloud, cluster: GkeCluster): Promise<CheckResult> {
  await listOperations(gcloud, cluster).catch((error: unknown) => {
    if (!(error instanceof GcloudError) || ['login', 'transient'].includes(error.kind)) throw error;
  });
  return ok("Google accepts gcloud's credentials.");
}

async function checkReadAccess(gcloud: Gcloud, cluster: GkeCluster): Promise<CheckResult> {
  const observed = await observe(gcloud, cluster);
  if (observed.cluster.autopilot.enabled)
    return failed(`${cluster.gkeName} is an Autopilot cluster. Use a Standard one.`);
  return observed.sizesError
    ? failed(observed.sizesError)
    : ok('The cluster, its operations and its instance groups can be read.');
}

async function checkWriteAccess(gcloud: Gcloud, {project}: GkeCluster, env: NodeJS.ProcessEnv): Promise<CheckResult> {
  const hint = 'The account needs roles/container.clusterAdmin.';
  const nodes =
    "Its permission to act as the nodes' service account (roles/iam.serviceAccountUser) is checked only by an apply.";
  try {
    const missing = await fetchMissingPermissions(
      gcloud,
      project,
      ['container.clusters.update', 'container.operations.get'],
      env,
    );
    return missing.length > 0
      ? failed(`The account lacks ${list(missing)}. ${hint}`)
      : ok(`The account may change node pools. ${nodes}`);
  } catch (error) {
    return unchecked(`Cannot check IAM permissions: ${messageOf(error)}. ${hint}`);
  }
}
