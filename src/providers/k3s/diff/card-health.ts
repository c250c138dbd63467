// What is wrong with a GPU, by its answers to nvidia-smi. Only a known bad value counts: a field may be absent or N/A.
import type {GpuCard} from '../observe/gpu-facts.ts';

export interface CardCheck {
  /** Follows the GPUs' names: `GPU 2 and GPU 5: …`. */
  problem: string;
  quarantines: boolean;
  /** `cards` are all of its host's. */
  fails: (card: GpuCard, cards: readonly GpuCard[]) => boolean;
}

const RESET = 'Reset it with "nvidia-smi -r" once it is idle, or reboot the host.';

/** A host with no NVSwitch may complete its registration as "Not Supported". */
const NO_FABRIC_ERROR = /^$|^\[|N\/A|Success|Not.Supported/i;

const answersAny = (card: GpuCard, error: string) => Object.values(card).some(value => value?.includes(error));

export const CARD_CHECKS: readonly CardCheck[] = [
  {
    problem: 'lost by the driver. Reboot the host, and have the card repaired if it happens again.',
    quarantines: true,
    fails: card => answersAny(card, 'GPU is lost'),
  },
  {
    problem: 'the driver asks for a reboot. Reboot the host.',
    quarantines: true,
    fails: card => /reboot/i.test(card.gpu_recovery_action ?? ''),
  },
  {
    problem: `the driver asks for a reset. ${RESET}`,
    quarantines: true,
    fails: card =>
      /^(GPU Reset|Reset|Drain)/i.test(card.gpu_recovery_action ?? '') ||
      card['reset_status.reset_required'] === 'Yes' ||
      answersAny(card, 'GPU requires reset'),
  },
  {
    problem: 'row remapping has failed. Have the card replaced.',
    quarantines: true,
    fails: card => isYes(card['remapped_rows.failure']),
  },
  {
    problem: `a row remapping is pending. ${RESET}`,
    quarantines: false,
    fails: card => isYes(card['remapped_rows.pending']),
  },
  {
    problem: 'a page retirement is pending. Reboot the host.',
    quarantines: false,
    fails: card => isYes(card['retired_pages.pending']),
  },
  {
    // One that the card could not contain also logs a fatal Xid.
    problem: `uncorrected ECC errors. ${RESET}`,
    quarantines: false,
    fails: card => Number(card['ecc.errors.uncorrected.volatile.total']) > 0,
  },
  {
    problem: "slowed down by heat. Check the host's cooling.",
    quarantines: false,
    fails: card => card['clocks_throttle_reasons.hw_thermal_slowdown'] === 'Active',
  },
  {
    problem: 'the PCIe link is narrower than it can be. Reseat the card, and check its slot and riser.',
    quarantines: false,
    fails: hasNarrowedLink,
  },
  {
    // This is normal for a moment after a boot.
    problem: 'not registered with the NVLink fabric. Check "systemctl status nvidia-fabricmanager".',
    quarantines: false,
    fails: card => ['Not Started', 'In Progress'].includes(card['fabric.state'] ?? ''),
  },
  {
    problem: 'rejected by the NVLink fabric. See "journalctl -u nvidia-fabricmanager".',
    quarantines: true,
    fails: card => card['fabric.state'] === 'Completed' && !NO_FABRIC_ERROR.test(card['fabric.status'] ?? ''),
  },
];

function isYes(value: string | undefined): boolean {
  return value === 'Yes' || value === '1';
}

function hasNarrowedLink(card: GpuCard, cards: readonly GpuCard[]): boolean {
  const widthOf = (each: GpuCard) => Number(each['pcie.link.width.current']);
  const width = widthOf(card);
  const isIdle = Number(card.pstate?.slice(1)) > 2;
  // Many workstations and cloud machines give every card eight lanes, and T4 and L4 cards are made for either width.
  const hasWiderTwin = cards.some(other => other.name === card.name && widthOf(other) > width);
  const isUsualEight = width === 8 && (!hasWiderTwin || /\b[TL]4\b/.test(card.name ?? ''));
  // A Grace system's GPU has a link of its own to the CPU, and GeForce cards often sit in narrower slots.
  const isByDesign = isUsualEight || card['c2c.mode'] === 'Enabled' || /GeForce/.test(card.name ?? '');
  return width > 0 && width < Number(card['pcie.link.width.max']) && !isIdle && !isByDesign;
}
