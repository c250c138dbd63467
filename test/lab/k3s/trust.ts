import {HttpClient} from './http.ts';
import {sha256, type Token} from './tokens.ts';

/** Downloads the cluster's CA certificate. It can be verified only with a full token, which includes its hash. */
export async function fetchCa(url: string, {caHash}: Token): Promise<string> {
  const client = new HttpClient(url, {rejectUnauthorized: false, keepAlive: false});
  const ca = await client.text('/cacerts').catch((error: Error) => {
    throw new Error(`failed to get CA certs: Get "${url}/cacerts": ${error.message}`);
  });
  if (caHash && caHash !== sha256(ca)) {
    throw new Error(`token CA hash does not match the Cluster CA certificate hash: ${caHash} != ${sha256(ca)}`);
  }
  return ca;
}

export function parseServerUrl(url: string): URL {
  if (!url.startsWith('https://')) throw new Error(`only https:// URLs are supported, invalid scheme: ${url}`);
  return new URL(url);
}
