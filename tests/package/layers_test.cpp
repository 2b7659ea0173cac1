#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {

TEST(Layers, HoldInTheSource) {
    const Result result = run(R"("$SOURCE/scripts/layers.py")");
    EXPECT_EQ(result.status, 0) << result.err;
}

TEST(Layers, AreCheckedInEveryDirection) {
    const std::vector<std::array<std::string, 3>> cases{
        {"core", "parlor/fermi/rules.hpp", "points up"},
        {"app/fermi", "parlor/sqlite/store.hpp", "points up"},
        {"fermi", "parlor/fermi/solver/coach.hpp", "to their engine"},
        {"text", "parlor/records/store.hpp", "points across"},
        {"desktop", "parlor/console/console.hpp", "points across"},
        {"casino/odds", "parlor/fermi/rules.hpp", "points across"},
        {"app/casino", "parlor/app/fermi/board.hpp", "another game"},
        {"app/locks", "parlor/app/casino/forms.hpp", "another room"},
        {"app/kit", "parlor/app/fermi/board.hpp", "another room"},
        {"app/saving", "parlor/casino/table.hpp", "names a game"},
        {"app/fermi", "parlor/app/settings.hpp", "to the tables"},
        {"app", "QString", "operating system"},
        {"records", "sqlite3.h", "operating system"},
        {"app", "CLI/CLI.hpp", "operating system"},
        {"fermi/solver", "tbb/task_arena.h", "operating system"},
        {"core", "unistd.h", "operating system"},
        {"text", "filesystem", "operating system"}};
    for (const auto& [folder, header, fault] : cases) {
        const Shell shell;
        std::filesystem::create_directories(shell.home() / folder);
        writeFile(shell.home() / folder / "file.cpp", "#include <" + header + ">\n");
        const Result result = shell.run(R"("$SOURCE/scripts/layers.py" .)");
        EXPECT_EQ(result.status, 1) << folder << ' ' << header;
        EXPECT_HAS(result.err, fault);
    }
}

} // namespace parlor::test
