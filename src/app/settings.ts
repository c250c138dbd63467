// Parses the server's environment variables. Probot alone would fall back to a public webhook secret or a setup page.
import {createPrivateKey} from 'node:crypto';
import {getPrivateKey} from '@probot/get-private-key';
import {UserError} from '../base/errors.ts';

export interface AppSettings {
  appId: number;
  privateKey: string;
  secret: string;
  baseUrl: string;
  host: string;
  port: number;
  webhookPath: string;
}

/** Probot's default, and the value in its guides. */
const PUBLIC_SECRET = 'development';

/** Reports all errors together. No value is echoed, because it may be a secret in the wrong variable. */
export function readSettings(env: NodeJS.ProcessEnv): AppSettings {
  const problems: string[] = [];
  const check = (condition: unknown, problem: string) => {
    if (!condition) problems.push(problem);
  };
  const {APP_ID: appId = '', WEBHOOK_SECRET: secret = ''} = env;
  const [port, webhookPath] = [env.PORT || '3000', env.WEBHOOK_PATH || '/api/github/webhooks'];
  const privateKey = readKey(env);
  const baseUrl = env.GHE_HOST
    ? `${env.GHE_PROTOCOL || 'https'}://${env.GHE_HOST}/api/v3`
    : (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');

  check(
    /^[1-9]\d*$/.test(appId),
    `APP_ID is ${appId ? 'not a number' : 'not set'}. Set it to the App ID on the app's settings page.`,
  );
  check(privateKey, `${keyProblem(env)} Use the .pem file that the app's settings page generates.`);
  check(secret.trim(), "WEBHOOK_SECRET is not set. Set it to the webhook secret on the app's settings page.");
  check(
    secret !== PUBLIC_SECRET,
    'WEBHOOK_SECRET is Probot\'s example, which anyone can sign with. Make one with "openssl rand -hex 32".',
  );
  check(/^\d{1,5}$/.test(port) && Number(port) < 65_536, 'PORT is not a port. Set it to a number such as 3000.');
  check(webhookPath.startsWith('/'), 'WEBHOOK_PATH must start with "/".');
  check(
    /^https?:\/\//.test(baseUrl) && URL.canParse(baseUrl) && !env.GHE_HOST?.includes('/'),
    env.GHE_HOST
      ? 'GHE_HOST must be a bare host, such as github.example.com, and GHE_PROTOCOL https or http.'
      : 'GITHUB_API_URL must be an address such as https://api.github.com.',
  );
  if (problems.length > 0 || !privateKey) throw new UserError(problems.join('\n'));
  const host = env.HOST || 'localhost';
  return {appId: Number(appId), privateKey, secret, baseUrl, host, port: Number(port), webhookPath};
}

function readKey(env: NodeJS.ProcessEnv): string | undefined {
  // With neither variable, the library would use any .pem file in the working directory.
  if (!env.PRIVATE_KEY && !env.PRIVATE_KEY_PATH) return undefined;
  try {
    const key = getPrivateKey({env}) ?? '';
    return createPrivateKey(key).asymmetricKeyType === 'rsa' ? key : undefined;
  } catch {
    return undefined;
  }
}

function keyProblem(env: NodeJS.ProcessEnv): string {
  if (env.PRIVATE_KEY) return 'PRIVATE_KEY is not the text of an RSA private key.';
  if (env.PRIVATE_KEY_PATH) return 'PRIVATE_KEY_PATH does not name a readable file with an RSA private key.';
  return 'Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set.';
}
