// Keeps the hosts and the mirror running in a lab started with `npm run lab -- up`. Usage: daemon.ts FOLDER OPTIONS
import {renameSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {startHosts} from '../hosts/fleet.ts';

const [folder, options] = process.argv.slice(2) as [string, string];
const {hosts, ...kind} = JSON.parse(options);
const fleet = await startHosts(hosts, kind);
writeFileSync(join(folder, 'env.unfinished'), JSON.stringify(fleet.env), {mode: 0o600});
renameSync(join(folder, 'env.unfinished'), join(folder, 'env'));
