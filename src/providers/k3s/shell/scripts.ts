// All the shell that runs on a k3s host. Each path is a literal, so that the bundler copies its file.
import {readFileSync} from 'node:fs';
import {quote} from '../../../ssh/quote.ts';

const common = [
  `READ_UNIT=${quote(readFileSync(new URL('./read-unit.awk', import.meta.url), 'utf8'))}`,
  `READ_CONFIG=${quote(readFileSync(new URL('./read-config.awk', import.meta.url), 'utf8'))}`,
  readFileSync(new URL('./common.sh', import.meta.url), 'utf8'),
].join('\n');
const stopPods = readFileSync(new URL('./stop-pods.sh', import.meta.url), 'utf8');
const withDatastore = common + readFileSync(new URL('./datastore.sh', import.meta.url), 'utf8');
const queryGpus = `QUERY_GPUS=${quote(readFileSync(new URL('./query-gpus.sh', import.meta.url), 'utf8'))}\n`;
const withGpuFacts = common + queryGpus + readFileSync(new URL('./gpu-facts.sh', import.meta.url), 'utf8');
const networkFacts = readFileSync(new URL('./network-facts.sh', import.meta.url), 'utf8');

export const SCRIPTS = {
  activate: common + readFileSync(new URL('./activate.sh', import.meta.url), 'utf8'),
  bootId: common + readFileSync(new URL('./boot-id.sh', import.meta.url), 'utf8'),
  checkSettings: common + readFileSync(new URL('./check-settings.sh', import.meta.url), 'utf8'),
  detach: common + readFileSync(new URL('./detach.sh', import.meta.url), 'utf8'),
  drain: common + readFileSync(new URL('./drain.sh', import.meta.url), 'utf8'),
  grant: common + readFileSync(new URL('./grant.sh', import.meta.url), 'utf8'),
  journal: common + readFileSync(new URL('./journal.sh', import.meta.url), 'utf8'),
  kubectl: common + readFileSync(new URL('./kubectl.sh', import.meta.url), 'utf8'),
  listen: common + readFileSync(new URL('./listen.sh', import.meta.url), 'utf8'),
  lock: common + readFileSync(new URL('./lock.sh', import.meta.url), 'utf8'),
  gatherFacts: withGpuFacts + networkFacts + readFileSync(new URL('./gather-facts.sh', import.meta.url), 'utf8'),
  mark: common + readFileSync(new URL('./mark.sh', import.meta.url), 'utf8'),
  preflight: common + readFileSync(new URL('./preflight.sh', import.meta.url), 'utf8'),
  previous: common + readFileSync(new URL('./previous.sh', import.meta.url), 'utf8'),
  probe: common + readFileSync(new URL('./probe.sh', import.meta.url), 'utf8'),
  read: common + readFileSync(new URL('./read.sh', import.meta.url), 'utf8'),
  reboot: common + readFileSync(new URL('./reboot.sh', import.meta.url), 'utf8'),
  recordGpus: common + readFileSync(new URL('./record-gpus.sh', import.meta.url), 'utf8'),
  restore: withDatastore + stopPods + readFileSync(new URL('./restore.sh', import.meta.url), 'utf8'),
  secrets: common + readFileSync(new URL('./secrets.sh', import.meta.url), 'utf8'),
  serverCa: common + readFileSync(new URL('./server-ca.sh', import.meta.url), 'utf8'),
  service: common + readFileSync(new URL('./service.sh', import.meta.url), 'utf8'),
  stage: common + readFileSync(new URL('./stage.sh', import.meta.url), 'utf8'),
  storedBackup: withDatastore + readFileSync(new URL('./stored-backup.sh', import.meta.url), 'utf8'),
  takeBackup: withDatastore + readFileSync(new URL('./take-backup.sh', import.meta.url), 'utf8'),
  uninstall: common + stopPods + readFileSync(new URL('./uninstall.sh', import.meta.url), 'utf8'),
};
