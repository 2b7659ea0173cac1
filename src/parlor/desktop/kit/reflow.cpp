/// @file
/// Following a widget's width.
#include <parlor/desktop/kit/reflow.hpp>

#include <QEvent>
#include <QGridLayout>

namespace parlor::desktop {
namespace {

/// Lives as long as the widget that it watches.
class WidthWatcher : public QObject {
public:
    /// Starts as if the widget were narrow.
    WidthWatcher(QWidget* widget, int limit, std::function<void(bool)> arrange)
        : QObject(widget), widget_(widget), limit_(limit), arrange_(std::move(arrange)) {}

private:
    /// Looks at each new size, and lets every event pass.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize && wide_ != (widget_->width() >= limit_)) {
            wide_ = !wide_;
            arrange_(wide_);
        }
        return false;
    }

    QWidget* widget_;
    int limit_;
    std::function<void(bool)> arrange_;
    bool wide_ = false;
};

} // namespace

void watchWidth(QWidget* widget, int limit, const std::function<void(bool wide)>& arrange) {
    arrange(false);
    widget->installEventFilter(new WidthWatcher(widget, limit, arrange));
}

QWidget* reflowing(QLayout* top, QWidget* main, QLayout* bottom) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setVerticalSpacing(gap);
    QWidget* whole = group(grid);
    watchWidth(whole, twoColumns,
               [grid, main, above = group(top), below = group(bottom)](bool wide) {
                   for (QWidget* part : {above, main, below}) {
                       grid->removeWidget(part);
                   }
                   grid->addWidget(above, 0, wide ? 1 : 0);
                   grid->addWidget(main, wide ? 0 : 1, 0, wide ? 2 : 1, 1);
                   grid->addWidget(below, wide ? 1 : 2, wide ? 1 : 0);
                   grid->setHorizontalSpacing(wide ? 3 * gap : 0);
                   grid->setRowStretch(1, 1);
                   grid->setColumnStretch(0, 5);
                   grid->setColumnStretch(1, wide ? 4 : 0);
               });
    return whole;
}

} // namespace parlor::desktop
