import type {GcloudInstallation} from './gcloud.ts';

/** The first gcloud release with each feature on the GA track, from gcloud's release notes. */
const SINCE = {
  'flex-start': 516,
  'a workload policy': 524,
  "a reservation's block": 525,
  'respecting disruption budgets': 551,
  '"networks: auto"': 563,
  '"autoUpgrade: hold"': 569,
};

export type GcloudFeature = keyof typeof SINCE;

/** Oldest first. */
export const FEATURES = Object.keys(SINCE) as GcloudFeature[];

export function supports({release}: GcloudInstallation, feature: GcloudFeature): boolean {
  return release >= SINCE[feature];
}

export function needsNewer({release}: GcloudInstallation, feature: GcloudFeature): string {
  return `${feature} needs gcloud ${SINCE[feature]} or newer, and this is ${release}`;
}
