import { join } from 'node:path';
import { readYamlSource } from '../../base/document/yaml-source.js';
import { packaged } from '../../base/files/installation.js';
import { findYaml } from '../../base/files/read.js';
import type { Chapter } from '../../base/model/catalogue.js';
import type { Workspace } from './workspace.js';

async function parseCourse(file: string, source: string): Promise<Chapter[]> {
  const [{ Field }, { readTranslated }] = await Promise.all([
    import('../../base/document/field.js'),
    import('../../engine/problem/scoring-fields.js'),
  ]);
  return Field.parse(file, source)
    .list()
    .map((entry) => {
      const { title, problems } = entry.fields(['title', 'problems']);
      return { title: title ? readTranslated(title) : { en: '', zh: '' }, problems: problems?.words(/[,，]/) ?? [] };
    });
}

/** The workspace's own `problems/course.yaml`, or else the packaged one. `shelf` is the folder it is in. */
export async function loadCourse({ root, cache }: Workspace): Promise<{ shelf: string; chapters: Chapter[] }> {
  const shelf = findYaml(join(root, 'problems'), 'course') ? join(root, 'problems') : packaged('problems');
  const file = findYaml(shelf, 'course');
  if (!file) return { shelf, chapters: [] };
  const source = readYamlSource(file);
  return { shelf, chapters: await cache.remember(['course', source], () => parseCourse(file, source)) };
}
