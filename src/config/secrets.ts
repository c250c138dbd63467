// `{secret: NAME}`, which the pools file has in place of a credential.
import {z} from 'zod';

export type SecretRef = {secret: string};

/** The values of the input `secrets`, by name. */
export type Secrets = Readonly<Record<string, string>>;

export const SECRETS_INPUT = 'the secrets input (NODEPOOL_SECRETS)';

// No message quotes the value: it may be the credential itself.
export const NEEDS_SECRET = `is a credential, which the pools file must not contain. Write {secret: NAME}, and give NAME a value in ${SECRETS_INPUT}.`;
const nameError = 'must be a name of up to 100 letters, digits and underscores, such as REGISTRY_PASSWORD.';

export const secretRef = z.strictObject(
  {secret: z.string(nameError).regex(/^[A-Za-z_]\w{0,99}$/, nameError)},
  {error: issue => (issue.code === 'unrecognized_keys' ? 'secret' : NEEDS_SECRET)},
);

export function isSecretRef(value: unknown): value is SecretRef {
  return secretRef.safeParse(value).success;
}

/** Undefined for an empty value too, which is what GitHub gives a workflow for a secret that does not exist. */
export function valueOf({secret}: SecretRef, secrets: Secrets): string | undefined {
  return (Object.hasOwn(secrets, secret) && secrets[secret]) || undefined;
}
