import {Octokit} from '@octokit/core';
import {expect, onTestFinished, test} from 'vitest';
import {findArtifact} from '../../src/github/artifacts.ts';
import {Repository} from '../../src/github/repository.ts';
import {startGitHub} from '../stand-ins/github/index.ts';

test("only an unexpired artifact from a run of the default branch is found, not a pull request's or a tag's", async () => {
  const github = await startGitHub({files: {a: 'a'}});
  onTestFinished(() => github.close());
  const repository = new Repository(new Octokit({baseUrl: github.url, auth: github.token()}), github);
  const upload = async (name: string, event, retentionDays = 30) => {
    const {id: runId} = await github.run(event, {inputs: {command: 'validate'}});
    const artifact = {name, runId, attempt: 1, retentionDays, files: {}, bytes: Buffer.alloc(0)};
    github.artifacts.push({...artifact, id: github.artifacts.length + 1, createdAt: new Date().toISOString()});
    return {id: github.artifacts.length, run: runId};
  };

  await upload('backup', github.events.pullRequest(github.openPull({a: 'b'}), 'opened'));
  await upload('backup', github.events.schedule(), -1);
  expect(await findArtifact(repository, 'backup', 'main')).toBeUndefined();
  const nightly = await upload('backup', github.events.schedule());
  expect(await findArtifact(repository, 'backup', 'main')).toEqual(nightly);

  github.commit({a: 'c'}, {branch: 'side', as: 'author'});
  await upload('tagged', {...github.events.schedule(), ref: 'refs/tags/main', sha: github.sha('side')});
  expect(await findArtifact(repository, 'tagged', 'main')).toBeUndefined();
});
