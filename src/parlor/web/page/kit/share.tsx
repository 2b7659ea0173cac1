// Passing a result on.
import { useState } from "preact/hooks";
import { act } from "../actions";
import type { Parcel } from "../protocol";
import { Button, CommandButton } from "./button";
import { useCommand, useScene } from "./scene";

/** Tries the system's share sheet, and then the clipboard. */
async function send(text: string): Promise<"shared" | "copied" | "refused"> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") {
      return "shared"; // The player closed the sheet.
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "refused";
  }
}

/** A dialog's button for its text, which is selected if it can be neither shared nor copied. */
export function SendButton({ parcel }: { parcel: Parcel }) {
  const [name, setName] = useState("share" in navigator ? parcel.share : parcel.copy);
  const press = async () => {
    const outcome = await send(parcel.text);
    const card = document.querySelector("dialog .card");
    if (outcome === "copied") {
      setName(parcel.copied);
    } else if (outcome === "refused" && card) {
      getSelection()?.selectAllChildren(card);
    }
  };
  return <Button name={name} icon="share" look="primary" press={() => void press()} />;
}

/** Share, which must act within the click. Without a share sheet, the text is then shown. */
function ShareButton({ look }: { look: string }) {
  const { share } = useScene();
  const { name, enabled } = useCommand("share");
  const press = async () => {
    const outcome = await send(share);
    if (outcome !== "shared") {
      act("showShared", outcome === "copied");
    }
  };
  return (
    <Button
      id="share"
      name={name}
      icon="share"
      look={look}
      disabled={!enabled}
      press={() => void press()}
    />
  );
}

/** The buttons of a finished game, of which the last is put forward. */
export function Finished() {
  const { finished } = useScene().frame.buttons;
  return (
    <div class="row aids finished">
      {finished.map((id) => {
        const look = id === finished.at(-1) ? "primary tall" : "";
        return id === "share" ? (
          <ShareButton key={id} look={look} />
        ) : (
          <CommandButton key={id} id={id} look={look} icon={!look} />
        );
      })}
    </div>
  );
}
