// Plans an upgrade of 2,000 nodes. The replies are those of a real agent and server, multiplied.
import {sha256} from '../src/base/json.ts';
import {MEMBERS, memberText} from '../src/providers/k3s/api/members.ts';
import {SCRIPTS} from '../src/providers/k3s/shell/scripts.ts';
import {PREVIOUS_VERSION, VERSION, withLabConfig, type Fleet, type Host} from '../test/lab/index.ts';
import {configFor, withHosts} from './k3s.ts';
import {cli, createConfigFolder, peakMemory, type Measurement} from './measure.ts';
import {serveFleet, type FleetReplies} from './simulated-fleet.ts';

const [NODES, PODS_PER_NODE, BUDGETS] = [2000, 30, 50];
const indexes = (length: number) => Array.from({length}, (_, index) => index);
const addressOf = (index: number) => `127.1.${Math.floor(index / 200)}.${(index % 200) + 1}`;
const nameOf = (index: number) => `node-${index}`;
const idOf = (index: number) => sha256(nameOf(index)).slice(0, 32);

/** Real objects owe most of their size to fields such as these. */
function padded(object, bytes: number) {
  const entry = (index: number) => ({
    manager: `controller-${index}`,
    operation: 'Update',
    fieldsV1: {[`f:field-${index}`]: {}},
  });
  const missing = Math.ceil((bytes - JSON.stringify(object).length) / JSON.stringify(entry(10)).length);
  return {...object, metadata: {...object.metadata, managedFields: indexes(Math.max(0, missing)).map(entry)}};
}

/** Each node's first pod is a job, and its second is under one of the budgets. */
function podOf(index: number) {
  const [node, slot] = [Math.floor(index / PODS_PER_NODE), index % PODS_PER_NODE];
  const labels = {app: slot === 1 ? `guarded-${node % BUDGETS}` : `app-${slot}`, 'pod-template-hash': idOf(slot)};
  const ownerReferences = [{kind: slot === 0 ? 'Job' : 'ReplicaSet', name: labels.app, controller: true}];
  const containers = [{name: 'main', resources: {limits: slot === 0 ? {'nvidia.com/gpu': '8'} : {cpu: '1'}}}];
  const spec = {nodeName: nameOf(node), restartPolicy: slot === 0 ? 'Never' : 'Always', containers};
  const status = {startTime: '2026-01-01T00:00:00Z', conditions: [{type: 'Ready', status: 'True'}]};
  return padded({metadata: {name: `pod-${index}`, namespace: 'ml', labels, ownerReferences}, spec, status}, 6000);
}

function podPage({searchParams}: URL) {
  const from = Number(searchParams.get('continue'));
  const to = Math.min(NODES * PODS_PER_NODE, from + Number(searchParams.get('limit') ?? Infinity));
  const metadata = to < NODES * PODS_PER_NODE ? {continue: String(to)} : {};
  return {metadata, items: indexes(to - from).map(offset => podOf(from + offset))};
}

const budgetOf = (index: number) => ({
  metadata: {name: `budget-${index}`, namespace: 'ml'},
  spec: {selector: {matchLabels: {app: `guarded-${index}`}}},
  status: {disruptionsAllowed: 0},
});

async function repliesFrom(hosts: Host[], port: () => number): Promise<FleetReplies> {
  const facts = await Promise.all(hosts.map(host => host.run(SCRIPTS.gatherFacts)));
  const {items} = JSON.parse(await hosts[0].kubectl('get', 'nodes', '--output', 'json'));
  const indexAt = new Map(indexes(NODES).map(index => [addressOf(index), index]));
  const nodeOf = (index: number) => {
    const model = items[Math.min(index, 1)];
    return padded({...model, metadata: {...model.metadata, name: nameOf(index)}}, 15_000);
  };
  const memberOf = (index: number) => {
    const ssh = {address: addressOf(index), user: 'ops', port: port()};
    return [nameOf(index), memberText({name: nameOf(index), id: idOf(index), pool: index ? 'work' : 'servers', ssh})];
  };
  const responses = {
    '/api/v1/nodes': () => ({items: indexes(NODES).map(nodeOf)}),
    [MEMBERS]: () => ({metadata: {}, data: Object.fromEntries(indexes(NODES).map(memberOf))}),
    '/api/v1/pods': podPage,
    '/apis/policy/v1/poddisruptionbudgets': () => ({items: indexes(BUDGETS).map(budgetOf)}),
    '/api/v1/persistentvolumes': () => ({items: []}),
  };
  return {
    api: url => responses[url.pathname](url),
    facts(address) {
      const index = indexAt.get(address);
      return facts[Math.min(index, 1)].replace(/^age .*/m, 'age 999').replace(/^mark (.*)/m, (_line, mark) => {
        const own = {...JSON.parse(mark), id: idOf(index), name: nameOf(index)};
        return `mark \t${JSON.stringify(own)}`;
      });
    },
  };
}

export function planLargeUpgrade(): Promise<Measurement[]> {
  return withHosts(2, async ({hosts, env}: Fleet) => {
    await cli(['apply', '--yes'], configFor(hosts, {version: PREVIOUS_VERSION}), env);
    const fleet = await serveFleet(await repliesFrom(hosts, () => fleet.port));
    const [server, ...agents] = indexes(NODES).map(addressOf);
    const cluster = {provider: 'k3s', version: VERSION, ssh: {user: 'ops', port: fleet.port}, servers: [server]};
    const folder = createConfigFolder({lab: withLabConfig({...cluster, pools: {work: {hosts: agents}}})});
    const planning = cli(['plan', '--json'], folder, {...env, NODEPOOL_KNOWN_HOSTS: fleet.knownHosts});
    const memory = await peakMemory(planning).finally(fleet.close);
    const {changes, warnings} = JSON.parse(String((await planning).stdout));
    const jobs = changes.flatMap(change => change.jobs ?? []).length;
    const budgets = warnings.filter(warning => warning.includes('the disruption budget')).length;
    return [
      {...memory, limit: 400},
      {
        label: `Of ${NODES} jobs and ${BUDGETS} budgets, those not named`,
        value: NODES + BUDGETS - jobs - budgets,
        limit: 0,
      },
    ];
  });
}
