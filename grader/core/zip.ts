import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

export interface ZipItem {
  path: string;
  content: Uint8Array | string;
  isExecutable?: boolean;
}

/** With these options, the same files make the same zip on any day. */
export const UNDATED = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true };

export function zipOf(items: ZipItem[], { isUndated }: { isUndated?: boolean } = {}): Promise<Buffer> {
  const zip = new ZipFile();
  for (const { path, content, isExecutable } of items) {
    zip.addBuffer(Buffer.from(content), path, { mode: isExecutable ? 0o100755 : 0o100644, ...(isUndated && UNDATED) });
  }
  zip.end();
  return buffer(zip.outputStream);
}
