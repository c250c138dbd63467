// Pods as the Kubernetes API returns them.
import {podList} from '../../src/kubernetes/pods.ts';

export const GPUS = {containers: [{resources: {limits: {'nvidia.com/gpu': '8'}}}], restartPolicy: 'Never'};

export function apiPod(name: string, {metadata = {}, spec = {}, status = {}} = {}) {
  return {metadata: {name, namespace: 'ml', ...metadata}, spec: {nodeName: 'a', containers: [{}], ...spec}, status};
}

export const pod = (...input: Parameters<typeof apiPod>) => podList.parse({items: [apiPod(...input)]}).pods[0];

export const ownedBy = (kind: string, name = 'owner') => ({ownerReferences: [{kind, name, controller: true}]});
