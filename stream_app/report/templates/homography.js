// A least-squares homography between two lists of points, for the preview of the ground.
// The function that it returns gives null for a point beyond the horizon.
function fitHomography(from, to) {
  const normaliser = points => {
    const centre = [0, 1].map(axis => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    const spread = Math.max(...points.map(([x, y]) => Math.hypot(x - centre[0], y - centre[1]))) || 1;
    return {apply: point => point.map((value, axis) => (value - centre[axis]) / spread),
            undo: point => point.map((value, axis) => value * spread + centre[axis])};
  };
  const source = normaliser(from), target = normaliser(to);
  const equations = from.flatMap((point, index) => {
    const [x, y] = source.apply(point), [u, v] = target.apply(to[index]);
    return [[x, y, 1, 0, 0, 0, -u * x, -u * y, u], [0, 0, 0, x, y, 1, -v * x, -v * y, v]];
  });
  const h = solve([...Array(8).keys()].map(i =>
    [...Array(9).keys()].map(j => equations.reduce((sum, row) => sum + row[i] * row[j], 0))));
  if (!h) return null;
  const determinant = h[0] * (h[4] - h[5] * h[7]) - h[1] * (h[3] - h[5] * h[6]) + h[2] * (h[3] * h[7] - h[4] * h[6]);
  if (Math.abs(determinant) < 1e-4) return null;
  return point => {
    const [x, y] = source.apply(point), depth = h[6] * x + h[7] * y + 1;
    return depth > 0.02 ? target.undo([(h[0] * x + h[1] * y + h[2]) / depth, (h[3] * x + h[4] * y + h[5]) / depth]) : null;
  };
}

// Gauss-Jordan elimination on an augmented matrix; null if it is singular.
function solve(rows) {
  for (let column = 0; column < rows.length; column++) {
    const pivot = rows.slice(column).reduce((best, row) => Math.abs(row[column]) > Math.abs(best[column]) ? row : best);
    if (Math.abs(pivot[column]) < 1e-9) return null;
    rows[rows.indexOf(pivot)] = rows[column];
    rows[column] = pivot.map(value => value / pivot[column]);
    rows = rows.map((row, index) => index === column ? row : row.map((value, j) => value - row[column] * rows[column][j]));
  }
  return rows.map(row => row.at(-1));
}
