// The draft that is open: keeps the editor, the storage and the game in step.

import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { button, part } from "./dom.js";
import { editorState } from "./editor.js";
import { showHelp } from "./help.js";
import { showMarks } from "./marks.js";
import { focusOf, positionAt } from "./position.js";
import { addBlock } from "./samples.js";
import { Keys } from "./schema.js";

/** @typedef {import("./drafts.js").Draft} Draft */

/** The game is sent the text once the typing has stopped for this long. A dragged number goes at once. */
const TYPING_PAUSE_MS = 200;
const KEYS = { stage: new Keys(BUILT_IN.schemas.stage), config: new Keys(BUILT_IN.schemas.config) };

export class Desk {
  view = new EditorView({ parent: part("editor", HTMLDivElement) });
  /** In the text that the game last checked. It is unknown until the game has answered. @type {number | undefined} */
  errors;
  /** Whether the game has had any text of this draft that it could show. */
  hasBeenSound = false;
  /** Each draft's undo history, while another is open. @type {Map<string, import("@codemirror/state").EditorState>} */
  #states = new Map();
  #game;
  #drafts;
  #onChange;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #undo = button("undo", () => undo(this.view));
  #redo = button("redo", () => redo(this.view));

  /**
   * @param {import("./game.js").Game} game
   * @param {import("./drafts.js").Drafts} drafts
   * @param {Draft} draft
   * @param {(news?: string) => void} onChange Is called when the draft or its state has changed.
   */
  constructor(game, drafts, draft, onChange) {
    this.#game = game;
    this.#drafts = drafts;
    this.#onChange = onChange;
    this.draft = draft;
    game.on("checked", (checked) => {
      if (game.checkedText !== this.draft.text) return;
      this.errors = checked.errors.length;
      this.hasBeenSound ||= !this.errors;
      showMarks(this.view, checked);
      onChange();
    });
  }

  /** @param {Draft} draft */
  open(draft) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const kept = this.#states.get(draft.id);
    const isCurrent = kept?.doc.toString() === draft.text;
    this.view.setState(kept && isCurrent ? kept : editorState(draft.text, KEYS[draft.kind], (update) => this.#follow(update)));
    this.draft = this.#drafts.open(draft);
    // The editor has made every line end alike.
    this.draft.text = this.view.state.doc.toString();
    this.errors = undefined;
    this.hasBeenSound = false;
    this.#game.ask("mode", draft.mode);
    this.#game.ask("win", draft.win);
    if (draft.kind === "config") this.#game.ask("preset", "");
    this.#game.ask(draft.kind, this.draft.text);
    this.#game.ask("start", 0);
    this.#game.ask("show");
    this.#followCursor();
    this.#onChange();
  }

  /** @param {Partial<Draft>} fields */
  change(fields) {
    const before = this.draft.id;
    this.draft = this.#drafts.save({ ...this.draft, ...fields });
    this.#onChange(this.draft.id === before ? undefined : "That draft was edited in another tab too, so this is now a copy.");
  }

  /** Sends the game the text, if it has not had it yet. */
  flush() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#game.ask(this.draft.kind, this.draft.text);
    this.#sendFocus(this.#position());
    this.#game.ask("show");
  }

  /** @param {Parameters<typeof addBlock>[0]} what */
  add(what) {
    const heading = this.draft.text.trim() ? "" : 'format = 1\nname = "My Stage"\n';
    if (heading) this.view.dispatch({ changes: { from: 0, to: this.draft.text.length, insert: heading } });
    const changes = addBlock(what, this.draft.text, this.#position());
    if (typeof changes === "string") return this.#onChange(changes);
    const anchor = changes.from + changes.insert.indexOf("]\n") + 1;
    const effects = EditorView.scrollIntoView(anchor, { y: "start", yMargin: 60 });
    this.view.dispatch({ changes, selection: { anchor }, effects, userEvent: "input.complete" });
    this.view.focus();
  }

  /** @param {import("@codemirror/view").ViewUpdate} update */
  #follow({ docChanged, selectionSet, state, transactions }) {
    if (docChanged) {
      this.change({ text: state.doc.toString() });
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), TYPING_PAUSE_MS);
      if (transactions.some((it) => it.isUserEvent("input.type.drag"))) this.flush();
    }
    if (docChanged || selectionSet) this.#followCursor();
  }

  #position() {
    return positionAt(this.draft.text, this.view.state.selection.main.head);
  }

  #followCursor() {
    const [position, { state }] = [this.#position(), this.view];
    this.#states.set(this.draft.id, state);
    [this.#undo.disabled, this.#redo.disabled] = [!undoDepth(state), !redoDepth(state)];
    showHelp(this.view, KEYS[this.draft.kind], position);
    if (this.#timer === undefined) this.#sendFocus(position);
  }

  /** @param {import("./position.js").Position} position */
  #sendFocus(position) {
    const [name, ...words] = (this.draft.kind === "stage" && focusOf(position)) || [];
    if (name) this.#game.ask(name, ...words);
  }
}
