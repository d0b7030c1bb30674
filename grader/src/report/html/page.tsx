import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { ComponentChildren } from "preact";
import { render } from "preact-render-to-string";
import { installed } from "../../model/installation.ts";
import { STYLE } from "./style.ts";

interface Extras {
  /** The name of a file in `browser/`. */
  script?: "table" | "review";
  style?: string;
}

/** A page that needs nothing else, and whose policy lets it run nothing but its own script. Preact escapes all text. */
export function page(title: string, body: ComponentChildren, { script, style = "" }: Extras = {}): string {
  const code = script && readFileSync(installed("dist", "browser", `${script}.js`), "utf8");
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
        <style dangerouslySetInnerHTML={{ __html: STYLE + style }} />
      </head>
      <body>
        {body}
        {code && <script dangerouslySetInnerHTML={{ __html: code }} />}
      </body>
    </html>,
  )}`;
}
