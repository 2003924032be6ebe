// CodeMirror, set up for a stage or a config.

import { acceptCompletion, completionKeymap, selectedCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { completion } from "./completion.js";
import { highlighting } from "./highlight.js";
import { draggableNumbers } from "./numbers.js";

const BLANK = "Choose something under Add…, or start typing. A stage needs format = 1, a name, an [enemy.NAME] and a [[wave]].";

/**
 * After a word that is already whole, Enter starts a new line.
 * @param {EditorView} view
 */
function acceptIfUnfinished(view) {
  const { head } = view.state.selection.main;
  const label = selectedCompletion(view.state)?.label ?? "";
  const isWhole = ["true", "false"].includes(label) && view.state.sliceDoc(head - label.length, head) === label;
  return !isWhole && acceptCompletion(view);
}

/**
 * @param {string} text
 * @param {import("./schema.js").Keys} keys
 * @param {(update: import("@codemirror/view").ViewUpdate) => void} onUpdate
 */
export function editorState(text, keys, onUpdate) {
  return EditorState.create({
    doc: text,
    extensions: [
      draggableNumbers(keys),
      keymap.of([
        { key: "Tab", run: acceptCompletion },
        { key: "Enter", run: acceptIfUnfinished },
        ...completionKeymap.filter(({ key }) => key !== "Enter"),
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      completion(keys),
      highlighting,
      history({ minDepth: 1000 }),
      [lineNumbers(), lintGutter(), highlightActiveLine(), drawSelection(), bracketMatching(), indentOnInput(), search()],
      placeholder(BLANK),
      EditorView.lineWrapping,
      EditorView.theme({}, { dark: true }),
      EditorView.contentAttributes.of({ "aria-label": "The draft" }),
      EditorView.updateListener.of(onUpdate),
    ],
  });
}
