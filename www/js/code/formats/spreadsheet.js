// A table as a spreadsheet takes it from the clipboard.

/**
 * A spreadsheet reads a cell that begins with anything but a letter as a formula, a number or a
 * date if it can. An apostrophe keeps it text.
 * @param {string} text
 */
function cell(text) {
  const oneLine = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ");
  return /^\P{L}/u.test(oneLine) ? `'${oneLine}` : oneLine;
}

/** @param {string[][]} rows */
export const forSpreadsheet = (rows) => rows.map((row) => `${row.map(cell).join("\t")}\n`).join("");
