// Installs k3s: on the first server, on further servers, and on agents.
import {z} from 'zod';
import {UserError} from '../../../base/errors.ts';
import type {Join, Task} from '../diff/agenda.ts';
import {FILES} from '../observe/config-files.ts';
import {checksum} from '../observe/mark.ts';
import {SCRIPTS} from '../shell/scripts.ts';
import {awaitNode, awaitService, describeReadiness} from './await-node.ts';
import {convertDatastore, ETCD_FILE} from './convert-datastore.ts';
import {dressNode} from './dress-node.ts';
import {AT_ONCE, type Execution} from './execution.ts';
import {awaitGpus} from './install-gpu-operator.ts';
import {recordMembers} from './record-members.ts';
import {hostFiles, type HostFile} from './remote.ts';
import {stage} from './stage-files.ts';

const token = z.string().regex(/^K10[0-9a-f]{64}::\w+:\S+$/);
const secrets = z.tuple([checksum, token, token]).transform(([ca, server, agent]) => ({ca, server, agent}));
type Secrets = z.output<typeof secrets>;

const passwordOf = (full: string) => full.replace(/^K10\w+::\w+:/, '');

/** A join that must wait until its host has left the cluster is done by `replaceNodes`. */
function dueNow({agenda}: Execution, role: Join['machine']['role']): Task<Join>[] {
  return agenda.joins.filter(({work}) => work.machine.role === role && !work.founds && (work.replaces?.first ?? true));
}

export async function foundCluster(execution: Execution): Promise<void> {
  const founders = execution.agenda.joins.filter(task => task.work.founds);
  await execution.attemptEach(founders, 1, async task => {
    // Agents get a token of their own, as the servers' is an administrator's.
    const files: HostFile[] = [[FILES.agentToken, 'random', ''], ...(task.work.founds === 'etcd' ? [ETCD_FILE] : [])];
    await install(execution, task, task.facts?.mark?.ca ?? null, files);
    await awaitService(execution, execution.remoteOf(task, task.work.machine));
    // Agents need only its API. Without them it would be waited for twice.
    if (dueNow(execution, 'agent').length === 0 || task.work.founds === 'etcd') await confirmFounder(execution, task);
  });
}

async function confirmFounder(execution: Execution, task: Task<Join>): Promise<void> {
  const {ca} = await readSecrets(execution);
  await recordMembers(execution, [task]);
  await confirm(execution, task, ca);
}

export async function joinServers(execution: Execution): Promise<void> {
  await convertDatastore(execution);
  // etcd takes one new member at a time, and one that is half in comes first.
  const tasks = dueNow(execution, 'server').sort((a, b) => Number(!a.facts?.k3s) - Number(!b.facts?.k3s));
  await execution.attemptEach(tasks, 1, task => joinAlone(execution, task));
}

export async function joinAgents(execution: Execution): Promise<void> {
  const tasks = dueNow(execution, 'agent');
  if (tasks.length === 0) return;
  const founder = execution.agenda.joins.find(task => task.work.founds === 'sqlite');
  const [known] = await Promise.all([
    readSecrets(execution),
    recordMembers(execution, founder ? [founder, ...tasks] : tasks),
  ]);
  await Promise.all([
    founder && execution.attempt(founder, () => confirm(execution, founder, known.ca)),
    execution.attemptEach(tasks, AT_ONCE, task => join(execution, task, known)),
  ]);
}

export async function joinAlone(execution: Execution, task: Task<Join>): Promise<void> {
  const known = await readSecrets(execution);
  await recordMembers(execution, [task]);
  await join(execution, task, known);
}

async function join(execution: Execution, task: Task<Join>, {ca, server, agent}: Secrets): Promise<void> {
  const isServer = task.work.machine.role === 'server';
  // k3s takes the agents' token of a server as a bare password.
  const files: HostFile[] = isServer
    ? [
        [FILES.token, '600', server],
        [FILES.agentToken, '600', passwordOf(agent)],
      ]
    : [[FILES.token, '600', agent]];
  await install(execution, task, ca, files);
  await confirm(execution, task, ca);
}

async function install(execution: Execution, task: Task<Join>, ca: string | null, files: HostFile[]): Promise<void> {
  const {machine, versions, architecture} = task.work;
  const remote = execution.remoteOf(task, machine);
  await stage(execution, task);
  execution.say(task, `installing k3s ${versions[0]}`);
  await remote.mark({...machine, ca, stage: 'pending', adopted: false});
  await remote.activate({
    restart: 'if-needed',
    files: [...files, ...hostFiles(task.work.files)],
    release: await execution.releases.release(versions[0], architecture),
    installer: await execution.releases.installer(),
  });
}

async function confirm(execution: Execution, task: Task<Join>, ca: string): Promise<void> {
  const {machine, versions, awaitsGpus} = task.work;
  const remote = execution.remoteOf(task, machine);
  const needsCni = !execution.agenda.awaitsCni;
  const node = await awaitNode(execution, remote, {name: machine.name, version: versions[0], since: 0, needsCni});
  await dressNode(execution, task.work, node);
  await remote.remark({ca, stage: 'ready'});
  if (machine.role === 'server') execution.api.putLast(remote.connection);
  if (awaitsGpus && execution.agenda.gpus.length === 0) await awaitGpus(execution, task, [machine.name]);
  const state = `${describeReadiness(node)} at ${versions[0]}`;
  if (task.work.founds && execution.agenda.awaitsDns) execution.say(task, state);
  else execution.finish(task, state);
}

async function readSecrets({api, site}: Execution): Promise<Secrets> {
  const lines = (await api.script(SCRIPTS.secrets, [])).trim().split('\n');
  for (const line of lines.slice(1)) {
    site.redactor.add(line);
    // Hiding the password that everyone knows would garble the warning about it.
    if (passwordOf(line) !== 'mytoken') site.redactor.add(passwordOf(line));
  }
  const parsed = secrets.safeParse(lines);
  if (!parsed.success)
    throw new UserError(`${site.cluster.name}: its server's token is not in the form that k3s writes.`);
  return parsed.data;
}
