/// @file
/// Fitting the protocol, whose games have a length, to a game that has none.
#include <parlor/arena/guest.hpp>

#include <parlor/arena/program.hpp>
#include <parlor/core/reader.hpp>
#include <parlor/core/text.hpp>

#include <algorithm>
#include <span>
#include <utility>

namespace parlor::arena {
namespace {

/// The throws in each game that the bot is told of. A longer run is several such games.
constexpr int throwsInAGame = 1000;

/// The one bot that some entries name, as its files are now; refused if it cannot be run.
Entry onlyBotOf(const Entries& entries, bool trusted) {
    const std::vector<Entry> bots = entries.prepare({trusted}).bots;
    if (bots.size() > 1) {
        throw InvalidArgumentException(msg("That holds more than one bot. Name one of them."));
    }
    if (!bots[0].isReady()) {
        throw InvalidArgumentException(
            msg("That bot cannot be run. To see why, give it to parlor roshambo check."));
    }
    return bots[0];
}

/// A bot's name as a saved game can hold it.
std::string shortNameOf(const Entry& entry) {
    const std::string_view whole = entry.student.name;
    const auto characters =
        charactersOf(whole.substr(entry.path.empty() ? whole.find(':') + 1 : 0));
    std::string name;
    for (const std::string_view each :
         std::span(characters).first(std::min(characters.size(), maxNameLength))) {
        name += each == ":" ? " " : each;
    }
    return name;
}

/// Tells the bot of each match only when its next move is wanted. A bot that has failed, or whose
/// game was resumed, can then be brought up to date in the same way.
class GuestOpponent : public roshambo::opponents::Opponent {
public:
    /// Starts the program, so that it is ready by the time that the user is.
    GuestOpponent(Entry entry, std::function<Entry()> reread, std::uint64_t seed)
        : entry_(std::move(entry)), reread_(std::move(reread)), seed_(seed) {
        start();
    }

    Move choose(Random& /*random*/) override {
        try {
            if (stale_) {
                // It may have been mended since it failed.
                entry_ = reread_();
                start();
            }
            move_ = move_ ? move_ : bot_->receive();
            for (; told_ < matches_.size(); ++told_) {
                bot_->tell(matches_[told_].computer, matches_[told_].user);
                move_ = bot_->receive();
            }
            return *move_;
        } catch (const classroom::Breach& breach) {
            stale_ = true;
            move_.reset();
            throw InvalidArgumentException(
                msg("{bot} made no move: it {reason}. Nothing was played. Your next move starts it "
                    "again, and parlor roshambo check says what to fix.",
                    {{"bot", entry_.student.name}, {"reason", describe(breach).english()}}));
        }
    }

    void observe(Match match) override {
        matches_.push_back(match);
        if (matches_.size() == throwsInAGame) {
            matches_.clear();
            seed_ = Random(seed_).next();
            stale_ = true;
            move_.reset();
        }
    }

private:
    /// Begins a game with a new process.
    void start() {
        bot_ = makeBot(entry_, {.repeatable = true, .seed = seed_});
        bot_->begin(throwsInAGame, seed_);
        told_ = 0;
        stale_ = false;
    }

    Entry entry_;
    std::function<Entry()> reread_;
    std::unique_ptr<classroom::Bot> bot_;
    std::uint64_t seed_;
    std::vector<Match> matches_;
    std::size_t told_ = 0;
    std::optional<Move> move_; ///< Its answer to the last line, once that has been read.
    bool stale_ = false;       ///< Whether it needs a new start line.
};

} // namespace

roshambo::opponents::Guest readGuest(std::string_view text, bool trusted) {
    Entries entries;
    entries.add(text);
    const auto reread = [entries, trusted] {
        Entry entry = onlyBotOf(entries, trusted);
        entry.student.name = shortNameOf(entry);
        return entry;
    };
    const Entry entry = reread();
    return {entry.student.name, [entry, reread](Random& random) {
                return std::make_unique<GuestOpponent>(entry, reread, random.next());
            }};
}

} // namespace parlor::arena
