/// @file
/// The screen of statistics.
#pragma once

#include <parlor/app/kit/presenter.hpp>
#include <parlor/app/kit/report.hpp>
#include <parlor/app/saving/import.hpp>

namespace parlor::app {

/// The way to move games to and from another device.
struct TransferView {
    std::string note;
    std::string exportName;
    std::string importName;
    std::string fileName;                     ///< What to call an export.
    std::int64_t mostBytes = mostImportBytes; ///< A larger file need not be read.
    bool canExport = false;
    bool canImport = false;
};

/// All that the screen shows.
struct StatsView {
    Report report;
    TransferView transfer;
};

/// A card of figures and charts for each game, read afresh each time that the screen is entered.
class StatsPresenter : public Presenter {
public:
    /// Starts without cards.
    explicit StatsPresenter(Stage& shared)
        : Presenter(shared, msg("Statistics")), report_{tr("Statistics")} {}

    /// The cards, whose area has the id `report`, and what goes beside them.
    [[nodiscard]] StatsView view() const { return {report_, transfer()}; }

    void enter() override;
    bool catchUp() override { return true; }

    /// The saved games as the text of a file, if any can be read; a dialog tells of those that
    /// cannot.
    std::optional<std::string> exportGames();

    /// Adds the games in a file of some size, and shows what came of it.
    void importGames(std::int64_t size, std::string_view file);

    /// Tells why a front end could not read or write a file.
    void reportFile(const std::string& name, const std::string& cause) {
        show({tr("Statistics"),
              {{tr("Cannot use {file}: {cause}.", {{"file", name}, {"cause", cause}}),
                Look::Error}}});
    }

    /// The same, where no cause is known.
    void reportUnreadable(const std::string& name) { reportFile(name, tr("it could not be read")); }

private:
    [[nodiscard]] std::string help() const override;

    /// The way to move games, with any caution that a page's browser calls for.
    [[nodiscard]] TransferView transfer() const;

    Report report_;
};

} // namespace parlor::app
