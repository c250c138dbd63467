// Compute's batch endpoint, which gcloud uses as soon as it has two requests to make: HTTP messages inside MIME parts.
export const BATCH_PATH = '/batch/compute/v1';
export const BATCH_TYPE = 'multipart/mixed; boundary=batch_reply';

type Serve = (method: string, url: string, body: string) => Promise<[status: number, reply: string]>;

export async function handleBatch(content: string, serve: Serve): Promise<string> {
  let replies = '';
  for (const part of content.split(/^--.*$/m).filter(each => each.trim())) {
    const [, id] = /^Content-ID: <(.*)>/im.exec(part);
    const [, method, url] = /^([A-Z]+) (\S+) HTTP/m.exec(part);
    const [status, reply] = await serve(method, url, /^\{.*/ms.exec(part)?.[0] ?? '');
    const head = `--batch_reply\r\nContent-Type: application/http\r\nContent-ID: <response-${id}>\r\n\r\n`;
    replies += `${head}HTTP/1.1 ${status} -\r\nContent-Type: application/json\r\n\r\n${reply}\r\n`;
  }
  return `${replies}--batch_reply--\r\n`;
}
