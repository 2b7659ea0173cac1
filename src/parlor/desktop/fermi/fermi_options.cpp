#include <parlor/desktop/fermi/fermi_options.hpp>

#include <parlor/core/reader.hpp>
#include <parlor/desktop/fermi/fermi_page.hpp>
#include <parlor/desktop/kit/forms.hpp>

namespace parlor::desktop {

void askFermiOptions(QWidget* parent, const app::FermiSettings& settings, bool withLimit,
                     const std::function<void(const app::FermiSettings&)>& apply) {
    auto* set = new Choice(FermiPage::tr("Rules"),
                           {FermiPage::tr("Fermi"), FermiPage::tr("Bagels"),
                            FermiPage::tr("Bulls and cows"), FermiPage::tr("Mastermind")},
                           static_cast<int>(settings.rules.set()), 2);
    set->explain({FermiPage::tr("A clue for each position."),
                  FermiPage::tr("Only how many of each clue."),
                  FermiPage::tr("Only how many, and no digit twice in a guess."),
                  FermiPage::tr("Only how many, and the secret may repeat digits.")});
    auto* length = new Field(FermiPage::tr("Length"), QString::number(settings.rules.length()));
    auto* symbols = new Field(FermiPage::tr("Symbols"), QString::number(settings.rules.symbols()));
    set->onChange([length, symbols](int index) {
        const FermiRules usual(static_cast<RuleSet>(index));
        length->edit()->setText(QString::number(usual.length()));
        symbols->edit()->setText(QString::number(usual.symbols()));
    });
    auto* limit = new Field(FermiPage::tr("Guesses allowed"),
                            settings.maxGuesses ? QString::number(*settings.maxGuesses) : QString(),
                            FermiPage::tr("No limit"));
    QBoxLayout* sizes = row({});
    for (Field* field : {length, symbols, limit}) {
        sizes->addWidget(field, 1, Qt::AlignTop);
    }
    auto* dialog =
        new Dialog(parent, FermiPage::tr("Fermi options"),
                   column({set, sizes, label(FermiPage::tr("OK starts a new game."), "note")}),
                   QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    limit->setVisible(withLimit);
    const auto read = [=] {
        const auto chosenSet = static_cast<RuleSet>(set->chosen());
        const auto places = length->read([&](std::string_view text) {
            return FermiRules(chosenSet, readInteger(text), FermiRules::maxSymbols).length();
        });
        const auto rules = symbols->read([&](std::string_view text) {
            return FermiRules(chosenSet, places.value_or(2), readInteger(text));
        });
        app::FermiSettings chosen = settings;
        chosen.rules = rules.value_or(settings.rules);
        chosen.maxGuesses = limit->readIfFilled(fermi::readMaxGuesses);
        return allValid({length, symbols, limit}) ? std::optional(chosen) : std::nullopt;
    };
    dialog->ask(read, apply);
}

QLayout* modeTabs(Page* page, Screen current) {
    const auto tab = [&](const QString& name, Screen screen) {
        QPushButton* result = button(
            name, [page, screen] { emit page->screenRequested(screen); },
            screen == current ? "openTab" : "tab");
        result->setAccessibleDescription(screen == current ? FermiPage::tr("The present mode")
                                                           : QString());
        return result;
    };
    return row({tab(FermiPage::tr("You guess"), Screen::Fermi),
                tab(FermiPage::tr("The computer guesses"), Screen::Assist)},
               0);
}

} // namespace parlor::desktop
