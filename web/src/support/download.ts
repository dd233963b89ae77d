export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

/** Only for numbers and Parlor's own words, which need no quoting. */
export const toCsv = (rows: (string | number)[][]): string => rows.map((row) => `${row.join(",")}\n`).join("");
