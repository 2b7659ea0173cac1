#include <parlor/desktop/fermi/review_dialog.hpp>

#include <parlor/desktop/fermi/fermi_page.hpp>
#include <parlor/desktop/kit/forms.hpp>
#include <parlor/text/coach.hpp>

namespace parlor::desktop {

void showReview(QWidget* parent, const std::vector<fermi::solver::TurnReview>& reviews) {
    QBoxLayout* list = column({});
    for (const fermi::solver::TurnReview& turn : reviews) {
        QLabel* guess = label(spaced(turn.guess), "title");
        guess->setWordWrap(false);
        guess->setMinimumWidth(3 * gap * static_cast<int>(turn.guess.size()));
        QBoxLayout* findings = column(
            {label(FermiPage::tr("Secrets left: %1, then %2").arg(turn.before).arg(turn.after)),
             label(FermiPage::tr("Cost: %1").arg(translated(text::describeCost({}, turn))),
                   turn.cost == 0 ? "praise" : "note"),
             label(FermiPage::tr("Luck: %1").arg(translated(text::describeLuck({}, turn))),
                   "note")},
            0);
        QBoxLayout* card = row({guess, findings}, 3 * gap);
        card->setStretch(1, 1);
        list->addWidget(box(card, "card"));
    }
    list->addStretch();
    QScrollArea* area = scrolling(box(list), FermiPage::tr("Guesses"));
    area->setFixedHeight(std::min(86 * static_cast<int>(reviews.size()) + 2 * gap, 45 * gap));
    (new Dialog(parent, FermiPage::tr("Review"),
                column({area, label(translated(text::explainReview({}, reviews)), "note")})))
        ->open();
}

} // namespace parlor::desktop
