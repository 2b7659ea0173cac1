/// @file
/// The home screen and its cards.
#include <parlor/desktop/home_page.hpp>

#include <parlor/desktop/kit/painting.hpp>

#include <QGridLayout>

namespace parlor::desktop {
namespace {

/// A button that shows a game's art on felt, its name, and a line about it.
class GameCard : public DrawnButton {
public:
    /// @param art The picture.
    /// @param name The game's name.
    /// @param line What the game is.
    GameCard(QString art, const QString& name, const QString& line)
        : DrawnButton(name, {300, 112}), art_(std::move(art)) {
        setAccessibleDescription(line);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

private:
    void draw(QPainter& painter, const QRectF& face) const override {
        const QRectF inner = face.adjusted(gap, gap, -gap, -gap);
        const QRectF felt(
            inner.topLeft(),
            QSizeF(std::min(inner.height() * 1.5, inner.width() * 0.32), inner.height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours().felt);
        painter.drawRoundedRect(felt, gap, gap);
        drawArt(painter, art_, felt.adjusted(gap, gap, -gap, -gap));

        const QRectF words(felt.right() + 2.5 * gap, face.center().y() - 50,
                           inner.right() - felt.right() - 3 * gap, 34);
        drawLine(painter, words, text(), displayFont(24), colours().ink, Qt::AlignLeft);
        painter.setFont(textFont(15));
        painter.setPen(colours().muted);
        painter.drawText(words.adjusted(0, 36, 0, 60), Qt::TextWordWrap, accessibleDescription());
    }

    QString art_;
};

} // namespace

HomePage::HomePage(app::Archive& archive) : Page(tr("Parlor")), archive_(archive) {
    QBoxLayout* name = column({label(title(), "masthead"), label(tr("Three guessing games"))}, 0);
    QPushButton* stats = button(tr("Statistics"), [this] { emit screenRequested(Screen::Stats); });
    stats->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QLayout* fermi = card(Screen::Fermi, "fermi", tr("Fermi"),
                          tr("Deduce the secret digits.\nA game you can solve."));
    setBody(
        column({row({new Picture("icon", tr("Parlor's icon"), 72), name, stats}, 2 * gap), fermi,
                card(Screen::RoShamBo, "roshambo", tr("RoShamBo"),
                     tr("Rock, paper, scissors.\nA game you can outwit.")),
                card(Screen::Casino, "casino", tr("Casino Royale"),
                     tr("Play money on a wheel.\nA game you cannot beat."))},
               3 * gap / 2),
        false);
    orderTabs();
}

QString HomePage::help() const {
    return tr("Choose a game, or press Ctrl+1, Ctrl+2 or Ctrl+3. Ctrl+0 comes back here, and each "
              "game waits as you left it.\n\n"
              "In a game, F1 shows its rules. Tab moves between controls, and Space presses one.");
}

void HomePage::enter() {
    for (const auto& [kind, offer] : continues_) {
        offer->setVisible(archive_.hasOpen(kind));
    }
    lastChosen_->setFocus();
}

QLayout* HomePage::card(Screen screen, const QString& art, const QString& name,
                        const QString& line) {
    auto* result = new GameCard(art, name, line);
    QPushButton* offer =
        button(tr("Continue"), [this, screen] { emit resumeRequested(screen); }, "primary");
    offer->setAccessibleName(tr("Continue %1").arg(name));
    offer->hide();
    continues_.emplace_back(*gameOn(screen), offer);
    // A sibling over the card's corner, since screen readers do not look inside a button.
    auto* stack = new QGridLayout;
    stack->addWidget(result, 0, 0, 2, 2);
    stack->addLayout(row({offer}), 1, 1);
    stack->itemAt(1)->layout()->setContentsMargins(0, 0, gap, gap);
    stack->setRowStretch(0, 1);
    stack->setColumnStretch(0, 1);
    lastChosen_ = lastChosen_ == nullptr ? result : lastChosen_;
    connect(result, &QPushButton::clicked, this, [this, result, screen] {
        lastChosen_ = result;
        emit screenRequested(screen);
    });
    return stack;
}

} // namespace parlor::desktop
