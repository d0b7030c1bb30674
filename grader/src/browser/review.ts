// The script of the pages of `grade review`.
import { startList } from "./list.ts";
import { startMarking } from "./marking.ts";

// A page that Back brings out of the browser's cache would show old marks.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
if (document.getElementById("code")) startMarking();
else startList();
