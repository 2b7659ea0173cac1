#pragma once

#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/web/json.hpp>
#include <parlor/web/protocol.hpp>

namespace parlor::test {

using namespace web;
using app::Screen;

/// Rows as `page/worker/database.ts` keeps them, with a note of those that it has given out.
struct Rows {
    Fetched fetch(const Needs& needs) {
        Fetched fetched{needs.reach, {}, games.empty() ? 0 : games.rbegin()->first, {}, {}};
        std::map<int, std::pair<std::int64_t, std::int64_t>> latest;
        for (const auto& [id, row] : games) {
            if (row.open && !row.daily) {
                latest[row.open->first] = std::max(latest[row.open->first], {row.open->second, id});
            }
        }
        for (const auto& [id, row] : games) {
            // Any game may have been changed by another tab.
            const bool named =
                row.daily == "trial"
                    ? needs.trials && row.open
                    : std::ranges::count(needs.days, row.daily.value_or(""), &Date::toString) > 0;
            const bool whole = needs.reach != Reach::Glance || id == needs.game || named;
            if (whole || row.daily || (row.open && latest[row.open->first].second == id)) {
                fetched.games.push_back(row);
            }
            if (whole) {
                fetched.withMoves.push_back(id);
                fetched.moves.insert(fetched.moves.end(), moves[id].begin(), moves[id].end());
            }
        }
        for (const GameRow& row : fetched.games) {
            gamesGiven.insert(row.id);
        }
        movesGiven += fetched.moves.size();
        return fetched;
    }

    void commit(const Changes& changes) {
        for (const std::int64_t id : changes.emptied) {
            moves.erase(id);
        }
        for (const MovesRow& row : changes.moves) {
            moves[row.game].push_back(row);
        }
        for (const GameRow& row : changes.games) {
            games[row.id] = row;
        }
    }

    std::map<std::int64_t, GameRow> games;
    std::map<std::int64_t, std::vector<MovesRow>> moves;
    std::set<std::int64_t> gamesGiven;
    std::size_t movesGiven = 0;
};

/// One tab at a time, on rows that outlast it.
class Tab : public testing::Test {
protected:
    void act(const std::string& action, const Json& values = Json::array()) {
        const Moment moment{today, ++now, scene.window.screen,
                            scene.frame.dialog ? scene.frame.dialog->number : 0};
        while (const auto needs = host->lacks(action, values.dump())) {
            host->learn(rows.fetch(*needs));
        }
        const Changes changes = host->act(moment, action, values.dump());
        if (full && !changes.games.empty()) {
            host->fail(Trouble::Full, rows.fetch({}));
        } else {
            rows.commit(changes);
        }
        scene = host->look();
        if (!scene.badLink) {
            expectReloadable(moment);
        }
    }

    /// Whatever is on show, a reload must fetch enough to come back to it; a mirror that has too
    /// little throws.
    void expectReloadable(const Moment& moment) const {
        Rows copy = rows;
        Host other("https://example.org/p/", today);
        const std::string link =
            write(std::vector{Link{scene.link.substr(1), scene.query, scene.bookmark}});
        while (const auto needs = other.lacks("follow", link)) {
            other.learn(copy.fetch(*needs));
        }
        other.act(moment, "follow", link);
        EXPECT_EQ(other.look().window.screen, scene.window.screen);
    }

    void visit(const std::string& path, const app::Query& values = {},
               const std::string& bookmark = {}) {
        host = std::make_unique<Host>("https://example.org/p/", today);
        follow(path, values, bookmark);
    }

    /// Goes to a link without a reload, as the address bar, Back and Forward do.
    void follow(const std::string& path, const app::Query& values = {},
                const std::string& bookmark = {}) {
        act("follow", Json::array({Json::parse(write(Link{path, values, bookmark}))}));
    }

    void backTo(const Scene& entry) { follow(entry.link.substr(1), entry.query, entry.bookmark); }

    void reload() {
        host = std::make_unique<Host>("https://example.org/p/", today);
        backTo(Scene(scene));
    }

    void guess(const std::string& digits) {
        for (const int digit : readCode(digits)) {
            act("addDigit", {digit});
        }
        act("run", {"guess"});
    }

    void finishJob() {
        act("finishJob", {scene.order.value().number, work(scene.order.value().job)});
    }

    void import(const std::string& file) {
        visit("/stats");
        host->attach(file);
        act("importFile", {file.size()});
        act("dismiss");
    }

    const app::FermiView& fermi() { return std::get<app::FermiView>(scene.body); }

    const std::string released = readFile(PARLOR_SOURCE_DIR "/tests/history/version-1.jsonl");
    Rows rows;
    bool full = false; ///< Whether commits fail.
    Date today = Date::of(2030, 1, 31);
    std::int64_t now = 0;
    std::unique_ptr<Host> host;
    Scene scene{};
};

} // namespace parlor::test
