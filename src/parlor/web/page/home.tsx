// Home, and what stands in its place after a bad link.
import { act } from "./actions";
import { Art, Icon } from "./kit/art";
import { Button, CommandButton } from "./kit/button";
import { useCommand, useScene } from "./kit/scene";
import type { BadLink, DailyCard, GameCard, HomeView } from "./protocol";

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
      <div class="offers">
        {card.trials && (
          <Button
            name={card.trials}
            label={card.trialsName}
            press={() => act("showTrials", index)}
          />
        )}
        {card.canResume && (
          <Button
            name={card.resume}
            label={card.resumeName}
            look="primary"
            press={() => act("continueGame", index)}
          />
        )}
      </div>
    </li>
  );
}

/** Today's puzzle or lock, with how it stands. */
function Today({ card, index }: { card: DailyCard; index: number }) {
  return (
    <Button
      id={card.id}
      look={`daily felt ${card.progress}`}
      description={card.state}
      press={() => act("playToday", index)}
    >
      <span class="heading">{card.name}</span>
      <span class="state" aria-hidden="true">
        <Icon name={card.progress} />
        {card.state}
      </span>
    </Button>
  );
}

/** The masthead, above today's cards and one for each game. */
export function HomeScreen({ view }: { view: HomeView }) {
  return (
    <div class="home">
      <div class="masthead">
        <Art name="icon" description={view.icon} />
        <h1 translate={false}>{useScene().frame.title}</h1>
        <p>{view.subtitle}</p>
      </div>
      <div class="today">
        {view.today.map((card, index) => (
          <Today key={card.id} card={card} index={index} />
        ))}
        <div class="standing">
          <div>
            <p class="streak">{view.streak}</p>
            <p class="note">{view.next}</p>
          </div>
          {view.unfinished && <CommandButton id="unfinished" look="quiet" icon />}
        </div>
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
