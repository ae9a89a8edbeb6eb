import { isCause } from '../../base/model/explanation.js';
import type { Grade, Gradebook } from '../../base/model/grading.js';
import type { Roster } from './roster.js';

/** Equal totals share a rank. */
export function gradebookOf(
  { folder, students, strays }: Roster,
  problems: readonly string[],
  judged: readonly Grade[],
): Gradebook {
  const byPlace = new Map(judged.map((grade) => [`${grade.student}/${grade.problem}`, grade]));
  const rows = students.map((name) => {
    const grades = problems.map(
      (problem): Grade =>
        byPlace.get(`${name}/${problem}`) ?? {
          student: name,
          problem,
          verdict: 'MISSING',
          score: 0,
          lesson: { findings: [] },
          resumed: false,
        },
    );
    return { name, grades, total: Number(grades.reduce((sum, { score }) => sum + score, 0).toFixed(6)) };
  });
  const ranked = rows.sort((left, right) => right.total - left.total);
  const counts = new Map<string, number>();
  for (const { verdict, lesson } of judged.filter((each) => each.verdict !== 'AC' && each.verdict !== 'JE')) {
    const kind = lesson.findings.find(isCause)?.kind ?? verdict;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return {
    folder,
    problems,
    strays,
    students: ranked.map((row) => ({ ...row, rank: 1 + ranked.findIndex(({ total }) => total === row.total) })),
    mistakes: [...counts].map(([kind, count]) => ({ kind, count })).sort((left, right) => right.count - left.count),
  };
}
