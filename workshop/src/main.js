// The workshop's panel: the list of drafts and what can be done with one. web/workshop.js loads this.

import { Desk } from "./desk.js";
import { button, element, part } from "./dom.js";
import { Drafts, fileNameOf, labelOf, titleOf } from "./drafts.js";
import { Game } from "./game.js";
import style from "./panel.css";
import layout from "./panel.html";
import { allStarts, firstStart, startFrom } from "./starts.js";
import { connectTools } from "./tools.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/**
 * @typedef {object} Page
 * @property {HTMLElement} canvas
 * @property {(name: string, text: string) => void} download
 * @property {() => void} askToPersist
 * @property {() => void} closed
 */

const NOT_SAVED = "This browser's storage is blocked or full, so this draft will go with the page. Download it.";

export class Workshop {
  game = new Game();
  #drafts = new Drafts(() => localStorage);
  #page;
  #root = element("div", { id: "workshop", innerHTML: layout, hidden: true });
  #desk;
  /** @type {import("./game.js").Files} */
  #files = { stage: null, config: null };
  /** @type {import("./game.js").Places | undefined} */
  #places;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    document.head.append(element("style", {}, style));
    page.canvas.after(this.#root);
    const placeholder = { id: "", name: "", win: "", touched: 0, ...firstStart() };
    this.#desk = new Desk(this.game, this.#drafts, placeholder, (news) => this.#render(news));
    connectTools(this.game);
    this.#connectDrafts();
    this.#connectActions();
    new ResizeObserver(() => this.#placeCanvas()).observe(part("arena", HTMLDivElement));
    addEventListener("resize", () => this.#placeCanvas());
    addEventListener("storage", () => this.#render());
    addEventListener("beforeunload", (event) => this.#drafts.unsaved.size && event.preventDefault());
  }

  /** @param {{ text: string, mode: string }} [remix] It becomes a draft of its own. */
  open(remix) {
    this.#root.hidden = false;
    this.game.ask("files");
    const name = remix && `${titleOf({ kind: "stage", name: "", ...remix })} (remix)`;
    if (remix) this.#start({ kind: "stage", name, ...remix });
    else this.#openLatest();
    this.focusEditor();
  }

  /** @param {File} file */
  async openFile(file) {
    await startFrom(file).then(
      (start) => this.#start(start),
      (error) => this.#say(error.message),
    );
  }

  focusEditor() {
    this.#desk.view.focus();
  }

  #openLatest() {
    const [latest] = this.#drafts.all();
    if (latest) this.#desk.open(latest);
    else this.#start(firstStart());
  }

  /** @param {Pick<Draft, "kind" | "mode" | "text"> & { name?: string }} start */
  #start({ kind, mode, text, name = "" }) {
    this.#say("");
    this.#desk.open(this.#drafts.create({ kind, mode, text, name }));
    this.focusEditor();
  }

  #connectDrafts() {
    const [list, starts] = ["drafts", "starts"].map((id) => part(id, HTMLSelectElement));
    const [name, picker] = ["name", "picker"].map((id) => part(id, HTMLInputElement));
    list.onchange = () => {
      this.#say("");
      const draft = this.#drafts.all().find(({ id }) => id === list.value);
      if (draft) this.#desk.open(draft);
    };
    name.oninput = () => this.#desk.change({ name: name.value });
    this.game.on("files", (files) => {
      this.#files = files;
      const all = allStarts(files);
      const option = (/** @type {number} */ index) => element("option", { value: `${index}` }, all[index].label);
      const groups = [...new Set(all.map(({ group }) => group))].map((label) =>
        element("optgroup", { label }, ...all.flatMap(({ group }, index) => (group === label ? option(index) : []))),
      );
      starts.replaceChildren(starts.options[0], ...groups);
      starts.selectedIndex = 0;
      this.#render();
    });
    starts.onchange = () => {
      this.#start(allStarts(this.#files)[Number(starts.value)]);
      starts.selectedIndex = 0;
    };
    button("open", () => picker.click());
    picker.onchange = async () => {
      for (const file of [...(picker.files ?? [])]) await this.openFile(file);
      picker.value = "";
    };
    button("download", () => this.#page.download(fileNameOf(this.#desk.draft), this.#desk.draft.text));
    button("delete", () => {
      const { draft } = this.#desk;
      this.#drafts.remove(draft);
      this.#openLatest();
      const onclick = () => {
        this.#say("");
        this.#desk.open(draft);
      };
      this.#say(`Deleted ${titleOf(draft)}. `, element("button", { onclick }, "Bring it back"));
    });
  }

  #connectActions() {
    const { game } = this;
    const add = part("add", HTMLSelectElement);
    add.onchange = () => {
      this.#desk.add(/** @type {"enemy"} */ (add.value));
      add.selectedIndex = 0;
    };
    for (const request of ["play", "copy-link"]) {
      button(request, () => {
        this.#desk.flush();
        // The game has yet to be touched, and would name keys.
        if (matchMedia("(pointer: coarse)").matches) game.ask("touch");
        game.ask(request);
        this.#page.askToPersist();
      });
    }
    button("use", () => this.#useConfig());
    button("close", () => {
      this.#desk.flush();
      game.ask("close");
      this.#root.hidden = true;
      this.#page.closed();
    });
    const modes = part("mode", HTMLSelectElement);
    modes.addEventListener("change", () => this.#desk.change({ mode: modes.value }));
    game.on("tools", ({ mode, isShown }) => {
      if (mode !== this.#desk.draft.mode) this.#desk.change({ mode });
      // A run and its menus have the whole window, and each of those leads back here.
      if (this.#root.classList.toggle("aside", !isShown)) this.#page.canvas.focus();
      this.#placeCanvas();
    });
    game.on("places", (places) => {
      const { win } = (this.#places = places);
      if (win?.link && win.link !== this.#desk.draft.win) this.#desk.change({ win: win.link });
      this.#render();
    });
  }

  /** The config that it replaces is kept as a draft. */
  #useConfig() {
    const [{ draft }, old] = [this.#desk, this.#files.config];
    if (old && !this.#drafts.all().some(({ text }) => text === old.text)) {
      this.#drafts.create({ kind: "config", mode: draft.mode, name: `${old.name} (earlier)`, text: old.text });
      this.#desk.change({});
    }
    this.game.ask("use-config", fileNameOf(draft), draft.text);
  }

  /** @param {...(string | Node)} words */
  #say(...words) {
    part("message", HTMLParagraphElement).replaceChildren(...words.filter(Boolean));
  }

  /** @param {string} [news] */
  #render(news) {
    const { draft, errors, hasBeenSound } = this.#desk;
    const [list, name] = [part("drafts", HTMLSelectElement), part("name", HTMLInputElement)];
    const all = this.#drafts.all();
    const options = all.map((it) => element("option", { value: it.id }, labelOf(it, all)));
    const words = (/** @type {Iterable<HTMLOptionElement>} */ each) => [...each].map((it) => it.value + it.textContent).join();
    if (words(options) !== words(list.options)) list.replaceChildren(...options);
    list.value = draft.id;
    if (name.value !== draft.name) name.value = draft.name;
    this.#root.dataset.kind = draft.kind;
    for (const id of ["play", "copy-link", "use"]) part(id, HTMLButtonElement).disabled = errors !== 0;
    part("empty", HTMLParagraphElement).hidden = hasBeenSound || !errors;
    part("standing", HTMLSpanElement).textContent = this.#standing();
    part("unsaved", HTMLParagraphElement).textContent = this.#drafts.unsaved.has(draft.id) ? NOT_SAVED : "";
    if (news) this.#say(news);
  }

  #standing() {
    const [{ draft, errors, hasBeenSound }, { win, wonIn } = {}] = [this.#desk, this.#places];
    if (errors === undefined) return "";
    if (errors) return `${errors} ${errors > 1 ? "mistakes" : "mistake"} to mend.${hasBeenSound ? " The game shows the last text that had none." : ""}`;
    if (draft.text === this.#files.config?.text) return "This is the config of your games, until you reset your files under Options.";
    if (draft.kind === "config") return "Your other games keep their config until you use this one.";
    if (draft.mode === "versus") return "Versus has only a wave's place, terrain and drones. No other enemy comes, in the link either.";
    if (win) return `The link carries your win: ${win.score.toLocaleString("en")} to beat.`;
    if (wonIn && wonIn !== draft.mode) return `The link plays as ${draft.mode}, and your win was in ${wonIn}.`;
    return `${wonIn ? "It has changed since you won. Win it again" : "Win it"}, and the link carries your score to beat.`;
  }

  #placeCanvas() {
    const area = part("arena", HTMLDivElement).getBoundingClientRect();
    for (const side of /** @type {const} */ (["left", "top", "width", "height"])) {
      this.#page.canvas.style.setProperty(`--${side}`, area.width === 0 ? null : `${Math.round(area[side])}px`);
    }
  }
}
