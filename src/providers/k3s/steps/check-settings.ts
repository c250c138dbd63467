import {checkSettings, settingsChecks} from '../settings-check.ts';
import type {Execution} from './execution.ts';

/** Runs after every release is staged, and before anything is drained or installed. */
export async function checkStagedReleases(execution: Execution): Promise<void> {
  const {context, taskPlan, releases} = execution;
  const checks = settingsChecks(context, taskPlan).filter(({task}) => task.work.versions.length > 0);
  await Promise.all(
    checks.map(check =>
      execution.attempt(check.task, async () => {
        const {machine, architecture} = check.task.work;
        const {binary} = await releases.release(check.version, architecture);
        await checkSettings(context, execution.connect(machine), check, binary.sha256);
      }),
    ),
  );
}
