// Where a reader is inside one step: the whole of it, one branch, or one line, perhaps of a lemma.

const MOST_LINKS = 24; // more than these at once cannot be followed

const listed = (content) => (Array.isArray(content) ? content : []);

// Everything that a step or a lemma marks, with each branch's arrows in a colour of its own.
function everything(part) {
  const branches = part.branches?.length > 1 ? part.branches : [];
  const links = [...(part.links ?? []), ...branches.flatMap(linksOf)];
  return { ...part, links: [...new Map(links.map((l) => [`${l[0]}>${l[1]}`, l])).values()] };
}

const linksOf = (branch, index) => (branch.links ?? []).map((link) => [...link, index]);

// An argument at a glance. Of a long one, only how it starts and where it ends.
function outline(drawn, walk = []) {
  const clash = walk.at(-1)?.clash;
  if (!walk.length || !(drawn.links?.length > MOST_LINKS)) return { ...drawn, clash };
  const ends = walk.filter((line, n) => n === 0 || line.case !== walk[n - 1].case || line.clash);
  const [pattern, accent] = [
    ends.flatMap((line) => (line.clash ? [] : (line.pattern ?? []))),
    ends.flatMap((line) => line.accent ?? []),
  ];
  return { ...drawn, pattern, accent, clash, links: [], cells: [], isOutline: true };
}

// The position that the lines before this one suppose. A new case starts afresh.
function supposing({ part, line, start }) {
  const [position, supposed] = [{ ...start.position }, [...start.supposed]];
  const earlier = line === undefined ? [] : part.walk.slice(0, line);
  for (const { places = [], removes = [], case: own } of earlier) {
    if (own && own !== part.walk[line].case) continue;
    for (const [cell, gone] of removes) {
      if (Array.isArray(position[cell])) position[cell] = position[cell].filter((d) => d !== gone);
    }
    for (const [cell, digit] of places) {
      position[cell] = digit;
      supposed.push(cell);
    }
  }
  return { position, supposed };
}

export class Trace {
  constructor(scene, position) {
    this.scene = scene;
    this.position = position;
    this.levels = [{ part: scene, start: { position, supposed: [] } }];
  }

  // {part, line, branch}, where a missing line or branch means all of them.
  get level() {
    return this.levels.at(-1);
  }

  get isInLemma() {
    return this.levels.length > 1;
  }

  // The numbers of the lines that are on show.
  get lines() {
    const { part, branch } = this.level;
    const all = [...(part.walk ?? []).keys()];
    return all.filter((n) => branch === undefined || part.walk[n].case === branch + 1);
  }

  showLine(line) {
    this.level.line = line;
  }

  // Back from the first line is the whole argument.
  move(by) {
    const { lines, level } = this;
    const place = lines.indexOf(level.line) + by;
    level.line = lines[Math.min(place, lines.length - 1)];
  }

  showBranch(branch) {
    Object.assign(this.level, { branch, line: undefined });
  }

  // A lemma stands in the position of the line that uses it.
  openLemma(number) {
    const { part, line } = this.level;
    const own = this.scene.lemmas[number - 1];
    const lemma = { ...own, eliminations: own.walk && part.walk?.[line]?.accent };
    this.levels.push({ part: lemma, start: supposing(this.level) });
  }

  closeLemma() {
    if (this.isInLemma) this.levels.pop();
  }

  get drawn() {
    const { part, line, branch } = this.level;
    const { placements, eliminations, shades } = part;
    if (line !== undefined) {
      const own = part.walk[line];
      const concludes = !own.case && line === part.walk.length - 1 && !own.clash;
      return { ...own, shades, ...(concludes && { placements, eliminations }), isLine: true };
    }
    if (branch === undefined) return outline(everything(part), part.walk);
    const own = part.branches[branch];
    const lines = this.lines.map((n) => part.walk[n]);
    return outline({ ...own, links: linksOf(own, branch), placements, eliminations }, lines);
  }

  // What Board.draw takes. A candidate that the words speak of is shown even if it has just gone.
  get view() {
    const { position, supposed } = supposing(this.level);
    const { drawn } = this;
    for (const [cell, digit] of ["pattern", "accent", "eliminations"].flatMap(
      (r) => drawn[r] ?? [],
    )) {
      if (!Array.isArray(this.position[cell]) || !(drawn.isLine || this.isInLemma)) continue;
      position[cell] = [...new Set([...listed(position[cell]), digit])];
    }
    const { asked, wrong } = this.scene;
    return [position, { ...drawn, supposed, asked, wrong }];
  }
}
