import '../base/dirname-shim.ts';
import '../base/heap-growth.ts';
import {rmSync} from 'node:fs';
import {readCleanupFile} from './cleanup-file.ts';
import {folder, isPost} from './phase.ts';

// Loaded lazily: most post steps have nothing to clean up.
const steps = () => import('./steps.ts');

if (isPost) {
  const cleanupJson = readCleanupFile(folder);
  if (cleanupJson) await (await steps()).post(cleanupJson);
  rmSync(folder, {recursive: true, force: true});
} else await (await steps()).main();
