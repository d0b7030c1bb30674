import type { ComponentChildren } from "preact";
import { render } from "preact-render-to-string";
import { STYLE } from "./style.ts";

/** A page that needs nothing else, and whose policy lets it run and fetch nothing. Preact escapes all text. */
export function page(title: string, body: ComponentChildren): string {
  return `<!doctype html>\n${render(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>{body}</body>
    </html>,
  )}`;
}
