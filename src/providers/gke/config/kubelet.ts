import {flag, integer, listOf, oneOf, section} from '../../../config/values.ts';
import {matching} from './values.ts';

const goDuration = matching('a time such as 100ms or 2m', '(\\d+(\\.\\d+)?(ns|us|ms|s|m|h))+');

export const kubelet = section({
  cpuManagerPolicy: oneOf('none', 'static').optional().describe('`static` gives Guaranteed pods CPUs of their own.'),
  cpuCFSQuota: flag.optional().describe("Whether containers' CPU limits are enforced."),
  cpuCFSQuotaPeriod: goDuration.optional().describe('Such as `100ms`.'),
  topologyManager: section({
    policy: oneOf('none', 'best-effort', 'restricted', 'single-numa-node')
      .optional()
      .describe('`none`, `best-effort`, `restricted` or `single-numa-node`.'),
    scope: oneOf('container', 'pod').optional().describe('`container` or `pod`.'),
  })
    .refine(({policy, scope}) => policy ?? scope, 'is empty. Give it a "policy" or a "scope".')
    .optional()
    .describe("Aligns a pod's CPUs and devices on NUMA nodes."),
  memoryManager: section({policy: oneOf('None', 'Static').describe('`None` or `Static`.')})
    .optional()
    .describe('Aligns its memory too.'),
  podPidsLimit: integer(1024, 4_194_304).optional().describe('The most processes in one pod.'),
  singleProcessOomKill: flag.optional().describe('Whether running out of memory kills one process, not the container.'),
  allowedUnsafeSysctls: listOf(matching('a kernel parameter, such as net.*', '[-a-z0-9_.*]+'))
    .optional()
    .describe('The unsafe kernel parameters that pods may set.'),
  containerLogMaxSize: matching('a size such as 50Mi', '\\d+[KMG]i').optional().describe('Such as `50Mi`.'),
  containerLogMaxFiles: integer(2, 10).optional().describe('Log files kept for each container.'),
  imageGcLowThresholdPercent: integer(10, 85).optional().describe('The disk usage down to which images are deleted.'),
  imageGcHighThresholdPercent: integer(10, 85).optional().describe('The disk usage at which images are deleted.'),
  imageMinimumGcAge: goDuration.optional().describe('How long an unused image is kept at least.'),
  imageMaximumGcAge: goDuration.optional().describe('How long an unused image is kept at most.'),
  maxParallelImagePulls: integer(2, 5).optional().describe('How many images are pulled at once.'),
  insecureKubeletReadonlyPortEnabled: flag.optional().describe('Whether the unauthenticated port 10255 is open.'),
});
