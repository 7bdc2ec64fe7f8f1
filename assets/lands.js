// The geometry of a map's regions: their borders, the room that these take from the tiles, and where their names go.
(() => {
  const explorer = (window.explorer ??= {});

  const SEA = 3; // from a grid line to the border of a region
  const SHORE = 2.5; // from the border to the tiles
  const SEAM = 0.75; // from a grid line to a tile, between two tiles of one region
  const CORNER = 8;
  const NAME = 16; // the height of the band that holds a region's name

  const key = (row, column) => `${row} ${column}`;

  /** The closed paths around a set of cells, as lists of corners [x, y], with the cells on their right. */
  function outlines(cells) {
    const has = new Set(cells.map(({ row, column }) => key(row, column)));
    const edges = cells.flatMap(({ row: y, column: x }) =>
      [
        [key(y - 1, x), x, y, 1, 0],
        [key(y, x + 1), x + 1, y, 0, 1],
        [key(y + 1, x), x + 1, y + 1, -1, 0],
        [key(y, x - 1), x, y + 1, 0, -1],
      ].flatMap(([beyond, x, y, dx, dy]) => (has.has(beyond) ? [] : [{ x, y, dx, dy }])),
    );
    const loops = [];
    for (const left = new Set(edges); left.size; ) {
      const corners = [];
      for (let [edge] = left; left.delete(edge); ) {
        const onward = edges.filter(({ x, y }) => x === edge.x + edge.dx && y === edge.y + edge.dy);
        // Where two cells touch only at a corner, the path turns right and stays with its own cell.
        const next = onward.find(({ dx, dy }) => dx === -edge.dy && dy === edge.dx) ?? onward[0];
        if (next.dx !== edge.dx) corners.push({ x: next.x, y: next.y, from: edge, to: next });
        edge = next;
      }
      loops.push(corners);
    }
    return loops;
  }

  /** An SVG path in the grid's units, with rounded corners. `across` and `down` are a cell's size in pixels. */
  function border(cells, across, down) {
    const path = (corners) =>
      corners.map(({ x, y, from, to }, index) => {
        const [px, py] = [x * across - SEA * (from.dy + to.dy), y * down + SEA * (from.dx + to.dx)];
        const at = (edge, step) => `${(px + step * edge.dx) / across},${(py + step * edge.dy) / down}`;
        return `${index ? "L" : "M"}${at(from, -CORNER)} Q${at(from, 0)} ${at(to, CORNER)}`;
      });
    return outlines(cells).map((corners) => `${path(corners).join(" ")} Z`).join(" ");
  }

  /** The cells that carry the name: the longest row along the upper border or, if that is one cell, anywhere. */
  function nameCells(cells) {
    const has = new Set(cells.map(({ row, column }) => key(row, column)));
    const upper = longestRow(cells.filter(({ row, column }) => !has.has(key(row - 1, column))));
    return upper.length > 1 ? upper : longestRow(cells);
  }

  function longestRow(cells) {
    const runs = [];
    for (const cell of cells) {
      const last = runs.at(-1)?.at(-1);
      if (last?.row === cell.row && last.column === cell.column - 1) runs.at(-1).push(cell);
      else runs.push([cell]);
    }
    return runs.reduce((best, run) => (run.length > best.length ? run : best));
  }

  /**
   * Lays out `meta.lands` on cells of this size in pixels.
   *
   * Returns each tile's margins, and for each land its `border` and the box of its name, in pixels.
   */
  explorer.layLands = ({ tiles, lands }, across, down) => {
    const landAt = new Map(lands.flatMap((land) => land.tiles.map((at) => [key(tiles[at].row, tiles[at].column), land])));
    const margins = tiles.map(({ row, column }) => {
      const towards = (down, right) => (landAt.get(key(row + down, column + right)) === landAt.get(key(row, column)) ? SEAM : SEA + SHORE);
      return { top: towards(-1, 0), right: towards(0, 1), bottom: towards(1, 0), left: towards(0, -1) };
    });
    const laid = lands.map((land) => {
      const cells = land.tiles.map((at) => tiles[at]);
      const named = down > 3.5 * NAME ? nameCells(cells) : [];
      for (const cell of named) margins[tiles.indexOf(cell)].top = SEA + NAME;
      const inset = SEA + SHORE + 4;
      const name = named.length && { x: named[0].column * across + inset, y: named[0].row * down + SEA + 2, width: named.length * across - 2 * inset };
      return { ...land, border: border(cells, across, down), box: name };
    });
    return { margins, lands: laid };
  };
})();
