#include "support/shell.hpp"
#include "targets.hpp"

#include <gtest/gtest.h>

namespace parlor::test {

TEST(Fuzz, EveryKeptInputPasses) {
    for (const auto& [name, target] : fuzzTargets()) {
        int inputs = 0;
        for (const auto& file :
             std::filesystem::directory_iterator(PARLOR_SOURCE_DIR "/tests/fuzz/inputs/" + name)) {
            EXPECT_NO_THROW(target(readFile(file))) << file;
            ++inputs;
        }
        EXPECT_GT(inputs, 0) << name;
    }
}

} // namespace parlor::test
