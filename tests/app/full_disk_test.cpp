#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/app/home/stats_presenter.hpp>
#include <parlor/app/navigator.hpp>
#include <parlor/records/memory_store.hpp>

namespace parlor::test {

using namespace app;

/// Can always be read, as a history on a full or read-only disk can.
struct FillingStore : records::MemoryStore {
    void write(const std::function<void()>& work) override {
        if (full) {
            throw records::HistoryError(msg("The disk is full."));
        }
        MemoryStore::write(work);
    }

    bool full = false;
};

TEST(FullDisk, LeavesTheStoredGamesToBeCountedAndExported) {
    const std::string all = readFile(PARLOR_SOURCE_DIR "/tests/history/version-1.jsonl");
    const std::string kept = all.substr(0, all.find("{\"id\":3"));
    const auto store = std::make_shared<FillingStore>();
    Navigator navigator({}, store, {[] { return Date::of(2030, 1, 31); }, [] { return 0; }}, {});
    navigator.open({Screen::Stats});
    auto& stats = navigator.presenter<StatsPresenter>();
    stats.importGames(std::ssize(kept), kept);
    store->full = true;
    stats.importGames(std::ssize(all), all);
    EXPECT_HAS(navigator.view().warning, "The disk is full.");
    EXPECT_EQ(stats.frame().dialog.value().lines.at(0).text, "Nothing was imported.");
    EXPECT_EQ(stats.view().report.warning, "");
    EXPECT_EQ(stats.view().report.cards.at(1).summary, "2 played, 2 won");
    EXPECT_FALSE(stats.view().transfer.canImport);
    EXPECT_EQ(stats.exportGames(), kept);
}

} // namespace parlor::test
