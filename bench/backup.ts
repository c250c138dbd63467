import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {generateIdentity, identityToRecipient} from 'age-encryption';
import {configFor, withHosts} from './k3s.ts';
import {cli, peakMemory, type Measurement} from './measure.ts';

/** Random bytes do not compress, so all 500 MB pass through nodepool. */
const GROW_DATASTORE = 'head -c 500000000 /dev/urandom >/var/lib/rancher/k3s/server/db/padding';

export function largeBackup(): Promise<Measurement[]> {
  return withHosts(1, async ({hosts, env}) => {
    const folder = configFor(hosts);
    const identity = await generateIdentity();
    writeFileSync(join(folder, 'key.txt'), identity);
    await cli(['apply', '--yes'], folder, env);
    await hosts[0].run(GROW_DATASTORE);
    const recipient = await identityToRecipient(identity);
    const backup = await peakMemory(cli(['backup', 'lab', '-o', 'lab.age', '-r', recipient], folder, env));
    const restoreFlags = ['--restore', 'lab.age', '-i', 'key.txt', '--allow-delete', 'lab'];
    const restore = await peakMemory(cli(['apply', '--yes', ...restoreFlags], folder, env));
    return [
      {...backup, limit: 300},
      {...restore, label: 'The same while restoring that file', limit: 300},
    ];
  });
}
