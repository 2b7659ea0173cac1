// What is around every screen: the bar, the banners, the dialog and the live region.
import { act } from "./actions";
import { CasinoScreen } from "./casino/casino";
import { OddsScreen } from "./casino/odds";
import { AssistScreen } from "./fermi/assist";
import { CalendarScreen } from "./fermi/calendar";
import { FermiScreen } from "./fermi/fermi";
import { LockScreen } from "./fermi/lock";
import { BadLinkScreen, HomeScreen, Masthead } from "./home";
import { Button, CommandButton } from "./kit/button";
import { PresenterDialog } from "./kit/dialog";
import { SceneContext } from "./kit/scene";
import { MenuButton } from "./menu";
import type { Scene } from "./protocol";
import { RoShamBoScreen } from "./roshambo/roshambo";
import { StatsScreen } from "./stats";
import { ListScreen } from "./list";

/** The screen that draws a scene's body. */
function Body({ body }: Pick<Scene, "body">) {
  switch (body.kind) {
    case "HomeView":
      return <HomeScreen view={body.value} />;
    case "FermiView":
      return <FermiScreen view={body.value} />;
    case "LockView":
      return <LockScreen view={body.value} />;
    case "CalendarView":
      return <CalendarScreen view={body.value} />;
    case "ListView":
      return <ListScreen view={body.value} />;
    case "AssistView":
      return <AssistScreen view={body.value} />;
    case "RoShamBoView":
      return <RoShamBoScreen view={body.value} />;
    case "CasinoView":
      return <CasinoScreen view={body.value} />;
    case "OddsView":
      return <OddsScreen view={body.value} />;
    case "StatsView":
      return <StatsScreen view={body.value} />;
  }
}

/** The way Home, the title, the screen's commands and the menu. */
function Bar({ scene }: { scene: Scene }) {
  const { body, frame } = scene;
  return (
    <header class="bar">
      {body.kind === "HomeView" ? (
        <Masthead title={frame.title} view={body.value} />
      ) : (
        <>
          <CommandButton id="home" look="tool" icon />
          <h1>{frame.title}</h1>
        </>
      )}
      <div class="tools">
        {scene.frame.buttons.bar.map((id) => (
          <CommandButton key={id} id={id} look="tool" icon />
        ))}
        <MenuButton />
      </div>
    </header>
  );
}

/** The warning and the offer, each until it is dismissed. */
function Banners({ window: view }: Pick<Scene, "window">) {
  return (
    <div class="banners">
      {view.warning && (
        <div class="banner warning">
          <p>{view.warning}</p>
          <Button name={view.dismiss} look="quiet" press={() => act("dismissWarning")} />
        </div>
      )}
      {view.offer && (
        <div class="banner">
          <p>{view.offer}</p>
          <Button name={view.accept} look="primary" press={() => act("acceptOffer")} />
          <Button name={view.dismiss} look="quiet" press={() => act("dismissOffer")} />
        </div>
      )}
    </div>
  );
}

/** Draws a whole scene. */
export function Page({ scene }: { scene: Scene }) {
  const { dialog } = scene.frame;
  return (
    <SceneContext.Provider value={scene}>
      {!scene.badLink && <Bar scene={scene} />}
      <main tabIndex={-1}>
        <Banners window={scene.window} />
        {scene.badLink ? <BadLinkScreen view={scene.badLink} /> : <Body body={scene.body} />}
      </main>
      <div class="unseen" role="status" aria-live="polite" aria-atomic="false" />
      {dialog && <PresenterDialog key={`${scene.window.screen}${dialog.number}`} view={dialog} />}
    </SceneContext.Provider>
  );
}
