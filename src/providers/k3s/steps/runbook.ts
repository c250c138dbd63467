import {adoptNodes} from './adopt-nodes.ts';
import {awaitDns} from './await-dns.ts';
import {checkStagedReleases} from './check-settings.ts';
import type {Execution} from './execution.ts';
import {installGpuOperator} from './install-gpu-operator.ts';
import {bootstrapCluster, joinAgents, joinServers} from './join-nodes.ts';
import {removeDeadNodes, removeNodes, replaceNodes} from './remove-nodes.ts';
import {startServers} from './start-servers.ts';
import {rollNodes} from './roll-nodes.ts';
import {stageFiles} from './stage-files.ts';
import {updateRecords} from './update-records.ts';

/** Each does its part of the agenda, which may be nothing. A run can be cut off anywhere, and the next plan goes on. */
const STEPS = [
  stageFiles,
  checkStagedReleases,
  removeDeadNodes,
  bootstrapCluster,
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

export async function runSteps(execution: Execution): Promise<void> {
  try {
    for (const step of execution.taskPlan.apiDown ? [startServers] : STEPS) {
      if (!execution.halted) await step(execution);
    }
  } finally {
    await execution.releases.dropCopies();
  }
}
