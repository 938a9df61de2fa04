"use client";

import { setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { withPlainLineEnds } from "./draft";
import { EDITOR_SETUP, toDiagnostic } from "./editor-setup";
import type { Problem } from "./problems";

/** Where to put the cursor. A new object moves it again. */
export type Target = { problem: Problem } | { from: number; to: number };

interface EditorProps {
  label: string;
  source: string;
  /** Null while they are not known for this text: the old marks then move along with the typing. */
  problems: readonly Problem[] | null;
  target: Target | null;
  readOnly: boolean;
  onChange: (source: string) => void;
  onSave: () => void;
}

export function Editor({ label, source, problems, target, readOnly, onChange, onSave }: EditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const currentText = useEffectEvent(() => withPlainLineEnds(source));
  const changed = useEffectEvent(onChange);
  const save = useEffectEvent(onSave);

  useEffect(() => {
    const saveKey = (): boolean => {
      save();
      return true;
    };
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: currentText(),
      extensions: [
        keymap.of([{ key: "Mod-s", run: saveKey }]),
        EDITOR_SETUP,
        EditorState.readOnly.of(readOnly),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged && !transactions.some((each) => each.isUserEvent("replace"))) changed(state.doc.toString());
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, [label, readOnly]);

  useEffect(() => {
    const editor = view.current;
    const insert = withPlainLineEnds(source);
    if (!editor || editor.state.doc.toString() === insert) return;
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert }, userEvent: "replace" });
  }, [source]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !problems) return;
    const diagnostics = problems.map((problem) => toDiagnostic(editor.state.doc, problem));
    editor.dispatch(setDiagnostics(editor.state, diagnostics));
  }, [problems, label]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !target) return;
    const { from, to } = "problem" in target ? toDiagnostic(editor.state.doc, target.problem) : target;
    editor.dispatch({ selection: { anchor: from, head: "problem" in target ? from : to }, scrollIntoView: true });
    editor.focus();
  }, [target]);

  return <div ref={parent} className="max-sm:text-[1rem]" />;
}
