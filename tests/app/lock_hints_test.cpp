#include "playthrough.hpp"

#include <parlor/app/locks/workbench.hpp>
#include <parlor/fermi/notation.hpp>

#include "support/checks.hpp"

namespace parlor::test {

using namespace app;
using fermi::locks::Fact;
using fermi::locks::Facts;
using text::Thought;

namespace {

/// What the grid shows, read back from its crosses and circles.
Facts onScreen(const LockSession& session) {
    const text::Language english;
    const Workbench bench(english, session);
    Facts facts;
    for (int row = 0; row <= session.lock().rules.length(); ++row) {
        for (const NoteView& note : bench.row(static_cast<std::size_t>(row)).digits) {
            const Fact crossed = row == 0 ? Fact{Fact::Kind::Out, std::stoi(note.digit)}
                                          : Fact{Fact::Kind::NotAt, std::stoi(note.digit), row - 1};
            if (note.mark) {
                facts.push_back(note.mark == Clue::Nano ? crossed : opposite(crossed));
            }
        }
    }
    return facts;
}

bool allHold(const Facts& facts, const Code& code) {
    return std::ranges::all_of(facts, [&](const Fact& fact) { return holdsOf(fact, code); });
}

/// Follows a lock's hints, and judges each line by a plain list of codes and the rules' answers.
class Sceptic {
public:
    explicit Sceptic(LockSession& session) : session_(session), codes_(lock().rules.secrets()) {}

    /// Takes a hint and checks it, and gives its kind.
    Thought::Kind check() {
        const Facts before = onScreen(session_);
        const Facts notes = session_.notebook().inked();
        session_.takeHint();
        const Thought line = session_.hint().back();
        SCOPED_TRACE(session_.hintText({}));
        EXPECT_LE(text::wordsIn(session_.hintText({})), 25);
        using enum Thought::Kind;
        if (line.kind == Fault || line.kind == Erase) {
            EXPECT_TRUE(has(notes, line.premises.at(0)));
            EXPECT_FALSE(allHold(line.premises, lock().secret));
            EXPECT_EQ(has(session_.notebook().notes(), line.premises[0]), line.kind == Fault);
            return line.kind;
        }
        EXPECT_TRUE(allHold(notes, lock().secret)) << "a wrong note comes first";
        for (const Fact& premise : line.premises) {
            EXPECT_TRUE(has(before, premise)) << "it is not on the screen";
        }
        for (const Fact& finding : line.findings) {
            EXPECT_TRUE(line.kind == Conclude ? !has(notes, finding) : !has(before, finding))
                << "old news";
            EXPECT_TRUE(has(onScreen(session_), finding));
        }
        checkLogic(line, before);
        return line.kind;
    }

private:
    [[nodiscard]] const fermi::locks::Lock& lock() const { return session_.lock(); }

    /// Whether every code that fits some facts and a line's clues passes a test.
    template <typename Test> bool all(const Facts& facts, const Thought& line, Test test) const {
        return std::ranges::all_of(codes_, [&](const Code& code) {
            const auto fits = [&](std::size_t index) {
                const Turn& clue = lock().clues[index];
                return lock().rules.answer(code, clue.guess) == clue.answer;
            };
            return !allHold(facts, code) || !std::ranges::all_of(line.clues, fits) || test(code);
        });
    }

    void checkLogic(const Thought& line, const Facts& before) {
        using enum Thought::Kind;
        const auto found = [&](const Code& code) { return allHold(line.findings, code); };
        EXPECT_NE(line.kind, Search) << "Parlor's own locks never need one";
        if (line.kind == Look) {
            EXPECT_TRUE(line.findings.empty());
        } else if (line.kind == Suppose) {
            supposed_ = line.findings.at(0);
            refuted_ = false;
        } else if (line.kind == Clash) {
            refuted_ = all(line.premises, line, [](const Code&) { return false; });
        } else if (line.kind == Conclude) {
            EXPECT_TRUE(refuted_);
            EXPECT_EQ(line.findings, Facts{opposite(supposed_)});
        } else if (line.kind == Solved) {
            EXPECT_EQ(std::ranges::count(before, Fact::Kind::At, &Fact::kind),
                      lock().rules.length());
        } else {
            EXPECT_TRUE(all(line.premises, line, found));
        }
    }

    LockSession& session_;
    std::vector<Code> codes_;
    Fact supposed_;
    bool refuted_ = false;
};

/// Writes a note at random, which is wrong one time in four.
void scribble(LockSession& session, Random& random) {
    const FermiRules& rules = session.lock().rules;
    const int digit = rules.lowestDigit() + random.below(rules.symbols());
    const Fact fact = random.below(3) == 0
                          ? Fact{Fact::Kind::Out, digit}
                          : Fact{Fact::Kind::NotAt, digit, random.below(rules.length())};
    const bool right = random.below(4) > 0;
    session.note(writing({holdsOf(fact, session.lock().secret) == right ? fact : opposite(fact)}));
}

class LockHints : public testing::Test {
protected:
    /// The lock of the manual: 374, 810 and 928, whose code is 824.
    void startKnown() {
        LockSettings settings;
        settings.level = fermi::locks::Level::Medium;
        settings.seed = 15;
        session.start(settings);
    }

    std::string hint() {
        session.takeHint();
        return session.hintText({});
    }

    Archive archive{std::make_shared<records::MemoryStore>(),
                    {[] { return Date(); }, [] { return std::int64_t{0}; }},
                    {}};
    LockSession session{archive};
};

} // namespace

TEST_F(LockHints, FollowFromTheScreenWhateverTheNotes) {
    Random random(29);
    std::map<Thought::Kind, int> seen;
    for (std::size_t seed = 0; seed < 80 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        LockSettings settings;
        settings.seed = seed;
        if (seed < 10) {
            settings.climb = seed + 1;
        } else {
            const RuleSet set = fermi::allRuleSets.at(seed % 4);
            settings.choice = {set, 3, set == RuleSet::Mastermind ? 6 : 9, true};
            settings.level = fermi::locks::allLevels.at(set == RuleSet::Fermi ? 0 : seed % 3);
        }
        session.start(settings);
        for (int notes = random.below(9); notes > 0; --notes) {
            scribble(session, random);
        }
        Sceptic sceptic(session);
        for (int taps = 0; !HasFailure(); ++taps) {
            ASSERT_LT(taps, 600) << "the hints go round in circles";
            const Thought::Kind kind = sceptic.check();
            ++seen[kind];
            if (kind == Thought::Kind::Solved) {
                break;
            }
            if (!session.hint().back().supposed && random.below(12) == 0) {
                scribble(session, random);
            }
        }
    }
    using enum Thought::Kind;
    for (const Thought::Kind kind : {Fault, Erase, Suppose, Recall, Infer, Clash, Conclude}) {
        EXPECT_GT(seen[kind], 20);
    }
}

TEST_F(LockHints, FirstOnlyLightTheClues) {
    startKnown();
    EXPECT_EQ(hint(), "Look at clue 2.");
    const text::Language english;
    EXPECT_TRUE(onScreen(session).empty());
    EXPECT_TRUE(Workbench(english, session).clues().at(1).inUse);
    EXPECT_FALSE(Workbench(english, session).clues().at(1).digits.at(0).lit);
    EXPECT_HAS(hint(), "So 8 is not second or third.");
    EXPECT_TRUE(Workbench(english, session).clues().at(1).digits.at(0).lit);
    EXPECT_FALSE(Workbench(english, session).clues().at(1).digits.at(1).lit);
}

TEST_F(LockHints, SkipWhatIsNotedAndKeepTheirPlaceInASupposition) {
    startKnown();
    session.note("-8@1 -8@2 +2");
    EXPECT_HAS(hint(), "together");
    EXPECT_EQ(hint(), "Suppose 9 is in.");
    session.note("=8__");
    session.note("if");
    session.note("5");
    EXPECT_EQ(session.hintText({}), "Suppose 9 is in.");
    const std::string next = hint();
    EXPECT_LACKS(next, "Suppose");
    EXPECT_LACKS(next, "Look");

    LockSession later(archive);
    ASSERT_TRUE(later.resume());
    EXPECT_EQ(later.hintText({}), next);
    later.takeHint();
    EXPECT_EQ(later.hint().size(), 4U);
}

TEST_F(LockHints, PointOutAWrongNoteButNotAPencilledOne) {
    startKnown();
    session.note("if");
    session.note("8");
    EXPECT_EQ(hint(), "Look at clue 2.");
    session.note("keep");
    EXPECT_EQ(hint(), "Your notes say that 8 is out. That is wrong.");
    session.note("8");
    EXPECT_EQ(session.hintText({}), "") << "the player has mended it";
}

TEST_F(LockHints, ThatAnEarlierReleaseSavedStillShowWhatTheyFound) {
    startKnown();
    records::GameRecord game = session.record();
    game.assisted = true;
    for (const records::MoveRecord& move : {records::MoveRecord{"mark", "5"},
                                            {"hint", ""},
                                            {"hint", ""},
                                            {"hint", ""},
                                            {"mark", "9"}}) {
        archive.save(game, move);
    }
    ASSERT_TRUE(session.resume());
    for (const Fact& fact :
         Facts{{Fact::Kind::Out, 5}, {Fact::Kind::In, 2}, {Fact::Kind::Out, 9}}) {
        EXPECT_TRUE(has(session.notebook().notes(), fact));
    }
    session.note("undo");
    session.note("undo");
    EXPECT_FALSE(session.notebook().canUndo()) << "an import would refuse to undo a hint";
    session.tryCode({8, 2, 4});
    EXPECT_FALSE(session.record().seconds) << "its first moves were not timed";
}

} // namespace parlor::test
