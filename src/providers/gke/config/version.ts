import {textAs} from '../../../config/values.ts';

const VERSION = /^v?(1\.\d{1,3}(?:\.\d{1,3}(?:-gke\.\d{1,9})?)?)$/;

export const gkeVersion = textAs('a GKE version, such as 1.33, 1.33.4 or 1.33.4-gke.1134000', source => {
  return VERSION.exec(source)?.[1];
});

const partsOf = (version: string) => version.match(/\d+/g)?.map(Number) ?? [];

/** Compares numerically. A missing part counts as 0, so `1.33` is no newer than any `1.33.x`. */
export function compareGkeVersions(a: string, b: string): number {
  const [left, right] = [partsOf(a), partsOf(b)];
  return [0, 1, 2, 3].reduce((order, index) => order || (left[index] ?? 0) - (right[index] ?? 0), 0);
}

/** Whether `version` matches `prefix` part by part: `1.33.4-gke.1` is within `1.33`, but not within `1.3`. */
export function isWithin(version: string, prefix: string): boolean {
  const parts = partsOf(version);
  return partsOf(prefix).every((part, index) => part === parts[index]);
}

export function minorOf(version: string): number {
  return partsOf(version)[1] ?? 0;
}
