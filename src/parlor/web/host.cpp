/// @file
/// Passing on actions, following links, and handing out jobs.
#include <parlor/web/host.hpp>

#include <parlor/core/text.hpp>
#include <parlor/web/json.hpp>
#include <parlor/web/protocol.hpp>

namespace parlor::web {
namespace {

using namespace app;

/// The bookmark in some text; an empty one if there is none, or it is from another version.
Bookmark readBookmark(const std::string& text) {
    try {
        return read<Bookmark>(text);
    } catch (const std::invalid_argument&) {
        return {};
    }
}

/// What a link's screen is set up from. The address names only one game, and the link that led to
/// it may say more of those that follow.
Query originOf(const Link& link, const Bookmark& bookmark) {
    return bookmark.empty() ? link.values : bookmark.origin.value_or(link.values);
}

/// Whether a flag is `no-save`.
bool isNoSave(const Query::value_type& flag) { return isWord(flag.first, "no-save"); }

/// Whether a game with no move, which a bookmark sets up, may have been saved since by another tab.
/// A daily is found by its day instead.
bool mayBeSaved(const Bookmark& bookmark, std::int64_t lastId) {
    return bookmark.game == 0 && !bookmark.settings.empty() && !bookmark.daily &&
           lastId > bookmark.lastId;
}

} // namespace

Host::Host(const std::string& address, Date today, text::Language language)
    : moment_{today},
      navigator_({}, mirror_,
                 {[this] { return moment_.today; }, [this] { return moment_.milliseconds; },
                  [this] { return moment_.minutesLeft; }},
                 std::move(language), address) {}

std::optional<Needs> Host::lacks(const std::string& action, const std::string& arguments) const {
    const auto needs = shown_.empty() && action == "follow"
                           ? needsOf(read<std::vector<Link>>(arguments).at(0))
                           : Needs();
    return saving_ && needs ? mirror_->lacks(*needs) : std::nullopt;
}

std::optional<Needs> Host::needsOf(const Link& link) const {
    const Bookmark bookmark = readBookmark(link.bookmark);
    const Query origin = originOf(link, bookmark);
    if (std::ranges::any_of(origin, isNoSave)) {
        return std::nullopt;
    }
    Needs needs{Reach::Glance, bookmark.game};
    if (bookmark.daily) {
        needs.days.push_back(*bookmark.daily);
    }
    bool all = mayBeSaved(bookmark, mirror_->lastId());
    try {
        const Screen screen = readScreen(link.path);
        all = all || !entryFor(screen).opensAtAGlance;
        // The screen is set up from the origin. It then turns to the bookmark, whose game, unless
        // it has been saved, is the one that the address names.
        for (const Query& query : {origin, bookmark.game == 0 ? link.values : Query()}) {
            Settings settings =
                readQuery(screen, query, {[this] { return moment_.today; }, {}}, navigator_.tr);
            if (const Kind* kind = kindOn(screen)) {
                all = all || kind->settings(settings).searchesHistory();
                needs.trials = kind->trials != nullptr;
                if (const auto day = kind->settings(settings).day()) {
                    needs.days.push_back(*day);
                }
            }
        }
    } catch (const InvalidArgumentException&) {
        all = true;
    }
    return all ? Needs() : needs;
}

Changes Host::act(const Moment& moment, const std::string& action, const std::string& arguments) {
    moment_ = moment;
    navigator_.runIn(moment.browser);
    const Json values = Json::parse(std::string_view(arguments));
    const auto inTime = [&] {
        const auto dialog = navigator_.presenter().frame().dialog;
        return moment.screen == navigator_.view().screen &&
               moment.dialog == (dialog ? dialog->number : 0);
    };
    forEachAction([&]<typename Method>(const char* name, Method method) {
        using Owner = typename Signature<Method>::Owner;
        if (action != name) {
            return;
        }
        if constexpr (std::is_same_v<Owner, Host>) {
            call(method, *this, values);
        } else if (inTime()) {
            badLink_.reset();
            if constexpr (std::is_same_v<Owner, Navigator>) {
                call(method, navigator_, values);
            } else if (auto* presenter = dynamic_cast<Owner*>(&navigator_.presenter())) {
                call(method, *presenter, values);
            }
        }
    });
    shown_.try_emplace(navigator_.view().screen);
    navigator_.noticeDate();
    return mirror_->endTransaction();
}

void Host::fail(Trouble trouble, const std::optional<Fetched>& readable) {
    const std::array causes{
        msg("This browser does not let the page store anything."),
        msg("This browser has no room left for them."),
        msg("What this browser holds is from a newer version of Parlor, and was left as it is."),
        msg("What this browser held has been cleared. Reload the page to save again."),
        msg("The page has lost touch with this browser's storage. Reload the page to save again.")};
    stopSaving(causes.at(static_cast<std::size_t>(trouble)), readable);
}

Scene Host::look() {
    if (auto task = navigator_.jobs().take()) {
        order_ = {order_.number + 1, writeJob(task->job)};
        task_ = std::move(task);
    }
    Scene scene = sceneOf(navigator_);
    scene.cues = navigator_.takeCues();
    scene.download = std::exchange(download_, {});
    if (task_ && !task_->stop.stop_requested()) {
        scene.order = order_;
    }
    scene.badLink = badLink_;
    if (!badLink_) {
        Shown& shown = shown_[scene.window.screen];
        shown.address = navigator_.presenter().address();
        // It stays in sight, since a reload without it is the way to save again.
        std::ranges::copy_if(shown.origin, std::back_inserter(shown.address), isNoSave);
        const std::int64_t before = shown.bookmark.game;
        shown.bookmark = navigator_.presenter().bookmark();
        scene.leftOne = before != shown.bookmark.game && mirror_->isUnfinished(before);
        shown.bookmark.day = moment_.today;
        shown.bookmark.origin = shown.origin;
        shown.bookmark.lastId = mirror_->lastId();
        scene.link = linkTo(scene.window.screen, {});
        scene.query = shown.address;
        scene.bookmark = write(shown.bookmark);
    }
    return scene;
}

void Host::follow(const Link& link) {
    navigator_.recall(link.options);
    badLink_.reset();
    try {
        if (link.language) {
            checkLanguage(*link.language, link.languages, navigator_.tr);
        }
        const Screen screen = readScreen(link.path);
        if (stillShows(screen, link)) {
            navigator_.open({screen});
        } else {
            setUp(screen, link);
        }
    } catch (const InvalidArgumentException& refusal) {
        navigator_.open({Screen::Home});
        const text::Language& tr = navigator_.tr;
        badLink_ = {tr("That link does not work"), tr(refusal.message())};
    }
}

bool Host::stillShows(Screen screen, const Link& link) const {
    if (!shown_.contains(screen)) {
        return false;
    }
    const Shown& shown = shown_.at(screen);
    const Bookmark kept = readBookmark(link.bookmark);
    if (!kept.origin) {
        return link.values == shown.address;
    }
    return kept.game != 0 ? kept.game == shown.bookmark.game
                          : kept.settings == shown.bookmark.settings && kept.origin == shown.origin;
}

void Host::setUp(app::Screen screen, const Link& link) {
    Bookmark bookmark = readBookmark(link.bookmark);
    const Query origin = originOf(link, bookmark);
    const Settings settings =
        readQuery(screen, origin, {[this] { return moment_.today; }, {}}, navigator_.tr);
    if (settings.noSave) {
        stopSaving(msg("A link asked for that. Reload the page without it to save again."));
    }
    bookmark.game = bookmark.game != 0 ? bookmark.game : savedSince(bookmark);
    navigator_.open({.screen = screen, .bookmark = bookmark}, settings);
    shown_[screen] = {origin};
}

std::int64_t Host::savedSince(const Bookmark& bookmark) {
    std::int64_t id = 0;
    if (saving_ && mayBeSaved(bookmark, mirror_->lastId())) {
        mirror_->forEachGame([&](const GameRecord& game) {
            if (game.id > bookmark.lastId && game.variant == bookmark.variant &&
                game.settings == bookmark.settings) {
                id = game.id;
            }
        });
    }
    return id;
}

void Host::missLanguage() {
    navigator_.warn(
        msg("That language could not be fetched. Choose it again when you are online."));
}

void Host::missEngines() {
    navigator_.warn(msg(
        "The coach and the odds could not be loaded. Check your connection, or reload the page."));
}

void Host::finishJob(int number, const std::string& result) {
    if (task_ && number == order_.number) {
        task_->deliver(readResult(result));
        task_.reset();
    }
}

void Host::exportFile() {
    if (navigator_.view().screen == Screen::Stats) {
        download_ = navigator_.presenter<StatsPresenter>().exportGames();
    }
}

void Host::importFile(std::int64_t size) {
    navigator_.open({Screen::Stats});
    navigator_.presenter<StatsPresenter>().importGames(size, file_);
    file_ = std::string();
}

void Host::stopSaving(const Message& cause, const std::optional<Fetched>& readable) {
    saving_ = false;
    // It may hold changes that were never committed.
    *mirror_ = {};
    if (readable) {
        mirror_->learn(*readable);
    }
    navigator_.stopSaving(cause, readable.has_value());
}

} // namespace parlor::web
