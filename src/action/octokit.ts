import {getOctokit} from '@actions/github';
import {retry} from '@octokit/plugin-retry';
import {throttling} from '@octokit/plugin-throttling';
import Bottleneck from 'bottleneck';
import {systemClock} from '../base/clock.ts';
import {formatDuration} from '../base/duration.ts';
import {HttpClient} from '../base/http.ts';
import type {Log} from '../base/log.ts';
import type {Requester} from '../github/repository.ts';

const REPLY_TIMEOUT_MS = 60_000;
/** The hourly limit's whole window. */
const MAX_WAIT_SECONDS = 3700;

/** An Octokit that waits out rate limits, retries transient errors and times out each request. */
export function connect(token: string, log: Log): Requester {
  const http = new HttpClient({env: process.env, clock: systemClock, timeoutMs: REPLY_TIMEOUT_MS});
  const waitItOut = (seconds: number, _request: unknown, _octokit: unknown, retries: number) => {
    const waits = retries < 3 && seconds <= MAX_WAIT_SECONDS;
    if (waits) log.info('GitHub', `A rate limit was reached. Waiting ${formatDuration(seconds * 1000)}.`);
    return waits;
  };
  // The plugin would put up to three seconds between writes, which is meant for bulk work. A run makes about twenty.
  const unpaced = new Bottleneck.Group({});
  const options = {
    request: {fetch: http.fetch},
    retry: {doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451]},
    throttle: {onRateLimit: waitItOut, onSecondaryRateLimit: waitItOut, write: unpaced, notifications: unpaced},
    userAgent: 'nodepool-action',
  };
  return getOctokit(token, options, retry, throttling);
}
