import type {z} from 'zod';
import type {JsonObject} from '../base/json.ts';
import type {RuntimeContext} from './context.ts';
import type {HelpExample, OptionValues, ProviderOption} from './option.ts';

/** A provider's part of `nodepool init`. */
export interface Setup {
  /** Where the nodes run, in words for a question: `your own machines`. */
  label: string;
  /** Giving any of these chooses the provider. */
  options: readonly ProviderOption[];
  example: HelpExample;
  /** The first cluster of a new pools file. Undefined if the user will describe it later. */
  askForCluster(options: OptionValues, session: SetupSession): Promise<NewCluster | undefined>;
  /** Comment lines that show such a cluster, for a pools file that starts with none. */
  sampleCluster?: string;
  /** The text of a workflow that works for such a cluster. */
  workflow(): string;
  /** Whether its credentials work only from a GitHub environment, even for someone who works alone. */
  needsEnvironment: boolean;
  /** The step that gives the workflow its credentials. `environment` is where secrets belong, if there is one. */
  credentialsStep(environment: string | undefined): string;
}

export interface NewCluster {
  name: string;
  /** As the pools file holds them. */
  keys: JsonObject;
}

export interface SetupSession {
  runtime: RuntimeContext;
  /** The flag's value if it was given. Otherwise, at a terminal, it asks until the answer fits the schema. */
  answer<T>(flag: string, given: unknown, schema: z.ZodType<T>, question?: string): Promise<T>;
  warn(message: string): void;
}
