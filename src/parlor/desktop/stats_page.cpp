/// @file
/// The screen of statistics.
#include <parlor/desktop/pages.hpp>

#include <parlor/app/stats_presenter.hpp>
#include <parlor/desktop/kit/report_layout.hpp>

namespace parlor::desktop {
namespace {

/// Nothing but a report.
class StatsPage : public Page {
public:
    /// Lays the report out below a plain heading.
    explicit StatsPage(app::StatsPresenter& stats) : Page(stats), stats_(stats) {
        setBody(report_, std::vector<std::string>());
    }

private:
    void drawView() override { report_->draw(stats_.view()); }

    app::StatsPresenter& stats_;
    ReportLayout* report_ = new ReportLayout(stats_.view());
};

} // namespace

Page* statsPage(const app::Navigator& navigator) {
    return new StatsPage(navigator.presenter<app::StatsPresenter>());
}

} // namespace parlor::desktop
