#pragma once

#include "support/checks.hpp"
#include "support/shell.hpp"

#include <parlor/app/fermi/daily.hpp>
#include <parlor/cli/clock.hpp>
#include <parlor/records/history.hpp>
#include <parlor/sqlite/store.hpp>

#include <cstdlib>

namespace parlor::test {

using namespace records;
using cli::localDate;

class SavedGames : public testing::Test {
protected:
    std::string stat(const std::string& query) const {
        std::string out =
            shell
                .run("parlor stats --json | jq -c '.fermi.rule_sets[\"fermi 3 of 9\"] as $f | " +
                     query + "'")
                .out;
        return out.substr(0, out.find('\n'));
    }

    /// Starts an unassisted game with a guess that cannot win, and gives its secret.
    std::string begin() const {
        shell.run("parlor fermi", "111\n");
        return shell.run("parlor history export | tail -n 1 | jq -j .settings.secret").out;
    }

    void win(const std::string& before = "") const {
        shell.run("parlor fermi --resume", before + begin() + "\n");
    }

    Shell shell;
};

} // namespace parlor::test
