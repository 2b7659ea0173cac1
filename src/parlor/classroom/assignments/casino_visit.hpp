/// @file
/// One run of a student's Casino Royale, with Parlor's own players keeping the accounts.
#pragma once

#include <parlor/casino/player.hpp>
#include <parlor/classroom/assignments/casino_scorecard.hpp>
#include <parlor/classroom/assignments/transcript.hpp>

namespace parlor::classroom {

/// Thrown when a program is not at the prompt that it should be, so that this run cannot go on.
struct Derailed {};

/// Each step types one line, and compares all that comes before the next prompt.
class Visit {
public:
    /// Starts the program afresh, and takes it to its first prompt.
    Visit(Remote& remote, Scorecard& scorecard);

    /// Types something that must be refused, with an error unless that is empty, and asked for
    /// again.
    void mistype(const std::string& typed, const std::string& error, Topic topic,
                 const std::string& hint);

    /// Types a name.
    void giveName(const std::string& name);

    /// Types some whole dollars.
    void giveMoney(int dollars);

    /// Types a player's type.
    void giveType(std::string_view playerType);

    /// Does those three.
    void seat(const std::string& name, int dollars, std::string_view playerType);

    /// Types a number to wager on.
    void giveNumber(int number);

    /// Types a wager, which spins the wheel, and gives the number that was drawn.
    int giveWager(Money wager, const std::string& typed = "");

    /// Answers the question about the same player.
    void playAgain(bool again);

    /// Answers the question about a new player.
    void bringAnother(bool another);

    /// The player, with the money that they should have.
    [[nodiscard]] const Player& player() const { return *player_; }

    /// How many runs of this kind came before. A program may draw the same numbers in each.
    int attempt = 0;

private:
    /// A line that should come, and the test that it belongs to.
    struct Line {
        std::string text;
        Topic topic = Topic::Wording;
        std::string hint = {};
    };

    /// The questions that the dialogue asks. The last is its end.
    enum class Prompt : std::uint8_t { Name, Money, Type, Number, Wager, Same, Another, None };

    /// The lines of a prompt.
    [[nodiscard]] std::vector<Line> linesOf(Prompt prompt) const;

    /// The lines that open a turn.
    [[nodiscard]] std::vector<Line> turnOpening() const;

    /// Types a line, and keeps the reply.
    void type(const std::string& typed);

    /// Compares the reply with some lines and then a prompt. Any other prompt fails a topic, and
    /// derails the run. Blank lines count only where the handout's transcript shows them.
    void expect(std::vector<Line> lines, Prompt prompt, Topic topic, const std::string& hint,
                bool inTranscript = true);

    /// Whether the reply ends at a prompt, going by the one that its last line is most like.
    [[nodiscard]] bool isAt(Prompt prompt) const;

    /// Fails a topic because the program has stopped, and derails the run.
    [[noreturn]] void reportStop(Topic topic, const std::string& hint);

    /// The same because it is at the wrong prompt. `step` has the topic and the hint of this step.
    [[noreturn]] void reportWrongPrompt(const std::vector<Line>& lines,
                                        const std::vector<Difference>& differences, Prompt prompt,
                                        const Line& step);

    /// Fails the one test that a difference is the fault of.
    void blame(const Difference& difference, const std::vector<Line>& lines, Prompt prompt,
               const Line& step);

    /// What was typed last, and then a line that came under the one that should have.
    [[nodiscard]] std::string beside(const std::string& expected, const std::string& got) const;

    Remote& remote_;
    Scorecard& scorecard_;
    std::string name_ = "Donna";
    Money brought_;
    std::unique_ptr<Player> player_;
    Prompt prompt_ = Prompt::Name;
    std::string moment_; ///< What was typed last, and where, in words.
    Reply reply_;
};

} // namespace parlor::classroom
