/// @file
/// The history as JSON Lines.
#include <parlor/sqlite/database.hpp>
#include <parlor/sqlite/store.hpp>

#include <ostream>

namespace parlor::sqlite {
namespace {

/// Streams the games of a file that is being read.
void exportGames(SQLite::Database& connection, std::ostream& out) {
    SQLite::Statement games(connection, R"(
        SELECT id, json_object(
            'id', id, 'game', kind, 'variant', variant, 'status', status,
            'assisted', json(iif(assisted, 'true', 'false')),
            'overtaken', json(iif(overtaken, 'true', 'false')), 'daily', daily,
            'started', strftime('%Y-%m-%dT%H:%M:%SZ', started / 1000, 'unixepoch'),
            'played', strftime('%Y-%m-%dT%H:%M:%SZ', played / 1000, 'unixepoch'),
            'plays', plays, 'wins', wins, 'losses', losses, 'ties', ties,
            'net_cents', net_cents, 'settings', json(settings))
        FROM games ORDER BY id)");
    SQLite::Statement moves(connection, R"(
        SELECT json_object('action', action, 'drawn', drawn, 'net_cents', net_cents,
            'played', strftime('%Y-%m-%dT%H:%M:%SZ', played / 1000, 'unixepoch'))
        FROM moves WHERE game = ? ORDER BY number)");
    while (out && games.executeStep()) {
        // The object is reopened so that the moves can stream out, however many there are.
        std::string game = games.getColumn(1);
        game.pop_back();
        out << game << R"(,"moves":[)";
        moves.reset();
        moves.bind(1, games.getColumn(0).getInt64());
        for (const char* separator = ""; moves.executeStep(); separator = ",") {
            out << separator << moves.getColumn(0).getText();
        }
        out << "]}\n";
    }
}

} // namespace

void Store::exportTo(std::ostream& out) {
    read([&] { exportGames(database().connection(), out); });
}

} // namespace parlor::sqlite
