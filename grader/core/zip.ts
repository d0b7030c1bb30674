import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";

export interface ZipItem {
  path: string;
  content: Uint8Array | string;
  isExecutable?: boolean;
}

export function zipOf(items: ZipItem[]): Promise<Buffer> {
  const zip = new ZipFile();
  for (const { path, content, isExecutable } of items) {
    zip.addBuffer(Buffer.from(content), path, { mode: isExecutable ? 0o100755 : 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}
