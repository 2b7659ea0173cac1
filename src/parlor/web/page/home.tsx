// Home, and what stands in its place after a bad link.
import { act } from "./actions";
import { Art, Icon } from "./kit/art";
import { Button } from "./kit/button";
import { useCommand } from "./kit/scene";
import { Week } from "./kit/week";
import type { BadLink, DailyCard, HomeLink, HomeView } from "./protocol";

/** Today's puzzle or lock, with how it stands. */
function Today({ card }: { card: DailyCard }) {
  return (
    <Button
      id={card.id}
      look={`daily felt ${card.progress}`}
      description={`${card.flavour}, ${card.state}`}
      press={() => act("followLink", card.id)}
    >
      <span>{card.name}</span>
      <span class="heading" aria-hidden="true">
        {card.flavour}
      </span>
      <span class="state" aria-hidden="true">
        <Icon name={card.progress} />
        {card.state}
      </span>
    </Button>
  );
}

/** A group of links, each with its picture or else its icon. */
function Links({ links, look, name }: { links: HomeLink[]; look: string; name?: string }) {
  return (
    <div class={`links ${look}`}>
      {name && <h2>{name}</h2>}
      {links.map(({ id, art, name, line, description }) => (
        <Button
          key={id}
          id={id}
          description={`${line} ${description}`.trim() || undefined}
          press={() => act("followLink", id)}
        >
          {art ? <Art name={art} /> : <Icon name={id.startsWith("continue") ? "unfinished" : id} />}
          <span class="name">{name}</span>
          {line && (
            <span class="note" aria-hidden="true">
              {line}
            </span>
          )}
          {line && (
            <span class="note pitch" aria-hidden="true">
              {description}
            </span>
          )}
        </Button>
      ))}
    </div>
  );
}

/** The icon and the name, which stand in Home's bar. */
export function Masthead({ title, view }: { title: string; view: HomeView }) {
  return (
    <div class="masthead">
      <Art name="icon" description={view.icon} />
      <h1 translate={false}>{title}</h1>
      <p>{view.subtitle}</p>
    </div>
  );
}

/** Today's cards and the week, above the series, the games and the tools. */
export function HomeScreen({ view }: { view: HomeView }) {
  return (
    <div class="home">
      <div class="today">
        {view.today.map((card) => (
          <Today key={card.id} card={card} />
        ))}
      </div>
      <Week view={view.week} note={view.next} />
      <Links links={view.series} look="trails" />
      <Links links={view.games} look="games" name={view.gamesName} />
      {view.resumes.length > 0 && <Links links={view.resumes} look="resumes" />}
      <Links links={view.tools} look="toolbox" name={view.toolsName} />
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
