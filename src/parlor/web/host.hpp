/// @file
/// The mid-end as the page's Worker sees it: actions in, scenes out.
#pragma once

#include <parlor/app/links/link.hpp>
#include <parlor/web/jobs.hpp>
#include <parlor/web/mirror.hpp>
#include <parlor/web/scene.hpp>

namespace parlor::web {

/// What the page knew when the player acted.
struct Moment {
    Date today;
    std::int64_t milliseconds = 0;
    app::Screen screen = app::Screen::Home;
    int dialog = 0;      ///< The number of the dialog that was open, or zero.
    int minutesLeft = 0; ///< Of the day.
    app::Browser browser = app::Browser::Other;
};

/// A link that the player has come to, with any bookmark that the tab kept for it.
struct Link {
    std::string path;
    app::Query values;
    std::string bookmark;
    std::string options = {}; ///< Those that a cue has asked to be kept.
    std::optional<std::string> language =
        {}; ///< Its `lang`, which the page has followed if it could.
    std::vector<std::string> languages = {}; ///< The codes of those that the page has.
};

/// Why IndexedDB cannot be used.
enum class Trouble : std::uint8_t { Blocked, Full, Newer, Cleared, Lost };

/// Owns the navigator and its store, and does for the page what the window's frame does for Qt.
class Host {
public:
    /// Takes the page's address, for the links that it shares.
    Host(const std::string& address, Date today, text::Language language = {});

    /// What must be fetched before an action can be made; nothing once that has been learned.
    [[nodiscard]] std::optional<Needs> lacks(const std::string& action,
                                             const std::string& arguments) const;

    /// Takes those rows.
    void learn(const Fetched& fetched) { mirror_->learn(fetched); }

    /// Makes one of forEachAction()'s actions, whose arguments are a JSON array, and gives what is
    /// to be committed. One that was meant for a screen or a dialog that has since gone is dropped.
    Changes act(const Moment& moment, const std::string& action, const std::string& arguments);

    /// Goes on unsaved, with one warning. Any rows that could still be read are counted and
    /// exported.
    void fail(Trouble trouble, const std::optional<Fetched>& readable);

    /// Takes the bytes of the file that the next importFile() is about.
    void attach(std::string file) { file_ = std::move(file); }

    /// What to draw, and what is to be done once, since the last call.
    Scene look();

    /// Goes to a link's screen, which is set up afresh unless it still holds what the link names.
    void follow(const Link& link);

    /// Asks for nothing but what every action does: that the whole history be fetched first.
    void prepare() {}

    /// Lets the date be noticed, and what other tabs have saved.
    void wake() { navigator_.lookAgain(); }

    /// Warns that the page could not get the catalogue of the language that is wanted.
    void missLanguage();

    /// Says that a job is waiting for engines that could not be fetched.
    void missEngines();

    /// Gives a presenter the JSON of its job's result, unless another job has taken its place.
    void finishJob(int number, const std::string& result);

    /// Puts the export in the next scene.
    void exportFile();

    /// Imports the attached file, of which nothing need be attached if its size is too great.
    void importFile(std::int64_t size);

private:
    /// How a screen was when it was last on show.
    struct Shown {
        app::Query origin; ///< What it was set up from.
        app::Query address = {};
        app::Bookmark bookmark = {};
    };

    /// What following a link will read, if it is the first; nothing if it turns saving off.
    [[nodiscard]] std::optional<Needs> needsOf(const Link& link) const;

    /// Whether a screen is still as it was where a link and its bookmark point.
    [[nodiscard]] bool stillShows(app::Screen screen, const Link& link) const;

    /// Sets a screen up from a link.
    void setUp(app::Screen screen, const Link& link);

    /// The id that the game of a bookmark has been given since, by its first move; else zero.
    std::int64_t savedSince(const app::Bookmark& bookmark);

    /// Saves nothing more, and warns of the cause; see app::Archive::close().
    void stopSaving(const Message& cause, const std::optional<Fetched>& readable = {});

    Moment moment_;
    std::shared_ptr<Mirror> mirror_ = std::make_shared<Mirror>();
    app::Navigator navigator_;
    bool saving_ = true;
    std::map<app::Screen, Shown> shown_;
    std::optional<BadLink> badLink_;
    std::optional<app::Jobs::Task> task_;
    Order order_;
    std::string file_;

    std::optional<std::string> download_;
};

} // namespace parlor::web
