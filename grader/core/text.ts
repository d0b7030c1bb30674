import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** Decodes as a browser does: UTF-8, or the UTF-16 that PowerShell's `>` writes. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes as Uint8Array<ArrayBuffer>, "utf-8");
}
