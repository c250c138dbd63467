// A process that runs one script on a host: on its terminal if it has one.
import {systemClock} from '../../src/base/clock.ts';
import {Redactor} from '../../src/base/redactor.ts';
import {SshPool} from '../../src/ssh/pool.ts';
import {silentLog} from '../support/log.ts';

const {env, stdin, stdout} = process;
const {credentials, target, script} = JSON.parse(env.NODEPOOL_REQUEST);
const context = {log: silentLog, clock: systemClock, redactor: new Redactor(), maySendPassword: () => false};
const pool = new SshPool({...context, credentials, knownHosts: '', env});
const host = pool.host(target, 'lab');
try {
  process.exitCode = stdin.isTTY
    ? await host.attach(script, {stdin, stdout, term: 'xterm'})
    : (await host.run(script, {onLine: line => console.log(line)})).exitCode;
} finally {
  pool.close();
}
