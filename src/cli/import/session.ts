// What the command line does for a provider's importer.
import {UserError} from '../../base/errors.ts';
import {readTextIfExists, replaceFile} from '../../base/files.ts';
import {DEFAULT_POLICY_PATH, parsePolicy} from '../../config/policy.ts';
import {knownHostsPath} from '../../config/pools-file.ts';
import {Workspace} from '../../engine/workspace.ts';
import type {ImportSession, ImportWriter} from '../../providers/importer.ts';
import {readPoolsFile} from '../config-files.ts';
import {confirmHostKeys} from '../pin/confirm.ts';
import {scanHostKeys} from '../pin/scan.ts';
import type {Session} from '../session.ts';
import {openDestination, writeImport, type ImportDestination} from './destination.ts';

export type ImportOptions = {into?: string; name?: string; acceptHostKeys?: boolean};

export function importSession(session: Session, options: ImportOptions): ImportSession {
  return {
    runtime: session.runtime(),
    open: async clusters => writerFor(session, await openDestination(options, clusters), options),
  };
}

function writerFor(session: Session, destination: ImportDestination, options: ImportOptions): ImportWriter {
  const {output} = session;
  return {
    owner: destination.owner,

    async write(result, next) {
      await writeImport(destination, result, output);
      if (next) output.printError(paint => paint(next));
    },

    async writeFromHosts({file, credentials}, read) {
      const runtime = {...session.runtime(), credentials};
      const keysPath = knownHostsPath(destination.into ?? (await readPoolsFile(session.files)).path);
      const pinned = (await readTextIfExists(keysPath)) ?? '';
      const scan = await scanHostKeys(file, pinned, runtime);
      if (!(await confirmHostKeys(scan, options.acceptHostKeys, output))) {
        throw new UserError('Nothing was imported. If those keys are right, add --accept-host-keys.');
      }
      const {knownHosts} = scan;
      const workspace = new Workspace({file, policy: parsePolicy(DEFAULT_POLICY_PATH), knownHosts}, runtime);
      try {
        await writeImport(destination, await read(cluster => workspace.contextOf(cluster)), output);
      } finally {
        workspace.close();
      }
      if (knownHosts !== pinned) await replaceFile(keysPath, knownHosts);
      const next = `The hosts' keys are in ${keysPath}: keep it beside the pools file. Next: "nodepool plan".`;
      output.printError(paint => paint(next));
    },
  };
}
