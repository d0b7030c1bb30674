// For jest --watch and editors, which run only the tests that depend on a file that was saved.

/** A public test does not import the student's files, but its titles name them. */
export function extract(code: string, _path: string, findImports: (code: string) => Iterable<string>): Set<string> {
  const named = code.match(/(?<=\bin )src\/\w+\.ts/g) ?? [];
  return new Set([...findImports(code), ...named.map((path) => `../${path}`)]);
}
