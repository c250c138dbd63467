// Plans and applies with the real gcloud against the stand-in API. The clock makes waits a hundred times shorter.
import {setTimeout} from 'node:timers/promises';
import {onTestFinished} from 'vitest';
import {Redactor} from '../../src/base/redactor.ts';
import {parsePolicy} from '../../src/config/policy.ts';
import {parsePoolsFile} from '../../src/engine/config.ts';
import {planPools} from '../../src/engine/plan.ts';
import {Workspace} from '../../src/engine/workspace.ts';
import {CONVERGE} from '../../src/plan/operations/converge.ts';
import {DESTROY} from '../../src/plan/operations/destroy.ts';
import {Progress} from '../../src/plan/progress.ts';
import {startGke, type GkeOptions} from '../stand-ins/gke/index.ts';

export async function onStandIn(options: GkeOptions = {}) {
  const gke = await startGke({warm: !options.gcloud, ...options});
  onTestFinished(() => gke.close());
  const lines: string[] = [];
  const record = (where: string, text: string) => void lines.push(`${where}: ${text}`);
  let skipped = 0;
  const clock = {
    now: () => Date.now() + skipped,
    async sleep(ms: number) {
      skipped += ms;
      await setTimeout(ms / 100);
    },
  };

  const open = (text: string, {policy = '', env = {}} = {}) =>
    new Workspace(
      {file: parsePoolsFile('nodepools.yaml', text), policy: parsePolicy('policy.yml', policy), knownHosts: ''},
      {
        credentials: {sudoPasswords: {}},
        env: {...gke.env, ...env},
        log: {info: record, warn: record},
        clock,
        redactor: new Redactor(),
      },
    );
  const prepare = async (text: string, {destroy = false, ...rest} = {}) => {
    const workspace = open(text, rest);
    return {
      workspace,
      planned: await planPools(workspace, {
        targets: [workspace.file.clusters[0].name],
        operation: destroy ? DESTROY : CONVERGE,
      }),
    };
  };

  return {
    gke,
    cluster: gke.cluster,
    lines,
    open,
    plan: async (text: string, settings = {}) => (await prepare(text, settings)).planned.plan,
    /** Applies the first plan directly, which saves the gcloud calls of planning again. */
    apply: async (text: string, {stop = new AbortController().signal, ...settings} = {}) => {
      const {planned} = await prepare(text, settings);
      const progress = new Progress(planned.plan, stop);
      for (const part of planned.parts.values()) await part.apply(progress);
      const outcome = progress.outcome();
      return {...outcome, plan: planned.plan, failures: outcome.changes.flatMap(change => change.error?.message ?? [])};
    },
  };
}
