// When each target's disruptive changes will run.
import {targetOf} from '../config/target.ts';
import type {Plan} from '../plan/plan.ts';
import type {Style} from './style.ts';

export function scheduleSentences({schedule = []}: Pick<Plan, 'schedule'>, {name, prose, strong}: Style): string[] {
  return schedule.map(({windows, waits, when, ...target}) => {
    const hours = windows.length > 0 ? ` Window: ${windows.join('; ')}.` : '';
    const verb = waits ? strong('wait') : 'may begin';
    return `Disruptive changes to ${name(targetOf(target))} ${verb} ${prose(`${when}.${hours}`)}`;
  });
}
