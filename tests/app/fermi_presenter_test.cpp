#include "playthrough.hpp"

#include <parlor/app/fermi/fermi_presenter.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;

class FermiScreen : public testing::Test {
protected:
    FermiView view() { return play.presenter<FermiPresenter>().view(); }

    /// What the open dialog says; empty if there is none.
    std::string question() {
        const auto dialog = play.presenter().frame().dialog;
        return dialog ? dialog->lines.at(0).text : "";
    }

    Playthrough play;
};

TEST_F(FermiScreen, AsksBeforeRepeatingAGuess) {
    play.settings.fermi.secret = {2, 5, 7};
    play.start(Screen::Fermi);
    play.guess("134");
    play.guess("134");
    EXPECT_HAS(question(), "You already tried 134, as guess 1.");
    play.dismiss();
    EXPECT_EQ(view().board.rows.size(), 1U);
    play.run("guess");
    play.accept();
    EXPECT_EQ(view().board.rows.size(), 2U);
}

TEST_F(FermiScreen, StartsANewGuessWhenTypingFollowsAHint) {
    play.start(Screen::Fermi);
    play.run("hint");
    play.finishJob();
    EXPECT_EQ(view().board.entry.description, "Your guess: 1 2 3");
    play.type("98");
    EXPECT_EQ(view().board.entry.description, "Your guess: 9 8");
    play.type("76");
    EXPECT_EQ(view().board.entry.description, "Your guess: 9 8 7") << "what was typed is kept";
}

} // namespace parlor::test
