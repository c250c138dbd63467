import {name, nameFrom} from '../../../config/names.ts';
import {parseOption} from '../../../config/option.ts';
import type {Importer} from '../../importer.ts';
import {CLUSTER_KEYS} from '../config/keys.ts';
import {Gcloud} from '../gcloud/gcloud.ts';
import {observe} from '../observe/cluster.ts';
import {importGke} from './pools.ts';

export const gkeImporter: Importer = {
  name: 'gke',
  description: "import a GKE cluster's node pools",
  argument: {name: 'cluster', description: 'its name in GKE'},
  options: [
    {flags: '--project <id>', description: 'its project', kind: 'required'},
    {flags: '--location <location>', description: 'its region or zone', kind: 'required'},
  ],
  example: ['import gke train --project acme-ml --location us-east5', "a GKE cluster's pools, xpk's too"],

  async run(cluster, options, session) {
    const address = {
      gkeName: parseOption("The cluster's name", CLUSTER_KEYS.name.unwrap(), cluster),
      project: parseOption('--project', CLUSTER_KEYS.project, options.project),
      location: parseOption('--location', CLUSTER_KEYS.location, options.location),
    };
    const key = nameFrom(parseOption('--cluster', name, options.cluster ?? cluster));
    const writer = await session.open([key]);
    const observed = await observe(new Gcloud({...session.runtime, where: key}), address);
    await writer.write(importGke(key, address, observed));
  },
};
