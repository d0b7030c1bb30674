#!/usr/bin/env node
import { parts } from "./load.ts";

await (await parts.commandLine()).main();
