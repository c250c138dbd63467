// CoreDNS's pods, and what the kubelet has reported about them.
import {z} from 'zod';
import {listOf} from '../../../kubernetes/nodes.ts';

export const COREDNS_SELECTOR = 'k8s-app=kube-dns';
const KUBE_SYSTEM = '/api/v1/namespaces/kube-system';
export const COREDNS_PODS = `${KUBE_SYSTEM}/pods?labelSelector=${encodeURIComponent(COREDNS_SELECTOR)}`;
export const WARNING_EVENTS = `${KUBE_SYSTEM}/events?fieldSelector=type%3DWarning`;

export const coreDnsPods = listOf(
  z
    .object({
      metadata: z.object({name: z.string(), deletionTimestamp: z.string().optional()}),
      status: z.object({conditions: z.array(z.object({type: z.string(), status: z.string()})).default([])}),
    })
    .transform(({metadata, status}) => ({
      ...metadata,
      ready: status.conditions.some(({type, status}) => type === 'Ready' && status === 'True'),
    })),
).transform(pods => pods.filter(pod => !pod.deletionTimestamp));

export const warningEvents = listOf(
  z
    .object({
      involvedObject: z.object({name: z.string().default('')}),
      message: z.string().default(''),
      count: z.number().default(1),
    })
    .transform(({involvedObject, ...event}) => ({...event, about: involvedObject.name})),
);
