import {EXEC_API} from '../../access/tunnel/spec.ts';
import type {ClusterAccess} from '../../plan/cluster-client.ts';
import type {LiveCluster} from './observe/replies.ts';

// gcloud prints the credential in kubectl's own format, so neither gke-gcloud-auth-plugin nor a shell is needed. It has
// no expiry time, because gcloud does not know one for some logins. kubectl runs the command again after a 401.
const CREDENTIAL = {apiVersion: EXEC_API, kind: 'ExecCredential', status: {token: 'TOKEN'}};
const TEMPLATE = JSON.stringify(CREDENTIAL).replace(/[{}]/g, '$&$&').replace('TOKEN', '{0}');

/** The kubeconfig holds no credential: each user authenticates with their own gcloud login. */
export function accessTo(cluster: string, live: LiveCluster): ClusterAccess {
  const format = `--format=value(format('${TEMPLATE}',credential.access_token))`;
  const installHint = 'Install the Google Cloud CLI, and run "gcloud auth login".';
  return {
    cluster,
    ...endpointOf(live),
    user: {kind: 'exec', command: 'gcloud', args: ['config', 'config-helper', '--min-expiry=5m', format], installHint},
  };
}

/** The IP endpoint, unless it is disabled, or is restricted while the DNS endpoint allows external traffic. */
export function endpointOf(live: LiveCluster): Pick<ClusterAccess, 'server' | 'certificateAuthority'> {
  const {dnsEndpointConfig: dns, ipEndpointsConfig: ip} = live.controlPlaneEndpointsConfig;
  const restricted = ip && (!ip.enablePublicEndpoint || ip.authorizedNetworksConfig.enabled);
  if (dns.endpoint && (ip?.enabled === false || (restricted && dns.allowExternalTraffic)))
    return {server: `https://${dns.endpoint}`};
  const certificateAuthority = Buffer.from(live.masterAuth.clusterCaCertificate, 'base64').toString();
  return {server: `https://${live.endpoint}`, certificateAuthority};
}
