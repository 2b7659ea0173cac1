// The menu: other screens, help, and the choices of appearance and language.
import { languages } from "#languages";
import { useEffect, useState } from "preact/hooks";
import { act } from "./actions";
import { Art } from "./kit/art";
import { Button } from "./kit/button";
import { Dialog } from "./kit/dialog";
import { Choice } from "./kit/form";
import { useScene } from "./kit/scene";
import { chosenLanguage } from "./language";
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

/** The languages, each by its own name. */
function Languages({ close }: { close: () => void }) {
  const { menu } = useScene();
  const current = chosenLanguage()?.code ?? "";
  return (
    <Dialog title={menu.language} dismiss={menu.close} onDismiss={close}>
      <div class="places">
        {[{ code: "", name: menu.automatic }, ...languages].map(({ code, name }) => (
          <Button
            key={code}
            current={code === current}
            press={() => {
              close();
              act("changeLanguage", code);
            }}
          >
            <span lang={code.replace("_", "-") || undefined}>{name}</span>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** The button in the bar, with the menu and the dialogs that it leads to. */
export function MenuButton() {
  const { menu, frame, window: view } = useScene();
  const challenge = frame.commands.find(({ id }) => id === "challenge");
  const [shown, show] = useState<"menu" | "language" | "about">();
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
            <Button name={menu.language} icon="language" press={() => show("language")} />
            {challenge && (
              <Button name={challenge.name} press={closing(() => act("run", challenge.id))} />
            )}
            <Button name={menu.about} press={() => show("about")} />
          </div>
          <div class="places">
            {view.places
              .filter(({ listed }) => listed)
              .map(({ screen, menuName }) => (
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
      {shown === "language" && <Languages close={close} />}
      {shown === "about" && (
        <Dialog title={menu.about} dismiss={menu.close} onDismiss={close}>
          <Art name="icon" />
          <p>{menu.aboutText}</p>
        </Dialog>
      )}
    </>
  );
}
