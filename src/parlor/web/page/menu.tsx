// The menu: other screens, help, and the choices of appearance.
import { useEffect, useState } from "preact/hooks";
import { act } from "./actions";
import { Art } from "./kit/art";
import { Button } from "./kit/button";
import { Dialog } from "./kit/dialog";
import { Choice } from "./kit/form";
import { useScene } from "./kit/scene";
import { choose, chosen, type Preference } from "./preferences";

/** The choice of one preference. */
function PreferenceChoice({ name }: { name: Preference }) {
  const [option, setOption] = useState(chosen(name));
  return (
    <Choice
      field={{ ...useScene().menu[name], chosen: option }}
      choose={(next) => {
        choose(name, next);
        setOption(next);
      }}
    />
  );
}

/** The button in the bar, with the menu and About that it leads to. */
export function MenuButton() {
  const { menu, frame, window: view } = useScene();
  const challenge = frame.commands.find(({ id }) => id === "challenge");
  const [shown, show] = useState<"menu" | "about">();
  const close = () => show(undefined);
  const closing = (action: () => void) => () => {
    close();
    action();
  };
  useEffect(close, [view.screen]);
  return (
    <>
      <Button name={menu.name} icon="menu" look="tool" press={() => show("menu")} />
      {shown === "menu" && (
        <Dialog title={menu.name} dismiss={menu.close} onDismiss={close}>
          <div class="row">
            <Button name={menu.help} icon="help" press={closing(() => act("showHelp"))} />
            {challenge && (
              <Button name={challenge.name} press={closing(() => act("run", challenge.id))} />
            )}
            <Button name={menu.about} press={() => show("about")} />
          </div>
          <div class="places">
            {view.places.map(({ screen, menuName }) => (
              <Button
                key={screen}
                name={menuName}
                current={screen === view.screen}
                press={closing(() => act("open", screen))}
              />
            ))}
          </div>
          <PreferenceChoice name="appearance" />
          <PreferenceChoice name="animations" />
        </Dialog>
      )}
      {shown === "about" && (
        <Dialog title={menu.about} dismiss={menu.close} onDismiss={close}>
          <Art name="icon" />
          <p>{menu.aboutText}</p>
        </Dialog>
      )}
    </>
  );
}
