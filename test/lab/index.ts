// The lab's API for the tests, the demo and the benchmarks. See docs/lab.md.
export {recordArguments} from './hosts/arguments.ts';
export {startHosts, type Fleet} from './hosts/fleet.ts';
export type {Host} from './hosts/host.ts';
export {POD_IMAGE, SUDO_PASSWORD} from './layout.ts';
export {labConfig, NEEDS_CGROUP_V1_SETTING, withLabConfig} from './mirror/node-config.ts';
export {IS_REAL_K3S, NEWEST_VERSION, OLDEST_VERSION, PREVIOUS_VERSION, VERSION} from './mirror/releases.ts';
export {missingLabRequirements} from './setup/requirements.ts';
export {runInNewLab} from './setup/run.ts';
