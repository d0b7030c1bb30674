import { concernText } from "../model/concern.ts";
import { page } from "../report/html/page.tsx";
import { Table } from "../report/html/table.tsx";
import type { Review } from "./review.ts";
import { studentAddress } from "./round.ts";

export function listPage(review: Review): string {
  const { people, share, rubric } = review;
  const marksFolder = review.marksFolder();
  const progress = people.map((person) => review.progressOf(person, marksFolder));
  const read = progress.filter((it) => it === "read").length;
  const title = `${rubric.title}: ${share ? `share ${share.number} of ${share.count}` : "review"}`;
  return page(
    title,
    <>
      <h1>{title}</h1>
      <p>
        {`${read} of ${people.length} read. `}
        {read < people.length ? <a href="next">Next unread</a> : 'To finish, stop "grade review" with Ctrl+C.'}
      </p>
      {marksFolder.concerns().map((it) => (
        <p class="warning">{`${it.about}: ${concernText(it)}`}</p>
      ))}
      <Table heading="Students" columns={["Name", "Id", "Progress"]} isSortable>
        {people.map((person, index) => (
          <tr>
            <td>
              <a href={studentAddress(person)}>{person.name}</a>
            </td>
            <td>{person.id}</td>
            <td>{progress[index]}</td>
          </tr>
        ))}
      </Table>
    </>,
    { script: "table" },
  );
}
