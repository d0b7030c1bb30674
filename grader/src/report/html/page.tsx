import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { ComponentChildren } from "preact";
import { render } from "preact-render-to-string";
import { installed } from "../../model/installation.ts";

interface PageOptions {
  /** The name of a file in `browser/`. */
  script?: "table" | "review";
  /** Files in `browser/style/`, beside the shared one. */
  sheets?: ("code" | "report" | "table" | "class")[];
  style?: string;
}

const builtFiles = new Map<string, string>();

/** Read once, as a class has two pages for each student. */
function built(name: string): string {
  const text = builtFiles.get(name) ?? readFileSync(installed("dist", "browser", name), "utf8");
  builtFiles.set(name, text);
  return text;
}

/** A page that needs nothing else, and whose policy lets it run nothing but its own script. Preact escapes all text. */
export function page(title: string, body: ComponentChildren, extras: PageOptions = {}): string {
  const { script, sheets = ["code", "report", "table"], style = "" } = extras;
  const code = script && built(`${script}.js`);
  const css = ["colours", "shared", ...sheets].map((name) => built(`${name}.css`)).join("");
  const policy = [
    "default-src 'none'; style-src 'unsafe-inline'",
    ...(code ? [`script-src 'sha256-${createHash("sha256").update(code).digest("base64")}'`] : []),
    ...(script === "review" ? ["connect-src 'self'"] : []),
  ];
  return `<!doctype html>\n${render(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy.join("; ")} />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: css + style }} />
      </head>
      <body>
        {body}
        {code && <script dangerouslySetInnerHTML={{ __html: code }} />}
      </body>
    </html>,
  )}`;
}
