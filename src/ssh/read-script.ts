import {readFileSync} from 'node:fs';

/** A shell or awk program without its comment lines, which every command would otherwise send and every host parse. */
export const readScript = (file: URL): string => readFileSync(file, 'utf8').replace(/^ *#.*\n/gm, '');
