/// @file
/// The screen of statistics.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/home/stats_presenter.hpp>
#include <parlor/desktop/kit/file_chooser.hpp>
#include <parlor/desktop/kit/report_layout.hpp>
#include <parlor/disk/whole_file.hpp>

#include <QFile>

namespace parlor::desktop {
namespace {

/// A report, above the way to move games.
class StatsPage : public Page {
public:
    /// Lays the report out below a plain heading.
    explicit StatsPage(app::StatsPresenter& stats) : Page(stats), stats_(stats) {
        QBoxLayout* transfer =
            row({label(toQt(stats.view().transfer.note), "note"), export_, import_});
        transfer->setStretch(0, 1);
        setBody(column({report_, transfer}));
    }

private:
    void drawView() override {
        report_->draw(stats_.view().report);
        export_->setEnabled(stats_.view().transfer.canExport);
        import_->setEnabled(stats_.view().transfer.canImport);
    }

    /// Asks where to write the export, and replaces any file there only once it is whole.
    void exportGames() {
        const auto write = [this](const std::string& path) {
            if (const auto games = stats_.exportGames()) {
                if (const std::error_code trouble = disk::writeWhole(path, *games)) {
                    stats_.reportFile(path, trouble.message());
                }
            }
        };
        chooseFile(this, stats_.view().transfer.exportName, stats_.view().transfer.fileName,
                   [this, write](const std::string& path) { act([&] { write(path); }); });
    }

    /// Asks for a file, and hands it to the presenter.
    void importGames() {
        const auto read = [this](const std::string& path) {
            QFile file(toQt(path));
            const std::int64_t most = stats_.view().transfer.mostBytes;
            if (file.open(QIODevice::ReadOnly)) {
                // Named, so that Qt's copy of the bytes has gone before they are parsed.
                const std::string bytes =
                    file.size() > most ? "" : file.read(most + 1).toStdString();
                stats_.importGames(file.size(), bytes);
            } else {
                stats_.reportFile(path, file.errorString().toStdString());
            }
        };
        chooseFile(this, stats_.view().transfer.importName, std::nullopt,
                   [this, read](const std::string& path) { act([&] { read(path); }); });
    }

    app::StatsPresenter& stats_;
    ReportLayout* report_ = new ReportLayout(stats_.view().report);
    QPushButton* export_ =
        button(toQt(stats_.view().transfer.exportName), [this] { exportGames(); });
    QPushButton* import_ =
        button(toQt(stats_.view().transfer.importName), [this] { importGames(); });
};

} // namespace

Page* statsPage(const app::Navigator& navigator) {
    return new StatsPage(navigator.presenter<app::StatsPresenter>());
}

} // namespace parlor::desktop
