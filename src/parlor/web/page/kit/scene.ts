// The scene being drawn, for the parts that any screen may use.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command, Scene } from "../protocol";

export const SceneContext = createContext<Scene | undefined>(undefined);

/** The whole scene. */
export function useScene(): Scene {
  const scene = useContext(SceneContext);
  if (!scene) {
    throw new Error("no scene is being drawn");
  }
  return scene;
}

/** One of the present screen's commands. */
export function useCommand(id: string): Command {
  const command = useScene().frame.commands.find((each) => each.id === id);
  if (!command) {
    throw new Error(`this screen has no command ${id}`);
  }
  return command;
}
