// The editor, which is CodeMirror.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, type Extension, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  WidgetType,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { CodeView } from "../protocol";
import { act } from "./actions";
import styles from "./styles/editor.css?inline";

/** An error's words, under its line. */
class Fault extends WidgetType {
  /** Takes the words. */
  constructor(private readonly words: string) {
    super();
  }

  /** Draws them. */
  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), {
      className: "fault",
      textContent: this.words,
    });
  }
}

/** Marks a line, and says under it what is wrong. */
function faultAt(line: number, words: string): Extension {
  return EditorView.decorations.compute(["doc"], ({ doc }) => {
    if (line < 1) {
      return Decoration.none;
    }
    const { from, to } = doc.line(Math.min(line, doc.lines));
    return Decoration.set([
      Decoration.line({ class: "faulty" }).range(from),
      Decoration.widget({ widget: new Fault(words), block: true, side: 1 }).range(to),
    ]);
  });
}

/** Pasted code, without the part of its first indentation that is before the cursor already. */
function fitted(pasted: string, { doc, selection }: EditorState): string {
  const before = doc.sliceString(doc.lineAt(selection.main.from).from, selection.main.from);
  return before.trim() === "" && pasted.startsWith(before) ? pasted.slice(before.length) : pasted;
}

/** The one editor, which is moved to whichever bench is on show. */
class Editor {
  /** What to put in the page. */
  readonly host = Object.assign(document.createElement("div"), { className: "editor" });
  private readonly described = new Compartment();
  private description = "";
  private readonly view: EditorView;

  /** CodeMirror styles a document with a tag, which the page's policy forbids, but a shadow root without one. */
  constructor() {
    const root = this.host.attachShadow({ mode: "open" });
    this.view = new EditorView({ parent: root, root, state: this.stateWith("") });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }

  /** Puts some code in. Unless that can be undone, nothing before it can be either. */
  fill(code: string, undoable: boolean): void {
    const { doc, selection } = this.view.state;
    if (undoable) {
      this.view.dispatch({
        changes: { from: 0, to: doc.length, insert: code },
        annotations: [isolateHistory.of("full"), Transaction.remote.of(true)],
      });
    } else {
      this.description = "";
      this.view.setState(this.stateWith(code, Math.min(selection.main.head, code.length)));
    }
  }

  /** Names the editor, and marks any line that is at fault. */
  describe({ name, keys, faultyLine, fault }: CodeView): void {
    const description = JSON.stringify([name, keys, faultyLine, fault]);
    if (description !== this.description) {
      this.description = description;
      const attributes = { "aria-label": name, "aria-description": keys, tabindex: "0" };
      const extensions = [EditorView.contentAttributes.of(attributes), faultAt(faultyLine, fault)];
      const shown = EditorView.scrollIntoView(this.startOf(faultyLine), { yMargin: 80 });
      this.view.dispatch({
        effects: [this.described.reconfigure(extensions), ...(faultyLine > 0 ? [shown] : [])],
      });
    }
  }

  /** Takes the focus, with the cursor at the start of a line. */
  goTo(line: number): void {
    this.view.dispatch({ selection: { anchor: this.startOf(line) }, scrollIntoView: true });
    this.view.focus();
  }

  /** Where a line begins, or the nearest that there is. */
  private startOf(line: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.max(1, Math.min(line, doc.lines))).from;
  }

  /** A state with nothing to undo. */
  private stateWith(doc: string, anchor = 0): EditorState {
    const check = { key: "Mod-Enter", run: () => (act("press", "check"), true) };
    return EditorState.create({
      doc,
      selection: { anchor },
      extensions: [
        lineNumbers(),
        highlightActiveLine(),
        highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
        history(),
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        keymap.of([check, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.clipboardInputFilter.of(fitted),
        this.described.of([]),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) {
            act("edit", state.doc.toString());
          }
        }),
      ],
    });
  }
}

export const editor = new Editor();
