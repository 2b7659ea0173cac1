/// @file
/// The screen of statistics.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/stats_presenter.hpp>
#include <parlor/desktop/kit/report_layout.hpp>

#include <QFileDialog>
#include <QSaveFile>

namespace parlor::desktop {
namespace {

/// A report, above the way to move games.
class StatsPage : public Page {
public:
    /// Lays the report out below a plain heading.
    explicit StatsPage(app::StatsPresenter& stats) : Page(stats), stats_(stats) {
        QBoxLayout* transfer = row({label(toQt(stats.transfer().note), "note"), export_, import_});
        transfer->setStretch(0, 1);
        setBody(column({report_, transfer}));
    }

private:
    void drawView() override {
        report_->draw(stats_.view());
        export_->setEnabled(stats_.transfer().canExport);
        import_->setEnabled(stats_.transfer().canImport);
    }

    /// Makes a button that asks for a file, and then acts on its path.
    QPushButton* fileButton(const std::string& name, QFileDialog::AcceptMode mode,
                            void (StatsPage::*use)(const QString&)) {
        return button(toQt(name), [this, name, mode, use] {
            auto* chooser = new QFileDialog(this, toQt(name));
            chooser->setAttribute(Qt::WA_DeleteOnClose);
            chooser->setAcceptMode(mode);
            if (mode == QFileDialog::AcceptSave) {
                chooser->selectFile(toQt(stats_.transfer().fileName));
            } else {
                chooser->setFileMode(QFileDialog::ExistingFile);
            }
            connect(
                chooser, &QFileDialog::fileSelected, this,
                [this, use](const QString& path) { act([&] { (this->*use)(path); }); },
                Qt::QueuedConnection);
            chooser->open();
        });
    }

    /// Writes the export, replacing any file of that name only once it is whole.
    void exportTo(const QString& path) {
        if (const auto games = stats_.exportGames()) {
            QSaveFile file(path);
            if (!file.open(QIODevice::WriteOnly) ||
                file.write(games->data(), std::ssize(*games)) < 0 || !file.commit()) {
                stats_.reportFile(path.toStdString(), file.errorString().toStdString());
            }
        }
    }

    /// Hands a file to the presenter.
    void importFrom(const QString& path) {
        QFile file(path);
        const std::int64_t most = stats_.transfer().mostBytes;
        if (file.open(QIODevice::ReadOnly)) {
            stats_.importGames(file.size(),
                               file.size() > most ? "" : file.read(most + 1).toStdString());
        } else {
            stats_.reportFile(path.toStdString(), file.errorString().toStdString());
        }
    }

    app::StatsPresenter& stats_;
    ReportLayout* report_ = new ReportLayout(stats_.view());
    QPushButton* export_ =
        fileButton(stats_.transfer().exportName, QFileDialog::AcceptSave, &StatsPage::exportTo);
    QPushButton* import_ =
        fileButton(stats_.transfer().importName, QFileDialog::AcceptOpen, &StatsPage::importFrom);
};

} // namespace

Page* statsPage(const app::Navigator& navigator) {
    return new StatsPage(navigator.presenter<app::StatsPresenter>());
}

} // namespace parlor::desktop
