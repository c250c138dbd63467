import type {Command} from 'commander';
import {forwardPort, parsePorts} from '../../access/runner/forward.ts';
import {addKubeconfigFlag, runOnTarget, TARGET_HELP, type ExecFlags} from '../exec/run.ts';
import {onlyRunner} from '../exec/target.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

export function addForward(program: Command, session: Session): void {
  addKubeconfigFlag(program.command('forward'))
    .description('forward local ports to a node or a pod, until Ctrl-C')
    .argument('<target>')
    .argument('<ports...>', 'LOCAL:REMOTE, one PORT for both, or :REMOTE for any free local port')
    .addHelpText('after', TARGET_HELP)
    .addHelpText(
      'after',
      examples(
        ['forward lab/gpu/big-box 8888 16006:6006', "two of a node's ports"],
        ['forward lab/pod/default/web :80', "a pod's port"],
      ),
    )
    .action((target: string, words: string[], flags: ExecFlags) => {
      const {output} = session;
      const wanted = words.map(parsePorts);
      return runOnTarget(session, target, {...flags, subresource: 'portforward'}, async resolved => {
        const runner = onlyRunner(resolved, target, 'Forwarding');
        await runner.check();
        const open = [];
        try {
          for (const ports of wanted) open.push(await forwardPort(runner, ports, output.log));
        } catch (error) {
          for (const forward of open) forward.close();
          throw error;
        }
        for (const {local, remote} of open)
          output.print(paint => paint(`127.0.0.1:${local} -> ${runner.name}:${remote}`));
        return new Promise<never>(() => {});
      });
    });
}
