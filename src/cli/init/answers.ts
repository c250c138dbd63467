import type {NewCluster} from '../../providers/setup.ts';

/** All that the files of `init` depend on. */
export interface Answers {
  name: string;
  /** Undefined if there is nothing to put in the pools file yet. */
  cluster?: NewCluster;
  /** The login of someone who works alone, and so approves their own plans. */
  solo?: string;
  recipients: string[];
}
