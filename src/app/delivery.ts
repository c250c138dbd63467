// The context of one webhook delivery.
import type {Context} from 'probot';
import {messageOf} from '../base/errors.ts';
import {isRecord} from '../base/json.ts';
import type {Files} from '../github/files.ts';
import {GitHubError, type Repository} from '../github/repository.ts';

export interface Delivery {
  /** Stays the same on a redelivery. */
  id: string;
  octokit: Context['octokit'];
  repository: Repository;
  files: Files;
  defaultBranch: string;
}

/** For a missing permission, GitHubError's message advises editing a workflow, which does not apply to the app. */
export function describeError(error: unknown): string {
  if (!(error instanceof GitHubError) || !error.lacksPermission) return messageOf(error);
  const response = isRecord(error.cause) && error.cause.response;
  const needed = isRecord(response) && isRecord(response.headers) && response.headers['x-accepted-github-permissions'];
  return (
    `The app lacks a permission${typeof needed === 'string' ? ` (${needed})` : ''}. Give it those in nodepool's ` +
    "app.yml on its settings page, then accept them on the installation's page."
  );
}
