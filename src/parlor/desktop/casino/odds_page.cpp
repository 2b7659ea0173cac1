/// @file
/// The screen that works out the odds of a way of betting.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/casino/odds_presenter.hpp>
#include <parlor/desktop/kit/report_layout.hpp>

namespace parlor::desktop {
namespace {

/// A form above a report.
class OddsPage : public Page {
public:
    /// Lays them out, with the status between.
    explicit OddsPage(app::OddsPresenter& odds) : Page(odds), odds_(odds) {
        QBoxLayout* footer = row({});
        for (const std::string& command : buttons().aids) {
            footer->addWidget(buttonFor(command, "small"));
        }
        setBody(column({form_, status_, footer, results_}));
    }

private:
    void drawView() override {
        const app::OddsView view = odds_.view();
        form_->draw(view.fields);
        status_->setText(toQt(view.status));
        results_->draw(view.results);
    }

    app::OddsPresenter& odds_;
    FormLayout* form_ = new FormLayout(odds_.view().fields, formActions());
    QLabel* status_ = label({}, "note");
    ReportLayout* results_ = new ReportLayout(odds_.view().results);
};

} // namespace

Page* oddsPage(const app::Navigator& navigator) {
    return new OddsPage(navigator.presenter<app::OddsPresenter>());
}

} // namespace parlor::desktop
