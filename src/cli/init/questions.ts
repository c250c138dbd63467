// The answers of `init`: from its flags, else from a question at a terminal, else its defaults.
import {z} from 'zod';
import {messageOf, UserError} from '../../base/errors.ts';
import {list} from '../../base/text.ts';
import {parseOption, splitWords} from '../../config/option.ts';
import {GITHUB_LOGIN, POLICY_KEYS} from '../../config/policy.ts';
import {oneOf, text} from '../../config/values.ts';
import type {OptionValues} from '../../providers/option.ts';
import {ask, askYesOrNo, canAsk} from '../ask.ts';
import {toOption} from '../provider-options.ts';
import type {Session} from '../session.ts';
import type {Answers} from './answers.ts';
import {SETUPS} from './setups.ts';

/** Each provider adds flags of its own. */
export type InitOptions = OptionValues & {
  solo?: string;
  recipient?: string[];
  name?: string;
  runsOn?: string;
  resume?: boolean;
  offline?: boolean;
  acceptHostKeys?: boolean;
};

const login = text('a GitHub login', new RegExp(`^@?${GITHUB_LOGIN}$`)).transform(typed => typed.replace(/^@/, ''));

/** Asks again until the answer is valid. An empty answer is undefined. */
async function answer<T>(
  session: Session,
  flag: string,
  given: unknown,
  schema: z.ZodType<T>,
  question?: string,
): Promise<T> {
  if (given !== undefined || question === undefined || !canAsk()) return parseOption(flag, schema, given);
  for (;;) {
    const typed = (await ask(`${question} `)) || undefined;
    try {
      return parseOption('That', schema, typed);
    } catch (error) {
      session.output.printError(paint => paint(messageOf(error), 'yellow'));
    }
  }
}

export async function askAboutPeople(
  session: Session,
  options: InitOptions,
): Promise<Pick<Answers, 'solo' | 'recipients'>> {
  const alone = 'Working alone? Your GitHub login (Enter for a team):';
  const solo = await answer(session, '--solo', options.solo, login.optional(), options.recipient ? undefined : alone);
  const readers = 'GitHub logins of those who may open the kubeconfig:';
  const typed =
    options.recipient ?? (await answer(session, '', undefined, splitWords(z.array(login)), solo ? undefined : readers));
  const all = [...(solo ? [solo] : []), ...typed].map(each =>
    login.safeParse(each).success ? each.replace(/^@?/, '@') : each,
  );
  return {
    solo,
    recipients: parseOption('--recipient', POLICY_KEYS.kubeconfig, {recipients: [...new Set(all)]})?.recipients ?? [],
  };
}

export async function askAboutCluster(session: Session, options: InitOptions): Promise<Answers['cluster']> {
  const implied = SETUPS.flatMap(({name, setup}) => {
    const given = setup.options.map(toOption).find(option => options[option.attributeName()] !== undefined);
    return given ? [{name, use: `${given.long} is for ${setup.label}`}] : [];
  });
  if (implied.length > 1) throw new UserError(`${list(implied.map(({use}) => use))}. Start with one cluster.`);

  const choices = list(
    SETUPS.map(({name, setup}) => `${setup.label} (${name})`),
    {conjunction: 'or'},
  );
  const question = `${choices.replace(/^./, first => first.toUpperCase())}? [${SETUPS[0]?.name}]`;
  const names = oneOf(...SETUPS.map(({name}) => name)).optional();
  const chosen = await answer(session, '', implied[0]?.name, names, question);
  return SETUPS.find(({name}) => name === (chosen ?? name))?.setup.askForCluster(options, {
    runtime: session.runtime(),
    answer: (...args) => answer(session, ...args),
    warn: message => session.output.printError(paint => paint(message, 'yellow')),
  });
}

export async function askAboutResume({resume}: InitOptions): Promise<boolean> {
  return resume ?? (canAsk() && askYesOrNo('Add an hourly workflow that finishes deferred changes by itself?'));
}
