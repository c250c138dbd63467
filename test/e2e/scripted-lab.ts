// A team whose k3s client is scripted. The providers' own tests cover the clusters.
import {UserError} from '../../src/base/errors.ts';
import {RESTART} from '../../src/plan/operations/restart.ts';
import {labYaml} from '../support/files.ts';
import {change, job} from '../support/plans.ts';
import {replaceK3sClient, startTeamInProcess} from './in-process.ts';
import {POLICY} from './team.ts';

const LAB = labYaml('pools:\n  gpu: {hosts: [10.0.0.21, 10.0.0.22]}\n');
export const CHANGED = {'nodepools.yaml': LAB.replace('10.0.0.22]', '10.0.0.22], labels: {team: ml}')};

/** `due` maps each node of lab/gpu to the action that it needs. The nodes in `busy` run a job. */
export async function startLab(due: Record<string, string>, busyNodes: string[], policy = '') {
  const lab = {
    due,
    busy: new Set(busyNodes),
    broken: new Set(),
    cordoned: new Set(),
    error: undefined,
    changed: [],
    findings: [],
    skipped: [],
  };
  const jobsOn = node => (lab.busy.has(node) ? [job(`ml/train-${node}`, node)] : []);
  replaceK3sClient(() => ({
    lock: async () => async () => {},
    grantAccess: () => Promise.reject(new Error('This cluster has no API.')),
    liftCordons: async nodes => nodes.filter(node => lab.cordoned.delete(node)),
    async plan(scope) {
      if (lab.error) throw new UserError(lab.error);
      const restarts = (scope.nodesIn('gpu') ?? ['a', 'b']).map(node => [node, 'restart']);
      const wanted = !scope.includes('gpu') ? [] : scope.operation === RESTART ? restarts : Object.entries(due);
      const changes = wanted.map(([node, action]) =>
        change(`${action} lab/gpu ${node}`, {
          impact: 'disruptive',
          onJobs: 'wait',
          jobs: jobsOn(node),
          details: {starts: lab.changed.filter(each => each === node && action === 'restart').length},
        }),
      );
      async function apply(run) {
        for (const each of changes) {
          const node = each.resource;
          if (run.reasonToWait(each)) run.defer(each, run.reasonToWait(each), 'time');
          else if (lab.broken.has(node)) run.fail(each, new Error(`${node} did not come back`));
          else if (lab.busy.has(node) && !run.mayEvict(each)) {
            lab.cordoned.add(node);
            run.defer(each, `waiting for the job ml/train-${node}`, 'jobs');
          } else {
            lab.cordoned.delete(node);
            run.evicted(each, jobsOn(node));
            delete due[node];
            lab.changed.push(node);
            run.finish(each);
          }
        }
      }
      return {plan: {changes, pools: [], skipped: lab.skipped, warnings: [], findings: lab.findings}, apply};
    },
  }));
  const team = await startTeamInProcess({'nodepools.yaml': LAB, [POLICY]: policy});
  const drift = () => team.run(team.github.events.schedule(), {command: 'drift'});
  return {...team, lab, drift};
}
