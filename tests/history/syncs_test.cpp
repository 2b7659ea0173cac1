#include "support/checks.hpp"
#include "support/shell.hpp"

namespace parlor::test {
namespace {

const std::string watched = "ASAN_OPTIONS=verify_asan_link_order=0 LD_PRELOAD=" PARLOR_BINARY_DIR
                            "/tests/libwatched_disk.so";
const std::string logSynced = "[sync history.db-wal]";

/// Shell code that has another program keep the history open, so that closing it syncs nothing.
const std::string keptOpen = R"(coproc sqlite3 .local/share/parlor/history.db
    echo 'SELECT count(*) FROM games;' >&"${COPROC[1]}"; read -r <&"${COPROC[0]}"
    echo r | parlor roshambo >/dev/null
)";

/// What a game shows when its input is a terminal.
std::string typed(const Shell& shell, const std::string& command, const std::string& input) {
    return shell.run("TERM=dumb script -qec '" + command + "' /dev/null", input).out;
}

/// Expects a sync before each of a game's three results, and after the one before it.
void expectSyncBeforeEachResult(const std::string& shown, const std::string& sync) {
    const std::string result = "The computer plays";
    ASSERT_EQ(occurrences(shown, result), 3) << shown;
    for (std::size_t from = 0, at = shown.find(result); at != std::string::npos;
         from = at, at = shown.find(result, at + 1)) {
        EXPECT_HAS(shown.substr(from, at - from), sync);
    }
}

} // namespace

TEST(Syncs, ATypedMoveIsOnTheDiskBeforeItIsShown) {
    const std::string shown = typed(Shell(), watched + " parlor roshambo", "r\np\ns\nquit\n");
    expectSyncBeforeEachResult(shown, logSynced);
    // The file would be lost with any of the new folders that lead to it.
    for (const std::string folder : {"home", ".local", "share", "parlor"}) {
        EXPECT_HAS(shown.substr(0, shown.find("The computer plays")), "[sync " + folder + ']');
    }
}

TEST(Syncs, OnANetworkDiskSoIsTheRemovalOfTheJournal) {
    const std::string shown =
        typed(Shell(), watched + ":" PARLOR_BINARY_DIR "/tests/libnetwork_disk.so parlor roshambo",
              "r\np\ns\nquit\n");
    expectSyncBeforeEachResult(shown, "[sync history.db]\r\n[sync parlor]");
}

TEST(Syncs, APipedGameSyncsOnceAtItsEnd) {
    for (const char* ending : {"", "quit\n"}) {
        const Shell shell;
        shell.run("parlor roshambo", "r\n");
        const std::string shown =
            shell.run(keptOpen + watched + " parlor roshambo", std::string("r\np\ns\n") + ending)
                .out;
        EXPECT_EQ(occurrences(shown, logSynced), 1) << shown;
        EXPECT_HAS(shown.substr(shown.rfind("The computer plays")), logSynced);
    }
}

TEST(Syncs, AnImportIsOnTheDiskBeforeItIsReported) {
    const Shell shell;
    shell.run("parlor roshambo", "r\n");
    const std::string shown =
        shell
            .run(keptOpen + watched +
                 " parlor history import $SOURCE/tests/history/version-1.jsonl")
            .out;
    EXPECT_HAS(shown, "Added 10 games.");
    EXPECT_HAS(shown.substr(0, shown.find("Added")), logSynced);
}

} // namespace parlor::test
