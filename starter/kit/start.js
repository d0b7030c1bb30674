// node kit/start.js NAME runs kit/tools/NAME.ts.
import { built } from "./build.js";

// Whatever reads the output, such as `head`, may have seen enough.
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

await built(process.argv.splice(2, 1)[0]).catch((error) => {
  // Such as an empty src/. The message says it all.
  if (error?.constructor?.name !== "Refusal") throw error;
  console.error(error.message);
  process.exitCode = 1;
});
