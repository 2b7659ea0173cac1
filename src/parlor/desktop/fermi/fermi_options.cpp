#include <parlor/desktop/fermi/fermi_options.hpp>

#include <parlor/desktop/fermi/fermi_page.hpp>
#include <parlor/desktop/kit/forms.hpp>

namespace parlor::desktop {

void askFermiOptions(QWidget* parent, const FermiSettings& settings,
                     const std::function<void(const FermiSettings&)>& apply) {
    auto* limit = new Field(FermiPage::tr("Guesses allowed"),
                            settings.maxGuesses ? QString::number(*settings.maxGuesses) : QString(),
                            FermiPage::tr("No limit"));
    auto* dialog =
        new Dialog(parent, FermiPage::tr("Fermi options"),
                   column({limit, label(FermiPage::tr("OK starts a new game."), "note")}),
                   QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    limit->setFocus();
    const auto read = [=] {
        FermiSettings chosen = settings;
        chosen.maxGuesses = limit->readIfFilled(readMaxGuesses);
        return allValid({limit}) ? std::optional(chosen) : std::nullopt;
    };
    dialog->ask(read, apply);
}

} // namespace parlor::desktop
