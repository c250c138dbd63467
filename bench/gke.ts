import {execa} from 'execa';
import {startGke, type Gke} from '../test/stand-ins/gke/index.ts';
import {cli, createConfigFolder, peakMemory, ratio, timed, type Measurement} from './measure.ts';

const POOL = {device: 'v5p-16', zones: ['us-east5-a'], capacity: 'on-demand'};

const configWithSlices = (slices: number) =>
  createConfigFolder({
    train: {provider: 'gke', project: 'acme-ml', location: 'us-east5', pools: {v5p: {...POOL, slices}}},
  });

async function withGke<T>(work: (gke: Gke) => Promise<T>): Promise<T> {
  const gke = await startGke();
  try {
    return await work(gke);
  } finally {
    await gke.close();
  }
}

export function planSlices(): Promise<Measurement[]> {
  return withGke(async gke => {
    const planIn = (folder: string) => () => cli(['plan', '--detailed-exitcode'], folder, gke.env);
    const countCalls = async (plan: () => Promise<unknown>) => {
      const before = gke.calls.length;
      await plan();
      return gke.calls.length - before;
    };
    const [few, many] = [configWithSlices(2), configWithSlices(200)];
    await cli(['apply', '--yes'], few, gke.env);
    const callsForFew = await countCalls(planIn(few));

    // Creating the other slices through gcloud would take minutes, so seed them from the first one's request.
    const {nodePool} = gke.writes[0].body;
    for (let slice = 2; slice < 200; slice++) gke.cluster.seed({...structuredClone(nodePool), name: `v5p-${slice}`});
    const flags = ['--project=acme-ml', '--location=us-east5', '--format=json'];
    const describe = timed(() => execa({env: gke.env})`gcloud container clusters describe train ${flags}`);
    return [
      {...(await ratio(timed(planIn(many)), ['`gcloud container clusters describe`', describe])), limit: 2.2},
      {label: 'gcloud calls, against those for 2 slices', value: await countCalls(planIn(many)), limit: callsForFew},
    ];
  });
}

export function createSlices(): Promise<Measurement[]> {
  return withGke(async gke => [
    {...(await peakMemory(cli(['apply', '--yes'], configWithSlices(64), gke.env))), limit: 1024},
  ]);
}
