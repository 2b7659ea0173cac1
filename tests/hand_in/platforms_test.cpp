#include "support/hand_ins.hpp"

namespace parlor::test {
namespace {

const std::string withIds = "[.name, .id, .late, .score // .status]";
const std::string usesHelper =
    "import helper, sys\nfor line in sys.stdin: print(helper.MOVE, flush=True)";
const std::string readsData = "def choose(mine, theirs): return open('moves-2.txt').read()";

} // namespace

TEST_F(HandIns, CanvasGivesOneRowForEachStudent) {
    const Tree download{{"LATE_anon_Xy7Qa_9020_bot.py", always('P')},
                        {"adamsamy_101_9001_bot_2_1_final.py", always('P')},
                        {"adamsamy_101_9002_essay.pdf", "%PDF"},
                        {"anon_4hT0z_9021_bot.py", always('S')},
                        {"bakerbo_LATE_102_9003_main-1.py", usesHelper},
                        {"bakerbo_LATE_102_9004_helper-2.py", "MOVE = 'P'"},
                        {"chenwei_103_10005_bot-1.py", always('P')},
                        {"chenwei_103_9005_bot.py", always('S')},
                        {"chenwei_104_9006_bot.py", readsData},
                        {"chenwei_104_9007_moves-2.txt", "S"},
                        {"de_luca_105_9008_work.zip",
                         zipOf({{"work/bot.py", always('P')}, {"__MACOSX/work/._bot.py", "?"}})},
                        {"foxfay_106_9009_bot.ipynb", "{}"},
                        {"grußgus_107_9010_bot.py", "def choose(mine, theirs)"},
                        {"hillhal_108_text.html", "<p>Sorry"},
                        {"itoian_109_9011_essay.docx", ""},
                        {"sent by mail.py", always('R')}};
    const std::string expected =
        "anon_Xy7Qa:anon_Xy7Qa:true:4 adamsamy:101:false:4 anon_4hT0z:anon_4hT0z:false:-4 "
        "bakerbo:102:true:4 chenwei:103:false:4 chenwei:104:false:-4 "
        "de_luca:105:false:4 foxfay:106:false:notebook grußgus:107:false:does-not-compile "
        "hillhal:108:false:nothing-to-run itoian:109:false:nothing-to-run sent by "
        "mail:null:false:0 ";
    EXPECT_EQ(rowsOf(download, withIds), expected);
    EXPECT_EQ(rows("class/b* class/de*", withIds), "bakerbo:102:true:4 de_luca:105:false:4 ")
        << "as the shell names them";
    const Result result = shell.run("LC_ALL=C " + grade + "class.zip");
    EXPECT_HAS(result.out, "chenwei (104)");
    EXPECT_HAS(result.out, "grußgus: The code does not compile.\n  |   File \"bot.py\", line 1");
    EXPECT_EQ(result.err, "");
}

TEST_F(HandIns, MoodleKeepsEachStudentsName) {
    const Tree folders{{"Amy O'Neil_11_assignsubmission_file/main.py", usesHelper},
                       {"Amy O'Neil_11_assignsubmission_file/helper.py", "MOVE = 'P'"},
                       {"Amy O'Neil_11_assignsubmission_onlinetext/onlinetext.html", "Hello"},
                       {"Bo Baker_12_assignsubmission_file_/bot (1).py", always('P')},
                       {"Bo Baker_12_assignsubmission_file_/bot.py", always('S')},
                       {"Bo Baker_13_assignsubmission_file_/a.zip",
                        zipOf({{"b.zip", zipOf({{"bot.py", always('S')}})}})},
                       {"Default group_assignsubmission_file/bot.py", always('R')},
                       {"Зоя Ким_14_assignsubmission_file/", ""}};
    const std::string expected = "Amy O'Neil:11:false:4 Bo Baker:12:false:4 Bo Baker:13:false:-4 "
                                 "Default group:null:false:0 Зоя Ким:14:false:nothing-to-run ";
    EXPECT_EQ(rowsOf(folders, withIds), expected);
    Tree wrapped = folders;
    for (auto& [path, contents] : wrapped) {
        path.insert(0, "CS101-Bots-42/");
    }
    EXPECT_EQ(rowsOf(wrapped, withIds), expected);
    EXPECT_EQ(rowsOf({{"Amy Adams_11_assignsubmission_file_helper.py", "MOVE = 'P'"},
                      {"Amy Adams_11_assignsubmission_file_my_bot.py", usesHelper}},
                     withIds),
              "Amy Adams:11:false:4 ");
}

TEST_F(HandIns, AnArchiveThatIsTooLargeOrLeadsOutsideCostsOnlyItsOwnRow) {
    const Tree::value_type bot{"bot.py", always('P')};
    Tree crowd(2001, bot);
    for (std::size_t index = 0; index < crowd.size(); ++index) {
        crowd[index].first += std::to_string(index);
    }
    const std::string huge(50'000'001, '\0');
    const std::string sound = zipOf({bot});
    write({{"class.zip",
            zipOf({{"absolute.zip", zipOf({bot, {(shell.home() / "escaped").string(), ""}})},
                   {"bomb.zip", zipOf({bot, {"zeros", huge}})},
                   {"bulky/bot.py", always('P')},
                   {"bulky/zeros", huge},
                   {"climbs.zip", zipOf({bot, {"a/../../escaped", ""}})},
                   {"crowd.zip", zipOf(crowd)},
                   {"cut.zip", sound.substr(0, sound.size() - 30)},
                   {"film.zip", zipOf({bot, {"demo.mp4", huge}})},
                   {"link.zip", zipOf({bot, {"data", "->../../marks.csv"}})},
                   {"sly/../sound.zip", ""},
                   {"sound.zip", sound},
                   {"../escaped", ""}})}});
    EXPECT_EQ(
        rows("class.zip"),
        "absolute:unsafe-archive bomb:too-large bulky:too-large climbs:unsafe-archive "
        "crowd:too-large cut:unreadable film:4 link:unsafe-archive sly:unsafe-archive sound:4 ");
    EXPECT_EQ(shell.run("find .. -name escaped").out, "");
}

} // namespace parlor::test
