// Google Cloud's list prices, in US dollars an hour. docs/cost.md gives the regions, the sources and how they were compared.

export const PRICES_DATE = 'July 2026';

export type ListPrice = readonly [onDemand: number, spot?: number];

/** A chip, with its share of the machine that it is built into. */
export const CHIP_PRICES: Readonly<Record<string, ListPrice>> = {
  v4: [3.22],
  v5litepod: [1.2],
  v5p: [4.2],
  v6e: [2.7],
  l4: [1.00042, 0.5624],
  'a100-40gb': [3.67339, 1.928],
  'a100-80gb': [5.0688, 2.7595],
  'h100-80gb': [11.06125, 6.3262],
  'h100-mega-80gb': [11.6172, 2.9094],
  'h200-141gb': [10.60086],
  // This one is attached to an N1 machine, which is billed separately.
  t4: [0.35],
};

/** A node of the machine types whose price is no multiple of their chips or vCPUs. */
export const MACHINE_PRICES: Readonly<Record<string, ListPrice>> = {
  'a2-megagpu-16g': [55.7395, 29.2557],
  'c4-highmem-2': [0.12837, 0.07703],
  'c4-standard-2': [0.09687, 0.05812],
  'g2-standard-4': [0.70683, 0.3973],
  'g2-standard-8': [0.85362, 0.4799],
  'g2-standard-16': [1.14721, 0.6449],
  'g2-standard-32': [1.73438, 0.9751],
  'n2-highmem-128': [7.70698, 3.6554],
  'e2-micro': [0.00838, 0.00503],
  'e2-small': [0.01675, 0.01005],
  'e2-medium': [0.03351, 0.02011],
};

/** A vCPU with its share of memory. The number that ends the machine type's name counts them. */
export const VCPU_PRICES: Readonly<Record<string, ListPrice>> = {
  'c2-standard': [0.052202, 0.02492],
  'c2d-highcpu': [0.037481, 0.01259],
  'c2d-highmem': [0.061235, 0.02057],
  'c2d-standard': [0.045399, 0.01525],
  'c3-highcpu': [0.042526, 0.01042],
  'c3-highmem': [0.066154, 0.01621],
  'c3-standard': [0.050402, 0.01235],
  'c3d-highcpu': [0.037349, 0.008325],
  'c3d-highmem': [0.061235, 0.01365],
  'c3d-standard': [0.045399, 0.01012],
  'c4-highcpu': [0.042526, 0.02552],
  'c4-highmem': [0.06517, 0.0391],
  'c4-standard': [0.049418, 0.02965],
  'c4a-highcpu': [0.03788, 0.01637],
  'c4a-highmem': [0.05894, 0.02548],
  'c4a-standard': [0.0449, 0.01941],
  'e2-highcpu': [0.024735, 0.01484],
  'e2-highmem': [0.0452, 0.02712],
  'e2-standard': [0.033506, 0.02011],
  'm1-megamem': [0.11096, 0.01943],
  'm1-ultramem': [0.15733, 0.02754],
  'm3-megamem': [0.11257, 0.06518],
  'm3-ultramem': [0.19035, 0.1102],
  'n1-highcpu': [0.035424, 0.01249],
  'n1-highmem': [0.059152, 0.02086],
  'n1-standard': [0.0475, 0.01675],
  'n2-highcpu': [0.035848, 0.017],
  'n2-highmem': [0.065507, 0.03107],
  'n2-standard': [0.048559, 0.02303],
  'n2d-highcpu': [0.031188, 0.009027],
  'n2d-highmem': [0.05699, 0.0165],
  'n2d-standard': [0.042246, 0.01223],
  'n4-highcpu': [0.03827, 0.0189],
  'n4-highmem': [0.05951, 0.02938],
  'n4-standard': [0.04535, 0.02239],
  't2a-standard': [0.0385, 0.01639],
  't2d-standard': [0.042246, 0.01576],
};
