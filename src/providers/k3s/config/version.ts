import {z} from 'zod';
import {show, text} from '../../../config/values.ts';

export interface K3sVersion {
  major: number;
  minor: number;
  patch: number;
  /** The number after `-rc`; Infinity for a release. */
  candidate: number;
  /** The number after `+k3s`, which semantic versioning would ignore. */
  build: number;
}

const VERSION = /^v?(\d{1,3})\.(\d{1,3})\.(\d{1,3})(?:-rc(\d{1,3}))?(?:\+k3s(\d{1,3}))?$/;

export function parseK3sVersion(source: string): K3sVersion | undefined {
  const [, major, minor, patch, candidate = Infinity, build = 1] = VERSION.exec(source) ?? [];
  if (major === undefined) return undefined;
  return {major: +major, minor: Number(minor), patch: Number(patch), candidate: +candidate, build: +build};
}

/** The release's tag, such as `v1.34.3+k3s1`. */
export function formatK3sVersion({major, minor, patch, candidate, build}: K3sVersion): string {
  return `v${major}.${minor}.${patch}${candidate === Infinity ? '' : `-rc${candidate}`}+k3s${build}`;
}

export function compareK3sVersions(a: K3sVersion, b: K3sVersion): number {
  const part = (['major', 'minor', 'patch', 'candidate', 'build'] as const).find(name => a[name] !== b[name]);
  return part ? Math.sign(a[part] - b[part]) : 0;
}

const EXACT = 'an exact k3s release, such as v1.34.3+k3s1';

/** Parses to the release's tag. */
export const k3sVersion = text(EXACT).transform((source, context) => {
  const version = parseK3sVersion(source);
  if (version) return formatK3sVersion(version);
  const cause = /^v?\d+\.\d+$/.test(source) ? ' That names a minor version: add the patch number.' : '';
  context.addIssue({code: 'custom', message: `must be ${EXACT}, not ${show(source)}.${cause}`});
  return z.NEVER;
});
