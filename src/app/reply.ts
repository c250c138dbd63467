import {sha256} from '../base/json.ts';
import {listComments, postComment} from '../github/comments.ts';
import type {Repository} from '../github/repository.ts';

/** Posts a comment, unless the app has already posted the same text for this `cause`. */
export async function replyOnce(repository: Repository, thread: number, cause: string, markdown: string) {
  const marker = `<!-- reply ${sha256(`${cause}\n${markdown}`).slice(0, 32)} -->`;
  const alreadyPosted = (await listComments(repository, thread, 'all')).some(
    ({ours, body}) => ours && body.includes(marker),
  );
  if (!alreadyPosted) await postComment(repository, thread, `${markdown}\n\n${marker}`);
}
