// Decides which hosts may be sent a sudo password. A pull request can name any machine, so a host that the default
// branch does not list gets no password until a plan that changes its pool is approved.
import type {Claim} from '../../approval/state.ts';
import {sha256} from '../../base/json.ts';
import type {Host} from '../../config/host.ts';
import type {PoolsFile} from '../../config/pools-file.ts';
import {covers, targetOf, type Target} from '../../config/target.ts';
import type {Plan} from '../../plan/plan.ts';
import {destinationsOf} from '../../ssh/destination.ts';
import type {JobRuntime} from '../run/job.ts';
import {hostsByPool} from './config-revision.ts';

interface HostListing {
  file: PoolsFile | undefined;
  knownHosts: string;
}

/** One SSH destination that a listed host can resolve to. */
interface SudoDestination {
  pool: Target;
  host: Host;
  hash: string;
}

/** The state branch may be public, and a destination names a login and an address. */
export const hashOfDestination = (destination: string) => sha256(destination).slice(0, 32);

export class PasswordGate {
  /** The hashes of the destinations that were sent a password. */
  readonly used = new Set<string>();
  readonly #trusted: Set<string>;
  readonly #listed: SudoDestination[];
  #admitted: SudoDestination[] = [];
  #admitsUnlisted = false;

  private constructor(trusted: Set<string>, listed: SudoDestination[]) {
    this.#trusted = trusted;
    this.#listed = listed;
  }

  static async of(runtime: JobRuntime, tip: HostListing, claims: readonly Claim[], planned: HostListing) {
    const ofTip = (await resolveDestinations(runtime, tip)).map(({hash}) => hash);
    const trusted = new Set([...ofTip, ...claims.flatMap(claim => claim.destinations)]);
    return new PasswordGate(trusted, await resolveDestinations(runtime, planned));
  }

  readonly allows = (destination: string): boolean => {
    const hash = hashOfDestination(destination);
    const allowed =
      this.#trusted.has(hash) || (this.#admitsUnlisted && !this.#listed.some(candidate => candidate.hash === hash));
    if (allowed) this.used.add(hash);
    return allowed;
  };

  /** Call this once the plan's id has matched an approval. */
  open({changes, skipped}: Plan): void {
    const changed = [...new Set(changes.map(targetOf))];
    const wasSkipped = ({pool, host}: SudoDestination) =>
      skipped.some(each => targetOf(each) === pool && [host.address, host.name].includes(each.resource));
    const inPlan = (candidate: SudoDestination) =>
      changed.some(target => covers(target, candidate.pool)) && !wasSkipped(candidate);
    this.#admitted = this.#listed.filter(candidate => !this.#trusted.has(candidate.hash) && inPlan(candidate));
    for (const {hash} of this.#admitted) this.#trusted.add(hash);
    // A host that is being removed is no longer in any file. Only the cluster's own record names it.
    this.#admitsUnlisted = changes.some(change => change.action === 'delete');
  }

  /** The destinations that a claim on the target records, so that its next plan can inspect those hosts. */
  admittedIn(target: Target): string[] {
    return this.#admitted.filter(({pool}) => covers(target, pool)).map(({hash}) => hash);
  }
}

async function resolveDestinations(
  {credentials, env}: JobRuntime,
  {file, knownHosts}: HostListing,
): Promise<SudoDestination[]> {
  if (!credentials.sudoPassword && Object.keys(credentials.sudoPasswords).length === 0) return [];
  const candidates: SudoDestination[] = [];
  for (const [pool, hosts] of hostsByPool(file)) {
    for (const host of hosts) {
      // A host with an invalid SSH route has no destination. Connecting to it reports the error.
      const destinations = await destinationsOf(host, pool, {credentials, knownHosts, env}).catch(() => []);
      candidates.push(...destinations.map(destination => ({pool, host, hash: hashOfDestination(destination)})));
    }
  }
  return candidates;
}
