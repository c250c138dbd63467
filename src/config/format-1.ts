// Format 1 of a cluster and a pool: the fields that are stored or printed, in a claim's hash and in `validate --json`.
//
// The compiler asks for an entry in its provider's `config/format-1.ts` for each field of the model. A file
// that does not use a new key must serialise as it did before, so a new field that has a default takes `unlessDefault`.
// One that is undefined when left out needs none.
import {sameJson, type Json, type JsonObject} from '../base/json.ts';
import type {Taint} from './labels.ts';

type Serialiser<T> = (value: T) => Json | undefined;
export type Fields<T> = {[Key in keyof Required<T>]: Serialiser<Exclude<T[Key], undefined>>};
type Scalar = string | number | boolean;

/** Takes no objects, so that each nested one needs its own list of fields. */
export const plain = (value: Scalar | readonly string[]) => value;

/** For a mapping whose keys the user chooses. */
export const freeForm = (value: JsonObject) => value;

/** Leaves the field out while it has its default. Give the value itself: a constant could change in a later release. */
export function unlessDefault<T extends Json>(defaultValue: T): Serialiser<T> {
  return value => (sameJson(value, defaultValue) ? undefined : value);
}

/** Writes the listed fields and no others. */
export function objectOf<T extends object>(fields: Fields<T>): (value: T) => JsonObject {
  const isListed = (key: string): key is keyof T & string => Object.hasOwn(fields, key);
  const serialise = <Key extends keyof T>(key: Key, item: T[Key]) =>
    item === undefined ? undefined : fields[key](item as Exclude<T[Key], undefined>);
  return value => {
    const keys = Object.keys(value).filter(isListed);
    return Object.fromEntries(keys.map(key => [key, serialise(key, value[key])]));
  };
}

export function scalarOr<T extends object>(fields: Fields<T>): Serialiser<Scalar | T> {
  return value => (typeof value === 'object' ? objectOf(fields)(value) : value);
}

export function arrayOf<T extends object>(fields: Fields<T>): Serialiser<readonly T[]> {
  return items => items.map(objectOf(fields));
}

export type ObjectIn<T> = Extract<T, object>;

export const taints = arrayOf<Taint>({key: plain, value: plain, effect: plain});
