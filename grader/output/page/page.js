
// Steps through one puzzle. The entries of its list and its frames correspond one to one.
class Walk {
  constructor(article, data) {
    this.find = (selector) => article.querySelector(selector);
    this.board = new Board(data);
    this.steps = data.steps;
    this.entries = [...article.querySelectorAll(".entry")];
    this.bars = [...article.querySelectorAll(".strip i")];
    this.entries.forEach((entry, index) => {
      entry.firstElementChild.onclick = () => {
        this.show(index);
        this.find(".view").scrollIntoView({ block: "nearest" });
      };
    });
    this.bars.forEach((bar, index) => (bar.onclick = () => this.show(index + 1)));
    this.find(".previous").onclick = () => this.move(-1);
    this.find(".next").onclick = () => this.move(1);
    this.find(".skip").onclick = () => this.move(1, true);
    this.find(".view").onscroll = () => this.pinNumbers();
    this.show(0);
  }

  move(by, skipSingles) {
    let index = this.index + by;
    while (skipSingles && this.entries[index]?.matches(".single")) index += by;
    this.show(index);
  }

  show(index) {
    const entry = this.entries[index];
    if (!entry) return;
    this.index = index;
    this.board.draw(this.find(".view .board"), index);
    this.find(".current").replaceChildren(entry.querySelector(".words").cloneNode(true));
    const isStep = index > 0 && index <= this.steps;
    this.find(".count").textContent = isStep ? `${index} of ${this.steps}` : index ? "End" : "Start";
    this.find(".previous").disabled = index === 0;
    this.find(".next").disabled = this.find(".skip").disabled = index === this.entries.length - 1;
    this.entries.forEach((other) => (other.ariaCurrent = other === entry ? "step" : null));
    this.bars.forEach((bar, n) => bar.classList.toggle("here", n + 1 === index));

    const list = this.find(".steps");
    const row = entry.closest("details:not([open])") ?? entry;
    list.scrollTop = row.offsetTop - list.clientHeight / 3;
    this.centreOnStep();
  }

  // A large board may not fit: on a phone it scrolls in its frame, elsewhere with the page.
  centreOnStep() {
    const view = this.find(".large .view");
    const focus = view?.querySelector(".of-cells, .badge");
    if (!focus) return;
    const [frame, mark] = [view.getBoundingClientRect(), focus.getBoundingClientRect()];
    if (view.scrollWidth > view.clientWidth || view.scrollHeight > view.clientHeight) {
      view.scrollBy(
        (mark.left + mark.right - frame.left - frame.right) / 2,
        (mark.top + mark.bottom - frame.top - frame.bottom) / 2,
      );
    } else if (mark.top < 0 || mark.bottom > innerHeight) {
      focus.scrollIntoView({ block: "center" });
    }
  }

  // The words name cells, so the numbers of rows and columns stay in sight as the board scrolls.
  pinNumbers() {
    const [view, board] = [this.find(".view"), this.find(".view .board")];
    const unit = board.viewBox.baseVal.width / board.clientWidth;
    board.style.setProperty("--left", `${view.scrollLeft * unit}px`);
    board.style.setProperty("--top", `${view.scrollTop * unit}px`);
  }

  // On paper there is no stepping, so each step beyond singles gets a board of its own.
  illustrate() {
    this.entries.forEach((entry, index) => {
      if (entry.matches(".single") || entry.querySelector(".board")) return;
      this.board.draw(entry.appendChild(this.find(".view .board").cloneNode(true)), index);
    });
  }
}

const articles = [...document.querySelectorAll("article")];
const walks = articles.map((article) => {
  const data = article.querySelector("script");
  return data && new Walk(article, JSON.parse(data.textContent));
});
for (const sample of document.querySelectorAll(".legend [data-role]")) {
  addBadge(sample, sample.dataset.role, 0, 0, 13, "5");
}

const chooser = document.querySelector("select");
function choose() {
  articles.forEach((article, n) => article.classList.toggle("shown", n === chooser.selectedIndex));
}
if (chooser) {
  chooser.onchange = choose;
  addEventListener("pageshow", choose); // a browser may restore an earlier choice
}

addEventListener("keydown", (event) => {
  const walk = walks[chooser?.selectedIndex ?? 0];
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!walk || event.altKey || event.ctrlKey || event.metaKey) return;
  if (by) walk.move(by, event.shiftKey);
  else if (event.key === "Home") walk.show(0);
  else if (event.key === "End") walk.show(walk.entries.length - 1);
  else return;
  event.preventDefault();
});

const illustrateAll = () => walks.forEach((walk) => walk?.illustrate());
addEventListener("beforeprint", illustrateAll);
matchMedia("print").addEventListener("change", illustrateAll);
