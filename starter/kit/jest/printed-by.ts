/** Stands above all that one test printed. Without a title, it was printed outside any test. */
export const printedBy = (title: string): string => (title ? `"${title}" printed:\n` : "Printed outside the tests:\n");
