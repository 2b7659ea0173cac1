/// @file
/// Checking that each game in a file could have been played.
#include <parlor/app/saving/import.hpp>

#include <parlor/app/saving/kind.hpp>
#include <parlor/app/saving/session.hpp>
#include <parlor/core/text.hpp>

namespace parlor::app {
namespace {

using namespace records;

/// Whether a part of a replay both runs and says that all is well.
bool holds(const std::function<bool()>& part) {
    try {
        return part();
    } catch (const std::invalid_argument&) {
        return false;
    } catch (const std::overflow_error&) {
        return false;
    }
}

/// Whether a game's totals, status and help are those that its moves came to.
bool agrees(const GameRecord& claimed, const GameRecord& replayed) {
    const auto totals = [](const GameRecord& game) {
        return std::tuple(game.plays, game.wins, game.losses, game.ties, game.net);
    };
    // Leaving a game is no move, so a replay cannot show it.
    const GameStatus left = entryFor(claimed.kind).left;
    return totals(claimed) == totals(replayed) && (claimed.assisted || !replayed.assisted) &&
           (claimed.status == replayed.status ||
            (claimed.status == left && replayed.status == GameStatus::Open));
}

/// Plays a game again from its settings, and refuses it at the first thing that does not fit.
void replay(Session& session, ExportedGame& game) {
    const GameRecord& replayed = session.record();
    if (!holds([&] {
            session.restart(game.record);
            return replayed.series == game.record.series &&
                   replayed.variant == game.record.variant && replayed.daily == game.record.daily;
        })) {
        throw InvalidArgumentException(msg("Its settings are not those of any game."));
    }
    game.repeatable = replayed.assisted;
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        if (!holds([&] {
                session.replay(game.moves[index]);
                return replayed.net == game.moves[index].net;
            })) {
            throw InvalidArgumentException(msg(
                "Move {number} does not follow from the game so far.", {{"number", index + 1}}));
        }
    }
    if (!agrees(game.record, replayed)) {
        throw InvalidArgumentException(msg("Its result does not follow from its moves."));
    }
    session.vet(game.record);
}

} // namespace

void checkImportSize(std::int64_t bytes) {
    if (bytes > mostImportBytes) {
        throw InvalidArgumentException(
            msg("The file is larger than {limit} MB, so nothing was imported. Split it between "
                "lines, and import each part.",
                {{"limit", mostImportMegabytes}}));
    }
}

std::vector<records::ExportedGame> readExport(std::string_view file, const text::Language& tr) {
    checkImportSize(std::ssize(file));
    Archive nowhere(nullptr, {}, {});
    std::map<GameKind, std::unique_ptr<Session>> referees;
    for (const Kind& kind : kinds()) {
        referees[kind.id] = kind.session(nowhere);
    }
    std::vector<ExportedGame> games;
    for (std::size_t number = 1; !file.empty(); ++number) {
        const std::size_t end = std::min(file.find('\n'), file.size() - 1) + 1;
        try {
            if (const std::string_view line = trim(file.substr(0, end)); !line.empty()) {
                ExportedGame& game = games.emplace_back(readExported(line));
                replay(*referees.at(game.record.kind), game);
            }
        } catch (const InvalidArgumentException& refusal) {
            throw InvalidArgumentException(
                msg("Nothing was imported, because of line {number}. {cause}",
                    {{"number", number}, {"cause", tr(refusal.message())}}));
        }
        file.remove_prefix(end);
    }
    return games;
}

std::vector<Message> describeImport(const records::Merged& merged) {
    std::vector<Message> sentences{
        plural("Added {count} game.", "Added {count} games.", merged.added)};
    if (merged.updated > 0) {
        sentences.push_back(plural("Brought {count} game up to date.",
                                   "Brought {count} games up to date.", merged.updated));
    }
    if (merged.parted > 0) {
        sentences.push_back(
            plural("{count} game had parted: it went on in two ways, and both are kept.",
                   "{count} games had parted: each went on in two ways, and both are kept.",
                   merged.parted));
    }
    if (merged.known > 0) {
        sentences.push_back(plural("{count} game was here already.",
                                   "{count} games were here already.", merged.known));
    }
    return sentences;
}

} // namespace parlor::app
