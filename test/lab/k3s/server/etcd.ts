import {HttpClient} from '../http.ts';
import type {Pki} from './pki.ts';

export interface Member {
  ID: string;
  /** Missing until the member has started. */
  name?: string;
  peerURLs: string[];
  clientURLs?: string[];
  isLearner?: boolean;
}

const encode = (text: string) => Buffer.from(text).toString('base64');
const decode = (base64: string) => Buffer.from(base64, 'base64').toString();

/** A client of etcd's JSON gateway. */
export class Etcd {
  private readonly http: HttpClient;

  constructor(url: string, pki: Pki) {
    this.http = new HttpClient(url, pki.credentials('etcd/client', 'etcd/server-ca'));
  }

  async members(): Promise<Member[]> {
    return (await this.call<{members: Member[]}>('cluster/member/list', {})).members;
  }

  async addLearner(peerUrl: string): Promise<Member[]> {
    return (await this.call<{members: Member[]}>('cluster/member/add', {peerURLs: [peerUrl], isLearner: true})).members;
  }

  async promote({ID}: Member): Promise<void> {
    await this.call('cluster/member/promote', {ID});
  }

  async updatePeerUrl({ID}: Member, peerUrl: string): Promise<void> {
    await this.call('cluster/member/update', {ID, peerURLs: [peerUrl]});
  }

  async remove({ID}: Member): Promise<void> {
    await this.call('cluster/member/remove', {ID});
  }

  /** Returns the keys under a prefix, with their values. Needs a quorum. */
  async getPrefix(folder: string): Promise<Map<string, string>> {
    // "0" is the character after "/".
    const range = {key: encode(`${folder}/`), range_end: encode(`${folder}0`)};
    const {kvs = []} = await this.call<{kvs?: {key: string; value: string}[]}>('kv/range', range);
    return new Map(kvs.map(({key, value}) => [decode(key), decode(value)]));
  }

  async put(key: string, value: string): Promise<void> {
    await this.call('kv/put', {key: encode(key), value: encode(value)});
  }

  private call<T>(path: string, body: object): Promise<T> {
    return this.http.json<T>(`/v3/${path}`, {method: 'POST', body, timeoutMs: 5000});
  }
}
