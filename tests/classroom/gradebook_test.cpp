#include "support/checks.hpp"

#include <parlor/classroom/gradebook.hpp>
#include <parlor/classroom/scale.hpp>

namespace parlor::test {
namespace {

using classroom::Gradebook;

const std::vector<std::pair<classroom::Student, double>> earned{
    {{"ada", "101"}, 7.5}, {{"bob", "102"}, 10}, {{"stranger", "999"}, 1}};

std::string filled(const std::string& text, const std::string& title = "Bots") {
    return Gradebook(text, title).filledIn(earned);
}

} // namespace

TEST(Gradebook, ChangesOnlyTheMarksOfCanvassExport) {
    const auto exported = [](const std::string& ada, const std::string& bob) {
        return "\xEF\xBB\xBFStudent,ID,SIS User ID,Section,Bots 2 (7),Bots (8),Final "
               "Score\r\n,,,,Manual Posting,,\r\n    Points Possible,,,,5.00,10.00,(read only)\r\n"
               "\"Adams, \"\"Ada\"\"\",101,00102,\"A\nB\",=1," +
               ada + ",50.00\r\nBob,102,101,A,," + bob + ",\r\nBob,102,101,B,," + bob +
               ",\r\nCy,103,,A,,EX,";
    };
    EXPECT_EQ(filled(exported("\"3.00\"", "")), exported("7.5", "10"));
    EXPECT_EQ(filled(exported("", ""), " bots (8)"), exported("7.5", "10"));
    const Gradebook gradebook(exported("", ""), "Bots");
    EXPECT_EQ(gradebook.nameOf(earned[0].first), "Adams, \"Ada\"");
    EXPECT_EQ(gradebook.nameOf(earned[2].first), std::nullopt);
    EXPECT_EQ(gradebook.othersThan({earned[0].first, earned[1].first}),
              std::vector<std::string>{"Cy"});
    EXPECT_EQ(gradebook.canEnter({{"ada", "101"}, {"bob", "102"}, {"Bob"}, {"cy", "103"}}),
              (std::vector{true, false, false, false}));
    EXPECT_REFUSED(Gradebook(exported("", ""), "Final Score"),
                   "works the column \"Final Score\" out by itself");
}

TEST(Gradebook, SurvivesASpreadsheet) {
    EXPECT_EQ(filled("Bots,Section,ID,Student\n,A,101,Ada"),
              "Bots,Section,ID,Student\n7.5,A,101,Ada");
    EXPECT_EQ(filled("Student;ID;Section;Bots\rM\xFCller, Ada;101;A;\r;;;\r"),
              "Student;ID;Section;Bots\rM\xFCller, Ada;101;A;7,5\r;;;\r");
    EXPECT_EQ(filled("sep=;\nStudent;ID;Section;Quiz;Bots\nAda;101.0;A;2.5\nBob; 0102 \n"),
              "sep=;\nStudent;ID;Section;Quiz;Bots\nAda;101.0;A;2.5;7.5\nBob; 0102 ;;;10\n");
    EXPECT_EQ(filled("Term 1\n\nLastName\tFirstName\tID\tSection\tBots\nA\tAda\t101\tA\t\n"),
              "Term 1\n\nLastName\tFirstName\tID\tSection\tBots\nA\tAda\t101\tA\t7.5\n");
    EXPECT_EQ(
        Gradebook("Student,ID,Section,Bots\nAda,1.01E+02,A,", "Bots").nameOf({"ada", "10102"}),
        std::nullopt);
}

TEST(Gradebook, ReadsMoodlesWorksheetInAnyLanguage) {
    for (const std::string participant : {"Participant ", "Teilnehmer/in", "参与者", "المشارك "}) {
        for (const std::string heading : {"Identifier", "ID"}) {
            const auto sheet = [&](const std::string& ada) {
                return std::string(heading)
                    .append(",Name,Nummer,Bewertung,Bestwertung\n")
                    .append(participant)
                    .append("101,Ada A,102,")
                    .append(ada)
                    .append(",\"10,00\"\n")
                    .append(participant)
                    .append("1102,Bob B,101,,\"10,00\"\n");
            };
            EXPECT_EQ(filled(sheet(""), "Bewertung"), sheet("7.5"));
            EXPECT_EQ(Gradebook(sheet(""), "Bewertung").nameOf(earned[0].first), "Ada A");
        }
    }
}

TEST(Gradebook, FindsAPlainFilesStudentByLoginOrNumberIfThatIsCertain) {
    const Gradebook gradebook(
        "Student,ID,SIS User ID,SIS Login "
        "ID,Section,Quiz,Bots\nAda,1,20231234,ada1,A,7,\nSam,2,,,A,,\nSam,3,,,A,,",
        "Bots");
    EXPECT_EQ(gradebook.nameOf({"20231234"}), "Ada");
    EXPECT_EQ(gradebook.nameOf({"ADA1"}), "Ada");
    EXPECT_EQ(gradebook.nameOf({"Sam"}), std::nullopt);
    EXPECT_EQ(gradebook.nameOf({"7"}), std::nullopt);
}

TEST(Gradebook, RefusesWhatItCouldGetWrong) {
    const std::string headings = "Student,ID,Section,Quiz (1),Quiz (2),Bots\n";
    EXPECT_REFUSED(filled(headings, "Bot"),
                   "no column \"Bot\". Its columns are \"Student\", \"ID\"");
    EXPECT_REFUSED(filled(headings, "Quiz"),
                   "more than one such column: \"Quiz (1)\", \"Quiz (2)\"");
    EXPECT_REFUSED(filled(headings, "ID"), "says who the students are");
    EXPECT_REFUSED(filled(headings + "Adams, Ada,101,A,1,2,3"),
                   "row that begins \"Adams\" has more cells");
    EXPECT_REFUSED(filled(headings + "\"Adams,101"), "quotation mark");
    EXPECT_REFUSED(filled(std::string("\xFF\xFES\0t\0", 6)), "CSV UTF-8");
}

TEST(Scale, IsAStraightLineBetweenItsStepsAndLevelBeyondThem) {
    const classroom::Scale scale("200=10, 94=5,150=8");
    for (const auto& [score, points] : std::map<double, double>{
             {-300, 5}, {94, 5}, {122, 6.5}, {150, 8}, {151, 8.04}, {200, 10}, {300, 10}}) {
        EXPECT_DOUBLE_EQ(scale.pointsFor(score), points) << score;
    }
    const classroom::Scale falling("2148=5,1920=10,1914=10");
    EXPECT_DOUBLE_EQ(falling.pointsFor(2034), 7.5);
    EXPECT_DOUBLE_EQ(falling.target(true), 1920);
    EXPECT_DOUBLE_EQ(classroom::Scale("-54=0,0=2.5").pointsFor(-27), 1.25);
    EXPECT_REFUSED(classroom::Scale("94=5,5,150=8"), "\"5\" is not a score");
    EXPECT_REFUSED(classroom::Scale("94=5,94=8"), "given twice");
    EXPECT_REFUSED(classroom::Scale("94=5"), "at least two");
}

} // namespace parlor::test
