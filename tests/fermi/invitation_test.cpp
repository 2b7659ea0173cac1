#include "support/checks.hpp"

#include <parlor/fermi/invitation.hpp>
#include <parlor/fermi/notation.hpp>

namespace parlor::test {

using namespace fermi;

TEST(InvitationCodes, HoldAnyGame) {
    Random random(1);
    for (const RuleSet set : allRuleSets) {
        for (int length = 2; length <= 5; ++length) {
            for (int symbols = set == RuleSet::Mastermind ? 2 : length; symbols <= 10; ++symbols) {
                const FermiRules rules(set, length, symbols);
                for (const int salt : {0, random.below(Invitation::salts), Invitation::salts - 1}) {
                    const Invitation invitation{rules, rules.drawSecret(random), salt};
                    EXPECT_EQ(readInvitation(codeOf(invitation)), invitation);
                }
            }
        }
    }
}

TEST(InvitationCodes, StayTheSameAndAreReadAsPeopleSendThem) {
    for (const char* text : {"BNCTCNTRFK", " bnctcntrfk. ", "BNCTC-NTRFK",
                             "parlor fermi --challenge BNCTCNTRFK --max-guesses 5",
                             "page.html#/fermi?challenge=BNCTCNTRFK&max-guesses=5"}) {
        EXPECT_EQ(readInvitation(text), (Invitation{{}, {2, 5, 7}, 42})) << text;
    }
    EXPECT_REFUSED(readInvitation("257"), "ten letters");
    EXPECT_REFUSED(readInvitation("challenge"), "ten letters");
}

TEST(InvitationCodes, RefuseAnyWrongLetterOrSwap) {
    const std::string code = codeOf({FermiRules(RuleSet::Mastermind, 5, 10), {0, 1, 2, 3, 3}, 7});
    for (std::size_t place = 0; place < code.size(); ++place) {
        std::string wrong = code;
        for (wrong[place] = 'A'; wrong[place] <= 'Z'; ++wrong[place]) {
            if (wrong != code) {
                EXPECT_REFUSED(readInvitation(wrong), "mistyped");
            }
        }
        for (std::size_t other = 0; other < place; ++other) {
            wrong = code;
            std::swap(wrong[place], wrong[other]);
            if (wrong != code) {
                EXPECT_REFUSED(readInvitation(wrong), "mistyped");
            }
        }
    }
}

} // namespace parlor::test
