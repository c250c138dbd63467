// All the shell that runs on a k3s host. Each path is a literal, so that the bundler copies its file.
import {quote} from '../../../ssh/quote.ts';
import {readScript} from '../../../ssh/read-script.ts';

const common = [
  `READ_UNIT=${quote(readScript(new URL('./read-unit.awk', import.meta.url)))}`,
  `READ_CONFIG=${quote(readScript(new URL('./read-config.awk', import.meta.url)))}`,
  readScript(new URL('./common.sh', import.meta.url)),
].join('\n');
const stopPods = readScript(new URL('./stop-pods.sh', import.meta.url));
const withDatastore = common + readScript(new URL('./datastore.sh', import.meta.url));
const queryGpus = `QUERY_GPUS=${quote(readScript(new URL('./query-gpus.sh', import.meta.url)))}\n`;
const withGpuFacts = common + queryGpus + readScript(new URL('./gpu-facts.sh', import.meta.url));
const networkFacts = readScript(new URL('./network-facts.sh', import.meta.url));

export const SCRIPTS = {
  activate: common + readScript(new URL('./activate.sh', import.meta.url)),
  bootId: common + readScript(new URL('./boot-id.sh', import.meta.url)),
  checkSettings: common + readScript(new URL('./check-settings.sh', import.meta.url)),
  detach: common + readScript(new URL('./detach.sh', import.meta.url)),
  drain: common + readScript(new URL('./drain.sh', import.meta.url)),
  etcdMembers: common + readScript(new URL('./etcd-members.sh', import.meta.url)),
  grant: common + readScript(new URL('./grant.sh', import.meta.url)),
  journal: common + readScript(new URL('./journal.sh', import.meta.url)),
  kubectl: common + readScript(new URL('./kubectl.sh', import.meta.url)),
  listen: common + readScript(new URL('./listen.sh', import.meta.url)),
  lock: common + readScript(new URL('./lock.sh', import.meta.url)),
  gatherFacts: withGpuFacts + networkFacts + readScript(new URL('./gather-facts.sh', import.meta.url)),
  mark: common + readScript(new URL('./mark.sh', import.meta.url)),
  preflight: common + readScript(new URL('./preflight.sh', import.meta.url)),
  previous: common + readScript(new URL('./previous.sh', import.meta.url)),
  probe: common + readScript(new URL('./probe.sh', import.meta.url)),
  read: common + readScript(new URL('./read.sh', import.meta.url)),
  reboot: common + readScript(new URL('./reboot.sh', import.meta.url)),
  recordGpus: common + readScript(new URL('./record-gpus.sh', import.meta.url)),
  restore: withDatastore + stopPods + readScript(new URL('./restore.sh', import.meta.url)),
  secrets: common + readScript(new URL('./secrets.sh', import.meta.url)),
  serverCa: common + readScript(new URL('./server-ca.sh', import.meta.url)),
  service: common + readScript(new URL('./service.sh', import.meta.url)),
  stage: common + readScript(new URL('./stage.sh', import.meta.url)),
  storedBackup: withDatastore + readScript(new URL('./stored-backup.sh', import.meta.url)),
  takeBackup: withDatastore + readScript(new URL('./take-backup.sh', import.meta.url)),
  uninstall: common + stopPods + readScript(new URL('./uninstall.sh', import.meta.url)),
};
