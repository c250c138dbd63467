// The main step and the post step run the same program, and saved state tells them apart. The state is saved before any
// slow import, because a post step that found none would repeat the main step.
import {mkdtempSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {getState, saveState} from '@actions/core';

export const isPost = getState('folder') !== '';

/** Shared by one main step and its post step. Only the job's user can read it. */
export const folder = getState('folder') || mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'nodepool-'));

if (!isPost) saveState('folder', folder);
