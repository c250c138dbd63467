import type {Command} from 'commander';
import {PROVIDERS} from '../../providers/index.ts';
import {columns, type Paint} from '../../report/terminal.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

export function addDevices(program: Command, session: Session): void {
  program
    .command('devices')
    .description('list the TPU, GPU and CPU shapes that a GKE pool\'s "device" can name')
    .argument('[filter]', 'a device, a kind (tpu, gpu, cpu), or part of a name, machine type or topology')
    .option('--json', 'print the devices as JSON')
    .addHelpText('after', examples(['devices v6e', 'list one TPU family'], ['devices v5p-4x4x8', 'look up a topology']))
    .action((filter: string | undefined, {json}: {json?: boolean}) => {
      const listings = PROVIDERS.flatMap(provider => provider.listDevices?.(filter) ?? []);
      const result = {formatVersion: 1, devices: listings.flatMap(({devices}) => devices)};
      session.output.result(json, result, paint => listings.map(({table}) => tableText(table, paint)).join('\n\n'));
    });
}

function tableText(table: string[][], paint: Paint): string {
  return columns(table)
    .map((line, index) => paint(line, index === 0 ? 'bold' : undefined))
    .join('\n');
}
