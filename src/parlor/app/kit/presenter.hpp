/// @file
/// What the presenters of all screens have in common.
#pragma once

#include <parlor/app/kit/form.hpp>
#include <parlor/app/kit/jobs.hpp>
#include <parlor/app/links/query.hpp>
#include <parlor/app/saving/archive.hpp>

namespace parlor::app {

/// Where the player is on a screen, so that a page can come back to it after a reload.
struct Bookmark {
    std::int64_t game = 0; ///< The id of the saved game on show, if there is one.
    // These three set a game up again while it has no move, and so is not saved.
    std::string variant = {};
    std::string settings = {};
    std::optional<Date> daily = {};
    int trial = 0;  ///< The rung or the challenge, from 1, to start if there is no such game.
    Query own = {}; ///< Whatever else the screen needs, which no other reads.
    // The page adds these.
    std::optional<Date> day = {}; ///< When it was made; a phone may reload a tab the next morning.
    std::optional<Query> origin = {}; ///< The link that the screen was set up from.
    std::int64_t lastId = 0;          ///< That of the latest game that had been saved by then.

    /// Whether there is nothing to come back to.
    [[nodiscard]] bool empty() const {
        return game == 0 && trial == 0 && own.empty() && settings.empty();
    }
};

/// A screen, and what to do on arriving there.
struct Route {
    Screen screen;
    bool resume = false;            ///< Turn to its saved game.
    Bookmark bookmark = {};         ///< Come back to this.
    std::optional<Date> daily = {}; ///< Turn to this day's puzzle or lock.
    bool ordinary = false;          ///< Prefer an unfinished game that is no daily and no trial.
    std::optional<std::string> classic = {}; ///< Leave any daily or trial, as openClassic() does.
    std::string command = {};                ///< Run this last.
};

/// A banner that leads to a saved game.
struct Offer {
    std::string text;
    std::int64_t game = 0; ///< Its id, unless it is the one that was played last.
};

/// What a page runs in, as far as that bears on how long its games are kept.
enum class Browser : std::uint8_t {
    Other,
    Safari,     ///< Or any other browser of an iPhone or iPad, which is Safari inside.
    HomeScreen, ///< Safari, opened from an icon. It keeps games for good, but apart from the tabs'.
};

/// What the presenters share with each other and with the front end.
struct Stage {
    Archive& archive;
    const text::Language& tr;
    std::function<void(const Route&)> go;
    std::string address = {}; ///< Where the page is, if this is one.
    Browser browser = Browser::Other;
    Cues cues = {};
    Jobs jobs = {};
    Offer offer = {};         ///< Stands until the player plays on.
    std::string options = {}; ///< What each screen's options were last set to.

    /// Whether this is a page in a browser, which keeps its own keys and storage.
    [[nodiscard]] bool inPage() const { return !address.empty(); }

    /// Has a screen reader say something.
    void announce(const std::string& news) { cues.announcements.push_back(news); }
};

/// A dialog as a presenter sets it up. With a form it has OK and Cancel; else, with something to
/// do on acceptance, Yes and No; else only Close.
struct Dialog {
    std::string title;
    std::vector<Line> lines = {};
    Form form = {};
    std::string note = {};
    std::function<void()> accepted = {}; ///< Called once the form has passed and the dialog closed.
    bool cautious = false;               ///< Enter answers No.
    std::string toSend = {}; ///< Goes below the lines, with a button to copy or share it.
};

/// Decides what one screen shows, enables, announces and asks. Each kind adds a `view()`, and a
/// method for each of the player's actions, which ignores one that comes too late to apply.
class Presenter {
public:
    /// Lets a presenter be destroyed through this interface.
    virtual ~Presenter() = default;

    /// The title, the notice, the commands and any dialog.
    [[nodiscard]] Frame frame() const;

    /// Called each time that the screen is shown; places the focus, and takes up any stopped job.
    virtual void enter() = 0;

    /// Called before any screen is opened in its place, itself included.
    virtual void leave() {}

    /// Turns to a bookmark or, if it is empty, to the unfinished game that was played last, and
    /// says whether there was such a game.
    virtual bool resume(const Bookmark& /*from*/) { return false; }

    /// Turns to the daily that everyone has on a day, or to its result, if this screen has dailies.
    virtual void openDaily(Date /*day*/) {}

    /// Turns to a game that is no daily and no trial, of a variant if the screen has several.
    virtual void openClassic(std::string_view /*variant*/) {}

    /// Where the player is now.
    [[nodiscard]] virtual Bookmark bookmark() const { return {}; }

    /// The flags of a link to what is on show.
    [[nodiscard]] virtual Query address() const { return {}; }

    /// The record of the game on show, if there is one of a kind that is saved.
    [[nodiscard]] virtual const records::GameRecord* game() const { return nullptr; }

    /// Follows what another program or an import has done to the game on show, and says whether
    /// the screen should be entered again.
    virtual bool catchUp() { return false; }

    /// Carries out one of the frame's commands, unless it is disabled.
    void run(std::string_view command);

    /// Goes to another screen.
    void open(Screen screen) const { stage.go({screen}); }

    /// A finished game's text, for a front end that must share it within the click; else empty.
    [[nodiscard]] virtual std::string shareText() const { return {}; }

    /// Shows that text, as having been copied or else to be copied by hand.
    void showShared(bool copied);

    /// Opens How to play.
    void showHelp() { show({tr("How to play"), {{help()}}}); }

    /// Has the front end start afresh in a language, or with no code in the system's, and come back
    /// to bookmark(). It asks first if games would be lost.
    void changeLanguage(const std::string& code);

    /// Tells the player that the job in hand ran out of memory.
    void reportOutOfMemory() {
        show({title(),
              {{tr("There is not enough memory for this. {remedy}",
                   {{"remedy", tr("Close other programs, and try again.")}}),
                Look::Error}}});
    }

    /// Takes the text of a field: the dialog's if one is open, and else the screen's.
    void edit(std::string_view field, const std::string& text);

    /// Takes the choice of a field likewise, counted from 0.
    void choose(std::string_view field, std::size_t option);

    /// Answers the dialog with OK or Yes. One whose form is refused stays open.
    void accept();

    /// Closes the dialog and changes nothing. If the player came only for that, they go back Home.
    void dismiss();

    /// Closes any dialog for a reason of the program's own.
    void closeDialog() { dialog_.reset(); }

    /// Runs a command that Home has led straight to, and whose dialog is all that the player wants.
    void runAsTool(std::string_view command) {
        run(command);
        tool_ = dialogsShown_;
    }

    /// Shows and announces a refusal or a note.
    void notify(const std::string& message);

    /// Takes the notice away.
    void clearNotice() { notice_.clear(); }

protected:
    /// Starts with one command, `home`.
    Presenter(Stage& shared, const Message& title);

    /// The screen's name, which may depend on the game in hand.
    [[nodiscard]] virtual std::string title() const { return title_; }

    /// The text of How to play.
    [[nodiscard]] virtual std::string help() const = 0;

    /// Where its commands have buttons, as the screen now stands.
    [[nodiscard]] virtual Buttons buttons() const { return {}; }

    /// The form that is on the screen itself, if there is one.
    virtual Form* form() { return nullptr; }

    /// Offers an action under a name that may mark an access key with `&`; `keys` may be empty.
    void addCommand(std::string id, const Message& name, std::string keys,
                    std::function<void()> action, std::function<bool()> enabled = {});

    /// Makes the command just added a toggle, which is on while `state` is true.
    void asToggle(const bool& state) { actions_.back().state = &state; }

    /// Runs a move that the rules may refuse, and makes a refusal the notice.
    virtual void attempt(const std::function<void()>& move);

    /// Copies the finished game's text, and shows it.
    void share() {
        stage.cues.clipboard = shareText();
        showShared(true);
    }

    /// Reads a form, and says whether it passed; if not, takes the player to its first error.
    bool passes(Form& filled);

    /// Opens a dialog in place of any other.
    void show(Dialog dialog) {
        dialog_ = std::move(dialog);
        ++dialogsShown_;
    }

    Stage& stage;
    const text::Language& tr;

private:
    /// A command, and what lies behind it.
    struct Action {
        Command command;
        std::function<void()> run;
        std::function<bool()> enabled;
        const bool* state = nullptr;
    };

    /// Makes a change to the form that is in front, and lets that form react.
    void change(std::string_view field, const std::function<void(Form&)>& how);

    std::string title_;
    std::string notice_;
    std::vector<Action> actions_;
    std::optional<Dialog> dialog_;
    int dialogsShown_ = 0;
    int tool_ = 0; ///< The number of the dialog that runAsTool() opened.
};

} // namespace parlor::app
