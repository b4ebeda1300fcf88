import { acceptCompletion, autocompletion, closeBrackets } from "@codemirror/autocomplete";
import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { kindOf } from "../shell/recipes.ts";
import { otherFile, wantedLine } from "../shell/state.ts";
import { decode, documents, load } from "../store/documents.ts";
import { isShipped } from "../store/host.ts";
import { edit, problems, recipeFile } from "../store/index.ts";
import { Button } from "../ui/controls.tsx";
import { notifyError } from "../ui/messages.tsx";
import { completeRecipe } from "./completion.ts";

const fromStore = Annotation.define<boolean>();

const colors = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--info)" },
  { tag: [tags.string, tags.labelName], color: "var(--good)" },
  { tag: [tags.comment, tags.separator, tags.bracket, tags.punctuation], color: "var(--muted)" },
]);

export function TextEditor() {
  const file = otherFile.value ?? recipeFile.value;
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    load(file).catch(notifyError);
    return mount(parent.current!, file);
  }, [file]);
  return (
    <>
      <div class="row file-name muted">
        <span class="grow clip">{isShipped(file) ? "A preset: Save makes a copy of your own" : file}</span>
        {file !== recipeFile.value && (
          <Button look="quiet" icon="back" onClick={() => (otherFile.value = undefined)}>
            Recipe
          </Button>
        )}
      </div>
      <div ref={parent} class="text-editor" />
    </>
  );
}

function mount(parent: HTMLElement, file: string): () => void {
  const bytes = computed(() => documents.value.get(file)?.bytes);
  // The editor holds plain lines. The file keeps its own line ends and its byte-order mark.
  const stored = computed(() => {
    try {
      const text = bytes.value && decode(bytes.value, file);
      if (text === undefined) return undefined;
      const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
      return { mark, eol: /\r\n?/.exec(text)?.[0] ?? "\n", lines: text.slice(mark.length).replace(/\r\n?/g, "\n") };
    } catch (error) {
      queueMicrotask(() => notifyError(error));
      return undefined;
    }
  });
  const isRecipe = /\.ya?ml$/i.test(file) && (file === recipeFile.peek() || kindOf(file) === "recipe");
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      highlightActiveLine(),
      closeBrackets(),
      /\.(ya?ml|json)$/i.test(file) ? [yaml(), syntaxHighlighting(colors)] : [],
      autocompletion({ override: isRecipe ? [completeRecipe] : [], icons: false }),
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, indentWithTab]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Text of the file" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const text = stored.peek();
        if (!docChanged || !text || transactions.every((each) => each.annotation(fromStore))) return;
        queueMicrotask(() => edit(file, text.mark + state.doc.toString().replaceAll("\n", text.eol), "typing"));
      }),
    ],
  });
  const stops = [
    effect(() => {
      view.dom.inert = !stored.value;
      setText(view, stored.value?.lines ?? "");
    }),
    effect(() => {
      const here = problems.value.filter((problem) => problem.file === file && problem.line);
      const diagnostics = here.map(({ line, column, message }) => diagnosticAt(view.state.doc, line!, column, message));
      view.dispatch(setDiagnostics(view.state, diagnostics));
    }),
    effect(() => {
      const wanted = wantedLine.value;
      if (!wanted || !stored.value || file !== (otherFile.value ?? recipeFile.value)) return;
      view.dispatch({
        selection: { anchor: offsetOf(view.state.doc, wanted.line, wanted.column) },
        scrollIntoView: true,
      });
      view.focus();
      wantedLine.value = undefined;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

/** Changes only what differs, so that the cursor and the scroll stay; after an undo the cursor goes to the change. */
function setText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let [from, to, end] = [0, old.length, text.length];
  while (from < Math.min(to, end) && old[from] === text[from]) from++;
  while (Math.min(to, end) > from && old[to - 1] === text[end - 1]) [to, end] = [to - 1, end - 1];
  const follow = view.hasFocus ? { selection: { anchor: end }, scrollIntoView: true } : {};
  view.dispatch({ changes: { from, to, insert: text.slice(from, end) }, annotations: fromStore.of(true), ...follow });
}

function offsetOf(doc: Text, number: number, column = 1): number {
  const line = doc.line(Math.min(number, doc.lines));
  return Math.min(line.to, line.from + column - 1);
}

function diagnosticAt(doc: Text, line: number, column: number | undefined, message: string): Diagnostic {
  const from = offsetOf(doc, line, column);
  const [word] = /^[^,}\]#]*/.exec(doc.sliceString(from, doc.lineAt(from).to))!;
  return { from, to: from + word.trimEnd().length, severity: "error", message };
}
