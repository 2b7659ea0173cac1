// Home, and what stands in its place after a bad link.
import { act } from "./actions";
import { Art } from "./kit/art";
import { Button } from "./kit/button";
import { useCommand, useScene } from "./kit/scene";
import type { BadLink, GameCard, HomeView } from "./protocol";

/** A game's picture, name and line, with the button for its saved game. */
function Card({ card, index }: { card: GameCard; index: number }) {
  return (
    <li class="game">
      <button
        type="button"
        class="cover"
        data-id={card.id}
        aria-labelledby={`${card.id}-name`}
        aria-describedby={`${card.id}-line`}
        onClick={() => act("playGame", index)}
      />
      <div class="felt">
        <Art name={card.id} />
      </div>
      <h2 id={`${card.id}-name`}>{card.name}</h2>
      <p id={`${card.id}-line`}>{card.line}</p>
      {card.canResume && (
        <Button
          name={card.resume}
          label={card.resumeName}
          look="primary"
          press={() => act("continueGame", index)}
        />
      )}
    </li>
  );
}

/** The masthead, above a card for each game. */
export function HomeScreen({ view }: { view: HomeView }) {
  return (
    <div class="home">
      <div class="masthead">
        <Art name="icon" description={view.icon} />
        <h1 translate={false}>{useScene().frame.title}</h1>
        <p>{view.subtitle}</p>
      </div>
      <ul class="games">
        {view.games.map((card, index) => (
          <Card key={card.id} card={card} index={index} />
        ))}
      </ul>
    </div>
  );
}

/** What was wrong with a link, and the way Home. */
export function BadLinkScreen({ view }: { view: BadLink }) {
  return (
    <div class="bad-link">
      <Art name="icon" />
      <h1>{view.heading}</h1>
      <p>{view.cause}</p>
      <Button name={useCommand("home").name} look="primary" press={() => (location.hash = "/")} />
    </div>
  );
}
