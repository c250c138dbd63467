import type {NewCluster} from '../../providers/setup.ts';

/** The input from which `init` generates its files. */
export interface Answers {
  name: string;
  /** Undefined if there is nothing to put in the pools file yet. */
  cluster?: NewCluster;
  /** The login of someone who works alone, and so approves their own plans. */
  solo?: string;
  recipients: string[];
}
