// Sample students and their work, for tests on the quick rubric.
import { downloadOf } from "../../../fixtures/sample-class.ts";
import { part3, WORK } from "./class.ts";
import { fileOf, folderOf, under } from "./run.ts";

/** These score 10 and 0. */
export const GOOD = part3(WORK.right.code);
export const NOTHING = part3(WORK.stub.code);

export const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name, index) => ({
  id: `${11 + index}`,
  name: `${name} Sample`,
  files: GOOD,
}));

export const download = async (kind, ...students) => folderOf(await downloadOf(kind, students));
export const csv = (...lines) => fileOf("list.csv", lines.join("\n"));

/** A plain download, from each folder's name and files. */
export const folders = (work) =>
  folderOf(Object.assign({}, ...Object.entries(work).map(([name, files]) => under(`${name}/`, files))));
