// Whether gcloud is there, is logged in, and may manage a GKE cluster's pools.
import {messageOf} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import type {RuntimeContext} from '../context.ts';
import {asFailure, failed, findingsOf, ok, unchecked, warning, type CheckResult, type Finding} from '../finding.ts';
import type {GkeCluster} from './config/cluster.ts';
import {GcloudError} from './gcloud/errors.ts';
import {FEATURES, needsNewer, supports} from './gcloud/features.ts';
import {Gcloud, type Installation} from './gcloud/gcloud.ts';
import {observe} from './observe/cluster.ts';
import {listOperations} from './observe/operations.ts';
import {lackedPermissions} from './permissions.ts';

export async function checkGcloud(cluster: GkeCluster, runtime: RuntimeContext): Promise<Finding[]> {
  const gcloud = new Gcloud({...runtime, where: cluster.name});
  const steps: Record<string, () => Promise<CheckResult>> = {
    gcloud: async () => checkVersion(cluster, await gcloud.installation()),
    login: () => checkLogin(gcloud, cluster),
    'read access': () => checkReading(gcloud, cluster),
    'write access': () => checkWriting(gcloud, cluster, runtime.env),
  };
  const verdicts: Record<string, CheckResult> = {};
  let isStuck = false;
  for (const [check, step] of Object.entries(steps)) {
    const verdict: CheckResult = isStuck ? unchecked('Mend what failed above.') : await step().catch(asFailure);
    isStuck ||= verdict.state === 'failed';
    verdicts[check] = verdict;
  }
  return findingsOf(cluster.name, verdicts);
}

function checkVersion({pools}: GkeCluster, installation: Installation): CheckResult {
  if (!installation.beta && pools.some(pool => pool.hostMaintenanceInterval)) {
    return failed('"hostMaintenanceInterval" needs the beta component. Run "gcloud components install beta".');
  }
  const newest = FEATURES.findLast(feature => !supports(installation, feature));
  return newest
    ? warning(`${needsNewer(installation, newest)}. Update gcloud.`)
    : ok(`Release ${installation.release}.`);
}

/** Only Google can say whether a token is good, so this asks it something. */
async function checkLogin(gcloud: Gcloud, cluster: GkeCluster): Promise<CheckResult> {
  await listOperations(gcloud, cluster).catch((error: unknown) => {
    if (!(error instanceof GcloudError) || ['login', 'passing'].includes(error.kind)) throw error;
  });
  return ok('Google accepts it.');
}

async function checkReading(gcloud: Gcloud, cluster: GkeCluster): Promise<CheckResult> {
  const world = await observe(gcloud, cluster);
  if (world.cluster.autopilot.enabled) return failed(`${cluster.gkeName} is an Autopilot cluster. Use a Standard one.`);
  return world.sizesUnread ? failed(world.sizesUnread) : ok('The cluster, its operations and its sizes can be read.');
}

async function checkWriting(gcloud: Gcloud, {project}: GkeCluster, env: NodeJS.ProcessEnv): Promise<CheckResult> {
  const hint = 'The account needs roles/container.clusterAdmin.';
  const nodes = "Its right to act as the nodes' service account (roles/iam.serviceAccountUser) shows only in an apply.";
  try {
    const lacked = await lackedPermissions(
      gcloud,
      project,
      ['container.clusters.update', 'container.operations.get'],
      env,
    );
    return lacked.length > 0 ? failed(`It lacks ${list(lacked)}. ${hint}`) : ok(`It may change pools. ${nodes}`);
  } catch (error) {
    return unchecked(`IAM could not be asked: ${messageOf(error)}. ${hint}`);
  }
}
