import {existsSync, mkdirSync} from 'node:fs';
import {execa} from 'execa';
import {errorCodeOf} from '../../../src/base/errors.ts';
import {LAB} from '../layout.ts';

export const MAX_HOSTS = 240;
const FIRST_HOST = 11;
const LAST_HOST = 254;

/** A bridge with a /24 that this lab has never used before, so no cache has stale entries for its addresses. */
export class Network {
  readonly bridge: string;
  readonly folder: string;
  readonly gateway: string;
  private readonly prefix: string;
  private nextHost = FIRST_HOST;

  private constructor(number: number) {
    this.bridge = `br${number}`;
    this.folder = `${LAB}/networks/${number}`;
    this.prefix = `10.${77 + Math.floor(number / 256)}.${number % 256}`;
    this.gateway = `${this.prefix}.1`;
  }

  static async create(): Promise<Network> {
    if (!existsSync(`${LAB}/networks`)) {
      throw new Error('Hosts start only inside a lab. Use a *.lab.test.ts file, or npm run lab -- run COMMAND.');
    }
    let network = new Network(0);
    for (let number = 1; !network.claim(); number++) network = new Network(number);
    // By default a bridge takes the lowest MAC address of its ports, which changes when that host is removed.
    const input = `link add ${network.bridge} address 02:77:00:00:00:01 up type bridge
      address add ${network.gateway}/24 dev ${network.bridge}`;
    await execa('ip', ['-batch', '-'], {input});
    return network;
  }

  newAddress(): string {
    if (this.nextHost > LAST_HOST) throw new Error(`${this.prefix}.0/24 has no address left.`);
    return `${this.prefix}.${this.nextHost++}`;
  }

  async remove(): Promise<void> {
    await execa('ip', ['link', 'delete', this.bridge]);
  }

  private claim(): boolean {
    try {
      mkdirSync(this.folder);
      return true;
    } catch (error) {
      if (errorCodeOf(error) === 'EEXIST') return false;
      throw error;
    }
  }
}
