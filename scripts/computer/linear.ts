/** Solves a system of linear equations by Gauss-Jordan elimination. Each row ends with its right-hand side. */
export function solve(equations: readonly Float64Array[]): number[] {
  const rows = equations.map((row) => row.slice())
  const size = rows.length
  for (let column = 0; column < size; column++) {
    let largest = column
    for (let row = column + 1; row < size; row++) {
      if (Math.abs(rows[row]![column]!) > Math.abs(rows[largest]![column]!)) largest = row
    }
    const pivot = rows[largest]!
    rows[largest] = rows[column]!
    rows[column] = pivot
    for (const row of rows) {
      if (row === pivot) continue
      const factor = row[column]! / pivot[column]!
      for (let at = column; at <= size; at++) row[at]! -= factor * pivot[at]!
    }
  }
  return rows.map((row, column) => row[size]! / row[column]!)
}
