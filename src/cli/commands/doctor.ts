import type {Command} from 'commander';
import {count, list} from '../../base/text.ts';
import type {Finding} from '../../providers/finding.ts';
import {columns, paragraphs, type Colour, type Paint} from '../../report/terminal.ts';
import {examples} from '../help.ts';
import type {Session} from '../session.ts';

const COLOURS: Record<Finding['state'], Colour> = {ok: 'green', warning: 'yellow', failed: 'red', unchecked: 'dim'};

export function addDoctor(program: Command, session: Session): void {
  program
    .command('doctor')
    .description("check the access to the hosts and to GKE, the recipients, and the repository's settings")
    .option('--json', 'print the findings as JSON')
    .addHelpText('after', examples(['doctor', 'change nothing, and exit with 1 if a check fails']))
    .action(async ({json}: {json?: boolean}) => {
      // Imported lazily, so that other commands do not wait for Octokit and the ciphers to load.
      const {runDoctor} = await import('../doctor/doctor.ts');
      const findings = await session.withWorkspace(runDoctor);
      const failed = findings.some(({state}) => state === 'failed');
      session.output.result(json, {formatVersion: 1, failed, findings}, paint => findingsText(findings, paint));
      if (failed) process.exitCode = 1;
    });
}

function findingsText(findings: readonly Finding[], paint: Paint): string {
  const lines = columns(findings.map(({state, check, message}) => [state, check, message]));
  const groups = [...new Set(findings.map(({subject}) => subject))].map(subject => [
    paint(subject, 'bold'),
    ...findings.flatMap((each, index) =>
      each.subject === subject ? paint(`  ${lines[index]}`, COLOURS[each.state]) : [],
    ),
  ]);
  const total = (wanted: Finding['state']) => findings.filter(({state}) => state === wanted).length;
  const totals = [
    count(total('failed'), 'failure'),
    count(total('warning'), 'warning'),
    `${total('unchecked')} not checked`,
  ];
  return paragraphs(...groups, [`${list(totals)}.`]);
}
