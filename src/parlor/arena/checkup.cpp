/// @file
/// Each experiment differs in one thing from a game that the bot has played well, so a failure
/// points to its cause.
#include <parlor/arena/checkup.hpp>

#include <parlor/arena/program.hpp>
#include <parlor/classroom/protocol.hpp>
#include <parlor/classroom/secrets.hpp>

#include <array>
#include <set>
#include <span>

namespace parlor::arena {
namespace {

using namespace classroom;

/// A game against a rival that mostly plays one move, and always plays the same.
struct Script {
    int throws;
    Move favourite;
};

// A prime length, so that a cycle which is never reset is seen to have moved on.
constexpr Script shortGame{43, Move::Rock};
constexpr Script longGame{1000, Move::Scissors};
constexpr std::array<std::uint64_t, 3> smallSeeds{7, 20'261, 1'000'003};
constexpr std::array<std::uint64_t, 3> largeSeeds{9'876'543'210'987'654'321U,
                                                  13'579'246'801'357'924'687U, UINT64_MAX};

/// One process of the bot, and the games that it is given.
class Patient {
public:
    /// Starts nothing yet.
    Patient(const process::Launch& launch, const Terms& terms)
        : terms_(terms), bot_(makeBot({{}, launch}, terms)) {}

    /// The bot's moves in a game; a breach is thrown as a Finding, and a crash or a hang as
    /// `ifBroken`.
    std::vector<Move> play(Script script, std::uint64_t seed, Symptom ifBroken) {
        std::vector<Move> moves;
        Random random(1);
        ++games_;
        try {
            bot_->begin(script.throws, seed);
            for (Clock::time_point due; std::ssize(moves) < script.throws; due += *terms_.pace) {
                const Move move = bot_->receive();
                due = moves.empty() ? Clock::now() + terms_.timeout : due;
                if (Clock::now() > due) {
                    throw Breach{Fault::Slow, {}, static_cast<int>(terms_.pace->count())};
                }
                bot_->tell(moves.emplace_back(move),
                           random.below(2) == 0 ? script.favourite : randomMove(random));
            }
        } catch (const Breach& breach) {
            throw Finding{breach.isDeparture() || breach.fault == Fault::Late ? ifBroken
                                                                              : Symptom::BreaksOff,
                          breach,
                          {"", games_, static_cast<int>(moves.size()) + 1},
                          script.throws};
        }
        bot_->finish();
        return moves;
    }

private:
    Terms terms_;
    std::unique_ptr<Bot> bot_;
    int games_ = 0;
};

/// What a bot did when its input ended after one line, which makes any program flush.
struct Glimpse {
    bool answered = false;
    Clock::duration took{};
    std::optional<Breach> end;
};

/// Sends one line and ends the input; a bot that neither answers nor exits is thrown as a Finding.
Glimpse glimpseOf(const process::Launch& launch, const Terms& terms, const std::string& line) {
    Child child(seeded(launch, terms), {});
    const Clock::time_point started = Clock::now();
    child.write(line + '\n');
    child.closeInput();
    Glimpse glimpse;
    try {
        child.readLine(started + terms.firstAnswer());
        glimpse.answered = true;
    } catch (Breach& breach) {
        if (breach.fault == Fault::Late) {
            breach.errors = child.lastErrors();
            throw Finding{Symptom::BreaksOff, breach, {"", 1, 1}, shortGame.throws};
        }
    }
    glimpse.took = Clock::now() - started;
    glimpse.end = child.waitForExit(terms.timeout);
    if (glimpse.end) {
        glimpse.end->errors = child.lastErrors();
    }
    return glimpse;
}

/// How many different games a bot plays with some seeds.
std::size_t varietyOf(Patient& patient, std::span<const std::uint64_t> seeds, Symptom ifBroken) {
    std::set<std::vector<Move>> games;
    for (const std::uint64_t seed : seeds) {
        games.insert(patient.play(shortGame, seed, ifBroken));
    }
    return games.size();
}

/// Adds what whole games of RoShamBo show, until one of them is broken off.
void examine(const process::Launch& launch, const Terms& terms, std::vector<Finding>& findings) {
    const auto alone = Patient(launch, terms).play(shortGame, smallSeeds[0], Symptom::BreaksOff);
    Patient patient(launch, terms);
    const auto first = patient.play(shortGame, smallSeeds[0], Symptom::BreaksOff);
    const auto second = patient.play(shortGame, smallSeeds[0], Symptom::KeepsState);
    patient.play(longGame, smallSeeds[1], Symptom::BreaksOff);
    findings.push_back({Symptom::Answers});
    const auto later = patient.play(shortGame, smallSeeds[0], Symptom::KeepsState);
    const bool forgets = first == second && first == later;
    Terms reseeded = terms;
    ++reseeded.seed;
    const bool seededOnce =
        !forgets &&
        first != Patient(launch, reseeded).play(shortGame, smallSeeds[0], Symptom::BreaksOff);
    findings.push_back({first != alone ? Symptom::Unseeded
                        : forgets      ? Symptom::Forgets
                        : seededOnce   ? Symptom::SeededOnce
                                       : Symptom::KeepsState});
    // Some ways to read a signed number do not fail, but give the same for all that are too large.
    const bool heedsSeed = varietyOf(patient, smallSeeds, Symptom::BreaksOff) == smallSeeds.size();
    const bool clamps = varietyOf(patient, largeSeeds, Symptom::SignedSeed) == 1 && heedsSeed;
    findings.push_back({clamps ? Symptom::SignedSeed : Symptom::TakesAnySeed});
}

/// A bot's guesses at one secret. If it does not find that, a Finding is thrown.
std::vector<Code> requireFound(Seat& seat, const FermiRules& rules, const Code& secret, int game) {
    const Search search = playSecret(seat, rules, secret);
    if (search.breach || search.guesses.back() != secret) {
        throw Finding{search.breach ? Symptom::BreaksOff : Symptom::MissesSecret,
                      search.breach,
                      {toString(secret), game, static_cast<int>(search.guesses.size()) + 1},
                      0,
                      search.guesses};
    }
    return search.guesses;
}

/// Adds what a dozen games of Fermi show, of which the last is at the first one's secret.
void examine(const process::Launch& launch, const Terms& terms, const FermiRules& rules,
             std::vector<Finding>& findings) {
    constexpr int games = 12;
    Random random(1);
    const Code repeated = rules.drawSecret(random);
    Program bot(launch, terms);
    const std::vector<Code> first = requireFound(bot, rules, repeated, 1);
    std::vector<Code> last;
    Clock::time_point due = Clock::now() + terms.timeout;
    for (int game = 2; game <= games; ++game) {
        const Code secret = game == games ? repeated : rules.drawSecret(random);
        try {
            last = requireFound(bot, rules, secret, game);
        } catch (Finding& finding) {
            Program fresh(launch, terms);
            const Search again = playSecret(fresh, rules, secret);
            finding.symptom = !again.breach && again.guesses.back() == secret ? Symptom::KeepsState
                                                                              : finding.symptom;
            throw;
        }
        due += std::ssize(last) * *terms.pace;
        if (Clock::now() > due) {
            throw Finding{Symptom::BreaksOff,
                          Breach{Fault::Slow, {}, static_cast<int>(terms.pace->count())},
                          {toString(secret), game, static_cast<int>(last.size())}};
        }
    }
    findings.insert(findings.end(), {{Symptom::Answers},
                                     {Symptom::Solves},
                                     {first == last ? Symptom::Forgets : Symptom::Varies}});
}

} // namespace

std::vector<Finding> checkUp(const process::Launch& launch, Terms terms,
                             const std::optional<FermiRules>& rules) {
    std::vector<Finding> findings;
    std::optional<Glimpse> glimpse;
    try {
        glimpse = glimpseOf(launch, terms,
                            rules ? startLine(*rules) : startLine(shortGame.throws, smallSeeds[0]));
        // Its time to start is now known, so a missing flush need not be waited out in full.
        terms.startUp = std::min(terms.firstAnswer(),
                                 std::chrono::ceil<std::chrono::milliseconds>(2 * glimpse->took) +
                                     terms.timeout);
        rules ? examine(launch, terms, *rules, findings) : examine(launch, terms, findings);
    } catch (const Finding& finding) {
        const Breach breach = finding.breach.value_or(Breach());
        const bool held = glimpse && glimpse->answered && breach.fault == Fault::Late &&
                          breach.first && !breach.busy && breach.output.empty() && findings.empty();
        findings.push_back(held ? Finding{Symptom::NoFlush} : finding);
    }
    if (glimpse && !glimpse->end) {
        findings.push_back({Symptom::NoExit});
    } else if (glimpse && findings.front().symptom == Symptom::Answers) {
        findings.push_back(glimpse->end->status == 0
                               ? Finding{Symptom::Exits}
                               : Finding{Symptom::ExitsWithError, glimpse->end});
    }
    return findings;
}

} // namespace parlor::arena
