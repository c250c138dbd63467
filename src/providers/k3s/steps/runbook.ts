import {adoptNodes} from './adopt-nodes.ts';
import {awaitDns} from './await-dns.ts';
import {checkStagedReleases} from './check-settings.ts';
import type {Execution} from './execution.ts';
import {installGpuOperator} from './install-gpu-operator.ts';
import {foundCluster, joinAgents, joinServers} from './join-nodes.ts';
import {removeDeadNodes, removeNodes, replaceNodes} from './remove-nodes.ts';
import {reviveServers} from './revive-servers.ts';
import {rollNodes} from './roll-nodes.ts';
import {stageFiles} from './stage-files.ts';
import {updateRecords} from './update-records.ts';

/** Each does its part of the agenda, which may be nothing. A run can be cut off anywhere, and the next plan goes on. */
const RUNBOOK = [
  stageFiles,
  checkStagedReleases,
  removeDeadNodes,
  foundCluster,
  adoptNodes,
  updateRecords,
  rollNodes,
  joinServers,
  joinAgents,
  replaceNodes,
  removeNodes,
  awaitDns,
  installGpuOperator,
];

export async function carryOut(execution: Execution): Promise<void> {
  try {
    for (const step of execution.agenda.blind ? [reviveServers] : RUNBOOK) {
      if (!execution.halted) await step(execution);
    }
  } finally {
    await execution.releases.dropCopies();
  }
}
