#include <parlor/app/home/stats_presenter.hpp>

#include <parlor/app/home/statistics.hpp>
#include <parlor/records/export.hpp>
#include <parlor/records/memory_store.hpp>
#include <parlor/text/fermi.hpp>

namespace parlor::app {

void StatsPresenter::enter() {
    const int edition = report_.edition + 1;
    const auto count = [this](records::Store& store) {
        report_ = reportStatistics(tr, store, stage.archive.today());
    };
    if (!stage.archive.read(count)) {
        records::MemoryStore none;
        count(none);
        report_.warning = tr("Saving is off, so there is nothing to count.");
    }
    report_.edition = edition;
    stage.cues.focus = "report";
}

TransferView StatsPresenter::transfer() const {
    std::vector<Message> note{
        stage.inPage()
            ? msg("Your games are kept in this browser, which may clear them. Export them to keep "
                  "a copy, or to import them on another device.")
            : msg("Export your games to keep a copy, or to import them on another device.")};
    if (stage.browser == Browser::Safari) {
        note.push_back(msg("Safari clears them after seven days without a visit."));
    }
    if (stage.browser != Browser::Other) {
        note.push_back(msg("A page added to the Home Screen starts empty: export your games in "
                           "the browser, and import them there."));
    }
    return {.note = tr(note),
            .exportName = tr("Export"),
            .importName = tr("Import"),
            .fileName = "parlor-" + stage.archive.today().toString() + ".jsonl",
            .canExport = stage.archive.forRescue() != nullptr,
            .canImport = stage.archive.saving()};
}

std::optional<std::string> StatsPresenter::exportGames() {
    std::string file;
    const auto append = [&file](std::string_view piece) {
        file += piece;
        return true;
    };
    try {
        if (records::Store* store = stage.archive.forRescue()) {
            if (const auto lost = records::exportGames(*store, append); lost > 0) {
                show({tr("Export"), {{tr(records::describeLost(lost)), Look::Error}}});
            }
            return file;
        }
    } catch (const records::HistoryError& error) {
        show({tr("Export"), {{tr(error.message()), Look::Error}}});
    }
    return {};
}

void StatsPresenter::importGames(std::int64_t size, std::string_view file) {
    Line outcome{tr("Nothing was imported."), Look::Error};
    try {
        checkImportSize(size);
        const auto games = readExport(file, tr);
        stage.archive.use(
            [&](records::Store& store) { outcome = {tr(describeImport(merge(store, games)))}; });
    } catch (const InvalidArgumentException& refusal) {
        outcome.text = tr(refusal.message());
    }
    show({tr("Import"), {outcome}});
    enter();
}

std::string StatsPresenter::help() const {
    return text::joined(
        {stage.inPage()
             ? tr("The totals count every game that is saved in this browser.")
             : tr("The totals count every saved game, from the terminal as well as the desktop."),
         text::explainDays(tr),
         text::joined({tr("Wins in a row end with losing, with giving up, or with guessing in a "
                          "new game while another of the same rules is unfinished. A daily can "
                          "always wait.\n\n"
                          "Averages, bests and wins in a row leave out assisted games."),
                       text::explainAssisted(tr)})},
        "\n\n");
}

} // namespace parlor::app
