import { join } from "node:path";
import { build } from "esbuild";
import { LAB_FOLDER } from "../lab-folder.ts";
import type { PageData } from "../page/data.ts";

const PAGE = join(LAB_FOLDER, "kit", "page");

/** One page that holds all that it needs. */
export async function htmlOf(data: PageData): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(PAGE, "main.ts"), join(PAGE, "style.css")],
    outdir: PAGE,
    bundle: true,
    minify: true,
    target: "es2022",
    tsconfigRaw: {},
    write: false,
  });
  const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Boggle lab: what your code does</title>
<style>${textOf(".css")}</style>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${textOf(".js")}</script>
</body>
</html>
`;
}
