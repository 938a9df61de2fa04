"use client";

import type { ReactNode } from "react";
import { Button } from "./button";
import { CopyBlock } from "./copy-block";
import { Dialog } from "./dialog";

interface SecretDialogProps {
  title: string;
  description: string;
  label: string;
  secret: string;
  /** The closing button's text. */
  done: string;
  onClose: () => void;
}

/** For a secret that is shown once. */
export function SecretDialog({ label, secret, done, ...dialog }: SecretDialogProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <CopyBlock label={label} text={secret} />
      <div className="mt-4 text-right">
        <Button variant="primary" onClick={dialog.onClose}>
          {done}
        </Button>
      </div>
    </Dialog>
  );
}
